"""The height and the spacing of ditch checks: 105-7(c)(4)f."""

import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...measure.control_sizes import may_be_stone
from ...measure.controls import Control
from ...measure.protection.ditch_checks import falls_in_the_work, spans_the_flow
from ...measure.protection.routes import ACROSS_CHANNEL_FT
from ...measure.survey import Survey
from ...model.clauses import Threshold
from ...model.details import DEPTH_IN
from ...model.findings import Finding, Status
from ...model.rules import Rules
from ...model.shapes import LINE, parts
from ...text import joined, say
from .common import about, blind_spots, citing, has_controls, out_of_service, tags, untraced
from .linings import channels_of

# DNR standard 1062. The lower limit is for manufactured and biodegradable checks.
LEAST_CHECK_IN, MOST_STONE_IN, MOST_OTHER_IN = 10, 36, 16
MANUFACTURED = re.compile(
    r"manufactur|\blogs?\b|wattle|sock|straw|\bhay\b|bale|coir|fib(er|re)|excelsior|foam|dike|"
    r"fence|fabric",
    re.IGNORECASE,
)


def ditch_checks(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule = rules.ditch_checks
    if not has_controls(survey):
        return
    checks = survey.protection.of("ditch_check")
    findings = [*_heights(checks, rule)]
    if not (doubts := untraced(survey)):
        findings += _astray(survey, rule)
        findings += _spacings(survey, rule) if checks else _without_checks(survey, rule)
    elif checks:
        findings.append(rule.not_checked(*doubts))
    if any(each.status is not Status.MET for each in findings):
        findings = [each for each in findings if each.status is not Status.MET]
    yield from (citing("ditch_check", finding) for finding in findings)


def _astray(survey: Survey, rule: Threshold) -> Iterator[Finding]:
    routes = survey.protection.final
    if astray := [each for each in routes.of("ditch_check") if not spans_the_flow(routes, each)]:
        yield rule.finding(
            Status.NOT_MET,
            say("These do not reach across the bottom of a channel: {tags}.", tags=tags(astray)),
            about="placement",
            remedy=say("Draw each across its channel, from bank to bank."),
            where=shapely.union_all([each.feature.geometry for each in astray]),
        )


def _without_checks(survey: Survey, rule: Threshold) -> list[Finding]:
    """The ordinance names no ditch checks, and mat or a trap may serve in their place."""
    routes, ways = survey.protection.final, parts(channels_of(survey).needed, LINE)
    checks = [each.feature.geometry for each in routes.of("ditch_check")]
    bare = [way for way in ways if not shapely.dwithin(way, checks, ACROSS_CHANNEL_FT).any()]
    falls = falls_in_the_work(routes, shapely.MultiLineString(bare))
    if not (steep := {line: fall_ft for line, fall_ft in falls if not rule.holds(fall_ft)}):
        return []
    summary = say(
        "A drainage way with no ditch check falls up to {fall} in the work.",
        fall=rule.show(most_ft := max(steep.values())),
    )
    remedy = say("Put a check in every {fall} of fall.", fall=rule.amount)
    where = shapely.MultiLineString(list(steep))
    return [rule.measure(Status.NEEDS_JUDGEMENT, summary, most_ft, remedy=remedy, where=where)]


def _heights(checks: list[Control], rule: Threshold) -> Iterator[Finding]:
    for check in checks:
        height_in = check.feature.detail(DEPTH_IN)
        material = check.feature.details.get("material") or ""
        is_low = MANUFACTURED.search(material) and not may_be_stone(check)
        most_in = MOST_OTHER_IN if is_low else MOST_STONE_IN
        if height_in is not None and not LEAST_CHECK_IN <= height_in <= most_in:
            summary = say(
                "{tag} is {height} in high.", tag=check.tag, height=wording.trimmed(height_in)
            )
            yield rule.finding(
                Status.NOT_MET,
                summary,
                about=f"{check.tag} height",
                subject=about(check)["subject"],
                remedy=say(
                    "Make it {least} to {most} in high.", least=LEAST_CHECK_IN, most=most_in
                ),
                where=check.feature.geometry,
            )


def _spacings(survey: Survey, rule: Threshold) -> Iterator[Finding]:
    spacings = survey.protection.spacings
    for each in (each for each in spacings if not rule.holds(each.fall_ft)):
        summary = say(
            "The channel falls {fall} from {upper} to {lower}.",
            fall=rule.show(each.fall_ft),
            upper=each.upper.tag,
            lower=each.lower.tag,
        )
        yield rule.measure(
            Status.NOT_MET,
            summary,
            each.fall_ft,
            remedy=say("Put a check in every {fall} of fall.", fall=rule.amount),
            where=each.line,
            **about(each.upper),
        )
    if not spacings:
        lone = say("No ditch check has another below it on the same path of flow.")
        summary = joined([lone, out_of_service(survey, survey.plan.site, "ditch_check")])
        remedy = say("See that each channel has a check in every {fall} of fall.", fall=rule.amount)
        yield rule.measure(Status.NEEDS_JUDGEMENT, summary, None, remedy=remedy)
    elif reaches := [e for e in survey.protection.open_reaches if not rule.holds(e.fall_ft)]:
        summary = say(
            "Beyond {tags}, the channel falls up to {fall} in the work with no further check.",
            tags=tags(each.check for each in reaches),
            fall=rule.show(most_ft := max(each.fall_ft for each in reaches)),
        )
        yield rule.measure(
            Status.NEEDS_JUDGEMENT,
            summary,
            most_ft,
            remedy=say("Put a check in every {fall} of fall.", fall=rule.amount),
            where=shapely.MultiLineString([each.line for each in reaches]),
        )
    elif others := _without_checks(survey, rule):
        yield from others
    elif rule.holds(most_ft := max(each.fall_ft for each in spacings)):
        summary = say(
            "The greatest fall from one ditch check to the next is {fall}.", fall=rule.show(most_ft)
        )
        yield rule.measure(Status.MET, summary, most_ft).given(blind_spots(survey))
