"""The inputs of a plan file and of its sheets."""

from collections.abc import Callable

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFile,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ..core.documents.sheets.options import TITLES
from ..core.documents.sheets.paper import PAPERS
from .defining import DOUBLE, Parameter, Shapes, define, helped, many_layers
from .text import shown, tr


def plan_definitions() -> dict[str, Callable[[str], Parameter]]:
    return {
        "PLAN": define(
            QgsProcessingParameterFile,
            tr("Plan file"),
            tr("A GeoPackage made by 'Create a plan file' or by the panel."),
            fileFilter=tr("GeoPackage (*.gpkg)") + ";;" + tr("All files (*.*)"),
            optional=False,
        ),
        "CONTROLS": many_layers(
            tr("Erosion controls"),
            tr(
                "A field 'type' names each, such as silt fence or tracking pad. The fields "
                "'material', 'width_ft', 'depth_in', 'date_in' and 'date_out' are read too."
            ),
        ),
        "STRUCTURES": many_layers(
            tr("Buildings and paving"),
            tr(
                "Outlines. A field 'kind' holds building, paving or envelope, and a field 'status' "
                "holds existing, proposed or removed."
            ),
        ),
        "EXISTING_UTILITIES": many_layers(
            tr("Existing utilities"), tr("Lines or points, with the fields 'name' and 'size_in'.")
        ),
        "PARCELS": many_layers(tr("Adjacent lands"), tr("The parcels around the site.")),
        "LAND_COVER": define(
            QgsProcessingParameterMultipleLayers,
            tr("Land cover"),
            tr("Polygons, with a field 'cover' such as cropland or lawn, or an NLCD raster."),
            Shapes.MapLayer,
        ),
        "SOILS": many_layers(tr("Soils"), tr("Map units, such as 'Import soils' makes.")),
        "WOODLAND": many_layers(
            tr("Woodland"),
            tr(
                "To the drip line. It is lost inside the limits of disturbance, unless a field "
                "'fate' holds kept, lost or transplanted."
            ),
        ),
        "TREES": many_layers(
            tr("Trees"), tr("Points, with the fields 'diameter_in' and 'species'.")
        ),
        "USGS_MAP": define(
            QgsProcessingParameterRasterLayer,
            tr("USGS 7.5-minute map"),
            tr("A georeferenced quadrangle, for the location exhibit."),
        ),
        "USGS_TILES": define(
            QgsProcessingParameterBoolean,
            tr("Download the USGS map"),
            tr("With no file given, takes the map from the USGS's tile service, on the internet."),
            defaultValue=False,
        ),
        "SCALE": define(
            QgsProcessingParameterNumber,
            tr("Scale (ft per inch)"),
            tr("10, 20, 30, 40, 50, 60 or 100. With 0, it picks the closest that fits one sheet."),
            DOUBLE,
            defaultValue=0,
            minValue=0,
        ),
        "PAPER": _paper,
        "CONTOUR_INTERVAL": define(
            QgsProcessingParameterNumber,
            tr("Contour interval (ft)"),
            tr("With 0, it picks 1 ft where that is legible, and otherwise 2 ft."),
            DOUBLE,
            defaultValue=0,
            minValue=0,
        ),
        "MAPS": define(
            QgsProcessingParameterEnum,
            tr("Maps"),
            tr("By default, those that the plan needs."),
            [shown(title) for title in TITLES.values()],
            allowMultiple=True,
        ),
    }


def _paper(name: str) -> Parameter:
    size = QgsProcessingParameterString(name, tr("Paper (in)"), PAPERS[0], optional=True)
    size.setMetadata({"widget_wrapper": {"value_hints": list(PAPERS)}})
    return helped(size, tr("24x36, 22x34, 18x24, 11x17, or another size from 11x17 up."))
