"""Traps and basins, and the berms that divert runoff: 105-7(c)(4)b and f."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from ... import wording
from ...analysis.controls.control import Control, drawn_lines
from ...analysis.controls.inlets_and_outlets import apron_at
from ...analysis.controls.routed_terrain import OPEN_CATCHMENT
from ...analysis.controls.traps import (
    TEXTURE_CLASSES,
    TrapLoad,
    basin_sqft_per_cfs,
    by_texture_class,
)
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import DEPTH_IN, OUTFLOW_CFS
from ...model.control_types import CHANNEL_LININGS, CONVEYANCES, DIVERSION, TRAPS, Effect
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.rules import Rules
from ...text import joined, message
from ...units import SQFT_PER_ACRE
from ..timing import during, spans_of, worst_in_time
from .fences import NO_LINE
from .findings import (
    about_control,
    citing,
    follows_runoff,
    routing_blockers,
    routing_doubts,
    urgency,
)

TEXTURE_WORDS = {"coarse": message("coarse"), "medium": message("medium"), "fine": message("fine")}

NO_HEIGHT = Doubt(message("its height is not stated"), message("Give its height."))
NO_OUTFLOW = Doubt(
    message("its outflow is not stated"), message("Give the outflow that it is designed for.")
)
UNROUTED = Doubt.to_judge(
    message("its stated outflow was not routed"),
    message("Show that its outlet and storage hold the design storm to that outflow."),
)
UNVERIFIED_SPEED = replace(UNROUTED, cause=message("the settling velocity is unverified"))
UNUSED = Doubt.to_judge(message("none of that land is disturbed"), message("Move it."))


@follows_runoff("trap_size", only_for=TRAPS)
def check_traps(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks each trap and basin against its tributary area, in its worst stage (105-7(c)(4)f)."""
    controls, doubts = analysis.controls, routing_doubts(analysis)
    for trap in controls.of(*TRAPS):
        loads = [(e, r) for r in controls.routes for e in r.trap_loads if e.trap is trap]
        loads.sort(key=lambda each: -each[0].acres)
        judged = [(_trap(load, controls.when(routes), rules), routes) for load, routes in loads]
        found = _idle(trap, rules)
        if judged:
            found = worst_in_time(analysis, judged, lambda e: (urgency(e), -(e.limit or 0)))
        is_unused = not any(load.disturbed_acres for load, _ in loads)
        yield citing(trap.type, found.given([*doubts, *[UNUSED] * is_unused]))


def _idle(trap: Control, rules: Rules) -> Finding:
    summary = message(
        "By its dates, {trap} is not in service while the ground is open.", trap=trap.tag
    )
    remedy = message("Build it before the ground is opened, and keep it until that is stable.")
    return rules.trap_size.finding(Status.NOT_MET, summary, remedy=remedy, **about_control(trap))


def _trap(load: TrapLoad, when: str, rules: Rules) -> Finding:
    trap, area, needed = load.trap, load.pool.area_sqft, _needed_sqft(load, rules)
    is_met, doubts = load.has_area(needed)
    problem, remedy = load.pool.problem, message("Enlarge it, or divert some of the land.")
    if problem:
        remedy = message("Give it a pool below its outlet, and an embankment above that.")
    elif not load.is_basin and rules.trap_drainage.decide(load.tributary_acres) is False:
        problem = message("A trap serves {limit}.", limit=rules.trap_drainage.phrase)
        remedy = message("Make it a basin, or divert some of the land.")
    acres = wording.acres(load.acres)
    drains = message("{trap} drains {area}, {when}.", trap=trap.tag, area=acres, when=when)
    is_met = is_met and not problem
    found = rules.trap_size.finding(
        Status.MET if is_met else Status.NOT_MET,
        joined([drains, problem or (_size(load, area.base, needed, rules) if area else "")]),
        remedy=None if is_met else remedy,
        measured=round(area.base) if area else None,
        unit="sq ft",
        **about_control(trap),
    )
    if area and not problem and (needed.is_measured or not doubts):
        limit_sqft = needed.base if needed.is_measured or not is_met else needed.high
        found = replace(found, low=round(area.low), limit=round(limit_sqft))
    return found.given([*doubts, *load.pool.doubts, *_of_a_basin(load, rules)])


def _needed_sqft(load: TrapLoad, rules: Rules) -> Range:
    if not load.is_basin:
        return load.needed_sqft
    if not (outflow_cfs := load.trap.feature.detail(OUTFLOW_CFS)):
        return Range.unknown(NO_OUTFLOW)
    sizes_sqft = (outflow_cfs * basin_sqft_per_cfs(e, rules.factors) for e in TEXTURE_CLASSES)
    return by_texture_class(load.texture_class, *sizes_sqft)


