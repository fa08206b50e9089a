"""`steepslopes`: its outputs, and DEMs that were resampled, warped or thinned."""

import math

import pytest
from osgeo import gdal
from pytest import approx

from erosion_control.core.terrain import raster_surface
from support.ground import Pad, level, rounded
from support.inputs import dem, layer, square
from support.running import refusal, run


def slopes(proposed, existing=level, cell=1.0, **more):
    inputs = {
        "SITE": layer(square(190)),
        "DISTURBANCE": layer(square(180)),
        "EXISTING_DEM": existing and dem(existing),
        "PROPOSED_DEM": proposed and dem(proposed, cell=cell),
    }
    return run("steepslopes", **inputs | more)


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


def test_existing_ground_alone_gives_no_matting_figure():
    result = slopes(None, existing=Pad())
    assert (result["MATTING_SQFT"], result["MATTING_SQYD"]) == (None, None)
    assert result["NATURAL_STEEP_SQFT"] == approx(Pad().faces_sqft, rel=0.02)


def test_a_surface_is_needed():
    assert "EXISTING_DEM" in refusal("steepslopes", SITE=layer(square(100)))


@pytest.mark.parametrize(("s", "share"), [(4, 1), (4.3, 0)])
def test_a_surface_mottled_by_warping(tmp_path, s, share):
    pad, warped = Pad(a=60, b=50, h=8, s=s), str(tmp_path / "degrees.tif")
    gdal.Warp(warped, dem(pad), dstSRS="EPSG:4326", resampleAlg="bilinear", dstNodata=-9999).Close()
    result = slopes(None, existing=None, PROPOSED_DEM=warped)
    assert result["MATTING_SQFT"] == approx(share * pad.faces_sqft, rel=0.06)


def test_a_thinned_surface_says_so(monkeypatch):
    monkeypatch.setattr(raster_surface, "MAX_NATIVE_CELLS", 5000)
    assert slopes(Pad(h=6)).warned("thinned", "3.0 ft")


def warped(path, **options):
    gdal.Warp(f"{path}.tif", path, resampleAlg="bilinear", dstNodata=-9999, **options).Close()
    return f"{path}.tif"


def measured_sqft(proposed, side_ft):
    inputs = {"SITE": layer(square(side_ft)), "EXISTING_DEM": dem(level, 110, 2.0)}
    return run("steepslopes", PROPOSED_DEM=proposed, Z_UNIT=1, **inputs)["MATTING_SQFT"]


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
