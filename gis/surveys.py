"""Reads a job or a plan file and starts its survey. Call these through `on_python_thread`."""

from ..core.formats.rule_file import load_rules
from ..core.measure.survey import Survey
from ..core.model.submittal import Submittal
from ..core.progress import Progress
from .job import Job
from .plan_job import PlanJob
from .read_calculations import with_calculations
from .read_plan import read_plan
from .read_plan_file import read_plan_file

READING_SHARE = 0.1


def survey_layers(job: Job, progress: Progress) -> Survey:
    rules = load_rules(job.rules_path)
    plan = with_calculations(read_plan(job, progress.part(0, READING_SHARE)), job, rules)
    return Survey(plan, rules, progress.part(READING_SHARE, 1))


def survey_plan_file(job: PlanJob, progress: Progress) -> tuple[Submittal, Survey]:
    submittal = read_plan_file(job, progress.part(0, READING_SHARE))
    return submittal, Survey(submittal.plan, submittal.rules, progress.part(READING_SHARE, 1))
