"""The factors of the calculations, each with its source and how far it can be trusted."""

import csv
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache

from .. import wording
from ..about import RESOURCES
from ..text import joined, message

FACTORS_FOLDER = RESOURCES / "factors"
TABLE_TITLES = {
    "erosivity": message("erosivity"),
    "rainfall": message("rainfall"),
    "covers": message("cover factor"),
    "practices": message("efficiency"),
    "textures": message("K factor"),
    "land_covers": message("land cover"),
    "coefficients": message("runoff coefficient"),
    "linings": message("roughness"),
    "channel_linings": message("permissible shear"),
    "ripraps": message("size of riprap"),
    "fence_slopes": message("slope above a fence"),
    "settling": message("size of a trap"),
    "settling_speeds": message("settling velocity"),
    "pool_proportions": message("proportions of a pool"),
    "rates": message("rate"),
}
EVERY_FACTOR = "all"


class Reliability(Enum):
    """How far a factor can be trusted. The value is the word for it in a report."""

    PUBLISHED = message("published")
    ESTIMATED = message("estimated")
    UNVERIFIED = message("unverified")
    STATED = message("stated")
    """By the user or the rule set, who thereby vouch for it."""
    CLAIMED = message("stated by the applicant")
    CONFIRMED = message("confirmed")


@dataclass(frozen=True)
class Factor:
    """One row of a table."""

    table: str
    key: str
    values: Mapping[str, float | str]
    mark: Reliability
    source: str

    def __getitem__(self, column: str) -> float:
        return float(self.values[column])

    def text(self, column: str) -> str:
        """Returns one of its values as it is printed."""
        value = self.values[column]
        return value if isinstance(value, str) else f"{value:g}"

    @property
    def token(self) -> str:
        """Returns what a confirmation holds, so that the confirmation lapses if a value changes."""
        values = ",".join(map(self.text, self.values))
        return f"{self.table}.{self.key}={values}".lower().replace(" ", "_")

    @property
    def title(self) -> str:
        """Returns its name in a sentence, as in "erosivity (Dane)"."""
        return wording.with_remark(TABLE_TITLES[self.table], self.key.replace("_", " "))

    @property
    def marked_title(self) -> str:
        """Returns its name with its reliability, as in "erosivity (Rock, estimated)"."""
        about = joined([self.key.replace("_", " "), self.mark.value], ", ")
        return wording.with_remark(TABLE_TITLES[self.table], about)

    @property
    def is_doubtful(self) -> bool:
        """Tells whether someone must vouch for it before a finding can rest on it."""
        return self.mark in (Reliability.ESTIMATED, Reliability.UNVERIFIED, Reliability.CLAIMED)

    def confirmed(self) -> "Factor":
        """Returns it as vouched for. One that was never in doubt keeps its reliability."""
        return replace(self, mark=Reliability.CONFIRMED) if self.is_doubtful else self


# By table, and then by key.
Factors = Mapping[str, Mapping[str, Factor]]


def distinct_factors(factors: Iterable[Factor]) -> list[Factor]:
    """Returns each factor once, in the order of their tables."""
    order = list(TABLE_TITLES)
    distinct = {factor.token: factor for factor in factors}.values()
    return sorted(distinct, key=lambda factor: order.index(factor.table))


@cache
def shipped_factors() -> Factors:
    """Returns the tables in `resources/factors`, before any rule set has changed them."""
    return {
        table: {row["key"]: _factor(table, row) for row in _rows(table)} for table in TABLE_TITLES
    }


@cache
def curve(name: str) -> dict[str, list[float]]:
    """Returns a curve that ships in `resources/factors`, as a list of numbers for each column."""
    rows = _rows(f"curve_{name}")
    return {column: [float(row[column]) for row in rows] for column in rows[0]}


def erosivity_zones() -> list[str]:
    """Returns the EI zones for which the yearly distribution of erosivity is known."""
    return [column for column in curve("erosivity") if column.isdecimal()]


def _rows(name: str) -> list[dict[str, str]]:
    with (FACTORS_FOLDER / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _factor(table: str, row: Mapping[str, str]) -> Factor:
    values: dict[str, float | str] = {}
    for column in (name for name in row if name not in ("key", "mark", "source")):
        values[column] = row[column]
        with suppress(ValueError):
            values[column] = float(row[column])
    return Factor(table, row["key"], values, Reliability[row["mark"].upper()], row["source"])
