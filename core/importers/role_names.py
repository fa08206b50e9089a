"""Guesses a layer's role in the plan from its name and its fields."""

import re
from collections.abc import Callable, Collection

from ..model.columns import K_FACTOR, MAP_UNIT
from ..model.layers import (
    EXISTING_DEM,
    LAYER_BY_KEY,
    LAYERS,
    PROPOSED_DEM,
    RASTER_TITLES,
    STREET_ENDINGS,
    USGS_MAP,
    with_other_layers,
)
from ..model.roles import AREA, LINE
from .agencies.nlcd import is_other_product
from .agencies.recognition import BASIN_NAME, agency_of, is_3dhp_basins

# The first whose pattern fits a layer's name takes it, so the more particular come first.
PRECEDENCE = with_other_layers(
    *("disturbance", "stockpiles", "controls", "soils", "wetlands", "floodplains", "corridors"),
    *("culverts", "inlets", "storm_pipes", "existing_utilities", "utilities", "ditches"),
    *("hydrography", "roads"),
    *("structures", "woodland", "trees", "land_cover", "armored", "site", "parcels"),
)
PATTERNS = {
    USGS_MAP: r"quad|drg|us ?topo|24000|24k|7 5 min",
    PROPOSED_DEM: r"propos|finish|\bfg\b|\bprop\b|design|grad(ed|ing)|final",
    EXISTING_DEM: r"exist|\b[eo]g\b|topo|survey|dem|dtm|lidar|elev|ground|surface|terrain",
    **{key: pattern for key in PRECEDENCE if (pattern := LAYER_BY_KEY[key].name_pattern)},
}
# What follows one of these tells where a thing is, as in "Creek below culvert".
WHEREABOUTS = re.compile(
    r"\b(by|near|at|along|beside|behind|(?<!\d )in|within|inside|outside|with|under|around|across"
    r"|(?<!data )(?<!export )from|to(?! be | remain )|between|through"
    r"|off(?! site)|on(?! site)|(above|below)(?! ground| grade)"
    r"|(\w*(north|south|east|west|stream|hill|side)|[ns][ew]?|[ew]|left|right(?! of way)) of) .*"
)
# One of these before such a last noun is part of a proper name, as in "Pond Road".
MODIFIERS = re.compile(
    r"\b((creek|river|lake|pond|brook|marsh|swamp|wood|forest)(?!s\b)\w*|branch|water|main"
    r"|road|street|bank) (?=(\w+ )*"
    rf"(road|street|highway|{STREET_ENDINGS}|court|ct|trail|park|subdivision|estates|creek|river"
    r"|brook|branch|lake|pond|buildings?|parcels?|site boundary|property( line| boundary)?)"
    r"( \d+| \w| cent(er|re) ?line)?$)"
)
# These make a layer one about a thing: the first wherever they stand, the second after the thing.
DERIVED = re.compile(r"\b(buff?|buffer(s|ed)?|bufr|restorable|r ?o ?w|rights? of way)\b(?! crop)")
ABOUT = re.compile(
    r"\b(set ?backs?|easements?|esmt|protective areas?|indicators?|labels?|anno(tations?)?"
    r"|(study|review|investigation|search) (areas?|limits?|boundary)|area of interest|aoi"
    r"|(sample|sampling|data|photo|test) ?(points?|pts?|plots?|pits?|locations?)|samples|photos?"
    r"|borings?|transects?)\b"
)
WATER = re.compile(r"hydro|stream|river|creek|lake|pond|nhd|water ?bod|water(?!shed)")
# After the name of a water, these make it that of the land around it, or of a survey's extent.
AROUND_WATER = re.compile(
    r"\b(districts?|management|associations?|huc ?\d*|(sub ?)?basins?)\b|^logic(al)? ?units?\b"
    r"|\b(dem|dtm|lidar|raster) (extent|footprint|tile|index|boundar|coverage)"
)
SURVEYED = [key for key in PATTERNS if key in LAYER_BY_KEY and key != "site"]

# Civil 3D's and Carlson's other surfaces, and a county's other rasters.
NEITHER_GROUND = (
    r"vol(ume)?s?|vs|cut|fill|compar\w*|diff\w*|sub ?(grade|base)|datum|strip\w*|(bed ?)?rock"
    r"|ground ?water|water ?table|top ?soil|\w*(shade|slope|aspect|intensity|dsm)\w*"
)

# V is the National CAD Standard's letter for a survey, and a last N or E marks new or existing.
STATED_GROUND = {
    "existing": r"exist\w*|ex|exst|extg|[eo]g|original|^v .*|^\w .* e$",
    "proposed": r"propos\w*|prop|pr|finish\w*|[fp]g|design|new|^p .*|^\w .* n$",
}

# "Existing grading" and "final survey" are not the design, so these count only for want of those.
HINTED_GROUND = {
    "existing": r"survey\w*|\w*dem|dtm|lidar|terrain|ground|^(?!c ).*topo\w*",
    "proposed": r"grad(ed|ing)|final",
}


