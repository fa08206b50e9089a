"""Reads a site's layers or a plan file and starts its analysis: the first step of most workflows.

The analysis measures on first use, so call these from a function that is `@python_threaded`.
"""

from dataclasses import dataclass

from ..core.analysis.site_analysis import SiteAnalysis
from ..core.checks.checklist.evidence import ChecklistInputs
from ..core.model.plan import Submittal
from ..core.progress import Progress
from ..core.storage.rule_file import load_rules
from ..gis.read.layer_inputs import LayerInputs
from ..gis.read.plan_file import read_plan_file
from ..gis.read.plan_input import PlanInput
from ..gis.read.site_layers import read_plan, with_calculations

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
