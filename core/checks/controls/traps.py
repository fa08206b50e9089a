"""Traps and basins: 105-7(c)(4)f."""

from collections.abc import Iterator
from dataclasses import replace

from ... import wording
from ...measure.controls import Control
from ...measure.protection.traps import GRAINS, TrapLoad, basin_sqft_per_cfs, by_grain
from ...measure.survey import Survey
from ...model.controls import TRAPS
from ...model.details import OUTFLOW_CFS
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.rules import Rules
from ...text import joined, say
from .common import about, blind_spots, citing, follows_runoff, urgency

GRAIN_WORDS = {"coarse": say("coarse"), "medium": say("medium"), "fine": say("fine")}

NO_OUTFLOW = Doubt(
    say("its outflow is not stated"), say("Give the outflow that it is designed for.")
)
UNROUTED = Doubt(
    say("its stated outflow was not routed"),
    say("Show that its outlet and storage hold the design storm to that outflow."),
    is_missing_input=False,
)
UNVERIFIED_SPEED = replace(UNROUTED, cause=say("the settling velocity is unverified"))
UNUSED = Doubt(say("none of that land is disturbed"), say("Move it."), is_missing_input=False)


@follows_runoff("trap_size", only_for=TRAPS)
def traps(survey: Survey, rules: Rules) -> Iterator[Finding]:
    doubts = blind_spots(survey)
    for trap in survey.protection.of(*TRAPS):
        loads = [load for load in survey.protection.trap_loads if load.trap is trap]
        judged = [(_trap(load, rules), load.acres) for load in loads] or [(_idle(trap, rules), 0)]
        found, _ = min(judged, key=lambda each: (urgency(each[0]), -(each[0].limit or 0), -each[1]))
        is_unused = not any(load.disturbed_acres for load in loads)
        yield citing(trap.type_key, found.given([*doubts, *[UNUSED] * is_unused]))


def _idle(trap: Control, rules: Rules) -> Finding:
    summary = say("By its dates, {trap} is not in service while the ground is open.", trap=trap.tag)
    remedy = say("Build it before the ground is opened, and keep it until that is stable.")
    where = trap.feature.geometry
    return rules.trap_size.finding(
        Status.NOT_MET, summary, remedy=remedy, where=where, **about(trap)
    )


def _trap(load: TrapLoad, rules: Rules) -> Finding:
    trap, area, needed = load.trap, load.pool.area_sqft, _needed_sqft(load, rules)
    is_met, doubts = load.holds(needed)
    fault, remedy = load.pool.fault, say("Enlarge it, or divert some of the land.")
    if fault:
        remedy = say("Give it a pool below its outlet, and an embankment above that.")
    elif not load.is_basin and rules.trap_drainage.decide(load.drained_acres) is False:
        fault = say("A trap serves {limit}.", limit=rules.trap_drainage.phrase)
        remedy = say("Make it a basin, or divert some of the land.")
    drains = say(
        "{trap} drains {area}, {when}.",
        trap=trap.tag,
        area=wording.acres(load.acres),
        when=load.routes.when,
    )
    is_met = is_met and not fault
    found = rules.trap_size.finding(
        Status.MET if is_met else Status.NOT_MET,
        joined([drains, fault or (_size(load, area.base, needed, rules) if area else "")]),
        remedy=None if is_met else remedy,
        where=trap.feature.geometry,
        measured=round(area.base) if area else None,
        unit="sq ft",
        **about(trap),
    )
    if area and not fault and (needed.is_measured or not doubts):
        limit_sqft = needed.base if needed.is_measured or not is_met else needed.high
        found = replace(found, low=round(area.low), limit=round(limit_sqft))
    return found.given([*doubts, *load.pool.doubts, *_of_a_basin(load, rules)])


def _needed_sqft(load: TrapLoad, rules: Rules) -> Range:
    if not load.is_basin:
        return load.needed_sqft
    if not (outflow_cfs := load.trap.feature.detail(OUTFLOW_CFS)):
        return Range.unknown(NO_OUTFLOW)
    return by_grain(
        load.grain, *(outflow_cfs * basin_sqft_per_cfs(g, rules.factors) for g in GRAINS)
    )


def _of_a_basin(load: TrapLoad, rules: Rules) -> list[Doubt]:
    if not (load.is_basin and load.trap.feature.detail(OUTFLOW_CFS)):
        return []
    speed = rules.factors["settling_speeds"][load.grain or GRAINS[-1]]
    return [UNROUTED, *[UNVERIFIED_SPEED] * speed.is_doubtful, *load.drained_acres.doubts]


def _size(load: TrapLoad, area_sqft: float, needed_sqft: Range, rules: Rules) -> str:
    """With no soil known, it speaks of the finest if that is met, and else of the coarsest."""
    is_enough = area_sqft >= needed_sqft.high
    grain = load.grain or GRAINS[-1 if is_enough or NO_OUTFLOW in needed_sqft.doubts else 0]
    words = {"grain": GRAIN_WORDS[grain], "area": wording.sqft(area_sqft)}
    if NO_OUTFLOW in needed_sqft.doubts:
        flow = wording.number(area_sqft / basin_sqft_per_cfs(grain, rules.factors), 2)
        return say(
            "On {grain} soil, its {area} allow an outflow of {flow} cfs.", flow=flow, **words
        )
    least = wording.sqft(needed_sqft.high if is_enough else needed_sqft.base)
    return say("It has {area}, and on {grain} soil needs {least}.", least=least, **words)
