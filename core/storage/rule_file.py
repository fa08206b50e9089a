"""Reads and validates a rule-set file, with its changes to the tables of factors."""

import difflib
import math
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from .. import wording
from ..about import RESOURCES
from ..errors import InputError
from ..importers.files import decode_text
from ..model.factors import (
    EVERY_FACTOR,
    TABLE_TITLES,
    Factor,
    Factors,
    Reliability,
    erosivity_zones,
    shipped_factors,
)
from ..model.rules import LIMIT_UNITS, Clause, Fees, LimitUnit, Rules, Threshold
from ..model.settings import DISTRIBUTIONS
from ..text import message, translatable
from .checksums import of_text

# The tables to which a rule set may add rows.
OPEN_TABLES = ("covers", "practices", "land_covers")
# By the start of a column's name.
RANGES = {"c": (0, 1), "efficiency": (0, 1), "k": (0, 1), "cn": (30, 100), "paved": (0, 100)}
MIN_POSITIVE = 0.001

FORMAT = 1
DEFAULT_RULES = RESOURCES / "rules" / "chapter_105.toml"
GROUPS = (
    "checklist",
    "sheet_notes",
    "application",
    "permit_requirements",
    "permit_steps",
    "permit_parties",
    "stop_work_grounds",
    "notices",
)
# A rule set may make a limit inclusive or not, but may not turn it round.
COMPARISON_CHOICES = {">": (">=", ">"), "<": ("<=", "<")}
# Deadlines, counts and the soil-loss equation's own limit are always inclusive.
INCLUSIVE_UNITS = ("hours", "business_days", "visits", "month")
INCLUSIVE_RULES = ("equation_slope",)


class RuleFileError(InputError):
    """The end of a sentence that begins with the file's name."""


@dataclass(frozen=True)
class RuleText:
    """A rule-set file as a plan carries it."""

    file_name: str
    toml: str


def read_rule_text(path: Path) -> RuleText:
    """Returns a rule set's text, in whatever encoding it was saved, without checking it."""
    with _naming(path.name):
        try:
            return RuleText(path.name, _decode(path.read_bytes()))
        except OSError as error:
            raise RuleFileError(
                "cannot be read ({cause}): check its path", cause=error.strerror
            ) from None


def load_rules(path: Path | None = None) -> Rules:
    """Returns the rule set in a file, or chapter 105 if no file is given."""
    return parse_rules(read_rule_text(path) if path else None)


def parse_rules(text: RuleText | None) -> Rules:
    """Returns a rule set. What it leaves out comes from chapter 105, so old files stay good."""
    default, shipped = _shipped()
    text = text or default
    keys = [key for key, table in shipped.items() if isinstance(table, dict) and "clause" in table]
    with _naming(text.file_name):
        given = shipped if text.toml == default.toml else _parsed(text.toml)
        _check_format(given)
        _refuse_unknown(given, ["format", "name", "fees", "factors", *keys, *GROUPS], "")
        clauses = {key: _build(key, shipped[key], given.get(key, {})) for key in keys}
        groups = {key: _group(key, shipped[key], given.get(key, {})) for key in GROUPS}
        name = _text_in(given.get("name", shipped["name"]), "name")
        fees = _fees(given.get("fees", {}))
        factors, other_factors = _factors_with(given.get("factors", {}), text.file_name)
    changes = tuple(
        f"{shipped[key]['title']}: {entry} is '{value}' in place of '{shipped[key][entry]}'"
        for key in keys
        for entry, value in given.get(key, {}).items()
        if entry not in ("title", "reading") and value != shipped[key][entry]
    )
    changes += tuple(other_factors)
    if changes and name == shipped["name"]:
        name = f"{name}, as changed by {text.file_name}"
    return Rules(name, changes, of_text(text.toml), fees, factors, clauses, **groups)


