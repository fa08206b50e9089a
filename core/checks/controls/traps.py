"""Traps, basins, and the permanent ponds that serve as basins: 105-7(c)(4)f."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ... import wording
from ...analysis.controls.control import Control, sides_ft
from ...analysis.controls.control_analysis import ControlAnalysis
from ...analysis.controls.routes import RunoffRoutes
from ...analysis.controls.trap_outlets import (
    NO_OUTLET,
    OUTFLOW_TOLERANCE,
    Spillway,
    flow_path_ft,
    orifice_that_would_do,
    route_spillway,
)
from ...analysis.controls.trap_pools import (
    ORIFICES_IN,
    Fault,
    deepening,
    depth_clause,
    has_baffle,
    has_own_spillway,
    proportions_of,
    stated_orifice_in,
)
from ...analysis.controls.trap_sections import SAME_LEVEL_FT, TrapSection, has_levels
from ...analysis.controls.traps import (
    MAX_BASIN_ACRES,
    MIN_BASIN_DEPTH_FT,
    TEXTURE_CLASSES,
    TrapLoad,
    basin_sqft_per_cfs,
)
from ...analysis.controls.uncontrolled_runoff import SLIVER_SQFT
from ...analysis.hydrology.hydraulics import min_riser_in
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import CREST_FT, ORIFICE_FT, ORIFICE_IN, OUTFLOW_CFS, TOP_FT, WEIR_FT
from ...model.control_types import SEDIMENT_BASIN, TRAPS, Effect
from ...model.evidence import Doubt, missing_first
from ...model.findings import Finding, Status, causes_of
from ...model.rules import Rules
from ...text import joined, message
from ..timing import worst_in_time
from .findings import about_control, citing, routing_blockers, routing_doubts, urgency

TEXTURE_WORDS = {"coarse": message("coarse"), "medium": message("medium"), "fine": message("fine")}
# A flow path is measured between cells.
PATH_TOLERANCE = 0.97

UNUSED = Doubt.to_judge(message("none of that land is disturbed"), message("Move it."))
NOT_GRADED = Doubt(
    message("no surface shows the pond"), message("Grade it into the proposed surface.")
)


@dataclass(frozen=True, eq=False)
class JudgedTrap:
    """One trap, basin or pond on one set of routes, with all that its finding rests on."""

    finding: Finding
    routes: RunoffRoutes
    load: TrapLoad
    spillway: Spillway | None = None
    flow_path_ft: float | None = None


def check_traps(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks each trap, basin and new pond in every stage that it serves (105-7(c)(4)f)."""
    controls = analysis.controls
    if blockers := routing_blockers(analysis):
        yield from [rules.trap_size.not_checked(*blockers)] * bool(controls.of(*TRAPS))
        return
    for trap in (*controls.of(*TRAPS), *controls.ponds):
        judged = judge_trap(controls, trap)
        is_unused = not any(each.load.disturbed_acres for each in judged)
        if trap.effect is Effect.POND and not judged:
            continue
        found = _idle(trap, rules)
        if judged:
            found = worst_in_time(analysis, ((e.finding, e.routes) for e in judged), _badness)
        if found.status is Status.MET:
            found = replace(found, summary=joined([found.summary, *_other_levels(judged)]))
            doubts = [*routing_doubts(analysis), *trap.size_doubts, *[UNUSED] * is_unused]
            found = _given(found, trap, doubts)
        if found.status is Status.MET:
            found = _led_by(message("{trap} is large enough.", trap=trap.tag), found)
        yield citing(SEDIMENT_BASIN if trap.effect is Effect.POND else trap.type, found)


def _led_by(verdict: str, finding: Finding) -> Finding:
    return replace(finding, summary=joined([verdict, finding.summary]))


def _given(finding: Finding, trap: Control, doubts: list[Doubt]) -> Finding:
    """As `Finding.given`, but the doubts come first, since the figures and sizes run long."""
    if (found := finding.given(doubts)) is finding:
        return finding
    causes = causes_of(missing_first(doubts))
    verdict = message("{trap} is in doubt, since {causes}.", trap=trap.tag, causes=causes)
    return _led_by(verdict, replace(found, summary=finding.summary))


def _badness(finding: Finding) -> tuple[int, float]:
    """Of equal ones, the one that needs the largest surface."""
    rank, _ = urgency(finding)
    # A pond that falls short on a day when nothing relies on it is still no basin.
    is_aside = finding.status is Status.NOT_APPLICABLE
    return list(Status).index(Status.WAIVED) if is_aside else rank, -(finding.limit or 0)


