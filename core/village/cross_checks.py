"""Finds the passes that rest only on the applicant's word, and leaves them undecided.

Each cross-check reviews the plan again with one thing changed: the village's DEM for the existing
ground, inlets and culverts where the village maps them, no structure that is on no record, the
pipes of an earlier submittal, or no estimate of earthwork. A pass that fails there is withheld.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely
from shapely import Geometry, affinity

from .. import wording
from ..analysis.site_analysis import SiteAnalysis
from ..checks.check import keys_worse_in
from ..checks.permit import decide_permit
from ..checks.review import Review, review
from ..errors import InputError
from ..model import wisconsin
from ..model.control_types import PROTECTED_WITHIN_FT, Effect
from ..model.evidence import Doubt
from ..model.factors import EVERY_FACTOR
from ..model.findings import Finding, PermitDetermination, PermitStatus, Status
from ..model.geometry import lines_of
from ..model.grounds import Condition
from ..model.plan import Feature, Plan, combined_shape
from ..model.roles import FeatureKind, Role
from ..model.settings import Methods
from ..progress import Progress
from ..text import joined, message
from .discrepancies import STRUCTURE_ROLES, ReviewCase, VillageData
from .existing_grade import MIN_RUN_ON_ACRES
from .feature_matching import matched_structures
from .removals import REDRAWN_FT

CONFIRM = message("Check it, and confirm the factors ({CONFIRM_FACTORS}).")
OWN_SOILS = Doubt.to_judge(
    message("the soils are the applicant's own"),
    message("Give the village's layer of soils, or check the plan's and confirm the factors."),
)
OTHER_COUNTY = Doubt.to_judge(
    message("the site is not in the county whose rainfall the plan uses"), CONFIRM
)
OWN_METHOD = Doubt.to_judge(
    message("the applicant chose another method for the LS factor than the usual one"), CONFIRM
)
OTHER_GROUND = Doubt.to_judge(
    message("the result is worse with the existing elevations that the village has on file"),
    message("Submit the survey of the existing ground, with its date and datum."),
)
OWN_ESTIMATE = Doubt(
    message("the volume is only the applicant's estimate"),
    message("Submit the existing and proposed surfaces."),
)
SOIL_LOSS_RULES = ("sediment_discharge",)
RAIN_RULES = (*SOIL_LOSS_RULES, "existing_runoff", "proposed_runoff")

# The checks of the features themselves. Any other depends on them only through the runoff.
STRUCTURE_RULES = ("inlet_protection", "outlet_protection")
PROTECTIONS = (Effect.INLET_PROTECTION, Effect.STONE)
# Beyond this, an inlet or a culvert is outside the ground that is routed in full detail.
ROUTED_FT = 300
AT_VILLAGE_PLACE = message(
    "That result is with the existing inlets and culverts where the village maps them."
)
OTHER_PLACE = Doubt.to_judge(
    message("it fails with the existing inlets and culverts where the village maps them"),
    message("Draw them there, or submit the survey that puts them elsewhere."),
)

# What follows the rule in the keys of the two findings.
ABOUT_UNCONFIRMED, ABOUT_DROPPED_PIPES = "unconfirmed", "pipe work"
PIPES = (FeatureKind.CULVERT, FeatureKind.PIPE)
# The village's layer that would show each kind of structure.
MAPPED_IN = {FeatureKind.INLET: Role.INLETS, **dict.fromkeys(PIPES, Role.CULVERTS)}
SUBMIT_RECORD = message(
    "Submit the survey or the record drawing that shows it, or take it off the plan."
)
NOT_ON_RECORD = Doubt.to_judge(
    message("it relies on an existing inlet or pipe that the village has no record of"),
    SUBMIT_RECORD,
)
SHOW_PIPES = message(
    "Show the work again, or state that it is dropped and take it out of the limits."
)
PIPES_DROPPED = Doubt.to_judge(
    message("an earlier submittal showed more utility or pipe work inside these limits"), SHOW_PIPES
)


@dataclass(frozen=True)
class UnverifiedChange:
    """Something that the plan adds or drops to its own benefit, and the review without it."""

    finding: Finding
    doubt: Doubt
    permit: PermitDetermination
    worse: tuple[Finding, ...] = ()
    """The findings that come out worse without the change."""


def cross_check(
    reviewed: Review, case: ReviewCase, is_settled: Callable[[Finding], bool]
) -> tuple[Review, list[UnverifiedChange]]:
    """Returns the review with no pass that rests only on the applicant's word, and each change.

    `is_settled` tells whether the village has waived or accepted a discrepancy. The passes that
    rest on one that is settled are left alone.
    """
    added, dropped = _added_structures(reviewed, case), _dropped_pipes(reviewed, case)
    changes = [change for change in (added, dropped) if change]
    reviewed = _with_mapped_structures(reviewed, case)
    for change in changes:
        reviewed = replace(reviewed, findings=(*reviewed.findings, change.finding))
        if not is_settled(change.finding):
            reviewed = _withhold_passes(reviewed, change.worse, change.permit, change.doubt)
    return _without_estimate(_without_own_factors(reviewed, case.village), case.progress), changes


def cross_check_on_village_dem(reviewed: Review, case: ReviewCase) -> Review:
    """Returns the review with no pass that fails on the village's existing ground."""
    analysis, village, progress = reviewed.analysis, case.village, case.progress
    if analysis.plan.existing is village.ground:
        return reviewed
    try:
        other = _review_with(analysis, progress, existing=village.ground)
    except InputError:
        # The design does not fit that ground at all, which the discrepancy says.
        other = _review_with(analysis, progress, existing=None)
    if runoffs := other.analysis.runoffs:
        min_acres = runoffs.first.upslope_acres - MIN_RUN_ON_ACRES
        if analysis.runoffs.first.upslope_acres < min_acres:
            # The plan's figure is then only a lower bound.
            reviewed = replace(reviewed, analysis=analysis.with_upslope_as_lower_bound())
    return _withhold_passes(reviewed, other.findings, other.permit, OTHER_GROUND)


