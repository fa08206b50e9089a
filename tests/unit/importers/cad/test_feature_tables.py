"""A drawing's entities become polygons, lines and points, with their roles."""

import math
from pathlib import Path

import pytest
from pyproj import CRS

from erosion_control.core.importers.cad.dxf import read_dxf
from erosion_control.core.importers.cad.feature_tables import cad_tables
from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from support import drawings as cad
from support.drawings import LOD, SQUARE, at, corners
from support.place import DANE, ORIGIN
from support.readers import linework


def read(*entities, **options):
    return read_dxf(Path(cad.dxf(*entities, **options)), "The file", Notes(), Progress())


def areas(result):
    found = {}
    for row in result.polygons:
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
    result = linework(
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
    assert [row["cad_layer"] for row in result.lines] == ["open"]
    assert not result.notes.warnings


def test_a_hatch_keeps_its_holes_and_stands_for_its_outlines():
    hole, label = at(*corners(20, 10, 10)), at(*corners(5, 60, 60))
    result = linework(
        LOD,
        cad.polyline("LOD", hole, closed=True),
        cad.hatch("LOD", SQUARE, hole, at(*corners(10, 200)), text_boxes=[label]),
        cad.polyline("other", SQUARE, closed=True),
    )
    assert areas(result) == {"LOD": true(10_000 - 400 + 100), "other": true(10_000)}
    assert not result.notes.warnings


def test_a_hatch_that_does_not_close_is_reported():
    edges = [(72, 1), *cad.xyz(SQUARE[0]), *cad.xyz(SQUARE[1], 11)]
    edges += [(72, 1), *cad.xyz(SQUARE[1]), *cad.xyz(SQUARE[2], 11)]
    torn = cad.record("HATCH", (8, "LOD"), (91, 1), (92, 1), (93, 2), *edges, (97, 0), (75, 0))
    assert linework(torn).warned("'LOD'", "not close")


def test_loose_lines_close_only_where_an_area_is_meant():
    result = linework(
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
    assert result.warned("'LOD'", "not close", "816,940.0")
    assert {row["role"] for row in result.lines if row["cad_layer"] == "LOD"} == {None}


@pytest.mark.parametrize("outline", [lambda ring: [cad.polyline("LOD", ring, True)], None])
def test_an_outline_inside_another_is_reported(outline):
    outline = outline or (lambda ring: sides("LOD", ring))
    assert linework(*outline(SQUARE), *outline(at(*corners(9, 9, 9)))).warned("inside another")


def test_an_inlet_drawn_as_a_grate_is_one_point():
    box = at(*corners(4))
    bars = cad.line("INLET", box[0], box[2]), cad.line("INLET", box[1], box[3])
    [inlet] = linework(*sides("INLET", box), *bars, cad.point("INLET", *at((2, 2)))).points
    assert inlet["shape"].coords[0] == pytest.approx((2, 2))


def test_a_symbol_is_a_point_and_other_blocks_are_linework():
    blocks = [
        cad.block("dot", cad.circle("0", (0, 0), 1), cad.line("0", (-1, 0), (1, 0))),
        cad.block("pad", cad.polyline("0", corners(20, 5, 5), True), base=(5, 5, 0)),
        cad.block("base", LOD, cad.insert("C-STRM-INLT", "DOT", *at((7, 8)))),
    ]
    result = linework(
        cad.insert("0", "base", (0, 0)),
        cad.insert("V-TREE", "dot", *at((1, 2)), scale=(20, 20, 1)),
        cad.insert("C-ESC-TRAK", "pad", ORIGIN, scale=(2.5, 1, 1), angle_deg=90),
        cad.insert("grid", "pad", ORIGIN, extra=[(70, 2), (71, 3), (44, 30), (45, 30)]),
        blocks=blocks,
    )
    assert areas(result) == {"LOD": [10_000], "C-ESC-TRAK": true(1000), "grid": [400] * 6}
    pad = next(row for row in result.polygons if row["type"] == "tracking_pad")
    assert pad["shape"].bounds == pytest.approx((-20, 0, 0, 50))
    points = {(row["role"], row["status"], row["shape"].coords[0]) for row in result.points}
    assert points == {("inlets", "proposed", (7, 8)), ("trees", None, (1, 2))}


def test_the_tables_of_one_role():
    drawing = read(LOD, cad.polyline("WETLAND", SQUARE, True), cad.line("WETLAND", *SQUARE[:2]))
    tables = cad_tables(drawing, {}, CRS(DANE).to_wkt(), "", Notes(), Progress())
    wetlands = tables.of_layers(["WETLAND"], has_role=True)
    assert [table.shape for table in wetlands] == ["MultiPolygon", "LineString"]
    assert tables.of_layers(["WETLAND"], has_role=False) == []
