"""Which steep ground is built, and which is natural, armored or outside the limits."""

import numpy as np
import pytest
from pytest import approx
from shapely import box

from support.ground import Pad, level, square
from support.in_memory import Checked, dem, make_plan


def slopes(proposed, existing=level, **more):
    given = {"site": square(190), "disturbance": square(180), "existing": dem(existing)}
    return Checked(make_plan(proposed=dem(proposed), **given | more))


def classes(result):
    return sorted(row["class"] for row in result.table("steep_slopes"))


def test_natural_steep_ground_is_a_class_of_its_own():
    def bluff(x, y):
        return 900 + 0.4 * np.clip(x - 60, 0, 20)

    pad = Pad(a=40, b=40, h=3)
    result = slopes(lambda x, y: bluff(x, y) + pad(x, y) - 900, existing=bluff)
    assert result.figure("matting_sqft") == approx(pad.faces_sqft, rel=0.02)
    assert result.figure("natural_steep_sqft") == approx(20 * 190, rel=0.02)
    assert classes(result) == ["matting", "natural"]


def test_steep_ground_that_is_graded_away_is_no_longer_natural():
    result = slopes(level, existing=Pad())
    assert (result.figure("matting_sqft"), result.figure("natural_steep_sqft")) == (0, 0)


@pytest.mark.parametrize(
    ("existing", "other_half", "share"), [(level, "outside_limits", 1), (None, "natural", 0.5)]
)
def test_what_is_known_to_be_built_is_in_the_total_even_outside_the_limits(
    existing, other_half, share
):
    result = slopes(Pad(), existing=existing, disturbance=box(0, -90, 90, 90))
    assert result.figure("matting_sqft") == approx(share * Pad().faces_sqft, rel=0.02)
    assert classes(result) == ["matting", other_half]


def test_riprap_is_left_out():
    result = slopes(Pad(), armored=box(40, -10, 60, 10))
    assert result.figure("matting_sqft") == approx(Pad().faces_sqft - 16 * 20, rel=0.02)
    [riprap] = [row for row in result.table("steep_slopes") if row["class"] == "armored"]
    assert riprap["area_sqft"] == approx(16 * 20, rel=0.02)
