"""Swales, ditches and berms, which must carry their design storm: 105-7(c)(4)b and f."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import shapely

from ... import wording
from ...analysis.controls.channel_flow import ChannelFlow, StationFlow
from ...analysis.controls.channel_sections import SectionSource
from ...analysis.controls.control import NO_HEIGHT, Control, drawn_lines
from ...analysis.controls.inlets_and_outlets import apron_at
from ...analysis.controls.linings_and_ditch_checks import DrainageWay
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import DEPTH_IN
from ...model.control_types import CHANNEL_LININGS, CONVEYANCES, DIVERSION, Effect
from ...model.evidence import Range
from ...model.findings import Finding, Status, causes_of
from ...model.rules import Clause, Rules
from ...text import joined, message
from ...units import INCHES_PER_FOOT
from ..timing import during, spans_of, worst_in_time
from .fences import NO_LINE
from .findings import (
    about_control,
    citing,
    lining_doubts,
    routing_blockers,
    routing_doubts,
    surface_doubts,
    urgency,
)

SHEAR_UNIT = message("lb/sq ft")


def flow_in_words(cfs: Range, years: int, when: str) -> str:
    """Returns a design flow, as in "3.2 cfs in the 10-year storm, after grading"."""
    flow = wording.number(cfs.base, 2 if cfs.base < 1 else 1)
    words = {"flow": flow, "years": years, "when": when}
    if cfs.low < cfs.base:
        return message("up to {flow} cfs in the {years}-year storm, {when}", **words)
    return message("{flow} cfs in the {years}-year storm, {when}", **words)


def check_channel_capacity(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each swale and ditch holds its flow, on a sound lining (105-7(c)(4)f)."""
    if routing_blockers(analysis):
        return
    rule, capacity = rules.channel_capacity, analysis.channel_capacity
    for way in capacity.ways:
        names: dict[str, Any] = {"about": way.name, "subject": wording.capitalized(way.name)}
        names = about_control(way.control) if way.control else names | {"where": way.lines}
        doubts = [*surface_doubts(analysis), *lining_doubts(analysis, way.lines)]
        doubts += way.control.size_doubts if way.control else []
        if flows := capacity.of(way):
            yield _worst(analysis, flows, rule, names, way).given(doubts)


def _worst(
    analysis: SiteAnalysis,
    flows: list[ChannelFlow],
    rule: Clause,
    names: dict[str, Any],
    way: DrainageWay | None = None,
) -> Finding:
    flows = sorted(flows, key=lambda flow: (not flow.overtops, -flow.stress.base))
    judged = [
        (finding, time)
        for flow in flows
        for finding in [_capacity(flow, rule, names, way)]
        for time in flow.stages or [flow.routes]
    ]
    return worst_in_time(analysis, judged, lambda each: urgency(each)[0])


def _capacity(
    flow: ChannelFlow, rule: Clause, names: dict[str, Any], way: DrainageWay | None
) -> Finding:
    """A failure comes before a doubt, and overtopping before the lining."""
    name = wording.capitalized(names["about"])
    found = _lining(flow, name, rule, names)
    if flow.fill.base <= 1:
        return found.given(flow.fill.open_doubts(lambda share: share <= 1))
    over = _overtopping(flow, name, rule, names)
    if way and way.feature and not way.is_new and over.status is Status.NOT_MET:
        remedy = message("Show that the work leaves the ditch no smaller, and adds no flow to it.")
        over = replace(over, status=Status.NEEDS_JUDGEMENT, remedy=remedy)
    return min((over, found), key=lambda each: urgency(each)[0])


