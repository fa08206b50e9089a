"""Sizes a sediment trap or basin."""

import math
from dataclasses import dataclass

from shapely import Geometry

from .. import wording
from ..measure.protection.traps import TrapLoad, basin_sqft_per_cfs
from ..model.grid import Floats
from ..model.plan import Feature
from ..model.rules import Rules
from ..text import joined, say
from .proposal import control

LEAST_SQFT = 200
SPARE = 1.08
# The commonest in Wisconsin, for a site whose soil is not given.
USUAL_GRAIN = "medium"
TRAP_DEPTH_IN, BASIN_DEPTH_IN = 36, 60
MOST_BASIN_ACRES = 100


@dataclass
class TrapSite:
    xy: Floats
    """The low point, which it must hold."""
    along: Floats
    load: TrapLoad | None = None
    """The most that it was found to take."""

    def area_sqft(self, rules: Rules) -> float:
        if self.load is None:
            return LEAST_SQFT
        return max(SPARE * self.load.least_sqft(rules.factors, self._grain), LEAST_SQFT)

    def is_basin(self, rules: Rules) -> bool:
        return bool(self.load and not rules.trap_drainage.holds(self.load.acres))

    @property
    def _grain(self) -> str:
        return (self.load and self.load.grain) or USUAL_GRAIN

    def drawn(self, shape: Geometry, rules: Rules) -> Feature:
        reason = ""
        if self.load:
            reason = say(
                "It takes runoff that a fence cannot hold, from {area}, {disturbed} of it "
                "disturbed.",
                area=wording.acres(self.load.acres),
                disturbed=wording.number(self.load.disturbed_acres, 2),
            )
            guess = "" if self.load.grain else say("It is sized for loam, as no soil is given.")
            reason = joined([reason, guess])
        if not self.is_basin(rules):
            return control(
                "sediment_trap", shape, reason, depth_in=TRAP_DEPTH_IN, material="stone outlet"
            )
        outflow_cfs = (
            math.floor(100 * shape.area / basin_sqft_per_cfs(self._grain, rules.factors)) / 100
        )
        reason = joined([reason, say("Design its outlet to pass no more than the outflow given.")])
        return control(
            "sediment_basin", shape, reason, depth_in=BASIN_DEPTH_IN, outflow_cfs=outflow_cfs
        )
