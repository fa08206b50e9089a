"""Where soil may be piled: 105-7(c)(4)d."""

from collections.abc import Iterator

import shapely

from .. import wording
from ..measure.setbacks import Gap, StockpileGaps, dimension_line
from ..measure.survey import Survey
from ..model.findings import Finding, Status
from ..model.plan import Feature
from ..model.roles import SETBACK_ROLES, Kind, Role
from ..model.rules import Rules, Threshold


def pile_subject(pile: Feature) -> str:
    return pile.name if "pile" in pile.name.lower() else f"Stockpile {pile.name}"


def stockpile_setbacks(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.stockpile_setback, survey.plan
    unknown = plan.unknown(SETBACK_ROLES)
    for pile in survey.stockpile_gaps:
        yield setback_finding(pile, rule, unknown)
    if not survey.stockpile_gaps:
        summary = "No stockpiles are drawn."
        if (allowed := survey.stockpile_allowed) is not None:
            room = wording.sqft_and_acres(allowed.area)
            summary += (
                f" {room} of the site is outside the {rule.amount} setback.{_unchecked(unknown)}"
            )
        if Role.STOCKPILES in plan.known:
            yield rule.finding(Status.NOT_APPLICABLE, summary)
        else:
            yield rule.finding(Status.NOT_CHECKED, summary, remedy="Give the piles of this site.")


def setback_finding(pile: StockpileGaps, rule: Threshold, unknown: list[Role]) -> Finding:
    subject, nearest = pile_subject(pile.stockpile), next(iter(pile.gaps), None)
    too_near = [gap for gap in pile.gaps if not rule.holds(gap.feet)]
    remedy = None
    if too_near:
        status = Status.NOT_MET
        summary = f"{subject} {wording.listed(_distance(gap, rule) for gap in too_near)}."
        short_ft = max(rule.limit - rule.rounded(too_near[0].feet), 0.01)
        move = (
            f"{wording.trimmed(short_ft)} ft or more away"
            if too_near[0].feet
            else f"{rule.amount} clear of it"
        )
        remedy = f"Move it {move}, or ask the village engineer to approve it."
    else:
        status = Status.NOT_CHECKED if unknown else Status.MET
        summary = f"{subject} {_distance(nearest, rule)}." if nearest else ""
        summary += _unchecked(unknown) or (
            "" if nearest else f"{subject} has nothing near it to keep from."
        )
        if unknown:
            remedy = "Give the missing layers, or state that there are none."
    return rule.measure(
        status,
        summary.strip(),
        nearest.feet if nearest else None,
        about=pile.stockpile.name,
        subject=subject,
        remedy=remedy,
        where=nearest.line if nearest else pile.stockpile.geometry,
    )


def stockpiles_and_flow(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, drawn = rules.stockpile_flow, survey.plan.of(Kind.DITCH, Kind.STREAM)
    channels = shapely.GeometryCollection([*survey.channels, *(found.geometry for found in drawn)])
    for pile in survey.plan.of(Kind.STOCKPILE):
        subject = pile_subject(pile)
        feet = None if channels.is_empty else pile.geometry.distance(channels)
        status, remedy, line = Status.MET, None, None
        if feet is not None and rule.holds(feet):
            status, line = Status.NEEDS_JUDGEMENT, dimension_line(pile.geometry, channels, feet)
            place = f"{rule.show(feet)} from" if feet else "on"
            summary = f"{subject} is {place} a path of concentrated flow."
            remedy = "Move the pile, or divert the flow around it."
        elif not survey.sees_channels(pile.geometry):
            status, feet = Status.NOT_CHECKED, None
            summary = f"{subject} may be near concentrated flow that no DEM here can show."
            remedy = "Give a fine DEM of the site and the land above it."
        else:
            summary = f"{subject} is clear of concentrated flow."
        yield rule.measure(
            status, summary, feet, about=pile.name, subject=subject, remedy=remedy, where=line
        )


def _distance(gap: Gap, rule: Threshold) -> str:
    return (
        f"is {rule.show(gap.feet)} from {gap.to.phrase}" if gap.feet else f"touches {gap.to.phrase}"
    )


def _unchecked(unknown: list[Role]) -> str:
    if not unknown:
        return ""
    return (
        f" {wording.capitalized(wording.listed(role.value for role in unknown))} were not checked."
    )
