"""What the cells of a raster, or the faces of a TIN, tell of steep ground."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from shapely import Geometry

from ..model.evidence import Doubt
from ..model.shapes import EMPTY
from .change import Change
from .faces import Face, FaceClass
from .steep_banks import NarrowBanks

# A slope this little over the flagged one may fall under it on other cells.
SLOPE_ERROR_PERCENT = 0.25


@dataclass(frozen=True)
class SteepGround:
    steep: Geometry
    describe: Callable[[str, FaceClass, Geometry], Face]
    """Names and measures one polygon of it."""
    grain_ft: float
    """A strip narrower than this is no face."""
    borderline: Geometry = EMPTY
    narrow: NarrowBanks = field(default_factory=NarrowBanks)
    error_ft: float = 0.0
    """How far the edge of a face may lie from where it is found."""
    doubts: tuple[Doubt, ...] = ()
    """Why built faces may have been missed."""


class Relief(Protocol):
    is_terraced: bool

    def natural(self, least_percent: float) -> SteepGround:
        """All of it."""

    def built(self, least_percent: float, change: Change | None) -> SteepGround:
        """Where the design changes the ground; all of it, with no ground to compare."""

    def covers(self, area: Geometry) -> bool: ...

    def note_limits(self, steps: Geometry) -> None:
        """Tells the user what is too small or too abrupt for it."""
