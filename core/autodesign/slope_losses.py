"""Where and when the ground that is over the limit of 105-7(c)(1) loses its soil.

The review follows each small square of ground through the job. This opens up those sums, so that a
measure can be chosen for what it would save before it is tried.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.cover_schedule import PRACTICE_KINDS, CoverSpan
from ..analysis.soil_loss.drainage_areas import AreaLoss
from ..analysis.soil_loss.usle import UsleCalculation, UsleSlope, cumulative_r_percent
from ..model.control_types import SEDIMENT_TRAP
from ..model.geometry import EMPTY
from ..model.grid import Floats

# A square's sum and the printed figure differ a little, so the design aims under the limit.
TARGET_SHARE = 0.96
# Days that lose less than this share of the limit are not worth a measure.
MIN_SHARE = 0.02
# The slopes that are known lie about 10 ft apart, so each stands for the ground this far beside it.
BESIDE_SLOPE_FT = 8


@dataclass(frozen=True)
class SlopeLoss:
    """What one slope discharges in one span of days, in tons per acre."""

    span: CoverSpan
    slope: UsleSlope
    tons: float

    @property
    def line(self) -> Geometry:
        """The slope, drawn downhill."""
        return self.slope.line or EMPTY

    def passes(self, kind: str) -> bool:
        """Returns whether its runoff earns the credit of a "barrier", or of a "pool"."""
        return any(PRACTICE_KINDS.get(each.key) == kind for each in self.span.practices)

    def tons_between(self, first: date, last: date) -> float:
        """Returns the part of its tons that falls from one day up to another, by their count."""
        days = (min(last, self.span.end) - max(first, self.span.start)).days
        return self.tons * max(days, 0) / (self.span.end - self.span.start).days


@dataclass(eq=False)
class PlaceLoss:
    """A square of ground that is over the limit, with the slopes that make it so."""

    excess_tons: float
    """What is still to be saved there. Each measure that is chosen lowers it."""
    losses: list[SlopeLoss]


def areas_over(analysis: SiteAnalysis) -> list[tuple[AreaLoss, UsleCalculation]]:
    """Returns the drainage areas that discharge more than the limit, the worst first."""
    rule = analysis.rules.sediment_discharge
    return [e for e in analysis.soil_loss.calculated if not rule.holds(e[1].discharge_tons)]


def excess_tons(analysis: SiteAnalysis) -> float:
    """Returns the tons per acre over the limit, summed over the squares, to compare two designs."""
    target = TARGET_SHARE * analysis.rules.sediment_discharge.limit
    return sum(float((_tons(e) - target).clip(0).sum()) for _, e in areas_over(analysis))


def places_over(analysis: SiteAnalysis, max_tons: float = math.inf) -> list[PlaceLoss]:
    """Returns the squares that are over the limit, the worst first, in areas up to `max_tons`."""
    limit = analysis.rules.sediment_discharge.limit
    areas = (each for _, each in areas_over(analysis) if each.discharge_tons <= max_tons)
    places = (place for each in areas for place in _places(each, limit))
    return sorted(places, key=lambda each: -each.excess_tons)


def needing_a_trap(analysis: SiteAnalysis) -> Geometry:
    """Returns the slopes that pass no trap, if traps would bring every area within the limit."""
    limit, lines = analysis.rules.sediment_discharge.limit, list[Geometry]()
    caught = analysis.rules.factors["practices"][SEDIMENT_TRAP.practice]["efficiency"]

    def saving(loss: SlopeLoss) -> float:
        """The trap takes the place of whatever is there."""
        is_trapped = loss.passes("pool")
        return 0 if is_trapped else loss.tons * (1 - (1 - caught) / (1 - loss.span.efficiency))

    for _, each in areas_over(analysis):
        places = list(_places(each, limit))
        if any(sum(map(saving, place.losses)) < place.excess_tons for place in places):
            return EMPTY
        lines += dict.fromkeys(e.line for place in places for e in place.losses if saving(e) > 0)
    return shapely.union_all(lines)


def erosivity_between(calculation: UsleCalculation, spans: list[tuple[date, date]]) -> Floats:
    """Returns the R of each span of days, with the calculation's deposition factor."""
    erosivity, days = calculation.erosivity, [day for span in spans for day in span]
    percents = np.diff(cumulative_r_percent(erosivity.zone, days))[::2]
    return np.asarray(percents / 100 * erosivity.r * calculation.deposition_factor)


def period_days(calculation: UsleCalculation) -> list[tuple[date, date]]:
    """Returns the first day of each of its periods, with that of the next."""
    return [(period[0].span.start, period[0].span.end) for period in calculation.periods]


def _tons(calculation: UsleCalculation) -> Floats:
    """By square. The worst is scaled up to the printed figure, whose lengths are rounded."""
    tons = calculation.tons_by_place(*calculation.rates)
    return tons * max(calculation.discharge_tons / float(tons.max()), 1)


def _places(calculation: UsleCalculation, limit: float) -> Iterator[PlaceLoss]:
    excess, rates = _tons(calculation) - TARGET_SHARE * limit, calculation.rates[1]
    found = {int(n): PlaceLoss(float(excess[n]), []) for n in np.flatnonzero(excess > 0)}
    erosivities = erosivity_between(calculation, period_days(calculation))
    described: dict[tuple[object, int], UsleSlope] = {}
    for period, worst, r in zip(calculation.periods, rates, erosivities, strict=True):
        is_open = (excess > 0) & (worst * r >= MIN_SHARE * limit)
        for term in period:
            if (places := term.places) is None:
                if is_open[number := int(excess.argmax())]:
                    tons = float(term.discharge_rate() * r)
                    found[number].losses.append(SlopeLoss(term.span, term.slope, tons))
                continue
            passed = term.span.cover["c"] * (1 - term.span.efficiency)
            own = passed * term.k_ls_by_place(places, None)
            for at in np.flatnonzero(
                is_open[places.numbers] & (own >= 0.999 * worst[places.numbers])
            ):
                number, key = int(places.numbers[at]), (places, int(places.feet[at]))
                if key not in described:
                    described[key] = places.describe(key[1])[0]
                found[number].losses.append(
                    SlopeLoss(term.span, described[key], float(own[at] * r))
                )
                is_open[number] = False
    yield from found.values()
