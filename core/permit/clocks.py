"""What the limits on bare ground have in common."""

from datetime import date, timedelta

from ..measure.timeline import (
    Phase,
    Step,
)
from ..model.clauses import Threshold
from ..text import joined, say
from .course import Course, Dated
from .duty import Duty, Origin, Standing, days_allowed, standing


def clock(
    course: Course,
    rule: Threshold,
    since: Dated,
    basis: str,
    *,
    done: date | None,
    planned: date | None,
    due: date | None = None,
) -> Duty:
    """The schedule can start a clock, but only the log shows that it was kept."""
    due = due or since.day + days_allowed(rule)
    status = standing(since.day, due, done, course.as_of)
    if planned and not done and since.origin is Origin.SCHEDULE:
        told = say("The schedule has it done on {day}.", day=planned.isoformat())
        if status is Standing.OVERDUE and planned <= due:
            status, told = Standing.NOT_CHECKED, joined([told, say("The log does not show it.")])
        basis = joined([basis, told])
    return Duty(rule, "", rule.title, status, since.origin, basis, since.day, due, done)


def last_of_each_run(steps: list[Step], allowed: timedelta) -> list[Step]:
    """Work that goes on again at most `allowed` after its last day has not stopped."""
    ends = {step.end: step for step in sorted(steps, key=lambda step: step.end)}
    return [
        step
        for end, step in ends.items()
        if not any(other.start <= end + allowed and other.end > end for other in steps)
    ]


def first_end(job: Phase, since: date, *activities: str) -> date | None:
    return min((step.end for step in job.steps(*activities) if step.end >= since), default=None)


def logged_end(course: Course, job: Phase, since: date, *activities: str) -> date | None:
    """Work that is logged as going on past the day is not yet done."""
    end = first_end(job, since, *activities)
    return end if end and end <= course.as_of else None
