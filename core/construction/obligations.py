"""Everything that a permit asks for, with its status on one day.

The duties at the permit's own start and end are here too: notice, 105-8(e)(1); expiry, (g); and
termination, (i).
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from .. import wording
from ..analysis.controls.control import Control
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.staging.construction_schedule import MAX_JOB_YEARS
from ..errors import InputError
from ..model.columns import DATE_IN
from ..model.dates import DAY, YEARS
from ..model.log import EntryKind
from ..model.notes import Notes
from ..model.roles import FeatureKind
from ..text import message
from .duties import LATE, DateSource, Duty, DutyStatus, days_allowed, duty_status, unchecked_duty
from .inspections import (
    RAIN_GAP,
    rain_inspections,
    repairs,
    village_inspections,
    weekly_inspections,
)
from .record import NO_START, REMOVED_EARLY, ConstructionRecord
from .stabilization import stabilization_duties


@dataclass(frozen=True)
class Obligations:
    """The duties of one job, and the warnings and assumptions that go with them."""

    record: ConstructionRecord
    duties: tuple[Duty, ...]
    """The most pressing first, and then by their days."""
    notes: Notes

    def count(self, status: DutyStatus) -> int:
        """Returns the number of duties that have a status."""
        return sum(duty.status is status for duty in self.duties)

    @property
    def rains(self) -> int | None:
        """The number of rains that called for an inspection; None with no rain record."""
        found = sum(duty.rain_in is not None for duty in self.duties)
        return found if self.record.rain else None

    @property
    def rain_gaps(self) -> int | None:
        """The number of gaps in the rain record during the job; None with no record."""
        return sum(duty.kind == RAIN_GAP for duty in self.duties) if self.record.rain else None


def list_obligations(
    record: ConstructionRecord, analysis: SiteAnalysis, notes: Notes
) -> Obligations:
    """Returns every duty of the job as of the record's day, and adds its warnings to `notes`."""
    _require_plausible_dates(record)
    duties = [
        _start_notice(record),
        *weekly_inspections(record),
        *rain_inspections(record),
        *repairs(record),
        *_stabilization(record, analysis),
        *village_inspections(record),
        *_permit_expiry(record),
        *_termination(record),
    ]
    order = list(DutyStatus)
    listed = _with_unique_keys(duties)
    listed.sort(key=lambda duty: (order.index(duty.status), duty.due or duty.arose or date.max))
    obligations = Obligations(record, tuple(listed), notes)
    _add_notes(obligations)
    return obligations


def _stabilization(record: ConstructionRecord, analysis: SiteAnalysis) -> list[Duty]:
    """Work that was logged ahead of time is a forecast, and cannot show that a limit was kept."""
    duties = list(stabilization_duties(record, analysis))
    if record.without_forecasts is record:
        return duties
    known_late = {duty.key for duty in duties if duty.status in LATE}
    why = message(
        "Work was logged ahead of time: correct that entry with the day on which it ended."
    )
    maybe_late = {
        duty.key: duty.left_unchecked(why)
        for duty in stabilization_duties(record.without_forecasts, analysis)
        if duty.status in LATE and duty.key not in known_late
    }
    kept = (d for d in duties if d.key not in maybe_late or d.status is not DutyStatus.DONE)
    return [*kept, *maybe_late.values()]


def _with_unique_keys(duties: list[Duty]) -> list[Duty]:
    """One thing may be found twice in a day."""
    counts, numbered = Counter[str](), []
    for duty in duties:
        counts[duty.key] += 1
        number = counts[duty.key]
        numbered.append(duty if number == 1 else replace(duty, about=f"{duty.about}/{number}"))
    return numbered


def _add_notes(obligations: Obligations) -> None:
    record, notes = obligations.record, obligations.notes
    if record.start is None:
        notes.warn(NO_START)
    half_dated = (task.activity for task in record.scheduled.tasks if task.start or task.end)
    if why := record.scheduled.undated_message(*half_dated):
        notes.warn(why)
    if record.rain is None:
        notes.warn(
            message("With no daily rain ({RAIN}), the inspections after rain are not checked.")
        )
    if obligations.rain_gaps:
        notes.warn(
            "The rain record has gaps, which are listed and are not read as dry: {count}.",
            count=obligations.rain_gaps,
        )
    if record.planned_end and not (record.terminated or record.finished):
        notes.assume(
            "The log has no work or inspection, so the job ends with its schedule, on {day}.",
            day=record.planned_end,
        )


def _require_plausible_dates(record: ConstructionRecord) -> None:
    """A slip in a year would list centuries of inspections."""
    plan = record.plan
    days = [day for task in plan.tasks or () for day in (task.start, task.end)]
    days += [period.start for period in plan.periods]
    days += [pile.detail(DATE_IN) for pile in plan.of(FeatureKind.STOCKPILE)]
    days += [entry.day for entry in record.entries] + [task.end for task in record.logged.tasks]
    first, last = min(known := [record.as_of, *filter(None, days)]), max(known)
    if first.year not in YEARS or last.year - first.year > MAX_JOB_YEARS:
        raise InputError(
            "The schedule, the log and the day asked for ({AS_OF}) run from {first} to {last}, "
            "which is over {most} years: correct the date that is wrong.",
            first=first,
            last=last,
            most=MAX_JOB_YEARS,
        )


def _start_notice(record: ConstructionRecord) -> Duty:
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


def _permit_expiry(record: ConstructionRecord) -> Iterator[Duty]:
    """Yields the expiry of the latest permit, and of each that ran out before it was renewed."""
    rule, entries = record.rules.permit_expiry, record.of(EntryKind.PERMIT, EntryKind.TERMINATED)
    for permit, following in pairwise(entries):
        last, is_renewal = permit.until, following.kind is EntryKind.PERMIT
        if last and is_renewal and following.day > last + DAY:
            basis = message("The permit ran out after {day}, before it was renewed.", day=last)
            lapse = Duty(rule, DutyStatus.DONE_LATE, DateSource.LOG, basis, last, last)
            yield replace(lapse, done=following.day, about=last.isoformat())
    until = next((e.until for e in reversed(record.of(EntryKind.PERMIT)) if e.until), None)
    if until is None:
        yield unchecked_duty(rule, message("The log does not say until when the permit is valid."))
        return
    basis = message(
        "The permit is valid until {day}: have it renewed or terminated by then.", day=until
    )
    status = duty_status(until, until, record.terminated, record.as_of)
    yield Duty(rule, status, DateSource.LOG, basis, until, until, record.terminated)


def _termination(record: ConstructionRecord) -> Iterator[Duty]:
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
