"""Imports other people's files: all of a job's at once, or one surface, drawing or soil survey."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from qgis.core import QgsCoordinateReferenceSystem

from ... import workflows
from ...core.errors import InputError
from ...core.model.settings import ElevationUnit
from ...core.text import joined, message
from ...gis.read.layer_source import wkt_of
from ...gis.read.plan_input import PlanInput
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup
from ..parameters import SHARED, shared
from ..values import ParameterValues

SURFACE_ENDINGS = (
    "*.xml *.landxml *.dxf *.csv *.txt *.asc *.pnt *.xyz *.xlsx *.shp *.gpkg *.geojson *.las *.laz"
)
# In the order of `PointOrder`.
POINT_ORDERS = (
    message("Detect"),
    message("PNEZD: point, northing, easting, elevation"),
    message("PENZD: point, easting, northing, elevation"),
    message("NEZ: northing, easting, elevation"),
    message("ENZ: easting, northing, elevation"),
)
# QGIS holds a path to the filter, and its usual *.* turns a folder away.
ANY_PATH = message("All files (*)")


class ImportFilesAlgorithm(PlannerAlgorithm["workflows.import_files.ImportFilesRequest"]):
    """Makes or updates a plan file from loose files."""

    ID = "importfiles"
    GROUP = ToolboxGroup.IMPORT
    TITLE = message("Import files into a plan")
    HELP = message(
        "Makes a plan file of LandXML, DXF, survey points, lidar tiles, a soil survey and GIS "
        "files such as KML, shapefiles and geodatabases, as they come, loose or in zips. With a "
        "plan file, it updates that.\n"
        "Each surface and layer takes the role that its name or its fields suggest. The log says "
        "what was taken for what, and what was left out."
    )
    PARAMETERS = (
        declare.files("FILES", "Files", "Files, zips or folders.", optional=False),
        declare.crs(
            "CRS",
            "CRS of files that state none",
            "Without it, the run stops and suggests the systems that fit the county.",
        ),
        *shared("COUNTY", "Z_UNIT"),
        declare.text(
            "ROLES",
            "Roles of the layers",
            "For surfaces and layers whose names do not tell, as in 'Surface1=proposed; "
            "BNDY=site; SF=controls:silt_fence; old=none'.",
        ),
        *shared("PROJECT_NAME", "RULES"),
        replace(SHARED["PLAN"], help=message("To update, in place of a new one."), optional=True),
        declare.new_geopackage(
            "OUTPUT",
            "New plan file",
            "A file that is there already, and holds any work, is kept beside it.",
        ),
    )

    def make_request(self, values: ParameterValues) -> workflows.import_files.ImportFilesRequest:
        target: PlanInput | workflows.import_files.NewPlanFile
        if values.plan_path("PLAN").name:
            target = values.plan()
        else:
            path, name = values.new_file(), values.text("PROJECT_NAME")
            target = workflows.import_files.NewPlanFile(path, name, values.path("RULES"))
        return workflows.import_files.ImportFilesRequest(
            target=target,
            paths=[Path(name) for name in values.converted("FILES", "FileList", [])],
            typed_roles=values.text("ROLES"),
            crs_wkt=wkt_of(values.crs("CRS")),
            county=values.text("COUNTY"),
            unit=values.option("Z_UNIT", ElevationUnit),
            transform_context=values.context.transformContext(),
        )

    def run_workflow(
        self, request: workflows.import_files.ImportFilesRequest, run: AlgorithmRun
    ) -> Results:
        run.log.add_notes(workflows.import_files.import_files(request, run.progress, run.log))
        run.changed_files.append(request.target.path)
        return {"OUTPUT": request.target.path}


class ImportSurfaceAlgorithm(PlannerAlgorithm["workflows.import_surface.SurfaceRequest"]):
    """Makes a TIN and a DEM of one file's surface."""

    ID = "importsurface"
    GROUP = ToolboxGroup.IMPORT
    TITLE = message("Import a surface")
    HELP = message(
        "Makes a TIN and a DEM from LandXML; from a DXF's 3D faces, 3D polylines or contours; from "
        "survey points; from a layer of contours; or from the ground points of a LAS or LAZ point "
        "cloud.\n"
        "Give the TIN to the other algorithms: they take slopes from its faces, which is exact. A "
        "surface made from contours reads too little slope, and says so."
    )
    PARAMETERS = (
        declare.file(
            "INPUT",
            "File",
            "LandXML, DXF, survey points, a layer of contours, or a LAS or LAZ point cloud.",
            fileFilter=declare.file_filter(
                message("Surfaces ({endings})", endings=SURFACE_ENDINGS), ANY_PATH
            ),
            optional=False,
        ),
        declare.text(
            "SURFACE",
            "Surface",
            "Its name, if the file holds several. In a DXF it is a CAD layer, or several with "
            "commas between them.",
        ),
        declare.crs(
            "CRS",
            "Coordinate system of the file",
            "For a file that states none, or the wrong one. Nothing is reprojected.",
        ),
        replace(
            SHARED["COUNTY"],
            help=message(
                "With no CRS, the systems that put the file in this Wisconsin county are suggested."
            ),
        ),
        replace(
            SHARED["Z_UNIT"],
            help=message(
                "Detect takes what the file declares, or else feet with a CRS in feet. With a "
                "metric CRS it takes the unit that fits Wisconsin's ground, and metres outside the "
                "state."
            ),
        ),
        declare.number(
            "CELL_FT",
            "Cell size (ft)",
            "Of the DEM. By default 1 ft: finer for a small surface, and coarser for a vast one.",
            minValue=0,
            advanced=True,
        ),
        declare.choice(
            "POINT_ORDER",
            "Columns of the points",
            "Detect follows a header, or else takes northing first unless that misses the CRS.",
            options=POINT_ORDERS,
            advanced=True,
        ),
        declare.flag(
            "KEEP_BLUNDERS",
            "Keep likely blunders",
            "Points and contours far from their neighbours are named, and otherwise left out.",
            advanced=True,
        ),
        declare.number(
            "MAX_EDGE_FT",
            "Longest edge on the outside (ft)",
            "For points and lines: longer triangles are peeled off the edge, as far as a line.",
            minValue=0,
            advanced=True,
        ),
        declare.text(
            "HEIGHT_FIELD",
            "Field of the elevations",
            "For a layer of contours; $z stands for its Z values. By default, a field such as "
            "'elevation' or 'contour', or else the Z values.",
            advanced=True,
        ),
        declare.extent(
            "EXTENT",
            "Extent to read",
            "For a point cloud or a layer of contours that reaches far beyond the site.",
            advanced=True,
        ),
        declare.new_raster(
            "OUTPUT", "DEM", "Elevations in the file's own unit, which it declares."
        ),
        declare.new_polygons("OUTPUT_TIN", "TIN", "A 3D triangle for each face, with its slope."),
    )
    OUTPUTS = declare.number_outputs(FACES="Visible faces")

    def make_request(self, values: ParameterValues) -> workflows.import_surface.SurfaceRequest:
        # The dialog passes an empty CRS for none, which is no mistake.
        if isinstance(values.raw("CRS"), str) and not values.crs("CRS").isValid():
            raise InputError(message("{CRS} is not a known system: give a code such as EPSG:8193."))
        area = values.converted("EXTENT", "Extent")
        if area is not None and area.isEmpty():
            raise InputError(
                message("{EXTENT} covers no ground: give west, east, south and north.")
            )
        return workflows.import_surface.SurfaceRequest(
            source=values.converted("INPUT", "File", ""),
            surface_name=values.converted("SURFACE", "String", ""),
            crs=values.crs("CRS"),
            county=values.text("COUNTY"),
            unit=values.option("Z_UNIT", ElevationUnit),
            cell_ft=values.number("CELL_FT") or None,
            point_order=values.choice("POINT_ORDER"),
            keeps_blunders=values.flag("KEEP_BLUNDERS"),
            max_edge_ft=values.number("MAX_EDGE_FT") or None,
            elevation_field=values.converted("HEIGHT_FIELD", "String", ""),
            extent=area,
            extent_crs=values.converted("EXTENT", "ExtentCrs", QgsCoordinateReferenceSystem()),
            transform_context=values.context.transformContext(),
        )

    def run_workflow(
        self, request: workflows.import_surface.SurfaceRequest, run: AlgorithmRun
    ) -> Results:
        to = run.layer_outputs(request.path).surface_outputs()
        return {
            "FACES": workflows.import_surface.import_surface(request, to, run.progress, run.log)
        }


