"""Repairs of the controls, 105-8(e)(6), and of damage off the site, 105-8(e)(5)."""

from collections.abc import Iterator
from datetime import datetime

from ..model.log import Entry, EntryKind, Observation, State
from ..model.rules import Threshold
from ..text import joined, say
from .course import Course
from .duty import Duty, Origin, Standing, days_allowed, standing

NO_DAMAGE = ("", "no", "none", "none seen", "none observed", "nil", "na", "n/a", "-")


def repairs(course: Course) -> Iterator[Duty]:
    """A fault that is seen again before it is mended is the same fault."""
    faults: dict[str, tuple[Entry, Observation]] = {}
    for entry in course.entries:
        for seen in entry.observations if entry.kind is not EntryKind.EXTENSION else ():
            if seen.state is State.NEEDS_REPAIR:
                faults.setdefault(seen.uid, (entry, seen))
            elif seen.uid in faults and seen.state is not State.NOT_INSTALLED:
                yield _repair(course, *faults.pop(seen.uid), entry)
    yield from (_repair(course, *fault, None) for fault in faults.values())


def off_site_repairs(course: Course) -> Iterator[Duty]:
    """A repair of off-site damage mends all that was logged before it."""
    rule, entries = course.rules.off_site_repair, course.entries
    for place, found in enumerate(entries):
        words = found.off_site_damage.strip()
        if found.kind is not EntryKind.REPAIR and words.lower().rstrip(".") not in NO_DAMAGE:
            later = (entry for entry in entries[place:] if entry.kind is EntryKind.REPAIR)
            mended = next((e for e in later if e.off_site_damage or not e.observations), None)
            basis = say("Logged on {day}: “{words}”", day=found.day.isoformat(), words=words)
            yield _timed(course, rule, "", rule.title, basis, found, mended)


def _repair(course: Course, found: Entry, seen: Observation, mended: Entry | None) -> Duty:
    basis = say("Found to need repair on {day}.", day=found.day.isoformat())
    if seen.remark:
        basis = say("Logged on {day}: “{words}”", day=found.day.isoformat(), words=seen.remark)
    if mended and mended.kind is not EntryKind.REPAIR:
        basis = joined([basis, say("No repair is logged, but it was later seen sound or gone.")])
    what = say("Repair {control}", control=seen.tag)
    return _timed(course, course.rules.repair, seen.uid, what, basis, found, mended)


def _timed(
    course: Course,
    rule: Threshold,
    uid: str,
    what: str,
    basis: str,
    found: Entry,
    mended: Entry | None,
) -> Duty:
    due, done = found.day + days_allowed(rule), mended.day if mended else None
    allowed = [
        entry.until
        for entry in course.of(EntryKind.EXTENSION)
        if entry.until and entry.until >= due and _extends(entry, uid, found, mended)
    ]
    due = max(allowed, default=due)
    status = standing(found.day, due, done, course.as_of)
    if allowed:
        basis = joined([basis, say("The village allowed until {day}.", day=due.isoformat())])
    elif mended and mended.at and found.at:
        taken = datetime.combine(mended.day, mended.at) - datetime.combine(found.day, found.at)
        is_in_time = taken.total_seconds() <= rule.limit * 3600
        status = Standing.DONE if is_in_time else Standing.DONE_LATE
        hours = say("It took {hours:.1f} hours.", hours=taken.total_seconds() / 3600)
        basis = joined([basis, hours])
    about = "/".join(filter(None, (uid, found.day.isoformat())))
    return Duty(rule, about, what, status, Origin.LOG, basis, found.day, due, done)


def _extends(extension: Entry, uid: str, found: Entry, mended: Entry | None) -> bool:
    """One that names no control serves every repair while it runs."""
    if mended and extension.day > mended.day:
        return False
    named = [seen.uid for seen in extension.observations]
    return not named or (uid in named and extension.day >= found.day)
