"""What is written, and what happens to what was there."""

import csv
import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from pytest import approx
from qgis.core import (
    QgsDataSourceUri,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayer,
)
from shapely import box

from erosion_control.core.storage import staging
from erosion_control.gis.write import documents
from support.ground import BASE_FT, Pad, level, valley
from support.inputs import dem, layer, saved, square
from support.platforms import lock_open_files
from support.printed import text_of
from support.running import EVERY_FILE, HTML, LAYERS, PDF, Log, refusal, rows_of, run

FILES = ["findings.json", "report.html", "report.pdf", "results.gpkg"]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def review_into(folder, side_ft=100, **more):
    return run("review", SITE=layer(square(side_ft)), OUTPUT=str(folder), **more)


def loaded_layers(algorithm, **parameters):
    import processing

    # QGIS would hand pytest-qgis's mock of the layer panel to C++.
    with patch("processing.gui.Postprocessing.iface", None):
        processing.runAndLoadResults(f"erosion:{algorithm}", parameters)
    return {loaded.name(): loaded for loaded in QgsProject.instance().mapLayers().values()}


def test_a_review_writes_four_files_into_a_new_folder(tmp_path):
    folder = tmp_path / "Éden Prairie" / "phase 1"
    assert review_into(folder)["OUTPUT"] == str(folder)
    assert sorted(contents(folder)) == FILES


@pytest.mark.parametrize(
    ("skipped", "absent"),
    [
        ([HTML], {"REPORT"}),
        ([PDF], {"REPORT_PDF"}),
        ("0,1,2", {"REPORT", "REPORT_PDF", "RESULTS"}),
    ],
)
def test_a_skipped_file_is_neither_written_nor_named(skipped, absent):
    result = review_into("out", SKIP_FILES=skipped)
    outputs = {"FINDINGS", "REPORT", "REPORT_PDF", "RESULTS"}
    assert {name for name in outputs if result[name] is None} == absent
    assert set(contents("out")) == {Path(result[name]).name for name in outputs - absent}
    assert not result.warned("earlier run")


def test_a_skipped_file_of_an_earlier_run_is_kept_and_called_out_of_date(tmp_path):
    review_into(tmp_path)
    before = contents(tmp_path)
    assert review_into(tmp_path, 200, SKIP_FILES=[PDF]).warned("earlier run", "report.pdf")
    assert contents(tmp_path)["report.pdf"] == before["report.pdf"]
    inputs = {"SITE": layer(square(200)), "OUTPUT": str(tmp_path), "SKIP_FILES": [LAYERS]}
    assert loaded_layers("review", **inputs) == {}


