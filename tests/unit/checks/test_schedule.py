"""Controls go in before the ground is opened, and stay until it is stable."""

import pytest

from erosion_control.core.checks.schedule import check_controls_first, check_controls_removed
from support.control_sites import FENCE, MAY, PHASES, WORK, phased, scheduled

CHECKS = check_controls_first, check_controls_removed


def test_a_general_step_for_controls_does_not_hide_a_phase_s_late_one():
    late = [MAY[0], *PHASES[1:4], ("controls", "08-25", "08-27", "2"), *PHASES[5:]]
    assert phased(late, checks=CHECKS).status("controls_first/phase 2") == "not_met"


@pytest.mark.parametrize(("month", "status"), [(10, "needs_judgement"), (7, "met")])
def test_controls_stay_until_seed_can_have_grown(month, status):
    steps = [*MAY[:2], ("stabilization", f"{month:02}-01", f"{month:02}-02")]
    steps += [("removal", f"{month + 2:02}-10", f"{month + 2:02}-11")]
    seeding = WORK, "seeding", {"material": "Seed mix"}
    assert scheduled(steps, FENCE, seeding, checks=CHECKS).status("controls_removed/site") == status
