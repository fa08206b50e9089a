"""Drawings that cannot be used, and a reading that is cancelled."""

from pathlib import Path

import pytest

from erosion_control.core.errors import CancelledError
from erosion_control.core.importers.cad.dxf import read_dxf
from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from support import drawings as cad
from support.drawings import LOD, SQUARE
from support.inputs import DANE
from support.running import refusal


def bomb():
    levels = [cad.block(f"b{n}", *[cad.insert("0", f"b{n + 1}", (0, 0))] * 10) for n in range(12)]
    return cad.dxf_text(cad.insert("0", "b0", (0, 0)), blocks=[*levels, cad.block("b12", LOD)])


LOOP = cad.insert("0", "loop", (0, 0))
WHOLE = cad.dxf_text(LOD, LOD)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("AC1032\0\0\0", "is a DWG, which cannot be read: export it as an ASCII DXF"),
        ("AutoCAD Binary DXF\r\n\x1a\0", "export it as an ASCII DXF"),
        ("", "not a DXF"),
        ("1,2,3\n4,5,6\n", "not a DXF"),
        (WHOLE[: WHOLE.rindex("  0\nLWPOLYLINE")], "ends before"),
        (WHOLE.replace("816940", "816940,5"), "damaged"),
        (WHOLE.replace("816940", "nan"), "damaged"),
        (WHOLE.replace(" 38\n", "", 1), "damaged"),
        (cad.dxf_text(), "nothing in model space"),
        (cad.dxf_text(cad.record("ACAD_PROXY_ENTITY")), "EXPORTTOAUTOCAD"),
        (cad.dxf_text(cad.face("0", *SQUARE)), "import it as a surface"),
        (cad.dxf_text(LOOP, blocks=[cad.block("loop", LOOP)]), "inside itself"),
        (bomb(), "more than 3,000,000 entities"),
    ],
    ids=lambda value: value[:12],
)
def test_unusable_files_are_refused(content, words):
    Path("x.dxf").write_text(content)
    message = refusal("importcad", INPUT=str(Path("x.dxf").absolute()), CRS=DANE)
    assert message.startswith("The file 'x.dxf' (INPUT)")
    assert words in message


def test_reading_can_be_cancelled():
    with pytest.raises(CancelledError):
        read_dxf(Path(cad.dxf(LOD)), "", Notes(), Progress(is_cancelled=lambda: True))
