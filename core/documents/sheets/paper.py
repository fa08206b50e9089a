"""Sizes of paper, and the border and columns that each one gets. Lengths are in inches."""

import re
from dataclasses import dataclass

from ...errors import InputError
from ...text import say

PAPERS = ("24x36", "22x34", "18x24", "11x17")
NAMED = {
    "archb": "12x18",
    "archc": "18x24",
    "archd": "24x36",
    "arche": "36x48",
    "arche1": "30x42",
    "ansib": "11x17",
    "ansic": "17x22",
    "ansid": "22x34",
    "ansie": "34x44",
    "tabloid": "11x17",
    "ledger": "11x17",
    "letter": "8.5x11",
    "a3": "11.69x16.54",
    "a2": "16.54x23.39",
    "a1": "23.39x33.11",
    "a0": "33.11x46.81",
}
SIZE = re.compile(r"(\d+(?:\.\d+)?)(?:x|by)(\d+(?:\.\d+)?)")
SMALLEST_IN = (11, 16.5)


@dataclass(frozen=True)
class Rect:
    """From the top left corner of the sheet."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


@dataclass(frozen=True)
class Paper:
    height_in: float
    width_in: float

    @property
    def name(self) -> str:
        return f"{self.height_in:g} x {self.width_in:g} in"

    @property
    def border(self) -> Rect:
        binding_in, edge_in = (1.5, 0.5) if self.height_in >= 16 else (0.7, 0.35)
        return Rect(
            binding_in, edge_in, self.width_in - binding_in - edge_in, self.height_in - 2 * edge_in
        )

    @property
    def column_in(self) -> float:
        """The width of the title block, and of each column of notes."""
        return 5.0 if self.width_in >= 30 else 4.4 if self.width_in >= 20 else 3.95

    @property
    def most_columns(self) -> int:
        """Beside the title block, on a sheet with no map."""
        return int(self.border.width / self.column_in) - 1

    def column(self, number: int) -> Rect:
        """Counted leftwards from the title block, which is 0."""
        border = self.border
        x = border.right - (number + 1) * self.column_in
        return Rect(x, border.y, self.column_in, border.height)

    def map_frame(self, columns: int) -> Rect:
        border = self.border
        return Rect(border.x, border.y, self.column(columns).x - border.x, border.height)


def paper_named(text: str) -> Paper:
    """From "24x36", '36" by 24"', "ARCH D", or a place in the list of the usual sizes."""
    plain = re.sub(
        r"inch(es)?|in\b|[\s\"'_-]", "", text.lower().replace("\N{MULTIPLICATION SIGN}", "x")
    )
    usual = {str(place): size for place, size in enumerate(PAPERS)} | {"": PAPERS[0]}
    if not (size := SIZE.fullmatch((NAMED | usual).get(plain, plain))):
        raise InputError(
            say("PAPER is '{value}': give a size in inches, such as 24x36 or 11x17.", value=text)
        )
    paper = Paper(*sorted(map(float, size.groups())))
    if paper.height_in < SMALLEST_IN[0] or paper.width_in < SMALLEST_IN[1]:
        raise InputError(
            say(
                "A sheet of {size} (PAPER) has no room for a map beside the title block and seal: "
                "choose 11x17 or larger.",
                size=paper.name,
            )
        )
    return paper
