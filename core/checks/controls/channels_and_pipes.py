"""Channel mat, ditch checks, and the protection of inlets: 105-7(c)(4)c and f."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import shapely

from ... import wording
from ...analysis.controls.control import Control, drawn_shapes
from ...analysis.controls.inlets_and_outlets import InletLoad
from ...analysis.controls.linings_and_ditch_checks import (
    MIN_CHECK_IN,
    SLIVER_FT,
    check_spacings,
    dry_site,
    falls_in_the_work,
    spans_the_flow,
    unchecked_reaches,
    unknown_heights,
)
from ...analysis.controls.routes import ACROSS_CHANNEL_FT
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import DEPTH_IN
from ...model.control_types import CHANNEL_LININGS, DITCH_CHECK, INLET_PROTECTION, Effect
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.roles import OPENING_ROLES, FeatureKind, missing_layers
from ...model.rules import Rules, Threshold
from ...text import joined, message
from ...units import SQFT_PER_ACRE
from ..timing import worst_in_time
from .findings import (
    NO_CONTROLS,
    POOR_DEM,
    WHOLE_FEET,
    about_control,
    citing,
    follows_runoff,
    has_controls,
    lining_doubts,
    listed_tags,
    out_of_service,
    routing_blockers,
    routing_doubts,
    surface_doubts,
)

NOT_YET_LINED = Doubt.to_judge(
    message("some of it is off the site, in water or in a trap"),
    message("Line that part too, or show when and by whom it will be lined."),
)

# DNR standard 1062. The lower limit is for manufactured and biodegradable checks.
MAX_STONE_IN, MAX_OTHER_IN = 36, 16
MANUFACTURED = re.compile(
    r"manufactur|\blogs?\b|wattle|sock|straw|\bhay\b|bale|coir|fib(er|re)|excelsior|foam|dike|"
    r"fence|fabric"
)


def check_channel_mat(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that mat or stone lines every permanent drainage way (105-7(c)(4)f)."""
    rule = rules.channel_mat
    if not has_controls(analysis):
        yield rule.not_checked(NO_CONTROLS)
        return
    bare = analysis.channel_coverage
    missed = Range(bare.uncovered.length + bare.out_of_reach.length)
    words = {"bare": wording.number(missed.base), "length": wording.number(bare.needed.length)}
    summary = message("Mat or stone covers all {length} ft of permanent drainage way.", **words)
    if missed.base:
        summary = message(
            "No channel mat is drawn on {bare} ft of the {length} ft of permanent drainage way.",
            **words,
        )
        summary = joined([summary, out_of_service(analysis, bare.uncovered, *CHANNEL_LININGS)])
    found = rule.with_limit("<", SLIVER_FT, WHOLE_FEET).judge(
        missed.widened(NOT_YET_LINED, down=bare.out_of_reach.length),
        summary,
        remedy=message("Draw channel mat or riprap along it."),
        where=(bare.uncovered | bare.out_of_reach) or bare.needed,
    )
    if bare.needed.is_empty:
        summary = message("The work leaves no permanent drainage way.")
        found = rule.finding(Status.NOT_APPLICABLE, summary)
    doubts = routing_blockers(analysis) or _hidden_channels(analysis)
    yield replace(found, limit=None).given(doubts + lining_doubts(analysis, bare.needed))


def _hidden_channels(analysis: SiteAnalysis) -> list[Doubt]:
    """Land beyond the DEM can make a channel of a swale that is too slight to be one without it."""
    routes = analysis.controls.final_routes
    terrain, is_open = routes.terrain, routes.is_lower_bound & ~routes.concentrated
    is_thread = routes.tributary_sqft >= terrain.min_concentrated_sqft
    may_hide_one = bool((is_open & is_thread & terrain.disturbed).any())
    return surface_doubts(analysis) + [POOR_DEM] * may_hide_one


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
    problems = [each for each in findings if each.status is not Status.MET]
    yield from (citing(DITCH_CHECK, finding) for finding in problems or findings)


