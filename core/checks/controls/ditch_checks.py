"""The height and the spacing of ditch checks: 105-7(c)(4)f."""

import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...analysis.controls.control import Control, may_be_stone
from ...analysis.controls.ditch_checks import falls_in_the_work, spans_the_flow
from ...analysis.controls.routes import ACROSS_CHANNEL_FT
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import DEPTH_IN
from ...model.control_types import DITCH_CHECK, Effect
from ...model.findings import Finding, Status
from ...model.geometry import parts
from ...model.roles import LINE
from ...model.rules import Rules, Threshold
from ...text import joined, message
from .findings import (
    about_control,
    citing,
    has_controls,
    listed_tags,
    out_of_service,
    routing_blockers,
    routing_doubts,
)
from .linings import channel_mat_coverage

# DNR standard 1062. The lower limit is for manufactured and biodegradable checks.
MIN_CHECK_IN, MAX_STONE_IN, MAX_OTHER_IN = 10, 36, 16
MANUFACTURED = re.compile(
    r"manufactur|\blogs?\b|wattle|sock|straw|\bhay\b|bale|coir|fib(er|re)|excelsior|foam|dike|"
    r"fence|fabric",
    re.IGNORECASE,
)


def check_ditch_checks(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks the height, the placing and the spacing of ditch checks (105-7(c)(4)f)."""
    rule = rules.ditch_checks
    if not has_controls(analysis):
        return
    checks = analysis.controls.of(Effect.DITCH_CHECK)
    findings = [*_heights(checks, rule)]
    if not (doubts := routing_blockers(analysis)):
        findings += _astray(analysis, rule)
        findings += _spacings(analysis, rule) if checks else _without_checks(analysis, rule)
    elif checks:
        findings.append(rule.not_checked(*doubts))
    if any(each.status is not Status.MET for each in findings):
        findings = [each for each in findings if each.status is not Status.MET]
    yield from (citing(DITCH_CHECK, finding) for finding in findings)


def _astray(analysis: SiteAnalysis, rule: Threshold) -> Iterator[Finding]:
    routes = analysis.controls.final_routes
    if astray := [
        each for each in routes.of(Effect.DITCH_CHECK) if not spans_the_flow(routes, each)
    ]:
        yield rule.finding(
            Status.NOT_MET,
            message(
                "These do not reach across the bottom of a channel: {tags}.",
                tags=listed_tags(astray),
            ),
            about="placement",
            remedy=message("Draw each across its channel, from bank to bank."),
            where=shapely.union_all([each.geometry for each in astray]),
        )


def _without_checks(analysis: SiteAnalysis, rule: Threshold) -> list[Finding]:
    """The ordinance names no ditch checks, and mat or a trap may serve in their place."""
    routes, ways = (
        analysis.controls.final_routes,
        parts(channel_mat_coverage(analysis).needed, LINE),
    )
    checks = [each.geometry for each in routes.of(Effect.DITCH_CHECK)]
    bare = [way for way in ways if not shapely.dwithin(way, checks, ACROSS_CHANNEL_FT).any()]
    falls = falls_in_the_work(routes, shapely.MultiLineString(bare))
    if not (steep := {line: fall_ft for line, fall_ft in falls if not rule.holds(fall_ft)}):
        return []
    summary = message(
        "A drainage way with no ditch check falls up to {fall} in the work.",
        fall=rule.show(max_ft := max(steep.values())),
    )
    remedy = message("Put a check in every {fall} of fall.", fall=rule.amount)
    where = shapely.MultiLineString(list(steep))
    return [rule.measure(Status.NEEDS_JUDGEMENT, summary, max_ft, remedy=remedy, where=where)]


def _heights(checks: list[Control], rule: Threshold) -> Iterator[Finding]:
    for check in checks:
        height_in = check.feature.detail(DEPTH_IN)
        material = check.feature.details.get("material") or ""
        is_low = MANUFACTURED.search(material) and not may_be_stone(check)
        max_in = MAX_OTHER_IN if is_low else MAX_STONE_IN
        if height_in is not None and not MIN_CHECK_IN <= height_in <= max_in:
            summary = message(
                "{tag} is {height} in high.", tag=check.tag, height=wording.trimmed(height_in)
            )
            yield rule.finding(
                Status.NOT_MET,
                summary,
                about=f"{check.tag} height",
                subject=about_control(check)["subject"],
                remedy=message(
                    "Make it {least} to {most} in high.", least=MIN_CHECK_IN, most=max_in
                ),
                where=check.geometry,
            )


def _spacings(analysis: SiteAnalysis, rule: Threshold) -> Iterator[Finding]:
    spacings = analysis.controls.check_spacings
    for each in (each for each in spacings if not rule.holds(each.fall_ft)):
        summary = message(
            "The channel falls {fall} from {upper} to {lower}.",
            fall=rule.show(each.fall_ft),
            upper=each.upper.tag,
            lower=each.lower.tag,
        )
        yield rule.measure(
            Status.NOT_MET,
            summary,
            each.fall_ft,
            remedy=message("Put a check in every {fall} of fall.", fall=rule.amount),
            where=each.line,
            **about_control(each.upper),
        )
    if not spacings:
        lone = message("No ditch check has another below it on the same path of flow.")
        summary = joined([lone, out_of_service(analysis, analysis.plan.site, Effect.DITCH_CHECK)])
        remedy = message(
            "See that each channel has a check in every {fall} of fall.", fall=rule.amount
        )
        yield rule.measure(Status.NEEDS_JUDGEMENT, summary, None, remedy=remedy)
    elif reaches := [e for e in analysis.controls.unchecked_reaches if not rule.holds(e.fall_ft)]:
        summary = message(
            "Beyond {tags}, the channel falls up to {fall} in the work with no further check.",
            tags=listed_tags(each.check for each in reaches),
            fall=rule.show(max_ft := max(each.fall_ft for each in reaches)),
        )
        yield rule.measure(
            Status.NEEDS_JUDGEMENT,
            summary,
            max_ft,
            remedy=message("Put a check in every {fall} of fall.", fall=rule.amount),
            where=shapely.MultiLineString([each.line for each in reaches]),
        )
    elif others := _without_checks(analysis, rule):
        yield from others
    elif rule.holds(max_ft := max(each.fall_ft for each in spacings)):
        summary = message(
            "The greatest fall from one ditch check to the next is {fall}.", fall=rule.show(max_ft)
        )
        yield rule.measure(Status.MET, summary, max_ft).given(routing_doubts(analysis))
