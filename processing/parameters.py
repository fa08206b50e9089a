"""Short ways to define a parameter with its help.

The inputs of a site's review: its layers, its ground and its terms.

The inputs of a plan file and of its sheets.

The inputs of the runoff and soil-loss calculations.

Finds an input by the name that all algorithms share. Each is defined once, with its help.
"""

import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeAlias

from qgis.core import (
    Qgis,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterFile,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorLayer,
)

from ..core.model.dimensions import AREA, LINE, POINT
from ..core.model.layers import LAYERS, LayerSpec
from ..core.model.roles import SURROUNDINGS
from ..core.model.settings import DISTRIBUTIONS, SETTING_INFO, LsMethod, SettingInfo, Settings
from ..core.model.sheet_options import PAPERS, SERIES_TITLES
from ..gis.translation import shown, tr

Parameter: TypeAlias = QgsProcessingParameterDefinition
Shapes: TypeAlias = Qgis.ProcessingSourceType
POINTS, LINES, POLYGONS = Shapes.VectorPoint, Shapes.VectorLine, Shapes.VectorPolygon
DOUBLE = Qgis.ProcessingNumberParameterType.Double


def _with_other_layers(*names: str, is_reviewed: bool) -> tuple[str, ...]:
    """Returns the names in their released order, followed by any layers that they leave out."""
    layers = (spec for spec in LAYERS.values() if spec.parameter.is_reviewed == is_reviewed)
    return tuple(dict.fromkeys((*names, *(spec.role.name for spec in layers))))


CALCULATION_LAYERS = (
    "LAND_COVER",
    "SOILS",
    "STRUCTURES",
    "WOODLAND",
    "CONTROLS",
    "SLOPES",
    "SCHEDULE",
)
SOIL_LOSS_TERMS = ("R_FACTOR", "EI_ZONE", "LS_METHOD", "DEPOSITION_FACTOR", "CONFIRM_FACTORS")
CALCULATION_TERMS = (*SOIL_LOSS_TERMS, "K_FACTOR", "EXPLANATION", "DISTRIBUTION", "RAINFALL")


SURFACES = (
    *("EXISTING_DEM", "PROPOSED_DEM", "EXISTING_TIN", "PROPOSED_TIN"),
    *("Z_UNIT", "PROPOSED_Z_UNIT"),
)
SLOPE_SETTINGS = (
    "SLOPE_TOLERANCE_PERCENT",
    "BORDERLINE_BAND_PERCENT",
    "LEAST_FACE_SQFT",
    "LEAST_FACE_RISE_FT",
)
DRAINAGE_SETTINGS = ("CHANNEL_ACRES", "CHANNEL_DEPTH_FT", "PONDING_DEPTH_FT")
REVIEW_LAYERS = _with_other_layers(
    "SITE",
    *SURFACES,
    "DISTURBANCE",
    "STOCKPILES",
    *(role.name for role in SURROUNDINGS),
    "NONE_PRESENT",
    "UTILITIES",
    "CULVERTS",
    "INLETS",
    "ARMORED",
    *CALCULATION_LAYERS,
    is_reviewed=True,
)
REVIEW_TERMS = (
    "WHOLE_SITE",
    "EARTHWORK_CY",
    "ONE_TWO_FAMILY",
    "EXEMPTION",
    "OTHER_TRIGGERS",
    "PROJECT_NAME",
    "COUNTY",
    "RULES",
    *CALCULATION_TERMS,
    *(name.upper() for name in SETTING_INFO),
)
# What the maps show and a review does not measure.
DRAFTING_INPUTS = _with_other_layers(
    "EXISTING_UTILITIES", "PARCELS", "TREES", "USGS_MAP", "USGS_TILES", is_reviewed=False
)


def made_optional(definition: Parameter) -> Parameter:
    definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Optional)
    return definition


def helped(definition: Parameter, text: str, *, advanced: bool = False) -> Parameter:
    definition.setHelp(text)
    if advanced:
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return definition


