"""The parameters of a surface's import, and their values.

erosion:importfiles

erosion:importsurface

erosion:importcad

erosion:importsoils
"""

import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFile,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterString,
    QgsRectangle,
    QgsStyle,
    QgsVectorLayer,
)

from ...core import wording
from ...core.errors import InputError
from ...core.importers.cad.layer_roles import CadRole, parse_cad_roles, without_xref
from ...core.importers.soils.download import is_named_by_nrcs
from ...core.model.notes import Notes
from ...core.model.settings import ElevationUnit
from ...core.progress import Progress
from ...core.storage.staging import require_writable
from ...core.text import message
from ...core.threads import in_parallel, on_python_thread
from ...gis.read import remembered_cad_roles
from ...gis.read.layer_source import wkt_of
from ...gis.read.plan_input import PlanInput
from ...gis.translation import shown, tr
from ...workflows.outputs import refuse_input_as_output
from ..algorithm import (
    CapturingAlgorithm,
    InImportGroup,
    Parameters,
    PlannerAlgorithm,
    Results,
    log_notes,
)
from ..layer_outputs import LayerOutputs
from ..parameters import (
    DOUBLE,
    LINES,
    POINTS,
    POLYGONS,
    Parameter,
    helped,
    made_optional,
    parameter,
)
from ..values import Values

if TYPE_CHECKING:
    from ...core.importers.cad.feature_tables import CadTables
    from ...core.importers.surfaces.gridded_dem import GriddedDem
    from ...core.importers.surfaces.source_surface import SourceSurface
    from ...core.terrain.tin import Tin
    from ...gis.read.contours import SurfaceReadOptions
    from ...gis.read.files.inventory import Inventory, InventoryItem


ENDINGS = (
    "*.xml *.landxml *.dxf *.csv *.txt *.asc *.pnt *.xyz *.xlsx *.shp *.gpkg *.geojson *.las *.laz"
)


DEM, TIN = "OUTPUT", "OUTPUT_TIN"


Roles = Mapping[str, CadRole | None]


@dataclass(frozen=True)
class SurfaceRequest:
    source: str
    """A path, perhaps with "|layername="."""
    surface: str
    crs: QgsCoordinateReferenceSystem
    """Not valid if it is left out, as `extent_crs` may be too."""
    county: str
    unit: ElevationUnit
    cell_ft: float | None
    point_order: int
    keeps_blunders: bool
    max_edge_ft: float | None
    height_field: str
    extent: QgsRectangle | None
    extent_crs: QgsCoordinateReferenceSystem
    transform_context: QgsCoordinateTransformContext

    @property
    def path(self) -> Path:
        return Path(self.source.partition("|")[0])


class SurfaceValues(Values):
    def request(self) -> SurfaceRequest:
        no_crs = QgsCoordinateReferenceSystem()
        crs = self._get("CRS", "Crs", no_crs)
        # The dialog passes an empty CRS for none.
        if isinstance(self._value("CRS"), str) and not crs.isValid():
            raise InputError(message("CRS is not a known system: give a code such as EPSG:8193."))
        extent = self._get("EXTENT", "Extent", None)
        if extent is not None and extent.isEmpty():
            raise InputError(message("EXTENT covers no ground: give west, east, south and north."))
        return SurfaceRequest(
            source=self._get("INPUT", "File", ""),
            surface=self._get("SURFACE", "String", ""),
            crs=crs,
            county=self.text("COUNTY"),
            unit=self.unit("Z_UNIT"),
            cell_ft=self.number("CELL_FT") or None,
            point_order=self.choice("POINT_ORDER"),
            keeps_blunders=self.flag("KEEP_BLUNDERS"),
            max_edge_ft=self.number("MAX_EDGE_FT") or None,
            height_field=self._get("HEIGHT_FIELD", "String", ""),
            extent=extent,
            extent_crs=self._get("EXTENT", "ExtentCrs", no_crs),
            transform_context=self._context.transformContext(),
        )


