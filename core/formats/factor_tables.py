"""Reads the tables of factors that ship, and a rule set's changes to them."""

import csv
import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from ..about import RESOURCES
from ..model.factors import EVERY_FACTOR, TABLE_TITLES, Factor, Factors, Mark
from ..model.methods import DISTRIBUTIONS
from ..text import say
from .rule_values import RuleFileError, number_in, table_in, text_in

FOLDER = RESOURCES / "factors"
# The tables to which a rule set may add rows.
OPEN_TABLES = ("covers", "practices", "land_covers")
# By the start of a column's name.
RANGES = {"c": (0, 1), "efficiency": (0, 1), "k": (0, 1), "cn": (30, 100), "paved": (0, 100)}
LEAST_POSITIVE = 0.001


@cache
def curve(name: str) -> dict[str, list[float]]:
    """By column."""
    rows = _rows(f"curve_{name}")
    return {column: [float(row[column]) for row in rows] for column in rows[0]}


def erosivity_zones() -> list[str]:
    return [column for column in curve("erosivity") if column.isdecimal()]


@cache
def shipped_factors() -> Factors:
    return {
        table: {row["key"]: _factor(table, row) for row in _rows(table)} for table in TABLE_TITLES
    }


def factors_with(given: object, file_name: str) -> tuple[Factors, list[str]]:
    """Under a rule set's table [factors]; and what that changes, in words."""
    tables = table_in("factors", given, ["confirmed", *TABLE_TITLES])
    factors = {table: dict(rows) for table, rows in shipped_factors().items()}
    changes = []
    for table, rows in factors.items():
        entries = tables.get(table, {})
        known = [*rows, *(entries if table in OPEN_TABLES and isinstance(entries, dict) else ())]
        for key, entry in table_in(f"factors.{table}", entries, known).items():
            was, rows[key] = rows.get(key), _changed(table, key, entry, file_name)
            changes += [
                f"Factor {table}.{key}: {column} is {rows[key].text(column)}"
                + (f" in place of {was.text(column)}" if was else "")
                for column, value in rows[key].values.items()
                if was is None or value != was.values[column]
            ]
    for table, key in _confirmed(tables.get("confirmed", []), factors):
        factors[table][key] = factors[table][key].confirmed()
    return factors, changes


def _rows(name: str) -> list[dict[str, str]]:
    with (FOLDER / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _factor(table: str, row: Mapping[str, str]) -> Factor:
    values: dict[str, float | str] = {}
    for column in (name for name in row if name not in ("key", "mark", "source")):
        values[column] = row[column]
        with suppress(ValueError):
            values[column] = float(row[column])
    return Factor(table, row["key"], values, Mark[row["mark"].upper()], row["source"])


def _changed(table: str, key: str, given: object, file_name: str) -> Factor:
    name, shipped = f"factors.{table}.{key}", shipped_factors()[table]
    model = shipped.get(key) or next(iter(shipped.values()))
    entry = table_in(name, given, [*model.values, "source"])
    if key not in shipped and (missing := [each for each in model.values if each not in entry]):
        raise RuleFileError(
            say("has [{table}] without {entry}: add it", table=name, entry=missing[0])
        )
    values = {
        column: _value(entry[column], column, f"{name}.{column}") if column in entry else value
        for column, value in model.values.items()
    }
    source = text_in(entry.get("source", f"The rule set {file_name}"), f"{name}.source")
    return replace(model, key=key, values=values, mark=Mark.STATED, source=source)


def _value(value: Any, column: str, entry: str) -> float | str:
    kinds = {key.rpartition("_")[0] or key for key in shipped_factors()["coefficients"]}
    choices = {"distribution": DISTRIBUTIONS, "zone": erosivity_zones(), "coefficient": kinds}
    if column in choices:
        if str(value) not in choices[column]:
            raise RuleFileError(
                say(
                    "has {entry} = {value}: write one of {choices}",
                    entry=entry,
                    value=repr(value),
                    choices=", ".join(sorted(choices[column])),
                )
            )
        return str(value)
    least, most = RANGES.get(column.partition("_")[0], (LEAST_POSITIVE, math.inf))
    if not least <= number_in(value, entry) <= most:
        wanted = say("a number above 0")
        if most < math.inf:
            wanted = say("a number from {least} to {most}", least=least, most=most)
        raise RuleFileError(
            say("has {entry} = {value}: write {choices}", entry=entry, value=value, choices=wanted)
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
                say(
                    "confirms the unknown factor {name}: write true, or a list such as "
                    '["covers", "erosivity.Waukesha"]',
                    name=repr(name),
                )
            )
        yield from found
