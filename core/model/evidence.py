"""The rule of evidence: a measurement is a range that holds every value that the inputs allow.

A check passes only if the whole range does, and fails only if the whole range does. Each stretch of
a range comes with its doubt, so a finding in between can name the input that would settle it.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Doubt:
    """Something that the inputs leave open."""

    cause: str
    """A clause that can follow "since", as in "the DEM ends below the divide"."""
    remedy: str
    """A sentence that asks for the one input that would settle it."""
    is_missing_input: bool = True
    """False where everything was given, and it takes a person or a better design to settle it."""
    control: str = field(default="", compare=False)
    """The tag of the control that is in doubt, which groups all that rests on it."""

    @classmethod
    def to_judge(cls, cause: str, remedy: str, control: str = "") -> "Doubt":
        """Returns a doubt that no input would settle, and so leaves a finding to judgement."""
        return cls(cause, remedy, is_missing_input=False, control=control)


@dataclass(frozen=True)
class Widening:
    """How far one doubt may move a measurement, in the measurement's own unit."""

    doubt: Doubt
    down: float
    up: float


@dataclass(frozen=True)
class Range:
    """A length, an area, a volume or a rate, none of which is ever below zero."""

    base: float
    """The best figure. Where nothing was measured, it is the least that the quantity can be."""
    widenings: tuple[Widening, ...] = ()
    """They add up, so that many small doubts make a large one."""
    is_measured: bool = True
    scale_error: float = 0.0
    """The share by which a change of projection may have moved a figure that was drawn."""

    @classmethod
    def unknown(cls, doubt: Doubt, low: float = 0.0, high: float = math.inf) -> "Range":
        """Returns a quantity that was not measured. Its bounds may still decide a check."""
        return cls(low, is_measured=False).widened(doubt, up=high - low)

    @property
    def value(self) -> float | None:
        """Returns the best figure, or None if nothing was measured."""
        return self.base if self.is_measured else None

    @property
    def low(self) -> float:
        """Returns the minimum that all the doubts together allow."""
        down = sum(each.down for each in self.widenings)
        return 0.0 if down >= self.base and down else self.base - down

    @property
    def high(self) -> float:
        """Returns the maximum that all the doubts together allow, which may be infinite."""
        return self.base + sum(each.up for each in self.widenings)

    @property
    def doubts(self) -> list[Doubt]:
        """Returns each doubt once, in the order in which they were added."""
        return list(dict.fromkeys(each.doubt for each in self.widenings))

    def widened(self, doubt: Doubt, *, down: float = 0.0, up: float = 0.0) -> "Range":
        """Returns the range with one more doubt. One that moves neither end is left out."""
        if down <= 0 and up <= 0:
            return self
        widening = Widening(doubt, max(float(down), 0.0), max(float(up), 0.0))
        return replace(self, widenings=(*self.widenings, widening))

    def widened_to(self, doubt: Doubt, other: float) -> "Range":
        """Returns the range widened by the way from its best figure to another that it may be."""
        return self.widened(doubt, down=self.base - other, up=other - self.base)

    def or_more(self, *doubts: Doubt) -> "Range":
        """Returns the range as a lower bound, if there is any doubt."""
        opened = (Widening(doubt, 0.0, math.inf) for doubt in doubts)
        return replace(self, widenings=(*self.widenings, *opened))

    def mapped(self, rising: Callable[[float], float]) -> "Range":
        """Returns the range of a function that never falls, with each doubt's part in it."""
        found, low, high = replace(self, base=rising(self.base), widenings=()), self.base, self.base
        for each in self.widenings:
            lower, higher = max(low - each.down, 0.0), high + each.up
            up = rising(higher) - rising(high) if math.isfinite(high) else each.up
            found = found.widened(each.doubt, down=rising(low) - rising(lower), up=up)
            low, high = lower, higher
        return found

    def __add__(self, other: "Range") -> "Range":
        return Range(
            self.base + other.base,
            (*self.widenings, *other.widenings),
            self.is_measured and other.is_measured,
            max(self.scale_error, other.scale_error),
        )

    def __mul__(self, factor: float) -> "Range":
        scaled = (Widening(e.doubt, e.down * factor, e.up * factor) for e in self.widenings)
        return replace(self, base=self.base * factor, widenings=tuple(scaled) if factor else ())

    def open_doubts(self, holds: Callable[[float], bool]) -> list[Doubt]:
        """Returns the doubts that keep a comparison open, the weightiest first; none if it is not.

        They are those that could each turn it alone, or else the largest of those that add up to.
        """
        if holds(self.low) == holds(self.high):
            return []
        is_upward = holds(self.base) != holds(self.high)
        moves: dict[Doubt, float] = {}
        for each in self.widenings:
            moves[each.doubt] = moves.get(each.doubt, 0) + (each.up if is_upward else each.down)
        ranked = sorted(moves, key=lambda doubt: -moves[doubt])

        def turns_it(doubt: Doubt) -> bool:
            moved = self.base + moves[doubt] if is_upward else max(0.0, self.base - moves[doubt])
            return holds(moved) != holds(self.base)

        return missing_first(filter(turns_it, ranked)) or ranked[:1]


def missing_first(doubts: Iterable[Doubt]) -> list[Doubt]:
    """Returns each doubt once. An input that is missing comes before a matter of judgement."""
    return sorted(dict.fromkeys(doubts), key=lambda doubt: not doubt.is_missing_input)
