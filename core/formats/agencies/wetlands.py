"""The classes of the Wisconsin and national wetland inventories, which one download may mix."""

import re

from ...text import say
from .recognition import WWI
from .record import Reading, Record, words
from .waters import LAKE, POND, STREAM, WETLAND

UPLAND = Reading(left_out_as=say("upland"))
ROAD = Reading(left_out_as=say("roads"))
FILLED = Reading(left_out_as=say("filled or drained wetland"))

# Each must fit the whole of a description, so a "road ditch wetland" is no road.
DESCRIPTIONS = {
    "upland": UPLAND,
    "road": ROAD,
    "filled (or )?drained( wetland.*)?": FILLED,
    "river|riverine": STREAM,
    "(deep ?water )?lake": LAKE,
    "open water|(freshwater |excavated |dammed )?pond": POND,
    r".*\b(wet|wetland|forested|scrub|shrub|emergent|aquatic bed|flats|moss|marsh|swamp)\b.*": (
        WETLAND
    ),
}
# Cowardin's codes, such as PEM1C, and Wisconsin's own, such as E2Kg or T3/S3K.
CODES = {
    "U": UPLAND,
    r"R[1-5][A-Z]{2}.*": STREAM,
    r"L[12][A-Z]{2}.*": LAKE,
    r"PUB[^/]*|W[0-4][HKL][a-z]*": POND,
    r"P(AB|EM|FO|ML|RB|SS|UB|US).*|Pf|[AEFMSTW]\d[A-Z/].*": WETLAND,
}


def read_wetland(record: Record) -> Reading:
    """A description comes before a code, and may be in any of the fields."""
    texts = record.texts(*WWI.code_fields)
    for patterns, spelled in ((DESCRIPTIONS, map(words, texts)), (CODES, texts)):
        for text in spelled:
            for pattern, reading in patterns.items():
                if re.fullmatch(pattern, text):
                    return reading
    return Reading(WETLAND.kind, unknown_code=next(iter(texts), ""))
