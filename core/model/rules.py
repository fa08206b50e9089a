"""An ordinance: its clauses, their limits and the village's fees, from a rule-set file."""

import math
import operator
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from shapely import Geometry

from .. import wording
from ..text import joined, message
from .evidence import Doubt, Range
from .factors import Factors
from .findings import Finding, Status, causes_of

COMPARISONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}


@dataclass(frozen=True)
class LimitUnit:
    """The unit of a limit, with the decimals to which a measurement is compared and shown."""

    key: str
    word: str
    compared_digits: int
    shown_digits: int
    singular: str = ""


FEET = LimitUnit("ft", message("ft"), 2, 1)
SQUARE_FEET = LimitUnit("sqft", message("sq ft"), 0, 0)
CUBIC_YARDS = LimitUnit("cy", message("cu yd"), 1, 0)
INCHES = LimitUnit("in", message("in"), 2, 0)
FEET_PER_INCH = LimitUnit("ft_per_in", message("ft per inch"), 2, 0)
BUSINESS_DAYS = LimitUnit("business_days", message("business days"), 0, 0)
PERCENT = LimitUnit("percent", "%", 2, 1)
ACRES = LimitUnit("acres", message("acres"), 2, 2, message("acre"))
DAYS = LimitUnit("days", message("days"), 0, 0)
HOURS = LimitUnit("hours", message("hours"), 0, 0)
YEARS = LimitUnit("years", message("years"), 0, 0)
VISITS = LimitUnit("visits", message("visits"), 0, 0)
MONTH = LimitUnit("month", message("(month of the year)"), 0, 0)
TONS_PER_ACRE = LimitUnit("tons_per_acre", message("tons per acre"), 2, 1)
# By the key that ends a limit's name in a rule set, as in `limit_sqft`.
LIMIT_UNITS = {
    unit.key: unit
    for unit in (
        *(FEET, INCHES, FEET_PER_INCH, SQUARE_FEET, ACRES, CUBIC_YARDS, PERCENT, TONS_PER_ACRE),
        *(HOURS, DAYS, BUSINESS_DAYS, MONTH, YEARS, VISITS),
    )
}


@dataclass(frozen=True)
class Clause:
    """One rule, with its citation and the way in which it is read. It makes its own findings."""

    key: str
    clause: str
    title: str
    reading: str

    def finding(
        self,
        status: Status,
        summary: str,
        *,
        about: str = "",
        subject: str = "",
        remedy: str | None = None,
        where: Geometry | None = None,
        measured: float | None = None,
        unit: str | None = None,
    ) -> Finding:
        """Returns a finding of this rule. `about` tells it from the others, in its key."""
        return Finding(
            key=f"{self.key}/{about or 'site'}",
            clause=self.clause,
            status=status,
            subject=subject or self.title,
            summary=summary,
            measured=measured,
            unit=unit,
            remedy=remedy,
            geometry=None if where is None or where.is_empty else where,
            reading=self.reading,
            low=measured,
            high=measured,
        )

    def not_checked(self, *doubts: Doubt, **rest: Any) -> Finding:
        """Returns the finding of a check that could not begin, for want of an input."""
        summary = wording.capitalized(message("{causes}.", causes=causes_of(doubts)))
        found = self.finding(Status.NOT_CHECKED, summary, remedy=doubts[0].remedy, **rest)
        return replace(found, doubt=doubts[0])

    def with_limit(self, comparison: str, limit: float, unit: LimitUnit) -> "Threshold":
        """Returns the clause with a limit that depends on its subject, such as a fence's grade."""
        return Threshold(self.key, self.clause, self.title, self.reading, comparison, limit, unit)


@dataclass(frozen=True)
class Threshold(Clause):
    """A clause with a limit, which a measurement meets if `measurement comparison limit` holds."""

    comparison: str
    limit: float
    unit: LimitUnit

    def rounded(self, value: float) -> float:
        """Returns the value to the decimals at which it is compared."""
        return round(value, self.unit.compared_digits)

    def holds(self, value: float) -> bool:
        """Tells whether one exact value meets the limit, once it is rounded."""
        return bool(COMPARISONS[self.comparison](self.rounded(value), self.limit))

    def decide(self, measured: Range) -> bool | None:
        """Returns whether the whole range is within the limit, or None where it spans the limit."""
        low, high = (self.holds(self.as_drawn(e, measured)) for e in (measured.low, measured.high))
        return low if low == high else None

    def open_doubts(self, measured: Range) -> list[Doubt]:
        """Returns the doubts for which the range spans the limit, the weightiest first."""
        return measured.open_doubts(lambda value: self.holds(self.as_drawn(value, measured)))

    def as_drawn(self, value: float, measured: Range) -> float:
        """Returns the limit for a figure that only the projection's scale keeps off it."""
        return self.limit if abs(value - self.limit) <= measured.scale_error * self.limit else value

    def judge(
        self,
        measured: Range,
        summary: str,
        *,
        remedy: str | None = None,
        otherwise: Status = Status.NOT_MET,
        **rest: Any,
    ) -> Finding:
        """Returns the finding on a measurement, by the rule of evidence.

        It is met if the whole range is within the limit. If none of it is, it has the status
        `otherwise` and the `remedy`. In between, it gives the range and what would settle it.
        """
        holds = self.decide(measured)
        value = None if measured.value is None else self.as_drawn(measured.value, measured)
        status, remedy = (Status.MET, None) if holds else (otherwise, remedy)
        low, high = (
            self.rounded(self.as_drawn(end, measured)) if math.isfinite(end) else None
            for end in (measured.low, measured.high)
        )
        found = self.measure(status, summary, value, remedy=remedy, **rest)
        found = replace(found, low=low, high=high)
        if holds is not None:
            return found
        doubts = self.open_doubts(measured)
        return found.left_open(doubts, self._range_in_words(measured, causes_of(doubts)))

    def _range_in_words(self, measured: Range, causes: str) -> str:
        if math.isfinite(measured.high):
            return message(
                "It may be from {low} to {high}, since {causes}.",
                low=self.show(measured.low),
                high=self.show(measured.high),
                causes=causes,
            )
        if measured.is_measured and math.isfinite(measured.base):
            return message("It may be more, since {causes}.", causes=causes)
        return wording.capitalized(message("{causes}.", causes=causes))

    def show(self, value: float) -> str:
        """Returns a value with its unit, and more digits near the limit: 24.96 ft is never 25.0."""
        is_near = abs(value - self.limit) < 10**-self.unit.shown_digits
        needs_more = is_near and self.rounded(value) != self.limit
        digits = self.unit.compared_digits if needs_more else self.unit.shown_digits
        return joined([wording.number(self.rounded(value), digits), self.unit.word])

    @property
    def amount(self) -> str:
        """Returns the limit with its unit, as in "25 ft"."""
        word = (0 < self.limit <= 1 and self.unit.singular) or self.unit.word
        return joined([wording.trimmed(self.limit), word])

    @property
    def phrase(self) -> str:
        """Returns the limit with its comparison, as in "25 ft or more"."""
        return {
            ">=": message("{amount} or more", amount=self.amount),
            ">": message("over {amount}", amount=self.amount),
            "<=": message("{amount} or less", amount=self.amount),
            "<": message("under {amount}", amount=self.amount),
        }[self.comparison]

    def measure(self, status: Status, summary: str, value: float | None, **rest: Any) -> Finding:
        """Returns a finding of a given status that carries the measurement and this limit."""
        measured = None if value is None else self.rounded(value)
        found = self.finding(status, summary, measured=measured, unit=self.unit.word, **rest)
        return replace(found, limit=self.limit)


