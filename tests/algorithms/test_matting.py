"""The verdict on 105-7(c)(4)e, where the surface is coarse, resampled, partial or not a design."""

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from shapely import LineString, box

from support.controls import controls
from support.ground import BASE_FT, Pad, level, meshed, plane, raised, rounded, with_hole
from support.inputs import NOTHING_NEAR, dem, layer, placed, square, tin
from support.running import ONLY_FINDINGS, run

KEY = "slope_matting/site"
# A control that covers no slope, so that the plan is judged on the mat that it lacks.
FENCE = (LineString([(-5, -70), (5, -70)]), "silt_fence", {})


def reviewed(proposed, limits, *mats, cell=1.0, existing=level, **more):
    """`proposed` is ground, the path of a DEM, or the corners of triangles."""
    site = (limits.buffer(10) | FENCE[0].buffer(2)).envelope
    extent = tuple(10 * np.round(np.array(site.buffer(10).bounds) / 10))
    if callable(proposed):
        proposed = dem(proposed, extent, cell)
    is_dem = isinstance(proposed, str)
    inputs = {
        "SITE": layer(site),
        "DISTURBANCE": layer(limits),
        "EXISTING_DEM": existing and dem(existing, extent, max(cell, 2.0)),
        "PROPOSED_DEM" if is_dem else "PROPOSED_TIN": proposed if is_dem else tin(proposed),
        "CONTROLS": controls(FENCE, *((mat, "slope_mat", {}) for mat in mats)),
    }
    return run("review", **inputs | NOTHING_NEAR | ONLY_FINDINGS | more)


def around(pad):
    return pad.toe.buffer(5, join_style="mitre")


def warped(path, **options):
    gdal.Warp(f"{path}.tif", path, resampleAlg="bilinear", dstNodata=-9999, **options).Close()
    return f"{path}.tif"


def measured_sqft(proposed, side_ft):
    inputs = {"SITE": layer(square(side_ft)), "EXISTING_DEM": dem(level, 110, 2.0)}
    return run("steepslopes", PROPOSED_DEM=proposed, Z_UNIT=1, **inputs)["MATTING_SQFT"]


@pytest.mark.parametrize(
    ("pad", "cell"),
    [
        (Pad(160, 0, 1, 2, shift_ft=1), 2),
        (Pad(160, 0, 1, 2), 2),
        (Pad(80, 0, 1, 2, turn_deg=30), 2),
        (Pad(80, 0, -1, 4, shift_ft=0.4), 2),
        (Pad(160, 60, 2, 3), 5),
        (Pad(80, 60, 1, 4, turn_deg=45), 5),
        # It lies wholly between two rows of cells.
        (Pad(160, 0, 1, 2), 5),
    ],
)
def test_a_bank_too_narrow_for_the_cells_has_no_figure_and_is_not_passed(pad, cell):
    result = reviewed(pad, around(pad), cell=cell)
    assert (result["MATTING_SQFT"], result.status(KEY)) == (None, "not_checked")
    assert "finer cells" in result.finding(KEY)["remedy"]


def test_a_narrow_berm_is_measured_on_fine_cells_and_mat_settles_it_on_any():
    berm = Pad(160, 0, 1, 2, shift_ft=1)
    fine = reviewed(berm, around(berm), cell=0.5)
    assert (fine["MATTING_SQFT"], fine.status(KEY)) == (approx(656, rel=0.05), "not_met")
    assert reviewed(berm, around(berm), berm.toe, cell=2).status(KEY) == "met"


@pytest.mark.parametrize(
    ("pad", "cell"),
    [
        (Pad(160, 0, 1, 8, shift_ft=1), 2),
        (Pad(160, 60, 2, 10), 5),
        (Pad(80, 60, 2, 10, turn_deg=45), 5),
        (Pad(60, 40, 2, 5, turn_deg=20), 2),
        (Pad(60, 40, 4, 5, turn_deg=45), 3.28),
    ],
)
def test_a_gentle_bank_passes_on_the_same_cells(pad, cell):
    result = reviewed(pad, around(pad), cell=cell)
    assert (result["MATTING_SQFT"], result.status(KEY)) == (0, "met")


