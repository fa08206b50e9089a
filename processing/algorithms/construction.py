"""During construction: adds to the erosion control log, prints it, and lists what is due."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingContext

from ... import workflows
from ...core.model.log import (
    BmpCondition,
    EntryKind,
    LogPeriod,
    RainUnit,
)
from ...core.model.paperwork import ACTIVITIES
from ...core.text import message
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup, as_outputs
from ..parameters import SHARED
from ..values import ParameterValues

# A script may give one of these options by the word that the log stores, in place of its number.
STORED_WORDS: dict[str, list[str]] = {"KIND": list(EntryKind), "ACTIVITY": list(ACTIVITIES)}


class LogEntryAlgorithm(PlannerAlgorithm["workflows.construction.LogEntryRequest"]):
    """Adds an entry to a plan's log, or corrects one."""

    ID = "logentry"
    GROUP = ToolboxGroup.CONSTRUCTION
    TITLE = message("Add to the erosion control log")
    HELP = message(
        "Adds an inspection, a repair or another event to the log that 105-8(e)(5) and (6) ask "
        "for, which is kept in the plan file.\n"
        "Nothing is overwritten. A correction is a new entry that names the old one, and keeps "
        "whatever you leave blank."
    )
    PARAMETERS = (
        SHARED["PLAN"],
        declare.choice(
            "KIND",
            "Kind of entry",
            "An inspection, if left out.",
            options=EntryKind.labels(),
            defaultValue=None,
        ),
        declare.text("DATE", "Date", "As 2027-04-30. Today, if left out."),
        declare.text("TIME", "Time", "As 14:30 or 2:30 pm."),
        declare.text("PERSON", "Person", "Who inspected, or did the work."),
        declare.text("PHASE", "Phase of construction", "An inspection needs it."),
        declare.choice(
            "ACTIVITY",
            "Activity",
            "What work went on, or how the ground was stabilized.",
            options=ACTIVITIES.values(),
            defaultValue=None,
        ),
        declare.text("TEXT", "Notes", "What was found or done.", multiLine=True),
        declare.text(
            "DAMAGE",
            "Off-site damage",
            "Siltation or erosion that was found or repaired. Leave blank if none.",
        ),
        *(
            declare.text(
                condition.name,
                message("BMPs: {condition}", condition=condition.label),
                "Tags of controls or stockpiles, as SF-1, TP-1, A.",
            )
            for condition in BmpCondition
        ),
        declare.text("UNTIL", "Until", "The last day of a permit, of more time, or of work."),
        declare.number("PERCENT", "Perennial cover (%)", "Where cover was judged."),
        declare.files(
            "PHOTOS", "Photos", "JPEG or PNG files. Smaller copies are kept in the plan."
        ),
        declare.text("CORRECTS", "Entry to correct", "Its number, or its id."),
        declare.text("REASON", "Reason", "Why it is corrected or withdrawn."),
        declare.flag(
            "WITHDRAW", "Withdraw that entry", "Takes it back, and puts nothing in its place."
        ),
    )
    OUTPUTS = declare.text_outputs(ENTRY="Id of the entry")

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        numbers = {
            name: words.index(word)
            for name, words in STORED_WORDS.items()
            if isinstance(word := parameters.get(name), str) and word in words
        }
        return super().checkParameterValues(parameters | numbers, context)

    def make_request(self, values: ParameterValues) -> workflows.construction.LogEntryRequest:
        given = {
            "kind": _stored_word("KIND", values),
            "day": values.day("DATE"),
            "at": values.time_of_day("TIME"),
            "person": values.text("PERSON"),
            "phase": values.text("PHASE"),
            "activity": _stored_word("ACTIVITY", values),
            "text": values.text("TEXT"),
            "off_site_damage": values.text("DAMAGE"),
            "until": values.day("UNTIL"),
            "percent": values.within("PERCENT", 0, 100),
        }
        return workflows.construction.LogEntryRequest(
            plan=values.plan_path("PLAN"),
            given={name: value for name, value in given.items() if value not in (None, "")},
            tags={each: values.items(each.name, r"[,;\n]") for each in BmpCondition},
            photos=[Path(name) for name in values.items("PHOTOS", r"\n")],
            corrects=values.text("CORRECTS"),
            reason=values.text("REASON"),
            is_withdrawal=values.flag("WITHDRAW"),
        )

    def run_workflow(
        self, request: workflows.construction.LogEntryRequest, run: AlgorithmRun
    ) -> Results:
        entry = workflows.construction.add_log_entry(request, run.progress)
        kind = entry.kind.label
        run.log.info(message("Logged: {kind}, {day}.", kind=kind, day=entry.day))
        return {"ENTRY": entry.uid}


