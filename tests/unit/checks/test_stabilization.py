"""Idle ground and finished ground are covered in time, by cover that will last."""

import pytest
from shapely import box

from erosion_control.core.checks.stabilization import check_final_cover, check_idle_ground
from support.control_sites import FENCE, MAY, WORK, fenced_cover, scheduled

CHECKS = check_final_cover, check_idle_ground


@pytest.mark.parametrize(
    ("material", "status"), [("Temporary seed, oats", "needs_judgement"), ("Lawn mix", "met")]
)
def test_temporary_seed_is_no_final_cover(material, status):
    seeding = WORK, "seeding", {"material": material, "date_in": "2027-05-28"}
    steps = [*MAY, ("final_grading", "05-24", "05-25")]
    assert scheduled(steps, FENCE, seeding, checks=CHECKS).status("final_cover/site") == status


@pytest.mark.parametrize(
    ("area", "sown", "status"),
    [
        (WORK, "08-31", "needs_judgement"),
        (box(-40, 0, 40, 30), "05-11", "needs_judgement"),
        (None, "", "needs_judgement"),
        (WORK, "05-11", "met"),
    ],
    ids=["late", "half", "only typed", "in time"],
)
def test_idle_ground_is_covered_only_by_seed_that_the_plan_shows(area, sown, status):
    steps = [("rough_grading", "05-03", "05-10"), ("stabilization", "08-30", "08-31")]
    seeding = [(area, "seeding", {"date_in": f"2027-{sown}"})] if area else []
    rows = fenced_cover(("05-03", "bare"), ("05-11", "seed_and_mulch"), ("10-30", "end"))
    assert (
        scheduled(steps, FENCE, *seeding, **rows, checks=CHECKS).status("idle_ground/site")
        == status
    )
