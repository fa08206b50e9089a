"""The codes of the National Hydrography Dataset, and of the Wisconsin DNR's 24K hydrography."""

import re
from dataclasses import replace

from ...text import say
from ...units import SQFT_PER_ACRE
from .recognition import DNR_HYDRO, NHD
from .record import Reading, Record, whole_number, words

STREAM, DITCH, PIPE = Reading("stream"), Reading("ditch"), Reading("pipe")
LAKE, POND, WETLAND = Reading("lake"), Reading("pond"), Reading("wetland")
WATER, CENTRELINE = Reading("water"), Reading("water", is_centreline=True)
STRUCTURE = Reading(left_out_as=say("dams, gauges and other structures"))
DRY_LAND = Reading(left_out_as=say("zones and land that is usually dry"))
# Both agencies have one code for lakes and ponds. The ordinance treats them alike too.
LARGEST_POND_ACRES = 10

# By FType, which is the first three digits of an FCode.
NHD_TYPES = {
    307: ("area to be submerged", DRY_LAND),
    312: ("bay inlet", LAKE),
    318: ("bridge", STRUCTURE),
    334: ("connector", CENTRELINE),
    336: ("canal ditch", DITCH),
    343: ("dam weir", STRUCTURE),
    361: ("playa", WATER),
    362: ("flume", DITCH),
    364: ("foreshore", WATER),
    367: ("gaging station", STRUCTURE),
    369: ("gate", STRUCTURE),
    373: ("hazard zone", DRY_LAND),
    390: ("lake pond", LAKE),
    398: ("lock chamber", WATER),
    403: ("inundation area", DRY_LAND),
    411: ("nonearthen shore", WATER),
    420: ("underground conduit", PIPE),
    428: ("pipeline", PIPE),
    431: ("rapids", STREAM),
    436: ("reservoir", LAKE),
    454: ("special use zone", DRY_LAND),
    455: ("spillway", DITCH),
    458: ("spring seep", WATER),
    460: ("stream river", STREAM),
    461: ("submerged stream", STREAM),
    466: ("swamp marsh", WETLAND),
    478: ("tunnel", PIPE),
    483: ("wall", STRUCTURE),
    484: ("wash", STREAM),
    485: ("water intake outflow", STRUCTURE),
    487: ("waterfall", STREAM),
    488: ("well", STRUCTURE),
    493: ("estuary", WATER),
    537: ("area of complex channels", STREAM),
    558: ("artificial path", CENTRELINE),
    566: ("coastline", LAKE),
    567: ("shoreline", WATER),
    568: ("levee", STRUCTURE),
}
NHD_TYPE_BY_NAME = {name.replace(" ", ""): ftype for ftype, (name, _) in NHD_TYPES.items()}
# Reservoirs that are no lakes: a swimming pool; filtration, settling, sewage and treatment ponds.
NHD_CODES = {43608: Reading(left_out_as=say("swimming pools"))} | dict.fromkeys(
    (43610, 43611, 43612, 43624), Reading("stormwater_pond")
)

# The DNR's list is longer. The others are counted as water, and reported.
DNR_TYPES = {601: DITCH, 602: STREAM, 706: LAKE, 707: LAKE}
DNR_NAMES = {
    "ditch canal": DITCH,
    "ditch or canal": DITCH,
    "ditch": DITCH,
    "stream river": STREAM,
    "stream or river": STREAM,
    "stream": STREAM,
    "lake pond": LAKE,
    "lake or pond": LAKE,
    "reservoir flowage": LAKE,
    "reservoir or flowage": LAKE,
}


def read_nhd(record: Record) -> Reading:
    codes = record.texts(*NHD.code_fields)
    # A code that is not known must not be explained away by a type that protects less.
    found = _nhd_reading(codes[0]) if codes else None
    if found is None and (others := [r for r in map(_nhd_reading, codes[1:]) if r]):
        found = others[0] if others[0] in (STREAM, LAKE, WETLAND, CENTRELINE) else None
    return _finished(found, codes, record.text("gnis_name"), record)


def read_dnr_hydro(record: Record) -> Reading:
    code = record.text(*DNR_HYDRO.code_fields)
    found = DNR_TYPES.get(whole_number(code) or 0) or DNR_NAMES.get(words(code))
    # Fields whose names are cut alike hold the water's name and its number.
    names = (text for text in record.texts(*DNR_HYDRO.other_fields) if re.search("[a-zA-Z]", text))
    return _finished(found, [code], next(names, ""), record)


def _nhd_reading(code: str) -> Reading | None:
    """From an FCode or an FType, as a number, a name or a description."""
    if (number := whole_number(code)) is None:
        ftype = NHD_TYPE_BY_NAME.get(words(re.split("[:;]", code)[0]).replace(" ", ""))
    elif number in NHD_CODES:
        return NHD_CODES[number]
    else:
        ftype = number if number < 1000 else number // 100
    return NHD_TYPES[ftype][1] if ftype is not None and ftype in NHD_TYPES else None


def _finished(found: Reading | None, codes: list[str], name: str, record: Record) -> Reading:
    if found is None:
        return replace(WATER, name=name, unknown_code=next(iter(codes), ""))
    is_small = 0 < record.geometry.area < LARGEST_POND_ACRES * SQFT_PER_ACRE
    is_pond = found is LAKE and ("pond" in words(name).split() or (is_small and not name))
    return replace(POND if is_pond else found, name=name)
