"""A revised analysis is the same as a new one, and redoes only what the edit touches."""

import dataclasses
import random
from dataclasses import replace
from enum import Enum

import numpy as np
import pytest
import shapely

from erosion_control.core.analysis.measurement_cache import measurement
from erosion_control.core.analysis.site_analysis import SiteAnalysis
from erosion_control.core.checks.review import review
from erosion_control.core.model.grounds import Condition, Ground
from erosion_control.core.model.notes import Notes
from erosion_control.core.model.plan import Feature
from erosion_control.core.model.roles import FeatureKind as Kind
from erosion_control.core.model.roles import Role
from erosion_control.core.model.settings import Exemption
from erosion_control.core.progress import Progress
from erosion_control.core.storage.rule_file import load_rules
from support.in_memory import analysis_of, dem, make_plan, surface

SITE = shapely.box(0, 0, 200, 200)


def feature(role, kind, geometry, only_in=None, **details):
    name = f"{role.name.lower()} at {geometry.centroid.x:.0f}, {geometry.centroid.y:.0f}"
    return Feature(name, role, kind, geometry, name, only_in=only_in, details=details)


def plan_of(*features, **grounds):
    """Every layer is known."""
    plan = make_plan(site=SITE, county="Waukesha", none_present=Role, **grounds)
    return plan.with_features(features)


def surface_of(ground):
    return surface(dem(ground, (-60, -60, 260, 260), 4), SITE)


MEASUREMENTS = [name for name, each in vars(SiteAnalysis).items() if isinstance(each, measurement)]
LIMITS = feature(Role.DISTURBANCE, Kind.DISTURBANCE, shapely.box(40, 40, 160, 160))
# The role, the kind, whether it is a point, a line or an area, and the details of what is drawn.
DRAWN = [
    (Role.DISTURBANCE, Kind.DISTURBANCE, 2, {}),
    (Role.STOCKPILES, Kind.STOCKPILE, 2, {}),
    (Role.CONTROLS, Kind.CONTROL, 1, {"type": "silt_fence"}),
    (Role.CONTROLS, Kind.CONTROL, 1, {"type": "swale"}),
    (Role.CONTROLS, Kind.CONTROL, 1, {"type": "diversion"}),
    (Role.CONTROLS, Kind.CONTROL, 2, {"type": "sediment_trap"}),
    (Role.CULVERTS, Kind.CULVERT, 1, {"size_in": 18}),
    (Role.INLETS, Kind.INLET, 0, {}),
    (Role.DITCHES, Kind.DITCH, 1, {}),
    (Role.HYDROGRAPHY, Kind.STREAM, 1, {}),
    (Role.WETLANDS, Kind.WETLAND, 2, {}),
    (Role.ROADS, Kind.ROAD, 1, {}),
    (Role.UTILITIES, Kind.OPEN_CUT, 1, {"size_in": 8}),
    (Role.UTILITIES, Kind.TRENCHLESS, 1, {}),
    (Role.STRUCTURES, Kind.STRUCTURE, 2, {"status": "proposed"}),
    (Role.WOODLAND, Kind.WOODLAND, 2, {}),
    (Role.ARMORED, Kind.ARMOR, 2, {}),
]


def hillside(mound_ft=0.0):
    """It falls 4 % to the east, with a mound of 3:1 sides in the middle of the site."""

    def formula(x, y):
        return 900 - 0.04 * x + np.maximum(mound_ft - np.hypot(x - 100, y - 100) / 3, 0)

    return surface_of(formula)


def fence(x):
    line = shapely.LineString([(x, 30), (x, 170)])
    return feature(Role.CONTROLS, Kind.CONTROL, line, type="silt_fence")


def graded_plan(*features):
    around = shapely.box(-100, -100, 300, 300)
    soil = feature(Role.SOILS, Kind.SOIL, around, hydro_group="C", k_factor=0.37)
    cover = feature(Role.LAND_COVER, Kind.COVER, around, cover="lawn")
    return plan_of(LIMITS, soil, cover, *features, existing=hillside(), proposed=hillside(12))


def measured(analysis):
    analysis.measure_all()
    return analysis


def drawn_at_random(rng):
    role, kind, dimension, details = rng.choice(DRAWN)
    x, y, width, height = *rng.sample(range(-20, 190), 2), *rng.sample(range(15, 70), 2)
    line = shapely.LineString([(x, y), (x + width, y + height)])
    shape = (line.centroid, line, line.envelope)[dimension]
    return feature(role, kind, shape, rng.choice([None, Condition.PROPOSED]), **details)


