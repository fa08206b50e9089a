"""The inputs of the algorithms that follow a permit.

Reads the values of a step in a permit's history.

erosion:permitstep

erosion:sitevisits
"""

import tomllib
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)

from ...core import wording
from ...core.about import RESOURCES
from ...core.errors import InputError
from ...core.model.notes import Notes
from ...core.model.roles import Role
from ...core.progress import Progress
from ...core.save_errors import LETTER_BYTES, reporting_saved, require_room
from ...core.storage.staging import staged_files
from ...core.text import joined, message
from ...core.threads import on_python_thread
from ...core.village.permits.history import (
    APPEAL_OUTCOME_TITLES,
    MAX_DOLLARS,
    AppealOutcome,
    PermitEntry,
    RegisteredSite,
    StepKind,
    StopWorkGround,
)
from ...gis.read.layer_inputs import BoundaryInput, vector_input
from ...gis.translation import shown, tr
from ..algorithm import (
    CapturingAlgorithm,
    InVillageGroup,
    Parameters,
    PlannerAlgorithm,
    Results,
    log_notes,
)
from ..layer_outputs import LayerOutputs
from ..parameters import DOUBLE, POLYGONS, Parameter, Shapes, define, helped, one_layer
from ..values import VillageValues
from .village import geopackage

if TYPE_CHECKING:
    from ...core.documents.village.notices import Notice
    from ...core.model.result_table import ResultTable
    from ...core.model.rules import Rules


MAX_ENTRIES = 1_000_000


def register() -> Parameter:
    text = tr("The village's layer of all submittals, which holds each permit's history.")
    return geopackage("REGISTER", tr("Register"), text, optional=False)


def step_parameters() -> list[Parameter]:
    text, number = QgsProcessingParameterString, QgsProcessingParameterNumber
    steps, grounds = _titles()

    def choice(
        label: str, help_: str, none: str, options: Iterable[str]
    ) -> Callable[[str], Parameter]:
        return define(
            QgsProcessingParameterEnum, label, help_, [none, *map(shown, options)], False, 0
        )

    makers = {
        "SITE_NAME": define(text, tr("Site"), tr("Its name in the register, or its id.")),
        "STEP": choice(
            tr("Step"),
            tr("What was done, or decided."),
            tr("None: only give the standing"),
            steps,
        ),
        "DATE": define(text, tr("Date"), tr("Of the step, as 2027-04-30. By default, today.")),
        "OFFICIAL": define(text, tr("Taken by"), tr("Who took the step, and signs its notice.")),
        "OFFICIAL_TITLE": define(text, tr("Their title"), tr("As it goes under the signature.")),
        "TEXT": define(
            text,
            tr("Particulars"),
            tr("What was found, the reasons, the work, or a permit's added conditions."),
            multiLine=True,
        ),
        "UNTIL": define(
            text,
            tr("Last day"),
            tr("Of a permit, to amend a plan or to pay a bill; or the day of the intended work."),
        ),
        "GROUND": choice(tr("Legal ground"), tr("Of a stop-work order."), tr("None"), grounds),
        "AMOUNT": define(
            number,
            tr("Amount (dollars)"),
            tr("Of the village's work, of a payment, or placed on the tax roll."),
            DOUBLE,
            minValue=0,
        ),
        "INTEREST_PERCENT": define(
            number,
            tr("Interest (% a year)"),
            tr("For a bill, as the village board authorized it. By default none is billed."),
            DOUBLE,
            minValue=0,
        ),
        "OUTCOME": choice(
            tr("Outcome"), tr("Of an appeal."), tr("None"), APPEAL_OUTCOME_TITLES.values()
        ),
        "ENTRY": define(
            number,
            tr("Earlier entry"),
            tr(
                "The number of the one appealed (0 for the decision on the plan), or of the appeal "
                "decided. With no step, the one whose notice is drafted again."
            ),
            minValue=0,
        ),
        "LETTERHEAD": define(
            text, tr("Letterhead"), tr("The village's name, then its address."), multiLine=True
        ),
        "CORRECTS": define(
            number,
            tr("Entry to correct"),
            tr("Its number. It stays in the history, and what you leave blank is taken from it."),
            minValue=1,
            advanced=True,
        ),
        "REASON": define(text, tr("Reason"), tr("For the correction."), advanced=True),
        "WITHDRAW": define(
            QgsProcessingParameterBoolean,
            tr("Withdraw that entry"),
            tr("For one that was made in error. A retraction is a step of its own."),
            False,
            advanced=True,
        ),
        "BOUNDARY": one_layer(
            tr("New site: boundary"),
            tr("Enters a site that has made no application. All its polygons are one site."),
            [Shapes.VectorPolygon],
            advanced=True,
        ),
        "PARTY": define(
            text,
            tr("New site: responsible party"),
            tr("The name and the address, a line each."),
            multiLine=True,
            advanced=True,
        ),
        "ADDRESS": define(text, tr("New site: address"), tr("For its notices."), advanced=True),
        "PARCEL": define(text, tr("New site: parcel"), tr("For its notices."), advanced=True),
    }
    return [make(name) for name, make in makers.items()]


