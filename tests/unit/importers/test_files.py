"""Bytes become text by one call, whatever wrote them."""

import pytest

from erosion_control.core.importers.files import decode_text
from erosion_control.core.wording import first_few

LINE = "1,481118.25,822310.50,901.2,\N{PLUS-MINUS SIGN} 12\N{RIGHT DOUBLE QUOTATION MARK} oak\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_comes_back_as_it_was_written(encoding):
    assert decode_text((LINE * 3).encode(encoding)) == LINE * 3


@pytest.mark.parametrize("padding", [b"", b" "])
def test_a_byte_that_windows_leaves_undefined_spoils_no_number(padding):
    assert decode_text(b"1,2.5,3.5,caf\x81\n2,4.5,5.5,GS\n" + padding).startswith("1,2.5,3.5,caf")


def test_a_long_list_ends_in_a_count():
    assert first_few("abcde", 2) == ["a", "b", "3 more"]
    assert first_few("ab", 2) == ["a", "b"]
