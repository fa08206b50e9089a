"""Keeps users' text from being run by a spreadsheet."""

from typing import TypeVar

Value = TypeVar("Value")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(value: Value) -> Value | str:
    """A spreadsheet would run a CSV cell such as =1+1; an apostrophe marks it as text."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_STARTS) else value
