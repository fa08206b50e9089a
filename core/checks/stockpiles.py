"""What several checks need to know about inputs that were not given.

Where soil may be piled: 105-7(c)(4)d.

A stockpile that lies idle must be stabilized: 105-7(c)(4)d.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from .. import wording
from ..analysis.construction_schedule import (
    EARTHWORK,
    OPENING,
    is_during,
    longest_run,
    schedule_problem,
    whole_job,
)
from ..analysis.controls.control import controls_of
from ..analysis.controls.linings import EDGE_FT
from ..analysis.distances import Clearance, widen_down_to
from ..analysis.linear_work import CHANNEL_ROLES, UNSEEN_FLOW, seen_ground
from ..analysis.setbacks import WIDER_PILE, StockpileClearances, flow_clearance
from ..analysis.site_analysis import SiteAnalysis
from ..model.control_traits import Effect
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.layer_columns import DATE_IN, DATE_OUT
from ..model.plan import Feature, Plan
from ..model.roles import SETBACK_ROLES, FeatureKind, Role, missing_layers
from ..model.rules import Rules, Threshold
from ..text import joined, message
from .schedule import days

ONE_GROUND = Doubt(
    message("the flow is not known both before and after grading"),
    message("Give both the existing and the proposed surface."),
)


# A pile's protection is free text. It decides only if every word is one of these.
COVERS = re.compile(
    r"((hydro)?seed|mulch|sod|tarp|mat|cover|polymer|vegetat|stabiliz)(s|e|ed|ing|ted|ting|ped|ion|ation)?"
)
PLAIN = re.compile(
    r"silt|fence|fencing|sediment|logs?|socks?|wattles?|berm|bales?|perimeter|around|toe|none|"
    r"temporary|erosion|straw|plastic|sheeting|base|per|dnr|standard|10\d\d|on|downslope|downhill|side|"
    r"and|or|with|at|a|the|it|if|when|idle|inactive"
)
# A mulch berm lies around a pile, and does not cover it.
BARRIER = re.compile(r"\w+ (?=berm|log|strip|buffer|sock|wattle|around|at )")
FENCING = r"(fenc|log|sock|wattle|berm|bale)\w*"
OR_A_BARRIER = re.compile(rf"{FENCING}\W+(and/)?or\b|\bor (\w+ ){{0,2}}{FENCING}")
PROMISE = re.compile(r"(?:within|(?<=idle )|(?<=inactive ))\s*(?:for |over |more than )*(\d+) days")


def has_unseen_grading(analysis: SiteAnalysis) -> bool:
    """Returns whether a surface is missing, for a job that may move more than a few yards."""
    is_slight = analysis.rules.water_trigger_volume.decide(analysis.earthwork.gross_cy) is False
    return analysis.cut_fill is None and not is_slight


def were_not_checked(roles: list[Role]) -> str:
    if not roles:
        return ""
    names = wording.listed(role.value for role in roles)
    return wording.capitalized(message("{features} were not checked.", features=names))


def pile_subject(pile: Feature) -> str:
    return pile.name if "pile" in pile.name.lower() else message("Stockpile {name}", name=pile.name)


def stockpile_setbacks(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.stockpile_setback, analysis.plan
    yield from (setback_finding(pile, rule) for pile in analysis.stockpile_clearances)
    if not analysis.stockpile_clearances:
        summary = message("No stockpiles are drawn.")
        if (allowed := analysis.stockpile_allowed) is not None:
            room = message(
                "{area} of the site is outside the {distance} setback.",
                area=wording.sqft_and_acres(allowed.area),
                distance=rule.amount,
            )
            summary = joined([summary, room, were_not_checked(plan.unknown(SETBACK_ROLES))])
        found = rule.finding(Status.NOT_APPLICABLE, summary)
        yield found.given(missing_layers(plan.unknown([Role.STOCKPILES])))
    elif doubts := missing_layers(plan.unknown([Role.STOCKPILES])):
        summary = message("No other stockpiles are drawn.")
        yield rule.finding(Status.NOT_APPLICABLE, summary).given(doubts)


def setback_finding(pile: StockpileClearances, rule: Threshold) -> Finding:
    """Returns the finding on one pile's distance from water, roads, ditches and corridors."""
    subject, nearest = pile_subject(pile.stockpile), next(iter(pile.clearances), None)
    too_near = [gap for gap in pile.clearances if rule.decide(gap.distance_ft) is False]
    summary: str = message("{pile} has nothing known near it to keep from.", pile=subject)
    remedy = message(
        "Move it {distance} clear of it, or ask the village engineer to approve it.",
        distance=rule.amount,
    )
    if nearest:
        summary = _distances(subject, too_near or [nearest], rule)
    if nearest and nearest.feet:
        remedy = message(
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


def stockpiles_and_flow(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    # The rule set says what is near, and a pile passes by being the opposite.
    near = rules.stockpile_flow
    rule = replace(near, comparison=">" if near.comparison == "<=" else ">=")
    for pile in analysis.plan.of(FeatureKind.STOCKPILE):
        subject = pile_subject(pile)
        distance_ft, line = flow_clearance(
            pile.geometry, analysis.plan, analysis.concentrated_flows, analysis.channel_banks
        )
        if toe := analysis.stockpile_toes.get(pile.name):
            toe_ft, _ = flow_clearance(
                toe, analysis.plan, analysis.concentrated_flows, analysis.channel_banks
            )
            distance_ft = widen_down_to(distance_ft, WIDER_PILE, toe_ft.low)
        for doubt in _flow_doubts(pile, analysis):
            distance_ft = distance_ft.widened(doubt, down=math.inf)
        is_clear = rule.decide(distance_ft)
        summary = message("{pile} is clear of the concentrated flow that is known.", pile=subject)
        if is_clear:
            summary = message("{pile} is clear of concentrated flow.", pile=subject)
        elif not distance_ft.base:
            summary = message("{pile} is on a path of concentrated flow.", pile=subject)
        elif distance_ft.is_measured:
            summary = message(
                "{pile} is {distance} from a path of concentrated flow.",
                pile=subject,
                distance=rule.show(distance_ft.base),
            )
        yield rule.judge(
            distance_ft,
            summary,
            about=pile.name,
            subject=subject,
            remedy=message("Move the pile, or divert the flow around it."),
            otherwise=Status.NEEDS_JUDGEMENT,
            where=None if is_clear else line,
        )


def _flow_doubts(pile: Feature, analysis: SiteAnalysis) -> list[Doubt]:
    """Returns the reasons why there may be concentrated flow beside a pile that was not found."""
    doubts = missing_layers(analysis.plan.unknown(CHANNEL_ROLES))
    if not seen_ground(analysis.runoffs).covers(pile.geometry):
        return [*doubts, UNSEEN_FLOW]
    return [*doubts, ONE_GROUND] if has_unseen_grading(analysis) else doubts


def _distances(subject: str, gaps: list[Clearance], rule: Threshold) -> str:
    each = [
        message("is {distance} from {feature}", distance=rule.show(gap.feet), feature=gap.to.phrase)
        if gap.feet
        else message("touches {feature}", feature=gap.to.phrase)
        for gap in gaps
    ]
    return message(
        "{pile} {is_from_features}.", pile=subject, is_from_features=wording.listed(each)
    )


def idle_piles(plan: Plan, rule: Threshold) -> Iterator[Finding]:
    for pile in plan.of(FeatureKind.STOCKPILE):
        status, told, count = _judged(plan, pile, rule)
        remedy = message(
            "Give its dates, or state in its protection that it is seeded, mulched or tarped."
        )
        yield rule.measure(
            status,
            message("{pile} {told}", pile=pile_subject(pile), told=told),
            count,
            about=pile.name,
            subject=pile_subject(pile),
            remedy=None if status is Status.MET else remedy,
            where=pile.geometry,
        )


def _judged(plan: Plan, pile: Feature, rule: Threshold) -> tuple[Status, str, int | None]:
    placed, taken = pile.detail(DATE_IN), pile.detail(DATE_OUT)
    protection = pile.details.get("protection") or ""
    is_covered = _stabilizes(protection, rule)
    if placed and taken and taken >= placed and rule.holds(count := (taken - placed).days):
        return Status.MET, message("stands for only {days}.", days=days(count)), count
    if is_covered:
        return Status.MET, message("is to be stabilized: “{words}”.", words=protection), None
    seeded = _seeded_on(plan, pile)
    if placed and seeded and seeded >= placed and rule.holds(count := (seeded - placed).days):
        return Status.MET, message("is covered {days} after it is begun.", days=days(count)), count
    if words := (protection if is_covered is None else plan.statements.get("stockpiles")):
        told = message("may lie idle. The plan says: “{words}”", words=words)
        return Status.NEEDS_JUDGEMENT, told, None
    job = whole_job(plan)
    why = schedule_problem(plan) or job.undated_message(*EARTHWORK)
    steps = job.steps(*OPENING, "stabilization")
    if why or not (placed and steps) or (taken and taken < placed):
        why = why or (
            message("Its dates or the schedule's are missing or out of order.")
            if placed or not steps
            else message("It has no date_in.")
        )
        return Status.NOT_CHECKED, joined([message("has no stabilization stated."), why]), None
    # The pile can be worked only while earth moves, so it is idle for at least this long.
    moving, last = job.steps(*EARTHWORK), taken or max(step.end for step in steps)
    idle = longest_run(
        placed,
        min(last, seeded) if seeded and seeded >= placed else last,
        lambda day: day not in (placed, taken, seeded) and not is_during(day, moving),
    )
    if rule.holds(len(idle)):
        told = message("has no stabilization stated, and may lie idle while other earth is moved.")
        return Status.NEEDS_JUDGEMENT, told, None
    told = message(
        "lies idle for {days}, from {start} to {end}, and is not stabilized.",
        days=days(len(idle)),
        start=idle[0].isoformat(),
        end=idle[-1].isoformat(),
    )
    return Status.NOT_MET, told, len(idle)


def _stabilizes(protection: str, rule: Threshold) -> bool | None:
    """A fence around a pile does not. None for words that take a person to read."""
    text = PROMISE.sub(
        lambda found: "" if int(found[1]) <= rule.limit else found[0], protection.lower()
    )
    words = re.findall(r"\w+", BARRIER.sub("", text))
    covers = [word for word in words if COVERS.fullmatch(word)]
    is_plain = all(word in covers or PLAIN.fullmatch(word) for word in words)
    is_optional = "none" in words or OR_A_BARRIER.search(text)
    return bool(covers) if is_plain and not (covers and is_optional) else None


def _seeded_on(plan: Plan, pile: Feature) -> date | None:
    drawn = (c.feature for c in controls_of(plan) if c.effect in (Effect.SEEDING, Effect.SLOPE_MAT))
    over = (
        cover.detail(DATE_IN)
        for cover in drawn
        if cover.geometry.buffer(EDGE_FT).covers(pile.geometry)
    )
    return min(filter(None, over), default=None)
