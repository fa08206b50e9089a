"""Reads the unit prices of pay items from a table."""

import re

from ...model.notes import Notes
from ...model.pay_items import MAX_UNIT_PRICE, PAY_ITEMS
from ...text import message
from ..files import excerpt
from .columns import PERCENT, ExpectedColumn, IgnorableColumns, TableRows, find_table, plain_heading
from .worksheet import Worksheet

COLUMNS = (
    ExpectedColumn("item", ("description", "pay item", "bid item", "name")),
    ExpectedColumn(
        "unit price",
        ("unit cost", "price per unit", "cost per unit", "price", "rate", "cost"),
        misleads=rf"{PERCENT}|total|extended|cents|thousand|00\b|\$k|\bk\$",
        holds=message("the dollars for one unit"),
    ),
    ExpectedColumn("unit", ("units", "uom", "unit of measure", "per"), is_required=False),
)
# What a bid tabulation has besides, and so has the spreadsheet of quantities.
REMARKS = IgnorableColumns(
    r"\w*(quantity|qty)|amount|total\w*|extension|extended\w*|basis|lacks|item(no|number|code)|"
    r"code|spec\w*|section|category|supplier|vendor|date",
    lambda heading, cells: not any(re.search(r"\d", cell) for cell in cells),
)
PER_UNIT = re.compile(r"(?:/|\bper )([^()\[\]]+)", re.IGNORECASE)
KEYS = {plain_heading(name): key for key, item in PAY_ITEMS.items() for name in (key, item.label)}


def read_prices(sheet: Worksheet, notes: Notes) -> dict[str, float]:
    """Returns dollars per unit by the key of each pay item. A row with no price is passed over."""
    records, prices = find_table(sheet, COLUMNS, notes, REMARKS), dict[str, float]()
    rows = zip(records.texts("item"), records.numbers("unit price"), strict=True)
    for index, (name, price) in enumerate(rows):
        if price is None:
            continue
        key = KEYS.get(plain_heading(name), "")
        if key and PAY_ITEMS[key].takes_a_price:
            _require_usable(records, index, key, price, prices.setdefault(key, price))
        else:
            notes.warn(
                "{line} prices '{item}', which is no item that takes a price, so it was not "
                "used: name it as the quantities do.",
                line=records.where(index),
                item=excerpt(name),
            )
    return prices


def _require_usable(records: TableRows, index: int, key: str, price: float, first: float) -> None:
    unit, written = PAY_ITEMS[key].unit, plain_heading(records.texts("unit")[index])
    per = PER_UNIT.search(heading := records.heading("unit price"))
    if per and plain_heading(per[1]) not in ("unit", *unit.spellings):
        remedy = message(
            "this item is measured in '{unit}', which '{heading}' is not, so add a column 'unit'",
            unit=unit.word,
            heading=excerpt(heading),
        )
        raise records.refusal(index, "item", remedy)
    if written and written.removeprefix("per") not in unit.spellings:
        remedy = message(
            "this item is measured in '{unit}', so give its price for that", unit=unit.word
        )
        raise records.refusal(index, "unit", remedy)
    if not 0 <= price <= MAX_UNIT_PRICE or "%" in records.texts("unit price")[index]:
        raise records.refusal(index, "unit price", message("write dollars, from 0 to 10,000,000"))
    if price != first:
        raise records.refusal(index, "item", message("it has another price above, so remove one"))
