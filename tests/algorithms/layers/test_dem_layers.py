"""A DEM measures the same on any grid and in any unit, with rasterio and without it."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx
from qgis.core import QgsCoordinateReferenceSystem, QgsProject, QgsRasterLayer, QgsRasterRange
from shapely import box

from support.ground import Pad, level, plane, with_hole
from support.inputs import (
    FEET_PER_METRE,
    ORIGIN,
    dem,
    layer,
    placed,
    raw_layer,
    square,
    write_raster,
)
from support.running import refusal, run

PAD = Pad(turn_deg=20)
pytestmark = pytest.mark.usefixtures("either_library")


def earthwork(existing, proposed, **more):
    inputs = {"SITE": layer(square(190)), "DISTURBANCE": layer(square(180))}
    return run("disturbedarea", EXISTING_DEM=existing, PROPOSED_DEM=proposed, **inputs | more)


def assert_is_the_pad(proposed, **more):
    assert earthwork(dem(level), proposed, **more)["FILL_CY"] == approx(PAD.volume_cy, rel=0.005)
    matting = run("steepslopes", SITE=layer(square(190)), PROPOSED_DEM=proposed, **more)
    assert matting["MATTING_SQFT"] == approx(PAD.faces_sqft, rel=0.02)


def in_metres(ground):
    return lambda x, y: ground(x, y) / FEET_PER_METRE


def test_metre_cells_with_elevations_in_feet_slope_10_percent():
    west, _, _, north = placed(square(200), "EPSG:3071").bounds
    elevations = np.tile(900 + 0.328084 * np.arange(70), (70, 1))
    raster = write_raster(elevations, (west, 1, 0, north, 0, -1), "EPSG:3071")
    site = {"SITE": layer(square(150), crs="EPSG:3071"), "EXISTING_DEM": raster}
    assert run("steepslopes", **site)["NATURAL_STEEP_SQFT"] == 0
    assert {row["percent"] for row in run("drainage", **site).rows("PATHS")} == {10.0}


@pytest.mark.parametrize("swap", [False, True])
def test_a_vertical_crs_never_converts_elevations(swap):
    surfaces = [dem(level, crs="EPSG:8193+6360"), dem(level, crs="EPSG:3071")]
    result = earthwork(*(surfaces[::-1] if swap else surfaces))
    assert (result["CUT_CY"], result["FILL_CY"]) == (0, 0)


def test_eastings_over_two_million_survey_feet_do_not_shift():
    """A 4 ft shift on this 10 % plane would read as 480 cu yd."""
    south_zone, ground = "EPSG:2930", plane(10, 90)
    assert placed(square(1), south_zone).bounds[0] > 2_000_000
    limits = layer(square(180), crs=south_zone)
    result = earthwork(
        dem(ground, crs="EPSG:3071"), dem(ground, crs=south_zone), SITE=limits, DISTURBANCE=limits
    )
    assert result["GROSS_CY"] < 1


@pytest.mark.parametrize(
    ("value", "declared", "is_warned"),
    [
        (np.nan, None, False),
        (3.4e38, 3.4e38, False),
        (-9999, -9999, False),
        (3.4e38, None, True),
        (-9999, None, True),
        (0, None, True),
        (-32768, -9999, True),
    ],
)
def test_nodata_is_missing_ground(value, declared, is_warned):
    options = {} if declared is None else {"NoDataValue": declared}
    existing = dem(with_hole(level, box(76, -200, 200, 200), value), cell=2.0, **options)
    result = earthwork(existing, dem(PAD))
    assert (result["CUT_CY"], result["FILL_CY"]) == (0, approx(PAD.volume_cy, rel=0.005))
    assert result.warned("undeclared nodata") == is_warned
    assert result.warned("only 90 %")


def test_nodata_set_only_in_the_layer_s_properties():
    existing = QgsRasterLayer(dem(with_hole(level, box(70, -200, 200, 200), 888.8)))
    existing.dataProvider().setUserNoDataValue(1, [QgsRasterRange(888.8, 888.8)])
    result = earthwork(existing, dem(PAD))
    assert result["FILL_CY"] == approx(PAD.volume_cy, rel=0.005)
    assert not result.warned("undeclared")


def test_zero_is_ground_on_a_local_datum():
    result = earthwork(dem(lambda x, y: 0), dem(lambda x, y: PAD(x, y) - 900), Z_UNIT=1)
    assert result["FILL_CY"] == approx(PAD.volume_cy, rel=0.005)
    assert result.warned("local datum")


def test_scale_and_offset():
    assert_is_the_pad(
        dem(
            lambda x, y: np.round((PAD(x, y) - 880) * 100),
            kind=gdal.GDT_Int16,
            Scale=0.01,
            Offset=880,
        )
    )


@pytest.mark.parametrize(
    ("ground", "options"),
    [
        (PAD, {"cell": (1.0, 1.6)}),
        (PAD, {"crs": "EPSG:4326", "cell": 4e-6}),
        (in_metres(PAD), {"crs": "EPSG:4269", "cell": 4e-6}),
        (in_metres(PAD), {"crs": "EPSG:3857", "cell": 0.4}),
        (in_metres(PAD), {"crs": "EPSG:3071", "cell": 0.3}),
        (in_metres(PAD), {"UnitType": "m"}),
        (in_metres(PAD), {"crs": "EPSG:8193+5703"}),
    ],
    ids=[
        "oblong cells",
        "degrees",
        "degrees and metres",
        "mercator",
        "metres",
        "band unit",
        "vertical crs",
    ],
)
def test_the_same_figures_on_any_grid(ground, options):
    assert_is_the_pad(dem(ground, **options))


def test_a_south_up_and_turned_grid():
    cos, sin = np.cos(0.3), np.sin(0.3)
    column, row = np.meshgrid(np.arange(300) - 149.5, np.arange(300) - 149.5)
    elevations = PAD(column * cos - row * sin, column * sin + row * cos)
    corner = ORIGIN[0] - 150 * (cos - sin), ORIGIN[1] - 150 * (sin + cos)
    assert_is_the_pad(
        write_raster(elevations, (corner[0], cos, -sin, corner[1], sin, cos), "EPSG:8193")
    )


def test_a_vrt_of_tiles(tmp_path):
    tiles = [dem(PAD, (x, y, x + 100, y + 100)) for x in (-100, 0) for y in (-100, 0)]
    gdal.BuildVRT(str(tmp_path / "tiles.vrt"), tiles).Close()
    assert_is_the_pad(str(tmp_path / "tiles.vrt"))


def test_a_crs_set_only_on_the_layer():
    # The project owns it: QGIS never frees a failed run's traceback, and a raster layer left alive
    # in one crashes Python at exit.
    raster = QgsProject.instance().addMapLayer(QgsRasterLayer(dem(PAD, crs=None)))
    assert "no CRS" in refusal("steepslopes", SITE=layer(square(190)), PROPOSED_DEM=raster)
    raster.setCrs(QgsCoordinateReferenceSystem("EPSG:8193"))
    assert_is_the_pad(raster)


@pytest.mark.parametrize("kind", ["hillshade", "hillshade as floats", "photo"])
def test_a_picture_is_refused(kind):
    grey = np.random.default_rng(1).integers(177, 255, (200, 200))
    picture = write_raster(
        np.stack([grey] * 3) if kind == "photo" else grey,
        (ORIGIN[0] - 100, 1, 0, ORIGIN[1] + 100, 0, -1),
        "EPSG:8193",
        kind=gdal.GDT_Float32 if "floats" in kind else gdal.GDT_Byte,
    )
    message = refusal("drainage", SITE=layer(square(190)), EXISTING_DEM=picture, Z_UNIT=2)
    assert "hillshade" in message
    assert "EXISTING_DEM" in message


def test_a_ten_metre_dem_is_too_coarse_for_banks():
    result = run(
        "steepslopes", SITE=layer(square(190)), PROPOSED_DEM=dem(PAD, 300, 10, "EPSG:3071")
    )
    assert (result["MATTING_SQFT"], result["NATURAL_STEEP_SQFT"]) == (None, None)
    assert result.warned("too coarse", "2 ft")


@pytest.mark.parametrize(
    ("elevation", "crs"),
    [(100, "EPSG:8193"), (274, "EPSG:8193"), (585, "EPSG:3071")],
    ids=["neither", "metres in a CRS of feet", "both"],
)
def test_elevations_of_unknown_unit_are_refused_with_their_range(elevation, crs):
    message = refusal(
        "steepslopes", SITE=layer(square(90)), EXISTING_DEM=dem(lambda x, y: elevation, crs=crs)
    )
    assert "Z_UNIT" in message
    assert f"{elevation}.0" in message


def test_outside_wisconsin_the_unit_must_be_given():
    in_iowa = raw_layer("Polygon", [box(500_010, 4_650_010, 500_040, 4_650_040).wkt], "EPSG:26915")
    raster = write_raster(np.full((50, 50), 900), (500_000, 1, 0, 4_650_050, 0, -1), "EPSG:26915")
    assert "Z_UNIT" in refusal("steepslopes", SITE=in_iowa, EXISTING_DEM=raster)
    assert (
        run("steepslopes", SITE=in_iowa, EXISTING_DEM=raster, Z_UNIT=1)["NATURAL_STEEP_SQFT"] == 0
    )


@pytest.mark.parametrize(
    "make",
    [
        lambda: dem(level, (5000, 0, 5100, 100)),
        lambda: dem(level, (100, 0, 200, 100)),
        lambda: dem(with_hole(level, square(150))),
        lambda: dem(lambda x, y: -9999),
        lambda: write_raster(
            np.full((9, 9), 900), (ORIGIN[0], 1, 0, ORIGIN[1], 0, -1), "EPSG:4326"
        ),
    ],
    ids=["far", "beside", "a hole", "all nodata", "wrong CRS"],
)
def test_a_dem_that_misses_the_site(make):
    message = refusal("review", SITE=layer(square(100)), EXISTING_DEM=make())
    assert "EXISTING_DEM" in message
    assert "no elevations on the site" in message


def test_a_file_cut_short(tmp_path):
    path = tmp_path / "cut.tif"
    dem(level, name=path)
    path.write_bytes(path.read_bytes()[:20_000])
    assert "cannot be read" in refusal("drainage", SITE=layer(square(100)), EXISTING_DEM=str(path))


def test_nodata_in_the_layer_s_properties_is_the_stored_value():
    stored = with_hole(lambda x, y: np.full(x.shape, 2000), box(76, -200, 200, 200), 7777)
    existing = QgsRasterLayer(dem(stored, kind=gdal.GDT_Int16, Scale=0.01, Offset=880))
    existing.dataProvider().setUserNoDataValue(1, [QgsRasterRange(7777, 7777)])
    assert earthwork(existing, dem(PAD))["CUT_CY"] == 0


def test_a_site_inside_a_collar_of_zeros():
    collared = dem(with_hole(level, box(-600, -600, 400, 600), 0), 600, 4.0)
    assert "no elevations" in refusal(
        "drainage", SITE=layer(square(100)), EXISTING_DEM=collared, Z_UNIT=1
    )
