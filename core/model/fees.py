"""A village's own schedule of fees and guarantees, in dollars. Chapter 105 sets none."""

from dataclasses import dataclass

from .. import wording


@dataclass(frozen=True)
class Charge:
    dollars: float
    working: str


@dataclass(frozen=True)
class Fees:
    """Acres are those disturbed, to two decimals. A charge that cannot be worked out is None."""

    name: str = ""
    fee_base: float | None = None
    fee_per_acre: float | None = None
    fee_for_home: float | None = None
    guarantee_per_acre: float | None = None
    guarantee_least: float | None = None

    def fee(self, acres: float | None, *, is_home: bool) -> Charge | None:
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
        least = (
            None if self.guarantee_least is None else Charge(self.guarantee_least, "the minimum")
        )
        if self.guarantee_per_acre is None:
            return least
        by_area = _by_area(self.guarantee_per_acre, acres)
        return least if by_area and least and least.dollars > by_area.dollars else by_area


def _by_area(per_acre: float, acres: float | None) -> Charge | None:
    if acres is None:
        return None
    working = f"{wording.acres(acres)} disturbed at {wording.dollars(per_acre)} an acre"
    return Charge(round(round(acres, 2) * per_acre, 2), working)
