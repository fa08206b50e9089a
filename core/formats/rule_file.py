"""Reads and validates a rule-set file."""

import codecs
import difflib
import math
import tomllib
from collections.abc import Collection
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

from .. import wording
from ..about import RESOURCES
from ..errors import InputError
from ..model.rules import Clause, Rules, Threshold
from ..text import say

FORMAT = 1
DEFAULT_RULES = RESOURCES / "rules" / "chapter_105.toml"
TABLES = {f.name: get_args(f.type) for f in fields(Rules) if f.name not in ("name", "changes")}


class _RuleFileError(Exception):
    """The end of a sentence that begins with the file's name."""


def load_rules(path: Path | None = None) -> Rules:
    """Whatever `path` leaves out comes from chapter 105, so old files outlive new rules."""
    shipped = _parse(DEFAULT_RULES)
    path = path or DEFAULT_RULES
    try:
        given = _parse(path)
        _check_format(given)
        _refuse_unknown(given, ["format", "name", *TABLES], "")
        tables = {key: _build(key, shipped[key], given.get(key, {})) for key in TABLES}
        name = _text(given.get("name", shipped["name"]), "name")
    except _RuleFileError as error:
        raise InputError(
            say("The rule set '{file}' (RULES) {problem}.", file=path.name, problem=error.args[0])
        ) from None
    changes = tuple(
        f"{shipped[key]['title']}: {entry} is '{value}' in place of '{shipped[key][entry]}'"
        for key in TABLES
        for entry, value in given.get(key, {}).items()
        if entry not in ("title", "reading") and value != shipped[key][entry]
    )
    if changes and name == shipped["name"]:
        name = f"{name}, as changed by {path.name}"
    return Rules(name=name, changes=changes, **tables)


def _parse(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_decode(path.read_bytes()))
    except OSError as error:
        raise _RuleFileError(
            say("cannot be read ({cause}): check its path", cause=error.strerror)
        ) from None
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        raise _RuleFileError(
            say(
                "is not valid TOML ({cause}): correct it, writing numbers as 4000 or 0.5",
                cause=str(error),
            )
        ) from None


def _decode(data: bytes) -> str:
    """Whatever Notepad saves, of text that may be pasted from a web page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def _check_format(given: dict[str, Any]) -> None:
    found = given.get("format")
    if type(found) is int and found > FORMAT:
        raise _RuleFileError(
            say(
                "has format {number}, newer than this plugin reads: update the plugin", number=found
            )
        )
    if found != FORMAT:
        raise _RuleFileError(
            say(
                "does not state its format: put format = {number}, unquoted, on its first line",
                number=FORMAT,
            )
        )


def _refuse_unknown(table: dict[str, Any], known: Collection[str], prefix: str) -> None:
    for key in table:
        if key not in known:
            close = difflib.get_close_matches(key.lower(), known, n=1)
            remedy = (
                say("write '{entry}' if that is meant", entry=close[0])
                if close
                else say("remove it")
            )
            raise _RuleFileError(
                say("has an unknown entry '{entry}': {remedy}", entry=prefix + key, remedy=remedy)
            )


def _build(key: str, shipped: dict[str, Any], given: object) -> Any:
    if not isinstance(given, dict):
        raise _RuleFileError(say("gives '{key}' a value: make it a table, headed [{key}]", key=key))
    _refuse_unknown(given, {*shipped, "reading"}, f"{key}.")
    table = {**shipped, **given}
    clause = {
        "key": key,
        "clause": _text(table["clause"], f"{key}.clause"),
        # Without values `say` formats nothing, so a user's own braces are safe.
        "title": say(_text(table["title"], f"{key}.title")),
        "reading": say(_text(table["reading"], f"{key}.reading")) if table.get("reading") else "",
    }
    if not TABLES[key]:
        return Clause(**clause)
    _, unit, comparisons = TABLES[key]
    limit, comparison = table[f"limit_{unit.key}"], table["comparison"]
    if type(limit) not in (int, float) or not 0 <= limit < math.inf:
        raise _RuleFileError(
            say(
                "has {key}.limit_{unit} = {value}: write a number, zero or more, without quotes",
                key=key,
                unit=unit.key,
                value=repr(limit),
            )
        )
    if comparison not in comparisons:
        choices = wording.listed((f'"{choice}"' for choice in comparisons), "or")
        raise _RuleFileError(
            say(
                "has {key}.comparison = {value}: write {choices}",
                key=key,
                value=repr(comparison),
                choices=choices,
            )
        )
    return Threshold(**clause, comparison=comparison, limit=limit, unit=unit)


def _text(value: object, entry: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise _RuleFileError(
            say("has {entry} = {value}: write some text, in quotes", entry=entry, value=repr(value))
        )
    return value.strip()
