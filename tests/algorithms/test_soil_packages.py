"""A soil survey in one GeoPackage reads as its download does."""

import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from osgeo import gdal
from shapely import box

from support.inputs import layer, saved
from support.plans import records
from support.running import refusal, run
from support.soils import LAYOUTS, download


def packaged(folder, case=str.lower, without=""):
    """Its columns take numbers as numbers, as those of a database do."""
    path = str(Path("survey.gpkg").absolute())
    [shapefile] = (folder / "spatial").glob("soilmu_a_*.shp")
    gdal.VectorTranslate(path, str(shapefile), layerName=case("mupolygon"), geometryType="GEOMETRY")
    with closing(sqlite3.connect(path)) as package, package:
        for file, (table, _, places) in LAYOUTS.items():
            if table == without:
                continue
            columns = (
                f"{case(name)} {'TEXT' if name == 'musym' else 'NUMERIC'}" for name in places
            )
            package.execute(f"CREATE TABLE {case(table)} ({', '.join(columns)})")
            with (folder / "tabular" / f"{file}.txt").open(newline="") as text:
                lines = csv.reader(text, delimiter="|")
                rows = [[line[place - 1] or None for place in places.values()] for line in lines]
            package.executemany(
                f"INSERT INTO {table} VALUES ({', '.join('?' * len(places))})", rows
            )
    return path


def imported(path):
    return run("importsoils", INPUT=str(path), OUTPUT="memory:")


@pytest.mark.parametrize(("case", "ending"), [(str.lower, ""), (str.upper, "|layername=MUPOLYGON")])
def test_a_geopackage_gives_what_its_download_gives(case, ending):
    folder = download()
    rows = imported(packaged(folder, case) + ending).rows("OUTPUT")
    assert (rows[0]["k_factor"], rows[0]["hydro_group"]) == (0.32, "B/D")
    assert rows == imported(folder).rows("OUTPUT")


def test_a_real_survey_as_a_geopackage(data):
    result = imported(packaged(data / "ssurgo"))
    assert result["MAP_UNITS"] == 28
    assert result.rows("OUTPUT") == imported(data / "ssurgo").rows("OUTPUT")


def test_a_missing_table_is_named():
    path = packaged(download(), without="chorizon")
    assert "lacks chorizon" in refusal("importsoils", INPUT=path, OUTPUT="memory:")


@pytest.mark.parametrize("holds_site", [False, True])
def test_a_geopackage_among_loose_files_is_the_plan_s_soils(holds_site):
    files = [packaged(download()), saved(layer(box(10, 10, 90, 90)), "site.shp")]
    if holds_site:
        gdal.VectorTranslate(files[0], files.pop(), accessMode="update", layerName="site")
    plan = run("importfiles", FILES=files, OUTPUT=str(Path("plan.gpkg").absolute()))["OUTPUT"]
    soils = {row["musym"]: row["k_factor"] for row in records(plan, "soils")}
    assert (len(soils), soils["SiB"], soils["Sa"]) == (6, 0.32, 0.15)
