"""Surfaces from LandXML, DXF, points and contour layers, against closed forms."""

import re
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from pyproj import CRS
from pytest import approx
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayer,
)
from shapely import box

from erosion_control.core.progress import Progress
from erosion_control.core.terrain.triangulation import triangulate
from support import drawings as cad
from support.ground import BASE_FT, Pad, level, meshed, plane
from support.inputs import (
    DANE,
    FEET_PER_METRE,
    ORIGIN,
    dem,
    layer,
    square,
)
from support.landxml import document, landxml, surface
from support.running import run
from support.surfaces import area_of, corners_of, imported, refused

PAD = Pad(turn_deg=20)
AT_ORIGIN = np.array([*ORIGIN, 0])
PLANE = meshed(plane(10), [0, 100], [0, 50]) + AT_ORIGIN
L_SHAPE = box(0, 0, 200, 60) | box(0, 0, 50, 200)
DANE_METRES = "EPSG:7540"


def band_of(result):
    """Its elevations, its unit and its file's metadata."""
    with gdal.Open(result["OUTPUT"]) as raster:
        band = raster.GetRasterBand(1)
        heights = np.frombuffer(band.ReadRaster(buf_type=gdal.GDT_Float64))
        return heights[heights != band.GetNoDataValue()], band.GetUnitType(), raster.GetMetadata()


def outline(pad, height):
    """Where the pad's sides are at an elevation."""
    inset = pad.toe.buffer(-(height - BASE_FT) * pad.s, join_style="mitre")
    return shapely.force_3d(inset.exterior, height)


def line_3d(name, shape):
    return cad.polyline_3d(name, cad.at(*shape.coords))


def contours(pad, heights, names=("C-TOPO-MAJR", "C-TOPO-MINR")):
    return [
        cad.polyline(names[index % 2], cad.at(*outline(pad, z).coords[:-1]), True, z)
        for index, z in enumerate(heights)
    ]


def measured(**surfaces):
    """Matting in square feet and fill in cubic yards, over level ground."""
    inputs = {"SITE": layer(square(190)), "DISTURBANCE": layer(square(180)), **surfaces}
    inputs["EXISTING_DEM"] = dem(level, cell=2)
    return run("steepslopes", **inputs)["MATTING_SQFT"], run("disturbedarea", **inputs)["FILL_CY"]


def points_file(rows, name="topo.txt"):
    Path(name).write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return name


def survey(shape):
    """PNEZD on a 10 ft lattice over a 2 % plane."""
    x, y = (each.ravel() for each in np.mgrid[0:201:10, 0:201:10])
    return [
        [number, ORIGIN[1] + y, ORIGIN[0] + x, BASE_FT + 0.02 * x, "GS"]
        for number, (x, y) in enumerate(zip(x, y, strict=True), start=1)
        if shapely.intersects_xy(shape, x, y)
    ]


def test_landxml_is_northing_first_and_an_invisible_face_is_left_out(either_library):
    result = imported(landxml(PLANE, path="no_ending", hidden=[1]))
    (face,) = result.rows("OUTPUT_TIN")
    assert (result["FACES"], face["shape"].area, face["slope_pct"]) == (1, approx(2500), 10)
    assert face["shape"].bounds == approx((0, 0, 100, 50))
    heights, unit, metadata = band_of(result)
    assert heights.size * 0.25**2 == approx(2500, rel=0.005)
    assert heights.mean() == approx(BASE_FT + 5 / 3, abs=0.01)
    assert (unit, metadata.get("MADE_FROM"), result.log.warnings) == ("ft", None, [])


def test_a_metric_file_keeps_its_heights_in_a_crs_of_feet():
    metric = (PAD.triangles() + AT_ORIGIN) / FEET_PER_METRE
    result = imported(landxml(metric, unit="meter", epsg=None, path="m.xml"), CRS=DANE)
    assert band_of(result)[1] == "m"
    expected = (PAD.faces_sqft, PAD.volume_cy)
    assert measured(PROPOSED_TIN=result["OUTPUT_TIN"]) == approx(expected, rel=0.002)
    assert measured(PROPOSED_DEM=result["OUTPUT"]) == approx(expected, rel=0.01)


def test_the_surface_is_chosen_before_the_crs_is_asked_for():
    document(surface(PLANE, "EG"), surface(PLANE[:1], "FG, final"), epsg=None, path="two.xml")
    assert "'EG' (2 faces) or 'FG, final' (1 face)" in refused("two.xml")
    assert "no surface named 'OG'" in refused("two.xml", SURFACE="OG")
    assert "WISCRS Dane (ftUS)" in refused("two.xml", SURFACE="eg", COUNTY="Dane")
    assert imported("two.xml", SURFACE="fg, FINAL", CRS=DANE)["FACES"] == 1


def test_a_given_crs_overrides_the_file_s():
    path = landxml(PLANE, path="a.xml")
    assert not imported(
        path, CRS=QgsCoordinateReferenceSystem(CRS(f"{DANE}+6360").to_wkt())
    ).log.warnings
    result = imported(path, CRS="EPSG:2289")
    assert result.warned("WISCRS Dane", "not reprojected")
    assert QgsVectorLayer(result["OUTPUT_TIN"]).crs().authid() == "EPSG:2289"


