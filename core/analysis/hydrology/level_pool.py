"""Routes a hydrograph through a level pool, by the storage-indication method.

With N = 2S/dt + Q tabulated against stage, each step gives N2 = I1 + I2 + N1 - 2 Q1 (Chow, Maidment
and Mays, Applied Hydrology, section 8.2).
"""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import chain, pairwise, repeat

import numpy as np

from ...model.grid import Floats, Ints
from ...units import SECONDS_PER_HOUR

SECONDS_PER_MINUTE = 60
# A pool has drained once its outflow is down to this share of its peak.
DRAINED_SHARE = 0.001
# A typed hydrograph is cut into at most so many steps, and is checked against at least so many.
MAX_STEPS, FINE_STEPS = 50_000, 5000
# A step is short enough if it is this near the finest: at the peak, and at any other time.
PEAK_ERROR, FLOW_ERROR = 0.0025, 0.01
DRAIN_TIMES = 10


@dataclass(frozen=True, eq=False)
class Hydrograph:
    """Flows at even steps from time 0. The flow is linear between them, and 0 after the last."""

    step_s: float
    cfs: Floats

    @property
    def minutes(self) -> Floats:
        """The time of each flow."""
        return np.arange(self.cfs.size) * (self.step_s / SECONDS_PER_MINUTE)

    @property
    def peak_cfs(self) -> float:
        """The greatest flow."""
        return float(self.cfs.max())

    @property
    def peak_minutes(self) -> float:
        """The time at which the greatest flow is first reached."""
        return int(self.cfs.argmax()) * self.step_s / SECONDS_PER_MINUTE

    @property
    def volume_cuft(self) -> float:
        """The area under it."""
        return float(self.cfs.sum() - self.cfs[0] / 2) * self.step_s

    def at_step(self, step_s: float) -> "Hydrograph":
        """Returns the same flows, interpolated at another step."""
        if step_s == self.step_s:
            return self
        steps = np.arange(0, self.cfs.size - 1e-9, step_s / self.step_s)
        flows_cfs = np.interp(steps, np.arange(self.cfs.size + 1), np.append(self.cfs, 0))
        return Hydrograph(step_s, flows_cfs)

    def lagged(self, hours: float) -> "Hydrograph":
        """Returns it later by a time, to the nearest step."""
        steps = round(hours * SECONDS_PER_HOUR / self.step_s)
        return Hydrograph(self.step_s, np.pad(self.cfs, (steps, 0)))

    def __add__(self, other: "Hydrograph") -> "Hydrograph":
        shorter, longer = sorted((self.cfs, other.at_step(self.step_s).cfs), key=len)
        return Hydrograph(self.step_s, longer + np.pad(shorter, (0, longer.size - shorter.size)))


@dataclass(frozen=True, eq=False)
class Rating:
    """A pool's stage-storage-outflow table, linear between rows. No column ever falls.

    A storm finds the pool at the first row.
    """

    stage_ft: Floats
    storage_cuft: Floats
    outflow_cfs: Floats

    def above(self, stage_ft: float) -> "Rating":
        """Returns the table of the same pool, when a storm finds it at a stage."""
        columns, is_above = (self.storage_cuft, self.outflow_cfs), self.stage_ft > stage_ft
        cut = (np.r_[np.interp(stage_ft, self.stage_ft, each), each[is_above]] for each in columns)
        return Rating(np.r_[stage_ft, self.stage_ft[is_above]], *cut)


@dataclass(frozen=True, eq=False)
class PoolRouting:
    """One storm's passage through a pool."""

    inflow: Hydrograph
    outflow: Hydrograph
    stage_ft: Floats
    """At each step of the outflow."""
    is_above_table: bool
    """Whether the water overtops the last row. It is then held there, and the excess passes."""

    @property
    def peak_stage_ft(self) -> float:
        """The high water."""
        return float(self.stage_ft.max())


def rows_needed(x: Floats, curves: Floats, errors: Floats, kept: Ints) -> Ints:
    """Returns the few points between which straight lines follow some curves within their errors.

    They include the ends and those `kept`. The worst point is added until none is too far off.
    """
    rows = np.union1d([0, x.size - 1], kept)
    while True:
        lines = np.array([np.interp(x, x[rows], curve[rows]) for curve in curves])
        misses = (np.abs(lines - curves) / errors).max(axis=0)
        if misses.max() <= 1:
            return rows
        rows = np.union1d(rows, misses.argmax())


