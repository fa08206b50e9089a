"""The days on which each proposal goes in and comes out, from the construction schedule."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta

from shapely import Geometry

from ..analysis.soil_loss.cover_schedule import established_by
from ..analysis.staging.construction_schedule import (
    EARTHWORK,
    OPENING,
    Phase,
    phases_of,
    phases_served,
    schedule_problem,
    whole_job,
)
from ..analysis.staging.interim_grounds import SEWER_KINDS
from ..model.columns import DATE_IN, DATE_OUT
from ..model.control_types import DEWATERING, PROTECTED_WITHIN_FT, WASHOUT, Effect
from ..model.geometry import union_of
from ..model.grounds import Condition
from ..model.paperwork import Task
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind, Role

# They go in once the ground that they stand on is shaped.
AFTER_GRADING = (Effect.SLOPE_MAT, Effect.CHANNEL_MAT, Effect.DITCH_CHECK)
AT_PIPES = (Effect.INLET_PROTECTION, Effect.STONE)


def dated(features: Iterable[Feature], plan: Plan, schedule: Sequence[Task]) -> list[Feature]:
    """Returns proposals for a plan with their blank dates filled in, where the schedule can."""
    features, plan = list(features), replace(plan, tasks=tuple(schedule))
    if schedule_problem(plan):
        return features
    controls = (*plan.of(FeatureKind.CONTROL), *features)
    berms = union_of(e.geometry for e in controls if e.control_type.effect is Effect.DIVERSION)
    return [_dated(each, plan, berms) for each in features]


def _dated(feature: Feature, plan: Plan, berms: Geometry) -> Feature:
    is_seeding = feature.control_type.effect is Effect.SEEDING
    if is_seeding or feature.role not in (Role.CONTROLS, Role.STOCKPILES):
        return feature
    days = (DATE_IN, _day_in(feature, plan, berms)), (DATE_OUT, _day_out(feature, whole_job(plan)))
    blanks = {column.name: day for column, day in days if day and not feature.detail(column)}
    return replace(feature, details={**feature.details, **blanks}) if blanks else feature


def _day_in(feature: Feature, plan: Plan, berms: Geometry) -> date | None:
    """Before any ground is opened, unless what it stands on or serves comes later."""
    job, kind = whole_job(plan), feature.control_type
    piled = (pile.detail(DATE_IN) for pile in plan.of(FeatureKind.STOCKPILE))
    first = min(filter(None, (*job.starts("controls", *OPENING), *piled)), default=None)
    if feature.role is Role.STOCKPILES:
        return job.opened
    if kind in (WASHOUT, DEWATERING):
        return min(job.starts(*_served_steps(feature)), default=job.opened)
    if kind.effect in (Effect.CHANNEL_MAT, Effect.STONE) and feature.geometry.intersects(berms):
        return first
    phases = phases_served(plan, feature, phases_of(plan))

    def ends(activity: str) -> list[date]:
        return [day for phase in phases for day in phase.ends(activity)]

    if kind.effect in AT_PIPES:
        return _day_built(feature.geometry, plan, phases) or first
    if kind.effect is Effect.DITCH_CHECK:
        return max(ends("rough_grading"), default=first)
    if kind.effect in AFTER_GRADING:
        return max(
            ends("rough_grading") or ends("final_grading") or ends("utilities"), default=first
        )
    return first


def _day_built(place: Geometry, plan: Plan, phases: list[Phase]) -> date | None:
    """The first day on which the pipe or inlet at a place may work. None if it is there already."""
    pipes = plan.of(*SEWER_KINDS, FeatureKind.CULVERT)
    near = [each for each in pipes if each.geometry.dwithin(place, PROTECTED_WITHIN_FT)]
    if any(each.only_in is not Condition.PROPOSED for each in near):
        return None

    def begun(*activities: str) -> date | None:
        return min((day for phase in phases for day in phase.starts(*activities)), default=None)

    graded = begun("rough_grading")
    days = [
        each.detail(DATE_IN) or (each.kind in SEWER_KINDS and begun("utilities")) or graded
        for each in near
    ]
    return min(filter(None, days), default=graded)


def _day_out(feature: Feature, job: Phase) -> date | None:
    """A sediment control stays until the seed holds, even if the schedule removes others sooner."""
    kind, last = feature.control_type, max(job.ends(*OPENING, "stabilization"), default=None)
    if kind.is_permanent or last is None:
        return None
    if feature.role is Role.STOCKPILES:
        return max(job.ends("final_grading"), default=job.stabilized)
    if kind in (WASHOUT, DEWATERING):
        return max(job.ends(*_served_steps(feature)), default=last) + timedelta(1)
    if kind.effect is Effect.TRACKING_PAD:
        return max(job.ends(*EARTHWORK, "building"), default=last) + timedelta(1)
    if job.stabilized is None:
        return max(job.ends("removal"), default=None)
    return max([established_by(job.stabilized), last, *job.ends("removal")])


def _served_steps(feature: Feature) -> tuple[str, ...]:
    is_washout = feature.control_type is WASHOUT
    return ("utilities", "building", "paving" if is_washout else "rough_grading")