class ImportCadAlgorithm(PlannerAlgorithm["workflows.import_cad.CadRequest"]):
    """Reads a DXF into polygons, lines and points."""

    ID = "importcad"
    GROUP = ToolboxGroup.IMPORT
    TITLE = message("Import a CAD drawing")
    HELP = message(
        "Reads the model space of a DXF into polygons, lines and points. Closed polylines, circles "
        "and hatches become polygons, and symbols become points.\n"
        "Each feature has its 'cad_layer', and the 'role' that the layer's name suggests, such as "
        "disturbance for LOD. The log says which layer was taken for what."
    )
    PARAMETERS = (
        declare.file(
            "INPUT",
            "Drawing",
            "An ASCII DXF of any version. From Civil 3D, export it with EXPORTTOAUTOCAD.",
            fileFilter=declare.file_filter(
                message("DXF drawings (*.dxf *.DXF)"), declare.ALL_FILES
            ),
            optional=False,
        ),
        declare.crs(
            "CRS",
            "CRS of the drawing",
            "Without it, the run stops and suggests the systems that fit the county.",
        ),
        SHARED["COUNTY"],
        declare.text(
            "ROLES",
            "Roles of the layers",
            "For layers whose names do not tell, as in 'LIMITS=disturbance; "
            "SF=controls:silt_fence; LOD-2=none'. They are remembered for later drawings.",
        ),
        declare.new_polygons("POLYGONS", "CAD polygons", "Closed outlines and hatches."),
        declare.new_lines("LINES", "CAD lines", "Open linework, and rings such as a silt fence."),
        declare.new_points("POINTS", "CAD points", "Points, and where symbols are inserted."),
    )

    def make_request(self, values: ParameterValues) -> workflows.import_cad.CadRequest:
        return workflows.import_cad.CadRequest(
            values.path("INPUT") or Path(),
            wkt_of(values.crs("CRS")),
            values.text("COUNTY"),
            values.text("ROLES"),
        )

    def run_workflow(self, request: workflows.import_cad.CadRequest, run: AlgorithmRun) -> Results:
        outputs = run.layer_outputs(request.path)
        drawing = workflows.import_cad.import_cad(request, run.progress.part(0, 0.8))
        run.progress.report(0.8, message("Writing the layers"))
        tables = drawing.tables
        outputs.write({"POLYGONS": tables.polygons, "LINES": tables.lines, "POINTS": tables.points})
        drawing.remember_roles()
        for line in drawing.role_lines:
            run.log.info(line)
        run.log.add_notes(drawing.notes)
        return {}