def _of_a_basin(load: TrapLoad, rules: Rules) -> list[Doubt]:
    if not (load.is_basin and load.trap.feature.detail(OUTFLOW_CFS)):
        return []
    speed = rules.factors["settling_speeds"][load.texture_class or TEXTURE_CLASSES[-1]]
    return [UNROUTED, *[UNVERIFIED_SPEED] * speed.is_doubtful, *load.tributary_acres.doubts]


def _size(load: TrapLoad, area_sqft: float, needed_sqft: Range, rules: Rules) -> str:
    """With no soil known, it speaks of the finest if that is met, and else of the coarsest."""
    is_enough, has_no_outflow = area_sqft >= needed_sqft.high, NO_OUTFLOW in needed_sqft.doubts
    texture_class = load.texture_class or TEXTURE_CLASSES[-1 if is_enough or has_no_outflow else 0]
    words = {"grain": TEXTURE_WORDS[texture_class], "area": wording.sqft(area_sqft)}
    if has_no_outflow:
        flow = wording.number(area_sqft / basin_sqft_per_cfs(texture_class, rules.factors), 2)
        return message(
            "On {grain} soil, its {area} allow an outflow of {flow} cfs.", flow=flow, **words
        )
    least = wording.sqft(needed_sqft.high if is_enough else needed_sqft.base)
    return message("It has {area}, and on {grain} soil needs {least}.", least=least, **words)


def check_diversions(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each berm is high enough, and lets its water go safely (105-7(c)(4)b).

    A swale is judged as one where it diverts water that the surface does not.
    """
    controls = analysis.controls
    diverting = [c for r in controls.routes for berm in r.berms for c in berm.controls]
    for berm in controls.of(*CONVEYANCES):
        if berm.effect is Effect.DIVERSION or berm in diverting:
            doubts = routing_blockers(analysis) or _doubts_about(berm, analysis, rules)
            yield citing(DIVERSION, _berm(berm, analysis, rules).given(doubts))


def _berm(berm: Control, analysis: SiteAnalysis, rules: Rules) -> Finding:
    rule, height_in, controls = rules.diversion, berm.feature.detail(DEPTH_IN), analysis.controls
    if berm.effect is Effect.CHANNEL:
        rule = rule.with_limit(">", 0, rule.unit)
    summary = message("No outlet of {tag} is left unprotected.", tag=berm.tag)
    height = Range.unknown(NO_HEIGHT) if height_in is None else Range(height_in)
    if rule.decide(height) is False:
        summary = message("{tag} is {height} high.", tag=berm.tag, height=rule.show(height.base))
    remedy = message("Make it {height} high.", height=rule.phrase)
    found = rule.judge(height, summary, remedy=remedy, **about_control(berm))
    linings = controls.of(*CHANNEL_LININGS)
    there = [each for each in linings if controls.staging.stays_with(each, berm)]
    outflows = [each for each in controls.diversion_outflows if each.berm is berm]
    stones = [apron_at(each.place, each.below, there, analysis.plan) for each in outflows]
    bare = [e for e, (stone, _) in zip(outflows, stones, strict=True) if e.overtops or not stone]
    if not (outflow := max(bare, key=lambda each: (each.overtops, each.acres), default=None)):
        found = found.given(doubt for _, doubts in stones for doubt in doubts)
        return found if berm.effect is Effect.DIVERSION else replace(found, limit=None)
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


def _doubts_about(berm: Control, analysis: SiteAnalysis, rules: Rules) -> list[Doubt]:
    """A berm of the standard's least size is taken to carry as much land as a trap may serve."""
    acres, is_open, is_routed = 0.0, False, False
    for routes in analysis.controls.routes:
        for line in routes.lines_on_grid(berm):
            cells = routes.terrain.cells_along(routes.terrain.stations(line))
            is_routed |= bool(routes.terrain.has_ground[cells].any())
            cells = cells[routes.on_berm[cells] & ~routes.in_trap[cells]]
            acres = max(acres, float(routes.tributary_sqft[cells].max(initial=0)) / SQFT_PER_ACRE)
            is_open |= bool(routes.is_lower_bound[cells].any())
    much = Doubt.to_judge(
        message("it carries the runoff of {area}", area=wording.acres(acres)),
        message("Show that it carries the 2-year storm without overtopping."),
    )
    return [
        *routing_doubts(analysis),
        *[NO_LINE] * (not (is_routed and drawn_lines(berm))),
        *[OPEN_CATCHMENT] * is_open,
        *[much] * (not rules.trap_drainage.holds(acres)),
    ]