@cache
def _titles() -> tuple[list[str], list[str]]:
    """Of the steps and the grounds. Not by `load_rules`, whose imports would slow QGIS's start."""
    path = RESOURCES / "rules" / "chapter_105.toml"
    shipped = tomllib.loads(path.read_text(encoding="utf-8"))
    steps, grounds = shipped["permit_steps"], shipped["stop_work_grounds"]
    return (
        [message(steps[step]["title"]) for step in StepKind],
        [
            joined([f"{grounds[g]['clause']}:", message(grounds[g]["title"])])
            for g in StopWorkGround
        ],
    )


class PermitValues(VillageValues):
    def register(self) -> Path:
        if (path := self.own_file("REGISTER")) is None:
            raise InputError(message("REGISTER is blank: give the village's register."))
        return path

    def entry_fields(self) -> dict[str, Any]:
        """Those of an `Entry` that were given."""
        amount = self.within("AMOUNT", 0, MAX_DOLLARS)
        fields = {
            "step": self._member("STEP", StepKind),
            "day": self.day("DATE"),
            "official": self.text("OFFICIAL"),
            "official_title": self.text("OFFICIAL_TITLE"),
            "text": self.text("TEXT"),
            "until": self.day("UNTIL"),
            "amount": amount and round(amount, 2),
            "interest_percent": self.within("INTEREST_PERCENT", 0, 100),
            "ground": self._member("GROUND", StopWorkGround),
            "outcome": self._member("OUTCOME", AppealOutcome),
            "about": self._entry_number("ENTRY"),
            "corrects": self._entry_number("CORRECTS"),
            "reason": self.text("REASON"),
            "is_withdrawal": self.flag("WITHDRAW") or None,
        }
        return {name: value for name, value in fields.items() if value not in (None, "")}

    def boundary(self) -> BoundaryInput | None:
        from ...gis.read.layer_features import polygons_in

        layer, source, _ = self._source("BOUNDARY")
        if source is None:
            return None
        given = replace(vector_input(Role.SITE, layer, source), parameter="BOUNDARY")
        shapes = tuple(polygons_in(each.geometry()) for each in given.features.every(given.label))
        return BoundaryInput(shapes, given.crs, self._context.transformContext())

    def _member(self, name: str, kind: type[StrEnum]) -> StrEnum | None:
        """The first option is none."""
        return self.option(name, [None, *kind])

    def _entry_number(self, name: str) -> int | None:
        number = self.within(name, 0, MAX_ENTRIES)
        return None if number is None else int(number)


class PermitStepRequest(NamedTuple):
    register: Path
    rules_path: Path | None
    site: RegisteredSite
    """Its name, and the facts of a new one."""
    boundary: BoundaryInput | None
    fields: dict[str, Any]
    letterhead: str


