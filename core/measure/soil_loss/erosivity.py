"""A place's rainfall erosivity, and its share by date (EPA Fact Sheet 3.1, table 1)."""

import calendar
from dataclasses import dataclass
from datetime import date

import numpy as np

from ...errors import InputError
from ...formats.factor_tables import curve, erosivity_zones
from ...model.factors import Factor, Factors
from ...model.grid import Floats
from ...model.methods import Methods
from ...text import say

COMMON_YEAR = 2001


@dataclass(frozen=True)
class Erosivity:
    r: float
    zone: str
    factor: Factor


def percent_by(zone: str, days: list[date]) -> Floats:
    """Of a year's R, by the end of each day. It goes on past 100 after the first New Year."""
    table = curve("erosivity")
    known = [
        _day_of_year(date(COMMON_YEAR, int(month), int(day)))
        for month, day in zip(table["month"], table["day"], strict=True)
    ]
    within_year = np.interp([_day_of_year(day) for day in days], known, table[zone])
    return within_year + 100 * np.array([day.year - days[0].year for day in days])


def require_zone(zone: str) -> None:
    if zone not in erosivity_zones():
        raise InputError(
            say(
                "EI_ZONE is '{zone}', which has no curve here: give 86, 100 or 101, which are "
                "Wisconsin's.",
                zone=zone,
            )
        )


def erosivity_of(county: str, methods: Methods, factors: Factors) -> Erosivity:
    if methods.ei_zone:
        require_zone(methods.ei_zone)
    of_county = factors["erosivity"].get(county)
    zone = methods.ei_zone or (of_county.text("zone") if of_county else "")
    if methods.r_factor is not None and zone:
        given = methods.stated("erosivity", "as given", r=methods.r_factor, zone=zone)
        return Erosivity(methods.r_factor, zone, given)
    if of_county is None:
        raise InputError(
            say("The erosivity is not known: give COUNTY, or else both R_FACTOR and EI_ZONE.")
        )
    factor = methods.vouched(of_county)
    if zone != of_county.text("zone") and not factor.is_doubtful:
        source = f"R: {factor.source}. The zone is the designer's"
        factor = methods.stated("erosivity", county, source, r=of_county["r"], zone=zone)
    return Erosivity(of_county["r"], zone, factor)


def _day_of_year(day: date) -> float:
    """A leap day lies halfway between its neighbours, so any 12 months hold 100 %."""
    number = day.timetuple().tm_yday
    if not calendar.isleap(day.year) or number < 60:
        return number
    return 59.5 if number == 60 else number - 1
