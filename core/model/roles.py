"""What each input layer is for, and what each feature in it is."""

from enum import Enum


class Kind(Enum):
    """The value is the word for it in a sentence."""

    SITE = "site"
    DISTURBANCE = "limits of disturbance"
    STOCKPILE = "stockpile"
    OPEN_CUT = "open-cut utility"
    TRENCHLESS = "plowed or bored utility"
    CULVERT = "culvert"
    INLET = "inlet"
    STREAM = "stream"
    LAKE = "lake"
    POND = "pond"
    WATER = "lake or stream"
    STORMWATER_POND = "stormwater pond"
    WETLAND = "wetland"
    DITCH = "ditch"
    PIPE = "pipe"
    ROAD = "road"
    CORRIDOR = "environmental corridor"
    FLOODPLAIN = "floodplain"
    ARMOR = "wall, riprap or paving"


class Role(Enum):
    """The name is the Processing parameter; the value is what the layer holds, in a sentence."""

    SITE = "site boundary"
    DISTURBANCE = "limits of disturbance"
    STOCKPILES = "stockpiles"
    UTILITIES = "utilities"
    CULVERTS = "culverts"
    INLETS = "inlets"
    HYDROGRAPHY = "surface waters"
    WETLANDS = "wetlands"
    DITCHES = "ditches"
    ROADS = "roads"
    CORRIDORS = "environmental corridors"
    FLOODPLAINS = "floodplains"
    ARMORED = "walls, riprap and paving"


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
CHANNEL_KINDS = (Kind.STREAM, Kind.WATER, Kind.DITCH)
