"""All that a permit asks, as it stands on one day."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from ..analysis.construction_schedule import MAX_JOB_YEARS
from ..analysis.site_analysis import SiteAnalysis
from ..errors import InputError
from ..model.dates import YEARS
from ..model.layer_columns import DATE_IN
from ..model.notes import Notes
from ..model.roles import FeatureKind
from ..text import joined, message
from .duties import Duty, DutyStatus
from .inspections import (
    RAIN_GAP,
    rain_inspections,
    repairs,
    village_inspections,
    weekly_inspections,
)
from .permit_term import permit_expiry, start_notice, termination
from .record import NO_START, ConstructionRecord
from .stabilization import cropland_covers, final_covers, idle_ground, idle_piles


@dataclass(frozen=True)
class Obligations:
    record: ConstructionRecord
    duties: tuple[Duty, ...]
    """The most pressing first, and then by their days."""
    notes: Notes

    def count(self, status: DutyStatus) -> int:
        return sum(duty.status is status for duty in self.duties)

    @property
    def rains(self) -> int | None:
        found = sum(duty.rain_in is not None for duty in self.duties)
        return found if self.record.rain else None

    @property
    def rain_gaps(self) -> int | None:
        return sum(duty.kind == RAIN_GAP for duty in self.duties) if self.record.rain else None


def list_obligations(
    record: ConstructionRecord, analysis: SiteAnalysis, notes: Notes
) -> Obligations:
    _require_plausible_dates(record)
    duties = [
        start_notice(record),
        *weekly_inspections(record),
        *rain_inspections(record),
        *repairs(record),
        *_witnessed_clocks(record, analysis),
        *village_inspections(record),
        *permit_expiry(record),
        *termination(record),
    ]
    order = list(DutyStatus)
    listed = sorted(
        _told_apart(duties), key=lambda d: (order.index(d.status), d.due or d.arose or date.max)
    )
    found = Obligations(record, tuple(listed), notes)
    _remark(found)
    return found


def _clocks(record: ConstructionRecord, analysis: SiteAnalysis) -> list[Duty]:
    return [
        *idle_piles(record),
        *final_covers(record),
        *cropland_covers(record, analysis),
        *idle_ground(record),
    ]


def _witnessed_clocks(record: ConstructionRecord, analysis: SiteAnalysis) -> list[Duty]:
    """Work that was logged ahead of time is a forecast, and cannot show that a limit was kept."""
    duties = _clocks(record, analysis)
    if record.without_forecasts is record:
        return duties
    late = (DutyStatus.OVERDUE, DutyStatus.DONE_LATE)
    known = {duty.key for duty in duties if duty.status in late}
    why = message(
        "Work was logged ahead of time: correct that entry with the day on which it ended."
    )
    doubted = {
        duty.key: replace(duty, status=DutyStatus.NOT_CHECKED, basis=joined([duty.basis, why]))
        for duty in _clocks(record.without_forecasts, analysis)
        if duty.status in late and duty.key not in known
    }
    kept = (d for d in duties if d.key not in doubted or d.status is not DutyStatus.DONE)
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
    record, notes = found.record, found.notes
    if record.start is None:
        notes.warn(NO_START)
    half_dated = (task.activity for task in record.scheduled.tasks if task.start or task.end)
    if why := record.scheduled.undated_message(*half_dated):
        notes.warn(why)
    if record.rain is None:
        notes.warn(
            message("With no daily rain ({RAIN}), the inspections after rain are not checked.")
        )
    if found.rain_gaps:
        notes.warn(
            message(
                "The rain record has gaps, which are listed and are not read as dry: {count}.",
                count=found.rain_gaps,
            )
        )
    if record.planned_end and not (record.terminated or record.finished):
        notes.assume(
            message(
                "The log has no work or inspection, so the job ends with its schedule, on {day}.",
                day=record.planned_end.isoformat(),
            )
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
            message(
                "The schedule, the log and the day asked for ({AS_OF}) run from {first} to {last}, "
                "which is over {most} years: correct the date that is wrong.",
                first=first.isoformat(),
                last=last.isoformat(),
                most=MAX_JOB_YEARS,
            )
        )
