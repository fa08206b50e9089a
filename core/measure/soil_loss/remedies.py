"""The smallest changes that bring a discharge within its limit, each tried before it is given."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from ...model.clauses import Threshold
from ...model.factors import Factor, Factors
from ...model.methods import Methods
from .schedule import Span
from .search import SHORTEST_FT
from .usle import Calculation

# Less than this is no way to build anything.
LEAST_OPEN_DAYS = 7
USUAL_COVER = "seed_and_mulch"
STABILIZING_C = 0.2
# These treat flow that has gathered, and so cannot be set below just any slope.
IN_CHANNELS = ("inlet_protection", "ditch_check")


@dataclass(frozen=True)
class Remedy:
    """One change, or a practice together with one of the others."""

    discharge_tons: float
    stabilize_by: date | None = None
    cover: Factor | None = None
    longest_ft: int | None = None
    practice: Factor | None = None


def remedies(
    calculation: Calculation, rule: Threshold, methods: Methods, factors: Factors
) -> list[Remedy]:
    """Empty if it complies already, or if nothing here makes it."""

    def complies(tried: Calculation) -> bool:
        # Unrounded too, so that it holds however the result is shown.
        return rule.holds(tried.discharge_tons) and tried.discharge_tons <= rule.limit

    if rule.holds(calculation.discharge_tons):
        return []
    cover = _stabilizing_cover(calculation.spans) or methods.vouched(factors["covers"][USUAL_COVER])
    practices = sorted(
        (
            methods.vouched(each)
            for key, each in factors["practices"].items()
            if key not in IN_CHANNELS
        ),
        key=lambda practice: practice["efficiency"],
    )
    treated = [(each, _with_practice(calculation, each)) for each in practices]
    enough = (Remedy(t.discharge_tons, practice=each) for each, t in treated if complies(t))
    single = [_by_date(calculation, cover, complies), _by_length(calculation, complies)]
    if found := [remedy for remedy in (*single, next(enough, None)) if remedy]:
        return found
    best, most_treated = min(treated, key=lambda each: each[1].discharge_tons)
    paired = (_by_date(most_treated, cover, complies), _by_length(most_treated, complies))
    return [replace(remedy, practice=best) for remedy in paired if remedy]


def _stabilizing_cover(spans: Sequence[Span]) -> Factor | None:
    return next((span.cover for span in spans[1:] if span.cover["c"] <= STABILIZING_C), None)


def _with_practice(calculation: Calculation, practice: Factor) -> Calculation:
    spans = tuple(
        span if span.efficiency >= practice["efficiency"] else replace(span, practice=practice)
        for span in calculation.spans
    )
    return replace(calculation, spans=spans)


def _stabilized(calculation: Calculation, day: date, cover: Factor) -> Calculation:
    """From `day` on, the ground is never barer than `cover`."""
    spans = []
    for span in calculation.spans:
        if span.start < day:
            spans.append(replace(span, end=min(span.end, day)))
        if span.end > day:
            better = min(span.cover, cover, key=lambda each: each["c"])
            spans.append(replace(span, start=max(span.start, day), cover=better))
    return replace(calculation, spans=tuple(spans))


def _by_date(
    calculation: Calculation, cover: Factor, complies: Callable[[Calculation], bool]
) -> Remedy | None:
    opened = next((span.start for span in calculation.spans if span.cover["c"] > cover["c"]), None)
    if opened is None:
        return None
    days = [day for day in calculation.days if day >= opened + timedelta(LEAST_OPEN_DAYS)]
    count = bisect_left(
        days, True, key=lambda day: not complies(_stabilized(calculation, day, cover))
    )
    if not count:
        return None
    latest = days[count - 1]
    return Remedy(_stabilized(calculation, latest, cover).discharge_tons, latest, cover)


def _by_length(calculation: Calculation, complies: Callable[[Calculation], bool]) -> Remedy | None:
    longest_ft = max(slope.length_ft for slope in calculation.slopes.values())
    lengths_ft = range(SHORTEST_FT, int(longest_ft) + 1)
    count = bisect_left(
        lengths_ft, True, key=lambda feet: not complies(replace(calculation, longest_ft=feet))
    )
    if not count:
        return None
    broken = replace(calculation, longest_ft=lengths_ft[count - 1])
    return Remedy(broken.discharge_tons, longest_ft=broken.longest_ft)
