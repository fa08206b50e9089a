"""The start and end of a permit: notice, 105-8(e)(1); expiry, (g); and termination, (i)."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from .. import wording
from ..analysis.controls.control import Control
from ..model.dates import DAY
from ..model.log import EntryKind
from ..text import message
from .duties import DateSource, Duty, DutyStatus, days_allowed, duty_status, unchecked_duty
from .record import NO_START, REMOVED_EARLY, ConstructionRecord


def start_notice(record: ConstructionRecord) -> Duty:
    """Returns the duty to tell the village that work is starting.

    The clause's hours may run before the start or after it, so the notice is late only after both.
    """
    rule, start = record.rules.start_notice, record.start
    done = min(record.days_of(EntryKind.NOTICE), default=None)
    if start is None:
        return unchecked_duty(rule, NO_START, done=done)
    arose, latest = start.day - days_allowed(rule), start.day + days_allowed(rule)
    basis = message(
        "The work begins on {when}. Tell the village before then; after {latest} the notice is "
        "late, however the clause is read.",
        when=start.phrase,
        latest=latest,
    )
    status = duty_status(arose, latest, done, record.as_of)
    return Duty(rule, status, start.origin, basis, arose, start.day, done)


def permit_expiry(record: ConstructionRecord) -> Iterator[Duty]:
    """Yields the expiry of the latest permit, and of each that ran out before it was renewed."""
    rule, entries = record.rules.permit_expiry, record.of(EntryKind.PERMIT, EntryKind.TERMINATED)
    for permit, following in pairwise(entries):
        if (
            (last := permit.until)
            and following.kind is EntryKind.PERMIT
            and following.day > last + DAY
        ):
            basis = message("The permit ran out after {day}, before it was renewed.", day=last)
            lapse = Duty(rule, DutyStatus.DONE_LATE, DateSource.LOG, basis, last, last)
            yield replace(lapse, done=following.day, about=last.isoformat())
    until = next((e.until for e in reversed(record.of(EntryKind.PERMIT)) if e.until), None)
    if until is None:
        yield unchecked_duty(rule, message("The log does not say until when the permit is valid."))
        return
    basis = message(
        "The permit is valid until {day}: have it renewed or terminated by then.",
        day=until,
    )
    status = duty_status(until, until, record.terminated, record.as_of)
    yield Duty(rule, status, DateSource.LOG, basis, until, until, record.terminated)


def termination(record: ConstructionRecord) -> Iterator[Duty]:
    """Yields what ends a permit: perennial cover, each control's removal, and the request.

    The chapter gives none of these a last day, so none is ever overdue.
    """
    yield _perennial_cover(record)
    yield from (_removal(record, control) for control in record.temporary_controls)
    finished, terminated = record.finished, record.terminated
    yield Duty(
        record.rules.termination_request,
        _open_ended_status(record, finished, terminated),
        DateSource.LOG if finished or terminated else DateSource.NONE,
        _still_needed(record),
        finished,
        done=terminated,
    )


def _open_ended_status(
    record: ConstructionRecord, arose: date | None, done: date | None
) -> DutyStatus:
    if done:
        return DutyStatus.DONE
    if record.terminated:
        return DutyStatus.NOT_CHECKED
    return DutyStatus.DUE if arose and arose <= record.as_of else DutyStatus.UPCOMING


def _perennial_cover(record: ConstructionRecord) -> Duty:
    rule, estimates = record.rules.perennial_cover, record.of(EntryKind.COVER)
    seeded = record.logged.stabilized or (estimates[0].day if estimates else None)
    arose, done = seeded or record.scheduled.stabilized, record.cover_established
    origin = DateSource.LOG if seeded else DateSource.SCHEDULE if arose else DateSource.NONE
    title = message("Establish perennial cover of {limit}", limit=rule.phrase)
    status = _open_ended_status(record, arose, done)
    return Duty(rule, status, origin, _describe_cover(record), arose, done=done, title=title)


def _removal(record: ConstructionRecord, control: Control) -> Duty:
    uid, stable = control.feature.id, record.cover_established
    removed = record.removed.get(uid)
    status = _open_ended_status(record, stable, removed)
    if not removed:
        basis = message("It comes out once the site is stable, with the village's approval.")
    elif record.is_needed(uid, removed):
        status, basis = DutyStatus.NOT_CHECKED, REMOVED_EARLY
    else:
        basis = message("The log shows it removed.")
    name = wording.with_remark(control.tag, wording.uncapitalized(control.label))
    title = message("Remove {control}", control=name)
    origin = DateSource.LOG if removed or stable else DateSource.NONE
    return Duty(
        record.rules.removal, status, origin, basis, stable, done=removed, about=uid, title=title
    )


def _describe_cover(record: ConstructionRecord) -> str:
    if not (estimates := record.of(EntryKind.COVER)):
        return message("The log has no estimate of the cover.")
    percent, day = estimates[-1].percent or 0, estimates[-1].day.isoformat()
    amount = record.rules.perennial_cover.show(percent)
    if record.rules.perennial_cover.holds(percent) and not record.cover_established:
        return message(
            "The log has {amount} on {day}, and earthwork since.", amount=amount, day=day
        )
    return message("The log has {amount} on {day}.", amount=amount, day=day)


def _still_needed(record: ConstructionRecord) -> str:
    if record.terminated:
        return message("The log shows the permit terminated.")
    needs = [] if record.cover_established else [message("final stabilization")]
    if left := [c.tag for c in record.temporary_controls if c.feature.id not in record.removed]:
        needs.append(message("the removal of {controls}", controls=wording.listed(left)))
    if not needs:
        return message("The site is stable and its temporary controls are out: ask in writing.")
    return message("It still needs {needs}.", needs=wording.listed(needs))
