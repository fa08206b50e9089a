"""The columns of a plan's layers, and how to read into them what people type.

Their names and stored values are the plan file's format.
"""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from ..text import message
from ..units import FEET_PER_METRE, INCHES_PER_FOOT
from .control_types import CONTROL_TYPES
from .dates import read_date

NUMBER = re.compile(r"(\d+(?:[.,]\d*)?|\.\d+)\s*([a-z.]+|['\"%])?", re.IGNORECASE)
# In 0,125 and in 1234,567 the comma can only be a decimal one.
THOUSANDS = re.compile(r"^[1-9]\d{0,2}(?:,\d{3})+(?!\d)")
FEET_AND_INCHES = re.compile(
    r"(\d+)\s*(?:'|ft\.?|feet|foot)[\s-]*(\d+(?:\.\d+)?)\s*(?:\"|in\.?|inch|inches)", re.IGNORECASE
)
RUN_TO_ONE = re.compile(r"\s*h?\s*(?::|to)\s*1\s*v?$", re.IGNORECASE)
INCHES_PER_METRE = FEET_PER_METRE * INCHES_PER_FOOT
INCHES_IN = {
    **dict.fromkeys(("in", "inch", "inches", '"'), 1.0),
    **dict.fromkeys(("ft", "feet", "foot", "'"), INCHES_PER_FOOT),
    **dict.fromkeys(("m", "meter", "meters", "metre", "metres"), INCHES_PER_METRE),
    "cm": INCHES_PER_METRE / 100,
    "mm": INCHES_PER_METRE / 1000,
}
SHAPEFILE_NAME_LETTERS = 10
# What people type into a field to leave it blank.
PLACEHOLDERS = ("na", "n/a", "null", "<null>", "none", "-")


