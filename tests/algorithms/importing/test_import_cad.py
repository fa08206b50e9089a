"""`importcad`, and drawings among the files of `importfiles`."""

from pathlib import Path

import pytest
import shapely
from pytest import approx
from qgis.core import QgsSettings

from erosion_control.gis.read import role_guess
from support import drawings as cad
from support.drawings import LOD, SQUARE, at
from support.inputs import DANE, layer, saved
from support.running import refusal, rows_of, run


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch):
    monkeypatch.setattr(role_guess, "CAD_ROLES_SETTING", "erosion_control/cad_roles_under_test")
    yield
    QgsSettings().remove(role_guess.CAD_ROLES_SETTING)


def imported(*entities, CRS=DANE, ROLES=None, **options):  # noqa: N803
    return run("importcad", INPUT=cad.dxf(*entities, **options), CRS=CRS, ROLES=ROLES)


def areas(result):
    found = {}
    for row in result.rows("POLYGONS"):
        assert row["shape"].is_valid
        found.setdefault(row["cad_layer"], []).append(row["shape"].area)
    return found


def test_roles_details_and_names():
    result = imported(
        cad.polyline("C-ESC-SILT", SQUARE, closed=True),
        cad.polyline("base|C-ESC-PILE", SQUARE, closed=True),
        cad.text("C-ESC-PILE-TEXT", *at((50, 50)), r"{\fArial|b1;Topsoil}\PA", "MTEXT"),
        cad.text("NOTES", *at((60, 50)), "See sheet 2"),
        cad.circle("V-TREE", *at((5, 6)), 10),
        cad.circle("v-tree", *at((5, 6)), 1),
    )
    [fence], [pile], [tree] = (result.rows(name) for name in ("LINES", "POLYGONS", "POINTS"))
    assert (fence["role"], fence["type"], fence["shape"].length) == ("controls", "silt_fence", 400)
    assert (pile["role"], pile["name"]) == ("stockpiles", "Topsoil A")
    assert tree["shape"].distance(shapely.Point(5, 6)) < 1e-6
    assert any("C-ESC-SILT" in line and "silt fence" in line for line in result.log.lines)


def test_what_cannot_be_read_is_reported_with_its_remedy():
    result = imported(
        LOD,
        cad.record("AECC_PARCEL", (8, "C-PROP")),
        cad.record("REGION", (8, "WETLAND")),
        cad.record("LEADER", (8, "LOD")),
        cad.polyface("torn", [(0, 0, 0)], [(1, 2, 3)]),
        cad.insert("0", "survey", (0, 0)),
        blocks=[cad.block("survey", is_xref=True)],
    )
    assert result.warned("1 object", "Civil 3D", "'C-PROP'", "EXPORTTOAUTOCAD")
    assert result.warned("2 objects", "REGION", "'torn'")
    assert result.warned("'survey'", "bind")


def test_the_drawing_is_not_overwritten_and_files_are_written():
    path = cad.dxf(LOD)
    assert "overwrite" in refusal("importcad", INPUT=path, CRS=DANE, LINES=path)
    files = {"POLYGONS": "a.gpkg", "LINES": "b.shp"}
    files = {name: str(Path(file).absolute()) for name, file in files.items()}
    assert areas(run("importcad", INPUT=path, CRS=DANE, **files)) == {"LOD": [10_000]}


def test_roles_are_applied_and_remembered():
    entities = LOD, cad.polyline("Firm 7", SQUARE, closed=True)
    first = imported(*entities, ROLES="firm 7 = Controls:Silt fence; LOD=none; Frim=site")
    assert first.warned("'Frim'", "spelling")
    for result in (first, imported(*entities)):
        assert [row["type"] for row in result.rows("LINES")] == ["silt_fence"]
        assert [row["role"] for row in result.rows("POLYGONS")] == [None]
    path = cad.dxf(LOD)
    assert "such as wetlands" in refusal("importcad", INPUT=path, CRS=DANE, ROLES="A=wetlnd")
    assert "LOD=disturbance" in refusal("importcad", INPUT=path, CRS=DANE, ROLES="LOD")


def test_a_drawing_with_no_crs_asks_for_one():
    message = refusal("importcad", INPUT=cad.dxf(LOD), COUNTY="dane county")
    assert "give CRS, which may be EPSG:7599" in message
    assert "give COUNTY" in refusal("importcad", INPUT=cad.dxf(LOD))
    local = cad.dxf(cad.point("0", (5000, 5000)))
    assert "none of Wisconsin's" in refusal("importcad", INPUT=local, COUNTY="Waukesha")
    assert run("importcad", INPUT=local, CRS=DANE).warned("local grid")
    assert "not degrees" in refusal("importcad", INPUT=local, CRS="EPSG:4326")


def test_a_drawing_in_inches_is_offered_its_crs_and_goes_into_a_plan():
    path = cad.dxf(
        cad.rectangle("PROP-LINE", 0, 0, 200, 200, 12),
        cad.rectangle("LOD", 0, 0, 100, 60, 12),
        units=1,
    )
    assert "EPSG:7599" in refusal("importcad", INPUT=path, COUNTY="Dane")
    run("importfiles", FILES=[path], CRS=DANE, OUTPUT="plan.gpkg")
    [limits] = rows_of("plan.gpkg|layername=disturbance")
    assert limits["shape"].area == approx(6000)


def test_a_layer_that_is_only_in_the_legend_gives_a_plan_nothing():
    path = cad.dxf(*cad.SITE_PLAN, *cad.TITLED_LEGEND)
    assert run("importfiles", FILES=[path], CRS=DANE, OUTPUT="plan.gpkg").warned("legend")
    counts = {"control_lines": 1, "control_points": 1, "control_areas": 0, "stockpiles": 0}
    assert {name: len(rows_of(f"plan.gpkg|layername={name}")) for name in counts} == counts


def test_the_site_may_come_from_another_file_or_from_the_plan():
    site = saved(layer(shapely.box(0, 0, 200, 200)), "site.gpkg")
    path = cad.dxf(cad.line("C-ESC-SILT", *at((20, 15), (50, 15))), *cad.legend_samples(500))
    for files in ({"FILES": [site, path], "OUTPUT": "p.gpkg"}, {"FILES": [path], "PLAN": "p.gpkg"}):
        assert run("importfiles", CRS=DANE, **files).warned("legend", "3 objects")
        assert [row["shape"].length for row in rows_of("p.gpkg|layername=control_lines")] == [30]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("AC1032\0\0\0", "is a DWG, which cannot be read: export it as an ASCII DXF"),
        (cad.dxf_text(cad.face("0", *SQUARE)), "import it as a surface"),
    ],
    ids=lambda value: value[:12],
)
def test_unusable_files_are_refused(content, words):
    Path("x.dxf").write_text(content)
    message = refusal("importcad", INPUT=str(Path("x.dxf").absolute()), CRS=DANE)
    assert message.startswith("The file 'x.dxf' (INPUT)")
    assert words in message
