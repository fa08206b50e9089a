"""Where runoff needs a control: 105-7(c)(4)b, f and h. Drawn controls then settle each."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from .. import wording
from ..measure.drainage.discharges import Discharge
from ..measure.drainage.exit_groups import Way
from ..measure.drainage.runoff import LEAST_ACRES, Runoff
from ..measure.protection.terrain import OPEN_CATCHMENT
from ..measure.survey import Survey
from ..model.findings import Finding, Status
from ..model.rules import Rules
from ..model.shapes import EMPTY, areal
from ..text import joined, say
from .controls import runoff as with_controls
from .controls.common import NO_SURFACE, POOR_DEM, blind_spots, untraced

# More than any Wisconsin county's 100-year, 24-hour rain.
NEVER_SPILLS_IN = 10


def runoff_controls(survey: Survey, rules: Rules) -> Iterator[Finding]:
    if (runoff := survey.runoff) is None:
        for rule in (rules.offsite_runoff, rules.channel_flow, rules.overland_flow):
            yield rule.not_checked(NO_SURFACE)
        return
    offsite = _offsite(max(survey.runoffs[::-1], key=lambda e: round(e.upslope_acres, 2)), survey)
    overland, unseen = _overland(runoff, rules), []
    outfalls = [(_outfall(outfall, rules), outfall) for outfall in runoff.outfalls]
    if not untraced(survey):
        unseen = blind_spots(survey)
        if offsite.status is Status.NEEDS_JUDGEMENT:
            offsite = with_controls.settled_run_on(offsite, survey)
        overland = with_controls.settled_overland(overland, survey)
        channels = [with_controls.settled_outfall(*each, survey) for each in outfalls]
        channels += with_controls.other_channels(survey, rules)
    else:
        channels = [finding for finding, _ in outfalls]
    yield offsite
    yield from channels or [_no_outfall(survey, rules).given(unseen)]
    yield overland
    yield from _ponding(survey, runoff, rules)


def _ponding(survey: Survey, runoff: Runoff, rules: Rules) -> Iterator[Finding]:
    ponds = [pond for pond in runoff.ponds if pond.is_on_site and not pond.is_mapped_water]
    if not ponds:
        return
    deepest = max(ponds, key=lambda pond: pond.depth_ft)
    wet = shapely.union_all([pond.polygon for pond in ponds])
    on_site = wet.intersection(survey.plan.site)
    sentences = [
        say(
            "Water ponds on {area} of the site, in {depressions} up to {depth} deep.",
            area=wording.sqft(on_site.area),
            depressions=wording.counted(len(ponds), say("depression"), say("depressions")),
            depth=wording.feet(deepest.depth_ft),
        )
    ]
    if (earlier := survey.runoffs[0]) is not runoff:
        new_sqft = on_site.difference(
            shapely.union_all([EMPTY, *(p.polygon for p in earlier.ponds)])
        ).area
        if new_sqft > 0.1 * on_site.area:
            sentences.append(say("{area} of that is new.", area=wording.sqft(new_sqft)))
        else:
            sentences.append(say("It does so today too."))
    if held := [pond.name for pond in ponds if pond.is_held]:
        sentences.append(
            say("No design storm fills {ponds}, so runoff ends there.", ponds=wording.listed(held))
        )
    if not deepest.is_held and deepest.runoff_to_fill_in > NEVER_SPILLS_IN:
        sentences.append(
            say(
                "{pond} is counted as spilling, though that would take {inches} in of runoff.",
                pond=deepest.name,
                inches=wording.number(deepest.runoff_to_fill_in),
            )
        )
    yield rules.ponding.finding(
        Status.NEEDS_JUDGEMENT,
        joined(sentences),
        remedy=(
            say(
                "If a culvert or inlet drains it, add that. Otherwise regrade, or show that it may "
                "pond."
            )
        ),
        where=areal(on_site),
        measured=round(deepest.depth_ft, 2),
        unit="ft",
    )


def _offsite(runoff: Runoff, survey: Survey) -> Finding:
    rule, acres = survey.rules.offsite_runoff, round(runoff.upslope_acres, 2)
    is_open = not all(each.upslope_is_complete for each in survey.runoffs)
    summary = say("No off-site land was found to drain onto the site.")
    if acres:
        summary = say(
            "Only {area} of off-site land was found to drain onto the site.",
            area=wording.acres(acres),
        )
    found = rule.finding(Status.NOT_APPLICABLE, summary, measured=acres, unit="acres")
    if runoff.upslope_acres >= LEAST_ACRES:
        summary = say("{area} of off-site land drains onto the site.", area=wording.acres(acres))
        if is_open:
            summary = say(
                "At least {area} of off-site land drains onto the site.", area=wording.acres(acres)
            )
        remedy = say("Divert it around the work, or size the controls for it.")
        status, where = Status.NEEDS_JUDGEMENT, runoff.upslope or None
        found = replace(found, status=status, summary=summary, remedy=remedy, geometry=where)
    return replace(found, high=None).given([OPEN_CATCHMENT]) if is_open else found


def _no_outfall(survey: Survey, rules: Rules) -> Finding:
    is_blind = any(
        not runoff.sees_channels or any(each.way is Way.UNMAPPED for each in runoff.discharges)
        for runoff in survey.runoffs
    )
    summary = say("No concentrated flow was found to leave the site.")
    return rules.channel_flow.finding(Status.NOT_APPLICABLE, summary).given([POOR_DEM] * is_blind)


def _outfall(outfall: Discharge, rules: Rules) -> Finding:
    needs_control = _takes_disturbed(outfall)
    by = say("a channel")
    if outfall.structure:
        by = joined([outfall.way.value, outfall.structure.name])
    remedy = say("Trap the sediment above it, and mat permanent drainage ways.")
    if outfall.way is Way.INLET:
        remedy = say("Protect the inlet, and mat permanent drainage ways.")
    return rules.channel_flow.finding(
        Status.NEEDS_JUDGEMENT if needs_control else Status.NOT_APPLICABLE,
        say(
            "{outfall}, {way} to the {side}, drains {land}.",
            outfall=outfall.name,
            way=by,
            side=outfall.side,
            land=_load([outfall]),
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
    reaches = [reach for reach in runoff.reaches if _takes_disturbed(reach)]
    if not reaches:
        return rule.finding(
            Status.NOT_APPLICABLE, say("No sheet flow from disturbed ground leaves the site.")
        )
    lines = shapely.MultiLineString([reach.geometry for reach in reaches])
    numbers = wording.listed(str(reach.number) for reach in reaches)
    named = (
        say("reaches {numbers}", numbers=numbers)
        if reaches[1:]
        else say("reach {number}", number=numbers)
    )
    return rule.finding(
        Status.NEEDS_JUDGEMENT,
        say(
            "Sheet flow leaves along {length} ft of boundary ({reaches}), from {land}.",
            length=wording.number(lines.length),
            reaches=named,
            land=_load(reaches),
        ),
        remedy=say("Show silt fence or a filter strip below the disturbed ground."),
        where=lines,
        measured=round(lines.length),
        unit="ft",
    )


def _takes_disturbed(discharge: Discharge) -> bool:
    """With no limits drawn, any of the site may be disturbed."""
    return discharge.disturbed_acres is None or discharge.disturbed_acres >= 0.001


def _load(discharges: list[Discharge]) -> str:
    area = wording.acres(sum(found.onsite_acres for found in discharges))
    if discharges[0].disturbed_acres is None:
        return say("{area} of the site", area=area)
    disturbed_acres = sum(found.disturbed_acres or 0 for found in discharges)
    if disturbed_acres >= 0.005:
        acres = wording.number(disturbed_acres, 2)
        return say("{area} of the site, {acres} of it disturbed", area=area, acres=acres)
    if _takes_disturbed(discharges[0]):
        return say("{area} of the site, little of it disturbed", area=area)
    return say("{area} of the site, none of it disturbed", area=area)
