"""Reads the values that make an entry of the log.

erosion:logentry

erosion:printlog

erosion:obligations
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, time
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)
from qgis.PyQt.QtCore import QTime

from ...core.construction.log_validation import find_bmps, no_such_entry
from ...core.errors import InputError
from ...core.model.dates import parse_time_parameter
from ...core.model.log import (
    BMP_CONDITION_TITLES,
    ENTRY_KIND_TITLES,
    Bmp,
    BmpCondition,
    EntryKind,
    ErosionLogEntry,
    Log,
    LogPeriod,
    Observation,
)
from ...core.model.paperwork import ACTIVITIES
from ...core.model.rain import RainUnit
from ...core.progress import Progress
from ...core.save_errors import reporting_saved
from ...core.storage.staging import staged, staged_files
from ...core.text import message
from ...core.threads import on_python_thread
from ...gis.read.plan_input import PlanInput
from ...gis.translation import shown, tr
from ...workflows.outputs import refuse_shared_file
from ..algorithm import (
    CapturingAlgorithm,
    InConstructionGroup,
    Parameters,
    PlanAlgorithm,
    Results,
    log_notes,
)
from ..layer_outputs import LayerOutputs
from ..parameters import DOUBLE, Shapes, define, helped
from ..values import Values

CHOICES: dict[str, list[str]] = {"KIND": list(EntryKind), "ACTIVITY": list(ACTIVITIES)}


@dataclass(frozen=True)
class LogEntryRequest:
    plan: Path
    given: Mapping[str, Any]
    """By the names of an entry's fields. A correction keeps whatever is not here."""
    tags: Mapping[BmpCondition, Sequence[str]]
    photos: Sequence[Path]
    corrects: str
    reason: str
    is_withdrawal: bool

    def entry(self, log: Log, bmps: Sequence[Bmp], today: date) -> ErosionLogEntry:
        base = ErosionLogEntry("", EntryKind.INSPECTION, today)
        if self.corrects or self.is_withdrawal:
            numbered = {str(log.number(entry)): entry for entry in log.entries}
            if (earlier := log.find(self.corrects) or numbered.get(self.corrects)) is None:
                raise no_such_entry(self.corrects)
            if self.is_withdrawal:
                return earlier.withdrawal(self.reason)
            base = log.correction(earlier)
        entry = replace(base, reason=self.reason, **self.given)
        known = [*bmps, *log.dropped(bmps)]
        remarks = {(seen.uid, seen.state): seen.remark for seen in base.observations}
        observations = dict.fromkeys(
            Observation(bmp.uid, bmp.tag, state, remarks.get((bmp.uid, state), ""))
            for state, tags in self.tags.items()
            for tag in tags
            for bmp in find_bmps(tag, _having(tag, bmps) or known, state.name)
        )
        return replace(entry, observations=tuple(observations) or base.observations)


def _having(tag: str, bmps: Sequence[Bmp]) -> list[Bmp]:
    """A tag may have passed from a dropped control to one that is still in the plan."""
    return [bmp for bmp in bmps if bmp.tag.casefold() == tag.casefold()]


