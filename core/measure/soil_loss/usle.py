"""A = R x share of R x K x LS x C for each period, and its sum over the worst 12 months."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from shapely import Geometry

from ... import wording
from ...model.factors import Factor, each_once
from ...model.grid import Floats, Ints
from ...model.methods import LsMethod
from ...model.periods import Ground
from ...text import say
from .erosivity import Erosivity, percent_by
from .schedule import Span
from .slope_factor import length_exponent, segment_factor


@dataclass(frozen=True)
class Slope:
    percent: float
    length_ft: float
    k: float
    method: LsMethod
    soil: str = ""
    k_factors: tuple[Factor, ...] = field(default=(), hash=False)
    line: Geometry | None = None
    """Drawn downhill."""
    drawn_as: str | None = None
    """The name that the designer gave it; None for one found on the terrain."""
    ground: Ground = Ground.GRADED
    run_on_ft: float = 0.0
    """The overland flow that comes onto it from above."""
    worst_by_length: Floats | None = field(default=None, compare=False, repr=False)
    """K x LS of its area's worst slope of at most 0, 1, 2... ft, which may be another slope."""
    diverted_k_ls: float = field(default=0.0, compare=False, repr=False)
    """K x LS of its area's worst slope with no runoff from above, which may be another too."""

    @cached_property
    def ls(self) -> float:
        return float(segment_factor(self.percent, self.length_ft, self.run_on_ft, self.method))

    @property
    def exponent(self) -> float:
        return float(length_exponent(self.percent, self.method))

    @property
    def phrase(self) -> str:
        """As it reads in a sentence."""
        size = {
            "percent": wording.number(self.percent, 1),
            "length": wording.number(self.length_ft),
        }
        if self.drawn_as is not None:
            return say(
                "the drawn slope '{name}', {length} ft at {percent} %", name=self.drawn_as, **size
            )
        if self.run_on_ft:
            above = wording.number(self.run_on_ft)
            return say(
                "{length} ft at {percent} %, below {above} ft of overland flow", above=above, **size
            )
        return say("{length} ft at {percent} %", **size)

    def k_ls(self, longest_ft: int | None = None) -> float:
        """With every slope broken at `longest_ft`, if that is given."""
        if longest_ft is None or longest_ft >= self.length_ft:
            return self.k * self.ls
        own = self.k * replace(self, length_ft=longest_ft).ls
        others = 0 if self.worst_by_length is None else self.worst_by_length[longest_ft]
        return min(max(own, float(others)), self.k * self.ls)

    def diverted(self) -> "Slope":
        """Returns it with no runoff from above, made as erosive as the worst that is then left."""
        alone = replace(self, run_on_ft=0.0, worst_by_length=None)
        return replace(alone, k=max(alone.k, self.diverted_k_ls / alone.ls))


@dataclass(frozen=True)
class Term:
    """One slope, with the cover and the practice that it has over a span of time."""

    span: Span
    slope: Slope
    typed: Span | None = None
    """The row of the schedule of cover that it stands for, if there is one."""

    def discharge_rate(self, longest_ft: int | None = None) -> float:
        """Returns the tons per acre that it discharges for each unit of R."""
        return self.slope.k_ls(longest_ft) * self.span.cover["c"] * (1 - self.span.efficiency)


@dataclass(frozen=True)
class Row:
    """A span, or its part inside or outside the worst 12 months. Tons are per acre."""

    span: Span
    start: date
    end: date
    slope: Slope
    r_percent: float
    soil_loss_tons: float
    discharge_tons: float
    is_in_worst: bool