@cache
def _shipped() -> tuple[RuleText, dict[str, Any]]:
    text = RuleText(DEFAULT_RULES.name, DEFAULT_RULES.read_text(encoding="utf-8"))
    return text, tomllib.loads(text.toml)


@contextmanager
def _naming(file_name: str) -> Iterator[None]:
    try:
        yield
    except RuleFileError as error:
        raise InputError(
            "The rule set '{file}' ({RULES}) {problem}.", file=file_name, problem=error.message
        ) from None


def _parsed(toml: str) -> dict[str, Any]:
    try:
        return tomllib.loads(toml)
    except tomllib.TOMLDecodeError as error:
        raise RuleFileError(
            "is not valid TOML ({cause}): correct it, writing numbers as 4000 or 0.5",
            cause=str(error),
        ) from None


def _decode(data: bytes) -> str:
    """Decodes whatever Notepad saves, of text that may be pasted from a web page."""
    text = decode_text(data)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def _check_format(given: dict[str, Any]) -> None:
    found = given.get("format")
    if type(found) is int and found > FORMAT:
        raise RuleFileError(
            "has format {number}, newer than this plugin reads: update the plugin", number=found
        )
    if found != FORMAT:
        raise RuleFileError(
            "does not state its format: put format = {number}, unquoted, on its first line",
            number=FORMAT,
        )


def _group(key: str, shipped: dict[str, Any], given: object) -> dict[str, Clause]:
    tables = _table_in(key, given, shipped)
    return {name: _build(f"{key}.{name}", shipped[name], tables.get(name, {})) for name in shipped}


def allowed_comparisons(key: str, shipped: str, unit: LimitUnit) -> tuple[str, ...]:
    """Returns the comparisons that a rule set may give a rule, from the one that it ships with."""
    choices = COMPARISON_CHOICES[shipped[0]]
    return choices[:1] if unit.key in INCLUSIVE_UNITS or key in INCLUSIVE_RULES else choices


def _build(key: str, shipped: dict[str, Any], given: object) -> Clause:
    table = {**shipped, **_table_in(key, given, {*shipped, "reading"})}
    reading = table.get("reading")
    clause = {
        "key": key,
        "clause": _text_in(table["clause"], f"{key}.clause"),
        "title": translatable(_text_in(table["title"], f"{key}.title")),
        "reading": translatable(_text_in(reading, f"{key}.reading")) if reading else "",
    }
    if "comparison" not in shipped:
        return Clause(**clause)
    entry = next(name for name in shipped if name.startswith("limit_"))
    unit, comparison = LIMIT_UNITS[entry.removeprefix("limit_")], table["comparison"]
    comparisons = allowed_comparisons(key, shipped["comparison"], unit)
    limit = _number_in(table[entry], f"{key}.{entry}")
    if comparison not in comparisons:
        choices = wording.listed((f'"{choice}"' for choice in comparisons), "or")
        raise RuleFileError(
            "has {key}.comparison = {value}: write {choices}",
            key=key,
            value=repr(comparison),
            choices=choices,
        )
    return Threshold(**clause, comparison=comparison, limit=limit, unit=unit)


def _fees(given: object) -> Fees:
    table = _table_in("fees", given, [field.name for field in fields(Fees)])
    amounts = {
        key: _number_in(value, f"fees.{key}") for key, value in table.items() if key != "name"
    }
    return Fees(_text_in(table["name"], "fees.name") if "name" in table else "", **amounts)


def _factors_with(given: object, file_name: str) -> tuple[Factors, list[str]]:
    """Returns the factors under a rule set's table [factors], and its changes in words."""
    tables = _table_in("factors", given, ["confirmed", *TABLE_TITLES])
    factors = {table: dict(rows) for table, rows in shipped_factors().items()}
    changes = []
    for table, rows in factors.items():
        entries = tables.get(table, {})
        known = [*rows, *(entries if table in OPEN_TABLES and isinstance(entries, dict) else ())]
        for key, entry in _table_in(f"factors.{table}", entries, known).items():
            was, rows[key] = rows.get(key), _changed_factor(table, key, entry, file_name)
            changes += [
                f"Factor {table}.{key}: {column} is {rows[key].text(column)}"
                + (f" in place of {was.text(column)}" if was else "")
                for column, value in rows[key].values.items()
                if was is None or value != was.values[column]
            ]
    for table, key in _confirmed(tables.get("confirmed", []), factors):
        factors[table][key] = factors[table][key].confirmed()
    return factors, changes


