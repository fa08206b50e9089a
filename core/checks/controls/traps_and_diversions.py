"""The berms that divert runoff: 105-7(c)(4)b."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from ... import wording
from ...analysis.controls.control import Control, drawn_lines
from ...analysis.controls.inlets_and_outlets import apron_at
from ...analysis.controls.routed_terrain import OPEN_CATCHMENT
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import DEPTH_IN
from ...model.control_types import CHANNEL_LININGS, CONVEYANCES, DIVERSION, Effect
from ...model.evidence import Doubt, Range
from ...model.findings import Finding, Status
from ...model.rules import Rules
from ...text import message
from ...units import SQFT_PER_ACRE
from ..timing import during, spans_of
from .fences import NO_LINE
from .findings import (
    about_control,
    citing,
    routing_blockers,
    routing_doubts,
)

NO_HEIGHT = Doubt(message("its height is not stated"), message("Give its height."))


def check_diversions(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each berm is high enough, and lets its water go safely (105-7(c)(4)b).

    A swale is judged as one where it diverts water that the surface does not.
    """
    controls = analysis.controls
    diverting = [c for r in controls.routes for berm in r.berms for c in berm.controls]
    for berm in controls.of(*CONVEYANCES):
        if berm.effect is Effect.DIVERSION or berm in diverting:
            doubts = routing_blockers(analysis) or _doubts_about(berm, analysis, rules)
            yield citing(DIVERSION, _berm(berm, analysis, rules).given(doubts))


def _berm(berm: Control, analysis: SiteAnalysis, rules: Rules) -> Finding:
    rule, height_in, controls = rules.diversion, berm.feature.detail(DEPTH_IN), analysis.controls
    if berm.effect is Effect.CHANNEL:
        rule = rule.with_limit(">", 0, rule.unit)
    summary = message("No outlet of {tag} is left unprotected.", tag=berm.tag)
    height = Range.unknown(NO_HEIGHT) if height_in is None else Range(height_in)
    if rule.decide(height) is False:
        summary = message("{tag} is {height} high.", tag=berm.tag, height=rule.show(height.base))
    remedy = message("Make it {height} high.", height=rule.phrase)
    found = rule.judge(height, summary, remedy=remedy, **about_control(berm))
    linings = controls.of(*CHANNEL_LININGS)
    there = [each for each in linings if controls.staging.stays_with(each, berm)]
    outflows = [each for each in controls.diversion_outflows if each.berm is berm]
    stones = [apron_at(each.place, each.below, there, analysis.plan) for each in outflows]
    bare = [e for e, (stone, _) in zip(outflows, stones, strict=True) if e.overtops or not stone]
    if not (outflow := max(bare, key=lambda each: (each.overtops, each.acres), default=None)):
        found = found.given(doubt for _, doubts in stones for doubt in doubts)
        return found if berm.effect is Effect.DIVERSION else replace(found, limit=None)
    area, when = wording.acres(outflow.acres), controls.when(outflow.routes)
    words = {"tag": berm.tag, "area": area, "when": when}
    summary = message("{tag} lets the runoff of {area} go on bare ground, {when}.", **words)
    if outflow.overtops:
        summary = message(
            "{tag} ponds the runoff of {area} in a sag, and overtops, {when}.", **words
        )
    remedy = message("Lead it into a trap, or onto a stone outlet.")
    where = shapely.multipoints([outflow.place])
    found = replace(found, status=Status.NOT_MET, summary=summary, remedy=remedy, geometry=where)
    spans = (span for each in bare for span in spans_of(analysis, each.routes))
    return during(analysis, found, spans)


def _doubts_about(berm: Control, analysis: SiteAnalysis, rules: Rules) -> list[Doubt]:
    """A berm of the standard's least size is taken to carry as much land as a trap may serve."""
    acres, is_open, is_routed = 0.0, False, False
    for routes in analysis.controls.routes:
        for line in routes.lines_on_grid(berm):
            cells = routes.terrain.cells_along(routes.terrain.stations(line))
            is_routed |= bool(routes.terrain.has_ground[cells].any())
            cells = cells[routes.on_berm[cells] & ~routes.in_trap[cells]]
            acres = max(acres, float(routes.tributary_sqft[cells].max(initial=0)) / SQFT_PER_ACRE)
            is_open |= bool(routes.is_lower_bound[cells].any())
    much = Doubt.to_judge(
        message("it carries the runoff of {area}", area=wording.acres(acres)),
        message("Show that it carries the 2-year storm without overtopping."),
    )
    return [
        *routing_doubts(analysis),
        *[NO_LINE] * (not (is_routed and drawn_lines(berm))),
        *[OPEN_CATCHMENT] * is_open,
        *[much] * (not rules.trap_drainage.holds(acres)),
    ]
