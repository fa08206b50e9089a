"""Where runoff needs a control, and whether it passes one: 105-7(c)(4)b, f and h, and (d).

Each check first finds the need from the terrain alone. If controls are drawn and the runoff can be
followed through them, it then judges them.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import shapely
from shapely import Geometry

from .. import wording
from ..analysis.controls.control import drawn_shapes
from ..analysis.controls.routed_terrain import OPEN_CATCHMENT, water_area, waters_of
from ..analysis.controls.uncontrolled_runoff import (
    SLIVER_SQFT,
    ExitKind,
    RunOn,
    UncontrolledRunoff,
    uncaught_off_site_sqft,
)
from ..analysis.drainage.discharges import Discharge, DischargeKind
from ..analysis.drainage.runoff import MIN_ACRES, Runoff
from ..analysis.footprints import trench_centrelines
from ..analysis.quantities import restored_ground
from ..analysis.site_analysis import SiteAnalysis
from ..model.control_types import Effect
from ..model.evidence import Doubt, Range
from ..model.findings import Finding, Status
from ..model.geometry import bearing_deg, lines_of, polygons_of, union_of
from ..model.grounds import Condition
from ..model.roles import WATER_KINDS, WATER_ROLES, FeatureKind, missing_layers
from ..model.rules import SQUARE_FEET, Clause, Rules
from ..text import joined, message
from ..units import SQFT_PER_ACRE
from .check import with_verdict
from .controls.fences import hidden_flow_doubts
from .controls.findings import (
    NO_SURFACE,
    POOR_DEM,
    follows_runoff,
    routing_blockers,
    routing_doubts,
    urgency,
)
from .timing import worst_in_time

# More than any Wisconsin county's 100-year, 24-hour rain.
NEVER_SPILLS_IN = 10

# A machine and the spoil bare at least this much ground along a trench.
TRENCH_STRIP_FT = 10

TRAP_IT = message("Put a sediment trap or basin across it, or protect the inlet that takes it.")
LEAVES_THE_SITE = Doubt.to_judge(
    message("runoff that may pass no control leaves the site, and may reach water beyond"),
    message("Catch it on the site."),
)


def check_offsite_runoff(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that runoff from off the site is diverted or provided for (105-7(c)(4)b)."""
    if not analysis.runoffs:
        yield rules.offsite_runoff.not_checked(NO_SURFACE)
        return
    largest = max(reversed(analysis.runoffs), key=lambda each: round(each.upslope_acres, 2))
    finding = _offsite(largest, analysis)
    if finding.status is Status.NEEDS_JUDGEMENT and not routing_blockers(analysis):
        finding = _judge_run_on(finding, analysis)
    yield finding


