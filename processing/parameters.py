"""Finds an input by the name that all algorithms share. Each is defined once, with its help."""

from collections.abc import Callable, Iterable
from functools import cache

from qgis.core import (
    QgsProcessingParameterNumber,
)

from ..core.model.roles import SURROUNDINGS
from ..core.model.settings import SETTING_INFO, SettingInfo, Settings
from .calculation_parameters import CALCULATION_LAYERS, CALCULATION_TERMS, calculation_definitions
from .defining import DOUBLE, Parameter, helped
from .plan_parameters import plan_definitions
from .site_parameters import site_definitions
from .text import shown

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
REVIEW_LAYERS = (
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
DRAFTING_INPUTS = ("EXISTING_UTILITIES", "PARCELS", "TREES", "USGS_MAP", "USGS_TILES")


def parameter(name: str) -> Parameter:
    return _setting(name) if name.lower() in SETTING_INFO else _definitions()[name](name)


def parameters_named(names: Iterable[str]) -> list[Parameter]:
    return [parameter(name) for name in names]


@cache
def _definitions() -> dict[str, Callable[[str], Parameter]]:
    """Translated once, since QGIS changes its language only when it starts."""
    return site_definitions() | plan_definitions() | calculation_definitions()


def _setting(name: str) -> Parameter:
    return setting_parameter(name, SETTING_INFO[name.lower()], getattr(Settings, name.lower()))


def setting_parameter(name: str, info: SettingInfo, default: float) -> Parameter:
    label = f"{shown(info.label)} ({shown(info.unit)})"
    number = QgsProcessingParameterNumber(name, label, DOUBLE, default, True, info.least, info.most)
    number.setMetadata({"widget_wrapper": {"decimals": 2}})
    return helped(number, shown(info.help), advanced=True)
