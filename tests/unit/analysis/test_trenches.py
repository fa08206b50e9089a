"""Storm pipes in the triggers, and jobs that are restored to grade."""

import pytest
from pytest import approx
from shapely import LineString, Point, box

from support.in_memory import NOTHING_NEAR, Checked, analysis_of, dem, layer, make_plan

SITE, LIMITS = box(-250, -40, 250, 40), box(-220, -10, 220, 10)


def level(feet, cell=4):
    return dem(lambda x, y: feet + 0 * x, (-300, -80, 300, 80), cell)


def run(length_ft, y=0):
    return LineString([(-length_ft / 2, y), (length_ft / 2, y)])


def job(**inputs):
    return make_plan(**{"site": SITE, "disturbance": LIMITS, **NOTHING_NEAR, **inputs})


@pytest.mark.parametrize(
    ("line", "status", "trigger"),
    [
        (run(400), None, "met"),
        (run(399), None, "not_applicable"),
        (run(400), "existing", "not_applicable"),
        (run(400, y=30), None, "needs_judgement"),
        (run(400, y=60), None, "not_applicable"),
        (run(400, y=60), "proposed", "met"),
    ],
)
def test_a_storm_pipe_counts_if_it_is_the_job_s_own(line, status, trigger):
    plan = job(storm_pipes=layer(line, status=[status]))
    assert Checked(plan).status("utility_trigger/site") == trigger


@pytest.mark.parametrize(("status", "is_new"), [("proposed", True), (None, False)])
def test_with_no_limits_a_blank_pipe_goes_by_its_inlet(status, is_new):
    inlets = layer(Point(-50, 0), status=[status])
    plan = job(disturbance=None, storm_pipes=layer(run(100)), inlets=inlets)
    assert bool(plan.new_utilities) is is_new


@pytest.mark.parametrize(("apart_ft", "length_ft"), [(0, 300), (0.5, 300), (8, 600)])
def test_a_pipe_that_is_in_two_layers_counts_once(apart_ft, length_ft):
    plan = job(storm_pipes=layer(run(300)), utilities=layer(run(300, y=apart_ft)))
    assert analysis_of(plan).linear_work.open_cut_ft == approx(length_ft, abs=0.01)


@pytest.mark.parametrize(
    ("inverts_ft", "typed_ft", "depths_ft"),
    [
        ((895, 893), None, (6, 6)),
        ((895, 893), 4, (6, 6)),
        ((895, 893), 7, (7, 7)),
        ((None, None), None, (3, 8)),
        ((95, 93), None, (3, 8)),
    ],
)
def test_a_trench_reaches_from_the_finished_ground_to_the_inverts(inverts_ft, typed_ft, depths_ft):
    up, down = ([each] for each in inverts_ft)
    sizes = {"diameter_in": [24], "depth_ft": [typed_ft]}
    pipe = layer(run(270), invert_up_ft=up, invert_down_ft=down, **sizes)
    found = analysis_of(job(storm_pipes=pipe, existing=level(903), proposed=level(900)))
    # From as wide as the pipe, to the width of ASTM D2321 and dug and filled.
    low_cy, high_cy = 10 * 2 * depths_ft[0], 10 * (1.25 * 2 + 1) * depths_ft[1] * 2
    volume = found.earthwork.trench_cy
    assert (volume.low, volume.high) == approx((low_cy, high_cy))


@pytest.mark.parametrize("cell_ft", [4, 20, None])
def test_a_restored_grade_moves_only_its_trench(cell_ft):
    main = layer(run(270), size_in=[12], depth_ft=[6])
    plan = job(existing=cell_ft and level(900, cell_ft), utilities=main, restore_grade=True)
    checked = Checked(plan)
    earthwork = checked.analysis.earthwork
    assert plan.proposed is plan.existing
    assert (earthwork.gross_cy.high, earthwork.moved_cy.low) == (0, approx(60))
    assert checked.status("earthwork_trigger/site") == "not_applicable"
    assert not checked.warned("same as the existing")


def test_a_restored_grade_shows_no_limits():
    plan = job(disturbance=None, existing=level(900), restore_grade=True)
    assert Checked(plan).status("area_trigger/site") == "not_checked"
