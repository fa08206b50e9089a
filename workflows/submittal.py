"""Writes all that goes to the village into one folder.

The plan is copied first and the copy is measured, so that it cannot differ from the documents.
"""

import shutil
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from ..core import wording
from ..core.analysis.quantities import Pricing, measure_quantities
from ..core.checks.checklist.checklist import build_checklist
from ..core.checks.checklist.evidence import ChecklistInputs
from ..core.checks.review import review
from ..core.documents.calculations.appendix import build_appendix
from ..core.documents.calculations.chart import DischargeChart
from ..core.documents.checklist import ChecklistFiles, checklist_files
from ..core.documents.quantities import note_gaps, quantities_spreadsheet
from ..core.documents.report import Report, build_calculations
from ..core.documents.sheets.items import Lettering
from ..core.documents.sheets.sheet_set import SheetSet, draft_sheets
from ..core.documents.submittal_contents import ContentsPage, ListedFile, open_items
from ..core.model.notes import Notes
from ..core.model.sheet_options import SheetOptions
from ..core.progress import Progress
from ..core.storage import checksums
from ..core.storage.plan_file.schema import PLAN
from ..core.storage.staging import staged
from ..core.text import message
from ..gis.layouts.sheet_export import SheetProject, export_pdf
from ..gis.write.reports import (
    Narrative,
    chart_images,
    prepare_narrative,
    write_checklist,
    write_document,
    write_narrative,
)
from .site_analysis import analyze_plan_file
from .submittal_request import CONTENTS, SubmittalRequest

SHEETS, CALCULATIONS, CHECKLIST = "sheets.pdf", "calculations.pdf", "checklist.pdf"
NARRATIVE_DOCX, NARRATIVE_PDF, QUANTITIES = "narrative.docx", "narrative.pdf", "quantities.xlsx"


@dataclass(frozen=True)
class SubmittalDocuments:
    job: SubmittalRequest
    plan_copy: Path
    sheets: SheetSet
    narrative: Narrative
    calculations: Report
    chart: DischargeChart | None
    checklist: ChecklistFiles
    quantities: bytes
    has_prices: bool
    contents: ContentsPage
    notes: Notes


def prepare_submittal(
    job: SubmittalRequest,
    options: SheetOptions,
    lettering: Lettering,
    scratch: Path,
    progress: Progress,
) -> SubmittalDocuments:
    """Call it through `on_python_thread`. `scratch` must last until the documents are written."""
    copy = scratch / job.copy_name
    PLAN.take_copy(job.plan.path, copy)
    submittal, analysis = analyze_plan_file(replace(job.plan, path=copy), progress.part(0, 0.45))
    reviewed = review(analysis)
    sheets = draft_sheets(submittal, analysis, options, lettering, progress.part(0.45, 0.95))
    case = ChecklistInputs(analysis, submittal.paperwork, submittal.has_usgs_map)
    entries, appendix = build_checklist(case), build_appendix(analysis)
    narrative, quantities = prepare_narrative(submittal, reviewed), measure_quantities(analysis)
    pricing = Pricing(quantities, submittal.paperwork.prices if job.with_prices else {})
    notes = analysis.notes
    for warning in (*sheets.warnings, *_other_rules(job)):
        notes.warn(warning)
    contents = ContentsPage(
        analysis.plan.answers.project_name,
        analysis.rules.name,
        open_items(reviewed, entries, quantities),
        len(narrative.blanks),
        tuple(notes.warnings),
    )
    note_gaps(analysis, pricing, notes)
    for warning in price_remarks(bool(submittal.paperwork.prices), job.with_prices):
        notes.warn(warning)
    return SubmittalDocuments(
        job=job,
        plan_copy=copy,
        sheets=sheets,
        narrative=narrative,
        calculations=build_calculations(analysis, appendix),
        chart=appendix.chart,
        checklist=checklist_files(entries, case),
        quantities=quantities_spreadsheet(analysis, pricing, ".xlsx"),
        has_prices=pricing.total is not None,
        contents=contents,
        notes=notes,
    )


def price_remarks(has_prices: bool, with_prices: bool) -> Iterator[str]:
    if has_prices and not with_prices:
        yield message(
            "The copy of the plan holds your unit prices: if they are private, clear them."
        )
    if with_prices and not has_prices:
        yield message("The plan has no unit prices, so the spreadsheet has none: enter them.")


def write_submittal(documents: SubmittalDocuments, progress: Progress) -> list[str]:
    """On the main thread. All is written, or nothing. Returns what it says of files it kept."""
    folder, page = documents.job.folder, documents.contents
    # The copy of the plan is swapped whole, since writing into an old one would change its bytes.
    with staged(folder, "OUTPUT", swaps_databases=True) as stage:
        progress.report(0, message("Printing the sheets"))
        with closing(SheetProject(documents.sheets)) as proof:
            export_pdf(proof.layout, stage / SHEETS)
        progress.report(0.7, message("Writing the documents"))
        write_narrative(documents.narrative, stage / NARRATIVE_DOCX, stage / NARRATIVE_PDF)
        write_document(stage / CALCULATIONS, documents.calculations, chart_images(documents.chart))
        write_checklist(stage / CHECKLIST, documents.checklist)
        (stage / QUANTITIES).write_bytes(documents.quantities)
        shutil.copyfile(documents.plan_copy, stage / documents.plan_copy.name)
        files = [
            ListedFile(
                name, holds, (stage / name).stat().st_size, checksums.sha256_of(stage / name)
            )
            for name, holds in _described(documents).items()
        ]
        write_document(stage / CONTENTS, page.document(files), {})
        checksums.write_manifest(stage)
        documents.job.require_copy_closed()
        kept = list(checksums.keep_changed(folder, stage))
        progress.report(1)
    return kept


def _other_rules(job: SubmittalRequest) -> Iterator[str]:
    if path := job.plan.rules_path:
        yield message(
            "These documents follow the rule set '{file}', and the copy of the plan keeps its own: "
            "send that file too.",
            file=path.name,
        )


def _described(documents: SubmittalDocuments) -> dict[str, str]:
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