@dataclass(frozen=True)
class Column:
    """One column of a table: its stored name, its label on a form, and the values that it takes."""

    name: str
    label: str
    kind: type = str
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each stored value with its label. Any other text is kept as typed."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Words that stand for a choice, such as "wattle"."""
    default: str = ""
    also_named: tuple[str, ...] = ()
    """What the column may be called in a user's own layer."""
    decimals: int = 1
    """How many a form shows of a number."""
    since: int = field(default=1, compare=False)
    """The format of the file that brought it, if that came later than its table."""

    size_words: tuple[str, ...] = field(default=(), compare=False)
    """What a user's field for this size may be called, with any unit of length or with none."""
    max_size: float = field(default=math.inf, compare=False)
    """The most that a size is taken to be, if it is stated and cannot be read."""
    is_signed: bool = field(default=False, compare=False)
    """Whether a number may be negative."""

    @cached_property
    def unit(self) -> str:
        """Returns "ft" or "in" for a length, and else a blank."""
        return self.name[-2:] if self.name.endswith(("_ft", "_in")) else ""

    @cached_property
    def field_units(self) -> dict[str, str]:
        """Returns the names that it may have in a user's layer, each with the unit that it gives.

        A name such as "height" gives none.
        """
        named = {
            f"{word}{joint}{unit}": unit
            for word in self.size_words
            for unit in filter(str.isalpha, INCHES_IN)
            for joint in ("_", " ", "")
        }
        named |= {f"{w} ({unit})": unit for w in self.size_words for unit in INCHES_IN}
        # Cut short, "diameter_m" may have been in metres or in millimetres.
        cut = [name[:SHAPEFILE_NAME_LETTERS] for name in named if name[SHAPEFILE_NAME_LETTERS:]]
        for name in cut:
            units = {e for whole, e in named.items() if whole.startswith(name)}
            named[name] = min(units) if len({INCHES_IN.get(e) for e in units}) == 1 else ""
        own = dict.fromkeys((self.name, *self.also_named), self.unit)
        return own | named | dict.fromkeys(self.size_words, "") | own

    @property
    def unread_key(self) -> str:
        """Returns the key of a feature's details that holds what was stated and not understood."""
        return f"unread_{self.name}"

    def upper_bound(self, text: str) -> float:
        """Returns the most that a size which could not be read may be, whatever its unit."""
        sizes = []
        for unit in INCHES_IN:
            with suppress(ValueError):
                sizes.append(self._number(text, unit))
        return max((each for each in sizes if each <= self.max_size), default=self.max_size)

    def read(self, text: str, field_name: str = "") -> Any:
        """Returns the value that a text stands for, or None for a blank.

        A length is converted from the unit that the text gives, or else that of `field_name`.
        It raises ValueError for what should be a number or a date and is not.
        """
        if not (text := text.strip()):
            return None
        if self.kind is float:
            return self._number(text, self.field_units[field_name or self.name])
        return read_date(text) if self.kind is date else self._choice(text)

    @property
    def how_to_write(self) -> str:
        """Returns the advice that ends a message about a value that could not be read."""
        if self.kind is date:
            return message("write a date as 2027-04-30")
        if not self.unit:
            return message("write a plain number")
        is_feet = self.unit == "ft"
        return message("write a number of feet") if is_feet else message("write a number of inches")

    def label_of(self, value: str) -> str:
        """Returns the words for a stored choice. Any other text comes back as it was typed."""
        return self.choices.get(value, value)

    def _choice(self, text: str) -> str:
        known = {_words(key): key for key in self.choices}
        known |= {_words(label): key for key, label in self.choices.items()}
        known |= {_words(word): key for word, key in self.synonyms.items()}
        return known.get(_words(text), known.get(_words(text).removesuffix("s"), text))

    def _number(self, text: str, unit: str) -> float:
        """`unit` is that of a length that names none itself, or blank if that is not known."""
        if self.is_signed and text.startswith("-") and not text.startswith("--"):
            return -self._number(text[1:], unit)
        if self.unit and (both := FEET_AND_INCHES.fullmatch(text)):
            text = f"{float(both[1]) * INCHES_PER_FOOT + float(both[2])} in"
        if self.name.endswith("_slope"):
            text = RUN_TO_ONE.sub("", text)
        found = NUMBER.fullmatch(THOUSANDS.sub(lambda whole: whole[0].replace(",", ""), text))
        if found and math.isfinite(number := float(found[1].replace(",", "."))):
            word = (found[2] or unit).lower().rstrip(".")
            if word == self.unit or (word == "%" and self.name.endswith("_percent")):
                return number
            if self.unit and word in INCHES_IN:
                return round(number * INCHES_IN[word] / INCHES_IN[self.unit], 4)
        raise ValueError(text)


def _words(text: str) -> str:
    return " ".join(re.findall("[a-z0-9]+", text.lower()))


def _meaning(**words: str) -> dict[str, str]:
    """Takes each choice with the words for it, which are separated by commas."""
    return {word: choice for choice, listed in words.items() for word in listed.split(", ")}


