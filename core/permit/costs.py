"""What the village's own work on a site has cost, and what is owed for it: 105-12(5)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from .history import Entry, Step

DAYS_A_YEAR = 365
CENT = Decimal("0.01")


@dataclass(frozen=True)
class Costs:
    unbilled: tuple[Entry, ...] = ()
    owed: float = 0
    """Billed, and neither paid nor on the tax roll."""
    on_tax_roll: float = 0
    pay_by: date | None = None

    def after(self, entry: Entry) -> "Costs":
        amount = entry.amount or 0
        left = max(round(self.owed - amount, 2), 0)
        match entry.step:
            case Step.WORK_DONE:
                return replace(self, unbilled=(*self.unbilled, entry))
            case Step.BILL:
                owed = round(self.owed + amount, 2)
                return replace(self, unbilled=(), owed=owed, pay_by=entry.until)
            case Step.PAYMENT:
                return replace(self, owed=left)
            case Step.TAX_ROLL:
                return replace(self, owed=left, on_tax_roll=round(self.on_tax_roll + amount, 2))
        return self


def interest(work: Entry, bill: Entry) -> float:
    """Simple, from the day of the work to that of the bill. None runs unless a rate is stated."""
    yearly = Decimal(str(work.amount or 0)) * Decimal(str(bill.interest_percent or 0)) / 100
    return float((yearly * (bill.day - work.day).days / DAYS_A_YEAR).quantize(CENT, ROUND_HALF_UP))


def total(works: Iterable[Entry], bill: Entry) -> float:
    return round(sum((work.amount or 0) + interest(work, bill) for work in works), 2)
