"""The sample's sheets and linework, measured as an engineer would measure a print."""

import pytest
import shapely
from osgeo import gdal
from pytest import approx

from support.inputs import ORIGIN
from support.plans import add, copied
from support.printed import pages_of
from support.running import run
from support.sheets import PROPOSED, assert_legible, export


@pytest.fixture(scope="module")
def sample_set(sample_plan, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    paths = {"OUTPUT": str(folder / "sheets.pdf"), "DXF": str(folder / "linework.dxf")}
    result = run("sitemaps", PLAN=sample_plan, **paths)
    result.pages = pages_of(result["OUTPUT"])
    return result


def test_the_sample_s_set(sample_set):
    assert (sample_set["SHEETS"], sample_set["FEET_PER_INCH"]) == (3, 50)
    assert sample_set.warned("no location")
    assert not sample_set.warned("no room")
    for page, number in zip(sample_set.pages, ("EX-1", "PR-1", "DR-1"), strict=True):
        assert (page.size_in, page.image_count) == ((24, 36), 0)
        assert_legible(page)
        for words in (
            f"{number} Sheet {page.number} of 3",
            "Sample Engineering",
            "Sample Owner LLC",
            "Heron Creek Commons (sample)",
            "Not for construction",
            "REVISIONS",
            "I approve the designs",
            "Diggers Hotline",
            "WISCRS Dane",
            "NAVD 88",
            "Invented lidar",
        ):
            assert words in page.text


def test_the_seal_box_is_two_inches_and_empty(sample_set):
    page = sample_set.pages[0]
    [seal] = [
        shapely.Polygon(line)
        for line in page.lines(0.18)
        if line.is_closed and line.length == approx(8, abs=0.02)
    ]
    assert seal.area == approx(4, rel=0.01)
    assert not shapely.intersects(seal, page.letters).any()
    [statement] = [place for word, place in page.words if word == "approve"]
    assert seal.bounds[1] < statement.centroid.y < seal.bounds[3]


def test_no_capital_is_under_a_tenth_of_an_inch(sample_set):
    page = sample_set.pages[1]
    capitals = [
        place for word, place in page.words if word in ("DATE", "LEGEND", "SF-1", "Diggers")
    ]
    first_letters = [
        min(
            page.letters[shapely.intersects(place, shapely.centroid(page.letters))],
            key=lambda each: each.bounds[0],
        )
        for place in capitals
    ]
    assert len(first_letters) >= 5
    assert min(letter.bounds[3] - letter.bounds[1] for letter in first_letters) >= 0.0995


def test_line_weights_and_gaps_for_labels(sample_set):
    page = sample_set.pages[1]
    existing = [*page.lines(0.18, grey=True, dashed=True), *page.lines(0.3, grey=True, dashed=True)]
    assert page.lines(0.3, grey=True, dashed=True)
    assert page.lines(0.35)
    assert page.lines(0.5)
    assert page.lines(0.6, dashed=True)
    assert "LOD" in page.text
    assert len(existing) > 100
    assert not shapely.STRtree(existing).query(page.letters, "intersects").size


def test_the_proposed_map_dimensions_the_design(sample_set):
    for words in (
        "TP-1 tracking pad, 24' x 50', 12\" deep, 3 to 6 in clear stone",
        "17.9'",
        "17.9 ft to Wetland W-1, LESS THAN 25 ft",
        "140'",
        "25.0% (4.0:1)",
        "Install erosion controls 2",
        "0.5 in of rain",
        "Seed with turf grass",
        "QUANTITIES",
    ):
        assert words in sample_set.pages[1].text


def test_a_legend_holds_only_what_its_sheet_shows(sample_set):
    existing, proposed, _ = (page.text for page in sample_set.pages)
    for entry in ("Silt fence", "Proposed contour", "Stormwater pond", "Proposed culvert"):
        assert (entry in existing, entry in proposed) == (False, True)
    assert "Sediment trap" not in proposed


def test_the_dxf_has_named_layers_in_the_plan_s_coordinates(sample_set):
    with gdal.OpenEx(sample_set["DXF"], gdal.OF_VECTOR) as drawing:
        entities = [
            (
                each["Layer"],
                each["Text"],
                shapely.from_wkb(bytes(each.GetGeometryRef().ExportToIsoWkb())),
            )
            for each in drawing.GetLayer(0)
        ]
    names = {name for name, *_ in entities}
    assert {
        "PROP-LINE",
        "LOD",
        "C-ESC-SILT",
        "C-ESC-PILE",
        "V-TOPO-MAJR",
        "C-TOPO-MINR",
        "V-WETL",
    } <= names
    assert "0" not in names
    [boundary] = [shape for name, _, shape in entities if name == "PROP-LINE"]
    assert shapely.Polygon(boundary).area == approx(760 * 580 - 100 * 100 / 2)
    assert boundary.bounds[:2] == approx(ORIGIN)
    assert {shape.coords[0][2] % 5 for name, _, shape in entities if name == "V-TOPO-MAJR"} == {0}
    assert any(text and "24' x 50'" in " ".join(text.split()) for _, text, _ in entities)


def test_every_fence_is_lettered_even_on_a_crowded_sheet(sample_plan):
    plan = copied(sample_plan)
    # Across the pad's face, the swale and the pond. Poppler splits letters that are turned.
    for y in (244, 195, 150):
        add(plan, "control_lines", shapely.LineString([(330, y), (530, y)]), type="silt_fence")
    page = export(plan, MAPS=[PROPOSED], SCALE=100, PAPER="11x17").pages[0]
    assert page.text.split().count("SF") >= 3
    assert_legible(page)
