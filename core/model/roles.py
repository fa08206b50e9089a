"""What each input layer is for, and what each feature in it is."""

from collections.abc import Sequence, Set
from enum import Enum

from .. import wording
from ..text import say
from .evidence import Doubt


class Kind(Enum):
    """The value is the word for it in a sentence."""

    SITE = say("site")
    DISTURBANCE = say("limits of disturbance")
    STOCKPILE = say("stockpile")
    OPEN_CUT = say("open-cut utility")
    TRENCHLESS = say("plowed or bored utility")
    CULVERT = say("culvert")
    INLET = say("inlet")
    STREAM = say("stream")
    LAKE = say("lake")
    POND = say("pond")
    WATER = say("lake or stream")
    STORMWATER_POND = say("stormwater pond")
    WETLAND = say("wetland")
    DITCH = say("ditch")
    PIPE = say("pipe")
    ROAD = say("road")
    CORRIDOR = say("environmental corridor")
    FLOODPLAIN = say("floodplain")
    ARMOR = say("wall, riprap or paving")
    PARCEL = say("parcel")
    STRUCTURE = say("building or paving")
    EXISTING_UTILITY = say("existing utility")
    COVER = say("land cover")
    WOODLAND = say("woodland")
    TREE = say("tree")
    CONTROL = say("erosion control")
    SOIL = say("soil")
    SLOPE = say("drawn slope")


class Role(Enum):
    """The name is the Processing parameter; the value is what the layer holds, in a sentence."""

    SITE = say("site boundary")
    DISTURBANCE = say("limits of disturbance")
    STOCKPILES = say("stockpiles")
    UTILITIES = say("utilities")
    CULVERTS = say("culverts")
    INLETS = say("inlets")
    HYDROGRAPHY = say("surface waters")
    WETLANDS = say("wetlands")
    DITCHES = say("ditches")
    ROADS = say("roads")
    CORRIDORS = say("environmental corridors")
    FLOODPLAINS = say("floodplains")
    ARMORED = say("walls, riprap and paving")
    PARCELS = say("adjacent lands")
    STRUCTURES = say("buildings and paving")
    EXISTING_UTILITIES = say("existing utilities")
    LAND_COVER = say("land cover types")
    WOODLAND = say("woodlands")
    TREES = say("large trees")
    CONTROLS = say("erosion controls")
    SOILS = say("soils")
    SLOPES = say("slopes for soil loss")


DEFAULT_KIND = {
    Role.SITE: Kind.SITE,
    Role.DISTURBANCE: Kind.DISTURBANCE,
    Role.STOCKPILES: Kind.STOCKPILE,
    Role.UTILITIES: Kind.OPEN_CUT,
    Role.CULVERTS: Kind.CULVERT,
    Role.INLETS: Kind.INLET,
    Role.HYDROGRAPHY: Kind.WATER,
    Role.WETLANDS: Kind.WETLAND,
    Role.DITCHES: Kind.DITCH,
    Role.ROADS: Kind.ROAD,
    Role.CORRIDORS: Kind.CORRIDOR,
    Role.FLOODPLAINS: Kind.FLOODPLAIN,
    Role.ARMORED: Kind.ARMOR,
    Role.PARCELS: Kind.PARCEL,
    Role.STRUCTURES: Kind.STRUCTURE,
    Role.EXISTING_UTILITIES: Kind.EXISTING_UTILITY,
    Role.LAND_COVER: Kind.COVER,
    Role.WOODLAND: Kind.WOODLAND,
    Role.TREES: Kind.TREE,
    Role.CONTROLS: Kind.CONTROL,
    Role.SOILS: Kind.SOIL,
    Role.SLOPES: Kind.SLOPE,
}

# In the order of the NONE_PRESENT options, which saved models hold by index.
SURROUNDINGS = (
    Role.HYDROGRAPHY,
    Role.WETLANDS,
    Role.DITCHES,
    Role.ROADS,
    Role.CORRIDORS,
    Role.FLOODPLAINS,
)
NONE_IF_LEFT_OUT = (Role.STOCKPILES, Role.UTILITIES, Role.CULVERTS, Role.INLETS)

WATER_ROLES = (Role.HYDROGRAPHY, Role.WETLANDS)
WATER_KINDS = (Kind.STREAM, Kind.LAKE, Kind.POND, Kind.WATER, Kind.WETLAND)
SETBACK_ROLES = (*WATER_ROLES, Role.DITCHES, Role.ROADS, Role.CORRIDORS)
SETBACK_KINDS = (*WATER_KINDS, Kind.STORMWATER_POND, Kind.DITCH, Kind.ROAD, Kind.CORRIDOR)
OPEN_WATER = (Kind.STREAM, Kind.LAKE, Kind.POND, Kind.WATER, Kind.STORMWATER_POND)
CHANNEL_KINDS = (Kind.STREAM, Kind.WATER, Kind.DITCH)
# A line of one of these is its edge, and no centreline.
OUTLINED_KINDS = (Kind.WETLAND, Kind.FLOODPLAIN, Kind.CORRIDOR)


def stated_absent(roles: Set[Role]) -> str:
    return say(
        "There are no {features} near the site, as the user states.",
        features=wording.listed([role.value for role in Role if role in roles], "or"),
    )


def missing_layers(roles: Sequence[Role]) -> list[Doubt]:
    """Returns the doubt that the roles of `Plan.unknown` leave, or none if there are no roles."""
    if not roles:
        return []
    names = wording.listed(role.value for role in roles)
    remedy = say("Give a layer of {features}, or state that there are none.", features=names)
    if roles[1:]:
        remedy = say("Give layers of {features}, or state that there are none.", features=names)
    return [Doubt(say("{features} were not checked", features=names), remedy)]