def _overtopping(flow: ChannelFlow, name: str, rule: Clause, names: dict[str, Any]) -> Finding:
    at = flow.fullest
    words = {"depth": wording.number(at.water_ft, 2), "bank": wording.number(at.bank_ft, 2)}
    over = message("The water stands {depth} ft deep, and overtops a bank of {bank} ft.", **words)
    depth = math.ceil(flow.needed_depth_ft * INCHES_PER_FOOT)
    remedy = message("Widen it, or give it banks at least {depth} in high.", depth=depth)
    if any(each.effect is Effect.DIVERSION for each in flow.channel.controls):
        remedy = message("Make it at least {depth} in high, or regrade its line.", depth=depth)
    is_dropped = flow.overtops and flow.channel.way is None
    dropped = message("Its runoff does not count as diverted.") if is_dropped else ""
    summary = joined([_carries(flow, flow.worst_stations[0], at, name), over, dropped])
    found = rule.finding(
        Status.NOT_MET,
        summary,
        remedy=remedy,
        measured=round(at.water_ft, 2),
        unit=message("ft"),
        **names | {"where": at.place},
    )
    return _by_evidence(replace(found, limit=round(at.bank_ft, 2)), flow.fill)


def _lining(flow: ChannelFlow, name: str, rule: Clause, names: dict[str, Any]) -> Finding:
    at, needs = flow.most_sheared, flow.needs
    told = message("No mat or riprap stands that.")
    remedy = message("Flatten it, widen it, or pipe the flow.")
    if needs is flow.channel.classes.bare:
        told = message("Bare soil stands that.")
    elif needs:
        told = message("It needs {lining}.", lining=needs.name)
        remedy = message("Line it with {lining}, up to the edge of the flow.", lining=needs.name)
    has, limit = "", wording.trimmed(at.permissible_psf)
    words = {"tag": at.drawn.tag, "lining": at.drawn.weakest.name, "limit": limit}
    if at.drawn.tag and not at.drawn.doubt and math.isfinite(at.permissible_psf):
        has = message("{tag} is {lining}, and stands {limit}.", **words)
    elif at.drawn.doubt and flow.stress.base <= 1:
        has = message("The weakest that {tag} may be is {lining}, which stands {limit}.", **words)
    elif flow.stress.base > 1 and not at.drawn.tag:
        has = message("No mat or stone covers the flow there.")
    summary = joined([_carries(flow, flow.worst_stations[1], at, name), told, has, _taken(flow)])
    if (dip := flow.fullest).water_ft - dip.depth_ft > dip.bank_ft / 4:
        backed = message(
            "In a dip the water stands {depth} ft deep, against a bank of {bank} ft.",
            depth=wording.number(dip.water_ft, 2),
            bank=wording.number(dip.bank_ft, 2),
        )
        summary = joined([summary, backed])
    found = rule.finding(
        Status.NOT_MET,
        summary,
        remedy=remedy,
        measured=round(at.shear_psf, 2),
        unit=SHEAR_UNIT,
        **names | ({"where": at.place} if flow.stress.base > 1 else {}),
    )
    limit_psf = round(at.permissible_psf, 2) if math.isfinite(at.permissible_psf) else None
    return _by_evidence(replace(found, limit=limit_psf), flow.stress)


def _by_evidence(failure: Finding, share: Range) -> Finding:
    """A failure, as far as the range of its figure over its limit bears it out."""
    if share.high <= 1:
        return replace(failure, status=Status.MET, remedy=None)
    if not (doubts := share.open_doubts(lambda each: each <= 1)):
        return failure
    measured = failure.measured or 0
    high = measured if math.isfinite(share.high) else None
    failure = replace(failure, low=round(measured * share.low / (share.base or 1), 2), high=high)
    sentence = message("That is not certain, since {causes}.", causes=causes_of(doubts))
    return failure.left_open(doubts, sentence)


def _carries(flow: ChannelFlow, station: int, at: StationFlow, name: str) -> str:
    return message(
        "{name} carries {flow}: {depth} ft deep at {velocity} ft/s, with a shear of {shear} "
        "lb/sq ft.",
        name=name,
        flow=flow_in_words(flow.peak_cfs(station), flow.channel.years, flow.when),
        depth=wording.number(at.depth_ft, 2),
        velocity=wording.number(at.velocity_fps, 1),
        shear=wording.number(at.shear_psf, 2),
    )