def surface_parameters() -> Iterator[Parameter]:
    files = tr("Surfaces ({endings})", endings=ENDINGS) + ";;" + tr("All files (*)")
    yield helped(
        QgsProcessingParameterFile("INPUT", tr("File"), fileFilter=files),
        tr("LandXML, DXF, survey points, a layer of contours, or a LAS or LAZ point cloud."),
    )
    yield helped(
        QgsProcessingParameterString("SURFACE", tr("Surface"), optional=True),
        tr(
            "Its name, if the file holds several. In a DXF it is a CAD layer, or several with "
            "commas between them."
        ),
    )
    yield helped(
        QgsProcessingParameterCrs("CRS", tr("Coordinate system of the file"), optional=True),
        tr("For a file that states none, or the wrong one. Nothing is reprojected."),
    )
    yield helped(
        parameter("COUNTY"),
        tr("With no CRS, the systems that put the file in this Wisconsin county are suggested."),
    )
    yield helped(
        parameter("Z_UNIT"),
        tr(
            "Detect takes what the file declares, or else feet with a CRS in feet. With a metric "
            "CRS it takes the unit that fits Wisconsin's ground, and metres outside the state."
        ),
    )
    for definition, text in _advanced():
        yield helped(definition, text, advanced=True)


def _advanced() -> Iterator[tuple[Parameter, str]]:
    yield (
        QgsProcessingParameterNumber("CELL_FT", tr("Cell size (ft)"), DOUBLE, None, True, 0),
        tr("Of the DEM. By default 1 ft: finer for a small surface, and coarser for a vast one."),
    )
    # In the order of `PointOrder`.
    orders = [
        tr("Detect"),
        tr("PNEZD: point, northing, easting, height"),
        tr("PENZD: point, easting, northing, height"),
        tr("NEZ: northing, easting, height"),
        tr("ENZ: easting, northing, height"),
    ]
    yield (
        QgsProcessingParameterEnum(
            "POINT_ORDER", tr("Columns of the points"), orders, defaultValue=0, optional=True
        ),
        tr("Detect follows a header, or else takes northing first unless that misses the CRS."),
    )
    yield (
        QgsProcessingParameterBoolean("KEEP_BLUNDERS", tr("Keep likely blunders"), False, True),
        tr("Points and contours far from their neighbours are named, and otherwise left out."),
    )
    yield (
        QgsProcessingParameterNumber(
            "MAX_EDGE_FT", tr("Longest edge on the outside (ft)"), DOUBLE, None, True, 0
        ),
        tr("For points and lines: longer triangles are peeled off the edge, as far as a line."),
    )
    yield (
        QgsProcessingParameterString("HEIGHT_FIELD", tr("Field of the heights"), optional=True),
        tr(
            "For a layer of contours; $z stands for its Z values. By default, a field such as "
            "'elevation' or 'contour', or else the Z values."
        ),
    )
    yield (
        QgsProcessingParameterExtent("EXTENT", tr("Extent to read"), optional=True),
        tr("For a point cloud or a layer of contours that reaches far beyond the site."),
    )


