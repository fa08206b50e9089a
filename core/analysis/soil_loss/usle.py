"""The dated Universal Soil Loss Equation, in tons per acre.

For each period, A = R x the period's share of R x K x LS x C, and the sum is over the worst 12
months. The share of R by date is from EPA Fact Sheet 3.1, table 1. LS is by Agriculture Handbook
537 (USLE) or 703 (RUSLE).
"""

import calendar
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.factors import Factor, Factors, curve, distinct_factors, erosivity_zones
from ...model.grid import Floats, Ints
from ...model.paperwork import GradingState
from ...model.settings import LsMethod, Methods
from ...text import message
from .cover_schedule import CoverSpan

COMMON_YEAR = 2001
UNIT_PLOT_FT = 72.6
RUSLE_SHORT_FT, RUSLE_MIN_FT = 15, 3
STEEP_PERCENT = 9
# A slope that is this near the worst of its like is taken to be that one.
AS_BAD = 0.995


@dataclass(frozen=True)
class Erosivity:
    """A place's yearly rainfall erosivity R, with the zone that spreads it over the year."""

    r: float
    zone: str
    factor: Factor


def cumulative_r_percent(zone: str, days: list[date]) -> Floats:
    """Returns the percent of a year's R that has fallen by the end of each day.

    It goes on past 100 after the first New Year.
    """
    table = curve("erosivity")
    dates = zip(table["month"], table["day"], strict=True)
    known = [_day_of_year(date(COMMON_YEAR, int(month), int(day))) for month, day in dates]
    within_year = np.interp([_day_of_year(day) for day in days], known, table[zone])
    return within_year + 100 * np.array([day.year - days[0].year for day in days])


def require_zone(zone: str) -> None:
    """Raises InputError unless there is a curve of erosivity for the zone."""
    if zone not in erosivity_zones():
        raise InputError(
            "{EI_ZONE} is '{zone}', which has no curve here: give 86, 100 or 101, which are "
            "Wisconsin's.",
            zone=zone,
        )


def erosivity_of(county: str, methods: Methods, factors: Factors) -> Erosivity:
    """Returns the R and the zone that are given, or else the county's.

    Raises InputError if neither is known.
    """
    if methods.ei_zone:
        require_zone(methods.ei_zone)
    of_county = factors["erosivity"].get(county)
    zone = methods.ei_zone or (of_county.text("zone") if of_county else "")
    if methods.r_factor is not None and zone:
        given = methods.stated("erosivity", "as given", r=methods.r_factor, zone=zone)
        return Erosivity(methods.r_factor, zone, given)
    if of_county is None:
        raise InputError(
            message(
                "The erosivity is not known: give {COUNTY}, or else both {R_FACTOR} and {EI_ZONE}."
            )
        )
    factor = methods.vouched(of_county)
    if zone != of_county.text("zone") and not factor.is_doubtful:
        source = f"R: {factor.source}. The zone is the designer's"
        factor = methods.stated("erosivity", county, source, r=of_county["r"], zone=zone)
    return Erosivity(of_county["r"], zone, factor)


def _day_of_year(day: date) -> float:
    """A leap day lies halfway between its neighbours, so any 12 months hold 100 %."""
    number = day.timetuple().tm_yday
    if not calendar.isleap(day.year) or number < 60:
        return number
    return 59.5 if number == 60 else number - 1


def slope_factor(percent: ArrayLike, length_ft: ArrayLike, method: LsMethod) -> Floats:
    """Returns LS, the factor for the length and steepness of a uniform slope."""
    grades, lengths_ft = np.asarray(percent, float), np.asarray(length_ft, float)
    return (_ls_by_ah537 if method is LsMethod.AH537 else _ls_by_rusle)(grades, lengths_ft)


def segment_factor(
    percent: ArrayLike, length_ft: ArrayLike, run_on_ft: ArrayLike, method: LsMethod
) -> Floats:
    """Returns LS for the lower part of a slope, below `run_on_ft` of overland flow.

    The part loses what the whole length would, less what the upper length would alone (Foster and
    Wischmeier 1974; Agriculture Handbook 537, "Irregular slopes").
    """
    above_ft, whole_ft = np.asarray(run_on_ft, float), np.add(run_on_ft, length_ft)
    loss = whole_ft * slope_factor(percent, whole_ft, method)
    if above_ft.any():
        loss = loss - above_ft * slope_factor(percent, above_ft, method)
    return loss / np.asarray(length_ft, float)


@lru_cache(maxsize=4096)
def _ls(percent: float, length_ft: float, run_on_ft: float, method: LsMethod) -> float:
    return float(segment_factor(percent, length_ft, run_on_ft, method))


