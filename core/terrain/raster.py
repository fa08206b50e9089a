"""Describes a raster file and its windows, and the few operations on one that need a library.

QGIS's Windows installer has no rasterio, so each has a twin on `osgeo.gdal`, with equal results.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
import shapely
from shapely import Geometry

from ..model.grid import Floats, Grid, Ints
from ..model.tiles import CellBlock

# The metadata items that an imported surface carries.
MADE_FROM, CONTOURS, CONTOUR_INTERVAL = "MADE_FROM", "contours", "CONTOUR_INTERVAL"


@dataclass(frozen=True)
class RasterInfo:
    """What a raster's header says. Its repr goes into stored digests, so its names must stay."""

    shape: tuple[int, int]
    geotransform: tuple[float, ...]
    """In GDAL's order."""
    bands: int
    is_8_bit: bool
    nodata: float | None
    scale: float
    offset: float
    unit: str
    is_from_contours: bool = False
    contour_interval: float | None = None
    """In the unit of the elevations."""

    @property
    def pixels(self) -> Grid:
        """The raster's cells, in the units of its own CRS."""
        x, x_by_column, x_by_row, y, y_by_column, y_by_row = self.geotransform
        return Grid((x, y), (x_by_column, y_by_column), (x_by_row, y_by_row), self.shape)

    @property
    def is_georeferenced(self) -> bool:
        """Whether it has a geotransform other than the one that GDAL gives for none."""
        return tuple(self.geotransform) != (0, 1, 0, 0, 0, 1)


def stored_interval(stored: object) -> float | None:
    """Returns the contour interval that a file records, or None if it is no positive number."""
    try:
        interval = float(str(stored))
    except ValueError:
        return None
    return interval if 0 < interval < np.inf else None


@dataclass(frozen=True)
class RasterWindow:
    """Every `step`th cell of a block. The step is odd, so each is the middle of those it skips."""

    row: int
    column: int
    shape: tuple[int, int]
    step: int = 1

    def covers(self, other: "RasterWindow") -> bool:
        """Returns whether another window lies within this one's outline, whatever their steps."""
        return all(
            start <= other_start and other_start + others * other.step <= start + count * self.step
            for start, count, other_start, others in zip(
                (self.row, self.column),
                self.shape,
                (other.row, other.column),
                other.shape,
                strict=True,
            )
        )

    @property
    def box(self) -> Geometry:
        """Its outline, in the file's columns and rows."""
        rows, columns = (count * self.step for count in self.shape)
        return shapely.box(self.column, self.row, self.column + columns, self.row + rows)

    def part(self, block: CellBlock) -> "RasterWindow":
        """Returns a block of these cells."""
        row, column = self.row + block.top * self.step, self.column + block.left * self.step
        return RasterWindow(row, column, block.shape, self.step)

    def strips(self, max_cells: int) -> list["RasterWindow"]:
        """Returns it in strips from the top down, each of about so many of the file's cells."""
        rows, columns = self.shape
        height = max(1, max_cells // max(1, columns * self.step**2))
        return [
            replace(self, row=self.row + top * self.step, shape=(min(height, rows - top), columns))
            for top in range(0, max(1, rows), height)
        ]

    def holds(self, other: "RasterWindow") -> bool:
        """Returns whether all of another's cells are these.

        Each starts at a multiple of its step.
        """
        return other.step % self.step == 0 and self.covers(other)


RasterReader = Callable[[RasterWindow], "np.ma.MaskedArray"]


class RasterLibrary(Protocol):
    """The operations on rasters. Each raises OSError for a file that it cannot read or write."""

    def opened(self, path: str) -> tuple[RasterInfo, RasterReader]:
        """Returns a file's header, and a reader of its first band, masked where it has no data.

        The file is open for as long as the reader is kept. One thread at a time may use it.
        """

    def write(self, path: str, elevations: Floats, info: RasterInfo, crs_wkt: str) -> None:
        """Writes elevations as a compressed, single-precision GeoTIFF."""

    def polygonize(self, labels: Ints) -> list[tuple[int, Geometry]]:
        """Returns each edge-connected patch of one non-zero label, in cell coordinates."""
