"""Reviews a site or a plan file, and screens parcels for a permit."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ... import workflows
from ...core.storage.file_names import FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ...core.text import message
from ...gis.read.plan_input import PlanInput
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup, as_outputs
from ..layer_outputs import FeatureLayer, LayerToLoad
from ..parameters import REVIEW_LAYERS, REVIEW_SETTINGS, SHARED, shared
from ..values import ParameterValues

FILES = {"REPORT": REPORT_HTML, "REPORT_PDF": REPORT_PDF, "RESULTS": RESULTS, "FINDINGS": FINDINGS}
SKIPPABLE = (REPORT_HTML, REPORT_PDF, RESULTS)
# The names of the layers that would clutter the map begin with these.
HIDDEN_AT_FIRST = (
    "existing_",
    "input_",
    "drainage_areas",
    "upslope",
    "stockpile_allowed",
    "longest_paths",
    "stage_covers",
)

REPORT_PARAMETERS = (
    declare.choices(
        "SKIP_FILES",
        "Files to skip",
        "To speed up a long batch. Without results.gpkg, no layers are added to the project.",
        options=SKIPPABLE,
        advanced=True,
    ),
    declare.new_folder(
        "OUTPUT",
        "Review folder",
        "Gets report.html, report.pdf, results.gpkg and findings.json. A rerun replaces "
        "them whole.",
    ),
)
REPORT_OUTPUTS = (
    *declare.text_outputs(PERMIT="required, exempt, no_trigger_met or undetermined"),
    *declare.number_outputs(
        NOT_MET="Findings that are not met",
        DISTURBED_SQFT="Disturbed area (sq ft)",
        CUT_CY="Cut (cu yd)",
        FILL_CY="Fill (cu yd)",
        NEAR_WATER_CY="Cut plus fill inside the water zone (cu yd)",
        MATTING_SQFT="Slopes that need matting, in plan (sq ft)",
        UPSLOPE_ACRES="Off-site land draining onto the site (acres)",
        SOIL_LOSS="Soil loss of the worst area (tons per acre in 12 months)",
        DISCHARGE="Sediment discharge of the worst area (tons per acre in 12 months)",
        RUNOFF_C_BEFORE="Runoff coefficient of the site before construction",
        RUNOFF_C_AFTER="Runoff coefficient of the site after construction",
    ),
    *declare.flag_outputs(UPSLOPE_COMPLETE="The DEM holds all of that land"),
    *declare.file_outputs(
        REPORT="Report as HTML",
        REPORT_PDF="Report as PDF",
        RESULTS="Result layers",
        FINDINGS="Findings as JSON",
    ),
)


def report_folder(values: ParameterValues) -> workflows.review.ReportFolder:
    """Reads the `REPORT_PARAMETERS`."""
    skipped = values.options("SKIP_FILES", SKIPPABLE)
    return workflows.review.ReportFolder(values.destination(), skipped)


def report_review(result: workflows.review.ReviewResult, run: AlgorithmRun) -> Results:
    """Logs a review's verdict, has its layers loaded, and returns the `REPORT_OUTPUTS`."""
    package, paths = result.package, result.files.paths
    run.log.add_notes(result.review.analysis.notes)
    for warning in result.files.warnings:
        run.log.warn(warning)
    run.log.info(package.verdict)
    for alert in package.alerts:
        run.log.warn(alert)
    if results := paths.get(RESULTS):
        run.changed_files.append(results)
        layers = [
            LayerToLoad(
                f"{results}|layername={table.name}",
                table.title,
                table.style,
                is_visible=not table.name.startswith(HIDDEN_AT_FIRST),
            )
            for table in package.tables
            if table.rows
        ]
        run.load_layers(package.report.title, layers)
    return {
        "OUTPUT": paths[FINDINGS].parent,
        "PERMIT": package.permit,
        "NOT_MET": package.not_met,
        **as_outputs(package.figures),
        **{output: paths.get(name) for output, name in FILES.items()},
    }


class ReviewAlgorithm(PlannerAlgorithm["workflows.review.SiteReviewRequest"]):
    """Reviews a site from its loose layers."""

    ID = "review"
    GROUP = ToolboxGroup.TOP
    TITLE = message("Review a site")
    HELP = message(
        "Says whether chapter 105 requires a permit, under which clauses, and who reviews the "
        "plan. It measures the disturbed area, earthwork, setbacks, slopes that need matting and "
        "drainage, and writes a report, styled layers and a file of findings.\n"
        "Only the site is required: a site, a DEM and streams give a useful screen. A layer that "
        "is empty means that there are none. One that is left out means unknown, and what depends "
        "on it reads 'not checked'.\n"
        "A plan that misses the ordinance is still a successful run."
    )
    PARAMETERS = (*REVIEW_LAYERS, *REVIEW_SETTINGS, SHARED["LOAD_LAYERS"], *REPORT_PARAMETERS)
    OUTPUTS = REPORT_OUTPUTS

    def make_request(self, values: ParameterValues) -> workflows.review.SiteReviewRequest:
        return workflows.review.SiteReviewRequest(values.layers(), report_folder(values))

    def run_workflow(
        self, request: workflows.review.SiteReviewRequest, run: AlgorithmRun
    ) -> Results:
        return report_review(workflows.review.review_site(request, run.progress), run)


