"""A vertical offset between two surveys of the same ground is reported, and is not grading."""

import numpy as np
import pytest
from pytest import approx
from scipy import ndimage
from shapely import box

from support.ground import BASE_FT, Pad, plane, raised, square
from support.in_memory import Checked, dem, make_plan

SITE, GROUND, PAD = square(200), plane(2), Pad(h=3)


def waves(x, y):
    return 0.08 * np.sin(x / 23) * np.cos(y / 31)


def stripes(x, y):
    return 0.08 * np.sin(x / 40)


def blotches(x, y):
    smooth = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=x.shape), 8)
    return 0.08 * smooth / smooth.std()


def measure(later, offset_ft, wavering):
    proposed = dem(lambda x, y: later(x, y) + offset_ft + wavering(x, y), 300, 2.0)
    return Checked(make_plan(site=SITE, existing=dem(GROUND, 300, 2.0), proposed=proposed))


@pytest.mark.parametrize(
    ("offset_ft", "wavering"), [(0.37, waves), (0.37, blotches), (-0.37, stripes), (1.2, waves)]
)
def test_only_what_was_built_between_two_surveys_is_drafted(offset_ft, wavering):
    untouched = measure(GROUND, offset_ft, wavering)
    assert (untouched.figure("disturbed_sqft"), untouched.figure("gross_cy")) == (0, 0)
    assert untouched.figure("offset_ft") == approx(offset_ft, abs=0.03)
    assert untouched.warned("offset")
    built = measure(lambda x, y: GROUND(x, y) + PAD(x, y) - BASE_FT, offset_ft, wavering)
    assert built.figure("disturbed_sqft") == approx(PAD.toe.area, rel=0.1)


@pytest.mark.parametrize(
    ("lift", "offset_ft", "wavering"),
    [
        (SITE, 0, lambda x, y: 0),
        (SITE, 0, stripes),
        (SITE, 0.37, blotches),
        (box(-90, -90, 0, 30), 0.37, stripes),
    ],
)
def test_a_thin_lift_that_stops_at_the_boundary_is_grading(lift, offset_ft, wavering):
    result = measure(raised(GROUND, (lift, 0.37)), offset_ft, wavering)
    assert result.figure("disturbed_sqft") == approx(lift.area, rel=0.05)


def test_a_large_exact_step_that_goes_on_beyond_the_site_gets_a_warning():
    assert measure(GROUND, 0.8, lambda x, y: 0).warned("0.8 ft")
