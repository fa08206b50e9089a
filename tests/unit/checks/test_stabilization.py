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


@pytest.mark.parametrize(("sown", "status"), [("08-31", "needs_judgement"), ("05-11", "met")])
def test_idle_ground_is_not_covered_by_seed_that_is_drawn_for_later(sown, status):
    steps = [("rough_grading", "05-03", "05-10"), ("stabilization", "08-30", "08-31")]
    seeding = box(-40, 0, 40, 30), "seeding", {"date_in": f"2027-{sown}"}
    rows = fenced_cover(("05-03", "bare"), ("05-11", "seed_and_mulch"), ("10-30", "end"))
    assert (
        scheduled(steps, FENCE, seeding, **rows, checks=CHECKS).status("idle_ground/site") == status
    )
