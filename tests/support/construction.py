"""A job under construction, held in memory, and what is due on it. Dates are in 2024."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from pathlib import Path

from shapely import LineString, box

from erosion_control.core.analysis.controls.control import tagged_controls
from erosion_control.core.construction.obligations import Obligations, list_obligations
from erosion_control.core.construction.record import ConstructionRecord
from erosion_control.core.documents.obligations import duty_table
from erosion_control.core.importers.tables.rainfall import read_rain_record
from erosion_control.core.importers.tables.worksheet import read_sheet
from erosion_control.core.model.log import (
    BmpCondition,
    EntryKind,
    ErosionLogEntry,
    Log,
    Observation,
    RainUnit,
)
from erosion_control.core.model.notes import Notes
from erosion_control.core.model.paperwork import Task
from erosion_control.core.model.roles import Role

from .in_memory import NOTHING_NEAR, analysis_of, layer, make_plan
from .readers import Noted, label_of


def day(text):
    """In 2024, unless it has a year."""
    return text if len(text) == 10 else f"2024-{text}"


def days(first, last):
    first, last = date.fromisoformat(day(first)), date.fromisoformat(day(last))
    return [(first + timedelta(n)).isoformat() for n in range((last - first).days + 1)]


def table(*lines):
    Path("rain.csv").write_text("\n".join([*lines, ""]), encoding="utf-8")
    return str(Path("rain.csv").absolute())


def gauge(first, last, wet):
    """Dry on each day that `wet` does not name."""
    wet = {day(key): depth for key, depth in wet.items()}
    return table("Date,Rain (in)", *(f"{each},{wet.get(each, 0)}" for each in days(first, last)))


def listed(found, kind, *columns):
    """In the order in which they arose, with the dates of 2024 short."""
    rows = sorted((r for r in found.duties if r["kind"] == kind), key=lambda r: r["arose"] or "")
    names = columns or ("due", "done", "status")
    return [" ".join(str(row[n] or "-").removeprefix("2024-") for n in names) for row in rows]


@dataclass
class Due(Noted):
    obligations: Obligations
    duties: list
    """The rows of the table that `obligations` writes."""


class Job:
    """The job of `permits.job_site`: a fence, SF-1, a pad, TP-1, a permanent mat, and a pile, A."""

    def __init__(self):
        self.tasks, self.entries, self.pile_placed = [], [], None
        self.layers = {
            "site": [box(0, 0, 400, 200)],
            "disturbance": box(0, 0, 400, 200),
            "controls": layer(
                *(LineString([(5, 5), (295, 5)]), box(0, 20, 50, 40), box(60, 20, 90, 40)),
                type=["silt fence", "tracking pad", "slope mat"],
            ),
        }

    @property
    def plan(self):
        pile = layer(box(100, 80, 140, 120), name=["A"], date_in=[self.pile_placed])
        return make_plan(**NOTHING_NEAR, **self.layers, stockpiles=pile, tasks=tuple(self.tasks))

    def schedule(self, phase="", **activities):
        """Each activity has its first day and its last."""
        for activity, span in activities.items():
            self.tasks.append(Task(str(len(self.tasks)), phase, activity, "", *map(_date, span)))

    def log(self, kind, *days, at=None, until=None, recorded=None, **fields):
        """Adds an entry for each day. A BMP's condition is a field whose value is its tag."""
        plan = self.plan
        uids = {
            each.tag: each.feature.id for each in tagged_controls(plan.with_role(Role.CONTROLS))
        }
        uids |= {pile.name: pile.id for pile in plan.with_role(Role.STOCKPILES)}
        entry = ErosionLogEntry(
            "",
            EntryKind(kind),
            date.min,
            at and time.fromisoformat(at),
            until=until and _date(until),
            recorded=recorded and datetime.fromisoformat(recorded),
            observations=tuple(
                Observation(uids[tag], tag, condition)
                for condition in BmpCondition
                for tag in filter(None, fields.pop(condition, "").split(", "))
            ),
        )
        for each in days:
            uid = str(len(self.entries) + 1)
            self.entries.append(replace(entry, uid=uid, day=_date(each), **fields))

    def work(self, activity, first, last=None, **fields):
        self.log("work", first, until=last, activity=activity, **fields)

    def due(self, as_of, rain=None):
        """`rain` is the path of a table."""
        analysis, notes = analysis_of(self.plan), Notes()
        if rain:
            sheet = read_sheet(Path(rain), label_of(rain, "RAIN"))
            rain = read_rain_record(sheet, RainUnit.DETECT, "", notes)
        log = Log(tuple(self.entries))
        record = ConstructionRecord(analysis.plan, log, rain, analysis.rules, _date(as_of))
        found = list_obligations(record, analysis, notes)
        duties = [values for _, values in duty_table(found).rows]
        assert len({row["key"] for row in duties}) == len(duties)
        return Due(notes, found, duties)

    def statuses(self, kind, as_of, rain=None):
        return listed(self.due(as_of, rain), kind, "status")


def _date(text):
    return date.fromisoformat(day(text))