def define(
    kind: type, label: str, text: str, *args: Any, advanced: bool = False, **options: Any
) -> Callable[[str], Parameter]:
    options.setdefault("optional", True)
    return lambda name: helped(kind(name, label, *args, **options), text, advanced=advanced)


def one_layer(
    label: str, text: str, shapes: list[Shapes], **options: Any
) -> Callable[[str], Parameter]:
    return define(QgsProcessingParameterFeatureSource, label, text, shapes, **options)


def made_required(definition: Parameter) -> Parameter:
    kept = ~(Qgis.ProcessingParameterFlag.Optional | Qgis.ProcessingParameterFlag.Advanced)
    definition.setFlags(definition.flags() & kept)
    return definition


def _layer_definition(spec: LayerSpec) -> Callable[[str], Parameter]:
    asked = spec.parameter
    label, text = shown(asked.label or spec.title), shown(asked.help)
    options = {"optional": not asked.is_required, "advanced": asked.is_advanced}
    if asked.takes_many:
        shape = Shapes.MapLayer if asked.takes_rasters else Shapes.VectorAnyGeometry
        return define(QgsProcessingParameterMultipleLayers, label, text, shape, **options)
    # A closed line stands for an area.
    dimensions = (AREA, LINE) if spec.dimensions == (AREA,) else spec.dimensions
    shapes = {AREA: POLYGONS, LINE: LINES, POINT: POINTS}
    return one_layer(label, text, [shapes[dimension] for dimension in dimensions], **options)


