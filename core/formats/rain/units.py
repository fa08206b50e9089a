"""Decides the unit of a rain table. NOAA gives three under the one heading, PRCP."""

import math
import re
from collections.abc import Sequence
from statistics import median

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...model.rain import RainUnit
from ...text import say
from ..tables import Records
from ..tables.header import plain

PER_INCH = {RainUnit.INCHES: 1.0, RainUnit.MILLIMETRES: 25.4, RainUnit.TENTHS: 254.0}
# CoCoRaHS exports this column in inches only.
IN_INCHES = "totalprecipamt"
OTHER_UNIT = re.compile(r"(?<![a-z])(cm|centimet\w+|hundredths|ft|feet|m)(?![a-z])")
# Wisconsin's wettest days stay under this. The others bound the median of a record's wet days.
WETTEST_IN, USUAL_IN, MOST_USUAL_IN = 12, 1, 3


def unit_of(
    records: Records,
    depths: Sequence[float | None],
    suffixes: Sequence[str],
    given: RainUnit,
    notes: Notes,
) -> RainUnit:
    table, heading = records.sheet.label, records.heading("rain")
    words = {heading, *records.texts("unit"), *suffixes}
    stated = {unit for word in words if (unit := _named(word.lower()))}
    if len(stated) > 1 or any(OTHER_UNIT.search(word.lower()) for word in words):
        raise InputError(
            say(
                "{table} has more than one unit, or one that is not known: give all its rain in "
                "inches, or all in millimetres.",
                table=table,
            )
        )
    if given is not RainUnit.DETECT:
        if stated - {given}:
            notes.warn(
                say(
                    "{table} says that it is in {stated}, and was read in {unit}, as RAIN_UNIT "
                    "asks.",
                    table=table,
                    stated=wording.uncapitalized(stated.pop().value),
                    unit=wording.uncapitalized(given.value),
                )
            )
        return given
    wet = [depth for depth in depths if depth]
    if stated or not wet or plain(heading) == IN_INCHES:
        return stated.pop() if stated else RainUnit.INCHES
    unit, is_clear = _from_depths(records, depths, wet)
    text = say(
        "{table} names no unit, and is taken to be in {unit}, since its wettest day has {most}. "
        "If that is wrong, choose the unit (RAIN_UNIT).",
        table=table,
        unit=wording.uncapitalized(unit.value),
        most=wording.trimmed(max(wet)),
    )
    (notes.assume if is_clear else notes.warn)(text)
    return unit


def _named(text: str) -> RainUnit | None:
    if re.search(r"(?<![a-z])mm(?![a-z])|millimet|(rain|fall|precip|prcp)mm", text):
        is_tenths = re.search(r"tenth|0[.,]1|1/10|10th", text)
        return RainUnit.TENTHS if is_tenths else RainUnit.MILLIMETRES
    return RainUnit.INCHES if re.search(r'(?<![a-z])in\W*$|inch|"', text) else None


def _from_depths(
    records: Records, depths: Sequence[float | None], wet: list[float]
) -> tuple[RainUnit, bool]:
    """With whether the depths leave little doubt."""
    has_hundredths = any(not math.isclose(depth, round(depth, 1), abs_tol=1e-4) for depth in wet)
    if has_hundredths and median(wet) <= USUAL_IN:
        if max(wet) > WETTEST_IN:
            # One slip must not turn all the other inches into millimetres, and hide their rain.
            remedy = say("correct it, or choose the unit (RAIN_UNIT)")
            raise records.refusal(depths.index(max(wet)), "rain", remedy)
        return RainUnit.INCHES, True
    is_ghcn = plain(records.heading("rain")) == "prcp" or "element" in records.header.places
    is_whole = all(map(float.is_integer, wet)) and "." not in "".join(records.texts("rain"))
    if is_ghcn and is_whole and (max(wet) > WETTEST_IN or "station" in records.header.places):
        return RainUnit.TENTHS, False
    if max(wet) > WETTEST_IN or median(wet) > MOST_USUAL_IN:
        return RainUnit.MILLIMETRES, False
    return RainUnit.INCHES, False
