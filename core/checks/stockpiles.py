"""Where soil may be piled: 105-7(c)(4)d."""

from collections.abc import Iterator

from .. import wording
from ..measure.proximity import nearest_of
from ..measure.setbacks import Gap, StockpileGaps, dimension_line
from ..measure.survey import Survey
from ..model.clauses import Threshold
from ..model.findings import Finding, Status
from ..model.plan import Feature
from ..model.roles import SETBACK_ROLES, Kind, Role
from ..model.rules import Rules
from ..text import joined, say
from .trigger_terms import were_not_checked


def pile_subject(pile: Feature) -> str:
    return pile.name if "pile" in pile.name.lower() else say("Stockpile {name}", name=pile.name)


def stockpile_setbacks(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.stockpile_setback, survey.plan
    unknown = plan.unknown(SETBACK_ROLES)
    for pile in survey.stockpile_gaps:
        yield setback_finding(pile, rule, unknown)
    if not survey.stockpile_gaps:
        summary = say("No stockpiles are drawn.")
        if (allowed := survey.stockpile_allowed) is not None:
            room = say(
                "{area} of the site is outside the {distance} setback.",
                area=wording.sqft_and_acres(allowed.area),
                distance=rule.amount,
            )
            summary = joined([summary, room, were_not_checked(unknown)])
        if Role.STOCKPILES in plan.known:
            yield rule.finding(Status.NOT_APPLICABLE, summary)
        else:
            yield rule.finding(
                Status.NOT_CHECKED, summary, remedy=say("Give the piles of this site.")
            )


def setback_finding(pile: StockpileGaps, rule: Threshold, unknown: list[Role]) -> Finding:
    subject, nearest = pile_subject(pile.stockpile), next(iter(pile.gaps), None)
    too_near = [gap for gap in pile.gaps if not rule.holds(gap.feet)]
    remedy = None
    if too_near:
        status = Status.NOT_MET
        summary = _distances(subject, too_near, rule)
        if too_near[0].feet:
            short_ft = max(rule.limit - rule.rounded(too_near[0].feet), 0.01)
            remedy = say(
                "Move it {number} ft or more away, or ask the village engineer to approve it.",
                number=wording.trimmed(short_ft),
            )
        else:
            remedy = say(
                "Move it {distance} clear of it, or ask the village engineer to approve it.",
                distance=rule.amount,
            )
    elif unknown:
        status = Status.NOT_CHECKED
        distance = _distances(subject, [nearest], rule) if nearest else ""
        summary = joined([distance, were_not_checked(unknown)])
        remedy = say("Give the missing layers, or state that there are none.")
    elif nearest:
        status, summary = Status.MET, _distances(subject, [nearest], rule)
    else:
        status, summary = Status.MET, say("{pile} has nothing near it to keep from.", pile=subject)
    return rule.measure(
        status,
        summary,
        nearest.feet if nearest else None,
        about=pile.stockpile.name,
        subject=subject,
        remedy=remedy,
        where=nearest.line if nearest else pile.stockpile.geometry,
    )


def stockpiles_and_flow(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, drawn = rules.stockpile_flow, survey.plan.of(Kind.DITCH, Kind.STREAM)
    channels = [*survey.channels, *(found.geometry for found in drawn)]
    for pile in survey.plan.of(Kind.STOCKPILE):
        subject = pile_subject(pile)
        index, feet = nearest_of(pile.geometry, channels) if channels else (0, None)
        status, remedy, line = Status.MET, None, None
        if feet is not None and rule.holds(feet):
            status, line = (
                Status.NEEDS_JUDGEMENT,
                dimension_line(pile.geometry, channels[index], feet),
            )
            summary = say("{pile} is on a path of concentrated flow.", pile=subject)
            if feet:
                summary = say(
                    "{pile} is {distance} from a path of concentrated flow.",
                    pile=subject,
                    distance=rule.show(feet),
                )
            remedy = say("Move the pile, or divert the flow around it.")
        elif not survey.sees_channels(pile.geometry):
            status, feet = Status.NOT_CHECKED, None
            summary = say(
                "{pile} may be near concentrated flow that no DEM here can show.", pile=subject
            )
            remedy = say("Give a fine DEM of the site and the land above it.")
        else:
            summary = say("{pile} is clear of concentrated flow.", pile=subject)
        yield rule.measure(
            status, summary, feet, about=pile.name, subject=subject, remedy=remedy, where=line
        )


def _distances(subject: str, gaps: list[Gap], rule: Threshold) -> str:
    each = [
        say("is {distance} from {feature}", distance=rule.show(gap.feet), feature=gap.to.phrase)
        if gap.feet
        else say("touches {feature}", feature=gap.to.phrase)
        for gap in gaps
    ]
    return say("{pile} {is_from_features}.", pile=subject, is_from_features=wording.listed(each))
