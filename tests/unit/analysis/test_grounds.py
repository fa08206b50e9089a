"""A plan with a stripped ground between the existing and the proposed."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from pytest import approx

from erosion_control.core.analysis.cut_fill import measure_cut_fill
from erosion_control.core.checks.review import review
from erosion_control.core.model.grounds import Condition, Ground
from erosion_control.core.model.notes import Notes
from support.in_memory import NOTHING_NEAR, analysis_of, dem, layer, make_plan, surface

SITE, LIMITS, AROUND = (
    shapely.box(0, 0, 200, 200),
    shapely.box(40, 40, 160, 160),
    (-60, -60, 260, 260),
)


def plan_of(**inputs):
    known = {"structures": layer(), "controls": layer(), **NOTHING_NEAR}
    return make_plan(site=SITE, county="Waukesha", **known, **inputs)


def plane(east_percent, north_percent):
    return dem(lambda x, y: 900 - (east_percent * x + north_percent * y) / 100, AROUND, 4)


def raised(depth_ft, bounds):
    """A surface of only those bounds, that far above the plane that falls 3 % to the east."""
    return dem(lambda x, y: 900 - 0.03 * x + depth_ft, bounds, 4)


def three_grounds(existing, stripped, proposed):
    interim = (Ground("stripped", Condition.EXISTING, surface(stripped, SITE)),)
    return plan_of(
        disturbance=LIMITS, existing=existing, proposed=proposed, interim_grounds=interim
    )


@pytest.fixture(scope="module")
def turning():
    """The three grounds fall to the east, the north and the west."""
    return analysis_of(three_grounds(plane(3, 0), plane(0, 3), plane(-3, 0)))


def test_each_ground_is_routed_and_looked_up_by_ground(turning):
    grounds = turning.plan.grounds
    assert [ground.name for ground in grounds] == ["existing", "stripped", "proposed"]
    for ground, side in zip(grounds, ("east", "north", "west"), strict=True):
        [reach] = turning.runoffs[ground].discharges
        assert (reach.side, reach.onsite_acres) == (side, approx(SITE.area / 43_560))
        assert turning.terrains[ground].ground == turning.hydrology.sites[ground].ground == ground
        assert turning.hydrology.sites[ground].site.percent == approx(3)


def test_the_ordinances_grounds_are_found_by_name(turning):
    assert turning.runoffs.existing.discharges[0].side == "east"
    assert turning.runoffs.proposed.discharges[0].side == "west"
    assert turning.hydrology.of(Condition.EXISTING).ground.name == "existing"
    assert list(turning.runoffs.by_condition()) == [Condition.EXISTING, Condition.PROPOSED]


def test_the_controls_are_tried_on_every_ground(turning):
    assert review(turning).findings
    tried = {routes.terrain.ground.name for routes in turning.controls.routes}
    assert tried == {"existing", "stripped", "proposed"}


@pytest.mark.parametrize(
    ("before", "after", "cut_cuft", "fill_cuft"),
    [
        ("existing", "stripped", 120 * 120, 0),
        ("existing", "proposed", 0, 2 * 40 * 40),
        # The stripped ground that the design leaves out goes back to its existing grade.
        ("stripped", "proposed", 0, 120 * 120 + 2 * 40 * 40),
    ],
)
def test_cut_and_fill_between_any_two(before, after, cut_cuft, fill_cuft):
    stripped, pad = raised(-1, LIMITS.bounds), raised(2, (80, 80, 120, 120))
    plan = three_grounds(plane(3, 0), stripped, pad)
    found = measure_cut_fill(plan, plan.grounds.named(before), plan.grounds.named(after), Notes())
    volumes = [found.grid.total(np.maximum(sign * found.fill_ft, 0)) for sign in (-1, 1)]
    assert np.multiply(volumes, found.grid.cell_sqft) == approx([cut_cuft, fill_cuft], abs=0.01)


def test_an_interim_ground_changes_no_earthwork():
    plan = three_grounds(plane(3, 0), raised(-1, SITE.bounds), raised(2, LIMITS.bounds))
    for each in (plan, replace(plan, interim_grounds=())):
        assert analysis_of(each).earthwork.fill_cy == approx(2 * 120 * 120 / 27)


def test_two_grounds_may_not_share_a_name():
    twin = Ground("existing", Condition.EXISTING, surface(plane(0, 3), SITE))
    with pytest.raises(ValueError, match="same name"):
        _ = plan_of(existing=plane(3, 0), interim_grounds=(twin,)).grounds
