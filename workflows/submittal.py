"""Writes all that goes to the village into one folder.

The plan is copied first and the copy is measured, so that it cannot differ from the documents.
"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from qgis.core import QgsProject

from ..core import wording
from ..core.analysis.quantities import Pricing, measure_quantities
from ..core.checks.checklist.checklist import build_checklist
from ..core.checks.review import review
from ..core.crash_recovery import is_open
from ..core.documents.calculations.appendix import build_calculations
from ..core.documents.checklist import ChecklistFiles, checklist_files
from ..core.documents.document import Document
from ..core.documents.narrative.outline import build_narrative
from ..core.documents.quantities import note_gaps, quantities_spreadsheet
from ..core.documents.sheets.items import Lettering
from ..core.documents.sheets.sheet_set import SheetSet, draft_sheets
from ..core.documents.submittal_contents import ContentsPage, ListedFile, open_items
from ..core.errors import InputError, OutputError
from ..core.model.notes import Notes
from ..core.model.sheet_options import SheetOptions
from ..core.progress import Progress
from ..core.storage import checksums
from ..core.storage.plan_file.schema import PLAN
from ..core.storage.staging import require_writable, staged
from ..core.text import message
from ..gis.layouts.sheet_layout import SheetProject, export_pdf
from ..gis.layouts.sheet_styles import sheet_lettering
from ..gis.read.layer_source import file_of, is_same_file
from ..gis.read.plan_input import PlanInput
from ..gis.write.documents import write_checklist, write_document
from .measure import analyze_plan
from .threads import python_threaded

CONTENTS = "contents.pdf"
SHEETS, CALCULATIONS, CHECKLIST = "sheets.pdf", "calculations.pdf", "checklist.pdf"
NARRATIVE_DOCX, NARRATIVE_PDF, QUANTITIES = "narrative.docx", "narrative.pdf", "quantities.xlsx"


@dataclass(frozen=True)
class SubmittalRequest:
    """A plan, and the folder for its submittal. Make it on the main thread."""

    plan: PlanInput
    folder: Path
    options: SheetOptions
    with_prices: bool = False
    project: QgsProject | None = None
    """It may be showing an earlier copy of the plan from that folder."""
    lettering: Lettering = field(default_factory=sheet_lettering)

    @property
    def plan_copy(self) -> Path:
        """Where the copy of the plan goes."""
        return self.folder / f"{self.plan.path.stem}.gpkg"


@dataclass(frozen=True)
class SubmittalDocuments:
    """All of a submittal, ready to be written."""

    request: SubmittalRequest
    plan_copy: Path
    sheets: SheetSet
    narrative: Document
    calculations: Document
    checklist: ChecklistFiles
    quantities: bytes
    has_prices: bool
    contents: ContentsPage
    notes: Notes


@dataclass(frozen=True)
class SubmittalResult:
    """A submittal that has been written."""

    contents_page: Path
    sheet_count: int
    open_count: int
    notes: Notes
    kept: list[str]
    """A warning for each earlier file that had been edited, and was kept under another name."""


def export_submittal(request: SubmittalRequest, progress: Progress) -> SubmittalResult:
    """Takes the three steps below in one go. Call it on the main thread."""
    require_ready(request)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        documents = prepare_submittal(request, Path(scratch), progress.part(0, 0.6))
        return write_submittal(documents, progress.part(0.6, 1))


def require_ready(request: SubmittalRequest) -> None:
    """Raises unless the plan is saved and the folder can take it. Call it on the main thread."""
    if request.plan.edits:
        raise InputError(
            "The plan '{name}' ({PLAN}) has unsaved edits, which its copy would lack: save "
            "or discard them first.",
            name=request.plan.path.name,
        )
    if is_same_file(request.plan.path, request.plan_copy):
        raise OutputError(
            "The folder '{folder}' ({OUTPUT}) holds the plan itself: choose a folder for the "
            "submittal alone.",
            folder=request.folder,
        )
    _require_copy_closed(request)
    require_writable(request.folder, "OUTPUT")


@python_threaded
def prepare_submittal(
    request: SubmittalRequest, scratch: Path, progress: Progress
) -> SubmittalDocuments:
    """Copies the plan into `scratch`, which must last until the documents have been written."""
    copy = scratch / request.plan_copy.name
    PLAN.take_copy(request.plan.path, copy)
    plan = analyze_plan(replace(request.plan, path=copy), progress.part(0, 0.45))
    submittal, analysis, inputs = plan.submittal, plan.analysis, plan.checklist_inputs
    reviewed = review(analysis)
    sheets = draft_sheets(
        submittal, analysis, request.options, request.lettering, progress.part(0.45, 0.95)
    )
    checklist = build_checklist(inputs)
    narrative, quantities = build_narrative(submittal, reviewed), measure_quantities(analysis)
    pricing = Pricing(quantities, submittal.paperwork.prices if request.with_prices else {})
    notes = analysis.notes
    for warning in (*sheets.warnings, *_rule_set_warnings(request.plan)):
        notes.warn(warning)
    contents = ContentsPage(
        analysis.plan.answers.project_name,
        analysis.rules.name,
        open_items(reviewed, checklist, quantities),
        len(narrative.blanks),
        tuple(notes.warnings),
    )
    # What follows is for the designer, and is kept off the contents page.
    note_gaps(analysis, pricing, notes)
    for warning in price_remarks(bool(submittal.paperwork.prices), request.with_prices):
        notes.warn(warning)
    return SubmittalDocuments(
        request=request,
        plan_copy=copy,
        sheets=sheets,
        narrative=narrative,
        calculations=build_calculations(analysis),
        checklist=checklist_files(checklist, inputs),
        quantities=quantities_spreadsheet(analysis, pricing, ".xlsx"),
        has_prices=pricing.total is not None,
        contents=contents,
        notes=notes,
    )


def write_submittal(documents: SubmittalDocuments, progress: Progress) -> SubmittalResult:
    """Writes every file, or none. Call it on the main thread."""
    folder, page = documents.request.folder, documents.contents
    # The copy of the plan is swapped whole, since writing into an old one would change its bytes.
    with staged(folder, "OUTPUT", swaps_databases=True) as stage:
        progress.report(0, message("Printing the sheets"))
        with closing(SheetProject(documents.sheets)) as project:
            export_pdf(project.layout, stage / SHEETS)
        progress.report(0.7, message("Writing the documents"))
        write_document(documents.narrative, stage / NARRATIVE_DOCX, stage / NARRATIVE_PDF)
        write_document(documents.calculations, stage / CALCULATIONS)
        write_checklist(stage / CHECKLIST, documents.checklist)
        (stage / QUANTITIES).write_bytes(documents.quantities)
        shutil.copyfile(documents.plan_copy, stage / documents.plan_copy.name)
        files = [
            ListedFile(
                name, holds, (stage / name).stat().st_size, checksums.sha256_of(stage / name)
            )
            for name, holds in _file_descriptions(documents).items()
        ]
        write_document(page.document(files), stage / CONTENTS)
        checksums.write_manifest(stage)
        _require_copy_closed(documents.request)
        kept = list(checksums.keep_changed(folder, stage))
        progress.report(1)
    sheet_count = len(documents.sheets.sheets)
    return SubmittalResult(folder / CONTENTS, sheet_count, page.open_count, documents.notes, kept)


def price_remarks(has_prices: bool, with_prices: bool) -> Iterator[str]:
    """Yields a warning if the plan's unit prices would go out unasked, or are asked for in vain."""
    if has_prices and not with_prices:
        yield message(
            "The copy of the plan holds your unit prices: if they are private, clear them."
        )
    if with_prices and not has_prices:
        yield message("The plan has no unit prices, so the spreadsheet has none: enter them.")