def judge_trap(controls: ControlAnalysis, trap: Control) -> list[JudgedTrap]:
    """Returns a trap as it is judged on each of the routes that it serves, the worst first.

    The storms are routed where each ground sends it the most, and everywhere if they fail there.
    """
    loads = [(r, e) for r in controls.routes for e in r.trap_loads if e.trap is trap]
    if trap.effect is Effect.POND:
        loads = [(routes, load) for routes, load in loads if load.disturbed_acres]
    loads.sort(key=lambda each: (-each[1].acres, -each[1].disturbed_acres))
    # Bare soil sheds more than grass, and paving more than either.
    heaviest = {routes.terrain: routes for routes, _ in reversed(loads)}
    last = {r.terrain: r for r in controls.routes if any(r is routes for routes, _ in loads)}
    first = {
        r: _judged(controls, r, e) for r, e in loads if r in (heaviest[r.terrain], last[r.terrain])
    }
    is_sound = not any(each.spillway and each.spillway.doubts for each in first.values())
    found = [
        first.get(routes) or _judged(controls, routes, load, is_routed=not is_sound)
        for routes, load in loads
    ]

    def rank(each: JudgedTrap) -> tuple[int, bool, float, float]:
        status, limit = _badness(each.finding)
        return status, not each.spillway, limit, -each.spillway.pool.weir_ft if each.spillway else 0

    return sorted(found, key=rank)


def _idle(trap: Control, rules: Rules) -> Finding:
    summary = message(
        "By its dates, {trap} is not in service while the ground is open.", trap=trap.tag
    )
    remedy = message("Build it before the ground is opened, and keep it until that is stable.")
    return rules.trap_size.finding(Status.NOT_MET, summary, remedy=remedy, **about_control(trap))


def _judged(
    controls: ControlAnalysis, routes: RunoffRoutes, load: TrapLoad, *, is_routed: bool = True
) -> JudgedTrap:
    trap, rules, area, needed = load.trap, load.rules, load.pool.area_sqft, load.needed_sqft
    is_large, doubts = load.has_area(needed)
    acres, when = wording.acres(load.acres), controls.when(routes)
    drains = message("It drains {area}, {when}.", area=acres, when=when)
    fault = load.pool.fault or _beyond_its_standard(load)
    sentences = [_size(load), drains, _outflow(load)]
    if fault:
        sentences = [message("{trap} will not do as it is.", trap=trap.tag), fault.problem, drains]
    is_met, remedy = is_large and not fault, fault.remedy if fault else None
    if not (is_large or fault):
        sentences.insert(0, message("{trap} is too small.", trap=trap.tag))
        remedy = _enlargement(load, routes, controls)
    found = rules.trap_size.finding(
        Status.MET if is_met else Status.NOT_MET,
        joined(sentences),
        remedy=remedy,
        measured=round(area.base) if area else None,
        unit="sq ft",
        **about_control(trap),
    )
    if area and not fault and (needed.is_measured or not doubts):
        limit_sqft = needed.base if needed.is_measured or not is_met else needed.high
        found = replace(found, low=round(area.low), limit=round(limit_sqft))
    doubts = [*doubts, *load.pool.doubts]
    if load.is_pond and area is None:
        doubts = [*load.pool.doubts] or [NOT_GRADED]
    judged, section = JudgedTrap(found, routes, load), load.pool.section
    if section and load.built and load.acres:
        judged = replace(judged, flow_path_ft=flow_path_ft(load, routes))
        if is_routed and NO_OUTLET not in doubts:
            inflows = partial(controls.flows(routes).inflow, load.cells)
            usual = proportions_of(trap, rules)
            judged = replace(judged, spillway=route_spillway(load.built, section, usual, inflows))
    if section and is_met:
        doubts += [
            *_proportion_doubts(judged, section),
            *(judged.spillway.doubts if judged.spillway else ()),
        ]
        found = replace(found, summary=joined([found.summary, *_instructions(judged, section)]))
    found = _given(found, trap, doubts)
    if load.is_pond:
        found = _as_a_pond(found, load, routes)
    return replace(judged, finding=found)


def _as_a_pond(found: Finding, load: TrapLoad, routes: RunoffRoutes) -> Finding:
    """No pond has to be a basin, unless runoff reaches it that nothing else catches."""
    if load.is_sound:
        serves = message("It serves as the sediment basin.")
        return replace(found, summary=joined([found.summary, serves]))
    uncaught = np.count_nonzero(routes.uncaught & routes.above(load.cells))
    if uncaught * routes.terrain.grid.cell_sqft > SLIVER_SQFT:
        return found
    aside = message("The plan does not rely on this pond as a sediment basin.")
    summary = joined([aside, found.summary, found.remedy])
    return replace(found, status=Status.NOT_APPLICABLE, summary=summary, remedy=None)