def _review_with(analysis: SiteAnalysis, progress: Progress, **changes: Any) -> Review:
    """Returns the review of the plan with some of its fields changed."""
    return review(analysis.revised(replace(analysis.plan, **changes), progress.silent()))


def _permit_with(analysis: SiteAnalysis, progress: Progress, **changes: Any) -> PermitDetermination:
    """Returns the permit alone, which takes far less measuring than a review."""
    other = analysis.revised(replace(analysis.plan, **changes), progress.silent())
    return decide_permit(other, analysis.rules)


def _withhold_passes(
    reviewed: Review, others: Iterable[Finding], other_permit: PermitDetermination, doubt: Doubt
) -> Review:
    """Returns the review left open wherever another review of the job comes out worse."""
    lost = keys_worse_in(others, reviewed.findings)
    findings = tuple(f.given([doubt]) if f.key in lost else f for f in reviewed.findings)
    permit = _withhold_permit(reviewed.permit, other_permit, doubt)
    return replace(reviewed, findings=findings, permit=permit)


def _withhold_permit(
    permit: PermitDetermination, other: PermitDetermination, doubt: Doubt
) -> PermitDetermination:
    """Returns the determination, left open wherever another review would need a permit."""
    possible = {each.key for each in other.triggers if each.status is not Status.NOT_APPLICABLE}
    triggers = tuple(
        each.given([doubt])
        if each.status is Status.NOT_APPLICABLE and each.key in possible
        else each
        for each in permit.triggers
    )
    no_permit = (PermitStatus.NO_TRIGGER_MET, PermitStatus.EXEMPT)
    if permit.status not in no_permit or other.status in no_permit:
        return replace(permit, triggers=triggers)
    return replace(
        permit,
        status=PermitStatus.UNDETERMINED,
        summary=message(
            "By the plan's own figures no permit is needed. That is not certain, since {cause}.",
            cause=doubt.cause,
        ),
        reviewer=other.reviewer,
        triggers=triggers,
    )


