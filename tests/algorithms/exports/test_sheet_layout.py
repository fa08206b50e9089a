"""The sheets' scale, paper and lettering, measured in the PDF as one would measure a print."""

import re
from pathlib import Path

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import box

from support.inputs import FEET_PER_METRE, layer, square
from support.plans import add, house_lot, new_plan, put, quarter_section
from support.running import refusal
from support.sheets import EXISTING, HOME, LOCATION, PROPOSED, assert_legible, export, property_line


@pytest.mark.parametrize("crs", ["EPSG:8193", "EPSG:3071", "EPSG:3857"])
def test_a_500_ft_line_measures_true_at_the_written_scale(crs):
    plan = new_plan(SITE=layer(box(0, 0, 500, 300), crs=crs))
    result = export(plan, MAPS=[EXISTING])
    [page] = result.pages
    written = float(re.search(r"SCALE: 1\" = (\d+)'", page.text)[1])
    assert written == result["FEET_PER_INCH"]
    sides_in = np.hypot(*np.diff(property_line(page).coords, axis=0).T)
    assert sorted(sides_in * written) == approx([300, 300, 500, 500], rel=0.002)

    bar = [line for line in page.lines(0.25) if line.bounds[0] > 30 and line.bounds[3] < 2]
    assert f"{3 * written:.0f} ft" in page.text
    assert np.ptp(shapely.get_coordinates(bar)[:, 0]) == approx(3, rel=0.002)


def test_a_half_acre_lot_gets_the_home_map_with_its_utilities():
    result = export(new_plan(**house_lot()))
    [page] = result.pages
    assert result["FEET_PER_INCH"] <= 60
    assert "HM-1" in page.text
    # 80 + hypot(7, 15) by open cut, and 90 bored.
    assert "To be installed 187 ft Of that, by open cut 97 ft" in page.text
    assert "NOT GIVEN, so not shown" in page.text
    assert_legible(page)


def test_160_acres_are_tiled_and_never_shrunk():
    result = export(new_plan(**quarter_section(cell_ft=9)), MAPS=[EXISTING])
    assert (result["FEET_PER_INCH"], result["SHEETS"]) == (100, 4)
    neighbours = {1: "23", 2: "14", 3: "14", 4: "23"}
    boundary_in = 0
    for page in result.pages:
        assert "KEY MAP" in page.text
        assert "SCALE: 1\" = 100'" in page.text
        assert_legible(page)
        words = [word for word, _ in page.words]
        assert words.count("MATCH") == 2
        assert all(f"SEE SHEET EX-{other}" in page.text for other in neighbours[page.number])
        boundary_in += shapely.length(page.lines(0.7, dashed=True, left_of=30)).sum()
    # Each of the eight ends runs 0.55 in past its match line.
    assert boundary_in == approx(4 * 26.4 + 8 * 0.55, rel=0.002)


@pytest.mark.parametrize(
    ("paper", "size_in"), [("22x34", (22, 34)), ('24" by 18"', (18, 24)), ("ANSI B", (11, 17))]
)
def test_long_names_and_odd_text_fit_as_typed(paper, size_in):
    name = (
        "<b>[% 1+1 %] $CURRENT_DATE Cooperative Grain Handling, Storage and Rail Transfer Facility"
    )
    firm = "An Exceedingly Long Consulting Engineers, Surveyors and Landscape Architects Company"
    plan = new_plan(SITE=layer(square(200)), PROJECT_NAME=name)
    add(plan, "stockpiles", square(30), name="=1+1 [% 2+2 %]", protection="x" * 300)
    add(plan, "contacts", party="engineer", company=firm, email=f"{'a' * 70}@example.com")
    add(plan, "revisions", number="1", issued="2027-01-04", description="Moved the pile. " * 8)
    put(plan, "statements", maintenance="Sweep the street every day. " * 150)
    pages = export(plan, PAPER=paper, MAPS=[PROPOSED]).pages
    for page in pages:
        assert page.size_in == size_in
        assert name in page.text
        assert firm in page.text
        assert_legible(page)
    text = " ".join(page.text for page in pages)
    assert "Stockpile =1+1 [% 2+2 %]" in text
    assert (text.count("Sweep"), len("".join(re.findall("x{2,}", text)))) == (
        150,
        approx(300, abs=1),
    )


@pytest.fixture(scope="module")
def bare_plan(plugin, tmp_path_factory):
    return new_plan(tmp_path_factory.mktemp("bare") / "plan.gpkg", SITE=layer(square(900)))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"SCALE": 200}, "105-9(b)(5), (6)"),
        ({"SCALE": 100, "MAPS": [HOME]}, "105-9(a)(3)"),
        ({"SCALE": 75}, "engineer's scale"),
        ({"PAPER": "30x42"}, "105-9(b)(5), (6)"),
        ({"PAPER": "ARCH E"}, "105-9(b)(5), (6)"),
        ({"PAPER": "letter"}, "11x17 or larger"),
        ({"PAPER": "big"}, "PAPER"),
        ({"CONTOUR_INTERVAL": FEET_PER_METRE}, "105-9(b)(5), (6)"),
        ({"CONTOUR_INTERVAL": 5, "MAPS": [HOME]}, "105-9(a)(3)"),
        ({"SCALE": 10, "PAPER": "11x17"}, "the most"),
        ({"MAPS": [LOCATION]}, "no USGS map"),
    ],
)
def test_what_is_forbidden_is_refused_and_the_old_pdf_kept(bare_plan, options, words):
    Path("sheets.pdf").write_text("old")
    assert words in refusal("sitemaps", PLAN=bare_plan, OUTPUT="sheets.pdf", **options)
    assert Path("sheets.pdf").read_text() == "old"


def test_the_rule_set_decides_what_is_forbidden():
    Path("rules.toml").write_text('format = 1\n[map_scale]\nclause = "12-4"\nlimit_ft_per_in = 40')
    plan = new_plan(SITE=layer(square(900)), RULES="rules.toml")
    assert "12-4" in refusal("sitemaps", PLAN=plan, SCALE=50)
    assert export(plan, MAPS=[PROPOSED])["FEET_PER_INCH"] == 40


@pytest.mark.slow
def test_the_sinsinawa_job(sinsinawa_plan):
    result = export(sinsinawa_plan)
    assert (result["SHEETS"], result["CONTOUR_INTERVAL_FT"]) == (3, 2)
    for page in result.pages:
        assert_legible(page)
    assert "13.6 ft to Sinsinawa" in result.pages[1].text
    assert "33.3% (3.0:1)" in result.pages[1].text
