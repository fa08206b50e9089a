"""Repairs of the controls, 105-8(e)(6), and of damage off the site, 105-8(e)(5)."""

from collections.abc import Iterator
from datetime import datetime

from ..model.faults import Fault, faults_in
from ..model.log import EntryKind, State
from ..text import joined, say
from .course import TAKEN_OUT_EARLY, Course
from .duty import HOUR, Duty, Origin, Standing, days_allowed, standing


def repairs(course: Course) -> Iterator[Duty]:
    return (_repair(course, fault) for fault in faults_in(course.entries))


def _repair(course: Course, fault: Fault) -> Duty:
    found, ended, seen = fault.found, fault.ended, fault.seen
    rule = course.rules.repair if seen else course.rules.off_site_repair
    day, due = found.day.isoformat(), found.day + days_allowed(rule)
    basis = [say("Found to need repair on {day}.", day=day)]
    if fault.words:
        basis = [say("Logged on {day}: “{words}”", day=day, words=fault.words)]
    if ended and ended.kind is not EntryKind.REPAIR:
        basis.append(say("No repair is logged, but it was later seen sound or gone."))
    until, done = fault.extension.until if fault.extension else None, ended.day if ended else None
    status = standing(found.day, max(due, until or due), done, course.as_of)
    if until and until >= due:
        due = until
        basis.append(say("The village allowed until {day}.", day=due.isoformat()))
    elif ended and ended.at and found.at:
        taken = datetime.combine(ended.day, ended.at) - datetime.combine(found.day, found.at)
        status = Standing.DONE if taken / HOUR <= rule.limit else Standing.DONE_LATE
        basis.append(say("It took {hours:.1f} hours.", hours=taken / HOUR))
    is_taken_out = fault.end is not None and fault.end.state is State.REMOVED
    if (
        status is Standing.DONE
        and seen
        and done
        and is_taken_out
        and course.is_needed(seen.uid, done)
    ):
        status = Standing.NOT_CHECKED
        basis.append(TAKEN_OUT_EARLY)
    about = f"{seen.uid}/{day}" if seen else day
    what = say("Repair {control}", control=seen.tag) if seen else rule.title
    return Duty(rule, about, what, status, Origin.LOG, joined(basis), found.day, due, done)
