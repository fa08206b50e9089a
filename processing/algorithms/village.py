"""The village's review of submittals: the overlay, the letter, a comparison and a whole folder."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ... import workflows
from ...core import wording
from ...core.errors import InputError
from ...core.model.roles import SURROUNDINGS
from ...core.model.settings import STATED_FIGURES, TOLERANCE_INFO, Decision, Tolerances
from ...core.storage.file_names import COMPARISON_FILES
from ...core.text import message
from ...gis.read.layer_inputs import VILLAGE_DEM
from ...workflows.input_labels import INPUT_LABELS
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup, as_outputs
from ..layer_outputs import LayerToLoad
from ..parameters import SETTINGS, SHARED, setting_parameters, shared
from ..values import ParameterValues
from .review import REPORT_OUTPUTS, REPORT_PARAMETERS, report_folder, report_review

_VILLAGE_LAYERS = (
    *shared(*(role.name for role in SURROUNDINGS)),
    replace(
        SHARED["PARCELS"],
        label=message("Parcels"),
        help=message("The boundary is compared with them."),
    ),
    *(
        replace(each, help=message("Any that the plan leaves out is added to it."))
        for each in shared("INLETS", "CULVERTS")
    ),
    replace(SHARED["SOILS"], help=message("They are used in place of the plan's.")),
    replace(
        SHARED["EXISTING_DEM"],
        name=VILLAGE_DEM,
        help=message("The plan's existing grade is compared with it."),
    ),
    replace(SHARED["EXISTING_TIN"], name="VILLAGE_TIN"),
)
# The village's layers, its rule set and its settings.
VILLAGE_PARAMETERS = (
    *(
        replace(each, label=message("The village's: {layer}", layer=each.label))
        for each in _VILLAGE_LAYERS
    ),
    SHARED["Z_UNIT"],
    declare.crs(
        "CRS",
        "The village's CRS",
        "Of the results. By default, that of the parcels or of the first layer.",
    ),
    replace(
        SHARED["RULES"],
        help=message(
            "The village's, with its fees. By default, chapter 105. A plan's own is never used."
        ),
    ),
    declare.flag(
        "ON_VILLAGE_GROUND",
        "Measure on the village's ground",
        "In place of the plan's existing grade.",
        advanced=True,
    ),
    *setting_parameters(TOLERANCE_INFO, Tolerances).values(),
    *SETTINGS.values(),
)
# What the village accepts of one application, and the figures that it states.
APPLICATION_PARAMETERS = (
    replace(
        SHARED["EXEMPTION"],
        label=message("Exemption that the village accepts"),
        help=message("A plan's own claim exempts nothing."),
        advanced=True,
    ),
    replace(SHARED["OTHER_TRIGGERS"], advanced=True),
    *(
        declare.number(
            f"STATED_{name.upper()}",
            message("As stated: {figure} ({unit})", figure=title, unit=unit),
            "From the application or the sheets, to be compared with the measurement.",
            minValue=0,
            advanced=True,
        )
        for name, (title, unit) in STATED_FIGURES.items()
    ),
    SHARED["CONFIRM_FACTORS"],
    replace(
        SHARED["ONE_TWO_FAMILY"],
        label=message("The village accepts that it is a one- or two-family home"),
        help=message("A plan's own claim does not shorten its review."),
        advanced=True,
    ),
)
REVIEW_FILE = declare.geopackage(
    "REVIEW",
    "Review file",
    "The village's own file of comments, waivers and decisions. It is made if it is not there, "
    "and the review or the decision is recorded in it.",
)
REGISTER = declare.geopackage(
    "REGISTER", "Register", "The layer of all submittals. It is made if it is not there."
)
RECEIVED = declare.text(
    "RECEIVED",
    "Date received",
    "Of the complete application, or of the added information, as 2027-04-30.",
)
CLOSED = declare.text("CLOSED", *INPUT_LABELS["CLOSED"])


def _application(values: ParameterValues) -> workflows.filing.Application:
    plan, village = values.plan_path("PLAN"), values.village()
    filing = workflows.filing.Filing(
        review=values.village_file("REVIEW"),
        register=values.village_file("REGISTER"),
        received=values.day("RECEIVED"),
        calendar=values.business_calendar(),
    )
    return workflows.filing.Application(plan, village, filing)


def _report_filed(
    application: workflows.filing.Application, same_water_jobs: list[str], run: AlgorithmRun
) -> None:
    run.changed_files += application.filing.files
    if same_water_jobs:
        jobs = wording.listed(same_water_jobs)
        run.log.info(message("Also draining to the same water: {jobs}.", jobs=jobs))


class OverlayPlanAlgorithm(PlannerAlgorithm["workflows.overlay.OverlayRequest"]):
    """Reviews a submittal over the village's own layers, and files the comments."""

    ID = "overlay"
    GROUP = ToolboxGroup.VILLAGE
    TITLE = message("Overlay a submittal")
    HELP = message(
        "Reviews a plan file over the village's own layers, under the village's rule set and "
        "settings, whatever the plan says. It also finds the discrepancies: waters that the plan "
        "leaves out or moves, a boundary that is not the parcel's, other ground than the "
        "village's, and stated figures that are not the measured ones.\n"
        "With a review file, it numbers the comments and applies the village's waivers. The plan "
        "is never changed. For loose layers, run 'Create a plan file' first."
    )
    PARAMETERS = (
        SHARED["PLAN"],
        *(REVIEW_FILE, REGISTER, RECEIVED, CLOSED),
        *VILLAGE_PARAMETERS,
        *APPLICATION_PARAMETERS,
        SHARED["LOAD_LAYERS"],
        *REPORT_PARAMETERS,
    )
    OUTPUTS = (
        *REPORT_OUTPUTS,
        *declare.number_outputs(
            DISCREPANCIES="Discrepancies", OPEN_COMMENTS="Open comments in the review file"
        ),
        *declare.text_outputs(DUE="Date by which to answer"),
        *declare.file_outputs(REVIEW_FILE="Review file"),
    )

    def make_request(self, values: ParameterValues) -> workflows.overlay.OverlayRequest:
        return workflows.overlay.OverlayRequest(_application(values), report_folder(values))

    def run_workflow(self, request: workflows.overlay.OverlayRequest, run: AlgorithmRun) -> Results:
        result = workflows.overlay.overlay_plan(request, run.progress)
        results = report_review(result, run)
        _report_filed(request.application, result.filed.same_water_jobs, run)
        if review_file := request.application.filing.review:
            record = result.filed.record
            due = record.rounds[-1].due
            results["DUE"] = due and due.isoformat()
            results["OPEN_COMMENTS"] = len(record.open_comments)
            results["REVIEW_FILE"] = review_file
        return results