@pytest.mark.parametrize("form", ["faces", "polylines", "contours"])
def test_a_pad_drawn_in_dxf_has_its_closed_forms(form):
    entities = {
        "faces": [cad.face("FG", *cad.at(*face)) for face in PAD.triangles()],
        "polylines": [line_3d("FG", outline(PAD, z)) for z in (900, 904)],
        "contours": contours(PAD, range(900, 905)),
    }[form]
    boundary = cad.polyline("PROP-LINE", cad.at(*cad.corners(300)), closed=True)
    result = imported(cad.dxf(*entities, boundary), CRS=DANE)
    assert area_of(result) == approx(PAD.toe.area)
    expected = (PAD.faces_sqft, PAD.volume_cy)
    assert measured(PROPOSED_TIN=result["OUTPUT_TIN"]) == approx(expected, rel=0.002)
    assert len(result.log.warnings) == (form == "contours")
    assert band_of(result)[2].get("MADE_FROM") == ("contours" if form == "contours" else None)


def test_contours_lose_the_bank_beyond_the_last_of_them_and_say_so():
    pad, between = Pad(h=6), Pad(a=88, b=58, h=4)
    result = imported(cad.dxf(*contours(pad, (901, 903, 905))), CRS=DANE)
    flat = round(100 * 88 * 58 / between.toe.area)
    assert result.warned("contours 2 feet apart", "lower than about 4 ft", f"{flat} %")
    expected = (between.faces_sqft, between.volume_cy + between.toe.area / 27)
    assert measured(PROPOSED_TIN=result["OUTPUT_TIN"]) == approx(expected, rel=0.005)


def test_existing_and_proposed_contours_are_never_mixed_and_zeros_are_dropped():
    path = cad.dxf(
        *contours(PAD, (900, 901, 902), ("C-TOPO-MAJR-N", "C-TOPO-MINR-N")),
        *contours(Pad(), (900, 901, 902), ("C-TOPO-MAJR-E", "C-TOPO-MINR-E")),
        cad.polyline("C-TOPO-MINR-N", cad.at((0, 0), (300, 0))),
    )
    assert "'C-TOPO-MAJR-E, C-TOPO-MINR-E' (3 contours) or" in refused(path)
    result = imported(path, CRS=DANE, SURFACE="c-topo-minr-n,C-TOPO-MAJR-N")
    assert result.warned("1 line at elevation 0")
    assert area_of(result) == approx(PAD.toe.area)


def test_an_l_shaped_toe_on_its_own_layer_ends_the_surface():
    toe = L_SHAPE.buffer(16, join_style="mitre")
    rings = {"TOE": (toe, 900), "TOP": (L_SHAPE, 904)}
    lines = [line_3d(name, shapely.force_3d(a.exterior, z)) for name, (a, z) in rings.items()]
    result = imported(cad.dxf(*lines), CRS=DANE, SURFACE="TOP, TOE")
    sloped = [row["shape"].area for row in result.rows("OUTPUT_TIN") if row["slope_pct"] == 25]
    assert (area_of(result), sum(sloped)) == approx((toe.area, toe.area - L_SHAPE.area))
    assert not result.log.warnings


def test_faults_in_a_drawing_are_named():
    crossing = [cad.line("A", *cad.at((0, 50, 900), (100, 50, 900)))]
    assert "along one line" in refused(cad.dxf(*crossing), CRS=DANE)
    crossing.append(cad.line("A", *cad.at((50, 0, 902), (50, 100, 904))))
    assert imported(cad.dxf(*crossing), CRS=DANE).warned("1 place", "3.0 ft", "816990.0, 481168.0")
    flat = cad.polyline("LOD", cad.at(*cad.corners(100)))
    assert "only 1 line at elevation 0" in refused(cad.dxf(flat))

    wall = cad.face("A", *cad.at((0, 0, 900), (100, 0, 900), (100, 0, 903)))
    faces = [cad.face("A", *face) for face in PLANE]
    assert not imported(cad.dxf(*faces, wall), CRS=DANE).log.warnings
    above = cad.face("A", *cad.at(*((x, y, 910) for x, y in cad.corners(40))))
    (warning,) = imported(cad.dxf(*faces, above), CRS=DANE).log.warnings
    area = re.search(r"overlap on about ([\d,]+)", warning)[1]
    assert int(area.replace(",", "")) == approx(1600, rel=0.01)


@pytest.mark.parametrize(
    ("crs", "east", "height", "unit"),
    [
        (DANE_METRES, 249_000, 900, "ft"),
        (DANE_METRES, 249_000, 270, "m"),
        ("EPSG:27700", 4e5, 900, "m"),
    ],
)
def test_heights_with_a_metric_crs_take_the_unit_that_fits(crs, east, height, unit):
    face = cad.face("A", *((east + x, 146_600 + y, height) for x, y in cad.corners(30)))
    result = imported(cad.dxf(face), CRS=crs)
    assert band_of(result)[1] == unit
    assert any("has its elevations in" in line for line in result.log.lines)


