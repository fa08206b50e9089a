"""`importsurface`: LandXML, DXF and survey points, against closed forms."""

from pathlib import Path

import numpy as np
import pytest
import shapely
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

from support import drawings as cad
from support.ground import BASE_FT, Pad, level, meshed, plane
from support.inputs import DANE, FEET_PER_METRE, ORIGIN, dem, layer, square
from support.landxml import document, landxml, surface
from support.running import run
from support.surfaces import area_of, corners_of, imported, refused

PAD = Pad(turn_deg=20)
AT_ORIGIN = np.array([*ORIGIN, 0])
PLANE = meshed(plane(10), [0, 100], [0, 50]) + AT_ORIGIN
SHOTS = [
    (816940.25, 481118.5, 900.5),
    (817040.75, 481128.25, 901.25),
    (816990.5, 481168.75, 902.75),
]
L_SHAPE = box(0, 0, 200, 60) | box(0, 0, 50, 200)


def band_of(result):
    """Its elevations, its unit and its file's metadata."""
    with gdal.Open(result["OUTPUT"]) as raster:
        band = raster.GetRasterBand(1)
        elevations = np.frombuffer(band.ReadRaster(buf_type=gdal.GDT_Float64))
        return (
            elevations[elevations != band.GetNoDataValue()],
            band.GetUnitType(),
            raster.GetMetadata(),
        )


def line_3d(name, shape):
    return cad.polyline_3d(name, cad.at(*shape.coords))


def measured(**surfaces):
    """Matting in square feet and fill in cubic yards, over level ground."""
    inputs = {"SITE": layer(square(190)), "DISTURBANCE": layer(square(180)), **surfaces}
    inputs["EXISTING_DEM"] = dem(level, cell=2)
    return run("steepslopes", **inputs)["MATTING_SQFT"], run("disturbedarea", **inputs)["FILL_CY"]


def test_landxml_is_northing_first_and_an_invisible_face_is_left_out(either_library):
    result = imported(landxml(PLANE, path="no_ending", hidden=[1]))
    (face,) = result.rows("OUTPUT_TIN")
    assert (result["FACES"], face["shape"].area, face["slope_pct"]) == (1, approx(2500), 10)
    assert face["shape"].bounds == approx((0, 0, 100, 50))
    elevations, unit, metadata = band_of(result)
    assert elevations.size * 0.25**2 == approx(2500, rel=0.005)
    assert elevations.mean() == approx(BASE_FT + 5 / 3, abs=0.01)
    assert (unit, metadata.get("MADE_FROM"), result.log.warnings) == ("ft", None, [])


def test_a_metric_file_keeps_its_elevations_in_a_crs_of_feet():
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
        "polylines": [line_3d("FG", cad.pad_contour(PAD, z)) for z in (900, 904)],
        "contours": cad.contours_of(PAD, range(900, 905)),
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
    result = imported(cad.dxf(*cad.contours_of(pad, (901, 903, 905))), CRS=DANE)
    flat = round(100 * 88 * 58 / between.toe.area)
    assert result.warned("2 feet", "4 ft", f"{flat} %")
    expected = (between.faces_sqft, between.volume_cy + between.toe.area / 27)
    assert measured(PROPOSED_TIN=result["OUTPUT_TIN"]) == approx(expected, rel=0.005)


def test_an_l_shaped_toe_on_its_own_layer_ends_the_surface():
    toe = L_SHAPE.buffer(16, join_style="mitre")
    rings = {"TOE": (toe, 900), "TOP": (L_SHAPE, 904)}
    lines = [line_3d(name, shapely.force_3d(a.exterior, z)) for name, (a, z) in rings.items()]
    result = imported(cad.dxf(*lines), CRS=DANE, SURFACE="TOP, TOE")
    sloped = [row["shape"].area for row in result.rows("OUTPUT_TIN") if row["slope_pct"] == 25]
    assert (area_of(result), sum(sloped)) == approx((toe.area, toe.area - L_SHAPE.area))
    assert not result.log.warnings


def test_other_destinations_hold_the_same_surface():
    path = landxml(PLANE, path="a.xml")
    for tin, raster in (("tin.shp", "dem.asc"), ("TEMPORARY_OUTPUT", "dem")):
        result = imported(path, OUTPUT_TIN=tin, OUTPUT=raster, CELL_FT=2)
        x, y, z = corners_of(result).T
        assert z == approx(plane(10)(x, y))
        assert area_of(result) == approx(5000)
        elevations, unit, _ = band_of(result)
        assert (elevations.size, elevations.mean(), unit) == (1250, approx(902.5), "ft")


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


def test_survey_points_in_another_dialect_are_imported_where_they_belong():
    rows = (f"{n};{east};{north};{z}" for n, (east, north, z) in enumerate(SHOTS, start=1))
    text = "\n".join(["Job 12", "Pt;Easting;Northing;Elev (ft)", *rows, ""]).replace(".", ",")
    Path("x.dat").write_text(text, encoding="utf-16")
    result = run("importsurface", INPUT="x.dat", CRS=DANE, OUTPUT="x.tif", OUTPUT_TIN="x.gpkg")
    [face] = result.rows("OUTPUT_TIN")
    corners = shapely.get_coordinates(face["shape"], include_z=True) + np.array([*ORIGIN, 0])
    assert np.unique(corners, axis=0) == approx(np.unique(SHOTS, axis=0), abs=1e-6)


def test_the_order_of_the_points_and_the_longest_edge_can_be_chosen():
    Path("x.txt").write_text("".join(f"1,{east},{north},{z}\n" for east, north, z in SHOTS))
    result = imported("x.txt", CRS=DANE, POINT_ORDER=2)
    assert (result["FACES"], result.log.warnings) == (1, [])
    assert "MAX_EDGE_FT" in refused("x.txt", CRS=DANE, POINT_ORDER=2, MAX_EDGE_FT=1)