def site_definitions() -> dict[str, Callable[[str], Parameter]]:
    """Enum options follow the order of their enums in `core.model`."""
    return {
        "NONE_PRESENT": define(
            QgsProcessingParameterEnum,
            tr("None near the site"),
            tr("What you know to be absent. Anything else without a layer reads 'not checked'."),
            [shown(LAYERS[role].title) for role in SURROUNDINGS],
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


def plan_definitions() -> dict[str, Callable[[str], Parameter]]:
    return {
        "PLAN": define(
            QgsProcessingParameterFile,
            tr("Plan file"),
            tr("A GeoPackage made by 'Create a plan file' or by the panel."),
            fileFilter=tr("GeoPackage (*.gpkg)") + ";;" + tr("All files (*.*)"),
            optional=False,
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
            [shown(title) for title in SERIES_TITLES.values()],
            allowMultiple=True,
        ),
    }


def _paper(name: str) -> Parameter:
    size = QgsProcessingParameterString(name, tr("Paper (in)"), PAPERS[0], optional=True)
    size.setMetadata({"widget_wrapper": {"value_hints": list(PAPERS)}})
    return helped(size, tr("24x36, 22x34, 18x24, 11x17, or another size from 11x17 up."))


def number(name: str, label: str, text: str, *, optional: bool = False) -> Parameter:
    """Its range is checked when it is read, where the message can name it."""
    return helped(QgsProcessingParameterNumber(name, label, DOUBLE, optional=optional), text)


def calculation_definitions() -> dict[str, Callable[[str], Parameter]]:
    return {
        "SCHEDULE": define(
            _TableParameter,
            tr("Schedule of cover"),
            tr(
                "A table of 'date', 'cover' and 'practice'. Each row holds until the next, and "
                "the last has the cover 'end'. A cover is a name such as bare or seed_and_mulch, "
                "or a C value. A practice is a name such as silt_fence, or an efficiency from 0 "
                "to 1."
            ),
            [Shapes.Vector],
        ),
        "PRICES": define(
            _TableParameter,
            tr("Unit prices"),
            tr(
                "A table of 'item' and 'unit price', in dollars, and optionally 'unit'. The "
                "quantities' own spreadsheet will do. Each price replaces the plan's for its item."
            ),
            [Shapes.Vector],
        ),
        "RAIN": define(
            _TableParameter,
            tr("Daily rain"),
            tr("An export from NOAA or CoCoRaHS, or your own gauge's 'date' and 'rain (in)'."),
            [Shapes.Vector],
        ),
        "R_FACTOR": define(
            QgsProcessingParameterNumber,
            tr("Rainfall erosivity, R"),
            tr("In place of the county's, which is an estimate everywhere but in Dane."),
            DOUBLE,
            advanced=True,
        ),
        "EI_ZONE": define(
            QgsProcessingParameterString,
            tr("Erosivity zone"),
            tr("In place of the county's: 86, 100 or 101 in Wisconsin."),
            advanced=True,
        ),
        "K_FACTOR": define(
            QgsProcessingParameterNumber,
            tr("Soil erodibility, K"),
            tr("One value for the whole site, in place of the soils'."),
            DOUBLE,
            advanced=True,
        ),
        "LS_METHOD": define(
            QgsProcessingParameterEnum,
            tr("Slope factor, LS"),
            tr("The two differ widely on short, steep slopes."),
            [shown(method.value) for method in LsMethod],
            defaultValue=0,
            advanced=True,
        ),
        "DEPOSITION_FACTOR": define(
            QgsProcessingParameterNumber,
            tr("Deposition factor"),
            tr("The share of the soil loss that reaches the slope's foot. By default, all of it."),
            DOUBLE,
            advanced=True,
        ),
        "CONFIRM_FACTORS": define(
            QgsProcessingParameterBoolean,
            tr("I confirm the estimated and unverified factors"),
            tr("Until they are confirmed, a pass that rests on them needs judgement."),
            defaultValue=False,
        ),
        "EXPLANATION": define(
            QgsProcessingParameterString,
            tr("Why the limit on sediment cannot be met"),
            tr("Specific to the site, under 105-7(c)(2)."),
            multiLine=True,
            advanced=True,
        ),
        "DISTRIBUTION": _distribution,
        "RAINFALL": define(
            QgsProcessingParameterFile,
            tr("NOAA Atlas 14 file"),
            tr("The CSV of precipitation frequency estimates, in place of the county's depths."),
            fileFilter=tr("All files (*.*)"),
            advanced=True,
        ),
    }


class _TableParameter(QgsProcessingParameterVectorLayer):
    """The plugin reads a file itself, so one that QGIS cannot open as a layer will do too."""

    def checkValueIsAcceptable(self, value: object, context: object = None) -> bool:
        is_file = isinstance(value, str) and os.path.isfile(value)  # noqa: PTH113
        return is_file or bool(super().checkValueIsAcceptable(value, context))


def _distribution(name: str) -> Parameter:
    text = QgsProcessingParameterString(name, tr("Rainfall distribution"), optional=True)
    text.setMetadata({"widget_wrapper": {"value_hints": list(DISTRIBUTIONS)}})
    return helped(
        text, tr("MSE3, MSE4, TYPE_II or NOAA_C. By default, the county's."), advanced=True
    )


def parameter(name: str) -> Parameter:
    return _setting(name) if name.lower() in SETTING_INFO else _definitions()[name](name)


def parameters_named(names: Iterable[str]) -> list[Parameter]:
    return [parameter(name) for name in names]


@cache
def _definitions() -> dict[str, Callable[[str], Parameter]]:
    """Translated once, since QGIS changes its language only when it starts."""
    layers = {spec.role.name: _layer_definition(spec) for spec in LAYERS.values()}
    return layers | site_definitions() | plan_definitions() | calculation_definitions()


def _setting(name: str) -> Parameter:
    return setting_parameter(name, SETTING_INFO[name.lower()], getattr(Settings, name.lower()))


def setting_parameter(name: str, info: SettingInfo, default: float) -> Parameter:
    label = f"{shown(info.label)} ({shown(info.unit)})"
    number = QgsProcessingParameterNumber(
        name, label, DOUBLE, default, True, info.min_value, info.max_value
    )
    number.setMetadata({"widget_wrapper": {"decimals": 2}})
    return helped(number, shown(info.help), advanced=True)
