"""What the checks of the schedule have in common."""

from datetime import date

from .. import wording
from ..analysis.construction_schedule import Phase
from ..analysis.soil_loss.cover_schedule import area_key
from ..analysis.stages import BARE_COVERS
from ..model.cover_schedule import COVER, END
from ..model.findings import Finding, Status
from ..model.plan import Plan
from ..model.rules import Clause
from ..text import message


def days(count: int) -> str:
    return wording.counted(count, message("day"), message("days"))


def phase_subject(rule: Clause, phase: Phase) -> str:
    return wording.with_remark(rule.title, phase.name) if phase.key else rule.title


def schedule_incomplete(rule: Clause, phase: Phase, why: str) -> Finding:
    return rule.finding(
        Status.NOT_CHECKED,
        why,
        about=phase.about,
        subject=phase_subject(rule, phase),
        remedy=message("Complete the schedule, in the plan's details."),
    )


def describe_missing_step(phase: Phase, what: str) -> str:
    return message("The schedule has no {what} for {phase}.", what=what, phase=phase.name)


def is_covered_on(plan: Plan, day: date, since: date = date.min) -> bool | None:
    """By the schedule of cover, in all areas. None where it does not say, as with a bare number.

    A cover that was laid before `since`, when earth was last moved, is gone.
    """
    latest = {area_key(period.area): "" for period in plan.periods} | {"": ""}
    begun = [(period.start, period) for period in plan.periods if period.start]
    for start, period in sorted(begun, key=lambda each: each[0]):
        if start <= day:
            cover = COVER.read(period.cover) or ""
            is_gone = start < since and cover in COVER.choices
            latest[area_key(period.area)] = "bare" if is_gone else cover
    if any(cover in BARE_COVERS for cover in latest.values()):
        return False
    return True if all(cover in COVER.choices for cover in latest.values()) else None


def cover_established_on(plan: Plan) -> date | None:
    """When the schedule of cover has all ground stable."""
    return max(
        (p.start for p in plan.periods if p.start and COVER.read(p.cover) == END), default=None
    )
