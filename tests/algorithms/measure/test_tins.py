"""Triangles in place of a DEM: however they are stored, placed and kept in a plan."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from qgis.core import QgsVectorLayer
from shapely import affinity

from erosion_control.core.analysis.slopes.steep_slopes import FROM_CONTOURS
from support.ground import BASE_FT, Pad, level, meshed, valley
from support.inputs import FEET_PER_METRE, ORIGIN, dem, layer, raw_layer, saved, square, tin
from support.running import refusal, run

SITE = square(200)
LEVEL = meshed(level, (-120, 120), (-120, 120))


def slopes(proposed, existing=LEVEL, **others):
    surfaces = {"PROPOSED_TIN": tin(proposed)}
    if existing is not None:
        surfaces["EXISTING_TIN"] = tin(existing)
    return run("steepslopes", SITE=layer(SITE), **surfaces, **others)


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
    assert result.warned("PROPOSED_DEM", "TIN")


def test_no_steep_face_on_a_surface_from_contours_proves_nothing():
    result = run(
        "steepslopes",
        SITE=layer(SITE),
        EXISTING_TIN=tin(LEVEL),
        PROPOSED_TIN=tin(Pad(s=6).triangles(), made_from="contours"),
    )
    assert result.warned(FROM_CONTOURS.cause)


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
