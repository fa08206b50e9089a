"""Which ground lies where on each day: the phases that are graded, and the pipes that work.

Between the existing ground and the finished one, the site is graded in one part and as it was in
another, or graded with its storm sewer still to come. Runoff may use only what is there by then.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import combinations, product
from typing import TypeAlias

from shapely import Geometry

from ... import wording
from ...model.columns import DATE_IN
from ...model.geometry import EMPTY, polygon_union, polygons_of
from ...model.grounds import Condition
from ...model.plan import Feature, Plan
from ...model.roles import FeatureKind
from ...text import message
from .construction_schedule import phases_served
from .phase_grounds import MIN_PHASE_SQFT, PhaseGround

SEWER_KINDS = (FeatureKind.STORM_PIPE, FeatureKind.INLET)
# These are built with the grading: a fill across a ditch cannot wait for its culvert.
GRADED_KINDS = (FeatureKind.CULVERT, FeatureKind.DITCH, FeatureKind.STORMWATER_POND)
# What laps no further than this into a later phase is built without it.
LAP_FT = 10


@dataclass(frozen=True)
class InterimGround:
    """The proposed ground, less what is yet to be built."""

    name: str
    """It ends a sentence: "after grading, before the storm sewer works"."""
    ungraded: Geometry
    """The land that still has its existing shape."""
    not_built: frozenset[str]
    """The ids of the new pipes, inlets, culverts, ditches and ponds that do not yet work."""

    @cached_property
    def _well_within(self) -> Geometry:
        return self.ungraded.buffer(-LAP_FT)

    def lacks(self, shape: Geometry) -> bool:
        """Returns whether something that is built with the grading waits for a later phase."""
        return bool(self._well_within.intersects(shape))


# The existing ground, the finished one, or one between them.
SiteShape: TypeAlias = Condition | InterimGround


class GroundSchedule:
    """The shapes that the site may have from day to day."""

    def __init__(self, plan: Plan, phase_grounds: Sequence[PhaseGround]) -> None:
        self._phases = phase_grounds
        pairs = combinations((each.ground for each in phase_grounds), 2)
        is_regraded = bool(plan.existing and plan.proposed) and plan.proposed is not plan.existing
        self.is_graded_in_parts = (
            is_regraded
            and len(phase_grounds) > 1
            and not any(one.covers(other) or other.covers(one) for one, other in pairs)
        )
        """Whether each phase has ground of its own, which is graded in its own time."""
        new = plan.added(*SEWER_KINDS, *GRADED_KINDS) if plan.proposed and phase_grounds else []
        self._new = [(each, *self._laid(plan, each)) for each in new]
        self._ungraded: dict[frozenset[PhaseGround], InterimGround] = {}

    @cached_property
    def days(self) -> list[date]:
        """The days on which the shapes may change, in order."""
        days = {day for _, *span in self._new for day in span} - {date.min}
        for each in self._phases:
            days |= {each.opened, each.opened + timedelta(1), each.grading_starts, each.graded}
            days |= {each.closed - timedelta(1), each.closed}
        return sorted(days)

    @property
    def interim_grounds(self) -> tuple[InterimGround, ...]:
        """Each that the site may have on some day, in the order of the work."""
        shapes = (shape for day in self.days for shape in self.on(day))
        return tuple(dict.fromkeys(each for each in shapes if isinstance(each, InterimGround)))

    def on(self, day: date) -> list[SiteShape]:
        """Returns the shapes of a day. Work that is under way is tried as not begun and as done."""
        waiting = frozenset(each.id for each, begun, _ in self._new if day < begun)
        unfinished = frozenset(each.id for each, _, works in self._new if day < works)
        found: dict[SiteShape, None] = {}
        for ungraded, not_built in product(self._ungraded_on(day), (unfinished, waiting)):
            is_untouched = len(ungraded) == len(self._phases)
            found[Condition.EXISTING if is_untouched else self._shape(ungraded, not_built)] = None
        return list(found)

    def _laid(self, plan: Plan, new: Feature) -> tuple[date, date]:
        """The days from which it may work and surely does, if its ground is graded."""
        if day := new.detail(DATE_IN):
            return day, day
        phases = phases_served(plan, new, [each.phase for each in self._phases])
        steps = [step for each in phases for step in each.steps("utilities")]
        if not steps or new.kind not in SEWER_KINDS:
            return date.min, date.min
        return min(step.start for step in steps), max(step.end for step in steps)

    def _ungraded_on(self, day: date) -> Iterator[frozenset[PhaseGround]]:
        """Of the phases that are being graded, none may be done, or any one alone, or all."""
        shapes = {each: each.shapes_on(day) for each in self._phases}
        old = frozenset(each for each in shapes if Condition.EXISTING in shapes[each])
        new = frozenset(each for each in shapes if Condition.PROPOSED in shapes[each])
        if not self.is_graded_in_parts:
            yield from [frozenset(shapes)] * bool(old) + [frozenset()] * bool(new)
            return
        yield old
        for dates in sorted({(each.grading_starts, each.graded) for each in old & new}):
            yield old - {each for each in new if (each.grading_starts, each.graded) == dates}
        yield old - new

    def _shape(self, ungraded: frozenset[PhaseGround], not_built: frozenset[str]) -> SiteShape:
        land = self._with_ungraded(ungraded)
        if not (land.ungraded or not_built):
            return Condition.PROPOSED
        name = land.name
        if waiting := {
            each.kind for each, *_ in self._new if each.id in not_built - land.not_built
        }:
            what = message("the storm sewer") if waiting <= {*SEWER_KINDS} else None
            what = what or message("the new drainage")
            name = message("{ground}, before {what} is finished", ground=name, what=what)
        return InterimGround(name, land.ungraded, not_built | land.not_built)

    def _with_ungraded(self, ungraded: frozenset[PhaseGround]) -> InterimGround:
        """Ground that names no phase is graded with the last."""
        if ungraded not in self._ungraded:
            later = [each for each in self._phases if each in ungraded]
            area = polygons_of(polygon_union(each.ground for each in later))
            land = InterimGround(message("after grading"), EMPTY, frozenset())
            if area.area >= MIN_PHASE_SQFT:
                phases = wording.listed(each.phase.name for each in later)
                name = message("with {phases} not yet graded", phases=phases)
                land = InterimGround(name, area, frozenset())
                not_built = frozenset(
                    each.id
                    for each, begun, _ in self._new
                    if not each.detail(DATE_IN) and land.lacks(each.geometry)
                    # A pipe may be laid through a later phase, to serve an earlier one.
                    if each.kind is not FeatureKind.STORM_PIPE or begun == date.min
                )
                land = InterimGround(name, area, not_built)
            self._ungraded[ungraded] = land
        return self._ungraded[ungraded]
