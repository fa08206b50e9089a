"""The parameters that several algorithms share. Each is declared once, with its help.

A plan layer's parameter comes from its `LayerSpec`, and a setting's from its `SettingInfo`. The
options of a choice follow the order of their enum in `core.model`.
"""

from collections.abc import Mapping

from ..core.model.layers import LAYERS, LayerSpec
from ..core.model.roles import AREA, LINE, POINT, SURROUNDINGS
from ..core.model.settings import DISTRIBUTIONS, SETTING_INFO, LsMethod, SettingInfo, Settings
from ..core.text import derived, message
from ..workflows.input_labels import INPUT_LABELS, INPUT_OPTIONS
from . import declare


def _layer_parameter(spec: LayerSpec) -> declare.Parameter:
    asked = spec.parameter
    words = (spec.role.name, asked.label or spec.title, asked.help)
    flags = {"optional": not asked.is_required, "advanced": asked.is_advanced}
    if asked.takes_many:
        return declare.layers(
            *words,
            layerType=declare.ANY_LAYER if asked.takes_rasters else declare.ANY_SHAPE,
            **flags,
        )
    # A closed line stands for an area.
    dimensions = (AREA, LINE) if spec.dimensions == (AREA,) else spec.dimensions
    shapes = {AREA: declare.POLYGONS, LINE: declare.LINES, POINT: declare.POINTS}
    return declare.layer(*words, types=[shapes[dimension] for dimension in dimensions], **flags)


def setting_parameters(
    infos: Mapping[str, SettingInfo], defaults: type
) -> dict[str, declare.Parameter]:
    """Declares an advanced number for each field of a dataclass of settings, by its name."""
    return {
        name.upper(): declare.number(
            name.upper(),
            derived("{} ({})".format, info.label, info.unit),
            info.help,
            defaultValue=getattr(defaults, name),
            minValue=info.min_value,
            maxValue=info.max_value,
            advanced=True,
            widget={"decimals": 2},
        )
        for name, info in infos.items()
    }


_DECLARED = (
    declare.geopackage(
        "PLAN",
        "Plan file",
        "A GeoPackage made by 'Create a plan file' or by the panel.",
        optional=False,
    ),
    declare.choices(
        "NONE_PRESENT",
        "None near the site",
        "What you know to be absent. Anything else without a layer reads 'not checked'.",
        options=[LAYERS[role].title for role in SURROUNDINGS],
    ),
    declare.raster(
        "EXISTING_DEM",
        "Existing grade (DEM)",
        "Bare-earth elevations. For drainage, it should reach the divide above the site.",
    ),
    declare.raster(
        "PROPOSED_DEM",
        "Proposed grade (DEM)",
        "It is laid over the existing grade, so it need cover only the grading.",
    ),
    declare.polygons(
        "EXISTING_TIN",
        "Existing grade (TIN)",
        "3D triangles, such as 'Import a surface' makes. A DEM that is given too carries "
        "the ground on beyond them.",
    ),
    declare.polygons(
        "PROPOSED_TIN",
        "Proposed grade (TIN)",
        "3D triangles in place of the DEM. Slopes are then those of the faces themselves.",
    ),
    declare.choice("Z_UNIT", *INPUT_LABELS["Z_UNIT"], options=INPUT_OPTIONS["Z_UNIT"]),
    declare.choice(
        "PROPOSED_Z_UNIT",
        "Unit of the proposed elevations",
        "For a proposed surface in another unit than the existing one.",
        options=[message("As for the existing elevations"), *INPUT_OPTIONS["Z_UNIT"][1:]],
        advanced=True,
    ),
    declare.raster(
        "USGS_MAP", "USGS 7.5-minute map", "A georeferenced quadrangle, for the location exhibit."
    ),
    declare.flag(
        "USGS_TILES",
        "Download the USGS map",
        "With no file given, takes the map from the USGS's tile service, on the internet.",
    ),
    declare.flag("WHOLE_SITE", *INPUT_LABELS["WHOLE_SITE"]),
    declare.number("EARTHWORK_CY", *INPUT_LABELS["EARTHWORK_CY"], minValue=0),
    declare.flag("ONE_TWO_FAMILY", *INPUT_LABELS["ONE_TWO_FAMILY"]),
    declare.choice("EXEMPTION", *INPUT_LABELS["EXEMPTION"], options=INPUT_OPTIONS["EXEMPTION"]),
    declare.choices(
        "OTHER_TRIGGERS", *INPUT_LABELS["OTHER_TRIGGERS"], options=INPUT_OPTIONS["OTHER_TRIGGERS"]
    ),
    declare.text(
        "PROJECT_NAME",
        "Project name",
        "Heads the report. By default, the name of the site's feature or layer.",
    ),
    declare.text("COUNTY", "County", "A Wisconsin county, such as Waukesha."),
    declare.file(
        "RULES",
        "Rule set",
        "A TOML file of another ordinance's thresholds. By default, chapter 105.",
        fileFilter=declare.file_filter(message("Rule sets (*.toml)"), declare.ALL_FILES),
        advanced=True,
    ),
    declare.flag(
        "LOAD_LAYERS",
        "Add the layers to the project",
        "Turn it off for a long batch.",
        defaultValue=True,
    ),
    declare.table(
        "SCHEDULE",
        "Schedule of cover",
        "A table of 'date', 'cover' and 'practice'. Each row holds until the next, and the "
        "last has the cover 'end'. A cover is a name such as bare or seed_and_mulch, or a "
        "C value. A practice is a name such as silt_fence, or an efficiency from 0 to 1.",
    ),
    declare.table(
        "CONSTRUCTION",
        "Construction schedule",
        "A table of 'activity', 'starts', 'ends' and 'phase', or an export from a scheduling "
        "program. An activity may be in a contractor's words, such as Strip topsoil.",
    ),
    declare.text(
        "START_DATE",
        "Start of a typical schedule",
        "A date, as 2027-04-30. With no construction schedule, a typical one is assumed from it.",
    ),
    declare.flag("RESTORE_GRADE", *INPUT_LABELS["RESTORE_GRADE"]),
    declare.number(
        "R_FACTOR",
        "Rainfall erosivity, R",
        "In place of the county's, which is an estimate everywhere but in Dane.",
        advanced=True,
    ),
    declare.text(
        "EI_ZONE",
        "Erosivity zone",
        "In place of the county's: 86, 100 or 101 in Wisconsin.",
        advanced=True,
    ),
    declare.number(
        "K_FACTOR",
        "Soil erodibility, K",
        "One value for the whole site, in place of the soils'.",
        advanced=True,
    ),
    declare.choice(
        "LS_METHOD",
        "Slope factor, LS",
        "The two differ widely on short, steep slopes.",
        options=[each.value for each in LsMethod],
        advanced=True,
    ),
    declare.number(
        "DEPOSITION_FACTOR",
        "Deposition factor",
        "The share of the soil loss that reaches the slope's foot. By default, all of it.",
        advanced=True,
    ),
    declare.flag("CONFIRM_FACTORS", *INPUT_LABELS["CONFIRM_FACTORS"]),
    declare.text(
        "EXPLANATION",
        "Why the limit on sediment cannot be met",
        "Specific to the site, under 105-7(c)(2).",
        multiLine=True,
        advanced=True,
    ),
    declare.text(
        "DISTRIBUTION",
        "Rainfall distribution",
        "MSE3, MSE4, TYPE_II or NOAA_C. By default, the county's.",
        advanced=True,
        widget={"value_hints": list(DISTRIBUTIONS)},
    ),
    declare.file(
        "RAINFALL",
        "NOAA Atlas 14 file",
        "The CSV of precipitation frequency estimates, in place of the county's depths.",
        fileFilter=declare.ALL_FILES,
        advanced=True,
    ),
)
SETTINGS = setting_parameters(SETTING_INFO, Settings)
SHARED = SETTINGS | {
    each.name: each for each in (*map(_layer_parameter, LAYERS.values()), *_DECLARED)
}


