"""Describes steep ground in the same terms, whether it was found on a raster or on a TIN."""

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
    """What a steep face is, which decides whether it needs erosion mat."""

    MATTING = "matting"
    BORDERLINE = "borderline"
    NATURAL = "natural"
    ARMORED = "armored"
    OUTSIDE_LIMITS = "outside_limits"


NEEDS_MAT = (FaceClass.MATTING, FaceClass.OUTSIDE_LIMITS)


@dataclass(frozen=True)
class SlopeFace:
    """One patch of steep ground, with its slope in percent and its height."""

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
        """The slope as run to rise, as in "3.0:1"."""
        return f"{100 / self.percent:.1f}:1"


@dataclass(frozen=True)
class SteepGround:
    """The steep parts of one surface, before they are sorted into classes."""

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
    """Finds the ground of one surface that is at least as steep as `min_percent`."""

    is_terraced: bool

    def natural(self, min_percent: float) -> SteepGround:
        """Returns all of the steep ground, graded or not."""

    def built(self, min_percent: float, cut_fill: CutFillGrid | None, notes: Notes) -> SteepGround:
        """Returns that which the design grades, or all of it if there is no ground to compare."""

    def covers(self, area: Geometry) -> bool:
        """Returns whether the surface has data over all of an area, but for a fringe."""

    def note_limits(self, steps: Geometry, notes: Notes) -> None:
        """Tells the user what is too small or too abrupt for it."""
