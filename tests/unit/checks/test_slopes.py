"""The verdict on 105-7(c)(4)e, where the surface is coarse, partial or not a design."""

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import LineString, box, union_all

from erosion_control.core.checks.slopes import check_slope_matting
from support.control_sites import in_season, on_slope
from support.ground import BASE_FT, Pad, level, meshed, plane, raised, rounded, square, with_hole
from support.in_memory import NOTHING_NEAR, Checked, controls, dem, layer, make_plan, tin

KEY = "slope_matting/site"
# A control that covers no slope, so that the plan is judged on the mat that it lacks.
FENCE = (LineString([(-5, -70), (5, -70)]), "silt_fence", {})


def reviewed(proposed, limits, *mats, cell=1.0, existing=level, **more):
    """`proposed` is ground, a `dem`, or the corners of triangles."""
    site = (limits.buffer(10) | FENCE[0].buffer(2)).envelope
    extent = tuple(10 * np.round(np.array(site.buffer(10).bounds) / 10))
    inputs = {
        "site": site,
        "disturbance": limits,
        "existing": dem(existing, extent, max(cell, 2.0)),
        "proposed": tin(proposed)
        if isinstance(proposed, np.ndarray)
        else dem(proposed, extent, cell),
        "controls": controls(FENCE, *((mat, "slope_mat", {}) for mat in mats)),
    }
    return Checked(make_plan(**inputs | NOTHING_NEAR | more), check_slope_matting)


def around(pad):
    return pad.toe.buffer(5, join_style="mitre")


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
    assert (result.figure("matting_sqft"), result.status(KEY)) == (None, "not_checked")
    assert "finer" in result.finding(KEY).remedy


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
    assert (result.figure("matting_sqft"), result.status(KEY)) == (0, "met")


def test_gentle_banks_that_taper_to_nothing_pass():
    ground = plane(1.5, 90)

    def graded(x, y):
        out_ft = np.hypot(np.maximum(np.abs(x) - 90, 0), np.maximum(np.abs(y) - 20, 0))
        return ground(x, y).clip(BASE_FT - out_ft / 5, BASE_FT + out_ft / 5)

    assert reviewed(graded, box(-105, -35, 105, 35), existing=ground, cell=2).status(KEY) == "met"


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
    assert many.figure("matting_sqft") == approx(7 * 25, rel=0.01)
    assert reviewed(mounds(7, 5), limits, limits, cell=0.5).status(KEY) == "met"


@pytest.mark.parametrize(("side_ft", "status"), [(7, "needs_judgement"), (10, "not_met")])
def test_a_face_within_the_cells_error_of_the_smallest_is_too_close_to_call(side_ft, status):
    assert reviewed(mounds(1, side_ft), square(20)).status(KEY) == status


@pytest.mark.parametrize(("percent", "status"), [(24.3, "met"), (24.6, "needs_judgement")])
def test_a_face_within_the_cells_error_of_the_limit_is_too_close_to_call(percent, status):
    pad = Pad(30, 20, 3, 100 / percent)
    assert reviewed(pad, around(pad)).status(KEY) == status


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
    assert (bare.figure("matting_sqft"), bare.status(KEY)) == (
        approx(pad.faces_sqft, rel=0.02),
        "not_met",
    )
    assert reviewed(pad, limits, pad.toe, site=square(150)).status(KEY) == "met"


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
    new = {"structures": layer(box(-30, -50, 30, 50), kind=[kind], status=[status])}
    result = reviewed(plane(percent), square(120), existing=plane(percent), cell=2, **new)
    assert result.status(KEY) == expected
    assert ("no grading" in result.finding(KEY).summary) == (expected != "met")


def test_a_building_that_is_graded_for_passes_and_needs_the_existing_ground_to():
    def graded(x, y):
        out_ft = np.hypot(np.maximum(np.abs(x) - 20, 0), np.maximum(np.abs(y) - 25, 0))
        return plane(8)(x, y).clip(BASE_FT - out_ft / 5, BASE_FT + out_ft / 5)

    new = {"structures": layer(box(-20, -25, 20, 25), status=["proposed"]), "cell": 2}
    assert reviewed(graded, square(100), existing=plane(8), **new).status(KEY) == "met"
    assert reviewed(plane(8), square(100), existing=None, **new).status(KEY) == "not_checked"


def test_a_surface_that_leaves_out_part_of_the_work_is_not_passed():
    pad, limits = Pad(20, 20, 2, 8), square(120)
    assert reviewed(pad.triangles(), limits).status(KEY) == "met"
    clipped = dem(level, (-70, -70, 0, 70), 2.0)
    holed = with_hole(level, square(50))
    for proposed in (clipped, holed, Pad(20, 20, 4, 3).triangles()[:2]):
        assert reviewed(proposed, limits, cell=2).status(KEY) == "not_checked"
    assert reviewed(clipped, limits, cell=2, disturbance=None).status(KEY) == "not_checked"