def guess_for_features(name: str, fields: Collection[str], dimension: int | None) -> str | None:
    """Returns the key of a vector layer's likely role, by an agency's fields or its name."""
    # A buffer keeps the fields of what it was drawn around.
    if dimension == AREA and is_about_a_thing(name):
        return None
    if agency := agency_of(fields):
        key = LAYERS[agency.role].key
        # NHD's dams, gauges and springs have the fields of its waters.
        is_aside = bool(re.search("^nhd_?(line|point)|event", name, re.IGNORECASE))
        is_aside = is_aside or (dimension == AREA and is_3dhp_basins(fields, name))
        return key if suits(key, dimension) and not is_aside else None
    if {K_FACTOR.name, MAP_UNIT.name} <= {*fields}:
        return "soils"
    guess = guess_by_name(name, lambda key: key in LAYER_BY_KEY and suits(key, dimension))
    return None if guess == "hydrography" and dimension == AREA and is_land(name) else guess


def guess_by_name(name: str, fits: Callable[[str], bool]) -> str | None:
    """Returns the first key that a name speaks of, out of those that `fits` accepts."""
    # Polygons made from NLCD's canopy may still be woodland.
    if is_other_product(name) and not fits("woodland"):
        return None
    # "DEM of the study area" is still a DEM.
    if any(map(fits, RASTER_TITLES)):
        return _first_fit([_words(name)], fits)
    # What is in brackets counts only where the rest tells nothing.
    for text in (re.sub(r"\(.*?\)", " ", name), name):
        heads = [MODIFIERS.sub("", head) for head in _heads(text) if not _is_about(head)]
        if not is_about_a_thing(name) and (key := _first_fit(heads, fits)):
            return key
    return None


def guess_layer(name: str) -> str | None:
    """Returns the key of the plan's layer that a name speaks of, whatever its shapes are."""
    return guess_by_name(name, among(*LAYER_BY_KEY))


def ground_named(*names: str, otherwise: str = "") -> str:
    """Returns "existing", "proposed" or a blank, by names from a surface's own to its file's.

    A wrong guess swaps cut and fill, so few are made.
    """
    spaced = (re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", n) for n in names)
    worded = [" ".join(re.findall("[a-z]+", name.lower())) for name in spaced]
    if _has(worded[0], NEITHER_GROUND) or is_other_product(names[0]):
        return ""
    for patterns in (STATED_GROUND, HINTED_GROUND):
        for words in worded:
            if codes := [code for code, pattern in patterns.items() if _has(words, pattern)]:
                return "" if codes[1:] else codes[0]
    return otherwise


def suits(key: str, dimension: int | None) -> bool:
    """Tells whether shapes of one dimension can go into the plan's layer of that key."""
    dimensions = LAYER_BY_KEY[key].dimensions
    # A closed line stands for an area.
    return dimension in dimensions or (dimension == LINE and dimensions == (AREA,))


def head_of(name: str) -> str:
    """Returns a name's words in lower case, without those that tell where the thing is."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ROW)|(?<=[a-z]{3})(?=\d)", " ", name)
    return WHEREABOUTS.sub("", _words(spaced)).strip()


def is_about_a_thing(name: str) -> bool:
    """Tells whether it names a buffer, a study area or the like, and not the thing itself."""
    return all(map(_is_about, _heads(name)))


def among(*keys: str) -> Callable[[str], bool]:
    """Returns a `fits` for `guess_by_name` that accepts just these keys."""
    return lambda key: key in keys


def is_land(name: str) -> bool:
    """Tells whether an area is only named for a water, as a river's basin or a lake district is."""
    head = head_of(re.sub(r"\(.*?\)", " ", name))
    head = head if WATER.search(head) else head_of(name)
    if not (waters := WATER.findall(head)):
        return False
    # "Mill Creek watershed" is land, and "Watershed lakes" is water.
    ending = WATER.split(head)[-1]
    if BASIN_NAME.search(ending):
        return True
    # "Lakes, Rock River basin" are lakes, and a pond's basin is the pond.
    is_plural = waters[1:] and re.search(r"\b(lakes|ponds|rivers|streams|water ?bodies) ", head)
    if is_plural or (waters[-1] == "pond" and "basin" in ending):
        return False
    # Of a DEM, "hydro" says that it was flattened over water.
    is_dem = re.search(r"\b(dem|dtm|dsm|raster|mosaic)\b", head) and "break" not in head
    return bool(AROUND_WATER.search(ending) or (is_dem and {*waters} == {"hydro"}))


def _first_fit(phrases: list[str], fits: Callable[[str], bool]) -> str | None:
    named = (key for key, fit in PATTERNS.items() if any(re.search(fit, each) for each in phrases))
    return next(filter(fits, named), None)


def _words(name: str) -> str:
    return " ".join(re.findall("[a-z0-9]+", name.lower()))


def _heads(name: str) -> list[str]:
    return head_of(name.replace("&", " and ")).split(" and ")


def _is_about(head: str) -> bool:
    if DERIVED.search(head):
        return True
    # "Study area wetlands" are wetlands.
    rest = ABOUT.split(head)[-1]
    return rest != head and not any(re.search(PATTERNS[key], rest) for key in SURVEYED)


def _has(words: str, pattern: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", words) is not None
