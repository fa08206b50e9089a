"""Everything that a permit asks for, with its status on one day."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from ..analysis.construction_schedule import MAX_JOB_YEARS
from ..analysis.site_analysis import SiteAnalysis
from ..errors import InputError
from ..model.columns import DATE_IN
from ..model.dates import YEARS
from ..model.notes import Notes
from ..model.roles import FeatureKind
from ..text import message
from .duties import LATE, Duty, DutyStatus
from .inspections import (
    RAIN_GAP,
    rain_inspections,
    repairs,
    village_inspections,
    weekly_inspections,
)
from .permit_term import permit_expiry, start_notice, termination
from .record import NO_START, ConstructionRecord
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
        start_notice(record),
        *weekly_inspections(record),
        *rain_inspections(record),
        *repairs(record),
        *_stabilization(record, analysis),
        *village_inspections(record),
        *permit_expiry(record),
        *termination(record),
    ]
    order = list(DutyStatus)
    listed = sorted(
        _with_unique_keys(duties),
        key=lambda d: (order.index(d.status), d.due or d.arose or date.max),
    )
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
