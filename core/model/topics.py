"""The layers of a plan. Table names, column names and stored values are the plan file's format."""

from dataclasses import dataclass
from datetime import date

from ..text import say
from .columns import Column
from .controls import CONTROL_TYPES
from .dimensions import AREA, LINE, POINT
from .roles import Role

SUFFIXES = {AREA: "areas", LINE: "lines", POINT: "points"}
ANY = (AREA, LINE, POINT)

UID = Column("uid", say("Id"))
NAME = Column("name", say("Name"))
ORIGIN = Column("origin", say("Taken from"))
PHASE = Column("phase", say("Phase"))
SIZE_IN = Column("size_in", say("Diameter (in)"), float, also_named=("diameter_in", "diam_in"))
WIDTH_FT = Column("width_ft", say("Width (ft)"), float)
DATE_IN = Column("date_in", say("Date in"), date)
DATE_OUT = Column("date_out", say("Date out"), date)
STATUS = Column(
    "status",
    say("Status"),
    choices={
        "existing": say("Existing"),
        "proposed": say("Proposed"),
        "removed": say("To be removed"),
    },
    default="existing",
)
METHOD = Column(
    "method",
    say("Method"),
    choices={"open_cut": say("Open cut"), "plowed": say("Plowed"), "bored": say("Bored")},
    default="open_cut",
)
WATER_KIND = Column(
    "kind",
    say("Kind"),
    choices={
        "stream": say("Stream"),
        "lake": say("Lake"),
        "pond": say("Pond"),
        "water": say("Lake or stream"),
        "stormwater_pond": say("Stormwater pond"),
        "wetland": say("Wetland"),
        "ditch": say("Ditch"),
        "pipe": say("Pipe"),
    },
    default="water",
)
FLOOD_KIND = Column(
    "kind",
    say("Kind"),
    choices={
        "floodplain": say("100-year floodplain"),
        "floodway": say("Floodway"),
        "flood_fringe": say("Flood fringe"),
    },
    synonyms={"fringe": "flood_fringe"},
    default="floodplain",
    also_named=("type", "zone_subty"),
)
STRUCTURE_KIND = Column(
    "kind",
    say("Kind"),
    choices={
        "building": say("Building"),
        "paving": say("Paving"),
        "envelope": say("Building envelope"),
    },
    synonyms=dict.fromkeys(("house", "garage", "barn", "shed"), "building")
    | dict.fromkeys(("pavement", "driveway", "drive", "parking", "walk"), "paving"),
    default="building",
    also_named=("type",),
)
COVER = Column(
    "cover",
    say("Cover"),
    choices={
        "cropland": say("Cropland"),
        "pasture": say("Pasture"),
        "meadow": say("Meadow"),
        "lawn": say("Lawn"),
        "brush": say("Brush"),
        "woods": say("Woods"),
        "bare": say("Bare soil"),
        "impervious": say("Impervious"),
    },
    also_named=("kind", "type", "landcover", "land_cover"),
)
FATE = Column(
    "fate",
    say("Fate"),
    choices={
        "by_limits": say("Lost inside the limits, kept outside"),
        "kept": say("Kept"),
        "lost": say("Lost"),
        "transplanted": say("Transplanted"),
    },
    synonyms={"removed": "lost", "remove": "lost", "keep": "kept", "saved": "kept"},
    default="by_limits",
)
TRUNK_IN = Column(
    "diameter_in", say("Trunk diameter (in)"), float, also_named=("dbh_in", "dbh", "diameter")
)
CONTROL_TYPE = Column(
    "type",
    say("Type"),
    choices={key: kind.label for key, kind in CONTROL_TYPES.items()},
    synonyms={word: key for key, kind in CONTROL_TYPES.items() for word in kind.synonyms},
    also_named=("kind", "bmp"),
)
CONTROL_COLUMNS = (
    CONTROL_TYPE,
    Column("material", say("Material")),
    Column("length_ft", say("Length (ft), if not as drawn"), float),
    WIDTH_FT,
    Column("depth_in", say("Depth or height (in)"), float),
    PHASE,
    DATE_IN,
    DATE_OUT,
    Column("remark", say("Remark")),
)


