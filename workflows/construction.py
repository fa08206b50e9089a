"""During construction: adds to the erosion control log, prints it, and lists what is due."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from ..core.analysis.figures import Figures
from ..core.analysis.site_analysis import SiteAnalysis
from ..core.construction.duties import DutyStatus
from ..core.construction.log_validation import find_bmps, no_such_entry
from ..core.construction.obligations import Obligations, list_obligations
from ..core.construction.record import ConstructionRecord
from ..core.documents.document import Document
from ..core.documents.inspection_log import build_field_form, build_log, photos_to_print
from ..core.documents.obligations import duty_calendar, duty_table
from ..core.errors import InputError
from ..core.importers.tables.rainfall import read_rain_record
from ..core.model.log import (
    Bmp,
    BmpCondition,
    EntryKind,
    ErosionLogEntry,
    Log,
    LogPeriod,
    Observation,
    Photo,
    RainUnit,
)
from ..core.model.notes import Notes
from ..core.model.result_table import ResultTable
from ..core.progress import Progress
from ..core.save_errors import reporting_saved
from ..core.storage.plan_file.log import (
    add_entry,
    load_log,
    read_log,
    read_photos,
    require_few_photos,
)
from ..core.storage.plan_file.paperwork import read_paperwork
from ..core.storage.plan_file.schema import PLAN
from ..core.storage.staging import staged_files
from ..core.text import message
from ..gis.read.layer_inputs import TableInput
from ..gis.read.photos import load_photo
from ..gis.read.plan_file import read_plan_file
from ..gis.read.plan_input import PlanInput
from ..gis.read.site_layers import sheet_of
from ..gis.write.documents import write_document
from ..gis.write.tables import write_file
from .outputs import Source, refuse_input_as_output, refuse_shared_file, require_files
from .threads import python_threaded

TableWriter = Callable[[ResultTable], Iterable[Path]]
"""Saves a layer, and returns the files that it wrote, for a later failure to name."""


@dataclass(frozen=True)
class LogEntryRequest:
    """An entry for a plan's log, as it was typed."""

    plan: Path
    given: Mapping[str, Any]
    """By the names of an entry's fields. A correction keeps whatever is not here."""
    tags: Mapping[BmpCondition, Sequence[str]]
    """The tags of the BMPs that were found in each condition."""
    photos: Sequence[Path] = ()
    corrects: str = ""
    """The number or the id of an earlier entry."""
    reason: str = ""
    is_withdrawal: bool = False


@dataclass(frozen=True)
class PrintLogRequest:
    """Where to print a period of the log, the blank field form, or both."""

    plan: Path
    period: LogPeriod
    log_pdf: Path | None = None
    form_pdf: Path | None = None


@dataclass(frozen=True)
class ObligationsRequest:
    """A plan under construction, the day of the question, and any record of daily rain."""

    plan: PlanInput
    as_of: date
    rain: TableInput | None
    rain_unit: RainUnit
    station: str = ""
    calendar: Path | None = None
    """Where to write the duties as an iCalendar file, if anywhere."""

    @property
    def sources(self) -> tuple[Source, ...]:
        """What no output may replace."""
        return self.plan, self.plan.rules_path, self.rain


@python_threaded
def add_log_entry(request: LogEntryRequest, progress: Progress) -> ErosionLogEntry:
    """Saves the entry with smaller copies of its photos, and returns it with its id."""
    if request.reason and not request.corrects:
        raise InputError(
            message("{REASON} is given, but no entry to correct: give {CORRECTS}, or leave it out.")
        )
    today = date.today()
    entry = _new_entry(request, *load_log(request.plan), today)
    require_few_photos(len(request.photos))
    jpegs = dict(map(load_photo, () if entry.is_withdrawal else request.photos))
    progress.stop_if_cancelled()
    entry = replace(entry, photos=(*entry.photos, *jpegs))
    return add_entry(request.plan, entry, {photo.uid: jpegs[photo] for photo in jpegs}, today)


def _new_entry(
    request: LogEntryRequest, log: Log, bmps: Sequence[Bmp], today: date
) -> ErosionLogEntry:
    base = ErosionLogEntry("", EntryKind.INSPECTION, today)
    if request.corrects or request.is_withdrawal:
        numbered = {str(log.number(entry)): entry for entry in log.entries}
        if (earlier := log.find(request.corrects) or numbered.get(request.corrects)) is None:
            raise no_such_entry(request.corrects)
        if request.is_withdrawal:
            return earlier.withdrawal(request.reason)
        base = log.correction(earlier)

    def tagged(tag: str, condition: BmpCondition) -> list[Bmp]:
        # A tag may have passed from a dropped control to one that is still in the plan.
        current = [bmp for bmp in bmps if bmp.tag.casefold() == tag.casefold()]
        return find_bmps(tag, current or [*bmps, *log.dropped(bmps)], condition.name)

    remarks = {(seen.uid, seen.state): seen.remark for seen in base.observations}
    observations = dict.fromkeys(
        Observation(bmp.uid, bmp.tag, condition, remarks.get((bmp.uid, condition), ""))
        for condition, tags in request.tags.items()
        for tag in tags
        for bmp in tagged(tag, condition)
    )
    entry = replace(base, reason=request.reason, **request.given)
    return replace(entry, observations=tuple(observations) or base.observations)