@dataclass(frozen=True)
class Calculation:
    erosivity: Erosivity
    periods: tuple[tuple[Term, ...], ...]
    """In order of time, the slopes that share each span. The one that discharges most counts."""
    deposition_factor: float = 1.0
    longest_ft: int | None = None
    """For trying a remedy: the length at which every slope is broken."""

    @cached_property
    def terms(self) -> list[Term]:
        def severity(term: Term) -> tuple[float, float]:
            return round(term.discharge_rate(self.longest_ft), 9), term.slope.k_ls(self.longest_ft)

        return [max(period, key=severity) for period in self.periods]

    @property
    def spans(self) -> list[Span]:
        return [term.span for term in self.terms]

    @property
    def slopes(self) -> list[Slope]:
        """Each that counts at some time, once."""
        return list(dict.fromkeys(term.slope for term in self.terms))

    def changed(self, change: Callable[[Term], Iterable[Term]]) -> "Calculation":
        """Returns it with every slope's term changed, or cut into several in time."""
        pieces = (zip(*map(change, period), strict=True) for period in self.periods)
        return replace(self, periods=tuple(piece for each in pieces for piece in each))

    @property
    def days(self) -> list[date]:
        return self._calendar[0]

    @cached_property
    def soil_loss_by_day(self) -> Floats:
        """Tons per acre since the start, for each of `days`."""
        return self._summed([t.slope.k_ls(self.longest_ft) * t.span.cover["c"] for t in self.terms])

    @cached_property
    def discharge_by_day(self) -> Floats:
        rates = [term.discharge_rate(self.longest_ft) for term in self.terms]
        return self.deposition_factor * self._summed(rates)

    @property
    def running_discharge(self) -> Floats:
        """For each of `days`, over the 12 months up to it."""
        running, later = self.discharge_by_day.copy(), self._calendar[2]
        running[later] = self.discharge_by_day[later] - self.discharge_by_day[: later.size]
        # No 12 months end on a leap day, so that takes the day before.
        skipped = np.setdiff1d(np.arange(later[0], later[-1]), later)
        running[skipped] = running[skipped - 1]
        return running

    @property
    def soil_loss_tons(self) -> float:
        """Per acre, in the 12 months of the greatest discharge."""
        return float(np.diff(self.soil_loss_by_day[list(self._worst)])[0])

    @property
    def discharge_tons(self) -> float:
        return float(np.diff(self.discharge_by_day[list(self._worst)])[0])

    @property
    def worst_months(self) -> tuple[date, date]:
        first, last = self._worst
        return self.days[first], self.days[last]

    @property
    def rows(self) -> list[Row]:
        (first, last), percent = self.worst_months, self._calendar[1]
        rows = []
        for span, slope in ((term.span, term.slope) for term in self.terms):
            cuts = sorted(
                {span.start, span.end, *(d for d in (first, last) if span.start < d < span.end)}
            )
            for start, end in pairwise(cuts):
                ends = [(day - self.days[0]).days for day in (start, end)]
                sums = (percent, self.soil_loss_by_day, self.discharge_by_day)
                share, loss, discharge = (float(np.diff(each[ends])[0]) for each in sums)
                is_in_worst = first <= start < last
                rows.append(Row(span, start, end, slope, share, loss, discharge, is_in_worst))
        return rows

    @property
    def governing(self) -> Slope:
        """The slope that discharges the most in the worst 12 months."""
        tons = dict.fromkeys(sorted(self.slopes, key=Slope.k_ls, reverse=True), 0.0)
        for row in self.rows:
            tons[row.slope] += row.discharge_tons * row.is_in_worst
        return max(tons, key=lambda slope: tons[slope])

    @property
    def factors(self) -> list[Factor]:
        used = [self.erosivity.factor]
        for term in self.terms:
            used += [term.span.cover, *filter(None, [term.span.practice]), *term.slope.k_factors]
        return each_once(used)

    @property
    def _calendar(self) -> tuple[list[date], Floats, Ints]:
        return _calendar(self.erosivity.zone, self.terms[0].span.start, self.terms[-1].span.end)

    def _summed(self, rates: list[float]) -> Floats:
        daily, first = np.zeros(len(self.days) - 1), self.days[0]
        for span, rate in zip(self.spans, rates, strict=True):
            daily[(span.start - first).days : (span.end - first).days] = rate
        eroded = daily * np.diff(self._calendar[1]) * self.erosivity.r / 100
        return np.concatenate([[0], np.cumsum(eroded)])

    @cached_property
    def _worst(self) -> tuple[int, int]:
        """Of equal discharges, the one with the greater soil loss, and then the earliest."""
        later = self._calendar[2]
        loss, discharge = (
            (sums[later] - sums[: later.size]).round(9)
            for sums in (self.soil_loss_by_day, self.discharge_by_day)
        )
        first = int(np.lexsort((-loss, -discharge))[0])
        return first, int(later[first])


@lru_cache(maxsize=16)
def _calendar(zone: str, start: date, end: date) -> tuple[list[date], Floats, Ints]:
    """Every day, the share of R by then, and for each start of 12 months the index of their end."""
    days = [start + timedelta(count) for count in range((end - start).days + 1)]
    later = np.array([(_a_year_after(day) - start).days for day in days])
    whole_years = max(int((later < len(days)).sum()), 1)
    return days, percent_by(zone, days), later[:whole_years].clip(max=len(days) - 1)


def _a_year_after(day: date) -> date:
    return day.replace(year=day.year + 1, day=min(day.day, 28) if day.month == 2 else day.day)
