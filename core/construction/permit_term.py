"""The ends of a permit: notice, 105-8(e)(1); expiry, (g); and termination, (i)."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from .. import wording
from ..model.dates import DAY
from ..model.log import EntryKind
from ..text import message
from .duties import DateSource, Duty, DutyStatus, days_allowed, duty_status, unchecked_duty
from .record import NO_START, TAKEN_OUT_EARLY, ConstructionRecord


def start_notice(record: ConstructionRecord) -> Duty:
    rule, start = record.rules.start_notice, record.start
    done = min(record.days_of(EntryKind.NOTICE), default=None)
    if start is None:
        return replace(unchecked_duty(rule, NO_START), done=done)
    arose, latest = start.day - days_allowed(rule), start.day + days_allowed(rule)
    basis = message(
        "The work begins on {when}. Tell the village before then; after {latest} it is late on "
        "any reading.",
        when=start.phrase,
        latest=latest.isoformat(),
    )
    status = duty_status(arose, latest, done, record.as_of)
    return Duty(rule, "", rule.title, status, start.origin, basis, arose, start.day, done)


def permit_expiry(record: ConstructionRecord) -> Iterator[Duty]:
    """That of the latest permit, and of each that ran out before the next was issued."""
    rule, entries = record.rules.permit_expiry, record.of(EntryKind.PERMIT, EntryKind.TERMINATED)
    for permit, following in pairwise(entries):
        if (
            (last := permit.until)
            and following.kind is EntryKind.PERMIT
            and following.day > last + DAY
        ):
            basis = message(
                "The permit ran out after {day}, before it was renewed.", day=last.isoformat()
            )
            dates = (last, last, following.day)
            yield Duty(
                rule,
                last.isoformat(),
                rule.title,
                DutyStatus.DONE_LATE,
                DateSource.LOG,
                basis,
                *dates,
            )
    until = next((e.until for e in reversed(record.of(EntryKind.PERMIT)) if e.until), None)
    if until is None:
        yield unchecked_duty(rule, message("The log does not say until when the permit is valid."))
        return
    basis = message(
        "The permit is valid until {day}: have it renewed or terminated by then.",
        day=until.isoformat(),
    )
    status = duty_status(until, until, record.terminated, record.as_of)
    yield Duty(rule, "", rule.title, status, DateSource.LOG, basis, until, until, record.terminated)


def termination(record: ConstructionRecord) -> Iterator[Duty]:
    """The chapter gives none of these a last day, so none is ever overdue."""
    rules = record.rules

    def status(arose: date | None, done: date | None) -> DutyStatus:
        if done:
            return DutyStatus.DONE
        if record.terminated:
            return DutyStatus.NOT_CHECKED
        return DutyStatus.DUE if arose and arose <= record.as_of else DutyStatus.UPCOMING

    rule, judged = rules.perennial_cover, record.of(EntryKind.COVER)
    seeded = record.logged.stabilized or (judged[0].day if judged else None)
    arose = seeded or record.scheduled.stabilized
    origin = DateSource.LOG if seeded else DateSource.SCHEDULE if arose else DateSource.NONE
    what = message("Establish perennial cover of {limit}", limit=rule.phrase)
    standing_now = status(arose, record.cover_established)
    yield Duty(
        rule, "", what, standing_now, origin, _cover(record), arose, None, record.cover_established
    )

    origin = DateSource.LOG if record.cover_established else DateSource.NONE
    for control in record.temporary_controls:
        uid, gone = control.feature.id, record.removed.get(control.feature.id)
        name = wording.with_remark(control.tag, wording.uncapitalized(control.label))
        basis = message("It comes out once the site is stable, with the village's approval.")
        is_early = gone and record.is_needed(uid, gone)
        if gone:
            basis = TAKEN_OUT_EARLY if is_early else message("The log has it removed.")
        yield Duty(
            rules.removal,
            uid,
            message("Remove {control}", control=name),
            DutyStatus.NOT_CHECKED if is_early else status(record.cover_established, gone),
            DateSource.LOG if gone else origin,
            basis,
            record.cover_established,
            done=gone,
        )

    request, finished = rules.termination_request, record.finished
    yield Duty(
        request,
        "",
        request.title,
        status(finished, record.terminated),
        DateSource.LOG if finished or record.terminated else DateSource.NONE,
        _still_needed(record),
        finished,
        done=record.terminated,
    )


def _cover(record: ConstructionRecord) -> str:
    if not (judged := record.of(EntryKind.COVER)):
        return message("The log has no judgement of the cover.")
    percent, day = judged[-1].percent or 0, judged[-1].day.isoformat()
    amount = record.rules.perennial_cover.show(percent)
    if record.rules.perennial_cover.holds(percent) and not record.cover_established:
        return message(
            "The log has {amount} on {day}, and earthwork since.", amount=amount, day=day
        )
    return message("The log has {amount} on {day}.", amount=amount, day=day)


def _still_needed(record: ConstructionRecord) -> str:
    if record.terminated:
        return message("The log has the permit terminated.")
    needs = [] if record.cover_established else [message("final stabilization")]
    if left := [c.tag for c in record.temporary_controls if c.feature.id not in record.removed]:
        needs.append(message("the removal of {controls}", controls=wording.listed(left)))
    if not needs:
        return message("The site is stable and its temporary controls are out: ask in writing.")
    return message("It still needs {needs}.", needs=wording.listed(needs))
