"""Whether the storm sewer can work as it is drawn, and so carry runoff: 105-9(b)(6)c."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from .. import wording
from ..analysis.drainage.storm_sewer import SewerEnd, SewerProblem
from ..analysis.hydrology.sewer_flows import PipeFlow
from ..analysis.site_analysis import SiteAnalysis
from ..model.columns import DIAMETER_IN, INVERT_DOWN_FT, INVERT_UP_FT
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.roles import Role, missing_layers
from ..model.rules import Clause, Rules
from ..text import joined, message
from .controls.findings import NO_PROPOSED, NO_SURFACE

MAX_NAMED = 4


def check_storm_sewer(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that the pipes lead downhill from the inlets to discharge points (105-9(b)(6)c)."""
    rule, sewer = rules.storm_sewer, analysis.storm_sewer
    yield from (_problem(each, rule) for each in sewer.problems)
    if not sewer.systems:
        return
    flows = analysis.sewer_flows.pipes
    if surcharged := [each for each in flows if each.is_surcharged]:
        yield _surcharge(surcharged, rule)
    if not sewer.problems:
        yield _sound(analysis, rule)


def _problem(problem: SewerProblem, rule: Clause) -> Finding:
    """A fault among existing pipes may be only that of their map."""
    first = problem.features[0]
    summary = joined(
        [
            wording.capitalized(message("{causes}.", causes=problem.doubt.cause)),
            message("The water that enters there was not traced."),
        ]
    )
    found = rule.finding(
        Status.NOT_MET if problem.is_new else Status.NEEDS_JUDGEMENT,
        summary,
        about=first.name or first.id,
        subject=wording.capitalized(first.phrase),
        remedy=problem.doubt.remedy,
        where=problem.place,
    )
    return replace(found, doubt=problem.doubt)


def _surcharge(flows: list[PipeFlow], rule: Clause) -> Finding:
    """The ordinance sizes no sewer, but water that a pipe cannot carry goes overland."""
    worst = max(flows, key=lambda each: (each.cfs or 0) - (each.full_cfs or 0))
    summary = message(
        "The 10-year flow in {pipe} is {flow} cfs, and it carries {full} cfs when full.",
        pipe=worst.pipe.feature.phrase,
        flow=wording.number(worst.cfs or 0, 2),
        full=wording.number(worst.full_cfs or 0, 2),
    )
    names = dict.fromkeys(
        e.pipe.feature.phrase for e in flows if e.pipe.feature is not worst.pipe.feature
    )
    others = names and message(
        "It is also too much for {pipes}.",
        pipes=wording.listed(wording.first_few(names, MAX_NAMED)),
    )
    return rule.finding(
        Status.NEEDS_JUDGEMENT,
        joined([summary, others or ""]),
        about="capacity",
        subject=message("Capacity of the storm pipes"),
        remedy=message("Use a larger or steeper pipe, or show that it may run surcharged."),
        where=shapely.union_all([each.pipe.line for each in flows]),
        measured=worst.cfs,
        unit="cfs",
    )


def _sound(analysis: SiteAnalysis, rule: Clause) -> Finding:
    plan, sewer, flows = analysis.plan, analysis.storm_sewer, analysis.sewer_flows.pipes
    ends = dict.fromkeys(each.destination for each in sewer.systems)
    sentences = [message("The storm pipes lead to {ends}.", ends=wording.listed(ends))]
    checked = [each for each in flows if each.cfs and each.full_cfs is not None]
    if checked and not any(each.is_surcharged for each in checked):
        sentences.append(message("Those below inlets can carry the 10-year flow."))
    if any(each.cfs and each.full_cfs is None for each in flows):
        sentences[1:] = [message("The capacity of a pipe with no size or inverts was not checked.")]
    doubts = missing_layers(plan.unknown([Role.STORM_PIPES, Role.INLETS]))
    doubts += [NO_SURFACE] * (not plan.grounds)
    is_new = any(each.feature.only_in for each in sewer.pipes)
    doubts += [NO_PROPOSED] * (is_new and bool(plan.existing) and not plan.proposed)
    for system in (each for each in sewer.systems if each.ends_in is SewerEnd.OFF_THE_DEM):
        cause = message("the end of {pipe} is off the DEM", pipe=system.pipes[-1].feature.phrase)
        doubts.append(Doubt(cause, message("Draw the water or the sewer that it ends in.")))
    for pipe in sewer.pipes:
        doubts += pipe.feature.unread_doubts(INVERT_UP_FT, INVERT_DOWN_FT, DIAMETER_IN)
    where = shapely.union_all([each.line for each in sewer.pipes])
    return rule.finding(Status.MET, joined(sentences), where=where).given(doubts)
