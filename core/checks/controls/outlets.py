"""The aprons of outlets, and the headwater of new culverts: 105-7(c)(4)g."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from shapely import Geometry

from ... import wording
from ...analysis.controls.aprons import (
    Aprons,
    Headwater,
    Outlet,
    OutletKind,
    UnsizedCulvert,
    is_above_its_fill,
)
from ...analysis.controls.inlets_and_outlets import SMALL_APRON
from ...analysis.controls.linings_and_ditch_checks import dry_site
from ...analysis.hydrology.open_channel import Apron
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import INVERT_DOWN_FT, INVERT_UP_FT
from ...model.control_types import Effect
from ...model.evidence import Doubt, missing_first
from ...model.findings import Finding, Status, causes_of
from ...model.grounds import Condition
from ...model.roles import FeatureKind, Role, missing_layers
from ...model.rules import FEET, Clause, Rules
from ...text import joined, message
from ..timing import during, spans_of
from .channel_capacity import flow_in_words
from .findings import follows_runoff, lining_doubts, out_of_service

NO_CULVERT = Doubt(
    message("a pipe in a layer of waters is not routed"), message("Give it in {CULVERTS}.")
)
UNROUTED_PIPE = Doubt(
    message("an end of the pipe is off the DEM, so its outlet is not known"),
    message("Give a DEM that takes in both of its ends."),
)
NO_INLET = Doubt(
    message("no inlet feeds the pipe, so its flow is not known"), message("Draw its inlets.")
)
OFF_SITE_APRON = Doubt.to_judge(
    message("the apron that it needs reaches off the site"),
    message("Pull the outlet back, or show the right to lay the stone there."),
)


@follows_runoff("outlet_protection")
def check_outlets(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Holds the stone at each outlet to the apron of HEC-14 (105-7(c)(4)g)."""
    rule, plan, found = rules.outlet_protection, analysis.plan, analysis.aprons.outlets
    faults = dict(_wrong_inverts(analysis, rules.culvert_headwater))
    for outlet in found:
        finding = _outlet(outlet, analysis, rule)
        spans = (span for stage in outlet.stages for span in spans_of(analysis, stage))
        finding = replace(finding, control=outlet.control.tag if outlet.control else "")
        yield during(analysis, finding, spans)
        if outlet.headwater and outlet.name not in faults:
            yield from _headwater(outlet, outlet.headwater, rules)
        elif outlet.unsized and outlet.name not in faults:
            yield _needed_size(outlet, outlet.unsized, rules.culvert_headwater)
    yield from faults.values()
    routed = {key for pipe in analysis.terrains.final.pipes for key in pipe.culvert_ids}
    new = plan.added(FeatureKind.CULVERT, FeatureKind.PIPE)
    lost = [each for each in new if each.id not in routed and each.geometry.intersects(plan.site)]
    for pipe in lost:
        doubt = UNROUTED_PIPE if pipe.kind is FeatureKind.CULVERT else NO_CULVERT
        yield rule.not_checked(doubt, **_about_outlet(pipe.phrase, pipe.geometry))
    for system in analysis.storm_sewer.systems:
        last = system.pipes[-1].feature
        if system.discharges and last.only_in is Condition.PROPOSED and last.id not in routed:
            doubt = UNROUTED_PIPE if system.entries else NO_INLET
            lost.append(last)
            yield rule.not_checked(doubt, **_about_outlet(last.phrase, system.outlet))
    if unread := missing_layers(plan.unknown([Role.CULVERTS])):
        yield rule.not_checked(*unread)
    elif not (found or lost):
        summary = message("No pipe that is drawn is new, or ends in the work, or is fed by it.")
        yield rule.finding(Status.NOT_APPLICABLE, summary)


