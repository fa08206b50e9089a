"""erosion:importsurface"""

import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterRasterDestination,
    QgsVectorLayer,
)

from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread, side_by_side
from ...gis.layer_source import wkt_of
from ..base import CapturingAlgorithm, Parameters, Results, log_notes
from ..defining import POLYGONS, helped
from ..groups import InImportGroup
from ..sinks import Sinks
from ..surface_values import SurfaceRequest, SurfaceValues, surface_parameters
from ..text import tr

if TYPE_CHECKING:
    from ...core.formats.surfaces.found import FoundSurface
    from ...core.formats.surfaces.gridding import Dem
    from ...core.model.tin import Tin
    from ...gis.read_contours import ContourOptions

DEM, TIN = "OUTPUT", "OUTPUT_TIN"


class ImportSurface(InImportGroup, CapturingAlgorithm):
    ID = "importsurface"
    VALUES = SurfaceValues

    def displayName(self) -> str:
        return tr("Import a surface")

    def shortHelpString(self) -> str:
        return tr(
            "Makes a TIN and a DEM from LandXML; from a DXF's 3D faces, 3D polylines or contours; "
            "from survey points; from a layer of contours; or from the ground points of a LAS or "
            "LAZ point cloud.\n"
            "Give the TIN to the other algorithms: they take slopes from its faces, which is "
            "exact. A surface made from contours reads too little slope, and says so."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for definition in surface_parameters():
            self.addParameter(definition)
        dem = QgsProcessingParameterRasterDestination(DEM, tr("DEM"), optional=True)
        self.addParameter(helped(dem, tr("Heights in the file's own unit, which it declares.")))
        self.add_layer(TIN, tr("TIN"), POLYGONS, tr("A 3D triangle for each face, with its slope."))
        self.add_numbers(FACES=tr("Visible faces"))

    def capture(self, values: SurfaceValues) -> SurfaceRequest:
        return values.request()

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        request: SurfaceRequest = self.captured
        sinks, notes = Sinks(self, parameters, context, request.path), Notes()
        try:
            surface = on_python_thread(lambda: _surface(request, notes, progress.part(0, 0.6)))
            progress.reach(0.6, say("Writing the layers"))
            faces = _write(surface, request, sinks, notes, progress.part(0.6, 1))
        finally:
            # What was passed over may be why it failed.
            log_notes(notes, feedback)
        self.written = sinks.files
        return {"FACES": faces, **sinks.sources({TIN: "tin"})}


def _surface(request: SurfaceRequest, notes: Notes, progress: Progress) -> "Tin | Dem":
    from ...core.formats.surfaces.building import BuildOptions, build_tin
    from ...core.formats.surfaces.finding import FileKind, kind_of
    from ...gis.read_contours import ContourOptions
    from ...gis.read_point_cloud import ground_of, open_point_cloud

    progress.reach(0, say("Reading the file"))
    label = say("The file '{name}' ({parameter})", name=request.path.name, parameter="INPUT")
    area = ContourOptions(
        request.height_field,
        request.extent,
        request.extent_crs,
        request.crs,
        request.transform_context,
    )
    options = BuildOptions(
        request.unit, request.county, request.keeps_blunders, request.max_edge_ft
    )
    if kind_of(request.path) is FileKind.POINT_CLOUD:
        cloud = open_point_cloud(request.path, label)
        return ground_of([cloud], area, options, request.cell_ft, notes, progress)
    found = _found(request, label, area, notes, progress.part(0, 0.7))
    return build_tin(found, wkt_of(request.crs), options, notes, progress.part(0.7, 1))


def _found(
    request: SurfaceRequest, label: str, area: "ContourOptions", notes: Notes, progress: Progress
) -> "FoundSurface":
    from ...core.formats.surfaces.finding import FileKind, kind_of, surfaces_in
    from ...core.formats.surfaces.found import choose_surface
    from ...core.formats.surfaces.points import PointOrder
    from ...gis.read_contours import contours_in

    if kind_of(request.path) is FileKind.LAYER:
        surfaces = [contours_in(request.source, request.surface, label, area, progress)]
    else:
        if request.extent is not None:
            notes.warn(
                say("EXTENT crops only contour layers and point clouds: all of this file was read.")
            )
        order = list(PointOrder)[request.point_order]
        surfaces = surfaces_in(request.path, label, notes, progress, order)
    return choose_surface(surfaces, request.surface)


def _write(
    surface: "Tin | Dem", request: SurfaceRequest, sinks: Sinks, notes: Notes, progress: Progress
) -> int:
    """Returns the number of faces."""
    with sinks.staged() as aside, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder) / "tin.gpkg"
        is_package = TIN in aside and aside[TIN].suffix.lower() == ".gpkg"
        package = aside[TIN] if is_package else scratch

        def work() -> int:
            from ...core.formats.surfaces.gridding import Dem, grid_for, write_dem
            from ...core.formats.surfaces.ground_points import tin_of
            from ...gis.write_surface import copy_tin, dem_driver, write_tin_package

            wants_tin = TIN in aside or TIN in sinks.providers
            if isinstance(surface, Dem):
                tin = tin_of(surface, request.path.stem, notes if wants_tin else Notes())
            else:
                tin = surface

            def write_tin() -> None:
                if wants_tin:
                    write_tin_package(package, package.stem, tin, progress)
                if TIN in aside and not is_package:
                    copy_tin(package, aside[TIN])

            tasks = [write_tin]
            if DEM in aside and isinstance(surface, Dem):
                tasks.append(partial(surface.write, aside[DEM], dem_driver(aside[DEM], DEM)))
            elif DEM in aside:
                driver, grid = dem_driver(aside[DEM], DEM), grid_for(tin, request.cell_ft, notes)
                tasks.append(lambda: write_dem(aside[DEM], tin, grid, progress.silent(), driver))
            side_by_side(tasks)
            return len(tin.corners)

        faces = on_python_thread(work)
        if TIN in sinks.providers:
            _fill_provider(sinks, scratch)
        progress.reach(1)
    return faces


def _fill_provider(sinks: Sinks, package: Path) -> None:
    """Here, on the algorithm's own thread, which is the one that owns the context's layers."""
    from ...gis.layers import quiet_options

    layer = QgsVectorLayer(str(package), package.stem, "ogr", quiet_options())
    sinks.fill(TIN, layer.fields(), layer.wkbType(), layer.crs(), layer.getFeatures())
