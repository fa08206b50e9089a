"""Makes a TIN and a DEM of LandXML, a DXF, survey points, contours or a point cloud."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsRectangle,
    QgsVectorLayer,
)

from ..core.importers.files import FileKind, file_kind
from ..core.importers.surfaces.build import TinOptions, build_tin
from ..core.importers.surfaces.find_surfaces import read_surfaces
from ..core.importers.surfaces.gridded_dem import GriddedDem, dem_grid_for, write_dem
from ..core.importers.surfaces.point_cloud import tin_of_dem
from ..core.importers.surfaces.source_surface import choose_surface
from ..core.importers.surfaces.survey_points import PointOrder
from ..core.model.notes import Notes
from ..core.model.settings import ElevationUnit
from ..core.progress import Progress
from ..core.storage.staging import staged_files
from ..core.terrain.tin import Tin
from ..core.text import message
from ..core.threads import in_parallel
from ..gis.read.contours import SurfaceReadOptions, read_contours
from ..gis.read.layer_source import wkt_of
from ..gis.read.point_cloud import open_point_cloud, read_ground_dem
from ..gis.write.tables import copy_tin, dem_driver, quiet_options, write_tin_package
from .outputs import RunLog
from .threads import python_threaded

DEM, TIN = "OUTPUT", "OUTPUT_TIN"
# Left beside a new raster, these would show the old one's elevations.
RASTER_SIDECARS = (".ovr", ".aux.xml")


@dataclass(frozen=True)
class SurfaceRequest:
    """A file that holds a surface, and how to read it."""

    source: str
    """A path, perhaps with "|layername="."""
    surface_name: str
    crs: QgsCoordinateReferenceSystem
    """Not valid if it is left out, as `extent_crs` may be too."""
    county: str
    unit: ElevationUnit
    cell_ft: float | None
    point_order: int
    """Its place in `PointOrder`."""
    keeps_blunders: bool
    max_edge_ft: float | None
    elevation_field: str
    extent: QgsRectangle | None
    extent_crs: QgsCoordinateReferenceSystem
    transform_context: QgsCoordinateTransformContext

    @property
    def path(self) -> Path:
        """The file, without the name of any layer in it."""
        return Path(self.source.partition("|")[0])


@dataclass(frozen=True)
class SurfaceOutputs:
    """Where the DEM and the TIN go. Either may be left out."""

    paths: Mapping[str, Path]
    """By `DEM` and `TIN`."""
    copy_tin: Callable[[QgsVectorLayer], None] | None = None
    """For a TIN that goes to memory or a database. It runs on the workflow's calling thread."""


def import_surface(
    request: SurfaceRequest, outputs: SurfaceOutputs, progress: Progress, log: RunLog
) -> int:
    """Writes the outputs, all or none, and returns the number of the TIN's faces."""
    notes = Notes()
    try:
        surface = _read_surface(request, notes, progress.part(0, 0.6))
        progress.report(0.6, message("Writing the layers"))
        return _save(surface, request, outputs, notes, progress.part(0.6, 1))
    finally:
        # What was passed over may be why it failed.
        log.add_notes(notes)


@python_threaded
def _read_surface(request: SurfaceRequest, notes: Notes, progress: Progress) -> Tin | GriddedDem:
    progress.report(0, message("Reading the file"))
    label = message("The file '{name}' ({INPUT})", name=request.path.name)
    area = SurfaceReadOptions(
        request.elevation_field,
        request.extent,
        request.extent_crs,
        request.crs,
        request.transform_context,
    )
    options = TinOptions(request.unit, request.county, request.keeps_blunders, request.max_edge_ft)
    kind, reading = file_kind(request.path), progress.part(0, 0.7)
    if kind is FileKind.POINT_CLOUD:
        cloud = open_point_cloud(request.path, label)
        return read_ground_dem([cloud], area, options, request.cell_ft, notes, progress)
    if kind is FileKind.LAYER:
        surfaces = [read_contours(request.source, request.surface_name, label, area, reading)]
    else:
        if request.extent is not None:
            notes.warn(
                message(
                    "{EXTENT} crops only contour layers and point clouds: "
                    "all of this file was read."
                )
            )
        order = list(PointOrder)[request.point_order]
        surfaces = read_surfaces(request.path, label, notes, reading, order)
    chosen = choose_surface(surfaces, request.surface_name)
    return build_tin(chosen, wkt_of(request.crs), options, notes, progress.part(0.7, 1))


def _save(
    surface: Tin | GriddedDem,
    request: SurfaceRequest,
    outputs: SurfaceOutputs,
    notes: Notes,
    progress: Progress,
) -> int:
    with staged_surface(outputs, {}) as (aside, package):
        faces = _write(surface, request, aside, package, notes, progress)
        progress.report(1)
    return faces


@contextmanager
def staged_surface(
    outputs: SurfaceOutputs, others: Mapping[str, Path]
) -> Iterator[tuple[dict[str, Path], Path | None]]:
    """Gives the paths to write to, and a GeoPackage for any TIN. All are then put in place."""
    with (
        staged_files({**outputs.paths, **others}) as aside,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
    ):
        # A TIN is written fastest as a GeoPackage, from which any other format is copied.
        package = Path(scratch, "tin.gpkg") if TIN in aside or outputs.copy_tin else None
        if TIN in aside and aside[TIN].suffix.lower() == ".gpkg":
            package = aside[TIN]
        yield aside, package
        if package and outputs.copy_tin:
            outputs.copy_tin(QgsVectorLayer(str(package), package.stem, "ogr", quiet_options()))
        stale = [
            Path(f"{outputs.paths[DEM]}{ending}")
            for ending in RASTER_SIDECARS
            if DEM in aside and not Path(f"{aside[DEM]}{ending}").exists()
        ]
    for path in stale:
        with suppress(OSError):
            path.unlink()


def write_tin(
    tin: Tin, paths: Mapping[str, Path], package: Path | None, progress: Progress
) -> None:
    """Writes a TIN to the places that `staged_surface` gives, if it was asked for."""
    if package:
        write_tin_package(package, package.stem, tin, progress)
        if paths.get(TIN, package) != package:
            copy_tin(package, paths[TIN])


@python_threaded
def _write(
    surface: Tin | GriddedDem,
    request: SurfaceRequest,
    paths: Mapping[str, Path],
    package: Path | None,
    notes: Notes,
    progress: Progress,
) -> int:
    if isinstance(surface, GriddedDem):
        tin = tin_of_dem(surface, request.path.stem, notes if package else Notes())
    else:
        tin = surface

    tasks: list[Callable[[], None]] = [partial(write_tin, tin, paths, package, progress)]
    if dem := paths.get(DEM):
        driver = dem_driver(dem, DEM)
        if isinstance(surface, GriddedDem):
            tasks.append(partial(surface.write, dem, driver))
        else:
            grid = dem_grid_for(tin, request.cell_ft, notes)
            tasks.append(partial(write_dem, dem, tin, grid, progress.silent(), driver))
    in_parallel(tasks)
    return len(tin.corners)
