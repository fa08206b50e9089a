"""Reviews a submittal over the village's own data, under the village's own criteria.

From the applicant come the design, and any feature that the village's layers lack. The rules, the
settings, any exemption and every waiver are the village's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from .. import wording
from ..analysis.site_analysis import SiteAnalysis
from ..checks.check import sorted_by_status
from ..checks.checklist.checklist import Checklist, build_checklist
from ..checks.checklist.evidence import ChecklistInputs
from ..checks.review import Review, review
from ..model.findings import Finding, Status
from ..model.layers import LAYERS
from ..model.notes import Notes
from ..model.paperwork import Knowledge
from ..model.plan import Feature, Plan, Submittal, with_unique_ids
from ..model.review_record import ReviewRecord, RulingKind
from ..model.roles import SURROUNDINGS, Role, stated_absent
from ..model.settings import TOLERANCE_INFO, Exemption
from ..progress import Progress
from ..text import joined
from . import claims
from .criteria import ReviewCriteria, with_exemption_rechecked
from .cross_checks import cross_check, cross_check_on_village_dem
from .discrepancies import (
    ReviewCase,
    VillageData,
    compare_boundary,
    compare_features,
    compare_soils,
    left_out_structures,
)
from .existing_grade import compare_with_village_dem, with_hidden_effects
from .removals import find_removals, with_features_over
from .rulings import apply_waivers, is_accepted, with_stricter_limits
from .submittal_history import SubmittalHistory


@dataclass(frozen=True)
class Overlay:
    """One submittal as the village has reviewed it, with all that it was compared with."""

    submittal: Submittal
    village: VillageData
    criteria: ReviewCriteria
    review: Review
    discrepancies: tuple[Finding, ...]
    """They are among the review's findings too."""
    history: SubmittalHistory
    before_waivers: Mapping[str, Finding]
    """The review's findings by their keys, as they were measured."""
    waived_removals: tuple[Feature, ...]
    """The features of earlier submittals whose removal the village has waived."""
    unconfirmed_rules: frozenset[str]
    """The keys of the rules that come out worse without a structure that nobody has confirmed."""

    @cached_property
    def checklist_inputs(self) -> ChecklistInputs:
        """The inputs of the checklist, which credits only what the applicant's own file holds."""
        analysis = self.review.analysis
        submitted = replace(self.submittal.plan, answers=analysis.plan.answers)
        return ChecklistInputs(
            analysis, self.submittal.paperwork, self.submittal.has_usgs_map, submitted=submitted
        )

    @cached_property
    def checklist(self) -> Checklist:
        """The submittal's checklist, for the reviewer to go through."""
        return build_checklist(self.checklist_inputs)

    def is_accepted(self, finding: Finding, record: ReviewRecord) -> bool:
        """Returns whether the engineer has accepted a finding, and it is no worse since."""
        measured = self.before_waivers[finding.key]
        return is_accepted(measured, record, self.review.analysis.plan, self.history)