class ReviewLetterAlgorithm(PlannerAlgorithm["workflows.overlay.LetterRequest"]):
    """Records the village's decision, and writes its letter."""

    ID = "reviewletter"
    GROUP = ToolboxGroup.VILLAGE
    TITLE = message("Write the review letter")
    HELP = message(
        "Overlays the plan again, records your decision, and writes the letter with its comments, "
        "conditions, fee and marked-up map. It is left unsigned.\n"
        "Give the same layers and settings as for the overlay."
    )
    PARAMETERS = (
        SHARED["PLAN"],
        declare.choice(
            "DECISION",
            "Decision",
            "By default, the one that the review file holds.",
            options=[decision.label for decision in Decision],
        ),
        declare.text("REVIEWER", "Reviewer", "Who will sign the letter."),
        *(replace(REVIEW_FILE, optional=False), REGISTER, RECEIVED, CLOSED),
        *VILLAGE_PARAMETERS,
        *APPLICATION_PARAMETERS,
        declare.new_letter(
            "OUTPUT", "Letter", "A PDF gets an OpenDocument copy beside it, to edit."
        ),
    )
    OUTPUTS = declare.file_outputs(EDITABLE="Letter to edit")

    def make_request(self, values: ParameterValues) -> workflows.overlay.LetterRequest:
        return workflows.overlay.LetterRequest(
            application=_application(values),
            decision=values.option("DECISION", Decision),
            reviewer=values.text("REVIEWER"),
            path=values.new_file(),
        )

    def run_workflow(self, request: workflows.overlay.LetterRequest, run: AlgorithmRun) -> Results:
        result = workflows.overlay.write_review_letter(request, run.progress)
        run.log.add_notes(result.notes)
        _report_filed(request.application, result.filed.same_water_jobs, run)
        return result.paths


