"""All that a permit asks, as it stands on one day."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from ..errors import InputError
from ..measure.soil_loss.schedule import LONGEST_JOB_YEARS
from ..measure.survey import Survey
from ..model.calendar import YEARS
from ..model.details import DATE_IN
from ..model.notes import Notes
from ..model.roles import Kind
from ..text import joined, say
from .course import NO_START, Course
from .duty import Duty, Standing
from .idle import idle_ground, idle_piles
from .inspections import RAIN_GAP, rain_inspections, village_inspections, weekly_inspections
from .repairs import repairs
from .stabilizing import cropland_covers, final_covers
from .term import permit_expiry, start_notice, termination


@dataclass(frozen=True)
class Obligations:
    course: Course
    duties: tuple[Duty, ...]
    """The most pressing first, and then by their days."""
    notes: Notes

    def count(self, status: Standing) -> int:
        return sum(duty.status is status for duty in self.duties)

    @property
    def rains(self) -> int | None:
        found = sum(duty.rain_in is not None for duty in self.duties)
        return found if self.course.rain else None

    @property
    def rain_gaps(self) -> int | None:
        return sum(duty.kind == RAIN_GAP for duty in self.duties) if self.course.rain else None


def obligations_of(course: Course, survey: Survey, notes: Notes) -> Obligations:
    _require_plausible_dates(course)
    duties = [
        start_notice(course),
        *weekly_inspections(course),
        *rain_inspections(course),
        *repairs(course),
        *_witnessed_clocks(course, survey),
        *village_inspections(course),
        *permit_expiry(course),
        *termination(course),
    ]
    order = list(Standing)
    listed = sorted(
        _told_apart(duties), key=lambda d: (order.index(d.status), d.due or d.arose or date.max)
    )
    found = Obligations(course, tuple(listed), notes)
    _remark(found)
    return found


def _clocks(course: Course, survey: Survey) -> list[Duty]:
    return [
        *idle_piles(course),
        *final_covers(course),
        *cropland_covers(course, survey),
        *idle_ground(course),
    ]


def _witnessed_clocks(course: Course, survey: Survey) -> list[Duty]:
    """Work that was logged ahead of time is a forecast, and cannot show that a limit was kept."""
    duties = _clocks(course, survey)
    if course.witnessed is course:
        return duties
    late = (Standing.OVERDUE, Standing.DONE_LATE)
    known = {duty.key for duty in duties if duty.status in late}
    why = say("Work was logged ahead of time: correct that entry with the day on which it ended.")
    doubted = {
        duty.key: replace(duty, status=Standing.NOT_CHECKED, basis=joined([duty.basis, why]))
        for duty in _clocks(course.witnessed, survey)
        if duty.status in late and duty.key not in known
    }
    kept = (d for d in duties if d.key not in doubted or d.status is not Standing.DONE)
    return [*kept, *doubted.values()]


def _told_apart(duties: list[Duty]) -> list[Duty]:
    """One thing may be found twice in a day."""
    counts, numbered = Counter[str](), []
    for duty in duties:
        counts[duty.key] += 1
        number = counts[duty.key]
        numbered.append(duty if number == 1 else replace(duty, about=f"{duty.about}/{number}"))
    return numbered


def _remark(found: Obligations) -> None:
    course, notes = found.course, found.notes
    if course.start is None:
        notes.warn(NO_START)
    half_dated = (task.activity for task in course.scheduled.tasks if task.start or task.end)
    if why := course.scheduled.undated(*half_dated):
        notes.warn(why)
    if course.rain is None:
        notes.warn(say("With no daily rain (RAIN), the inspections after rain are not checked."))
    if found.rain_gaps:
        notes.warn(
            say(
                "The rain record has gaps, which are listed and are not read as dry: {count}.",
                count=found.rain_gaps,
            )
        )
    if course.planned_end and not (course.terminated or course.finished):
        notes.assume(
            say(
                "The log has no work or inspection, so the job ends with its schedule, on {day}.",
                day=course.planned_end.isoformat(),
            )
        )


def _require_plausible_dates(course: Course) -> None:
    """A slip in a year would list centuries of inspections."""
    plan = course.plan
    days = [day for task in plan.tasks or () for day in (task.start, task.end)]
    days += [period.start for period in plan.periods]
    days += [pile.detail(DATE_IN) for pile in plan.of(Kind.STOCKPILE)]
    days += [entry.day for entry in course.entries] + [task.end for task in course.logged.tasks]
    first, last = min(known := [course.as_of, *filter(None, days)]), max(known)
    if first.year not in YEARS or last.year - first.year > LONGEST_JOB_YEARS:
        raise InputError(
            say(
                "The schedule, the log and the day asked for (AS_OF) run from {first} to {last}, "
                "which is over {most} years: correct the date that is wrong.",
                first=first.isoformat(),
                last=last.isoformat(),
                most=LONGEST_JOB_YEARS,
            )
        )
