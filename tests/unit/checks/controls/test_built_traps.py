"""Traps, basins and ponds as built things: their sections, their outlets and the storms in them."""

import math
from functools import partial

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Polygon, box

from erosion_control.core.analysis.controls.pools import BuiltPool, StageArea
from erosion_control.core.analysis.controls.trap_outlets import size_trap
from erosion_control.core.analysis.controls.traps import basin_sqft_per_cfs
from erosion_control.core.analysis.hydrology.level_pool import Hydrograph
from erosion_control.core.analysis.hydrology.stage_flows import route_through
from erosion_control.core.documents.calculations.traps import trap_workings
from erosion_control.core.model.factors import shipped_factors
from support.control_sites import BERMS, CHECKS, ONE_SUMMER, POOL, SLOPE, on_slope, trap
from support.ground import BASE_FT, ridged_valley, square
from support.in_memory import NOTHING_NEAR, Checked, controls, dem, layer, make_plan, tasks

# About 1.2 acres drain south along x = 0, whose bed falls 1 %.
VALLEY = ridged_valley(1, 150, 3, 90)
SITE, WORK = box(-110, -190, 110, 170), box(-40, -20, 40, 140)
# It is the level of the bed at y = -100.
CREST_FT = BASE_FT - 2.5
LONG, WIDE = box(-20, -140, 20, -50), box(-20, -160, 20, -30)
LEVELS = {"bottom_ft": CREST_FT - 3, "crest_ft": CREST_FT, "top_ft": CREST_FT + 1}
BASIN = {"bottom_ft": CREST_FT - 5, "crest_ft": CREST_FT, "top_ft": CREST_FT + 3.5}


def job(*drawn, proposed=VALLEY, **others):
    bounds = SITE.buffer(30).bounds
    given = {
        "site": SITE,
        "disturbance": WORK,
        "existing": dem(VALLEY, bounds, 4),
        "proposed": dem(proposed, bounds, 4),
        "controls": controls(*drawn),
        "soils": layer(square(2000), surface_texture=["Silt loam"], hydro_group=["D"]),
        "land_cover": layer(square(2000), cover=["bare"]),
        "county": "Dane",
    }
    return Checked(make_plan(**NOTHING_NEAR | given | others), *CHECKS)


def dug(depth_ft):
    def ground(x, y):
        side_ft = CREST_FT - np.minimum(20 - abs(x), 65 - abs(y + 95)) / 2
        bank_ft = np.minimum(side_ft, np.minimum(CREST_FT + 3.5, 2 * CREST_FT + 12 - side_ft))
        held_ft = np.where(y < -45, np.maximum(VALLEY(x, y), bank_ft), VALLEY(x, y))
        return np.maximum(np.minimum(held_ft, side_ft), CREST_FT - depth_ft)

    return ground


def load_of(result):
    return result.analysis.controls.routes[-1].trap_loads[0]


def test_an_outline_and_a_depth_are_met_with_the_rest_as_instructions():
    finding = job((LONG, "sediment_trap", {"depth_in": 36})).finding("trap_size/ST-1")
    assert finding.status == "met"
    assert "Build it with its bottom at" in finding.summary
    assert "Make its weir 6.0 ft long." in finding.summary


@pytest.mark.parametrize(
    ("shape", "details", "status", "words"),
    [
        (LONG, {"weir_ft": 6}, "met", ""),
        (LONG, {"weir_ft": 0.2}, "needs_judgement", "overtops"),
        (LONG, {"weir_ft": 95}, "needs_judgement", "longest side"),
        (LONG, {"side_slope": 8}, "needs_judgement", "sides meet 2.5 ft"),
        (LONG, {"side_slope": 1}, "needs_judgement", "steeper"),
        (box(-50, -130, 50, -100), {"weir_ft": 6}, "needs_judgement", "travels only"),
        (box(-50, -130, 50, -100), {"weir_ft": 6, "material": "stone, baffle"}, "met", ""),
    ],
)
def test_the_usual_proportions_are_matters_of_judgement(shape, details, status, words):
    finding = job((shape, "sediment_trap", LEVELS | details)).finding("trap_size/ST-1")
    assert (finding.status, words in finding.summary) == (status, True)


@pytest.mark.parametrize(("rise_ft", "words"), [(4, "cannot fill"), (-3, "cannot leave")])
def test_a_trap_that_runoff_cannot_pass_catches_nothing(rise_ft, words):
    result = job((LONG, "sediment_trap", {k: v + rise_ft for k, v in LEVELS.items()}))
    assert words in result.finding("trap_size/ST-1").summary
    assert (result.status("before_water/site") != "met", load_of(result).practice) == (True, "")
    assert "not_met" in {each.status for each in result.of_rule("channel_flow")}


