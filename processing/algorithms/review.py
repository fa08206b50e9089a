"""What a review of layers and a review of a plan file share: their outputs.

erosion:review

erosion:reviewplan

erosion:screenparcels
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputBoolean,
    QgsProcessingOutputFile,
    QgsProcessingOutputString,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterNumber,
    QgsProcessingUtils,
    QgsWkbTypes,
)

from ...core import wording
from ...core.errors import InputError, OutputError
from ...core.model.notes import Notes
from ...core.model.roles import Role
from ...core.progress import Progress
from ...core.storage.file_names import FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ...core.storage.staging import renaming_warnings, staged, staged_files
from ...core.text import message
from ...core.threads import on_python_thread
from ...gis.read.layer_inputs import LayerInputs, VectorInput, vector_input
from ...gis.translation import shown, tr
from ..algorithm import (
    CapturingAlgorithm,
    Parameters,
    PlanAlgorithm,
    Results,
    SiteAlgorithm,
    log_notes,
)
from ..layer_outputs import LayerOutputs, LayerToLoad, load_as_group
from ..parameters import DOUBLE, POLYGONS, REVIEW_LAYERS, REVIEW_TERMS, helped
from ..values import Values

if TYPE_CHECKING:
    from ...core.analysis.site_analysis import SiteAnalysis
    from ...core.documents.review_package import ReviewPackage
    from ...workflows.screening import ScreenedParcel


FILES = {"REPORT": REPORT_HTML, "REPORT_PDF": REPORT_PDF, "RESULTS": RESULTS, "FINDINGS": FINDINGS}
SKIPPABLE = (REPORT_HTML, REPORT_PDF, RESULTS)
HIDDEN_AT_FIRST = (
    "existing_",
    "input_",
    "drainage_areas",
    "upslope",
    "stockpile_allowed",
    "longest_paths",
)


MAX_LOGGED = 10


def add_review_outputs(algorithm: CapturingAlgorithm) -> None:
    skip = QgsProcessingParameterEnum(
        "SKIP_FILES", tr("Files to skip"), list(SKIPPABLE), allowMultiple=True, optional=True
    )
    text = tr("To speed up a long batch. Without results.gpkg, no layers are added to the project.")
    algorithm.addParameter(helped(skip, text, advanced=True))
    algorithm.add_folder(
        tr("Review folder"),
        tr(
            "Gets report.html, report.pdf, results.gpkg and findings.json. A rerun replaces "
            "them whole."
        ),
    )
    algorithm.addOutput(
        QgsProcessingOutputString("PERMIT", tr("required, exempt, no_trigger_met or undetermined"))
    )
    algorithm.add_numbers(
        NOT_MET=tr("Findings that are not met"),
        DISTURBED_SQFT=tr("Disturbed area (sq ft)"),
        CUT_CY=tr("Cut (cu yd)"),
        FILL_CY=tr("Fill (cu yd)"),
        NEAR_WATER_CY=tr("Cut plus fill inside the water zone (cu yd)"),
        MATTING_SQFT=tr("Slopes that need matting, in plan (sq ft)"),
        UPSLOPE_ACRES=tr("Off-site land draining onto the site (acres)"),
        SOIL_LOSS=tr("Soil loss of the worst area (tons per acre in 12 months)"),
        DISCHARGE=tr("Sediment discharge of the worst area (tons per acre in 12 months)"),
        RUNOFF_C_BEFORE=tr("Runoff coefficient of the site before construction"),
        RUNOFF_C_AFTER=tr("Runoff coefficient of the site after construction"),
    )
    algorithm.addOutput(
        QgsProcessingOutputBoolean("UPSLOPE_COMPLETE", tr("The DEM holds all of that land"))
    )
    # Not an HTML output, on which the batch dialog of QGIS 3.44 raises an error for each row.
    algorithm.addOutput(QgsProcessingOutputFile("REPORT", tr("Report as HTML")))
    algorithm.addOutput(QgsProcessingOutputFile("REPORT_PDF", tr("Report as PDF")))
    algorithm.addOutput(QgsProcessingOutputFile("RESULTS", tr("Result layers")))
    algorithm.addOutput(QgsProcessingOutputFile("FINDINGS", tr("Findings as JSON")))


def _saving(folder: Path, renamed: dict[str, str]) -> AbstractContextManager[Path]:
    return staged(folder, "OUTPUT", renamed=renamed)


def run_review(
    algorithm: CapturingAlgorithm,
    measure: Callable[[Progress, bool], "ReviewPackage"],
    parameters: Parameters,
    context: QgsProcessingContext,
    feedback: QgsProcessingFeedback,
    progress: Progress,
    saving: Callable[[Path, dict[str, str]], AbstractContextManager[Path]] = _saving,
) -> Results:
    """`measure` is told whether a report will need its maps."""
    folder = algorithm.checked_folder(FILES.values(), parameters, context)
    skipped = Values(algorithm, parameters, context).options("SKIP_FILES", SKIPPABLE)
    package = measure(progress.part(0, 0.75), not {REPORT_HTML, REPORT_PDF} <= set(skipped))
    from ...gis.write.reports import write_review

    renamed: dict[str, str] = {}
    with saving(folder, renamed) as stage:
        write_review(stage, package, progress.part(0.75, 1), skipped)
    for warning in renaming_warnings(renamed):
        feedback.pushWarning(shown(warning))
    if stale := [name for name in skipped if (folder / name).exists()]:
        feedback.pushWarning(
            tr(
                "Left from an earlier run, and so out of date: {files}.",
                files=wording.listed(stale),
            )
        )
    algorithm.written = [folder / RESULTS]
    if RESULTS not in skipped and algorithm.parameterAsBoolean(parameters, "LOAD_LAYERS", context):
        layers = [
            LayerToLoad(
                f"{folder / RESULTS}|layername={table.name}",
                table.title,
                table.style,
                not table.name.startswith(HIDDEN_AT_FIRST),
            )
            for table in package.tables
            if table.rows
        ]
        load_as_group(context, package.report.title, layers)
    feedback.pushInfo(shown(package.verdict))
    for alert in package.alerts:
        feedback.pushWarning(shown(alert))
    return {
        "OUTPUT": str(folder),
        "PERMIT": package.permit,
        "NOT_MET": package.not_met,
        **{name.upper(): value for name, value in package.figures.items()},
        **{
            output: str(folder / renamed.get(name, name))
            for output, name in FILES.items()
            if name not in skipped
        },
    }


def packaged(analysis: "SiteAnalysis", with_maps: bool) -> "ReviewPackage":
    from ...core.checks.review import review
    from ...core.documents.review_package import build_review_package

    return build_review_package(review(analysis), Qgis.version(), with_maps=with_maps)


class ReviewAlgorithm(SiteAlgorithm):
    ID = "review"

    def displayName(self) -> str:
        return tr("Review a site")

    def shortHelpString(self) -> str:
        return tr(
            "Says whether chapter 105 requires a permit, under which clauses, and who reviews the "
            "plan. It measures the disturbed area, earthwork, setbacks, slopes that need matting "
            "and drainage, and writes a report, styled layers and a file of findings.\n"
            "Only the site is required: a site, a DEM and streams give a useful screen. A layer "
            "that is empty means that there are none. One that is left out means unknown, and "
            "what depends on it reads 'not checked'.\n"
            "A plan that misses the ordinance is still a successful run."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(*REVIEW_LAYERS, *REVIEW_TERMS, "LOAD_LAYERS")
        add_review_outputs(self)

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        def measure(part: Progress, with_maps: bool) -> "ReviewPackage":
            return self.with_survey(partial(packaged, with_maps=with_maps), feedback, part)

        return run_review(self, measure, parameters, context, feedback, progress)


class ReviewPlanAlgorithm(PlanAlgorithm):
    ID = "reviewplan"

    def displayName(self) -> str:
        return tr("Review a plan file")

    def shortHelpString(self) -> str:
        return tr(
            "Gives what 'Review a site' gives, from the layers, answers and settings in a plan "
            "file. The file is only read, so it may be read-only.\n"
            "It uses the rule set that the plan carries, unless another is given."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "LOAD_LAYERS", "RULES")
        add_review_outputs(self)

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        def measure(part: Progress, with_maps: bool) -> "ReviewPackage":
            return self.with_plan(lambda _, analysis: packaged(analysis, with_maps), feedback, part)

        return run_review(self, measure, parameters, context, feedback, progress)


class _ParcelValues(Values):
    """The parcels are the job's first layer."""

    def _vectors(self, role: Role) -> Iterator[VectorInput]:
        if role is Role.SITE:
            yield self._parcels()
        else:
            yield from super()._vectors(role)

    def _parcels(self) -> VectorInput:
        layer, source, _ = self._source("INPUT")
        try:
            return replace(vector_input(Role.SITE, layer, source), parameter="INPUT")
        except InputError as error:
            # It names the role's parameter, which this algorithm does not have.
            text = error.args[0]
            raise InputError(
                message(text.template, **text.values | {"parameter": "INPUT"})
            ) from None


