"""Peaks routed through ponds on the terrain, against closed forms and SciPy's ODE solver."""

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import solve_ivp
from shapely import LineString, Point

from erosion_control.core.analysis.hydrology.peak_flow import peak_cfs
from support.in_memory import controls, layer
from support.pond_sites import POND, bowl, dug, reviewed, with_pond

AFTER = "proposed_runoff/site"


def the_pond(result):
    (found,) = result.analysis.hydrology.sites.final.ponds
    return found


def area_sqft(stage_ft):
    return (60 + 6 * (stage_ft - 900)) * (40 + 6 * (stage_ft - 900))


@pytest.fixture(scope="module")
def detained():
    return with_pond(orifice_in=12, orifice_ft=901)


def test_a_wet_pond_follows_the_equation_of_continuity(detained):
    _, pond, routings = the_pond(detained)
    inflow = routings[1].inflow

    def outflow_cfs(stage_ft):
        depth_ft = max(stage_ft - 901, 0)
        covered_cfs = 0.6 * np.pi / 4 * np.sqrt(64.4 * (max(depth_ft, 1) - 0.5))
        return covered_cfs * min(depth_ft, 1) ** 1.5

    def rise_fps(seconds, stage_ft):
        inflow_cfs = np.interp(seconds / 60, inflow.minutes, inflow.cfs)
        return (inflow_cfs - outflow_cfs(stage_ft[0])) / area_sqft(stage_ft[0])

    high_ft = solve_ivp(rise_fps, (0, 50_000), [901], max_step=120, rtol=1e-8).y.max()
    assert pond.is_wet
    assert routings[1].peak_stage_ft == approx(high_ft, abs=0.02)
    assert routings[1].outflow.peak_cfs == approx(outflow_cfs(high_ft), rel=0.015)


def test_the_routed_peak_is_the_one_that_is_shown(detained):
    area, _, routings = the_pond(detained)
    above, rest = (each.catchment for each in area.whole.subareas)
    assert above.land.acres + rest.land.acres == approx(area.whole.land.acres, abs=0.011)
    inflow_cfs = peak_cfs(above.land.acres, 98, above.tc_hours, 4.09, "MSE4")
    assert routings[1].inflow.peak_cfs == approx(inflow_cfs, rel=0.01)
    rows = detained.table("longest_paths")
    (row,) = (r for r in rows if (r["area"], r["part"]) == (area.name, "whole"))
    out_cfs = routings[1].outflow.peak_cfs
    assert out_cfs <= row["peak_10_cfs"] + 0.001 <= out_cfs + rest.storms[1].peak_cfs
    assert row["peak_10_cfs"] < 0.75 * inflow_cfs
    assert detained.status(AFTER) == "met"


def test_a_pond_that_overtops_its_embankment_is_not_met_until_it_has_a_spillway():
    finding = with_pond(orifice_in=2, orifice_ft=903).finding(AFTER)
    assert finding.status == "needs_judgement"
    assert "overtops its embankment" in finding.summary
    spilling = with_pond(orifice_in=2, orifice_ft=902, crest_ft=903, weir_ft=12)
    assert spilling.status(AFTER) == "met"


def test_a_spillway_that_is_hardly_below_the_top_is_none():
    outlets = {"orifice_in": 2, "orifice_ft": 902, "crest_ft": 903, "weir_ft": 40}
    finding = with_pond(**outlets, top_ft=903.4).finding(AFTER)
    assert finding.status == "needs_judgement"
    assert "below the top of its embankment" in finding.summary


def test_an_unknown_outlet_gives_a_range_that_holds_the_true_peak(detained):
    unknown = with_pond()
    storms = zip(*(the_pond(each)[0].whole.storms for each in (unknown, detained)), strict=True)
    assert all(wide.min_peak_cfs < true.peak_cfs < wide.peak_cfs for wide, true in storms)
    assert unknown.status(AFTER) == "not_checked"
    assert "orifice_in" in unknown.finding(AFTER).remedy