UID = Column("uid", message("Id"))
NAME = Column("name", message("Name"))
ORIGIN = Column("origin", message("Taken from"))
PHASE = Column("phase", message("Phase"))
SIZE_IN = Column(
    "size_in",
    message("Diameter (in)"),
    float,
    also_named=("diameter_in", "diam_in"),
    size_words=("size", "diameter", "diam", "dia"),
    max_size=120,
)
WIDTH_FT = Column(
    "width_ft", message("Width (ft)"), float, size_words=("width", "wide"), max_size=200
)
LENGTH_FT = Column(
    "length_ft", message("Length (ft), if not as drawn"), float, size_words=("length",)
)
TRENCH_DEPTH_FT = Column(
    "depth_ft",
    message("Depth of the trench (ft)"),
    float,
    since=3,
    size_words=("depth",),
    max_size=30,
)
PROTECTION = Column("protection", message("Protection"))
DATE_IN = Column("date_in", message("Date in"), date)
DATE_OUT = Column("date_out", message("Date out"), date)
STATUS = Column(
    "status",
    message("Status"),
    choices={
        "existing": message("Existing"),
        "proposed": message("Proposed"),
        "removed": message("To be removed"),
    },
    synonyms=_meaning(
        existing="exist, ex, remain, to remain, existing to remain, keep, active, inactive, "
        "in service, in use, as built, abandoned, perennial, intermittent",
        proposed="new, prop, build, to be built, construct, to be constructed, install, "
        "to be installed",
        removed="remove, removal, demo, demolish, demolished, to be demolished, raze, razed, "
        "to be razed",
    ),
    default="existing",
)
# A status that is neither a blank nor a choice, so that its pipe may be work.
UNSTATED = "not stated"
# The key of a feature's details that marks a status as the plugin's reading of a blank.
ASSUMED_STATUS = "assumed_status"
# The status of a storm pipe that carries nothing, and the key of its details that says so.
ABANDONED = "abandoned"
# A pipe with one of these for its status is there before and after, and is dug up in between.
RELAID_WORDS = re.compile(
    r"(to be |remove and )?(replace(d|ment)?|enlarged?|upsized?|relay|relaid)", re.IGNORECASE
)
METHOD = Column(
    "method",
    message("Method"),
    choices={
        "open_cut": message("Open cut"),
        "plowed": message("Plowed"),
        "bored": message("Bored"),
    },
    default="open_cut",
)
WATER_KIND = Column(
    "kind",
    message("Kind"),
    choices={
        "stream": message("Stream"),
        "lake": message("Lake"),
        "pond": message("Pond"),
        "water": message("Lake or stream"),
        "stormwater_pond": message("Stormwater pond"),
        "wetland": message("Wetland"),
        "ditch": message("Ditch"),
        "pipe": message("Pipe"),
    },
    default="water",
)
# A wetland inventory maps lakes and rivers too.
WETLAND_KIND = replace(WATER_KIND, default="wetland", since=2)
FLOOD_KIND = Column(
    "kind",
    message("Kind"),
    choices={
        "floodplain": message("100-year floodplain"),
        "floodway": message("Floodway"),
        "flood_fringe": message("Flood fringe"),
    },
    synonyms={"fringe": "flood_fringe"},
    default="floodplain",
    also_named=("type", "zone_subty"),
)
STRUCTURE_KIND = Column(
    "kind",
    message("Kind"),
    choices={
        "building": message("Building"),
        "paving": message("Paving"),
        "envelope": message("Building envelope"),
    },
    synonyms=dict.fromkeys(("house", "garage", "barn", "shed"), "building")
    | dict.fromkeys(("pavement", "driveway", "drive", "parking", "walk"), "paving")
    | dict.fromkeys(("asphalt", "concrete", "parking lot", "access drive", "sidewalk"), "paving"),
    default="building",
    also_named=("type",),
)
COVER = Column(
    "cover",
    message("Cover"),
    choices={
        "cropland": message("Cropland"),
        "pasture": message("Pasture"),
        "meadow": message("Meadow"),
        "lawn": message("Lawn"),
        "brush": message("Brush"),
        "woods": message("Woods"),
        "bare": message("Bare soil"),
        "gravel": message("Gravel"),
        "impervious": message("Impervious"),
        "developed_open": message("Developed, open space"),
        "developed_low": message("Developed, low intensity"),
        "developed_medium": message("Developed, medium intensity"),
        "developed_high": message("Developed, high intensity"),
        "wetland": message("Wetland"),
        "water": message("Open water"),
    },
    synonyms=dict.fromkeys(("crop", "row crop", "field", "agriculture"), "cropland")
    | dict.fromkeys(("grass", "turf", "open space"), "lawn")
    | dict.fromkeys(("forest", "woodland", "wood"), "woods")
    | dict.fromkeys(("pavement", "paving", "paved", "roof"), "impervious")
    | {"prairie": "meadow", "hay": "pasture"},
    also_named=("kind", "type", "landcover", "land_cover"),
)
PAVED_PERCENT = Column(
    "impervious_percent",
    message("Impervious share (%)"),
    float,
    also_named=("impervious",),
    since=2,
)
UNCONNECTED_PERCENT = Column(
    "unconnected_percent",
    message("Of that, unconnected (%)"),
    float,
    also_named=("unconnecte",),
    since=2,
)
SLOPE_GROUND = Column(
    "ground",
    message("Ground"),
    choices={"both": message("Both"), "stripped": message("Stripped"), "graded": message("Graded")},
    synonyms={"existing": "stripped", "proposed": "graded"},
    default="both",
)
SLOPE_PERCENT = Column(
    "slope_percent", message("Slope (%), if not the ground's"), float, also_named=("slope_perc",)
)
FATE = Column(
    "fate",
    message("Fate"),
    choices={
        "by_limits": message("Lost inside the limits, kept outside"),
        "kept": message("Kept"),
        "lost": message("Lost"),
        "transplanted": message("Transplanted"),
    },
    synonyms=_meaning(
        kept="keep, to be kept, remain, to remain, save, saved, preserve, preserved, protect, "
        "protected, retain, retained",
        lost="remove, removed, removal, to be removed, clear, cleared, to be cleared, "
        "clear and grub, cut, to be cut, fell, felled",
        transplanted="transplant, to be transplanted, relocate, relocated, to be relocated",
    ),
    default="by_limits",
)
SPECIES = Column("species", message("Species"))
TRUNK_IN = Column(
    "diameter_in",
    message("Trunk diameter (in)"),
    float,
    also_named=("dbh_in", "dbh", "diameter"),
    size_words=("dbh", "diameter", "diam"),
)
# A shapefile keeps ten letters of a column's name.
MAP_UNIT = Column("musym", message("Map unit symbol"))
K_FACTOR = Column("k_factor", message("K factor"), float, also_named=("kwfact", "k"), decimals=2)
K_SUBSOIL = Column("k_subsoil", message("K factor of the subsoil"), float, decimals=2)
SOIL_GROUP = Column(
    "hydro_group",
    message("Hydrologic soil group"),
    choices={group: group for group in ("A", "B", "C", "D", "A/D", "B/D", "C/D")},
    also_named=("hydro_grou", "hydgrpdcd", "hydgrp", "hsg"),
)
SURFACE_TEXTURE = Column("surface_texture", message("Surface texture"), also_named=("surface_te",))
SUBSOIL_TEXTURE = Column("subsoil_texture", message("Subsoil texture"), also_named=("subsoil_te",))
WATER_TABLE_IN = Column(
    "water_table_in", message("Depth to water (in)"), float, also_named=("water_tabl",)
)
HYDRIC_PERCENT = Column(
    "hydric_percent", message("Hydric share (%)"), float, also_named=("hydric_per", "hydclprs")
)
SOIL_COLUMNS = (
    *(MAP_UNIT, K_FACTOR, K_SUBSOIL, SOIL_GROUP),
    *(SURFACE_TEXTURE, SUBSOIL_TEXTURE, WATER_TABLE_IN, HYDRIC_PERCENT),
)
CONTROL_TYPE = Column(
    "type",
    message("Type"),
    choices={key: kind.label for key, kind in CONTROL_TYPES.items()},
    synonyms={word: key for key, kind in CONTROL_TYPES.items() for word in kind.synonyms},
    also_named=("kind", "bmp"),
)
DEPTH_IN = Column(
    "depth_in",
    message("Depth or height (in)"),
    float,
    also_named=("height_in",),
    size_words=("depth", "height", "ht", "hgt", "thickness", "diameter"),
)
OUTFLOW_CFS = Column(
    "outflow_cfs", message("A basin's outflow (cfs)"), float, also_named=("outflow_cf",), since=2
)
BOTTOM_FT = Column(
    "bottom_ft",
    message("Elevation of a trap's bottom (ft)"),
    float,
    since=3,
    size_words=("bottom",),
)
CREST_FT = Column(
    "crest_ft",
    message("Elevation of its outlet's crest (ft)"),
    float,
    since=3,
    size_words=("crest",),
)
TOP_FT = Column(
    "top_ft", message("Elevation of its embankment (ft)"), float, since=3, size_words=("top",)
)
WEIR_FT = Column(
    "weir_ft", message("Length of its spillway (ft)"), float, since=4, size_words=("weir",)
)
ORIFICE_IN = Column("orifice_in", message("Diameter of its low outlet (in)"), float, since=4)
ORIFICE_FT = Column(
    "orifice_ft", message("Invert of its low outlet (ft)"), float, decimals=2, since=4
)
SIDE_SLOPE = Column("side_slope", message("Side slope (run per rise)"), float, since=4)
STONE_IN = Column(
    "stone_in", message("Stone size, D50 (in)"), float, since=4, size_words=("stone", "d50")
)
# A stormwater pond in a layer of waters.
POND_COLUMNS = tuple(
    replace(column, since=4)
    for column in (CREST_FT, WEIR_FT, TOP_FT, ORIFICE_IN, ORIFICE_FT, DATE_IN)
)
DIAMETER_IN = replace(SIZE_IN, name="diameter_in", also_named=("size_in", "diam_in"))
INVERT_UP_FT = Column(
    "invert_up_ft",
    message("Upstream invert (ft)"),
    float,
    also_named=("invert_up", "invert_up_", "inv_up", "us_invert", "upelev"),
    decimals=2,
    since=4,
)
INVERT_DOWN_FT = Column(
    "invert_down_ft",
    message("Downstream invert (ft)"),
    float,
    also_named=("invert_down", "invert_dow", "inv_down", "inv_dn", "ds_invert", "downelev"),
    decimals=2,
    since=4,
)
# A blank is settled by where the pipe lies.
STORM_PIPE_STATUS = replace(STATUS, default="")
GRATE_LENGTH_FT = Column(
    "grate_length_ft",
    message("Length of the grate, along the flow (ft)"),
    float,
    since=4,
    size_words=("grate_length",),
)
GRATE_WIDTH_FT = Column(
    "grate_width_ft",
    message("Width of the grate (ft)"),
    float,
    since=4,
    size_words=("grate_width",),
)
GRADING_KIND = Column(
    "kind",
    message("Kind"),
    choices={
        "pad": message("Pad"),
        "pond": message("Pond"),
        "swale": message("Swale"),
        "berm": message("Berm"),
        "drive": message("Drive"),
    },
    synonyms=_meaning(pad="building pad", pond="basin", swale="ditch", drive="driveway"),
    also_named=("type",),
)
# The kinds that are drawn as polygons. The others are centrelines.
GRADED_AREAS = ("pad", "pond")
ELEVATION_FT = Column(
    "elevation_ft",
    message("Elevation (ft)"),
    float,
    also_named=("elevation_",),
    decimals=2,
    is_signed=True,
)
END_ELEVATION_FT = replace(
    ELEVATION_FT,
    name="end_elevation_ft",
    label=message("Elevation at a line's end (ft)"),
    also_named=("end_elevat",),
)
PAD_SLOPE_PERCENT = replace(
    SLOPE_PERCENT, label=message("Slope of a pad (%)"), decimals=2, is_signed=True
)
ASPECT_DEG = Column(
    "aspect_deg", message("It falls toward (degrees from north)"), float, is_signed=True
)
GRADING_DEPTH_FT = Column(
    "depth_ft",
    message("Depth, or a berm's height (ft)"),
    float,
    decimals=2,
    size_words=("depth", "height"),
)
SEQUENCE = Column("sequence", message("Order of grading"), float, decimals=0)
GRADING_COLUMNS = (
    *(GRADING_KIND, ELEVATION_FT, SIDE_SLOPE, PAD_SLOPE_PERCENT, ASPECT_DEG),
    *(WIDTH_FT, END_ELEVATION_FT, GRADING_DEPTH_FT, SEQUENCE),
)
DRAFT = Column(
    "draft",
    message("Draft"),
    choices={"proposed": message("Proposed by the planner"), "accepted": message("Accepted")},
    since=2,
)
REASON = Column("reason", message("Why it was proposed"), since=2)
CONTROL_COLUMNS = (
    CONTROL_TYPE,
    Column("material", message("Material")),
    LENGTH_FT,
    WIDTH_FT,
    DEPTH_IN,
    OUTFLOW_CFS,
    BOTTOM_FT,
    CREST_FT,
    TOP_FT,
    PHASE,
    DATE_IN,
    DATE_OUT,
    Column("remark", message("Remark")),
    DRAFT,
    REASON,
    WEIR_FT,
    ORIFICE_IN,
    ORIFICE_FT,
    SIDE_SLOPE,
    STONE_IN,
)
