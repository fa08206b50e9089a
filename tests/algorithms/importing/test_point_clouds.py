"""LAS and LAZ files become a surface of their ground points."""

import re
import struct
import subprocess
from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pyproj import CRS
from pytest import approx
from qgis.core import QgsApplication

from support.ground import BASE_FT, Pad, level, plane
from support.inputs import DANE, FEET_PER_METRE, ORIGIN, cut_short, dem, layer, saved, square
from support.point_clouds import write_las
from support.running import ONLY_FINDINGS, Log, refusal, run

PAD = Pad(h=3)
GROUND, TREE, ROOF, WITHHELD = 2, 5, 6, 128


def points(ground, bounds=(-70, -70, 70, 70), count=9000):
    x, y = np.random.default_rng(1).uniform(bounds[:2], bounds[2:], (count, 2)).T
    return np.column_stack([x + ORIGIN[0], y + ORIGIN[1], ground(x, y)])


def cloud(ground=level, name="tile.las", bounds=(-70, -70, 70, 70), count=900, **options):
    """A third of its points are in trees, and a few are withheld blunders."""
    xyz = points(ground, bounds, count)
    classes = np.resize([GROUND, GROUND, TREE] * 30 + [GROUND + WITHHELD], count)
    xyz[classes != GROUND, 2] += 40
    return write_las(name, xyz, classes, **options)


def as_laz(path):
    wrench, packed = QgsApplication.libexecPath() + "pdal_wrench", path.replace(".las", ".laz")
    subprocess.run([wrench, "translate", f"--input={path}", f"--output={packed}"], check=True)
    Path(path).unlink()
    return packed


def imported(path, **options):
    return run("importsurface", INPUT=path, OUTPUT="ground.tif", **options)


def cells(path="ground.tif"):
    """The x and y from the origin, and the elevation, of each cell that has one."""
    with gdal.Open(path) as raster:
        west, width, _, north, _, height = raster.GetGeoTransform()
        z = raster.ReadAsArray()
    rows, columns = np.nonzero(z != -9999)
    x, y = west + (columns + 0.5) * width, north + (rows + 0.5) * height
    return x - ORIGIN[0], y - ORIGIN[1], z[rows, columns].astype(float)


@pytest.mark.parametrize("packed", [str, as_laz])
def test_a_pad_under_trees_is_measured_and_nothing_is_left_beside_its_file(packed):
    path = packed(cloud(PAD, "from the county/tuile é.las", count=9000))
    made = imported(path, OUTPUT_TIN="tin.gpkg")
    assert (cells()[2] - BASE_FT).sum() / 27 == approx(PAD.volume_cy, rel=0.01)
    assert list(Path(path).parent.iterdir()) == [Path(path)]
    assert not made.log.warnings
    if packed is str:
        site = {"SITE": layer(square(130)), "EXISTING_DEM": dem(level)}
        measured = run("disturbedarea", PROPOSED_TIN=made["OUTPUT_TIN"], **site)
        assert measured["FILL_CY"] == approx(PAD.volume_cy, rel=0.01)


@pytest.mark.parametrize("keeps", [False, True])
def test_spikes_are_named_and_left_out_and_a_wall_stays(keeps):
    xyz = points(lambda x, y: BASE_FT + 12.0 * (x > 30), count=2000)
    xyz[:2] = np.array([(0, 0, -60), (-30, 20, 80)]) + np.array([*ORIGIN, BASE_FT])
    made = imported(write_las("tile.las", xyz, GROUND), KEEP_BLUNDERS=keeps)
    [warning] = (each for each in made.log.warnings if "2 likely" in each)
    assert set(re.findall(r"([\d.]+) ft (below|above)", warning)) == {
        ("60.0", "below"),
        ("80.0", "above"),
    }
    z = cells()[2] - BASE_FT
    assert (z.min() < -20 and z.max() > 30) if keeps else (z.min(), z.max()) == approx((0, 12))


def test_a_real_cloud_keeps_its_crs_and_loses_its_trees(data):
    imported(str(data / "point_cloud/4_6_crop.las"))
    z = cells()[2]
    assert (z.min(), z.max()) == approx((7077.92, 7093.86), abs=0.1)
    with gdal.Open("ground.tif") as raster:
        assert raster.GetSpatialRef().GetAuthorityCode(None) == "2903"
        assert "f" in raster.GetRasterBand(1).GetUnitType()


def test_a_slope_runs_on_under_a_building_and_the_extent_crops_it():
    slope = plane(20, 120)
    xyz = points(slope)
    is_roof = (np.abs(xyz[:, :2] - ORIGIN) < 25).all(axis=1)
    xyz[is_roof, 2] += 20
    west, south = np.subtract(ORIGIN, 50)
    extent = f"{west},{west + 100},{south},{south + 100} [{DANE}]"
    imported(write_las("tile.las", xyz, np.where(is_roof, ROOF, GROUND)), EXTENT=extent)
    x, y, z = cells()
    assert max(np.abs(x).max(), np.abs(y).max()) == approx(49.5)
    is_inner = np.maximum(np.abs(x), np.abs(y)) < 45
    assert is_inner.sum() == 90**2
    assert z[is_inner] == approx(slope(x, y)[is_inner], abs=0.03)


