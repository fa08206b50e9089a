"""Where runoff needs a control: 105-7(c)(4)b, f and h. The controls themselves are not checked."""

from collections.abc import Iterator

import shapely

from .. import wording
from ..measure.drainage.discharges import Discharge
from ..measure.drainage.exit_groups import Way
from ..measure.drainage.runoff import LEAST_ACRES, Runoff
from ..measure.survey import Survey
from ..model.findings import Finding, Status
from ..model.rules import Rules
from ..model.shapes import EMPTY, areal

# More than any Wisconsin county's 100-year, 24-hour rain.
NEVER_SPILLS_IN = 10


def runoff_controls(survey: Survey, rules: Rules) -> Iterator[Finding]:
    if (runoff := survey.runoff) is None:
        for rule in (rules.offsite_runoff, rules.channel_flow, rules.overland_flow):
            yield rule.finding(Status.NOT_CHECKED, "Runoff was not routed.", remedy="Give a DEM.")
        return
    yield _offsite(runoff, rules)
    yield from _channels(runoff, rules)
    yield _overland(runoff, rules)
    yield from _ponding(survey, runoff, rules)


def _ponding(survey: Survey, runoff: Runoff, rules: Rules) -> Iterator[Finding]:
    ponds = [pond for pond in runoff.ponds if pond.is_on_site and not pond.is_mapped_water]
    if not ponds:
        return
    deepest = max(ponds, key=lambda pond: pond.depth_ft)
    wet = shapely.union_all([pond.polygon for pond in ponds])
    on_site = wet.intersection(survey.plan.site)
    summary = (
        f"Water ponds on {wording.sqft(on_site.area)} of the site, in "
        f"{wording.counted(len(ponds), 'depression')} up to {wording.feet(deepest.depth_ft)} deep."
    )
    if (earlier := survey.runoffs[0]) is not runoff:
        new_sqft = on_site.difference(
            shapely.union_all([EMPTY, *(p.polygon for p in earlier.ponds)])
        ).area
        is_new = new_sqft > 0.1 * on_site.area
        summary += (
            f" {wording.sqft(new_sqft)} of that is new." if is_new else " It does so today too."
        )
    if deepest.runoff_to_fill_in > NEVER_SPILLS_IN:
        inches = wording.number(deepest.runoff_to_fill_in)
        summary += (
            f" {deepest.name} is counted as spilling, though that would take {inches} in of runoff."
        )
    yield rules.ponding.finding(
        Status.NEEDS_JUDGEMENT,
        summary,
        remedy=(
            "If a culvert or inlet drains it, add that. Otherwise regrade, or show that it may "
            "pond."
        ),
        where=areal(on_site),
        measured=round(deepest.depth_ft, 2),
        unit="ft",
    )


def _offsite(runoff: Runoff, rules: Rules) -> Finding:
    rule, acres = rules.offsite_runoff, runoff.upslope_acres
    if acres >= LEAST_ACRES:
        amount = ("" if runoff.upslope_is_complete else "At least ") + wording.acres(acres)
        return rule.finding(
            Status.NEEDS_JUDGEMENT,
            f"{amount} of off-site land drains onto the site.",
            remedy="Divert it around the work, or size the controls for it.",
            where=runoff.upslope,
            measured=round(acres, 2),
            unit="acres",
        )
    if not runoff.upslope_is_complete:
        summary = "The ground is still rising where the DEM ends, so the land above is unknown."
        return rule.finding(
            Status.NOT_CHECKED, summary, remedy="Use a DEM that reaches the divide."
        )
    summary = "No off-site land drains onto the site."
    return rule.finding(Status.NOT_APPLICABLE, summary, measured=round(acres, 2), unit="acres")


def _channels(runoff: Runoff, rules: Rules) -> Iterator[Finding]:
    rule = rules.channel_flow
    is_partial = any(found.way is Way.UNMAPPED for found in runoff.discharges)
    if not runoff.outfalls and (is_partial or not runoff.sees_channels):
        summary = "No outfall was found, but the DEM is too small or too coarse to rule one out."
        remedy = "Give a fine DEM of the site and the land above it."
        yield rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    elif not runoff.outfalls:
        yield rule.finding(Status.NOT_APPLICABLE, "No concentrated flow leaves the site.")
    for outfall in runoff.outfalls:
        by = f"{outfall.way.value} {outfall.structure.name}" if outfall.structure else "a channel"
        needs_control = _takes_disturbed(outfall)
        remedy = "Protect the inlet" if outfall.way is Way.INLET else "Trap the sediment above it"
        yield rule.finding(
            Status.NEEDS_JUDGEMENT if needs_control else Status.NOT_APPLICABLE,
            f"{outfall.name}, {by} to the {outfall.side}, drains {_load([outfall])}.",
            about=outfall.name,
            subject=outfall.name,
            remedy=f"{remedy}, and mat permanent drainage ways." if needs_control else None,
            where=outfall.geometry,
            measured=round(outfall.onsite_acres, 2),
            unit="acres",
        )


def _overland(runoff: Runoff, rules: Rules) -> Finding:
    rule = rules.overland_flow
    reaches = [reach for reach in runoff.reaches if _takes_disturbed(reach)]
    if not reaches:
        return rule.finding(
            Status.NOT_APPLICABLE, "No sheet flow from disturbed ground leaves the site."
        )
    lines = shapely.MultiLineString([reach.geometry for reach in reaches])
    numbers = wording.listed(str(reach.number) for reach in reaches)
    return rule.finding(
        Status.NEEDS_JUDGEMENT,
        f"Sheet flow leaves along {wording.number(lines.length)} ft of boundary "
        f"(reach{'es' if len(reaches) > 1 else ''} {numbers}), from {_load(reaches)}.",
        remedy="Show silt fence or a filter strip below the disturbed ground.",
        where=lines,
        measured=round(lines.length),
        unit="ft",
    )


def _takes_disturbed(discharge: Discharge) -> bool:
    """With no limits drawn, any of the site may be disturbed."""
    return discharge.disturbed_acres is None or discharge.disturbed_acres >= 0.001


def _load(discharges: list[Discharge]) -> str:
    load = f"{wording.acres(sum(found.onsite_acres for found in discharges))} of the site"
    if discharges[0].disturbed_acres is None:
        return load
    disturbed_acres = sum(found.disturbed_acres or 0 for found in discharges)
    if disturbed_acres < 0.005:
        return f"{load}, {'little' if _takes_disturbed(discharges[0]) else 'none'} of it disturbed"
    return f"{load}, {wording.number(disturbed_acres, 2)} of it disturbed"
