"""A CRS passes only if it names no file and no address."""

import pytest
from pyproj import CRS

from erosion_control.core.importers.geopackage_screening import is_self_contained
from support.place import DANE

DANE_PROJ = (
    "+proj=lcc +lat_1=43.0695160375 +lat_0=43.0695160375 +lon_0=-89.4222222222222 "
    "+k_0=1.0000384786 +x_0=247193.294386589 +y_0=146591.989636779 +ellps=GRS80 +units=us-ft"
)
DANE_WKT1, DANE_WKT2 = CRS(DANE).to_wkt("WKT1_GDAL"), CRS(DANE).to_wkt()
GRIDDED = CRS(f"{DANE_PROJ} +nadgrids=@GRID")


@pytest.mark.parametrize("name", ["../a.gsb", "a/b.gsb", "a\\b.gsb", "C:a.gsb", "conus,@~/a.gsb"])
def test_only_a_bare_name_passes_for_a_grid(name):
    assert not is_self_contained(GRIDDED.to_wkt().replace("@GRID", name))


@pytest.mark.parametrize(
    "crs",
    [
        "EPSG:8193+6360",
        "EPSG:4267",
        f"{DANE_PROJ} +nadgrids=@conus,@us_noaa_wihpgn.tif",
        f"{DANE_PROJ} +geoidgrids=us_noaa_g2018u0.tif +vunits=us-ft",
        f'{DANE_WKT1[:-1]},EXTENSION["PROJ4","+proj=tmerc +ellps=GRS80 +to_meter=1200/3937"]]',
        f'{DANE_WKT2[:-1]},REMARK["Cut/fill grid, see control/notes.txt"]]',
    ],
)
def test_an_ordinary_crs_passes(crs):
    assert all(is_self_contained(CRS(crs).to_wkt(form)) for form in ("WKT1_GDAL", "WKT2_2019"))