def _taken(flow: ChannelFlow) -> str:
    """The section to dig, for a swale that states none and is not in the surface."""
    if flow.channel.reach.source is not SectionSource.STANDARD or not (way := flow.channel.way):
        return ""
    section = way.stated_section
    return message(
        "Dig it {depth} in deep and {width} ft across.",
        depth=wording.number(section.depth_ft * INCHES_PER_FOOT),
        width=wording.trimmed(section.top_ft, 1),
    )


def check_diversions(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each berm holds its flow, and lets it go safely (105-7(c)(4)b).

    A swale is judged as one where it diverts water that the surface does not.
    """
    controls = analysis.controls
    diverting = [c for r in controls.routes for berm in r.berms for c in berm.controls]
    for berm in controls.of(*CONVEYANCES):
        if berm.effect is Effect.DIVERSION or berm in diverting:
            doubts = routing_blockers(analysis) or routing_doubts(analysis)
            doubts += [NO_LINE] * (bool(controls.routes) and not _is_on_the_ground(berm, analysis))
            yield citing(DIVERSION, _berm(berm, analysis, rules).given(doubts))


def _berm(berm: Control, analysis: SiteAnalysis, rules: Rules) -> Finding:
    rule, height_in = rules.diversion, berm.feature.detail(DEPTH_IN)
    if berm.effect is Effect.CHANNEL:
        rule = rule.with_limit(">", 0, rule.unit)
    summary = message("No outlet of {tag} is left unprotected.", tag=berm.tag)
    height = Range.unknown(NO_HEIGHT) if height_in is None else Range(height_in)
    if rule.decide(height) is False:
        summary = message("{tag} is {height} high.", tag=berm.tag, height=rule.show(height.base))
    remedy = message("Make it {height} high.", height=rule.phrase)
    found = _released(
        rule.judge(height, summary, remedy=remedy, **about_control(berm)), berm, analysis
    )
    if berm.effect is Effect.CHANNEL:
        return replace(found, limit=None)
    if height_in is None or not (flows := analysis.channel_capacity.of(berm)):
        return found
    carried = _worst(analysis, flows, rule, about_control(berm))
    if urgency(carried)[0] < urgency(found)[0] or any(each.overtops for each in flows):
        return carried
    found = replace(found, summary=joined([found.summary, carried.summary]))
    return found.given(lining_doubts(analysis, berm.geometry))


def _released(found: Finding, berm: Control, analysis: SiteAnalysis) -> Finding:
    """Not met if it spills from a sag or onto bare ground. Its apron is sized with the outlets."""
    controls = analysis.controls
    linings = controls.of(*CHANNEL_LININGS)
    there = [each for each in linings if controls.staging.stays_with(each, berm)]
    outflows = [each for each in controls.diversion_outflows if each.berm is berm]
    stones = [apron_at(each.place, each.below, there, analysis.plan) for each in outflows]
    bare = [e for e, (stone, _) in zip(outflows, stones, strict=True) if e.overtops or not stone]
    if not (outflow := max(bare, key=lambda each: (each.overtops, each.acres), default=None)):
        return found.given(doubt for _, doubts in stones for doubt in doubts)
    area, when = wording.acres(outflow.acres), controls.when(outflow.routes)
    words = {"tag": berm.tag, "area": area, "when": when}
    summary = message("{tag} lets the runoff of {area} go on bare ground, {when}.", **words)
    if outflow.overtops:
        summary = message(
            "{tag} ponds the runoff of {area} in a sag, and overtops, {when}.", **words
        )
    remedy = message("Lead it into a trap, or onto a stone outlet.")
    where = shapely.multipoints([outflow.place])
    found = replace(found, status=Status.NOT_MET, summary=summary, remedy=remedy, geometry=where)
    spans = (span for each in bare for span in spans_of(analysis, each.routes))
    return during(analysis, found, spans)


def _is_on_the_ground(berm: Control, analysis: SiteAnalysis) -> bool:
    return bool(drawn_lines(berm)) and any(
        routes.terrain.has_ground[routes.terrain.grid.cells_at(routes.terrain.stations(line))].any()
        for routes in analysis.controls.routes
        for line in routes.lines_on_grid(berm)
    )
