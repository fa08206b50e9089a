"""What a plan adds or drops to its own advantage, with nothing but its word for it.

The plan is measured without the change too. Only a change that helps it is a discrepancy.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import shapely
from shapely import Geometry

from ... import wording
from ...measure.survey import Survey
from ...model.controls import PROTECTED_WITHIN_FT
from ...model.details import CONTROL_TYPE
from ...model.evidence import Doubt
from ...model.findings import Finding, Permit, PermitStatus, Status
from ...model.notes import Notes
from ...model.plan import Condition, Feature, Plan
from ...model.roles import Kind, Role
from ...model.shapes import EMPTY, lineal
from ...progress import Progress
from ...text import say
from ..drafts import keys_worse_in
from ..permit import decide_permit
from ..review import Review, review
from .discrepancies import VillageData
from .doubts import permit_given
from .ground_effects import MIN_RUN_ON_ACRES
from .history import History
from .other_places import OWN_RULES, ROUTED_FT

# The subjects of the two findings.
UNCONFIRMED, DROPPED = "unconfirmed", "pipe work"
PIPES = (Kind.CULVERT, Kind.PIPE)
# The village's layer that would show each kind of structure.
MAPPED_IN = {Kind.INLET: Role.INLETS, **dict.fromkeys(PIPES, Role.CULVERTS)}
SUBMIT_PROOF = say(
    "Submit the survey or the record drawing that shows it, or take it off the plan."
)
NOT_ON_RECORD = Doubt(
    say("it relies on an existing inlet or pipe that the village has no record of"),
    SUBMIT_PROOF,
    is_missing_input=False,
)
SHOW_PIPES = say("Show the work again, or state that it is dropped and take it out of the limits.")
PIPES_DROPPED = Doubt(
    say("an earlier submittal showed more utility or pipe work inside these limits"),
    SHOW_PIPES,
    is_missing_input=False,
)


@dataclass(frozen=True)
class Advantage:
    """One discrepancy, with what the review would be without the change that it tells of."""

    finding: Finding
    doubt: Doubt
    permit: Permit
    worse: tuple[Finding, ...] = ()

    def doubted(self, reviewed: Review) -> Review:
        """Returns the review with no pass that rests on the change."""
        lost = keys_worse_in(self.worse, list(reviewed.findings))
        findings = tuple(
            each.given([self.doubt] * (each.key in lost)) for each in reviewed.findings
        )
        permit = permit_given(reviewed.permit, self.permit, self.doubt)
        return replace(reviewed, findings=findings, permit=permit)


def added_structures(
    reviewed: Review,
    theirs: Plan,
    village: VillageData,
    history: History,
    tolerance_ft: float,
    progress: Progress,
) -> Advantage | None:
    """Returns the existing inlets and pipes that are on no record, if they help the plan."""
    survey, rules = reviewed.survey, reviewed.survey.rules
    if not survey.runoffs or not (added := _not_on_record(theirs, village, history, tolerance_ft)):
        return None
    where = shapely.union_all([each.geometry for each in added])
    kept = tuple(
        each
        for each in survey.plan.features
        if not any(each.role is one.role and each.geometry is one.geometry for one in added)
        if each.detail(CONTROL_TYPE) != "inlet_protection"
        or not each.geometry.dwithin(where, PROTECTED_WITHIN_FT)
    )
    without = Survey(replace(survey.plan, features=kept, notes=Notes()), rules, progress.silent())
    without.change, without.slopes = survey.change, survey.slopes
    other = review(without)
    statuses, order = {each.key: each.status for each in reviewed.findings}, list(Status)
    worse = tuple(
        each
        for each in other.findings
        if each.status is Status.NOT_MET or each.rule_key == rules.offsite_runoff.key
        if each.rule_key not in OWN_RULES
        if order.index(each.status) < order.index(statuses.get(each.key, Status.MET))
    )
    hidden_acres = without.runoffs[-1].upslope_acres - survey.runoffs[-1].upslope_acres
    if not worse and hidden_acres <= MIN_RUN_ON_ACRES:
        return None
    is_mapped = any(MAPPED_IN[each.kind] in village.given for each in added)
    summary = say(
        "The drainage relies on {structures} that the plan shows as existing, and that "
        "{record} does not show.",
        structures=wording.counted(len(added), say("inlet or pipe"), say("inlets or pipes")),
        record=say("the village's map")
        if is_mapped
        else say("submittal {number}", number=min(history.earlier)),
    )
    finding = rules.features_shown.finding(
        Status.NEEDS_JUDGEMENT,
        summary,
        about=UNCONFIRMED,
        subject=say("Existing inlets and pipes that are not on record"),
        remedy=SUBMIT_PROOF,
        where=where,
    )
    return Advantage(finding, NOT_ON_RECORD, other.permit, worse)


def _not_on_record(
    plan: Plan, village: VillageData, history: History, tolerance_ft: float
) -> list[Feature]:
    """The record is the village's layer, or the first submittal where the village gives none."""
    work, first = (
        plan.union(Kind.SITE, Kind.DISTURBANCE),
        next(iter(history.earlier.values()), None),
    )
    near, found = work.buffer(ROUTED_FT - tolerance_ft), list[Feature]()
    for kinds in ((Kind.INLET,), PIPES):
        is_mapped = MAPPED_IN[kinds[0]] in village.given
        if not (is_mapped or first):
            continue
        record = [*village.features, *(first.features if first and not is_mapped else ())]
        known = _shape(f for f in _existing(record, kinds) if f.geometry.intersects(near))
        unknown = near - known.buffer(tolerance_ft)
        found += (f for f in _existing(plan.features, kinds) if f.geometry.intersects(unknown))
    return found