def test_a_blunder_is_named_and_left_out_unless_it_is_wanted():
    rows = survey(box(0, 0, 100, 100))
    rows[60][3] += 100
    result = imported(points_file(rows), CRS=DANE)
    assert result.warned(f"point {rows[60][0]} is 100.0 ft above")
    assert corners_of(result)[..., 2].max() == approx(902)
    kept = imported("topo.txt", CRS=DANE, KEEP_BLUNDERS=True)
    assert kept.warned("kept")
    assert corners_of(kept)[..., 2].max() == approx(1001)


def test_eastings_first_are_told_by_the_crs_and_gaps_at_the_edge_can_be_peeled():
    path = points_file([[name, e, n, z] for name, n, e, z, _ in survey(L_SHAPE)])
    result = imported(path, CRS=DANE)
    assert result.warned("easting before its northing")
    assert result.warned("MAX_EDGE_FT")
    assert area_of(result) == approx(L_SHAPE.convex_hull.area)
    peeled = imported(path, CRS=DANE, MAX_EDGE_FT=15, POINT_ORDER=2)
    assert area_of(peeled) == approx(L_SHAPE.area + 10 * 10 / 2)
    assert not peeled.log.warnings
    assert "raise MAX_EDGE_FT" in refused(path, CRS=DANE, MAX_EDGE_FT=1)


@given(st.integers(0, 10**6), st.integers(0, 3))
def test_triangles_follow_every_line_and_tile_the_hull(seed, count):
    random = np.random.default_rng(seed)
    # On whole feet, lines often overlap, touch and share circles.
    xy = random.integers(0, 12, (count + 3, 4, 2)) * 10.0 + ORIGIN
    lines = list(np.dstack([xy, xy @ (0.1, 0.2)]))
    mesh = triangulate(np.empty((0, 3)), lines, Progress())
    faces = shapely.polygons(mesh.corners[..., :2])
    edges = shapely.union_all(shapely.boundary(faces)).buffer(0.01, quad_segs=1)
    assert all(edges.covers(shapely.linestrings(xy)))
    assert shapely.area(faces).sum() == approx(shapely.union_all(faces).area)
    assert mesh.is_enclosed or shapely.area(faces).sum() == approx(
        shapely.multipoints(xy.reshape(-1, 2)).convex_hull.area
    )
    assert mesh.corners[..., 2] == approx(mesh.corners[..., :2] @ (0.1, 0.2), abs=0.001)


def test_other_destinations_hold_the_same_surface():
    path = landxml(PLANE, path="a.xml")
    for tin, raster in (("tin.shp", "dem.asc"), ("TEMPORARY_OUTPUT", "dem")):
        result = imported(path, OUTPUT_TIN=tin, OUTPUT=raster, CELL_FT=2)
        x, y, z = corners_of(result).T
        assert z == approx(plane(10)(x, y))
        assert area_of(result) == approx(5000)
        heights, unit, _ = band_of(result)
        assert (heights.size, heights.mean(), unit) == (1250, approx(902.5), "ft")


def test_a_failed_run_replaces_neither_output_and_a_good_one_drops_old_overviews():
    path = landxml(PLANE, path="a.xml")
    imported(path, OUTPUT="dem.tif")
    Path("dem.tif.ovr").write_text("stale")
    before = Path("dem.tif").read_bytes(), Path("tin.gpkg").read_bytes()
    outputs = {"OUTPUT": "dem.tif", "OUTPUT_TIN": "tin.gpkg"}
    for fault, words in (
        ({"CELL_FT": 5000}, "smaller CELL_FT"),
        ({"CELL_FT": 0.001}, "limit"),
        ({"OUTPUT": "dem.png"}, "end it in .tif"),
        ({"OUTPUT_TIN": "tin.nonsense", "CELL_FT": 2}, "no format"),
    ):
        assert words in refused(path, **outputs | fault)
    assert (Path("dem.tif").read_bytes(), Path("tin.gpkg").read_bytes()) == before
    assert "a GIS layer already" in refused("dem.tif")
    assert "overwrite the input" in refused("tin.gpkg|layername=tin", **outputs)
    imported(path, **outputs)
    assert not Path("dem.tif.ovr").exists()


def test_temporary_outputs_are_loaded_and_the_tin_is_styled():
    context, project = QgsProcessingContext(), QgsProject.instance()
    context.setProject(project)
    temporary = QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", project)
    inputs = {"INPUT": landxml(PLANE, path="a.xml"), "OUTPUT": temporary, "OUTPUT_TIN": temporary}
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("erosion:importsurface")
    results, _ = algorithm.run(inputs, context, feedback := QgsProcessingFeedback())
    assert set(context.layersToLoadOnCompletion()) == {results["OUTPUT"], results["OUTPUT_TIN"]}
    tin = context.getMapLayer(results["OUTPUT_TIN"])
    finisher = context.layerToLoadOnCompletionDetails(results["OUTPUT_TIN"]).postProcessor()
    finisher.postProcessLayer(tin, context, feedback)
    assert (tin.featureCount(), tin.renderer().type()) == (2, "categorizedSymbol")
