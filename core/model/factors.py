"""The factors of the calculations, each with its source and how far it can be trusted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum

from .. import wording
from ..text import joined, say

TABLE_TITLES = {
    "erosivity": say("erosivity"),
    "rainfall": say("rainfall"),
    "covers": say("cover factor"),
    "practices": say("efficiency"),
    "textures": say("K factor"),
    "land_covers": say("land cover"),
    "coefficients": say("runoff coefficient"),
    "linings": say("roughness"),
    "fence_slopes": say("slope above a fence"),
    "settling": say("size of a trap"),
    "settling_speeds": say("settling velocity"),
    "rates": say("rate"),
}
EVERY_FACTOR = "all"


class Mark(Enum):
    PUBLISHED = say("published")
    ESTIMATED = say("estimated")
    UNVERIFIED = say("unverified")
    STATED = say("stated")
    """By the user or the rule set, who thereby vouch for it."""
    CLAIMED = say("stated by the applicant")
    CONFIRMED = say("confirmed")


@dataclass(frozen=True)
class Factor:
    """One row of a table."""

    table: str
    key: str
    values: Mapping[str, float | str]
    mark: Mark
    source: str

    def __getitem__(self, column: str) -> float:
        return float(self.values[column])

    def text(self, column: str) -> str:
        value = self.values[column]
        return value if isinstance(value, str) else f"{value:g}"

    @property
    def token(self) -> str:
        """What a confirmation holds, so that it lapses if a value changes."""
        values = ",".join(map(self.text, self.values))
        return f"{self.table}.{self.key}={values}".lower().replace(" ", "_")

    @property
    def title(self) -> str:
        return wording.aside(TABLE_TITLES[self.table], self.key.replace("_", " "))

    @property
    def marked_title(self) -> str:
        about = joined([self.key.replace("_", " "), self.mark.value], ", ")
        return wording.aside(TABLE_TITLES[self.table], about)

    @property
    def is_doubtful(self) -> bool:
        return self.mark in (Mark.ESTIMATED, Mark.UNVERIFIED, Mark.CLAIMED)

    def confirmed(self) -> "Factor":
        return replace(self, mark=Mark.CONFIRMED) if self.is_doubtful else self


# By table, and then by key.
Factors = Mapping[str, Mapping[str, Factor]]


def each_once(factors: Iterable[Factor]) -> list[Factor]:
    """In the order of their tables."""
    order = list(TABLE_TITLES)
    distinct = {factor.token: factor for factor in factors}.values()
    return sorted(distinct, key=lambda factor: order.index(factor.table))
