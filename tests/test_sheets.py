"""The sheets, measured in the PDF as an engineer would measure a print."""

import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.gis import usgs_map
from support.ground import BASE_FT, Pad, level, noisy, plane, valley
from support.inputs import FEET_PER_METRE, ORIGIN, dem, layer, square, write_raster
from support.plans import add, checklist_of, house_lot, new_plan, put, quadrangle, quarter_section
from support.printed import pages_of
from support.running import refusal, run

EXISTING, PROPOSED, DRAINAGE, HOME, LOCATION = range(5)
MAP_ENDS_IN = 25.4


def export(plan, **options):
    result = run("sitemaps", PLAN=plan, OUTPUT=str(Path("sheets.pdf").absolute()), **options)
    result.pages = pages_of(result["OUTPUT"])
    assert len(result.pages) == result["SHEETS"]
    return result


def property_line(page):
    return max(page.lines(0.7, dashed=True), key=lambda line: line.length)


def on_the_ground(page, site, feet_per_inch):
    """Takes lines from the page to feet, by where the property line was printed."""
    west, top, *_ = property_line(page).bounds
    corner = np.array([site.bounds[0], site.bounds[3]])
    return lambda lines: shapely.transform(
        np.array(lines), lambda xy: corner + (xy - (west, top)) * (feet_per_inch, -feet_per_inch)
    )


def assert_legible(page):
    letters, (height_in, width_in) = page.letters, page.size_in
    one, other = shapely.STRtree(letters).query(letters, "intersects")
    one, other = letters[one[one < other]], letters[other[one < other]]
    shared = shapely.area(shapely.intersection(one, other))
    assert not (shared > 0.2 * np.minimum(shapely.area(one), shapely.area(other))).any()
    edges = (1.5, 0.5) if height_in >= 18 else (0.7, 0.35)
    inside = box(edges[0], edges[1], width_in - edges[1], height_in - edges[1])
    assert shapely.contains(inside, letters).all()
    boxes = [line for line in page.lines(0.35) if line.is_closed and len(line.coords) <= 6]
    rules = shapely.MultiLineString([line for line in boxes if line.bounds[2] > width_in - 5.6])
    assert not shapely.intersects(rules, letters).any()


