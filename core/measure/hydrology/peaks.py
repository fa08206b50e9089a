"""Runoff from the curve number (TR-55, chapter 2), and its peak from the NRCS hydrograph."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from ... import wording
from ...formats.factor_tables import curve
from ...model.grid import Floats
from ...text import say

PEAK_RATE_FACTOR = 484
ACRES_PER_SQMI = 640
# Of the time to peak. With this step, the peaks that the NRCS publishes come out within 1 %.
STEPS_TO_PEAK = 10
LAG_SHARE = 0.6
LEAST_TC_HOURS, MOST_TC_HOURS = 0.1, 10
LEAST_CN, MOST_ACRES = 40, 2000
MOST_UNCONNECTED_PAVED_PERCENT = 30
PAVED_CN = 98


def retention_in(cn: float) -> float:
    return 1000 / cn - 10


def runoff_in(rain_in: ArrayLike, cn: float) -> Floats:
    excess_in = np.maximum(np.asarray(rain_in, float) - 0.2 * retention_in(cn), 0)
    return excess_in**2 / np.maximum(excess_in + retention_in(cn), 1e-12)


def composite_cn(pervious_cn: float, paved_percent: float, unconnected_percent: float) -> int:
    """TR-55, figures 2-3 and 2-4."""
    unconnected = unconnected_percent / 100 * (paved_percent < MOST_UNCONNECTED_PAVED_PERCENT)
    rise = paved_percent / 100 * (PAVED_CN - pervious_cn) * (1 - unconnected / 2)
    return round(pervious_cn + rise)


def peak_cfs(acres: float, cn: float, tc_hours: float, rain_in: float, distribution: str) -> float:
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
    """Those of TR-55, and of the NRCS's own program for this hydrograph."""
    if cn < LEAST_CN:
        yield say("its curve number is under {least}", least=LEAST_CN)
    if tc_hours > MOST_TC_HOURS:
        yield say("its time of concentration is over {most} hours", most=MOST_TC_HOURS)
    if tc_hours < LEAST_TC_HOURS:
        yield say("its time of concentration is under {least} hour", least=LEAST_TC_HOURS)
    if acres > MOST_ACRES:
        yield say("it is over {most} acres", most=wording.number(MOST_ACRES))
