"""What cannot be read in a geodatabase or a DGN is not absent, and the rest of it is read."""

import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from osgeo import gdal, ogr
from shapely import box

from support.inputs import DANE, layer, placed, saved
from support.plans import records
from support.running import refusal, run
from support.soils import LAYOUTS, download

SECOND_TABLE = Path("county.gdb/a0000000a.gdbtable")


def county(*names, path="county.gdb"):
    source = saved(layer(box(210, 0, 300, 200)), "source.gpkg")
    for name in names:
        mode = "update" if Path(path).exists() else None
        gdal.VectorTranslate(path, source, layerName=name, accessMode=mode)
    return path


def job(path):
    site = saved(layer(box(0, 0, 200, 200)), "site.shp")
    return {"FILES": [site, str(Path(path).absolute())], "OUTPUT": "plan.gpkg"}


def knowledge(topic):
    return next(r["knowledge"] for r in records("plan.gpkg", "sources") if r["topic"] == topic)


@pytest.mark.parametrize(
    ("name", "harm", "advice", "known"),
    [
        ("Lakes", lambda table: table.rename(f"{table}.cdf"), "uncompressed", "incomplete"),
        ("Lakes", lambda table: table.write_bytes(b"\3\0\0\0"), "damaged", "incomplete"),
        ("River_Basins", Path.unlink, "missing", "given"),
    ],
)
def test_an_unread_layer_leaves_the_plan_s_layer_incomplete(name, harm, advice, known):
    path = county("Ponds", name)
    harm(SECOND_TABLE)
    made = run("importfiles", **job(path))
    assert made.warned(f"'{name}'", advice)
    assert knowledge("hydrography") == known


def test_a_table_that_a_geopackage_has_lost_counts_too():
    with closing(sqlite3.connect(county("Ponds", "Lakes", path="county.gpkg"))) as package:
        package.execute("DROP TABLE Lakes")
    run("importfiles", **job("county.gpkg"))
    assert knowledge("hydrography") == "incomplete"


def test_a_cut_table_is_refused_in_plain_words():
    path = county("Ponds", "Lakes")
    gdal.VectorTranslate(path, "source.gpkg", layerName="Lakes", accessMode="append")
    SECOND_TABLE.write_bytes(SECOND_TABLE.read_bytes()[:-25])
    assert "damaged or incomplete" in refusal("importfiles", **job(path))


def test_an_unread_raster_is_named_and_the_rest_is_read():
    path = county("Wetlands", "dem_50")
    catalog = Path(path, "a00000004.gdbtable")
    stored = catalog.read_bytes()
    start = stored.rindex(b"<typens:DEFeatureClassInfo")
    raster = stored[start:].replace(b"DEFeatureClassInfo", b"DERasterDataset   ")
    catalog.write_bytes(stored[:start] + raster)
    made = run("importfiles", **job(path))
    assert made.warned("raster 'dem_50'")
    assert len(records("plan.gpkg", "wetlands")) == 1


def test_a_dgn_that_is_cut_short_is_refused():
    with ogr.GetDriverByName("DGN").CreateDataSource("lakes.dgn") as drawing:
        options = ["UOR_PER_SUB_UNIT=10", "SUB_UNITS_PER_MASTER_UNIT=100", "ORIGIN=0,0,0"]
        elements = drawing.CreateLayer("elements", options=options)
        for x in (210, 400):
            row = ogr.Feature(elements.GetLayerDefn())
            row["Level"] = 1
            row.SetGeometry(ogr.CreateGeometryFromWkt(placed(box(x, 0, x + 50, 50)).wkt))
            elements.CreateFeature(row)
    given = job("lakes.dgn") | {"CRS": DANE, "ROLES": "Level 1=hydrography"}
    run("importfiles", **given)
    assert len(records("plan.gpkg", "hydrography")) == 2
    Path("lakes.dgn").write_bytes(Path("lakes.dgn").read_bytes()[:-30])
    assert "damaged or incomplete" in refusal("importfiles", **given | {"OUTPUT": "cut.gpkg"})


def test_a_soil_survey_in_a_geodatabase_has_its_ratings():
    folder = download()
    [shapefile] = (folder / "spatial").glob("soilmu_a_*.shp")
    with gdal.VectorTranslate("county.gdb", str(shapefile), layerName="MUPOLYGON") as survey:
        for file, (name, _, places) in LAYOUTS.items():
            table = survey.CreateLayer(name, geom_type=ogr.wkbNone)
            table.CreateFields([ogr.FieldDefn(column) for column in places])
            lines = (folder / "tabular" / f"{file}.txt").read_text().splitlines(keepends=True)
            for line in csv.reader(lines, delimiter="|"):
                row = ogr.Feature(table.GetLayerDefn())
                for column, place in places.items():
                    row[column] = line[place - 1] or None
                table.CreateFeature(row)
    path = str(Path(county("Lakes", "SAPOLYGON")).absolute())
    rows, expected = (
        run("importsoils", INPUT=str(each), OUTPUT="memory:").rows("OUTPUT")
        for each in (path, folder)
    )
    assert [row | {"shape": None} for row in rows] == [row | {"shape": None} for row in expected]
    run("importfiles", **job(path))
    soils = {row["musym"]: row["k_factor"] for row in records("plan.gpkg", "soils")}
    assert (soils["SiB"], soils["Sa"], knowledge("hydrography")) == (0.32, 0.15, "given")
