"""Inlets, outlets and berms: 105-7(c)(4)b, c and g."""

from collections.abc import Iterator

import shapely

from ... import wording
from ...measure.protection.inlets import InletLoad
from ...measure.protection.linings import covered, dry_site
from ...measure.protection.routes import lines_of
from ...measure.survey import Survey
from ...model.clauses import Threshold
from ...model.controls import CHANNEL_LININGS, PROTECTED_WITHIN_FT
from ...model.details import DEPTH_IN
from ...model.findings import Finding, Status
from ...model.roles import Kind
from ...model.rules import Rules
from ...text import joined, say
from .common import (
    GROUNDS,
    about,
    as_far_as_seen,
    citing,
    has_controls,
    is_traced,
    untraced,
    urgency,
)


def inlets(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule = rules.inlet_protection
    if not is_traced(survey):
        yield untraced(survey, rule)
        return
    worst: dict[str, Finding] = {}
    for load in sorted(survey.protection.inlet_loads, key=lambda each: each.structure.id):
        found = _inlet(load, rule, survey)
        worst[load.structure.id] = min(found, worst.get(load.structure.id, found), key=urgency)
    yield from (as_far_as_seen(finding, survey) for finding in worst.values())
    if not worst:
        summary = say("No inlet or culvert that is drawn takes runoff from disturbed ground.")
        found = rule.finding(Status.NOT_APPLICABLE, summary)
        yield as_far_as_seen(found, survey) if survey.plan.of(Kind.INLET, Kind.CULVERT) else found


def _inlet(load: InletLoad, rule: Threshold, survey: Survey) -> Finding:
    name = wording.capitalized(load.structure.phrase)
    takes = say(
        "{inlet} takes runoff from {area} of disturbed ground, {when}.",
        inlet=name,
        area=wording.sqft(round(load.disturbed_sqft, -1)),
        when=GROUNDS[load.condition],
    )
    missed = Status.NOT_MET if load.is_direct else Status.NEEDS_JUDGEMENT
    passed = "" if load.is_direct else say("What comes from the site has passed another control.")
    if load.guard is None:
        status = Status.NOT_MET if dry_site(survey.plan).intersects(load.place) else missed
        sentence, remedy = say("It has no protection."), say("Show inlet protection there.")
    elif not rule.holds(load.acres):
        status, remedy = missed, say("Lead the runoff through a trap or a basin first.")
        sentence = say(
            "{guard} takes {area} in all, and one device serves {limit}.",
            guard=load.guard.tag,
            area=wording.acres(load.acres),
            limit=rule.phrase,
        )
    else:
        status, remedy, passed = Status.MET, None, ""
        sentence = say(
            "{guard} protects it, and takes {area} that has passed no trap.",
            guard=load.guard.tag,
            area=wording.acres(load.acres),
        )
    return rule.measure(
        status,
        citing("inlet_protection", takes, sentence, passed),
        load.acres,
        about=load.structure.name or load.structure.id,
        subject=name,
        remedy=remedy,
        where=load.place,
    )


def outlets(survey: Survey, rules: Rules) -> Iterator[Finding]:
    rule = rules.outlet_protection
    if not is_traced(survey):
        yield untraced(survey, rule)
        return
    found, dry = survey.protection.outlets, dry_site(survey.plan)
    for outlet in found:
        status, remedy = Status.MET, None
        summary = say("The outlet of {name} has stone or armor.", name=outlet.name)
        if not outlet.is_protected:
            is_ours = dry.intersects(outlet.place)
            status = Status.NOT_MET if is_ours else Status.NEEDS_JUDGEMENT
            elsewhere = "" if is_ours else say("It is off the site, or in water.")
            summary = joined(
                [say("The outlet of {name} has no protection.", name=outlet.name), elsewhere]
            )
            remedy = say("Show a riprap apron there.")
        subject = say("Outlet of {name}", name=outlet.name)
        yield rule.finding(
            status, summary, about=outlet.name, subject=subject, remedy=remedy, where=outlet.place
        )
    if not found:
        summary = say("No pipe that is drawn is new, or ends in the work, or is fed by it.")
        yield rule.finding(Status.NOT_APPLICABLE, summary)


def berms(survey: Survey, rules: Rules) -> Iterator[Finding]:
    if not has_controls(survey):
        return
    rule, protection = rules.diversion, survey.protection
    guards = covered(survey.plan, protection.controls, *CHANNEL_LININGS)
    for berm in protection.of("diversion"):
        height_in, faults, places = berm.feature.detail(DEPTH_IN), [], []
        status = Status.NOT_MET
        remedy: str | None = None
        if height_in and not rule.holds(height_in):
            faults.append(
                say("{tag} is {height} in high.", tag=berm.tag, height=wording.trimmed(height_in))
            )
            remedy = say("Make it {height} high.", height=rule.phrase)
        own = [each for each in protection.spills if each.berm is berm]
        bare = [s for s in own if s.overtops or not guards.dwithin(s.place, PROTECTED_WITHIN_FT)]
        if worst := max(bare, key=lambda each: (each.overtops, each.acres), default=None):
            values = {
                "tag": berm.tag,
                "area": wording.acres(worst.acres),
                "when": GROUNDS[worst.condition],
            }
            faults.append(
                say("{tag} ponds the runoff of {area} in a sag, and overtops, {when}.", **values)
                if worst.overtops
                else say("{tag} lets the runoff of {area} go on bare ground, {when}.", **values)
            )
            remedy = joined([remedy, say("Lead it into a trap, or onto a stone outlet.")])
            places.append(worst.place)
        if not faults:
            status = Status.MET if height_in and is_traced(survey) else Status.NOT_CHECKED
            faults = [
                say(
                    "{tag} is high enough, and has no bare outlet. Its capacity was not checked.",
                    tag=berm.tag,
                )
            ]
            if status is Status.NOT_CHECKED:
                faults = [say("{tag} was not checked.", tag=berm.tag)]
                remedy = untraced(survey, rule).remedy if height_in else say("Give its height.")
            elif not any(map(protection.descent, lines_of(berm))):
                status = Status.NOT_CHECKED
                faults = [say("{tag} is no line on the ground that was routed.", tag=berm.tag)]
                remedy = say("Draw it as a line on the site, with a DEM under it.")
        found = rule.measure(
            status,
            citing("diversion", *faults),
            height_in,
            remedy=remedy,
            where=shapely.multipoints(places) if places else berm.feature.geometry,
            **about(berm),
        )
        yield as_far_as_seen(found, survey)
