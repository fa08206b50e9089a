"""The ground of each phase, and the days on which it is opened, graded, built on and stabilized."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

import shapely
from shapely import Geometry

from ...model.columns import STRUCTURE_KIND
from ...model.geometry import EMPTY, polygon_union, polygons_of, union_of
from ...model.grounds import Condition
from ...model.plan import Plan
from ...model.roles import FeatureKind
from ..distances import feature_outline
from ..unmapped_features import covers_of
from .construction_schedule import (
    BUILDING,
    COVERING,
    EARTHWORK,
    OPENING,
    Phase,
    phase_of,
    phases_of,
    schedule_problem,
    whole_job,
)

MIN_PHASE_SQFT = 400
# This project's own figures: how far builders work from what they build, and from a trench.
BUILDING_REACH_FT, TRENCH_REACH_FT = 25, 10


@dataclass(frozen=True)
class Hardscape:
    """What the drawing shows on a phase's ground when the job is done, and its trenches."""

    roofs: Geometry = EMPTY
    paving: Geometry = EMPTY
    gravel: Geometry = EMPTY
    trenches: Geometry = EMPTY
    """The ground that laying the utilities digs up. It is all of it if none are drawn."""

    @classmethod
    def on(cls, plan: Plan, ground: Geometry) -> "Hardscape":
        """Returns that of some ground. A building envelope is no building."""
        structures = plan.present(Condition.PROPOSED, FeatureKind.STRUCTURE)
        buildings = [each for each in structures if each.detail(STRUCTURE_KIND) == "building"]
        paved = [each for each in structures if each.detail(STRUCTURE_KIND) == "paving"]
        paved += plan.present(Condition.PROPOSED, FeatureKind.ROAD)
        paved += covers_of(plan, ["impervious"], is_proposed=True)
        roofs, paving, gravel = (
            polygons_of(ground & polygon_union(feature_outline(each, plan) for each in features))
            for features in (buildings, paved, covers_of(plan, ["gravel"], is_proposed=True))
        )
        pipes = (*plan.of(FeatureKind.OPEN_CUT), *plan.added(FeatureKind.STORM_PIPE))
        dug = union_of(each.geometry.buffer(TRENCH_REACH_FT, quad_segs=2) for each in pipes)
        return cls(roofs, paving, gravel, polygons_of(ground & dug) if pipes else ground)


