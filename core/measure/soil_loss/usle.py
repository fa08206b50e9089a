"""A = R x share of R x K x LS x C for each period, and its sum over the worst 12 months."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from shapely import Geometry

from ...model.factors import Factor, each_once
from ...model.grid import Floats, Ints
from ...model.methods import LsMethod
from ...model.periods import Ground
from .erosivity import Erosivity, percent_by
from .schedule import Span
from .slope_factor import length_exponent, slope_factor


@dataclass(frozen=True)
class Slope:
    percent: float
    length_ft: float
    k: float
    method: LsMethod
    soil: str = ""
    k_factors: tuple[Factor, ...] = ()
    line: Geometry | None = None
    """Drawn downhill."""
    drawn_as: str | None = None
    """The name that the designer gave it; None for one found on the terrain."""
    worst_by_length: Floats | None = field(default=None, compare=False, repr=False)
    """K x LS of its area's worst slope of at most 0, 1, 2... ft, which may be another slope."""

    @cached_property
    def ls(self) -> float:
        return float(slope_factor(self.percent, self.length_ft, self.method))

    @property
    def exponent(self) -> float:
        return float(length_exponent(self.percent, self.method))

    def k_ls(self, longest_ft: int | None = None) -> float:
        """With every slope broken at `longest_ft`, if that is given."""
        if longest_ft is None or longest_ft >= self.length_ft:
            return self.k * self.ls
        own = self.k * float(slope_factor(self.percent, longest_ft, self.method))
        others = 0 if self.worst_by_length is None else self.worst_by_length[longest_ft]
        return min(max(own, float(others)), self.k * self.ls)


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
    spans: tuple[Span, ...]
    slopes: Mapping[Ground, Slope]
    deposition_factor: float = 1.0
    longest_ft: int | None = None
    """For trying a remedy: the length at which every slope is broken."""

    @property
    def days(self) -> list[date]:
        return self._calendar[0]

    @cached_property
    def soil_loss_by_day(self) -> Floats:
        """Tons per acre since the start, for each of `days`."""
        return self._summed([self._k_ls(span) * span.cover["c"] for span in self.spans])

    @cached_property
    def discharge_by_day(self) -> Floats:
        return self.deposition_factor * self._summed(
            [self._k_ls(span) * span.cover["c"] * (1 - span.efficiency) for span in self.spans]
        )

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
        for span in self.spans:
            cuts = sorted(
                {span.start, span.end, *(d for d in (first, last) if span.start < d < span.end)}
            )
            for start, end in pairwise(cuts):
                ends = [(day - self.days[0]).days for day in (start, end)]
                sums = (percent, self.soil_loss_by_day, self.discharge_by_day)
                share, loss, discharge = (float(np.diff(each[ends])[0]) for each in sums)
                slope, is_in_worst = self.slope_of(span), first <= start < last
                rows.append(Row(span, start, end, slope, share, loss, discharge, is_in_worst))
        return rows

    @property
    def governing(self) -> Slope:
        """The slope that sheds the most."""
        return max((self.slope_of(span) for span in self.spans), key=Slope.k_ls)

    @property
    def factors(self) -> list[Factor]:
        used = [self.erosivity.factor]
        for span in self.spans:
            used += [span.cover, *filter(None, [span.practice]), *self.slope_of(span).k_factors]
        return each_once(used)

    def slope_of(self, span: Span) -> Slope:
        if span.ground is not None and span.ground in self.slopes:
            return self.slopes[span.ground]
        return max(self.slopes.values(), key=lambda slope: slope.k_ls(self.longest_ft))

    def _k_ls(self, span: Span) -> float:
        return self.slope_of(span).k_ls(self.longest_ft)

    @property
    def _calendar(self) -> tuple[list[date], Floats, Ints]:
        return _calendar(self.erosivity.zone, self.spans[0].start, self.spans[-1].end)

    def _summed(self, rates: list[float]) -> Floats:
        daily = np.repeat(rates, [(span.end - span.start).days for span in self.spans])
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