def _astray(analysis: SiteAnalysis, rule: Threshold) -> Iterator[Finding]:
    routes = analysis.controls.final_routes
    if astray := [c for c in routes.of(Effect.DITCH_CHECK) if not spans_the_flow(routes, c)]:
        tags, where = listed_tags(astray), shapely.union_all([each.geometry for each in astray])
        summary = message(
            "These do not reach across a channel and up its banks: {tags}.", tags=tags
        )
        remedy = message("Draw each across its channel, from bank to bank.")
        yield rule.finding(Status.NOT_MET, summary, about="placement", remedy=remedy, where=where)


def _without_checks(analysis: SiteAnalysis, rule: Threshold) -> list[Finding]:
    """The ordinance names no ditch checks, and mat or a trap may serve in their place."""
    routes, ways = analysis.controls.final_routes, analysis.channel_coverage.needed
    checked = drawn_shapes(routes.of(Effect.DITCH_CHECK)).buffer(ACROSS_CHANNEL_FT)
    falls = falls_in_the_work(routes, ways - checked)
    if not (steep := {line: fall_ft for line, fall_ft in falls if not rule.holds(fall_ft)}):
        return []
    fall = rule.show(max_ft := max(steep.values()))
    summary = message(
        "A drainage way with no ditch check falls up to {fall} in the work.", fall=fall
    )
    remedy, where = _more_checks(rule), shapely.MultiLineString(list(steep))
    return [rule.measure(Status.NEEDS_JUDGEMENT, summary, max_ft, remedy=remedy, where=where)]


def _more_checks(rule: Threshold) -> str:
    return message("Put a check in every {fall} of fall.", fall=rule.amount)


def _heights(checks: list[Control], rule: Threshold) -> Iterator[Finding]:
    unstated = [each for each in checks if each.feature.detail(DEPTH_IN) is None]
    tall = [
        each
        for each in checks
        if MAX_OTHER_IN < (each.feature.detail(DEPTH_IN) or 0) <= MAX_STONE_IN
        if not (each.material and each.may_be_stone) and not MANUFACTURED.search(each.material)
    ]
    if unstated:
        doubt = unknown_heights(listed_tags(unstated))
        yield rule.not_checked(doubt, about="height", where=drawn_shapes(unstated))
    if tall:
        cause = message(
            "only stone may be over {most} in high, and the material of {tags} is not known",
            most=MAX_OTHER_IN,
            tags=listed_tags(tall),
        )
        doubt = Doubt(cause, message("Give the material of each ditch check."))
        yield rule.not_checked(doubt, about="material", where=drawn_shapes(tall))
    for check in checks:
        is_low = MANUFACTURED.search(check.material) and not check.may_be_stone
        height_in, max_in = check.feature.detail(DEPTH_IN), MAX_OTHER_IN if is_low else MAX_STONE_IN
        if height_in is not None and not MIN_CHECK_IN <= height_in <= max_in:
            height = wording.trimmed(height_in)
            summary = message("{tag} is {height} in high.", tag=check.tag, height=height)
            remedy = message("Make it {least} to {most} in high.", least=MIN_CHECK_IN, most=max_in)
            names: dict[str, Any] = about_control(check) | {"about": f"{check.tag} height"}
            yield rule.finding(Status.NOT_MET, summary, remedy=remedy, **names)