def route_level_pool(inflow: Hydrograph, rating: Rating, drain_hours: float = 24) -> PoolRouting:
    """Routes at the inflow's own step, and on until the pool drains or `drain_hours` are over.

    The plain method oscillates where a pool empties in under half a step. There it is given the
    storage of half a step's flow, which keeps every flow between 0 and the inflow's peak, and
    conserves the volume.
    """
    step_s = inflow.step_s
    # An empty pool passes no more than comes in, and a full one passes all of that.
    flows_cfs = np.r_[0, rating.outflow_cfs, rating.outflow_cfs[-1] + inflow.peak_cfs + 1]
    stages_ft = np.pad(rating.stage_ft, 1, mode="edge")
    stored_cfs = 2 * np.diff(np.pad(rating.storage_cuft, 1, mode="edge")) / step_s
    indications = np.r_[0, np.cumsum(np.maximum(stored_cfs, np.diff(flows_cfs)))] + flows_cfs
    slopes = np.append(np.diff(flows_cfs) / np.maximum(np.diff(indications), 1e-12), 0)
    rows, starts_cfs, rates = indications.tolist(), flows_cfs.tolist(), slopes.tolist()

    dry = max(int((inflow.cfs > 0).argmax()) - 1, 0)
    found, indication, flow_cfs, peak_cfs = [0.0] * (dry + 1), 0.0, 0.0, 0.0
    after = repeat(0.0, 1 + round(drain_hours * SECONDS_PER_HOUR / step_s))
    for step, (first, second) in enumerate(pairwise(chain(inflow.cfs[dry:].tolist(), after)), dry):
        indication += first + second - 2 * flow_cfs
        row = (bisect_right(rows, indication) or 1) - 1
        flow_cfs = starts_cfs[row] + rates[row] * (indication - rows[row])
        found.append(indication)
        if flow_cfs > peak_cfs:
            peak_cfs = flow_cfs
        elif step >= inflow.cfs.size - 1 and flow_cfs <= DRAINED_SHARE * peak_cfs:
            break
    routed = np.array(found)
    outflow = Hydrograph(step_s, np.interp(routed, indications, flows_cfs))
    is_above = bool(routed.max() > indications[-2] * (1 + 1e-9))
    return PoolRouting(inflow, outflow, np.interp(routed, indications, stages_ft), is_above)


def route_table(minutes: Floats, flows_cfs: Floats, rating: Rating) -> PoolRouting:
    """Routes a hydrograph that is given at any times, the first of which becomes time 0.

    The step is the table's own, as in a calculation by hand, unless a shorter one tells otherwise.
    """
    seconds = (minutes - minutes[0]) * SECONDS_PER_MINUTE
    step_s = max(np.gcd.reduce(np.rint(100 * seconds).astype(int)) / 100, seconds[-1] / MAX_STEPS)
    count, drain_hours = round(seconds[-1] / step_s), DRAIN_TIMES * seconds[-1] / SECONDS_PER_HOUR

    def routed(parts: int) -> PoolRouting:
        times_s = np.linspace(0, seconds[-1], count * parts + 1)
        inflow = Hydrograph(float(times_s[1]), np.interp(times_s, seconds, flows_cfs))
        return route_level_pool(inflow, rating, drain_hours)

    finest = routed(most := math.ceil(FINE_STEPS / count))
    trials = (routed(parts) for parts in (1, 2, 5, 10, 20, 60, 120, 300, 600) if parts < most)
    return next((each for each in trials if _agrees(each, finest)), finest)


def _agrees(coarse: PoolRouting, fine: PoolRouting) -> bool:
    peak_cfs, rise_ft = fine.outflow.peak_cfs, fine.peak_stage_ft - fine.stage_ft[0]
    fine_cfs = np.interp(coarse.outflow.minutes, fine.outflow.minutes, fine.outflow.cfs)
    return bool(
        coarse.is_above_table == fine.is_above_table
        and abs(coarse.outflow.peak_cfs - peak_cfs) <= PEAK_ERROR * peak_cfs
        and abs(coarse.peak_stage_ft - fine.peak_stage_ft) <= PEAK_ERROR * rise_ft
        and np.abs(coarse.outflow.cfs - fine_cfs).max() <= FLOW_ERROR * peak_cfs
    )
