"""Starts the analysis of a site, and measures its disturbed area, setbacks, slopes or drainage.

Each measurement gives the same figures, layers and findings as that part of a whole review. An
analysis measures on first use, so start one from a function that is `@python_threaded`.
"""

from dataclasses import dataclass

from ..core.analysis import figures
from ..core.analysis.site_analysis import SiteAnalysis
from ..core.analysis.timeline import timeline_of
from ..core.checks.check import run_checks
from ..core.checks.checklist.evidence import ChecklistInputs
from ..core.checks.limits import check_limits
from ..core.checks.review import DRAINAGE_CHECKS
from ..core.checks.slopes import check_slope_matting
from ..core.checks.stockpiles import check_stockpile_setbacks
from ..core.documents import result_layers
from ..core.documents.stage_layers import stages_table
from ..core.errors import InputError
from ..core.model.plan import Submittal
from ..core.progress import Progress
from ..core.storage.rule_file import load_rules
from ..core.text import message
from ..gis.read.layer_inputs import LayerInputs
from ..gis.read.plan_file import read_plan_file
from ..gis.read.plan_input import PlanInput
from ..gis.read.site_layers import read_plan, with_calculations
from .outputs import WorkflowResult
from .threads import python_threaded

# Of the progress bar. The rest is the analysis's.
READING_SHARE = 0.1


@dataclass(frozen=True)
class AnalyzedPlan:
    """A plan file as it was read, with its measurements.

    The panel exports from its last check in this form, so that nothing is measured twice.
    """

    submittal: Submittal
    analysis: SiteAnalysis

    @property
    def checklist_inputs(self) -> ChecklistInputs:
        """All that the checklist of 105-9 is filled in from."""
        return ChecklistInputs(self.analysis, self.submittal.paperwork, self.submittal.has_usgs_map)


def analyze_layers(layers: LayerInputs, progress: Progress) -> SiteAnalysis:
    """Reads loose layers into a plan, under the rule set that they name or else chapter 105."""
    rules = load_rules(layers.rules_path)
    plan = with_calculations(read_plan(layers, progress.part(0, READING_SHARE)), layers, rules)
    return SiteAnalysis(plan, rules, progress.part(READING_SHARE, 1))


def analyze_plan(plan: PlanInput | AnalyzedPlan, progress: Progress) -> AnalyzedPlan:
    """Reads a plan file with its unsaved edits. An analyzed one comes back as it is."""
    if isinstance(plan, AnalyzedPlan):
        return plan
    submittal = read_plan_file(plan, progress.part(0, READING_SHARE))
    analysis = SiteAnalysis(submittal.plan, submittal.rules, progress.part(READING_SHARE, 1))
    return AnalyzedPlan(submittal, analysis)


@python_threaded
def measure_disturbed_area(layers: LayerInputs, progress: Progress) -> WorkflowResult:
    """Measures the disturbed area and its cut and fill, and what lies outside the limits."""
    analysis = analyze_layers(layers, progress)
    tables = {
        "OUTPUT": result_layers.limits_table(analysis),
        "OUTSIDE_LIMITS": result_layers.outside_limits_table(analysis),
    }
    totals = figures.earthwork_figures(analysis)
    findings = list(check_limits(analysis, analysis.rules))
    return WorkflowResult(totals, analysis.notes, tables, findings=findings)


@python_threaded
def measure_setbacks(layers: LayerInputs, progress: Progress) -> WorkflowResult:
    """Draws the zone near water and the zone barred to stockpiles, and judges each pile."""
    analysis = analyze_layers(layers, progress)
    tables = {
        "WATER_ZONE": result_layers.water_zone_table(analysis),
        "STOCKPILE_EXCLUSION": result_layers.stockpile_exclusion_table(analysis),
        "STOCKPILE_ALLOWED": result_layers.stockpile_allowed_table(analysis),
        "OUTPUT": result_layers.stockpile_distances_table(analysis),
    }
    totals = figures.setback_figures(analysis)
    findings = list(check_stockpile_setbacks(analysis, analysis.rules))
    return WorkflowResult(totals, analysis.notes, tables, findings=findings)


@python_threaded
def measure_steep_slopes(layers: LayerInputs, progress: Progress) -> WorkflowResult:
    """Finds the built slopes that need erosion mat, and the other steep ground."""
    analysis = _analyze_surfaces(layers, progress)
    tables = {"OUTPUT": result_layers.steep_slopes_table(analysis)}
    totals = figures.slope_figures(analysis)
    findings = list(check_slope_matting(analysis, analysis.rules))
    return WorkflowResult(totals, analysis.notes, tables, findings=findings)


@python_threaded
def measure_drainage(layers: LayerInputs, progress: Progress) -> WorkflowResult:
    """Routes runoff over the final ground, and over the existing ground if that differs."""
    analysis = _analyze_surfaces(layers, progress)
    before = result_layers.drainage_tables(analysis, before_grading=True)
    tables = result_layers.drainage_tables(analysis)
    tables |= {f"EXISTING_{name}": table for name, table in before.items()}
    totals = figures.drainage_figures(analysis)
    findings = run_checks(analysis, DRAINAGE_CHECKS)
    return WorkflowResult(totals, analysis.notes, tables, findings=findings)


@python_threaded
def measure_stages(plan: PlanInput, progress: Progress) -> WorkflowResult:
    """Lists a plan's stages. It warns of what to give where there are none, or a figure is null."""
    analysis = analyze_plan(plan, progress).analysis
    timeline = timeline_of(analysis)
    notes = analysis.notes
    for problem in filter(None, [timeline.problem, *timeline.gaps]):
        notes.warn(problem)
    totals = {"stages": len(timeline.stages) or None}
    return WorkflowResult(totals, notes, {"OUTPUT": stages_table(timeline)})


def _analyze_surfaces(layers: LayerInputs, progress: Progress) -> SiteAnalysis:
    if not (layers.existing or layers.proposed):
        raise InputError(
            message(
                "There is no surface to measure: give {EXISTING_DEM}, {PROPOSED_DEM} or both, or "
                "their TINs."
            )
        )
    return analyze_layers(layers, progress)
