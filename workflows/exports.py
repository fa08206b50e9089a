"""Exports one document of a plan: its checklist, calculations, narrative, quantities or sheets."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from qgis.core import QgsPrintLayout

from ..core.analysis.figures import Figures
from ..core.analysis.quantities import MATS, STONES, Pricing, measure_quantities
from ..core.analysis.site_analysis import SiteAnalysis
from ..core.checks.checklist.checklist import ItemStatus, build_checklist
from ..core.checks.review import Review, review
from ..core.documents.calculations.appendix import build_calculations
from ..core.documents.checklist import ChecklistFiles, checklist_files
from ..core.documents.narrative.outline import build_narrative
from ..core.documents.quantities import note_gaps, quantities_spreadsheet
from ..core.documents.sheets import sheet_set
from ..core.documents.sheets.items import Lettering
from ..core.documents.sheets.sheet_set import SheetSet
from ..core.importers.tables.price_list import read_prices
from ..core.model.control_types import SILT_FENCE
from ..core.model.findings import Status
from ..core.model.notes import Notes
from ..core.model.sheet_options import PAPERS, SheetOptions, paper_named
from ..core.progress import Progress
from ..core.storage.staging import staged_files
from ..core.text import message
from ..gis.layouts.sheet_layout import SheetProject, export_pdf, require_linework, write_sheets
from ..gis.layouts.sheet_styles import sheet_lettering
from ..gis.read.layer_inputs import TableInput
from ..gis.read.plan_input import PlanInput
from ..gis.read.site_layers import sheet_of
from ..gis.write.documents import write_checklist, write_document
from .measure import AnalyzedPlan, analyze_plan
from .outputs import Source, WorkflowResult, require_files
from .threads import python_threaded

USUAL_INTERVALS_FT = (0.5, 1, 2, 5)


@dataclass(frozen=True)
class ExportRequest:
    """A plan, and the files to write from it. The ending of each name picks its format."""

    plan: PlanInput | AnalyzedPlan
    paths: Mapping[str, Path]
    """By the name of their output in the toolbox."""


@dataclass(frozen=True)
class QuantitiesRequest(ExportRequest):
    """An export of the quantities, with any table of unit prices that replace the plan's."""

    prices: TableInput | None = None


@dataclass(frozen=True)
class SheetsRequest(ExportRequest):
    """An export of the sheets. Make it on the main thread, which alone can measure fonts."""

    options: SheetOptions
    lettering: Lettering = field(default_factory=sheet_lettering)


@dataclass(frozen=True)
class AllowedSheetOptions:
    """The choices that the panel offers for a plan's sheets."""

    papers: list[str]
    """In inches, as in "24x36"."""
    scales: list[int]
    """In feet per inch."""
    intervals_ft: list[float]


def export_checklist(request: ExportRequest, progress: Progress) -> WorkflowResult:
    """Writes what 105-9 asks a plan to hold, and counts the items of each status."""
    plan = _analyze(request, progress.part(0, 0.9))
    files = _fill_checklist(plan)
    save_checklist(request.paths, files)
    counts = {status.name.lower(): count for status, count in files.counts.items()}
    return WorkflowResult(counts, plan.analysis.notes, paths=request.paths)


def save_checklist(paths: Mapping[str, Path], files: ChecklistFiles) -> None:
    """Writes a checklist that is filled in already, such as one with a reviewer's verdicts."""
    with staged_files(paths) as aside:
        for path in aside.values():
            write_checklist(path, files)


def export_calculations(request: ExportRequest, progress: Progress) -> WorkflowResult:
    """Writes the runoff, peak flows and soil loss, with every input, equation and source."""
    analysis = _analyze(request, progress.part(0, 0.9)).analysis
    calculations = python_threaded(build_calculations)(analysis)
    with staged_files(request.paths) as aside:
        write_document(calculations, *aside.values())
    return WorkflowResult({}, analysis.notes, paths=request.paths)


def export_narrative(request: ExportRequest, progress: Progress) -> WorkflowResult:
    """Writes the narrative of 105-9, and counts the `blanks` that only the designer can fill."""
    plan = _analyze(request, progress.part(0, 0.9))
    narrative = python_threaded(lambda: build_narrative(plan.submittal, review(plan.analysis)))()
    with staged_files(request.paths) as aside:
        write_document(narrative, *aside.values())
    return WorkflowResult(
        {"blanks": len(narrative.blanks)}, plan.analysis.notes, paths=request.paths
    )


