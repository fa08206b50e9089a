"""What keeps mosaics and long sites quick, and measured on every cell, shown without a clock."""

import math
from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from qgis.core import QgsCoordinateReferenceSystem
from shapely import affinity

from erosion_control.core.analysis.drainage import nested_grids
from erosion_control.core.importers import dem_file
from erosion_control.core.importers.dem_file import DemFile
from erosion_control.core.model.grid import Grid
from erosion_control.core.model.notes import Notes
from erosion_control.core.model.settings import ElevationUnit
from erosion_control.core.model.working_crs import choose_working_crs
from erosion_control.core.progress import Progress
from erosion_control.core.storage import dem_excerpts as excerpts
from erosion_control.core.terrain import raster_surface as dem_format
from erosion_control.core.terrain import tin as tin_surface
from erosion_control.core.terrain.raster_surface import DemSource, RasterSurface
from erosion_control.core.terrain.tin import TinSource, TinSurface
from support.ground import BASE_FT, Pad, level, meshed, plane, rounded
from support.inputs import DANE, ORIGIN, dem, layer, placed, square, tin
from support.plans import add, new_plan
from support.running import ONLY_FINDINGS, run


def bank(x, y):
    return 900 + 0.4 * x + 0.01 * y


def test_a_mosaic_is_not_sampled_for_statistics():
    near, far = dem(bank, 100, 2.0), dem(bank, (9000, -100, 9200, 100), 2.0)
    gdal.BuildVRT("county.vrt", [near, far]).Close()
    # That would open every tile, and leave its findings in the files or beside them.
    before = set(Path().iterdir())
    result = run(
        "steepslopes",
        SITE=layer(square(100)),
        EXISTING_DEM=str(Path("county.vrt").absolute()),
        Z_UNIT=1,
        OUTPUT="memory:",
    )
    assert result["NATURAL_STEEP_SQFT"] == pytest.approx(100**2, rel=0.02)
    assert set(Path().iterdir()) == before
    assert "STATISTICS" not in Path("county.vrt").read_text()


def test_a_dem_that_is_read_in_strips_is_whole(monkeypatch):
    monkeypatch.setattr(dem_file, "CELLS_AT_ONCE", 3000)
    result = run(
        "disturbedarea",
        SITE=layer(square(100)),
        EXISTING_DEM=dem(bank, 60, 0.2),
        PROPOSED_DEM=dem(lambda x, y: bank(x, y) + 2.7 * (y > 0), 60, 2.0),
        Z_UNIT=1,
        OUTPUT="memory:",
    )
    assert result["FILL_CY"] == pytest.approx(100 * 50 * 2.7 / 27, rel=0.001)


def raster_surface(path):
    wkt, notes = QgsCoordinateReferenceSystem(DANE).toWkt(), Notes()
    file = DemFile(path, "The DEM", (), notes, Progress())
    source = DemSource("The DEM", file, wkt, np.array, np.array, ElevationUnit.FEET, "")
    frame = choose_working_crs(wkt, *ORIGIN, "The site")
    return RasterSurface(source, placed(shapely.box(-9, -9, 9, 9)), frame, notes)


@pytest.mark.parametrize("turn_deg", [120])
def test_a_long_turned_grid_is_sampled_without_reading_its_box(turn_deg):
    ground = plane(3, 70)
    along = np.array([math.cos(math.radians(turn_deg)), math.sin(math.radians(turn_deg))])
    across = np.array([along[1], -along[0]])
    grid = Grid(tuple(ORIGIN - 800 * along), tuple(2 * along), tuple(2 * across), (30, 800))
    true_ft = ground(*(grid.centres(np.arange(30 * 800)) - ORIGIN).T).reshape(grid.shape)

    raster = raster_surface(dem(ground, 850))
    assert raster.sample(grid) == approx(true_ft, abs=1e-3)
    read = [window for window, _ in raster.reads[1:]]
    assert {window.step for window in read} == {1}
    assert sum(math.prod(window.shape) for window in read) < 0.55 * grid.footprint.envelope.area

    lines = np.arange(-900, 901, 100)
    corners_ft = meshed(ground, lines, lines) + np.append(ORIGIN, 0)
    triangles = TinSurface("The TIN", corners_ft, TinSource.FACES)
    assert triangles.sample(grid) == approx(true_ft, abs=1e-6)


