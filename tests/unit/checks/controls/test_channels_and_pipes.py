"""Protection for inlets and outlets, and ditch checks and erosion mat in channels."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, MultiPoint, Point, box

from support.control_sites import FENCE, SLOPE, fence, in_hollow, on_site, on_slope
from support.ground import hill, square
from support.in_memory import dem, layer


@pytest.mark.parametrize("as_one", [False, True])
def test_a_device_protects_one_inlet(as_one):
    points = Point(-7, -20), Point(7, -20)
    inlets = layer(MultiPoint(points), name=["B"]) if as_one else layer(*points, name=["A", "B"])

    def status(*guarded):
        drawn = [(point, "inlet_protection", {}) for point in guarded]
        result = on_site(hill(3, 30), square(120), box(-40, -30, 40, 30), *drawn, inlets=inlets)
        return result.status("inlet_protection/B")

    assert [status(points[0]), status(points[0], points[0]), status(*points)] == [
        "not_met",
        "not_met",
        "met",
    ]


@pytest.mark.parametrize(
    ("status", "x_ft", "found"),
    [("proposed", 70, ["not_met"]), ("existing", 0, ["not_met"]), ("existing", 70, [])],
)
def test_a_pipe_needs_stone_if_it_is_new_or_ends_in_the_work(status, x_ft, found):
    pipe = layer(LineString([(x_ft, 40), (x_ft, 10)]), name=["C1"], status=[status])
    findings = on_slope(FENCE, culverts=pipe).of_rule("outlet_protection")
    assert [finding.status for finding in findings if "C1" in finding.key] == found


def test_a_drainage_way_needs_a_ditch_check_only_if_it_falls_over_two_feet():
    def findings(length_ft):
        limits = box(-70, 35 - length_ft, 70, 35)
        return in_hollow(fence(-50, 50, -36), limits=limits).of_rule("ditch_checks")

    # The work lies below the head of the channel, which falls 2 %.
    [finding] = findings(110)
    assert (finding.status, finding.measured) == ("needs_judgement", approx(2.2, abs=0.06))
    assert not findings(90)


@pytest.mark.parametrize(
    ("material", "height_in", "is_wrong"),
    [
        ("straw wattle", 18, True),
        ("stone", 18, False),
        *(("straw wattle", inches, inches in (9, 17)) for inches in (9, 10, 16, 17)),
    ],
)
def test_a_ditch_check_is_10_to_16_inches_high_unless_it_is_stone(material, height_in, is_wrong):
    details = {"length_ft": 9, "depth_in": height_in, "material": material}
    result = in_hollow((Point(0, 0), "ditch_check", details), limits=box(-40, -30, 40, 30))
    assert ("ditch_checks/DC-1 height" in result.keys("ditch_checks")) == is_wrong


@pytest.mark.parametrize(("west", "is_astray"), [(5, True), (-8, False)])
def test_a_ditch_check_must_span_the_flow(west, is_astray):
    checks = [(LineString([(west, y), (13, y)]), "ditch_check", {}) for y in (-50, 0, 50)]
    result = on_slope(
        *checks,
        ground=lambda x, y: SLOPE(x, y) - np.clip(2 - np.abs(x) / 5, 0, 2),
        disturbance=box(-14, -60, 14, 90),
        ditches=LineString([(0, 90), (0, -60)]),
    )
    assert ("ditch_checks/placement" in result.keys("ditch_checks")) == is_astray


def test_a_ditch_that_is_regraded_needs_mat_all_along():
    def ditch(depth_ft):
        return lambda x, y: (
            hill(0.5, 140)(x, y) - depth_ft * np.clip(1 - np.abs(x) / 10, 0, 1) * (np.abs(y) < 131)
        )

    line = LineString([(0, 130), (0, -130)])

    def finding(*mats):
        site, drawn = box(-60, -150, 60, 150), [(mat, "channel_mat", {}) for mat in mats]
        others = {"ditches": line, "proposed": dem(ditch(2), site.buffer(40).bounds, 2)}
        return on_site(ditch(1), site, line.buffer(20, cap_style="flat"), *drawn, **others).finding(
            "channel_mat/site"
        )

    bare = finding()
    assert (bare.status, bare.measured) == ("not_met", approx(260, abs=10))
    assert finding(line.buffer(10)).status == "met"
    assert finding(*(box(-5, y, 5, y + 13) for y in range(-130, 130, 20))).status == "not_met"
    assert finding(line.buffer(0.2)).status == "not_met"
