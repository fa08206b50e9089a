"""Inlets and culverts that are drawn a little aside from the village's, judged at the worse place.

The tolerance spares the applicant a discrepancy, but a few feet decide what runoff an inlet takes.
"""

from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry, affinity

from ...measure.mismatch import matched
from ...measure.survey import Survey
from ...model.controls import PROTECTED_WITHIN_FT
from ...model.details import CONTROL_TYPE
from ...model.evidence import Doubt
from ...model.findings import Finding, Status
from ...model.notes import Notes
from ...model.plan import Feature, Plan
from ...model.roles import Kind
from ...progress import Progress
from ...text import joined, say
from ..drafts import keys_worse_in
from ..review import Review, review
from .discrepancies import STRUCTURE_ROLES, VillageData
from .removals import REDRAWN_FT

# The checks of the features themselves. Any other depends on them only through the runoff.
OWN_RULES = ("inlet_protection", "outlet_protection")
GUARDS = ("inlet_protection", "riprap")
# Beyond this, an inlet or a culvert is outside the ground that is routed in full detail.
ROUTED_FT = 300
AT_VILLAGE_PLACE = say("That is with the existing inlets and culverts where the village maps them.")
OTHER_PLACE = Doubt(
    say("it fails with the existing inlets and culverts where the village maps them"),
    say("Draw them there, or submit the survey that puts them elsewhere."),
    is_missing_input=False,
)


def at_worse_places(
    reviewed: Review, village: VillageData, tolerance_ft: float, progress: Progress
) -> Review:
    """Returns the review with no pass that fails with the features at the village's places."""
    survey, plan = reviewed.survey, reviewed.survey.plan
    if not (moved := _moved_structures(plan, village, tolerance_ft)):
        return reviewed
    features = (moved.get(id(each), each) for each in plan.features)
    there = replace(plan, features=tuple(features), notes=Notes())
    other = Survey(there, survey.rules, progress.silent())
    other.change, other.slopes = survey.change, survey.slopes
    return replace(reviewed, findings=_worse_of(reviewed.findings, review(other).findings))


def _worse_of(findings: tuple[Finding, ...], others: tuple[Finding, ...]) -> tuple[Finding, ...]:
    statuses = {each.key: each.status for each in findings}
    order = list(Status)
    worse = {
        each.key: replace(each, summary=joined([each.summary, AT_VILLAGE_PLACE]))
        for each in others
        if each.rule_key in OWN_RULES and each.status in (Status.NOT_MET, Status.NEEDS_JUDGEMENT)
        if order.index(each.status) < order.index(statuses.get(each.key, Status.MET))
    }
    faulted = {each.rule_key for each in worse.values()}
    failed = (f for f in others if f.status is Status.NOT_MET and f.rule_key not in OWN_RULES)
    lost = keys_worse_in(failed, list(findings)) - {
        each.key for each in others if each.status in (Status.MET, Status.NOT_APPLICABLE)
    }
    kept = (
        each.given([OTHER_PLACE] * (each.key in lost))
        for each in findings
        if each.key not in worse
        if not (each.rule_key in faulted and each.status is Status.NOT_APPLICABLE)
    )
    return (*kept, *worse.values())


def _moved_structures(plan: Plan, village: VillageData, tolerance_ft: float) -> dict[int, Feature]:
    """Returns the plan's inlets and culverts at the village's places, by the originals' `id`.

    What protects one goes along, since it will be put wherever the opening turns out to be.
    """
    work, moved = plan.union(Kind.SITE, Kind.DISTURBANCE), dict[int, Feature]()
    guards = [f for f in plan.features if f.detail(CONTROL_TYPE) in GUARDS or f.kind is Kind.ARMOR]
    for role in STRUCTURE_ROLES:
        mapped = [each for each in village.features if each.role is role]
        for drawn, ours in matched(mapped, plan, tolerance_ft):
            is_aside = shapely.hausdorff_distance(drawn.geometry, ours.geometry) > REDRAWN_FT
            if not (is_aside and work.dwithin(drawn.geometry, ROUTED_FT)):
                continue
            pipes = [each.geometry for each in plan.of(Kind.CULVERT) if each is not drawn]
            shape = ours.geometry
            for end in _openings(drawn.geometry):
                twin = min(_openings(ours.geometry), key=end.distance)
                if drawn.kind is Kind.CULVERT and shapely.dwithin(end, pipes, REDRAWN_FT).any():
                    # A joint is no opening, and must not become one.
                    shape = _with_vertex_moved(shape, twin, end)
                    continue
                for guard in (g for g in guards if g.geometry.dwithin(end, PROTECTED_WITHIN_FT)):
                    was = moved.get(id(guard), guard).geometry
                    beside = affinity.translate(guard.geometry, twin.x - end.x, twin.y - end.y)
                    moved[id(guard)] = replace(guard, geometry=was.union(beside))
            moved[id(drawn)] = replace(drawn, geometry=shape)
    return moved


def _openings(structure: Geometry) -> list[Geometry]:
    """Returns an inlet's points, or the ends of a culvert."""
    return list(shapely.get_parts(structure.boundary if structure.length else structure))


def _with_vertex_moved(line: Geometry, vertex: Geometry, to: Geometry) -> Geometry:
    old, new = shapely.get_coordinates([vertex, to])
    return shapely.transform(line, lambda xy: np.where((xy == old).all(axis=1)[:, None], new, xy))
