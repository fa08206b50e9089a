"""The quantities in words, which the sheets and the dialog share, and as a spreadsheet."""

from collections.abc import Iterator
from datetime import date

from .. import wording
from ..analysis.quantities import Pricing, Quantities, Quantity, existing_depth_in
from ..analysis.site_analysis import SiteAnalysis
from ..model.factors import Factor, distinct_factors
from ..model.notes import Notes
from ..text import joined, message
from .spreadsheet import SpreadsheetCell, csv_bytes, escape_formula, workbook_bytes

COLUMN_WIDTHS = {
    "Item": 32,
    "Quantity": 13,
    "Unit": 9,
    "Unit price": 13,
    "Amount": 15,
    "Basis": 52,
    "Lacks": 36,
}
EMPTY = SpreadsheetCell()
RATE_WORDS = {
    "seed_lb_per_acre": "Seed, {} lb per acre",
    "mulch_tons_per_acre": "Mulch, {} tons per acre",
    "stone_tons_per_cy": "Stone, {} tons per cu yd",
    "mat_lap_factor": "Laps, {} times the mat",
    "check_top_ft": "Top of a stone check, {} ft",
    "side_run_per_rise": "Sides, {}:1",
    "existing_topsoil_in": "Existing topsoil, {} in",
}


def amount_text(row: Quantity) -> str:
    """Returns a quantity with its unit, and "or more" if part of it could not be measured."""
    if row.value is None:
        return message("not measured")
    amount = joined([wording.number(row.value, row.item.unit.digits), row.item.unit.word])
    return message("{amount} or more", amount=amount) if row.omissions else amount


def basis_text(row: Quantity) -> str:
    """Says how a quantity was measured, and what it lacks."""
    return wording.capitalized(
        joined([row.basis if row.value is not None else "", *row.omissions], "; ")
    )


def rates_used(quantities: Quantities) -> list[Factor]:
    """Returns each application rate once, of the quantities that were measured."""
    return distinct_factors(
        rate for row in quantities.rows if row.value is not None for rate in row.rates
    )


def rate_text(rate: Factor) -> str:
    """Returns a rate with its unit, and whether it was stated, published or estimated."""
    return wording.with_remark(RATE_WORDS[rate.key].format(rate.text("value")), rate.mark.value)


def unmeasured_notes(quantities: Quantities) -> list[str]:
    """Returns a sentence for each control that could not be measured, saying what it needs."""
    return [
        message("{tag} is not measured: give it {needs}.", tag=tag, needs=needs)
        for tag, needs in quantities.unmeasured.items()
    ]


def note_gaps(analysis: SiteAnalysis, pricing: Pricing, notes: Notes) -> None:
    """Notes what the quantities and their total lack, and any assumed depth of topsoil."""
    quantities = pricing.quantities
    for text in unmeasured_notes(quantities):
        notes.warn(text)
    for row in (row for row in quantities.rows if row.omissions):
        lacks = joined(row.omissions, "; ")
        notes.warn(
            "{item}: {amount} ({lacks}).", item=row.item.label, amount=amount_text(row), lacks=lacks
        )
    if pricing.total is not None and pricing.shortfall:
        notes.warn(pricing.shortfall)
    if analysis.plan.methods.topsoil_in is None:
        notes.assume(
            "The existing topsoil is {depth} in deep, since the plan does not state its depth.",
            depth=existing_depth_in(analysis).text("value"),
        )


def quantities_spreadsheet(analysis: SiteAnalysis, pricing: Pricing, ending: str) -> bytes:
    """Returns an `.xlsx` or a `.csv` file. With no prices, their column is left to be filled in."""
    rows = list(_rows(analysis, pricing))
    if ending == ".xlsx":
        return workbook_bytes("Quantities", list(COLUMN_WIDTHS.values()), rows)
    # A CSV has no title, so that its first line names the columns.
    padded = ([*row, *[EMPTY] * (len(COLUMN_WIDTHS) - len(row))] for row in rows[2:] if row)
    return csv_bytes(map(_as_csv, row) for row in padded)


def _as_csv(cell: SpreadsheetCell) -> str:
    if cell.value is None or isinstance(cell.value, str):
        return escape_formula(cell.value or "")
    is_finer = round(cell.value, cell.digits) != cell.value
    return repr(cell.value) if is_finer else f"{cell.value:.{cell.digits}f}"


def _rows(analysis: SiteAnalysis, pricing: Pricing) -> Iterator[list[SpreadsheetCell]]:
    quantities, name = pricing.quantities, analysis.plan.answers.project_name
    yield [SpreadsheetCell(f"Quantities: {name} · {date.today().isoformat()}", is_bold=True)]
    yield []
    yield [SpreadsheetCell(heading, is_bold=True) for heading in COLUMN_WIDTHS]
    first = 4
    for number, row in enumerate(quantities.rows, start=first):
        item = row.item
        product = f'IF(COUNT(B{number},D{number})=2,ROUND(B{number}*D{number},2),"")'
        yield [
            SpreadsheetCell(item.label),
            SpreadsheetCell(row.value, item.unit.digits),
            SpreadsheetCell(item.unit.word),
            SpreadsheetCell(pricing.price(row), 2),
            SpreadsheetCell(pricing.amount(row), 2, formula=product if item.takes_a_price else ""),
            SpreadsheetCell(joined([row.basis, "" if item.takes_a_price else "not priced"], "; ")),
            SpreadsheetCell(wording.capitalized("; ".join(row.omissions))),
        ]
    for tag, needs in quantities.unmeasured.items():
        remarks = map(SpreadsheetCell, ("Not measured", wording.capitalized(needs)))
        yield [SpreadsheetCell(tag), *[EMPTY] * 4, *remarks]
    amounts = f"E{first}:E{first + len(quantities.rows) - 1}"
    total = SpreadsheetCell(pricing.total, 2, True, f'IF(COUNT({amounts}),SUM({amounts}),"")')
    basis = f"Dollars, toward the financial guarantee of {analysis.rules.guarantee.clause}"
    remarks = map(SpreadsheetCell, (basis, _total_lacks(pricing)))
    yield [SpreadsheetCell("Total", is_bold=True), *[EMPTY] * 3, total, *remarks]
    yield []
    if drafts := quantities.drafts:
        yield [SpreadsheetCell(f"Counted, though still drafts: {wording.listed(drafts)}.")]
    for rate in rates_used(quantities):
        yield [SpreadsheetCell(f"{rate_text(rate)}. {rate.source}.")]


def _total_lacks(pricing: Pricing) -> str:
    """Speaks only of the quantities if there are no prices, since those may be typed in later."""
    if pricing.total is not None:
        return pricing.shortfall
    free = {row.key: 0.0 for row in pricing.quantities.rows}
    return Pricing(pricing.quantities, free).shortfall
