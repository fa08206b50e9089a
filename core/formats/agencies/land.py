"""Statewide parcels, and NLCD land cover that has been made into polygons."""

from ...text import say
from .. import nlcd
from .recognition import NLCD
from .record import Reading, Record


def read_parcel(record: Record) -> Reading:
    number, address = record.text("parcelid", "taxparceli", "stateid"), record.text("siteadress")
    return Reading(name=", ".join(filter(None, (number, address))))


def read_cover(record: Record) -> Reading:
    # One of NLCD's own legends has a field 'Land_Cover', and so do many users' layers.
    if (typed := record.text(*NLCD.other_fields)) and nlcd.code_of(typed) is None:
        return Reading()
    texts = record.texts(*NLCD.code_fields, *NLCD.other_fields)
    code = next((code for code in map(nlcd.code_of, texts) if code is not None), None)
    if code is None:
        return Reading(nlcd.unknown_cover(texts[0]), unknown_code=texts[0]) if texts else Reading()
    if code in nlcd.NO_DATA:
        return Reading(left_out_as=say("land with no class"))
    return Reading(nlcd.cover_of(code), unknown_code=None if code in nlcd.CLASSES else str(code))
