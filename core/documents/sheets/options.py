"""What the user chooses about a sheet set. Importing this loads no library."""

from dataclasses import dataclass, field
from enum import Enum

from ...text import say
from .paper import PAPERS, Paper, paper_named

ENGINEERS_SCALES = (10, 20, 30, 40, 50, 60, 100, 200, 300, 400, 500, 600, 1000, 2000, 3000, 6000)


class Series(Enum):
    """The value begins each sheet's number. Saved models hold these by index, so only append."""

    EXISTING = "EX"
    PROPOSED = "PR"
    DRAINAGE = "DR"
    HOME = "HM"
    LOCATION = "LO"


TITLES = {
    Series.EXISTING: say("Existing site map"),
    Series.PROPOSED: say("Proposed site map"),
    Series.DRAINAGE: say("Drainage map"),
    Series.HOME: say("One- and two-family site map"),
    Series.LOCATION: say("Location exhibit"),
}


@dataclass(frozen=True)
class SheetOptions:
    paper: Paper = field(default_factory=lambda: paper_named(PAPERS[0]))
    feet_per_inch: float = 0
    """0 picks one, as does an interval of 0."""
    interval_ft: float = 0
    series: frozenset[Series] = frozenset()
    """None chosen means those that the plan needs."""
