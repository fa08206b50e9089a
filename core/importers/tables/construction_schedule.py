"""Reads a construction schedule from a table, as typed or as a scheduling program exports it."""

import hashlib
import math
import re
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import takewhile

from ... import wording
from ...errors import InputError
from ...model.activity_names import (
    ACTIVITY,
    OTHER,
    PHASE_NAME,
    ActivityReading,
    read_activity,
    under_heading,
)
from ...model.columns import PLACEHOLDERS
from ...model.dates import BusinessCalendar
from ...model.notes import Notes
from ...model.paperwork import ACTIVITIES, BUILDINGS_ALONE, Task
from ...text import joined, message
from ..files import excerpt
from .columns import MAX_NAMED, ExpectedColumn, TableRows, find_table
from .worksheet import Worksheet, is_number, read_dates

NAMES = (
    *("task name", "activity name", "task", "name", "activities", "tasks", "work item", "work"),
    *("construction activity", "activity description", "task description", "description of work"),
    *("primary column", "primary", "description", "item", "operation", "title", "step"),
)
STARTS = (
    *("start", "start date", "begin", "begins", "begin date", "planned start", "scheduled start"),
    *("early start", "estimated start", "est start", "anticipated start", "from", "date"),
)
ENDS = (
    *("end", "finish", "end date", "finish date", "planned finish", "scheduled finish"),
    *("planned end", "early finish", "estimated finish", "est finish", "anticipated finish"),
    *("completion", "completion date", "due date", "due", "through", "until", "to"),
)
DURATIONS = (
    *("original duration", "planned duration", "scheduled duration", "duration days", "days"),
    *("work days", "working days", "calendar days", "duration weeks", "weeks"),
)
COLUMNS = (
    ExpectedColumn("activity", NAMES),
    ExpectedColumn("starts", STARTS),
    ExpectedColumn("ends", ENDS, False),
    ExpectedColumn("duration", DURATIONS, False),
    ExpectedColumn("phase", ("phase no", "phase number", "phase name"), False),
    ExpectedColumn("description", ("task name", "task description"), False, is_offered=False),
    ExpectedColumn("outline level", ("level", "indent", "hierarchy"), False, is_offered=False),
    ExpectedColumn("outline number", ("wbs",), False, is_offered=False),
    ExpectedColumn("summary", is_required=False, is_offered=False),
    ExpectedColumn("assumed", is_required=False, is_offered=False),
)
NO_VALUE = ("", "tbd", "tba", "?", *PLACEHOLDERS)
YES = ("yes", "true", "1", "y")
# Primavera marks an actual date with an A, and a fixed one with a star.
DATE_MARK = re.compile(r"(?: A|\s?\*)$")
# An "e" is for elapsed time, which counts every day. A "?" marks an estimate.
DURATION = re.compile(r"(\d{1,4}(?:[.,]\d{1,2})?) ?([a-z .]*?)\??")
DURATION_UNIT = re.compile(
    r"(?P<elapsed>e|cal(?:endar|\.)? ?)?(?:work(?:ing)? ?|business )?"
    r"(?:(?P<h>h|hrs?|hours?)|(?P<d>d|dys?|days?)|(?P<w>w|wks?|weeks?)|(?P<m>mo|mons?|months?))\.?"
)
# The working days and the calendar days in each unit, as MS Project counts them.
DAYS_IN = {"h": (1 / 8, 1 / 24), "d": (1, 1), "w": (5, 7), "m": (20, 30)}
MAX_DURATION_DAYS = 7300
WEEKDAYS = BusinessCalendar(frozenset())


@dataclass(frozen=True)
class _Row:
    """One row of the table, before it is known to be a step or a heading over others."""

    place: str
    name: str
    description: str
    reading: ActivityReading
    start: date | None
    end: date | None
    phase: str
    level: int | None
    is_marked_summary: bool | None
    is_assumed: bool


def read_construction_schedule(sheet: Worksheet, notes: Notes) -> tuple[Task, ...]:
    """Returns the steps in the table's order, and names in the notes each row that gives none.

    A name that is not understood is kept as other work. Dates out of order are kept for the checks.
    """
    rows = _rows(find_table(sheet, COLUMNS, notes))
    under = {index: count for index in range(len(rows)) if (count := _rows_under(rows, index))}
    if under:
        notes.assume(
            "{table} has rows that only head or sum up those below them: {names}.",
            table=sheet.label,
            names=_listed([rows[index].name for index in under]),
        )
    # The nearest heading has the first word.
    for index, count in reversed(under.items()):
        for below in range(index + 1, index + 1 + count):
            reading = under_heading(rows[below].reading, rows[index].name)
            rows[below] = replace(rows[below], reading=reading)
    steps = [row for index, row in enumerate(_with_phases(rows, under)) if index not in under]
    steps = _with_perimeter_first(steps)
    _note_readings(steps, sheet.label, notes)
    return _tasks(steps)


