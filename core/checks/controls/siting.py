"""What the controls are and where they stand, for which no terrain is needed."""

from collections.abc import Iterator

import shapely
from shapely import Geometry

from ... import wording
from ...analysis.controls.control import NO_SIZE, Control, drawn_shapes
from ...analysis.controls.trap_pools import MOVE_ONE, obstructions
from ...analysis.distances import half_width_ft, width_doubts
from ...analysis.drainage.runoff import BESIDE_FT
from ...analysis.site_analysis import SiteAnalysis
from ...analysis.soils import soil_name
from ...model.columns import HYDRIC_PERCENT
from ...model.control_types import SILT_FENCE, SOIL_COVERS, TRAPS, Effect
from ...model.evidence import Range
from ...model.findings import Finding, Status, causes_of
from ...model.roles import LINE, POINT, WATER_KINDS, WATER_ROLES, FeatureKind, Role, missing_layers
from ...model.rules import INCHES, Clause, Rules, Threshold
from ...text import joined, message
from .findings import NO_CONTROLS, about_control, citing, has_controls, listed_tags

STRUCTURES = (*TRAPS, Effect.DIVERSION, Effect.POND)
NEED_ROOM = (*TRAPS, Effect.BARRIER, Effect.DIVERSION)
# A control that is drawn up to a line may lap over it by this much.
LAP_FT = 1
MOVE_TO_UPLAND = message(
    "Move them to upland soil, or get the village engineer's written approval."
)


