"""Reads and validates a rule-set file."""

import codecs
import difflib
import math
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, get_args

from .. import wording
from ..about import RESOURCES
from ..errors import InputError
from ..model.fees import Fees
from ..model.rules import Clause, Rules, Threshold
from ..text import say
from .checksums import of_text

FORMAT = 1
DEFAULT_RULES = RESOURCES / "rules" / "chapter_105.toml"
GROUPS = ("checklist", "sheet_notes", "application", "permit_requirements")
NOT_CLAUSES = ("name", "changes", "sha256", "fees", *GROUPS)
TABLES = {f.name: get_args(f.type) for f in fields(Rules) if f.name not in NOT_CLAUSES}


@dataclass(frozen=True)
class RuleText:
    """A rule-set file as a plan carries it."""

    file_name: str
    toml: str


class _RuleFileError(Exception):
    """The end of a sentence that begins with the file's name."""


def read_rule_text(path: Path) -> RuleText:
    with _naming(path.name):
        try:
            return RuleText(path.name, _decode(path.read_bytes()))
        except OSError as error:
            raise _RuleFileError(
                say("cannot be read ({cause}): check its path", cause=error.strerror)
            ) from None


def load_rules(path: Path | None = None) -> Rules:
    return parse_rules(read_rule_text(path) if path else None)


def parse_rules(text: RuleText | None) -> Rules:
    """Whatever `text` leaves out comes from chapter 105, so old files outlive new rules."""
    default = read_rule_text(DEFAULT_RULES)
    shipped, text = tomllib.loads(default.toml), text or default
    with _naming(text.file_name):
        given = tomllib.loads(text.toml)
        _check_format(given)
        _refuse_unknown(given, ["format", "name", "fees", *TABLES, *GROUPS], "")
        tables = {key: _build(key, shipped[key], given.get(key, {})) for key in TABLES}
        tables |= {key: _group(key, shipped[key], given.get(key, {})) for key in GROUPS}
        name = _text(given.get("name", shipped["name"]), "name")
        fees = _fees(given.get("fees", {}))
    changes = tuple(
        f"{shipped[key]['title']}: {entry} is '{value}' in place of '{shipped[key][entry]}'"
        for key in TABLES
        for entry, value in given.get(key, {}).items()
        if entry not in ("title", "reading") and value != shipped[key][entry]
    )
    if changes and name == shipped["name"]:
        name = f"{name}, as changed by {text.file_name}"
    return Rules(name=name, changes=changes, sha256=of_text(text.toml), fees=fees, **tables)


@contextmanager
def _naming(file_name: str) -> Iterator[None]:
    try:
        yield
    except (_RuleFileError, tomllib.TOMLDecodeError, UnicodeError) as error:
        problem = error.args[0]
        if not isinstance(error, _RuleFileError):
            problem = say(
                "is not valid TOML ({cause}): correct it, writing numbers as 4000 or 0.5",
                cause=str(error),
            )
        raise InputError(
            say("The rule set '{file}' (RULES) {problem}.", file=file_name, problem=problem)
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


def _table(key: str, given: object, known: Collection[str]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise _RuleFileError(say("gives '{key}' a value: make it a table, headed [{key}]", key=key))
    _refuse_unknown(given, known, f"{key}.")
    return given


def _group(key: str, shipped: dict[str, Any], given: object) -> dict[str, Clause]:
    tables = _table(key, given, shipped)
    return {name: _build(f"{key}.{name}", shipped[name], tables.get(name, {})) for name in shipped}


def _build(key: str, shipped: dict[str, Any], given: object) -> Any:
    table = {**shipped, **_table(key, given, {*shipped, "reading"})}
    clause = {
        "key": key,
        "clause": _text(table["clause"], f"{key}.clause"),
        # Without values `say` formats nothing, so a user's own braces are safe.
        "title": say(_text(table["title"], f"{key}.title")),
        "reading": say(_text(table["reading"], f"{key}.reading")) if table.get("reading") else "",
    }
    if not TABLES.get(key):
        return Clause(**clause)
    _, unit, comparisons = TABLES[key]
    entry, comparison = f"limit_{unit.key}", table["comparison"]
    limit = _number(table[entry], f"{key}.{entry}")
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


def _fees(given: object) -> Fees:
    table = _table("fees", given, [field.name for field in fields(Fees)])
    amounts = {key: _number(value, f"fees.{key}") for key, value in table.items() if key != "name"}
    return Fees(_text(table["name"], "fees.name") if "name" in table else "", **amounts)


def _number(value: object, entry: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise _RuleFileError(
            say(
                "has {entry} = {value}: write a number, zero or more, without quotes",
                entry=entry,
                value=repr(value),
            )
        )
    return value


def _text(value: object, entry: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise _RuleFileError(
            say("has {entry} = {value}: write some text, in quotes", entry=entry, value=repr(value))
        )
    return value.strip()
