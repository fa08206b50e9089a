"""No filled column of a price list is passed over in silence, or taken for another."""

import pytest

from erosion_control.core.errors import InputError
from erosion_control.core.importers.tables.price_list import read_prices
from erosion_control.core.importers.tables.worksheet import Worksheet, read_sheet
from erosion_control.core.model.notes import Notes


def prices(*headings):
    rows = [("Item", *headings), ("Silt fence", *(2.25 + n for n in range(len(headings))))]
    return read_prices(Worksheet.from_rows(rows, "The file"), notes := Notes()), notes.assumptions


def test_a_bid_tabulation_s_other_columns_are_named():
    found, [remark] = prices("Unit price ($/LF)", "Qty", "Total")
    assert (found, "'Qty'" in remark, "'Total'" in remark) == ({"silt_fence": 2.25}, True, True)


@pytest.mark.parametrize(
    "headings", [("Price", "Rate"), ("Price", "Labor"), ("Cost (total)",), ("Price (per yd)",)]
)
def test_a_price_that_could_be_misread_is_refused_by_name(headings):
    with pytest.raises(InputError) as caught:
        prices(*headings)
    assert f"'{headings[-1]}'" in caught.value.message


def test_full_width_digits_are_read_as_digits(tmp_path):
    path = tmp_path / "prices.csv"
    path.write_text("item,unit price\nsilt_fence,\uff12\uff0e\uff12\uff15\n", encoding="utf-8")
    assert read_prices(read_sheet(path, "The file"), Notes()) == {"silt_fence": 2.25}
