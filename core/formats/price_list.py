"""Reads unit prices from a table."""

from ..model.notes import Notes
from ..model.pay_items import MOST_UNIT_PRICE, PAY_ITEMS
from ..text import say
from .tables import Records, Sheet, Wanted, find_table
from .tables.header import plain
from .text_file import excerpt

COLUMNS = (
    Wanted("item", ("description", "pay item", "bid item", "name")),
    Wanted("unit price", ("unit cost", "price", "cost", "rate")),
    Wanted("unit", ("units", "uom", "per"), is_required=False),
)
KEYS = {plain(name): key for key, item in PAY_ITEMS.items() for name in (key, item.label)}


def prices_in(sheet: Sheet, notes: Notes) -> dict[str, float]:
    """By item, in dollars. A row with no price is passed over."""
    records, prices = find_table(sheet, COLUMNS, notes), dict[str, float]()
    rows = zip(records.texts("item"), records.numbers("unit price"), strict=True)
    for index, (name, price) in enumerate(rows):
        if price is None:
            continue
        key = KEYS.get(plain(name), "")
        if key and PAY_ITEMS[key].takes_a_price:
            _require_usable(records, index, key, price, prices.setdefault(key, price))
        else:
            notes.warn(
                say(
                    "{line} prices '{item}', which is no item that takes a price, so it was not "
                    "used: name it as the quantities do.",
                    line=records.where(index),
                    item=excerpt(name),
                )
            )
    return prices


def _require_usable(records: Records, index: int, key: str, price: float, first: float) -> None:
    unit, written = PAY_ITEMS[key].unit, plain(records.texts("unit")[index])
    if written and written.removeprefix("per") not in unit.spellings:
        remedy = say(
            "this item is measured in '{unit}', so give its price for that", unit=unit.word
        )
        raise records.refusal(index, "unit", remedy)
    if not 0 <= price <= MOST_UNIT_PRICE or "%" in records.texts("unit price")[index]:
        raise records.refusal(index, "unit price", say("write dollars, from 0 to 10,000,000"))
    if price != first:
        raise records.refusal(index, "item", say("it has another price above, so remove one"))
