"""The off-site land that drains onto a site, and what is said of land that the DEM lacks."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, affinity, box

from erosion_control.core.units import SQFT_PER_ACRE
from support.ground import hill, level, noisy, plane, ridged_valley, square
from support.in_memory import Checked, dem, layer, make_plan

BELOW_THE_ROAD = box(-100, -250, 100, -90)
STREAM = LineString([(0, 400), (0, -270)])


def drainage(ground, site, extent, cell=2.0, **more):
    return Checked(make_plan(site=site, existing=dem(ground, extent, cell), **more))


def upslope(site, **inputs):
    result = Checked(make_plan(site=site, **inputs))
    return result.figure("upslope_acres"), result.figure("upslope_complete")


def all_of(sqft):
    return approx(sqft / SQFT_PER_ACRE, rel=0.05, abs=0.02), True


def valley_under_a_road(x, y):
    floor = ridged_valley(2, 420, 4, 100)
    return np.maximum(floor(x, y), floor(0, 0) + 6 - np.maximum(np.abs(y) - 12, 0) / 3)


def ridged(ridge_y_ft):
    """A 3 % plane that falls to the south from a ridge."""
    return lambda x, y: 900 + 0.03 * (ridge_y_ft - np.abs(y - ridge_y_ft))


@pytest.mark.parametrize("ridge_y_ft", [250, 380, 900, 3000])
def test_the_window_grows_until_it_reaches_the_divide(ridge_y_ft):
    result = drainage(ridged(ridge_y_ft), square(200), (-700, -400, 700, ridge_y_ft + 400), 4.0)
    assert result.figure("upslope_complete") is True
    assert result.figure("upslope_acres") == approx(
        200 * (ridge_y_ft - 100) / SQFT_PER_ACRE, rel=0.05
    )
    [upslope] = result.table("upslope")
    assert upslope["shape"].area / SQFT_PER_ACRE == approx(result.figure("upslope_acres"), rel=0.05)


def test_a_dem_clipped_to_the_site_gives_no_upslope_figure():
    result = drainage(plane(2), square(400), 200)
    assert (result.figure("upslope_acres"), result.figure("upslope_complete")) == (None, False)


@pytest.mark.parametrize(
    "drawn",
    [
        {"culverts": [LineString([(0, 32), (0, -34)])]},
        {"hydrography": [STREAM]},
        {"hydrography": [LineString([(6, -270), (6, 0)]), LineString([(-5, 90), (6, 0)])]},
        {"hydrography": [STREAM.buffer(6)]},
        {"ditches": [STREAM]},
    ],
    ids=["culvert", "stream", "in pieces and off its bed", "as a polygon", "ditch"],
)
def test_a_mapped_channel_passes_under_a_road(drawn):
    [(name, shapes)] = drawn.items()
    ground = dem(valley_under_a_road, (-130, -280, 130, 450), 2)
    # The valley between its ridges, less the two corners that drain past the site's top.
    assert upslope(BELOW_THE_ROAD, existing=ground, **{name: layer(*shapes)}) == all_of(200 * 510)


def test_a_fill_that_the_design_puts_across_a_stream_needs_a_culvert():
    extent = (-130, -120, 130, 200)
    design = {"proposed": dem(valley_under_a_road, extent, 2), "hydrography": STREAM}
    result = drainage(ridged_valley(2, 420, 4, 100), square(200), extent, **design)
    assert result.figure("ponding_count") == 1


def test_a_pond_that_the_dem_cuts_may_spill_onto_the_site():
    def dammed(x, y):
        return np.maximum(900 + 0.02 * y + 0.1 * np.abs(x), 905 - np.abs(y) / 3)

    # The sides fall away below the dam, so no other land above the site is unknown.
    def ground(x, y):
        return np.where(y < -20, 899.6 + 0.02 * (y + 20) - 0.01 * np.abs(x), dammed(x, y))

    site = box(-20, -100, 20, -60)
    assert upslope(site, existing=dem(ground, (-90, -120, 90, 100), 2))[1] is False


@pytest.mark.parametrize("turn_deg", [0, 20])
@pytest.mark.parametrize(
    ("ground", "is_complete"),
    [
        (level, True),
        (hill(3, 96), True),
        (noisy(hill(3, 60), 0.03), True),
        (plane(0.3), False),
        (noisy(plane(1), 0.1), False),
        (ridged_valley(0.2, 900, 10, 60), False),
    ],
    ids=["level", "a crest inside", "noisy", "gently rising", "noisy and rising", "a stream"],
)
def test_land_beyond_is_unknown_only_where_the_ground_rises(ground, is_complete, turn_deg):
    """The DEM ends at the site's line, or slants across the cells just outside it."""
    known = square(200)
    site = affinity.rotate(known, turn_deg) & known
    assert upslope(site, existing=dem(ground, known.bounds, 2))[1] is is_complete


@pytest.mark.parametrize(("north_ft", "is_complete"), [(900, False), (-900, True)])
def test_a_pipe_from_beyond_the_dem_brings_unknown_land(north_ft, is_complete):
    pipe = LineString([(0, 0), (0, north_ft)])
    found = upslope(square(100), existing=dem(hill(3, 90), 100, 2), culverts=pipe)
    assert found[1] is is_complete


@pytest.mark.parametrize(("north_ft", "is_complete"), [(900, False), (150, True)])
def test_a_flat_stream_from_beyond_the_dem_brings_unknown_land(north_ft, is_complete):
    """The fall of its bed, 0.1 %, is lost in the noise at the DEM's edge."""
    ground = dem(noisy(ridged_valley(0.1, 900, 10, 20), 0.05), (-50, -100, 50, 300), 2)
    stream = LineString([(0, north_ft), (0, -900)])
    assert upslope(square(60), existing=ground, hydrography=stream)[1] is is_complete
