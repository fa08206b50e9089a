"""Web Soil Survey downloads, as they come."""

import csv
import shutil
import sqlite3
import zipfile
from pathlib import Path

import pytest
from pytest import approx
from qgis.core import QgsVectorLayer
from shapely import box

from erosion_control.core.importers import archives as archive
from erosion_control.core.importers.soils.download import is_soil_download
from support.inputs import layer, saved
from support.plans import new_plan, records
from support.running import refusal, run
from support.soils import download, zipped

RATED = (
    *("component", "k_factor", "k_subsoil", "hydro_group"),
    *("surface_texture", "subsoil_texture", "water_table_in", "hydric_percent"),
)
EXPECTED = {
    "SiB": ("Siltville", 0.32, 0.43, "B/D", "Silt loam", "Loam", 50, 5),
    "Sa": ("Sandton", 0.15, 0.17, "A", "Sand", "Sand", None, 0),
    "Mu": ("Mire", None, None, "A/D", "Muck", "Muck", 0, 100),
    "UsA": ("Siltville", 0.32, 0.43, "C", "Silt loam", "Loam", None, 0),
    "GP": (*[None] * 7, 0),
    "W": (*[None] * 7, 0),
}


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
    assert ratings(result) == EXPECTED
    assert result["MAP_UNITS"] == 6
    assert result["OUTPUT"].fields().names() == ["musym", "name", "mukey", *RATED]
    assert result["OUTPUT"].crs().authid() == "EPSG:4326"
    assert result.warned("no K factor for GP (Pits, gravel), Mu (Mire muck) and W (Water):")
    assert result.warned("no hydrologic group for GP (Pits, gravel) and W (Water):")
    assert any("largest part of UsA" in line for line in result.log.lines)


@pytest.mark.parametrize(("encoding", "added"), [("utf-8", 0), ("latin-1", 2), ("utf-8-sig", None)])
def test_the_download_s_own_layout_and_encoding_are_followed(encoding, added):
    result = imported(download(area="wi025", encoding=encoding, added_columns=added))
    assert ratings(result) == EXPECTED
    assert result.rows("OUTPUT")[1]["name"] == 'Sandtón "blow" sand | loam'


def test_a_zip_a_folder_or_any_of_its_files_will_do():
    folder = download("job/from NRCS/wss_aoi")
    plain = zipped(folder)
    litter = {"__MACOSX/spatial/._soilmu_a_aoi.shp": "x", "spatial/._soilmu_a_aoi.shp": "x"}
    Path("mail").mkdir()
    zipped(folder, "mail/soils.zip")
    for given in (
        plain,
        folder.parents[1],
        folder / "spatial",
        folder / "spatial" / "soilmu_a_aoi.shp",
        folder / "tabular" / "comp.txt",
        f"/vsizip/{plain}/spatial/soilmu_a_aoi.shp|layername=soilmu_a_aoi",
        zipped(folder, "UPPER.ZIP", lambda name: f"a/b/{name}".upper().replace("/", "\\")),
        zipped(folder, "mac.zip", **litter),
        zipped(folder, "flat.zip", lambda name: Path(name).name),
        Path("mail").absolute(),
        zipped(Path("mail"), "outer.zip"),
    ):
        assert is_soil_download(Path(given))
        assert ratings(imported(given)) == EXPECTED


def test_what_is_no_download_is_told_apart():
    download()
    site = Path(saved(layer(box(0, 0, 9, 9)), "site.shp"))
    Path("empty").mkdir()
    for given in (site, Path("empty"), zipped(Path("empty"), notes="x")):
        assert not is_soil_download(given)
        assert "not a soil survey" in refused(given)
    assert "does not exist" in refused("gone.zip")


def test_two_downloads_are_not_mixed():
    download("both/dane", area="wi025")
    rock = download("both/rock", area="wi105", added_columns=1)
    assert "2 soil maps" in refused(rock.parent)
    assert ratings(imported(rock)) == EXPECTED