def _spacings(analysis: SiteAnalysis, rule: Threshold) -> Iterator[Finding]:
    routes, remedy = analysis.controls.final_routes, _more_checks(rule)
    spacings = check_spacings(routes)
    for each in (each for each in spacings if not rule.holds(each.fall_ft)):
        words = {"fall": rule.show(each.fall_ft), "upper": each.upper.tag, "lower": each.lower.tag}
        summary = message("The channel falls {fall} from {upper} to {lower}.", **words)
        names = about_control(each.upper, each.line)
        yield rule.measure(Status.NOT_MET, summary, each.fall_ft, remedy=remedy, **names)
    if not spacings:
        lone = message("No ditch check has another below it on the same path of flow.")
        summary = joined([lone, out_of_service(analysis, analysis.plan.site, Effect.DITCH_CHECK)])
        fall = rule.amount
        remedy = message("See that each channel has a check in every {fall} of fall.", fall=fall)
        yield rule.measure(Status.NEEDS_JUDGEMENT, summary, None, remedy=remedy)
    elif reaches := [each for each in unchecked_reaches(routes) if not rule.holds(each.fall_ft)]:
        summary = message(
            "Beyond {tags}, the channel falls up to {fall} in the work with no further check.",
            tags=listed_tags(each.check for each in reaches),
            fall=rule.show(max_ft := max(each.fall_ft for each in reaches)),
        )
        where = shapely.MultiLineString([each.line for each in reaches])
        yield rule.measure(Status.NEEDS_JUDGEMENT, summary, max_ft, remedy=remedy, where=where)
    elif others := _without_checks(analysis, rule):
        yield from others
    elif rule.holds(max_ft := max(each.fall_ft for each in spacings)):
        fall = rule.show(max_ft)
        summary = message(
            "The greatest fall from one ditch check to the next is {fall}.", fall=fall
        )
        yield rule.measure(Status.MET, summary, max_ft).given(routing_doubts(analysis))


@follows_runoff("inlet_protection")
def check_inlets(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that the inlets below the work are protected and not overloaded (105-7(c)(4)c)."""
    rule, loads = rules.inlet_protection, analysis.controls.inlet_loads
    has_inlets = analysis.plan.of(FeatureKind.INLET, FeatureKind.CULVERT)
    doubts = routing_doubts(analysis) if has_inlets else []
    structures = (load.opening.structure for load in loads)
    for _, key in sorted({(each.name, each.id) for each in structures}):
        own = (each for each in loads if each.opening.structure.id == key)
        worst = worst_in_time(analysis, ((_inlet(e, rule, analysis), e.routes) for e in own))
        yield citing(INLET_PROTECTION, worst.given(doubts))
    unread = missing_layers(analysis.plan.unknown(OPENING_ROLES))
    if not loads:
        summary = message("No inlet or culvert that is drawn takes runoff from disturbed ground.")
        yield rule.finding(Status.NOT_APPLICABLE, summary).given([*doubts, *unread])
    elif unread:
        yield rule.not_checked(*unread)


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
    takes = joined([takes, *_where_it_goes(load)])
    missed = Status.NOT_MET if load.is_direct else Status.NEEDS_JUDGEMENT
    indirect = message("What comes from the site has passed another control.")
    passed, routes = "" if load.is_direct else indirect, load.routes
    if device is None and (pool := load.outlet_of):
        settled = message("It is the outlet of {trap}, which protects it.", trap=pool.tag)
        found = rule.measure(Status.MET, joined([takes, settled]), load.acres.base, **names)
        return found.given(routes.trap_doubts_below(routes.mask_of(load.opening.cells)))
    if device is None:
        is_outlet = routes.in_working_trap[load.opening.cells].any()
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
    if rule.holds(float(routes.tributary_sqft[load.opening.cells].sum()) / SQFT_PER_ACRE):
        return found
    above = routes.partly_to(routes.mask_of(load.opening.cells))
    return found.given(routes.trap_doubts_below(above & routes.in_trap))


def _where_it_goes(load: InletLoad) -> Iterator[str]:
    cell, routes = int(load.opening.cells[0]), load.routes
    if (inlet := routes.terrain.inlets.get(cell)) and inlet.system and inlet.run:
        yield message("It is piped to {end}.", end=inlet.system.destination)
    for split in (each for each in routes.sediment_flow.splits if each.cell == cell):
        share = wording.percent_of_whole(split.share)
        yield message("When protected, it passes on {share} of the 2-year peak.", share=share)
