"""A column reads its values as people type them."""

import pytest

from erosion_control.core.model.columns import Column


@pytest.mark.parametrize(
    ("text", "number"), [("0,125", 0.125), ("1234,567", 1234.567), ("1,234,567.5", 1_234_567.5)]
)
def test_a_comma_parts_thousands_only_where_it_can(text, number):
    assert Column("width_ft", "Width", float).read(text) == number