def test_a_lake_too_wide_to_bridge_is_left_empty():
    xyz = points(level, (-400, -400, 400, 400), 4000)
    is_water = np.hypot(*(xyz[:, :2] - ORIGIN).T) < 320
    made = imported(write_las("tile.las", xyz, np.where(is_water, 9, GROUND)), CELL_FT=5)
    x, y, _ = cells()
    assert np.hypot(x, y).min() > 100
    assert made.warned("left empty")


@pytest.mark.parametrize(
    ("keys", "z", "unit"),
    [
        ([(4096, 5703)], 900 / FEET_PER_METRE, "m"),
        ([(4096, 6360)], 900, "f"),
        ([(4096, 5703), (4099, 9003)], 900, "f"),
        ([(4099, 9001)], 900 / FEET_PER_METRE, "m"),
        ([], 900, "f"),
    ],
)
def test_the_vertical_unit_is_the_one_that_the_file_gives(keys, z, unit):
    made = imported(cloud(lambda x, y: z + 0 * x, keys=keys), CELL_FT=5)
    assert cells()[2] == approx(z, abs=0.001)
    with gdal.Open("ground.tif") as raster:
        assert raster.GetRasterBand(1).GetUnitType()[0] == unit
    assert not made.log.warnings


def test_a_cloud_with_no_crs_is_placed_by_the_user_or_its_prj():
    path = cloud(epsg=None)
    assert "WISCRS Dane (ftUS)" in refusal("importsurface", INPUT=path, COUNTY="Dane")
    imported(path, CRS=DANE, CELL_FT=5)
    assert cells()[2] == approx(BASE_FT)
    Path("tile.prj").write_text(CRS(DANE).to_wkt("WKT1_ESRI"), encoding="utf-8")
    assert imported(path, CELL_FT=5)["FACES"]


def test_tiles_make_the_existing_ground_and_far_ones_are_not_read():
    cloud(PAD, "job/west.las", (-70, -70, 0, 70), 4500)
    as_laz(cloud(PAD, "job/east.las", (0, -70, 70, 70), 4500))
    cloud(level, "job/far.las", (90_000, 0, 90_100, 100))
    saved(layer(square(130), crs="EPSG:4326"), "job/site.gpkg")
    dem(level, name="job/proposed.tif")
    before = sorted(Path("job").iterdir())
    run("importfiles", FILES=["job"], OUTPUT="plan.gpkg")
    assert sorted(Path("job").iterdir()) == before
    assert run("reviewplan", PLAN="plan.gpkg", **ONLY_FINDINGS)["CUT_CY"] == approx(
        PAD.volume_cy, rel=0.01
    )


def test_a_dem_is_preferred_to_the_cloud_that_comes_with_it():
    files = [saved(layer(square(99)), "site.gpkg"), cloud(), dem(level, name="dem.tif")]
    assert run("importfiles", FILES=files, OUTPUT="plan.gpkg").warned("Left out", "'tile'")


@pytest.mark.parametrize(
    ("clouds", "words"),
    [
        (lambda: [cloud(name="2017.las"), cloud(name="2022.las", count=800)], "the same ground"),
        (lambda: [cloud(), cloud(name="utm.las", epsg=26916)], "different coordinate systems"),
        (lambda: [cloud(bounds=(5000, 0, 5100, 100))], "does not reach the site"),
    ],
)
def test_tiles_that_make_no_one_ground_are_refused(clouds, words):
    files = [saved(layer(shapely.box(0, 0, 50, 50)), "site.gpkg"), *clouds()]
    assert words in refusal("importfiles", FILES=files, OUTPUT="plan.gpkg")


def truncated(path, is_padded=False):
    cut_short(path, is_padded)
    return path


def vast():
    path = Path(as_laz(cloud()))
    content = bytearray(path.read_bytes())
    struct.pack_into("<I", content, 107, 300_000_000)
    path.write_bytes(content)
    return str(path)


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (lambda: write_las("tile.las", points(level), 1), "class 2"),
        (lambda: write_las("tile.las", points(level, count=2), GROUND), "too few"),
        (lambda: truncated(cloud()), "cut short"),
        (lambda: truncated(as_laz(cloud(count=9000))), "cut short"),
        (lambda: truncated(as_laz(cloud(count=9000)), is_padded=True), "cut short"),
        (vast, "200,000,000 points"),
        (lambda: cloud(bounds=(0, 0, 50_000, 50_000)), "EXTENT"),
    ],
)
def test_a_cloud_that_gives_no_ground_is_refused_by_name(file, words):
    message = refusal("importsurface", INPUT=file(), OUTPUT="ground.tif")
    assert words in message
    assert "tile.la" in message
    assert not Path("ground.tif").exists()


def test_a_qgis_without_pdal_says_what_to_do(monkeypatch):
    monkeypatch.setenv("QGIS_WRENCH_EXECUTABLE", str(Path("absent").absolute()))
    assert "bare-earth DEM" in refusal("importsurface", INPUT=cloud())
    files = [saved(layer(square(99)), "site.gpkg"), cloud()]
    assert run("importfiles", FILES=files, OUTPUT="plan.gpkg").warned("tile.las", "PDAL")


def test_cancelling_while_the_points_are_read_writes_nothing():
    class Cancelling(Log):
        def setProgressText(self, text):
            if "ground points of" in text:
                self.cancel()

    assert not imported(cloud(), feedback=Cancelling())
    assert not Path("ground.tif").exists()
