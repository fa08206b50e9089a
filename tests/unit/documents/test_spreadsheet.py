"""Workbooks, read back with their formulas and as a program that does not calculate sees them."""

import io

import openpyxl
import pytest

from erosion_control.core.documents.spreadsheet import SpreadsheetCell, workbook_bytes


def first_row(cells, **options):
    held = io.BytesIO(workbook_bytes("Sheet", [9] * len(cells), [cells]))
    return openpyxl.load_workbook(held, **options).active[1]


@pytest.mark.parametrize("text", ["=1+1", '=HYPERLINK("x")', "+1", "@SUM(A1)", "#N/A", "007"])
def test_users_text_stays_text(text):
    [cell] = first_row([SpreadsheetCell(text)])
    assert (cell.value, cell.data_type) == (text, "s")


def test_what_a_cell_cannot_hold_is_left_out():
    [cell] = first_row([SpreadsheetCell("a\x0cb" + "c" * 40_000)])
    assert (cell.value[:4], len(cell.value)) == ("a bc", 32_767)


def test_a_formula_comes_with_its_result():
    cells = [
        SpreadsheetCell(1500),
        SpreadsheetCell(3000, digits=2, formula="2*A1"),
        SpreadsheetCell(formula='IF(A1,"",1)'),
    ]
    assert [(cell.value, cell.number_format) for cell in first_row(cells)[:2]] == [
        (1500, "#,##0"),
        ("=2*A1", "#,##0.00"),
    ]
    assert [cell.value for cell in first_row(cells, data_only=True)] == [1500, 3000, None]
