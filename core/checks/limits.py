"""Whether the limits of disturbance hold all of the work, and keep off sensitive ground."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import shapely

from .. import wording
from ..measure.disturbance import DRAFTING_TOLERANCE_FT, THIN_LIFT, WHOLE_SITE, Basis, Disturbance
from ..measure.earthwork import COARSE
from ..measure.survey import Survey
from ..measure.works import UNCLEAR_STRUCTURE, centrelines
from ..model.clauses import Threshold
from ..model.evidence import Doubt, Range
from ..model.findings import Finding, Status
from ..model.plan import Feature
from ..model.roles import Kind, Role, missing_layers
from ..model.rules import SQUARE_FEET, Rules
from ..model.shapes import areal
from ..text import joined, say
from .stockpiles import pile_subject
from .trigger_terms import has_unseen_grading

SENSITIVE = {
    Role.WETLANDS: Kind.WETLAND,
    Role.FLOODPLAINS: Kind.FLOODPLAIN,
    Role.CORRIDORS: Kind.CORRIDOR,
}
# The end of a culvert stands out of its fill by about this much. It is forgiven once in all.
PIPE_END_FT = 3
# Under these, there may be work outside the limits that no finding shows.
HIDING_WORK = (COARSE, THIN_LIFT, UNCLEAR_STRUCTURE, WHOLE_SITE)
UNCOMPARED = Doubt(
    say("nothing shows whether the grading stays inside the limits"),
    say("Give existing and proposed surfaces that cover the work."),
)


def work_outside_limits(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, disturbance = rules.limits_shown, survey.disturbance
    strays = [
        (
            "grading",
            say("Grading outside the limits"),
            disturbance.stray_grading,
            say(
                "{area} of grading lies outside the limits of disturbance.",
                area=wording.sqft(disturbance.stray_grading.area),
            ),
            say("Extend the limits around it, or pull the grading in."),
        ),
        (
            "building",
            say("Controls or building outside the limits"),
            disturbance.stray_building,
            say(
                "{area} of traps, berms, pads, channels, buildings or paving lies outside the "
                "limits of disturbance.",
                area=wording.sqft(disturbance.stray_building.area),
            ),
            say("Extend the limits around them."),
        ),
        (
            "beyond_site",
            say("Limits outside the site"),
            disturbance.beyond_site,
            say(
                "{area} of the limits of disturbance lies outside the site.",
                area=wording.sqft(disturbance.beyond_site.area),
            ),
            say("Show an easement or the right-of-way permit, or pull the limits in."),
        ),
    ]
    for about, subject, area, summary, remedy in strays:
        if not area.is_empty:
            yield rule.finding(
                Status.NEEDS_JUDGEMENT,
                summary,
                about=about,
                subject=subject,
                remedy=remedy,
                where=area,
                measured=round(area.area),
                unit="sq ft",
            )
    for pile, outside in disturbance.stray_piles:
        yield rule.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "{pile} has {area} outside the limits of disturbance.",
                pile=pile_subject(pile),
                area=wording.sqft(outside.area),
            ),
            about=f"stockpile {pile.name}",
            subject=pile_subject(pile),
            remedy=say(
                "Extend the limits around the pile and its haul route, or move it inside them."
            ),
            where=outside,
            measured=round(outside.area),
            unit="sq ft",
        )


def limits_shown(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, disturbance, basis = rules.limits_shown, survey.disturbance, survey.disturbance.basis
    strays = [*work_outside_limits(survey, rules), *_trenches_outside(survey, rules)]
    if not (disturbance.stray_grading.is_empty or disturbance.stray_building.is_empty):
        # Both are earthwork, and one change to the limits mends them.
        grading, building, *others = strays
        summary = joined([grading.summary, building.summary])
        where = areal(disturbance.stray_grading.union(disturbance.stray_building))
        strays = [replace(grading, summary=summary, geometry=where), *others]
    yield from strays
    if basis in (Basis.UNKNOWN, Basis.DRAFT):
        draft = say("A draft from the surfaces stands in for them.") if basis is Basis.DRAFT else ""
        yield rule.finding(
            Status.NOT_CHECKED,
            joined([say("No limits of disturbance are drawn."), draft]),
            remedy=say("Draw them around all clearing, grading, piles and haul roads."),
        )
    elif survey.change is None or disturbance.uncompared_sqft or not disturbance.is_designed:
        yield rule.not_checked(UNCOMPARED)
    elif not strays:
        summary = say("The limits hold all grading, and lie on the site.")
        if survey.stockpile_gaps:
            summary = say("The limits hold all grading and piles, and lie on the site.")
        doubts = [*disturbance.area_sqft.doubts, *survey.earthwork.gross_cy.doubts]
        doubts = [*survey.change.doubts, *(doubt for doubt in doubts if doubt in HIDING_WORK)]
        yield rule.finding(Status.MET, summary).given(doubts)


def _trenches_outside(survey: Survey, rules: Rules) -> Iterator[Finding]:
    limits = survey.disturbance.limits.buffer(DRAFTING_TOLERANCE_FT)
    outside = centrelines(survey.disturbance.trenches).difference(limits)
    if survey.disturbance.basis is not Basis.UNKNOWN and outside.length >= PIPE_END_FT:
        yield rules.limits_shown.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "{length} of open trench lies outside the limits of disturbance.",
                length=wording.feet(outside.length),
            ),
            about="trenches",
            subject=say("Trenches outside the limits"),
            remedy=say("Extend the limits around the trench and its spoil."),
            where=outside,
            measured=round(outside.length, 1),
            unit="ft",
        )


def sensitive_ground(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.sensitive_ground.with_limit("<=", 0, SQUARE_FEET), survey.plan
    for role, kind in SENSITIVE.items():
        named: dict[str, Any] = {
            "about": role.name.lower(),
            "subject": wording.capitalized(role.value),
        }
        doubts = missing_layers(plan.unknown([role]))
        possible = [
            each.doubt
            for each in survey.possible_areas
            if each.kind is kind and (each.area & survey.disturbance.utmost).area >= 1
        ]
        if features := plan.of(kind):
            doubts += [*possible, *_unseen_grading(features, survey)]
            yield _work_in(features, role, survey.disturbance, rule, named).given(doubts)
        elif doubts:
            yield rule.not_checked(*doubts, **named)
        else:
            summary = say("None are mapped.") if possible else say("There are none near the site.")
            yield rule.finding(Status.NOT_APPLICABLE, summary, **named).given(possible)


def _unseen_grading(features: list[Feature], survey: Survey) -> list[Doubt]:
    """Without both surfaces, nothing shows whether grading strays into what is on the site."""
    is_on_site = any(each.geometry.intersects(survey.plan.site) for each in features)
    return [UNCOMPARED] if is_on_site and has_unseen_grading(survey) else []


def _work_in(
    features: list[Feature],
    role: Role,
    disturbance: Disturbance,
    rule: Threshold,
    named: dict[str, Any],
) -> Finding:
    near = [each.geometry for each in features if each.geometry.intersects(disturbance.utmost)]
    # One that is mapped as a point or a line has no area to measure.
    mapped = areal(shapely.union_all([each if each.area else each.buffer(1) for each in near]))
    covered = areal(mapped.intersection(disturbance.footprint))
    area_sqft = disturbance.widened(Range(covered.area), lambda ground: (mapped & ground).area)
    summary = say("The work keeps out of {features}.", features=role.value)
    if not rule.holds(covered.area):
        area = wording.sqft(covered.area)
        summary = say("The work covers {area} of {features}.", area=area, features=role.value)
    elif not rule.holds(area_sqft.high):
        summary = say("The work may reach {features}.", features=role.value)
        covered = areal(mapped.intersection(disturbance.utmost))
    return rule.judge(
        area_sqft,
        summary,
        remedy=say("Keep out of them, or show that it is not practicable."),
        otherwise=Status.NEEDS_JUDGEMENT,
        where=covered,
        **named,
    )