def _beyond_its_standard(load: TrapLoad) -> Fault | None:
    rule, section = load.rules.trap_drainage, load.pool.section
    if load.drains_too_much and not load.is_basin:
        problem = message("A trap serves {limit}.", limit=rule.phrase)
        return Fault(problem, message("Make it a basin, or divert some of the land."))
    if load.drains_too_much:
        problem = message("A basin serves up to {area}.", area=wording.acres(MAX_BASIN_ACRES))
        return Fault(problem, message("Divert some of the land."))
    if section and load.is_too_shallow:
        words = {"depth": wording.feet(MIN_BASIN_DEPTH_FT), "cause": depth_clause(section)}
        problem = message("A basin keeps a pool {depth} deep, and {cause}.", **words)
        return Fault(problem, deepening(section, proportions_of(load.trap, load.rules)["depth_ft"]))
    return None


def _outflow(load: TrapLoad) -> str:
    if load.outflow_cfs is None or load.outflow_cfs.value is None or not load.pool.section:
        return ""
    flow_cfs = load.outflow_cfs.base
    stated_cfs = load.pool.section.control.feature.detail(OUTFLOW_CFS)
    flow = wording.number(flow_cfs, 2)
    if stated_cfs and flow_cfs > stated_cfs * OUTFLOW_TOLERANCE:
        return message(
            "Routed, it lets out {flow} cfs in the 1-year storm, and not the {stated} that is "
            "stated.",
            flow=flow,
            stated=wording.number(stated_cfs, 2),
        )
    if flow_cfs == stated_cfs:
        return message("It can hold the 1-year storm to the stated {flow} cfs.", flow=flow)
    return message("Routed, it lets out {flow} cfs in the 1-year storm.", flow=flow)


def _size(load: TrapLoad) -> str:
    """With no soil known, it speaks of the finest if that is met, and else of the coarsest."""
    if load.pool.area_sqft is None:
        return ""
    area_sqft, needed_sqft = load.pool.area_sqft.base, load.needed_sqft
    is_enough, has_no_outlet = area_sqft >= needed_sqft.high, NO_OUTLET in needed_sqft.doubts
    texture_class = load.texture_class or TEXTURE_CLASSES[-1 if is_enough or has_no_outlet else 0]
    words = {"grain": TEXTURE_WORDS[texture_class], "area": wording.sqft(area_sqft)}
    if has_no_outlet:
        flow = wording.number(area_sqft / basin_sqft_per_cfs(texture_class, load.rules.factors), 2)
        return message(
            "On {grain} soil, its {area} allow an outflow of {flow} cfs.", flow=flow, **words
        )
    least = wording.sqft(needed_sqft.high if is_enough else needed_sqft.base)
    return message("It has {area}, and on {grain} soil needs {least}.", least=least, **words)


def _enlargement(load: TrapLoad, routes: RunoffRoutes, controls: ControlAnalysis) -> str:
    """A basin may do as it is with a smaller outlet."""
    inflows = partial(controls.flows(routes).inflow, load.cells) if load.is_basin else None
    if not (inflows and (pool := orifice_that_would_do(load, inflows))):
        return message("Enlarge it, or divert some of the land.")
    return message(
        "Until the site is stable, give it an orifice of {size} in at {invert} (orifice_in), with "
        "no other outlet below the high water. Or enlarge it.",
        size=wording.trimmed(pool.orifice_in or 0),
        invert=wording.number(pool.outlet_ft, 2),
    )


def _needed_path_ft(judged: JudgedTrap) -> float:
    """The flow path that a pool lacks; 0 if its own is long enough, or it has a baffle."""
    load, path_ft = judged.load, judged.flow_path_ft
    if path_ft is None or has_baffle(load.trap):
        return 0
    return load.needed_path_ft * (path_ft < PATH_TOLERANCE * load.needed_path_ft)


def _may_be_laid_out(load: TrapLoad, section: TrapSection) -> bool:
    """Whether the plan leaves its inlet and outlet open, in an outline that can be made to do."""
    if load.pool.pipe or section.control.feature.detail(WEIR_FT) is not None:
        return False
    outline = load.trap.occupied_ground
    ratio = round(sides_ft(outline)[1] ** 2 / outline.area, 1)
    is_long = ratio >= proportions_of(load.trap, load.rules)["length_to_width"]
    return is_long or not has_levels(section.control)


