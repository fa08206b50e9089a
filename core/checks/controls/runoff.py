"""Whether runoff passes a control before it leaves: 105-7(c)(4)b, f and h, and (d)."""

from collections.abc import Iterator
from dataclasses import replace

import shapely
from shapely import Geometry

from ... import wording
from ...measure.drainage.discharges import Discharge
from ...measure.drainage.runoff import LEAST_ACRES
from ...measure.protection.leaks import Fate, Leak
from ...measure.protection.terrain import waters_of
from ...measure.survey import Survey
from ...model.clauses import Clause
from ...model.findings import Finding, Status
from ...model.plan import Condition
from ...model.roles import WATER_ROLES
from ...model.rules import Rules
from ...model.shapes import bearing_deg, lineal
from ...text import joined, say
from ...units import SQFT_PER_ACRE
from ..trigger_terms import were_not_checked
from .common import GROUNDS, as_far_as_seen, is_traced, untraced

SAME_OUTFALL_FT = 30


def settled_outfall(finding: Finding, outfall: Discharge, survey: Survey) -> Finding:
    """`finding` tells what the outfall drains."""
    leaks = [leak for leak in _of(survey, Fate.CHANNEL) if _outfall_of(leak, survey) is outfall]
    if leaks:
        found = _of_leaks(survey.rules.channel_flow, leaks, _trap_it())
        return replace(
            finding,
            status=found.status,
            summary=joined([finding.summary, found.summary]),
            remedy=found.remedy,
            geometry=found.geometry,
        )
    if finding.status is Status.NOT_APPLICABLE:
        return finding
    summary = joined([finding.summary, say("What is disturbed passes a control first.")])
    return as_far_as_seen(replace(finding, status=Status.MET, summary=summary, remedy=None), survey)


def other_channels(survey: Survey, rules: Rules) -> Iterator[Finding]:
    """Those that the final ground does not have: they are there before grading, or below a berm."""
    by_side: dict[str, list[Leak]] = {}
    for leak in _of(survey, Fate.CHANNEL):
        if _outfall_of(leak, survey) is None:
            side: str = wording.compass(bearing_deg(survey.plan.site.centroid, leak.place))
            by_side.setdefault(side, []).append(leak)
    for side, leaks in by_side.items():
        subject = say("Concentrated flow to the {side}", side=side)
        opening = say("Concentrated flow leaves the site to the {side}.", side=side)
        yield _of_leaks(rules.channel_flow, leaks, _trap_it(), opening, side, subject)


def settled_overland(finding: Finding, survey: Survey) -> Finding:
    rule = survey.rules.overland_flow
    if leaks := _of(survey, Fate.SHEET):
        centre = survey.plan.site.centroid
        sides = dict.fromkeys(wording.compass(bearing_deg(centre, each.place)) for each in leaks)
        opening = say("Sheet flow leaves the site to the {sides}.", sides=wording.listed(sides))
        remedy = say("Put silt fence on the contour below it, or lead it to a trap.")
        return _of_leaks(rule, leaks, remedy, opening)
    if finding.status is Status.NOT_APPLICABLE and not survey.protection.controls:
        return finding
    summary = say("No sheet flow from disturbed ground leaves the site without passing a control.")
    return as_far_as_seen(rule.finding(Status.MET, summary), survey)