class ImportFilesAlgorithm(InImportGroup, CapturingAlgorithm):
    ID = "importfiles"

    def displayName(self) -> str:
        return tr("Import files into a plan")

    def shortHelpString(self) -> str:
        return tr(
            "Makes a plan file of LandXML, DXF, survey points, lidar tiles, a soil survey and "
            "GIS files such as KML, shapefiles and geodatabases, as they come, loose or in zips. "
            "With a plan file, it updates that.\n"
            "Each surface and layer takes the role that its name or its fields suggest. The log "
            "says what was taken for what, and what was left out."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        files = QgsProcessingParameterMultipleLayers(
            "FILES", tr("Files"), Qgis.ProcessingSourceType.File
        )
        self.addParameter(helped(files, tr("Files, zips or folders.")))
        crs = QgsProcessingParameterCrs("CRS", tr("CRS of files that state none"), optional=True)
        self.addParameter(
            helped(
                crs, tr("Without it, the run stops and suggests the systems that fit the county.")
            )
        )
        self.add_inputs("COUNTY", "Z_UNIT")
        roles = QgsProcessingParameterString("ROLES", tr("Roles of the layers"), optional=True)
        self.addParameter(
            helped(
                roles,
                tr(
                    "For surfaces and layers whose names do not tell, as in 'Surface1=proposed; "
                    "BNDY=site; SF=controls:silt_fence; old=none'."
                ),
            )
        )
        self.add_inputs("PROJECT_NAME", "RULES")
        plan = helped(made_optional(parameter("PLAN")), tr("To update, in place of a new one."))
        self.addParameter(plan)
        self.add_file(
            "OUTPUT",
            tr("New plan file"),
            tr("GeoPackage (*.gpkg)"),
            tr("A file that is there already, and holds any work, is kept beside it."),
        )

    def capture(self, values: Values) -> PlanInput | None:
        # The work opens layers. If that is what loads QGIS's styles, qgis_process crashes at exit.
        QgsStyle.defaultStyle()
        return values.plan_job() if values.plan_path("PLAN").name else None

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        values, target = Values(self, parameters, context), self.captured
        files = [Path(name) for name in self.parameterAsFileList(parameters, "FILES", context)]
        path = target.path if target else self.file("OUTPUT", ".gpkg", parameters, context)
        for file in files:
            refuse_input_as_output(file, path, "OUTPUT")
        require_writable(path.parent, "OUTPUT")
        crs = self.parameterAsCrs(parameters, "CRS", context)
        crs_wkt = wkt_of(crs)
        typed = self.parameterAsString(parameters, "ROLES", context)
        answers, unit, rules_path = values.answers(), values.unit("Z_UNIT"), values.path("RULES")
        remembered, transforms = (
            remembered_cad_roles.remembered_cad_roles(),
            context.transformContext(),
        )

        def work() -> Notes:
            from ...gis.read.files.load import ImportChoices
            from ...gis.read.files.scan import scan_files
            from ...workflows.import_files import import_as_new, import_into

            inventory = scan_files(files, remembered, progress.part(0, 0.2))
            for file, problem in inventory.problems.items():
                if file in files and file not in inventory.strays:
                    raise InputError(problem)
                feedback.pushWarning(shown(problem))
            log_notes(inventory.remarks(), feedback)
            if inventory.problems and not inventory.items:
                raise InputError(next(iter(inventory.problems.values())))
            for item in inventory.items:
                refuse_input_as_output(item.file, path, "OUTPUT")
            roles, declined = _roles(inventory, typed, feedback)
            tell = partial(_log_taken, roles, feedback)
            choices = ImportChoices(
                roles, crs_wkt, answers.county, unit, transforms, declined, tell
            )
            rest = progress.part(0.2, 1)
            if target:
                return import_into(target, inventory, choices, rest)
            name = answers.project_name
            return import_as_new(path, inventory, choices, rest, name=name, rules_path=rules_path)

        log_notes(on_python_thread(work), feedback)
        self.written = [path]
        return {"OUTPUT": str(path)}


def _log_taken(
    roles: dict["InventoryItem", str], feedback: QgsProcessingFeedback, item: "InventoryItem"
) -> None:
    from ...gis.read.files.inventory import ROLE_TITLES

    what = wording.with_remark(f"{item.file.name}: {item.name}", item.summary)
    feedback.pushInfo(tr("{what} was taken for: {role}", what=what, role=ROLE_TITLES[roles[item]]))


def _roles(
    inventory: "Inventory", text: str, feedback: QgsProcessingFeedback
) -> tuple[dict["InventoryItem", str], frozenset["InventoryItem"]]:
    """Returns the role of each item that has one, and the items that ROLES gives none."""
    from ...core.importers.cad.layer_roles import parse_role_codes
    from ...gis.read.files.inventory import GROUNDS, ROLE_TITLES, GisRaster

    roles, typed = {item: item.suggested for item in inventory.items}, set["InventoryItem"]()
    for name, code in parse_role_codes(text, ROLE_TITLES).items():
        named = [item for item in roles if item.name.casefold() == name.casefold()]
        if not any(code in ("", *item.roles) for item in named):
            raise InputError(
                message(
                    "ROLES has '{name}', but the files hold nothing of that name that can be "
                    "'{code}': choose among {names}.",
                    name=name,
                    code=code or "none",
                    names=", ".join(dict.fromkeys(f"'{item.name}'" for item in roles)),
                )
            )
        # What was only suggested gives way, where one thing alone can have the role.
        if code in (*GROUNDS, "site") and not all(
            isinstance(item.content, GisRaster) for item in named
        ):
            roles |= {item: "" for item in roles if roles[item] == code and item not in typed}
        typed.update(named)
        roles |= {item: code if code in item.roles else "" for item in named}
    used = {(item.file, item.name) for item, code in roles.items() if code}
    if left := [f"'{item.name}'" for item in roles if (item.file, item.name) not in used]:
        names = ", ".join(dict.fromkeys(left))
        feedback.pushWarning(tr("Left out, for want of a role: {names}. See ROLES.", names=names))
    declined = frozenset(item for item in typed if not roles[item])
    return {item: code for item, code in roles.items() if code}, declined


class ImportSurfaceAlgorithm(InImportGroup, CapturingAlgorithm):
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
        sinks, notes = LayerOutputs(self, parameters, context, request.path), Notes()
        try:
            surface = on_python_thread(lambda: _surface(request, notes, progress.part(0, 0.6)))
            progress.report(0.6, message("Writing the layers"))
            faces = _write(surface, request, sinks, notes, progress.part(0.6, 1))
        finally:
            # What was passed over may be why it failed.
            log_notes(notes, feedback)
        self.written = sinks.files
        return {"FACES": faces, **sinks.sources({TIN: "tin"})}


def _surface(request: SurfaceRequest, notes: Notes, progress: Progress) -> "Tin | GriddedDem":
    from ...core.importers.file_kinds import FileKind, file_kind
    from ...core.importers.surfaces.build import TinOptions, build_tin
    from ...gis.read.contours import SurfaceReadOptions
    from ...gis.read.point_cloud import open_point_cloud, read_ground_dem

    progress.report(0, message("Reading the file"))
    label = message("The file '{name}' ({parameter})", name=request.path.name, parameter="INPUT")
    area = SurfaceReadOptions(
        request.height_field,
        request.extent,
        request.extent_crs,
        request.crs,
        request.transform_context,
    )
    options = TinOptions(request.unit, request.county, request.keeps_blunders, request.max_edge_ft)
    if file_kind(request.path) is FileKind.POINT_CLOUD:
        cloud = open_point_cloud(request.path, label)
        return read_ground_dem([cloud], area, options, request.cell_ft, notes, progress)
    found = _found(request, label, area, notes, progress.part(0, 0.7))
    return build_tin(found, wkt_of(request.crs), options, notes, progress.part(0.7, 1))


def _found(
    request: SurfaceRequest,
    label: str,
    area: "SurfaceReadOptions",
    notes: Notes,
    progress: Progress,
) -> "SourceSurface":
    from ...core.importers.file_kinds import FileKind, file_kind
    from ...core.importers.surfaces.read_file import read_surfaces
    from ...core.importers.surfaces.source_surface import choose_surface
    from ...core.importers.surfaces.survey_points import PointOrder
    from ...gis.read.contours import read_contours

    if file_kind(request.path) is FileKind.LAYER:
        surfaces = [read_contours(request.source, request.surface, label, area, progress)]
    else:
        if request.extent is not None:
            notes.warn(
                message(
                    "EXTENT crops only contour layers and point clouds: all of this file was read."
                )
            )
        order = list(PointOrder)[request.point_order]
        surfaces = read_surfaces(request.path, label, notes, progress, order)
    return choose_surface(surfaces, request.surface)


def _write(
    surface: "Tin | GriddedDem",
    request: SurfaceRequest,
    sinks: LayerOutputs,
    notes: Notes,
    progress: Progress,
) -> int:
    """Returns the number of faces."""
    with sinks.staged() as aside, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder) / "tin.gpkg"
        is_package = TIN in aside and aside[TIN].suffix.lower() == ".gpkg"
        package = aside[TIN] if is_package else scratch

        def work() -> int:
            from ...core.importers.surfaces.gridded_dem import GriddedDem, dem_grid_for, write_dem
            from ...core.importers.surfaces.point_cloud import tin_of_dem
            from ...gis.write.surface import copy_tin, dem_driver, write_tin_package

            wants_tin = TIN in aside or TIN in sinks.providers
            if isinstance(surface, GriddedDem):
                tin = tin_of_dem(surface, request.path.stem, notes if wants_tin else Notes())
            else:
                tin = surface

            def write_tin() -> None:
                if wants_tin:
                    write_tin_package(package, package.stem, tin, progress)
                if TIN in aside and not is_package:
                    copy_tin(package, aside[TIN])

            tasks = [write_tin]
            if DEM in aside and isinstance(surface, GriddedDem):
                tasks.append(partial(surface.write, aside[DEM], dem_driver(aside[DEM], DEM)))
            elif DEM in aside:
                driver, grid = (
                    dem_driver(aside[DEM], DEM),
                    dem_grid_for(tin, request.cell_ft, notes),
                )
                tasks.append(lambda: write_dem(aside[DEM], tin, grid, progress.silent(), driver))
            in_parallel(tasks)
            return len(tin.corners)

        faces = on_python_thread(work)
        if TIN in sinks.providers:
            _fill_provider(sinks, scratch)
        progress.report(1)
    return faces


