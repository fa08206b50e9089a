"""What the maps on the sheets show: contours, woodland, drainage and the location."""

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

from erosion_control.gis.read import usgs_map
from support.ground import BASE_FT, Pad, level, noisy, plane, valley
from support.inputs import ORIGIN, dem, layer, square, write_raster
from support.plans import add, checklist_of, new_plan, quadrangle
from support.running import refusal
from support.sheets import DRAINAGE, EXISTING, LOCATION, PROPOSED, export, on_the_ground

MAP_ENDS_IN = 25.4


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
    elevations_ft = BASE_FT + 0.02 * shapely.get_coordinates(lines)[:, 1]
    assert np.percentile(np.abs(elevations_ft - elevations_ft.round()), 99) < 0.1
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
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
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


def test_a_sheet_says_what_it_lacks():
    plan = new_plan(SITE=layer(square(300)), EXISTING_DEM=dem(plane(3), 400, cell=33))
    [page] = export(plan, MAPS=[EXISTING], SCALE=40).pages
    assert "CONTOURS ARE APPROXIMATE" in page.text
    assert "Peak flows and velocities: not stated" in page.text
    bare = export(new_plan(SITE=layer(square(300))))
    assert bare.warned("no drainage")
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
    existing, proposed = export(plan, MAPS=[EXISTING, PROPOSED], SCALE=40).pages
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


def test_a_control_of_an_unknown_type_is_still_drawn_and_named():
    plan = new_plan(
        SITE=layer(square(200)), PROPOSED_DEM=dem(Pad(), 110, 2), EXISTING_DEM=dem(level, 110, 2)
    )
    add(plan, "control_lines", LineString([(-80, -80), (70, -80)]), type="Turbidity curtain")
    text = export(plan, MAPS=[PROPOSED], SCALE=40).pages[0].text
    assert "BMP-1 Turbidity curtain, 150' long" in text