def check_control_details(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each control can be judged, so none is passed over in silence (105-9(b)(6)d)."""
    rule = rules.control_details
    for control in analysis.controls.all if has_controls(analysis) else ():
        if problem := _problem(control, analysis.plan.site):
            summary, remedy = problem
            yield rule.finding(Status.NOT_CHECKED, summary, remedy=remedy, **about_control(control))
        elif control.is_wrong_material:
            yield _wrong_material(control, rule)
        elif control.is_too_low:
            yield _too_low(control, rule.with_limit(">=", control.type.min_height_in or 0, INCHES))


def _wrong_material(control: Control, rule: Clause) -> Finding:
    summary = message(
        "{tag} is of '{material}', which is no {type}, and so was not counted.",
        tag=control.tag,
        material=control.material,
        type=wording.uncapitalized(control.label),
    )
    remedy = message("Change its material, or its type.")
    return rule.finding(Status.NOT_MET, summary, remedy=remedy, **about_control(control))


def _too_low(barrier: Control, rule: Threshold) -> Finding:
    tag, height = barrier.tag, rule.show(height_in := barrier.height_in or 0)
    summary = message("{tag} is {height} high, and so was not counted.", tag=tag, height=height)
    remedy = message("Make it {height} high.", height=rule.phrase)
    found = rule.judge(Range(height_in), summary, remedy=remedy, **about_control(barrier))
    return citing(barrier.type if barrier.type.standard else SILT_FENCE, found)


def _problem(control: Control, site: Geometry) -> tuple[str, str] | None:
    tag, choose = control.tag, message("Choose one of the known types, or judge it by hand.")
    if typed := control.unknown_type:
        return message("{tag} is of the unknown type '{type}'.", tag=tag, type=typed), choose
    if control.is_untyped:
        return message("{tag} has no type.", tag=tag), choose
    if not control.geometry.dwithin(site, BESIDE_FT):
        away = wording.feet(control.geometry.distance(site))
        summary = message("{tag} lies {distance} off the site.", tag=tag, distance=away)
        return summary, message("Move it onto the site, or check its layer's CRS.")
    if doubts := control.size_doubts:
        return message("{causes}.", causes=causes_of(doubts)), doubts[0].remedy
    sizes = map(control.feature.details.get, ("length_ft", "width_ft"))
    is_bare_point = control.dimension == POINT and not any(sizes)
    is_flat = control.dimension == LINE and LINE not in control.type.dimensions
    if (is_bare_point and control.type.needs_size) or (is_flat and not control.area_sqft):
        return message("{tag} has no size.", tag=tag), NO_SIZE.remedy
    if control.effect is Effect.UNRATED:
        return message("No check applies to {tag}.", tag=tag), message("Judge it by hand.")
    return None


def check_control_location(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that no control lies in sensitive ground, or under something else (105-7(b)(4))."""
    rule, plan = rules.control_location, analysis.plan
    if not has_controls(analysis):
        yield rule.not_checked(NO_CONTROLS)
        return
    sensitive = [
        (feature, feature.geometry.buffer(half_ft) if half_ft else feature.geometry)
        for feature in plan.of(*WATER_KINDS, FeatureKind.FLOODPLAIN, FeatureKind.CORRIDOR)
        for half_ft in [half_width_ft(feature, plan)]
    ]
    tree = shapely.STRtree([shape for _, shape in sensitive])
    problems = []
    placed = [each for each in analysis.controls.all if each.type.effect not in SOIL_COVERS]
    for control in placed:
        shape = control.occupied_ground
        near = (sensitive[index] for index in sorted(tree.query(shape, "intersects")))
        inside = [(f, area) for f, area in near if (area.buffer(-LAP_FT) or area).intersects(shape)]
        if inside:
            names = wording.listed(dict.fromkeys(feature.phrase for feature, _ in inside))
            summary = message("{tag} lies in {features}.", tag=control.tag, features=names)
            remedy = message("Move it out, or show that it is not practicable.")
            shape &= shapely.union_all([area for _, area in inside])
            # An outlet's stone belongs where the pipe ends.
            is_certain = control.effect is not Effect.STONE
        elif control.effect in NEED_ROOM and (standing := obstructions(control, plan)):
            names, remedy = wording.listed(each.phrase for each in standing), MOVE_ONE
            summary = message("{tag} lies under {features}.", tag=control.tag, features=names)
            # A building may go up once the trap has been filled in.
            is_certain = any(each.kind is not FeatureKind.STRUCTURE for each in standing)
        else:
            continue
        status = Status.NOT_MET if is_certain else Status.NEEDS_JUDGEMENT
        problems += [rule.finding(status, summary, remedy=remedy, **about_control(control, shape))]
    summary = message("No control lies in water, a wetland, a floodplain or a corridor.")
    doubts = missing_layers(plan.unknown((*WATER_ROLES, Role.FLOODPLAINS, Role.CORRIDORS)))
    doubts += width_doubts(plan.of(*WATER_KINDS), drawn_shapes(placed))
    doubts += [
        each.doubt
        for each in analysis.possible_areas
        if (inner := each.area.buffer(-LAP_FT))
        if any(inner.intersects(control.occupied_ground) for control in placed)
    ]
    yield from problems or [rule.finding(Status.MET, summary).given(doubts)]


def check_upland_soil(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that traps, basins and berms stand on upland soil (105-9(b)(4)b)."""
    rule, soils = rules.upland_soil, analysis.plan.of(FeatureKind.SOIL)
    if not has_controls(analysis) or not (structures := analysis.controls.of(*STRUCTURES)):
        return
    rated = [soil for soil in soils if soil.detail(HYDRIC_PERCENT) is not None]
    hydric = [soil for soil in rated if not rule.holds(soil.detail(HYDRIC_PERCENT))]
    wet = [(c, s) for c in structures for s in hydric if s.geometry.intersects(c.occupied_ground)]
    mapped = shapely.union_all([soil.geometry for soil in rated]).buffer(LAP_FT)
    unrated = listed_tags(each for each in structures if not mapped.covers(each.occupied_ground))
    unknown = unrated and message("The soil under {tags} has no hydric rating.", tags=unrated)
    if wet:
        names = wording.listed(dict.fromkeys(soil_name(soil) for _, soil in wet))
        tags = listed_tags(control for control, _ in wet)
        summary = message("Hydric soil ({soils}) lies under {tags}.", soils=names, tags=tags)
        yield rule.measure(
            Status.NEEDS_JUDGEMENT,
            joined([summary, unknown]),
            max(soil.detail(HYDRIC_PERCENT) for _, soil in wet),
            remedy=MOVE_TO_UPLAND,
            where=shapely.union_all([(c.occupied_ground & s.geometry).buffer(1) for c, s in wet]),
        )
    elif unrated:
        remedy = message("Give {SOILS} with their hydric shares.")
        yield rule.measure(Status.NOT_CHECKED, unknown, None, remedy=remedy)
    else:
        summary = message("Every trap, basin and berm is on upland soil.")
        yield rule.measure(Status.MET, summary, None)