def _fill_provider(sinks: LayerOutputs, package: Path) -> None:
    """Here, on the algorithm's own thread, which is the one that owns the context's layers."""
    from ...gis.write.tables import quiet_options

    layer = QgsVectorLayer(str(package), package.stem, "ogr", quiet_options())
    sinks.fill(TIN, layer.fields(), layer.wkbType(), layer.crs(), layer.getFeatures())


class ImportCadAlgorithm(InImportGroup, PlannerAlgorithm):
    ID = "importcad"

    def displayName(self) -> str:
        return tr("Import a CAD drawing")

    def shortHelpString(self) -> str:
        return tr(
            "Reads the model space of a DXF into polygons, lines and points. Closed polylines, "
            "circles and hatches become polygons, and symbols become points.\n"
            "Each feature has its 'cad_layer', and the 'role' that the layer's name suggests, "
            "such as disturbance for LOD. The log says which layer was taken for what."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        drawings = tr("DXF drawings (*.dxf *.DXF)") + ";;" + tr("All files (*.*)")
        self.addParameter(
            helped(
                QgsProcessingParameterFile("INPUT", tr("Drawing"), fileFilter=drawings),
                tr("An ASCII DXF of any version. From Civil 3D, export it with EXPORTTOAUTOCAD."),
            )
        )
        self.addParameter(
            helped(
                QgsProcessingParameterCrs("CRS", tr("CRS of the drawing"), optional=True),
                tr("Without it, the run stops and suggests the systems that fit the county."),
            )
        )
        self.add_inputs("COUNTY")
        self.addParameter(
            helped(
                QgsProcessingParameterString("ROLES", tr("Roles of the layers"), optional=True),
                tr(
                    "For layers whose names do not tell, as in 'LIMITS=disturbance; "
                    "SF=controls:silt_fence; LOD-2=none'. They are remembered for later drawings."
                ),
            )
        )
        for name, label, shape, text in (
            ("POLYGONS", tr("CAD polygons"), POLYGONS, tr("Closed outlines and hatches.")),
            ("LINES", tr("CAD lines"), LINES, tr("Open linework, and rings such as a silt fence.")),
            ("POINTS", tr("CAD points"), POINTS, tr("Points, and where symbols are inserted.")),
        ):
            self.add_layer(name, label, shape, text)

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        path = Path(self.parameterAsFile(parameters, "INPUT", context))
        county = self.parameterAsString(parameters, "COUNTY", context).strip()
        typed = parse_cad_roles(self.parameterAsString(parameters, "ROLES", context))
        crs = self.parameterAsCrs(parameters, "CRS", context)
        crs_wkt = wkt_of(crs)
        sinks = LayerOutputs(self, parameters, context, path)
        chosen = remembered_cad_roles.remembered_cad_roles() | {
            name.casefold(): role for name, role in typed.items()
        }
        notes = Notes()
        tables = on_python_thread(
            lambda: _read(path, crs_wkt, county, chosen, notes, progress.part(0, 0.8))
        )
        progress.report(0.8, tr("Writing the layers"))
        layers = sinks.write(
            {"POLYGONS": tables.polygons, "LINES": tables.lines, "POINTS": tables.points}
        )
        self.written = sinks.files
        remembered_cad_roles.remember_cad_roles(typed)
        _log_roles(tables.roles, typed, feedback)
        log_notes(notes, feedback)
        return dict(layers)


def _read(
    path: Path, crs_wkt: str, county: str, chosen: Roles, notes: Notes, progress: Progress
) -> "CadTables":
    from ...core.importers.cad.dxf import read_dxf
    from ...core.importers.cad.feature_tables import cad_tables
    from ...core.importers.coordinate_systems import ask_for_crs
    from ...core.model.wisconsin import county_named

    county = county_named(county) if county else ""
    label = message("The file '{name}' (INPUT)", name=path.name)
    progress.report(0, message("Reading the drawing"))
    drawing = read_dxf(path, label, notes, progress.part(0, 0.7))
    if not crs_wkt:
        raise ask_for_crs(label, drawing.centre, county, drawing.metres_per_unit)
    tables = cad_tables(drawing, chosen, crs_wkt, label, notes, progress.part(0.7, 1))
    if not tables.roles:
        raise InputError(
            message(
                "{file} has no linework or points: if it holds 3D faces, import it as a surface.",
                file=label,
            )
        )
    return tables


def _log_roles(meanings: Roles, typed: Roles, feedback: QgsProcessingFeedback) -> None:
    for layer, meaning in meanings.items():
        if meaning:
            feedback.pushInfo(
                tr(
                    "The layer '{layer}' was taken for: {title} ({code})",
                    layer=layer,
                    title=meaning.title,
                    code=meaning.code,
                )
            )
    if others := [layer for layer, meaning in meanings.items() if meaning is None]:
        feedback.pushInfo(tr("These layers have no role: {layers}", layers=", ".join(others)))
    known = {name.casefold() for layer in meanings for name in (layer, without_xref(layer))}
    for layer in typed:
        if layer.casefold() not in known:
            feedback.pushWarning(
                tr(
                    "ROLES names the layer '{layer}', which holds no shapes: check its spelling.",
                    layer=layer,
                )
            )


class ImportSoilsAlgorithm(InImportGroup, PlannerAlgorithm):
    ID = "importsoils"

    def displayName(self) -> str:
        return tr("Import soils")

    def shortHelpString(self) -> str:
        return tr(
            "Joins a Web Soil Survey download, of an area of interest or of a whole county, to "
            "give each polygon its K factors, hydrologic group, textures, depth to water and "
            "hydric share.\n"
            "K and the textures are those of the map unit's largest soil. The subsoil is its most "
            "erodible horizon within 5 ft, which grading may lay bare. What the survey does not "
            "rate, such as water, urban land and pits, is left empty and named in the log."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        # QGIS holds the path to the filter, and its usual *.* turns a folder away.
        kinds = f"{tr('Soil surveys')} (*.zip *.gpkg soilmu_a_*.shp);;{tr('All files')} (*)"
        download = QgsProcessingParameterFile(
            "INPUT", tr("Web Soil Survey download"), fileFilter=kinds
        )
        self.addParameter(
            helped(
                download,
                tr(
                    "The zip as it came, or the folder that it was unzipped to. To pick a folder "
                    "in the dialog, choose its file spatial/soilmu_a_*.shp. A GeoPackage of "
                    "SSURGO's tables is read too."
                ),
            )
        )
        self.add_layer(
            "OUTPUT",
            tr("Soils"),
            POLYGONS,
            tr(
                "In the download's CRS. 'water_table_in' is the year's shallowest depth to "
                "water, in inches, and is empty where the survey found none."
            ),
        )
        self.add_numbers(MAP_UNITS=tr("Map units"))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        if not (given := self.parameterAsFile(parameters, "INPUT", context)):
            raise InputError(message("INPUT is empty: choose a Web Soil Survey download."))
        path, notes = Path(given), Notes()
        sinks = LayerOutputs(self, parameters, context, path)
        # Whichever file of the download was chosen, the others are inputs too.
        for file in filter(is_named_by_nrcs, filter(Path.exists, sinks.files)):
            refuse_input_as_output(file, file, "OUTPUT")
        if path.is_dir():
            label = message("The folder '{name}' ({parameter})", name=path.name, parameter="INPUT")
        else:
            label = message("The file '{name}' ({parameter})", name=path.name, parameter="INPUT")
        from ...core.importers.soils.survey import read_soils

        soils = on_python_thread(lambda: read_soils(path, label, notes, progress.part(0, 0.7)))
        log_notes(notes, feedback)
        progress.report(0.7, tr("Writing the layers"))
        layers = sinks.write({"OUTPUT": soils})
        self.written = sinks.files
        return {"MAP_UNITS": len({values["mukey"] for _, values in soils.rows})} | layers
