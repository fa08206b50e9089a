"""Steep faces on a DEM, wherever their toes and crests fall on its cells."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from shapely import LineString, box

from erosion_control.core.analysis.slopes.faces import TERRACED
from erosion_control.core.analysis.slopes.steep_slopes import WALLS
from erosion_control.core.checks.slopes import check_slope_matting
from support.ground import BASE_FT, Pad, level, meshed, noisy, plane, raised, rounded, square
from support.in_memory import Checked, dem, make_plan, tin
from support.place import FEET_PER_METRE


def slopes(proposed, existing=level, cell=1.0, **more):
    given = {"site": square(190), "disturbance": square(180), "existing": dem(existing)}
    return Checked(
        make_plan(proposed=dem(proposed, cell=cell), **given | more), check_slope_matting
    )


def classes(result):
    return sorted(row["class"] for row in result.table("steep_slopes"))


@pytest.mark.parametrize("turn_deg", [0, 20, 45])
def test_a_pad_at_4_point_2_to_1_is_only_borderline(turn_deg):
    pad = Pad(s=4.2, turn_deg=turn_deg)
    result = slopes(rounded(pad))
    assert result.figure("matting_sqft") == 0
    assert classes(result) == ["borderline"]
    assert result.figure("borderline_sqft") == approx(pad.faces_sqft, rel=0.05)


@given(
    st.builds(
        Pad,
        a=st.floats(30, 70),
        b=st.floats(30, 60),
        h=st.sampled_from([-5, -2, 2, 2.6, 6]),
        s=st.sampled_from([2, 3, 4]),
        turn_deg=st.sampled_from([0, 3, 31, 45, 90]),
        shift_ft=st.floats(0, 1),
    )
)
def test_any_pad_is_measured_wherever_its_creases_fall_on_the_cells(pad):
    assert slopes(rounded(pad)).figure("matting_sqft") == approx(pad.faces_sqft, rel=0.02)


@pytest.mark.parametrize("cell", [0.25, 0.5, 2.0])
def test_other_cell_sizes(cell):
    pad = Pad(turn_deg=20)
    result = slopes(rounded(pad), cell=cell)
    assert result.figure("matting_sqft") == approx(pad.faces_sqft, rel=0.02)
    assert classes(result) == ["matting"]


@pytest.mark.parametrize(
    ("percent", "expected"),
    [
        (23.4, []),
        (23.6, ["borderline"]),
        (24.4, ["borderline"]),
        (24.6, ["matting"]),
        (25, ["matting"]),
        (25.1, ["matting"]),
    ],
)
def test_each_side_of_each_class_boundary(percent, expected):
    assert classes(slopes(Pad(s=100 / percent, turn_deg=20))) == expected


@pytest.mark.parametrize(
    "ground",
    [
        raised(plane(2), (box(-200, -200, 0, 200), 0.5)),
        noisy(plane(2), 0.03 * FEET_PER_METRE),
        noisy(plane(18), 0.03 * FEET_PER_METRE),
        Pad(h=0.6, s=4),
    ],
    ids=["curb", "noise", "noise on 18 %", "low bank"],
)
def test_curbs_and_noise_need_no_matting(ground):
    result = slopes(ground, existing=None)
    assert result.figure("matting_sqft") == 0
    assert not result.table("steep_slopes")


def test_faces_that_taper_to_nothing_on_sloping_ground():
    """A level 80 ft pad, hipped at 4:1 into a 5 % plane: faces end in long thin tips."""
    ground = plane(5, 90)

    def proposed(x, y):
        out_ft = np.maximum(np.maximum(np.abs(x), np.abs(y)) - 40, 0)
        return np.clip(ground(x, y), 900 - out_ft / 4, 900 + out_ft / 4)

    # Each end daylights 2 / (0.25 - 0.05) = 10 ft out, and each half is a trapezoid less the pad.
    half_sqft = 50 * (80 + 100) / 2 - 40 * 80
    assert slopes(proposed, existing=ground).figure("matting_sqft") == approx(
        2 * half_sqft, rel=0.02
    )


def test_a_face_s_height_is_from_toe_to_crest_not_end_to_end():
    """A 3 ft bank along a road that climbs 5 %, so its fall line is 3 x (1 + 0.15^2) ft high."""

    def bank(x, y):
        return 900 + 0.05 * x + np.clip(y / 3, 0, 3)

    [face] = slopes(bank, existing=None, disturbance=None).table("steep_slopes")
    assert face["height_ft"] == approx(3.07, abs=0.1)


@pytest.mark.parametrize("as_tin", [False, True])
@pytest.mark.parametrize("height_ft", [2, -2])
def test_the_two_sides_of_a_berm_or_a_ditch_do_not_cancel(as_tin, height_ft):
    def ground(x, y):
        return BASE_FT + np.interp(x, (-6, 0, 6), (0, height_ft, 0)) + 0 * y

    proposed = tin(meshed(ground, (-40, -6, 0, 6, 40), (-40, 40))) if as_tin else dem(ground, 40)
    [face] = slopes(proposed, None, site=square(60), disturbance=None).table("steep_slopes")
    assert face["area_sqft"] == approx(12 * 60, rel=0.02)
    assert face["height_ft"] == approx(2, abs=0.2)


def test_a_wall_is_not_matted_but_is_reported_until_it_is_marked():
    terrace = raised(level, (square(60), 4))
    result, marked = slopes(terrace), slopes(terrace, armored=LineString(square(60).exterior))
    assert result.figure("matting_sqft") == 0
    assert [step.doubt for step in result.analysis.slopes.steps] == [WALLS]
    assert not marked.analysis.slopes.steps
    assert (result.warned("ARMORED"), marked.warned("walls")) == (True, False)


def test_a_bank_under_three_cells_wide_is_reported():
    assert slopes(Pad(h=2, s=2), cell=4.0).warned("three cells")


@pytest.mark.parametrize(
    ("cell", "h", "s"), [(5, 2, 3), (5, 2, 4), (6.56, 3, 4), (3.28, 1.25, 4), (3.28, 2, 4)]
)
def test_a_low_bank_that_the_cells_blur_is_reported(cell, h, s):
    assert slopes(Pad(a=120, b=100, h=h, s=s), cell=cell).warned("three cells")


@pytest.mark.parametrize("cell", [1.0, 3.28, 5.0])
def test_a_wide_gentle_face_is_no_narrow_bank(cell):
    result = slopes(rounded(Pad(a=60, b=50, h=5, s=6, turn_deg=20)), cell=cell)
    assert [finding.status for finding in result.findings] == ["met"]
    assert not result.analysis.notes.warnings


@pytest.mark.parametrize("source_cell_ft", [1.5, 2, FEET_PER_METRE, 10])
@pytest.mark.parametrize("toward_deg", [180, 125])
def test_a_plane_resampled_by_nearest_neighbour(source_cell_ft, toward_deg):
    def terraced(x, y):
        return plane(18, toward_deg)(
            *(np.floor(v / source_cell_ft) * source_cell_ft for v in (x, y))
        )

    result = slopes(terraced, existing=None)
    assert result.figure("matting_sqft") == 0
    assert result.warned("terraced")


def test_a_level_pad_between_its_cut_and_its_fill_is_not_taken_for_terraces():
    ground = plane(3, 90)

    def graded(x, y):
        out_ft = np.maximum(np.abs(x) - 60, 0)
        return ground(x, y).clip(900 - out_ft / 4, 900 + out_ft / 4)

    result = slopes(graded, ground, cell=2.0)
    assert TERRACED not in result.analysis.slopes.doubts
    # Each face crosses the whole DEM, and runs out where 25 % has made up 1.8 ft on 3 %.
    assert result.figure("matting_sqft") == approx(2 * 200 * 1.8 / 0.22, rel=0.03)