def _more_pressing(others: Iterable[Finding], findings: Iterable[Finding]) -> list[Finding]:
    """Returns those of the others whose status is more pressing than that of the same finding."""
    statuses, rank = {each.key: each.status for each in findings}, list(Status).index
    return [f for f in others if rank(f.status) < rank(statuses.get(f.key, Status.MET))]


def _without_own_factors(reviewed: Review, village: VillageData) -> Review:
    """Returns the review with no pass that rests on the applicant's soils, county or method."""
    plan, work = reviewed.analysis.plan, reviewed.analysis.disturbance.bare_ground
    if EVERY_FACTOR in plan.methods.confirmed:
        return reviewed
    has_own_soils = bool(plan.of(FeatureKind.SOIL)) and village.lacks_soils_for(work)
    doubts = [
        (OWN_SOILS, SOIL_LOSS_RULES, has_own_soils),
        (OWN_METHOD, SOIL_LOSS_RULES, plan.methods.ls_method is not Methods.ls_method),
        (OTHER_COUNTY, RAIN_RULES, _is_outside_its_county(plan)),
    ]
    findings = (
        each.given(doubt for doubt, rules, applies in doubts if applies and each.rule_key in rules)
        if each.status is Status.MET
        else each
        for each in reviewed.findings
    )
    return replace(reviewed, findings=tuple(findings))


def _without_estimate(reviewed: Review, progress: Progress) -> Review:
    """The applicant's estimate of earthwork can trigger a permit, but never rule one out."""
    analysis, answers = reviewed.analysis, reviewed.analysis.plan.answers
    is_used = answers.earthwork_cy is not None and analysis.earthwork.cut_cy is None
    if not is_used or reviewed.permit.status is PermitStatus.EXEMPT:
        return reviewed
    permit = _permit_with(analysis, progress, answers=replace(answers, earthwork_cy=None))
    return _withhold_passes(reviewed, (), permit, OWN_ESTIMATE)


def _is_outside_its_county(plan: Plan) -> bool:
    if plan.answers.county not in wisconsin.counties():
        return False
    west, south, east, north = wisconsin.county_bounds(plan.answers.county)
    crs = plan.crs
    return not (west <= crs.longitude_deg <= east and south <= crs.latitude_deg <= north)


def _with_mapped_structures(reviewed: Review, case: ReviewCase) -> Review:
    """Returns the review with no pass that fails with inlets and culverts as the village maps them.

    The tolerance spares the applicant a discrepancy, but a few feet decide what runoff an inlet
    takes.
    """
    analysis, plan = reviewed.analysis, reviewed.analysis.plan
    if not (moved := _moved_structures(plan, case.village, case.tolerances.line_tolerance_ft)):
        return reviewed
    features = (moved.get(id(each), each) for each in plan.features)
    other = _review_with(analysis, case.progress, features=tuple(features))
    return replace(reviewed, findings=_worse_of(reviewed.findings, other.findings))


def _worse_of(findings: tuple[Finding, ...], others: tuple[Finding, ...]) -> tuple[Finding, ...]:
    worse = {
        each.key: replace(each, summary=joined([each.summary, AT_VILLAGE_PLACE]))
        for each in _more_pressing(others, findings)
        if each.rule_key in STRUCTURE_RULES
        and each.status in (Status.NOT_MET, Status.NEEDS_JUDGEMENT)
    }
    failing_rules = {each.rule_key for each in worse.values()}
    failed = (f for f in others if f.status is Status.NOT_MET and f.rule_key not in STRUCTURE_RULES)
    lost = keys_worse_in(failed, findings) - {
        each.key for each in others if each.status in (Status.MET, Status.NOT_APPLICABLE)
    }
    kept = (
        each.given([OTHER_PLACE] * (each.key in lost))
        for each in findings
        if each.key not in worse
        if not (each.rule_key in failing_rules and each.status is Status.NOT_APPLICABLE)
    )
    return (*kept, *worse.values())