def apron_in_words(apron: Apron) -> str:
    """Returns an apron's sizes, as they follow "an apron"."""
    near, far = (wording.trimmed(each, 1) for each in apron.widths_ft)
    return message(
        "{length} ft long and {near} to {far} ft wide, of stone with a D50 of {stone} in, laid "
        "{thickness} in thick",
        length=wording.trimmed(apron.length_ft, 1),
        near=near,
        far=far,
        stone=apron.stone_in,
        thickness=math.ceil(apron.thickness_in),
    )


def _outlet(outlet: Outlet, analysis: SiteAnalysis, rule: Clause) -> Finding:
    aprons, apron, names = analysis.aprons, outlet.apron, _about_outlet(outlet.name, outlet.place)
    if outlet.pool_ft is not None:
        summary = message(
            "The outlet of {name} is at or below the water of a wet pond, {level} ft, and needs no "
            "apron.",
            name=outlet.name,
            level=wording.number(outlet.pool_ft, 2),
        )
        return rule.finding(Status.MET, summary, **names)
    needs = _needs(outlet)
    remedy = message("Show a riprap apron there, {sizes}.", sizes=apron_in_words(apron))
    if apron.is_beyond_riprap:
        remedy = message("No riprap apron will do. Enlarge the outlet, or design a stilling basin.")
    doubts = [*outlet.size_doubts, *lining_doubts(analysis, outlet.place)]
    if aprons.is_protected(outlet, apron):
        summary = joined([needs, message("The protection that is drawn covers that.")])
        unbounded = [each.doubt for each in outlet.cfs.widenings if math.isinf(each.up)]
        return rule.finding(Status.MET, summary, **names).given([*doubts, *unbounded])
    summary = joined([needs, _fault(outlet, aprons)])
    summary = joined([summary, out_of_service(analysis, outlet.place, Effect.STONE)])
    found = rule.finding(Status.NOT_MET, summary, remedy=remedy, **names)
    if not dry_site(analysis.plan).intersects(outlet.place):
        summary = joined([summary, message("It is off the site, or in water.")])
        return replace(found, status=Status.NEEDS_JUDGEMENT, summary=summary)
    if doubts := missing_first(_excuses(outlet, aprons)):
        sentence = message("That is not certain, since {causes}.", causes=causes_of(doubts))
        return found.left_open(doubts, sentence)
    return found


def _needs(outlet: Outlet) -> str:
    flow = flow_in_words(outlet.cfs, outlet.storm.years, outlet.when)
    sentence = message(
        "The outlet of {name} discharges {flow}. It needs an apron {sizes}.",
        name=outlet.name,
        flow=flow,
        sizes=apron_in_words(outlet.apron),
    )
    if outlet.apron.cfs > outlet.cfs.base:
        most = message(
            "That is for the {flow} cfs that the pipe can pass, since {causes}.",
            flow=wording.number(outlet.apron.cfs, 1),
            causes=causes_of(each.doubt for each in outlet.cfs.widenings if each.up),
        )
        sentence = joined([sentence, most])
    if outlet.kind is not OutletKind.PIPE or outlet.diameter_in:
        return sentence
    size = wording.trimmed(outlet.apron.diameter_ft * 12)
    taken = message("The pipe states no size, and its flow needs {size} in.", size=size)
    return joined([sentence, taken])


def _fault(outlet: Outlet, aprons: Aprons) -> str:
    apron, stones = outlet.apron, aprons.stones_at(outlet)
    if not stones:
        return message("It has no protection.")
    if not aprons.covers(outlet, apron, stones):
        return message("The stone that is drawn does not cover that.")
    for stone in stones:
        tag, size_in = stone.lining.tag, stone.lining.weakest.stone_in or 0
        if not stone.is_thick_enough(apron):
            depth = wording.trimmed(stone.thickness_in or 0, 1)
            return message("{tag} is only {depth} in thick.", tag=tag, depth=depth)
        if not stone.is_coarse_enough(apron, at_best=True):
            size = wording.trimmed(size_in, 1)
            return message("The stone of {tag} is only {size} in.", tag=tag, size=size)
    return message("Stone of the smallest class would not do.")


