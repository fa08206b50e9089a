"""Whether the limits of disturbance hold all of the work, and keep off sensitive ground."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from shapely import Geometry

from .. import wording
from ..analysis.disturbance import (
    DRAFTING_TOLERANCE_FT,
    THIN_LIFT,
    WHOLE_SITE,
    Disturbance,
    LimitsBasis,
)
from ..analysis.earthwork import COARSE, UNTIED
from ..analysis.footprints import UNCLEAR_FATE, UNCLEAR_PIPE, UNCLEAR_STATUS, trench_centrelines
from ..analysis.graded_surface import GradedSurface
from ..analysis.site_analysis import SiteAnalysis
from ..model.evidence import Doubt, Range
from ..model.findings import Finding, Status
from ..model.geometry import EMPTY, polygon_union, polygons_of, union_of
from ..model.plan import Feature
from ..model.roles import FeatureKind, Role, missing_layers
from ..model.rules import SQUARE_FEET, Rules, Threshold
from ..text import joined, message
from .check import area_to_judge
from .stockpiles import has_unseen_grading, pile_subject

SENSITIVE = {
    Role.WETLANDS: FeatureKind.WETLAND,
    Role.FLOODPLAINS: FeatureKind.FLOODPLAIN,
    Role.CORRIDORS: FeatureKind.CORRIDOR,
}
# The end of a culvert stands out of its fill by about this much. It is forgiven once in all.
PIPE_END_FT = 3
# A wall that is drawn this near to where one is needed serves there.
BESIDE_WALL_FT = 3
# Under these, there may be work outside the limits that no finding shows.
MAY_HIDE_WORK = (COARSE, THIN_LIFT, UNTIED, UNCLEAR_STATUS, UNCLEAR_FATE, UNCLEAR_PIPE, WHOLE_SITE)
GRADING_UNKNOWN = Doubt(
    message("nothing shows whether the grading stays inside the limits"),
    message("Give existing and proposed surfaces that cover the work."),
)


def check_limits(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that the limits of disturbance hold all of the work (105-9(b)(6)b)."""
    rule, disturbance, basis = rules.limits_shown, analysis.disturbance, analysis.disturbance.basis
    outside = [*work_outside_limits(analysis, rules), *_clearing_and_trenches(analysis, rules)]
    if not (disturbance.grading_outside.is_empty or disturbance.building_outside.is_empty):
        # Both are earthwork, and one change to the limits corrects them.
        grading, building, *others = outside
        summary = joined([grading.summary, building.summary])
        where = polygons_of(disturbance.grading_outside.union(disturbance.building_outside))
        outside = [replace(grading, summary=summary, geometry=where), *others]
    outside += _walls_needed(analysis, rules)
    yield from outside
    if basis in (LimitsBasis.UNKNOWN, LimitsBasis.DRAFT):
        summary = message("No limits of disturbance are drawn.")
        if basis is LimitsBasis.DRAFT:
            estimated = message("Limits estimated from the surfaces were used instead.")
            summary = joined([summary, estimated])
        remedy = message("Draw them around all clearing, grading, piles and haul roads.")
        yield rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    elif analysis.cut_fill is None or disturbance.uncompared_sqft or not disturbance.is_designed:
        yield rule.not_checked(GRADING_UNKNOWN)
    elif not outside:
        summary = message("The limits hold all grading, and lie on the site.")
        if analysis.stockpile_clearances:
            summary = message("The limits hold all grading and piles, and lie on the site.")
        doubts = [*disturbance.area_sqft.doubts, *analysis.earthwork.gross_cy.doubts]
        doubts = [*analysis.cut_fill.doubts, *(doubt for doubt in doubts if doubt in MAY_HIDE_WORK)]
        doubts += missing_layers(analysis.plan.incomplete_work())
        yield rule.finding(Status.MET, summary).given(doubts)