def open_log(plan: Path) -> tuple[Log, list[Bmp]]:
    """Returns a plan's log, and the BMPs to inspect: its own, and dropped ones to repair."""
    log, bmps = load_log(plan)
    unrepaired = (
        bmp
        for bmp in log.dropped(bmps)
        if log.last_seen[bmp.uid][1].state is BmpCondition.NEEDS_REPAIR
    )
    return log, [*bmps, *unrepaired]


def save_log_entry(
    plan: Path, entry: ErosionLogEntry, new_jpegs: Mapping[str, bytes]
) -> ErosionLogEntry:
    """Saves a whole entry, correction or withdrawal from the panel, and returns it with its id."""
    return add_entry(plan, entry, new_jpegs, date.today())


def attach_photo(path: Path, attached_count: int) -> tuple[Photo, bytes]:
    """Makes a smaller JPEG of a photo, unless the entry has as many as it may hold."""
    require_few_photos(attached_count + 1)
    return load_photo(path)


def logged_photos(plan: Path, entry: ErosionLogEntry) -> Mapping[str, bytes]:
    """Reads the JPEGs of an entry's photos, by their ids."""
    if not entry.photos:
        return {}
    with PLAN.reading(plan) as opened:
        return read_photos(opened, {photo.uid for photo in entry.photos})


def print_log(request: PrintLogRequest, progress: Progress) -> dict[str, Path]:
    """Prints from the plan as it is saved, and returns the files by the names of their outputs."""
    if request.period.last < request.period.first:
        raise InputError(message("{TO} is before {FROM}: give the earlier day first."))
    wanted = {"OUTPUT": request.log_pdf, "FORM": request.form_pdf}
    paths = {name: path for name, path in wanted.items() if path}
    require_files(paths, request.plan)
    refuse_shared_file(paths)
    printouts = {}
    if request.log_pdf:
        printouts["OUTPUT"] = _log_printout(request.plan, request.period)
    progress.report(0.2)
    if request.form_pdf:
        printouts["FORM"] = _field_form(request.plan, progress.part(0.2, 0.5))
    with staged_files(paths) as aside:
        for name, printout in printouts.items():
            write_document(printout, aside[name], progress=progress)
        progress.report(1)
    return paths


@python_threaded
def _log_printout(path: Path, period: LogPeriod) -> Document:
    with PLAN.reading(path) as plan:
        log, paperwork = read_log(plan), read_paperwork(plan)
        jpegs = read_photos(plan, photos_to_print(log, period))
    name = paperwork.fact("project_name") or path.stem
    return build_log(name, paperwork, log, period, jpegs)


@python_threaded
def _field_form(path: Path, progress: Progress) -> Document:
    """Unsaved BMPs are left off, since the log could not name them."""
    submittal = read_plan_file(PlanInput(path), progress, with_ground=False)
    return build_field_form(submittal, *load_log(path))


def find_obligations(
    request: ObligationsRequest, progress: Progress, write_table: TableWriter = lambda table: ()
) -> Obligations:
    """Lists what the permit asks, and whether each duty is due, done or overdue on that day.

    Any calendar is put in place only once `write_table` has saved the duties as a layer.
    """
    if request.calendar:
        require_files({"CALENDAR": request.calendar}, *request.sources)
    found = _list_obligations(request, progress)
    progress.stop_if_cancelled()
    if request.calendar:
        _write_calendar(found, request.calendar, write_table)
    return found


@python_threaded
def _list_obligations(request: ObligationsRequest, progress: Progress) -> Obligations:
    submittal = read_plan_file(request.plan, progress.part(0, 0.4), with_ground=False)
    with PLAN.reading(request.plan.path) as opened:
        log = read_log(opened)
    # What the plan's own notes say of its layers has no bearing on dates.
    notes, rain = Notes(), None
    if request.rain:
        rain = read_rain_record(sheet_of(request.rain), request.rain_unit, request.station, notes)
    progress.report(0.8)
    plan, rules = submittal.plan, submittal.rules
    record = ConstructionRecord(plan, log, rain, rules, request.as_of)
    return list_obligations(record, SiteAnalysis(plan, rules, progress.silent()), notes)


def obligation_figures(found: Obligations) -> Figures:
    """Counts the duties of each status that needs attention, and the rains and their gaps."""
    return {
        "overdue": found.count(DutyStatus.OVERDUE),
        "due_now": found.count(DutyStatus.DUE),
        "done_late": found.count(DutyStatus.DONE_LATE),
        "not_checked": found.count(DutyStatus.NOT_CHECKED),
        "rain_inspections": found.rains,
        "rain_gaps": found.rain_gaps,
    }


def _write_calendar(found: Obligations, path: Path, write_table: TableWriter) -> None:
    with reporting_saved() as saved, staged_files({"CALENDAR": path}) as aside:
        aside["CALENDAR"].write_bytes(python_threaded(duty_calendar)(found))
        saved += (f"'{file.name}'" for file in write_table(duty_table(found)))


def export_obligations(found: Obligations, path: Path, rain_file: Path) -> None:
    """Writes the duties as a calendar or a table, by the ending, but never over the rain's file."""
    refuse_input_as_output(rain_file, path, message("The export"))
    if path.suffix.lower() == ".ics":
        _write_calendar(found, path, lambda table: ())
    else:
        with staged_files({"OUTPUT": path}) as aside:
            write_file(aside["OUTPUT"], duty_table(found))
