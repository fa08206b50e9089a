"""Reads a job or a plan file and starts its survey. Call these through `on_python_thread`."""

from ..core.analysis.site_analysis import SiteAnalysis
from ..core.model.plan import Submittal
from ..core.progress import Progress
from ..core.storage.rule_file import load_rules
from ..gis.read.calculation_tables import with_calculations
from ..gis.read.layer_inputs import LayerInputs
from ..gis.read.plan_file import read_plan_file
from ..gis.read.plan_input import PlanInput
from ..gis.read.site_layers import read_plan

READING_SHARE = 0.1


def analyze_layers(job: LayerInputs, progress: Progress) -> SiteAnalysis:
    rules = load_rules(job.rules_path)
    plan = with_calculations(read_plan(job, progress.part(0, READING_SHARE)), job, rules)
    return SiteAnalysis(plan, rules, progress.part(READING_SHARE, 1))


def analyze_plan_file(job: PlanInput, progress: Progress) -> tuple[Submittal, SiteAnalysis]:
    submittal = read_plan_file(job, progress.part(0, READING_SHARE))
    return submittal, SiteAnalysis(submittal.plan, submittal.rules, progress.part(READING_SHARE, 1))
