"""Idle ground and finished ground are covered in time, by cover that will last."""

import pytest
from shapely import LineString, box

from erosion_control.core.checks.stabilization import (
    check_cropland_cover,
    check_final_cover,
    check_idle_ground,
)
from support.control_sites import FENCE, MAY, WORK, fenced_cover, scheduled
from support.ground import square
from support.in_memory import layer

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


def idle_status(*steps, **others):
    """Without those steps, the ground is idle from 11 June to 14 August."""
    rough = [("rough_grading", "05-03", "06-10"), ("final_grading", "08-15", "08-15")]
    return scheduled([*rough, *steps], checks=CHECKS, **others).status("idle_ground/site")


SEEDED = "stabilization", "08-16", "08-18"


def test_a_stretched_stabilization_is_not_work_on_every_day():
    assert idle_status(("stabilization", "06-11", "08-18")) == "needs_judgement"
    assert idle_status(("temporary_cover", "06-11", "06-12"), SEEDED) == "met"


@pytest.mark.parametrize(
    ("drawn", "status"), [(None, "not_checked"), (LineString([(0, 5), (0, 50)]), "met")]
)
def test_utility_work_needs_utilities(drawn, status):
    assert idle_status(("utilities", "06-11", "08-14"), SEEDED, utilities=drawn) == status


@pytest.mark.parametrize(("phase", "status"), [("3", "not_checked"), ("2", "met")])
def test_work_in_a_phase_needs_its_ground(phase, status):
    limits = layer(box(-60, 0, -20, 60), box(20, 0, 60, 60), phase=["1", "2"])
    step = "rough_grading", "06-11", "08-14", phase
    assert idle_status(step, SEEDED, disturbance=limits) == status


@pytest.mark.parametrize(("starts", "status"), [("02-01", "not_checked"), ("04-01", "met")])
def test_the_permit_may_come_on_any_day_of_its_step(starts, status):
    steps = [*MAY, ("permit", starts, "04-20"), ("cropland", "04-20", "05-01")]
    fields = layer(square(300), cover=["cropland"])
    result = scheduled(steps, land_cover=fields, checks=[check_cropland_cover])
    assert result.status("cropland_cover/site") == status
