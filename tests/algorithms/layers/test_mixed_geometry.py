"""Layers of mixed or missing shapes: every feature is read, or is named as left out."""

from pathlib import Path

import pytest
from osgeo import gdal, ogr
from pytest import approx
from shapely import GeometryCollection, LineString, Point, box

from support.inputs import layer, placed, raw_layer, saved
from support.plans import new_plan, records
from support.running import ONLY_FINDINGS, refusal, run

SITE, PILE = box(-200, -200, 200, 200), box(0, 0, 20, 20)
BUT_WETLANDS = [0, 2, 3, 4, 5]


def kml_of(shape):
    if hasattr(shape, "geoms"):
        return f"<MultiGeometry>{''.join(map(kml_of, shape.geoms))}</MultiGeometry>"
    points = " ".join(f"{x!r},{y!r},0" for x, y in getattr(shape, "exterior", shape).coords)
    inner = f"<coordinates>{points}</coordinates>"
    if shape.area:
        inner = f"<outerBoundaryIs><LinearRing>{inner}</LinearRing></outerBoundaryIs>"
    return f"<{shape.geom_type}>{inner}</{shape.geom_type}>"


def kml(*shapes, name="drawn.kml"):
    marks = "".join(
        f"<Placemark><name>P{n}</name>{kml_of(placed(shape, 'EPSG:4326'))}</Placemark>"
        for n, shape in enumerate(shapes)
    )
    text = f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{marks}</Document></kml>'
    Path(name).write_text(text)
    return str(Path(name).absolute())


def pinned(shape):
    return GeometryCollection([shape.centroid, shape])


def nested(shape):
    return GeometryCollection([pinned(shape), GeometryCollection([box(900, 0, 910, 10)])])


def beside(wetlands, **inputs):
    inputs = {"SITE": layer(SITE), "STOCKPILES": layer(PILE, name=["A"]), **inputs}
    return {"WETLANDS": [wetlands], "NONE_PRESENT": BUT_WETLANDS, **inputs}


def reviewed(algorithm, **inputs):
    return run(algorithm, OUTPUT=str(Path("review").absolute()), **ONLY_FINDINGS, **inputs)


@pytest.mark.parametrize("collect", [pinned, nested])
@pytest.mark.parametrize(("feet", "status"), [(10, "not_met"), (40, "met")])
def test_a_placemark_of_several_shapes_is_taken_apart(collect, feet, status):
    wetland = kml(collect(box(20 + feet, 0, 120, 50)))
    found = reviewed("review", **beside(wetland)).finding("stockpile_setback/A")
    assert (found["status"], found["measured"]) == (status, approx(feet, abs=0.05))


@pytest.mark.parametrize("ending", ["kml", "gpkg", "geojson"])
@pytest.mark.parametrize("order", [1, -1])
def test_limits_count_whole_whichever_placemark_is_first(ending, order):
    limits = kml(*[box(0, 0, 60, 50), pinned(box(100, 0, 160, 50))][::order])
    if ending != "kml":
        gdal.VectorTranslate(limits.replace(".kml", f".{ending}"), limits)
    result = run("disturbedarea", SITE=layer(SITE), DISTURBANCE=limits[:-3] + ending)
    assert result["DISTURBED_SQFT"] == approx(6000, abs=1)


@pytest.mark.parametrize(("filtered", "sqft"), [("", 6000), ("|subset=Name = 'P0'", 3000)])
def test_the_polygons_that_qgis_splits_off_a_file_include_the_pinned_ones(filtered, sqft):
    road = GeometryCollection([Point(0, 90), LineString([(0, 90), (50, 90)])])
    limits = kml(box(0, 0, 60, 50), pinned(box(100, 0, 160, 50)), road)
    polygons = f"{limits}|layername=drawn|geometrytype=Polygon25D{filtered}"
    result = run("disturbedarea", SITE=layer(SITE), DISTURBANCE=polygons)
    assert result["DISTURBED_SQFT"] == approx(sqft, abs=1)


def test_a_pin_is_no_feature_of_its_own_in_a_plan():
    plan = new_plan(
        **beside(kml(pinned(box(30, 0, 120, 50))), SITE=kml(pinned(SITE), name="s.kml"))
    )
    assert [row["shape"] is not None for row in records(plan, "wetlands")] == [True]
    with gdal.OpenEx(str(plan)) as opened:
        assert opened.GetLayerByName("wetlands_points") is None


@pytest.mark.parametrize("order", [1, -1])
def test_a_pinned_parcel_is_screened(order):
    parcels = kml(*[box(0, 0, 60, 50), pinned(box(100, 0, 160, 50))][::order])
    result = run("screenparcels", INPUT=parcels, OUTPUT=str(Path("out.gpkg").absolute()))
    assert [row["site_sqft"] for row in result.rows("OUTPUT")] == approx([3000, 3000], abs=1)


@pytest.mark.parametrize("text", ["name,acres\nMarsh,2\n", "name,acres\n", "WKT,name\nnone,A\n"])
def test_a_table_with_no_geometry_is_refused(text):
    Path("wetlands.csv").write_text(text)
    message = refusal("review", **beside(str(Path("wetlands.csv").absolute())))
    assert "(WETLANDS) has no geometry" in message


@pytest.mark.parametrize("name", ["none.gpkg", "none.geojson", "none.shp"])
def test_an_empty_layer_of_polygons_means_none(name):
    result = reviewed("review", **beside(saved(layer(), name)))
    assert result.status("stockpile_setback/A") == "met"


def test_what_is_left_out_is_named_or_counted():
    shapes = [placed(box(60, 0, 90, 20)).wkt, None, placed(box(9000, 0, 9020, 20)).wkt]
    wetlands = raw_layer("Polygon", shapes, name=["Near", "Undrawn", "Far"])
    ring, stray = LineString(box(-90, 0, -70, 20).exterior), LineString([(-50, 0), (-50, 4)])
    halves = [LineString(ring.coords[:3]), LineString(ring.coords[2:])]
    piles = kml(PILE, Point(-100, -100), *halves, stray)
    result = run("setbacks", **beside(wetlands, STOCKPILES=piles) | {"NONE_PRESENT": [0]})
    assert result.warned("1 feature", "no geometry", "'Undrawn'")
    assert result.warned("2 features", "shape", "'P1'", "'P4'")
    assert result.logged("1 feature", "1 mile")


def test_a_plan_s_wetland_with_no_shape_is_not_no_wetland():
    plan = new_plan(**beside(layer(box(60, 0, 90, 20), name=["Marsh"])))
    assert reviewed("reviewplan", PLAN=plan).status("stockpile_setback/A") == "met"
    with ogr.Open(str(plan), update=1) as opened:
        opened.ExecuteSQL(
            f"UPDATE wetlands SET {opened.GetLayer('wetlands').GetGeometryColumn()} = NULL"
        )
    result = reviewed("reviewplan", PLAN=plan)
    assert result.status("stockpile_setback/A") == "not_checked"
    assert result.warned("no geometry", "'Marsh'")
