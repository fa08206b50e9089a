"""Drawings in other units, with legends in model space, and with mistyped contours."""

from itertools import pairwise

import pytest
import shapely
from pytest import approx

from support import drawings as cad
from support.drawings import at
from support.inputs import DANE, FEET_PER_METRE, ORIGIN, layer, saved
from support.running import refusal, rows_of, run
from support.surfaces import area_of, corners_of, imported

MM_PER_FT = 1000 / FEET_PER_METRE


def box(name, x, y, width, height, scale=1):
    ring = at((x, y), (x + width, y), (x + width, y + height), (x, y + height))
    return cad.polyline(name, [(x * scale, y * scale) for x, y in ring], closed=True)


def linework(*entities, **options):
    return run("importcad", INPUT=cad.dxf(*entities, **options), CRS=DANE)


def with_roles(result):
    rows = [row for name in ("POLYGONS", "LINES", "POINTS") for row in result.rows(name)]
    return sorted(row["type"] or row["role"] for row in rows if row["role"])


@pytest.mark.parametrize(
    ("units", "per_ft"), [(1, 12), (1, 1), (22, 12), (4, MM_PER_FT), (4, 1), (10, 1 / 3)]
)
def test_plan_heights_and_symbols_are_in_the_unit_that_fits(units, per_ft):
    def scaled(*points):
        return [tuple(per_ft * value for value in point) for point in at(*points)]

    spokes = [cad.circle("0", (x * per_ft, 0), 4 * per_ft) for x in (-6, 6)]
    entities = [
        box("LOD", 0, 0, 100, 60, per_ft),
        cad.face("EG", *scaled((0, 0, 900), (100, 0, 910), (0, 60, 900))),
        cad.insert("V-TREE", "tree", *scaled((5, 6))),
    ]
    path = cad.dxf(*entities, blocks=[cad.block("tree", *spokes)], units=units)
    result = run("importcad", INPUT=path, CRS=DANE)
    [limits], [tree] = result.rows("POLYGONS"), result.rows("POINTS")
    assert limits["shape"].bounds == approx((0, 0, 100, 60), abs=1e-3)
    assert tree["shape"].coords[0] == approx((5, 6), abs=1e-3)
    assert not result.warned("local grid")
    surface = imported(path, CRS=DANE)
    rise = 10 / FEET_PER_METRE if per_ft == MM_PER_FT else 10
    heights = corners_of(surface)[..., 2]
    assert (area_of(surface), heights.min(), heights.max()) == approx((3000, 90 * rise, 91 * rise))


@pytest.mark.parametrize(("units", "per_ft"), [(0, 1 / FEET_PER_METRE), (0, 12), (1, MM_PER_FT)])
def test_a_unit_that_is_not_stated_is_the_one_that_fits_the_crs(units, per_ft):
    result = linework(box("LOD", 0, 0, 100, 60, per_ft), units=units)
    assert result.rows("POLYGONS")[0]["shape"].bounds == approx((0, 0, 100, 60), abs=1e-3)
    assert result.warned("converted", "known length")


def test_a_drawing_in_inches_that_says_feet_is_refused():
    path = cad.dxf(box("LOD", 0, 0, 100, 60, 12), units=cad.FEET)
    assert "only if it is in inches" in refusal("importcad", INPUT=path, CRS=DANE)


def test_a_drawing_in_inches_is_offered_its_crs_and_goes_into_a_plan():
    path = cad.dxf(box("PROP-LINE", 0, 0, 200, 200, 12), box("LOD", 0, 0, 100, 60, 12), units=1)
    assert "EPSG:7599" in refusal("importcad", INPUT=path, COUNTY="Dane")
    run("importfiles", FILES=[path], CRS=DANE, OUTPUT="plan.gpkg")
    [limits] = rows_of("plan.gpkg|layername=disturbance")
    assert limits["shape"].area == approx(6000)


@pytest.mark.parametrize(
    ("units", "side", "side_ft", "is_doubted"),
    [(1, 100, 100, False), (4, 100 * MM_PER_FT, 100, True), (1, 1200, 1200, True)],
)
def test_on_a_local_grid_the_size_of_the_parcel_tells_the_unit(units, side, side_ft, is_doubted):
    result = linework(cad.polyline("PROP-LINE", cad.corners(side), True), units=units)
    assert result.rows("POLYGONS")[0]["shape"].area == approx(side_ft**2)
    assert result.warned("check a known length") == is_doubted


