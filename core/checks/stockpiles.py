"""Where soil may be piled, and how long a pile may lie bare: 105-7(c)(4)d."""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from shapely import Geometry

from .. import wording
from ..analysis.distances import Clearance, widen_down_to
from ..analysis.linear_work import CHANNEL_ROLES, UNSEEN_FLOW, seen_ground
from ..analysis.setbacks import WIDER_PILE, ConcentratedFlow, StockpileClearances, flow_clearance
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.staging.construction_schedule import (
    EARTHWORK,
    OPENING,
    is_during,
    schedule_problem,
    whole_job,
)
from ..analysis.staging.piles import stabilizes
from ..analysis.staging.seeding import pile_covered_on
from ..analysis.staging.stages import Stage
from ..model.columns import DATE_IN, DATE_OUT
from ..model.evidence import Doubt, Range
from ..model.findings import Finding, Status
from ..model.plan import Feature, Plan
from ..model.roles import OPENING_ROLES, SETBACK_ROLES, FeatureKind, Role, missing_layers
from ..model.rules import Rules, Threshold
from ..model.spans import Span, spans_where
from ..text import joined, message
from .schedule import days, needs_plan_file
from .timing import dated, during, worst_in_time

ONE_SURFACE_ONLY = Doubt(
    message("the flow is not known both before and after grading"),
    message("Give both the existing and the proposed surface."),
)


