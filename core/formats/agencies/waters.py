"""The codes of the USGS's NHD and 3DHP, and of the Wisconsin DNR's 24K hydrography."""

import re
from dataclasses import replace

import shapely

from ...model.dimensions import AREA, LINE, POINT
from ...text import say
from ...units import SQFT_PER_ACRE
from .recognition import DNR_HYDRO, NHD
from .record import Reading, Record, whole_number, words

STREAM, DITCH, PIPE = Reading("stream"), Reading("ditch"), Reading("pipe")
LAKE, POND, WETLAND = Reading("lake"), Reading("pond"), Reading("wetland")
WATER, CENTRELINE = Reading("water"), Reading("water", is_centreline=True)
WASTE_POND = Reading("stormwater_pond")
NETWORK_MARK = Reading(left_out_as=say("outlets, confluences and other marks"))
STRUCTURE = Reading(left_out_as=say("dams, gauges and other structures"))
DRY_LAND = Reading(left_out_as=say("zones and land that is usually dry"))
# The agencies have one code for lakes and ponds. The ordinance treats them alike too.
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
    (43610, 43611, 43612, 43624), WASTE_POND
)

# By the shape's dimension, then by `featuretype`.
TYPES_3DHP = {
    LINE: {1: STREAM, 2: DITCH, 3: DITCH, 4: WATER, 5: CENTRELINE, 6: PIPE, 7: PIPE},
    AREA: {1: STREAM, 2: DITCH, 3: LAKE, 4: LAKE},
    POINT: dict.fromkeys(range(1, 12), NETWORK_MARK) | {7: WATER},
}

# By HYDROTYPE, with a pattern of the names that an export may hold in its place.
DNR_TYPES = {
    (508, 602): ("stream( river)?", STREAM),
    (503, 506): ("stream( river)? (cent(er|re) ?line|extension)", CENTRELINE),
    (505, 601): ("ditch( canal)?", DITCH),
    (706, 707): ("lake pond|reservoir flowage", LAKE),
    (502, 504, 507, 610): ("cranberry bog|wetland gap|flow potential", WATER),
    (701, 702, 703, 710): (
        "backwater|fish hatchery|flooded excavation|unspecified open water",
        WATER,
    ),
    (704,): ("inundation area", DRY_LAND),
    (705, 708, 709): ("(industrial waste|sewage disposal|tailings) pond", WASTE_POND),
}


def read_nhd(record: Record) -> Reading:
    codes = record.texts(*NHD.code_fields)
    # A code that is not known must not be explained away by a type that protects less.
    found = _nhd_reading(codes[0]) if codes else None
    if found is None and (others := [r for r in map(_nhd_reading, codes[1:]) if r]):
        found = others[0] if others[0] in (STREAM, LAKE, WETLAND, CENTRELINE) else None
    return _finished(found, codes, record.text("gnis_name"), record)


def read_3dhp(record: Record) -> Reading:
    """Reads a feature by its number, since the labels differ from one release to the next."""
    codes = record.texts("featuretyp", "featuret_1")
    number = next(filter(None, map(whole_number, codes)), 0)
    found = TYPES_3DHP[int(shapely.get_dimensions(record.geometry))].get(number)
    return _finished(found, codes, record.text("gnisidlabe"), record)


def read_dnr_hydro(record: Record) -> Reading:
    code = record.text(*DNR_HYDRO.code_fields)
    number, name = whole_number(code), words(code).replace(" or ", " ")
    fitting = (
        r for ns, (names, r) in DNR_TYPES.items() if number in ns or re.fullmatch(names, name)
    )
    found = next(fitting, None)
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