SITE = [
    box("PROP-LINE", 0, 0, 200, 200),
    box("LOD", 20, 20, 100, 60),
    cad.line("C-ESC-SILT", *at((20, 15), (120, 15))),
    cad.point("C-ESC-INLT", *at((100, -60))),
    cad.line("V-ROAD-CNTR", *at((-400, -70), (900, -70))),
    cad.line("CREEK", *at((560, -300), (570, 500))),
    cad.polyline("WETLAND", at((470, 190), (530, 200), (540, 240), (490, 260)), closed=True),
]
REAL = sorted(
    ["site", "disturbance", "silt_fence", "inlet_protection", "roads", "hydrography", "wetlands"]
)


def samples(x):
    return [
        cad.line("C-ESC-SILT", *at((x, 150), (x + 40, 150))),
        box("C-ESC-TRAK", x, 115, 40, 15),
        cad.point("C-ESC-INLT", *at((x + 20, 95))),
    ]


def captions(x):
    rows = (150, "SILT FENCE"), (120, "TRACKING PAD"), (95, "INLET PROTECTION")
    return [cad.text("NOTES", *at((x + 50, y)), words) for y, words in rows]


SWATCHES = [box("LOD", 500, 60, 40, 15), box("STOCKPILE", 500, 30, 40, 15)]
DETAIL = [box("C-ESC-TRAK", -400, 100, 50, 24), cad.line("SF", *at((-340, 90), (-300, 130)))]
PAD_RING = [(-340, 0), (-300, 0), (-300, 12), (-340, 12), (-340, 0)]
SHEET_MATTER = {
    "bare samples": samples(500),
    "near, with captions": [*samples(240), *captions(240)],
    "titled": [*samples(500), *SWATCHES, cad.text("0", *at((500, 170)), "LEGEND")],
    "loose lines": [
        *(cad.line("C-ESC-TRAK", *at(*ends)) for ends in pairwise(PAD_RING)),
        cad.line("SF", *at((-340, 60), (-300, 60))),
        cad.circle("C-STRM-STRC", *at((-320, 30)), 2),
    ],
    "in a row": [
        cad.line("SF", *at((0, 500), (30, 500))),
        box("C-ESC-TRAK", 60, 495, 30, 10),
        cad.circle("C-ESC-INLT", *at((120, 500)), 2),
    ],
    "detail": [*DETAIL, cad.text("0", *at((-400, 80)), "TRACKING PAD DETAIL")],
    "framed": [*DETAIL, box("0", -600, 0, 400, 300), cad.text("0", *at((-590, 9)), "N.T.S.")],
}


@pytest.mark.parametrize("name", SHEET_MATTER)
def test_legends_and_details_are_left_out_and_counted(name):
    result = linework(*SITE, *SHEET_MATTER[name])
    assert with_roles(result) == REAL
    assert result.warned("legend", f"{len(SHEET_MATTER[name])} objects")


def test_real_features_off_the_site_stay():
    yard = [box("STOCKPILE", -400, 100, 40, 40), cad.line("SF", *at((-400, 95), (-360, 95)))]
    yard += [box("C-ESC-TRAK", -400, 60, 20, 30), cad.text("0", *at((-380, 90)), "SEE DETAIL 3")]
    sheet = [box("0", -900, -900, 2000, 2000), cad.text("0", *at((900, -850)), "Scale")]
    result = linework(*SITE, *yard, *sheet)
    assert with_roles(result) == sorted([*REAL, "stockpiles", "silt_fence", "tracking_pad"])
    assert not result.log.warnings
    lone = linework(*SITE, DETAIL[0])
    assert with_roles(lone) == sorted([*REAL, "tracking_pad"])
    assert lone.warned("'C-ESC-TRAK'", "kept")


def test_a_layer_that_is_only_in_the_legend_gives_a_plan_nothing():
    path = cad.dxf(*SITE, *SHEET_MATTER["titled"])
    assert run("importfiles", FILES=[path], CRS=DANE, OUTPUT="plan.gpkg").warned("legend")
    counts = {"control_lines": 1, "control_points": 1, "control_areas": 0, "stockpiles": 0}
    assert {name: len(rows_of(f"plan.gpkg|layername={name}")) for name in counts} == counts


