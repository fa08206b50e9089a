"""The inputs that the village's algorithms share: its layers, its terms and its files.

erosion:overlay

erosion:reviewletter

erosion:compareplans

erosion:reviewfolder

erosion:reviewdeadline
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ...core import wording
from ...core.errors import InputError
from ...core.model.roles import SURROUNDINGS
from ...core.model.settings import SETTING_INFO
from ...core.model.village import (
    DECISION_WORDS,
    STATED_FIGURES,
    TOLERANCE_INFO,
    Decision,
    Tolerances,
)
from ...core.progress import Progress
from ...core.save_errors import LETTER_BYTES, reporting_saved
from ...core.storage.file_names import COMPARISON_FILES, RESULTS, SUMMARY_LAYER, SUMMARY_TABLE
from ...core.storage.staging import staged, staged_files
from ...core.text import message
from ...core.threads import on_python_thread
from ...gis.read.layer_inputs import VILLAGE_DEM, Filing, VillageInputs
from ...gis.translation import shown, tr
from ..algorithm import (
    CapturingAlgorithm,
    InVillageGroup,
    Parameters,
    PlannerAlgorithm,
    Results,
    log_notes,
)
from ..layer_outputs import LayerToLoad, load_as_group
from ..parameters import DOUBLE, Parameter, helped, parameter, parameters_named, setting_parameter
from ..values import VillageValues
from .review import add_review_outputs, run_review

if TYPE_CHECKING:
    from ...core.documents.review_package import ReviewPackage
    from ...core.documents.village.comparison import Comparison
    from ...core.documents.village.letter import Letter
    from ...workflows.overlay import OverlayResult


def add_village(algorithm: PlannerAlgorithm) -> None:
    """Its layers, its rule set and its settings."""
    layers = parameters_named(role.name for role in SURROUNDINGS)
    layers.append(helped(parameter("PARCELS"), tr("The boundary is compared with them.")))
    layers[-1].setDescription(tr("Parcels"))
    text = tr("Any that the plan leaves out is added to it.")
    layers += (helped(parameter(name), text) for name in ("INLETS", "CULVERTS"))
    layers.append(helped(parameter("SOILS"), tr("They are used in place of the plan's.")))
    dem = QgsProcessingParameterRasterLayer(VILLAGE_DEM, tr("Existing ground (DEM)"), optional=True)
    layers.append(helped(dem, tr("The plan's existing ground is compared with it.")))
    triangles = parameter("EXISTING_TIN")
    triangles.setName("VILLAGE_TIN")
    layers.append(triangles)
    for layer in layers:
        layer.setDescription(tr("The village's: {layer}", layer=layer.description()))
    crs = QgsProcessingParameterCrs("CRS", tr("The village's CRS"), optional=True)
    on_ours = QgsProcessingParameterBoolean(
        "ON_VILLAGE_GROUND", tr("Measure on the village's ground"), False, optional=True
    )
    others = [
        parameter("Z_UNIT"),
        helped(crs, tr("Of the results. By default, that of the parcels or of the first layer.")),
        helped(
            parameter("RULES"),
            tr(
                "The village's, with its fees. By default, chapter 105. A plan's own is never used."
            ),
        ),
        helped(on_ours, tr("In place of the plan's existing ground."), advanced=True),
        *(
            setting_parameter(n.upper(), i, getattr(Tolerances, n))
            for n, i in TOLERANCE_INFO.items()
        ),
        *parameters_named(name.upper() for name in SETTING_INFO),
    ]
    for each in (*layers, *others):
        algorithm.addParameter(each)


def add_case(algorithm: PlannerAlgorithm) -> None:
    """What is of one application."""
    exemption = helped(
        parameter("EXEMPTION"), tr("A plan's own claim exempts nothing."), advanced=True
    )
    exemption.setDescription(tr("Exemption that the village accepts"))
    home = helped(
        parameter("ONE_TWO_FAMILY"),
        tr("A plan's own claim does not shorten its review."),
        advanced=True,
    )
    home.setDescription(tr("The village accepts that it is a one- or two-family home"))
    triggers, confirm = parameter("OTHER_TRIGGERS"), parameter("CONFIRM_FACTORS")
    stated = [
        helped(
            QgsProcessingParameterNumber(
                f"STATED_{name.upper()}",
                tr("As stated: {figure} ({unit})", figure=title, unit=unit),
                DOUBLE,
                optional=True,
                minValue=0,
            ),
            tr("From the application or the sheets, to be compared with the measurement."),
            advanced=True,
        )
        for name, (title, unit) in STATED_FIGURES.items()
    ]
    for each in (
        exemption,
        helped(triggers, triggers.help(), advanced=True),
        *stated,
        confirm,
        home,
    ):
        algorithm.addParameter(each)


def add_filing(algorithm: PlannerAlgorithm, *, needs_review: bool) -> None:
    review = geopackage(
        "REVIEW",
        tr("Review file"),
        tr(
            "The village's own file of comments, waivers and decisions. It is made if it is not "
            "there."
        ),
        optional=not needs_review,
    )
    register = geopackage(
        "REGISTER",
        tr("Register"),
        tr("The layer of all submittals. It is made if it is not there."),
    )
    for each in (review, register, received(optional=True), closed()):
        algorithm.addParameter(each)


def geopackage(name: str, label: str, text: str, *, optional: bool = True) -> Parameter:
    kinds = tr("GeoPackage (*.gpkg)") + ";;" + tr("All files (*.*)")
    return helped(
        QgsProcessingParameterFile(name, label, optional=optional, fileFilter=kinds), text
    )


def received(*, optional: bool) -> Parameter:
    day = QgsProcessingParameterString("RECEIVED", tr("Date received"), optional=optional)
    return helped(
        day, tr("Of the complete application, or of the added information, as 2027-04-30.")
    )


def closed() -> Parameter:
    days = QgsProcessingParameterString(
        "CLOSED", tr("Days when the office is closed"), optional=True
    )
    return helped(
        days,
        tr(
            "Dates with commas between them, or 'none'. They replace the default: New Year's Day, "
            "Memorial Day, Independence Day, Labor Day, Thanksgiving and Christmas."
        ),
    )


class OverlayRequest(NamedTuple):
    plan: Path
    village: VillageInputs
    filing: Filing

    @classmethod
    def of(cls, values: VillageValues) -> "OverlayRequest":
        return cls(values.plan_path("PLAN"), values.village(), values.filing())

    @property
    def inputs(self) -> list[Any]:
        return [self.plan, self.village.layers, *self.filing.files]

    def overlaid(self, progress: Progress, with_maps: bool) -> "OverlayResult":
        """Call it through `on_python_thread`."""
        from ...workflows.overlay import overlay_plan

        return overlay_plan(*self, progress, with_maps)


def log_filed(done: "OverlayResult", feedback: QgsProcessingFeedback) -> None:
    """Logs what the user must know of an overlay that has been filed."""
    log_notes(done.overlay.review.analysis.notes, feedback)
    if done.neighbours:
        names = wording.listed(done.neighbours)
        feedback.pushInfo(tr("Also draining to the same water: {jobs}.", jobs=names))


class OverlayPlanAlgorithm(InVillageGroup, CapturingAlgorithm):
    ID = "overlay"
    VALUES = VillageValues

    def displayName(self) -> str:
        return tr("Overlay a submittal")

    def shortHelpString(self) -> str:
        return tr(
            "Reviews a plan file over the village's own layers, under the village's rule set and "
            "settings, whatever the plan says. It also finds the discrepancies: waters that the "
            "plan leaves out or moves, a boundary that is not the parcel's, other ground than the "
            "village's, and stated figures that are not the measured ones.\n"
            "With a review file, it numbers the comments and applies the village's waivers. The "
            "plan is never changed. For loose layers, run 'Create a plan file' first."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        add_filing(self, needs_review=False)
        add_village(self)
        add_case(self)
        self.add_inputs("LOAD_LAYERS")
        add_review_outputs(self)
        self.add_numbers(
            DISCREPANCIES=tr("Discrepancies"), OPEN_COMMENTS=tr("Open comments in the review file")
        )
        self.addOutput(QgsProcessingOutputString("DUE", tr("Date by which to answer")))
        self.addOutput(QgsProcessingOutputFile("REVIEW_FILE", tr("Review file")))

    def capture(self, values: VillageValues) -> OverlayRequest:
        return OverlayRequest.of(values)

    @property
    def inputs(self) -> list[Any]:
        return self.captured.inputs

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        case: OverlayRequest = self.captured
        done: OverlayResult

        def measure(part: Progress, with_maps: bool) -> "ReviewPackage":
            nonlocal done
            done = on_python_thread(lambda: case.overlaid(part, with_maps))
            return done.package

        unfiled = message("Neither the review file nor the register was changed.")
        with reporting_saved(otherwise=unfiled if case.filing.review else ""):
            results = run_review(
                self,
                measure,
                parameters,
                context,
                feedback,
                progress,
                lambda to, renamed: done.saving(to, renamed),
            )
        log_filed(done, feedback)
        self.written = [Path(results["OUTPUT"], RESULTS), *case.filing.files]
        if case.filing.review:
            due = done.review_record.rounds[-1].due
            results["DUE"] = due and due.isoformat()
            results["OPEN_COMMENTS"] = len(done.review_record.open_comments)
            results["REVIEW_FILE"] = str(case.filing.review)
        return results


class LetterRequest(NamedTuple):
    case: OverlayRequest
    decision: Decision
    reviewer: str


class ReviewLetterAlgorithm(InVillageGroup, CapturingAlgorithm):
    ID = "reviewletter"
    VALUES = VillageValues

    def displayName(self) -> str:
        return tr("Write the review letter")

    def shortHelpString(self) -> str:
        return tr(
            "Overlays the plan again, records your decision, and writes the letter with its "
            "comments, conditions, fee and marked-up map. It is left unsigned.\n"
            "Give the same layers and settings as for the overlay."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        options = [shown(DECISION_WORDS[decision]) for decision in Decision]
        decision = QgsProcessingParameterEnum("DECISION", tr("Decision"), options, False, 0, True)
        self.addParameter(helped(decision, tr("By default, the one that the review file holds.")))
        reviewer = QgsProcessingParameterString("REVIEWER", tr("Reviewer"), optional=True)
        self.addParameter(helped(reviewer, tr("Who will sign the letter.")))
        add_filing(self, needs_review=True)
        add_village(self)
        add_case(self)
        self.add_file(
            "OUTPUT",
            tr("Letter"),
            tr("PDF (*.pdf)"),
            tr("A copy to edit, for Word or LibreOffice, is written beside it."),
        )
        self.addOutput(QgsProcessingOutputFile("EDITABLE", tr("Letter as OpenDocument text")))

    def capture(self, values: VillageValues) -> LetterRequest:
        case = OverlayRequest.of(values)
        return LetterRequest(case, values.option("DECISION", Decision), values.text("REVIEWER"))

    @property
    def inputs(self) -> list[Any]:
        return self.captured.case.inputs

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        answer: LetterRequest = self.captured
        pdf = self.checked_file("OUTPUT", ".pdf", parameters, context)

        def compose(saved: list[str]) -> "Letter":
            from ...workflows.filing import decided_letter

            case = answer.case
            done = case.overlaid(progress.part(0, 0.8), with_maps=False)
            progress.stop_if_cancelled()
            done.file(saved, (pdf.parent, LETTER_BYTES))
            log_filed(done, feedback)
            transforms = case.village.layers.transform_context
            return decided_letter(done.overlay, case.filing, transforms, *answer[1:])

        from ...gis.write.reports import editable_beside, write_letter

        paths = {"OUTPUT": pdf, "EDITABLE": editable_beside(pdf)}
        with reporting_saved() as saved:
            letter = on_python_thread(lambda: compose(saved))
            saved.append(message("the decision"))
            with staged_files(paths) as aside:
                write_letter(aside["OUTPUT"], aside["EDITABLE"], letter)
        self.written = answer.case.filing.files
        return {name: str(path) for name, path in paths.items()}


class ComparePlansAlgorithm(InVillageGroup, CapturingAlgorithm):
    ID = "compareplans"
    VALUES = VillageValues

    def displayName(self) -> str:
        return tr("Compare two submittals")

    def shortHelpString(self) -> str:
        return tr(
            "For a resubmittal or an amendment: says which comments are resolved, still open or "
            "new, under the numbers that they had, and what else has changed.\n"
            "Both plans are measured on the village's terms. A comment whose fault can no longer "
            "be checked stays open."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        self.addParameter(
            geopackage("PREVIOUS", tr("Earlier plan file"), tr("Of the same job."), optional=False)
        )
        text = tr(
            "Gives the comments' numbers, the waivers and your own comments. It is only read."
        )
        self.addParameter(geopackage("REVIEW", tr("Review file"), text))
        add_village(self)
        add_case(self)
        self.add_folder(
            tr("Comparison folder"),
            tr("Gets comparison.html, comparison.pdf, comparison.json and changes.gpkg."),
        )
        self.add_numbers(
            RESOLVED=tr("Comments that are resolved"),
            OPEN=tr("Comments that are still open"),
            NEW=tr("New comments"),
            WAIVED=tr("Comments that are waived"),
            CHANGES=tr("Other changes"),
        )
        titles = (
            tr("Report as HTML"),
            tr("Report as PDF"),
            tr("Result layers"),
            tr("Comparison as JSON"),
        )
        for name, title in zip(COMPARISON_FILES, titles, strict=True):
            self.addOutput(QgsProcessingOutputFile(name, title))

    def capture(self, values: VillageValues) -> tuple[Any, ...]:
        plans = values.plan_path("PREVIOUS"), values.plan_path("PLAN")
        return *plans, values.village(), values.own_file("REVIEW")

    @property
    def inputs(self) -> list[Any]:
        previous, plan, village, review = self.captured
        return [previous, plan, village.job, review]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        previous, plan, village, review = self.captured
        folder = self.checked_folder(COMPARISON_FILES.values(), parameters, context)
        paths = {output: folder / name for output, name in COMPARISON_FILES.items()}

        def compare() -> "Comparison":
            from ...workflows.compare import compare_plans

            return compare_plans(previous, plan, village, review, progress.part(0, 0.85))

        comparison = on_python_thread(compare)
        from ...gis.write.reports import write_comparison

        with staged(folder, "OUTPUT") as stage:
            write_comparison(stage, comparison)
        self.written = [paths["RESULTS"]]
        for warning in comparison.warnings:
            feedback.pushWarning(shown(warning))
        counts = {outcome.upper(): count for outcome, count in comparison.counts.items()}
        files = {output: str(path) for output, path in paths.items()}
        return {
            "OUTPUT": str(folder),
            "CHANGES": comparison.change_count,
            **counts,
            **files,
        }


class ReviewFolderAlgorithm(InVillageGroup, CapturingAlgorithm):
    ID = "reviewfolder"
    VALUES = VillageValues

    def displayName(self) -> str:
        return tr("Review a folder of plans")

    def shortHelpString(self) -> str:
        return tr(
            "Overlays each plan file of a folder on the village's layers, and writes a report "
            "for each, with one summary table and layer.\n"
            "A broken plan is reported, and the rest go on. A rerun into the same folder skips "
            "each plan for which nothing has changed."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        kind = Qgis.ProcessingFileParameterBehavior.Folder
        folder = QgsProcessingParameterFile("FOLDER", tr("Folder of plan files"), kind)
        self.addParameter(helped(folder, tr("Folders inside it are not searched.")))
        add_village(self)
        self.add_inputs("LOAD_LAYERS")
        self.add_folder(
            tr("Folder for the reports"),
            tr("Gets a folder NAME_review for each plan, summary.csv and summary.gpkg."),
        )
        self.add_numbers(
            REVIEWED=tr("Plans that have a current report"),
            FAILED=tr("Plans that could not be reviewed"),
            SKIPPED=tr("Of those reviewed, the ones that had not changed"),
        )
        self.addOutput(QgsProcessingOutputFile("SUMMARY", tr("Summary as a table")))
        self.addOutput(QgsProcessingOutputFile("SUMMARY_LAYER", tr("Summary as a layer")))

    def capture(self, values: VillageValues) -> tuple[Path, VillageInputs]:
        return Path(values.text("FOLDER")), values.village()

    @property
    def inputs(self) -> list[Any]:
        _, village = self.captured
        return [village.job]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        folder, village = self.captured
        output = self.checked_folder([SUMMARY_LAYER, SUMMARY_TABLE], parameters, context)

        def listed() -> list[Path]:
            from ...workflows.review_folder import plans_in, require_usable

            require_usable(village)
            return plans_in(folder, output)

        plans, outcomes = on_python_thread(listed), []
        from ...workflows.review_folder import review_each, write_summary

        for outcome in review_each(plans, village, output, progress):
            outcomes.append(outcome)
            if outcome.error:
                feedback.pushWarning(f"{outcome.row['plan_file']}: {shown(outcome.error)}")
        failed = sum(bool(outcome.error) for outcome in outcomes)
        reports = message("the reports of {count} of the plans", count=len(outcomes) - failed)
        with reporting_saved(*[reports] if failed < len(outcomes) else []):
            write_summary(output, outcomes, village.job.transform_context)
        self.written = [output / SUMMARY_LAYER]
        if self.parameterAsBoolean(parameters, "LOAD_LAYERS", context):
            source = f"{output / SUMMARY_LAYER}|layername=summary"
            load_as_group(
                context, folder.name, [LayerToLoad(source, tr("Reviewed plans"), "summary")]
            )
        return {
            "OUTPUT": str(output),
            "REVIEWED": len(outcomes) - failed,
            "FAILED": failed,
            "SKIPPED": sum(outcome.is_unchanged for outcome in outcomes),
            "SUMMARY": str(output / SUMMARY_TABLE),
            "SUMMARY_LAYER": str(output / SUMMARY_LAYER),
        }


class ReviewDeadlineAlgorithm(InVillageGroup, PlannerAlgorithm):
    ID = "reviewdeadline"

    def displayName(self) -> str:
        return tr("Find the review's deadline")

    def shortHelpString(self) -> str:
        return tr(
            "Gives the last day on which to answer: 25 business days from a complete application, "
            "or 15 from added information, under 105-8(c). The day of receipt is day 0."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.addParameter(received(optional=False))
        later = QgsProcessingParameterBoolean("RESUBMITTAL", tr("Added information"), False, True)
        self.addParameter(helped(later, tr("It follows an application that was complete.")))
        self.addParameter(closed())
        self.add_inputs("RULES")
        self.addOutput(QgsProcessingOutputString("DUE", tr("Date by which to answer")))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...core.storage.rule_file import load_rules

        values = VillageValues(self, parameters, context)
        start, calendar, rules = (
            values.day("RECEIVED"),
            values.calendar(),
            load_rules(values.path("RULES")),
        )
        if start is None:
            raise InputError(message("RECEIVED is blank: write a date as 2027-04-30."))
        allowed = rules.later_review if values.flag("RESUBMITTAL") else rules.first_review
        due = calendar.after(start, int(allowed.limit))
        feedback.pushInfo(
            tr(
                "Due {due}: {time} under {clause}.",
                due=due,
                time=allowed.amount,
                clause=allowed.clause,
            )
        )
        if skipped := [day.isoformat() for day in calendar.closures(start, due)]:
            feedback.pushInfo(tr("Not counted: {days}.", days=wording.listed(skipped)))
        return {"DUE": due.isoformat()}