def length_exponent(percent: ArrayLike, method: LsMethod) -> Floats:
    """Returns m, the power to which LS raises a slope's length, at each grade."""
    grades = np.asarray(percent, float)
    if method is LsMethod.AH537:
        return 0.2 + 0.1 * ((grades >= 1).astype(int) + (grades > 3) + (grades >= 5))
    sine = _sine(grades)
    # Doubled, since bare, freshly worked soil rills readily.
    rill_ratio = 2 * (sine / 0.0896) / _interrill(sine)
    return rill_ratio / (1 + rill_ratio)


def _ls_by_ah537(percent: Floats, length_ft: Floats) -> Floats:
    """Wischmeier and Smith (1978), Agriculture Handbook 537."""
    sine, exponent = _sine(percent), length_exponent(percent, LsMethod.AH537)
    return (length_ft / UNIT_PLOT_FT) ** exponent * (65.41 * sine**2 + 4.56 * sine + 0.065)


def _ls_by_rusle(percent: Floats, length_ft: Floats) -> Floats:
    """Renard and others (1997), Agriculture Handbook 703: the table for construction sites."""
    sine, exponent = _sine(percent), length_exponent(percent, LsMethod.RUSLE)
    is_steep = percent >= STEEP_PERCENT
    steepness = np.where(is_steep, 16.8 * sine - 0.5, 10.8 * sine + 0.03)
    length_factor = (np.maximum(length_ft, RUSLE_SHORT_FT) / UNIT_PLOT_FT) ** exponent
    # Rills have no room to form on a very short slope, so there it tends to the loss between them.
    short_ft = length_ft.clip(RUSLE_MIN_FT, RUSLE_SHORT_FT)
    shortness = np.log(RUSLE_SHORT_FT / short_ft) / np.log(RUSLE_SHORT_FT / RUSLE_MIN_FT)
    return length_factor * steepness * (_interrill(sine) / steepness) ** (shortness * is_steep)


def _interrill(sine: Floats) -> Floats:
    return 3 * sine**0.8 + 0.56


def _sine(percent: Floats) -> Floats:
    return percent / np.hypot(100, percent)


@dataclass(frozen=True)
class UsleSlope:
    """One uniform slope, with the grade, the length and the K that the equation takes."""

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
    ground: GradingState = GradingState.GRADED
    run_on_ft: float = 0.0
    """The overland flow that comes onto it from above."""
    worst_by_length: Floats | None = field(default=None, compare=False, repr=False)
    """K x LS of its area's worst slope of at most 0, 1, 2... ft, which may be another slope."""
    diverted_k_ls: float = field(default=0.0, compare=False, repr=False)
    """K x LS of its area's worst slope with no runoff from above, which may be another too."""

    @cached_property
    def ls(self) -> float:
        """Its LS, as the lower part of a longer slope if it has run-on from above."""
        return _ls(self.percent, self.length_ft, self.run_on_ft, self.method)

    @property
    def exponent(self) -> float:
        """The exponent m of its length, for the tables that show the working."""
        return float(length_exponent(self.percent, self.method))

    @property
    def phrase(self) -> str:
        """Its length and grade, as they read in a sentence."""
        percent, length = wording.number(self.percent, 1), wording.number(self.length_ft)
        size = {"percent": percent, "length": length}
        if self.drawn_as is not None:
            size["name"] = self.drawn_as
            return message("the drawn slope '{name}', {length} ft at {percent} %", **size)
        if self.run_on_ft:
            size["above"] = wording.number(self.run_on_ft)
            return message("{length} ft at {percent} %, below {above} ft of overland flow", **size)
        return message("{length} ft at {percent} %", **size)

    def k_ls(self, longest_ft: int | None = None) -> float:
        """Returns K x LS, with every slope broken at `longest_ft` if that is given."""
        if longest_ft is None or longest_ft >= self.length_ft:
            return self.k * self.ls
        own = self.k * _ls(self.percent, longest_ft, self.run_on_ft, self.method)
        others = 0 if self.worst_by_length is None else self.worst_by_length[longest_ft]
        return min(max(own, float(others)), self.k * self.ls)

    def diverted(self) -> "UsleSlope":
        """Returns it with no runoff from above, made as erosive as the worst that is then left."""
        alone = replace(self, run_on_ft=0.0, worst_by_length=None)
        return replace(alone, k=max(alone.k, self.diverted_k_ls / alone.ls))


@dataclass(frozen=True, eq=False)
class Places:
    """The small pieces of ground that some like slopes cross, and the worst slope across each."""

    numbers: Ints
    """In order. A place keeps its number on every ground."""
    k_ls: Floats
    feet: Ints
    describe: Callable[[int], tuple[UsleSlope, Mapping[str, str]]]
    """Gives the slope that ends at one of `feet`, and its `UsleTerm.tags`."""
    max_percent: float
    """A steeper slope is worked out at this grade."""

    @cached_property
    def worst_k_ls(self) -> float:
        """The greatest K x LS at any of them."""
        return float(self.k_ls.max())


