"""Works out runoff from a design storm and a curve number, and its peak by the NRCS hydrograph."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ... import wording
from ...errors import InputError
from ...model.factors import Factor, Factors, curve
from ...model.grid import Floats
from ...model.settings import STORM_YEARS, Methods
from ...text import message

PEAK_RATE_FACTOR = 484
ACRES_PER_SQMI = 640
# Of the time to peak. With this step, the peaks that the NRCS publishes come out within 1 %.
STEPS_TO_PEAK = 10
LAG_SHARE = 0.6
MIN_TC_HOURS, MAX_TC_HOURS = 0.1, 10
MIN_CN, MAX_ACRES = 40, 2000
MAX_UNCONNECTED_PAVED_PERCENT = 30
PAVED_CN = 98


@dataclass(frozen=True)
class DesignStorms:
    """The 24-hour rainfall depths and their distribution in time, with their source."""

    depths_in: tuple[float, ...]
    """Over 24 hours, for each of `STORM_YEARS`."""
    distribution: str
    factor: Factor


def design_storms(county: str, methods: Methods, factors: Factors) -> DesignStorms:
    """Returns the storms that the user gives, or else the county's, and raises InputError if
    neither.
    """
    of_county = factors["rainfall"].get(county)
    distribution = methods.distribution or (of_county.text("distribution") if of_county else "")
    columns = [f"year_{years}_in" for years in STORM_YEARS]
    if (given := methods.rainfall) and distribution:
        values = dict(zip(columns, given.depths_in, strict=True))
        factor = methods.stated("rainfall", "as given", given.source, **values)
        return DesignStorms(given.depths_in, distribution, factor)
    if of_county is None:
        raise InputError(
            message(
                "The rainfall is not known: "
                "give {COUNTY}, or else both {RAINFALL} and {DISTRIBUTION}."
            )
        )
    return DesignStorms(tuple(of_county[column] for column in columns), distribution, of_county)


def max_rain_in(county: str, methods: Methods, factors: Factors) -> float:
    """Returns the depth of the rarest design storm; the state's highest where none is known.

    A depth that an applicant states counts only where it is more than the tables' own.
    """
    rows = factors["rainfall"]
    column = f"year_{STORM_YEARS[-1]}_in"
    listed_in = max(row[column] for row in ([rows[county]] if county in rows else rows.values()))
    if methods.rainfall is None:
        return listed_in
    return max(methods.rainfall.depths_in[-1], listed_in * methods.is_applicants)


def retention_in(cn: float) -> float:
    """Returns the potential maximum retention S, by TR-55's equation 2-4."""
    return 1000 / cn - 10


def runoff_in(rain_in: ArrayLike, cn: float) -> Floats:
    """Returns the depth of runoff from a depth of rain, by TR-55's equation 2-3."""
    excess_in = np.maximum(np.asarray(rain_in, float) - 0.2 * retention_in(cn), 0)
    return excess_in**2 / np.maximum(excess_in + retention_in(cn), 1e-12)


def composite_cn(pervious_cn: float, paved_percent: float, unconnected_percent: float) -> int:
    """Returns the curve number of partly impervious land, by TR-55's figures 2-3 and 2-4."""
    unconnected = unconnected_percent / 100 * (paved_percent < MAX_UNCONNECTED_PAVED_PERCENT)
    rise = paved_percent / 100 * (PAVED_CN - pervious_cn) * (1 - unconnected / 2)
    return round(pervious_cn + rise)


def peak_cfs(acres: float, cn: float, tc_hours: float, rain_in: float, distribution: str) -> float:
    """Returns the peak of a 24-hour storm's runoff, convolved with the NRCS unit hydrograph."""
    step_hours = LAG_SHARE * tc_hours / (STEPS_TO_PEAK - 0.5)
    storms, unit = curve("storms"), curve("unit_hydrograph")
    hours = np.arange(0, storms["hour"][-1] + step_hours, step_hours)
    fallen_in = rain_in * np.interp(hours, storms["hour"], storms[distribution])
    times = np.arange(0, unit["time"][-1] * STEPS_TO_PEAK + 1) / STEPS_TO_PEAK
    flow = np.convolve(
        np.diff(runoff_in(fallen_in, cn)), np.interp(times, unit["time"], unit["flow"])
    )
    unit_peak_cfs = PEAK_RATE_FACTOR * acres / ACRES_PER_SQMI / (STEPS_TO_PEAK * step_hours)
    return float(unit_peak_cfs * flow.max())


def beyond_limits(acres: float, cn: float, tc_hours: float) -> Iterator[str]:
    """Yields a clause for each limit of TR-55, or of the NRCS's own program, that is passed."""
    if cn < MIN_CN:
        yield message("its curve number is under {least}", least=MIN_CN)
    if tc_hours > MAX_TC_HOURS:
        yield message("its time of concentration is over {most} hours", most=MAX_TC_HOURS)
    if tc_hours < MIN_TC_HOURS:
        yield message("its time of concentration is under {least} hour", least=MIN_TC_HOURS)
    if acres > MAX_ACRES:
        yield message("it is over {most} acres", most=wording.number(MAX_ACRES))
