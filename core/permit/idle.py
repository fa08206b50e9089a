"""Piles and ground that lie idle: 105-7(c)(4)d and o."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import groupby

from .. import wording
from ..checks.schedule import ACTIVE
from ..checks.schedule_terms import days, is_covered_on
from ..checks.stockpiles import pile_subject
from ..measure.timeline import (
    COVERING,
    EARTHWORK,
    Phase,
    Step,
    is_during,
    longest_run,
    phases_of,
)
from ..model.calendar import DAY
from ..model.details import DATE_IN, DATE_OUT
from ..model.log import Entry, EntryKind, State
from ..model.plan import Feature
from ..model.rain import each_day
from ..model.roles import Kind
from ..text import joined, say
from .clocks import clock, last_of_each_run, logged_end
from .course import Course, Dated
from .duty import Duty, Origin, Standing, days_allowed, unchecked


def idle_piles(course: Course) -> Iterator[Duty]:
    for pile in course.plan.of(Kind.STOCKPILE):
        what = say("Stabilize {pile}", pile=wording.uncapitalized(pile_subject(pile)))
        for number, duty in enumerate(_idle_pile(course, pile), 1):
            yield replace(duty, about=f"{pile.id}/{number}", what=what)


def _idle_pile(course: Course, pile: Feature) -> Iterator[Duty]:
    rule = course.rules.idle_pile
    looks = [
        (entry, seen.state)
        for entry in course.entries
        for seen in entry.observations
        if seen.uid == pile.id and seen.state is not State.NOT_INSTALLED
    ]
    work = [entry for entry, _ in looks if entry.kind is EntryKind.WORK]
    worked = [Step("", entry.day, entry.until or entry.day) for entry in work]
    covered = [
        entry.day
        for entry, state in looks
        if entry.kind is EntryKind.STABILIZED
        and state is not State.NEEDS_REPAIR
        and not any(w.day == entry.day and w.at and entry.at and w.at > entry.at for w in work)
    ]
    gone = [entry.day for entry, state in looks if _removes(entry, state)]
    # The days between two days of work are the idle ones, so work may go on the day after the last.
    allowed = days_allowed(rule) + DAY
    stops = [Dated(step.end, Origin.LOG) for step in last_of_each_run(worked, allowed)]
    first_seen = next((entry.day for entry, _ in looks if entry.day not in covered + gone), None)
    begun = Dated(first_seen, Origin.LOG) if first_seen else None
    if not worked and (placed := pile.detail(DATE_IN)) and placed <= (first_seen or placed):
        begun = Dated(placed, Origin.SCHEDULE)
    if begun and all(step.start > begun.day + allowed for step in worked):
        stops.insert(0, begun)
    if not stops:
        duty = unchecked(rule, say("Nothing says when it was begun or last worked."))
        yield replace(duty, done=min(covered + gone, default=None))
    for stop in stops:
        ends = [day for day in covered + gone if day >= stop.day or not worked]
        resumed = [step.start for step in worked if step.start > stop.day]
        done = min(ends + resumed, default=None)
        is_moved = done in gone + resumed
        basis = say("It is last known to be worked on {when}.", when=stop.phrase)
        if stop is begun:
            basis = say("It is first known to be there on {when}.", when=stop.phrase)
        due = done if is_moved and done == stop.day + allowed else None
        duty = clock(course, rule, stop, basis, done=done, planned=pile.detail(DATE_OUT), due=due)
        last_idle = done - DAY if done and is_moved else done or course.as_of
        is_late = duty.status in (Standing.OVERDUE, Standing.DONE_LATE)
        if is_late and stop is begun and _may_be_worked(course, stop.day, last_idle):
            doubt = say("It may have been worked since, while other earth was moved.")
            duty = replace(duty, status=Standing.NOT_CHECKED, basis=joined([duty.basis, doubt]))
        yield duty


def _removes(entry: Entry, state: State) -> bool:
    return state is State.REMOVED or (entry.kind is EntryKind.WORK and entry.activity == "removal")


def _may_be_worked(course: Course, placed: date, last: date) -> bool:
    """A pile is idle at least while no earth is moved on the site."""
    moving = course.logged.steps(*EARTHWORK) or course.scheduled.steps(*EARTHWORK)
    idle = longest_run(placed + DAY, last, lambda day: not is_during(day, moving))
    return course.rules.idle_pile.holds(len(idle))


def idle_ground(course: Course) -> Iterator[Duty]:
    rule, is_logged = course.rules.idle_ground, course.logged.opened is not None
    tasks = course.logged.tasks if is_logged else course.scheduled.tasks + course.logged.tasks
    job, phases = Phase("", tasks), phases_of(replace(course.plan, tasks=tasks))
    if job.opened is None:
        yield unchecked(rule, say("Neither the log nor the schedule dates any earthwork."))
        return
    active = {day for step in job.steps(*ACTIVE) for day in each_day(step.start, step.end)}

    def is_idle(day: date) -> bool:
        return (
            day not in active
            and any(phase.is_bare_on(day) for phase in phases)
            and (is_logged or not is_covered_on(course.plan, day))
        )

    last = min(course.as_of, course.horizon) if is_logged else course.horizon
    for is_so, run in groupby(each_day(job.opened + DAY, last), is_idle):
        if is_so:
            spell = list(run)
            stop = Dated(spell[0] - DAY, Origin.LOG if is_logged else Origin.SCHEDULE)
            resumed = min((day for day in active if day > stop.day), default=None)
            ended = spell[-1] + DAY if spell[-1] < last else None
            yield from _idle_spell(course, stop, ended, resumed)


def _idle_spell(
    course: Course, stop: Dated, ended: date | None, resumed: date | None
) -> Iterator[Duty]:
    """`ended` is the day of cover or of more work, and None while the ground still lies idle."""
    rule, rain = course.rules.idle_ground, course.rain
    readings = rain.readings if rain else ()
    lost = {r.last for r in readings if course.rules.lost_day.holds(r.inches)}
    due = stop.day + days_allowed(rule)
    for day in sorted(lost):
        # One that follows the last day allowed is not counted either, so the ground is no later.
        if stop.day < day <= min(due + DAY, course.as_of):
            due += DAY
    if ended and ended == resumed and ended <= due + DAY:
        return
    basis = [say("No grading, landscaping or utility work follows {when}.", when=stop.phrase)]
    if added := (due - stop.day - days_allowed(rule)).days:
        basis.append(say("Lost to precipitation, and not counted: {days}.", days=days(added)))
    counted_to = min(due, course.as_of, ended or due)
    if stop.day < counted_to and (rain is None or rain.gaps(stop.day + DAY, counted_to)):
        basis.append(say("Days with no record of rain are counted as fit for work."))
    done = None
    if stop.origin is Origin.LOG:
        done = ended
    elif (covered := logged_end(course, course.logged, stop.day, *COVERING)) and (
        covered <= (resumed or covered)
    ):
        done = covered
    if ended and ended == resumed:
        basis.append(say("Work goes on from {day}.", day=ended.isoformat()))
    planned = None if ended == resumed else ended
    duty = clock(course, rule, stop, joined(basis), done=done, planned=planned, due=due)
    yield replace(duty, about=stop.day.isoformat(), what=say("Stabilize idle ground"))
