"""Real LandXML and survey files, through `importsurface` and on to a review."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from pytest import approx
from qgis.core import QgsVectorLayer

from erosion_control.core.progress import Progress
from erosion_control.core.threads import on_python_thread
from erosion_control.gis.read.files.scan import scan_files
from support.inputs import DANE, FEET_PER_METRE, NOTHING_NEAR, raw_layer
from support.running import refusal, run

LAND_DESKTOP = "landdesktop2005_subdivision_EG_FG_ft.xml"
THREE = "civil3d2023_three_surfaces_m.xml"


def imported(path, name="tin", **parameters):
    return run(
        "importsurface", INPUT=str(path), OUTPUT=None, OUTPUT_TIN=f"{name}.gpkg", **parameters
    )


def faces_in(path):
    """A reading of its own, for a file of one surface with no invisible faces."""
    root = ElementTree.parse(path).getroot()
    points = {p.get("id"): list(map(float, p.text.split())) for p in root.iterfind(".//{*}P")}
    faces = [[points[number] for number in f.text.split()] for f in root.iterfind(".//{*}F")]
    return np.array(faces)[..., [1, 0, 2]]


def cut_and_fill(existing, finished):
    """Exactly: where two faces overlap, the depth between them is a plane."""
    shapes, planes = [], []
    for corners in (existing, finished):
        corners = corners - [*finished[0, 0, :2], 0]
        corners = corners[shapely.area(shapely.polygons(corners)) > 1e-9]
        shapes.append(shapely.polygons(corners[..., :2]))
        rows = np.dstack([corners[..., :2], np.ones((len(corners), 3))])
        planes.append(np.linalg.solve(rows, corners[..., 2:])[..., 0])
    old, new = shapely.STRtree(shapes[1]).query(shapes[0], "intersects")
    pieces = shapely.intersection(shapes[0][old], shapes[1][new])
    xy, piece = shapely.get_coordinates(pieces, return_index=True)
    depths = (
        np.column_stack([xy, np.ones(len(xy))]) * (planes[1][new] - planes[0][old])[piece]
    ).sum(1)
    # Each piece is convex, so it is a fan of triangles.
    second = np.flatnonzero(piece[:-1] == piece[1:])
    fans = np.column_stack([np.searchsorted(piece, piece[second]), second, second + 1])
    areas = shapely.area(shapely.polygons(xy[fans]))
    return [areas @ mean_above_zero(sign * depths[fans]) for sign in (-1, 1)]


def mean_above_zero(depths):
    low, middle, high = np.sort(depths, axis=1).T
    with np.errstate(all="ignore"):
        peak = high**3 / (3 * (high - low) * (high - middle))
        pit = -(low**3) / (3 * (high - low) * (middle - low))
    mean = depths.mean(axis=1)
    return np.select([high <= 0, low >= 0, middle <= 0], [0, mean, peak], mean + pit)


@pytest.mark.parametrize(
    ("name", "parameters", "faces"),
    [
        ("carlson_olympus_proposed_ft.xml", {"CRS": DANE}, 24_612),
        ("civil3d2023_skyfall_m.xml", {}, 6609 - 161),
    ],
)
def test_a_design_program_s_surface_is_read(data, name, parameters, faces):
    result = imported(data / "landxml" / name, **parameters)
    assert result["FACES"] == QgsVectorLayer(result["OUTPUT_TIN"]).featureCount() == faces
    assert all("local grid" in warning for warning in result.log.warnings)


def test_each_of_three_surfaces_has_the_area_that_civil_3d_states(data):
    path = data / "landxml" / THREE
    assert re.search("'A'.*'B'.*'C'", refusal("importsurface", INPUT=str(path)))
    assert "no coordinate system" in refusal("importsurface", INPUT=str(path), SURFACE="a")
    for name, area in zip("ABC", re.findall(r'area2DSurf="(.*?)"', path.read_text()), strict=True):
        rows = imported(path, name, SURFACE=name, CRS="EPSG:3007").rows("OUTPUT_TIN")
        assert sum(row["shape"].area for row in rows) == approx(float(area))


def test_every_real_file_is_read_or_refused_for_the_right_reason(data):
    inventory = on_python_thread(lambda: scan_files([data], {}, Progress()))
    reasons = {
        "civil3d2007_partridge_no_surface_ft.xml": "no surface",
        **{file.name: "no survey" for file in (data / "rain").iterdir()},
    }
    problems = {
        file.name: problem
        for file, problem in inventory.problems.items()
        if file.parent.name != "replies"
    }
    assert problems.keys() == reasons.keys()
    assert all(reason in problems[name] for name, reason in reasons.items())
    # The rest are companions, and the other parts of the soil survey.
    mains = {
        file.name
        for file in data.glob("*/*.*")
        if file.suffix not in (".dbf", ".prj", ".shx", ".zip") and ".aux" not in file.suffixes
        if file.parent.name != "replies"
    }
    read = {item.file.name for item in inventory.items}
    assert read == (mains - reasons.keys()) | {"soilmu_a_aoi.shp", "Lakes_and_Rivers.shp"}


def test_a_file_without_a_surface_says_what_it_holds(data):
    path = data / "landxml" / "civil3d2007_partridge_no_surface_ft.xml"
    assert "no surface, only survey points" in refusal("importsurface", INPUT=str(path))


def test_the_land_desktop_surfaces_are_refused_as_a_pair(data):
    existing, finished = (
        imported(data / "landxml" / LAND_DESKTOP, name, SURFACE=name, CRS=DANE)
        for name in ("EG", "FG")
    )
    assert existing.warned("contours", "10 feet")
    assert not finished.warned("contours")
    message = refusal(
        "disturbedarea",
        SITE=raw_layer("Polygon", [shapely.box(0, 1000, 2000, 2500).wkt]),
        EXISTING_TIN=existing["OUTPUT_TIN"],
        PROPOSED_TIN=finished["OUTPUT_TIN"],
    )
    assert "'FG' (PROPOSED_TIN)" in message
    assert "DEM" not in message


def test_a_survey_s_blunder_is_named(data):
    path = data / "points" / "independence_park_topo0.asc"
    assert "no coordinate system" in refusal("importsurface", INPUT=str(path))
    result = imported(path, CRS="EPSG:2264")
    assert result.warned("point 379 ")
    assert not result.warned("local grid")


@pytest.mark.slow
def test_the_3d_win_pair_is_reviewed_to_an_exact_overlay_s_volumes(data):
    paths = [data / "landxml" / f"3dwin_M3_{name}_m.xml" for name in ("existing", "finished")]
    existing, finished = map(faces_in, paths)
    results = [imported(path, path.stem) for path in paths]
    assert [result["FACES"] for result in results] == [len(existing), len(finished)]
    road = shapely.union_all(shapely.buffer(shapely.polygons(finished[..., :2]), 0))
    review = run(
        "review",
        SITE=raw_layer("Polygon", [road.buffer(5).simplify(0.5).wkt], "EPSG:3875"),
        DISTURBANCE=raw_layer("MultiPolygon", [road.wkt], "EPSG:3875"),
        EXISTING_TIN=results[0]["OUTPUT_TIN"],
        PROPOSED_TIN=results[1]["OUTPUT_TIN"],
        **NOTHING_NEAR,
    )
    expected_cy = np.array(cut_and_fill(existing, finished)) * FEET_PER_METRE**3 / 27
    assert [review["CUT_CY"], review["FILL_CY"]] == approx(expected_cy, rel=0.01)
    assert review["PERMIT"] == "required"