def edited(plan, rules, rng):
    """Returns the plan and the rules with one edit, of any sort."""
    site, *others = plan.features
    one = rng.choice(others)
    rest = (site, *(each for each in others if each is not one))
    moved = shapely.transform(one.geometry, lambda xy: xy + rng.choice([-15, 15]))
    answers = [{"earthwork_cy": 900}, {"county": "Dane"}, {"exemption": Exemption.TRENCHLESS}]
    settings = [{"road_width_ft": 40}, {"channel_acres": 0.1}, {"noise_floor_ft": 1.5}]
    methods = [{"topsoil_in": 9}, {"k_factor": 0.2}, {"distribution": "TYPE_II"}]
    change = rng.choice(
        [
            *[{"features": (*plan.features, drawn_at_random(rng))}] * 5,
            {"features": rest},
            {"features": (*rest, replace(one, geometry=moved))},
            {"features": (*rest, replace(one, details={**one.details, "size_in": 36}))},
            {"known": plan.known - {rng.choice([Role.DITCHES, Role.HYDROGRAPHY, Role.ROADS])}},
            {"proposed": rng.choice([None, hillside(6), hillside(15)])},
            {"interim_grounds": (Ground("first lift", Condition.PROPOSED, hillside(3)),)},
            {"answers": replace(plan.answers, **rng.choice(answers))},
            {"settings": replace(plan.settings, **rng.choice(settings))},
            {"methods": replace(plan.methods, **rng.choice(methods))},
            None,
        ]
    )
    if change is None:
        return plan, stricter(rules, rng.choice(["slope_matting", "water_trigger"]))
    return replace(plan, **change), rules


def stricter(rules, key):
    rule = getattr(rules, key)
    return replace(rules, clauses={**rules.clauses, key: replace(rule, limit=0.7 * rule.limit)})


def plain(value):
    """Returns all the data in a value, in a form that `==` compares."""
    if isinstance(value, np.ndarray):
        return value.tobytes()
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        return plain(list(value.items()))
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
        return {name: plain(getattr(value, name)) for name in names if name[0] != "_"}
    return value if isinstance(value, str | float | int | Enum | shapely.Geometry) else None


def everything(analysis):
    done = review(analysis)
    found = {name: plain(getattr(analysis, name)) for name in MEASUREMENTS}
    notes = sorted(analysis.notes.warnings), sorted(analysis.notes.assumptions)
    return found | {"findings": plain([done.findings, done.permit]), "notes": notes}


@pytest.mark.parametrize("seed", range(3))
def test_a_revised_analysis_equals_a_new_one(seed):
    rng = random.Random(seed)
    plan, rules = graded_plan(fence(170), *(drawn_at_random(rng) for _ in range(4))), load_rules()
    everything(analysis := analysis_of(plan))
    for _ in range(5):
        plan, rules = edited(plan, rules, rng)
        analysis = analysis.revised(plan, rules=rules)
        revised, new = everything(analysis), everything(analysis_of(plan, rules))
        assert [name for name in new if revised[name] != new[name]] == []


def kept(before, after):
    return {name for name in MEASUREMENTS if getattr(before, name) is getattr(after, name)}


def test_moving_a_control_does_not_route_the_ground_again():
    before = measured(analysis_of(graded_plan(fence(170))))
    *others, _ = before.plan.features
    after = before.revised(replace(before.plan, features=(*others, fence(20))), Progress())
    assert kept(before, after) >= {"cut_fill", "slopes", "routing", "runoffs", "terrains"}
    assert after.controls.plan is after.plan


def test_one_layout_after_another_equals_each_by_itself():
    berm = shapely.LineString([(60, 30), (75, 170)])
    berm = feature(Role.CONTROLS, Kind.CONTROL, berm, type="diversion", depth_in=18)
    plan = graded_plan()
    first = analysis = measured(analysis_of(plan.with_features([berm, fence(170)])))
    for controls in ([berm, fence(130)], [fence(130), fence(90)]):
        analysis = analysis.revised(plan.with_features(controls))
        new = analysis_of(analysis.plan)
        assert plain(analysis.worst_slopes) == plain(new.worst_slopes)
        assert analysis.hydrology is first.hydrology
        assert analysis.across_layouts is first.across_layouts
    wetter = replace(analysis.plan, answers=replace(plan.answers, county="Dane"))
    assert analysis.revised(wetter).across_layouts is not first.across_layouts