def _proportion_doubts(judged: JudgedTrap, section: TrapSection) -> Iterator[Doubt]:
    """The usual proportions, of which a miss leaves it working."""
    load = judged.load
    usual = proportions_of(load.trap, load.rules)
    if load.is_basin and section.depth_ft < usual["depth_ft"]:
        cause = message(
            "{cause}, where {depth} is usual",
            cause=depth_clause(section),
            depth=wording.feet(usual["depth_ft"]),
        )
        yield Doubt.to_judge(cause, deepening(section, usual["depth_ft"]))
    feature, side_ft = section.control.feature, sides_ft(load.trap.occupied_ground)[1]
    if (feature.detail(WEIR_FT) or 0) > round(side_ft, 2):
        cause = message("its weir is longer than its longest side")
        yield Doubt.to_judge(cause, message("Correct its weir_ft."))
    if 0 < (feature.detail(ORIFICE_IN) or 0) < ORIFICES_IN[0]:
        size = wording.trimmed(ORIFICES_IN[0])
        cause = message("an orifice under {size} in would clog", size=size)
        yield Doubt.to_judge(cause, message("Make its orifice {size} in or more.", size=size))
    if (needed_ft := _needed_path_ft(judged)) and not _may_be_laid_out(load, section):
        cause = message(
            "its flow travels only {path} to the outlet, and {ratio}:1 takes {needed}",
            path=wording.feet(round(judged.flow_path_ft or 0)),
            ratio=usual.text("length_to_width"),
            needed=wording.feet(needed_ft),
        )
        remedy = message("Lengthen it along the flow, or add a baffle and say so in its material.")
        yield Doubt.to_judge(cause, remedy)


def _levels(judged: JudgedTrap, section: TrapSection) -> dict[str, str]:
    top_ft = judged.spillway.pool.top_ft if judged.spillway else section.top_ft
    levels_ft = {"bottom": section.bottom_ft, "crest": section.outlet_ft, "top": top_ft}
    return {name: wording.number(level_ft, 1) for name, level_ft in levels_ft.items()}


def _riser(
    load: TrapLoad, section: TrapSection, top_ft: float, levels: dict[str, str]
) -> Iterator[str]:
    """The riser that a pipe needs, if it would otherwise drain the pool."""
    pipe, is_orifice_set = load.pool.pipe, section.control.feature.detail(ORIFICE_FT) is not None
    if pipe and pipe.invert_ft < section.outlet_ft - SAME_LEVEL_FT and not is_orifice_set:
        yield message(
            "Give {pipe} a riser that takes no water below {crest}.",
            pipe=pipe.feature.phrase,
            **levels,
        )
        head_ft = top_ft - section.outlet_ft
        if (barrel_in := pipe.feature.detail(pipe.feature.size_column)) and head_ft > SAME_LEVEL_FT:
            size_in = min_riser_in(barrel_in, section.outlet_ft - pipe.invert_ft, head_ft)
            yield message("Make that riser {size} in across, or more.", size=size_in)


def _instructions(judged: JudgedTrap, section: TrapSection) -> Iterator[str]:
    """A sentence for each size that the plan leaves open, and that was taken as usual."""
    load, feature, levels = judged.load, section.control.feature, _levels(judged, section)
    pool = judged.spillway.pool if judged.spillway else load.built
    if pool is None or NO_OUTLET in load.needed_sqft.doubts:
        return
    if section.is_pit and section.rim:
        yield message("Dig it to {bottom}, with its outlet at ground level.", **levels)
    elif section.rim and feature.detail(CREST_FT) is None and not load.is_pond:
        yield message(
            "Build it with its bottom at {bottom}, its outlet at {crest} and the top of its "
            "embankment at {top}.",
            **levels,
        )
    elif (
        section.hollow and feature.detail(TOP_FT) is None and pool.top_ft > section.hollow.spill_ft
    ):
        yield message("Build its embankment up to {top}.", **levels)
    yield from _riser(load, section, pool.top_ft, levels)
    if pool.orifice_in and stated_orifice_in(section, load.pool.pipe) is None:
        yield message("Give it an orifice of {size} in.", size=wording.trimmed(pool.orifice_in))
    words = {"length": wording.feet(pool.weir_ft), "level": wording.number(pool.crest_ft, 1)}
    if pool.orifice_in and not has_own_spillway(section):
        yield message("Make its spillway {length} long, at {level}.", **words)
    elif feature.detail(WEIR_FT) is None:
        yield message("Make its weir {length} long.", **words)
    if (needed_ft := _needed_path_ft(judged)) and _may_be_laid_out(load, section):
        yield message(
            "Place its inlet or a baffle so that the flow travels {path} to the outlet.",
            path=wording.feet(needed_ft),
        )


def _other_levels(judged: list[JudgedTrap]) -> Iterator[str]:
    """A trap with no stated levels is built anew where the grading moves its ground."""
    shown = min(judged, key=lambda each: _badness(each.finding)).load.pool.section
    for each in judged:
        section = each.load.pool.section
        if shown and section and abs(section.outlet_ft - shown.outlet_ft) > 1:
            yield message(
                "On the other ground, its outlet is at {crest} and its bottom at {bottom}.",
                **_levels(each, section),
            )
            return
