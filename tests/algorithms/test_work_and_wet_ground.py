"""Work and wet ground that a plan shows only indirectly, each beside the nearest sound plan."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx
from shapely import LineString, Point, box

from support.controls import controls
from support.ground import BASE_FT, Pad, hill, level, raised
from support.inputs import NOTHING_NEAR, dem, layer, placed, square, write_raster
from support.plans import checklist_of, new_plan
from support.running import ONLY_FINDINGS, run

FARMING, MAINTENANCE = 3, 5
SITE, LIMITS, PILE = square(200), square(50), box(-10, -10, 20, 10)
YARD = box(-95, -95, -35, -35)
SETBACK, FLOW, WETLANDS = "stockpile_setback/A", "stockpile_flow/A", "sensitive_ground/wetlands"
RING = [(-250, -250), (250, -250), (250, 250), (-250, 250)]
U = LineString([(100, -60), (-60, -60), (-60, 60), (100, 60)])


def review(existing=None, proposed=None, extent=110, cell=4.0, **more):
    """With no ground, the user states that nothing is graded."""
    given = {"SITE": layer(SITE), "DISTURBANCE": layer(LIMITS), "EARTHWORK_CY": 0}
    given["STOCKPILES"] = layer(PILE, name=["A"])
    if existing:
        given["EXISTING_DEM"] = dem(existing, extent, cell)
    if proposed:
        given |= {"PROPOSED_DEM": dem(proposed, extent, cell), "EARTHWORK_CY": None}
    return run("review", **NOTHING_NEAR | given | more | ONLY_FINDINGS)


def structure(shape, kind="paving", status="proposed"):
    return layer(shape, kind=[kind], status=[status])


def cover(shape, word, status="existing"):
    return layer(shape, cover=[word], status=[status])


def high(result, rule="area_trigger"):
    return result.finding(f"{rule}/site")["high"]


def north_south(x_ft):
    return LineString([(x_ft, -100), (x_ft, 100)])


def channel(x, y):
    """Its banks are 3:1, with their tops at x = 35 and 65."""
    return hill(1, 100)(x, y) - np.clip((15 - abs(x - 50)) / 3, 0, 3)


@pytest.mark.parametrize(
    "lines", [[RING[:3], [*RING[2:], RING[0]]], [[*RING, (-250, -249)]]], ids=["two", "gap"]
)
def test_lines_that_make_a_ring_are_a_wetland(lines):
    result = review(WETLANDS=[layer(*map(LineString, lines))])
    assert (result["PERMIT"], result.status(SETBACK)) == ("required", "not_met")
    assert result.finding(WETLANDS)["measured"] == 2500


@pytest.mark.parametrize(
    ("lines", "ground", "status"),
    [
        ([U], None, "needs_judgement"),
        ([U], lambda x, y: BASE_FT - 0.03 * np.hypot(x, y), "met"),
        ([LineString([(x, -400), (x, 400)]) for x in (-60, 60)], None, "needs_judgement"),
        ([north_south(60)], None, "met"),
        ([north_south(60)], lambda x, y: BASE_FT - 0.03 * x, "met"),
        ([north_south(60)], lambda x, y: BASE_FT + 0.03 * x, "needs_judgement"),
    ],
    ids=["U", "knoll in a U", "between two", "lone", "above a line", "below a line"],
)
def test_an_open_edge_is_doubted_only_where_the_work_may_be_on_its_wet_side(lines, ground, status):
    result = review(ground, cell=10.0, WETLANDS=[layer(*lines)])
    assert (result.status(SETBACK), result.status(WETLANDS)) == (status, status)
    assert result.finding(SETBACK)["measured"] == (50 if lines == [U] else 40)


@pytest.mark.parametrize(
    ("word", "shape", "permit", "setback"),
    [
        ("wetland", box(0, -40, 80, 40), "undetermined", "needs_judgement"),
        ("water", box(30, -40, 80, 40), "undetermined", "needs_judgement"),
        ("wetland", box(240, -40, 300, 40), "no_trigger_met", "met"),
    ],
)
def test_land_cover_may_show_water_that_no_layer_does(word, shape, permit, setback):
    result = review(LAND_COVER=[cover(shape, word)])
    assert (result["PERMIT"], result.status(SETBACK)) == (permit, setback)


@pytest.mark.parametrize(("cells", "permit"), [(1, "no_trigger_met"), (3, "undetermined")])
def test_one_cell_of_nlcd_shows_no_wetland(cells, permit):
    codes, middle = np.full((9, 9), 82), placed(Point(0, 0), "EPSG:5070")
    codes[4 - cells // 2 : 5 + cells // 2, 4 - cells // 2 : 5 + cells // 2] = 90
    placement = (middle.x - 135, 30, 0, middle.y + 135, 0, -30)
    raster = write_raster(codes, placement, "EPSG:5070", kind=gdal.GDT_Byte)
    assert review(LAND_COVER=[raster])["PERMIT"] == permit


@pytest.mark.parametrize(("west_ft", "high_sqft"), [(100, 7500), (130, 2500)])
def test_paving_off_the_site_counts_if_it_runs_on_from_the_limits(west_ft, high_sqft):
    paving = structure(box(west_ft, 0, west_ft + 100, 50))
    result = review(DISTURBANCE=layer(box(50, 0, 100, 50)), STOCKPILES=None, STRUCTURES=[paving])
    assert high(result) == high_sqft


def test_grading_well_off_the_site_counts():
    filled = raised(level, (box(180, -40, 260, 40), 3))
    result = review(level, filled, extent=(-120, -120, 280, 120))
    assert result["PERMIT"] == "undetermined"
    assert result.finding("limits_shown/grading")["measured"] == approx(80 * 80, rel=0.1)
    assert high(result, "earthwork_trigger") == approx(
        (6400 * 3 + (6400 + 2500) / 3) / 27, rel=0.02
    )
    assert not result.warned("same as the existing")


@pytest.mark.parametrize(
    ("more", "high_sqft"),
    [
        ({"LAND_COVER": [(cover, "impervious", "proposed")]}, 6100),
        ({"LAND_COVER": [(cover, "impervious", "proposed"), (cover, "impervious")]}, 2500),
        ({"STRUCTURES": [(structure, "envelope")]}, 6100),
        ({"STRUCTURES": [(structure, "envelope"), (structure, "building", "existing")]}, 2500),
        ({"STRUCTURES": [(structure, "building", "demolish")]}, 6100),
        ({"STRUCTURES": [(structure, "building", "future")]}, 6100),
    ],
    ids=["paved", "paving that stays", "envelope", "built envelope", "demolish", "future"],
)
def test_other_work_widens_the_area(more, high_sqft):
    layers = {key: [make(YARD, *words) for make, *words in each] for key, each in more.items()}
    result = review(**layers)
    assert high(result) == high_sqft
    assert result.warned("'future'") is ("future" in str(more))


@pytest.mark.parametrize(
    ("exemption", "before", "status"),
    [
        (FARMING, "cropland", "not_applicable"),
        (MAINTENANCE, "woods", "not_applicable"),
        (MAINTENANCE, "gravel", "met"),
    ],
)
def test_new_paving_is_neither_farming_nor_maintenance(exemption, before, status):
    covers = [cover(SITE, before), cover(LIMITS, "impervious", "proposed")]
    result = review(EXEMPTION=exemption, LAND_COVER=covers)
    name = "farming" if exemption == FARMING else "maintenance"
    assert result.status(f"{name}_exemption/site") == status


@pytest.mark.parametrize(
    ("proposed", "in_ditch", "status"),
    [
        (Pad(20, 20, 5, 2), False, "needs_judgement"),
        (raised(level, (box(-6, -22, 6, 22), -2)), False, "needs_judgement"),
        (raised(level, (box(-6, -22, 6, 22), -2)), True, "met"),
        (raised(level, (square(48), 0.3)), False, "met"),
    ],
    ids=["fill", "pit", "cleaned ditch", "overlay"],
)
def test_maintenance_keeps_the_line_and_grade(proposed, in_ditch, status):
    ditches = [layer(north_south(0))] if in_ditch else None
    result = review(level, proposed, EXEMPTION=MAINTENANCE, DITCHES=ditches)
    assert result.status("maintenance_exemption/site") == status


@pytest.mark.parametrize(
    ("kind", "x_ft", "east_ft", "status"),
    [
        ("swale", 50, 20, "needs_judgement"),
        ("swale", 50, 5, "met"),
        ("stream", 68, 20, "needs_judgement"),
        ("stream", 35, 9.5, "met"),
    ],
)
def test_a_pile_keeps_from_the_bank_that_the_ground_shows(kind, x_ft, east_ft, status):
    line, pile = north_south(x_ft), layer(box(-10, -10, east_ft, 10), name=["A"])
    if kind == "swale":
        drawn = {"CONTROLS": controls((line, "swale", {})), "DISTURBANCE": layer(SITE)}
        result = review(hill(1, 100), channel, STOCKPILES=pile, **drawn)
    else:
        result = review(channel, STOCKPILES=pile, HYDROGRAPHY=[layer(line, kind=[kind])])
    assert result.status(SETBACK) == status
    assert result.finding(SETBACK)["low"] == approx(35 - east_ft, abs=4)


@pytest.mark.parametrize(("east_ft", "status"), [(20, "needs_judgement"), (5, "met")])
def test_a_pile_keeps_from_a_graded_channel_that_no_layer_shows(east_ft, status):
    pile = layer(box(-10, -10, east_ft, 10), name=["A"])
    result = review(hill(1, 100), channel, STOCKPILES=pile, DISTURBANCE=layer(SITE))
    assert result.status(SETBACK) == status
    assert result.finding(SETBACK)["low"] == approx(35 - east_ft, abs=4)


@pytest.mark.parametrize(("west_ft", "status"), [(44, "not_met"), (45, "met")])
def test_channel_mat_marks_a_ditch(west_ft, status):
    result = review(CONTROLS=controls((box(west_ft, -90, 60, 90), "channel_mat", {})))
    assert (result.status(SETBACK), result.finding(SETBACK)["measured"]) == (status, west_ft - 20)


@pytest.mark.parametrize(("ridge_ft", "status"), [(300, "needs_judgement"), (100, "met")])
def test_a_berm_that_gathers_half_an_acre_is_concentrated_flow(ridge_ft, status):
    berm = controls((LineString([(-95, 60), (20, 15), (60, 5)]), "diversion", {"depth_in": 24}))
    ground = hill(3, ridge_ft)
    result = review(ground, ground, extent=(-120, -120, 120, 340), CONTROLS=berm)
    assert result.status(FLOW) == status


@pytest.mark.parametrize(
    ("key", "shape", "feet"),
    [
        ("INLETS", Point(0, 0), 0),
        ("INLETS", Point(0, 40), 30),
        ("CULVERTS", LineString([(0, 60), (0, 11)]), 1),
    ],
)
def test_a_pile_keeps_from_inlets_and_the_ends_of_culverts(key, shape, feet):
    found = review(hill(2, 90), cell=10.0, **{key: layer(shape)}).finding(FLOW)
    assert (found["status"], found["measured"]) == ("met" if feet > 25 else "needs_judgement", feet)


@pytest.mark.parametrize(("side_ft", "high_cy"), [(60, 60**2 * 15 / 3 / 27), (20, 62**2 / 3 / 27)])
def test_a_pile_may_hold_more_than_the_site_s_topsoil(side_ft, high_cy):
    result = review(DISTURBANCE=layer(square(62)), STOCKPILES=layer(square(side_ft)))
    assert high(result, "earthwork_trigger") == approx(high_cy, rel=0.005)


@pytest.mark.parametrize(("method", "feet"), [("not bored", 200), ("to be bored", 0)])
def test_a_method_that_is_denied_is_open_cut(method, feet):
    result = review(UTILITIES=layer(north_south(0), method=[method]))
    assert result.finding("utility_trigger/site")["low"] == feet


@pytest.mark.parametrize(("apart_ft", "feet"), [(1, 50), (20, 100)])
def test_a_ditch_in_two_layers_counts_once(apart_ft, feet):
    other = layer(north_south(apart_ft), kind=["ditch"])
    result = review(DITCHES=[layer(north_south(0))], HYDROGRAPHY=[other])
    assert result.finding("utility_trigger/site")["measured"] == feet


@pytest.mark.parametrize("is_sound", [False, True])
def test_the_checklist_shows_only_what_the_plan_holds(is_sound):
    step_ft = 0.01 if is_sound else 5
    plan = new_plan(
        SITE=layer(SITE),
        EXISTING_DEM=dem(lambda x, y: np.round(hill(5, 100)(x, y) / step_ft) * step_ft, 110, 5.0),
        STOCKPILES=layer(PILE, protection=["Tarp" if is_sound else "None required"]),
        PARCELS=[layer(SITE, *[box(100, -100, 300, 100)] * is_sound)],
        LAND_COVER=[cover(SITE, "lawn" if is_sound else "woods")],
        WOODLAND=[layer()],
        **NOTHING_NEAR,
    )
    rows = checklist_of(plan)
    for item in (
        "existing_contours",
        "existing_boundary",
        "existing_woodland",
        "proposed_stockpiles",
    ):
        assert rows[item]["applicant"] == ("shown" if is_sound else "missing"), item
