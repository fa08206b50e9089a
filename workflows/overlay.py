"""The village's review of one submittal: overlays it on the village's layers, and answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from qgis.core import Qgis

from ..core.documents.document import Document
from ..core.documents.report import ReviewPackage, build_review_package
from ..core.documents.village.layers import comments_table, overlay_tables
from ..core.documents.village.letter import build_letter
from ..core.errors import InputError
from ..core.model.notes import Notes
from ..core.model.plan import Submittal
from ..core.model.result_table import ResultTable
from ..core.model.review_record import ReviewRecord
from ..core.model.settings import Decision
from ..core.progress import Progress
from ..core.save_errors import LETTER_BYTES, reporting_saved
from ..core.storage.rule_file import load_rules
from ..core.storage.staging import room_to_place, staged_files
from ..core.text import message
from ..core.village.criteria import ReviewCriteria, with_saved_criteria
from ..core.village.discrepancies import VillageData
from ..core.village.overlay import Overlay, review_submittal
from ..core.village.rounds import validate_decision, with_round
from ..gis.read.layer_inputs import VillageInputs
from ..gis.read.plan_file import read_plan_file
from ..gis.read.plan_input import PlanInput
from ..gis.read.village_layers import read_village
from ..gis.write.documents import with_editable_copy, write_document
from .filing import (
    Application,
    FiledRound,
    amend_and_register,
    file_round,
    open_review_record,
    output_crs,
    with_overlay,
)
from .outputs import require_files, require_folder
from .review import MEASURING_SHARE, REPORT_FILES, ReportFolder, ReviewResult, write_reports
from .threads import python_threaded


@dataclass(frozen=True)
class OverlayRequest:
    """An application to review, and the folder for its reports."""

    application: Application
    folder: ReportFolder


@dataclass(frozen=True)
class OverlayResult(ReviewResult):
    """The village's review of a submittal, as it has been filed."""

    application: Application
    overlay: Overlay
    filed: FiledRound


@dataclass(frozen=True)
class LetterRequest:
    """The village's answer to an application. `Decision.NONE` keeps the one that is recorded."""

    application: Application
    decision: Decision
    reviewer: str
    path: Path
    """Its extension picks PDF, DOCX or ODT."""
    copy_extension: str = ".odt"
    """Of the copy to edit, which goes beside a PDF."""


@dataclass(frozen=True)
class LetterResult:
    """A letter that has been written, with the round that it answers."""

    paths: dict[str, Path]
    """The letter as OUTPUT, and as EDITABLE the copy beside a PDF, or else the letter again."""
    filed: FiledRound
    notes: Notes


def overlay_plan(request: OverlayRequest, progress: Progress) -> OverlayResult:
    """Reviews a plan under the village's terms, writes the reports, and files the comments.

    The review file and the register are changed only once the reports have been written.
    """
    application, folder = request.application, request.folder
    unfiled = message("Neither the review file nor the register was changed.")
    filed = FiledRound(ReviewRecord(), [])
    with (
        reporting_saved(otherwise=unfiled if application.filing.review else ""),
        reporting_saved() as saved,
    ):
        require_folder(folder.path, REPORT_FILES, *application.sources)
        overlay, comments = _measure(application, progress.part(0, MEASURING_SHARE))
        package = package_overlay(overlay, application.village, comments, folder.needs_maps)

        def file(stage: Path) -> None:
            nonlocal filed
            filed = file_round(application, overlay, saved, room_to_place(stage))

        files = write_reports(folder, package, progress.part(MEASURING_SHARE, 1), file)
    return OverlayResult(overlay.review, package, files, application, overlay, filed)


def write_review_letter(request: LetterRequest, progress: Progress) -> LetterResult:
    """Overlays the plan again and files it, so that the letter is never of an earlier state."""
    application = request.application
    require_files({"OUTPUT": request.path}, *application.sources)
    overlay, _ = _measure(application, progress.part(0, 0.8))
    progress.stop_if_cancelled()
    with reporting_saved() as saved:
        filed = file_round(application, overlay, saved, (request.path.parent, LETTER_BYTES))
        paths = write_decision(request, overlay)
    return LetterResult(paths, filed, overlay.review.analysis.notes)