def with_places(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """A script may give an option's stored word, which QGIS knows only by its place."""
    return dict(parameters) | {
        name: words.index(word)
        for name, words in CHOICES.items()
        if isinstance(word := parameters.get(name), str) and word in words
    }


class LogValues(Values):
    def request(self) -> LogEntryRequest:
        given = {
            "kind": self._word("KIND"),
            "day": self.day("DATE"),
            "at": self._time("TIME"),
            "person": self.text("PERSON"),
            "phase": self.text("PHASE"),
            "activity": self._word("ACTIVITY"),
            "text": self.text("TEXT"),
            "off_site_damage": self.text("DAMAGE"),
            "until": self.day("UNTIL"),
            "percent": self.within("PERCENT", 0, 100),
        }
        request = LogEntryRequest(
            self.plan_path("PLAN"),
            {name: value for name, value in given.items() if value not in (None, "")},
            {state: self._items(state.name, r"[,;\n]") for state in BmpCondition},
            [Path(name) for name in self._items("PHOTOS", r"\n")],
            self.text("CORRECTS"),
            self.text("REASON"),
            self.flag("WITHDRAW"),
        )
        if request.reason and not request.corrects:
            raise InputError(
                message("REASON is given, but no entry to correct: give CORRECTS, or leave it out.")
            )
        return request

    def _word(self, name: str) -> str | None:
        if (value := self._value(name)) is None:
            return None
        words = CHOICES[name]
        return words[words.index(value) if value in words else self.choice(name)]

    def _time(self, name: str) -> time | None:
        if (value := self._value(name)) is None:
            return None
        return parse_time_parameter(
            value.toString("HH:mm") if isinstance(value, QTime) else str(value)
        )

    def _items(self, name: str, separator: str) -> list[str]:
        value = self._value(name) or []
        items = value if isinstance(value, list | tuple) else re.split(separator, str(value))
        return [text for item in items if (text := str(item).strip())]


class LogEntryAlgorithm(InConstructionGroup, CapturingAlgorithm):
    ID = "logentry"
    VALUES = LogValues

    def displayName(self) -> str:
        return tr("Add to the erosion control log")

    def shortHelpString(self) -> str:
        return tr(
            "Adds an inspection, a repair or another event to the log that 105-8(e)(5) and (6) "
            "ask for, which is kept in the plan file.\n"
            "Nothing is overwritten. A correction is a new entry that names the old one, and "
            "keeps whatever you leave blank."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        text, option = QgsProcessingParameterString, QgsProcessingParameterEnum
        definitions = {
            "KIND": define(
                option,
                tr("Kind of entry"),
                tr("An inspection, if left out."),
                [shown(title) for title in ENTRY_KIND_TITLES.values()],
            ),
            "DATE": define(text, tr("Date"), tr("As 2027-04-30. Today, if left out.")),
            "TIME": define(text, tr("Time"), tr("As 14:30 or 2:30 pm.")),
            "PERSON": define(text, tr("Person"), tr("Who inspected, or did the work.")),
            "PHASE": define(text, tr("Phase of construction"), tr("An inspection needs it.")),
            "ACTIVITY": define(
                option,
                tr("Activity"),
                tr("What work went on, or how the ground was stabilized."),
                [shown(title) for title in ACTIVITIES.values()],
            ),
            "TEXT": define(text, tr("Notes"), tr("What was found or done."), multiLine=True),
            "DAMAGE": define(
                text,
                tr("Off-site damage"),
                tr("Siltation or erosion that was found or repaired. Leave blank if none."),
            ),
            **{
                state.name: define(
                    text,
                    tr("BMPs: {condition}", condition=title),
                    tr("Tags of controls or stockpiles, as SF-1, TP-1, A."),
                )
                for state, title in BMP_CONDITION_TITLES.items()
            },
            "UNTIL": define(
                text, tr("Until"), tr("The last day of a permit, of more time, or of work.")
            ),
            "PERCENT": define(
                QgsProcessingParameterNumber,
                tr("Perennial cover (%)"),
                tr("Where cover was judged."),
                DOUBLE,
            ),
            "PHOTOS": define(
                QgsProcessingParameterMultipleLayers,
                tr("Photos"),
                tr("JPEG or PNG files. Smaller copies are kept in the plan."),
                Qgis.ProcessingSourceType.File,
            ),
            "CORRECTS": define(text, tr("Entry to correct"), tr("Its number, or its id.")),
            "REASON": define(text, tr("Reason"), tr("Why it is corrected or withdrawn.")),
            "WITHDRAW": define(
                QgsProcessingParameterBoolean,
                tr("Withdraw that entry"),
                tr("Takes it back, and puts nothing in its place."),
                False,
            ),
        }
        self.add_inputs("PLAN")
        for name, definition in definitions.items():
            self.addParameter(definition(name))
        self.addOutput(QgsProcessingOutputString("ENTRY", tr("Id of the entry")))

    def checkParameterValues(
        self, parameters: Parameters, context: QgsProcessingContext
    ) -> tuple[bool, str]:
        is_sound, message = super().checkParameterValues(with_places(parameters), context)
        return is_sound, message

    def capture(self, values: LogValues) -> LogEntryRequest:
        return values.request()

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        request: LogEntryRequest = self.captured

        def work() -> ErosionLogEntry:
            from ...core.storage.plan_file.log import add_entry, load_log, require_few_photos
            from ...gis.read.photos import load_photo

            today = date.today()
            entry = request.entry(*load_log(request.plan), today)
            require_few_photos(len(request.photos))
            taken = dict(map(load_photo, () if entry.is_withdrawal else request.photos))
            progress.stop_if_cancelled()
            entry = replace(entry, photos=(*entry.photos, *taken))
            return add_entry(request.plan, entry, {p.uid: taken[p] for p in taken}, today)

        entry = on_python_thread(work)
        feedback.pushInfo(
            tr("Logged: {kind}, {day}.", kind=ENTRY_KIND_TITLES[entry.kind], day=entry.day)
        )
        return {"ENTRY": entry.uid}


class PrintLogAlgorithm(InConstructionGroup, CapturingAlgorithm):
    ID = "printlog"

    def displayName(self) -> str:
        return tr("Print the erosion control log")

    def shortHelpString(self) -> str:
        return tr(
            "Prints the log for the village's officials: each fault beside its repair, and each "
            "entry with its photos and its corrections.\n"
            "It also prints a blank form for the next inspection, which lists the site's BMPs "
            "with a key map."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        for name, label, text in (
            ("FROM", tr("First day"), tr("As 2027-04-30. If left out, from the first entry.")),
            ("TO", tr("Last day"), tr("As 2027-04-30. If left out, to the last entry.")),
        ):
            self.addParameter(define(QgsProcessingParameterString, label, text)(name))
        self.add_file("OUTPUT", tr("Log"), tr("PDF (*.pdf)"), tr("On letter paper."))
        self.add_file("FORM", tr("Field form"), tr("PDF (*.pdf)"), tr("To fill in on the site."))

    def capture(self, values: Values) -> tuple[Path, LogPeriod]:
        span = LogPeriod(values.day("FROM") or date.min, values.day("TO") or date.max)
        if span.last < span.first:
            raise InputError(message("TO is before FROM: give the earlier day first."))
        return values.plan_path("PLAN"), span

    @property
    def inputs(self) -> list[Any]:
        plan, _ = self.captured
        return [plan]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        plan, span = self.captured
        paths = self.checked_files({"OUTPUT": ".pdf", "FORM": ".pdf"}, parameters, context)
        refuse_shared_file(paths)

        def work() -> dict[str, Any]:
            from ...workflows.construction import prepare_form, prepare_log

            return {
                "OUTPUT": prepare_log(plan, span, progress.part(0, 0.2)),
                "FORM": prepare_form(plan, progress.part(0.2, 0.5)),
            }

        printables = on_python_thread(work)
        from ...gis.write.reports import write_printable

        with staged_files(paths) as aside:
            write_printable(aside["OUTPUT"], printables["OUTPUT"], progress.part(0.5, 0.8))
            write_printable(aside["FORM"], printables["FORM"], progress.part(0.8, 1))
        return {name: str(path) for name, path in paths.items()}


class PermitObligationsAlgorithm(InConstructionGroup, PlanAlgorithm):
    ID = "obligations"

    def displayName(self) -> str:
        return tr("List what is due")

    def shortHelpString(self) -> str:
        return tr(
            "Lists what a permit asks during construction, and whether each thing is due, done or "
            "overdue on one day: notice, inspections, repairs, stabilization, expiry and "
            "termination.\n"
            "Dates come from the plan's log where it speaks, and else from its schedule. A gap in "
            "the rain record is listed, and is never read as dry."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RAIN")
        as_of = QgsProcessingParameterString("AS_OF", tr("As of"), optional=True)
        self.addParameter(helped(as_of, tr("A day, as 2027-04-30. By default, today.")))
        units = [shown(unit.value) for unit in RainUnit]
        unit = QgsProcessingParameterEnum(
            "RAIN_UNIT", tr("Unit of the rain"), units, False, 0, True
        )
        self.addParameter(helped(unit, tr("Detected from the heading, or else from the depths.")))
        station = QgsProcessingParameterString("STATION", tr("Rain station"), optional=True)
        self.addParameter(helped(station, tr("Its number or name, if the table has several.")))
        self.add_inputs("RULES")
        self.add_layer(
            "OUTPUT",
            tr("What is due"),
            Shapes.Vector,
            tr("A row for each duty, the overdue first."),
        )
        self.add_file(
            "CALENDAR",
            tr("Calendar"),
            tr("iCalendar (*.ics)"),
            tr("An all-day event for each duty, with reminders of those to come."),
        )
        self.add_numbers(
            OVERDUE=tr("Duties that are overdue"),
            DUE_NOW=tr("Duties that are due"),
            DONE_LATE=tr("Duties that were done late"),
            NOT_CHECKED=tr("Duties that could not be checked"),
            RAIN_INSPECTIONS=tr("Rains that call for an inspection"),
            RAIN_GAPS=tr("Gaps in the rain record"),
        )

    def capture(self, values: Values) -> PlanInput:
        self._as_of, self._rain = values.day("AS_OF") or date.today(), values.table("RAIN")
        self._unit = values.option("RAIN_UNIT", RainUnit)
        self._station = values.text("STATION")
        return super().capture(values)

    @property
    def inputs(self) -> list[Any]:
        return [self.job, self.job.rules_path, self._rain and self._rain.path]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...core.construction.duties import DutyStatus
        from ...core.documents.obligations import duty_calendar, duty_table
        from ...workflows.construction import find_obligations

        job, rain = self.job, self._rain
        calendar = self.checked_file("CALENDAR", ".ics", parameters, context)
        sinks = LayerOutputs(self, {**parameters, "CALENDAR": None}, context, job.path)
        for name, path in sinks.paths.items():
            self.refuse_inputs(path, name)

        def work() -> tuple[Any, bytes]:
            found = find_obligations(job, self._as_of, rain, self._unit, self._station, progress)
            return found, duty_calendar(found)

        found, content = on_python_thread(work)
        progress.stop_if_cancelled()
        with reporting_saved() as saved, staged(calendar.parent, "CALENDAR") as stage:
            (stage / calendar.name).write_bytes(content)
            layers = sinks.write({"OUTPUT": duty_table(found)})
            saved += (f"'{path.name}'" for path in sinks.files)
        self.written = sinks.files
        log_notes(found.notes, feedback)
        return layers | {
            "CALENDAR": str(calendar),
            "OVERDUE": found.count(DutyStatus.OVERDUE),
            "DUE_NOW": found.count(DutyStatus.DUE),
            "DONE_LATE": found.count(DutyStatus.DONE_LATE),
            "NOT_CHECKED": found.count(DutyStatus.NOT_CHECKED),
            "RAIN_INSPECTIONS": found.rains,
            "RAIN_GAPS": found.rain_gaps,
        }