def _rows(records: TableRows) -> list[_Row]:
    if not {"ends", "duration"} & records.header.places.keys():
        raise InputError(
            "{table} has no column headed 'ends' or 'duration': add one.", table=records.sheet.label
        )
    starts, ends = _dates(records)
    texts = {column.name: records.texts(column.name) for column in COLUMNS}
    rows = []
    for index, (start, end) in enumerate(zip(starts, ends, strict=True)):
        cell = {name: column[index] for name, column in texts.items()}
        name, description = cell["activity"], cell["description"]
        if not name or is_number(name):
            name, description = description or name, ""
        if start and not end and cell["duration"].lower() not in NO_VALUE:
            end = _end_after(start, records, index)
        phase = re.sub(r"(?<=\d)\.0$", "", cell["phase"])
        rows.append(
            _Row(
                records.where(index),
                name,
                description,
                read_activity(name),
                start,
                end,
                "" if phase.lower() in (*NO_VALUE, "all") else phase,
                _level(cell["outline level"], cell["outline number"]),
                cell["summary"].lower() in YES if cell["summary"] else None,
                cell["assumed"].lower() in YES,
            )
        )
    return rows


def _dates(records: TableRows) -> tuple[list[date | None], list[date | None]]:
    """Reads the starts and the ends together, so that day and month have one order in both."""
    count, cells = len(records), [*records.texts("starts"), *records.texts("ends")]
    texts = ["" if text.lower() in NO_VALUE else DATE_MARK.sub("", text) for text in cells]
    days = read_dates(
        texts, records.sheet.day_zero, lambda at: records.where(at % count), records.notes
    )
    for at, (text, day) in enumerate(zip(texts, days, strict=True)):
        if text and not day:
            column = "starts" if at < count else "ends"
            raise records.refusal(at % count, column, message("write a date as 2027-04-30"))
    return days[:count], days[count:]


def _end_after(start: date, records: TableRows, index: int) -> date:
    """Returns the last day of a step. A unit comes from the cell, or else from the heading."""
    heading = records.heading("duration").lower()
    found = DURATION.fullmatch(records.texts("duration")[index].lower())
    unit = found and DURATION_UNIT.fullmatch(
        found[2] or next((word for word in ("week", "month", "hour") if word in heading), "day")
    )
    if found and unit:
        is_elapsed = bool(unit["elapsed"]) or "calendar" in heading
        each = next(days[is_elapsed] for name, days in DAYS_IN.items() if unit[name])
        after = max(math.ceil(float(found[1].replace(",", ".")) * each) - 1, 0)
        if is_elapsed and after < MAX_DURATION_DAYS:
            return start + timedelta(after)
        if after < MAX_DURATION_DAYS:
            records.notes.assume("The schedule's durations are in working days, Monday to Friday.")
            return WEEKDAYS.after(start, after)
    raise records.refusal(index, "duration", message("write it as 5 days or 2 weeks"))


def _level(level: str, number: str) -> int | None:
    if level.isdecimal() and len(level) < 3:
        return int(level)
    return number.removesuffix(".0").strip(".").count(".") if number else None


def _rows_under(rows: list[_Row], index: int) -> int:
    """Returns how many of the rows that follow are under this one. It is 0 for a step."""
    row, later = rows[index], rows[index + 1 :]
    if row.is_marked_summary is False:
        return 0
    if (level := row.level) is not None and len({each.level for each in rows}) > 1:
        deeper = list(takewhile(lambda each: (each.level or 0) > level, later))
        # Numbers may skip a heading, as 2.1 does after 1.
        return len(deeper) * all((e.end or date.min) <= (row.end or date.max) for e in deeper)
    if row.name in ACTIVITIES:
        return 0
    is_unknown = row.reading.activities == (OTHER,)
    is_phase = _is_phase_heading(row)
    if not (row.start or row.end):
        if is_phase:
            return len(list(takewhile(lambda each: not _is_phase_heading(each), later)))
        stands_out = row.name.isupper() and not all(each.name.isupper() for each in later)
        is_heading = stands_out or row.name.endswith(":")
        return len(list(takewhile(lambda each: each.start, later))) * is_heading
    if not (row.start and row.end):
        return 0
    # An export that has lost its indents still gives a summary just the dates of its rows.
    first, last = row.start, row.end
    within = list(
        takewhile(
            lambda each: (
                first <= (each.start or first) <= (each.end or last) <= last
                and not (is_phase and _is_phase_heading(each))
            ),
            later,
        )
    )
    if row.is_marked_summary or is_phase:
        return len(within)
    is_spanned = first in [e.start for e in within] and last in [e.end for e in within]
    shared = {key for each in within for key in each.reading.activities} & {*row.reading.activities}
    return len(within) * bool(is_spanned and within[1:] and (is_unknown or shared))


