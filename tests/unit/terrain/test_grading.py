"""Grading, against closed forms and against the definition of a side slope."""

import math

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import LineString, affinity, box

from erosion_control.core.errors import InputError
from erosion_control.core.model.notes import Notes
from erosion_control.core.model.roles import Role
from erosion_control.core.progress import Progress
from erosion_control.core.terrain.contours import triangle_contours
from erosion_control.core.terrain.grading import grade
from erosion_control.core.terrain.tin import elevations_at, gradients, plan_areas
from support.ground import BASE_FT, level, plane, square, with_hole
from support.in_memory import dem, layer, make_plan

PAD, LINE = box(-30, -20, 30, 20), LineString([(-40, 0), (40, 0)])


def drawn(shape, kind, **fields):
    fields = {"name": "A", "kind": kind} | fields
    return layer(shape, **{name: [value] for name, value in fields.items()})


def graded(*features, ground=level, site=None, balance=False):
    plan = make_plan(site=site or square(180), existing=dem(ground), grading=list(features))
    notes, own = Notes(), plan.with_role(Role.GRADING)
    return grade(own, plan.existing, plan.site, notes, Progress(), balance=balance), notes.warnings


def elevations_ft(grading, *xy):
    return elevations_at(grading.surface.corners_ft, np.array(xy, float)) - BASE_FT


def frustum_cy(length_ft, width_ft, height_ft, side_slope):
    """A prism, four wedges, and four quarters of a cone."""
    run_ft = side_slope * height_ft
    mean_sqft = length_ft * width_ft + (length_ft + width_ft) * run_ft + math.pi * run_ft**2 / 3
    return mean_sqft * height_ft / 27


@pytest.mark.parametrize("turn_deg", [0, 31])
@pytest.mark.parametrize(
    ("shape", "kind", "fields", "sizes"),
    [
        (PAD, "pad", {"elevation_ft": BASE_FT + 5}, (60, 40, 5, 3)),
        (PAD, "pond", {"elevation_ft": BASE_FT - 5, "side_slope": "4:1"}, (60, 40, 5, 4)),
        (LINE, "swale", {"depth_ft": 2, "width_ft": 0}, (80, 0, 2, 3)),
        (LINE, "swale", {"elevation_ft": BASE_FT - 1, "width_ft": 6}, (80, 6, 1, 3)),
        (LINE, "berm", {"depth_ft": 3, "width_ft": 4, "side_slope": 2}, (80, 4, 3, 2)),
    ],
)
def test_a_feature_on_level_ground_is_a_frustum(shape, kind, fields, sizes, turn_deg):
    grading, warnings = graded(drawn(affinity.rotate(shape, turn_deg), kind, **fields))
    volumes_cy = (grading.fill_cy, grading.cut_cy)[:: 1 if kind in ("pad", "berm") else -1]
    assert volumes_cy == approx((frustum_cy(*sizes), 0), rel=0.001, abs=0.001)
    length_ft, width_ft, height_ft, side_slope = sizes
    run_ft, corners = height_ft * side_slope, grading.surface.corners_ft
    banks_sqft = 2 * (length_ft + width_ft) * run_ft + math.pi * run_ft**2
    is_bank = np.isclose(np.hypot(*gradients(corners).T), 1 / side_slope, atol=1e-4)
    assert plan_areas(corners[is_bank]).sum() == approx(banks_sqft, rel=0.002)
    assert grading.limits.area == approx(banks_sqft + length_ft * width_ft, rel=0.002)
    assert not warnings


def test_a_balanced_pad_on_a_plane_lies_at_the_ground_under_its_centre():
    pad = drawn(affinity.rotate(PAD, 31), "pad", elevation_ft=BASE_FT + 2)
    grading, _ = graded(pad, ground=plane(8), balance=True)
    assert grading.shift_ft == approx(-2, abs=0.002)
    assert grading.cut_cy == approx(grading.fill_cy, rel=0.002)


def test_a_pond_stays_while_the_pad_takes_up_its_spoil():
    pond = drawn(box(50, 50, 70, 70), "pond", elevation_ft=BASE_FT - 4)
    grading, _ = graded(drawn(PAD, "pad", elevation_ft=BASE_FT), pond, balance=True)
    assert frustum_cy(60, 40, grading.shift_ft, 3) == approx(frustum_cy(20, 20, 4, 3), rel=0.002)
    grading, warnings = graded(pond, balance=True)
    assert (grading.shift_ft, len(warnings)) == (0, 1)