def test_a_stockpile_inside_the_limits_changes_no_drainage():
    before = measured(analysis_of(graded_plan()))
    pile = feature(Role.STOCKPILES, Kind.STOCKPILE, shapely.box(45, 45, 60, 60))
    after = before.revised(before.plan.with_features([pile]))
    assert kept(before, after) >= {"cut_fill", "slopes", "routing", "runoffs", "terrains"}
    assert [each.stockpile for each in after.stockpile_clearances] == [pile]


def test_new_limits_keep_the_routing_and_a_culvert_does_not():
    before = measured(analysis_of(graded_plan()))
    strip = feature(Role.DISTURBANCE, Kind.DISTURBANCE, shapely.box(160, 40, 190, 160))
    wider = before.revised(before.plan.with_features([strip]))
    assert kept(before, wider) >= {"routing", "drainage_patterns"}
    disturbed_acres = sum(each.disturbed_acres for each in wider.runoff.discharges)
    assert disturbed_acres == pytest.approx(150 * 120 / 43_560, rel=0.01)
    pipe = feature(Role.CULVERTS, Kind.CULVERT, shapely.LineString([(150, 20), (190, 20)]))
    piped = before.revised(before.plan.with_features([pipe]))
    assert piped.cut_fill is before.cut_fill
    assert [len(each.network.pipes) for each in piped.routing] == [1, 1]


def test_one_method_redoes_only_what_reads_it():
    before = measured(analysis_of(graded_plan()))
    deeper = replace(before.plan.methods, topsoil_in=12)
    after = before.revised(replace(before.plan, methods=deeper))
    assert kept(before, after) >= {"disturbance", "routing", "runoffs", "hydrology"}
    assert after.earthwork.affected_cy.base > before.earthwork.affected_cy.base


def test_a_detail_of_a_feature_is_an_edit():
    line = shapely.LineString([(50, 50), (150, 50)])
    pipe = feature(Role.UTILITIES, Kind.OPEN_CUT, line, size_in=12, depth_ft=4)
    before = analysis_of(plan_of(pipe))
    assert before.earthwork.trench_cy.base == pytest.approx(100 * 4 / 27)
    deeper = replace(pipe, details={"size_in": 12, "depth_ft": 6})
    after = before.revised(replace(before.plan, features=(before.plan.features[0], deeper)))
    assert after.earthwork.trench_cy.base == pytest.approx(100 * 6 / 27)
    assert before.earthwork.trench_cy.base == pytest.approx(100 * 4 / 27)


def test_notes_go_with_their_cause_and_never_into_the_plan():
    plan = plan_of().with_notes(Notes(warnings=["From reading."]))
    estimated = replace(plan, answers=replace(plan.answers, earthwork_cy=50))
    before = analysis_of(estimated)
    assert before.notes.assumptions == []
    _ = before.earthwork
    assert any("50" in text for text in before.notes.assumptions)
    after = before.revised(plan).with_notes(Notes(warnings=["Later."]))
    assert not any("50" in text for text in after.notes.assumptions)
    assert after.notes.warnings == ["From reading.", "Later."]
    assert estimated.input_notes.assumptions == ()


def test_a_lower_bound_that_was_imposed_does_not_outlive_a_revision():
    dome = surface_of(lambda x, y: 900 - 0.04 * np.hypot(x - 100, y - 100))
    analysis = analysis_of(plan_of(existing=dome))
    doubted = analysis.with_upslope_as_lower_bound()
    assert analysis.runoff.upslope_is_complete
    assert not doubted.runoff.upslope_is_complete
    assert doubted.notes == analysis.notes
    assert doubted.revised(analysis.plan).runoff.upslope_is_complete


def test_a_measurement_that_keeps_the_plan_is_refused():
    class Careless(SiteAnalysis):
        @measurement
        def later(self, notes):
            plan = self.plan
            return lambda: plan.of(Kind.CONTROL)

    with pytest.raises(RuntimeError, match="whole_plan"):
        Careless(plan_of(), load_rules(), Progress()).later()


@pytest.mark.parametrize("name", ["plan", "rules", "disturbance"])
def test_an_analysis_cannot_be_changed(name):
    with pytest.raises(AttributeError):
        setattr(analysis_of(plan_of()), name, None)