def _excuses(outlet: Outlet, aprons: Aprons) -> Iterator[Doubt]:
    """The doubts that could each let a failing outlet pass."""
    apron, least = outlet.apron, outlet.apron_for(outlet.cfs.low)
    stones = aprons.stones_at(outlet)
    unstated = [each.lining.doubt for each in stones if each.lining.doubt]
    yield from outlet.may_need_none
    if any(each.ground.is_empty for each in stones):
        yield SMALL_APRON
    elif aprons.is_protected(outlet, apron, at_best=True):
        yield from unstated
    elif aprons.is_protected(outlet, least, at_best=True):
        yield from outlet.cfs.doubts
    elif aprons.covers(
        outlet, apron, aprons.sound_stones(outlet, apron, at_best=False), on_site_only=True
    ):
        yield OFF_SITE_APRON


def _headwater(outlet: Outlet, headwater: Headwater, rules: Rules) -> Iterator[Finding]:
    """Outlet control can only raise the water, so inlet control never passes a culvert."""
    rule = rules.culvert_headwater.with_limit("<=", round(headwater.fill_ft, 2), FEET)
    if rule.holds(headwater.depth_ft.base):
        return
    summary = message(
        "{name} takes {flow}. Even with the best inlet, the water would rise {depth} above its "
        "invert, and the fill over it is {fill} high.",
        name=wording.capitalized(outlet.name),
        flow=flow_in_words(outlet.storm.peak_cfs, outlet.storm.years, outlet.when),
        depth=rule.show(headwater.depth_ft.base),
        fill=wording.feet(headwater.fill_ft),
    )
    remedy = message("Enlarge the culvert, add a barrel, or raise the fill.")
    names: dict[str, Any] = {"about": outlet.name, "subject": wording.capitalized(outlet.name)}
    yield rule.judge(headwater.depth_ft, summary, remedy=remedy, where=headwater.place, **names)


def _needed_size(outlet: Outlet, culvert: UnsizedCulvert, rule: Clause) -> Finding:
    name = wording.capitalized(outlet.name)
    summary = message(
        "{name} has no size. It takes {flow}, and the fill over it is {fill} high.",
        name=name,
        flow=flow_in_words(outlet.storm.peak_cfs, outlet.storm.years, outlet.when),
        fill=wording.feet(culvert.fill_ft),
    )
    remedy: str = message("No one pipe would do: add a barrel or raise the fill, and give size_in.")
    if culvert.needed_in:
        remedy = message(
            "Make it at least {size} in, and give its size_in.", size=culvert.needed_in
        )
    names: dict[str, Any] = {"about": outlet.name, "subject": name, "where": culvert.place}
    return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy, **names)


def _wrong_inverts(analysis: SiteAnalysis, rule: Clause) -> Iterator[tuple[str, Finding]]:
    """The name and the finding of each new culvert that water cannot pass as it is drawn."""
    for culvert in analysis.plan.added(FeatureKind.CULVERT):
        up_ft, down_ft = culvert.detail(INVERT_UP_FT), culvert.detail(INVERT_DOWN_FT)
        name = wording.capitalized(culvert.phrase)
        if up_ft and down_ft and down_ft > up_ft:
            summary = message("{name} runs uphill, by its inverts.", name=name)
        elif analysis.plan.proposed and is_above_its_fill(culvert, analysis.terrains.final):
            summary = message("{name} lies above its fill, by its inverts.", name=name)
        else:
            continue
        remedy = message("Set its inverts on the bed of the channel, falling toward the outlet.")
        names: dict[str, Any] = {"about": culvert.phrase, "subject": name, "remedy": remedy}
        yield culvert.phrase, rule.finding(Status.NOT_MET, summary, where=culvert.geometry, **names)


def _about_outlet(name: str, place: Geometry) -> dict[str, Any]:
    return {"about": name, "subject": message("Outlet of {name}", name=name), "where": place}
