"""Quantities at the user's unit prices, for the financial guarantee."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from .. import wording
from ..model.pay_items import MOST_UNIT_PRICE
from ..text import joined, say
from .quantities import Quantities, Quantity

CENT = Decimal("0.01")


@dataclass(frozen=True)
class Pricing:
    quantities: Quantities
    prices: Mapping[str, float]

    def price(self, row: Quantity) -> float | None:
        """One that another program has put out of range counts as none."""
        price = self.prices.get(row.key) if row.item.takes_a_price else None
        return price if price is not None and 0 <= price <= MOST_UNIT_PRICE else None

    def amount(self, row: Quantity) -> float | None:
        """Half a cent goes up, as it does in a spreadsheet."""
        if (price := self.price(row)) is None or row.value is None:
            return None
        return float((Decimal(str(row.value)) * Decimal(str(price))).quantize(CENT, ROUND_HALF_UP))

    @property
    def total(self) -> float | None:
        amounts = [each for each in map(self.amount, self.quantities.rows) if each is not None]
        return round(sum(amounts), 2) if amounts else None

    @property
    def unpriced(self) -> list[Quantity]:
        rows = (row for row in self.quantities.rows if row.item.takes_a_price and row.value != 0)
        return [row for row in rows if self.price(row) is None]

    @property
    def shortfall(self) -> str:
        """What the total leaves out, as a sentence. Empty if it is whole."""
        quantities = self.quantities
        short = [row for row in quantities.rows if row.item.takes_a_price and row.lacks]
        gaps = []
        if self.unpriced:
            gaps.append(say("a price for {items}", items=_named(self.unpriced)))
        if short:
            gaps.append(say("the full quantity of {items}", items=_named(short)))
        if quantities.unmeasured:
            gaps.append(say("a measure of {tags}", tags=wording.listed(quantities.unmeasured)))
        return say("The total lacks {gaps}.", gaps=joined(gaps, "; ")) if gaps else ""


def _named(rows: list[Quantity]) -> str:
    return wording.listed(wording.uncapitalized(row.item.label) for row in rows)
