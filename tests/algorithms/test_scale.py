"""What keeps large inputs quick, shown without a clock."""

from pathlib import Path

import pytest
import shapely
from osgeo import gdal

from erosion_control.core.importers import dem_file
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.running import run


def plane(x, y):
    return 900 + 0.4 * x + 0.01 * y


def test_a_mosaic_is_not_sampled_for_statistics():
    near, far = dem(plane, 100, 2.0), dem(plane, (9000, -100, 9200, 100), 2.0)
    gdal.BuildVRT("county.vrt", [near, far]).Close()
    # That would open every tile, and leave its findings in the files or beside them.
    before = set(Path().iterdir())
    result = run(
        "steepslopes",
        SITE=layer(square(100)),
        EXISTING_DEM=str(Path("county.vrt").absolute()),
        Z_UNIT=1,
        OUTPUT="memory:",
    )
    assert result["NATURAL_STEEP_SQFT"] == pytest.approx(100**2, rel=0.02)
    assert set(Path().iterdir()) == before
    assert "STATISTICS" not in Path("county.vrt").read_text()


def test_a_dem_that_is_read_in_strips_is_whole(monkeypatch):
    monkeypatch.setattr(dem_file, "CELLS_AT_ONCE", 3000)
    result = run(
        "disturbedarea",
        SITE=layer(square(100)),
        EXISTING_DEM=dem(plane, 60, 0.2),
        PROPOSED_DEM=dem(lambda x, y: plane(x, y) + 2.7 * (y > 0), 60, 2.0),
        Z_UNIT=1,
        OUTPUT="memory:",
    )
    assert result["FILL_CY"] == pytest.approx(100 * 50 * 2.7 / 27, rel=0.001)


@pytest.mark.parametrize(("radius_ft", "gap_ft"), [(40, 20), (100, 0)])
def test_the_nearest_of_finely_drawn_waters(radius_ft, gap_ft):
    """The ring's box holds the pile, and a wetland of 100 ft holds it whole."""
    pile = shapely.Point(0, 0).buffer(10, quad_segs=100)
    ring = shapely.Point(0, 0).buffer(200, 100) - shapely.Point(0, 0).buffer(190, 100)
    wetland = shapely.Point(42, 56).buffer(radius_ft, quad_segs=100)
    result = run(
        "setbacks",
        SITE=layer(square(500)),
        STOCKPILES=layer(pile),
        WETLANDS=[layer(ring, wetland)],
        OUTPUT="memory:",
        **NOTHING_NEAR,
    )
    assert result["NEAREST_FT"] == pytest.approx(gap_ft, abs=0.01)
