import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from pytest import approx
from shapely import LineString, box

from erosion_control.core.terrain import raster_surface as dem_format
from support.ground import Pad, level, noisy, plane, raised, rounded
from support.inputs import FEET_PER_METRE, dem, layer, square
from support.running import refusal, run


def slopes(proposed, existing=level, cell=1.0, **more):
    inputs = {
        "SITE": layer(square(190)),
        "DISTURBANCE": layer(square(180)),
        "EXISTING_DEM": existing and dem(existing),
        "PROPOSED_DEM": proposed and dem(proposed, cell=cell),
    }
    return run("steepslopes", **inputs | more)


def classes(result):
    return sorted(row["class"] for row in result.rows("OUTPUT"))


@pytest.mark.parametrize("turn_deg", [0, 20, 45])
def test_a_pad_at_exactly_4_to_1_is_one_region_of_all_its_faces(turn_deg):
    pad = Pad(turn_deg=turn_deg)
    result = slopes(rounded(pad))
    [face] = result.rows("OUTPUT")
    assert result["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.02)
    assert result["MATTING_SQYD"] == approx(pad.faces_sqft * math.hypot(1, 0.25) / 9, rel=0.02)
    assert (face["class"], face["ratio"]) == ("matting", "4.0:1")
    assert face["percent"] == approx(25, abs=0.15)
    assert face["height_ft"] == approx(4, abs=0.1)
    assert len(face["shape"].geoms[0].exterior.coords) < 60


@pytest.mark.parametrize("turn_deg", [0, 20, 45])
def test_a_pad_at_4_point_2_to_1_is_only_borderline(turn_deg):
    pad = Pad(s=4.2, turn_deg=turn_deg)
    result = slopes(rounded(pad))
    assert result["MATTING_SQFT"] == 0
    assert classes(result) == ["borderline"]
    assert result["BORDERLINE_SQFT"] == approx(pad.faces_sqft, rel=0.05)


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
    assert slopes(rounded(pad))["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.02)


@pytest.mark.parametrize("cell", [0.25, 0.5, 2.0])
def test_other_cell_sizes(cell):
    pad = Pad(turn_deg=20)
    result = slopes(rounded(pad), cell=cell)
    assert result["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.02)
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
    assert result["MATTING_SQFT"] == 0
    assert not result.rows("OUTPUT")


def test_a_wall_is_not_matted_but_is_reported_until_it_is_marked():
    terrace = raised(level, (square(60), 4))
    result = slopes(terrace)
    assert result["MATTING_SQFT"] == 0
    assert result.warned("walls", "ARMORED")
    assert not slopes(terrace, ARMORED=[layer(LineString(square(60).exterior))]).warned("walls")


def test_a_bank_under_three_cells_wide_is_reported():
    assert slopes(Pad(h=2, s=2), cell=4.0).warned("three cells")


@pytest.mark.parametrize("source_cell_ft", [1.5, 2, FEET_PER_METRE, 10])
@pytest.mark.parametrize("toward_deg", [180, 125])
def test_a_plane_resampled_by_nearest_neighbour(source_cell_ft, toward_deg):
    def terraced(x, y):
        return plane(18, toward_deg)(
            *(np.floor(v / source_cell_ft) * source_cell_ft for v in (x, y))
        )

    result = slopes(terraced, existing=None)
    assert result["MATTING_SQFT"] == 0
    assert result.warned("terraced")


def test_natural_steep_ground_is_a_class_of_its_own():
    def bluff(x, y):
        return 900 + 0.4 * np.clip(x - 60, 0, 20)

    pad = Pad(a=40, b=40, h=3)
    result = slopes(lambda x, y: bluff(x, y) + pad(x, y) - 900, existing=bluff)
    assert result["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.02)
    assert result["NATURAL_STEEP_SQFT"] == approx(20 * 190, rel=0.02)
    assert classes(result) == ["matting", "natural"]


def test_steep_ground_that_is_graded_away_is_no_longer_natural():
    result = slopes(level, existing=Pad())
    assert (result["MATTING_SQFT"], result["NATURAL_STEEP_SQFT"]) == (0, 0)


def test_existing_ground_alone_gives_no_matting_figure():
    result = slopes(None, existing=Pad())
    assert (result["MATTING_SQFT"], result["MATTING_SQYD"]) == (None, None)
    assert result["NATURAL_STEEP_SQFT"] == approx(Pad().faces_sqft, rel=0.02)


@pytest.mark.parametrize(
    ("existing", "other_half", "share"), [(level, "outside_limits", 1), (None, "natural", 0.5)]
)
def test_what_is_known_to_be_built_is_in_the_total_even_outside_the_limits(
    existing, other_half, share
):
    result = slopes(Pad(), existing=existing, DISTURBANCE=layer(box(0, -90, 90, 90)))
    assert result["MATTING_SQFT"] == approx(share * Pad().faces_sqft, rel=0.02)
    assert classes(result) == ["matting", other_half]


def test_riprap_is_left_out():
    result = slopes(Pad(), ARMORED=[layer(box(40, -10, 60, 10))])
    assert result["MATTING_SQFT"] == approx(Pad().faces_sqft - 16 * 20, rel=0.02)
    [riprap] = [row for row in result.rows("OUTPUT") if row["class"] == "armored"]
    assert riprap["area_sqft"] == approx(16 * 20, rel=0.02)


def test_a_face_s_height_is_from_toe_to_crest_not_end_to_end():
    """A 3 ft bank along a road that climbs 5 %, so its fall line is 3 x (1 + 0.15^2) ft high."""

    def bank(x, y):
        return 900 + 0.05 * x + np.clip(y / 3, 0, 3)

    [face] = slopes(bank, existing=None, DISTURBANCE=None).rows("OUTPUT")
    assert face["height_ft"] == approx(3.07, abs=0.1)


def test_a_surface_is_needed():
    assert "EXISTING_DEM" in refusal("steepslopes", SITE=layer(square(100)))


@pytest.mark.parametrize(
    ("cell", "h", "s"), [(5, 2, 3), (5, 2, 4), (6.56, 3, 4), (3.28, 1.25, 4), (3.28, 2, 4)]
)
def test_a_low_bank_that_the_cells_blur_is_reported(cell, h, s):
    assert slopes(Pad(a=120, b=100, h=h, s=s), cell=cell).warned("three cells")


@pytest.mark.parametrize("cell", [1.0, 3.28, 5.0])
def test_a_wide_gentle_face_is_no_narrow_bank(cell):
    assert not slopes(rounded(Pad(a=60, b=50, h=5, s=6, turn_deg=20)), cell=cell).log.warnings


def test_faces_that_taper_to_nothing_on_sloping_ground():
    """A level 80 ft pad, hipped at 4:1 into a 5 % plane: faces end in long thin tips."""
    ground = plane(5, 90)

    def proposed(x, y):
        out_ft = np.maximum(np.maximum(np.abs(x), np.abs(y)) - 40, 0)
        return np.clip(ground(x, y), 900 - out_ft / 4, 900 + out_ft / 4)

    # Each end daylights 2 / (0.25 - 0.05) = 10 ft out, and each half is a trapezoid less the pad.
    half_sqft = 50 * (80 + 100) / 2 - 40 * 80
    assert slopes(proposed, existing=ground)["MATTING_SQFT"] == approx(2 * half_sqft, rel=0.02)


@pytest.mark.parametrize(("s", "share"), [(4, 1), (4.3, 0)])
def test_a_surface_mottled_by_warping(tmp_path, s, share):
    pad, warped = Pad(a=60, b=50, h=8, s=s), str(tmp_path / "degrees.tif")
    gdal.Warp(warped, dem(pad), dstSRS="EPSG:4326", resampleAlg="bilinear", dstNodata=-9999).Close()
    result = slopes(None, existing=None, PROPOSED_DEM=warped)
    assert result["MATTING_SQFT"] == approx(share * pad.faces_sqft, rel=0.06)


def test_a_thinned_surface_says_so(monkeypatch):
    monkeypatch.setattr(dem_format, "MAX_NATIVE_CELLS", 5000)
    assert slopes(Pad(h=6)).warned("thinned to 3.0 ft cells", "in parts")


def test_a_level_pad_between_its_cut_and_its_fill_is_not_taken_for_terraces():
    ground = plane(3, 90)

    def graded(x, y):
        out_ft = np.maximum(np.abs(x) - 60, 0)
        return ground(x, y).clip(900 - out_ft / 4, 900 + out_ft / 4)

    result = slopes(graded, ground, cell=2.0)
    assert not result.warned("terraced")
    # Each face crosses the whole DEM, and runs out where 25 % has made up 1.8 ft on 3 %.
    assert result["MATTING_SQFT"] == approx(2 * 200 * 1.8 / 0.22, rel=0.03)
