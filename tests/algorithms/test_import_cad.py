"""erosion:importcad, and the reading of DXF."""

import math
from pathlib import Path

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pyproj import CRS, Transformer
from qgis.core import QgsSettings

from erosion_control.core.errors import InputError
from erosion_control.core.importers import coordinate_systems
from erosion_control.core.importers.cad.drawing import EntityKind
from erosion_control.core.importers.cad.dxf import read_dxf
from erosion_control.core.importers.cad.feature_tables import cad_tables
from erosion_control.core.importers.coordinate_systems import likely_systems
from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from erosion_control.gis.read import role_guess
from support import drawings as cad
from support.drawings import LOD, SQUARE, at, corners
from support.inputs import DANE, FEET_PER_METRE, ORIGIN
from support.running import refusal, run

DANE_METRES = "EPSG:8191"


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch):
    monkeypatch.setattr(role_guess, "CAD_ROLES_SETTING", "erosion_control/cad_roles_under_test")
    yield
    QgsSettings().remove(role_guess.CAD_ROLES_SETTING)


def imported(*entities, CRS=DANE, ROLES=None, **options):  # noqa: N803
    return run("importcad", INPUT=cad.dxf(*entities, **options), CRS=CRS, ROLES=ROLES)


def read(*entities, **options):
    return read_dxf(Path(cad.dxf(*entities, **options)), "The file", Notes(), Progress())


def areas(result):
    found = {}
    for row in result.rows("POLYGONS"):
        assert row["shape"].is_valid
        found.setdefault(row["cad_layer"], []).append(row["shape"].area)
    return found


def true(*values):
    return pytest.approx(list(values), rel=1e-4)


def sides(layer, points):
    return [cad.line(layer, *pair) for pair in zip(points, [*points[1:], points[0]], strict=True)]


def test_outlines_become_polygons_of_their_true_area():
    around = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0)]
    knots, weights = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4], [1, math.sqrt(0.5)] * 4 + [1]
    result = imported(
        cad.polyline("flag", SQUARE, closed=True),
        cad.polyline("repeat", [*SQUARE, SQUARE[0]]),
        cad.polyline("gap", [*SQUARE, *at((0, 0.01))]),
        cad.polyline("open", [*SQUARE, *at((0, 0.2))]),
        cad.polyline("arc", SQUARE, closed=True, bulges={1: 1}),
        cad.polyline("bow tie", at((0, 0), (100, 100), (100, 0), (0, 100)), closed=True),
        cad.polyline("paper", SQUARE, closed=True, extra=cad.ON_PAPER),
        cad.circle("circle", ORIGIN, 50, extra=[(39, 5)]),
        cad.ellipse("ellipse", ORIGIN, (30, 40), 0.5),
        cad.spline("spline", at(*((50 * x, 50 * y) for x, y in around)), 2, knots, weights),
    )
    assert areas(result) == {
        **{name: true(10_000) for name in ("flag", "repeat", "gap")},
        "arc": true(10_000 + math.pi * 1250),
        "bow tie": true(5000),
        "circle": true(math.pi * 2500),
        "ellipse": true(math.pi * 1250),
        "spline": true(math.pi * 2500),
    }
    assert [row["cad_layer"] for row in result.rows("LINES")] == ["open"]
    assert not result.log.warnings


def test_a_hatch_keeps_its_holes_and_stands_for_its_outlines():
    hole, label = at(*corners(20, 10, 10)), at(*corners(5, 60, 60))
    result = imported(
        LOD,
        cad.polyline("LOD", hole, closed=True),
        cad.hatch("LOD", SQUARE, hole, at(*corners(10, 200)), text_boxes=[label]),
        cad.polyline("other", SQUARE, closed=True),
    )
    assert areas(result) == {"LOD": true(10_000 - 400 + 100), "other": true(10_000)}
    assert not result.log.warnings


def test_a_hatch_that_does_not_close_is_reported():
    edges = [(72, 1), *cad.xyz(SQUARE[0]), *cad.xyz(SQUARE[1], 11)]
    edges += [(72, 1), *cad.xyz(SQUARE[1]), *cad.xyz(SQUARE[2], 11)]
    torn = cad.record("HATCH", (8, "LOD"), (91, 1), (92, 1), (93, 2), *edges, (97, 0), (75, 0))
    assert imported(torn).warned("'LOD'", "does not close")


