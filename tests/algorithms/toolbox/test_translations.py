"""The catalogues are current, complete and safe to format."""

import re

import pytest
from qgis.PyQt.QtCore import QTranslator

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