def test_a_hollow_that_stores_the_storm_lets_none_of_it_out_before_or_after():
    result = reviewed(existing=dug, cover="lawn")
    before, after = (site.ponds[0] for site in result.analysis.hydrology.sites)
    for area, pond, routings in (before, after):
        assert not pond.is_wet
        assert [each.outflow.peak_cfs for each in routings] == [0, 0, 0]
        rest = area.whole.subareas[-1].catchment
        assert area.whole.storms[2].peak_cfs == approx(rest.storms[2].peak_cfs, rel=0.01)
    assert before[0].whole.storms == after[0].whole.storms


def test_a_level_notch_in_the_rim_is_a_weir():
    def notched(x, y):
        is_notch = (np.abs(x) < 10) & (y < -60)
        return np.where(
            is_notch, np.minimum(dug(x, y), 902 - 0.05 * np.maximum(-70 - y, 0)), dug(x, y)
        )

    rating = the_pond(reviewed(notched))[1].ratings[0]
    assert np.interp(903, rating.stage_ft, rating.outflow_cfs) == approx(2.65 * 20, rel=0.08)
    # HEC-22's equation 10.10, for a depth of 2 ft.
    volume_cuft = 60 * 40 * 2 + (60 + 40) * 3 * 2**2 + 4 / 3 * 3**2 * 2**3
    assert np.interp(902, rating.stage_ft, rating.storage_cuft) == approx(volume_cuft, rel=0.02)


@pytest.mark.parametrize("size_in", [12, None])
def test_a_culvert_under_a_fill_is_the_outlet_of_the_pool_behind_it(size_in):
    pipe = layer(LineString([(0, -56), (0, -112)]), size_in=[size_in], status=["proposed"])
    result = reviewed(culverts=pipe)
    area, pond, routings = the_pond(result)
    assert result.status(AFTER) == "met"
    assert (area.whole.storms[1].min_peak_cfs is None) == bool(size_in)
    assert ("size_in" in result.finding(AFTER).summary) != bool(size_in)
    if size_in:
        # HDS-5's submerged inlet, which outlet control may only lessen.
        depth_ft = routings[2].peak_stage_ft - 900 + 0.5 * pond.outlets.pipes[0].slope
        inlet_cfs = np.pi / 4 * np.sqrt((depth_ft - 0.67) / 0.0398)
        assert 0.8 * inlet_cfs < routings[2].outflow.peak_cfs < 1.01 * inlet_cfs


def test_a_temporary_trap_lowers_no_final_peak():
    trap = controls((POND, "sediment_trap", {"depth_in": 36}))
    plain, trapped = (reviewed(bowl, **each) for each in ({}, {"controls": trap}))
    assert plain.table("longest_paths") == trapped.table("longest_paths")
    assert not trapped.analysis.hydrology.sites.final.ponds


def test_nor_does_one_that_the_proposed_surface_shows():
    trapped = reviewed(controls=controls((POND, "sediment_trap", {"depth_in": 36})))
    assert not trapped.analysis.hydrology.sites.final.ponds


def test_a_pond_that_the_surface_does_not_show_earns_no_credit():
    pond = controls((POND, "stormwater", {"crest_ft": 903, "weir_ft": 4, "top_ft": 905}))
    assert "No peak is lowered by" in reviewed(bowl, controls=pond).finding(AFTER).summary


def test_a_pond_whose_outlet_is_above_its_rim_overtops():
    assert "overtops" in with_pond(orifice_in=12, orifice_ft=906).finding(AFTER).summary


def test_a_grate_in_a_pond_passes_no_more_than_its_pipe():
    line, sizes = LineString([(0, -40), (0, -116)]), {"invert_up_ft": [898.5], "diameter_in": [6]}
    result = reviewed(
        hydrography=layer(POND, kind=["stormwater_pond"], status=["proposed"]),
        inlets=layer(Point(0, -40), status=["proposed"]),
        storm_pipes=layer(line, invert_down_ft=[897.7], status=["proposed"], **sizes),
    )
    routing = the_pond(result)[2][2]
    losses = 1.5 + 29 * 0.013**2 * 76 / 0.125 ** (4 / 3)
    full_cfs = np.pi / 16 * np.sqrt(64.4 * (routing.peak_stage_ft - 898.2) / losses)
    assert routing.outflow.peak_cfs == approx(full_cfs, rel=0.02)


