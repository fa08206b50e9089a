import math
import struct
from pathlib import Path

import pytest
import shapely
from pytest import approx
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)
from shapely import LineString, MultiPolygon, Polygon, box

from support.inputs import (
    DANE,
    NOTHING_NEAR,
    ORIGIN,
    cut_short,
    layer,
    placed,
    raw_layer,
    saved,
    square,
)
from support.running import refusal, run

X, Y = ORIGIN
HUNDRED = box(0, 0, 100, 100)


def site_sqft(site):
    return run("disturbedarea", SITE=site)["SITE_SQFT"]


@pytest.mark.parametrize("crs", ["EPSG:3857", "EPSG:4326", "EPSG:4269"])
def test_six_tenths_of_an_acre_in_any_crs(crs):
    lot = box(0, 0, 132, 198)
    assert site_sqft(layer(lot, crs=crs)) == approx(0.6 * 43_560, rel=0.0005)


def test_a_site_with_a_vertical_crs():
    site = layer(HUNDRED)
    navd88 = QgsCoordinateReferenceSystem("EPSG:6360")
    site.setCrs(QgsCoordinateReferenceSystem.createCompoundCrs(site.crs(), navd88)[0])
    assert site.crs().hasVerticalAxis()
    assert site_sqft(site) == 10_000


@pytest.mark.parametrize("crs", ["EPSG:3857", "EPSG:4326", "EPSG:3071"])
def test_layers_in_other_crss_than_the_site_s_line_up(crs):
    pile, wetland = layer(box(20, 20, 40, 40), crs=crs), layer(box(-9, -9, 5, 0))
    result = run("setbacks", SITE=layer(HUNDRED, crs=crs), STOCKPILES=pile, WETLANDS=[wetland])
    assert result["NEAREST_FT"] == approx(25, abs=0.02)


def test_distances_are_true_in_web_mercator():
    def mercator(shape):
        return layer(shape, crs="EPSG:3857")

    result = run(
        "setbacks",
        SITE=mercator(square(300)),
        STOCKPILES=mercator(box(20, 0, 40, 20)),
        WETLANDS=[mercator(box(-9, 0, 0, 9))],
    )
    assert (result["VIOLATIONS"], result["NEAREST_FT"]) == (1, approx(20, abs=0.01))


def test_a_bow_tie_is_repaired_with_a_note():
    result = run(
        "disturbedarea",
        SITE=layer(Polygon([(0, 0), (100, 100), (100, 0), (0, 100)]), title="Parcel"),
    )
    assert result["SITE_SQFT"] == 5000
    assert result.warned("Parcel", "repaired")


def with_z_and_m():
    ring = ", ".join(f"{x} {y} {900 + x % 7} 5" for x, y in placed(HUNDRED).exterior.coords)
    return raw_layer("PolygonZM", [f"POLYGON ZM (({ring}))"])


@pytest.mark.parametrize(
    "make",
    [
        lambda: layer(box(0, 0, 70, 100), box(30, 0, 100, 100)),
        lambda: layer(MultiPolygon([box(0, 0, 70, 100), box(30, 0, 100, 100)])),
        lambda: layer(box(0, 0, 100, 104) - box(10, 10, 30, 30)),
        with_z_and_m,
        lambda: raw_layer("Polygon", [None, "POLYGON EMPTY", placed(HUNDRED).wkt]),
        lambda: layer(LineString(HUNDRED.exterior)),
        lambda: layer(LineString([(0, 0), (100, 0), (100, 100), (0, 100), (0, 0.01)])),
        lambda: layer(
            LineString([(0, 0), (100, 0), (100, 100)]), LineString([(0, 0), (0, 100), (100, 100)])
        ),
        lambda: layer((box(0, 0, 100, 104) - box(10, 10, 30, 30)).boundary),
        lambda: raw_layer(
            "Polygon", [f"POLYGON (({X} {Y}, {X + 100} {Y}, {X + 100} {Y + 100}, {X} {Y + 100}))"]
        ),
    ],
    ids=[
        "overlap",
        "overlapping parts",
        "hole",
        "z and m",
        "null and empty",
        "closed line",
        "small gap",
        "courses",
        "rings",
        "unclosed ring",
    ],
)
def test_the_same_area_however_it_was_drawn(make):
    assert site_sqft(make()) == 10_000


def test_a_true_circle():
    circle = f"CURVEPOLYGON (CIRCULARSTRING ({X - 100} {Y}, {X + 100} {Y}, {X - 100} {Y}))"
    assert site_sqft(raw_layer("CurvePolygon", [circle])) == approx(math.pi * 100**2, abs=1)