def check_sensitive_ground(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that work avoids wetlands, floodplains and corridors (105-7(b)(1))."""
    rule, plan = rules.sensitive_ground.with_limit("<=", 0, SQUARE_FEET), analysis.plan
    for role, kind in SENSITIVE.items():
        subject = wording.capitalized(role.value)
        names: dict[str, Any] = {"about": role.name.lower(), "subject": subject}
        doubts = missing_layers(plan.unknown([role]))
        possible = [
            each.doubt
            for each in analysis.possible_areas
            if each.kind is kind and (each.area & analysis.disturbance.max_extent).area >= 1
        ]
        if features := plan.of(kind):
            doubts += [*possible, *_unseen_grading(features, analysis)]
            yield _work_in(features, role, analysis.disturbance, rule, **names).given(doubts)
        elif doubts:
            yield rule.not_checked(*doubts, **names)
        elif possible:
            summary = message("None are mapped.")
            yield rule.finding(Status.NOT_APPLICABLE, summary, **names).given(possible)
        else:
            summary = message("There are none near the site.")
            yield rule.finding(Status.NOT_APPLICABLE, summary, **names)


def work_outside_limits(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Yields a finding on each kind of work outside the limits, and on limits outside the site."""
    rule, disturbance = rules.limits_shown, analysis.disturbance
    if shape := disturbance.grading_outside:
        area, subject = wording.sqft(shape.area), message("Grading outside the limits")
        summary = message("{area} of grading lies outside the limits of disturbance.", area=area)
        remedy = message("Extend the limits around it, or pull the grading in.")
        yield area_to_judge(rule, shape, summary, about="grading", subject=subject, remedy=remedy)
    if shape := disturbance.building_outside:
        summary = message(
            "{area} of traps, berms, pads, channels, buildings or paving lies outside the "
            "limits of disturbance.",
            area=wording.sqft(shape.area),
        )
        subject = message("Controls or building outside the limits")
        remedy = message("Extend the limits around them.")
        yield area_to_judge(rule, shape, summary, about="building", subject=subject, remedy=remedy)
    if shape := disturbance.beyond_site:
        area, subject = wording.sqft(shape.area), message("Limits outside the site")
        summary = message("{area} of the limits of disturbance lies outside the site.", area=area)
        remedy = message("Show an easement or the right-of-way permit, or pull the limits in.")
        yield area_to_judge(
            rule, shape, summary, about="beyond_site", subject=subject, remedy=remedy
        )
    remedy = message(
        "Extend the limits around the pile and its haul route, or move it inside them."
    )
    for pile, shape in disturbance.stockpiles_outside:
        area, name, about = wording.sqft(shape.area), pile_subject(pile), f"stockpile {pile.name}"
        summary = message(
            "{pile} has {area} outside the limits of disturbance.", pile=name, area=area
        )
        yield area_to_judge(rule, shape, summary, about=about, subject=name, remedy=remedy)


def trenches_outside(disturbance: Disturbance) -> Geometry:
    """Returns the lines of open trench outside the limits, if they are more than a pipe's end."""
    limits = disturbance.limits.buffer(DRAFTING_TOLERANCE_FT)
    outside = trench_centrelines(disturbance.trenches).difference(limits)
    is_known = disturbance.basis is not LimitsBasis.UNKNOWN
    return outside if is_known and outside.length >= PIPE_END_FT else EMPTY


def _clearing_and_trenches(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    if shape := analysis.disturbance.clearing_outside:
        area, subject = wording.sqft(shape.area), message("Clearing outside the limits")
        summary = message("{area} of clearing lies outside the limits of disturbance.", area=area)
        remedy = message("Extend the limits around it, or correct the woodland or the land cover.")
        yield area_to_judge(
            rules.limits_shown, shape, summary, about="clearing", subject=subject, remedy=remedy
        )
    if outside := trenches_outside(analysis.disturbance):
        length = wording.feet(outside.length)
        yield rules.limits_shown.finding(
            Status.NEEDS_JUDGEMENT,
            message(
                "{length} of open trench lies outside the limits of disturbance.", length=length
            ),
            about="trenches",
            subject=message("Trenches outside the limits"),
            remedy=message("Extend the limits around the trench and its spoil."),
            where=outside,
            measured=round(outside.length, 1),
            unit="ft",
        )


def _walls_needed(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """A finding for each grading feature whose slopes stop short of the ground, at no wall."""
    if not isinstance(surface := analysis.plan.proposed, GradedSurface):
        return
    drawn = analysis.plan.union(FeatureKind.ARMOR).buffer(BESIDE_WALL_FT)
    missing = [wall for wall in surface.walls if not drawn.covers(wall.line)]
    for name in dict.fromkeys(wall.feature.phrase for wall in missing):
        own = [wall for wall in missing if wall.feature.phrase == name]
        line = union_of(wall.line - drawn for wall in own)
        summary = message(
            "The side slopes of the grading feature {name} cannot meet the ground inside the "
            "site. It needs a wall up to {height} high, and {length} of that is not drawn.",
            name=name,
            height=wording.feet(max(wall.max_height_ft for wall in own)),
            length=wording.feet(line.length),
        )
        yield rules.limits_shown.finding(
            Status.NEEDS_JUDGEMENT,
            summary,
            about=f"wall {own[0].feature.name or name}",
            subject=message("Wall at the grading feature {name}", name=name),
            remedy=message(
                "Move it, change its elevation, steepen its slopes, or draw the wall among the "
                "walls and armored slopes."
            ),
            where=line,
            measured=round(line.length, 1),
            unit="ft",
        )


def _unseen_grading(features: list[Feature], analysis: SiteAnalysis) -> list[Doubt]:
    """Without both surfaces, nothing shows whether grading strays into what is on the site."""
    is_on_site = any(each.geometry.intersects(analysis.plan.site) for each in features)
    return [GRADING_UNKNOWN] if is_on_site and has_unseen_grading(analysis) else []


def _work_in(
    features: list[Feature], role: Role, disturbance: Disturbance, rule: Threshold, **names: Any
) -> Finding:
    near = [each.geometry for each in features if each.geometry.intersects(disturbance.max_extent)]
    # One that is mapped as a point or a line has no area to measure.
    mapped = polygon_union(each if each.area else each.buffer(1) for each in near)
    covered = polygons_of(mapped.intersection(disturbance.footprint))
    area_sqft = disturbance.widened(Range(covered.area), lambda ground: (mapped & ground).area)
    summary = message("The work keeps out of {features}.", features=role.value)
    if not rule.holds(covered.area):
        area = wording.sqft(covered.area)
        summary = message("The work covers {area} of {features}.", area=area, features=role.value)
    elif not rule.holds(area_sqft.high):
        summary = message("The work may reach {features}.", features=role.value)
        covered = polygons_of(mapped.intersection(disturbance.max_extent))
    remedy = message("Keep out of them, or show that it is not practicable.")
    return rule.judge(
        area_sqft, summary, remedy=remedy, otherwise=Status.NEEDS_JUDGEMENT, where=covered, **names
    )