def test_an_ample_culvert_changes_no_peak():
    def ditched(x, y):
        return np.minimum(bowl(x, y), 902 + np.abs(x) / 2 + 0.03 * np.abs(y + 60) + 9 * (y < -62))

    pipe = layer(LineString([(0, -60), (0, -112)]), size_in=[48], status=["proposed"])
    assert not reviewed(ditched, culverts=pipe).analysis.hydrology.sites.final.ponds


def test_an_inlet_below_a_pond_divides_its_outflow_and_counts_none_twice():
    def swaled(x, y):
        return np.minimum(dug(x, y), 903 + np.abs(x) / 20 + 0.08 * (y + 72) + 9 * (y > -66))

    result = reviewed(swaled, inlets=layer(Point(0, -100)))
    routed = [area.whole for area in result.analysis.hydrology.sites.final.areas]
    ponded = [each.subareas[0] for each in routed if hasattr(each, "subareas")]
    assert len(ponded) == 2
    assert sum(each.share for each in ponded) == approx(1, abs=0.002)
    assert ponded[0].catchment.land.acres == ponded[1].catchment.land.acres


@pytest.mark.parametrize(("existing", "status"), [(bowl, "needs_judgement"), (dug, "met")])
def test_a_pond_that_the_grading_digs_must_hold_the_storms_whatever_its_status(existing, status):
    pond = layer(POND, kind=["stormwater_pond"], orifice_in=[2], orifice_ft=[903])
    assert reviewed(existing=existing, hydrography=pond, none_present=()).status(AFTER) == status


def test_an_orifice_below_the_bottom_needs_a_pipe():
    assert with_pond(orifice_in=12, orifice_ft=890).status(AFTER) == "not_checked"


def test_a_spillway_is_no_longer_than_its_pond_is_wide():
    result = with_pond(orifice_in=2, orifice_ft=903, crest_ft=903.95, weir_ft=2000)
    assert the_pond(result)[1].outlets.weir_ft == approx(area_sqft(904) ** 0.5, rel=0.1)
    assert "overtops" in result.finding(AFTER).summary


def test_two_outlet_pipes_pass_twice_as_much_as_one():
    def passed_cfs(*eastings):
        lines = [LineString([(x, -62), (x, -116)]) for x in eastings]
        sizes = {"invert_up_ft": 901, "invert_down_ft": 898, "diameter_in": 8, "status": "proposed"}
        result = reviewed(
            hydrography=layer(POND, kind=["stormwater_pond"], status=["proposed"]),
            storm_pipes=layer(*lines, **{key: [each] * len(lines) for key, each in sizes.items()}),
        )
        return the_pond(result)[1].outlets.low_flow_cfs(np.array([903.0]))

    assert passed_cfs(0, 24) == approx(2 * passed_cfs(0))


def test_a_spillway_needs_a_length_only_if_a_storm_reaches_it():
    outlets = {"orifice_in": 12, "orifice_ft": 900}
    dry, wet = (with_pond("lawn", **outlets, crest_ft=each) for each in (903.4, 900.3))
    assert dry.status(AFTER) == "met"
    assert the_pond(dry)[0].whole.storms[2].min_peak_cfs is None
    assert wet.status(AFTER) == "not_checked"
    assert "weir_ft" in wet.finding(AFTER).remedy


def test_a_crest_at_the_invert_of_the_outlet_pipe_is_that_pipe():
    pond = layer(POND, kind=["stormwater_pond"], status=["proposed"], crest_ft=[901])
    sizes = {"diameter_in": [12], "invert_up_ft": [901], "invert_down_ft": [897.7]}
    pipe = layer(LineString([(0, -62), (0, -116)]), status=["proposed"], **sizes)
    result = reviewed(cover="lawn", hydrography=pond, storm_pipes=pipe, none_present=())
    assert result.status(AFTER) == "met"
