"""The woodland that the work clears, and the trees that the checklist then asks for."""

import pytest
from pytest import approx
from shapely import Point, affinity, box

from erosion_control.core.analysis.woodland import LOST
from support.in_memory import NOTHING_NEAR, analysis_of, checklist_rows, controls, layer, make_plan


def wooded(woods, **more):
    limits = box(-20, -40, 20, 60)
    site = box(-100, -120, 100, 80)
    return make_plan(site=site, disturbance=limits, woodland=woods, **NOTHING_NEAR | more)


def status(plan):
    return checklist_rows(plan)["existing_woodland"].status


@pytest.mark.parametrize("fate", ["", "kept"])
def test_a_trap_outside_the_limits_clears_woodland(fate):
    woods = layer(box(-60, -100, 60, -42), fate=[fate])
    pit = controls((box(-20, -80, 20, -40), "sediment_trap", {}))
    plan = wooded(woods, controls=pit)
    assert analysis_of(plan).woodland.by_fate[LOST].area == approx(40 * 38, rel=0.01)
    assert (status(plan), status(wooded(woods, controls=pit, trees=layer()))) == (
        "missing",
        "shown",
    )


def test_woodland_that_no_work_reaches_needs_no_trees():
    assert status(wooded(box(-60, -100, 60, -42))) == "shown"


def test_a_woodland_that_is_split_in_two_still_needs_its_trees():
    cleared = box(0, 0, 22, 20)
    woods = layer(cleared, affinity.translate(cleared, 22))
    assert status(wooded(woods, trees=Point(35, 10))) == "missing"