def _stored_word(name: str, values: ParameterValues) -> str | None:
    if (value := values.raw(name)) is None:
        return None
    words = STORED_WORDS[name]
    return words[words.index(value) if value in words else values.choice(name)]


class PrintLogAlgorithm(PlannerAlgorithm["workflows.construction.PrintLogRequest"]):
    """Prints a plan's log, and a blank form for the next inspection."""

    ID = "printlog"
    GROUP = ToolboxGroup.CONSTRUCTION
    TITLE = message("Print the erosion control log")
    HELP = message(
        "Prints the log for the village's officials: each fault beside its repair, and each entry "
        "with its photos and its corrections.\n"
        "It also prints a blank form for the next inspection, which lists the site's BMPs with a "
        "key map."
    )
    PARAMETERS = (
        SHARED["PLAN"],
        declare.text("FROM", "First day", "As 2027-04-30. If left out, from the first entry."),
        declare.text("TO", "Last day", "As 2027-04-30. If left out, to the last entry."),
        declare.new_pdf("OUTPUT", "Log", "On letter paper."),
        declare.new_pdf("FORM", "Field form", "To fill in on the site."),
    )

    def make_request(self, values: ParameterValues) -> workflows.construction.PrintLogRequest:
        return workflows.construction.PrintLogRequest(
            plan=values.plan_path("PLAN"),
            period=LogPeriod(values.day("FROM") or date.min, values.day("TO") or date.max),
            log_pdf=values.new_file(),
            form_pdf=values.new_file("FORM"),
        )

    def run_workflow(
        self, request: workflows.construction.PrintLogRequest, run: AlgorithmRun
    ) -> Results:
        return workflows.construction.print_log(request, run.progress)


class PermitObligationsAlgorithm(PlannerAlgorithm["workflows.construction.ObligationsRequest"]):
    """Lists what a permit asks, and what is overdue."""

    ID = "obligations"
    GROUP = ToolboxGroup.CONSTRUCTION
    TITLE = message("List what is due")
    HELP = message(
        "Lists what a permit asks during construction, and whether each thing is due, done or "
        "overdue on one day: notice, inspections, repairs, stabilization, expiry and termination.\n"
        "Dates come from the plan's log where it speaks, and else from its schedule. A gap in the "
        "rain record is listed, and is never read as dry."
    )
    PARAMETERS = (
        SHARED["PLAN"],
        declare.table(
            "RAIN",
            "Daily rain",
            "An export from NOAA or CoCoRaHS, or your own gauge's 'date' and 'rain (in)'.",
        ),
        declare.text("AS_OF", "As of", "A day, as 2027-04-30. By default, today."),
        declare.choice(
            "RAIN_UNIT",
            "Unit of the rain",
            "Detected from the heading, or else from the depths.",
            options=[unit.value for unit in RainUnit],
        ),
        declare.text("STATION", "Rain station", "Its number or name, if the table has several."),
        SHARED["RULES"],
        declare.new_table("OUTPUT", "What is due", "A row for each duty, the overdue first."),
        declare.new_file(
            "CALENDAR",
            "Calendar",
            "An all-day event for each duty, with reminders of those to come.",
            fileFilter=message("iCalendar (*.ics)"),
        ),
    )
    OUTPUTS = declare.number_outputs(
        OVERDUE="Duties that are overdue",
        DUE_NOW="Duties that are due",
        DONE_LATE="Duties that were done late",
        NOT_CHECKED="Duties that could not be checked",
        RAIN_INSPECTIONS="Rains that call for an inspection",
        RAIN_GAPS="Gaps in the rain record",
    )

    def make_request(self, values: ParameterValues) -> workflows.construction.ObligationsRequest:
        return workflows.construction.ObligationsRequest(
            plan=values.plan(),
            as_of=values.day("AS_OF") or date.today(),
            rain=values.table("RAIN"),
            rain_unit=values.option("RAIN_UNIT", RainUnit),
            station=values.text("STATION"),
            calendar=values.new_file("CALENDAR"),
        )

    def run_workflow(
        self, request: workflows.construction.ObligationsRequest, run: AlgorithmRun
    ) -> Results:
        outputs = run.layer_outputs(request.plan.path, *request.sources)
        found = workflows.construction.find_obligations(
            request, run.progress, lambda duties: outputs.write({"OUTPUT": duties})
        )
        run.log.add_notes(found.notes)
        figures = workflows.construction.obligation_figures(found)
        return {"CALENDAR": request.calendar, **as_outputs(figures)}