def _require_copy_closed(request: SubmittalRequest) -> None:
    """Swapping an earlier copy while it is open would corrupt it."""
    copy, layers = request.plan_copy, request.project.mapLayers() if request.project else {}
    is_loaded = any(is_same_file(file_of(layer)[0], copy) for layer in layers.values())
    if is_loaded or is_open(copy):
        raise OutputError(
            "The folder '{folder}' ({OUTPUT}) holds an earlier '{file}' that is open: close "
            "it, or choose another folder.",
            folder=request.folder,
            file=copy.name,
        )


def _rule_set_warnings(plan: PlanInput) -> Iterator[str]:
    if plan.rules_path:
        yield message(
            "These documents follow the rule set '{file}', and the copy of the plan keeps its own: "
            "send that file too.",
            file=plan.rules_path.name,
        )


def _file_descriptions(documents: SubmittalDocuments) -> dict[str, str]:
    sheets = documents.sheets
    numbers = ", ".join(sheet.number for sheet in sheets.sheets)
    return {
        SHEETS: f"{wording.counted(len(sheets.sheets), 'sheet')}, {sheets.paper.name}: {numbers}",
        NARRATIVE_PDF: "The written plan",
        NARRATIVE_DOCX: "The same, to edit in Word",
        CALCULATIONS: "Runoff, peak flows and soil loss",
        CHECKLIST: "What the plan must hold, and where it is",
        QUANTITIES: f"Quantities, {'with' if documents.has_prices else 'without'} prices",
        documents.plan_copy.name: "The plan file, from which all of the above were made",
    }