def _moved_structures(plan: Plan, village: VillageData, tolerance_ft: float) -> dict[int, Feature]:
    """Returns the plan's inlets and culverts at the village's places, by the originals' `id`.

    What protects one goes along, since it will be put wherever the opening turns out to be.
    """
    work, moved = plan.site_and_limits, dict[int, Feature]()
    protections = [
        f
        for f in plan.features
        if f.control_type.effect in PROTECTIONS or f.kind is FeatureKind.ARMOR
    ]
    for role in STRUCTURE_ROLES:
        for drawn, on_map in matched_structures(village.with_role(role), plan, tolerance_ft):
            is_offset = shapely.hausdorff_distance(drawn.geometry, on_map.geometry) > REDRAWN_FT
            if not (is_offset and work.dwithin(drawn.geometry, ROUTED_FT)):
                continue
            pipes = [each.geometry for each in plan.of(FeatureKind.CULVERT) if each is not drawn]
            shape, is_culvert = on_map.geometry, drawn.kind is FeatureKind.CULVERT
            for end in _openings(drawn.geometry):
                mapped_end = min(_openings(on_map.geometry), key=end.distance)
                if is_culvert and shapely.dwithin(end, pipes, REDRAWN_FT).any():
                    # A joint is no opening, and must not become one.
                    shape = _with_vertex_moved(shape, mapped_end, end)
                    continue
                shift = mapped_end.x - end.x, mapped_end.y - end.y
                for each in protections:
                    if each.geometry.dwithin(end, PROTECTED_WITHIN_FT):
                        was = moved.get(id(each), each).geometry
                        beside = affinity.translate(each.geometry, *shift)
                        moved[id(each)] = replace(each, geometry=was.union(beside))
            moved[id(drawn)] = replace(drawn, geometry=shape)
    return moved


def _openings(structure: Geometry) -> list[Geometry]:
    """Returns an inlet's points, or the ends of a culvert."""
    return list(shapely.get_parts(structure.boundary if structure.length else structure))


def _with_vertex_moved(line: Geometry, vertex: Geometry, to: Geometry) -> Geometry:
    old, new = shapely.get_coordinates([vertex, to])
    return shapely.transform(line, lambda xy: np.where((xy == old).all(axis=1)[:, None], new, xy))


def _added_structures(reviewed: Review, case: ReviewCase) -> UnverifiedChange | None:
    """Returns the existing inlets and pipes that are on no record, if they help the plan."""
    analysis, rules = reviewed.analysis, reviewed.analysis.rules
    if not (analysis.runoffs and (added := _not_on_record(case))):
        return None
    where = combined_shape(added)
    kept = tuple(
        each
        for each in analysis.plan.features
        if not any(each.role is one.role and each.geometry is one.geometry for one in added)
        if each.control_type.effect is not Effect.INLET_PROTECTION
        or not each.geometry.dwithin(where, PROTECTED_WITHIN_FT)
    )
    other = _review_with(analysis, case.progress, features=kept)
    worse = tuple(
        each
        for each in _more_pressing(other.findings, reviewed.findings)
        if each.status is Status.NOT_MET or each.rule_key == rules.offsite_runoff.key
        if each.rule_key not in STRUCTURE_RULES
    )
    hidden_acres = other.analysis.runoffs.final.upslope_acres - analysis.runoffs.final.upslope_acres
    if not worse and hidden_acres <= MIN_RUN_ON_ACRES:
        return None
    record = message("the village's map")
    if not any(MAPPED_IN[each.kind] in case.village.given for each in added):
        record = message("submittal {number}", number=min(case.history.earlier))
    summary = message(
        "The drainage relies on {structures} that the plan shows as existing, and that "
        "{record} does not show.",
        structures=wording.counted(
            len(added), message("inlet or pipe"), message("inlets or pipes")
        ),
        record=record,
    )
    finding = rules.features_shown.finding(
        Status.NEEDS_JUDGEMENT,
        summary,
        about=ABOUT_UNCONFIRMED,
        subject=message("Existing inlets and pipes that are not on record"),
        remedy=SUBMIT_RECORD,
        where=where,
    )
    return UnverifiedChange(finding, NOT_ON_RECORD, other.permit, worse)


