"""Web Soil Survey downloads: folders, zips and GeoPackages, whole and damaged."""

import shutil
import zipfile
from pathlib import Path

import pytest
from pyproj import CRS

from erosion_control.core.importers import archives
from erosion_control.core.importers.soils.download import is_soil_download
from erosion_control.core.importers.soils.survey import read_soils
from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from support.readers import Noted, label_of, refusal, rows_of
from support.soils import RATED, RATINGS, download, packaged, zipped


def soil_map(path, notes=None):
    return read_soils(Path(path), label_of(path), notes or Notes(), Progress())


def ratings(table):
    return {row["musym"]: tuple(row[name] for name in RATED) for row in rows_of(table)}


def refused(path):
    message = refusal(soil_map, path)
    assert "(INPUT)" in message
    return message


@pytest.mark.parametrize(("encoding", "added"), [("utf-8", 0), ("latin-1", 2), ("utf-8-sig", None)])
def test_the_download_s_own_layout_and_encoding_are_followed(encoding, added):
    result = soil_map(download(area="wi025", encoding=encoding, added_columns=added))
    assert ratings(result) == RATINGS
    assert rows_of(result)[1]["name"] == 'Sandtón "blow" sand | loam'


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
        assert ratings(soil_map(given)) == RATINGS


def test_two_downloads_are_not_mixed():
    download("both/dane", area="wi025")
    rock = download("both/rock", area="wi105", added_columns=1)
    assert "2 soil maps" in refused(rock.parent)
    assert ratings(soil_map(rock)) == RATINGS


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
    notes = Notes()
    assert CRS(soil_map(folder, notes).crs_wkt).to_epsg() == 4326
    assert Noted(notes).assumed("WGS 84")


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
    assert ratings(soil_map(given)) == RATINGS
    assert list(tmp_path.iterdir()) == [given]
    assert not (tmp_path.parent / "out").exists()


def test_a_zip_that_cannot_be_read_says_why(monkeypatch):
    given = zipped(download())
    whole = given.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(archives, "MAX_FILES", 5)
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


@pytest.mark.parametrize(("case", "ending"), [(str.lower, ""), (str.upper, "|layername=MUPOLYGON")])
def test_a_geopackage_gives_what_its_download_gives(case, ending):
    folder = download()
    rows = rows_of(soil_map(packaged(folder, case) + ending))
    assert (rows[0]["k_factor"], rows[0]["hydro_group"]) == (0.32, "B/D")
    assert rows == rows_of(soil_map(folder))


def test_a_real_survey_as_a_geopackage(data):
    result = soil_map(packaged(data / "ssurgo"))
    assert len({row["mukey"] for row in rows_of(result)}) == 28
    assert rows_of(result) == rows_of(soil_map(data / "ssurgo"))


def test_a_missing_table_is_named():
    path = packaged(download(), without="chorizon")
    assert "lacks chorizon" in refused(path)