def check_channel_flow(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that concentrated flow passes a control before each outfall (105-7(c)(4)f)."""
    if (runoff := analysis.runoff) is None:
        yield rules.channel_flow.not_checked(NO_SURFACE)
    elif routing_blockers(analysis):
        findings = [_outfall(outfall, rules) for outfall in runoff.outfalls]
        yield from findings or [_no_outfall(analysis, rules)]
    else:
        findings = [_judge_outfall(_outfall(o, rules), o, analysis) for o in runoff.outfalls]
        findings += _other_channels(analysis, rules)
        yield from findings or [_no_outfall(analysis, rules).given(routing_doubts(analysis))]


def check_overland_flow(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that sheet flow from disturbed ground passes a control (105-7(c)(4)h)."""
    if (runoff := analysis.runoff) is None:
        yield rules.overland_flow.not_checked(NO_SURFACE)
    elif routing_blockers(analysis):
        yield _overland(runoff, rules)
    else:
        yield _judge_overland_flow(_overland(runoff, rules), analysis)


def check_ponding(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Reports the depressions in which water ponds on the finished site (105-9(b)(6)c)."""
    runoff = analysis.runoff
    ponds = [p for p in runoff.ponds if p.is_on_site and not p.is_mapped_water] if runoff else []
    if not ponds:
        return
    deepest = max(ponds, key=lambda pond: pond.depth_ft)
    wet = shapely.union_all([pond.polygon for pond in ponds]) & analysis.plan.site
    summary = message(
        "Water ponds on {area} of the site, in {depressions} up to {depth} deep.",
        area=wording.sqft(wet.area),
        depressions=wording.counted(len(ponds), message("depression"), message("depressions")),
        depth=wording.feet(deepest.depth_ft),
    )
    remarks = []
    if (earlier := analysis.runoffs.first) is not runoff:
        new_sqft = (wet - union_of(pond.polygon for pond in earlier.ponds)).area
        if new_sqft > 0.1 * wet.area:
            remarks.append(message("{area} of that is new.", area=wording.sqft(new_sqft)))
        else:
            remarks.append(message("It also ponds on the existing grade."))
    if held := [pond.name for pond in ponds if pond.is_held]:
        names = wording.listed(held)
        remarks.append(message("No design storm fills {ponds}, so runoff ends there.", ponds=names))
    if not deepest.is_held and deepest.runoff_to_fill_in > NEVER_SPILLS_IN:
        overflow = message(
            "{pond} is assumed to overflow, though that would take {inches} in of runoff.",
            pond=deepest.name,
            inches=wording.number(deepest.runoff_to_fill_in),
        )
        remarks.append(overflow)
    yield rules.ponding.finding(
        Status.NEEDS_JUDGEMENT,
        joined([summary, *remarks]),
        remedy=message(
            "If a culvert or inlet drains it, add that. Otherwise regrade, or show that "
            "ponding there is acceptable."
        ),
        where=polygons_of(wet),
        measured=round(deepest.depth_ft, 2),
        unit="ft",
    )


def _offsite(runoff: Runoff, analysis: SiteAnalysis) -> Finding:
    rule, acres = analysis.rules.offsite_runoff, round(runoff.upslope_acres, 2)
    runs_off_dem = not all(each.upslope_is_complete for each in analysis.runoffs)
    area = wording.acres(acres)
    little = message("Only {area} of off-site land was found to drain onto the site.", area=area)
    summary = little if acres else message("No off-site land was found to drain onto the site.")
    finding = rule.finding(Status.NOT_APPLICABLE, summary, measured=acres, unit="acres")
    if runoff.upslope_acres >= MIN_ACRES:
        summary = message("{area} of off-site land drains onto the site.", area=area)
        if runs_off_dem:
            summary = message("At least {area} of off-site land drains onto the site.", area=area)
        remedy = message("Divert it around the work, or size the controls for it.")
        status, where = Status.NEEDS_JUDGEMENT, runoff.upslope or None
        finding = replace(finding, status=status, summary=summary, remedy=remedy, geometry=where)
    return replace(finding, high=None).given([OPEN_CATCHMENT]) if runs_off_dem else finding


def _no_outfall(analysis: SiteAnalysis, rules: Rules) -> Finding:
    may_hide_one = any(
        not runoff.sees_channels
        or any(each.kind is DischargeKind.UNMAPPED for each in runoff.discharges)
        for runoff in analysis.runoffs
    )
    summary = message("No concentrated flow was found to leave the site.")
    finding = rules.channel_flow.finding(Status.NOT_APPLICABLE, summary)
    return finding.given([POOR_DEM] * may_hide_one)


def _outfall(outfall: Discharge, rules: Rules) -> Finding:
    needs_control = _drains_disturbed_ground(outfall)
    way = message("a channel")
    if outfall.structure:
        way = joined([outfall.kind.value, outfall.structure.name])
    remedy = message("Trap the sediment above it, and mat permanent drainage ways.")
    if outfall.kind is DischargeKind.INLET:
        remedy = message("Protect the inlet, and mat permanent drainage ways.")
    elif outfall.kind is DischargeKind.SEWER:
        remedy = message("Protect its inlets, or lead it through a basin.")
    words = {"outfall": outfall.name, "side": outfall.side, "land": _describe_land([outfall])}
    return rules.channel_flow.finding(
        Status.NEEDS_JUDGEMENT if needs_control else Status.NOT_APPLICABLE,
        message("{outfall}, {way} to the {side}, drains {land}.", way=way, **words),
        about=outfall.name,
        subject=outfall.name,
        remedy=remedy if needs_control else None,
        where=outfall.geometry,
        measured=round(outfall.onsite_acres, 2),
        unit="acres",
    )


def _overland(runoff: Runoff, rules: Rules) -> Finding:
    rule = rules.overland_flow
    reaches = [reach for reach in runoff.reaches if _drains_disturbed_ground(reach)]
    if not reaches:
        summary = message("No sheet flow from disturbed ground leaves the site.")
        return rule.finding(Status.NOT_APPLICABLE, summary)
    lines = shapely.MultiLineString([reach.geometry for reach in reaches])
    numbers = wording.listed(str(reach.number) for reach in reaches)
    named = message("reach {number}", number=numbers)
    if reaches[1:]:
        named = message("reaches {numbers}", numbers=numbers)
    return rule.finding(
        Status.NEEDS_JUDGEMENT,
        message(
            "Sheet flow leaves along {length} ft of boundary ({reaches}), from {land}.",
            length=wording.number(lines.length),
            reaches=named,
            land=_describe_land(reaches),
        ),
        remedy=message("Show silt fence or a filter strip below the disturbed ground."),
        where=lines,
        measured=round(lines.length),
        unit="ft",
    )


def _drains_disturbed_ground(discharge: Discharge) -> bool:
    """With no limits drawn, any of the site may be disturbed."""
    return discharge.disturbed_acres is None or discharge.disturbed_acres >= 0.001


def _describe_land(discharges: list[Discharge]) -> str:
    area = wording.acres(sum(each.onsite_acres for each in discharges))
    if discharges[0].disturbed_acres is None:
        return message("{area} of the site", area=area)
    disturbed_acres = sum(each.disturbed_acres or 0 for each in discharges)
    if disturbed_acres >= 0.005:
        acres = wording.number(disturbed_acres, 2)
        return message("{area} of the site, {acres} of it disturbed", area=area, acres=acres)
    if _drains_disturbed_ground(discharges[0]):
        return message("{area} of the site, little of it disturbed", area=area)
    return message("{area} of the site, none of it disturbed", area=area)


def _judge_outfall(finding: Finding, outfall: Discharge, analysis: SiteAnalysis) -> Finding:
    """The finding on what an outfall drains, judged by whether that passes a control."""
    if leaks := [e for e in _uncontrolled(analysis, ExitKind.CHANNEL) if e.outfall is outfall]:
        rule = analysis.rules.channel_flow
        # Its acres are those of the finished ground, and the leak may be on another.
        drains = finding.summary
        if analysis.plan.proposed:
            drains = message("When the work is done, {drains}", drains=drains)
        return with_verdict(finding, _judge_leaks(analysis, rule, leaks, drains, TRAP_IT))
    if finding.status is not Status.NOT_APPLICABLE:
        summary = joined([finding.summary, message("What is disturbed passes a control first.")])
        finding = replace(finding, status=Status.MET, summary=summary, remedy=None)
    unseen = [
        *_unfollowed_on_site(analysis, outfall.area),
        *hidden_flow_doubts(analysis, outfall.area),
    ]
    return finding.given(routing_doubts(analysis) + unseen)


def _other_channels(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """The flow that leaves by no final outfall: before the grading, or below a berm."""
    by_side: dict[str, list[UncontrolledRunoff]] = {}
    for leak in (e for e in _uncontrolled(analysis, ExitKind.CHANNEL) if e.outfall is None):
        by_side.setdefault(_side(leak.places[0], analysis), []).append(leak)
    for side, leaks in by_side.items():
        opening = message("Concentrated flow leaves the site to the {side}.", side=side)
        names = {"about": side, "subject": message("Concentrated flow to the {side}", side=side)}
        yield _judge_leaks(analysis, rules.channel_flow, leaks, opening, TRAP_IT, **names)


def _judge_overland_flow(finding: Finding, analysis: SiteAnalysis) -> Finding:
    """The finding on sheet flow, judged by whether all of it passes a control."""
    rule = analysis.rules.overland_flow
    if leaks := _uncontrolled(analysis, ExitKind.SHEET):
        sides = dict.fromkeys(_side(place, analysis) for leak in leaks for place in leak.places)
        opening = message("Sheet flow leaves the site to the {sides}.", sides=wording.listed(sides))
        remedy = message("Put silt fence on the contour below it, or lead it to a trap.")
        return _judge_leaks(analysis, rule, leaks, opening, remedy)
    if finding.status is not Status.NOT_APPLICABLE or analysis.controls.all:
        summary = message(
            "No sheet flow from disturbed ground leaves the site without passing a control."
        )
        finding = rule.finding(Status.MET, summary)
    return finding.given([*routing_doubts(analysis), *_unfollowed_work(analysis)])


@follows_runoff("before_water")
def check_runoff_to_water(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that runoff from disturbed ground passes a control before any water (105-7(d))."""
    rule, plan = rules.before_water, analysis.plan
    by_water: dict[str, list[UncontrolledRunoff]] = {}
    for leak in _uncontrolled(analysis, ExitKind.WATER):
        water = min(waters_of(plan), key=lambda each: each.geometry.distance(leak.places[0]))
        by_water.setdefault(water.phrase, []).append(leak)
    for name, leaks in by_water.items():
        opening = message("Runoff enters {water}.", water=name)
        remedy, subject = message("Put a control above it."), wording.capitalized(name)
        yield _judge_leaks(analysis, rule, leaks, opening, remedy, about=name, subject=subject)
    if by_water:
        return
    found = rule.finding(Status.MET, message("No runoff was found to reach water uncaught."))
    if leaks := _uncontrolled(analysis, ExitKind.SHEET) + _uncontrolled(analysis, ExitKind.CHANNEL):
        found = replace(found.given([LEAVES_THE_SITE]), ground=_hillside(leaks))
        yield worst_in_time(analysis, ((found, leak.routes) for leak in leaks))
    else:
        unseen = [*missing_layers(plan.unknown(WATER_ROLES)), *_possible_water(analysis)]
        unseen += routing_doubts(analysis) + hidden_flow_doubts(analysis)
        yield found.given([*unseen, *_unfollowed_work(analysis), *_work_in_water(analysis)])


def _judge_run_on(finding: Finding, analysis: SiteAnalysis) -> Finding:
    """The finding on what drains onto the site, judged by whether it crosses the work."""
    finding = replace(finding, reading=analysis.rules.run_on.reading)
    judged = [(_run_on(finding, each, analysis), each) for each in analysis.controls.run_ons]
    judged.sort(key=lambda e: (urgency(e[0]), -e[1].untrapped_acres, -e[1].trapped_acres))
    is_open = not all(runoff.upslope_is_complete for runoff in analysis.runoffs)
    worst = worst_in_time(analysis, ((found, each.routes) for found, each in judged))
    return worst.given(routing_doubts(analysis) + [OPEN_CATCHMENT] * is_open)


def _run_on(finding: Finding, run_on: RunOn, analysis: SiteAnalysis) -> Finding:
    routes, grid = run_on.routes, run_on.routes.terrain.grid
    if run_on.untrapped_acres >= MIN_ACRES:
        sentence = message(
            "{area} of it crosses disturbed ground {when}, and passes no trap or basin.",
            area=wording.acres(run_on.untrapped_acres),
            when=analysis.controls.when(routes),
        )
        is_little = analysis.rules.run_on.holds(run_on.untrapped_acres)
        entries = routes.terrain.points(run_on.entries)
        spots = shapely.buffer(entries, 2 * grid.cell_ft, quad_segs=1)
        return replace(
            finding,
            status=Status.NEEDS_JUDGEMENT if is_little else Status.NOT_MET,
            summary=joined([finding.summary, sentence]),
            remedy=message("Divert it around the work, or lead it to a trap that is sized for it."),
            geometry=shapely.union_all(spots).simplify(grid.cell_ft),
        )
    sentence, doubts = message("It keeps off the disturbed ground."), []
    if run_on.trapped_acres >= MIN_ACRES:
        sentence = message(
            "{area} of it passes a trap or a basin, and counts in its size. The rest keeps off the "
            "disturbed ground.",
            area=wording.acres(run_on.trapped_acres),
        )
        doubts = routes.trap_doubts_below(run_on.trapped)
    summary = joined([finding.summary, sentence])
    return replace(finding, status=Status.MET, summary=summary, remedy=None).given(doubts)


def _unfollowed_on_site(analysis: SiteAnalysis, within: Geometry) -> Iterator[Doubt]:
    if (sqft := _uncaught_outside_limits_sqft(analysis, within)) > SLIVER_SQFT:
        area = wording.sqft(sqft)
        cause = message(
            "runoff from {area} of work outside the limits passes no control", area=area
        )
        yield Doubt.to_judge(cause, message("Extend the limits around that work."))


def _unfollowed_work(analysis: SiteAnalysis) -> Iterator[Doubt]:
    yield from _unfollowed_on_site(analysis, analysis.plan.site)
    pads = drawn_shapes(analysis.controls.of(Effect.TRACKING_PAD))
    if (sqft := _uncaught_off_site_sqft(analysis, pads)) > SLIVER_SQFT:
        area = wording.sqft(sqft)
        cause = message("runoff from {area} of work off the site passes no control", area=area)
        yield Doubt.to_judge(cause, message("Show controls for that work too."))


def _uncaught_outside_limits_sqft(analysis: SiteAnalysis, within: Geometry) -> float:
    """Building, demolition, clearing and trenches bare ground, whatever the limits show."""
    plan, controls = analysis.plan, analysis.controls
    pads = drawn_shapes(controls.of(Effect.TRACKING_PAD))
    removed = [
        each for each in plan.of(FeatureKind.STRUCTURE) if each.only_in is Condition.EXISTING
    ]
    new = [polygons_of(each.geometry) for each in (*plan.added(FeatureKind.STRUCTURE), *removed)]
    new.append(analysis.disturbance.clearing_outside)
    trenches = trench_centrelines(analysis.disturbance.trenches)
    built = union_of([*new, trenches.buffer(TRENCH_STRIP_FT / 2, cap_style="flat")])
    if (
        outside := polygons_of(polygons_of(built & within) - controls.work - pads)
    ).area <= SLIVER_SQFT:
        return 0
    uncaught = ((r.terrain, r.terrain.shared_mask(outside) & ~r.is_caught) for r in controls.routes)
    return max((terrain.area_sqft(cells) for terrain, cells in uncaught), default=0)


def _uncaught_off_site_sqft(analysis: SiteAnalysis, pads: Geometry) -> float:
    """Pavement, roofs and tracking pads shed no soil."""
    if (analysis.controls.work - analysis.plan.site).area <= SLIVER_SQFT:
        return 0
    bare = polygons_of(polygons_of(restored_ground(analysis) - analysis.plan.site) - pads)
    return max(uncaught_off_site_sqft(each, bare) for each in analysis.controls.routes)


def _possible_water(analysis: SiteAnalysis) -> Iterator[Doubt]:
    """Ground that may be water or wetland, and that runoff reaches before it is caught."""
    for area in analysis.possible_areas:
        if area.kind in WATER_KINDS and not routing_blockers(analysis):
            for routes in analysis.controls.routes:
                wet = routes.terrain.shared_mask(area.area)
                reaching = routes.sources & routes.tributary_to(wet)
                if routes.terrain.area_sqft(reaching & ~routes.is_caught_above(wet)) > SLIVER_SQFT:
                    yield area.doubt
                    break


def _work_in_water(analysis: SiteAnalysis) -> list[Doubt]:
    if (sqft := (analysis.controls.work & water_area(analysis.plan, 0.5)).area) < 1:
        return []
    cause = message("{area} of the work lies in the water itself", area=wording.sqft(sqft))
    remedy = message("Keep the work out of the water, or show how it will be isolated.")
    return [Doubt.to_judge(cause, remedy)]


def _uncontrolled(analysis: SiteAnalysis, exit_kind: ExitKind) -> list[UncontrolledRunoff]:
    return [leak for leak in analysis.controls.uncontrolled_runoff if leak.exit_kind is exit_kind]


def _side(place: Geometry, analysis: SiteAnalysis) -> str:
    return wording.compass(bearing_deg(analysis.plan.site.centroid, place))


def _judge_leaks(
    analysis: SiteAnalysis,
    rule: Clause,
    leaks: list[UncontrolledRunoff],
    opening: str,
    remedy: str,
    **names: Any,
) -> Finding:
    """The stage in which most gets away stands for the job. Its measurement is in acres."""
    judged, sliver = [], rule.with_limit("<=", SLIVER_SQFT, SQUARE_FEET)
    for routes in dict.fromkeys(leak.routes for leak in leaks):
        own = [leak for leak in leaks if leak.routes is routes]
        area = sum((leak.sqft for leak in own), Range(0))
        shown = wording.sqft(round(area.base or area.high, -1))
        words = {"area": shown, "when": analysis.controls.when(routes)}
        sentence = message("It carries runoff from {area} of disturbed ground, {when}.", **words)
        if area.low:
            sentence = message(
                "It carries uncaught runoff from {area} of disturbed ground, {when}.", **words
            )
        found = sliver.judge(area, joined([opening, sentence]), remedy=remedy, **names)
        judged.append((found, routes))
    _, routes = min(judged, key=lambda each: urgency(each[0]))
    found, own = worst_in_time(analysis, judged), [e for e in leaks if e.routes is routes]
    where = lines_of(shapely.GeometryCollection([leak.lines() for leak in own])) or own[0].places[0]
    figures = {"measured": found.measured, "low": found.low, "high": found.high}
    acres: dict[str, Any] = {key: round((e or 0) / SQFT_PER_ACRE, 3) for key, e in figures.items()}
    return replace(found, limit=None, unit="acres", geometry=where, ground=_hillside(own), **acres)


def _hillside(leaks: list[UncontrolledRunoff]) -> Geometry | None:
    return max(leaks, key=lambda leak: leak.cells.size).hillside or None
