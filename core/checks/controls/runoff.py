"""Whether runoff passes a control before it leaves: 105-7(c)(4)b, f and h, and (d)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import shapely
from shapely import Geometry

from ... import wording
from ...measure.drainage.discharges import Discharge
from ...measure.drainage.runoff import LEAST_ACRES
from ...measure.protection.leaks import SLIVER_SQFT, Fate, Leak, uncaught_off_site_sqft
from ...measure.protection.run_on import RunOn
from ...measure.protection.terrain import OPEN_CATCHMENT, water_area, waters_of
from ...measure.survey import Survey
from ...measure.topsoil import restored_ground
from ...measure.works import centrelines
from ...model.clauses import Clause
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.plan import Condition
from ...model.roles import WATER_ROLES, Kind, missing_layers
from ...model.rules import SQUARE_FEET, Rules
from ...model.shapes import EMPTY, areal, bearing_deg, lineal
from ...text import joined, say
from ...units import SQFT_PER_ACRE
from .common import blind_spots, follows_runoff, urgency
from .fences import hidden_flow

# A machine and the spoil bare at least this much ground along a trench.
TRENCH_STRIP_FT = 10

TRAP_IT = say("Put a sediment trap or basin across it, or protect the inlet that takes it.")
LEAVES_THE_SITE = Doubt(
    say("runoff that may pass no control leaves the site, and may reach water beyond"),
    say("Catch it on the site."),
    is_missing_input=False,
)


def settled_outfall(finding: Finding, outfall: Discharge, survey: Survey) -> Finding:
    """`finding` tells what the outfall drains."""
    if leaks := [e for e in _of(survey, Fate.CHANNEL) if e.outfall is outfall]:
        found = _of_leaks(survey.rules.channel_flow, leaks, finding.summary, TRAP_IT)
        verdict = {key: getattr(found, key) for key in ("status", "summary", "remedy", "geometry")}
        return replace(finding, **verdict)
    if finding.status is not Status.NOT_APPLICABLE:
        summary = joined([finding.summary, say("What is disturbed passes a control first.")])
        finding = replace(finding, status=Status.MET, summary=summary, remedy=None)
    return finding.given(blind_spots(survey))


def other_channels(survey: Survey, rules: Rules) -> Iterator[Finding]:
    """Those that the final ground does not have: they are there before grading, or below a berm."""
    by_side: dict[str, list[Leak]] = {}
    for leak in (e for e in _of(survey, Fate.CHANNEL) if e.outfall is None):
        by_side.setdefault(_side(leak.places[0], survey), []).append(leak)
    for side, leaks in by_side.items():
        subject = say("Concentrated flow to the {side}", side=side)
        opening = say("Concentrated flow leaves the site to the {side}.", side=side)
        yield _of_leaks(rules.channel_flow, leaks, opening, TRAP_IT, about=side, subject=subject)


def settled_overland(finding: Finding, survey: Survey) -> Finding:
    rule = survey.rules.overland_flow
    if leaks := _of(survey, Fate.SHEET):
        sides = dict.fromkeys(_side(place, survey) for leak in leaks for place in leak.places)
        opening = say("Sheet flow leaves the site to the {sides}.", sides=wording.listed(sides))
        remedy = say("Put silt fence on the contour below it, or lead it to a trap.")
        return _of_leaks(rule, leaks, opening, remedy)
    if finding.status is not Status.NOT_APPLICABLE or survey.protection.controls:
        summary = say(
            "No sheet flow from disturbed ground leaves the site without passing a control."
        )
        finding = rule.finding(Status.MET, summary)
    return finding.given([*blind_spots(survey), *_unfollowed_work(survey)])


@follows_runoff("before_water")
def before_water(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule, plan = rules.before_water, survey.plan
    by_water: dict[str, list[Leak]] = {}
    for leak in _of(survey, Fate.WATER):
        water = min(waters_of(plan), key=lambda each: each.geometry.distance(leak.places[0]))
        by_water.setdefault(water.phrase, []).append(leak)
    for name, leaks in by_water.items():
        opening, remedy = say("Runoff enters {water}.", water=name), say("Put a control above it.")
        yield _of_leaks(rule, leaks, opening, remedy, about=name, subject=wording.capitalized(name))
    if by_water:
        return
    found = rule.finding(Status.MET, say("No runoff was found to reach water uncaught."))
    if _of(survey, Fate.SHEET) or _of(survey, Fate.CHANNEL):
        yield found.given([LEAVES_THE_SITE])
    else:
        unseen = [
            *missing_layers(plan.unknown(WATER_ROLES)),
            *blind_spots(survey),
            *hidden_flow(survey),
        ]
        yield found.given([*unseen, *_unfollowed_work(survey), *_work_in_water(survey)])


def settled_run_on(finding: Finding, survey: Survey) -> Finding:
    """`finding` tells how much drains onto the site."""
    finding = replace(finding, reading=survey.rules.run_on.reading)
    judged = [(_run_on(finding, each, survey), each) for each in survey.protection.run_ons]
    found, _ = min(judged, key=lambda e: (urgency(e[0]), -e[1].loose_acres, -e[1].trapped_acres))
    is_open = not all(runoff.upslope_is_complete for runoff in survey.runoffs)
    return found.given([*blind_spots(survey), *[OPEN_CATCHMENT] * is_open])


def _run_on(finding: Finding, run_on: RunOn, survey: Survey) -> Finding:
    routes, grid = run_on.routes, run_on.routes.terrain.grid
    if run_on.loose_acres >= LEAST_ACRES:
        sentence = say(
            "{area} of it crosses disturbed ground {when}, and passes no trap or basin.",
            area=wording.acres(run_on.loose_acres),
            when=routes.when,
        )
        is_little = survey.rules.run_on.holds(run_on.loose_acres)
        entries = shapely.buffer(
            shapely.points(grid.centres(run_on.entries)), 2 * grid.cell_ft, quad_segs=1
        )
        return replace(
            finding,
            status=Status.NEEDS_JUDGEMENT if is_little else Status.NOT_MET,
            summary=joined([finding.summary, sentence]),
            remedy=say("Divert it around the work, or lead it to a trap that is sized for it."),
            geometry=shapely.union_all(entries).simplify(grid.cell_ft),
        )
    sentence, doubts = say("It keeps off the disturbed ground."), []
    if run_on.trapped_acres >= LEAST_ACRES:
        sentence = say(
            "{area} of it passes a trap or a basin, and counts in its size. The rest keeps off the "
            "disturbed ground.",
            area=wording.acres(run_on.trapped_acres),
        )
        doubts = survey.protection.doubts_below(routes, run_on.trapped)
    summary = joined([finding.summary, sentence])
    return replace(finding, status=Status.MET, summary=summary, remedy=None).given(doubts)


def _unfollowed_work(survey: Survey) -> list[Doubt]:
    return [*_work_outside_the_limits(survey), *_work_off_the_site(survey)]


def _work_outside_the_limits(survey: Survey) -> list[Doubt]:
    """Ground is bared for a new building, paving or trench, whether or not the limits show it."""
    plan, protection = survey.plan, survey.protection
    new = (f for f in plan.of(Kind.STRUCTURE) if f.only_in is Condition.PROPOSED)
    dug = [centrelines(survey.disturbance.trenches).buffer(TRENCH_STRIP_FT / 2, cap_style="flat")]
    pads = shapely.union_all([EMPTY, *(e.feature.geometry for e in protection.of("tracking_pad"))])
    built = shapely.union_all([EMPTY, *(areal(each.geometry) for each in new), *dug])
    if (outside := areal((built & plan.site) - protection.work - pads)).area <= SLIVER_SQFT:
        return []
    cells = (
        (each.terrain.shared_mask(outside) & ~each.is_caught, each.terrain.grid)
        for each in protection.routes
    )
    if (sqft := max((m.sum() * grid.cell_sqft for m, grid in cells), default=0)) <= SLIVER_SQFT:
        return []
    cause = say(
        "runoff from {area} of work outside the limits passes no control", area=wording.sqft(sqft)
    )
    return [Doubt(cause, say("Extend the limits around that work."), is_missing_input=False)]


def _work_off_the_site(survey: Survey) -> list[Doubt]:
    """Pavement, roofs and tracking pads shed no soil."""
    protection = survey.protection
    if (protection.work - survey.plan.site).area <= SLIVER_SQFT:
        return []
    pads = shapely.union_all([EMPTY, *(e.feature.geometry for e in protection.of("tracking_pad"))])
    bare = areal(areal(restored_ground(survey) - survey.plan.site) - pads)
    if (
        sqft := max(uncaught_off_site_sqft(each, bare) for each in protection.routes)
    ) <= SLIVER_SQFT:
        return []
    cause = say(
        "runoff from {area} of work off the site passes no control", area=wording.sqft(sqft)
    )
    return [Doubt(cause, say("Show controls for that work too."), is_missing_input=False)]


def _work_in_water(survey: Survey) -> list[Doubt]:
    if (sqft := (survey.protection.work & water_area(survey.plan, 0.5)).area) < 1:
        return []
    cause = say("{area} of the work lies in the water itself", area=wording.sqft(sqft))
    remedy = say("Keep the work out of the water, or show how it will be isolated.")
    return [Doubt(cause, remedy, is_missing_input=False)]


def _of(survey: Survey, fate: Fate) -> list[Leak]:
    return [leak for leak in survey.protection.leaks if leak.fate is fate]


def _side(place: Geometry, survey: Survey) -> str:
    return wording.compass(bearing_deg(survey.plan.site.centroid, place))


def _of_leaks(rule: Clause, leaks: list[Leak], opening: str, remedy: str, **names: Any) -> Finding:
    """The stage in which most gets away stands for the job. Its measurement is in acres."""
    judged = []
    for routes in dict.fromkeys(leak.routes for leak in leaks):
        own = [leak for leak in leaks if leak.routes is routes]
        area = sum((leak.sqft for leak in own), Range(0))
        words = {"area": wording.sqft(round(area.base or area.high, -1)), "when": routes.when}
        sentence = say("It carries runoff from {area} of disturbed ground, {when}.", **words)
        if area.low:
            sentence = say(
                "It carries uncaught runoff from {area} of disturbed ground, {when}.",
                **words,
            )
        sliver = rule.with_limit("<=", SLIVER_SQFT, SQUARE_FEET)
        judged.append(
            (sliver.judge(area, joined([opening, sentence]), remedy=remedy, **names), own)
        )
    found, own = min(judged, key=lambda each: urgency(each[0]))
    where = lineal(shapely.GeometryCollection([leak.lines() for leak in own])) or own[0].places[0]
    measured, low, high = (
        round((sqft or 0) / SQFT_PER_ACRE, 3) for sqft in (found.measured, found.low, found.high)
    )
    return replace(
        found, measured=measured, low=low, high=high, limit=None, unit="acres", geometry=where
    )
