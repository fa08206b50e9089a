"""FEMA's flood hazard areas, as the ordinance's floodway, flood fringe and floodplain."""

import re

import shapely

from ...text import say
from .record import Reading, Record, whole_number, words

FLOODPLAIN, FLOODWAY, FRINGE = Reading("floodplain"), Reading("floodway"), Reading("flood_fringe")
OUTSIDE = Reading(left_out_as=say("land outside the 100-year flood"))
# Older maps number their zones, and have B and C for X.
HUNDRED_YEAR = re.compile(r"[AV](E|\d\d?)?|A[HO]|AR(/.+)?")
BEYOND = re.compile(r"[BCX]|X500|X .*|SHADED X|0\.2 PCT.*")
# Only a detailed study draws a floodway, so a zone A that touches one is not its fringe.
STUDIED = re.compile(r"A(E|H|O|\d\d?)")
FLOODWAY_WORDS = re.compile(
    "floodway|encroachment|flowage easement|special consideration|density fringe|^fw$"
)
FLOODWAY_CODES = (1010, 1020, 1030, 1040, 1050, 1100, 1110, 1120, 1200, 1210, 1220, 1230, 1240)
TOUCHING_FT = 1


def read_flood_zones(records: list[Record]) -> list[Reading]:
    readings = list(map(_reading, records))
    pairs = list(zip(records, readings, strict=True))
    floodways = shapely.STRtree([record.geometry for record, read in pairs if read is FLOODWAY])

    def is_fringe(record: Record) -> bool:
        return bool(
            STUDIED.fullmatch(_zone(record))
            and floodways.query(record.geometry, "dwithin", TOUCHING_FT).size
        )

    return [FRINGE if read is FLOODPLAIN and is_fringe(record) else read for record, read in pairs]


def _reading(record: Record) -> Reading:
    zone, flag = _zone(record), record.text("sfha_tf").upper()
    is_flagged = flag in ("T", "TRUE")
    if HUNDRED_YEAR.fullmatch(zone) or (is_flagged and not zone):
        subtypes = record.texts("zone_subty", "floodway")
        return FLOODWAY if any(map(_is_floodway, subtypes)) else FLOODPLAIN
    if BEYOND.fullmatch(zone) or (flag in ("F", "FALSE") and not zone):
        contradiction = Reading(FLOODPLAIN.kind, unknown_code=f"{zone}, SFHA_TF = {flag}")
        return contradiction if is_flagged else OUTSIDE
    # Zone D and the like were not studied, which does not make them dry.
    return Reading(FLOODPLAIN.kind, unknown_code=zone)


def _zone(record: Record) -> str:
    return record.text("fld_zone").upper().removeprefix("ZONE ")


def _is_floodway(subtype: str) -> bool:
    return whole_number(subtype) in FLOODWAY_CODES or bool(FLOODWAY_WORDS.search(words(subtype)))
