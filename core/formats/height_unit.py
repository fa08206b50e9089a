"""Decides whether a surface's heights are feet or metres. It never guesses."""

import re
from dataclasses import dataclass

from pyproj import CRS

from .. import wording
from ..errors import InputError
from ..model import wisconsin
from ..model.answers import HeightUnit
from ..model.frame import Frame
from ..model.notes import Notes
from ..text import say
from ..units import FEET_PER_METRE, feet_per_unit

DECLARED = "as the file declares"
GUESSED = "the only unit that fits Wisconsin's ground"
FEET_PER = {HeightUnit.FEET: 1.0, HeightUnit.METRES: FEET_PER_METRE}


@dataclass(frozen=True)
class HeightEvidence:
    label: str
    parameter: str
    chosen: HeightUnit
    band_unit: str
    crs_wkt: str
    low: float
    high: float


def decide_height_unit(
    evidence: HeightEvidence, frame: Frame, notes: Notes
) -> tuple[HeightUnit, str]:
    """The unit, and how it is known."""
    crs = CRS.from_wkt(evidence.crs_wkt)
    declared = _declared_unit(evidence.band_unit, crs)
    in_wisconsin = wisconsin.contains(frame.longitude_deg, frame.latitude_deg)
    low, high = wording.number(evidence.low, 1), wording.number(evidence.high, 1)

    unit: HeightUnit
    if evidence.chosen is not HeightUnit.DETECT:
        unit, basis = evidence.chosen, "as chosen"
        if declared not in (None, unit):
            notes.warn(
                say(
                    "{dem} declares another unit than the {unit} that {parameter} sets: "
                    "check which is right.",
                    dem=evidence.label,
                    unit=unit.value,
                    parameter=evidence.parameter,
                )
            )
    elif declared is not None:
        unit, basis = declared, DECLARED
    else:
        possible = [HeightUnit.FEET] if _is_in_feet(crs) else list(FEET_PER)
        fitting = [unit for unit in possible if in_wisconsin and _fits_wisconsin(evidence, unit)]
        if len(fitting) != 1:
            raise InputError(
                say(
                    "{dem} has heights from {low} to {high} in a unit that it does not declare: "
                    "set {parameter} to feet (1) or metres (2).",
                    dem=evidence.label,
                    low=low,
                    high=high,
                    parameter=evidence.parameter,
                )
            )
        unit, basis = fitting[0], GUESSED
        note_guessed_unit(evidence.label, unit, notes)

    if in_wisconsin and not _fits_wisconsin(evidence, unit):
        notes.warn(
            say(
                "{dem} has heights from {low} to {high} {unit}, which Wisconsin's ground does not: "
                "check {parameter} unless it is on a local datum.",
                dem=evidence.label,
                low=low,
                high=high,
                unit=unit.value,
                parameter=evidence.parameter,
            )
        )
    return unit, basis


def note_guessed_unit(label: str, unit: HeightUnit, notes: Notes) -> None:
    notes.assume(
        say(
            "{dem} has its heights in {unit}, the only unit that fits Wisconsin's ground.",
            dem=label,
            unit=unit.value,
        )
    )


def _declared_unit(band_unit: str, crs: CRS) -> HeightUnit | None:
    names = [band_unit, *(axis.unit_name for axis in crs.axis_info if axis.direction == "up")]
    for name in names:
        words = set(re.findall("[a-z]+", name.lower()))
        if words & {"ft", "foot", "feet", "ftus", "usft", "usfeet"}:
            return HeightUnit.FEET
        if words & {"m", "metre", "metres", "meter", "meters"}:
            return HeightUnit.METRES
    return None


def _is_in_feet(crs: CRS) -> bool:
    return crs.is_projected and feet_per_unit(crs.axis_info[0].unit_conversion_factor) == 1


def _fits_wisconsin(evidence: HeightEvidence, unit: HeightUnit) -> bool:
    lowest_ft, highest_ft = wisconsin.ground_range_ft()
    return (
        lowest_ft <= evidence.low * FEET_PER[unit] and evidence.high * FEET_PER[unit] <= highest_ft
    )
