"""Samples a TIN on a grid, and writes it as a DEM."""

import math
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from osgeo import gdal

from ... import wording
from ...errors import InputError
from ...model.grid import Bounds, Floats, Grid
from ...model.notes import Notes
from ...model.settings import ELEVATION_UNIT_SYMBOLS, ElevationUnit
from ...progress import Progress
from ...terrain import raster
from ...terrain.contours import interval_of_corners
from ...terrain.gdal_support import gdal_errors
from ...terrain.tin import Tin, TinSource, elevations_on
from ...text import message
from .georeferencing import CrsScale

NODATA = -9999.0
USUAL_CELL_FT = 1.0
FINE_CELLS_FT = (0.25, 0.5)
# With the automatic size: the most cells that a finer one may make, and that any may.
FEW_CELLS, MANY_CELLS = 500_000, 25_000_000
MAX_CELLS = 100_000_000
CELLS_PER_STRIP = 4_000_000
GEOTIFF = "GTiff"


@dataclass(frozen=True)
class GriddedDem:
    """A DEM that is ready to be written."""

    elevations: Floats
    """They are NaN where the ground is not known."""
    grid: Grid
    """The grid is in the units of the CRS."""
    crs_wkt: str
    unit: ElevationUnit
    metadata: dict[str, str] = field(default_factory=dict)

    @gdal_errors()
    def write(self, path: Path, driver_name: str = GEOTIFF) -> None:
        """Writes it with a band that declares the unit of its elevations."""
        if driver_name != GEOTIFF:
            with tempfile.TemporaryDirectory() as folder:
                self.write(geotiff := Path(folder) / "dem.tif")
                gdal.Translate(str(path), str(geotiff), format=driver_name).Close()
            return
        grid, unit = self.grid, ELEVATION_UNIT_SYMBOLS[self.unit]
        (west, north), width, height = grid.origin, grid.column_step[0], grid.row_step[1]
        geotransform = (west, width, 0.0, north, 0.0, height)
        info = raster.RasterInfo(grid.shape, geotransform, 1, False, NODATA, 1.0, 0.0, unit)
        stored = np.where(np.isnan(self.elevations), np.float32(NODATA), self.elevations)
        raster.write_raster(str(path), stored, info, self.crs_wkt)
        if self.metadata:
            with gdal.Open(str(path), gdal.GA_Update) as written:
                for key, value in self.metadata.items():
                    written.SetMetadataItem(key, value)


def dem_grid_for(tin: Tin, cell_ft: float | None, notes: Notes) -> Grid:
    """Returns the cells of a TIN's DEM in the CRS's units. Grids of one cell size line up."""
    x, y = tin.corners[..., 0], tin.corners[..., 1]
    in_crs = Bounds(*map(float, (x.min(), y.min(), x.max(), y.max())))
    scale = CrsScale.over(tin.crs_wkt, in_crs)
    bounds = scale.bounds_ft(in_crs)
    cell_ft = cell_ft or _automatic_cell_ft(bounds, notes)
    if (bounds.width_ft / cell_ft + 1) * (bounds.height_ft / cell_ft + 1) > MAX_CELLS:
        raise InputError(
            "{CELL_FT} of {size} would make more than the limit of {limit:,} cells: "
            "raise it, or leave it empty.",
            size=f"{cell_ft:g}",
            limit=MAX_CELLS,
        )
    return scale.grid_in_crs(Grid.covering(bounds, cell_ft, anchor=(0, 0)))


def holds_elevations(driver_name: str) -> bool:
    """Tells whether one of GDAL's formats stores fractions, in a file that stands alone."""
    driver = gdal.GetDriverByName(driver_name) if driver_name not in ("", "VRT") else None
    kinds = driver and driver.GetMetadataItem(gdal.DMD_CREATIONDATATYPES)
    return driver is not None and "Float32" in (kinds or "")


def write_dem(
    path: Path, tin: Tin, grid: Grid, progress: Progress, driver_name: str = GEOTIFF
) -> None:
    """Writes a TIN's elevations at the centres of the cells."""
    elevations = _elevations(tin, grid, progress.part(0, 0.7))
    metadata = {}
    if tin.made_from is TinSource.CONTOURS:
        metadata[raster.MADE_FROM] = raster.CONTOURS
        if interval := interval_of_corners(tin.corners):
            metadata[raster.CONTOUR_INTERVAL] = str(interval)
    GriddedDem(elevations, grid, tin.crs_wkt, tin.unit, metadata).write(path, driver_name)
    progress.report(1)


def _automatic_cell_ft(bounds: Bounds, notes: Notes) -> float:
    area_sqft = bounds.grown(USUAL_CELL_FT).area_sqft
    if area_sqft > MANY_CELLS * USUAL_CELL_FT**2:
        cell_ft = math.ceil(2 * math.sqrt(area_sqft / MANY_CELLS)) / 2
        notes.warn(
            "The surface is so wide that its DEM has cells of {size} ft, which blur narrow "
            "banks: measure on the TIN, or set {CELL_FT}.",
            size=wording.trimmed(cell_ft),
        )
        return cell_ft
    fine = (size for size in FINE_CELLS_FT if area_sqft <= FEW_CELLS * size**2)
    cell_ft = next(fine, USUAL_CELL_FT)
    notes.assume("Cells of {size} ft suit the DEM ({CELL_FT}).", size=wording.trimmed(cell_ft))
    return cell_ft


def _elevations(tin: Tin, grid: Grid, progress: Progress) -> Floats:
    """Works in strips, to spare memory and to be able to stop."""
    (rows, columns), step = grid.shape, grid.row_step[1]
    elevations = np.empty(grid.shape, np.float32)
    lowest, highest = tin.corners[..., 1].min(axis=1), tin.corners[..., 1].max(axis=1)
    strip_rows = max(CELLS_PER_STRIP // columns, 1)
    for row in range(0, rows, strip_rows):
        progress.report(row / rows)
        count, north = min(strip_rows, rows - row), grid.origin[1] + row * step
        strip = Grid((grid.origin[0], north), grid.column_step, grid.row_step, (count, columns))
        faces = tin.corners[(lowest <= north) & (highest >= north + count * step)]
        elevations[row : row + count] = elevations_on(faces, strip)
    if np.isnan(elevations).all():
        raise InputError(
            message("The surface is narrower than a cell of its DEM: give a smaller {CELL_FT}.")
        )
    return elevations
