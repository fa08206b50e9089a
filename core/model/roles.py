"""What each input layer is for, and what each feature in it is. Importing this loads no library."""

from collections.abc import Sequence, Set
from enum import Enum

from .. import wording
from ..text import message
from .evidence import Doubt

# The dimension of a geometry, as shapely numbers it.
POINT, LINE, AREA = 0, 1, 2


class FeatureKind(Enum):
    """The value is the word for it in a sentence."""

    SITE = message("site")
    DISTURBANCE = message("limits of disturbance")
    STOCKPILE = message("stockpile")
    OPEN_CUT = message("open-cut utility")
    TRENCHLESS = message("plowed or bored utility")
    CULVERT = message("culvert")
    STORM_PIPE = message("storm pipe")
    INLET = message("inlet")
    STREAM = message("stream")
    LAKE = message("lake")
    POND = message("pond")
    WATER = message("lake or stream")
    STORMWATER_POND = message("stormwater pond")
    WETLAND = message("wetland")
    DITCH = message("ditch")
    PIPE = message("pipe")
    ROAD = message("road")
    CORRIDOR = message("environmental corridor")
    FLOODPLAIN = message("floodplain")
    ARMOR = message("wall, riprap or paving")
    PARCEL = message("parcel")
    STRUCTURE = message("building or paving")
    EXISTING_UTILITY = message("existing utility")
    COVER = message("land cover")
    WOODLAND = message("woodland")
    TREE = message("tree")
    CONTROL = message("erosion control")
    SOIL = message("soil")
    SLOPE = message("drawn slope")
    GRADING = message("grading feature")
    OTHER = message("feature")


class Role(Enum):
    """The name is the Processing parameter; the value is what the layer holds, in a sentence."""

    SITE = message("site boundary")
    DISTURBANCE = message("limits of disturbance")
    STOCKPILES = message("stockpiles")
    UTILITIES = message("utilities")
    CULVERTS = message("culverts")
    STORM_PIPES = message("storm pipes")
    INLETS = message("inlets")
    HYDROGRAPHY = message("surface waters")
    WETLANDS = message("wetlands")
    DITCHES = message("ditches")
    ROADS = message("roads")
    CORRIDORS = message("environmental corridors")
    FLOODPLAINS = message("floodplains")
    ARMORED = message("walls, riprap and paving")
    PARCELS = message("adjacent lands")
    STRUCTURES = message("buildings and paving")
    EXISTING_UTILITIES = message("existing utilities")
    LAND_COVER = message("land cover types")
    WOODLAND = message("woodlands")
    TREES = message("large trees")
    CONTROLS = message("erosion controls")
    SOILS = message("soils")
    SLOPES = message("slopes for soil loss")
    GRADING = message("grading features")


# In the order of the NONE_PRESENT options, which saved models hold by index.
SURROUNDINGS = (
    Role.HYDROGRAPHY,
    Role.WETLANDS,
    Role.DITCHES,
    Role.ROADS,
    Role.CORRIDORS,
    Role.FLOODPLAINS,
)
NONE_IF_LEFT_OUT = (Role.STOCKPILES, Role.UTILITIES, Role.CULVERTS, Role.STORM_PIPES, Role.INLETS)
PIPE_ROLES = (Role.UTILITIES, Role.CULVERTS, Role.STORM_PIPES)
# Where one of these is incomplete, the job has work of unknown size that may lie anywhere.
WORK_ROLES = (Role.STOCKPILES, *PIPE_ROLES)
OPENING_ROLES = (Role.CULVERTS, Role.INLETS)

WATER_ROLES = (Role.HYDROGRAPHY, Role.WETLANDS)
_NATURAL_WATER = (FeatureKind.STREAM, FeatureKind.LAKE, FeatureKind.POND, FeatureKind.WATER)
WATER_KINDS = (*_NATURAL_WATER, FeatureKind.WETLAND)
OPEN_WATER = (*_NATURAL_WATER, FeatureKind.STORMWATER_POND)
SETBACK_ROLES = (*WATER_ROLES, Role.DITCHES, Role.ROADS, Role.CORRIDORS)
SETBACK_KINDS = (
    *WATER_KINDS,
    FeatureKind.STORMWATER_POND,
    FeatureKind.DITCH,
    FeatureKind.ROAD,
    FeatureKind.CORRIDOR,
)
CHANNEL_KINDS = (FeatureKind.STREAM, FeatureKind.WATER, FeatureKind.DITCH)
# A line of one of these is its edge, and no centreline.
OUTLINED_KINDS = (FeatureKind.WETLAND, FeatureKind.FLOODPLAIN, FeatureKind.CORRIDOR)


def stated_absent(roles: Set[Role]) -> str:
    """Returns the assumption that records the user's word that there are none of these."""
    return message(
        "There are no {features} near the site, as the user states.",
        features=wording.listed([role.value for role in Role if role in roles], "or"),
    )


def missing_layers(roles: Sequence[Role]) -> list[Doubt]:
    """Returns the doubt that the roles of `Plan.unknown` leave, or none if there are no roles."""
    if not roles:
        return []
    names = wording.listed(role.value for role in roles)
    remedy = message("Give a layer of {features}, or state that there are none.", features=names)
    if roles[1:]:
        remedy = message("Give layers of {features}, or state that there are none.", features=names)
    return [Doubt(message("{features} were not checked", features=names), remedy)]