def write_decision(request: LetterRequest, overlay: Overlay) -> dict[str, Path]:
    """Records the decision on an overlay that has just been filed, and writes its letter."""
    letter = _decide(request, overlay)
    paths = with_editable_copy(request.path, request.copy_extension)
    with reporting_saved(message("the decision")), staged_files(paths) as aside:
        write_document(letter, *aside.values())
    return paths


@python_threaded
def _decide(request: LetterRequest, overlay: Overlay) -> Document:
    def decide(record: ReviewRecord) -> ReviewRecord:
        this = record.rounds[-1]
        if request.decision not in (Decision.NONE, this.decision):
            this = replace(this, decision=request.decision, decided=None)
        validate_decision(this.decision, record)
        reviewer, day = request.reviewer or this.decided_by, this.decided or date.today()
        return with_round(record, replace(this, decided=day, decided_by=reviewer))

    record = amend_and_register(request.application, overlay.submittal.plan, decide)
    return build_letter(overlay, record)


@python_threaded
def _measure(application: Application, progress: Progress) -> tuple[Overlay, list[ResultTable]]:
    """Returns the overlay, and the layer of its comments if there is a review file to file them."""
    village, filing = application.village, application.filing
    inputs = read_overlay_inputs(application.plan, village, progress.part(0, 0.1))
    plan = inputs.submittal.plan
    record = open_review_record(application, plan)
    overlay = measure_overlay(inputs, record, progress.part(0.1, 0.9))
    if filing.review is None:
        return overlay, []
    record = with_overlay(record, overlay, filing)
    if _is_decision_outdated(record):
        warning = message("The review has changed since its decision was recorded: decide again.")
        analysis = overlay.review.analysis.with_notes(Notes([warning]))
        overlay = replace(overlay, review=replace(overlay.review, analysis=analysis))
    return overlay, [comments_table(record.comments, plan.crs)]


def _is_decision_outdated(record: ReviewRecord) -> bool:
    if (decision := record.rounds[-1].decision) is not Decision.NONE:
        try:
            validate_decision(decision, record)
        except InputError:
            return True
    return False


@dataclass(frozen=True)
class OverlayInputs:
    """A submittal and the village's data around it, read but not yet measured."""

    submittal: Submittal
    village: VillageData
    criteria: ReviewCriteria


def read_overlay_inputs(path: Path, village: VillageInputs, progress: Progress) -> OverlayInputs:
    """Reads the plan from its file alone: unsaved edits in the project are not the applicant's."""
    layers = village.layers
    rules = load_rules(layers.rules_path)
    criteria = ReviewCriteria(rules, layers.settings, layers.answers, village.options)
    submittal = read_plan_file(PlanInput(path), progress.part(0, 0.5))
    data = read_village(layers, submittal.plan, progress.part(0.5, 1))
    return OverlayInputs(submittal, data, criteria)


def measure_overlay(inputs: OverlayInputs, record: ReviewRecord, progress: Progress) -> Overlay:
    """Reviews the submittal, with the terms and the waivers that the review file remembers."""
    criteria = with_saved_criteria(inputs.criteria, record, inputs.submittal)
    return review_submittal(inputs.submittal, inputs.village, criteria, record, progress)


@python_threaded
def package_overlay(
    overlay: Overlay,
    village: VillageInputs,
    comments: Sequence[ResultTable] = (),
    with_maps: bool = True,
) -> ReviewPackage:
    """Makes the report and the layers, with the comments and the discrepancies on top."""
    crs, on_top = output_crs(overlay.submittal, village), [*comments, *overlay_tables(overlay)]
    package = build_review_package(overlay.review, Qgis.version(), on_top, crs, with_maps=with_maps)
    return replace(package, figures=package.figures | {"discrepancies": len(overlay.discrepancies)})