class PermitStepAlgorithm(InVillageGroup, CapturingAlgorithm):
    ID = "permitstep"
    VALUES = PermitValues

    def displayName(self) -> str:
        return tr("Record a step of a permit")

    def shortHelpString(self) -> str:
        return tr(
            "Adds a step to a site's history in the register, from the permit's issue through "
            "inspection, enforcement and appeal to its termination, and drafts its notice, "
            "unsigned. A step that the ordinance does not allow on its day is refused.\n"
            "With no step, it only gives the standing, the history and the next steps."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for definition in (register(), *step_parameters()):
            self.addParameter(definition)
        self.add_inputs("RULES")
        self.add_file(
            "OUTPUT",
            tr("Notice"),
            tr("PDF (*.pdf)"),
            tr("If the step has one. A copy for Word or LibreOffice is written beside it."),
        )
        self.addOutput(QgsProcessingOutputFile("EDITABLE", tr("Notice as OpenDocument text")))
        self.addOutput(QgsProcessingOutputString("STANDING", tr("Standing")))
        self.addOutput(QgsProcessingOutputString("SUMMARY", tr("Standing, in words")))
        self.addOutput(QgsProcessingOutputString("NEXT_STEPS", tr("Steps allowed next")))
        self.add_numbers(
            NUMBER=tr("Number of the entry"),
            OWED=tr("Costs billed and owed, in dollars"),
            BLANKS=tr("Blanks left in the notice"),
        )

    def capture(self, values: PermitValues) -> PermitStepRequest:
        name, party, address, parcel = map(values.text, ("SITE_NAME", "PARTY", "ADDRESS", "PARCEL"))
        return PermitStepRequest(
            values.register(),
            values.path("RULES"),
            RegisteredSite("", name, party, address, parcel),
            values.boundary(),
            values.entry_fields(),
            values.text("LETTERHEAD"),
        )

    @property
    def inputs(self) -> list[Any]:
        return [self.captured.register]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        request: PermitStepRequest = self.captured
        pdf = self.checked_file("OUTPUT", ".pdf", parameters, context)
        is_recorded = bool(request.boundary or request.fields.keys() & {"step", "corrects"})
        if is_recorded:
            require_room([(pdf.parent, LETTER_BYTES)])
        results, notice = on_python_thread(lambda: _taken(request, feedback))
        self.written = [request.register]
        is_skipped = "OUTPUT" in parameters and not parameters["OUTPUT"]
        if notice is None or is_skipped:
            return results
        from ...gis.write.reports import editable_beside, write_notice

        paths = {"OUTPUT": pdf, "EDITABLE": editable_beside(pdf)}
        # Running the same step again would record it twice.
        entry = message(
            "entry {number} of the register, whose notice ENTRY prints", number=results["NUMBER"]
        )
        with reporting_saved(*[entry] if is_recorded else []), staged_files(paths) as aside:
            write_notice(aside["OUTPUT"], aside["EDITABLE"], notice)
        if blanks := notice.blanks:
            feedback.pushWarning(tr("Still to fill in: {blanks}.", blanks=wording.listed(blanks)))
        return results | {"BLANKS": len(blanks)} | {name: str(path) for name, path in paths.items()}


def _taken(
    request: PermitStepRequest, feedback: QgsProcessingFeedback
) -> tuple[Results, "Notice | None"]:
    from ...core.documents.village.notices import NOTICES, build_notice
    from ...core.documents.village.permit_history import history_line
    from ...core.storage.rule_file import load_rules
    from ...core.village.permits.history import permit_on
    from ...core.village.permits.steps import next_steps

    rules, notes, day = load_rules(request.rules_path), Notes(), date.today()
    site, entry = _recorded(request, rules, notes)
    log_notes(notes, feedback)
    if entry is None:
        day = request.fields.get("day", day)
    now = permit_on(site, day)
    allowed = next_steps(now, site, rules)
    history = (history_line(each, site, rules) for each in site.entries)
    for line in (
        *history,
        now.summary,
        message("Allowed next:"),
        *(each.sentence for each in allowed),
    ):
        feedback.pushInfo(shown(line))
    results = {
        "STANDING": now.state.value,
        "SUMMARY": str(now.summary),
        "NEXT_STEPS": ",".join(each.step for each in allowed),
        "NUMBER": entry and entry.number,
        "OWED": now.costs.owed,
    }
    if entry is None or entry.is_withdrawal or entry.step not in NOTICES:
        return results, None
    return results, build_notice(site, entry, rules, request.letterhead)


def _recorded(
    request: PermitStepRequest, rules: "Rules", notes: Notes
) -> tuple[RegisteredSite, PermitEntry | None]:
    """The site, and the entry that was added or asked for."""
    from ...core.storage.register import read_sites, record_permit_step
    from ...core.village.permits.steps import entry_numbered, site_named
    from ...workflows.permits import enter_site

    path, given, fields = request.register, request.site, request.fields
    entry = None
    if "corrects" in fields:
        original = entry_numbered(site_named(read_sites(path), given.name), fields["corrects"])
        entry = _corrected(original, fields)
    elif "step" in fields and not fields.keys() & {"reason", "is_withdrawal"}:
        if "day" not in fields:
            notes.assume(message("The step was taken today."))
        entry = replace(PermitEntry(fields["step"], date.today()), **fields)
    elif fields.keys() & {"reason", "is_withdrawal"}:
        raise InputError(
            message("REASON and WITHDRAW are of an entry: give its number as CORRECTS.")
        )
    elif fields.keys() - {"day", "about", "official", "official_title"}:
        raise InputError(message("No step is chosen, so nothing would be recorded: choose a STEP."))
    if request.boundary:
        site = enter_site(path, given, request.boundary, entry, rules, notes)
        return site, next(iter(site.entries), None)
    if given.party or given.address or given.parcel:
        raise InputError(
            message(
                "PARTY, ADDRESS and PARCEL are for a new site: give its BOUNDARY, or omit them."
            )
        )
    if entry:
        site = record_permit_step(path, given.name, entry, rules, notes)
        return site, site.entries[-1]
    site = site_named(read_sites(path), given.name)
    return site, entry_numbered(site, fields["about"]) if "about" in fields else None


def _corrected(original: PermitEntry, fields: dict[str, Any]) -> PermitEntry:
    """What is not given again stays as it was, unless the step itself was the mistake."""
    if fields.get("step", original.step) is not original.step:
        original = PermitEntry(
            original.step, original.day, original.official, original.official_title
        )
    return replace(replace(original, reason=""), **fields)


class SiteVisitsAlgorithm(InVillageGroup, PlannerAlgorithm):
    ID = "sitevisits"

    def displayName(self) -> str:
        return tr("Find the sites that need a visit")

    def shortHelpString(self) -> str:
        return tr(
            "Maps the register's permitted sites by the inspections that the village owes them "
            "under 105-11: one in each month from March to October, and two in the winter. "
            "The register is only read."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.addParameter(register())
        day = QgsProcessingParameterString("AS_OF", tr("As of"), optional=True)
        self.addParameter(helped(day, tr("A date, as 2027-04-30. By default, today.")))
        self.add_inputs("RULES")
        self.add_layer(
            "OUTPUT",
            tr("Site visits"),
            POLYGONS,
            tr("Each site, with its last visit and the next one due."),
        )
        self.add_numbers(
            SITES=tr("Sites in the layer"),
            OVERDUE=tr("Sites whose visit is overdue"),
            DUE=tr("Sites still to be visited in this period"),
            VISITED=tr("Sites whose visits are up to date"),
            LAPSED=tr("Sites whose permit has expired or is revoked"),
            NO_PERMIT=tr("Sites under enforcement with no permit"),
        )

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...core.village.permits.visits import VisitStatus

        values = PermitValues(self, parameters, context)
        path, rules_path = values.register(), values.path("RULES")
        day, sinks = (
            values.day("AS_OF") or date.today(),
            LayerOutputs(self, parameters, context, path),
        )

        def tabulate() -> "ResultTable":
            from ...core.documents.layers.village import visits_table
            from ...core.storage.register import read_sites, register_crs_wkt
            from ...core.storage.rule_file import load_rules
            from ...core.village.permits.visits import visits_on

            rules = load_rules(rules_path)
            visits = [visits_on(site, day, rules) for site in read_sites(path)]
            return visits_table(visits, register_crs_wkt(path))

        table = on_python_thread(tabulate)
        for shape, row in table.rows:
            if shape.is_empty:
                feedback.pushWarning(tr("'{site}' has no boundary to map.", site=row["project"]))
        layers = sinks.write({"OUTPUT": table})
        self.written = sinks.files
        needs = [row["status"] for _, row in table.rows]
        return (
            {need.name: needs.count(need) for need in VisitStatus} | {"SITES": len(needs)} | layers
        )
