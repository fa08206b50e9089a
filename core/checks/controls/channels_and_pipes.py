"""Channel mat, ditch checks, and the protection of inlets and outlets: 105-7(c)(4)c, f and g."""

import re
from collections.abc import Iterator
from dataclasses import replace

import shapely

from ... import wording
from ...analysis.controls.control import Control, may_be_stone
from ...analysis.controls.inlets_and_outlets import InletLoad
from ...analysis.controls.linings_and_ditch_checks import (
    SLIVER_FT,
    LiningCoverage,
    channel_coverage,
    dry_site,
    falls_in_the_work,
    spans_the_flow,
)
from ...analysis.controls.routes import ACROSS_CHANNEL_FT
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import DEPTH_IN
from ...model.control_types import CHANNEL_LININGS, DITCH_CHECK, INLET_PROTECTION, Effect
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.geometry import parts
from ...model.grounds import Condition
from ...model.roles import LINE, FeatureKind
from ...model.rules import FEET, Rules, Threshold
from ...text import joined, message
from ...units import SQFT_PER_ACRE
from .findings import (
    NO_CONTROLS,
    POOR_DEM,
    about_control,
    citing,
    follows_runoff,
    has_controls,
    listed_tags,
    out_of_service,
    routing_blockers,
    routing_doubts,
    surface_doubts,
    worst,
)

NOT_YET_LINED = Doubt(
    message("some of it is off the site, in water or in a trap"),
    message("Line that part too, or show when and by whom it will be lined."),
    is_missing_input=False,
)

# DNR standard 1062. The lower limit is for manufactured and biodegradable checks.
MIN_CHECK_IN, MAX_STONE_IN, MAX_OTHER_IN = 10, 36, 16
MANUFACTURED = re.compile(
    r"manufactur|\blogs?\b|wattle|sock|straw|\bhay\b|bale|coir|fib(er|re)|excelsior|foam|dike|"
    r"fence|fabric",
    re.IGNORECASE,
)

NO_CULVERT = Doubt(
    message("a pipe in a layer of waters is not routed"), message("Give it in {CULVERTS}.")
)
UNROUTED_PIPE = Doubt(
    message("an end of the pipe is off the DEM, so its outlet is not known"),
    message("Give a DEM that takes in both of its ends."),
)


def channel_mat_coverage(analysis: SiteAnalysis) -> LiningCoverage:
    """Returns the permanent drainage ways, against the linings that serve the finished work."""
    graded, controls = analysis.runoff if analysis.plan.proposed else None, analysis.controls
    # The ground under a pile outside the limits is left as it was.
    work = analysis.disturbance.limits | analysis.disturbance.grading_outside
    return channel_coverage(analysis.plan, controls.final_controls, controls.all, graded, work)


