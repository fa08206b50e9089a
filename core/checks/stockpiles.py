"""Where soil may be piled: 105-7(c)(4)d."""

import math
from collections.abc import Iterator
from dataclasses import replace

from .. import wording
from ..measure.linear_work import CHANNEL_ROLES, UNSEEN_FLOW, seen_ground
from ..measure.setbacks import WIDER_PILE, Gap, StockpileGaps, flow_gap, or_as_near_as
from ..measure.survey import Survey
from ..model.clauses import Threshold
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.plan import Feature
from ..model.roles import SETBACK_ROLES, Kind, Role, missing_layers
from ..model.rules import Rules
from ..text import joined, say
from .trigger_terms import has_unseen_grading, were_not_checked

ONE_GROUND = Doubt(
    say("the flow is not known both before and after grading"),
    say("Give both the existing and the proposed surface."),
)


def pile_subject(pile: Feature) -> str:
    return pile.name if "pile" in pile.name.lower() else say("Stockpile {name}", name=pile.name)


def stockpile_setbacks(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.stockpile_setback, survey.plan
    yield from (setback_finding(pile, rule) for pile in survey.stockpile_gaps)
    if not survey.stockpile_gaps:
        summary = say("No stockpiles are drawn.")
        if (allowed := survey.stockpile_allowed) is not None:
            room = say(
                "{area} of the site is outside the {distance} setback.",
                area=wording.sqft_and_acres(allowed.area),
                distance=rule.amount,
            )
            summary = joined([summary, room, were_not_checked(plan.unknown(SETBACK_ROLES))])
        found = rule.finding(Status.NOT_APPLICABLE, summary)
        yield found.given(missing_layers(plan.unknown([Role.STOCKPILES])))
    elif doubts := missing_layers(plan.unknown([Role.STOCKPILES])):
        summary = say("No other stockpiles are drawn.")
        yield rule.finding(Status.NOT_APPLICABLE, summary).given(doubts)


def setback_finding(pile: StockpileGaps, rule: Threshold) -> Finding:
    """Returns the finding on one pile's distance from water, roads, ditches and corridors."""
    subject, nearest = pile_subject(pile.stockpile), next(iter(pile.gaps), None)
    too_near = [gap for gap in pile.gaps if rule.decide(gap.distance_ft) is False]
    summary: str = say("{pile} has nothing known near it to keep from.", pile=subject)
    remedy = say(
        "Move it {distance} clear of it, or ask the village engineer to approve it.",
        distance=rule.amount,
    )
    if nearest:
        summary = _distances(subject, too_near or [nearest], rule)
    if nearest and nearest.feet:
        remedy = say(
            "Move it {number} ft or more away, or ask the village engineer to approve it.",
            number=wording.trimmed(max(rule.limit - rule.rounded(nearest.distance_ft.low), 0.01)),
        )
    return rule.judge(
        pile.clearance_ft,
        summary,
        about=pile.stockpile.name,
        subject=subject,
        remedy=remedy,
        where=nearest.line if nearest else pile.stockpile.geometry,
    )


def stockpiles_and_flow(survey: Survey, rules: Rules) -> Iterator[Finding]:
    # The rule set says what is near, and a pile passes by being the opposite.
    near = rules.stockpile_flow
    rule = replace(near, comparison=">" if near.comparison == "<=" else ">=")
    for pile in survey.plan.of(Kind.STOCKPILE):
        subject = pile_subject(pile)
        distance_ft, line = flow_gap(pile.geometry, survey.plan, survey.flows, survey.banks)
        if toe := survey.stockpile_toes.get(pile.name):
            toe_ft, _ = flow_gap(toe, survey.plan, survey.flows, survey.banks)
            distance_ft = or_as_near_as(distance_ft, WIDER_PILE, toe_ft.low)
        for doubt in _flow_doubts(pile, survey):
            distance_ft = distance_ft.widened(doubt, down=math.inf)
        is_clear = rule.decide(distance_ft)
        summary = say("{pile} is clear of the concentrated flow that is known.", pile=subject)
        if is_clear:
            summary = say("{pile} is clear of concentrated flow.", pile=subject)
        elif not distance_ft.base:
            summary = say("{pile} is on a path of concentrated flow.", pile=subject)
        elif distance_ft.is_measured:
            summary = say(
                "{pile} is {distance} from a path of concentrated flow.",
                pile=subject,
                distance=rule.show(distance_ft.base),
            )
        yield rule.judge(
            distance_ft,
            summary,
            about=pile.name,
            subject=subject,
            remedy=say("Move the pile, or divert the flow around it."),
            otherwise=Status.NEEDS_JUDGEMENT,
            where=None if is_clear else line,
        )


def _flow_doubts(pile: Feature, survey: Survey) -> list[Doubt]:
    """Returns the reasons why there may be concentrated flow beside a pile that was not found."""
    doubts = missing_layers(survey.plan.unknown(CHANNEL_ROLES))
    if not seen_ground(survey.runoffs).covers(pile.geometry):
        return [*doubts, UNSEEN_FLOW]
    return [*doubts, ONE_GROUND] if has_unseen_grading(survey) else doubts


def _distances(subject: str, gaps: list[Gap], rule: Threshold) -> str:
    each = [
        say("is {distance} from {feature}", distance=rule.show(gap.feet), feature=gap.to.phrase)
        if gap.feet
        else say("touches {feature}", feature=gap.to.phrase)
        for gap in gaps
    ]
    return say("{pile} {is_from_features}.", pile=subject, is_from_features=wording.listed(each))
