"""The workflows can be called without the toolbox, and keep to the rules on threads."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from qgis.core import QgsCoordinateTransformContext

from erosion_control import workflows
from erosion_control.core.errors import OutputError
from erosion_control.core.model.roles import Role
from erosion_control.core.progress import Progress
from erosion_control.gis.read.layer_inputs import LayerInputs, vector_input
from erosion_control.gis.read.plan_input import PlanInput
from erosion_control.workflows.measure import AnalyzedPlan
from erosion_control.workflows.threads import python_threaded
from support.inputs import layer, square

NO_REPORTS = ("report.html", "report.pdf", "results.gpkg")


@pytest.fixture
def plan(plugin):
    boundary = layer(square(200))
    site = vector_input(Role.SITE, boundary)
    layers = LayerInputs((site,), None, None, QgsCoordinateTransformContext(), frozenset())
    path = Path("plan.gpkg").absolute()
    workflows.plans.create_plan(workflows.plans.NewPlanRequest(path, layers), Progress())
    return path


def reviewed(plan):
    folder = workflows.review.ReportFolder(Path("review"), NO_REPORTS)
    request = workflows.review.PlanReviewRequest(PlanInput(plan), folder)
    return workflows.review.review_plan(request, Progress())


def test_a_review_writes_only_the_files_that_are_wanted(plan):
    result = reviewed(plan)
    assert result.package.figures["site_sqft"] == pytest.approx(200 * 200, rel=1e-3)
    assert list(result.files.paths.values()) == list(Path("review").iterdir())
    assert list(result.files.paths) == ["findings.json"]


def test_an_export_from_a_review_does_not_read_the_plan_again(plan):
    result = reviewed(plan)
    plan.unlink()
    analyzed = AnalyzedPlan(result.submittal, result.review.analysis)
    request = workflows.exports.ExportRequest(analyzed, {"CSV": Path("checklist.csv")})
    assert workflows.exports.export_checklist(request, Progress()).figures["missing"] > 0
    assert Path("checklist.csv").stat().st_size


def test_an_export_from_a_review_does_not_replace_the_plan(plan):
    result, before = reviewed(plan), plan.read_bytes()
    analyzed = AnalyzedPlan(result.submittal, result.review.analysis)
    request = workflows.exports.ExportRequest(analyzed, {"OUTPUT": plan})
    with pytest.raises(OutputError):
        workflows.exports.export_calculations(request, Progress())
    assert plan.read_bytes() == before


def test_work_leaves_the_calling_thread_and_stays_on_one():
    inner = python_threaded(threading.get_ident)
    first, second = python_threaded(lambda: (threading.get_ident(), inner()))()
    assert first == second != threading.get_ident()


def test_more_runs_than_threads_do_not_wait_for_each_other():
    nested = python_threaded(python_threaded(python_threaded(abs)))
    with ThreadPoolExecutor(12) as callers:
        assert sum(callers.map(nested, [-1] * 48, timeout=30)) == 48


def test_a_name_that_is_no_workflow_is_no_attribute():
    assert not hasattr(workflows, "nothing_of_the_kind")
