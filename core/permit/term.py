"""The ends of a permit: notice, 105-8(e)(1); expiry, (g); and termination, (i)."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from .. import wording
from ..model.calendar import DAY
from ..model.log import EntryKind
from ..text import say
from .course import NO_START, TAKEN_OUT_EARLY, Course
from .duty import Duty, Origin, Standing, days_allowed, standing, unchecked


def start_notice(course: Course) -> Duty:
    rule, start = course.rules.start_notice, course.start
    done = min(course.days_of(EntryKind.NOTICE), default=None)
    if start is None:
        return replace(unchecked(rule, NO_START), done=done)
    arose, latest = start.day - days_allowed(rule), start.day + days_allowed(rule)
    basis = say(
        "The work begins on {when}. Tell the village before then; after {latest} it is late on "
        "any reading.",
        when=start.phrase,
        latest=latest.isoformat(),
    )
    status = standing(arose, latest, done, course.as_of)
    return Duty(rule, "", rule.title, status, start.origin, basis, arose, start.day, done)


def permit_expiry(course: Course) -> Iterator[Duty]:
    """That of the latest permit, and of each that ran out before the next was issued."""
    rule, entries = course.rules.permit_expiry, course.of(EntryKind.PERMIT, EntryKind.TERMINATED)
    for permit, following in pairwise(entries):
        if (
            (last := permit.until)
            and following.kind is EntryKind.PERMIT
            and following.day > last + DAY
        ):
            basis = say(
                "The permit ran out after {day}, before it was renewed.", day=last.isoformat()
            )
            dates = (last, last, following.day)
            yield Duty(
                rule, last.isoformat(), rule.title, Standing.DONE_LATE, Origin.LOG, basis, *dates
            )
    until = next((e.until for e in reversed(course.of(EntryKind.PERMIT)) if e.until), None)
    if until is None:
        yield unchecked(rule, say("The log does not say until when the permit is valid."))
        return
    basis = say(
        "The permit is valid until {day}: have it renewed or terminated by then.",
        day=until.isoformat(),
    )
    status = standing(until, until, course.terminated, course.as_of)
    yield Duty(rule, "", rule.title, status, Origin.LOG, basis, until, until, course.terminated)


def termination(course: Course) -> Iterator[Duty]:
    """The chapter gives none of these a last day, so none is ever overdue."""
    rules = course.rules

    def status(arose: date | None, done: date | None) -> Standing:
        if done:
            return Standing.DONE
        if course.terminated:
            return Standing.NOT_CHECKED
        return Standing.DUE if arose and arose <= course.as_of else Standing.UPCOMING

    rule, judged = rules.perennial_cover, course.of(EntryKind.COVER)
    seeded = course.logged.stabilized or (judged[0].day if judged else None)
    arose = seeded or course.scheduled.stabilized
    origin = Origin.LOG if seeded else Origin.SCHEDULE if arose else Origin.NONE
    what = say("Establish perennial cover of {limit}", limit=rule.phrase)
    standing_now = status(arose, course.grown)
    yield Duty(rule, "", what, standing_now, origin, _cover(course), arose, None, course.grown)

    origin = Origin.LOG if course.grown else Origin.NONE
    for control in course.temporary_controls:
        uid, gone = control.feature.id, course.removed.get(control.feature.id)
        name = wording.aside(control.tag, wording.uncapitalized(control.label))
        basis = say("It comes out once the site is stable, with the village's approval.")
        is_early = gone and course.is_needed(uid, gone)
        if gone:
            basis = TAKEN_OUT_EARLY if is_early else say("The log has it removed.")
        yield Duty(
            rules.removal,
            uid,
            say("Remove {control}", control=name),
            Standing.NOT_CHECKED if is_early else status(course.grown, gone),
            Origin.LOG if gone else origin,
            basis,
            course.grown,
            done=gone,
        )

    request, finished = rules.termination_request, course.finished
    yield Duty(
        request,
        "",
        request.title,
        status(finished, course.terminated),
        Origin.LOG if finished or course.terminated else Origin.NONE,
        _still_needed(course),
        finished,
        done=course.terminated,
    )


def _cover(course: Course) -> str:
    if not (judged := course.of(EntryKind.COVER)):
        return say("The log has no judgement of the cover.")
    percent, day = judged[-1].percent or 0, judged[-1].day.isoformat()
    amount = course.rules.perennial_cover.show(percent)
    if course.rules.perennial_cover.holds(percent) and not course.grown:
        return say("The log has {amount} on {day}, and earthwork since.", amount=amount, day=day)
    return say("The log has {amount} on {day}.", amount=amount, day=day)


def _still_needed(course: Course) -> str:
    if course.terminated:
        return say("The log has the permit terminated.")
    needs = [] if course.grown else [say("final stabilization")]
    if left := [c.tag for c in course.temporary_controls if c.feature.id not in course.removed]:
        needs.append(say("the removal of {controls}", controls=wording.listed(left)))
    if not needs:
        return say("The site is stable and its temporary controls are out: ask in writing.")
    return say("It still needs {needs}.", needs=wording.listed(needs))
