"""What the cells of a raster, or the faces of a TIN, tell of steep ground."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol

from shapely import Geometry

from ...model.evidence import Doubt
from ...model.geometry import EMPTY
from ...model.notes import Notes
from ...terrain.narrow_banks import NarrowBanks
from ..cut_fill import CutFillGrid

# A slope this little over the flagged one may fall under it on other cells.
SLOPE_ERROR_PERCENT = 0.25


class FaceClass(Enum):
    MATTING = "matting"
    BORDERLINE = "borderline"
    NATURAL = "natural"
    ARMORED = "armored"
    OUTSIDE_LIMITS = "outside_limits"


NEEDS_MAT = (FaceClass.MATTING, FaceClass.OUTSIDE_LIMITS)


@dataclass(frozen=True)
class SlopeFace:
    name: str
    face_class: FaceClass
    polygon: Geometry
    percent: float
    """The median over the face."""
    steepest_percent: float
    """Exceeded by a twentieth of the face."""
    height_ft: float
    """The greatest rise from toe to crest, along the fall line."""
    surface_sqyd: float
    sure_share: float
    """How much of it is steep, high and wide enough beyond the surface's own error."""

    @property
    def ratio(self) -> str:
        return f"{100 / self.percent:.1f}:1"


@dataclass(frozen=True)
class SteepGround:
    steep: Geometry
    describe: Callable[[str, FaceClass, Geometry], SlopeFace]
    """Names and measures one polygon of it."""
    grain_ft: float
    """A strip narrower than this is no face."""
    borderline: Geometry = EMPTY
    narrow: NarrowBanks = field(default_factory=NarrowBanks)
    error_ft: float = 0.0
    """How far the edge of a face may lie from where it is found."""
    doubts: tuple[Doubt, ...] = ()
    """Why built faces may have been missed."""


class SteepFinder(Protocol):
    is_terraced: bool

    def natural(self, least_percent: float) -> SteepGround:
        """All of it."""

    def built(
        self, least_percent: float, cut_fill: CutFillGrid | None, notes: Notes
    ) -> SteepGround:
        """Where the design changes the ground; all of it, with no ground to compare."""

    def covers(self, area: Geometry) -> bool: ...

    def note_limits(self, steps: Geometry, notes: Notes) -> None:
        """Tells the user what is too small or too abrupt for it."""