@pytest.fixture(scope="module")
def sample_set(sample_plan, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    paths = {"OUTPUT": str(folder / "sheets.pdf"), "DXF": str(folder / "linework.dxf")}
    result = run("sitemaps", PLAN=sample_plan, **paths)
    result.pages = pages_of(result["OUTPUT"])
    return result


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


def test_the_sample_s_set(sample_set):
    assert (sample_set["SHEETS"], sample_set["FEET_PER_INCH"]) == (3, 50)
    assert sample_set.warned("no location exhibit")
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


def test_contours_of_a_noisy_plane_are_smooth_long_and_true():
    site = square(300)
    plan = new_plan(SITE=layer(site), EXISTING_DEM=dem(noisy(plane(2), 0.1), 350))
    result = export(plan, MAPS=[EXISTING], SCALE=50, CONTOUR_INTERVAL=1)
    [page] = result.pages
    printed = [
        line
        for width in (0.18, 0.3)
        for line in page.lines(width, grey=True, dashed=True, left_of=30)
    ]
    lines = on_the_ground(page, site, 50)([line for line in printed if line.length > 0.63])
    heights_ft = BASE_FT + 0.02 * shapely.get_coordinates(lines)[:, 1]
    assert np.percentile(np.abs(heights_ft - heights_ft.round()), 99) < 0.1
    assert not shapely.is_closed(lines).any()
    # 13 or 14 levels cross the 700 ft of the DEM, less their gaps.
    assert 0.8 * 13 * 700 < shapely.length(lines).sum() < 1.05 * 15 * 700
    assert set(re.findall(r"[\d.]+%", page.text)) <= {"1.9%", "2.0%", "2.1%"}


def test_proposed_contours_lie_on_the_design_and_tie_into_the_existing():
    site, ground = square(300), plane(5)

    def graded(x, y):
        out_ft = np.hypot(x - x.clip(-50, 50), y - y.clip(-40, 40))
        return np.maximum(ground(x, y), BASE_FT + 4.5 - out_ft / 4)

    plan = new_plan(SITE=layer(site), EXISTING_DEM=dem(ground, 250), PROPOSED_DEM=dem(graded, 120))
    result = export(plan, MAPS=[PROPOSED], SCALE=20, CONTOUR_INTERVAL=1, DXF="linework.dxf")
    with gdal.OpenEx(result["DXF"], gdal.OF_VECTOR) as drawing:
        rows = [(each["Layer"], each.GetGeometryRef().GetPoints()) for each in drawing.GetLayer(0)]
    contours = [
        np.array(points) - (*ORIGIN, 0) for name, points in rows if name.startswith("C-TOPO-M")
    ]
    assert {line[0, 2] for line in contours} == set(range(897, 905))
    for x, y, z in (line.T for line in contours):
        assert graded(x, y) == approx(z, abs=0.1)
        if (x[0], y[0]) != (x[-1], y[-1]):
            assert ground(x, y)[[0, -1]] == approx(z[0], abs=0.03)
    text = result.pages[0].text
    assert "Level at 904.50" in text
    assert set(re.findall(r"[\d.]+%", text)) <= {"5.0%", "25.0%", "24.9%", "25.1%", "4.9%", "5.1%"}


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


def test_woodland_kept_and_lost_and_the_trees_near_the_grading():
    trees = {
        "at20": (Point(20, 10), 9),
        "past20": (Point(20.1, 40), 30),
        "only8": (Point(5, 70), 8),
        "inside": (Point(-20, 100), 12),
        "deep": (Point(-21, 130), 12),
        "lone": (Point(5, 250), 24),
    }
    places, sizes = zip(*trees.values(), strict=True)
    plan = new_plan(
        SITE=layer(box(-300, -100, 300, 300)),
        DISTURBANCE=layer(box(-250, -50, 0, 280)),
        WOODLAND=[layer(box(-108.9, 0, 500, 200))],
        TREES=[layer(*places, name=list(trees), DBH=[f'{size}"' for size in sizes])],
    )
    [page] = export(plan, MAPS=[EXISTING]).pages
    # 300 x 200 ft of it are kept on the site, and 108.9 x 200 are lost.
    assert "Kept 1.38 Lost 0.50 Transplanted 0.00" in page.text
    assert 'at20 9" kept inside 12" lost' in page.text
    assert not [name for name in ("past20", "only8", "deep", "lone") if name in page.text]


def test_the_drainage_map_takes_in_all_the_upslope_land():
    def ridge(x, y):
        return BASE_FT + 40 - 0.02 * np.abs(y - 3000)

    plan = new_plan(SITE=layer(square(400)), EXISTING_DEM=dem(ridge, (-700, -700, 700, 3600), 8))
    [page] = export(plan, MAPS=[DRAINAGE]).pages
    scale = float(re.search(r"SCALE: 1\" = (\d+)'", page.text)[1])
    divide = shapely.MultiLineString(page.lines(0.45, dashed=True, left_of=MAP_ENDS_IN))
    assert (divide.bounds[3] - divide.bounds[1]) * scale == approx(2800, rel=0.02)
    acres = float(re.search(r"Upslope land ([\d.]+) acres", page.text)[1])
    assert acres == approx(400 * 2800 / 43560, rel=0.05)


def test_the_drainage_map_follows_a_valley_up_from_the_site():
    plan = new_plan(SITE=layer(square(300)), EXISTING_DEM=dem(valley, (-600, -500, 600, 2500), 8))
    [page] = export(plan, MAPS=[DRAINAGE]).pages
    scale = float(re.search(r"SCALE: 1\" = (\d+)'", page.text)[1])
    paths = on_the_ground(page, square(300), scale)(
        page.lines(0.35, dashed=True, left_of=MAP_ENDS_IN)
    )
    west, south, east, north = max(paths, key=lambda line: line.length).bounds
    assert (west, east) == approx((0, 0), abs=15)
    assert north - south > 1700


def test_the_location_exhibit_shows_the_limits_on_the_user_s_map():
    inputs = {
        "SITE": layer(square(600)),
        "DISTURBANCE": layer(square(400)),
        "USGS_MAP": quadrangle(),
    }
    plan = new_plan('a: "b"/plan.gpkg', **inputs)
    Path("quad.tif").unlink()
    [page] = export(plan, MAPS=[LOCATION]).pages
    assert page.image_count >= 1
    assert "USGS 7.5-minute map quad" in page.text
    [limits] = [line for line in page.lines(0.6, left_of=30) if line.is_closed]
    assert limits.length * float(re.search(r"1\" = (\d+)'", page.text)[1]) == approx(1600, rel=0.01)


@pytest.fixture
def tile_service(monkeypatch):
    """Serves tile.png, if there is one, as every tile."""

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            return "tile.png"

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(
            usgs_map, "TILES", f"http://127.0.0.1:{server.server_port}/{{z}}/{{y}}/{{x}}"
        )
        yield
        server.shutdown()


@pytest.mark.usefixtures("tile_service")
def test_the_usgs_map_from_a_tile_service():
    site = layer(square(600))
    assert "USGS_TILES" in refusal("newplan", SITE=site, USGS_TILES=True, OUTPUT="plan.gpkg")
    green = np.full((3, 256, 256), [[[20]], [[200]], [[20]]])
    tile = write_raster(green, (0, 1, 0, 0, 0, -1), "", kind=gdal.GDT_Byte)
    gdal.Translate("tile.png", tile, format="PNG")
    with gdal.Open(f"GPKG:{new_plan(SITE=site, USGS_TILES=True)}:usgs_map") as kept:
        assert kept.ReadAsArray(1200, 1200, 1, 1).ravel()[:3].tolist() == approx(
            [20, 200, 20], abs=4
        )


def test_a_usgs_map_of_another_place_is_refused():
    far = layer(shapely.affinity.translate(square(600), 90_000))
    assert "USGS_MAP" in refusal("newplan", SITE=far, USGS_MAP=quadrangle(), OUTPUT="plan.gpkg")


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
def test_what_is_forbidden_is_refused_and_the_old_pdf_kept(options, words):
    Path("sheets.pdf").write_text("old")
    plan = new_plan(SITE=layer(square(900)))
    assert words in refusal("sitemaps", PLAN=plan, OUTPUT="sheets.pdf", **options)
    assert Path("sheets.pdf").read_text() == "old"


def test_the_rule_set_decides_what_is_forbidden():
    Path("rules.toml").write_text('format = 1\n[map_scale]\nclause = "12-4"\nlimit_ft_per_in = 40')
    plan = new_plan(SITE=layer(square(900)), RULES="rules.toml")
    assert "12-4" in refusal("sitemaps", PLAN=plan, SCALE=50)
    assert export(plan, MAPS=[PROPOSED])["FEET_PER_INCH"] == 40


def test_a_sheet_says_what_it_lacks():
    plan = new_plan(SITE=layer(square(300)), EXISTING_DEM=dem(plane(3), 400, cell=33))
    [page] = export(plan, MAPS=[EXISTING]).pages
    assert "CONTOURS ARE APPROXIMATE" in page.text
    assert "Peak flows and velocities: not stated" in page.text
    bare = export(new_plan(SITE=layer(square(300))))
    assert bare.warned("no drainage map")
    assert all("NO CONTOURS" in page.text for page in bare.pages)


def test_a_sheet_says_where_its_ground_ends_and_draws_no_divide_there():
    def lifted(x, y):
        return plane(3)(x, y) + 2

    plan = new_plan(
        SITE=layer(square(300)),
        DISTURBANCE=layer(square(200)),
        EXISTING_DEM=dem(plane(3), (-400, -400, 0, 400), 3),
        PROPOSED_DEM=dem(lifted, (-100, -100, -40, 100), 2),
    )
    existing, proposed = export(plan, MAPS=[EXISTING, PROPOSED]).pages
    assert "KNOWN ON ONLY 50 % OF THE SITE" in existing.text
    assert "Drainage divide" not in existing.text
    assert "The design covers 30 % of the limits" in proposed.text
    assert re.search(r"does not tie in [\d,.]+ cu yd or more", proposed.text)


def test_woodland_is_not_called_kept_without_limits_nor_under_stray_grading():
    inputs = {"SITE": layer(square(300)), "WOODLAND": [layer(square(66))]}
    [page] = export(new_plan(**inputs), MAPS=[EXISTING]).pages
    assert "to be kept" not in page.text
    inputs |= {
        "DISTURBANCE": layer(box(90, 90, 140, 140)),
        "EXISTING_DEM": dem(level, 150, 2),
        "PROPOSED_DEM": dem(Pad(), 150, 2),
    }
    assert (
        "0.00 acre kept, 0.10 acre lost"
        in checklist_of(new_plan(**inputs))["existing_woodland"]["the_plan_holds"]
    )


def test_every_fence_is_lettered_even_on_a_crowded_sheet(sample_plan):
    page = export(sample_plan, MAPS=[PROPOSED], SCALE=100, PAPER="11x17").pages[0]
    assert page.text.split().count("SF") >= 3
    assert_legible(page)


def test_a_control_of_an_unknown_type_is_still_drawn_and_named():
    plan = new_plan(
        SITE=layer(square(200)), PROPOSED_DEM=dem(Pad(), 110), EXISTING_DEM=dem(level, 110)
    )
    add(plan, "control_lines", LineString([(-80, -80), (70, -80)]), type="Turbidity curtain")
    text = export(plan, MAPS=[PROPOSED]).pages[0].text
    assert "BMP-1 Turbidity curtain, 150' long" in text


def test_the_sinsinawa_job(sinsinawa):
    result = export(new_plan(**sinsinawa))
    assert (result["SHEETS"], result["CONTOUR_INTERVAL_FT"]) == (3, 2)
    for page in result.pages:
        assert_legible(page)
    assert "13.6 ft to Sinsinawa" in result.pages[1].text
    assert "33.3% (3.0:1)" in result.pages[1].text
