"""Sizes a sediment trap or basin."""

import math
from dataclasses import dataclass

from shapely import Geometry

from .. import wording
from ..measure.protection.terrain import Terrain
from ..measure.protection.traps import (
    MAX_BANK_FT,
    MIN_FREEBOARD_FT,
    TrapLoad,
    basin_sqft_per_cfs,
    rim_ft,
)
from ..model.grid import Floats
from ..model.plan import Feature
from ..model.rules import Rules
from ..text import joined, say
from ..units import INCHES_PER_FOOT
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
        return max(SPARE * self.load.least_sqft(self._grain), LEAST_SQFT)

    def is_basin(self, rules: Rules) -> bool:
        return bool(self.load and not rules.trap_drainage.holds(self.load.acres))

    @property
    def _grain(self) -> str:
        return (self.load and self.load.grain) or USUAL_GRAIN

    def drawn(self, shape: Geometry, terrains: list[Terrain], rules: Rules) -> Feature:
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
            section = _section(shape, terrains, TRAP_DEPTH_IN)
            return control("sediment_trap", shape, reason, material="stone outlet", **section)
        outflow_cfs = (
            math.floor(100 * shape.area / basin_sqft_per_cfs(self._grain, rules.factors)) / 100
        )
        reason = joined([reason, say("Design its outlet to pass no more than the outflow given.")])
        section = _section(shape, terrains, BASIN_DEPTH_IN)
        return control("sediment_basin", shape, reason, outflow_cfs=outflow_cfs, **section)


def _section(shape: Geometry, terrains: list[Terrain], depth_in: float) -> dict[str, float]:
    """Its depth and elevations. The pool is half cut into the slope, and half held by a bank."""
    if (rim := rim_ft(shape, terrains)) is None:
        return {"depth_in": depth_in}
    low_ft, high_ft = rim
    rise_ft = min((high_ft - low_ft) / 2, MAX_BANK_FT - MIN_FREEBOARD_FT - 0.1)
    crest_ft = round(low_ft + rise_ft, 1)
    return {
        "depth_in": depth_in,
        "bottom_ft": round(crest_ft - depth_in / INCHES_PER_FOOT, 1),
        "crest_ft": crest_ft,
        "top_ft": round(crest_ft + MIN_FREEBOARD_FT, 1),
    }
