"""The submittal's folder."""

import hashlib
import zipfile
from pathlib import Path

import pytest
from qgis.core import QgsProject, QgsVectorLayer
from shapely import LineString, box

from erosion_control.workflows import submittal
from support.inputs import NOTHING_NEAR, layer, square
from support.plans import add, new_plan, records
from support.printed import text_of
from support.running import refusal, run

FILES = {
    *("sheets.pdf", "narrative.docx", "narrative.pdf", "calculations.pdf", "checklist.pdf"),
    *("quantities.xlsx", "plan.gpkg", "contents.pdf"),
}


@pytest.fixture
def inputs():
    plan = new_plan(SITE=layer(square(200)), DISTURBANCE=layer(square(180)), **NOTHING_NEAR)
    fence = {"type": "silt_fence"}
    add(plan, "control_lines", LineString([(-80, -80), (43, -80)]), **fence)
    add(plan, "control_lines", LineString([(-80, 80), (20, 80)]), draft="proposed", **fence)
    add(plan, "control_areas", box(0, 0, 18, 54), type="tracking_pad", draft="accepted")
    add(plan, "stockpiles", box(-50, 0, -20, 30), name="A", draft="proposed")
    add(plan, "prices", item="silt_fence", unit_price=7.77)
    return {"PLAN": plan, "OUTPUT": str(Path("out").absolute()), "MAPS": [1]}


def digests():
    files = Path("out").iterdir()
    return {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def has_prices():
    with zipfile.ZipFile("out/quantities.xlsx") as workbook:
        return b"7.77" in workbook.read("xl/worksheets/sheet1.xml")


def assert_checksums_hold():
    held, page = digests(), text_of("out/contents.pdf")
    lines = Path("out/checksums.txt").read_text().splitlines()
    assert set(lines) == {f"{held[name]}  {name}" for name in FILES}
    assert all(held[name] in page for name in FILES - {"contents.pdf"})


def test_a_submittal_is_whole_and_a_later_one_spares_the_user_s_work(inputs, monkeypatch):
    results = run("submittal", **inputs)
    assert set(digests()) == {*FILES, "checksums.txt"}
    assert_checksums_hold()
    assert records("out/plan.gpkg", "control_lines") == records(inputs["PLAN"], "control_lines")
    assert not has_prices()
    assert results.warned("copy", "unit prices")
    sheets, contents = text_of("out/sheets.pdf"), text_of("out/contents.pdf")
    for words in ("Silt fence 223 ft", "SF-2 (DRAFT)", "A (DRAFT)", "TP-1 is not measured"):
        assert words in sheets
    for words in ("7.77", "SF-1 (DRAFT)", "TP-1 (DRAFT)"):
        assert words not in sheets
    assert "2 SF-2; stockpile A" in contents
    assert "1 TP-1" in contents

    Path("out/narrative.docx").write_text("Filled in")
    Path("out/cover letter.txt").write_text("Dear village")
    before = digests()

    def fill_the_disk(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(submittal, "write_checklist", fill_the_disk)
        assert "No space left" in refusal("submittal", **inputs)
    assert digests() == before

    results = run("submittal", WITH_PRICES=True, **inputs)
    assert set(digests()) == {*before, "narrative_earlier.docx"}
    assert Path("out/narrative_earlier.docx").read_text() == "Filled in"
    assert results.warned("narrative_earlier.docx")
    assert has_prices()
    assert_checksums_hold()


def test_it_is_refused_where_the_copy_could_not_be_trusted(inputs):
    assert "holds the plan itself" in refusal("submittal", **inputs | {"OUTPUT": str(Path.cwd())})
    Path("out").mkdir()
    Path("out/plan.gpkg-wal").touch()
    assert "that is open" in refusal("submittal", **inputs)
    lines = QgsVectorLayer(f"{inputs['PLAN']}|layername=control_lines")
    QgsProject.instance().addMapLayer(lines)
    lines.startEditing()
    lines.deleteFeature(1)
    assert "unsaved edits" in refusal("submittal", **inputs)
    lines.rollBack()
