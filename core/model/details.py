"""The columns of a plan's layers. Their names and stored values are the plan file's format."""

from dataclasses import replace
from datetime import date

from ..text import say
from .columns import Column
from .controls import CONTROL_TYPES

UID = Column("uid", say("Id"))
NAME = Column("name", say("Name"))
ORIGIN = Column("origin", say("Taken from"))
PHASE = Column("phase", say("Phase"))
SIZE_IN = Column("size_in", say("Diameter (in)"), float, also_named=("diameter_in", "diam_in"))
WIDTH_FT = Column("width_ft", say("Width (ft)"), float)
TRENCH_DEPTH_FT = Column("depth_ft", say("Depth of the trench (ft)"), float)
DATE_IN = Column("date_in", say("Date in"), date)
DATE_OUT = Column("date_out", say("Date out"), date)
# Holds a date_in or date_out that could not be read, which is unknown and not merely blank.
UNREAD_DATE = "unread_date"
STATUS = Column(
    "status",
    say("Status"),
    choices={
        "existing": say("Existing"),
        "proposed": say("Proposed"),
        "removed": say("To be removed"),
    },
    synonyms=dict.fromkeys(("new", "prop"), "proposed")
    | dict.fromkeys(("exist", "ex", "remain", "to remain", "existing to remain"), "existing")
    | dict.fromkeys(("remove", "demo", "demolish", "demolished", "to be demolished"), "removed")
    | dict.fromkeys(("raze", "razed", "to be razed"), "removed"),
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
# A wetland inventory maps lakes and rivers too.
WETLAND_KIND = replace(WATER_KIND, default="wetland")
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
        "gravel": say("Gravel"),
        "impervious": say("Impervious"),
        "developed_open": say("Developed, open space"),
        "developed_low": say("Developed, low intensity"),
        "developed_medium": say("Developed, medium intensity"),
        "developed_high": say("Developed, high intensity"),
        "wetland": say("Wetland"),
        "water": say("Open water"),
    },
    synonyms=dict.fromkeys(("crop", "row crop", "field", "agriculture"), "cropland")
    | dict.fromkeys(("grass", "turf", "open space"), "lawn")
    | dict.fromkeys(("forest", "woodland", "wood"), "woods")
    | dict.fromkeys(("pavement", "paving", "paved", "roof"), "impervious")
    | {"prairie": "meadow", "hay": "pasture"},
    also_named=("kind", "type", "landcover", "land_cover"),
)
PAVED_PERCENT = Column(
    "impervious_percent", say("Impervious share (%)"), float, also_named=("impervious",)
)
UNCONNECTED_PERCENT = Column(
    "unconnected_percent", say("Of that, unconnected (%)"), float, also_named=("unconnecte",)
)
SLOPE_GROUND = Column(
    "ground",
    say("Ground"),
    choices={"both": say("Both"), "stripped": say("Stripped"), "graded": say("Graded")},
    synonyms={"existing": "stripped", "proposed": "graded"},
    default="both",
)
SLOPE_PERCENT = Column(
    "slope_percent", say("Slope (%), if not the ground's"), float, also_named=("slope_perc",)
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
# A shapefile keeps ten letters of a column's name.
MAP_UNIT = Column("musym", say("Map unit symbol"))
K_FACTOR = Column("k_factor", say("K factor"), float, also_named=("kwfact", "k"))
K_SUBSOIL = Column("k_subsoil", say("K factor of the subsoil"), float)
SOIL_GROUP = Column(
    "hydro_group",
    say("Hydrologic soil group"),
    choices={group: group for group in ("A", "B", "C", "D", "A/D", "B/D", "C/D")},
    also_named=("hydro_grou", "hydgrpdcd", "hydgrp", "hsg"),
)
SURFACE_TEXTURE = Column("surface_texture", say("Surface texture"), also_named=("surface_te",))
SUBSOIL_TEXTURE = Column("subsoil_texture", say("Subsoil texture"), also_named=("subsoil_te",))
WATER_TABLE_IN = Column(
    "water_table_in", say("Depth to water (in)"), float, also_named=("water_tabl",)
)
HYDRIC_PERCENT = Column(
    "hydric_percent", say("Hydric share (%)"), float, also_named=("hydric_per", "hydclprs")
)
SOIL_COLUMNS = (
    *(MAP_UNIT, K_FACTOR, K_SUBSOIL, SOIL_GROUP),
    *(SURFACE_TEXTURE, SUBSOIL_TEXTURE, WATER_TABLE_IN, HYDRIC_PERCENT),
)
CONTROL_TYPE = Column(
    "type",
    say("Type"),
    choices={key: kind.label for key, kind in CONTROL_TYPES.items()},
    synonyms={word: key for key, kind in CONTROL_TYPES.items() for word in kind.synonyms},
    also_named=("kind", "bmp"),
)
DEPTH_IN = Column("depth_in", say("Depth or height (in)"), float)
OUTFLOW_CFS = Column(
    "outflow_cfs", say("A basin's outflow (cfs)"), float, also_named=("outflow_cf",)
)
BOTTOM_FT = Column("bottom_ft", say("Elevation of a trap's bottom (ft)"), float)
CREST_FT = Column("crest_ft", say("Elevation of its outlet's crest (ft)"), float)
TOP_FT = Column("top_ft", say("Elevation of its embankment (ft)"), float)
DRAFT = Column(
    "draft",
    say("Draft"),
    choices={"proposed": say("Proposed by the planner"), "accepted": say("Accepted")},
)
REASON = Column("reason", say("Why it was proposed"))
CONTROL_COLUMNS = (
    CONTROL_TYPE,
    Column("material", say("Material")),
    Column("length_ft", say("Length (ft), if not as drawn"), float),
    WIDTH_FT,
    DEPTH_IN,
    OUTFLOW_CFS,
    BOTTOM_FT,
    CREST_FT,
    TOP_FT,
    PHASE,
    DATE_IN,
    DATE_OUT,
    Column("remark", say("Remark")),
    DRAFT,
    REASON,
)