@pytest.mark.parametrize(
    ("gone", "words"),
    [
        ("tabular/*", "with its tabular data"),
        ("tabular/chorizon.txt", "lacks chorizon.txt"),
        ("spatial/*", "with its spatial data"),
        ("spatial/*.dbf", "lacks its .dbf"),
    ],
)
def test_a_missing_part_is_named(gone, words):
    folder = download()
    for file in folder.glob(gone):
        file.unlink()
    assert is_soil_download(folder)
    assert words in refused(folder)


def test_a_map_without_its_prj_is_in_degrees():
    folder = download()
    (folder / "spatial" / "soilmu_a_aoi.prj").unlink()
    result = imported(folder)
    assert result["OUTPUT"].crs().authid() == "EPSG:4326"
    assert any("WGS 84" in line for line in result.log.lines)


@pytest.mark.parametrize(
    ("file", "damage", "words"),
    [
        ("tabular/comp.txt", lambda held: b"|" + held, "line 1 has 110 fields, not 109"),
        ("tabular/chorizon.txt", lambda held: held.replace(b".32", b"32"), "'32' as its kwfact"),
        ("tabular/muaggatt.txt", lambda held: held.replace(b"127", b"nan"), "'nan' as its"),
        ("tabular/comp.txt", lambda held: held.replace(b'"700"', b"700.0"), "'700.0' as its mukey"),
        ("tabular/mapunit.txt", lambda held: held.replace(b'"70', b'"90'), "not of its polygons"),
        ("spatial/soilmu_a_aoi.shp", lambda held: held[:-50], "damaged"),
        ("spatial/soilmu_a_aoi.shp", lambda held: held[:-24] + b"\xff" * 8 + held[-16:], "damaged"),
        ("spatial/soilmu_a_aoi.dbf", lambda held: held[: len(held) // 2], "damaged"),
        ("spatial/soilmu_a_aoi.shp", lambda _: b"<OGRVRTDataSource/>", "damaged"),
    ],
)
def test_a_damaged_part_is_refused_and_not_misread(file, damage, words):
    path = download() / file
    path.write_bytes(damage(path.read_bytes()))
    assert words in refused(path)


def test_a_zip_is_never_unpacked_whatever_its_members_are_called(tmp_path):
    given = zipped(download(), rename=lambda name: f"../out/{name}", **{f"{tmp_path}/x.txt": "x"})
    shutil.rmtree("wss")
    assert ratings(imported(given)) == EXPECTED
    assert list(tmp_path.iterdir()) == [given]
    assert not (tmp_path.parent / "out").exists()


def test_a_zip_that_cannot_be_read_says_why(monkeypatch):
    given = zipped(download())
    whole = given.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(archive, "MAX_FILES", 5)
        assert "over 5 files" in refused(given)
    given.write_bytes(whole[: len(whole) // 2])
    assert "damaged or incomplete" in refused(given)
    for field, value, words in (
        ("flag_bits", 1, "password"),
        ("CRC", 1, "damaged"),
        ("file_size", 10, "damaged"),
        ("file_size", 2_000_000_000, "over 1,000 MB"),
        ("compress_type", 9, "unzip it"),
    ):
        given.write_bytes(whole)
        with zipfile.ZipFile(given, "a") as changed:
            setattr(changed.getinfo("tabular/comp.txt"), field, value)
            changed.comment = b"so that its list of files is written again"
        assert words in refused(given)


def test_the_download_is_not_overwritten():
    folder = download()
    own = str(folder / "spatial" / "soilmu_a_aoi.shp")
    assert "would overwrite" in refusal("importsoils", INPUT=str(folder), OUTPUT=own)


def test_a_shapefile_of_soils_goes_into_a_plan():
    soils = imported(download(), str(Path("soils.shp").absolute()))["OUTPUT"]
    plan = new_plan(SITE=layer(box(0, 0, 600, 100)), SOILS=[soils])
    held = {row["musym"]: row for row in records(plan, "soils")}
    for musym, expected in EXPECTED.items():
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