def test_a_rerun_replaces_a_geopackage_that_is_loaded(tmp_path):
    results = review_into(tmp_path / "out")["RESULTS"]
    shown = QgsProject.instance().addMapLayer(QgsVectorLayer(f"{results}|layername=site"))
    assert rows_of(shown)[0]["area_sqft"] == 100**2
    shown.startEditing()
    shown.changeAttributeValue(1, shown.fields().indexOf("name"), "edited")
    assert shown.commitChanges()

    review_into(tmp_path / "out", side_ft=200)
    assert rows_of(shown)[0]["area_sqft"] == 200**2
    with closing(sqlite3.connect(results)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson"])
def test_a_rerun_replaces_a_loaded_layer(tmp_path, ending):
    path = str(tmp_path / f"limits.{ending}")
    run("disturbedarea", SITE=layer(square(100)), WHOLE_SITE=True, OUTPUT=path)
    shown = QgsProject.instance().addMapLayer(QgsVectorLayer(path))
    assert rows_of(shown)[0]["area_sqft"] == 100**2
    run("disturbedarea", SITE=layer(square(200)), WHOLE_SITE=True, OUTPUT=path)
    assert [row["area_sqft"] for row in rows_of(shown)] == [200**2]


def test_a_locked_geopackage_leaves_all_the_old_files(tmp_path, monkeypatch):
    monkeypatch.setattr(staging, "LOCK_WAIT_S", 0.1)
    folder = tmp_path / "out"
    results = review_into(folder)["RESULTS"]
    before = contents(folder)
    with closing(sqlite3.connect(results)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "being edited" in refusal("review", SITE=layer(square(200)), OUTPUT=str(folder))
    assert contents(folder) == before


def test_a_full_disk_leaves_all_the_old_files(tmp_path, monkeypatch):
    def fail(path, *_):
        path.write_bytes(b"%PDF")
        raise OSError(28, "No space left on device")

    folder = tmp_path / "out"
    review_into(folder)
    before = contents(folder)
    monkeypatch.setattr(documents, "write_pdf", fail)
    assert "No space left" in refusal("review", SITE=layer(square(200)), OUTPUT=str(folder))
    assert contents(folder) == before


def test_a_damaged_old_geopackage_is_replaced(tmp_path):
    (tmp_path / "results.gpkg").write_text("not a database, but long enough to be read as one" * 9)
    assert review_into(tmp_path).table("site")


@pytest.mark.parametrize(("algorithm", "name"), [("review", "out"), ("disturbedarea", "out.gpkg")])
def test_an_unwritable_folder(tmp_path, algorithm, name):
    (tmp_path / "file").write_text("")
    message = refusal(algorithm, SITE=layer(square(100)), OUTPUT=str(tmp_path / "file" / name))
    assert "(OUTPUT) cannot be written" in message


def test_bad_input_leaves_no_trace(tmp_path):
    refusal("review", SITE=layer(), OUTPUT=str(tmp_path / "new" / "out"))
    assert not list(tmp_path.iterdir())


def table_in(path, name):
    """As the toolbox writes it for "Save to GeoPackage"."""
    uri = QgsDataSourceUri()
    uri.setDatabase(path)
    uri.setDataSource("", name, "geom")
    return f"ogr:{uri.uri()}"


def test_an_input_is_never_overwritten(tmp_path):
    site = saved(layer(square(100)), "results.gpkg")
    before = contents(tmp_path)
    assert "overwrite" in refusal("review", SITE=site, OUTPUT=str(tmp_path))
    assert "overwrite" in refusal("disturbedarea", SITE=site, OUTPUT=site)
    assert "overwrite" in refusal("setbacks", SITE=layer(square(9)), ROADS=[site], WATER_ZONE=site)
    assert "overwrite" in refusal("disturbedarea", SITE=site, OUTPUT=table_in(site, "results"))
    assert contents(tmp_path) == before


def test_another_table_of_an_input_s_geopackage_may_be_written():
    site = saved(layer(square(100)), "O'Neil.gpkg")
    assert "overwrite" in refusal("disturbedarea", SITE=site, OUTPUT=table_in(site, "O'Neil"))
    target = table_in(site, "limits")
    source = f"{site}|layername=O'Neil"
    result = run("disturbedarea", SITE=source, WHOLE_SITE=True, OUTPUT=target)
    assert len(result.rows("OUTPUT")) == len(rows_of(source)) == 1


def test_two_outputs_cannot_share_a_file():
    assert "its own file" in refusal(
        "setbacks", SITE=layer(square(9)), OUTPUT="a.gpkg", WATER_ZONE="a.gpkg"
    )


def test_a_name_that_looks_like_a_formula_stays_text():
    inputs = {
        "SITE": layer(square(100)),
        "STOCKPILES": layer(square(9), name=["=1+1"]),
        "ROADS": [layer(box(30, 0, 40, 9))],
    }
    with zipfile.ZipFile(run("setbacks", OUTPUT="piles.xlsx", **inputs)["OUTPUT"]) as workbook:
        assert b"=1+1" in workbook.read("xl/sharedStrings.xml")
        assert b"<f>" not in workbook.read("xl/worksheets/sheet1.xml")
    with Path(run("setbacks", OUTPUT="piles.csv", **inputs)["OUTPUT"]).open(
        encoding="utf-8-sig"
    ) as table:
        assert next(csv.DictReader(table))["stockpile"] == "'=1+1"


@pytest.fixture(scope="module")
def old_review(plugin, tmp_path_factory):
    return review_into(tmp_path_factory.mktemp("old"))["OUTPUT"]


@pytest.mark.parametrize("at_percent", [0, 12, 30, 50, 80, 95])
def test_cancelling_leaves_the_old_review(tmp_path, old_review, at_percent):
    folder = shutil.copytree(old_review, tmp_path / "out")
    before, log = contents(folder), Log()
    log.progressChanged.connect(lambda percent: percent >= at_percent and log.cancel(), type=1)
    result = review_into(
        folder, EXISTING_DEM=dem(valley, 70, 2), PROPOSED_DEM=dem(valley, 70, 2), feedback=log
    )
    assert not result.get("PERMIT")
    assert contents(folder) == before


@pytest.mark.parametrize(
    "algorithm", ["review", "disturbedarea", "setbacks", "steepslopes", "drainage"]
)
def test_progress_only_goes_forward(algorithm):
    log, percents = Log(), []
    log.progressChanged.connect(percents.append, type=1)
    run(
        algorithm,
        SITE=layer(square(150)),
        EXISTING_DEM=dem(level),
        PROPOSED_DEM=dem(Pad()),
        feedback=log,
    )
    assert percents == sorted(percents)
    assert len(percents) > 1
    assert percents[-1] == 100


@pytest.mark.parametrize("target", ["TEMPORARY_OUTPUT", "slopes.shp", "slopes.gpkg"])
def test_a_layer_loads_styled(tmp_path, target):
    target = target if target.isupper() else str(tmp_path / target)
    output = QgsProcessingOutputLayerDefinition(target, QgsProject.instance())
    [slopes] = loaded_layers(
        "steepslopes", SITE=layer(square(150)), PROPOSED_DEM=dem(Pad()), OUTPUT=output
    ).values()
    assert slopes.renderer().classAttribute() == "class"
    assert slopes.labelsEnabled()


def test_a_review_loads_styled_in_one_group_and_only_once(tmp_path):
    inputs = {
        "SITE": layer(square(100)),
        "STOCKPILES": layer(box(30, 30, 40, 40)),
        "WETLANDS": [layer(box(50, 0, 60, 60))],
        "EXISTING_DEM": dem(valley, 70, 2),
        "PROPOSED_DEM": dem(lambda x, y: valley(x, y) + Pad(20, 20, 4, 3)(x, y) - BASE_FT, 70, 2),
        "OUTPUT": str(tmp_path),
        "SKIP_FILES": [HTML, PDF],
        "CHANNEL_ACRES": 0.1,
    }
    first = loaded_layers("review", **inputs)
    assert first["Steep slopes"].renderer().classAttribute() == "class"
    assert first["Outfalls"].labelsEnabled()
    [group] = QgsProject.instance().layerTreeRoot().children()
    assert [node.name() for node in group.children()][:2] == ["Findings", "Stockpile distances"]
    assert not group.findLayer(first["Outfalls, before grading"]).itemVisibilityChecked()
    loaded_layers("review", **inputs)
    assert QgsProject.instance().count() == len(first)


def review_of_a_strip(length_ft):
    limits = box(0, 0, length_ft, 100)
    return run("review", SITE=layer(limits), DISTURBANCE=layer(limits), OUTPUT="out", **EVERY_FILE)


def test_a_review_is_delivered_past_an_open_report_and_loaded_layers(monkeypatch):
    lock_open_files(monkeypatch)
    first = review_of_a_strip(30)
    loaded = QgsVectorLayer(f"{first['RESULTS']}|layername=site")
    assert [each.geometry().area() for each in loaded.getFeatures()] == [approx(3000, rel=1e-4)]
    with Path(first["REPORT_PDF"]).open("rb"):
        second = review_of_a_strip(50)
    assert Path(second["REPORT_PDF"]).name == "report (new 1).pdf"
    assert "5,000 sq ft" in text_of(second["REPORT_PDF"])
    assert second.warned("report.pdf", "of date")
    assert (first["PERMIT"], second["PERMIT"]) == ("undetermined", "required")
    assert "required" in json.dumps(json.loads(Path(first["FINDINGS"]).read_bytes())["permit"])
    loaded.reload()
    assert [each.geometry().area() for each in loaded.getFeatures()] == [approx(5000, rel=1e-4)]

    third = review_of_a_strip(60)
    assert [path.name for path in Path("out").glob("*.pdf")] == ["report.pdf"]
    assert "6,000 sq ft" in text_of(third["REPORT_PDF"])
    assert not third.warned("of date")