def _existing(features: Iterable[Feature], kinds: tuple[Kind, ...]) -> list[Feature]:
    return [f for f in features if f.kind in kinds and f.only_in is not Condition.PROPOSED]


def dropped_pipes(
    reviewed: Review, history: History, tolerance_ft: float, progress: Progress
) -> Advantage | None:
    """Returns the pipe work that is gone from unchanged limits, if the permit turns on it."""
    survey, status = reviewed.survey, reviewed.permit.status
    if status is PermitStatus.REQUIRED:
        return None
    plan, limits = survey.plan, survey.disturbance.limits or survey.plan.site
    drawn = _shape(filter(_is_pipe_work, plan.features))
    for number, drawing in history.earlier.items():
        earlier = [
            replace(each, geometry=line)
            for each in filter(_is_pipe_work, drawing.features)
            if (line := lineal(each.geometry & limits.union(drawn.buffer(tolerance_ft))))
        ]
        was = _shape(earlier)
        gone = lineal(was - drawn.buffer(tolerance_ft))
        if not gone or (less_ft := was.length - drawn.length) <= tolerance_ft:
            continue
        features = (*(each for each in plan.features if not _is_pipe_work(each)), *earlier)
        before = Survey(
            replace(plan, features=features, notes=Notes()), survey.rules, progress.silent()
        )
        before.change = survey.change
        permit = decide_permit(before, survey.rules)
        if permit.status in {PermitStatus.REQUIRED, PermitStatus.UNDETERMINED} - {status}:
            finding = survey.rules.earlier_shown.finding(
                Status.NOT_MET,
                say(
                    "Submittal {number} showed {length} more utility or pipe work inside these "
                    "limits of disturbance, and the need for a permit depends on it.",
                    number=number,
                    length=wording.feet(less_ft),
                ),
                about=DROPPED,
                subject=say("Utility and pipe work"),
                remedy=SHOW_PIPES,
                where=gone,
            )
            return Advantage(finding, PIPES_DROPPED, permit)
    return None


def _is_pipe_work(feature: Feature) -> bool:
    is_new_pipe = feature.kind in PIPES and feature.only_in is Condition.PROPOSED
    return is_new_pipe or feature.role is Role.UTILITIES


def _shape(features: Iterable[Feature]) -> Geometry:
    return shapely.union_all([each.geometry for each in features] or [EMPTY])