class ScreenParcelsAlgorithm(CapturingAlgorithm):
    ID = "screenparcels"
    VALUES = _ParcelValues

    def displayName(self) -> str:
        return tr("Screen parcels for a permit")

    def shortHelpString(self) -> str:
        return tr(
            "Says for each parcel of a layer whether chapter 105 would require a permit, and "
            "under which clauses. All of each parcel is taken as disturbed, unless you estimate "
            "the area.\n"
            "Ruling a permit out takes an estimate of cut plus fill, and the water, wetlands and "
            "ditches. A DEM adds the area of steep ground, and changes no verdict.\n"
            "A parcel that cannot be screened is undetermined, with the reason in its field "
            "'error', and the rest go on."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        parcels = QgsProcessingParameterFeatureSource("INPUT", tr("Parcels"), [POLYGONS])
        self.addParameter(helped(parcels, tr("Each feature is screened as a site of its own.")))
        self.add_inputs("HYDROGRAPHY", "WETLANDS", "DITCHES", "NONE_PRESENT")
        self.add_inputs("EXISTING_DEM", "EXISTING_TIN", "Z_UNIT")
        area = QgsProcessingParameterNumber(
            "DISTURBANCE_SQFT", tr("Estimated disturbed area (sq ft)"), DOUBLE, None, True, 0
        )
        self.addParameter(
            helped(area, tr("On each parcel, and anywhere on it. By default, the whole parcel."))
        )
        self.add_inputs("EARTHWORK_CY", "RULES")
        self.add_layer(
            "OUTPUT",
            tr("Screened parcels"),
            POLYGONS,
            tr("The field 'permit' holds required, no_trigger_met or undetermined."),
        )
        self.add_numbers(
            REQUIRED=tr("Parcels that need a permit"),
            NO_TRIGGER_MET=tr("Parcels that meet no trigger"),
            UNDETERMINED=tr("Parcels that are undetermined"),
            NOT_SCREENED=tr("Of those, the parcels that could not be screened"),
        )

    def capture(self, values: Values) -> tuple[LayerInputs, float | None]:
        return values.job(), values.number("DISTURBANCE_SQFT")

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        job, disturbance_sqft = self.captured
        sink, notes = _ParcelSink(self, parameters, context, job), Notes()

        def work() -> list["ScreenedParcel"]:
            from ...workflows.screening import screen_parcels

            return screen_parcels(job, disturbance_sqft, notes, progress.part(0, 0.95))

        progress.report(0, tr("Screening the parcels"))
        screened = on_python_thread(work)
        progress.report(0.95, tr("Writing the layers"))
        source = sink.write_parcels(job.vectors[0], screened)
        self.written = sink.files
        log_notes(notes, feedback)
        _log_faults(screened, feedback)
        verdicts = Counter(each.record["permit"] for each in screened)
        return {
            "OUTPUT": source,
            "REQUIRED": verdicts["required"],
            "NO_TRIGGER_MET": verdicts["no_trigger_met"],
            "UNDETERMINED": verdicts["undetermined"],
            "NOT_SCREENED": sum(bool(each.record["error"]) for each in screened),
        }


class _ParcelSink(LayerOutputs):
    """A `Table` would lose the parcels' curves, heights and field types, and any broken parcel."""

    def write_parcels(self, layer: VectorInput, screened: list["ScreenedParcel"]) -> str | None:
        """Gives the layer's source, unless none was asked for."""
        from ...workflows.screening import fields_for, fill

        fields = fields_for(layer.fields, [each.parcel for each in screened])
        # A shapefile holds single and multiple polygons under one type.
        shape = QgsWkbTypes.multiType(layer.features.source.wkbType())
        if QgsWkbTypes.flatType(shape) == Qgis.WkbType.GeometryCollection:
            shape = QgsWkbTypes.zmType(Qgis.WkbType.MultiPolygon, QgsWkbTypes.hasZ(shape), False)
        crs = layer.features.source.sourceCrs()
        crs = crs if crs.isValid() else layer.crs
        try:
            if "OUTPUT" in self._others:
                sink, source = self._algorithm.parameterAsSink(
                    self._parameters, "OUTPUT", self._context, fields, shape, crs
                )
                fill(sink, fields, screened, is_spreadsheet=False)
                return str(source)
            if "OUTPUT" not in self._files:
                return None
            with staged_files(self._files) as aside:
                sink, _ = QgsProcessingUtils.createFeatureSink(
                    str(aside["OUTPUT"]), self._context, fields, shape, crs
                )
                fill(
                    sink, fields, screened, is_spreadsheet=aside["OUTPUT"].suffix.lower() == ".csv"
                )
                # The file is closed only now.
                del sink
        except QgsProcessingException as error:
            raise OutputError(
                message(
                    "{parameter} cannot be written ({cause}): choose another destination.",
                    parameter="OUTPUT",
                    cause=str(error),
                )
            ) from None
        return str(
            self._algorithm.parameterAsOutputLayer(self._parameters, "OUTPUT", self._context)
        )


def _log_faults(screened: list["ScreenedParcel"], feedback: QgsProcessingFeedback) -> None:
    """A county's layer may have thousands, and the fields hold them all."""
    failed = [each for each in screened if each.record["error"]]
    for each in failed[:MAX_LOGGED]:
        feedback.pushWarning(
            tr(
                "Feature {id} was not screened. {reason}",
                id=each.parcel.id(),
                reason=each.record["error"],
            )
        )
    for field in ("error", "warnings"):
        if count := sum(bool(each.record[field]) for each in screened):
            feedback.pushWarning(
                tr(
                    "Read the field '{field}': it is filled for {count} of the parcels.",
                    field=field,
                    count=count,
                )
            )
