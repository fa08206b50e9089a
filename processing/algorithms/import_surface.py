"""erosion:importsurface"""

import tempfile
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
    from ...core.model.tin import Tin

DEM, TIN = "OUTPUT", "OUTPUT_TIN"


class ImportSurface(InImportGroup, CapturingAlgorithm):
    ID = "importsurface"
    VALUES = SurfaceValues

    def displayName(self) -> str:
        return tr("Import a surface")

    def shortHelpString(self) -> str:
        return tr(
            "Makes a TIN and a DEM from LandXML; from a DXF's 3D faces, 3D polylines or contours; "
            "from survey points; or from a layer of contours.\n"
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
            tin = on_python_thread(lambda: _tin(request, notes, progress.part(0, 0.6)))
            progress.reach(0.6, say("Writing the layers"))
            _write(tin, request.cell_ft, sinks, notes, progress.part(0.6, 1))
        finally:
            # What was passed over may be why it failed.
            log_notes(notes, feedback)
        self.written = sinks.files
        return {"FACES": len(tin.corners), **sinks.sources({TIN: "tin"})}


def _tin(request: SurfaceRequest, notes: Notes, progress: Progress) -> "Tin":
    from ...core.formats.surfaces.building import BuildOptions, build_tin

    progress.reach(0, say("Reading the file"))
    found = _found(request, notes, progress.part(0, 0.7))
    crs_wkt = wkt_of(request.crs)
    options = BuildOptions(
        request.unit, request.county, request.keeps_blunders, request.max_edge_ft
    )
    return build_tin(found, crs_wkt, options, notes, progress.part(0.7, 1))


def _found(request: SurfaceRequest, notes: Notes, progress: Progress) -> "FoundSurface":
    from ...core.formats.surfaces.finding import FileKind, kind_of, surfaces_in
    from ...core.formats.surfaces.found import choose_surface
    from ...core.formats.surfaces.points import PointOrder
    from ...gis.read_contours import ContourOptions, contours_in

    label = say("The file '{name}' ({parameter})", name=request.path.name, parameter="INPUT")
    if kind_of(request.path) is FileKind.LAYER:
        options = ContourOptions(
            request.height_field,
            request.extent,
            request.extent_crs,
            request.crs,
            request.transform_context,
        )
        surfaces = [contours_in(request.source, request.surface, label, options, progress)]
    else:
        if request.extent is not None:
            notes.warn(say("EXTENT crops only a layer of contours: all of this file was read."))
        order = list(PointOrder)[request.point_order]
        surfaces = surfaces_in(request.path, label, notes, progress, order)
    return choose_surface(surfaces, request.surface)


def _write(
    tin: "Tin", cell_ft: float | None, sinks: Sinks, notes: Notes, progress: Progress
) -> None:
    with sinks.staged() as aside, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder) / "tin.gpkg"
        is_package = TIN in aside and aside[TIN].suffix.lower() == ".gpkg"
        package = aside[TIN] if is_package else scratch

        def work() -> None:
            from ...core.formats.surfaces.gridding import grid_for, write_dem
            from ...gis.write_surface import copy_tin, dem_driver, write_tin_package

            def write_tin() -> None:
                if TIN in aside or TIN in sinks.providers:
                    write_tin_package(package, package.stem, tin, progress)
                if TIN in aside and not is_package:
                    copy_tin(package, aside[TIN])

            tasks = [write_tin]
            if DEM in aside:
                driver, grid = dem_driver(aside[DEM], DEM), grid_for(tin, cell_ft, notes)
                tasks.append(lambda: write_dem(aside[DEM], tin, grid, progress.silent(), driver))
            side_by_side(tasks)

        on_python_thread(work)
        if TIN in sinks.providers:
            _fill_provider(sinks, scratch)
        progress.reach(1)


def _fill_provider(sinks: Sinks, package: Path) -> None:
    """Here, on the algorithm's own thread, which is the one that owns the context's layers."""
    from ...gis.layers import quiet_options

    layer = QgsVectorLayer(str(package), package.stem, "ogr", quiet_options())
    sinks.fill(TIN, layer.fields(), layer.wkbType(), layer.crs(), layer.getFeatures())
