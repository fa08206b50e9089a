"""What covers each piece of the disturbed ground on a day, by the schedule and the drawing.

A cover is a key of `covers.csv`. Where the inputs allow two, the poorer is taken.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TypeAlias

from shapely import Geometry

from ...model.control_types import Effect
from ...model.dates import YEARS
from ...model.geometry import EMPTY, polygon_union, polygons_of
from ...recent import Recent
from ...text import message
from ..controls.control import Control
from ..soil_loss.cover_schedule import established_by
from .construction_schedule import COVERING
from .phase_grounds import PhaseGround
from .seeding import sown_cover

# From the cover that holds the least soil to that which holds the most.
COVER_NAMES = {
    "bare": message("Bare"),
    "seed": message("Seed"),
    "mulch": message("Mulch"),
    "mat": message("Mat"),
    "seed_and_mulch": message("Seed and mulch"),
    "sod": message("Sod"),
    "established": message("Grass"),
    "stone_base": message("Stone"),
    "pavement": message("Pavement"),
    "roof": message("Roof"),
}
HARD_COVERS = ("stone_base", "pavement", "roof")
GRADING = ("clearing", "rough_grading", "final_grading")
# Overlays leave slivers of less than this.
SLIVER_SQFT = 0.01
_OVERLAYS = Recent[Geometry](400)

Layer: TypeAlias = tuple[str, Geometry]
# Some ground, and the covers that lie on it from the top down. What none reaches is bare.
Layers: TypeAlias = tuple[Geometry, tuple[Layer, ...]]


def lining_layers(
    own: PhaseGround, day: date, linings: Iterable[tuple[Control, Geometry]]
) -> Iterator[Layer]:
    """Yields the mat and riprap in service that no later earthwork has taken up.

    One with no date is sure to be down only with the stabilization.
    """
    for lining, area in linings:
        key, laid = "stone_base" if lining.effect is Effect.STONE else "mat", lining.date_in
        if day >= own.closed or (laid and key == "stone_base"):
            yield key, area
        elif laid and (day >= own.earthwork_ends or not own.phase.is_worked(GRADING, laid, day)):
            is_dug = day < own.earthwork_ends and own.phase.is_worked(("utilities",), laid, day)
            yield key, polygons_of(area - own.built.trenches) if is_dug else area


def seeding_layers(
    own: PhaseGround, day: date, seedings: Iterable[tuple[Control, Geometry]]
) -> list[Layer]:
    """Returns the seeding in service that was drawn for the last earthwork, the latest first."""
    begun = max(
        (e for e in own.phase.starts(*GRADING, "utilities") if e <= day), default=own.opened
    )
    worked, found = own.phase.last_worked(day), []
    for seeding, area in seedings:
        sown, cover = seeding.date_in or own.closed, sown_cover(seeding) or "seed_and_mulch"
        # Seed may follow close behind the earthwork, and counts once that is over.
        if begun <= sown and max(sown, worked) <= day and sown.year in YEARS:
            is_grown = cover not in ("mulch", "sod") and day >= established_by(max(sown, worked))
            found.append((sown, "established" if is_grown else cover, area))
    # Of two that go down together, the poorer is taken.
    found.sort(key=lambda each: (date.max - each[0], list(COVER_NAMES).index(each[1])))
    return [(cover, area) for _, cover, area in found]


def step_cover(own: PhaseGround, day: date) -> str:
    """Returns the cover that the schedule's steps give where no seeding is drawn.

    Temporary cover may be seed or mulch, so it is seed alone until that has grown, and then mulch.
    """
    worked = own.phase.last_worked(day)
    if not (done := [each for each in own.phase.steps(*COVERING) if worked <= each.end <= day]):
        return "bare"
    if lasting := [each.end for each in done if each.activity == "stabilization"]:
        return "established" if day >= established_by(max(lasting)) else "seed_and_mulch"
    return "mulch" if day >= established_by(max(each.end for each in done)) else "seed"


def with_mat_over_seed(mats: Sequence[Layer], below: Sequence[Layer]) -> list[Layer]:
    """Returns mat laid on other layers. It mulches the seed, and grass grows through it."""
    if not mats:
        return list(below)
    mat = _overlaid(_joined, *(area for _, area in mats))
    over = {"bare": "mat", "mulch": "mat", "seed": "seed_and_mulch"}
    matted = ((over.get(key, key), _overlaid(_within, area, mat)) for key, area in below)
    return [*matted, ("mat", mat), *below]


@dataclass(frozen=True, eq=False)
class CoverLayers:
    """What lies on the ground of each phase that has been opened."""

    grounds: tuple[Layers, ...]

    @cached_property
    def covers(self) -> dict[str, Geometry]:
        """The ground under each cover, the poorest first. It is only to be read."""
        return _partition(self.grounds)


def _partition(grounds: tuple[Layers, ...]) -> dict[str, Geometry]:
    pieces: dict[str, list[Geometry]] = {}
    for left, layers in grounds:
        for key, area in layers:
            if left.intersects(area):
                pieces.setdefault(key, []).append(_overlaid(_within, left, area))
                left = _overlaid(_outside, left, area)
        pieces.setdefault("bare", []).append(left)
    found, taken = {}, EMPTY
    for key in (each for each in COVER_NAMES if each in pieces):
        area = _overlaid(_joined, *pieces[key])
        if len(grounds) > 1:
            area, taken = polygons_of(area - taken), polygons_of(taken | area)
        if area.area > SLIVER_SQFT:
            found[key] = area
    return found


def _overlaid(overlay: Callable[..., Geometry], *areas: Geometry) -> Geometry:
    """Stages, and layouts of controls, have most of their layers in common."""
    digests = (hashlib.sha256(each.wkb).digest() for each in areas)
    return _OVERLAYS.get((overlay, *digests), lambda: overlay(*areas))


def _within(area: Geometry, other: Geometry) -> Geometry:
    return polygons_of(area & other)


def _outside(area: Geometry, other: Geometry) -> Geometry:
    return polygons_of(area - other)


def _joined(*areas: Geometry) -> Geometry:
    return polygon_union(areas)
