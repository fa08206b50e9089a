"""Silt fences and sediment logs: 105-7(c)(4)h."""

from collections.abc import Iterator

from ... import wording
from ...measure.controls import Control
from ...measure.protection.routes import BORDERLINE_FLOW
from ...measure.protection.terrain import OPEN_CATCHMENT
from ...measure.survey import Survey
from ...model.clauses import Unit
from ...model.controls import FENCES
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.rules import FEET, Rules
from ...text import say
from .common import about, blind_spots, citing, follows_runoff

# The standard's lengths are round figures, so a slope is held to them by the whole foot.
WHOLE_FEET = Unit(FEET.key, FEET.word, 0, 0)

LEVEL_PERCENT = 0.3

LEVEL_GROUND = Doubt(
    say("the ground is too level to show which way it drains"),
    say("Show how it drains, or break it with more rows."),
    is_missing_input=False,
)
NO_LINE = Doubt(
    say("it is no line on the ground that was routed"),
    say("Draw it as a line on the site, with a DEM under it."),
)
REGRADED = Doubt(
    say("the grading changes the ground under it"),
    say("Move it off the grading, or draw one fence for each ground, with its dates."),
    is_missing_input=False,
)


@follows_runoff("fence_flow", "fence_fall", "fence_slope", only_for=FENCES)
def fences(survey: Survey, rules: Rules) -> Iterator[Finding]:
    doubts = blind_spots(survey)
    for check in (_across_flow, _downhill, _slopes):
        yield from (citing("silt_fence", each.given(doubts)) for each in check(survey, rules))


def hidden_flow(survey: Survey) -> list[Doubt]:
    """Returns a doubt if land beyond the DEM could make the flow through a fence a channel."""
    routes = (each for each in survey.protection.routes if each.fences)
    is_open = any((r.is_lower_bound & (r.fence_of >= 0) & ~r.is_trapped).any() for r in routes)
    return [OPEN_CATCHMENT] * is_open


def _across_flow(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, crossings = rules.fence_flow, survey.protection.crossings
    for fence in survey.protection.of(*FENCES):
        if own := [each for each in crossings if each.fence is fence]:
            worst = max(own, key=lambda each: (not each.is_borderline, each.acres))
            summary = say(
                "{fence} crosses concentrated flow from {area}, {when}. It holds only sheet flow.",
                fence=fence.tag,
                area=wording.acres(worst.acres),
                when=worst.routes.when,
            )
            found = rule.finding(
                Status.MET if worst.is_borderline else Status.NOT_MET,
                summary,
                remedy=say("End it on each side of the flow, and put a trap there."),
                where=worst.place,
                measured=round(worst.acres, 2),
                unit="acres",
                **about(fence),
            )
            yield found.given([BORDERLINE_FLOW])
    if not crossings:
        passed = rule.finding(Status.MET, say("No fence crosses concentrated flow."))
        yield passed.given(hidden_flow(survey))


def _downhill(survey: Survey, rules: Rules) -> Iterator[Finding]:
    findings = [_fall(fence, survey, rules) for fence in survey.protection.of(*FENCES)]
    if faults := [each for each in findings if each.status is not Status.MET]:
        yield from faults
    else:
        most_ft = max(each.measured or 0 for each in findings)
        yield rules.fence_fall.measure(Status.MET, say("No fence runs downhill."), most_ft)


def _fall(fence: Control, survey: Survey, rules: Rules) -> Finding:
    """On each ground on which it is in service."""
    rule, protection = rules.fence_fall, survey.protection
    served = {each.terrain for each in protection.routes if fence in each.controls}
    descents = [
        max(own, key=lambda each: each.fall_ft)
        for terrain in protection.terrains
        if terrain in served or not served
        if (own := [each for each in protection.descents(terrain) if each.fence is fence])
    ]
    if not descents:
        return rule.not_checked(NO_LINE, **about(fence))
    least, most = (pick(descents, key=lambda each: each.fall_ft) for pick in (min, max))
    summary = say(
        "{fence} runs downhill, falling {fall} in {length}, so water will run along it.",
        fence=fence.tag,
        fall=rule.show(most.fall_ft),
        length=wording.feet(most.line.length),
    )
    return rule.judge(
        Range(most.fall_ft).reaching(REGRADED, least.fall_ft),
        summary,
        remedy=say("Lay it on the contour, or in short runs with their ends turned uphill."),
        where=most.line,
        **about(fence),
    )


def _slopes(survey: Survey, rules: Rules) -> Iterator[Finding]:
    overloads = [each for each in survey.protection.fence_slopes if each.overloading.size]
    for fence in survey.protection.of(*FENCES):
        if own := [each for each in overloads if each.fence is fence]:
            worst = max(own, key=lambda each: each.load)
            summary = say(
                "{fence} lies below {length} ft of bare slope at {percent} %, {when}. Alone, it "
                "serves {limit} ft at that grade.",
                fence=fence.tag,
                length=wording.number(worst.length_ft),
                percent=wording.number(worst.percent, 1),
                when=worst.routes.when,
                limit=wording.trimmed(worst.longest_ft),
            )
            yield rules.fence_slope.with_limit("<=", worst.longest_ft, WHOLE_FEET).judge(
                Range(worst.length_ft).widened(
                    LEVEL_GROUND, down=worst.length_ft * (worst.percent < LEVEL_PERCENT)
                ),
                summary,
                remedy=say("Break the slope with more rows, or lead its runoff to a trap."),
                where=worst.line,
                **about(fence),
            )
    if not overloads:
        protection = survey.protection
        doubts = (d for r in protection.routes for d in protection.doubts_below(r, r.fence_of >= 0))
        passed = rules.fence_slope.finding(Status.MET, say("No fence lies below too long a slope."))
        yield passed.given(doubts)
