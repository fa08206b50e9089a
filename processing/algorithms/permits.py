"""Follows the village's permits: records each step, and finds the sites that need a visit."""

from __future__ import annotations

import tomllib
from datetime import date
from pathlib import Path
from typing import Any

from ... import workflows
from ...core import wording
from ...core.about import RESOURCES
from ...core.errors import InputError
from ...core.text import joined, message, translatable
from ...core.village.permits.history import (
    MAX_DOLLARS,
    AppealOutcome,
    RegisteredSite,
    StepKind,
    StopWorkGround,
)
from ...gis.read.layer_inputs import boundary_input
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup
from ..parameters import SHARED
from ..values import ParameterValues

MAX_ENTRY_NUMBER = 1_000_000
REGISTER = declare.geopackage(
    "REGISTER",
    "Register",
    "The village's layer of all submittals, which holds each permit's history.",
    optional=False,
)

# Not read by `load_rules`, whose imports would slow QGIS's start.
_SHIPPED = tomllib.loads((RESOURCES / "rules" / "chapter_105.toml").read_text(encoding="utf-8"))
STEP_TITLES = [translatable(_SHIPPED["permit_steps"][step]["title"]) for step in StepKind]
GROUND_TITLES = [
    joined([f"{ground['clause']}:", translatable(ground["title"])])
    for ground in (_SHIPPED["stop_work_grounds"][each] for each in StopWorkGround)
]


def _register(values: ParameterValues) -> Path:
    if (path := values.village_file("REGISTER")) is None:
        raise InputError(message("{REGISTER} is blank: give the village's register."))
    return path


class PermitStepAlgorithm(PlannerAlgorithm["workflows.permits.PermitStepRequest"]):
    """Adds a step to a permit's history, and drafts its notice."""

    ID = "permitstep"
    GROUP = ToolboxGroup.VILLAGE
    TITLE = message("Record a step of a permit")
    HELP = message(
        "Adds a step to a site's history in the register, from the permit's issue through "
        "inspection, enforcement and appeal to its termination, and drafts its notice, unsigned. A "
        "step that the ordinance does not allow on its day is refused.\n"
        "With no step, it only gives the standing, the history and the next steps."
    )
    PARAMETERS = (
        REGISTER,
        declare.text("SITE_NAME", "Site", "Its name in the register, or its id."),
        declare.choice(
            "STEP",
            "Step",
            "What was done, or decided.",
            options=[message("None: only give the standing"), *STEP_TITLES],
        ),
        declare.text("DATE", "Date", "Of the step, as 2027-04-30. By default, today."),
        declare.text("OFFICIAL", "Taken by", "Who took the step, and signs its notice."),
        declare.text("OFFICIAL_TITLE", "Their title", "As it goes under the signature."),
        declare.text(
            "TEXT",
            "Particulars",
            "What was found, the reasons, the work, or a permit's added conditions.",
            multiLine=True,
        ),
        declare.text(
            "UNTIL",
            "Last day",
            "Of a permit, to amend a plan or to pay a bill; or the day of the intended work.",
        ),
        declare.choice(
            "GROUND",
            "Legal ground",
            "Of a stop-work order.",
            options=[message("None"), *GROUND_TITLES],
        ),
        declare.number(
            "AMOUNT",
            "Amount (dollars)",
            "Of the village's work, of a payment, or placed on the tax roll.",
            minValue=0,
        ),
        declare.number(
            "INTEREST_PERCENT",
            "Interest (% a year)",
            "For a bill, as the village board authorized it. By default none is billed.",
            minValue=0,
        ),
        declare.choice(
            "OUTCOME",
            "Outcome",
            "Of an appeal.",
            options=[message("None"), *AppealOutcome.labels()],
        ),
        declare.integer(
            "ENTRY",
            "Earlier entry",
            "The number of the one appealed (0 for the decision on the plan), or of the appeal "
            "decided. With no step, the one whose notice is drafted again.",
            minValue=0,
        ),
        declare.text(
            "LETTERHEAD", "Letterhead", "The village's name, then its address.", multiLine=True
        ),
        declare.integer(
            "CORRECTS",
            "Entry to correct",
            "Its number. It stays in the history, and what you leave blank is taken from it.",
            minValue=1,
            advanced=True,
        ),
        declare.text("REASON", "Reason", "For the correction.", advanced=True),
        declare.flag(
            "WITHDRAW",
            "Withdraw that entry",
            "For one that was made in error. A retraction is a step of its own.",
            advanced=True,
        ),
        declare.polygons(
            "BOUNDARY",
            "New site: boundary",
            "Enters a site that has made no application. All its polygons are one site.",
            advanced=True,
        ),
        declare.text(
            "PARTY",
            "New site: responsible party",
            "The name and the address, a line each.",
            multiLine=True,
            advanced=True,
        ),
        declare.text("ADDRESS", "New site: address", "For its notices.", advanced=True),
        declare.text("PARCEL", "New site: parcel", "For its notices.", advanced=True),
        SHARED["RULES"],
        declare.new_letter(
            "OUTPUT",
            "Notice",
            "If the step has one. A PDF gets an OpenDocument copy beside it, to edit.",
        ),
    )
    OUTPUTS = (
        *declare.file_outputs(EDITABLE="Notice to edit"),
        *declare.text_outputs(
            STANDING="Standing",
            SUMMARY="Standing, in words",
            NEXT_STEPS="Steps allowed next",
        ),
        *declare.number_outputs(
            NUMBER="Number of the entry",
            OWED="Costs billed and owed, in dollars",
            BLANKS="Blanks left in the notice",
        ),
    )

    def make_request(self, values: ParameterValues) -> workflows.permits.PermitStepRequest:
        boundary = None
        if values.raw("BOUNDARY") is not None:
            context = values.context.transformContext()
            boundary = boundary_input(values.site_layer("BOUNDARY"), context)
        name, party, address, parcel = map(values.text, ("SITE_NAME", "PARTY", "ADDRESS", "PARCEL"))
        return workflows.permits.PermitStepRequest(
            register=_register(values),
            site=RegisteredSite("", name, party, address, parcel),
            fields=_entry_fields(values),
            boundary=boundary,
            notice_path=None if values.is_skipped("OUTPUT") else values.new_file(),
            letterhead=values.text("LETTERHEAD"),
            rules_path=values.path("RULES"),
        )

    def run_workflow(
        self, request: workflows.permits.PermitStepRequest, run: AlgorithmRun
    ) -> Results:
        result = workflows.permits.record_step(request)
        permit, allowed = result.permit, result.next_steps
        run.changed_files.append(request.register)
        run.log.add_notes(result.notes)
        sentences = (step.sentence for step in allowed)
        for line in (*result.history, permit.summary, message("Allowed next:"), *sentences):
            run.log.info(line)
        results: Results = {
            "STANDING": permit.state.value,
            "SUMMARY": str(permit.summary),
            "NEXT_STEPS": ",".join(each.step for each in allowed),
            "NUMBER": result.entry and result.entry.number,
            "OWED": permit.costs.owed,
        }
        if notice := result.notice:
            results |= {"BLANKS": len(notice.blanks), **notice.paths}
            if notice.blanks:
                blanks = wording.listed(notice.blanks)
                run.log.warn(message("Still to fill in: {blanks}.", blanks=blanks))
        return results


