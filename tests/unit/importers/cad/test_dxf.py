"""Reads the entities of a DXF, and refuses a file that is not one."""

import math
from pathlib import Path

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from erosion_control.core.errors import CancelledError
from erosion_control.core.importers.cad.drawing import EntityKind
from erosion_control.core.importers.cad.dxf import read_dxf
from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from support import drawings as cad
from support.drawings import LOD, corners
from support.readers import label_of, refusal


def read(*entities, **options):
    return read_dxf(Path(cad.dxf(*entities, **options)), "The file", Notes(), Progress())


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


def test_elevations_are_kept():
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
    elevations = {layer: set() for layer in drawing.layers}
    for entity in drawing.entities:
        elevations[entity.layer] |= set(
            shapely.get_coordinates(entity.geometry, include_z=True)[:, 2]
        )
    assert elevations == {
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


def test_reading_can_be_cancelled():
    with pytest.raises(CancelledError):
        read_dxf(Path(cad.dxf(LOD)), "", Notes(), Progress(is_cancelled=lambda: True))


def bomb():
    levels = [cad.block(f"b{n}", *[cad.insert("0", f"b{n + 1}", (0, 0))] * 10) for n in range(12)]
    return cad.dxf_text(cad.insert("0", "b0", (0, 0)), blocks=[*levels, cad.block("b12", LOD)])


LOOP = cad.insert("0", "loop", (0, 0))
WHOLE = cad.dxf_text(LOD, LOD)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("AutoCAD Binary DXF\r\n\x1a\0", "export it as an ASCII DXF"),
        ("", "not a DXF"),
        ("1,2,3\n4,5,6\n", "not a DXF"),
        (WHOLE[: WHOLE.rindex("  0\nLWPOLYLINE")], "ends before"),
        (WHOLE.replace("816940", "816940,5"), "damaged"),
        (WHOLE.replace("816940", "nan"), "damaged"),
        (WHOLE.replace(" 38\n", "", 1), "damaged"),
        (cad.dxf_text(), "nothing in model space"),
        (cad.dxf_text(cad.record("ACAD_PROXY_ENTITY")), "EXPORTTOAUTOCAD"),
        (cad.dxf_text(LOOP, blocks=[cad.block("loop", LOOP)]), "inside itself"),
        (bomb(), "more than 3,000,000 entities"),
    ],
    ids=lambda value: value[:12],
)
def test_unusable_files_are_refused(content, words):
    Path("x.dxf").write_text(content)
    message = refusal(read_dxf, Path("x.dxf"), label_of("x.dxf"), Notes(), Progress())
    assert message.startswith("The file 'x.dxf' (INPUT)")
    assert words in message
