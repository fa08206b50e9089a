"""`importsoils`, and a soil survey on its way into a plan."""

import csv
import re
import sqlite3
from pathlib import Path

import pytest
from osgeo import gdal
from pytest import approx
from qgis.core import QgsVectorLayer
from shapely import box

from erosion_control.core.importers.soils.download import is_soil_download
from support.inputs import layer, saved
from support.plans import new_plan, records
from support.running import refusal, run
from support.soils import RATED, RATINGS, download, packaged, zipped


def imported(path, output="memory:"):
    return run("importsoils", INPUT=str(path), OUTPUT=output)


def ratings(result):
    return {row["musym"]: tuple(row[name] for name in RATED) for row in result.rows("OUTPUT")}


def refused(path):
    message = refusal("importsoils", INPUT=str(path), OUTPUT="memory:")
    assert "(INPUT)" in message
    return message


def test_each_polygon_is_rated_by_its_largest_soil_and_the_gaps_are_named():
    result = imported(download())
    assert ratings(result) == RATINGS
    assert result["MAP_UNITS"] == 6
    assert result["OUTPUT"].fields().names() == ["musym", "name", "mukey", *RATED]
    assert result["OUTPUT"].crs().authid() == "EPSG:4326"
    for lacking, symbols in (("K factor", ["GP", "Mu", "W"]), ("hydrologic group", ["GP", "W"])):
        [warning] = (each for each in result.log.warnings if f"no {lacking}" in each)
        assert re.findall(rf"\b({'|'.join(RATINGS)}) \(", warning) == symbols
    assert result.warned("Pits, gravel")
    assert result.logged("largest", "UsA")


def test_what_is_no_download_is_told_apart():
    download()
    site = Path(saved(layer(box(0, 0, 9, 9)), "site.shp"))
    Path("empty").mkdir()
    for given in (site, Path("empty"), zipped(Path("empty"), notes="x")):
        assert not is_soil_download(given)
        assert "not a soil survey" in refused(given)
    assert "does not exist" in refused("gone.zip")


def test_the_download_is_not_overwritten():
    folder = download()
    own = str(folder / "spatial" / "soilmu_a_aoi.shp")
    assert "would overwrite" in refusal("importsoils", INPUT=str(folder), OUTPUT=own)


def test_a_shapefile_of_soils_goes_into_a_plan():
    soils = imported(download(), str(Path("soils.shp").absolute()))["OUTPUT"]
    plan = new_plan(SITE=layer(box(0, 0, 600, 100)), SOILS=[soils])
    held = {row["musym"]: row for row in records(plan, "soils")}
    for musym, expected in RATINGS.items():
        assert tuple(held[musym][name] for name in RATED[1:]) == expected[1:]
    assert held["SiB"]["shape"].bounds == approx((0, 0, 100, 100), abs=0.01)


def test_a_real_download_agrees_with_a_join_in_sql(data):
    folder, database = data / "ssurgo", sqlite3.connect(":memory:")

    def lines(file):
        with (folder / "tabular" / f"{file}.txt").open(encoding="latin-1", newline="") as text:
            return list(csv.reader(text, delimiter="|"))

    catalogue = sorted(lines("mstabcol"), key=lambda column: int(column[1]))
    files = {"component": "comp", "chtexturegrp": "chtexgrp"}
    for table in ("muaggatt", "component", "chorizon", "chtexturegrp"):
        names = [f"[{column[2]}] NUMERIC" for column in catalogue if column[0] == table]
        database.execute(f"CREATE TABLE {table} ({', '.join(names)})")
        rows = [[field or None for field in row] for row in lines(files.get(table, table))]
        database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(names))})", rows)
    joined = database.execute(
        """WITH layers AS (SELECT * FROM chorizon JOIN chtexturegrp USING (chkey)
                           WHERE rvindicator = 'Yes')
        SELECT musym, compname, top.kwfact, max(below.kwfact), hydgrpdcd, top.texdesc,
            (SELECT texdesc FROM layers WHERE cokey = c.cokey AND hzdept_r BETWEEN 1 AND 151
             ORDER BY kwfact DESC, hzdept_r), round(wtdepannmin / 2.54, 1), hydclprs
        FROM muaggatt JOIN component c USING (mukey)
        JOIN layers top ON top.cokey = c.cokey AND top.hzdept_r = 0
        JOIN layers below ON below.cokey = c.cokey AND below.hzdept_r BETWEEN 1 AND 151
        WHERE comppct_r = (SELECT max(comppct_r) FROM component WHERE mukey = c.mukey)
        GROUP BY musym"""
    ).fetchall()
    database.close()

    result = imported(folder)
    assert len(joined) == result["MAP_UNITS"] == 28
    assert ratings(result) == {musym: tuple(values) for musym, *values in joined}
    assert result.log.warnings == []
    theirs = QgsVectorLayer(str(folder / "spatial" / "soilmu_a_aoi.shp"))
    assert theirs.featureCount() == 134
    for ours, original in zip(result["OUTPUT"].getFeatures(), theirs.getFeatures(), strict=True):
        assert ours["mukey"] == original["MUKEY"]
        assert ours.geometry().area() == approx(original.geometry().area())


@pytest.mark.parametrize("holds_site", [False, True])
def test_a_geopackage_among_loose_files_is_the_plan_s_soils(holds_site):
    files = [packaged(download()), saved(layer(box(10, 10, 90, 90)), "site.shp")]
    if holds_site:
        gdal.VectorTranslate(files[0], files.pop(), accessMode="update", layerName="site")
    plan = run("importfiles", FILES=files, OUTPUT=str(Path("plan.gpkg").absolute()))["OUTPUT"]
    soils = {row["musym"]: row["k_factor"] for row in records(plan, "soils")}
    assert (len(soils), soils["SiB"], soils["Sa"]) == (6, 0.32, 0.15)