def test_the_site_may_come_from_another_file_or_from_the_plan():
    site = saved(layer(shapely.box(0, 0, 200, 200)), "site.gpkg")
    path = cad.dxf(cad.line("C-ESC-SILT", *at((20, 15), (50, 15))), *samples(500))
    for files in ({"FILES": [site, path], "OUTPUT": "p.gpkg"}, {"FILES": [path], "PLAN": "p.gpkg"}):
        assert run("importfiles", CRS=DANE, **files).warned("legend", "3 objects")
        assert [row["shape"].length for row in rows_of("p.gpkg|layername=control_lines")] == [30]


def test_every_entity_is_accounted_for():
    result = linework(
        *SITE,
        *samples(500),
        cad.polyline("LOD", cad.SQUARE, extra=cad.ON_PAPER),
        cad.polyline("LOD", cad.SQUARE, extra=[(60, 1)]),
        cad.record("DIMENSION", (8, "LOD")),
        cad.record("REGION", (8, "LOD")),
        cad.insert("0", "empty", ORIGIN),
        cad.text("0", *at((9, 9)), "Lot 1"),
        cad.polygon_mesh("EG", [at((0, y, 1), (1, y, 1), (2, y, 1)) for y in (0, 1)]),
        blocks=[cad.block("empty")],
    )
    [told] = [line for line in result.log.lines if "17 entities; read: 7;" in line]
    for words in ("1 in paper", "1 marked", "1 of dim", "2 empty", "3 in leg", "1 of t", "1 of 3D"):
        assert words in told


def contour_lines(levels):
    return [at((0, 20 * n, z), (200, 20 * n + 7, z)) for n, z in enumerate(levels)]


def contours(levels, *more):
    lines = contour_lines(levels)
    return cad.dxf(*(cad.polyline("EX-CONT", each, elevation=each[0][2]) for each in lines), *more)


@pytest.mark.parametrize(
    ("levels", "wrong"),
    [
        ([902, 903, 904, 950, 906, 907, 908], 950),
        ([902, 903, 904, 895, 906, 907, 908], 895),
        ([902, 903, 904, 905, 950, 907], 950),
        ([902, 903, 904, 905, 906, 970], 970),
        ([902, 903, 904, 914, 915, 916], None),
        ([902, 903, 904, 905, 915], None),
        ([902, 903, 904, 914, 904, 903], None),
        ([902, 903, 904, 954, 955, 956], None),
    ],
)
def test_a_mistyped_contour_is_left_out_and_a_bank_stays(levels, wrong):
    result = imported(contours(levels), CRS=DANE)
    assert set(corners_of(result)[..., 2].ravel()) == set(levels) - {wrong}
    assert result.warned("blunder", f"the {wrong} contour" if wrong else "") == bool(wrong)


@pytest.mark.parametrize(
    ("levels", "wrong"),
    [
        ([902, 903, 904, 950, 951, 907, 908], {950, 951}),
        ([902, 903, 904, 914, 915, 907, 908], set()),
        ([901, 902, 903, 950, 905, 906, 951, 908, 909], {950, 951}),
    ],
)
def test_mistyped_contours_in_a_row_are_left_out_and_a_berm_stays(levels, wrong):
    result = imported(contours(levels), CRS=DANE)
    assert set(corners_of(result)[..., 2].ravel()) == set(levels) - wrong
    assert result.warned("the 950 contour", "the 951 contour") == bool(wrong)
    assert result.warned("contours 1 foot apart")


def test_a_mistyped_ring_in_a_layer_of_contours():
    levels = [902, 904, 960, 908, 910]
    rings = [
        shapely.LineString(shapely.Point(0, 0).buffer(120 - 20 * n).exterior) for n in range(5)
    ]
    path = saved(layer(*rings, elev=levels), "contours.gpkg")
    assert corners_of(imported(path))[..., 2].max() == 910
    assert corners_of(imported(path, KEEP_BLUNDERS=True))[..., 2].max() == 960


def test_a_contour_in_the_legend_is_no_part_of_the_ground():
    sample = cad.polyline("EX-CONT", at((500, 50), (540, 50)), elevation=903)
    result = imported(
        contours([902, 903, 904], sample, cad.text("0", *at((500, 70)), "LEGEND")), CRS=DANE
    )
    assert area_of(result) == approx(200 * 40)
    assert any("5 entities; read: 3;" in line for line in result.log.lines)
