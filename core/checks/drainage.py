"""Where runoff needs a control: 105-7(c)(4)b, f and h.

Each check first finds the need from the terrain alone. If controls are drawn and the runoff can be
followed through them, `controls/runoff.py` then judges them.
"""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from .. import wording
from ..analysis.controls.routed_terrain import OPEN_CATCHMENT
from ..analysis.drainage.discharges import Discharge, DischargeKind
from ..analysis.drainage.runoff import MIN_ACRES, Runoff
from ..analysis.site_analysis import SiteAnalysis
from ..model.findings import Finding, Status
from ..model.geometry import EMPTY, polygons_of
from ..model.rules import Rules
from ..text import joined, message
from .controls.findings import NO_SURFACE, POOR_DEM, routing_blockers, routing_doubts
from .controls.runoff import check_other_channels, judge_outfall, judge_overland_flow, judge_run_on

# More than any Wisconsin county's 100-year, 24-hour rain.
NEVER_SPILLS_IN = 10


def check_offsite_runoff(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that runoff from off the site is diverted or provided for (105-7(c)(4)b)."""
    if not analysis.runoffs:
        yield rules.offsite_runoff.not_checked(NO_SURFACE)
        return
    largest = max(reversed(analysis.runoffs), key=lambda each: round(each.upslope_acres, 2))
    finding = _offsite(largest, analysis)
    if finding.status is Status.NEEDS_JUDGEMENT and not routing_blockers(analysis):
        finding = judge_run_on(finding, analysis)
    yield finding


def check_channel_flow(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that concentrated flow passes a control before each outfall (105-7(c)(4)f)."""
    if (runoff := analysis.runoff) is None:
        yield rules.channel_flow.not_checked(NO_SURFACE)
    elif routing_blockers(analysis):
        findings = [_outfall(outfall, rules) for outfall in runoff.outfalls]
        yield from findings or [_no_outfall(analysis, rules)]
    else:
        findings = [judge_outfall(_outfall(o, rules), o, analysis) for o in runoff.outfalls]
        findings += check_other_channels(analysis, rules)
        yield from findings or [_no_outfall(analysis, rules).given(routing_doubts(analysis))]


def check_overland_flow(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that sheet flow from disturbed ground passes a control (105-7(c)(4)h)."""
    if (runoff := analysis.runoff) is None:
        yield rules.overland_flow.not_checked(NO_SURFACE)
    elif routing_blockers(analysis):
        yield _overland(runoff, rules)
    else:
        yield judge_overland_flow(_overland(runoff, rules), analysis)


def check_ponding(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Reports the depressions in which water ponds on the finished site (105-9(b)(6)c)."""
    if (runoff := analysis.runoff) is None:
        return
    ponds = [pond for pond in runoff.ponds if pond.is_on_site and not pond.is_mapped_water]
    if not ponds:
        return
    deepest = max(ponds, key=lambda pond: pond.depth_ft)
    wet = shapely.union_all([pond.polygon for pond in ponds])
    on_site = wet.intersection(analysis.plan.site)
    sentences = [
        message(
            "Water ponds on {area} of the site, in {depressions} up to {depth} deep.",
            area=wording.sqft(on_site.area),
            depressions=wording.counted(len(ponds), message("depression"), message("depressions")),
            depth=wording.feet(deepest.depth_ft),
        )
    ]
    if (earlier := analysis.runoffs.first) is not runoff:
        new_sqft = on_site.difference(
            shapely.union_all([EMPTY, *(p.polygon for p in earlier.ponds)])
        ).area
        if new_sqft > 0.1 * on_site.area:
            sentences.append(message("{area} of that is new.", area=wording.sqft(new_sqft)))
        else:
            sentences.append(message("It also ponds on the existing grade."))
    if held := [pond.name for pond in ponds if pond.is_held]:
        sentences.append(
            message(
                "No design storm fills {ponds}, so runoff ends there.", ponds=wording.listed(held)
            )
        )
    if not deepest.is_held and deepest.runoff_to_fill_in > NEVER_SPILLS_IN:
        sentences.append(
            message(
                "{pond} is assumed to overflow, though that would take {inches} in of runoff.",
                pond=deepest.name,
                inches=wording.number(deepest.runoff_to_fill_in),
            )
        )
    yield rules.ponding.finding(
        Status.NEEDS_JUDGEMENT,
        joined(sentences),
        remedy=(
            message(
                "If a culvert or inlet drains it, add that. Otherwise regrade, or show that "
                "ponding there is acceptable."
            )
        ),
        where=polygons_of(on_site),
        measured=round(deepest.depth_ft, 2),
        unit="ft",
    )


def _offsite(runoff: Runoff, analysis: SiteAnalysis) -> Finding:
    rule, acres = analysis.rules.offsite_runoff, round(runoff.upslope_acres, 2)
    runs_off_dem = not all(each.upslope_is_complete for each in analysis.runoffs)
    summary = message("No off-site land was found to drain onto the site.")
    if acres:
        summary = message(
            "Only {area} of off-site land was found to drain onto the site.",
            area=wording.acres(acres),
        )
    finding = rule.finding(Status.NOT_APPLICABLE, summary, measured=acres, unit="acres")
    if runoff.upslope_acres >= MIN_ACRES:
        summary = message(
            "{area} of off-site land drains onto the site.", area=wording.acres(acres)
        )
        if runs_off_dem:
            summary = message(
                "At least {area} of off-site land drains onto the site.", area=wording.acres(acres)
            )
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
    return rules.channel_flow.finding(Status.NOT_APPLICABLE, summary).given(
        [POOR_DEM] * may_hide_one
    )


def _outfall(outfall: Discharge, rules: Rules) -> Finding:
    needs_control = _drains_disturbed_ground(outfall)
    way = message("a channel")
    if outfall.structure:
        way = joined([outfall.kind.value, outfall.structure.name])
    remedy = message("Trap the sediment above it, and mat permanent drainage ways.")
    if outfall.kind is DischargeKind.INLET:
        remedy = message("Protect the inlet, and mat permanent drainage ways.")
    return rules.channel_flow.finding(
        Status.NEEDS_JUDGEMENT if needs_control else Status.NOT_APPLICABLE,
        message(
            "{outfall}, {way} to the {side}, drains {land}.",
            outfall=outfall.name,
            way=way,
            side=outfall.side,
            land=_describe_tributary_area([outfall]),
        ),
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
        return rule.finding(
            Status.NOT_APPLICABLE, message("No sheet flow from disturbed ground leaves the site.")
        )
    lines = shapely.MultiLineString([reach.geometry for reach in reaches])
    numbers = wording.listed(str(reach.number) for reach in reaches)
    named = (
        message("reaches {numbers}", numbers=numbers)
        if reaches[1:]
        else message("reach {number}", number=numbers)
    )
    return rule.finding(
        Status.NEEDS_JUDGEMENT,
        message(
            "Sheet flow leaves along {length} ft of boundary ({reaches}), from {land}.",
            length=wording.number(lines.length),
            reaches=named,
            land=_describe_tributary_area(reaches),
        ),
        remedy=message("Show silt fence or a filter strip below the disturbed ground."),
        where=lines,
        measured=round(lines.length),
        unit="ft",
    )


def _drains_disturbed_ground(discharge: Discharge) -> bool:
    """With no limits drawn, any of the site may be disturbed."""
    return discharge.disturbed_acres is None or discharge.disturbed_acres >= 0.001


def _describe_tributary_area(discharges: list[Discharge]) -> str:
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
