"""Checks the single values and tables of a rule-set file."""

import difflib
import math
from collections.abc import Collection
from typing import Any

from ..text import say


class RuleFileError(Exception):
    """The end of a sentence that begins with the file's name."""


def refuse_unknown(table: dict[str, Any], known: Collection[str], prefix: str) -> None:
    for key in table:
        if key not in known:
            close = difflib.get_close_matches(key.lower(), known, n=1)
            remedy = (
                say("write '{entry}' if that is meant", entry=close[0])
                if close
                else say("remove it")
            )
            raise RuleFileError(
                say("has an unknown entry '{entry}': {remedy}", entry=prefix + key, remedy=remedy)
            )


def table_in(key: str, given: object, known: Collection[str]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise RuleFileError(say("gives '{key}' a value: make it a table, headed [{key}]", key=key))
    refuse_unknown(given, known, f"{key}.")
    return given


def number_in(value: object, entry: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise RuleFileError(
            say(
                "has {entry} = {value}: write a number, zero or more, without quotes",
                entry=entry,
                value=repr(value),
            )
        )
    return value


def text_in(value: object, entry: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise RuleFileError(
            say("has {entry} = {value}: write some text, in quotes", entry=entry, value=repr(value))
        )
    return value.strip()