@dataclass(frozen=True)
class UsleTerm:
    """One slope, with the cover and the practices that it has over a span of time."""

    span: CoverSpan
    slope: UsleSlope
    typed: CoverSpan | None = None
    """The row of the schedule of cover that it stands for, if there is one."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """By the key of a practice, the tag of the control that earns it."""
    places: Places | None = field(default=None, compare=False)
    """The ground whose worst slope it is. With None, it stands for all the ground."""

    def k_ls_by_place(self, places: Places, longest_ft: int | None) -> Floats:
        """Returns K x LS at each of its places. What makes its own slope worse makes them all."""
        k_ls = places.k_ls if (growth := self._growth(places)) == 1 else places.k_ls * growth
        return np.minimum(k_ls, self.slope.k_ls(longest_ft))

    def at(self, place: int) -> "UsleTerm | None":
        """Returns it with the slope that crosses one place, or None if none of its slopes does."""
        if (places := self.places) is None:
            return self
        index = min(int(places.numbers.searchsorted(place)), places.numbers.size - 1)
        if places.numbers[index] != place:
            return None
        if places.k_ls[index] * (growth := self._growth(places)) >= AS_BAD * self.slope.k_ls():
            return self
        own, tags = places.describe(int(places.feet[index]))
        own = replace(own, percent=min(own.percent, places.max_percent), k=own.k * growth)
        return replace(self, slope=own, tags=tags)

    def _growth(self, places: Places) -> float:
        return max(round(self.slope.k_ls() / places.worst_k_ls, 6), 1)

    def discharge_rate(self, longest_ft: int | None = None) -> float:
        """Returns the tons per acre that it discharges for each unit of R."""
        return self.slope.k_ls(longest_ft) * self.span.cover["c"] * (1 - self.span.efficiency)

    def with_span(self, **changes: Any) -> "UsleTerm":
        """Returns it with other dates, another cover or other practices."""
        return replace(self, span=replace(self.span, **changes))


def worst_term(terms: Iterable[UsleTerm], longest_ft: int | None = None) -> UsleTerm:
    """Returns the term that discharges most, and of equals the one with the worse slope."""
    return max(
        terms, key=lambda t: (round(t.discharge_rate(longest_ft), 9), t.slope.k_ls(longest_ft))
    )


@dataclass(frozen=True)
class UsleRow:
    """A span, or its part inside or outside the worst 12 months. Tons are per acre."""

    span: CoverSpan
    start: date
    end: date
    slope: UsleSlope
    r_percent: float
    soil_loss_tons: float
    discharge_tons: float
    is_in_worst: bool
    tags: Mapping[str, str]


@dataclass(frozen=True)
class UsleCalculation:
    """The soil loss and discharge of a drainage area's worst place, in tons per acre.

    Each place is followed through the job by itself, so that the bad days of one are never added
    to those of another.
    """

    erosivity: Erosivity
    periods: tuple[tuple[UsleTerm, ...], ...]
    """In order of time, the slopes that share each span."""
    deposition_factor: float = 1.0
    longest_ft: int | None = None
    """For trying a remedy: the length at which every slope is broken."""

    @cached_property
    def terms(self) -> list[UsleTerm]:
        """In order of time, the slope across the worst place that discharges most.

        There is none for the days on which that place loses no soil.
        """
        place, found = int(self.tons_by_place(*self.rates).argmax()), list[UsleTerm]()
        for period in self.periods:
            if not (there := [own for term in period if (own := term.at(place))]):
                continue
            term = worst_term(there, self.longest_ft)
            if found and found[-1].with_span(start=found[-1].span.end, end=term.span.end) == term:
                term = found.pop().with_span(end=term.span.end)
            found.append(term)
        return found

    @cached_property
    def rates(self) -> tuple[Ints, Floats]:
        """Each period's ends among `days`, and each place's tons per acre for a unit of R."""
        terms = [term for period in self.periods for term in period]
        count = max((term.places.numbers[-1] for term in terms if term.places), default=0) + 1
        rates, first = np.zeros((len(self.periods), count)), self.days[0]
        for row, period in zip(rates, self.periods, strict=True):
            for term in period:
                # A place that discharges nothing still comes before one that has no slope.
                passed = term.span.cover["c"] * (1 - term.span.efficiency) + 1e-12
                if places := term.places:
                    own = passed * term.k_ls_by_place(places, self.longest_ft)
                    np.maximum.at(row, places.numbers, own)
                else:
                    np.maximum(row, passed * term.slope.k_ls(self.longest_ft), out=row)
        spans = (period[0].span for period in self.periods)
        return np.array([[(s.start - first).days, (s.end - first).days] for s in spans]), rates

    def tons_by_place(self, edges: Ints, rates: Floats) -> Floats:
        """Returns what each place discharges in its own worst 12 months, given such `rates`."""
        _, r_percent, later = self._calendar
        # The worst 12 months begin or end where a period does.
        is_edge = np.zeros(r_percent.size, dtype=bool)
        is_edge[edges] = True
        firsts = np.flatnonzero(is_edge[: later.size] | is_edge[later])
        within = r_percent[edges.clip(firsts[:, None, None], later[firsts, None, None])]
        r = (within[..., 1] - within[..., 0] + 1e-12) * self.erosivity.r / 100
        return np.asarray(self.deposition_factor * (r @ rates).max(axis=0))

    @property
    def spans(self) -> list[CoverSpan]:
        """The dates, cover and practices of each term that counts."""
        return [term.span for term in self.terms]

    @property
    def slopes(self) -> list[UsleSlope]:
        """Each slope that counts at some time, once."""
        return list(dict.fromkeys(term.slope for term in self.terms))

    def changed(self, change: Callable[[UsleTerm], Iterable[UsleTerm]]) -> "UsleCalculation":
        """Returns it with every slope's term changed, or cut into several in time."""
        pieces = (zip(*map(change, period), strict=True) for period in self.periods)
        return replace(self, periods=tuple(piece for each in pieces for piece in each))

    @property
    def days(self) -> list[date]:
        """Every day from the start of the first period to the end of the last."""
        return self._calendar[0]

    @cached_property
    def soil_loss_by_day(self) -> Floats:
        """The soil that is lost since the start, for each of `days`."""
        return self._summed([t.slope.k_ls(self.longest_ft) * t.span.cover["c"] for t in self.terms])

    @cached_property
    def discharge_by_day(self) -> Floats:
        """What is left of that after the practices and deposition, for each of `days`."""
        rates = [term.discharge_rate(self.longest_ft) for term in self.terms]
        return self.deposition_factor * self._summed(rates)

    @property
    def running_discharge(self) -> Floats:
        """The discharge over the 12 months up to each of `days`."""
        running, later = self.discharge_by_day.copy(), self._calendar[2]
        running[later] = self.discharge_by_day[later] - self.discharge_by_day[: later.size]
        # No 12 months end on a leap day, so that takes the day before.
        skipped = np.setdiff1d(np.arange(later[0], later[-1]), later)
        running[skipped] = running[skipped - 1]
        return running

    @property
    def soil_loss_tons(self) -> float:
        """The soil that an acre loses in the 12 months of the greatest discharge."""
        return float(np.diff(self.soil_loss_by_day[list(self._worst)])[0])

    @property
    def discharge_tons(self) -> float:
        """The discharge of an acre in the worst 12 months, which the ordinance limits."""
        return float(np.diff(self.discharge_by_day[list(self._worst)])[0])

    @property
    def worst_months(self) -> tuple[date, date]:
        """The first and the last day of the 12 months of the greatest discharge."""
        first, last = self._worst
        return self.days[first], self.days[last]

    @property
    def rows(self) -> list[UsleRow]:
        """The periods as a table shows them, cut where the worst 12 months begin and end."""
        (first, last), rows = self.worst_months, []
        sums = (self._calendar[1], self.soil_loss_by_day, self.discharge_by_day)
        for span, slope, tags in ((term.span, term.slope, term.tags) for term in self.terms):
            cuts = {day for day in (first, last) if span.start < day < span.end}
            for start, end in pairwise(sorted({span.start, span.end, *cuts})):
                ends = [(day - self.days[0]).days for day in (start, end)]
                share, loss, discharge = (float(np.diff(each[ends])[0]) for each in sums)
                figures = share, loss, discharge
                rows.append(UsleRow(span, start, end, slope, *figures, first <= start < last, tags))
        return rows

    @property
    def governing(self) -> UsleSlope:
        """The slope that discharges the most in the worst 12 months."""
        tons = dict.fromkeys(sorted(self.slopes, key=UsleSlope.k_ls, reverse=True), 0.0)
        for row in self.rows:
            tons[row.slope] += row.discharge_tons * row.is_in_worst
        return max(tons, key=lambda slope: tons[slope])

    @property
    def factors(self) -> list[Factor]:
        """Each factor that was used, once, so that documents can cite its source."""
        used = [self.erosivity.factor]
        for term in self.terms:
            used += [term.span.cover, *term.span.practices, *term.slope.k_factors]
        return distinct_factors(used)

    @property
    def _calendar(self) -> tuple[list[date], Floats, Ints]:
        first, last = self.periods[0][0].span, self.periods[-1][0].span
        return _calendar(self.erosivity.zone, first.start, last.end)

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
    return days, cumulative_r_percent(zone, days), later[:whole_years].clip(max=len(days) - 1)


def _a_year_after(day: date) -> date:
    return day.replace(year=day.year + 1, day=min(day.day, 28) if day.month == 2 else day.day)