@dataclass(frozen=True)
class Topic:
    role: Role
    title: str
    dimensions: tuple[int, ...]
    """The first is the usual one. Tables of the others are added once they have features."""
    details: tuple[Column, ...] = ()
    drawn_by: tuple[str, ...] = ()
    """The columns that choose a feature's symbol."""
    is_design: bool = False
    """Whether the designer draws it, so that the plan is its own source."""

    @property
    def key(self) -> str:
        return self.role.name.lower()

    @property
    def columns(self) -> tuple[Column, ...]:
        return (NAME, *self.details, ORIGIN, UID)

    @property
    def usual_dimensions(self) -> tuple[int, ...]:
        return self.dimensions if self.role is Role.CONTROLS else self.dimensions[:1]

    def table(self, dimension: int) -> str:
        if self.role is Role.CONTROLS:
            return f"control_{SUFFIXES[dimension]}"
        is_usual = dimension == self.dimensions[0]
        return self.key if is_usual else f"{self.key}_{SUFFIXES[dimension]}"

    def layer_title(self, dimension: int) -> str:
        if self.table(dimension) == self.key:
            return self.title
        return {
            AREA: say("{title}: areas", title=self.title),
            LINE: say("{title}: lines", title=self.title),
            POINT: say("{title}: points", title=self.title),
        }[dimension]


# From the top of a map down.
_TOPICS = (
    Topic(Role.CONTROLS, say("Controls"), ANY[::-1], CONTROL_COLUMNS, ("type",), is_design=True),
    Topic(
        Role.STOCKPILES,
        say("Stockpiles"),
        (AREA,),
        (Column("protection", say("Protection")), PHASE, DATE_IN, DATE_OUT),
        is_design=True,
    ),
    Topic(
        Role.TREES,
        say("Trees"),
        (POINT,),
        (Column("species", say("Species")), TRUNK_IN, FATE),
    ),
    Topic(Role.INLETS, say("Storm inlets"), (POINT,), (STATUS,), ("status",)),
    Topic(Role.CULVERTS, say("Culverts"), (LINE,), (STATUS, SIZE_IN), ("status",)),
    Topic(
        Role.UTILITIES, say("Utility runs"), (LINE,), (METHOD, SIZE_IN), ("method",), is_design=True
    ),
    Topic(Role.DISTURBANCE, say("Limits of disturbance"), (AREA,), (PHASE,), is_design=True),
    Topic(Role.SITE, say("Site boundary"), (AREA,)),
    Topic(Role.EXISTING_UTILITIES, say("Existing utilities"), (LINE, POINT), (SIZE_IN,)),
    Topic(
        Role.STRUCTURES,
        say("Buildings and paving"),
        (AREA,),
        (STRUCTURE_KIND, STATUS),
        ("kind", "status"),
    ),
    Topic(Role.ARMORED, say("Walls and armored slopes"), ANY, is_design=True),
    Topic(Role.DITCHES, say("Ditches"), (LINE, AREA, POINT), (STATUS,)),
    Topic(Role.ROADS, say("Roads"), ANY, (WIDTH_FT, STATUS)),
    Topic(Role.HYDROGRAPHY, say("Lakes and streams"), ANY, (WATER_KIND, STATUS), ("kind",)),
    Topic(Role.WETLANDS, say("Wetlands"), ANY),
    Topic(Role.WOODLAND, say("Woodland"), (AREA,), (FATE,)),
    Topic(Role.FLOODPLAINS, say("Floodplains"), ANY, (FLOOD_KIND,), ("kind",)),
    Topic(Role.CORRIDORS, say("Environmental corridors"), ANY),
    Topic(Role.PARCELS, say("Adjacent lands"), (AREA, LINE)),
    Topic(Role.LAND_COVER, say("Land cover"), (AREA,), (COVER,)),
)
TOPICS = {topic.role: topic for topic in _TOPICS}
TABLES = {
    topic.table(dimension): (topic, dimension)
    for topic in _TOPICS
    for dimension in topic.dimensions
}

EXISTING_DEM, PROPOSED_DEM, USGS_MAP = "existing_dem", "proposed_dem", "usgs_map"
RASTER_TITLES = {
    EXISTING_DEM: say("Existing ground"),
    PROPOSED_DEM: say("Proposed ground"),
    USGS_MAP: say("USGS 7.5-minute map"),
}
TITLES = {topic.key: topic.title for topic in _TOPICS} | RASTER_TITLES
