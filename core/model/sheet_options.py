"""What the user chooses about a sheet set: its maps, paper, scale and contour interval.

Lengths on paper are in inches. Importing this loads no library.
"""

import re
from dataclasses import dataclass, field

from ..errors import InputError
from ..text import message
from ..wording import LabelledEnum

PAPERS = ("24x36", "22x34", "18x24", "11x17")
NAMED_PAPERS = {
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
PAPER_SIZE = re.compile(r"(\d+(?:\.\d+)?)(?:x|by)(\d+(?:\.\d+)?)")
MIN_PAPER_IN = (11, 16.5)

ENGINEERS_SCALES = (10, 20, 30, 40, 50, 60, 100, 200, 300, 400, 500, 600, 1000, 2000, 3000, 6000)


@dataclass(frozen=True)
class Rect:
    """A rectangle on paper, measured from the top left corner of the sheet."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """The distance of its right side from the sheet's left edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The distance of its foot from the sheet's top edge."""
        return self.y + self.height

    def inset(self, by: float) -> "Rect":
        """Returns the rectangle with a margin of `by` taken off each side."""
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


@dataclass(frozen=True)
class Paper:
    """A sheet in landscape, and the border and columns that its size gets."""

    height_in: float
    width_in: float

    @property
    def name(self) -> str:
        """Its size as a message gives it, such as "24 x 36 in"."""
        return f"{self.height_in:g} x {self.width_in:g} in"

    @property
    def border(self) -> Rect:
        """The drawing border, with a wider margin on the left for binding."""
        binding_in, edge_in = (1.5, 0.5) if self.height_in >= 16 else (0.7, 0.35)
        return Rect(
            binding_in, edge_in, self.width_in - binding_in - edge_in, self.height_in - 2 * edge_in
        )

    @property
    def column_in(self) -> float:
        """The width of the title block, and of each column of notes."""
        return 5.0 if self.width_in >= 30 else 4.4 if self.width_in >= 20 else 3.95

    @property
    def max_columns(self) -> int:
        """How many columns of notes fit beside the title block, on a sheet with no map."""
        return int(self.border.width / self.column_in) - 1

    def column(self, number: int) -> Rect:
        """Returns a column, counted leftwards from the title block's, which is 0."""
        border = self.border
        x = border.right - (number + 1) * self.column_in
        return Rect(x, border.y, self.column_in, border.height)

    def map_frame(self, columns: int) -> Rect:
        """Returns what is left for the map beside so many columns of notes."""
        border = self.border
        return Rect(border.x, border.y, self.column(columns).x - border.x, border.height)


def paper_named(text: str) -> Paper:
    """Reads "24x36", '36" by 24"', "ARCH D", or an index into the usual `PAPERS`."""
    plain = re.sub(
        r"inch(es)?|in\b|[\s\"'_-]", "", text.lower().replace("\N{MULTIPLICATION SIGN}", "x")
    )
    usual = {str(place): size for place, size in enumerate(PAPERS)} | {"": PAPERS[0]}
    if not (size := PAPER_SIZE.fullmatch((NAMED_PAPERS | usual).get(plain, plain))):
        raise InputError(
            "{PAPER} is '{value}': give a size in inches, such as 24x36 or 11x17.", value=text
        )
    paper = Paper(*sorted(map(float, size.groups())))
    if paper.height_in < MIN_PAPER_IN[0] or paper.width_in < MIN_PAPER_IN[1]:
        raise InputError(
            "A sheet of {size} ({PAPER}) has no room for a map beside the title block and "
            "seal: choose 11x17 or larger.",
            size=paper.name,
        )
    return paper


class MapSeries(LabelledEnum):
    """A kind of map, whose value begins its sheets' numbers.

    Saved models hold these by index, so only append.
    """

    EXISTING = "EX", message("Existing site map")
    PROPOSED = "PR", message("Proposed site map")
    DRAINAGE = "DR", message("Drainage map")
    HOME = "HM", message("One- and two-family site map")
    LOCATION = "LO", message("Location exhibit")


@dataclass(frozen=True)
class SheetOptions:
    """The user's choices for a sheet set. The defaults let the plugin choose."""

    paper: Paper = field(default_factory=lambda: paper_named(PAPERS[0]))
    feet_per_inch: float = 0
    """0 picks one, as does an interval of 0."""
    interval_ft: float = 0
    series: frozenset[MapSeries] = frozenset()
    """None chosen means those that the plan needs."""
