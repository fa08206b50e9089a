"""Inlets, outlets and berms: 105-7(c)(4)b, c and g."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from ... import wording
from ...measure.controls import Control, lines_of
from ...measure.protection.inlets import InletLoad, stone_at
from ...measure.protection.linings import dry_site
from ...measure.protection.terrain import OPEN_CATCHMENT
from ...measure.survey import Survey
from ...model.clauses import Threshold
from ...model.controls import CHANNEL_LININGS
from ...model.details import DEPTH_IN
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.plan import Condition
from ...model.roles import Kind
from ...model.rules import Rules
from ...text import joined, say
from ...units import SQFT_PER_ACRE
from .common import (
    about,
    blind_spots,
    citing,
    follows_runoff,
    out_of_service,
    untraced,
    worst,
)
from .fences import NO_LINE

NO_HEIGHT = Doubt(say("its height is not stated"), say("Give its height."))
NO_CULVERT = Doubt(say("a pipe in a layer of waters is not routed"), say("Give it in CULVERTS."))
UNROUTED_PIPE = Doubt(
    say("an end of the pipe is off the DEM, so its outlet is not known"),
    say("Give a DEM that takes in both of its ends."),
)


@follows_runoff("inlet_protection")
def inlets(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, loads = rules.inlet_protection, survey.protection.inlet_loads
    doubts = blind_spots(survey) if survey.plan.of(Kind.INLET, Kind.CULVERT) else []
    for key in sorted({load.mouth.structure.id for load in loads}):
        found = worst(_inlet(e, rule, survey) for e in loads if e.mouth.structure.id == key)
        yield citing("inlet_protection", found.given(doubts))
    if not loads:
        summary = say("No inlet or culvert that is drawn takes runoff from disturbed ground.")
        yield rule.finding(Status.NOT_APPLICABLE, summary).given(doubts)


def _inlet(load: InletLoad, rule: Threshold, survey: Survey) -> Finding:
    structure, guard = load.mouth.structure, load.mouth.guard
    name = wording.capitalized(structure.phrase)
    names = {"about": structure.name or structure.id, "subject": name, "where": load.mouth.place}
    takes = say(
        "{inlet} takes runoff from {area} of disturbed ground, {when}.",
        inlet=name,
        area=wording.sqft(round(load.disturbed_sqft, -1)),
        when=load.routes.when,
    )
    missed = Status.NOT_MET if load.is_direct else Status.NEEDS_JUDGEMENT
    passed = "" if load.is_direct else say("What comes from the site has passed another control.")
    if guard is None:
        is_outlet = load.routes.in_working_trap[load.mouth.cells].any()
        is_ours = dry_site(survey.plan).intersects(load.mouth.place) and not is_outlet
        status = Status.NOT_MET if is_ours else missed
        summary = joined([takes, say("It has no protection."), passed])
        remedy = say("Show inlet protection there.")
        return rule.measure(status, summary, load.acres.base, remedy=remedy, **names)
    guarded = say(
        "{guard} protects it, and takes {area} that has passed no trap. One device serves {limit}.",
        guard=guard.tag,
        area=wording.acres(load.acres.base),
        limit=rule.phrase,
    )
    summary = joined([takes, guarded, "" if rule.holds(load.acres.base) else passed])
    remedy = say("Lead the runoff through a trap or a basin first.")
    found = rule.judge(load.acres, summary, remedy=remedy, otherwise=missed, **names)
    routes = load.routes
    if rule.holds(float(routes.drained_sqft[load.mouth.cells].sum()) / SQFT_PER_ACRE):
        return found
    above = routes.reaching(routes.marking(load.mouth.cells))
    return found.given(survey.protection.doubts_below(routes, above & routes.in_trap))


@follows_runoff("outlet_protection")
def outlets(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, found, dry = rules.outlet_protection, survey.protection.outlets, dry_site(survey.plan)
    for outlet in found:
        status, remedy = Status.MET, None
        summary = say("The outlet of {name} has stone or armor.", name=outlet.name)
        if not outlet.is_protected:
            is_ours = dry.intersects(outlet.place)
            status = Status.NOT_MET if is_ours else Status.NEEDS_JUDGEMENT
            elsewhere = "" if is_ours else say("It is off the site, or in water.")
            bare = say("The outlet of {name} has no protection.", name=outlet.name)
            summary = joined([bare, elsewhere, out_of_service(survey, outlet.place, "riprap")])
            remedy = say("Show a riprap apron there.")
        subject = say("Outlet of {name}", name=outlet.name)
        yield rule.finding(
            status, summary, about=outlet.name, subject=subject, remedy=remedy, where=outlet.place
        ).given(outlet.doubts)
    routed = {key for pipe in survey.terrains[-1].pipes for key in pipe.culvert_ids}
    new = (
        each
        for each in survey.plan.of(Kind.CULVERT, Kind.PIPE)
        if each.only_in is Condition.PROPOSED
    )
    lost = [e for e in new if e.id not in routed and e.geometry.intersects(survey.plan.site)]
    for pipe in lost:
        subject = say("Outlet of {name}", name=pipe.phrase)
        yield rule.not_checked(
            UNROUTED_PIPE if pipe.kind is Kind.CULVERT else NO_CULVERT,
            about=pipe.phrase,
            subject=subject,
            where=pipe.geometry,
        )
    if not (found or lost):
        summary = say("No pipe that is drawn is new, or ends in the work, or is fed by it.")
        yield rule.finding(Status.NOT_APPLICABLE, summary)


def berms(survey: Survey, rules: Rules) -> Iterator[Finding]:
    """A swale is judged as one where it diverts water that the surface does not."""
    protection = survey.protection
    diverting = [c for r in protection.routes for berm in r.berms for c in berm.controls]
    for berm in protection.of("diversion", "swale"):
        if berm.type_key == "diversion" or berm in diverting:
            found = _berm(berm, survey, rules)
            doubts = untraced(survey) or [*blind_spots(survey), *_capacity(berm, survey, rules)]
            yield citing("diversion", found.given(doubts))


def _berm(berm: Control, survey: Survey, rules: Rules) -> Finding:
    rule, height_in, protection = rules.diversion, berm.feature.detail(DEPTH_IN), survey.protection
    if berm.type_key == "swale":
        rule = rule.with_limit(">", 0, rule.unit)
    summary = say("No outlet of {tag} is left unprotected.", tag=berm.tag)
    height = Range.unknown(NO_HEIGHT) if height_in is None else Range(height_in)
    if rule.decide(height) is False:
        summary = say("{tag} is {height} high.", tag=berm.tag, height=rule.show(height.base))
    remedy = say("Make it {height} high.", height=rule.phrase)
    found = rule.judge(height, summary, remedy=remedy, where=berm.feature.geometry, **about(berm))
    linings = protection.of(*CHANNEL_LININGS)
    there = [each for each in linings if protection.staging.stays_with(each, berm)]
    spills = [each for each in protection.spills if each.berm is berm]
    stones = [stone_at(each.place, each.below, there, survey.plan) for each in spills]
    bare = [
        s for s, (has_stone, _) in zip(spills, stones, strict=True) if s.overtops or not has_stone
    ]
    if not (spill := max(bare, key=lambda each: (each.overtops, each.acres), default=None)):
        found = found.given(doubt for _, doubts in stones for doubt in doubts)
        return found if berm.type_key == "diversion" else replace(found, limit=None)
    values = {"tag": berm.tag, "area": wording.acres(spill.acres), "when": spill.routes.when}
    summary = say("{tag} lets the runoff of {area} go on bare ground, {when}.", **values)
    if spill.overtops:
        summary = say("{tag} ponds the runoff of {area} in a sag, and overtops, {when}.", **values)
    remedy = say("Lead it into a trap, or onto a stone outlet.")
    where = shapely.multipoints([spill.place])
    return replace(found, status=Status.NOT_MET, summary=summary, remedy=remedy, geometry=where)


def _capacity(berm: Control, survey: Survey, rules: Rules) -> list[Doubt]:
    """A berm of the standard's least size is taken to carry as much land as a trap may serve."""
    acres, is_open, is_routed = 0.0, False, False
    for routes in survey.protection.routes:
        for line in routes.lines_on_grid(berm):
            cells = routes.terrain.cells_along(routes.terrain.stations(line))
            is_routed |= bool(routes.terrain.has_ground[cells].any())
            cells = cells[routes.on_berm[cells] & ~routes.in_trap[cells]]
            acres = max(acres, float(routes.drained_sqft[cells].max(initial=0)) / SQFT_PER_ACRE)
            is_open |= bool(routes.is_lower_bound[cells].any())
    much = Doubt(
        say("it carries the runoff of {area}", area=wording.acres(acres)),
        say("Show that it carries the 2-year storm without overtopping."),
        is_missing_input=False,
    )
    return [
        *[NO_LINE] * (not (is_routed and lines_of(berm))),
        *[OPEN_CATCHMENT] * is_open,
        *[much] * (not rules.trap_drainage.holds(acres)),
    ]
