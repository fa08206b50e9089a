"""Grids of cells in plan coordinates."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]


class Bounds(NamedTuple):
    """A north-up rectangle in plan coordinates, which are in feet."""

    west: float
    south: float
    east: float
    north: float

    @classmethod
    def of(cls, *geometries: Geometry) -> "Bounds":
        """Returns the smallest one that holds all the shapes."""
        return cls(*map(float, shapely.total_bounds(geometries)))

    @property
    def width_ft(self) -> float:
        """Returns its extent from west to east."""
        return self.east - self.west

    @property
    def height_ft(self) -> float:
        """Returns its extent from south to north."""
        return self.north - self.south

    @property
    def area_sqft(self) -> float:
        """Returns its width times its height."""
        return self.width_ft * self.height_ft

    def grown(self, by_ft: float) -> "Bounds":
        """Returns it with a margin on all four sides."""
        return Bounds(self.west - by_ft, self.south - by_ft, self.east + by_ft, self.north + by_ft)

    def within(self, other: "Bounds") -> "Bounds":
        """Returns the part that lies in another. With none, its width or height is negative."""
        return Bounds(
            max(self.west, other.west),
            max(self.south, other.south),
            min(self.east, other.east),
            min(self.north, other.north),
        )

    def box(self) -> shapely.Polygon:
        """Returns it as a polygon."""
        return shapely.box(*self)


@dataclass(frozen=True)
class Grid:
    """An affine grid, so a raster in any CRS can be measured on its own cells, unresampled.

    In cell coordinates, (0, 0) is the outer corner of the first cell and (0.5, 0.5) its centre.
    """

    origin: tuple[float, float]
    column_step: tuple[float, float]
    row_step: tuple[float, float]
    shape: tuple[int, int]

    @classmethod
    def covering(cls, bounds: Bounds, cell_ft: float, anchor: tuple[float, float]) -> "Grid":
        """Returns north-up square cells over the bounds, one of which has a corner at `anchor`."""
        west = anchor[0] + math.floor((bounds.west - anchor[0]) / cell_ft + 1e-6) * cell_ft
        north = anchor[1] + math.ceil((bounds.north - anchor[1]) / cell_ft - 1e-6) * cell_ft
        rows = math.ceil((north - bounds.south) / cell_ft - 1e-6)
        columns = math.ceil((bounds.east - west) / cell_ft - 1e-6)
        return cls((west, north), (cell_ft, 0.0), (0.0, -cell_ft), (max(rows, 1), max(columns, 1)))

    @property
    def steps(self) -> Floats:
        """Returns the matrix by which (column, row) @ steps is an offset in (x, y)."""
        return np.array([self.column_step, self.row_step])

    @cached_property
    def cell_sqft(self) -> float:
        """Returns the area of one cell, which need not be square."""
        (a, b), (c, d) = self.column_step, self.row_step
        return abs(a * d - b * c)

    @cached_property
    def cell_ft(self) -> float:
        """Returns the longer side of a cell."""
        return max(math.hypot(*self.column_step), math.hypot(*self.row_step))

    @property
    def footprint(self) -> Geometry:
        """Returns the outline of all the cells, in plan coordinates."""
        return self.to_plan(shapely.box(0, 0, self.shape[1], self.shape[0]))

    def part(self, row: float, column: float, shape: tuple[int, int]) -> "Grid":
        """Returns the block of these cells that starts at one of them. It may reach beyond them."""
        x, y = self.xy(np.array([column, row], float)).tolist()
        return replace(self, origin=(x, y), shape=shape)

    def halves(self, axis: int) -> tuple["Grid", "Grid"]:
        """Returns the grid cut in two, between rows for axis 0 and between columns for axis 1."""
        (rows, columns), half = self.shape, self.shape[axis] // 2
        if axis:
            return self.part(0, 0, (rows, half)), self.part(0, half, (rows, columns - half))
        return self.part(0, 0, (half, columns)), self.part(half, 0, (rows - half, columns))

    def cells_across(self, length_ft: float) -> int:
        """Returns the nearest whole number of cells to a length, and never less than one."""
        return max(1, round(length_ft / self.cell_ft))

    def xy(self, column_row: Floats) -> Floats:
        """Converts an array of cell coordinates to plan coordinates."""
        return np.asarray(column_row @ self.steps + self.origin)

    def column_row(self, xy: Floats) -> Floats:
        """Converts an array of plan coordinates to cell coordinates, with their fractions."""
        return np.asarray((xy - self.origin) @ np.linalg.inv(self.steps))

    def centres(self, cells: Ints) -> Floats:
        """Returns the (x, y) of cells that are given by their index in the flattened grid."""
        rows, columns = np.divmod(cells, self.shape[1])
        return self.xy(np.stack([columns, rows], axis=-1) + 0.5)

    def cells_at(self, xy: Floats) -> Ints:
        """Returns the flat index of the cell at each (x, y), or of the nearest cell of the grid."""
        columns, rows = np.moveaxis(np.floor(self.column_row(xy)).astype(np.intp), -1, 0)
        return np.asarray(np.ravel_multi_index((rows, columns), self.shape, mode="clip"))

    def to_plan(self, geometry: Geometry) -> Geometry:
        """Converts a shape from cell coordinates to plan coordinates."""
        return shapely.transform(geometry, self.xy)

    def to_cells(self, geometry: Geometry) -> Geometry:
        """Converts a shape from plan coordinates to cell coordinates."""
        return shapely.transform(geometry, self.column_row)


@dataclass(frozen=True)
class ElevationGrid:
    """Ground elevations at the cell centres of a grid, with NaN where there are none."""

    grid: Grid
    feet: Floats