def test_armor_stands_for_mat_unless_it_is_drawn_over_everything():
    pad = Pad(40, 30, 3, 3)
    limits, faces = around(pad), pad.toe.buffer(1) - box(-19, -14, 19, 14)
    assert reviewed(pad, limits, armored=faces).status(KEY) == "met"
    assert reviewed(pad, limits, armored=limits).status(KEY) == "needs_judgement"


@pytest.mark.parametrize(
    ("side_ft", "status", "verdict"),
    [(50, "proposed", "met"), (30, "proposed", "not_met"), (50, "removed", "not_met")],
)
def test_a_basement_s_banks_need_no_mat_under_the_building(side_ft, status, verdict):
    house = layer(square(side_ft), kind=["building"], status=[status])
    assert reviewed(Pad(30, 30, -8, 1), square(70), structures=house).status(KEY) == verdict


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
    assert result.figure("matting_sqft") == approx(pad.faces_sqft, rel=0.1)


@pytest.mark.parametrize(("cut_ft", "status"), [(0, "met"), (1, "not_met")])
def test_a_bluff_on_coarse_lidar_is_built_only_where_it_is_cut(cut_ft, status):
    def bluff(x, y):
        return BASE_FT + np.clip(y - 20, 0, 10) / 2

    design = dem(lambda x, y: bluff(x, y) + Pad(20, 44, -cut_ft, 6)(x, y) - BASE_FT, 60, 1)
    result = reviewed(design, square(80), existing=dem(bluff, 60, 5))
    assert result.status(KEY) == status


def test_a_wall_is_left_to_judgement_unless_it_is_marked_or_is_a_foundation():
    terrace, limits = raised(level, (square(30), 4)), square(40)
    assert reviewed(terrace, limits).status(KEY) == "needs_judgement"
    wall = shapely.LineString(square(30).exterior)
    assert reviewed(terrace, limits, armored=wall).status(KEY) == "met"
    house = layer(square(30), status=["proposed"])
    assert reviewed(terrace, limits, structures=house).status(KEY) == "met"


def over_a_pad(existing, *mats, **more):
    """The pad's banks are 12 ft wide, at 3:1."""
    surfaces = {"existing": dem(existing, 40, 2), "site": square(70)}
    return reviewed(dem(Pad(20, 20, 4, 3), 40, 2), square(60), *mats, **surfaces | more)


@pytest.mark.parametrize(
    ("columns", "status"),
    [
        ({"kind": ["building"], "status": ["existing"]}, "not_met"),
        ({"name": ["New house"], "status": ["proposed"]}, "met"),
    ],
)
def test_only_a_new_building_covers_new_banks(columns, status):
    assert over_a_pad(level, structures=layer(square(50), **columns)).status(KEY) == status


def test_armor_that_is_removed_covers_nothing():
    armor = layer(square(50), status=["to be removed"])
    assert over_a_pad(level, armored=armor).status(KEY) == "not_met"


def test_a_bank_that_a_trench_cuts_through_is_built_again():
    line, limits = LineString([(0, -30), (0, 0)]), box(-5, -30, 5, 0)
    work = {"disturbance": limits, "utilities": layer(line, depth_ft=[8.0])}
    bare = over_a_pad(Pad(20, 20, 4, 3), **work)
    assert (bare.status(KEY), bare.figure("matting_sqft")) == ("not_met", approx(10 * 12, rel=0.1))
    assert over_a_pad(Pad(20, 20, 4, 3), limits, **work).status(KEY) == "met"


FILL = Pad(60, 40, 4, 3)
FACES = FILL.toe - box(-30, -20, 30, 20)


@pytest.mark.parametrize(
    ("mat", "details", "status"),
    [
        (FACES, {}, "met"),
        (LineString([(-5, 0), (5, 0)]), {"width_ft": 500}, "not_met"),
        (LineString([(-50, 0), (50, 0)]), {"width_ft": 500}, "not_checked"),
        (FACES - union_all([box(x, -99, x + 2, 99) for x in range(-40, 40, 6)]), {}, "not_met"),
        (FACES, {"date_out": "2027-08-01"}, "not_met"),
        (FACES, {"date_in": "2028-07-01"}, "not_met"),
    ],
)
def test_slope_mat_counts_where_and_when_it_lies(mat, details, status):
    drawn, graded = (mat, "slope_mat", details), dem(FILL, 70, 1)
    terms = level, square(120), FILL.toe.buffer(4), drawn
    result = in_season(*terms, proposed=graded, checks=[check_slope_matting])
    assert result.status("slope_matting/site") == status


def bank(*points):
    """Triangles through a section of (x, rise) pairs, on to level ground at each end."""
    xs, rises = np.transpose([(-60, points[0][1]), *points, (60, points[-1][1])])
    return meshed(lambda x, y: BASE_FT + np.interp(x, xs, rises), xs, (-100, 100))


def furrowed(count, run_ft, rise_ft, tread_percent):
    """A bank of short, steep strips, with 2 ft of flatter ground after each."""
    steps = [(0, 0), *[(run_ft, rise_ft), (2, tread_percent / 50)] * count]
    return bank(*np.cumsum(steps, axis=0) - (10, 0))


