"""An NLCD raster as the land cover."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx
from qgis.core import QgsRasterLayer
from shapely import Point

from erosion_control.gis.read.role_guess import is_nlcd
from support.ground import BASE_FT
from support.inputs import FEET_PER_METRE, dem, layer, placed, write_raster
from support.plans import records
from support.running import refusal, run
from support.village import SITE

ALBERS = "EPSG:5070"


def planned(**inputs):
    return run("newplan", SITE=layer(SITE), OUTPUT=str(Path("plan.gpkg").absolute()), **inputs)


def nlcd(codes, name="cover.tif", **options):
    """Cells of 30 m in NLCD's projection, with the middle of the site at the middle of them."""
    middle, (rows, columns) = placed(SITE.centroid, ALBERS), codes.shape[-2:]
    placement = (middle.x - 15 * columns, 30, 0, middle.y + 15 * rows, 0, -30)
    return write_raster(codes, placement, ALBERS, name=name, **{"kind": gdal.GDT_Byte} | options)


@pytest.mark.usefixtures("without_rasterio")
def test_an_nlcd_raster_becomes_land_cover_within_a_mile():
    codes = np.full((400, 400), 82)
    codes[190:200, 190:200], codes[190:200, 200:205] = 41, 43
    codes[210, 210], codes[212, 212], codes[214, 214], codes[0, 0] = 99, 0, 95, 11
    raster = nlcd(codes)
    assert is_nlcd(QgsRasterLayer(raster))
    result = planned(LAND_COVER=[raster])
    shapes = {row["cover"]: row["shape"] for row in records(result["OUTPUT"], "land_cover")}
    cell_sqft, all_sqft = (30 * FEET_PER_METRE) ** 2, (400 + 2 * 5280) ** 2
    cells = {"woods": 150, "NLCD 99": 1, "wetland": 1, "cropland": all_sqft / cell_sqft - 153}
    assert {cover: shape.area / cell_sqft for cover, shape in shapes.items()} == approx(
        cells, rel=1e-3
    )
    assert len(shapes["woods"].geoms) == 1
    # The woods' south edge runs through the middle of the site, but for a datum shift of 3 ft.
    assert shapes["woods"].boundary.distance(SITE.centroid) < 4
    assert shapes["woods"].contains(Point(200, 300))
    assert shapes["woods"].intersection(shapes["cropland"]).area < 0.01
    assert [("'99'" in warning) for warning in result.log.warnings] == [True]


def test_an_nlcd_raster_that_misses_the_site_is_not_used():
    far = write_raster(np.full((9, 9), 82), (0, 30, 0, 2e6, 0, -30), ALBERS, kind=gdal.GDT_Byte)
    result = planned(LAND_COVER=[far])
    assert result.warned("no land", "site")
    assert records(result["OUTPUT"], "land_cover") == []


def test_elevations_and_pictures_are_no_land_cover():
    for raster in (
        dem(lambda x, y: BASE_FT + x / 50, extent=500, cell=50),
        nlcd(np.full((3, 9, 9), 82), "photo.tif"),
        nlcd(np.arange(81).reshape(9, 9), "impervious.tif"),
    ):
        assert not is_nlcd(QgsRasterLayer(raster))
        message = refusal("newplan", SITE=layer(SITE), LAND_COVER=[raster], OUTPUT="plan.gpkg")
        assert "not NLCD's" in message