@pytest.mark.parametrize(("depth_ft", "status"), [(3, "met"), (2, "needs_judgement")])
def test_the_surface_outranks_the_typed_depth(depth_ft, status):
    result = job((WIDE, "sediment_trap", LEVELS), proposed=dug(depth_ft))
    assert result.status("trap_size/ST-1") == status
    assert load_of(result).pool.section.depth_ft == approx(depth_ft, abs=0.01)
    assert load_of(result).pool.area_sqft.base == approx(WIDE.area, rel=0.03)


@pytest.mark.parametrize(("invert_ft", "is_drained"), [(CREST_FT - 3, True), (CREST_FT, False)])
def test_a_pipe_that_would_drain_a_trap_is_given_a_riser(invert_ft, is_drained):
    line = LineString([(0, -130), (0, -185)])
    pipe = layer(line, status=["proposed"], size_in=[12], invert_up_ft=[invert_ft])
    finding = job((LONG, "sediment_trap", LEVELS), culverts=pipe).finding("trap_size/ST-1")
    assert (finding.status, "a riser" in finding.summary) == ("met", is_drained)


def test_a_trap_is_dug_into_a_hollow_that_a_fill_merely_dams():
    def dammed(x, y):
        return np.maximum(VALLEY(x, y), CREST_FT + 1.2 - np.maximum(abs(y + 160) - 4, 0) / 3)

    result = job((box(-30, -150, 30, -50), "sediment_trap", LEVELS), proposed=dammed)
    assert result.status("trap_size/ST-1") == "met"


@pytest.mark.parametrize(
    ("details", "status", "words"),
    [
        ({"orifice_in": 2.5}, "met", "Make its spillway"),
        ({"outflow_cfs": 0.3}, "met", "Give it an orifice"),
        ({"orifice_in": 12, "outflow_cfs": 0.3}, "not_met", "and not the 0.30"),
        ({"outflow_cfs": 0.01, "top_ft": CREST_FT + 0.1}, "not_met", "and not the 0.01"),
        ({"orifice_in": 2.5, "bottom_ft": CREST_FT - 2}, "not_met", "3.0 ft deep"),
        ({"orifice_in": 2.5, "top_ft": CREST_FT + 2}, "needs_judgement", "freeboard"),
        ({"orifice_in": 2.5, "orifice_ft": CREST_FT + 1, "weir_ft": 10}, "not_met", "Routed"),
        ({"orifice_in": 0.25}, "needs_judgement", "would clog"),
        ({}, "not_checked", "outlet is not stated"),
    ],
)
def test_a_basin_is_sized_by_its_routed_outflow(details, status, words):
    result = job((WIDE, "sediment_basin", BASIN | details))
    finding = result.finding("trap_size/SB-1")
    assert (finding.status, words in finding.summary) == (status, True)
    assert bool(load_of(result).practice) == (status != "not_met")


def test_the_example_of_standard_1064():
    """Its trials of 0.48 and 0.61 cfs need 7,890 and 10,027 sq ft, and the second is accepted.

    With 0.6 acre-ft at a peak of 6.0 cfs, its chart gives 1.41 ft of head and 0.51 cfs. It gives no
    hydrograph, so this one has that peak and volume, with a long tail.
    """
    per_cfs = basin_sqft_per_cfs("medium", shipped_factors())
    assert (0.48 * per_cfs, 0.61 * per_cfs) == approx((7890.4, 10027.4), abs=0.1)
    hours = np.arange(0, 24, 0.05)
    cfs = np.interp(hours, [0, 11.5, 12, 13, 14, 24], [0, 0.1, 6, 0.5, 0.25, 0])
    inflow = Hydrograph(180, cfs)
    assert inflow.volume_cuft == approx(0.6 * 43560, rel=0.2)
    upright = StageArea(np.array([95.0, 110]), np.array([10027.0, 10027]))
    found = route_through(BuiltPool(None, None, upright, 95, 105, 106, 0, 4, 100), inflow)
    assert found.outflow.peak_cfs == approx(0.51, rel=0.1)
    assert found.peak_stage_ft - 100 - 1 / 6 == approx(1.41, rel=0.15)


def pond(*drawn, status="proposed", steps=(), **details):
    fields = {name: [value] for name, value in details.items()}
    water = layer(WIDE, name=["Pond"], kind=["stormwater_pond"], status=[status], **fields)
    line = LineString([(0, -158), (0, -188)])
    pipe = layer(line, diameter_in=[12], invert_up_ft=[CREST_FT], invert_down_ft=[CREST_FT - 0.8])
    return job(*drawn, proposed=dug(5), hydrography=water, storm_pipes=pipe, tasks=tasks(*steps))


def test_a_pond_serves_once_its_outlet_is_small_enough():
    short = pond()
    finding = short.finding("trap_size/Pond")
    assert (finding.status, load_of(short).practice) == ("not_met", "")
    size_in = float(finding.remedy.partition("orifice of ")[2].split()[0])
    served = pond(orifice_in=size_in)
    routes = served.analysis.controls.routes[-1]
    assert "It serves as the sediment basin." in served.finding("trap_size/Pond").summary
    assert load_of(served).practice == "sediment_basin"
    above = routes.above(load_of(served).cells)
    assert not (routes.uncaught & above).any()
    assert (short.analysis.controls.routes[-1].uncaught & above).any()
    # It is not yet dug on the existing ground.
    assert served.analysis.controls.routes[0].uncaught.any()


