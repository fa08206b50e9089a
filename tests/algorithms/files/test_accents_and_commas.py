"""A job where paths have accents, decimals have commas, and, as on Windows, there is no console."""

import locale
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx
from shapely import LineString, box

from support.construction import listed, table
from support.ground import plane
from support.inputs import NOTHING_NEAR, dem, layer, saved
from support.permits import due, plan_for
from support.plans import add, new_plan, records
from support.platforms import decimal_comma_in_qt
from support.printed import text_of
from support.running import WITH_HTML, run
from support.village import overlay

NUMBERS = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'


@pytest.fixture
def c_comma(tmp_path, monkeypatch):
    """Compiled here, since few test machines have such a locale installed."""
    if shutil.which("localedef"):
        # It reports failure for the categories that are left out, and writes the rest.
        command = ["localedef", "--force", tmp_path / "comma"]
        subprocess.run(command, input=NUMBERS, text=True, capture_output=True)
    if not (tmp_path / "comma" / "LC_NUMERIC").exists():
        pytest.skip("localedef cannot compile a locale here")
    before = locale.setlocale(locale.LC_NUMERIC)
    with monkeypatch.context() as patch:
        patch.setenv("LOCPATH", str(tmp_path))
        locale.setlocale(locale.LC_NUMERIC, "comma")
    yield
    locale.setlocale(locale.LC_NUMERIC, before)


@decimal_comma_in_qt()
def test_from_the_plan_to_what_is_due(c_comma, monkeypatch):
    folder = Path("Año d'été (2) #1").absolute()
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    plan = new_plan(
        "Peña Road.gpkg",
        **NOTHING_NEAR,
        SITE=saved(layer(box(0, 0, 100.5, 100), name=["Peña Road"]), "límite del sitio.shp"),
        DISTURBANCE=layer(box(0, 0, 100.5, 100)),
        EXISTING_DEM=dem(plane(2.5), (-20, -20, 120, 120), 2.5, name="relevé été.tif"),
        CONTROLS=[layer(LineString([(5, 5), (95, 5)]), type=["silt fence"])],
    )
    add(plan, "prices", item="silt_fence", unit_price=2.25)
    plan_for(plan, clearing=("05-01", "05-10"), stabilization=("05-25", "05-26"))

    priced = run("quantities", PLAN=plan, OUTPUT=str(folder / "métré.csv"))
    assert priced["GUARANTEE"] == approx(90 * 2.25)
    assert ",2.25," in Path(priced["OUTPUT"]).read_text(encoding="utf-8")

    run("submittal", PLAN=plan, OUTPUT=str(folder / "envío 1"), MAPS=[1])
    assert "Peña Road" in text_of("envío 1/narrative.pdf")

    files = {"OUTPUT": str(folder / "hoja 1.pdf"), "DXF": str(folder / "líneas 1.dxf")}
    run("sitemaps", PLAN=plan, MAPS=[0], **files)
    assert "\n817040.5\n" in Path(files["DXF"]).read_text(encoding="latin-1")

    register = str(folder / "registro año.gpkg")
    reviewed = overlay(str(folder / "envío 1" / "Peña Road.gpkg"), REGISTER=register, **WITH_HTML)
    assert reviewed["DISTURBED_SQFT"] == approx(10_050)
    assert "10,050 sq ft" in Path(reviewed["REPORT"]).read_text(encoding="utf-8")
    assert [row["project"] for row in records(register, "submittals")] == ["Peña Road"]

    run("logentry", PLAN=plan, DATE="2024-05-03", PERSON="José", PHASE="Grading", GOOD="SF-1")
    assert "José" in text_of(run("printlog", PLAN=plan, OUTPUT=str(folder / "día 1.pdf"))["OUTPUT"])
    rain = table("Date;Rain (in)", "2024-05-01;0,45", "2024-05-02;0,55", "2024-05-03;0")
    found = due(plan, "05-03", RAIN=rain, CALENDAR=str(folder / "qué hacer.ics"))
    assert listed(found, "rain_inspection") == ["05-03 05-03 done"]
