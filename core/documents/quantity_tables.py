"""The quantities in words, which the sheets and the dialog share, and as a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from datetime import date

from .. import wording
from ..formats.spreadsheet import as_text
from ..formats.xlsx import Cell, workbook
from ..measure.pricing import Pricing
from ..measure.quantities import Quantities, Quantity
from ..measure.survey import Survey
from ..measure.topsoil import existing_depth_in
from ..model.factors import Factor, each_once
from ..text import joined, say

WIDTHS = {
    "Item": 32,
    "Quantity": 13,
    "Unit": 9,
    "Unit price": 13,
    "Amount": 15,
    "Basis": 52,
    "Lacks": 36,
}
RATE_WORDS = {
    "seed_lb_per_acre": "Seed, {} lb per acre",
    "mulch_tons_per_acre": "Mulch, {} tons per acre",
    "stone_tons_per_cy": "Stone, {} tons per cu yd",
    "mat_lap_factor": "Laps, {} times the mat",
    "check_top_ft": "Top of a stone check, {} ft",
    "side_run_per_rise": "Sides, {}:1",
    "existing_topsoil_in": "Existing topsoil, {} in",
}


def amount_of(row: Quantity) -> str:
    if row.value is None:
        return say("not measured")
    amount = joined([wording.number(row.value, row.item.unit.digits), row.item.unit.word])
    return say("{amount} or more", amount=amount) if row.lacks else amount


def basis_of(row: Quantity) -> str:
    return wording.capitalized(
        joined([row.basis if row.value is not None else "", *row.lacks], "; ")
    )


def rates_of(quantities: Quantities) -> list[Factor]:
    return each_once(rate for row in quantities.rows if row.value is not None for rate in row.rates)


def rate_in_words(rate: Factor) -> str:
    return wording.aside(RATE_WORDS[rate.key].format(rate.text("value")), rate.mark.value)


def unmeasured_in_words(quantities: Quantities) -> list[str]:
    return [
        say("{tag} is not measured: give it {needs}.", tag=tag, needs=needs)
        for tag, needs in quantities.unmeasured.items()
    ]


def note_gaps(survey: Survey, pricing: Pricing) -> None:
    notes, quantities = survey.plan.notes, pricing.quantities
    for text in unmeasured_in_words(quantities):
        notes.warn(text)
    for row in (row for row in quantities.rows if row.lacks):
        lacks = joined(row.lacks, "; ")
        notes.warn(
            say(
                "{item}: {amount} ({lacks}).",
                item=row.item.label,
                amount=amount_of(row),
                lacks=lacks,
            )
        )
    if pricing.total is not None and pricing.shortfall:
        notes.warn(pricing.shortfall)
    if survey.plan.methods.topsoil_in is None:
        notes.assume(
            say(
                "The existing topsoil is {depth} in deep, since the plan does not state its depth.",
                depth=existing_depth_in(survey).text("value"),
            )
        )


def spreadsheet(survey: Survey, pricing: Pricing, ending: str) -> bytes:
    """With no prices, their column is left for the reader to fill in."""
    rows = list(_rows(survey, pricing))
    if ending == ".xlsx":
        return workbook("Quantities", list(WIDTHS.values()), rows)
    table = io.StringIO()
    # A CSV has no title, so that its first line names the columns.
    padded = ([*row, *[Cell()] * (len(WIDTHS) - len(row))] for row in rows[2:] if row)
    csv.writer(table).writerows([_as_csv(cell) for cell in row] for row in padded)
    # With a byte order mark, without which Excel misreads accents.
    return table.getvalue().encode("utf-8-sig", "replace")


def _as_csv(cell: Cell) -> str:
    if cell.value is None or isinstance(cell.value, str):
        return as_text(cell.value or "")
    is_finer = round(cell.value, cell.digits) != cell.value
    return repr(cell.value) if is_finer else f"{cell.value:.{cell.digits}f}"


def _rows(survey: Survey, pricing: Pricing) -> Iterator[list[Cell]]:
    quantities, name = pricing.quantities, survey.plan.answers.project_name
    yield [Cell(f"Quantities: {name} · {date.today().isoformat()}", is_bold=True)]
    yield []
    yield [Cell(heading, is_bold=True) for heading in WIDTHS]
    first = 4
    for number, row in enumerate(quantities.rows, start=first):
        product = f'IF(COUNT(B{number},D{number})=2,ROUND(B{number}*D{number},2),"")'
        yield [
            Cell(row.item.label),
            Cell(row.value, row.item.unit.digits),
            Cell(row.item.unit.word),
            Cell(pricing.price(row), 2),
            Cell(pricing.amount(row), 2, formula=product if row.item.takes_a_price else ""),
            Cell(joined([row.basis, None if row.item.takes_a_price else "not priced"], "; ")),
            Cell(wording.capitalized("; ".join(row.lacks))),
        ]
    for tag, needs in quantities.unmeasured.items():
        yield [Cell(tag), *[Cell()] * 4, Cell("Not measured"), Cell(wording.capitalized(needs))]
    amounts = f"E{first}:E{first + len(quantities.rows) - 1}"
    yield [
        Cell("Total", is_bold=True),
        *[Cell()] * 3,
        Cell(pricing.total, 2, True, f'IF(COUNT({amounts}),SUM({amounts}),"")'),
        Cell(f"Dollars, toward the financial guarantee of {survey.rules.guarantee.clause}"),
        Cell(_total_lacks(pricing)),
    ]
    yield []
    if drafts := quantities.drafts:
        yield [Cell(f"Counted, though still drafts: {wording.listed(drafts)}.")]
    for rate in rates_of(quantities):
        yield [Cell(f"{rate_in_words(rate)}. {rate.source}.")]


def _total_lacks(pricing: Pricing) -> str:
    """The prices may be typed in later, so with none it speaks only of the quantities."""
    if pricing.total is not None:
        return pricing.shortfall
    free = {row.key: 0.0 for row in pricing.quantities.rows}
    return Pricing(pricing.quantities, free).shortfall
