"""Controls keep out of wetlands."""

import pytest
from shapely import Point, box

from support.control_sites import FENCE, fence, on_site, on_slope, trap
from support.ground import hill, square
from support.permit_sites import cover


@pytest.mark.parametrize(("south", "status"), [(-80, "not_met"), (-35, "met")])
def test_a_filter_strip_stays_out_of_a_wetland(south, status):
    strip = box(-50, south, 50, south + 25), "filter_strip", {}
    marsh = [box(-80, -95, 80, -45)]
    result = on_site(hill(3, 30), square(200), box(-40, -10, 40, 30), strip, wetlands=marsh)
    assert (
        result.status("control_location/site" if status == "met" else "control_location/FS-1")
        == status
    )


def test_a_trap_that_is_a_point_takes_up_its_area():
    marsh = [box(-80, -80, 80, -30)]
    result = on_slope(trap(Point(0, -20), width_ft=50, length_ft=50), wetlands=marsh)
    assert result.status("control_location/ST-1") == "not_met"


@pytest.mark.parametrize(("north", "status"), [(0, "needs_judgement"), (-10, "met")])
def test_a_control_stays_out_of_wetland_that_only_the_land_cover_shows(north, status):
    wet = cover(box(-30, -40, 30, north), "wetland")
    assert on_slope(FENCE, land_cover=wet).status("control_location/site") == status


@pytest.mark.parametrize(("fence_y", "status"), [(-40, "needs_judgement"), (-2, "met")])
def test_runoff_is_caught_above_wetland_that_only_the_land_cover_shows(fence_y, status):
    wet = cover(box(-30, -25, 30, -10), "wetland")
    assert on_slope(fence(-50, 50, fence_y), land_cover=wet).status("before_water/site") == status