def test_loose_lines_close_only_where_an_area_is_meant():
    result = imported(
        cad.line("PROP-LINE", *at((0, 0), (100, 0))),
        cad.arc("PROP-LINE", *at((100, 50)), 50, 270, 90),
        cad.line("PROP-LINE", *at((0, 100), (99.95, 100))),
        cad.line("PROP-LINE", *at((0, 100), (0, 0))),
        cad.line("STOCKPILE", *at((-2, 0), (102, 0))),
        cad.polyline("STOCKPILE", at((0, 0.05), (0, 50), (100, 50), (100, 0.05))),
        *sides("LOD", SQUARE)[:3],
        *sides("V-ROAD-CNTR", SQUARE),
        *sides("misc", SQUARE),
    )
    assert areas(result) == {
        "PROP-LINE": pytest.approx([10_000 + math.pi * 1250], abs=3),
        "STOCKPILE": true(5000),
    }
    assert result.warned("'LOD'", "does not close", "816,940.0")
    assert {row["role"] for row in result.rows("LINES") if row["cad_layer"] == "LOD"} == {None}


@pytest.mark.parametrize("outline", [lambda ring: [cad.polyline("LOD", ring, True)], None])
def test_an_outline_inside_another_is_reported(outline):
    outline = outline or (lambda ring: sides("LOD", ring))
    assert imported(*outline(SQUARE), *outline(at(*corners(9, 9, 9)))).warned("inside another")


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


def test_an_inlet_drawn_as_a_grate_is_one_point():
    box = at(*corners(4))
    bars = cad.line("INLET", box[0], box[2]), cad.line("INLET", box[1], box[3])
    [inlet] = imported(*sides("INLET", box), *bars, cad.point("INLET", *at((2, 2)))).rows("POINTS")
    assert inlet["shape"].coords[0] == pytest.approx((2, 2))


def test_a_symbol_is_a_point_and_other_blocks_are_linework():
    blocks = [
        cad.block("dot", cad.circle("0", (0, 0), 1), cad.line("0", (-1, 0), (1, 0))),
        cad.block("pad", cad.polyline("0", corners(20, 5, 5), True), base=(5, 5, 0)),
        cad.block("base", LOD, cad.insert("C-STRM-INLT", "DOT", *at((7, 8)))),
    ]
    result = imported(
        cad.insert("0", "base", (0, 0)),
        cad.insert("V-TREE", "dot", *at((1, 2)), scale=(20, 20, 1)),
        cad.insert("C-ESC-TRAK", "pad", ORIGIN, scale=(2.5, 1, 1), angle_deg=90),
        cad.insert("grid", "pad", ORIGIN, extra=[(70, 2), (71, 3), (44, 30), (45, 30)]),
        blocks=blocks,
    )
    assert areas(result) == {"LOD": [10_000], "C-ESC-TRAK": true(1000), "grid": [400] * 6}
    pad = next(row for row in result.rows("POLYGONS") if row["type"] == "tracking_pad")
    assert pad["shape"].bounds == pytest.approx((-20, 0, 0, 50))
    points = {(row["role"], row["status"], row["shape"].coords[0]) for row in result.rows("POINTS")}
    assert points == {("inlets", "proposed", (7, 8)), ("trees", None, (1, 2))}


@given(st.floats(-360, 360), st.floats(1, 50), st.booleans())
def test_nested_blocks_are_turned_scaled_and_mirrored(angle_deg, scale, is_mirrored):
    blocks = [
        cad.block("inner", cad.line("0", (0, 0, 1), (200, 0, 1))),
        cad.block("outer", cad.insert("0", "inner", (10, 0, 2), angle_deg=90)),
    ]
    extra = cad.MIRRORED * is_mirrored
    insert = cad.insert("fence", "outer", (5, 6, 0), (scale, scale, 1), angle_deg, extra)
    [entity] = read(insert, blocks=blocks).entities
    end = 5 + 6j + (10 + 200j) * scale * math.e ** (1j * math.radians(angle_deg))
    sign = -1 if is_mirrored else 1
    assert entity.layer == "fence"
    assert entity.geometry.coords[-1] == pytest.approx((sign * end.real, end.imag, sign * 3))


def test_heights_are_kept():
    grid = [[(x, y, x + y) for x in (0, 1, 2)] for y in (0, 1)]
    drawing = read(
        cad.polyline("light", corners(9), elevation=850, bulges={1: 0.5}),
        cad.heavy_polyline("flat", cad.xyz((0, 0, 851)), map(cad.xyz, corners(9))),
        cad.polyline("mirrored", corners(9, 1), elevation=-852, extra=cad.MIRRORED),
        cad.polyline_3d("3d", [(0, 0, 1), (9, 0, 2)]),
        cad.point("point", (0, 0, 3)),
        cad.face("face", (0, 0, 4), (1, 0, 5), (0, 1, 6)),
        cad.polyface("polyface", [(0, 0, 7), (1, 0, 8), (0, 1, 9)], [(1, -2, 3)]),
        cad.polygon_mesh("mesh", grid),
    )
    heights = {layer: set() for layer in drawing.layers}
    for entity in drawing.entities:
        heights[entity.layer] |= set(shapely.get_coordinates(entity.geometry, include_z=True)[:, 2])
    assert heights == {
        "light": {850}, "flat": {851}, "mirrored": {852}, "3d": {1, 2}, "point": {3},
        "face": {4, 5, 6}, "polyface": {7, 8, 9}, "mesh": {0, 1, 2, 3},
    }  # fmt: skip
    faces = [entity.geometry for entity in drawing.entities if entity.kind is EntityKind.FACE]
    assert [face.area for face in faces] == [0.5, 0.5, 1, 1]
    assert next(e for e in drawing.entities if e.layer == "mirrored").geometry.bounds[0] == -10


