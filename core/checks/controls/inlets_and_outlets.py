"""The protection of inlets and of outlets: 105-7(c)(4)c and g."""

from collections.abc import Iterator

from ... import wording
from ...analysis.controls.inlets_and_outlets import InletLoad
from ...analysis.controls.linings import dry_site
from ...analysis.site_analysis import SiteAnalysis
from ...model.control_types import INLET_PROTECTION, Effect
from ...model.evidence import Doubt
from ...model.findings import Finding, Status
from ...model.grounds import Condition
from ...model.roles import FeatureKind
from ...model.rules import Rules, Threshold
from ...text import joined, message
from ...units import SQFT_PER_ACRE
from .findings import citing, follows_runoff, out_of_service, routing_doubts, worst

NO_CULVERT = Doubt(
    message("a pipe in a layer of waters is not routed"), message("Give it in {CULVERTS}.")
)
UNROUTED_PIPE = Doubt(
    message("an end of the pipe is off the DEM, so its outlet is not known"),
    message("Give a DEM that takes in both of its ends."),
)


@follows_runoff("inlet_protection")
def check_inlets(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that the inlets below the work are protected and not overloaded (105-7(c)(4)c)."""
    rule, loads = rules.inlet_protection, analysis.controls.inlet_loads
    doubts = (
        routing_doubts(analysis) if analysis.plan.of(FeatureKind.INLET, FeatureKind.CULVERT) else []
    )
    for key in sorted({load.opening.structure.id for load in loads}):
        found = worst(_inlet(e, rule, analysis) for e in loads if e.opening.structure.id == key)
        yield citing(INLET_PROTECTION, found.given(doubts))
    if not loads:
        summary = message("No inlet or culvert that is drawn takes runoff from disturbed ground.")
        yield rule.finding(Status.NOT_APPLICABLE, summary).given(doubts)


def _inlet(load: InletLoad, rule: Threshold, analysis: SiteAnalysis) -> Finding:
    structure, device = load.opening.structure, load.opening.protection
    name = wording.capitalized(structure.phrase)
    names = {"about": structure.name or structure.id, "subject": name, "where": load.opening.place}
    takes = message(
        "{inlet} takes runoff from {area} of disturbed ground, {when}.",
        inlet=name,
        area=wording.sqft(round(load.disturbed_sqft, -1)),
        when=analysis.controls.when(load.routes),
    )
    missed = Status.NOT_MET if load.is_direct else Status.NEEDS_JUDGEMENT
    passed = (
        "" if load.is_direct else message("What comes from the site has passed another control.")
    )
    if device is None:
        is_outlet = load.routes.in_working_trap[load.opening.cells].any()
        is_ours = dry_site(analysis.plan).intersects(load.opening.place) and not is_outlet
        status = Status.NOT_MET if is_ours else missed
        summary = joined([takes, message("It has no protection."), passed])
        remedy = message("Show inlet protection there.")
        return rule.measure(status, summary, load.acres.base, remedy=remedy, **names)
    guarded = message(
        "{guard} protects it, and takes {area} that has passed no trap. One device serves {limit}.",
        guard=device.tag,
        area=wording.acres(load.acres.base),
        limit=rule.phrase,
    )
    summary = joined([takes, guarded, "" if rule.holds(load.acres.base) else passed])
    remedy = message("Lead the runoff through a trap or a basin first.")
    found = rule.judge(load.acres, summary, remedy=remedy, otherwise=missed, **names)
    routes = load.routes
    if rule.holds(float(routes.tributary_sqft[load.opening.cells].sum()) / SQFT_PER_ACRE):
        return found
    above = routes.tributary_to(routes.mask_of(load.opening.cells))
    return found.given(routes.trap_doubts_below(above & routes.in_trap))


@follows_runoff("outlet_protection")
def check_outlets(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that the outlets of pipes and channels have stone or armor (105-7(c)(4)g)."""
    rule, found, dry = rules.outlet_protection, analysis.controls.outlets, dry_site(analysis.plan)
    for outlet in found:
        status, remedy = Status.MET, None
        summary = message("The outlet of {name} has stone or armor.", name=outlet.name)
        if not outlet.is_protected:
            is_ours = dry.intersects(outlet.place)
            status = Status.NOT_MET if is_ours else Status.NEEDS_JUDGEMENT
            elsewhere = "" if is_ours else message("It is off the site, or in water.")
            bare = message("The outlet of {name} has no protection.", name=outlet.name)
            summary = joined(
                [bare, elsewhere, out_of_service(analysis, outlet.place, Effect.STONE)]
            )
            remedy = message("Show a riprap apron there.")
        subject = message("Outlet of {name}", name=outlet.name)
        yield rule.finding(
            status, summary, about=outlet.name, subject=subject, remedy=remedy, where=outlet.place
        ).given(outlet.doubts)
    routed = {key for pipe in analysis.terrains.final.pipes for key in pipe.culvert_ids}
    new = (
        each
        for each in analysis.plan.of(FeatureKind.CULVERT, FeatureKind.PIPE)
        if each.only_in is Condition.PROPOSED
    )
    lost = [e for e in new if e.id not in routed and e.geometry.intersects(analysis.plan.site)]
    for pipe in lost:
        subject = message("Outlet of {name}", name=pipe.phrase)
        yield rule.not_checked(
            UNROUTED_PIPE if pipe.kind is FeatureKind.CULVERT else NO_CULVERT,
            about=pipe.phrase,
            subject=subject,
            where=pipe.geometry,
        )
    if not (found or lost):
        summary = message("No pipe that is drawn is new, or ends in the work, or is fed by it.")
        yield rule.finding(Status.NOT_APPLICABLE, summary)
