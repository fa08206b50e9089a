"""Steep faces among triangles, against closed forms."""

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import affinity

from erosion_control.core.analysis.slopes.steep_slopes import WALLS
from erosion_control.core.checks.slopes import check_slope_matting
from support.ground import BASE_FT, Pad, level, meshed, square
from support.in_memory import Checked, analysis_of, make_plan, tin

LEVEL = meshed(level, (-120, 120), (-120, 120))


def slopes(proposed, existing=LEVEL, **others):
    grounds = {"proposed": tin(proposed), "existing": None if existing is None else tin(existing)}
    return Checked(make_plan(site=square(200), **grounds, **others), check_slope_matting)


def section(*points):
    """Ground that is the same from south to north, 100 ft long, from (x, rise) pairs."""
    xs, rises = zip(*points, strict=True)
    return meshed(lambda x, y: BASE_FT + np.interp(x, xs, rises), xs, (-50, 50))


@pytest.mark.parametrize(
    "pad",
    [
        Pad(),
        Pad(h=1.5, turn_deg=20),
        Pad(h=1.5, s=2, turn_deg=45, shift_ft=0.3),
        Pad(h=-6, s=3, turn_deg=73),
    ],
)
@pytest.mark.parametrize("apron_ft", [0, 20])
def test_matting_is_that_of_the_faces(pad, apron_ft):
    result = slopes(pad.triangles(apron_ft))
    assert result.figure("matting_sqft") == approx(pad.faces_sqft, rel=0.0005)
    assert result.figure("matting_sqyd") == approx(
        pad.faces_sqft * np.hypot(1, 1 / pad.s) / 9, rel=0.0005
    )
    (face,) = result.table("steep_slopes")
    assert (face["ratio"], face["height_ft"]) == (f"{pad.s:.1f}:1", approx(abs(pad.h), abs=0.05))


@pytest.mark.parametrize("s", [4.05, 4.2])
def test_a_face_just_flatter_is_borderline(s):
    pad = Pad(s=s)
    result = slopes(pad.triangles())
    assert (result.figure("matting_sqft"), result.figure("borderline_sqft")) == (
        0,
        round(pad.faces_sqft),
    )


@pytest.mark.parametrize("width_ft", [0.01, 0.17, 1.2])
def test_a_curb_is_no_face_and_no_wall(width_ft):
    result = slopes(section((-50, 0), (0, 0), (width_ft, 0.5), (50, 0.5)))
    assert result.figure("matting_sqft") == 0
    assert not result.analysis.slopes.steps


def test_a_wall_is_reported_and_not_matted():
    result = slopes(section((-50, 0), (0, 0), (0.1, 4), (50, 4)))
    assert result.figure("matting_sqft") == 0
    [wall] = result.analysis.slopes.steps
    assert (wall.doubt, wall.place.length / 2) == (WALLS, approx(101, abs=0.5))
    assert result.warned("walls")


def test_a_bank_that_the_design_leaves_alone_is_natural():
    bank = section((-90, 0), (-60, 0), (-30, 10), (90, 10))
    filled = section((-90, 0), (-60, 0), (-30, 10), (-18, 14), (90, 14))
    result = slopes(filled, bank, disturbance=shapely.box(-70, -50, 90, 50))
    assert result.figure("matting_sqft") == approx(12 * 100, rel=0.005)
    assert result.figure("natural_steep_sqft") == approx(30 * 100, rel=0.03)


def test_one_triangle_that_is_part_old_bank_and_part_new_counts_for_the_new():
    bank = section((-90, 0), (-60, 0), (-30, 10), (90, 10))
    raised = section((-90, 0), (-60, 0), (0, 20), (90, 20))
    assert slopes(raised, bank).figure("matting_sqft") == approx(30 * 100, rel=0.02)


def test_faces_that_touch_at_corners_measure_the_same_wherever_they_lie():
    def knoll(x, y):
        return BASE_FT + 9 * np.cos(x / 25) * np.cos(y / 31)

    def areas_sqft(shift_ft):
        corners = meshed(knoll, *[np.arange(-60, 61, 5)] * 2) + np.array([shift_ft, 0, 0])
        site = affinity.translate(square(200), shift_ft)
        faces = analysis_of(make_plan(site=site, proposed=tin(corners))).slopes.faces
        return sorted(face.polygon.area for face in faces)

    first, *others = map(areas_sqft, (0, 17.1, 333.33, 500_000))
    assert first
    assert others == [approx(first, abs=0.01)] * 3
