"""Design flows during construction, on a plane whose land and travel time have closed forms."""

import numpy as np
from pytest import approx
from shapely import LineString, box

from erosion_control.core.analysis.hydrology.peak_flow import peak_cfs
from erosion_control.core.analysis.hydrology.stage_flows import route_through
from support.control_sites import BERMS, POOL, on_slope, trap
from support.ground import square
from support.in_memory import layer

KNOWN = {"county": "Dane", "land_cover": layer(square(2000), cover=["meadow"])}
TOE = LineString([(-40, 0.5), (40, 0.5)])


def flows_of(result):
    routes = result.analysis.controls.final_routes
    return routes, result.analysis.controls.flows(routes)


def at_the_toe(years=10, **inputs):
    routes, flows = flows_of(on_slope(**inputs))
    return flows.inflow(routes.terrain.cells_crossing(TOE), years)


def test_open_ground_counts_as_newly_graded():
    flow = at_the_toe(**KNOWN)
    # 60 ft of bare soil of group B, below 42 ft of meadow.
    assert flow.acres == approx(80 * 102 / 43_560, rel=0.03)
    assert flow.cn == approx((60 * 86 + 42 * 58) / 102, abs=1)
    expected_cfs = peak_cfs(flow.acres, flow.cn, flow.tc_hours, 4.09, "MSE4")
    assert (flow.peak_cfs.low, flow.peak_cfs.high) == approx((expected_cfs, expected_cfs))
    assert at_the_toe(1, **KNOWN).rain_in == 2.49


def test_an_unknown_county_or_soil_gives_a_range_round_the_true_flow():
    true_cfs = at_the_toe(**KNOWN).peak_cfs.base
    for withheld in ({"county": ""}, {"soils": None}, {"land_cover": None}):
        flow = at_the_toe(**KNOWN | withheld).peak_cfs
        assert flow.low < true_cfs < flow.high < np.inf
        assert len(flow.doubts) == 1


def test_a_trap_lowers_the_flow_below_it_but_not_its_own_inflow():
    routes, flows = flows_of(on_slope(*BERMS, trap(weir_ft=4), **KNOWN))
    (pool,) = routes.pools
    inflow = flows.inflow(pool.cells, 10)
    below = flows.inflow(routes.terrain.cells_near(box(-16, -74, 16, -72)), 10)
    assert (inflow.ponds, below.ponds) == ([], [pool.control.tag])
    routed = route_through(pool, inflow.hydrograph)
    assert routed.outflow.peak_cfs < 0.97 * inflow.peak_cfs.base
    assert routed.outflow.peak_cfs == approx(below.peak_cfs.base, rel=0.1)
    head_ft = (routed.outflow.peak_cfs / (2.65 * 4)) ** (2 / 3)
    assert routed.peak_stage_ft == approx(pool.crest_ft + head_ft, abs=0.02)
    assert pool.area_sqft(pool.crest_ft) == approx(POOL.area, rel=0.05)