@pytest.fixture
def few_cells(monkeypatch):
    """The boxes around these sites have more cells than may be measured, and the sites fewer."""
    monkeypatch.setattr(dem_format, "MAX_NATIVE_CELLS", 800_000)
    monkeypatch.setattr(tin_surface, "MAX_CELLS", 800_000)


def on_level_ground(toe, proposed, as_tins=False):
    site = toe.buffer(30, join_style="mitre")
    extent = tuple(np.round(site.envelope.buffer(40).bounds))
    if as_tins:
        ground = meshed(level, extent[::2], extent[1::2])
        return {"SITE": layer(site), "EXISTING_TIN": tin(ground), "PROPOSED_TIN": tin(proposed)}
    existing, proposed = dem(level, extent, 4.0), dem(rounded(proposed), extent)
    return {"SITE": layer(site), "EXISTING_DEM": existing, "PROPOSED_DEM": proposed}


@pytest.mark.usefixtures("few_cells")
@pytest.mark.parametrize(("turn_deg", "as_tins"), [(45, False), (30, True)])
def test_a_road_measures_the_same_at_any_bearing(turn_deg, as_tins):
    road = Pad(1500, 24, 2, 3, turn_deg)
    inputs = on_level_ground(road.toe, road.triangles() if as_tins else road, as_tins)
    drafted = run("disturbedarea", **inputs)
    assert drafted["FILL_CY"] == approx(road.volume_cy, rel=0.002)
    assert drafted["DISTURBED_SQFT"] == approx(road.toe.area, rel=0.005)

    # The limits leave out its last 100 ft.
    short = affinity.rotate(shapely.box(-760, -22, 656, 22), turn_deg, origin=(0, 0))
    slopes = run("steepslopes", DISTURBANCE=layer(short), **inputs)
    assert slopes["MATTING_SQFT"] == approx(road.faces_sqft, rel=0.01)
    assert [row["class"] for row in slopes.rows("OUTPUT")] == ["matting", "outside_limits"]
    assert [row["height_ft"] for row in slopes.rows("OUTPUT")] == approx([2, 2], abs=0.1)
    assert not slopes.warned("thinned")


@pytest.mark.usefixtures("few_cells")
def test_a_bent_road_and_a_face_that_is_high_at_only_one_end():
    """A 3:1 bank beside the second leg is 2 ft high at the bend, and 0.6 ft at its far end."""

    def graded(x, y):
        first_ft = np.clip((18 - np.maximum(np.abs(y), np.abs(x - 600) - 582)) / 3, 0, 2)
        top_ft = np.interp(y, (100, 200), (2, 0.6)) * ((y > 100) & (y < 1200))
        return BASE_FT + first_ft + np.clip(np.minimum((x + 18) / 3, (18 - x) / 12), 0, top_ft)

    toe = shapely.box(0, -18, 1200, 18) | shapely.box(-18, -18, 18, 1200)
    inputs = on_level_ground(toe, graded) | {"DISTURBANCE": layer(toe.buffer(3))}
    result = run("steepslopes", **inputs)
    first, second = sorted(result.rows("OUTPUT"), key=lambda row: -row["area_sqft"])[:2]
    assert first["area_sqft"] == approx(Pad(1188, 24, 2, 3).faces_sqft, rel=0.02)
    assert second["shape"].bounds[3] == approx(1200, abs=3)
    assert not result.warned("thinned")


@pytest.mark.usefixtures("few_cells")
def test_a_plan_keeps_every_cell_along_a_diagonal_road(monkeypatch):
    monkeypatch.setattr(excerpts, "MAX_NEAR_CELLS", 1_500_000)
    monkeypatch.setattr(excerpts, "ZONE_MARGIN_FT", 100)
    # Routing is not what is tested here, and would take most of the time.
    monkeypatch.setattr(nested_grids, "MAX_CELLS", 30_000)
    road = Pad(1800, 24, 2, 3, 45)
    inputs = on_level_ground(road.toe, road) | {"DISTURBANCE": layer(road.toe.buffer(5))}
    plan = new_plan(**inputs)
    result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert result["MATTING_SQFT"] == approx(road.faces_sqft, rel=0.01)
    assert result["FILL_CY"] == approx(road.volume_cy, rel=0.002)

    # This corner of the road's box was not kept.
    add(plan, "disturbance", shapely.box(-600, 550, -550, 600))
    outgrown = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert outgrown.warned("not used", "pick")
    assert outgrown["FILL_CY"] is None