def before_water(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.before_water, survey.plan
    if not is_traced(survey):
        yield untraced(survey, rule)
        return
    by_water: dict[str, list[Leak]] = {}
    for leak in _of(survey, Fate.WATER):
        water = min(waters_of(plan), key=lambda each: each.geometry.distance(leak.place))
        by_water.setdefault(water.phrase, []).append(leak)
    for name, leaks in by_water.items():
        opening, remedy = say("Runoff enters {water}.", water=name), say("Put a control above it.")
        yield _of_leaks(rule, leaks, remedy, opening, name, wording.capitalized(name))
    if by_water:
        return
    if _of(survey, Fate.SHEET) or _of(survey, Fate.CHANNEL):
        summary = say("Runoff that passes no control leaves the site, and may reach water beyond.")
        yield rule.finding(Status.NEEDS_JUDGEMENT, summary, remedy=say("Catch it on the site."))
    elif unknown := plan.unknown(WATER_ROLES):
        remedy = say("Give the missing layers, or state that there are none.")
        yield rule.finding(Status.NOT_CHECKED, were_not_checked(unknown), remedy=remedy)
    else:
        summary = say("Runoff from disturbed ground passes a control before it reaches water.")
        yield as_far_as_seen(rule.finding(Status.MET, summary), survey)


def settled_run_on(finding: Finding, survey: Survey) -> Finding:
    """`finding` tells how much drains onto the site."""
    if finding.status is not Status.NEEDS_JUDGEMENT:
        return finding
    rule, protection = survey.rules.run_on, survey.protection
    worst, routes = max(
        zip(protection.run_ons, protection.routes, strict=True), key=lambda p: p[0].loose_acres
    )
    finding = replace(finding, reading=rule.reading)
    if worst.loose_acres >= LEAST_ACRES:
        sentence = say(
            "{area} of it crosses disturbed ground {when}, and passes no trap or basin.",
            area=wording.acres(worst.loose_acres),
            when=GROUNDS[worst.condition],
        )
        entries = shapely.multipoints(routes.terrain.grid.centres(worst.entries))
        return replace(
            finding,
            status=Status.NEEDS_JUDGEMENT if rule.holds(worst.loose_acres) else Status.NOT_MET,
            summary=joined([finding.summary, sentence]),
            remedy=say("Divert it around the work, or lead it to a trap that is sized for it."),
            geometry=_strip(entries, routes.terrain.grid.cell_ft),
        )
    sentence = say("It keeps off the disturbed ground.")
    if (trapped_acres := max(each.trapped_acres for each in protection.run_ons)) >= LEAST_ACRES:
        sentence = say(
            "{area} of it passes a trap or a basin, and counts in its size. The rest keeps off the "
            "disturbed ground.",
            area=wording.acres(trapped_acres),
        )
    finding = replace(finding, summary=joined([finding.summary, sentence]), remedy=None)
    if not survey.runoffs[-1].upslope_is_complete:
        remedy = say("Use a DEM that reaches the divide.")
        return replace(finding, status=Status.NOT_CHECKED, remedy=remedy)
    return as_far_as_seen(replace(finding, status=Status.MET), survey)


def _strip(points: Geometry, cell_ft: float) -> Geometry:
    return shapely.union_all(shapely.buffer(points.geoms, 2 * cell_ft, quad_segs=1)).simplify(
        cell_ft
    )


def _trap_it() -> str:
    return say("Put a sediment trap or basin across it, or protect the inlet that takes it.")


def _of(survey: Survey, fate: Fate) -> list[Leak]:
    return [leak for leak in survey.protection.leaks if leak.fate is fate]


def _outfall_of(leak: Leak, survey: Survey) -> Discharge | None:
    def apart_ft(outfall: Discharge) -> float:
        return float(leak.place.distance((outfall.structure or outfall).geometry))

    nearest = min(survey.runoffs[-1].outfalls, key=apart_ft, default=None)
    return nearest if nearest and apart_ft(nearest) <= SAME_OUTFALL_FT else None


def _of_leaks(
    rule: Clause,
    leaks: list[Leak],
    remedy: str,
    opening: str = "",
    about: str = "",
    subject: str = "",
) -> Finding:
    is_slowed = all(leak.is_slowed for leak in leaks)
    leaks = [leak for leak in leaks if leak.is_slowed == is_slowed]
    totals = {when: sum(e.sqft for e in leaks if e.condition is when) for when in Condition}
    areas = wording.listed(
        joined([wording.sqft(round(sqft, -1)), GROUNDS[when]])
        for when, sqft in totals.items()
        if sqft
    )
    sentence = say(
        "It carries runoff that passes no control, from disturbed ground of {areas}.", areas=areas
    )
    if is_slowed:
        sentence = say(
            "It carries runoff that passes only a ditch check, a pond or another control whose "
            "size was not checked, from disturbed ground of {areas}.",
            areas=areas,
        )
    lines = lineal(shapely.GeometryCollection([leak.lines for leak in leaks]))
    return rule.finding(
        Status.NEEDS_JUDGEMENT if is_slowed else Status.NOT_MET,
        joined([opening, sentence]),
        about=about,
        subject=subject,
        remedy=remedy,
        where=lines or leaks[0].place,
        measured=round(max(totals.values()) / SQFT_PER_ACRE, 3),
        unit="acres",
    )