def test_concave_and_overlapping_features_follow_the_cones_from_their_edges():
    def rolling(x, y):
        return BASE_FT + 0.05 * x + np.sin(x / 23) * np.cos(y / 17)

    notched = affinity.rotate(PAD - box(-5, -5, 10, 30) - box(-24, -14, -12, 6), 20)
    pond = shapely.Point(30, -25).buffer(8, 3)
    grading, _ = graded(
        drawn(notched, "pad", elevation_ft=BASE_FT + 1, slope_percent=3, aspect_deg=-90),
        drawn(pond, "pond", elevation_ft=BASE_FT - 3),
        ground=rolling,
    )
    xy = np.random.default_rng(1).uniform(-55, 55, (600, 2))
    expected_ft = rolling(*xy.T) - BASE_FT
    for shape, top in (
        (notched, lambda at: 1 + 0.03 * (at[:, 0] - notched.centroid.x)),
        (pond, lambda at: np.full(len(at), -3.0)),
    ):
        edge = shapely.get_coordinates(shape.segmentize(0.1))
        fall_ft = np.linalg.norm(xy[:, None] - edge, axis=2) / 3
        tied_ft = expected_ft.clip((top(edge) - fall_ft).max(1), (top(edge) + fall_ft).min(1))
        expected_ft = np.where(shapely.contains_xy(shape, xy), top(xy), tied_ft)
    found_ft = elevations_ft(grading, *xy)
    found_ft = np.where(np.isnan(found_ft), rolling(*xy.T) - BASE_FT, found_ft)
    assert found_ft == approx(expected_ft, abs=0.02)
    assert plan_areas(grading.surface.corners_ft).sum() == approx(grading.limits.area, abs=0.1)


def test_a_sequence_outranks_the_order_of_drawing():
    pad, pond = {"elevation_ft": BASE_FT + 2}, {"elevation_ft": BASE_FT - 2}
    for pad_number, expected_ft in ((1, -2), (3, 2)):
        grading, _ = graded(
            drawn(square(10), "pond", sequence=2, **pond),
            drawn(PAD, "pad", sequence=pad_number, **pad),
        )
        assert elevations_ft(grading, (1, 2)) == approx([expected_ft])


def test_a_drive_climbs_evenly_and_a_swale_follows_the_ground():
    climb = {"elevation_ft": BASE_FT + 1, "end_elevation_ft": BASE_FT + 5}
    grading, _ = graded(drawn(LINE, "drive", width_ft=12, **climb))
    assert elevations_ft(grading, (-20, 5), (20, -5)) == approx([2, 4], abs=0.001)
    grading, _ = graded(drawn(LINE, "swale", width_ft=4, depth_ft=1), ground=plane(5, 270))
    assert elevations_ft(grading, (-20, 1), (20, -1)) == approx([-2, 0], abs=0.001)


def test_a_slope_ends_where_it_first_meets_the_ground():
    def ravine(x, y):
        return BASE_FT - 20 * (x > 34)

    grading, _ = graded(drawn(PAD, "pad", elevation_ft=BASE_FT + 1), ground=ravine)
    assert grading.fill_cy == approx(frustum_cy(60, 40, 1, 3), rel=0.001)


@pytest.mark.parametrize(
    "cut_off",
    [{"site": box(-90, -90, 39, 90)}, {"ground": with_hole(level, box(39, -200, 200, 200))}],
)
def test_a_slope_that_cannot_meet_the_ground_stops_at_a_wall(cut_off):
    grading, warnings = graded(drawn(PAD, "pad", elevation_ft=BASE_FT + 5), **cut_off)
    (wall,) = grading.walls
    assert (wall.is_fill, wall.max_height_ft) == (True, approx(2, abs=0.001))
    assert wall.line.length == approx(40 + 2 * math.sqrt(14.7**2 - 9**2), abs=1.5)
    assert grading.limits.bounds[2] == approx(39, abs=0.001)
    assert wall.feature.name == "A"
    grading, warnings = graded(drawn(PAD, "pad", elevation_ft=BASE_FT + 3), **cut_off)
    assert (grading.walls, warnings) == ((), [])


def test_contours_ring_a_pad_from_its_toe_to_its_crest():
    grading, _ = graded(drawn(PAD, "pad", elevation_ft=BASE_FT + 2))
    contours = triangle_contours(grading.surface.corners_ft, 1)
    assert [level_ft - BASE_FT for level_ft, _ in contours] == [0, 1, 2]
    expected_ft = [200 + 2 * math.pi * run_ft for run_ft in (6, 3, 0)]
    assert [line.length for _, line in contours] == approx(expected_ft, rel=0.001)


@pytest.mark.parametrize(
    ("shape", "kind", "fields", "words"),
    [
        (PAD, "hill", {}, "no known kind"),
        (PAD, "pad", {}, "no elevation_ft"),
        (PAD, "pad", {"elevation_ft": "high"}, "'high'"),
        (PAD, "pad", {"elevation_ft": BASE_FT + 500}, "500 ft above"),
        (PAD, "pad", {"elevation_ft": BASE_FT, "side_slope": 0}, "side_slope of 0"),
        (PAD, "pad", {"elevation_ft": BASE_FT, "slope_percent": 2}, "no aspect_deg"),
        (PAD, "pad", {"elevation_ft": BASE_FT, "slope_percent": 40}, "steeper"),
        (PAD, "swale", {}, "not one line"),
        (LINE, "pond", {}, "covers no ground"),
        (LINE, "berm", {"depth_ft": 1}, "no width_ft"),
        (LINE, "berm", {"width_ft": 1}, "no depth_ft"),
        (LINE, "drive", {"width_ft": 9, "elevation_ft": 0, "end_elevation_ft": 40}, "steeply"),
        (box(95, 0, 99, 9), "pad", {"elevation_ft": BASE_FT}, "outside the site"),
    ],
)
def test_a_bad_feature_is_refused_by_name(shape, kind, fields, words):
    with pytest.raises(InputError, match=f"'A'.*{words}"):
        graded(drawn(shape, kind, **fields))