def review_submittal(
    submittal: Submittal,
    village: VillageData,
    criteria: ReviewCriteria,
    record: ReviewRecord,
    progress: Progress,
) -> Overlay:
    """Returns the review of a submittal over the village's data and the earlier submittals."""
    submitted = replace(submittal.plan, settings=criteria.settings)
    rules = with_stricter_limits(criteria.rules, record.rulings_of(RulingKind.STRICTER))
    history = SubmittalHistory(record, submittal, village.from_crs)
    case = ReviewCase(submitted, village, history, rules, criteria.options.tolerances, progress)
    waivers = record.rulings_of(RulingKind.WAIVER)

    def is_waived(finding: Finding) -> bool:
        return apply_waivers(finding, waivers, submitted, history).status is Status.WAIVED

    def is_settled(finding: Finding) -> bool:
        return is_waived(finding) or is_accepted(finding, record, submitted, history)

    # Compare the plan with the village's maps, and with what it showed before.
    boundary, ground = compare_boundary(case), compare_with_village_dem(case)
    removals = find_removals(case, boundary, ground)
    waived_removals, restored = list[Feature](), list[Feature]()
    for removal in removals:
        (waived_removals if is_waived(removal.finding) else restored).extend(removal.features)

    # Measure it with the village's features added, and its own removals put back.
    plan = _combined(submitted, restored, village, criteria, _input_notes(submittal, village))
    analysis = SiteAnalysis(plan, rules, progress)
    analysis.measure_all()
    claimed = submitted.answers
    criteria, lapse = with_exemption_rechecked(criteria, claimed.exemption, analysis, history)
    if lapse:
        plan = replace(plan, answers=replace(plan.answers, exemption=Exemption.NONE))
        analysis = analysis.revised(plan).with_notes(Notes(warnings=[lapse]))

    # Hold what it says of itself against those measurements, and run the checks.
    ground = with_hidden_effects(ground, case, analysis)
    compared = [
        *compare_features(case),
        boundary,
        ground,
        *compare_soils(case),
        *(removal.finding for removal in removals),
        *claims.stated_figures(analysis, claimed, criteria.options),
        *claims.applicants_settings(submittal, criteria.settings, criteria.rules),
    ]
    scope = claims.claimed_scope(claimed, criteria.answers, rules, lapse)
    reviewed = review(analysis, [*compared, *scope, *claims.grading_shown(analysis, history)])

    # Withhold the passes that rest on the applicant's word alone, and apply the waivers.
    reviewed, changes = cross_check(reviewed, case, is_settled)
    if ground.status is Status.NEEDS_JUDGEMENT and not is_settled(ground):
        reviewed = cross_check_on_village_dem(reviewed, case)
    findings = sorted_by_status(
        apply_waivers(finding, waivers, plan, history) for finding in reviewed.findings
    )
    compared += (change.finding for change in changes)
    differing = {f.key for f in compared if f.status in (Status.NOT_MET, Status.NEEDS_JUDGEMENT)}
    unsettled = (change for change in changes if not is_settled(change.finding))
    return Overlay(
        submittal,
        village,
        criteria,
        review=replace(reviewed, findings=findings),
        discrepancies=tuple(finding for finding in findings if finding.key in differing),
        history=history,
        before_waivers={finding.key: finding for finding in reviewed.findings},
        waived_removals=tuple(waived_removals),
        unconfirmed_rules=frozenset(f.rule_key for change in unsettled for f in change.worse),
    )


def _input_notes(submittal: Submittal, village: VillageData) -> Notes:
    """What the plan states to be absent is assumed only where the village has no layer."""
    plan, provenance = submittal.plan, submittal.paperwork.provenance
    notes = plan.input_notes.thawed().followed_by(village.notes)
    absent = {
        role
        for role in Role
        if provenance(LAYERS[role].key).knowledge is Knowledge.NONE and not plan.with_role(role)
    }
    if absent and stated_absent(absent) in notes.assumptions:
        notes.assumptions.remove(stated_absent(absent))
    if trusted := absent - village.given:
        notes.assume(stated_absent(trusted))
    return notes


def _combined(
    submitted: Plan,
    restored: list[Feature],
    village: VillageData,
    criteria: ReviewCriteria,
    notes: Notes,
) -> Plan:
    """Returns the plan that is measured: the applicant's, with the village's data and answers."""
    existing, tolerances = submitted.existing, criteria.options.tolerances
    notes.assume(
        "Distances are to the plan's features or the village's, whichever is nearer. The rule "
        "set and the settings are the village's."
    )
    for name, info in TOLERANCE_INFO.items():
        amount = joined([wording.trimmed(getattr(tolerances, name)), info.unit])
        notes.assume("{tolerance}: {amount}.", tolerance=info.label, amount=amount)
    if village.ground and (existing is None or criteria.options.on_village_ground):
        existing = village.ground
        notes.assume("The village's DEM was taken for the existing ground.")
    answers = replace(
        submitted.answers,
        exemption=criteria.answers.exemption,
        one_two_family=submitted.answers.one_two_family and criteria.answers.one_two_family,
        other_triggers=submitted.answers.other_triggers | criteria.answers.other_triggers,
    )
    shown = replace(submitted, features=tuple(with_features_over(submitted.features, restored)))
    mapped = [
        *(feature for feature in village.features if feature.role in SURROUNDINGS),
        *left_out_structures(shown, village, tolerances.line_tolerance_ft),
    ]
    # The plan's word is not taken for what the village's own layer could not confirm.
    unconfirmed = (village.given - village.known) & {*SURROUNDINGS}
    features = with_unique_ids([*with_features_over(shown.features, village.soils), *mapped])
    methods = replace(submitted.methods, confirmed=criteria.options.confirmed, is_applicants=True)
    return replace(
        submitted,
        features=tuple(features),
        known=(submitted.known - unconfirmed) | (village.known - {Role.PARCELS}),
        existing=existing,
        answers=answers,
        methods=methods,
        sources=(*submitted.sources, *village.sources),
        input_notes=notes.frozen(),
    )
