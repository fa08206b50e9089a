"""Writes all that goes to the village into one folder.

The plan is copied first and the copy is measured, so that it cannot differ from the documents.
"""

import shutil
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from ..core import wording
from ..core.checks.checklist.checklist import checklist
from ..core.checks.checklist.evidence import Case
from ..core.checks.review import review
from ..core.documents.calculations.appendix import Chart, appendix_of
from ..core.documents.checklist_files import ChecklistFiles, checklist_files
from ..core.documents.contents_page import ContentsPage, Listed, open_points
from ..core.documents.quantity_tables import note_gaps, spreadsheet
from ..core.documents.report import Report, build_calculations
from ..core.documents.sheets.lettering import Lettering
from ..core.documents.sheets.options import SheetOptions
from ..core.documents.sheets.sheet_set import SheetSet, draft_sheets
from ..core.formats import manifest
from ..core.formats.plan_file import access
from ..core.formats.staging import staged
from ..core.measure.pricing import Pricing
from ..core.measure.quantities import measure_quantities
from ..core.model.notes import Notes
from ..core.progress import Progress
from ..core.text import say
from .chart import chart_images
from .checklist_export import write_checklist
from .narrative import Narrative, prepare_narrative, write_narrative
from .pdf import write_pdf
from .review_files import write_document
from .sheet_export import Proof, export_pdf
from .submittal_job import CONTENTS, SubmittalJob
from .surveys import survey_plan_file

SHEETS, CALCULATIONS, CHECKLIST = "sheets.pdf", "calculations.pdf", "checklist.pdf"
NARRATIVE_DOCX, NARRATIVE_PDF, QUANTITIES = "narrative.docx", "narrative.pdf", "quantities.xlsx"


@dataclass(frozen=True)
class Documents:
    job: SubmittalJob
    plan_copy: Path
    sheets: SheetSet
    narrative: Narrative
    calculations: Report
    chart: Chart | None
    checklist: ChecklistFiles
    quantities: bytes
    has_prices: bool
    contents: ContentsPage
    notes: Notes


def prepare_submittal(
    job: SubmittalJob,
    options: SheetOptions,
    lettering: Lettering,
    scratch: Path,
    progress: Progress,
) -> Documents:
    """Call it through `on_python_thread`. `scratch` must last until the documents are written."""
    copy = scratch / job.copy_name
    access.take_copy(job.plan.path, copy)
    submittal, survey = survey_plan_file(replace(job.plan, path=copy), progress.part(0, 0.45))
    reviewed, notes = review(survey), survey.plan.notes
    sheets = draft_sheets(submittal, survey, options, lettering, progress.part(0.45, 0.95))
    case = Case(survey, submittal.paperwork, submittal.has_usgs_map)
    entries, appendix = checklist(case), appendix_of(survey)
    narrative, quantities = prepare_narrative(submittal, reviewed), measure_quantities(survey)
    pricing = Pricing(quantities, submittal.paperwork.prices if job.with_prices else {})
    for warning in (*sheets.warnings, *_other_rules(job)):
        notes.warn(warning)
    contents = ContentsPage(
        survey.plan.answers.project_name,
        survey.rules.name,
        open_points(reviewed, entries, quantities),
        narrative.blanks,
        tuple(notes.warnings),
    )
    note_gaps(survey, pricing)
    for warning in price_remarks(bool(submittal.paperwork.prices), job.with_prices):
        notes.warn(warning)
    return Documents(
        job=job,
        plan_copy=copy,
        sheets=sheets,
        narrative=narrative,
        calculations=build_calculations(survey, appendix),
        chart=appendix.chart,
        checklist=checklist_files(entries, case),
        quantities=spreadsheet(survey, pricing, ".xlsx"),
        has_prices=pricing.total is not None,
        contents=contents,
        notes=notes,
    )


def price_remarks(has_prices: bool, with_prices: bool) -> Iterator[str]:
    if has_prices and not with_prices:
        yield say("The copy of the plan holds your unit prices: if they are private, clear them.")
    if with_prices and not has_prices:
        yield say("The plan has no unit prices, so the spreadsheet has none: enter them.")


def write_submittal(documents: Documents, progress: Progress) -> list[str]:
    """On the main thread. All is written, or nothing. Returns what it says of files it kept."""
    folder, page = documents.job.folder, documents.contents
    # The copy of the plan is swapped whole, since writing into an old one would change its bytes.
    with staged(folder, "OUTPUT", swaps_databases=True) as stage:
        progress.reach(0, say("Printing the sheets"))
        with closing(Proof(documents.sheets)) as proof:
            export_pdf(proof.layout, stage / SHEETS)
        progress.reach(0.7, say("Writing the documents"))
        write_narrative(documents.narrative, stage / NARRATIVE_DOCX, stage / NARRATIVE_PDF)
        write_document(stage / CALCULATIONS, documents.calculations, chart_images(documents.chart))
        write_checklist(stage / CHECKLIST, documents.checklist)
        (stage / QUANTITIES).write_bytes(documents.quantities)
        shutil.copyfile(documents.plan_copy, stage / documents.plan_copy.name)
        files = [
            Listed(name, holds, (stage / name).stat().st_size, manifest.sha256_of(stage / name))
            for name, holds in _described(documents).items()
        ]
        write_pdf(stage / CONTENTS, page.html(files), {}, f"Submittal: {page.name}", page.name)
        manifest.write_manifest(stage)
        documents.job.require_copy_closed()
        kept = list(manifest.keep_changed(folder, stage))
        progress.reach(1)
    return kept


def _other_rules(job: SubmittalJob) -> Iterator[str]:
    if path := job.plan.rules_path:
        yield say(
            "These documents follow the rule set '{file}', and the copy of the plan keeps its own: "
            "send that file too.",
            file=path.name,
        )


def _described(documents: Documents) -> dict[str, str]:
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
