"""A figure together with the range that it may lie in."""

import math
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Estimate:
    """`value` is None where nothing was measured; the range may still settle a threshold."""

    value: float | None
    low: float = 0.0
    high: float = math.inf

    @classmethod
    def exactly(cls, value: float) -> "Estimate":
        return cls(value, value, value)

    def or_more_by(self, amount: float) -> "Estimate":
        return replace(self, high=self.high + amount)