def _changed_factor(table: str, key: str, given: object, file_name: str) -> Factor:
    name, shipped = f"factors.{table}.{key}", shipped_factors()[table]
    model = shipped.get(key) or next(iter(shipped.values()))
    entry = _table_in(name, given, [*model.values, "source"])
    if key not in shipped and (missing := [each for each in model.values if each not in entry]):
        raise RuleFileError("has [{table}] without {entry}: add it", table=name, entry=missing[0])
    values = {
        column: _factor_value(entry[column], column, f"{name}.{column}")
        if column in entry
        else value
        for column, value in model.values.items()
    }
    source = _text_in(entry.get("source", f"The rule set {file_name}"), f"{name}.source")
    return replace(model, key=key, values=values, mark=Reliability.STATED, source=source)


def _factor_value(value: Any, column: str, entry: str) -> float | str:
    kinds = {key.rpartition("_")[0] or key for key in shipped_factors()["coefficients"]}
    choices = {"distribution": DISTRIBUTIONS, "zone": erosivity_zones(), "coefficient": kinds}
    if column in choices:
        if str(value) not in choices[column]:
            raise RuleFileError(
                "has {entry} = {value}: write one of {choices}",
                entry=entry,
                value=repr(value),
                choices=", ".join(sorted(choices[column])),
            )
        return str(value)
    min_value, max_value = RANGES.get(column.partition("_")[0], (MIN_POSITIVE, math.inf))
    if not min_value <= _number_in(value, entry) <= max_value:
        wanted = message("a number above 0")
        if max_value < math.inf:
            wanted = message("a number from {least} to {most}", least=min_value, most=max_value)
        raise RuleFileError(
            "has {entry} = {value}: write {choices}", entry=entry, value=value, choices=wanted
        )
    return float(value)


def _confirmed(given: object, factors: Factors) -> Iterator[tuple[str, str]]:
    """Each name is "all", a table, or one of its rows, as in "erosivity.Waukesha"."""
    for name in given if isinstance(given, list) else [EVERY_FACTOR if given is True else given]:
        found = [
            (table, key)
            for table, rows in factors.items()
            for key in rows
            if str(name).lower() in (EVERY_FACTOR, table, f"{table}.{key}".lower())
        ]
        if not found and name is not False:
            raise RuleFileError(
                "confirms the unknown factor {name}: write true, or a list such as "
                '["covers", "erosivity.Waukesha"]',
                name=repr(name),
            )
        yield from found


def _table_in(key: str, given: object, known: Collection[str]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise RuleFileError("gives '{key}' a value: make it a table, headed [{key}]", key=key)
    _refuse_unknown(given, known, f"{key}.")
    return given


def _number_in(value: object, entry: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise RuleFileError(
            "has {entry} = {value}: write a number, zero or more, without quotes",
            entry=entry,
            value=repr(value),
        )
    return value


def _text_in(value: object, entry: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise RuleFileError(
            "has {entry} = {value}: write some text, in quotes", entry=entry, value=repr(value)
        )
    return value.strip()


def _refuse_unknown(table: dict[str, Any], known: Collection[str], prefix: str) -> None:
    for key in table:
        if key not in known:
            close = difflib.get_close_matches(key.lower(), known, n=1)
            remedy = message("remove it")
            if close:
                remedy = message("write '{entry}' if that is meant", entry=close[0])
            raise RuleFileError(
                "has an unknown entry '{entry}': {remedy}", entry=prefix + key, remedy=remedy
            )
