"""Triangles in place of a DEM, against closed forms."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from qgis.core import QgsVectorLayer
from shapely import affinity

from support.ground import BASE_FT, Pad, level, meshed, plane, valley
from support.inputs import FEET_PER_METRE, ORIGIN, dem, layer, raw_layer, saved, square, tin
from support.running import refusal, run

SITE = square(200)
LEVEL = meshed(level, (-120, 120), (-120, 120))


def slopes(proposed, existing=LEVEL, **others):
    surfaces = {"PROPOSED_TIN": tin(proposed)}
    if existing is not None:
        surfaces["EXISTING_TIN"] = tin(existing)
    return run("steepslopes", SITE=layer(SITE), **surfaces, **others)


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
    assert result["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.0005)
    assert result["MATTING_SQYD"] == approx(pad.faces_sqft * np.hypot(1, 1 / pad.s) / 9, rel=0.0005)
    (face,) = result.rows("OUTPUT")
    assert (face["ratio"], face["height_ft"]) == (f"{pad.s:.1f}:1", approx(abs(pad.h), abs=0.05))


def test_corners_rounded_to_a_hundredth_over_a_dem_lose_nothing():
    pad = Pad(h=1.5, turn_deg=31)
    result = run(
        "steepslopes",
        SITE=layer(SITE),
        EXISTING_DEM=dem(level, 120, 3),
        PROPOSED_TIN=tin(pad.triangles().round(2)),
        DISTURBANCE=layer(pad.toe),
    )
    assert result["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.005)


def test_the_fringe_of_a_curved_bank_is_not_matted():
    def knoll(x, y):
        return BASE_FT + 9 * np.cos(x / 25) * np.cos(y / 31)

    corners = meshed(knoll, *[np.arange(-60, 61, 5)] * 2)
    east, north, up = np.cross(*(corners[:, 1:] - corners[:, :1]).swapaxes(0, 1)).T
    steep_sqft = np.abs(up[np.hypot(east, north) >= 0.245 * np.abs(up)]).sum() / 2
    # Less a few specks, which are too small to be faces.
    assert steep_sqft - 100 < slopes(corners, None)["MATTING_SQFT"] <= steep_sqft


@pytest.mark.parametrize("s", [4.05, 4.2])
def test_a_face_just_flatter_is_borderline(s):
    pad = Pad(s=s)
    result = slopes(pad.triangles())
    assert (result["MATTING_SQFT"], result["BORDERLINE_SQFT"]) == (0, round(pad.faces_sqft))


@pytest.mark.parametrize("width_ft", [0.01, 0.17, 1.2])
def test_a_curb_is_no_face_and_no_wall(width_ft):
    result = slopes(section((-50, 0), (0, 0), (width_ft, 0.5), (50, 0.5)))
    assert result["MATTING_SQFT"] == 0
    assert not result.warned("walls")


def test_a_wall_is_reported_and_not_matted():
    result = slopes(section((-50, 0), (0, 0), (0.1, 4), (50, 4)))
    assert result["MATTING_SQFT"] == 0
    assert result.warned("about 101 ft", "walls")


def test_a_bank_that_the_design_leaves_alone_is_natural():
    bank = section((-90, 0), (-60, 0), (-30, 10), (90, 10))
    filled = section((-90, 0), (-60, 0), (-30, 10), (-18, 14), (90, 14))
    result = slopes(filled, bank, DISTURBANCE=layer(shapely.box(-70, -50, 90, 50)))
    assert result["MATTING_SQFT"] == approx(12 * 100, rel=0.005)
    assert result["NATURAL_STEEP_SQFT"] == approx(30 * 100, rel=0.03)


def test_one_triangle_that_is_part_old_bank_and_part_new_counts_for_the_new():
    bank = section((-90, 0), (-60, 0), (-30, 10), (90, 10))
    raised = section((-90, 0), (-60, 0), (0, 20), (90, 20))
    assert slopes(raised, bank)["MATTING_SQFT"] == approx(30 * 100, rel=0.02)


def test_volumes_match_the_closed_forms():
    pad = Pad(turn_deg=20)
    ground = {"SITE": layer(SITE), "EXISTING_TIN": tin(LEVEL)}
    result = run("disturbedarea", **ground, PROPOSED_TIN=tin(pad.triangles()))
    assert (result["FILL_CY"], result["CUT_CY"]) == approx((pad.volume_cy, 0), rel=0.001, abs=0.01)
    assert result["DISTURBED_SQFT"] == approx(pad.toe.area, rel=0.01)

    lift = [[(0, 0, BASE_FT + 1), (90, 0, BASE_FT + 1), (0, 90, BASE_FT + 1)]]
    assert run("disturbedarea", **ground, PROPOSED_TIN=tin(lift))["FILL_CY"] == approx(150, 0.005)


def test_runoff_leaves_a_plane_of_two_triangles_as_the_closed_form_says():
    ground = meshed(plane(2, 160), (-330, 330), (-330, 330))
    result = run("drainage", SITE=layer(square(660)), EXISTING_TIN=tin(ground))
    east = [row for row in result.rows("REACHES") if row["shape"].centroid.x > 329]
    assert sum(row["onsite_acres"] for row in east) == approx(1.82, abs=0.03)
    assert result["OUTFALL_COUNT"] == 0


@settings(max_examples=8)
@given(
    turn_deg=st.floats(0, 360),
    shift_ft=st.floats(-5000, 5000),
    crs=st.sampled_from(["EPSG:8193", "EPSG:3071", "EPSG:26916", "EPSG:4326", "EPSG:3857"]),
    unit=st.sampled_from(["ft", "m"]),
)
def test_a_site_measures_the_same_moved_turned_reprojected_or_in_metres(
    turn_deg, shift_ft, crs, unit
):
    pad = Pad(h=3, s=3, turn_deg=turn_deg, shift_ft=shift_ft)
    field = replace(pad, h=0)

    def put(shape):
        return affinity.translate(affinity.rotate(shape, turn_deg, (0, 0)), shift_ft, shift_ft)

    def surface(corners):
        return tin(corners, crs, feet_per_unit=FEET_PER_METRE if unit == "m" else 1, z_unit=unit)

    inputs = {
        "SITE": layer(put(square(160)), crs=crs),
        "DISTURBANCE": layer(pad.toe, crs=crs),
        "EXISTING_TIN": surface(field.triangles(100)),
        "PROPOSED_TIN": surface(pad.triangles()),
    }
    moved = run("disturbedarea", **inputs)
    # A grid that is true to 0.1 % in length is true to 0.2 % in area.
    assert moved["DISTURBED_SQFT"] == approx(pad.toe.area, rel=0.002)
    assert moved["FILL_CY"] == approx(pad.volume_cy, rel=0.003)
    assert run("steepslopes", **inputs)["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.002)
    pile, stream = shapely.box(0, 0, 20, 20), shapely.LineString([(44.8, -90), (44.8, 90)])
    piles = {"STOCKPILES": layer(put(pile), crs=crs), "HYDROGRAPHY": [layer(put(stream), crs=crs)]}
    assert run("setbacks", SITE=inputs["SITE"], **piles)["NEAREST_FT"] == approx(24.8, rel=0.001)


@pytest.mark.parametrize("kind", ["MultiPolygonZ", "TriangleZ", "PolygonZM", "quads"])
def test_faces_are_read_however_they_are_stored(kind):
    pad = Pad()
    corners = pad.triangles() + np.array([*ORIGIN, 0])
    if kind == "quads":
        corners = np.concatenate([corners[::2], corners[1::2, 2:]], axis=1)
    extra = " 7" if kind == "PolygonZM" else ""
    rings = [", ".join(f"{x} {y} {z}{extra}" for x, y, z in (*each, each[0])) for each in corners]
    shape = "PolygonZ" if kind == "quads" else kind
    wkts = [f"{shape} (({ring}))" for ring in rings]
    if kind == "MultiPolygonZ":
        wkts = [f"{kind} ({', '.join(f'(({ring}))' for ring in rings)})"]
    result = run("steepslopes", SITE=layer(SITE), PROPOSED_TIN=raw_layer(shape, wkts))
    assert result["MATTING_SQFT"] == approx(pad.faces_sqft)


@pytest.mark.parametrize(
    ("surface", "words"),
    [
        (lambda: layer(shapely.Polygon([(0, 0), (9, 0), (0, 9)])), "no elevations"),
        (lambda: tin([[(n, n * n, BASE_FT) for n in range(6)]]), "other shapes than triangles"),
        (lambda: raw_layer("PolygonZ", []), "is empty"),
        (lambda: tin(LEVEL + np.array([9000, 0, 0])), "no elevations on the site"),
        (lambda: tin(LEVEL - np.array([0, 0, 800])), "Z_UNIT"),
        (lambda: tin(LEVEL, crs=""), "no CRS"),
    ],
)
def test_what_is_no_tin_is_refused_by_name(surface, words):
    message = refusal("steepslopes", SITE=layer(SITE), PROPOSED_TIN=surface())
    assert words in message
    assert "PROPOSED_TIN" in message


def test_a_tin_given_beside_its_dem_is_the_one_used():
    result = slopes(Pad().triangles(), PROPOSED_DEM=dem(level, 120, 3))
    assert result["MATTING_SQFT"] == approx(Pad().faces_sqft)
    assert result.warned("PROPOSED_DEM", "only the TIN")


def test_no_steep_face_on_a_surface_from_contours_proves_nothing():
    result = run(
        "steepslopes",
        SITE=layer(SITE),
        EXISTING_TIN=tin(LEVEL),
        PROPOSED_TIN=tin(Pad(s=6).triangles(), made_from="contours"),
    )
    assert result.warned("Faces may have been missed", "made from contours")


def test_a_plan_keeps_the_triangles_until_a_dem_replaces_them():
    pad, wtm = Pad(h=1.5, turn_deg=20), "EPSG:3071"
    hollow = meshed(lambda x, y: valley(x, y) - 9, (-120, 0, 120), (-120, 120))
    in_metres = tin(pad.triangles(), wtm, feet_per_unit=FEET_PER_METRE)
    plan = run(
        "newplan",
        SITE=layer(SITE, crs=wtm),
        EXISTING_TIN=tin(hollow),
        PROPOSED_TIN=saved(in_metres, "design.shp"),
        OUTPUT="plan.gpkg",
    )["OUTPUT"]
    run("updateplan", PLAN=plan, EXISTING_DEM=dem(level, 120, 2))
    assert not QgsVectorLayer(f"{plan}|layername=existing_tin").isValid()
    assert QgsVectorLayer(f"{plan}|layername=proposed_tin").featureCount() == 10

    result = run("reviewplan", PLAN=plan)
    assert result["MATTING_SQFT"] == approx(pad.faces_sqft, rel=0.002)
    assert result["FILL_CY"] == approx(pad.volume_cy, rel=0.003)
    assert any("PROPOSED_TIN" in line and "metres" in line for line in result.log.lines)