@pytest.mark.parametrize(("count", "status"), [(1, "met"), (0, "not_met")])
def test_a_working_basin_protects_the_culvert_that_drains_it(count, status):
    pipe = layer(LineString([(0, -158), (0, -188)]), name=["Outlet"], status=["proposed"])
    basin = WIDE, "sediment_basin", {"orifice_in": 2, "material": "baffle"}
    result = job(*[basin] * count, proposed=dug(5), culverts=pipe)
    assert result.status("inlet_protection/Outlet") == status


@pytest.mark.parametrize(
    ("shape", "details", "verdict"),
    [
        (LONG, {}, "ST-1 is large enough. It has "),
        (box(-8, -110, 8, -76), {}, "ST-1 is too small. It has "),
        (LONG, {"depth_in": 10}, "ST-1 will not do as it is. "),
        (LONG, {"side_slope": 1}, "ST-1 is in doubt, since "),
    ],
)
def test_the_finding_leads_with_its_verdict(shape, details, verdict):
    finding = job((shape, "sediment_trap", details)).finding("trap_size/ST-1")
    assert finding.summary.startswith(verdict)


@pytest.mark.parametrize(("kind", "tag"), [("stormwater", "SW-1"), ("sediment_basin", "SB-1")])
def test_a_control_over_a_pond_is_judged_in_its_place(kind, tag):
    result = pond((WIDE, kind, {"orifice_in": 2}))
    assert result.keys("trap_size") == [f"trap_size/{tag}"]
    assert load_of(result).pool.pipe is not None
    assert load_of(result).practice == "sediment_basin"


def test_a_pond_serves_from_the_day_that_it_is_dug():
    analysis = pond(steps=ONE_SUMMER, orifice_in=2, date_in="2027-05-20").analysis.controls
    served = [
        stage.starts
        for routes in analysis.routes
        for stage in analysis.stages_of(routes)
        if any(load.is_sound for load in routes.trap_loads)
    ]
    assert min(served).isoformat() == "2027-05-20"
    assert any(load.is_sound for e in analysis.routes[:2] for load in e.trap_loads)


def test_an_existing_pond_does_not_serve():
    assert pond(status="existing", orifice_in=2).keys("trap_size") == []


@pytest.mark.parametrize("kind", ["sediment_trap", "sediment_basin"])
def test_what_is_sized_for_a_load_is_met(kind):
    trial = job((WIDE, kind, {}))
    analysis, load = trial.analysis.controls, load_of(trial)
    inflows = partial(analysis.flows(analysis.routes[-1]).inflow, load.cells)
    least = size_trap(load, inflows, "medium", CREST_FT)
    assert least.area_sqft >= 1560 * load.acres
    assert least.flow_path_ft == approx(
        math.sqrt((3 if least.is_basin else 2) * least.area_sqft), abs=0.1
    )
    design = size_trap(load, inflows, "medium", CREST_FT, WIDE)
    assert design.top_ft <= CREST_FT + 3.5
    result = job((WIDE, kind, design.details | {"material": "baffle"}))
    [finding] = result.of_rule("trap_size")
    assert finding.status == "met", finding.summary
    tables, _ = trap_workings(result.analysis)
    assert [len(table.rows) for table in tables] == [1, 1, 3 if design.is_basin else 1, 3]


@pytest.mark.parametrize(("margin_ft", "status"), [(10, "met"), (22, "not_met")])
def test_limits_may_hold_the_embankment_of_a_trap_but_no_more(margin_ft, status):
    # The bank is 3 ft of inner face, 4 ft of top and 3 to 4 ft of outer face.
    crest_ft = float(SLOPE(0, -50))
    pool = trap(crest_ft=crest_ft, top_ft=crest_ft + 1.5)
    funnel = Polygon([(-40, 60), (-40, 0), (0, -20), (40, 0), (40, 60)])
    limits = funnel | POOL.buffer(margin_ft) & box(-80, -76, 80, 110)
    assert on_slope(*BERMS, pool, disturbance=limits).status("overland_flow/site") == status


@pytest.mark.parametrize(("gap_ft", "status"), [(3.5, "met"), (9, "not_met")])
def test_a_berm_whose_toe_reaches_a_trap_ends_in_it(gap_ft, status):
    line = LineString([(-75, -2), (-12 - gap_ft, -25)])
    berm = line, "diversion", {"depth_in": 18, "name": "B"}
    result = on_slope(berm, trap(), channel_acres=0.05)
    assert result.status("diversion/B") == status


def test_a_trap_with_no_open_ground_above_it_is_sized_for_its_own_soil():
    result = job((LONG, "sediment_trap", LEVELS), disturbance=box(95, -185, 108, -160))
    assert "on medium soil" in result.finding("trap_size/ST-1").summary