def test_an_open_line_is_no_boundary():
    assert "does not close" in refusal(
        "disturbedarea", SITE=layer(LineString([(0, 0), (9, 0), (9, 9)]))
    )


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
    assert result.warned("County wetlands", "far from the site", "CRS")
    assert result.rows("OUTPUT")[0]["status"] == "not_checked"


def test_a_layer_with_nothing_close_by_is_no_fault():
    result = run("setbacks", SITE=layer(HUNDRED), WETLANDS=[layer(box(9000, 0, 9100, 100))])
    assert not result.warned("far from the site")
    assert result["ALLOWED_SQFT"] == 10_000


@pytest.fixture
def parcels():
    drawn = layer(HUNDRED, box(200, 0, 210, 10), box(300, 0, 320, 20), use=["a", "a", "b"])
    return QgsProject.instance().addMapLayer(
        QgsVectorLayer(saved(drawn, "parcels.gpkg"), "parcels")
    )


def test_a_filter_applies(parcels):
    parcels.setSubsetString("use = 'a'")
    assert site_sqft(parcels) == 10_100
    assert (
        run(
            "setbacks",
            SITE=layer(box(0, 0, 400, 9)),
            STOCKPILES=layer(box(330, 0, 340, 9)),
            WETLANDS=[parcels],
        )["NEAREST_FT"]
        == 120
    )


def test_unsaved_edits_apply(parcels):
    parcels.startEditing()
    parcels.deleteFeature(1)
    added = QgsFeature(parcels.fields())
    added.setGeometry(QgsGeometry.fromWkt(placed(box(400, 0, 430, 30)).wkt))
    parcels.addFeature(added)
    try:
        assert site_sqft(parcels) == 100 + 400 + 900
        assert (
            run("setbacks", SITE=layer(HUNDRED), STOCKPILES=layer(HUNDRED), WETLANDS=[parcels])[
                "NEAREST_FT"
            ]
            == 100
        )
    finally:
        parcels.rollBack()


def test_a_selection_applies_only_when_asked_for(parcels):
    parcels.selectByIds([3])
    assert site_sqft(parcels) == 10_500
    assert (
        site_sqft(QgsProcessingFeatureSourceDefinition(parcels.id(), selectedFeaturesOnly=True))
        == 400
    )
    assert (
        run("setbacks", SITE=layer(HUNDRED), STOCKPILES=layer(HUNDRED), WETLANDS=[parcels])[
            "NEAREST_FT"
        ]
        == 0
    )


def test_a_feature_split_in_two_with_its_fid_and_name_copied():
    halves = layer(box(0, 0, 9, 9), box(20, 0, 29, 9), fid=["1", "1"], name=["A", "A"])
    site = layer(box(-100, -20, 100, 20), fid=["1"])
    ditch = [layer(LineString([(-50, -99), (-50, 99)]))]
    result = run("review", SITE=site, STOCKPILES=halves, DITCHES=ditch, **NOTHING_NEAR)
    assert [row["name"] for row in result.table("stockpiles")] == ["Stockpile A", "Stockpile A (2)"]
    assert len(result.table("stockpile_allowed")) == 2


def test_an_empty_site():
    message = refusal("review", SITE=layer(title="Parcel"))
    assert "'Parcel' (SITE) is empty" in message


def test_a_whole_county_of_parcels_is_no_site():
    assert "Selected features only" in refusal(
        "review", SITE=layer(HUNDRED, shapely.box(90_000, 0, 90_100, 100))
    )


def test_rings_of_one_feature_nest_as_hole_and_island():
    rings = shapely.MultiLineString([square(side_ft).exterior for side_ft in (200, 100, 50)])
    assert site_sqft(layer(rings)) == 200**2 - 100**2 + 50**2


def test_one_outline_inside_another_is_counted_in_with_a_warning():
    result = run(
        "disturbedarea",
        SITE=layer(*(LineString(square(side_ft).exterior) for side_ft in (200, 100))),
    )
    assert result["SITE_SQFT"] == 200**2
    assert result.warned("one outline inside another")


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
    findings = run("review", **given).document["findings"]
    assert [f["measured"] for f in findings if f["key"].startswith("stockpile_set")] == [approx(15)]


def test_a_broken_crs_that_was_set_by_hand_is_no_damage():
    path = saved(layer(square(200)), "site.shp")
    Path("site.prj").write_text("PROJCS[nonsense")
    site = QgsVectorLayer(path)
    site.setCrs(QgsCoordinateReferenceSystem(DANE))
    assert site_sqft(site) == approx(200**2)