class ComparePlansAlgorithm(PlannerAlgorithm["workflows.compare.ComparisonRequest"]):
    """Says what has changed between two submittals of one job."""

    ID = "compareplans"
    GROUP = ToolboxGroup.VILLAGE
    TITLE = message("Compare two submittals")
    HELP = message(
        "For a resubmittal or an amendment: says which comments are resolved, still open or new, "
        "under the numbers that they had, and what else has changed.\n"
        "Both plans are measured on the village's terms. A comment whose fault can no longer be "
        "checked stays open."
    )
    PARAMETERS = (
        SHARED["PLAN"],
        declare.geopackage("PREVIOUS", "Earlier plan file", "Of the same job.", optional=False),
        replace(
            REVIEW_FILE,
            help=message(
                "Gives the comments' numbers, the waivers and your own comments. A comparison "
                "does not change it."
            ),
        ),
        *VILLAGE_PARAMETERS,
        *APPLICATION_PARAMETERS,
        declare.new_folder(
            "OUTPUT",
            "Comparison folder",
            "Gets comparison.html, comparison.pdf, comparison.json and changes.gpkg.",
        ),
    )
    OUTPUTS = (
        *declare.number_outputs(
            RESOLVED="Comments that are resolved",
            OPEN="Comments that are still open",
            NEW="New comments",
            WAIVED="Comments that are waived",
            CHANGES="Other changes",
        ),
        *declare.file_outputs(
            REPORT="Report as HTML",
            REPORT_PDF="Report as PDF",
            RESULTS="Result layers",
            COMPARISON="Comparison as JSON",
        ),
    )

    def make_request(self, values: ParameterValues) -> workflows.compare.ComparisonRequest:
        return workflows.compare.ComparisonRequest(
            previous=values.plan_path("PREVIOUS"),
            plan=values.plan_path("PLAN"),
            village=values.village(),
            review_file=values.village_file("REVIEW"),
            folder=values.destination(),
        )

    def run_workflow(
        self, request: workflows.compare.ComparisonRequest, run: AlgorithmRun
    ) -> Results:
        comparison = workflows.compare.compare_plans(request, run.progress)
        paths = {output: request.folder / name for output, name in COMPARISON_FILES.items()}
        run.changed_files.append(paths["RESULTS"])
        for warning in comparison.warnings:
            run.log.warn(warning)
        return {
            "OUTPUT": request.folder,
            "CHANGES": comparison.change_count,
            **as_outputs(comparison.counts),
            **paths,
        }


class ReviewFolderAlgorithm(PlannerAlgorithm["workflows.review_folder.FolderRequest"]):
    """Overlays every plan file of a folder."""

    ID = "reviewfolder"
    GROUP = ToolboxGroup.VILLAGE
    TITLE = message("Review a folder of plans")
    HELP = message(
        "Overlays each plan file of a folder on the village's layers, and writes a report for "
        "each, with one summary table and layer.\n"
        "A broken plan is reported, and the rest go on. A rerun into the same folder skips each "
        "plan for which nothing has changed."
    )
    PARAMETERS = (
        declare.folder(
            "FOLDER", "Folder of plan files", "Folders inside it are not searched.", optional=False
        ),
        *VILLAGE_PARAMETERS,
        SHARED["LOAD_LAYERS"],
        declare.new_folder(
            "OUTPUT",
            "Folder for the reports",
            "Gets a folder NAME_review for each plan, summary.csv and summary.gpkg.",
        ),
    )
    OUTPUTS = (
        *declare.number_outputs(
            REVIEWED="Plans that have a current report",
            FAILED="Plans that could not be reviewed",
            SKIPPED="Of those reviewed, the ones that had not changed",
        ),
        *declare.file_outputs(SUMMARY="Summary as a table", SUMMARY_LAYER="Summary as a layer"),
    )

    def make_request(self, values: ParameterValues) -> workflows.review_folder.FolderRequest:
        plans = Path(values.text("FOLDER"))
        return workflows.review_folder.FolderRequest(plans, values.village(), values.destination())

    def run_workflow(
        self, request: workflows.review_folder.FolderRequest, run: AlgorithmRun
    ) -> Results:
        result = workflows.review_folder.review_folder(request, run.progress, run.log)
        summary = result.paths["SUMMARY_LAYER"]
        run.changed_files.append(summary)
        sites = LayerToLoad(f"{summary}|layername=summary", message("Reviewed plans"), "summary")
        run.load_layers(request.folder.name, [sites])
        return run.report(result)


class ReviewDeadlineAlgorithm(PlannerAlgorithm["workflows.permits.DeadlineRequest"]):
    """Counts the business days that the village has to answer."""

    ID = "reviewdeadline"
    GROUP = ToolboxGroup.VILLAGE
    TITLE = message("Find the review's deadline")
    HELP = message(
        "Gives the last day on which to answer: 25 business days from a complete application, or "
        "15 from added information, under 105-8(c). The day of receipt is day 0."
    )
    PARAMETERS = (
        replace(RECEIVED, optional=False),
        declare.flag(
            "RESUBMITTAL", "Added information", "It follows an application that was complete."
        ),
        CLOSED,
        SHARED["RULES"],
    )
    OUTPUTS = declare.text_outputs(DUE="Date by which to answer")

    def make_request(self, values: ParameterValues) -> workflows.permits.DeadlineRequest:
        if (received := values.day("RECEIVED")) is None:
            raise InputError(message("{RECEIVED} is blank: write a date as 2027-04-30."))
        return workflows.permits.DeadlineRequest(
            received, values.flag("RESUBMITTAL"), values.business_calendar(), values.path("RULES")
        )

    def run_workflow(
        self, request: workflows.permits.DeadlineRequest, run: AlgorithmRun
    ) -> Results:
        deadline = workflows.permits.find_deadline(request)
        for line in deadline.explanation:
            run.log.info(line)
        return {"DUE": deadline.due.isoformat()}
