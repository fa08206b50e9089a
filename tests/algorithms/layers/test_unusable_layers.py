"""A layer that cannot be used is refused or named, and is never taken to be empty."""

import struct
from pathlib import Path

import pytest
import shapely
from pytest import approx
from qgis.core import QgsCoordinateReferenceSystem, QgsVectorLayer
from shapely import LineString, Polygon, box

from support.inputs import DANE, ORIGIN, cut_short, layer, placed, raw_layer, saved, square
from support.running import ONLY_FINDINGS, refusal, run

X, Y = ORIGIN
HUNDRED = box(0, 0, 100, 100)


def site_sqft(site):
    return run("disturbedarea", SITE=site)["SITE_SQFT"]


@pytest.mark.parametrize("prj", [None, "PROJCS[nonsense"])
@pytest.mark.parametrize("name", ["SITE", "STOCKPILES", "WETLANDS"])
def test_a_missing_or_broken_crs_is_asked_for(name, prj):
    path = saved(layer(HUNDRED), "drawn.shp")
    Path("drawn.prj").write_text(prj) if prj else Path("drawn.prj").unlink()
    message = refusal(
        "setbacks", **{"SITE": layer(HUNDRED), name: [path] if name == "WETLANDS" else path}
    )
    assert f"'drawn' ({name}) has no CRS" in message


def test_feet_labelled_as_degrees():
    assert "do not fit its CRS" in refusal(
        "setbacks", SITE=raw_layer("Polygon", [placed(HUNDRED).wkt], "EPSG:4326")
    )


@pytest.mark.parametrize("wrong_crs", ["EPSG:3071", "EPSG:4326"])
def test_a_layer_far_from_the_site_is_named_and_proves_nothing(wrong_crs):
    astray = raw_layer("Polygon", [placed(HUNDRED).wkt], wrong_crs, "County wetlands")
    result = run(
        "setbacks",
        SITE=layer(HUNDRED),
        STOCKPILES=layer(HUNDRED),
        WETLANDS=[astray],
        ROADS=[layer(box(200, 0, 220, 9))],
        NONE_PRESENT=[0, 2, 4],
    )
    assert result.warned("County wetlands", "far from", "CRS")
    assert result.rows("OUTPUT")[0]["status"] == "not_checked"


def test_an_empty_site():
    message = refusal("review", SITE=layer(title="Parcel"))
    assert "'Parcel' (SITE) is empty" in message


def test_a_whole_county_of_parcels_is_no_site():
    assert "Selected features only" in refusal(
        "review", SITE=layer(HUNDRED, shapely.box(90_000, 0, 90_100, 100))
    )


@pytest.mark.parametrize("name", ["SITE", "WETLANDS"])
def test_a_file_of_several_layers_must_name_one(sample, name):
    bare = sample["SITE"].partition("|")[0]
    message = refusal("setbacks", **sample | {name: bare if name == "SITE" else [bare]})
    assert "hydrography, inlets" in message
    assert "|layername=" in message


@pytest.mark.parametrize(
    ("name", "damaged", "is_padded"),
    [
        ("water.shp", "water.shp", False),
        ("water.shp", "water.shp", True),
        ("water.shp", "water.dbf", False),
        ("water.gml", "water.gml", False),
    ],
)
def test_a_file_that_was_cut_short_is_not_read_as_far_as_it_goes(name, damaged, is_padded):
    streams = [LineString([(x, -100), (x, 100)]) for x in (*range(2000, 2400), 20)]
    water = saved(layer(*streams, name=["Creek"] * len(streams)), name)
    cut_short(damaged, is_padded)
    given = {"SITE": layer(square(200)), "STOCKPILES": layer(square(10)), "HYDROGRAPHY": water}
    message = refusal("review", **given)
    assert "'water" in message
    assert "get or export" in message


def test_a_ring_left_open_in_a_shapefile_is_no_damage():
    pond = placed(Polygon([(20, -50), (9000, -50), (9000, 50), (20, 50)]))
    water = saved(raw_layer("Polygon", [pond.wkt]), "water.shp")
    content = Path(water).read_bytes()
    Path(water).write_bytes(content[:-8] + struct.pack("<d", Y))
    given = {"SITE": layer(square(200)), "STOCKPILES": layer(square(10)), "HYDROGRAPHY": water}
    findings = run("review", **given, **ONLY_FINDINGS).document["findings"]
    assert [f["measured"] for f in findings if f["key"].startswith("stockpile_set")] == [approx(15)]


def test_a_broken_crs_that_was_set_by_hand_is_no_damage():
    path = saved(layer(square(200)), "site.shp")
    Path("site.prj").write_text("PROJCS[nonsense")
    site = QgsVectorLayer(path)
    site.setCrs(QgsCoordinateReferenceSystem(DANE))
    assert site_sqft(site) == approx(200**2)
