"""A review's files: the report as HTML and PDF, findings.json and results.gpkg."""

import re
import subprocess
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import QgsVectorLayer
from shapely import box
from shapely.geometry import shape

from support.inputs import layer, square
from support.running import EVERY_FILE, ONLY_FINDINGS, WITH_HTML, rows_of, run

STATUSES = {"met", "not_met", "needs_judgement", "not_checked", "not_applicable", "waived"}


def pdf_pages(path):
    text = subprocess.run(
        ["pdftotext", path, "-"], capture_output=True, check=True, text=True
    ).stdout
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def test_the_sample_s_mistakes_are_found(sample_review):
    assert sample_review["PERMIT"] == "required"
    missed = {
        each["key"] for each in sample_review.document["findings"] if each["status"] == "not_met"
    }
    # Its ground lies bare all summer, and one pile is too near the wetland.
    eroding = {key for key in missed if key.startswith("sediment_discharge/")}
    assert eroding
    # Its controls are half drawn. One short fence stands below the whole slope, and the rest of
    # the perimeter is open. One face and the swale have mat, and the swale has just two checks.
    unprotected = {key for key in missed if key.startswith("channel_flow/")}
    assert unprotected
    assert missed - eroding - unprotected == {
        "stockpile_setback/A",
        "sediment_explanation/site",  # No one change brings the land above the pond within it.
        "fence_slope/SF-1",
        "overland_flow/site",
        "offsite_runoff/site",
        "before_water/Wetland W-1",
        "slope_matting/site",
        "channel_mat/site",
        "channel_capacity/graded channel, northeast",  # It is unlined, on nearly 8 %.
        "diversion/DV-1",  # Its lower end is too steep for seed and mulch.
        "ditch_checks/DC-1",
        "outlet_protection/CH-1",  # The swale ends at the pond, with no stone.
        "inlet_protection/Road",  # It takes the draw in which pile B stands.
    }
    assert "Wetland W-1" in sample_review.finding("stockpile_setback/A")["summary"]
    for key in (
        "limits_shown/grading",
        "limits_shown/beyond_site",
        "limits_shown/stockpile B",
        "stockpile_flow/B",
    ):
        assert sample_review.status(key) == "needs_judgement"
    for key in ("stockpile_setback/C", "trap_size/SB-1", "storm_sewer/site"):
        assert sample_review.status(key) == "met"
    findings = sample_review.document["findings"]
    assert not any(re.search(r"\d{4}-\d\d-\d\d", each["summary"]) for each in findings)
    assert sample_review.document["figures"]["upslope_complete"]
    assert not sample_review.document["warnings"]
    assert sample_review.warned("grading", "outside the")


def test_the_review_and_the_single_algorithms_agree(sample_review, sample):
    figures = {name.upper(): value for name, value in sample_review.document["figures"].items()}
    compared = set()
    for algorithm in ("disturbedarea", "setbacks", "steepslopes", "drainage"):
        numbers = {
            name: value for name, value in run(algorithm, **sample).items() if name in figures
        }
        assert numbers == {name: figures[name] for name in numbers}
        compared |= set(numbers)
    assert compared >= {"CUT_CY", "NEAREST_FT", "MATTING_SQFT", "UPSLOPE_ACRES", "OUTFALL_COUNT"}


def test_findings_json(sample_review):
    document = sample_review.document
    findings = document["findings"]
    assert document["format"] == 1
    assert len({finding["key"] for finding in findings}) == len(findings)
    assert {finding["status"] for finding in findings} <= STATUSES
    assert sum(finding["status"] == "not_met" for finding in findings) == sample_review["NOT_MET"]
    for finding in findings:
        assert finding["clause"].startswith("105-")
        assert finding["remedy"] or finding["status"] in ("met", "not_applicable")
    pile = sample_review.finding("stockpile_setback/A")
    assert (pile["clause"], pile["subject"], pile["limit"], pile["unit"]) == (
        "105-7(c)(4)d",
        "Stockpile A",
        25,
        "ft",
    )
    assert shape(pile["geometry"]).length == pytest.approx(pile["measured"], abs=0.01)


def test_the_first_page_has_the_verdict_and_what_is_not_met(sample_review):
    first, *rest = pdf_pages(sample_review["REPORT_PDF"])
    for text in (
        "Heron Creek Commons",
        "Permit required",
        "105-4(a)(1)d",
        "village engineer",
        "Not met",
        "Stockpile A",
    ):
        assert text in first
    assert "neither an approval nor a certification" in first
    body = " ".join(rest)
    sections = [
        body.index(heading)
        for heading in ("Is a permit required?", "Findings", "Assumptions", "Settings", "Inputs")
    ]
    assert sections == sorted(sections)


def test_the_html_is_one_file_with_every_finding(sample_review):
    html = Path(sample_review["REPORT"]).read_text(encoding="utf-8")
    sources = [source[:15] for source in re.findall(r'(?:src|href)="([^"]*)"', html)]
    # The site map, the drainage map and the chart of sediment discharge.
    assert sources == ["data:image/png;"] * 3
    for finding in sample_review.document["findings"]:
        assert finding["clause"] in html


def test_every_layer_of_the_geopackage_opens_styled_and_valid(sample_review):
    with gdal.OpenEx(sample_review["RESULTS"]) as package:
        names = [package.GetLayer(index).GetName() for index in range(package.GetLayerCount())]
    assert len(names) > 20
    for name in set(names) - {"layer_styles"}:
        opened = QgsVectorLayer(f"{sample_review['RESULTS']}|layername={name}")
        assert opened.loadDefaultStyle()[1]
        assert opened.crs().authid() == "EPSG:8193"
        assert all(row["shape"].is_valid for row in rows_of(opened))


def test_users_text_is_shown_as_typed():
    name = "<b>[% 1+1 %] {{ 7*7 }} & Söhne"
    piles = layer(square(9), name=["=1+1<i>"], title="<script>")
    result = run(
        "review",
        SITE=layer(square(99)),
        STOCKPILES=piles,
        ROADS=[layer(box(9, 0, 20, 9))],
        PROJECT_NAME=name,
        **EVERY_FILE,
    )
    html = Path(result["REPORT"]).read_text(encoding="utf-8")
    assert "&lt;b&gt;[% 1+1 %] {{ 7*7 }} &amp; Söhne" in html
    assert "<script>" not in html
    first = pdf_pages(result["REPORT_PDF"])[0]
    assert name in first
    assert "Stockpile =1+1<i> is" in first


def test_a_changed_setting_is_marked():
    result = run("review", SITE=layer(square(99)), ROAD_WIDTH_FT=30, **WITH_HTML)
    assert "30 ft (changed)" in Path(result["REPORT"]).read_text(encoding="utf-8")


def test_a_site_alone_meets_nothing():
    result = run("review", SITE=layer(square(500)), **ONLY_FINDINGS)
    assert {finding["status"] for finding in result.document["findings"]} == {
        "not_checked",
        "not_applicable",
    }
    assert [
        result[name]
        for name in ("DISTURBED_SQFT", "CUT_CY", "NEAR_WATER_CY", "MATTING_SQFT", "UPSLOPE_ACRES")
    ] == [None] * 5
