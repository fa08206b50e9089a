"""Swales and berms carry their design storm on a lining that holds, and outlets have aprons."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import brentq
from shapely import LineString, Point, box

from erosion_control.core.analysis.controls.aprons import least_culvert_in
from erosion_control.core.analysis.controls.control import controls_of
from erosion_control.core.analysis.controls.lining_classes import LiningClasses
from erosion_control.core.analysis.distances import features_with_controls
from erosion_control.core.analysis.hydrology.peak_flow import peak_cfs
from erosion_control.core.autodesign.proposal import propose_controls
from erosion_control.core.checks.check import run_checks
from erosion_control.core.documents.calculations.channels import channel_tables
from erosion_control.core.model.roles import FeatureKind
from erosion_control.core.model.settings import Rainfall
from erosion_control.core.progress import Progress
from support.control_sites import BERM_LINES, CHECKS, on_site, on_slope, trap
from support.ground import BASE_FT, hill, level, square
from support.in_memory import chapter_105, controls, dem, layer, make_plan

KNOWN = {
    "county": "Dane",
    "soils": layer(square(2000), surface_texture=["Silt loam"], hydro_group=["B"]),
    "land_cover": layer(square(2000), cover=["cropland"]),
}
LINE = LineString([(0, 40), (0, -70)])


def storms(inches):
    """Rain that gives a small site the flow of a large one."""
    return KNOWN | {"rainfall": Rainfall((inches, inches, inches), "A test")}


def normal_depth_ft(cfs, slope, bottom_ft, sides, n=0.03):
    def excess_cfs(d):
        area, wetted = (
            bottom_ft * d + sum(sides) * d**2 / 2,
            bottom_ft + d * np.hypot(1, sides).sum(),
        )
        return 1.486 / n * area * (area / wetted) ** (2 / 3) * slope**0.5 - cfs

    return brentq(excess_cfs, 1e-4, 10)


def valley(percent, floor_ft=4, depth_ft=2):
    """A channel with 3:1 banks runs south along x = 0, between sides of 3 % that end at x = 80."""

    def ground(x, y):
        bank_ft = np.clip((np.abs(x) - floor_ft / 2) / 3, 0, depth_ft)
        side_ft = np.clip(80 - np.abs(np.abs(x) - 80) - floor_ft / 2 - 3 * depth_ft, 0, None)
        return hill(percent, 90)(x, y) + bank_ft + 0.03 * side_ft

    return ground


def in_swale(*drawn, ground=valley(6), cell_ft=2, **others):  # noqa: B008
    both = dem(ground, 110, cell_ft)
    others = storms(8) | {"existing": both, "proposed": both} | others
    return on_site(level, square(180), box(-30, -70, 30, 40), (LINE, "swale", {}), *drawn, **others)


def lining(material="", kind="channel_mat", half_ft=6, **details):
    return LINE.buffer(half_ft, cap_style="square"), kind, {"material": material, **details}


@pytest.mark.parametrize(("floor_ft", "cell_ft"), [(4, 1), (0, 1), (0, 2)])
def test_a_graded_swale_is_measured_on_its_own_section(floor_ft, cell_ft):
    """Cells round off the toes, which makes a flow of a few inches a little deeper."""
    [flow] = in_swale(ground=valley(6, floor_ft), cell_ft=cell_ft).analysis.channel_capacity.flows
    at, storm = flow.most_sheared, flow.most_sheared.storm
    depth_ft = normal_depth_ft(at.cfs, 0.06, floor_ft, (3, 3))
    assert at.cfs == approx(peak_cfs(storm.acres, storm.cn, storm.tc_hours, 8, "MSE4"), rel=0.01)
    assert (at.depth_ft, at.shear_psf) == approx((depth_ft, 62.4 * depth_ft * 0.06), rel=0.1)
    assert at.bank_ft == approx(2, abs=0.1)


@pytest.mark.parametrize(
    ("drawn", "status"),
    [
        ([], "not_met"),
        ([lining("Class I Type B")], "not_met"),
        ([lining()], "not_checked"),
        ([lining("Class III Type C")], "met"),
        ([lining("Class I Urban Type B")], "not_met"),
        ([lining(kind="riprap", stone_in=4)], "not_met"),
        ([lining(kind="riprap", stone_in=10)], "met"),
        ([lining(kind="riprap", stone_in=10, depth_in=2)], "not_met"),
    ],
)
def test_a_lining_must_stand_the_shear(drawn, status):
    """About 3 cfs in a V on 6 % is 0.5 ft deep, for a shear of nearly 2 lb per sq ft."""
    finding = in_swale(*drawn, ground=valley(6, 0)).finding("channel_capacity/CH-1")
    assert finding.status == status


def test_mat_with_no_class_is_met_where_the_weakest_would_do():
    finding = in_swale(lining(), ground=valley(3)).finding("channel_capacity/CH-1")
    assert finding.status == "met"


@pytest.mark.parametrize(("letter", "status"), [("A", "not_met"), ("B", "met")])
def test_mat_that_is_only_for_slopes_is_no_channel_mat(letter, status):
    result = in_swale(lining(f"Class I Type {letter}"), ground=valley(1))
    assert result.status("channel_mat/site") == status


@pytest.mark.parametrize(("half_ft", "is_short"), [(3, True), (9, False)])
def test_a_ditch_check_spans_the_floor(half_ft, is_short):
    check = LineString([(-half_ft, -30), (half_ft, -30)]), "ditch_check", {"depth_in": 12}
    result = in_swale(check, ground=valley(2, 16))
    assert ("ditch_checks/placement" in result.keys("ditch_checks")) == is_short


@pytest.mark.parametrize(("depth_ft", "status"), [(0.35, "not_met"), (1.5, "met")])
def test_a_swale_must_not_overtop(depth_ft, status):
    result = in_swale(lining(), ground=valley(1, 2, depth_ft), cell_ft=1, **storms(12))
    assert result.status("channel_capacity/CH-1") == status


@pytest.mark.parametrize(
    ("kind", "details", "weakest_psf", "strongest_psf"),
    [
        ("channel_mat", {"material": "WisDOT Class II, Type C"}, 2, 2),
        ("channel_mat", {"material": "class 3 type d or class 1 type b"}, 1.5, 1.5),
        ("channel_mat", {"material": "Class III"}, 2, 5),
        ("channel_mat", {"material": "Class I Type A"}, 0.6, 0.6),
        ("channel_mat", {"material": "TRM"}, 2, 5),
        ("channel_mat", {"material": "blanket, 1.25 psf"}, 0.898, 0.898),
        ("riprap", {"material": '18" thick, D50 = 6"'}, 2.41, 2.41),
        ("riprap", {"material": "4 to 8 in stone"}, 2.41, 2.41),
        ("riprap", {"material": "heavy riprap", "stone_in": 6}, 2.41, 2.41),
        ("riprap", {"material": "3/4 in clear stone"}, 0.30, 0.30),
        ("riprap", {"material": '1-1/2" stone'}, 0.60, 0.60),
        ("riprap", {"material": "pea gravel"}, 0.10, 1.21),
        ("riprap", {"material": "riprap on gravel"}, 2.01, 8.84),
        ("riprap", {"material": "18 in thick riprap"}, 2.01, 8.84),
    ],
)
def test_a_lining_is_read_from_its_material(kind, details, weakest_psf, strongest_psf):
    [control] = controls_of(
        make_plan(site=square(99), controls=controls((square(9), kind, details)))
    )
    drawn = LiningClasses(chapter_105().factors).drawn(control)
    found = drawn.weakest.shear_psf, drawn.strongest.shear_psf
    assert found == approx((weakest_psf, strongest_psf), abs=0.005)


def test_a_berm_carries_its_flow_in_the_wedge_against_the_hillside():
    """The ground falls 3 %, so the berm falls 18 x 3 / 57.9 %, and the hillside is 1 in 35.1."""
    berms = [(line, "diversion", {"depth_in": 18}) for line in BERM_LINES]
    result = on_slope(trap(), *berms, **KNOWN)
    at = result.analysis.channel_capacity.flows[0].most_sheared
    assert (at.storm.years, at.slope) == (2, approx(0.00933, rel=0.1))
    assert at.depth_ft == approx(normal_depth_ft(at.cfs, at.slope, 0, (2, 35.1)), rel=0.02)
    assert result.status("diversion/DV-1") == "met"


def test_a_steep_berm_needs_mat_which_does_not_make_it_a_ditch():
    line = LineString([(-60, 50), (0, -20)])
    berm = line, "diversion", {"depth_in": 18}
    bare, lined = (
        on_slope(trap(), berm, *mats, ground=hill(12, 102), **storms(6))
        for mats in ([], [(line.buffer(6), "channel_mat", {})])
    )
    assert [each.status("diversion/DV-1") for each in (bare, lined)] == ["not_met", "met"]
    assert not features_with_controls(lined.analysis.plan, FeatureKind.DITCH)


def test_a_berm_with_no_height_leaves_open_what_rests_on_it():
    def status(**details):
        berms = [(line, "diversion", details) for line in BERM_LINES]
        return on_slope(trap(), *berms).status("overland_flow/site")

    assert [status(), status(depth_in=18)] == ["not_checked", "met"]


@pytest.mark.parametrize(("width_ft", "status"), [(1, "not_met"), (8, "met")])
def test_a_swale_that_overtops_diverts_nothing(width_ft, status):
    line = LineString([(-70, 68), (70, 62)])
    drawn = (
        (line, "swale", {"depth_in": 12, "width_ft": width_ft}),
        (line.buffer(5), "channel_mat", {}),
    )
    result = on_slope(*drawn, ground=hill(3, 124), **storms(9))
    assert result.status("channel_capacity/CH-1") == status
    assert (result.analysis.controls.run_ons[-1].untrapped_acres > 0.02) == (status == "not_met")


def test_the_end_of_a_swale_that_diverts_is_one_outlet():
    swale = LineString([(-70, 68), (70, 62)]), "swale", {"depth_in": 12}
    [outlet] = on_slope(swale, ground=hill(3, 124), **KNOWN).analysis.aprons.outlets
    assert outlet.place.dwithin(Point(70, 62), 2)


def through_fill(*drawn, size_in=24, rain_in=8, inverts_ft=(None, None), **others):
    """A fill 3 ft high crosses the valley at y = 0, with a culvert that ends at y = -20."""

    def ground(x, y):
        return np.maximum(valley(1)(x, y), BASE_FT + 2.3 - np.clip(np.abs(y) - 6, 0, None) / 3)

    pipe = layer(
        LineString([(0, 20), (0, -20)]),
        name=["C1"],
        status=["proposed"],
        size_in=[size_in],
        invert_up_ft=inverts_ft[:1],
        invert_down_ft=inverts_ft[1:],
    )
    others = storms(rain_in) | {"culverts": pipe, "margin_ft": 20} | others
    return on_site(ground, square(180), box(-30, -40, 30, 30), *drawn, **others)


@pytest.mark.parametrize(
    ("stone", "details", "status"),
    [
        (box(-6, -28, 6, -20), {}, "met"),
        (box(-6, -26, 6, -20), {}, "not_met"),
        (box(-4, -32, 4, -20), {}, "not_met"),
        (box(-6, -28, 6, -20), {"depth_in": 6}, "not_met"),
        (box(-6, -28, 6, -20), {"stone_in": 0.25}, "not_met"),
    ],
)
def test_an_apron_is_held_to_hec_14(stone, details, status):
    """Below a 24 in pipe, it is 8 ft long, and 6 to 11.3 ft wide."""
    result = through_fill((stone, "riprap", details))
    assert result.status("outlet_protection/C1 (culvert)") == status


@pytest.mark.parametrize(("size_in", "found"), [(6, ["not_met"]), (24, [])])
def test_inlet_control_can_fail_a_culvert_and_not_pass_it(size_in, found):
    findings = through_fill(size_in=size_in, rain_in=14).of_rule("culvert_headwater")
    assert [each.status for each in findings] == found


@pytest.mark.parametrize(("invert_ft", "status"), [(897.5, "met"), (898.6, "not_met")])
def test_an_outlet_under_a_wet_pond_needs_no_apron(invert_ft, status):
    def ground(x, y):
        return np.minimum(
            hill(1, 80)(x, y) + 1, 894 + np.clip(np.hypot(x, y + 40) - 15, 0, None) / 3
        )

    inverts = {"invert_up_ft": [899], "invert_down_ft": [invert_ft], "size_in": [12]}
    pipe = layer(LineString([(0, 40), (0, -13)]), name=["C1"], status=["proposed"], **inverts)
    outlet = {"orifice_in": [4], "orifice_ft": [898]}
    pond = layer(box(-28, -68, 28, -12), kind=["stormwater_pond"], **outlet)
    result = on_site(ground, square(180), square(150), culverts=pipe, hydrography=pond, **KNOWN)
    assert result.status("outlet_protection/C1 (culvert)") == status


@pytest.mark.parametrize(("stones", "status"), [([], "not_met"), ([box(-5, -47, 5, -40)], "met")])
def test_a_storm_sewer_s_outfall_needs_an_apron(stones, status):
    """Below a 15 in pipe, it is 5 ft long, and 3.75 to 7.1 ft wide."""
    lines = LineString([(0, 30), (0, 0)]), LineString([(0, -40), (0, 0)])
    inverts = {"invert_up_ft": [896, 895.7], "invert_down_ft": [895.7, 895.3]}
    pipes = layer(*lines, name=["A", "B"], diameter_in=[12, 15], status=["new"] * 2, **inverts)
    others = {"storm_pipes": pipes, "inlets": layer(Point(0, 30), status=["proposed"]), **KNOWN}
    result = on_slope(*((each, "riprap", {}) for each in stones), **others)
    [outlet], [finding] = result.analysis.aprons.outlets, result.of_rule("outlet_protection")
    assert (outlet.slope, outlet.apron.length_ft, finding.status) == (approx(0.01), 5, status)


def test_proposed_linings_and_aprons_pass_and_are_printed():
    for result in (in_swale(ground=valley(8, 0)), through_fill()):
        analysis = result.analysis
        features = propose_controls(analysis, (), Progress()).features
        after = analysis.revised(
            analysis.plan.with_features(replace(e, id=e.name) for e in features)
        )
        rules = ("channel_capacity", "channel_mat", "outlet_protection")
        statuses = {each.status for each in run_checks(after, CHECKS) if each.rule_key in rules}
        assert statuses <= {"met", "not_applicable"}
        assert all(channel_tables(after))


@pytest.mark.parametrize(
    ("rises_ft", "words"), [((-0.2, 0.2), ["uphill"]), ((3, 2.8), ["above"]), ((0.2, -0.2), [])]
)
def test_a_culvert_falls_and_lies_under_its_fill(rises_ft, words):
    result = through_fill(inverts_ft=[BASE_FT + each for each in rises_ft])
    found = [
        (e.status, e.summary.split()[3].strip(",")) for e in result.of_rule("culvert_headwater")
    ]
    assert found == [("not_met", word) for word in words]


def test_a_culvert_with_no_size_is_told_the_size_that_it_needs():
    """By HDS-5, 10 cfs stands 7.1 ft deep at a 12 in pipe, 3.5 at a 15 and 2.3 at an 18."""
    assert [least_culvert_in(10, 0.01, fill_ft) for fill_ft in (8, 2.5, 1)] == [12, 18, None]
    [finding] = through_fill(size_in=None).of_rule("culvert_headwater")
    assert finding.status == "not_checked"
    assert finding.remedy.startswith("Make it at least")


@pytest.mark.parametrize(("material", "status"), [("pea gravel", "not_met"), ("D50 6 in", "met")])
def test_gravel_is_no_channel_lining(material, status):
    result = in_swale(lining(material, "riprap"), ground=valley(1))
    assert result.status("channel_mat/site") == status


@pytest.mark.parametrize(("half_ft", "is_short"), [(3, True), (7, False)])
def test_a_ditch_check_reaches_up_the_banks(half_ft, is_short):
    """Its notch is 1.5 ft high, where a floor of 4 ft with 3:1 banks is 13 ft wide."""
    check = LineString([(-half_ft, -30), (half_ft, -30)]), "ditch_check", {"depth_in": 24}
    result = in_swale(check, ground=valley(2))
    assert ("ditch_checks/placement" in result.keys("ditch_checks")) == is_short


@pytest.mark.parametrize(("width_ft", "depth_in", "status"), [(2, 4, "not_met"), (10, 18, "met")])
def test_a_swale_in_a_broad_valley_has_its_own_section(width_ft, depth_in, status):
    def ground(x, y):
        return hill(2, 90)(x, y) + 0.06 * (80 - np.abs(np.abs(x) - 80))

    swale = LINE, "swale", {"width_ft": width_ft, "depth_in": depth_in}
    mat = lining("Class III Type D", half_ft=15)
    result = on_site(ground, square(180), box(-30, -70, 30, 40), swale, mat, **storms(8))
    assert result.status("channel_capacity/CH-1") == status


def test_a_berm_s_side_slopes_are_printed():
    berms = [(line, "diversion", {"depth_in": 18, "side_slope": 3}) for line in BERM_LINES]
    _, workings, _ = channel_tables(on_slope(*berms, **storms(4)).analysis)
    assert all(row[3].startswith("berm and hillside, 3:1 and ") for row in workings[1].rows)