def _not_on_record(case: ReviewCase) -> list[Feature]:
    """The record is the village's layer, or the first submittal where the village gives none."""
    plan, village, tolerance_ft = case.plan, case.village, case.tolerances.line_tolerance_ft
    work, first = plan.site_and_limits, next(iter(case.history.earlier.values()), None)
    near, found = work.buffer(ROUTED_FT - tolerance_ft), list[Feature]()
    for kinds in ((FeatureKind.INLET,), PIPES):
        is_mapped = MAPPED_IN[kinds[0]] in village.given
        if not (is_mapped or first):
            continue
        record = [*village.features, *(first.features if first and not is_mapped else ())]
        known = combined_shape(f for f in _existing(record, kinds) if f.geometry.intersects(near))
        unknown = near - known.buffer(tolerance_ft)
        found += (f for f in _existing(plan.features, kinds) if f.geometry.intersects(unknown))
    return found


def _existing(features: Iterable[Feature], kinds: tuple[FeatureKind, ...]) -> list[Feature]:
    return [f for f in features if f.kind in kinds and f.only_in is not Condition.PROPOSED]


def _dropped_pipes(reviewed: Review, case: ReviewCase) -> UnverifiedChange | None:
    """Returns the pipe work that is gone from unchanged limits, if the permit turns on it."""
    analysis, status = reviewed.analysis, reviewed.permit.status
    if status is PermitStatus.REQUIRED:
        return None
    plan, limits = analysis.plan, analysis.disturbance.limits or analysis.plan.site
    drawn = combined_shape(filter(_is_pipe_work, plan.features))
    tolerance_ft = case.tolerances.line_tolerance_ft
    for number, snapshot in case.history.earlier.items():
        earlier = [
            replace(each, geometry=line)
            for each in filter(_is_pipe_work, snapshot.features)
            if (line := lines_of(each.geometry & limits.union(drawn.buffer(tolerance_ft))))
        ]
        was = combined_shape(earlier)
        gone = lines_of(was - drawn.buffer(tolerance_ft))
        if not gone or (less_ft := was.length - drawn.length) <= tolerance_ft:
            continue
        features = (*(each for each in plan.features if not _is_pipe_work(each)), *earlier)
        permit = _permit_with(analysis, case.progress, features=features)
        if permit.status in {PermitStatus.REQUIRED, PermitStatus.UNDETERMINED} - {status}:
            finding = analysis.rules.earlier_shown.finding(
                Status.NOT_MET,
                message(
                    "Submittal {number} showed {length} more utility or pipe work inside these "
                    "limits of disturbance, and the need for a permit depends on it.",
                    number=number,
                    length=wording.feet(less_ft),
                ),
                about=ABOUT_DROPPED_PIPES,
                subject=message("Utility and pipe work"),
                remedy=SHOW_PIPES,
                where=gone,
            )
            return UnverifiedChange(finding, PIPES_DROPPED, permit)
    return None


def _is_pipe_work(feature: Feature) -> bool:
    is_new_pipe = (
        feature.kind in (*PIPES, FeatureKind.STORM_PIPE) and feature.only_in is Condition.PROPOSED
    )
    return is_new_pipe or feature.role is Role.UTILITIES
