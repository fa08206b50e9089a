"""A vector layer measures the same in any CRS, however it was drawn, filtered or edited."""

import math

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
    NOTHING_NEAR,
    ORIGIN,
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


def test_a_layer_with_nothing_close_by_is_no_fault():
    result = run("setbacks", SITE=layer(HUNDRED), WETLANDS=[layer(box(9000, 0, 9100, 100))])
    assert not result.warned("far from")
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


def test_rings_of_one_feature_nest_as_hole_and_island():
    rings = shapely.MultiLineString([square(side_ft).exterior for side_ft in (200, 100, 50)])
    assert site_sqft(layer(rings)) == 200**2 - 100**2 + 50**2


def test_one_outline_inside_another_is_counted_in_with_a_warning():
    result = run(
        "disturbedarea",
        SITE=layer(*(LineString(square(side_ft).exterior) for side_ft in (200, 100))),
    )
    assert result["SITE_SQFT"] == 200**2
    assert result.warned("inside another")
