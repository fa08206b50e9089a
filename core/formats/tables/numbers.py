"""Reads a column of numbers, whose decimal mark is decided from all of it."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np

from ...errors import InputError
from ...model.grid import Floats
from ...text import say
from ..text_file import excerpt

_GAPS = " '\N{RIGHT SINGLE QUOTATION MARK}\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}"
_OTHER_MARK = {".": ",", ",": "."}
_NUMBER = {
    mark: re.compile(
        rf"(?P<sign>[-+\N{{MINUS SIGN}}]?)(?:\$ ?)?"
        rf"(?P<digits>(?:[1-9]\d{{0,2}}(?:[{other}{_GAPS}]\d{{3}})+|\d+|(?=[{mark}]\d))"
        rf"(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?)(?P<percent>\s?%)?",
        re.ASCII,
    )
    for mark, other in _OTHER_MARK.items()
}
_AS_PYTHON = {mark: str.maketrans(mark, ".", other + _GAPS) for mark, other in _OTHER_MARK.items()}


def is_number(text: str) -> bool:
    """With either decimal mark."""
    return any(pattern.fullmatch(text) for pattern in _NUMBER.values())


def read_numbers(texts: Sequence[str], separator: str, where: Callable[[int], str]) -> Floats:
    """NaN for each text that is no number. As in a spreadsheet, 80% is 0.8."""
    mark = _decimal_mark(texts, separator, where)
    numbers = np.array([_number(text, mark) for text in texts], dtype=float)
    return np.where(np.isfinite(numbers), numbers, np.nan)


def _number(text: str, mark: str) -> float:
    if _OTHER_MARK[mark] not in text and "_" not in text:
        # Not `suppress`, which would double the time that a million points take.
        try:
            return float(text.replace(mark, "."))
        except ValueError:
            pass
    if not (found := _NUMBER[mark].fullmatch(text)):
        return math.nan
    size = float(found["digits"].translate(_AS_PYTHON[mark])) / (100 if found["percent"] else 1)
    return size if found["sign"] in ("", "+") else -size


def _decimal_mark(texts: Sequence[str], separator: str, where: Callable[[int], str]) -> str:
    # Only where semicolons part the cells is a point likely to part thousands.
    if separator != ";" and not any("," in text for text in texts):
        return "."
    point, comma = _first_that_needs(".", texts), _first_that_needs(",", texts)
    if point is not None and comma is not None:
        earlier, later = sorted((point, comma))
        raise InputError(
            say(
                "{line} has '{text}' where another number is written '{other}': use one decimal "
                "mark throughout.",
                line=where(later),
                text=excerpt(texts[later]),
                other=excerpt(texts[earlier]),
            )
        )
    if comma is not None:
        return ","
    if point is None and separator != ",":
        _refuse_doubtful(texts, ".," if separator == ";" else ",", where)
    return "."


def _first_that_needs(mark: str, texts: Sequence[str]) -> int | None:
    """The index of the first number that can be read only with this decimal mark."""
    this, other = _NUMBER[mark].fullmatch, _NUMBER[_OTHER_MARK[mark]].fullmatch
    for index, text in enumerate(texts):
        # With the mark itself, or with the other one twice, as in 1,234,567.
        could_show = mark in text or text.count(_OTHER_MARK[mark]) > 1
        if could_show and this(text) and not other(text):
            return index
    return None


def _refuse_doubtful(texts: Sequence[str], marks: str, where: Callable[[int], str]) -> None:
    for index, text in enumerate(texts):
        # Dollars are written in the American way.
        if any(mark in text for mark in marks) and is_number(text) and "$" not in text:
            raise InputError(
                say(
                    "{line} has '{text}', and nothing in the column shows whether its mark parts "
                    "decimals or thousands: write {decimal} or {whole}.",
                    line=where(index),
                    text=text,
                    decimal=re.sub(r"([.,]\d{3})", r"\g<1>0", text),
                    whole=re.sub("[.,]", "", text),
                )
            )
