"""Whether the limits of disturbance hold all of the work, and keep off sensitive ground."""

from collections.abc import Iterator

from .. import wording
from ..measure.disturbance import DRAFTING_TOLERANCE_FT, Basis
from ..measure.survey import Survey
from ..model.findings import Finding, Status
from ..model.roles import Kind, Role
from ..model.rules import Rules
from ..model.shapes import areal
from ..text import joined, say
from .stockpiles import pile_subject

SENSITIVE = {
    Role.WETLANDS: Kind.WETLAND,
    Role.FLOODPLAINS: Kind.FLOODPLAIN,
    Role.CORRIDORS: Kind.CORRIDOR,
}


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
    yield from strays
    if basis in (Basis.UNKNOWN, Basis.DRAFT):
        draft = say("A draft from the surfaces stands in for them.") if basis is Basis.DRAFT else ""
        yield rule.finding(
            Status.NOT_CHECKED,
            joined([say("No limits of disturbance are drawn."), draft]),
            remedy=say("Draw them around all clearing, grading, piles and haul roads."),
        )
    elif survey.change is None or disturbance.uncompared_sqft or not disturbance.is_designed:
        yield rule.finding(
            Status.NOT_CHECKED,
            say("Whether the grading stays inside the limits was not checked."),
            remedy=say("Give existing and proposed surfaces that cover the work."),
        )
    elif not strays:
        summary = say("The limits hold all grading, and lie on the site.")
        if survey.stockpile_gaps:
            summary = say("The limits hold all grading and piles, and lie on the site.")
        yield rule.finding(Status.MET, summary)


def _trenches_outside(survey: Survey, rules: Rules) -> Iterator[Finding]:
    limits = survey.disturbance.limits.buffer(DRAFTING_TOLERANCE_FT)
    outside = survey.plan.union(Kind.OPEN_CUT).difference(limits)
    if survey.disturbance.basis is not Basis.UNKNOWN and outside.length >= 1:
        yield rules.limits_shown.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "{length} of open-cut utility lies outside the limits of disturbance.",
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
    rule, plan, disturbance = rules.sensitive_ground, survey.plan, survey.disturbance
    is_drawn = disturbance.basis in (Basis.DRAWN, Basis.WHOLE_SITE)
    trenches = plan.union(Kind.OPEN_CUT)
    for role, kind in SENSITIVE.items():
        area = areal(areal(plan.union(kind)).intersection(disturbance.utmost_area))
        # A trench, or a wetland mapped as a point, has no area to measure.
        is_touched = area.area >= 1 or any(
            feature.geometry.intersects(trenches if feature.geometry.area else disturbance.utmost)
            for feature in plan.of(kind)
        )
        size = wording.sqft(area.area) if area.area >= 1 else say("part")
        remedy, measured = None, None
        if is_touched and disturbance.is_open_ended:
            status = Status.NOT_CHECKED
            summary = say("The site holds {area} of {features}.", area=size, features=role.value)
            remedy = say("Draw limits of disturbance that keep out of them.")
        elif is_touched:
            status, measured = Status.NEEDS_JUDGEMENT, round(area.area) or None
            summary = say("The work covers {area} of {features}.", area=size, features=role.value)
            remedy = say("Keep out of them, or show that it is not practicable.")
        elif role not in plan.known:
            status = Status.NOT_CHECKED
            summary = say("No layer of {features} was given.", features=role.value)
            remedy = say("Give one, or state that there are none.")
        elif not plan.of(kind):
            status, summary = Status.NOT_APPLICABLE, say("There are none near the site.")
        elif is_drawn or not plan.union(kind).intersects(plan.site):
            status, measured = Status.MET, 0
            summary = say("The work keeps out of {features}.", features=role.value)
        else:
            status = Status.NOT_CHECKED
            summary = say(
                "The grading keeps out of {features}; clearing may not.", features=role.value
            )
            remedy = say("Draw the limits of disturbance.")
        yield rule.finding(
            status,
            summary,
            about=role.name.lower(),
            subject=wording.capitalized(role.value),
            remedy=remedy,
            where=area,
            measured=measured,
            unit="sq ft",
        )
