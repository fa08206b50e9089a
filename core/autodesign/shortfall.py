"""A quick measure of what a layout leaves undone, from the checks' own measurements of runoff.

It needs no design storm and no soil loss, so that many layouts can be compared before one is
reviewed.
"""

from collections.abc import Mapping
from typing import NamedTuple, Self

from ..analysis.controls.control import drawn_shapes
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.uncontrolled_runoff import SLIVER_SQFT, ExitKind
from ..model.control_types import TRAPS, Effect
from ..model.plan import Feature
from .costs import cost
from .traps import needed_sqft

# The cells that may be routed in all, to find the lines that are spare.
THINNING_CELLS = 600_000
MIN_TRIALS, MAX_TRIALS = 1, 12
# A barrier that is shorter than this may be spare, though some runoff reaches it.
SHORT_FT = 50


class Shortfall(NamedTuple):
    """What is wrong with a layout, on all its grounds and in all its stages. Less is better."""

    faults: int
    """The leaks, and the fences, inlets and traps that take too much, and the run-on let by."""
    doubtful_sqft: int
    """The disturbed ground whose runoff may get away."""

    @classmethod
    def of(cls, controls: ControlAnalysis) -> Self:
        """Measures a layout."""
        rules, inlets = controls.rules, controls.inlet_loads
        leaks = [e for e in controls.uncontrolled_runoff if e.exit_kind is not ExitKind.UNKNOWN]
        traps = (load for each in controls.routes for load in each.trap_loads if not load.is_basin)
        faults = [
            *(each.sqft.low > SLIVER_SQFT for each in leaks),
            *(each.overloading.size for each in controls.fence_slopes),
            *(not each.is_borderline for each in controls.fence_crossings),
            *(e.is_direct and not rules.inlet_protection.holds(e.acres.base) for e in inlets),
            *(not rules.run_on.holds(each.untrapped_acres) for each in controls.run_ons),
            *(each.overtops for each in controls.diversion_outflows),
            *(e.drains_too_much or needed_sqft(e) > (e.trap.area_sqft or 0) for e in traps),
        ]
        # Slivers count too, since the review adds them to whatever comes later.
        sqft = [each.sqft.high for each in leaks]
        sqft += (each.terrain.area_sqft(each.uncaught) for each in controls.routes)
        return cls(sum(map(bool, faults)), round(sum(sqft)))

    def is_within(self, other: "Shortfall") -> bool:
        """Returns whether it is no worse than another in either way."""
        return self.faults <= other.faults and self.doubtful_sqft <= other.doubtful_sqft


def trials_for(controls: ControlAnalysis, cells: int) -> int:
    """Returns how many trials of a site go through about so many cells, whatever the computer."""
    return min(max(cells // controls.terrains.final.receiver.size, MIN_TRIALS), MAX_TRIALS)


def thinned(
    drafted: list[Feature],
    base: ControlAnalysis,
    trial: ControlAnalysis,
    prices: Mapping[str, float],
) -> tuple[list[Feature], ControlAnalysis]:
    """Returns a layout less the fences, logs and berms without which nothing is worse.

    `trial` is `base` with all of them. The dearest is tried first.
    """
    traps = drawn_shapes(trial.of(*TRAPS))
    at_work = {id(each.fence.feature) for each in trial.fence_slopes}

    def may_be_spare(line: Feature) -> bool:
        if line.control_type.effect is Effect.DIVERSION:
            return not line.geometry.intersects(traps)
        is_needed = id(line) in at_work and line.geometry.length >= SHORT_FT
        return line.control_type.effect is Effect.BARRIER and not is_needed

    spare = sorted(filter(may_be_spare, drafted), key=lambda each: -cost(each, prices))
    for line in spare[: trials_for(trial, THINNING_CELLS)]:
        rest = [each for each in drafted if each is not line]
        if Shortfall.of(without := base.with_controls(rest)).is_within(Shortfall.of(trial)):
            drafted, trial = rest, without
    return drafted, trial