@dataclass(frozen=True, eq=False)
class PhaseGround:
    """The ground of one phase, and the dates on which it changes."""

    phase: Phase
    ground: Geometry
    opened: date
    grading_starts: date
    graded: date
    """When the rough grading is done, and the existing ground is gone."""
    earthwork_ends: date
    closed: date
    """When it is stabilized, or else the schedule's last day."""
    built: Hardscape = Hardscape()

    def shapes_on(self, day: date) -> set[Condition]:
        """Returns the shapes that it may have on a day. During the grading, it may be either.

        It has each shape for a day at least while it is open.
        """
        shapes = {
            Condition.EXISTING: day < min(self.graded, self.closed) or day <= self.opened,
            Condition.PROPOSED: day >= min(self.grading_starts, self.closed - timedelta(1)),
        }
        return {condition for condition, is_there in shapes.items() if is_there}

    def is_open_on(self, day: date) -> bool:
        """Returns whether it has been opened by a day, and is not yet stabilized."""
        return self.opened <= day < self.closed

    @cached_property
    def roofed(self) -> date:
        """When its buildings shed no more soil: at the end of building, or with the stabilization.

        No schedule says when the slab is poured, so no earlier day is taken.
        """
        done = max(self._after_grading("building"), default=self.closed)
        return done if self.phase.late_building else min(done, self.closed)

    @cached_property
    def paved(self) -> date:
        """When its paving is done. With no step of paving, the building takes that in."""
        if self.phase.steps("paving"):
            return max([*self._after_grading("paving"), *sorted(self.phase.ends("stone_base"))[:1]])
        return max([self.roofed, *self.phase.ends("stone_base")])

    def hard_cover_on(self, day: date) -> list[tuple[str, Geometry]]:
        """Returns the ground that sheds no soil on a day, by its cover. The first lies on top."""
        built, based = self.built, max(self._after_grading("stone_base"), default=date.max)
        found = [("roof", built.roofs)] * (day >= self.roofed)
        if day >= self.paved:
            return [*found, ("pavement", built.paving), ("stone_base", built.gravel)]
        # Final grading spreads topsoil beside the stone, and not on it.
        is_graded_away = all(end < self.grading_starts for end in self.phase.ends("stone_base"))
        is_taken_up = self.phase.is_worked(("clearing", "rough_grading"), based, day)
        if day < based or is_taken_up or (is_graded_away and self.phase.steps("rough_grading")):
            return found
        is_dug = self.phase.is_worked(("utilities",), based, day)
        return [*found, ("stone_base", self._base_less_trenches if is_dug else self._base)]

    def being_built_on(self, day: date) -> list[Geometry]:
        """Returns the places of its buildings and its paving, once seed is no cover for them."""
        paving = ("stone_base", "paving") if self.phase.steps("paving") else BUILDING
        return [
            area
            for area, activities in ((self.built.roofs, ("building",)), (self._base, paving))
            if day >= min([self.closed, *self.phase.starts(*activities)])
            if not self.phase.late_building or day >= min(self.phase.starts(*activities) or [day])
        ]

    def unpaved_on(self, day: date) -> Geometry:
        """Returns the ground that still waits for its stone or its paving, once it is closed."""
        if not self.closed <= day < self.paved or not self.phase.steps("stone_base", "paving"):
            return EMPTY
        return polygons_of(self._base - union_of(area for _, area in self.hard_cover_on(day)))

    @cached_property
    def building_reach(self) -> Geometry:
        """The ground that building work lays bare. It is all of it if nothing is drawn."""
        built = self.built.roofs if self.phase.steps("paving") else self.built.roofs | self._base
        near = built.buffer(BUILDING_REACH_FT, join_style="mitre", mitre_limit=1.5)
        return polygons_of(self.ground & near) if built else self.ground

    @cached_property
    def _base(self) -> Geometry:
        return polygons_of((self.built.paving | self.built.gravel) - self.built.roofs)

    @cached_property
    def _base_less_trenches(self) -> Geometry:
        return polygons_of(self._base - self.built.trenches)

    def _after_grading(self, activity: str) -> list[date]:
        """The last day of each such step. Nothing is built on ground that is yet to be graded."""
        graded = min(self.phase.ends("rough_grading"), default=self.opened)
        return [max(day, graded) for day in self.phase.ends(activity)]


def phase_grounds_of(plan: Plan, work: Geometry) -> list[PhaseGround]:
    """Returns the ground of each phase, or none if the schedule does not say when any is opened.

    Work that names no phase goes with every phase, and a phase with no ground has all of it. A
    phase with no dates has the whole job's.
    """
    job = whole_job(plan)
    if schedule_problem(plan) or job.opened is None:
        return []
    phases = phases_of(plan)
    drawn = plan.of(FeatureKind.DISTURBANCE, FeatureKind.STOCKPILE)
    own = [polygon_union(f.geometry for f in drawn if phase_of(f) == each.key) for each in phases]
    found = []
    for phase, area in zip(phases, own, strict=True):
        others = shapely.union_all(own).difference(area)
        ground = work if others.is_empty else polygons_of(work.difference(others))
        ground = work if area.is_empty and ground.area < MIN_PHASE_SQFT else ground
        dated = phase if phase.opened else Phase(phase.key, job.tasks)
        found.append(_phase_ground(dated, ground, Hardscape.on(plan, ground)))
    return found


def _phase_ground(phase: Phase, ground: Geometry, built: Hardscape) -> PhaseGround:
    earthwork = EARTHWORK if phase.steps(*EARTHWORK) else OPENING
    grading = ("rough_grading",) if phase.steps("rough_grading") else earthwork
    opened, last = min(phase.starts(*OPENING)), max(phase.ends(*OPENING, *COVERING))
    return PhaseGround(
        phase,
        ground,
        opened,
        grading_starts=min(phase.starts(*grading)),
        graded=max(phase.ends(*grading)),
        earthwork_ends=max(phase.ends(*earthwork)),
        closed=max(phase.stabilized or last, opened + timedelta(1)),
        built=built,
    )
