"""Surfaces from GIS layers of contours."""

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import box

from support.ground import level
from support.inputs import (
    DANE,
    cut_short,
    dem,
    layer,
    placed,
    raw_layer,
    saved,
    square,
)
from support.running import run
from support.surfaces import area_of, corners_of, imported, refused

ELEVATIONS = [900, 902, 904, 906, 908]


def contour_layer(name, crs=DANE, is_3d=False, **columns):
    """Of a 10 % plane, 200 ft by 80 ft."""
    lines = [
        shapely.LineString([(0, 10 * z, 900 + z), (200, 10 * z, 900 + z)]) for z in range(0, 9, 2)
    ]
    if is_3d:
        wkts = [placed(line).wkt for line in lines]
        return saved(raw_layer("LineStringZ", wkts, crs, **columns), name)
    return saved(layer(*shapely.force_2d(lines), crs=crs, **columns), name)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.shp", {"ContourEle": ELEVATIONS, "contour": ["Index"] * 5}),
        ("a.gpkg", {"is_3d": True, "Elevation": [0] * 5}),
        ("a.geojson", {"crs": "EPSG:4326", "ELEV": ELEVATIONS}),
    ],
)
def test_a_contour_layer_gives_its_plane(name, options):
    result = imported(contour_layer(name, **options))
    assert result.warned("2 feet")
    fill = run(
        "disturbedarea",
        SITE=layer(box(10, 10, 190, 70)),
        WHOLE_SITE=True,
        EXISTING_DEM=dem(level, (0, 0, 200, 80), 2),
        PROPOSED_DEM=result["OUTPUT"],
    )["FILL_CY"]
    assert fill == approx(180 * 60 * 4 / 27, rel=0.005)


def test_doubtful_elevations_are_asked_for_and_an_extent_crops(monkeypatch):
    assert "'top'" in refused(contour_layer("a.shp", top=ELEVATIONS))
    path = contour_layer("b.gpkg", is_3d=True, elev=[z + 1 for z in ELEVATIONS])
    assert "'elev' or '$z'" in refused(path)
    assert "no field 'level'" in refused(path, HEIGHT_FIELD="level")
    west, south, east, north = placed(box(50, -5, 150, 45)).bounds
    extent = f"{west},{east},{south},{north} [{DANE}]"
    result = imported(f"{path}|layername=b", HEIGHT_FIELD="$Z", EXTENT=extent)
    assert area_of(result) == approx(100 * 40)
    assert np.unique(corners_of(result)[..., 2]) == approx(ELEVATIONS[:3])
    assert "not a layer of lines" in refused(saved(layer(square(10)), "c.gpkg"))
    monkeypatch.setattr("erosion_control.gis.read.contours.MAX_VERTICES", 9)
    assert "set EXTENT" in refused(path)


@pytest.mark.parametrize("crs", ["EPSG:3857", "EPSG:4326"])
def test_contours_from_a_web_map_have_their_feet_and_their_true_slope(crs):
    lines = [shapely.LineString([(x, -50), (x, 50)]) for x in (0, 8, 16)]
    contours = saved(layer(*lines, crs=crs, ELEV=["900", "902", "904"]), "contours.gpkg")
    result = run("importsurface", INPUT=contours, OUTPUT=None, OUTPUT_TIN="tin.gpkg")
    assert np.array([row["slope_pct"] for row in result.rows("OUTPUT_TIN")]) == approx(25, abs=0.02)


@pytest.mark.parametrize("is_padded", [False, True])
def test_contours_that_were_cut_short_make_no_surface(is_padded):
    path = contour_layer("contours.shp", elev=ELEVATIONS)
    cut_short(path, is_padded)
    assert "get or export" in refused(path)


def test_a_mistyped_ring_in_a_layer_of_contours():
    levels = [902, 904, 960, 908, 910]
    rings = [
        shapely.LineString(shapely.Point(0, 0).buffer(120 - 20 * n).exterior) for n in range(5)
    ]
    path = saved(layer(*rings, elev=levels), "contours.gpkg")
    assert corners_of(imported(path))[..., 2].max() == 910
    assert corners_of(imported(path, KEEP_BLUNDERS=True))[..., 2].max() == 960