def shared(*names: str) -> tuple[declare.Parameter, ...]:
    """Returns the shared parameters of these names, in this order."""
    return tuple(SHARED[name] for name in names)


def _with_other_layers(*names: str, is_reviewed: bool) -> tuple[declare.Parameter, ...]:
    """Returns these in their released order, followed by any layers that they leave out."""
    others = (s.role.name for s in LAYERS.values() if s.parameter.is_reviewed == is_reviewed)
    return shared(*dict.fromkeys((*names, *others)))


SURFACES = (
    *("EXISTING_DEM", "PROPOSED_DEM", "EXISTING_TIN", "PROPOSED_TIN"),
    *("Z_UNIT", "PROPOSED_Z_UNIT"),
)
SOIL_LOSS_METHODS = ("R_FACTOR", "EI_ZONE", "LS_METHOD", "DEPOSITION_FACTOR", "CONFIRM_FACTORS")
REVIEW_LAYERS = _with_other_layers(
    *("SITE", *SURFACES, "DISTURBANCE", "STOCKPILES"),
    *(role.name for role in SURROUNDINGS),
    *("NONE_PRESENT", "UTILITIES", "CULVERTS", "INLETS", "ARMORED"),
    *("LAND_COVER", "SOILS", "STRUCTURES", "WOODLAND", "CONTROLS", "SLOPES", "SCHEDULE"),
    *("STORM_PIPES", "CONSTRUCTION", "START_DATE", "RESTORE_GRADE"),
    is_reviewed=True,
)
# What the maps show and a review does not measure.
MAP_LAYERS = _with_other_layers(
    "EXISTING_UTILITIES", "PARCELS", "TREES", "USGS_MAP", "USGS_TILES", is_reviewed=False
)
REVIEW_SETTINGS = shared(
    *("WHOLE_SITE", "EARTHWORK_CY", "ONE_TWO_FAMILY", "EXEMPTION", "OTHER_TRIGGERS"),
    *("PROJECT_NAME", "COUNTY", "RULES"),
    *(*SOIL_LOSS_METHODS, "K_FACTOR", "EXPLANATION", "DISTRIBUTION", "RAINFALL"),
    *SETTINGS,
)