def _is_phase_heading(row: _Row) -> bool:
    return bool(PHASE_NAME.search(row.name)) and row.reading.activities == (OTHER,)


def _with_phases(rows: list[_Row], under: dict[int, int]) -> list[_Row]:
    """Gives rows the phase that they or their headings name, if the phases are parts of the site.

    They are if two of them do the same earthwork. "Phase 2: utilities" is only a time in the job.
    """
    named = [""] * len(rows)
    for index, row in enumerate(rows):
        if found := PHASE_NAME.search(row.name):
            count = 1 + under.get(index, 0)
            named[index : index + count] = [found[1]] * count
    work = {
        (activity, phase.casefold())
        for index, (row, phase) in enumerate(zip(rows, named, strict=True))
        for activity in row.reading.activities
        if phase and index not in under
    }
    phases_doing = Counter(activity for activity, _ in work)
    if max(phases_doing[key] for key in ("clearing", "rough_grading", "final_grading")) < 2:
        return rows
    return [replace(row, phase=row.phase or phase) for row, phase in zip(rows, named, strict=True)]


def _with_perimeter_first(steps: list[_Row]) -> list[_Row]:
    """The first step of controls dates them all, so a tracking pad alone cannot be that step."""
    ends = [
        row.end
        for row in steps
        if row.end and "controls" in row.reading.activities and not row.reading.is_lesser_control
    ]
    settled = []
    for row in steps:
        reading = row.reading
        if reading.is_lesser_control and (row.end or date.min) < min(ends, default=date.max):
            others = tuple(key for key in reading.activities if key != "controls")
            reading = replace(reading, activities=others or (OTHER,))
        settled.append(replace(row, reading=reading))
    return settled


def _note_readings(steps: list[_Row], label: str, notes: Notes) -> None:
    def taken_as(row: _Row) -> str:
        return wording.listed(wording.uncapitalized(ACTIVITIES[a]) for a in row.reading.activities)

    for row in steps:
        if not row.reading.is_clear:
            notes.warn(
                "{line} has '{name}', which was taken only as {activity}, and covers no ground: if "
                "that is wrong, name its activity, such as rough_grading, paving or stabilization.",
                line=row.place,
                name=excerpt(row.name),
                activity=taken_as(row),
            )
        if row.start and row.end and row.end < row.start:
            notes.warn("{place} ends before it starts: correct its dates.", place=row.place)
    worded = (r for r in steps if r.reading.is_clear and ACTIVITY.read(r.name) not in ACTIVITIES)
    if readings := {
        message("'{name}' as {activity}", name=excerpt(row.name), activity=taken_as(row)): None
        for row in worded
    }:
        notes.assume(
            "{table} was read with {readings}.", table=label, readings=joined(readings, "; ")
        )


def _tasks(steps: list[_Row]) -> tuple[Task, ...]:
    """A row that names two activities gives two steps. The same table always gives the same ids."""
    has_paving = any("paving" in row.reading.activities for row in steps)
    tasks, seen = [], Counter[tuple[str, ...]]()
    for row in steps:
        is_plain = ACTIVITY.read(row.name) in ACTIVITIES
        for activity in row.reading.activities:
            title = row.description or ("" if is_plain else row.name)
            if row.reading.activities[1:]:
                title = wording.with_remark(title, wording.uncapitalized(ACTIVITIES[activity]))
            elif activity == "building" and has_paving:
                title = title or BUILDINGS_ALONE
            seen[key := (row.phase, activity, title)] += 1
            uid = hashlib.sha256(repr((*map(str, key), seen[key])).encode()).hexdigest()[:32]
            tasks.append(
                Task(uid, row.phase, activity, str(title), row.start, row.end, row.is_assumed)
            )
    return tuple(tasks)


def _listed(names: list[str]) -> str:
    return wording.listed(wording.first_few((f"'{excerpt(name)}'" for name in names), MAX_NAMED))
