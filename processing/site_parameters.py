"""The inputs of a site's review: its layers, its ground and its terms."""

from collections.abc import Callable

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from .defining import DOUBLE, Parameter, Shapes, define, many_layers, one_layer
from .text import tr

AREAS = [Shapes.VectorPolygon, Shapes.VectorLine]


def site_definitions() -> dict[str, Callable[[str], Parameter]]:
    """Enum options follow the order of their enums in `core.model`."""
    return {
        "SITE": one_layer(
            tr("Site boundary"),
            tr("The legal boundary, as polygons or closed lines. All its features make one site."),
            AREAS,
            optional=False,
        ),
        "DISTURBANCE": one_layer(
            tr("Limits of disturbance"),
            tr(
                "Around all clearing, grading and piles, in all phases. Without it, a draft is "
                "taken from the two surfaces."
            ),
            AREAS,
        ),
        "STOCKPILES": one_layer(
            tr("Stockpiles"), tr("The toe of each pile. A field 'name' names it."), AREAS
        ),
        "UTILITIES": one_layer(
            tr("Utility runs"),
            tr(
                "The job's own runs. A field 'method' holds open_cut (the default), plowed or "
                "bored."
            ),
            [Shapes.VectorLine],
        ),
        "CULVERTS": one_layer(
            tr("Culverts"),
            tr(
                "Drawn from end to end, in either direction. A field 'status' may hold proposed "
                "or removed."
            ),
            [Shapes.VectorLine],
        ),
        "INLETS": one_layer(
            tr("Storm inlets"),
            tr(
                "Each takes all the runoff that passes within 5 ft. A field 'status' may hold "
                "proposed or removed."
            ),
            [Shapes.VectorPoint],
        ),
        "HYDROGRAPHY": many_layers(
            tr("Lakes and streams"),
            tr(
                "Banks or outlines where you have them. A field 'kind' may hold stream, lake, "
                "pond, wetland, ditch, pipe or stormwater; anything else counts as water."
            ),
        ),
        "WETLANDS": many_layers(tr("Wetlands"), tr("Outlines, or points for small ones.")),
        "DITCHES": many_layers(
            tr("Ditches"), tr("Existing road ditches, swales and other open channels.")
        ),
        "ROADS": many_layers(
            tr("Roads"),
            tr(
                "Pavement as polygons, or centrelines. A centreline is widened by its field "
                "'width_ft', or else by the setting."
            ),
        ),
        "CORRIDORS": many_layers(
            tr("Environmental corridors"), tr("Primary and secondary corridors.")
        ),
        "FLOODPLAINS": many_layers(tr("Floodplains"), tr("The 100-year floodplain.")),
        "ARMORED": many_layers(
            tr("Walls, riprap and paving"),
            tr("Steep ground under these needs no matting. A line covers 2 ft on each side."),
        ),
        "NONE_PRESENT": define(
            QgsProcessingParameterEnum,
            tr("None near the site"),
            tr("What you know to be absent. Anything else without a layer reads 'not checked'."),
            [
                tr("Lakes and streams"),
                tr("Wetlands"),
                tr("Ditches"),
                tr("Roads"),
                tr("Environmental corridors"),
                tr("Floodplains"),
            ],
            allowMultiple=True,
        ),
        "EXISTING_DEM": define(
            QgsProcessingParameterRasterLayer,
            tr("Existing ground (DEM)"),
            tr("Bare-earth heights. For drainage, it should reach the divide above the site."),
        ),
        "PROPOSED_DEM": define(
            QgsProcessingParameterRasterLayer,
            tr("Proposed ground (DEM)"),
            tr("It is laid over the existing ground, so it need cover only the grading."),
        ),
        "EXISTING_TIN": one_layer(
            tr("Existing ground (TIN)"),
            tr(
                "3D triangles, such as 'Import a surface' makes. A DEM that is given too carries "
                "the ground on beyond them."
            ),
            [Shapes.VectorPolygon],
        ),
        "PROPOSED_TIN": one_layer(
            tr("Proposed ground (TIN)"),
            tr("3D triangles in place of the DEM. Slopes are then those of the faces themselves."),
            [Shapes.VectorPolygon],
        ),
        "Z_UNIT": define(
            QgsProcessingParameterEnum,
            tr("Unit of the heights"),
            tr(
                "Detect takes what the file declares, or else the one unit that fits Wisconsin's "
                "ground. It stops if neither settles it."
            ),
            [tr("Detect"), tr("Feet"), tr("Metres")],
            defaultValue=0,
        ),
        "PROPOSED_Z_UNIT": define(
            QgsProcessingParameterEnum,
            tr("Unit of the proposed heights"),
            tr("For a proposed surface in another unit than the existing one."),
            [tr("As for the existing heights"), tr("Feet"), tr("Metres")],
            defaultValue=0,
            advanced=True,
        ),
        "WHOLE_SITE": define(
            QgsProcessingParameterBoolean,
            tr("The whole site will be disturbed"),
            tr("For a job with no limits drawn yet."),
            defaultValue=False,
        ),
        "EARTHWORK_CY": define(
            QgsProcessingParameterNumber,
            tr("Estimated cut plus fill (cu yd)"),
            tr(
                "For a job with no proposed surface yet, or one that leaves out the foundations. "
                "Include them, and add cut to fill; do not net them."
            ),
            DOUBLE,
            minValue=0,
        ),
        "ONE_TWO_FAMILY": define(
            QgsProcessingParameterBoolean,
            tr("A new one- or two-family home"),
            tr("The triggers are the same, but the building inspector reviews the plan."),
            defaultValue=False,
        ),
        "EXEMPTION": define(
            QgsProcessingParameterEnum,
            tr("Exemption claimed"),
            tr("Under 105-4(a)(2) or (b). It is tested where the layers can test it."),
            [
                tr("None"),
                tr("Exempt from a federal discharge permit"),
                tr("State transportation project"),
                tr("Crops or livestock"),
                tr("Utility plowed or bored outside channels"),
                tr("Routine maintenance"),
                tr("Work by a state agency"),
            ],
            defaultValue=0,
        ),
        "OTHER_TRIGGERS": define(
            QgsProcessingParameterEnum,
            tr("Other triggers that apply"),
            tr("Those of 105-4(a)(1)e to g and (a)(3), which are no unless stated."),
            [
                tr("Placing dredged sediment"),
                tr("Maintaining or repairing a stormwater practice"),
                tr("The village engineer expects an adverse impact"),
                tr("The village engineer applies the chapter despite an exemption"),
            ],
            allowMultiple=True,
        ),
        "PROJECT_NAME": define(
            QgsProcessingParameterString,
            tr("Project name"),
            tr("Heads the report. By default, the name of the site's feature or layer."),
        ),
        "COUNTY": define(
            QgsProcessingParameterString, tr("County"), tr("A Wisconsin county, such as Waukesha.")
        ),
        "RULES": define(
            QgsProcessingParameterFile,
            tr("Rule set"),
            tr("A TOML file of another ordinance's thresholds. By default, chapter 105."),
            fileFilter=tr("Rule sets (*.toml)") + ";;" + tr("All files (*.*)"),
            advanced=True,
        ),
        "LOAD_LAYERS": define(
            QgsProcessingParameterBoolean,
            tr("Add the layers to the project"),
            tr("Turn it off for a long batch."),
            defaultValue=True,
        ),
    }