class ReviewPlanAlgorithm(PlannerAlgorithm["workflows.review.PlanReviewRequest"]):
    """Reviews a site from its plan file."""

    ID = "reviewplan"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Review a plan file")
    HELP = message(
        "Gives what 'Review a site' gives, from the layers, answers and settings in a plan file. "
        "The file is only read, so it may be read-only.\n"
        "It uses the rule set that the plan carries, unless another is given."
    )
    PARAMETERS = (*shared("PLAN", "LOAD_LAYERS", "RULES"), *REPORT_PARAMETERS)
    OUTPUTS = REPORT_OUTPUTS

    def make_request(self, values: ParameterValues) -> workflows.review.PlanReviewRequest:
        return workflows.review.PlanReviewRequest(values.plan(), report_folder(values))

    def run_workflow(
        self, request: workflows.review.PlanReviewRequest, run: AlgorithmRun
    ) -> Results:
        return report_review(workflows.review.review_plan(request, run.progress), run)


class StagesAlgorithm(PlannerAlgorithm["PlanInput"]):
    """Lists the stages of a plan file."""

    ID = "stages"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Stages of construction")
    HELP = message(
        "Lists the stages that follow from the plan's construction schedule, its phases and the "
        "dates of its features. Each has the acres that lie bare, the acres whose runoff passes no "
        "control, and the tons of sediment that leave the site.\n"
        "A stage takes in the day on which it starts. The day on which it ends is the first of the "
        "next. What cannot be measured is null."
    )
    PARAMETERS = (
        *shared("PLAN", "RULES"),
        declare.new_table(
            "OUTPUT",
            "Stages",
            "The fields are starts, ends, name, bare_acres, uncaught_acres and tons.",
        ),
    )
    OUTPUTS = declare.number_outputs(STAGES="Number of stages")

    def make_request(self, values: ParameterValues) -> PlanInput:
        return values.plan()

    def run_workflow(self, request: PlanInput, run: AlgorithmRun) -> Results:
        run.layer_outputs(request)
        return run.report(workflows.measure.measure_stages(request, run.progress.part(0, 0.95)))


class ScreenParcelsAlgorithm(PlannerAlgorithm["workflows.screening.ScreeningRequest"]):
    """Decides the permit for each parcel of a layer."""

    ID = "screenparcels"
    GROUP = ToolboxGroup.TOP
    TITLE = message("Screen parcels for a permit")
    HELP = message(
        "Says for each parcel of a layer whether chapter 105 would require a permit, and under "
        "which clauses. All of each parcel is taken as disturbed, unless you estimate the area.\n"
        "Ruling a permit out takes an estimate of cut plus fill, and the water, wetlands and "
        "ditches. A DEM adds the area of steep ground, and changes no verdict.\n"
        "A parcel that cannot be screened is undetermined, with the reason in its field 'error', "
        "and the rest go on."
    )
    PARAMETERS = (
        declare.polygons(
            "INPUT", "Parcels", "Each feature is screened as a site of its own.", optional=False
        ),
        *shared("HYDROGRAPHY", "WETLANDS", "DITCHES", "NONE_PRESENT"),
        *shared("EXISTING_DEM", "EXISTING_TIN", "Z_UNIT"),
        declare.number(
            "DISTURBANCE_SQFT",
            "Estimated disturbed area (sq ft)",
            "On each parcel, and anywhere on it. By default, the whole parcel.",
            minValue=0,
        ),
        *shared("EARTHWORK_CY", "RULES"),
        declare.new_polygons(
            "OUTPUT",
            "Screened parcels",
            "The field 'permit' holds required, no_trigger_met or undetermined.",
        ),
    )
    OUTPUTS = declare.number_outputs(
        REQUIRED="Parcels that need a permit",
        NO_TRIGGER_MET="Parcels that meet no trigger",
        UNDETERMINED="Parcels that are undetermined",
        NOT_SCREENED="Of those, the parcels that could not be screened",
    )

    def make_request(self, values: ParameterValues) -> workflows.screening.ScreeningRequest:
        parcels, others = values.site_layer("INPUT"), values.layers()
        layers = replace(others, vectors=(parcels, *others.vectors))
        return workflows.screening.ScreeningRequest(layers, values.number("DISTURBANCE_SQFT"))

    def run_workflow(
        self, request: workflows.screening.ScreeningRequest, run: AlgorithmRun
    ) -> Results:
        outputs = run.layer_outputs(request.layers)
        parcels = workflows.screening.screen_parcels(request, run.progress.part(0, 0.95))
        run.progress.report(0.95, message("Writing the layers"))
        is_csv = outputs.paths.get("OUTPUT", Path()).suffix.lower() == ".csv"
        features = list(parcels.features(for_spreadsheet=is_csv))
        outputs.write_features(
            "OUTPUT", FeatureLayer(parcels.fields, parcels.shape, parcels.crs, features)
        )
        run.log.add_notes(parcels.notes)
        return as_outputs(parcels.figures)