class ImportSoilsAlgorithm(PlannerAlgorithm[Path]):
    """Reads a Web Soil Survey download into one layer."""

    ID = "importsoils"
    GROUP = ToolboxGroup.IMPORT
    TITLE = message("Import soils")
    HELP = message(
        "Joins a Web Soil Survey download, of an area of interest or of a whole county, to give "
        "each polygon its K factors, hydrologic group, textures, depth to water and hydric share.\n"
        "K and the textures are those of the map unit's largest soil. The subsoil is its most "
        "erodible horizon within 5 ft, which grading may lay bare. What the survey does not rate, "
        "such as water, urban land and pits, is left empty and named in the log."
    )
    PARAMETERS = (
        declare.file(
            "INPUT",
            "Web Soil Survey download",
            "The zip as it came, or the folder that it was unzipped to. To pick a folder in "
            "the dialog, choose its file spatial/soilmu_a_*.shp. A GeoPackage of SSURGO's "
            "tables is read too.",
            fileFilter=declare.file_filter(
                joined([message("Soil surveys"), "(*.zip *.gpkg soilmu_a_*.shp)"]), ANY_PATH
            ),
            optional=False,
        ),
        declare.new_polygons(
            "OUTPUT",
            "Soils",
            "In the download's CRS. 'water_table_in' is the year's shallowest depth to water, "
            "in inches, and is empty where the survey found none.",
        ),
    )
    OUTPUTS = declare.number_outputs(MAP_UNITS="Map units")

    def make_request(self, values: ParameterValues) -> Path:
        if (download := values.path("INPUT")) is None:
            raise InputError(message("{INPUT} is empty: choose a Web Soil Survey download."))
        return download

    def run_workflow(self, request: Path, run: AlgorithmRun) -> Results:
        outputs, reading = run.layer_outputs(request), run.progress.part(0, 0.7)
        soils = workflows.import_soils.import_soils(request, outputs.paths.values(), reading)
        run.progress.report(0.7, message("Writing the layers"))
        return run.report(soils)
