"""One clause of an ordinance, with its limit if it has one, and the findings that it makes."""

import operator
from dataclasses import dataclass, replace
from typing import Any

from shapely import Geometry

from .. import wording
from ..text import joined, say
from .estimate import Estimate
from .findings import Finding, Status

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
        )


@dataclass(frozen=True)
class Threshold(Clause):
    comparison: str
    limit: float
    unit: Unit

    def rounded(self, value: float) -> float:
        return round(value, self.unit.compared_digits)

    def holds(self, value: float) -> bool:
        return bool(COMPARISONS[self.comparison](self.rounded(value), self.limit))

    def decide(self, estimate: Estimate) -> bool | None:
        """None where the estimate's range spans the limit."""
        low, high = self.holds(estimate.low), self.holds(estimate.high)
        return low if low == high else None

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