def _entry_fields(values: ParameterValues) -> dict[str, Any]:
    """Returns the fields of a `PermitEntry` that were given. The first of each choice is none."""
    amount = values.within("AMOUNT", 0, MAX_DOLLARS)
    about, corrects = (values.within(name, 0, MAX_ENTRY_NUMBER) for name in ("ENTRY", "CORRECTS"))
    fields = {
        "step": values.option("STEP", [None, *StepKind]),
        "day": values.day("DATE"),
        "official": values.text("OFFICIAL"),
        "official_title": values.text("OFFICIAL_TITLE"),
        "text": values.text("TEXT"),
        "until": values.day("UNTIL"),
        "amount": amount and round(amount, 2),
        "interest_percent": values.within("INTEREST_PERCENT", 0, 100),
        "ground": values.option("GROUND", [None, *StopWorkGround]),
        "outcome": values.option("OUTCOME", [None, *AppealOutcome]),
        "about": None if about is None else int(about),
        "corrects": None if corrects is None else int(corrects),
        "reason": values.text("REASON"),
        "is_withdrawal": values.flag("WITHDRAW") or None,
    }
    return {name: value for name, value in fields.items() if value not in (None, "")}


class SiteVisitsAlgorithm(PlannerAlgorithm["workflows.permits.VisitsRequest"]):
    """Maps the permitted sites by the inspections that the village owes them."""

    ID = "sitevisits"
    GROUP = ToolboxGroup.VILLAGE
    TITLE = message("Find the sites that need a visit")
    HELP = message(
        "Maps the register's permitted sites by the inspections that the village owes them under "
        "105-11: one in each month from March to October, and two in the winter. The register is "
        "only read."
    )
    PARAMETERS = (
        REGISTER,
        declare.text("AS_OF", "As of", "A date, as 2027-04-30. By default, today."),
        SHARED["RULES"],
        declare.new_polygons(
            "OUTPUT", "Site visits", "Each site, with its last visit and the next one due."
        ),
    )
    OUTPUTS = declare.number_outputs(
        SITES="Sites in the layer",
        OVERDUE="Sites whose visit is overdue",
        DUE="Sites still to be visited in this period",
        VISITED="Sites whose visits are up to date",
        LAPSED="Sites whose permit has expired or is revoked",
        NO_PERMIT="Sites under enforcement with no permit",
    )

    def make_request(self, values: ParameterValues) -> workflows.permits.VisitsRequest:
        as_of = values.day("AS_OF") or date.today()
        return workflows.permits.VisitsRequest(_register(values), as_of, values.path("RULES"))

    def run_workflow(self, request: workflows.permits.VisitsRequest, run: AlgorithmRun) -> Results:
        run.layer_outputs(request.register)
        return run.report(workflows.permits.map_visits(request))
