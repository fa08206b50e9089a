"""Grades drawn features into the existing ground, and saves the surface and its layers."""

from dataclasses import dataclass
from pathlib import Path

from ..core.documents import grading_layers
from ..core.documents.landxml import write_landxml
from ..core.importers.surfaces.gridded_dem import GriddedDem
from ..core.model.grid import Bounds, Grid
from ..core.model.notes import Notes
from ..core.model.result_table import ResultTable
from ..core.model.settings import ElevationUnit
from ..core.progress import Progress
from ..core.terrain.grading import Grading, grade, warn_of_walls
from ..core.terrain.surfaces import SITE_MARGIN_FT, LayeredSurface
from ..core.terrain.tin import Tin
from ..core.text import joined, message
from ..gis.read.grading_site import GradingSite, read_grading_site
from ..gis.read.layer_inputs import LayerInputs
from ..gis.write.tables import dem_driver
from .import_surface import DEM, SurfaceOutputs, staged_surface, write_tin
from .outputs import WorkflowResult
from .threads import python_threaded

LANDXML = "LANDXML"
SURFACE_NAME = "Proposed grade"
# The DEM takes the first of these sizes that makes few enough cells, or else the last.
CELLS_FT, MAX_CELLS = (0.5, 1, 2, 5, 10), 2_000_000


@dataclass(frozen=True)
class GradeRequest:
    """The features, the existing ground and perhaps the site, and what to make of them."""

    layers: LayerInputs
    balance: bool
    contour_interval_ft: float
    landxml: Path | None


def grade_site(
    request: GradeRequest, outputs: SurfaceOutputs, progress: Progress
) -> WorkflowResult:
    """Writes the DEM, the TIN and the LandXML, all or none, and returns the other layers."""
    notes = Notes(list(request.layers.warnings))
    site, grading, tables = _graded(request, notes, progress.part(0, 0.8))
    progress.report(0.8, message("Writing the layers"))
    files = {LANDXML: request.landxml} if request.landxml else {}
    with staged_surface(outputs, files) as (aside, package):
        _write(site, grading, aside, package, progress.part(0.8, 1))
    figures = {"cut_cy": grading.cut_cy, "fill_cy": grading.fill_cy, "shift_ft": grading.shift_ft}
    return WorkflowResult(figures, notes, tables, files)


@python_threaded
def _graded(
    request: GradeRequest, notes: Notes, progress: Progress
) -> tuple[GradingSite, Grading, dict[str, ResultTable]]:
    site = read_grading_site(request.layers, notes, progress.part(0, 0.1))
    progress.report(0.1, message("Grading"))
    rest = progress.part(0.1, 1)
    grading = grade(
        site.features, site.existing, site.boundary, notes, rest, balance=request.balance
    )
    warn_of_walls(grading.walls, notes)
    interval_ft = request.contour_interval_ft
    tables = {
        "LIMITS": grading_layers.grading_limits_table(grading, site.crs),
        "CONTOURS": grading_layers.grading_contours_table(grading, site.crs, interval_ft),
        "WALLS": grading_layers.walls_table(grading, site.crs),
    }
    return site, grading, tables


@python_threaded
def _write(
    site: GradingSite,
    grading: Grading,
    paths: dict[str, Path],
    package: Path | None,
    progress: Progress,
) -> None:
    crs, corners_ft = site.crs, grading.surface.corners_ft
    corners = corners_ft / (crs.feet_per_unit, crs.feet_per_unit, 1)
    write_tin(Tin(SURFACE_NAME, corners, crs.crs_wkt, ElevationUnit.FEET), paths, package, progress)
    if dem := paths.get(DEM):
        _finished_dem(site, grading).write(dem, dem_driver(dem, DEM))
    if landxml := paths.get(LANDXML):
        names = joined([each.name for each in site.features if each.name], ", ")
        write_landxml(landxml, corners_ft, crs, SURFACE_NAME, str(names))


def _finished_dem(site: GradingSite, grading: Grading) -> GriddedDem:
    """The grading with the existing ground around it, so that its toes and crests show."""
    bounds = Bounds.of(grading.limits).grown(SITE_MARGIN_FT)
    fitting = (size for size in CELLS_FT if bounds.area_sqft <= MAX_CELLS * size**2)
    grid = Grid.covering(bounds, next(fitting, CELLS_FT[-1]), anchor=(0, 0))
    elevations_ft = LayeredSurface(grading.surface, site.existing).sample(grid)
    west, north, cell = (each / site.crs.feet_per_unit for each in (*grid.origin, grid.cell_ft))
    in_crs = Grid((west, north), (cell, 0.0), (0.0, -cell), grid.shape)
    return GriddedDem(elevations_ft, in_crs, site.crs.crs_wkt, ElevationUnit.FEET)