@pytest.mark.parametrize(
    ("proposed", "status"),
    [
        # A bank of 1 ft at 27 %, whose groove leaves it 0.7 ft of steep ground; and one at 21 %.
        (bank((0, 0), (1, 0.35), (2.7, 0.65), (3.7, 1)), "not_met"),
        (bank((0, 0), (1, 0.35), (3.7, 0.65), (4.7, 1)), "met"),
        (furrowed(8, 0.3, 0.21, 20), "not_met"),
        (furrowed(8, 0.3, 0.21, 10), "met"),
        (furrowed(8, 0.02, 0.1, 22), "not_met"),
        (furrowed(8, 0.02, 0.1, 15), "met"),
    ],
)
def test_a_bank_that_furrows_split_is_as_steep_as_it_is_from_toe_to_crest(proposed, status):
    limits = square(40)
    assert reviewed(proposed, limits).status(KEY) == status
    assert reviewed(proposed, limits, box(-11, -99, 11, 99)).status(KEY) == "met"


def test_a_strip_that_a_groove_cuts_off_a_face_needs_mat_and_a_curb_below_it_does_not():
    mat = box(-12, -99, 0, 99)
    grooved = bank((-12, 0), (0, 4), (1, 4.1), (2.5, 4.8))
    assert reviewed(grooved, square(40), mat).status(KEY) == "not_met"
    curbed = bank((-14.1, 0), (-14, 0.5), (-12, 0.5), (0, 4.5))
    assert reviewed(curbed, square(40), mat).status(KEY) == "met"


def test_a_ditch_of_a_tin_between_the_cells_is_built_unless_it_was_there():
    ditch, site = bank((-0.5, 0), (0, -1), (0.5, 0)), {"site": box(-40, -1500, 40, 1500)}
    assert reviewed(ditch, box(-20, -90, 20, 90), **site).status(KEY) == "not_met"
    assert reviewed(ditch, box(-20, -90, 20, 90), existing=tin(ditch), **site).status(KEY) == "met"


def test_a_berm_of_a_fine_dem_between_the_cells_that_are_read_is_not_passed():
    def berm(x, y):
        return BASE_FT + 0.8 * np.clip(1 - np.abs(x), 0, 1) + 0 * y

    design = dem(berm, 30, 0.4)
    assert reviewed(design, square(30)).status(KEY) == "not_checked"
    assert reviewed(design, square(30), box(-2, -30, 2, 30)).status(KEY) == "met"
    assert reviewed(design, square(30), existing=design).status(KEY) == "met"


def test_a_step_between_triangles_that_do_not_meet_is_a_wall():
    top, ground = Pad(20, 20, 3, 3).triangles()[:2], meshed(level, (-60, 60), (-60, 60))
    terrace = np.concatenate([top, ground])
    assert reviewed(terrace, square(70)).status(KEY) == "needs_judgement"
    assert (
        reviewed(terrace, square(70), armored=LineString(square(20).exterior)).status(KEY) == "met"
    )


def test_banks_count_though_other_triangles_lie_over_them():
    pit, lid = Pad(20, 20, -3, 3), meshed(level, (-60, 60), (-60, 60))
    result = reviewed(np.concatenate([pit.triangles(), lid]), square(70))
    assert result.figure("matting_sqft") == approx(pit.faces_sqft, rel=0.01)


@pytest.mark.parametrize("as_tin", [False, True])
@pytest.mark.parametrize(("h", "status"), [(1.5, "not_checked"), (0.3, "met")])
def test_a_small_gap_in_the_only_surface_may_hide_a_bank(as_tin, h, status):
    pad = Pad(10, 10, h, 2 / h)
    triangles = np.delete(pad.triangles(90), np.s_[2:10], axis=0)
    proposed = triangles if as_tin else with_hole(pad, pad.toe - square(10))
    assert reviewed(proposed, square(160), existing=None).status(KEY) == status


def test_the_banks_of_a_tin_are_found_well_off_the_site():
    pad = Pad(200, 200, 3, 3)
    result = reviewed(pad.triangles(), square(50), existing=dem(level, 200, 4))
    assert result.figure("matting_sqft") == approx(pad.faces_sqft, rel=0.01)


@pytest.mark.parametrize(
    ("mat", "status"),
    [(square(59.8), "not_met"), (square(62.9) - square(62.7), "not_met"), (square(64), "met")],
)
def test_mat_beside_a_narrow_bank_or_a_thread_along_it_does_not_cover_it(mat, status):
    assert reviewed(Pad(60, 60, 1.4, 2).triangles(), square(80), mat).status(KEY) == status


@pytest.mark.parametrize(
    ("side_slope", "mat_ft", "status"), [(2, 6, "not_met"), (2, 12, "met"), (5, 10, "met")]
)
def test_the_typed_banks_of_a_swale_need_mat(side_slope, mat_ft, status):
    swale = LineString([(0, 60), (0, 0)]), "swale", {"depth_in": 36, "side_slope": side_slope}
    mat = box(-mat_ft / 2, 0, mat_ft / 2, 60), "channel_mat", {}
    assert on_slope(swale, mat, checks=[check_slope_matting]).status(KEY) == status