@pytest.mark.parametrize(
    ("written", "name", "options"),
    [
        ("Límite", "Límite", {}),
        ("Łąka", "Łąka", {"encoding": "cp1250", "code_page": "ANSI_1250"}),
        ("Łąka…", "Łąka…", {"encoding": "utf-8-sig", "version": "AC1032"}),
        (r"\U+0141ka", "Łka", {"name": "misnamed.txt"}),
    ],
)
def test_words_in_any_encoding(written, name, options):
    [entity] = read(cad.text(written, (0, 0), written), **options).entities
    assert (entity.layer, entity.text) == (name, name)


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
    assert result.warned("1 object of Civil 3D", "'C-PROP'", "EXPORTTOAUTOCAD")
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


def test_the_tables_of_one_role():
    drawing = read(LOD, cad.polyline("WETLAND", SQUARE, True), cad.line("WETLAND", *SQUARE[:2]))
    tables = cad_tables(drawing, {}, CRS(DANE).to_wkt(), "", Notes(), Progress())
    wetlands = tables.of_layers(["WETLAND"], has_role=True)
    assert [table.shape for table in wetlands] == ["MultiPolygon", "LineString"]
    assert tables.of_layers(["WETLAND"], has_role=False) == []


def test_a_drawing_with_no_crs_asks_for_one():
    message = refusal("importcad", INPUT=cad.dxf(LOD), COUNTY="dane county")
    assert "give CRS, which may be EPSG:7599" in message
    assert "give COUNTY" in refusal("importcad", INPUT=cad.dxf(LOD))
    local = cad.dxf(cad.point("0", (5000, 5000)))
    assert "none of Wisconsin's" in refusal("importcad", INPUT=local, COUNTY="Waukesha")
    assert run("importcad", INPUT=local, CRS=DANE).warned("local grid")
    assert "not degrees" in refusal("importcad", INPUT=local, CRS="EPSG:4326")


@pytest.mark.parametrize("authid", ["EPSG:6609", "EPSG:6610", "EPSG:6345", "EPSG:32054"])
def test_the_system_that_was_used_is_suggested(authid):
    waukesha = Transformer.from_crs(4326, authid, always_xy=True).transform(-88.23, 43.01)
    assert authid in [system.authid for system in likely_systems(waukesha, "Waukesha")]
    assert authid not in [system.authid for system in likely_systems(waukesha, "Dane")]


@pytest.mark.parametrize(
    ("units", "drawn_in", "crs", "warning"),
    [
        (cad.FEET, 1, DANE, None),
        (cad.INCHES, 1, DANE, None),
        (cad.METRES, 1, DANE, "only in that system's own unit"),
        (cad.METRES, FEET_PER_METRE, DANE, "converted from metres"),
        (cad.FEET, 1, DANE_METRES, "converted from US survey feet"),
    ],
)
def test_units(units, drawn_in, crs, warning):
    ring = [(x / drawn_in, y / drawn_in) for x, y in [*SQUARE, *at((0, 0.09))]]
    gaping = [(x / drawn_in, y / drawn_in) for x, y in [*SQUARE, *at((0, 0.2))]]
    result = imported(cad.polyline("a", ring), cad.polyline("b", gaping), CRS=crs, units=units)
    [row] = result.rows("POLYGONS")
    feet = FEET_PER_METRE if crs == DANE_METRES else 1
    assert (row["shape"].bounds[0] + ORIGIN[0]) * feet == pytest.approx(ORIGIN[0], abs=1e-3)
    assert result.warned(warning) if warning else not result.log.warnings


def test_a_reliable_unit_is_converted_exactly():
    def scale(metres_per_unit, crs):
        wkt = CRS(crs).to_wkt("WKT1_GDAL")
        return coordinate_systems.scale_to_crs(
            "", ORIGIN, metres_per_unit, wkt, Notes(), is_unit_reliable=True
        )

    assert (scale(0.3048, DANE), scale(0.3048, DANE_METRES)) == (1, 0.3048)
    assert scale(1, "EPSG:8193+6360") == pytest.approx(FEET_PER_METRE, rel=1e-12)
    with pytest.raises(InputError, match="not degrees"):
        scale(1, "EPSG:4269")
