"""Whether the limits of disturbance hold all of the work, and keep off sensitive ground."""

from collections.abc import Iterator

from .. import wording
from ..measure.disturbance import DRAFTING_TOLERANCE_FT, Basis
from ..measure.survey import Survey
from ..model.findings import Finding, Status
from ..model.roles import Kind, Role
from ..model.rules import Rules
from ..model.shapes import areal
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
            "Grading outside the limits",
            disturbance.stray_grading,
            "{} of grading lies outside the limits of disturbance.",
            "Extend the limits around it, or pull the grading in.",
        ),
        (
            "beyond_site",
            "Limits outside the site",
            disturbance.beyond_site,
            "{} of the limits of disturbance lies outside the site.",
            "Show an easement or the right-of-way permit, or pull the limits in.",
        ),
    ]
    for about, subject, area, summary, remedy in strays:
        if not area.is_empty:
            yield rule.finding(
                Status.NEEDS_JUDGEMENT,
                summary.format(wording.sqft(area.area)),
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
            f"{pile_subject(pile)} has {wording.sqft(outside.area)} outside the limits of "
            "disturbance.",
            about=f"stockpile {pile.name}",
            subject=pile_subject(pile),
            remedy="Extend the limits around the pile and its haul route, or move it inside them.",
            where=outside,
            measured=round(outside.area),
            unit="sq ft",
        )


def limits_shown(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, disturbance, basis = rules.limits_shown, survey.disturbance, survey.disturbance.basis
    strays = [*work_outside_limits(survey, rules), *_trenches_outside(survey, rules)]
    yield from strays
    if basis in (Basis.UNKNOWN, Basis.DRAFT):
        draft = " A draft from the surfaces stands in for them." if basis is Basis.DRAFT else ""
        yield rule.finding(
            Status.NOT_CHECKED,
            f"No limits of disturbance are drawn.{draft}",
            remedy="Draw them around all clearing, grading, piles and haul roads.",
        )
    elif survey.change is None or disturbance.uncompared_sqft or not disturbance.is_designed:
        yield rule.finding(
            Status.NOT_CHECKED,
            "Whether the grading stays inside the limits was not checked.",
            remedy="Give existing and proposed surfaces that cover the work.",
        )
    elif not strays:
        held = "all grading and piles" if survey.stockpile_gaps else "all grading"
        yield rule.finding(Status.MET, f"The limits hold {held}, and lie on the site.")


def _trenches_outside(survey: Survey, rules: Rules) -> Iterator[Finding]:
    limits = survey.disturbance.limits.buffer(DRAFTING_TOLERANCE_FT)
    outside = survey.plan.union(Kind.OPEN_CUT).difference(limits)
    if survey.disturbance.basis is not Basis.UNKNOWN and outside.length >= 1:
        yield rules.limits_shown.finding(
            Status.NEEDS_JUDGEMENT,
            f"{wording.feet(outside.length)} of open-cut utility lies outside the limits of "
            "disturbance.",
            about="trenches",
            subject="Trenches outside the limits",
            remedy="Extend the limits around the trench and its spoil.",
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
        size = wording.sqft(area.area) if area.area >= 1 else "part"
        remedy, measured = None, None
        if is_touched and disturbance.is_open_ended:
            status, summary = Status.NOT_CHECKED, f"The site holds {size} of {role.value}."
            remedy = "Draw limits of disturbance that keep out of them."
        elif is_touched:
            status, summary = Status.NEEDS_JUDGEMENT, f"The work covers {size} of {role.value}."
            remedy = "Keep out of them, or show that it is not practicable."
            measured = round(area.area) or None
        elif role not in plan.known:
            status, summary = Status.NOT_CHECKED, f"No layer of {role.value} was given."
            remedy = "Give one, or state that there are none."
        elif not plan.of(kind):
            status, summary = Status.NOT_APPLICABLE, "There are none near the site."
        elif is_drawn or not plan.union(kind).intersects(plan.site):
            status, summary, measured = Status.MET, f"The work keeps out of {role.value}.", 0
        else:
            status, summary = (
                Status.NOT_CHECKED,
                f"The grading keeps out of {role.value}; clearing may not.",
            )
            remedy = "Draw the limits of disturbance."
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
