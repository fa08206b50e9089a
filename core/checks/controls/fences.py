"""Silt fences and sediment logs: 105-7(c)(4)h."""

from collections.abc import Iterator
from dataclasses import replace

from ... import wording
from ...measure.controls import Control
from ...measure.protection.routes import lines_of
from ...measure.survey import Survey
from ...model.controls import FENCES
from ...model.findings import Finding, Status
from ...model.rules import Rules
from ...text import say
from .common import GROUNDS, about, as_far_as_seen, citing, has_controls, is_traced, untraced


def fences(survey: Survey, rules: Rules) -> Iterator[Finding]:
    if not has_controls(survey) or not (drawn := survey.protection.of(*FENCES)):
        return
    if not is_traced(survey):
        yield from (
            untraced(survey, r) for r in (rules.fence_flow, rules.fence_fall, rules.fence_slope)
        )
        return
    yield from _across_flow(survey, rules, drawn)
    yield from _downhill(survey, rules, drawn)
    yield from _slopes(survey, rules, drawn)


def _across_flow(survey: Survey, rules: Rules, drawn: list[Control]) -> Iterator[Finding]:
    rule, crossings = rules.fence_flow, survey.protection.crossings
    for fence in drawn:
        if own := [each for each in crossings if each.fence is fence]:
            worst = max(own, key=lambda each: each.acres)
            summary = say(
                "{fence} crosses concentrated flow from {area}, {when}. It holds only sheet flow.",
                fence=fence.tag,
                area=wording.acres(worst.acres),
                when=GROUNDS[worst.condition],
            )
            yield rule.finding(
                Status.NOT_MET,
                citing("silt_fence", summary),
                remedy=say("End it on each side of the flow, and put a trap there."),
                where=worst.place,
                measured=round(worst.acres, 2),
                unit="acres",
                **about(fence),
            )
    if crossings:
        return
    found = rule.finding(
        Status.MET, citing("silt_fence", say("No fence crosses concentrated flow."))
    )
    if not survey.runoffs[-1].sees_channels:
        summary = say("A fence may cross concentrated flow that no DEM here can show.")
        remedy = say("Give a fine DEM of the site and the land above it.")
        found = rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    yield as_far_as_seen(found, survey)


def _downhill(survey: Survey, rules: Rules, drawn: list[Control]) -> Iterator[Finding]:
    rule, falls_ft = rules.fence_fall, []
    for fence in drawn:
        descents = filter(None, map(survey.protection.descent, lines_of(fence)))
        worst = max(descents, key=lambda each: each.fall_ft, default=None)
        if worst is None:
            summary = say("{fence} is no line on the ground that was routed.", fence=fence.tag)
            remedy = say("Draw it as a line on the site, with a DEM under it.")
            yield rule.measure(Status.NOT_CHECKED, summary, None, remedy=remedy, **about(fence))
        elif rule.holds(worst.fall_ft):
            falls_ft.append(worst.fall_ft)
        else:
            summary = say(
                "{fence} runs downhill, falling {fall} in {length}, so water will run along it.",
                fence=fence.tag,
                fall=rule.show(worst.fall_ft),
                length=wording.feet(worst.line.length),
            )
            yield rule.measure(
                Status.NOT_MET,
                citing("silt_fence", summary),
                worst.fall_ft,
                remedy=say(
                    "Lay it on the contour, or in short runs with their ends turned uphill."
                ),
                where=worst.line,
                **about(fence),
            )
    if len(falls_ft) == len(drawn):
        passed = citing("silt_fence", say("No fence runs downhill."))
        yield as_far_as_seen(rule.measure(Status.MET, passed, max(falls_ft)), survey)


def _slopes(survey: Survey, rules: Rules, drawn: list[Control]) -> Iterator[Finding]:
    rule, slopes = rules.fence_slope, survey.protection.fence_slopes
    for fence in drawn:
        if own := [each for each in slopes if each.fence is fence and each.overloading.size]:
            worst = max(own, key=lambda each: each.load)
            summary = say(
                "{fence} lies below {length} ft of bare slope at {percent} %, {when}. Alone, it "
                "serves {limit} ft at that grade.",
                fence=fence.tag,
                length=wording.number(worst.length_ft),
                percent=wording.number(worst.percent, 1),
                when=GROUNDS[worst.condition],
                limit=wording.trimmed(worst.longest_ft),
            )
            found = rule.finding(
                Status.NOT_MET,
                citing("silt_fence", summary),
                remedy=say("Break the slope with more rows, or lead its runoff to a trap."),
                where=worst.line,
                measured=round(worst.length_ft),
                unit="ft",
                **about(fence),
            )
            yield replace(found, limit=worst.longest_ft)
    if not any(each.overloading.size for each in slopes):
        passed = citing("silt_fence", say("No fence lies below too long a slope."))
        yield as_far_as_seen(rule.finding(Status.MET, passed), survey)
