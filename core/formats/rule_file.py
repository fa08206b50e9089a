"""Reads and validates a rule-set file."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, get_args

from .. import wording
from ..about import RESOURCES
from ..errors import InputError
from ..model.clauses import Clause, Threshold
from ..model.fees import Fees
from ..model.rules import Rules
from ..text import say
from .checksums import of_text
from .factor_tables import factors_with
from .rule_values import RuleFileError, number_in, refuse_unknown, table_in, text_in
from .text_file import encoding_of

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
NOT_CLAUSES = ("name", "changes", "sha256", "fees", "factors", *GROUPS)
TABLES = {f.name: get_args(f.type) for f in fields(Rules) if f.name not in NOT_CLAUSES}


@dataclass(frozen=True)
class RuleText:
    """A rule-set file as a plan carries it."""

    file_name: str
    toml: str


def read_rule_text(path: Path) -> RuleText:
    with _naming(path.name):
        try:
            return RuleText(path.name, _decode(path.read_bytes()))
        except OSError as error:
            raise RuleFileError(
                say("cannot be read ({cause}): check its path", cause=error.strerror)
            ) from None


def load_rules(path: Path | None = None) -> Rules:
    return parse_rules(read_rule_text(path) if path else None)


def parse_rules(text: RuleText | None) -> Rules:
    """Whatever `text` leaves out comes from chapter 105, so old files outlive new rules."""
    default, shipped = _shipped()
    text = text or default
    with _naming(text.file_name):
        given = shipped if text.toml == default.toml else tomllib.loads(text.toml)
        _check_format(given)
        refuse_unknown(given, ["format", "name", "fees", "factors", *TABLES, *GROUPS], "")
        tables = {key: _build(key, shipped[key], given.get(key, {})) for key in TABLES}
        tables |= {key: _group(key, shipped[key], given.get(key, {})) for key in GROUPS}
        name = text_in(given.get("name", shipped["name"]), "name")
        fees = _fees(given.get("fees", {}))
        tables["factors"], other_factors = factors_with(given.get("factors", {}), text.file_name)
    changes = tuple(
        f"{shipped[key]['title']}: {entry} is '{value}' in place of '{shipped[key][entry]}'"
        for key in TABLES
        for entry, value in given.get(key, {}).items()
        if entry not in ("title", "reading") and value != shipped[key][entry]
    )
    changes += tuple(other_factors)
    if changes and name == shipped["name"]:
        name = f"{name}, as changed by {text.file_name}"
    return Rules(name=name, changes=changes, sha256=of_text(text.toml), fees=fees, **tables)


@cache
def _shipped() -> tuple[RuleText, dict[str, Any]]:
    text = RuleText(DEFAULT_RULES.name, DEFAULT_RULES.read_text(encoding="utf-8"))
    return text, tomllib.loads(text.toml)


@contextmanager
def _naming(file_name: str) -> Iterator[None]:
    try:
        yield
    except (RuleFileError, tomllib.TOMLDecodeError) as error:
        problem = error.args[0]
        if not isinstance(error, RuleFileError):
            problem = say(
                "is not valid TOML ({cause}): correct it, writing numbers as 4000 or 0.5",
                cause=str(error),
            )
        raise InputError(
            say("The rule set '{file}' (RULES) {problem}.", file=file_name, problem=problem)
        ) from None


def _decode(data: bytes) -> str:
    """Whatever Notepad saves, of text that may be pasted from a web page."""
    text = data.decode(encoding_of(data), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def _check_format(given: dict[str, Any]) -> None:
    found = given.get("format")
    if type(found) is int and found > FORMAT:
        raise RuleFileError(
            say(
                "has format {number}, newer than this plugin reads: update the plugin", number=found
            )
        )
    if found != FORMAT:
        raise RuleFileError(
            say(
                "does not state its format: put format = {number}, unquoted, on its first line",
                number=FORMAT,
            )
        )


def _group(key: str, shipped: dict[str, Any], given: object) -> dict[str, Clause]:
    tables = table_in(key, given, shipped)
    return {name: _build(f"{key}.{name}", shipped[name], tables.get(name, {})) for name in shipped}


def _build(key: str, shipped: dict[str, Any], given: object) -> Any:
    table = {**shipped, **table_in(key, given, {*shipped, "reading"})}
    clause = {
        "key": key,
        "clause": text_in(table["clause"], f"{key}.clause"),
        # Without values `say` formats nothing, so a user's own braces are safe.
        "title": say(text_in(table["title"], f"{key}.title")),
        "reading": say(text_in(table["reading"], f"{key}.reading")) if table.get("reading") else "",
    }
    if not TABLES.get(key):
        return Clause(**clause)
    _, unit, comparisons = TABLES[key]
    entry, comparison = f"limit_{unit.key}", table["comparison"]
    limit = number_in(table[entry], f"{key}.{entry}")
    if comparison not in comparisons:
        choices = wording.listed((f'"{choice}"' for choice in comparisons), "or")
        raise RuleFileError(
            say(
                "has {key}.comparison = {value}: write {choices}",
                key=key,
                value=repr(comparison),
                choices=choices,
            )
        )
    return Threshold(**clause, comparison=comparison, limit=limit, unit=unit)


def _fees(given: object) -> Fees:
    table = table_in("fees", given, [field.name for field in fields(Fees)])
    amounts = {
        key: number_in(value, f"fees.{key}") for key, value in table.items() if key != "name"
    }
    return Fees(text_in(table["name"], "fees.name") if "name" in table else "", **amounts)
