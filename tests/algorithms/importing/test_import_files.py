"""`importfiles`: a job's files into a plan, in one step."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal
from pytest import approx
from shapely import LineString, affinity

from support import drawings
from support.ground import Pad, level, meshed
from support.heap import PAD, SHIFT, design, drawing, heap
from support.inputs import (
    DANE,
    FEET_PER_METRE,
    dem,
    layer,
    placed,
    saved,
    square,
    write_raster,
)
from support.landxml import document, landxml, surface
from support.plans import records
from support.running import ONLY_FINDINGS, refusal, rows_of, run

SITE = square(100)
RIVER = {"id3dhp": ["A0"], "featuretypelabel": ["River"], "featuretype": ["1"]}


def test_a_submittal_as_it_comes_is_one_step_from_a_review():
    made = run("importfiles", FILES=heap(), CRS=DANE, COUNTY="Dane", OUTPUT="plan.gpkg")
    assert not Path("escaped.prj").exists()

    result = run("reviewplan", PLAN=made["OUTPUT"])
    assert (result["DISTURBED_SQFT"], result["MATTING_SQFT"]) == approx((140**2, PAD.faces_sqft))
    assert result["FILL_CY"] == approx(PAD.volume_cy, rel=0.002)
    assert result.finding("water_trigger/site")["measured"] == 30
    (fence,) = rows_of("plan.gpkg|layername=control_lines")
    assert (fence["type"], fence["shape"].length) == ("silt_fence", approx(140))
    assert any(row["k_factor"] for row in rows_of("plan.gpkg|layername=soils"))


def test_roles_name_what_the_names_do_not_tell_and_a_revision_updates_the_plan():
    grounds = meshed(level, (-99, 99), (-99, 99)), PAD.triangles(), Pad(h=3).triangles()
    both = "s.xml"
    document(*(surface(g + SHIFT, f"S{n}") for n, g in enumerate(grounds)), path="s.xml")
    files = {"FILES": [drawing(), both], "CRS": DANE}
    made = run("importfiles", **files, ROLES="S0=existing; s1=Proposed", OUTPUT="plan.gpkg")
    assert made.warned("Left out", "'S2'")
    run("importfiles", FILES=[both], ROLES="S2=proposed", PLAN="plan.gpkg")
    assert run("reviewplan", PLAN="plan.gpkg", **ONLY_FINDINGS)["FILL_CY"] == approx(
        Pad(h=3).volume_cy, rel=0.002
    )
    assert "keep that role for one" in refusal(
        "importfiles", **files, ROLES="S0=proposed;S1=proposed"
    )
    assert "'S0'" in refusal("importfiles", **files, ROLES="S9=proposed")


def faces(name, corners):
    return [drawings.face(name, *map(tuple, each + SHIFT)) for each in corners]


def test_one_drawing_gives_linework_and_surfaces_and_doubts_the_neighbours_lots():
    contours = [
        drawings.polyline("V-TOPO-MAJR", drawings.at((-80, y), (80, y)), elevation=900 + y / 40)
        for y in (-80, 0, 80)
    ]
    file = drawing(
        drawings.outline("PROP-LINE", shapely.box(80, -80, 99, 80)),
        drawings.outline("STOCKPILE", shapely.box(60, 60, 69, 69)),
        *faces("V-TINN", meshed(level, (-99, 99), (-99, 99))),
        *faces("C-TINN", PAD.triangles()),
        *faces("C-TINN-N", Pad().triangles()),
        *contours,
    )
    made = run("importfiles", FILES=[file], CRS=DANE, ROLES="C-TINN=proposed", OUTPUT="plan.gpkg")
    assert made.warned("2 areas", "'PROP-LINE'", "neighbours")
    assert made.warned("Left out", "'C-TINN-N'", "'V-TOPO-MAJR'")
    assert [row["name"] for row in rows_of("plan.gpkg|layername=stockpiles")] == ["1"]
    assert run("reviewplan", PLAN="plan.gpkg", **ONLY_FINDINGS)["FILL_CY"] == approx(
        PAD.volume_cy, rel=0.002
    )


def test_a_download_counts_once_and_its_paperwork_is_passed_over():
    Path("county").mkdir()
    saved(layer(square(9)), "county/stockpiles.shp")
    for aside in ("WI_Wetlands_Project_Metadata", "NHDPlusCatchment", "S_FLD_HAZ_LN"):
        saved(layer(square(999)), f"county/{aside}.shp")
    written("county/notes.txt", b"Flown in spring\nTiles 11 12 13\nAsk the land office\n")
    written("county/empty.txt", b"")
    written("county/metadata.xml", b"<metadata/>")
    parts = [str(part) for part in Path("county").glob("stockpiles.*")]
    files = [drawing(), *parts, "county", shutil.make_archive("county", "zip", "county")]
    made = run("importfiles", FILES=files, CRS=DANE, OUTPUT="plan.gpkg")
    assert len(made.log.warnings) == 1
    assert made.warned("Left out", "Metadata", "Catchment", "HAZ_LN")
    assert len(rows_of("plan.gpkg|layername=stockpiles")) == 1


def test_a_county_s_contours_are_read_around_the_site():
    def contours(name, norths):
        lines = [shapely.LineString([(-9000, y), (0, y), (9000, y)]) for y in norths]
        heights = [str(900 + y / 100) for y in norths]
        return saved(layer(*lines, crs="EPSG:3071", ELEV=heights), name)

    county = contours("contours.gpkg", range(-4100, 4101, 200))
    run("importfiles", FILES=[drawing(), county], CRS=DANE, OUTPUT="plan.gpkg")
    run("importfiles", FILES=[county], PLAN="plan.gpkg")
    shapes = [row["shape"] for row in rows_of("plan.gpkg|layername=existing_tin")]
    x, y, z = shapely.get_coordinates(shapes, include_z=True).T
    assert (np.abs(x).max(), np.abs(y).max()) == approx((1080, 900), abs=30)
    assert z == approx(900 + y / 100, abs=0.05)
    far = contours("far_contours.gpkg", (5000, 5200, 5400))
    assert "within 1,000 ft of the site" in refusal("importfiles", FILES=[far], PLAN="plan.gpkg")


@settings(max_examples=2)
@given(turn_deg=st.floats(1, 359), in_metres=st.lists(st.booleans(), min_size=3, max_size=3))
def test_a_site_imports_the_same_turned_or_in_other_units(turn_deg, in_metres):
    pad, (drawn, designed, surveyed) = (
        Pad(h=3, s=3, turn_deg=turn_deg),
        (FEET_PER_METRE if each else 1 for each in in_metres),
    )
    outlines = {"PROP-LINE": affinity.rotate(square(160), turn_deg), "LOD": pad.toe}
    rings = [
        drawings.polyline(name, (np.array(shape.exterior.coords) + SHIFT[:2]) / drawn)
        for name, shape in outlines.items()
    ]
    files = [drawings.dxf(*rings, units=drawings.FEET if drawn == 1 else drawings.METRES)]
    for name, corners, feet in (
        ("FG", pad.triangles(), designed),
        ("EG", meshed(level, (-120, 120), (-120, 120)), surveyed),
    ):
        unit = "USSurveyFoot" if feet == 1 else "meter"
        files.append(landxml((corners + SHIFT) / feet, name, unit, path=f"{name}.xml"))
    plan = run("importfiles", FILES=files, CRS=DANE, OUTPUT="plan.gpkg")["OUTPUT"]
    result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert [result["DISTURBED_SQFT"], result["MATTING_SQFT"], result["FILL_CY"]] == approx(
        [pad.toe.area, pad.faces_sqft, pad.volume_cy], rel=0.002
    )


GEOJSON = (
    b'{"type": "Feature", "properties": {"%s": 900}, "geometry": {"type": "LineString", '
    b'"coordinates": [[-89.5, 43], [-89.3, 43.1], [-89.4, %s]]}}'
)


def written(name, content):
    Path(name).write_bytes(content)
    return name


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: [drawing()], "WISCRS Dane (ftUS)"),
        (lambda: [design()], "site boundary"),
        (lambda: [written("base.dwg", b"AC1032" + bytes(99))], "DXF"),
        (lambda: [written("tile.laz", b"LASF")], "point cloud"),
        (lambda: [written("dem.tif", b'<VRTDataset rasterXSize="1" rasterYSize="1"/>')], "dem.tif"),
        (lambda: [written("lod.geojson", GEOJSON % (b"z", b"\xff"))], "cannot be read"),
        (
            lambda: [
                saved(layer(square(9)), "site.gpkg"),
                written("topo.geojson", GEOJSON % (b"z", b"1e308")),
            ],
            "topo.geojson",
        ),
        (lambda: ["missing.xml"], "missing.xml"),
        (
            lambda: [saved(layer(square(9)), "site.gpkg"), dem(level, 9, 1), dem(level, 9, 2)],
            "not tiles of one DEM",
        ),
    ],
)
def test_what_cannot_be_taken_is_named_and_nothing_is_written(files, words):
    assert words in refusal("importfiles", FILES=files(), COUNTY="Dane", OUTPUT="plan.gpkg")
    assert not Path("plan.gpkg").exists()


def test_only_the_water_and_the_land_cover_of_a_download_are_imported():
    Path("in").mkdir()
    saved(layer(SITE), "in/site.shp")
    saved(layer(LineString([(460, -600), (460, 600)]), **RIVER), "in/hydro_3dhp_all_flowline.shp")
    saved(layer(SITE, id3dhp=["A"], areasqkm=["1"]), "in/hydro_3dhp_all_catchment.shp")
    saved(layer(SITE, **RIVER), "in/hydro_3dhp_all_drainagearea.shp")
    saved(layer(SITE), "in/Mill Creek catchment.shp")
    saved(layer(SITE, FCode=["10100"], Permanent_Identifier=["a"]), "in/LandCover_Woodland.shp")
    middle = placed(SITE.centroid, "EPSG:5070")
    placement = (middle.x - 150, 30, 0, middle.y + 150, 0, -30)
    for product, value, kind in (
        ("LndCov", 82, gdal.GDT_Byte),
        ("FctImp", 3, gdal.GDT_Byte),
        ("LndCnf", 95, gdal.GDT_Byte),
        ("SpcChg", 200, gdal.GDT_UInt16),
    ):
        name = f"in/Annual_NLCD_{product}_2023_CU_C1V0.tif"
        write_raster(np.full((10, 10), value), placement, "EPSG:5070", name=name, kind=kind)
    plan = str(Path("plan.gpkg").absolute())
    run("importfiles", FILES=[str(Path("in").absolute())], OUTPUT=plan)
    assert (records(plan, "hydrography"), len(records(plan, "woodland"))) == ([], 1)
    assert [
        (row["shape"].bounds[0], row["kind"]) for row in records(plan, "hydrography_lines")
    ] == [(approx(460), "stream")]
    assert [row["cover"] for row in records(plan, "land_cover")] == ["cropland"]
    assert "EXISTING_DEM" not in str(
        run("reviewplan", PLAN=plan, **ONLY_FINDINGS).document["inputs"]
    )
