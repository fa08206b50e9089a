"""Decides whether a surface's elevations are in feet or in metres, or else asks."""

import re
from dataclasses import dataclass

from pyproj import CRS

from .. import wording
from ..errors import InputError
from ..model import wisconsin
from ..model.notes import Notes
from ..model.settings import ElevationUnit
from ..model.working_crs import WorkingCrs
from ..text import ToolboxName
from ..units import FEET_PER_METRE, feet_per_unit

DECLARED = "as the file declares"
GUESSED = "the only unit that fits Wisconsin's ground"
FEET_PER_UNIT = {ElevationUnit.FEET: 1.0, ElevationUnit.METRES: FEET_PER_METRE}
# The "m" of "M.S.L." is no metre.
UNIT_WORD = re.compile(
    r"(?<![a-z])(?:(?P<FEET>(?:us)?(?:ft|feet)|foot|ftus)|(?P<METRES>m(?!\.[a-z])|met(?:re|er)s?))"
    r"(?![a-z])"
)


@dataclass(frozen=True)
class ElevationUnitEvidence:
    """What may tell a surface's unit: the user's choice, the file, and its range near the site."""

    label: str
    parameter: str
    chosen: ElevationUnit
    band_unit: str
    crs_wkt: str
    low: float
    high: float


def decide_elevation_unit(
    evidence: ElevationUnitEvidence, working_crs: WorkingCrs, notes: Notes
) -> tuple[ElevationUnit, str]:
    """Returns the unit, and how it is known, or refuses a surface that leaves it in doubt.

    The user's choice comes first, then what the file declares, and then the one unit in which the
    elevations fit Wisconsin's ground.
    """
    crs = CRS.from_wkt(evidence.crs_wkt)
    declared = _declared_unit(evidence.band_unit, crs)
    in_wisconsin = wisconsin.contains(working_crs.longitude_deg, working_crs.latitude_deg)
    named = {"dem": evidence.label, "parameter": evidence.parameter}
    span = {"low": wording.number(evidence.low, 1), "high": wording.number(evidence.high, 1)}

    unit: ElevationUnit
    if evidence.chosen is not ElevationUnit.DETECT:
        unit, basis = evidence.chosen, "as chosen"
        if declared not in (None, unit):
            notes.warn(
                "{dem} declares another unit than the {unit} that {parameter} sets: "
                "check which is right.",
                unit=unit.value,
                **named,
            )
    elif declared is not None:
        unit, basis = declared, DECLARED
    else:
        possible = [ElevationUnit.FEET] if _is_in_feet(crs) else list(FEET_PER_UNIT)
        fitting = [unit for unit in possible if in_wisconsin and _fits_wisconsin(evidence, unit)]
        if len(fitting) != 1:
            raise InputError(
                "{dem} has elevations from {low} to {high} in a unit that it does not declare: "
                "set {parameter} to feet ({feet}) or metres ({metres}).",
                feet=ToolboxName(1),
                metres=ToolboxName(2),
                **named,
                **span,
            )
        unit, basis = fitting[0], GUESSED
        note_guessed_unit(evidence.label, unit, notes)

    if in_wisconsin and not _fits_wisconsin(evidence, unit):
        notes.warn(
            "{dem} has elevations from {low} to {high} {unit}, which Wisconsin's ground does "
            "not: check {parameter} unless it is on a local datum.",
            unit=unit.value,
            **named,
            **span,
        )
    return unit, basis


def note_guessed_unit(label: str, unit: ElevationUnit, notes: Notes) -> None:
    """Notes that a unit was taken from Wisconsin's range of elevations alone."""
    notes.assume(
        "{dem} has its elevations in {unit}, the only unit that fits Wisconsin's ground.",
        dem=label,
        unit=unit.value,
    )


def unit_named_in(text: str) -> ElevationUnit | None:
    """Returns the unit that a heading, a band or an axis names: the last, if it names several."""
    named = [found.lastgroup for found in UNIT_WORD.finditer(text.lower()) if found.lastgroup]
    return ElevationUnit[named[-1]] if named else None


def _declared_unit(band_unit: str, crs: CRS) -> ElevationUnit | None:
    names = [band_unit, *(axis.unit_name for axis in crs.axis_info if axis.direction == "up")]
    return next(filter(None, map(unit_named_in, names)), None)


def _is_in_feet(crs: CRS) -> bool:
    return crs.is_projected and feet_per_unit(crs.axis_info[0].unit_conversion_factor) == 1


def _fits_wisconsin(evidence: ElevationUnitEvidence, unit: ElevationUnit) -> bool:
    lowest_ft, highest_ft = wisconsin.ground_range_ft()
    low_ft, high_ft = (each * FEET_PER_UNIT[unit] for each in (evidence.low, evidence.high))
    return lowest_ft <= low_ft and high_ft <= highest_ft