def check_stockpile_setbacks(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks each pile's distance from water, roads, ditches and corridors (105-7(c)(4)d)."""
    rule, piles = rules.stockpile_setback, analysis.stockpile_clearances
    yield from (setback_finding(pile, rule) for pile in piles)
    doubts = missing_layers(analysis.plan.unknown([Role.STOCKPILES]))
    if not piles:
        summary = joined([message("No stockpiles are drawn."), *_room_for_piles(analysis, rule)])
        yield rule.finding(Status.NOT_APPLICABLE, summary).given(doubts)
    elif doubts:
        summary = message("No other stockpiles are drawn.")
        yield rule.finding(Status.NOT_APPLICABLE, summary).given(doubts)


def check_stockpile_flow(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each pile is clear of concentrated flow (105-7(c)(4)d)."""
    # Unlike most rules, this one states what is too near, so a pile passes by being the opposite.
    near = rules.stockpile_flow
    rule = replace(near, comparison=">" if near.comparison == "<=" else ">=")
    for pile in analysis.plan.of(FeatureKind.STOCKPILE):
        if not (stages := _stages_with(pile, analysis)):
            yield _flow_finding(pile, analysis.concentrated_flows, analysis, rule)
            continue
        by_flow, judged = dict[int, Finding](), []
        for stage in stages:
            for routes in analysis.controls.routes_during(stage):
                if (key := id(routes.same_flow)) not in by_flow:
                    flows = analysis.concentrated_flows_on(routes)
                    by_flow[key] = _flow_finding(pile, flows, analysis, rule)
                judged.append((by_flow[key], _while_it_stands(pile, stage)))
        yield worst_in_time(analysis, judged, key=_nearness)


def _stages_with(pile: Feature, analysis: SiteAnalysis) -> list[Stage]:
    """The stages in which a pile may stand; none if those are not known."""
    placed, taken = pile.detail(DATE_IN) or date.min, pile.detail(DATE_OUT) or date.max
    staging = analysis.controls.staging
    if not (analysis.terrains and staging.is_scheduled) or pile.has_unread_date or taken <= placed:
        return []
    stages = analysis.stages if (placed, taken) == (date.min, date.max) else staging.stages
    return [each for each in stages if placed < each.ends and each.starts < taken]


def _while_it_stands(pile: Feature, stage: Stage) -> Stage:
    placed, taken = pile.detail(DATE_IN) or date.min, pile.detail(DATE_OUT) or date.max
    return replace(stage, starts=max(stage.starts, placed), ends=min(stage.ends, taken))


def _nearness(finding: Finding) -> tuple[bool, float]:
    return finding.status is Status.MET, math.inf if finding.measured is None else finding.measured


def _flow_finding(
    pile: Feature, flows: list[ConcentratedFlow], analysis: SiteAnalysis, rule: Threshold
) -> Finding:
    distance_ft, line = _distance_to_flow(pile, flows, analysis)
    summary = _describe_flow_distance(pile_subject(pile), distance_ft, rule)
    remedy = message("Move the pile, or divert the flow around it.")
    about = _about_pile(pile, None if rule.decide(distance_ft) else line)
    return rule.judge(
        distance_ft, summary, remedy=remedy, otherwise=Status.NEEDS_JUDGEMENT, **about
    )


@needs_plan_file
def check_idle_stockpiles(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that a pile which lies idle is stabilized in time (105-7(c)(4)d)."""
    remedy = message(
        "Give its dates, or state in its protection that it is seeded, mulched or tarped."
    )
    for pile in analysis.plan.of(FeatureKind.STOCKPILE):
        status, predicate, idle = _judge_idle_time(analysis.plan, pile, rules.idle_pile)
        summary = message("{pile} {told}", pile=pile_subject(pile), told=predicate)
        needed, about = None if status is Status.MET else remedy, _about_pile(pile, pile.geometry)
        idle_days = max((each.days for each in idle), default=None)
        found = rules.idle_pile.measure(status, summary, idle_days, remedy=needed, **about)
        yield (during if idle[1:] else dated)(analysis, found, idle)


def pile_subject(pile: Feature) -> str:
    """Returns a pile's name as a finding gives it: "Stockpile 2", but "North pile"."""
    return pile.name if "pile" in pile.name.lower() else message("Stockpile {name}", name=pile.name)


def has_unseen_grading(analysis: SiteAnalysis) -> bool:
    """Returns whether the work lacks a surface, for a job that may move more than a few yards."""
    is_slight = analysis.rules.water_trigger_volume.decide(analysis.earthwork.gross_cy) is False
    return (analysis.cut_fill is None or not analysis.disturbance.is_designed) and not is_slight


def setback_finding(pile: StockpileClearances, rule: Threshold) -> Finding:
    """Returns the finding on one pile's distance from water, roads, ditches and corridors."""
    subject, nearest = pile_subject(pile.stockpile), next(iter(pile.clearances), None)
    too_near = [each for each in pile.clearances if rule.decide(each.distance_ft) is False]
    summary: str = message("{pile} is near no known water, road, ditch or corridor.", pile=subject)
    remedy = message(
        "Move the pile {distance} or more away, or ask the village engineer to approve it.",
        distance=rule.amount,
    )
    if nearest:
        summary = _describe_clearances(subject, too_near or [nearest], rule)
    if nearest and nearest.feet:
        remedy = message(
            "Move it {number} ft or more away, or ask the village engineer to approve it.",
            number=wording.trimmed(max(rule.limit - rule.rounded(nearest.distance_ft.low), 0.01)),
        )
    about = _about_pile(pile.stockpile, nearest.line if nearest else pile.stockpile.geometry)
    return rule.judge(pile.clearance_ft, summary, remedy=remedy, **about)


def _about_pile(pile: Feature, where: Geometry | None) -> dict[str, Any]:
    return {"about": pile.name, "subject": pile_subject(pile), "where": where}


def _describe_clearances(subject: str, clearances: list[Clearance], rule: Threshold) -> str:
    phrases = wording.listed(
        message("is {distance} from {feature}", distance=rule.show(e.feet), feature=e.to.phrase)
        if e.feet
        else message("touches {feature}", feature=e.to.phrase)
        for e in clearances
    )
    return message("{pile} {is_from_features}.", pile=subject, is_from_features=phrases)


def _room_for_piles(analysis: SiteAnalysis, rule: Threshold) -> Iterator[str]:
    if (allowed := analysis.stockpile_allowed) is None:
        return
    words = {"area": wording.sqft_and_acres(allowed.area), "distance": rule.amount}
    yield message("{area} of the site is outside the {distance} setback.", **words)
    if unknown := analysis.plan.unknown(SETBACK_ROLES):
        names = wording.listed(role.value for role in unknown)
        yield wording.capitalized(message("{features} were not checked.", features=names))


def _distance_to_flow(
    pile: Feature, flows: list[ConcentratedFlow], analysis: SiteAnalysis
) -> tuple[Range, Geometry | None]:
    """Returns the distance in feet, widened by every doubt, and the line that shows it."""
    surroundings = analysis.plan, flows, analysis.channel_banks
    distance_ft, line = flow_clearance(pile.geometry, *surroundings)
    if toe := analysis.stockpile_toes.get(pile.name):
        toe_ft, _ = flow_clearance(toe, *surroundings)
        distance_ft = widen_down_to(distance_ft, WIDER_PILE, toe_ft.low)
    for doubt in _flow_doubts(pile, analysis):
        distance_ft = distance_ft.widened(doubt, down=math.inf)
    return distance_ft, line


def _describe_flow_distance(subject: str, distance_ft: Range, rule: Threshold) -> str:
    if rule.decide(distance_ft):
        return message("{pile} is clear of concentrated flow.", pile=subject)
    if not distance_ft.base:
        return message("{pile} is on a path of concentrated flow.", pile=subject)
    if not distance_ft.is_measured:
        return message("{pile} is clear of the concentrated flow that is known.", pile=subject)
    words = {"pile": subject, "distance": rule.show(distance_ft.base)}
    return message("{pile} is {distance} from a path of concentrated flow.", **words)


def _flow_doubts(pile: Feature, analysis: SiteAnalysis) -> list[Doubt]:
    """Returns the reasons why there may be concentrated flow beside a pile that was not found."""
    doubts = missing_layers(analysis.plan.unknown((*CHANNEL_ROLES, *OPENING_ROLES)))
    if not seen_ground(analysis.runoffs).covers(pile.geometry):
        return [*doubts, UNSEEN_FLOW]
    return [*doubts, ONE_SURFACE_ONLY] if has_unseen_grading(analysis) else doubts


def _judge_idle_time(plan: Plan, pile: Feature, rule: Threshold) -> tuple[Status, str, list[Span]]:
    """Returns the status, the rest of a sentence that begins with the pile, and any idle days."""
    placed, removed = pile.detail(DATE_IN), pile.detail(DATE_OUT)
    protection = pile.details.get("protection") or ""
    is_covered = stabilizes(protection, rule.limit)
    if placed and removed and removed >= placed and rule.holds(count := (removed - placed).days):
        return (
            Status.MET,
            message("stands for only {days}.", days=days(count)),
            [Span(placed, removed)],
        )
    if is_covered:
        return Status.MET, message("is to be stabilized: “{words}”.", words=protection), []
    seeded = pile_covered_on(plan, pile)
    if placed and seeded and rule.holds(count := (seeded - placed).days):
        return (
            Status.MET,
            message("is covered {days} after it is begun.", days=days(count)),
            [Span(placed, seeded)],
        )
    if words := (protection if is_covered is None else plan.statements.get("stockpiles")):
        predicate = message("may lie idle. The plan says: “{words}”", words=words)
        return Status.NEEDS_JUDGEMENT, predicate, []
    job = whole_job(plan)
    why = schedule_problem(plan) or job.undated_message(*EARTHWORK)
    steps = job.steps(*OPENING, "stabilization")
    is_unread = pile.has_unread_date
    if why or is_unread or not (placed and steps) or (removed and removed < placed):
        if not (why or is_unread) and steps and not placed:
            why = message("It has no date_in.")
        why = why or message("Its dates or the schedule's are missing or out of order.")
        return Status.NOT_CHECKED, joined([message("has no stabilization stated."), why]), []
    # The pile can be worked only while earth moves, so it is idle for at least this long.
    moving, last = job.steps(*EARTHWORK), removed or max(step.end for step in steps)
    pauses = spans_where(
        placed,
        min(last, seeded) if seeded else last,
        lambda day: day not in (placed, removed, seeded) and not is_during(day, moving),
    )
    if not (idle := [each for each in pauses if not rule.holds(each.days)]):
        predicate = message(
            "has no stabilization stated, and may lie idle while other earth is moved."
        )
        return Status.NEEDS_JUDGEMENT, predicate, []
    longest = max(idle, key=lambda each: each.days)
    predicate = message(
        "lies idle for {days}, {span}, and is not stabilized.",
        days=days(longest.days),
        span=longest.phrase,
    )
    return Status.NOT_MET, predicate, idle
