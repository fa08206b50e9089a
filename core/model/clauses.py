"""One clause of an ordinance, with its limit if it has one, and the findings that it makes."""

import math
import operator
from dataclasses import dataclass, replace
from typing import Any

from shapely import Geometry

from .. import wording
from ..text import joined, say
from .evidence import Doubt, Range
from .findings import Finding, Status, causes_of

COMPARISONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}


@dataclass(frozen=True)
class Unit:
    key: str
    word: str
    compared_digits: int
    shown_digits: int
    singular: str = ""


@dataclass(frozen=True)
class Clause:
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
        """`about` tells the findings of one clause apart, and goes into the key."""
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
        summary = wording.capitalized(say("{causes}.", causes=causes_of(doubts)))
        return self.finding(Status.NOT_CHECKED, summary, remedy=doubts[0].remedy, **rest)

    def with_limit(self, comparison: str, limit: float, unit: Unit) -> "Threshold":
        """Returns the clause with a limit that depends on its subject, such as a fence's grade."""
        return Threshold(self.key, self.clause, self.title, self.reading, comparison, limit, unit)


@dataclass(frozen=True)
class Threshold(Clause):
    comparison: str
    limit: float
    unit: Unit

    def rounded(self, value: float) -> float:
        return round(value, self.unit.compared_digits)

    def holds(self, value: float) -> bool:
        return bool(COMPARISONS[self.comparison](self.rounded(value), self.limit))

    def decide(self, measured: Range) -> bool | None:
        """Returns whether the whole range is within the limit, or None where it spans the limit."""
        low, high = (self.holds(self.as_drawn(e, measured)) for e in (measured.low, measured.high))
        return low if low == high else None

    def open_doubts(self, measured: Range) -> list[Doubt]:
        """Returns the doubts for which the range spans the limit, the weightiest first."""
        return measured.open_doubts(lambda value: self.holds(self.as_drawn(value, measured)))

    def as_drawn(self, value: float, measured: Range) -> float:
        """A figure that only the projection's scale keeps off the limit was drawn at the limit."""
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
            return say(
                "It may be from {low} to {high}, since {causes}.",
                low=self.show(measured.low),
                high=self.show(measured.high),
                causes=causes,
            )
        if measured.is_measured and math.isfinite(measured.base):
            return say("It may be more, since {causes}.", causes=causes)
        return wording.capitalized(say("{causes}.", causes=causes))

    def show(self, value: float) -> str:
        """With more digits near the limit, so that 24.96 ft never reads as 25.0."""
        is_near = abs(value - self.limit) < 10**-self.unit.shown_digits
        needs_more = is_near and self.rounded(value) != self.limit
        digits = self.unit.compared_digits if needs_more else self.unit.shown_digits
        return joined([wording.number(self.rounded(value), digits), self.unit.word])

    @property
    def amount(self) -> str:
        word = (0 < self.limit <= 1 and self.unit.singular) or self.unit.word
        return joined([wording.trimmed(self.limit), word])

    @property
    def phrase(self) -> str:
        return {
            ">=": say("{amount} or more", amount=self.amount),
            ">": say("over {amount}", amount=self.amount),
            "<=": say("{amount} or less", amount=self.amount),
            "<": say("under {amount}", amount=self.amount),
        }[self.comparison]

    def measure(self, status: Status, summary: str, value: float | None, **rest: Any) -> Finding:
        """A finding that carries the measurement and this limit."""
        measured = None if value is None else self.rounded(value)
        found = self.finding(status, summary, measured=measured, unit=self.unit.word, **rest)
        return replace(found, limit=self.limit)