def check_channel_mat(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that mat or stone lines every permanent drainage way (105-7(c)(4)f)."""
    rule = rules.channel_mat
    if not has_controls(analysis):
        yield rule.not_checked(NO_CONTROLS)
        return
    bare = channel_mat_coverage(analysis)
    missed = Range(bare.uncovered.length + bare.out_of_reach.length)
    lengths = {"bare": wording.number(missed.base), "length": wording.number(bare.needed.length)}
    summary = message("Mat or stone covers all {length} ft of permanent drainage way.", **lengths)
    if missed.base:
        summary = message(
            "No channel mat is drawn on {bare} ft of the {length} ft of permanent drainage way.",
            **lengths,
        )
        summary = joined([summary, out_of_service(analysis, bare.uncovered, *CHANNEL_LININGS)])
    found = rule.with_limit("<", SLIVER_FT, replace(FEET, compared_digits=0, shown_digits=0)).judge(
        missed.widened(NOT_YET_LINED, down=bare.out_of_reach.length),
        summary,
        remedy=message("Draw channel mat or riprap along it."),
        where=(bare.uncovered | bare.out_of_reach) or bare.needed,
    )
    if bare.needed.is_empty:
        found = rule.finding(
            Status.NOT_APPLICABLE, message("The work leaves no permanent drainage way.")
        )
    yield replace(found, limit=None).given(routing_blockers(analysis) or _hidden_channels(analysis))


def _hidden_channels(analysis: SiteAnalysis) -> list[Doubt]:
    """Land beyond the DEM can make a channel of a swale that is too slight to be one without it."""
    routes = analysis.controls.final_routes
    terrain, is_open = routes.terrain, routes.is_lower_bound & ~routes.concentrated
    is_thread = routes.tributary_sqft >= terrain.min_concentrated_sqft
    return [
        *surface_doubts(analysis),
        *[POOR_DEM] * bool((is_open & is_thread & terrain.disturbed).any()),
    ]


def check_ditch_checks(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks the height, the placing and the spacing of ditch checks (105-7(c)(4)f)."""
    rule = rules.ditch_checks
    if not has_controls(analysis):
        return
    checks = analysis.controls.of(Effect.DITCH_CHECK)
    findings = [*_heights(checks, rule)]
    if not (doubts := routing_blockers(analysis)):
        findings += _astray(analysis, rule)
        findings += _spacings(analysis, rule) if checks else _without_checks(analysis, rule)
    elif checks:
        findings.append(rule.not_checked(*doubts))
    if any(each.status is not Status.MET for each in findings):
        findings = [each for each in findings if each.status is not Status.MET]
    yield from (citing(DITCH_CHECK, finding) for finding in findings)


def _astray(analysis: SiteAnalysis, rule: Threshold) -> Iterator[Finding]:
    routes = analysis.controls.final_routes
    if astray := [
        each for each in routes.of(Effect.DITCH_CHECK) if not spans_the_flow(routes, each)
    ]:
        yield rule.finding(
            Status.NOT_MET,
            message(
                "These do not reach across the bottom of a channel: {tags}.",
                tags=listed_tags(astray),
            ),
            about="placement",
            remedy=message("Draw each across its channel, from bank to bank."),
            where=shapely.union_all([each.geometry for each in astray]),
        )


def _without_checks(analysis: SiteAnalysis, rule: Threshold) -> list[Finding]:
    """The ordinance names no ditch checks, and mat or a trap may serve in their place."""
    routes, ways = (
        analysis.controls.final_routes,
        parts(channel_mat_coverage(analysis).needed, LINE),
    )
    checks = [each.geometry for each in routes.of(Effect.DITCH_CHECK)]
    bare = [way for way in ways if not shapely.dwithin(way, checks, ACROSS_CHANNEL_FT).any()]
    falls = falls_in_the_work(routes, shapely.MultiLineString(bare))
    if not (steep := {line: fall_ft for line, fall_ft in falls if not rule.holds(fall_ft)}):
        return []
    summary = message(
        "A drainage way with no ditch check falls up to {fall} in the work.",
        fall=rule.show(max_ft := max(steep.values())),
    )
    remedy = message("Put a check in every {fall} of fall.", fall=rule.amount)
    where = shapely.MultiLineString(list(steep))
    return [rule.measure(Status.NEEDS_JUDGEMENT, summary, max_ft, remedy=remedy, where=where)]


def _heights(checks: list[Control], rule: Threshold) -> Iterator[Finding]:
    for check in checks:
        height_in = check.feature.detail(DEPTH_IN)
        material = check.feature.details.get("material") or ""
        is_low = MANUFACTURED.search(material) and not may_be_stone(check)
        max_in = MAX_OTHER_IN if is_low else MAX_STONE_IN
        if height_in is not None and not MIN_CHECK_IN <= height_in <= max_in:
            summary = message(
                "{tag} is {height} in high.", tag=check.tag, height=wording.trimmed(height_in)
            )
            yield rule.finding(
                Status.NOT_MET,
                summary,
                about=f"{check.tag} height",
                subject=about_control(check)["subject"],
                remedy=message(
                    "Make it {least} to {most} in high.", least=MIN_CHECK_IN, most=max_in
                ),
                where=check.geometry,
            )


def _spacings(analysis: SiteAnalysis, rule: Threshold) -> Iterator[Finding]:
    spacings = analysis.controls.check_spacings
    for each in (each for each in spacings if not rule.holds(each.fall_ft)):
        summary = message(
            "The channel falls {fall} from {upper} to {lower}.",
            fall=rule.show(each.fall_ft),
            upper=each.upper.tag,
            lower=each.lower.tag,
        )
        yield rule.measure(
            Status.NOT_MET,
            summary,
            each.fall_ft,
            remedy=message("Put a check in every {fall} of fall.", fall=rule.amount),
            where=each.line,
            **about_control(each.upper),
        )
    if not spacings:
        lone = message("No ditch check has another below it on the same path of flow.")
        summary = joined([lone, out_of_service(analysis, analysis.plan.site, Effect.DITCH_CHECK)])
        remedy = message(
            "See that each channel has a check in every {fall} of fall.", fall=rule.amount
        )
        yield rule.measure(Status.NEEDS_JUDGEMENT, summary, None, remedy=remedy)
    elif reaches := [e for e in analysis.controls.unchecked_reaches if not rule.holds(e.fall_ft)]:
        summary = message(
            "Beyond {tags}, the channel falls up to {fall} in the work with no further check.",
            tags=listed_tags(each.check for each in reaches),
            fall=rule.show(max_ft := max(each.fall_ft for each in reaches)),
        )
        yield rule.measure(
            Status.NEEDS_JUDGEMENT,
            summary,
            max_ft,
            remedy=message("Put a check in every {fall} of fall.", fall=rule.amount),
            where=shapely.MultiLineString([each.line for each in reaches]),
        )
    elif others := _without_checks(analysis, rule):
        yield from others
    elif rule.holds(max_ft := max(each.fall_ft for each in spacings)):
        summary = message(
            "The greatest fall from one ditch check to the next is {fall}.", fall=rule.show(max_ft)
        )
        yield rule.measure(Status.MET, summary, max_ft).given(routing_doubts(analysis))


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