def test_gentle_banks_that_taper_to_nothing_pass():
    ground = plane(1.5, 90)

    def graded(x, y):
        out_ft = np.hypot(np.maximum(np.abs(x) - 90, 0), np.maximum(np.abs(y) - 20, 0))
        return ground(x, y).clip(BASE_FT - out_ft / 5, BASE_FT + out_ft / 5)

    assert reviewed(graded, box(-105, -35, 105, 35), existing=ground, cell=2).status(KEY) == "met"


def test_the_low_end_of_a_resampled_face_at_the_limit_needs_mat_as_well():
    """The bank is 4:1 throughout. It is 2 ft high at the west end, and 1 ft at the east."""

    def graded(x, y):
        return BASE_FT + np.clip(y / 4, 0, np.interp(x, (-40, 40), (2, 1)))

    limits, source = box(-70, -5, 70, 15), dem(graded, (-90, -100, 90, 36), 2.0)
    bounds = placed(box(-89, -99, 89, 35)).bounds
    proposed = warped(source, outputBounds=bounds, xRes=2, yRes=2)
    more = {"Z_UNIT": 1, "SITE": layer(box(-95, -80, 95, 20)), "existing": None}
    assert reviewed(proposed, limits, box(-70, -1, 0, 9), **more).status(KEY) != "met"
    assert reviewed(proposed, limits, box(-70, -1, 70, 9), **more).status(KEY) == "met"


def test_a_rounded_face_at_the_limit_survives_a_warp():
    pad = Pad(120, 80, 6, 4)
    result = reviewed(warped(dem(rounded(pad), 110), xRes=0.5, yRes=0.5), around(pad), Z_UNIT=1)
    assert (result["MATTING_SQFT"], result.status(KEY)) == (approx(11_904, rel=0.05), "not_met")


@pytest.mark.parametrize(
    ("cell", "options"),
    [(1, {"xRes": 0.5, "yRes": 0.5}), (2, {"xRes": 1, "yRes": 1}), (1, {"dstSRS": "EPSG:3071"})],
)
@pytest.mark.parametrize(("s", "share"), [(4, 1), (4.3, 0)])
def test_a_low_face_keeps_its_toe_and_crest_when_it_is_resampled(cell, options, s, share):
    pad = Pad(50, 30, 2, s, turn_deg=20)
    proposed = warped(dem(rounded(pad), 60, cell), **options)
    assert measured_sqft(proposed, 100) == approx(share * pad.faces_sqft, rel=0.05)


def test_the_sample_measures_the_same_when_it_is_warped(sample):
    inputs = {name: sample[name] for name in ("SITE", "DISTURBANCE", "EXISTING_DEM")}
    gdal.Warp(
        "half.tif", sample["PROPOSED_DEM"], resampleAlg="bilinear", xRes=0.5, yRes=0.5
    ).Close()
    whole, half = (
        run("steepslopes", PROPOSED_DEM=each, Z_UNIT=1, **inputs)["MATTING_SQFT"]
        for each in (sample["PROPOSED_DEM"], "half.tif")
    )
    assert half == approx(whole, rel=0.02)


