"""The storm sewer: how its pipes are joined, what is wrong with them, and where runoff goes."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.analysis.drainage.inlet_capacity import Grate, Gutter
from erosion_control.core.analysis.drainage.nested_grids import route_beside
from erosion_control.core.analysis.drainage.storm_sewer import SewerEnd
from erosion_control.core.checks.storm_sewer import check_storm_sewer
from erosion_control.core.documents.calculations.storm_sewer import sewer_tables
from erosion_control.core.model.findings import Status
from erosion_control.core.model.roles import FeatureKind
from erosion_control.core.units import SQFT_PER_ACRE
from support.control_sites import CHECKS
from support.ground import square
from support.in_memory import NOTHING_NEAR, Checked, controls, dem, layer, make_plan

SITE = box(-80, -80, 80, 80)
BOWL_ACRES = np.pi * 30**2 / SQFT_PER_ACRE
POND = Point(0, -40).buffer(22)


def terrace(x, y):
    """A bowl of radius 30 ft around (0, 40), whose rim at 906 falls away at 5 %."""
    apart_ft = np.hypot(x, y - 40)
    return 906 - 0.05 * np.abs(apart_ft - 30)


def with_pond(x, y):
    """The `terrace`, with a pond at (0, -40) whose bottom is at 898 and whose bank is at 905."""
    apart_ft = np.hypot(x, y + 40)
    bank_ft = 905 - np.abs(apart_ft - 22) / 3
    return np.where(apart_ft < 22, np.maximum(bank_ft, 898), np.maximum(terrace(x, y), bank_ft))


def swale(x, y):
    """A V between ridges 50 ft out, with 5 % sides. It falls 2 % to the south from y = 70."""
    return 900 + 0.05 * (50 - np.abs(np.abs(x) - 50)) - 0.02 * np.abs(y - 70)


def pipes(*rows):
    """Each is a name and vertices, which may go on with its inverts, its size and its status."""
    whole = [(*row, *(None, None, 12, None)[len(row) - 2 :]) for row in rows]
    names, lines, *columns = zip(*whole, strict=True)
    keys = "invert_up_ft", "invert_down_ft", "diameter_in", "status"
    return layer(*map(LineString, lines), name=names, **dict(zip(keys, columns, strict=True)))


def inlets(status="proposed", **places):
    return layer(*map(Point, places.values()), name=list(places), status=[status] * len(places))


def site(ground, drains, sewer=None, *drawn, site=SITE, **others):
    both = dem(ground, site.buffer(30).bounds, 2)
    given = {"site": site, "existing": both, "proposed": both, "inlets": drains, "county": "Dane"}
    given |= {"storm_pipes": sewer, "controls": controls(*drawn)}
    given |= {"soils": layer(square(900), surface_texture=["Silt loam"], hydro_group=["B"])}
    given |= {"land_cover": layer(square(900), cover=["lawn"])}
    return Checked(make_plan(**NOTHING_NEAR | given | others), *CHECKS)


def acres_by_way(result):
    found = {}
    for each in result.analysis.runoff.discharges:
        found[each.kind.value] = found.get(each.kind.value, 0) + each.onsite_acres
    assert sum(found.values()) == approx(result.analysis.plan.site.area / SQFT_PER_ACRE, abs=1e-3)
    return found


def sewer_findings(drains, sewer, ground=terrace, **others):
    """The sewer and its faults, for which nothing is routed."""
    analysis = site(ground, drains, sewer, **others).analysis
    return analysis.storm_sewer, [
        (e.fault.name, e.doubt.cause) for e in analysis.storm_sewer.problems
    ]


IN_THE_BOWL = inlets(I1=(0, 40))
OFF_THE_SITE = [(0, 40), (60, 40), (60, -95)]
TO_THE_POND = ("In", [(0, 40), (0, -29)], 902, 901.3)
POND_OUTLET = ("Out", [(0, -40), (0, -76)], 902, 901.7)


@pytest.mark.parametrize("way", [1, -1], ids=["drawn downstream", "drawn upstream"])
def test_pipes_join_within_five_feet_and_flow_to_the_free_end(way):
    drawn = pipes(
        ("Main", [(0, 40), (0, -100)][::way], 902, 900.6),
        ("Lateral", [(40, 0), (4, 0)][::way], 902.5, 901.7),
    )
    sewer, faults = sewer_findings(inlets(I1=(0, 43), I2=(40, 0), I3=(-4, -30)), drawn)
    [system] = sewer.systems
    assert (faults, system.ends_in, system.outlet) == ([], SewerEnd.DAYLIGHT, Point(0, -100))
    runs = {e.structure.name: sum(p.line.length for p in e.run) for e in system.entries}
    assert runs == approx({"I1": 140, "I2": 136, "I3": 70})
    assert [(e.invert_up_ft, e.invert_down_ft) for e in system.pipes[-1:]] == [
        approx((901.3, 900.6))
    ]


RING = [("A", [(0, 40), (20, 20)]), ("B", [(20, 20), (-20, 20)]), ("C", [(-20, 20), (0, 40)])]
FAULTS = {
    "LOOP": ([*RING, ("D", [(20, 20), (20, -100)])], "A (storm pipe), B (storm pipe) and C"),
    "UPHILL": ([("A", OFF_THE_SITE, 900, 901)], "A (storm pipe) runs uphill"),
    "DEAD_END": ([("A", [(0, 40), (0, -20)], 900, 899)], "A (storm pipe) ends nowhere"),
    "NO_PIPE": ([("A", [(6, 40), (60, 40), (60, -95)], 902, 900.5)], "I1 (inlet) has no pipe"),
    "TWO_OUTLETS": ([("A", OFF_THE_SITE), ("B", [(0, 40), (-95, -60)])], "B (storm pipe) may be"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_sewer_that_cannot_work_names_the_feature(fault):
    rows, words = FAULTS[fault]
    _, [(found, cause)] = sewer_findings(IN_THE_BOWL, pipes(*rows))
    assert found == fault
    assert words in cause


@pytest.mark.parametrize(
    ("drains", "rows", "ends_in"),
    [
        (IN_THE_BOWL, [("A", OFF_THE_SITE)], "DAYLIGHT"),
        (IN_THE_BOWL, [("A", [(0, 40), (0, -500)], 900, 890)], "OFF_THE_DEM"),
        (
            IN_THE_BOWL,
            [
                ("A", [(0, 40), (0, -90)], 900, 896),
                ("Old", [(-90, -90), (90, -90)], 896, 895, 24, "existing"),
            ],
            "SEWER",
        ),
        (
            layer(Point(0, 40), Point(0, -90), status=["proposed", "existing"]),
            [("A", [(0, 40), (0, -90)], 900, 896)],
            "SEWER",
        ),
    ],
)
def test_what_a_sound_sewer_ends_in(drains, rows, ends_in):
    sewer, faults = sewer_findings(drains, pipes(*rows))
    assert (faults, [each.ends_in.name for each in sewer.systems]) == ([], [ends_in])


@pytest.mark.parametrize(
    ("inverts", "status"), [((902, 900.5), "met"), ((900, 901), "not_checked")]
)
def test_nothing_that_rests_on_a_faulty_sewer_is_met(inverts, status):
    guard, work = (Point(0, 40), "inlet_protection", {}), Point(0, 40).buffer(24)
    drains, sewer = inlets("existing", I1=(0, 40)), pipes(("A", OFF_THE_SITE, *inverts))
    result = site(terrace, drains, sewer, guard, disturbance=work)
    assert result.status("inlet_protection/I1") == result.status("before_water/site") == status
    found = [(each.key, each.status) for each in result.of_rule("storm_sewer")]
    assert found == [
        ("storm_sewer/site", "met") if status == "met" else ("storm_sewer/A", "not_met")
    ]


def test_the_area_the_path_and_the_time_follow_the_pipe_off_the_site():
    creek = layer(LineString([(-100, -100), (100, -100)]), name=["Creek"], kind=["stream"])
    result = site(
        terrace, IN_THE_BOWL, pipes(("A", OFF_THE_SITE, 902.5, 900.55)), hydrography=creek
    )
    assert acres_by_way(result)["storm sewer"] == approx(BOWL_ACRES, rel=0.05)
    [area] = [e for e in result.analysis.hydrology.sites.final.areas if e.discharge.structure]
    assert area.discharge.geometry.distance(Point(60, -80)) < 0.01
    assert area.destination.water.name == "Creek"
    assert shapely.union_all(result.analysis.runoff.channels).distance(Point(60, 40)) < 0.01
    piped = area.whole.segments[-1]
    # Manning's velocity in a full 12 in pipe at 1 %, to the site's line.
    assert (piped.regime.value, piped.length_ft) == ("pipe", 180)
    assert piped.velocity_fps == approx(1.486 / 0.013 * 0.25 ** (2 / 3) * 0.1, rel=0.01)


@pytest.fixture(scope="module")
def piped_to_a_pond():
    pond = layer(POND, name=["Pond"], kind=["stormwater_pond"], status=["proposed"])
    return site(with_pond, IN_THE_BOWL, pipes(TO_THE_POND, POND_OUTLET), hydrography=pond)


def test_land_that_is_piped_to_a_pond_counts_there_and_leaves_at_the_invert(piped_to_a_pond):
    [pond] = piped_to_a_pond.analysis.runoff.ponds
    assert pond.drained_acres == approx(BOWL_ACRES + POND.area / SQFT_PER_ACRE, rel=0.05)
    assert pond.spill_ft == approx(902)
    assert "inlet" not in acres_by_way(piped_to_a_pond)
    _, inlet_table, pipe_table = sewer_tables(piped_to_a_pond.analysis)
    assert [row[0] for row in (*inlet_table.rows, *pipe_table.rows)] == ["I1", "In", "Out"]


def test_an_inlet_takes_nothing_until_its_pipe_is_built(piped_to_a_pond):
    analysis = piped_to_a_pond.analysis
    final, first = analysis.routing.final, analysis.storm_sewer.pipes[0].feature
    ground = replace(final.ground, name="early", not_built=frozenset([first.id]))
    early = route_beside(analysis.plan, ground, None, final, analysis.routing_inputs)
    assert [each.structure.name for each in early.network.inlets.values()] == ["Out"]
    assert early.network.ground_ft is final.network.ground_ft


def test_a_pond_that_overflows_into_its_own_inlet_makes_no_loop():
    def notched(x, y):
        return np.where((np.abs(x) < 4) & (np.abs(y - 10) < 32), 904.55, with_pond(x, y))

    assert acres_by_way(site(notched, IN_THE_BOWL, pipes(TO_THE_POND)))


@pytest.mark.parametrize("is_piped", [True, False])
def test_runoff_that_is_piped_to_a_working_trap_is_caught_there(is_piped):
    trap = box(40, -70, 70, -10), "sediment_trap", {"depth_in": 36}
    way = [(0, 40), (55, -15)] if is_piped else [(0, 40), (-60, -95)]
    sewer = pipes(("A", way, 902, 901))
    result = site(terrace, IN_THE_BOWL, sewer, trap, disturbance=Point(0, 40).buffer(24))
    assert (result.analysis.controls.final_routes.uncaught_sqft == 0) == is_piped
    assert result.status("inlet_protection/I1") == "not_met"


def swale_acres(y):
    """Of the `swale` above a point of its bed. Runoff comes down its sides at 2 in 5."""
    return (100 * (70 - y) - 50 * 20) / SQFT_PER_ACRE


@pytest.mark.parametrize("y", [-30, -79], ids=["within the site", "at its line"])
def test_an_inlet_on_a_grade_passes_on_what_it_cannot_take(y):
    result = site(swale, inlets("existing", I1=(0, y)))
    rate = result.analysis.routing_inputs.storms.bare_2_year
    share = Gutter(0.025, 0.02).bypass_share(Grate(), rate * swale_acres(y))
    assert 0.15 < share < 0.5
    assert acres_by_way(result)["inlet"] == approx((1 - share) * swale_acres(y), rel=0.1)
    for area in result.analysis.hydrology.sites.final.areas:
        assert area.whole.storms


def test_the_bypass_of_an_inlet_above_the_site_comes_onto_it():
    lot = box(-40, -80, 40, -40)
    ground = dem(swale, (-70, -100, 70, 100), 2)
    both = {"existing": ground, "proposed": ground, "site": lot}
    bare, drained = (site(swale, each, **both) for each in (None, inlets("existing", I1=(0, -20))))
    taken_acres = bare.figure("upslope_acres") - drained.figure("upslope_acres")
    assert 0.6 < taken_acres / swale_acres(-20) < 0.9


@pytest.mark.parametrize(
    ("y", "below", "is_caught"),
    [(10, False, True), (-70, False, False), (-50, True, True)],
    ids=["a small catchment", "a large one", "with a trap below"],
)
def test_runoff_is_caught_only_if_what_passes_a_protected_inlet_is(y, below, is_caught):
    drawn = [(Point(0, y), "inlet_protection", {})]
    drawn += [(box(-20, -78, 20, -58), "sediment_trap", {"depth_in": 36})] * below
    work = box(-30, y + 20, 30, 65)
    result = site(swale, inlets("existing", I1=(0, y)), None, *drawn, disturbance=work)
    assert result.status("inlet_protection/I1") == "met"
    assert (result.status("before_water/site") == "met") == is_caught
    if not is_caught:
        assert 0.2 < result.analysis.controls.final_routes.uncaught_sqft / work.area < 0.5


@pytest.mark.parametrize(("size_in", "keys"), [(12, ["site"]), (2, ["capacity", "site"])])
def test_a_pipe_that_is_too_small_needs_judgement(size_in, keys):
    analysis = site(
        terrace, IN_THE_BOWL, pipes(("A", OFF_THE_SITE, 902.5, 900.55, size_in))
    ).analysis
    found = check_storm_sewer(analysis, analysis.rules)
    assert [each.key.partition("/")[2] for each in found] == keys
    [flow] = analysis.sewer_flows.pipes
    assert flow.full_cfs == approx(0.4632 / 0.013 * (size_in / 12) ** (8 / 3) * 0.1, abs=0.01)


def test_pipes_that_end_side_by_side_share_an_outlet():
    drains = inlets("existing", I1=(-10, 40), I2=(10, 40))
    drawn = pipes(
        ("A", [(-10, 40), (-1, -95)], 902, 900.8), ("B", [(10, 40), (1, -95)], 902, 900.8)
    )
    sewer, faults = sewer_findings(drains, drawn)
    assert (faults, [len(each.entries) for each in sewer.systems if each.discharges]) == ([], [2])


@pytest.mark.parametrize("way", [1, -1], ids=["drawn downstream", "drawn upstream"])
@pytest.mark.parametrize("inverts", [(902, 901.7), ()], ids=["with inverts", "with none"])
def test_a_pipe_with_two_free_ends_drains_the_pond(way, inverts):
    pond = layer(POND, kind=["stormwater_pond"])
    drawn = pipes(("Out", POND_OUTLET[1][::way], *inverts))
    sewer, faults = sewer_findings(None, drawn, with_pond, hydrography=pond)
    [system] = sewer.systems
    assert (faults, system.outlet, bool(system.entries[0].pond)) == ([], Point(0, -76), True)


def test_the_pipes_work_on_a_plan_with_one_surface():
    work = {"proposed": None, "disturbance": SITE}
    result = site(terrace, inlets(None, I1=(0, 40)), pipes(("A", OFF_THE_SITE)), **work)
    assert acres_by_way(result)["storm sewer"] == approx(BOWL_ACRES, rel=0.05)


@pytest.mark.parametrize(("y", "status"), [(10, "met"), (-32, "needs_judgement"), (-70, "not_met")])
def test_a_bypass_that_is_only_just_too_much_needs_judgement(y, status):
    guard, work = (Point(0, y), "inlet_protection", {}), box(-30, y + 20, 30, 65)
    result = site(swale, inlets("existing", I1=(0, y)), None, guard, disturbance=work)
    found = [*result.of_rule("channel_flow"), *result.of_rule("overland_flow")]
    assert min((each.status for each in found), key=list(Status).index) == status


def in_three(*inverts):
    """From the bowl, whose floor is at 904.5, to ground that is at 901.5."""
    stops = [(0, 40), (0, -5), (0, -50), (0, -80)]
    return [(f"P{n}", stops[n : n + 2], *each) for n, each in enumerate(inverts)]


@pytest.mark.parametrize(
    ("rows", "faults"),
    [
        (in_three((901.2, 901.15), (901.35, 901.3), (901.5, 901.45)), ["UPHILL"]),
        (in_three((901.6, 901.55), (901.75, 901.6), (901.5, 901.45)), []),
        (in_three((899, 898), (None, None), (902, 901.5)), ["UPHILL"]),
        (in_three((903, 902.5), (None, None), (902, 901.5)), []),
        (in_three((898, None), (None, None), (None, None)), ["DEAD_END"]),
        (in_three((903, None), (None, None), (None, None)), []),
        (in_three((906, 903), (903, 902), (902, 901.5)), ["ABOVE_GRATE"]),
        ([("A", [(0, 40), (0, -80)], 896, 895, 96)], ["DEAD_END"]),
        ([("A", [(0, 40), (0, -80)], 901.5, 901, 96)], []),
    ],
)
def test_each_invert_is_held_to_the_ground_and_to_all_that_are_above_it(rows, faults):
    assert [each for each, _ in sewer_findings(IN_THE_BOWL, pipes(*rows))[1]] == faults


@pytest.mark.parametrize(
    ("outline", "end", "invert_ft", "ends_in", "faults"),
    [
        (box(-15, -60, 15, -30), (0, -25), 902, "POND", []),
        (box(-15, -60, 15, -30), (0, -25), 894, "POND", ["UNDER_POND"]),
        (box(-15, -60, 15, -30), (0, -73), 902, "DAYLIGHT", []),
        (box(-15, -2, 15, 10), (0, 12), 902, "POND", ["UPHILL"]),
    ],
    ids=["into it", "under it", "past it", "whose water is above the grate"],
)
def test_a_pipe_feeds_a_trap_only_if_its_water_can_get_in(outline, end, invert_ft, ends_in, faults):
    drawn = pipes(("A", [(0, 40), end], invert_ft + 1, invert_ft))
    trap = controls((outline, "sediment_trap", {"depth_in": 36}))
    sewer, found = sewer_findings(IN_THE_BOWL, drawn, controls=trap)
    assert (sewer.systems[0].ends_in.name, [each for each, _ in found]) == (ends_in, faults)


@pytest.mark.parametrize("way", [1, -1], ids=["drawn downstream", "drawn upstream"])
def test_a_pond_pipe_with_both_ends_in_the_ground_flows_to_the_lower(way):
    drawn = pipes(("Out", [(0, -50), (0, -90)][::way], 900.6, 900.3))
    pond = layer(POND, kind=["stormwater_pond"])
    sewer, faults = sewer_findings(None, drawn, with_pond, hydrography=pond)
    assert (faults, sewer.systems[0].outlet) == ([], Point(0, -90))


def test_an_inlet_in_a_pond_may_stand_on_a_riser():
    pond = layer(POND, kind=["stormwater_pond"])
    found = sewer_findings(inlets(R=(0, -40)), pipes(POND_OUTLET), with_pond, hydrography=pond)
    assert found[1] == []


@pytest.mark.parametrize(("stated_ft", "taken_ft"), [((24, 24), (2, 2)), ((1, 24), (1, 24))])
def test_a_size_that_no_grate_has_earns_no_credit(stated_ft, taken_ft):
    drain = layer(Point(0, 0), grate_length_ft=stated_ft[:1], grate_width_ft=stated_ft[1:])
    [inlet] = make_plan(site=SITE, inlets=drain).of(FeatureKind.INLET)
    assert Grate.of(inlet) == Grate(*taken_ft)


def test_runoff_does_not_leave_by_a_sewer_that_is_not_yet_built():
    def dammed(x, y):
        return swale(x, y) + np.clip(2 - np.abs(y + 20) / 8, 0, 2)

    guard, sewer = (Point(0, -4), "inlet_protection", {}), pipes(("A", [(0, -4), (0, -100)]))
    result = site(dammed, inlets(I1=(0, -4)), sewer, guard, disturbance=box(-10, 20, 10, 60))
    leaks = result.analysis.controls.uncontrolled_runoff
    assert leaks
    assert not any(each.outfall and each.outfall.structure for each in leaks)


@pytest.mark.parametrize(("status", "found"), [("Abandoned", ["DEAD_END"]), ("existing", [])])
def test_an_abandoned_pipe_takes_no_water(status, found):
    new = "A", [(0, 40), (0, -90)], 900, 896
    old = "Old", [(-90, -90), (90, -90)], 896, 895, 24, status
    assert [fault for fault, _ in sewer_findings(IN_THE_BOWL, pipes(new, old))[1]] == found


@pytest.mark.parametrize(("invert_ft", "found"), [(892, ["UNDER_POND"]), (900, [])])
def test_a_pipe_does_not_end_under_a_stream(invert_ft, found):
    creek = layer(LineString([(-100, -100), (100, -100)]), kind=["stream"])
    drawn = pipes(("A", [(0, 40), (0, -95)], 902, invert_ft))
    assert [e for e, _ in sewer_findings(IN_THE_BOWL, drawn, hydrography=creek)[1]] == found


NEW_POND = layer(POND, kind=["stormwater_pond"], status=["proposed"])


@pytest.mark.parametrize(("roof", "found"), [(None, ["DEAD_END"]), (box(-9, 20, 9, 35), [])])
def test_a_pond_s_pipe_with_a_buried_end_is_not_taken_for_its_inflow(roof, found):
    drawn = pipes(("A", [(0, -29), (0, 15)], 902, 901.3, 12, "proposed"))
    others = {"hydrography": NEW_POND, "structures": roof}
    assert [e for e, _ in sewer_findings(None, drawn, with_pond, **others)[1]] == found


@pytest.mark.parametrize(("way", "ends_in"), [(1, "SEWER"), (-1, "POND")])
def test_a_pipe_that_may_flow_either_way_flows_as_it_was_drawn(way, ends_in):
    drawn = pipes(("A", [(0, -29), (0, 15)][::way], 902, 901.3, 12, "proposed"))
    sewer, _ = sewer_findings(
        inlets("existing", I1=(0, 15)), drawn, with_pond, hydrography=NEW_POND
    )
    assert [each.ends_in.name for each in sewer.systems] == [ends_in]
