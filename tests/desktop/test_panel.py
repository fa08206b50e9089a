"""The panel, on the real QGIS desktop under Xvfb. The steps and their checks are in scripts/."""

from pathlib import Path

import pytest

from support.checkout import ROOT
from support.printed import pages_of, text_of


@pytest.fixture
def on_desktop(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "tools")
    from desktop import run_on_desktop

    return lambda name, **options: run_on_desktop(
        ROOT / "tests" / "desktop" / "scripts" / name, tmp_path, **options
    )


def test_from_the_sample_site_to_the_exported_sheets(on_desktop):
    on_desktop("sample_to_sheets.py")
    pages = pages_of("sheets.pdf")
    assert {page.size_in for page in pages} == {(22, 34)}
    text = " ".join(page.text for page in pages)
    assert "Stockpile D" in text
    assert "Peak flows are on the calculation sheets." in text
    assert "not_applicable,Under a separate permit." in Path("checklist.csv").read_text("utf-8")


def test_a_site_of_one_s_own_in_spanish(on_desktop):
    on_desktop("own_site.py", locale="es_MX")
    text = text_of("adjusted.pdf")
    for words in ("BY HAND", "Firma <b>Uno", "EXISTING SITE MAP", "2027-05-03", "200.0'"):
        assert words in text


def test_from_a_submittal_to_the_letter(on_desktop):
    on_desktop("submittal_to_letter.py")
    pages = pages_of("reviews/Mill b Lane/letter_on_submittal_1.pdf")
    text = " ".join(" ".join(page.text for page in pages).split())
    for words in (
        "Decision: Disapproved",
        "../Mill <b>Lane",
        "Thank you for the plan.",
        "leaves out a wetland",
        "The check was unsigned.",
        "Name the contractor.",
        "stated as 40,000 sq ft, and measures 140,000 sq ft",
        "A berm lies between.",
    ):
        assert words in text


def test_loose_files_in_one_step_for_the_designer_and_the_reviewer(on_desktop):
    on_desktop("loose_files.py")
    assert Path("reviews/drawing/report.pdf").is_file()
