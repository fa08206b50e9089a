"""A drawing's words are decoded rightly, however far into the file the first odd one comes."""

import pytest

from erosion_control.core.importers.cad.dxf_records import records_of
from erosion_control.core.progress import Progress

FILLER = "999\n" + "a comment " * 20 + "\n"


@pytest.mark.parametrize("comments", [0, 6000])
@pytest.mark.parametrize(
    ("words", "code_page", "encoding"),
    [
        ('± ½" rod', "ANSI_1252", "utf-8"),
        ('± ½" rod', "ANSI_1252", "cp1252"),
        ("Ручей", "ANSI_1251", "cp1251"),
        ("Ручей", "ANSI_1251", "utf-8"),
        ("Límite", "UNDEFINED", "cp1252"),
        ("N 45° E", "UNDEFINED", "utf-8"),
        ("Côté", "ANSI_932", "utf-8"),
        ("°", "ANSI_932", "utf-8"),
    ],
)
def test_words_come_back_as_they_were_written(tmp_path, comments, words, code_page, encoding):
    header = f"0\nSECTION\n2\nHEADER\n9\n$DWGCODEPAGE\n3\n{code_page}\n0\nENDSEC\n"
    entities = (
        f"0\nSECTION\n2\nENTITIES\n{FILLER * comments}0\nTEXT\n1\n{words}\n0\nENDSEC\n0\nEOF\n"
    )
    (path := tmp_path / "x.dxf").write_bytes((header + entities).encode(encoding))
    [text] = (each for each in records_of(path, "The file", Progress()) if each.type == "TEXT")
    assert text.parse()[1] == words
