"""What a review of layers and a review of a plan file share: their outputs."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputBoolean,
    QgsProcessingOutputFile,
    QgsProcessingOutputString,
    QgsProcessingParameterEnum,
)

from ..core import wording
from ..core.formats.review_names import FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ..core.formats.staging import renaming_warnings, staged
from ..core.progress import Progress
from .base import CapturingAlgorithm, Parameters, Results
from .defining import helped
from .loading import Loadable, load_as_group
from .text import shown, tr
from .values import Values

if TYPE_CHECKING:
    from ..core.documents.review_package import ReviewPackage
    from ..core.measure.survey import Survey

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
    from ..gis.review_files import write_review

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
            Loadable(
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


def packaged(survey: "Survey", with_maps: bool) -> "ReviewPackage":
    from ..core.checks.review import review
    from ..core.documents.review_package import package

    return package(review(survey), Qgis.version(), with_maps=with_maps)