@python_threaded
def export_quantities(request: QuantitiesRequest, progress: Progress) -> WorkflowResult:
    """Writes the pay items as a spreadsheet, and totals those that have a price."""
    plan = _analyze(request, progress, request.prices)
    analysis, notes = plan.analysis, Notes()
    given = read_prices(sheet_of(request.prices), notes) if request.prices else {}
    pricing = Pricing(measure_quantities(analysis), {**plan.submittal.paperwork.prices, **given})
    note_gaps(analysis, pricing, notes)
    progress.stop_if_cancelled()
    save_quantities(request.paths, analysis, pricing)
    notes = analysis.notes.followed_by(notes)
    return WorkflowResult(_quantity_figures(pricing), notes, paths=request.paths)


def save_quantities(paths: Mapping[str, Path], analysis: SiteAnalysis, pricing: Pricing) -> None:
    """Writes quantities that are priced already, such as with prices that are not yet saved."""
    with staged_files(paths) as aside:
        for path in aside.values():
            path.write_bytes(quantities_spreadsheet(analysis, pricing, path.suffix.lower()))


def export_sheets(request: SheetsRequest, progress: Progress) -> WorkflowResult:
    """Drafts the sheets, and prints them as a PDF or a DXF. Call it on the main thread."""
    plan = _analyze(request, progress.part(0, 0.3))
    sheets = draft_sheets(plan, request.options, request.lettering, progress.part(0.3, 0.65))
    progress.report(0.65, message("Printing the sheets"))
    with closing(SheetProject(sheets)) as project:
        write_sheets(request.paths, sheets, project.layout, progress)
    notes = plan.analysis.notes.followed_by(Notes(list(sheets.warnings)))
    figures = {
        "sheets": len(sheets.sheets),
        "feet_per_inch": float(sheets.feet_per_inch),
        "contour_interval_ft": sheets.interval_ft,
    }
    return WorkflowResult(figures, notes, paths=request.paths)


@python_threaded
def draft_sheets(
    plan: AnalyzedPlan, options: SheetOptions, lettering: Lettering, progress: Progress
) -> SheetSet:
    """Lays the sheets out as data. Unlike printing them, this may run in the background."""
    return sheet_set.draft_sheets(plan.submittal, plan.analysis, options, lettering, progress)


def allowed_sheet_options(analysis: SiteAnalysis) -> AllowedSheetOptions:
    """Returns the usual papers, scales and contour intervals that the ordinance allows here."""
    rules = analysis.rules
    limits = sheet_set.MapLimits.under(rules, is_home=analysis.plan.answers.one_two_family)
    papers = [
        size
        for size in PAPERS
        if rules.sheet_short_side.holds(paper_named(size).height_in)
        and rules.sheet_long_side.holds(paper_named(size).width_in)
    ]
    intervals_ft = list(filter(limits.interval.holds, USUAL_INTERVALS_FT))
    return AllowedSheetOptions(papers, limits.scales, intervals_ft)


def outstanding_remarks(plan: AnalyzedPlan, reviewed: Review, has_edits: bool) -> list[str]:
    """Returns what the designer should know before sending the sheets."""
    not_met = reviewed.count(Status.NOT_MET)
    missing = build_checklist(plan.checklist_inputs).count(ItemStatus.MISSING)
    remarks = {
        message("Findings that are not met: {count}.", count=not_met): not_met,
        message("Items missing from the checklist: {count}.", count=missing): missing,
        message("The plan has unsaved edits. The sheets show them."): has_edits,
    }
    return [text for text, applies in remarks.items() if applies]


def export_layout(layout: QgsPrintLayout, path: Path) -> None:
    """Prints a layout of the sheets that the designer has adjusted. Call it on the main thread."""
    require_linework(layout)
    with staged_files({"OUTPUT": path}) as aside:
        export_pdf(layout, aside["OUTPUT"])


@python_threaded
def _analyze(request: ExportRequest, progress: Progress, *others: Source) -> AnalyzedPlan:
    """Reads the plan, once it is known that no file would replace it or the `others`."""
    plan = request.plan
    source = PlanInput(plan.submittal.path) if isinstance(plan, AnalyzedPlan) else plan
    require_files(request.paths, source, *others)
    return analyze_plan(plan, progress)


@python_threaded
def _fill_checklist(plan: AnalyzedPlan) -> ChecklistFiles:
    inputs = plan.checklist_inputs
    return checklist_files(build_checklist(inputs), inputs)


def _quantity_figures(pricing: Pricing) -> Figures:
    total = pricing.quantities.total
    return {
        "fence_ft": total(SILT_FENCE.key),
        "mat_sqyd": total(*MATS),
        "unmatted_sqyd": total("unmatted_slopes"),
        "stone_cy": total(*STONES),
        "stone_tons": total("stone_weight"),
        "seed_lb": total("seed"),
        "mulch_tons": total("mulch"),
        "topsoil_cy": total("topsoil"),
        "stripped_cy": total("topsoil_stripped"),
        "import_cy": total("topsoil_import"),
        "not_measured": len(pricing.quantities.unmeasured),
        "unpriced": len(pricing.unpriced),
        "guarantee": pricing.total,
    }
