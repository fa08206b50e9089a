"""The catalogues are current, complete and safe to format."""

import re
from datetime import date

import pytest
from qgis.PyQt.QtCore import QTranslator

from erosion_control.core.model.spans import Span
from erosion_control.core.text import translated
from support.checkout import ROOT

SPANISH = ROOT / "i18n" / "erosion_control_es.ts"


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    import make_translations

    return make_translations


def test_make_translations_has_been_run(tool):
    assert set(tool.translations(SPANISH)) == set(tool.sources())


def test_spanish_is_complete_and_compiled(tool):
    compiled = QTranslator()
    assert compiled.load(str(SPANISH.with_suffix(".qm")))
    for text, spanish in tool.translations(SPANISH).items():
        assert spanish, text
        assert compiled.translate(tool.CONTEXT, text.encode()) == spanish


def test_a_translation_keeps_its_placeholders(tool):
    for text, spanish in tool.translations(SPANISH).items():
        assert set(re.findall(r"{\w*}", spanish)) == set(re.findall(r"{\w*}", text)), text


@pytest.mark.parametrize(
    ("ends", "english", "spanish"),
    [
        (
            date(2027, 9, 17),
            "from April 26 to September 17, 2027",
            "del 26 de abril al 17 de septiembre de 2027",
        ),
        (
            date(2028, 5, 1),
            "from April 26, 2027 to May 1, 2028",
            "del 26 de abril de 2027 al 1 de mayo de 2028",
        ),
    ],
)
def test_dates_are_in_spanish_words_and_order(tool, ends, english, spanish):
    phrase = Span(date(2027, 4, 26), ends).phrase
    assert (phrase, translated(phrase, tool.translations(SPANISH).get)) == (english, spanish)