def mounds(count, side_ft):
    """Square pyramids with 2:1 sides, 20 ft apart."""
    middles = 20 * (np.arange(count) - count // 2) + 0.2
    pad = Pad(0, 0, side_ft / 4, 2)
    return lambda x, y: np.max([pad(x - middle, y) for middle in middles], axis=0)


def test_small_faces_add_up():
    limits = box(-70, -10, 70, 10)
    assert reviewed(mounds(1, 5), limits, cell=0.5).status(KEY) == "met"
    assert reviewed(mounds(7, 5), limits, cell=0.5).status(KEY) == "not_met"
    one = Pad(0.01, 0.01, 1.25, 2).triangles()
    many = reviewed(np.concatenate([one + np.array([x, 0, 0]) for x in range(-60, 61, 20)]), limits)
    assert many["MATTING_SQFT"] == approx(7 * 25, rel=0.01)
    assert reviewed(mounds(7, 5), limits, limits, cell=0.5).status(KEY) == "met"


@pytest.mark.parametrize(("side_ft", "status"), [(7, "needs_judgement"), (10, "not_met")])
def test_a_face_within_the_cells_error_of_the_smallest_is_too_close_to_call(side_ft, status):
    assert reviewed(mounds(1, side_ft), square(20)).status(KEY) == status


@pytest.mark.parametrize(("percent", "status"), [(24.3, "met"), (24.6, "needs_judgement")])
def test_a_face_within_the_cells_error_of_the_limit_is_too_close_to_call(percent, status):
    pad = Pad(30, 20, 3, 100 / percent)
    assert reviewed(pad, around(pad)).status(KEY) == status


@pytest.mark.parametrize("as_tin", [False, True])
@pytest.mark.parametrize("height_ft", [2, -2])
def test_the_two_sides_of_a_berm_or_a_ditch_do_not_cancel(as_tin, height_ft):
    def ground(x, y):
        return BASE_FT + np.interp(x, (-6, 0, 6), (0, height_ft, 0)) + 0 * y

    inputs = {"SITE": layer(square(60))}
    if as_tin:
        inputs["PROPOSED_TIN"] = tin(meshed(ground, (-40, -6, 0, 6, 40), (-40, 40)))
    else:
        inputs["PROPOSED_DEM"] = dem(ground, 40)
    [face] = run("steepslopes", **inputs).rows("OUTPUT")
    assert face["area_sqft"] == approx(12 * 60, rel=0.02)
    assert face["height_ft"] == approx(2, abs=0.2)


def flight(count, run_ft, tread_ft):
    """Steps of 0.6 ft up to a terrace, and 10:1 down from it: as x, and as the rise there."""
    xs = -40 + np.cumsum([0, *[run_ft, tread_ft] * count])
    rises = 0.6 * ((np.arange(xs.size) + 1) // 2)
    return [-60, *xs, xs[-1] + 10 * rises[-1], 60], [0, *rises, 0, 0]


@pytest.mark.parametrize("run_ft", [1.5, 0.1])
@pytest.mark.parametrize("as_tin", [False, True])
def test_low_steps_add_up_and_a_curb_does_not(as_tin, run_ft):
    def status(count):
        xs, rises = flight(count, run_ft, 3)

        def ground(x, y):
            return BASE_FT + np.interp(x, xs, rises) + 0 * y

        proposed = meshed(ground, xs, (-100, 100)) if as_tin else ground
        return reviewed(proposed, box(-45, -20, 45, 20)).status(KEY)

    assert (status(1), status(6) == "met") == ("met", False)


@pytest.mark.parametrize("cell", [0.5, 2])
def test_a_low_bank_along_a_climbing_road_does_not_gain_the_road_s_rise(cell):
    ground = plane(4, 90)

    def graded(x, y):
        return ground(x, y) + np.clip((15 - np.abs(y)) / 3, 0, 0.5)

    assert reviewed(graded, box(-30, -20, 30, 20), existing=ground, cell=cell).status(KEY) == "met"


def test_faces_outside_the_limits_need_mat_too():
    pad, limits = Pad(40, 30, 3, 3), square(20)
    bare = reviewed(pad, limits)
    assert (bare["MATTING_SQFT"], bare.status(KEY)) == (approx(pad.faces_sqft, rel=0.02), "not_met")
    assert reviewed(pad, limits, pad.toe, SITE=layer(square(150))).status(KEY) == "met"


@pytest.mark.parametrize(
    ("percent", "kind", "status", "expected"),
    [
        (8, "building", "proposed", "not_checked"),
        (8, "paving", "proposed", "not_checked"),
        (8, "building", "existing", "met"),
        (1, "building", "proposed", "met"),
        (4, "paving", "proposed", "met"),
    ],
)
def test_the_existing_ground_is_no_design_for_a_building_on_a_hillside(
    percent, kind, status, expected
):
    new = {"STRUCTURES": [layer(box(-30, -50, 30, 50), kind=[kind], status=[status])]}
    result = reviewed(plane(percent), square(120), existing=plane(percent), cell=2, **new)
    assert result.status(KEY) == expected
    assert ("shows no grading" in result.finding(KEY)["summary"]) == (expected != "met")


def test_a_building_that_is_graded_for_passes_and_needs_the_existing_ground_to():
    def graded(x, y):
        out_ft = np.hypot(np.maximum(np.abs(x) - 20, 0), np.maximum(np.abs(y) - 25, 0))
        return plane(8)(x, y).clip(BASE_FT - out_ft / 5, BASE_FT + out_ft / 5)

    new = {"STRUCTURES": [layer(box(-20, -25, 20, 25), status=["proposed"])], "cell": 2}
    assert reviewed(graded, square(100), existing=plane(8), **new).status(KEY) == "met"
    assert reviewed(plane(8), square(100), existing=None, **new).status(KEY) == "not_checked"


def test_a_surface_that_leaves_out_part_of_the_work_is_not_passed():
    pad, limits = Pad(20, 20, 2, 8), square(120)
    assert reviewed(pad.triangles(), limits).status(KEY) == "met"
    clipped = dem(level, (-70, -70, 0, 70), 2.0)
    holed = with_hole(level, square(50))
    for proposed in (clipped, holed, Pad(20, 20, 4, 3).triangles()[:2]):
        assert reviewed(proposed, limits, cell=2).status(KEY) == "not_checked"
    assert reviewed(clipped, limits, cell=2, DISTURBANCE=None).status(KEY) == "not_checked"


def test_armor_stands_for_mat_unless_it_is_drawn_over_everything():
    pad = Pad(40, 30, 3, 3)
    limits, faces = around(pad), pad.toe.buffer(1) - box(-19, -14, 19, 14)
    assert reviewed(pad, limits, ARMORED=[layer(faces)]).status(KEY) == "met"
    assert reviewed(pad, limits, ARMORED=[layer(limits)]).status(KEY) == "needs_judgement"


@pytest.mark.parametrize(
    ("side_ft", "status", "verdict"),
    [(50, "proposed", "met"), (30, "proposed", "not_met"), (50, "removed", "not_met")],
)
def test_a_basement_s_banks_need_no_mat_under_the_building(side_ft, status, verdict):
    house = layer(square(side_ft), kind=["building"], status=[status])
    assert reviewed(Pad(30, 30, -8, 1), square(70), STRUCTURES=[house]).status(KEY) == verdict


@pytest.mark.parametrize(
    ("berm", "status"),
    [(level, "met"), *((Pad(30, 0, 0.9, 4, turn_deg), "not_checked") for turn_deg in (0, 45))],
    ids=["alone", "with a berm", "with a turned berm"],
)
def test_gentle_banks_in_tenths_of_a_foot_pass(berm, status):
    pad = Pad(60, 50, 3, 6, turn_deg=20)
    ground = rounded(lambda x, y: pad(x, y) + berm(x, y) - BASE_FT, 1)
    assert reviewed(ground, around(pad)).status(KEY) == status


def test_a_face_at_the_limit_in_tenths_of_a_foot_is_found_on_fine_cells():
    pad = Pad(30, 20, 3, 4)
    result = reviewed(rounded(pad, 1), around(pad), cell=0.5)
    assert result.status(KEY) == "not_met"
    assert result["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.1)


@pytest.mark.parametrize(("cut_ft", "status"), [(0, "met"), (1, "not_met")])
def test_a_bluff_on_coarse_lidar_is_built_only_where_it_is_cut(cut_ft, status):
    def bluff(x, y):
        return BASE_FT + np.clip(y - 20, 0, 10) / 2

    design = dem(lambda x, y: bluff(x, y) + Pad(20, 44, -cut_ft, 6)(x, y) - BASE_FT, 60, 1)
    result = reviewed(design, square(80), EXISTING_DEM=dem(bluff, 60, 5))
    assert result.status(KEY) == status


def test_a_wall_is_left_to_judgement_unless_it_is_marked_or_is_a_foundation():
    terrace, limits = raised(level, (square(30), 4)), square(40)
    assert reviewed(terrace, limits).status(KEY) == "needs_judgement"
    wall = layer(shapely.LineString(square(30).exterior))
    assert reviewed(terrace, limits, ARMORED=[wall]).status(KEY) == "met"
    house = layer(square(30), status=["proposed"])
    assert reviewed(terrace, limits, STRUCTURES=[house]).status(KEY) == "met"
