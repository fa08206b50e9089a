"""Proposed controls pass the checks, lie where they should, and follow the schedule."""

from dataclasses import replace
from datetime import date

import numpy as np
import shapely
from pytest import approx
from shapely import LineString, Point, box

from erosion_control.core.autodesign.proposal import propose_controls
from erosion_control.core.checks.check import run_checks
from erosion_control.core.checks.review import CONTROL_CHECKS, DRAINAGE_CHECKS
from erosion_control.core.checks.slopes import check_slope_matting
from erosion_control.core.model.control_types import TRAPS
from erosion_control.core.model.roles import WATER_KINDS, FeatureKind
from erosion_control.core.progress import Progress
from support.control_sites import ONE_SUMMER
from support.ground import hill, noisy, plane, square, valley
from support.in_memory import analysis_of, dem, layer, make_plan, tasks

CLAUSES = {f"105-7(c)(4){letter}" for letter in "bcefgh"}


def on(ground, site, limits, **others):
    both = dem(ground, 200, 2)
    return analysis_of(
        make_plan(site=site, disturbance=limits, existing=both, proposed=both, **others)
    )


def misses(analysis):
    findings = run_checks(analysis, (*DRAINAGE_CHECKS, check_slope_matting, *CONTROL_CHECKS))
    return [each for each in findings if each.status == "not_met" and each.clause in CLAUSES]


def sound_draft(analysis, schedule=()):
    """Returns the analysis with the proposal, which must pass and lie on dry ground on site."""
    plan, features = analysis.plan, propose_controls(analysis, schedule, Progress()).features
    drafted = analysis.revised(plan.with_features(features))
    assert features
    assert misses(drafted) == []
    for each in features:
        assert each.is_draft
        assert plan.site.buffer(1e-6).contains(each.geometry), each.name
        assert not plan.union(*WATER_KINDS).intersects(each.geometry), each.name
        if each.control_type.effect in TRAPS:
            assert not shapely.get_parts(each.geometry)[0].interiors, each.name
        assert each.kind is FeatureKind.DISTURBANCE or each.details["reason"].endswith(".")
    return drafted


def of_type(analysis, *keys):
    return [each for each in analysis.plan.features if each.details.get("type") in keys]


def test_a_short_slope_gets_fence_on_the_contour_with_its_ends_turned_uphill():
    road = LineString([(-150, 125), (150, 125)])
    drafted = sound_draft(on(hill(3, 80), square(220), box(-50, -60, 50, 60), roads=road))
    fences, [pad] = of_type(drafted, "silt_fence"), of_type(drafted, "tracking_pad")
    # 120 ft at 3 % takes two rows.
    assert (len(fences), len(of_type(drafted, "washout"))) == (2, 1)
    assert len(drafted.plan.of(FeatureKind.CONTROL)) == 5
    for fence in (each.geometry for each in fences):
        middle, ys = fence & box(-45, -99, 45, 99), shapely.get_coordinates(fence)[:, 1]
        assert middle.bounds[3] - middle.bounds[1] < 1
        assert min(ys[0], ys[-1]) > middle.bounds[3] + 3
    assert pad.geometry.bounds[3] == approx(110, abs=2)
    # 6 in from 12,000 sq ft, swelled by a fifth, under 2:1 sides.
    [pile], steps_ft = drafted.plan.of(FeatureKind.STOCKPILE), np.arange(0.05, 12, 0.1)
    assert sum(pile.geometry.buffer(-2 * z).area for z in steps_ft) * 0.1 == approx(7200, rel=0.02)
    assert not propose_controls(drafted, (), Progress()).features


def test_a_valley_gets_a_trap_without_which_its_outfall_fails():
    soils = layer(square(900), surface_texture=["Silty clay"])
    drafted = sound_draft(on(valley, square(300), square(160), soils=soils))
    [trap] = of_type(drafted, "sediment_trap")
    acres = float(trap.details["reason"].split("from ")[1].split()[0])
    assert 1 <= trap.geometry.area / (5300 * acres) <= 1.25

    def misses_without(removed):
        kept = tuple(each for each in drafted.plan.features if each not in removed)
        return misses(drafted.revised(replace(drafted.plan, features=kept)))

    drawn = drafted.plan.of(FeatureKind.CONTROL)
    points = [each for each in drawn if not shapely.get_dimensions(each.geometry)]
    [outfall] = [
        each for each in misses_without([trap, *points]) if each.rule_key == "channel_flow"
    ]
    assert outfall.geometry.intersects(trap.geometry)
    assert outfall.key in [finding.key for finding in misses_without(drawn)]


def test_inlets_outlets_and_a_stream_on_rough_ground():
    others = {
        "inlets": layer(Point(-20, 10), name=["I1"]),
        "culverts": layer(LineString([(30, 30), (30, -20)]), status=["proposed"]),
        "hydrography": LineString([(-200, -72), (200, -66)]).buffer(4),
    }
    rough = noisy(plane(6, 200), 0.05)
    drafted = sound_draft(on(rough, square(200), box(-70, -60, 70, 60), **others))
    assert all(of_type(drafted, key) for key in ("inlet_protection", "riprap", "diversion"))


def test_a_fence_is_dated_from_the_first_step_of_the_schedule_to_the_last():
    analysis = on(hill(3, 30), square(140), box(-30, -20, 30, 20))
    [fence] = of_type(sound_draft(analysis, tasks(*ONE_SUMMER)), "silt_fence")
    dates = fence.details["date_in"], fence.details["date_out"]
    assert dates == (date(2027, 4, 28), date(2027, 9, 16))


def test_a_strip_along_a_pipe_gets_logs_and_dewatering_and_nothing_dug():
    pipe = LineString([(-80, 0), (80, 0)])
    drafted = sound_draft(on(hill(3, 15), square(200), box(-85, -15, 85, 15), utilities=pipe))
    types = {each.details["type"] for each in drafted.plan.of(FeatureKind.CONTROL)}
    assert types - {"seeding"} == {"sediment_log", "washout", "dewatering"}
    assert not drafted.plan.of(FeatureKind.STOCKPILE)


def test_a_trap_keeps_off_a_pile_and_a_pipe_and_the_limits_grow_around_it():
    pile, pipe = box(8, -75, 40, -45), LineString([(-14, -140), (-14, 0)])
    analysis = on(valley, square(300), square(160), stockpiles=pile, utilities=pipe)
    features = propose_controls(analysis, (), Progress()).features
    traps = shapely.union_all([e.geometry for e in features if e.control_type.effect in TRAPS])
    [limits] = [each.geometry for each in features if each.kind is FeatureKind.DISTURBANCE]
    assert traps.distance(pile) > 0
    assert traps.distance(pipe) > 2
    assert (limits | square(160)).buffer(0.01).covers(traps)
    assert (limits & square(160)).area == approx(0, abs=1e-6)
