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
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup, as_outputs
from ..declarations import (
    NO_SHAPE,
    choice,
    files,
    flag,
    new_file,
    new_layer,
    new_pdf,
    number,
    number_outputs,
    table,
    text,
    text_outputs,
)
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
        choice(
            "KIND",
            message("Kind of entry"),
            message("An inspection, if left out."),
            options=EntryKind.labels(),
            defaultValue=None,
        ),
        text("DATE", message("Date"), message("As 2027-04-30. Today, if left out.")),
        text("TIME", message("Time"), message("As 14:30 or 2:30 pm.")),
        text("PERSON", message("Person"), message("Who inspected, or did the work.")),
        text("PHASE", message("Phase of construction"), message("An inspection needs it.")),
        choice(
            "ACTIVITY",
            message("Activity"),
            message("What work went on, or how the ground was stabilized."),
            options=ACTIVITIES.values(),
            defaultValue=None,
        ),
        text("TEXT", message("Notes"), message("What was found or done."), multiLine=True),
        text(
            "DAMAGE",
            message("Off-site damage"),
            message("Siltation or erosion that was found or repaired. Leave blank if none."),
        ),
        *(
            text(
                condition.name,
                message("BMPs: {condition}", condition=condition.label),
                message("Tags of controls or stockpiles, as SF-1, TP-1, A."),
            )
            for condition in BmpCondition
        ),
        text(
            "UNTIL",
            message("Until"),
            message("The last day of a permit, of more time, or of work."),
        ),
        number("PERCENT", message("Perennial cover (%)"), message("Where cover was judged.")),
        files(
            "PHOTOS",
            message("Photos"),
            message("JPEG or PNG files. Smaller copies are kept in the plan."),
        ),
        text("CORRECTS", message("Entry to correct"), message("Its number, or its id.")),
        text("REASON", message("Reason"), message("Why it is corrected or withdrawn.")),
        flag(
            "WITHDRAW",
            message("Withdraw that entry"),
            message("Takes it back, and puts nothing in its place."),
        ),
    )
    OUTPUTS = text_outputs(ENTRY=message("Id of the entry"))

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
        text(
            "FROM",
            message("First day"),
            message("As 2027-04-30. If left out, from the first entry."),
        ),
        text("TO", message("Last day"), message("As 2027-04-30. If left out, to the last entry.")),
        new_pdf("OUTPUT", message("Log"), message("On letter paper.")),
        new_pdf("FORM", message("Field form"), message("To fill in on the site.")),
    )

    def make_request(self, values: ParameterValues) -> workflows.construction.PrintLogRequest:
        return workflows.construction.PrintLogRequest(
            plan=values.plan_path("PLAN"),
            period=LogPeriod(values.day("FROM") or date.min, values.day("TO") or date.max),
            log_pdf=values.new_file("OUTPUT", ".pdf"),
            form_pdf=values.new_file("FORM", ".pdf"),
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
        table(
            "RAIN",
            message("Daily rain"),
            message("An export from NOAA or CoCoRaHS, or your own gauge's 'date' and 'rain (in)'."),
        ),
        text("AS_OF", message("As of"), message("A day, as 2027-04-30. By default, today.")),
        choice(
            "RAIN_UNIT",
            message("Unit of the rain"),
            message("Detected from the heading, or else from the depths."),
            options=[unit.value for unit in RainUnit],
        ),
        text(
            "STATION",
            message("Rain station"),
            message("Its number or name, if the table has several."),
        ),
        SHARED["RULES"],
        new_layer(
            "OUTPUT",
            message("What is due"),
            message("A row for each duty, the overdue first."),
            type=NO_SHAPE,
        ),
        new_file(
            "CALENDAR",
            message("Calendar"),
            message("An all-day event for each duty, with reminders of those to come."),
            fileFilter=message("iCalendar (*.ics)"),
        ),
    )
    OUTPUTS = number_outputs(
        OVERDUE=message("Duties that are overdue"),
        DUE_NOW=message("Duties that are due"),
        DONE_LATE=message("Duties that were done late"),
        NOT_CHECKED=message("Duties that could not be checked"),
        RAIN_INSPECTIONS=message("Rains that call for an inspection"),
        RAIN_GAPS=message("Gaps in the rain record"),
    )

    def make_request(self, values: ParameterValues) -> workflows.construction.ObligationsRequest:
        return workflows.construction.ObligationsRequest(
            plan=values.plan(),
            as_of=values.day("AS_OF") or date.today(),
            rain=values.table("RAIN"),
            rain_unit=values.option("RAIN_UNIT", RainUnit),
            station=values.text("STATION"),
            calendar=values.new_file("CALENDAR", ".ics"),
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


ALGORITHMS = (LogEntryAlgorithm, PrintLogAlgorithm, PermitObligationsAlgorithm)
