"""What the checks of the schedule have in common."""

from datetime import date

from .. import wording
from ..measure.soil_loss.schedule import area_key
from ..measure.stages import BARE_COVERS
from ..measure.timeline import Phase
from ..model.clauses import Clause
from ..model.findings import Finding, Status
from ..model.periods import COVER, END
from ..model.plan import Plan
from ..text import say


def days(count: int) -> str:
    return wording.counted(count, say("day"), say("days"))


def subject_of(rule: Clause, phase: Phase) -> str:
    return wording.aside(rule.title, phase.name) if phase.key else rule.title


def undecided(rule: Clause, phase: Phase, why: str) -> Finding:
    return rule.finding(
        Status.NOT_CHECKED,
        why,
        about=phase.about,
        subject=subject_of(rule, phase),
        remedy=say("Complete the schedule, in the plan's details."),
    )


def lacks(phase: Phase, what: str) -> str:
    return say("The schedule has no {what} for {phase}.", what=what, phase=phase.name)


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


def grown_on(plan: Plan) -> date | None:
    """When the schedule of cover has all ground stable."""
    return max(
        (p.start for p in plan.periods if p.start and COVER.read(p.cover) == END), default=None
    )