@dataclass(frozen=True)
class Charge:
    """A fee or a guarantee, with the words that show how it was worked out."""

    dollars: float
    working: str


@dataclass(frozen=True)
class Fees:
    """A village's own schedule of fees and guarantees, in dollars. Chapter 105 sets none.

    Acres are those disturbed, to two decimals. A charge that cannot be worked out is None.
    """

    name: str = ""
    fee_base: float | None = None
    fee_per_acre: float | None = None
    fee_for_home: float | None = None
    guarantee_per_acre: float | None = None
    guarantee_least: float | None = None

    def fee(self, acres: float | None, *, is_home: bool) -> Charge | None:
        """Returns the application fee: a home's flat fee, or a base plus a rate by the acre."""
        if is_home and self.fee_for_home is not None:
            return Charge(self.fee_for_home, "for a one- or two-family home")
        base = self.fee_base
        if self.fee_per_acre is None:
            return None if base is None else Charge(base, "a flat fee")
        by_area = _by_area(self.fee_per_acre, acres)
        if by_area is None or base is None:
            return by_area
        return Charge(base + by_area.dollars, f"{wording.dollars(base)}, plus {by_area.working}")

    def guarantee(self, acres: float | None) -> Charge | None:
        """Returns the financial guarantee: a rate by the acre, but not less than the minimum."""
        min_dollars = self.guarantee_least
        minimum = None if min_dollars is None else Charge(min_dollars, "the minimum")
        if self.guarantee_per_acre is None:
            return minimum
        by_area = _by_area(self.guarantee_per_acre, acres)
        return minimum if by_area and minimum and minimum.dollars > by_area.dollars else by_area


def _by_area(per_acre: float, acres: float | None) -> Charge | None:
    if acres is None:
        return None
    working = f"{wording.acres(acres)} disturbed at {wording.dollars(per_acre)} an acre"
    return Charge(round(round(acres, 2) * per_acre, 2), working)


@dataclass(frozen=True)
class Rules:
    """An ordinance, as a rule-set file states it.

    Each table of `resources/rules/chapter_105.toml` is an attribute of the same name, such as
    `rules.stockpile_setback`. It is a `Threshold` if the table has a limit, and else a `Clause`.
    That file alone declares them, and `tools/mypy_rules.py` gives mypy their types.
    """

    name: str
    changes: tuple[str, ...]
    """How this rule set differs from the one that ships."""
    sha256: str
    """Of the file's text."""
    fees: Fees
    factors: Factors
    clauses: Mapping[str, Clause]
    """Every rule by its key, in the file's order."""

    checklist: Mapping[str, Clause]
    """What a plan must hold. Each is a table [checklist.KEY]."""
    sheet_notes: Mapping[str, Clause]
    """The standing notes on a sheet. Each is a table [sheet_notes.KEY]."""
    application: Mapping[str, Clause]
    """What must come with a plan. Each is a table [application.KEY]."""
    permit_requirements: Mapping[str, Clause]
    """What every permit asks. Each is a table [permit_requirements.KEY]."""
    permit_steps: Mapping[str, Clause]
    """The steps of a permit's history. Each one's `reading` is what must come before it."""
    permit_parties: Mapping[str, Clause]
    """Who may take them."""
    stop_work_grounds: Mapping[str, Clause]
    notices: Mapping[str, Clause]
    """The paragraphs of the notices."""

    def __getattr__(self, key: str) -> Any:
        try:
            return vars(self)["clauses"][key]
        except KeyError:
            raise AttributeError(f"The rule set has no rule [{key}]") from None

    @property
    def thresholds(self) -> list[Threshold]:
        """Returns the rules that have a limit, in the file's order."""
        return [rule for rule in self.clauses.values() if isinstance(rule, Threshold)]
