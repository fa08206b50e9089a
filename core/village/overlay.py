"""Reviews a submittal on the village's terms.

From the applicant come the design, and any feature that the village's layers lack. The rules,
the
settings, any exemption and every waiver are the village's.

What the review file remembers of one application's terms, so that every rerun has them.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from .. import wording
from ..analysis.figures import all_figures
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
from ..model.review_record import (
    FINDING_KEY_PREFIX,
    FindingSnapshot,
    ItemVerdict,
    ReviewRecord,
    RulingKind,
)
from ..model.roles import SURROUNDINGS, FeatureKind, Role, stated_absent
from ..model.rules import Rules
from ..model.settings import Answers, Exemption, OtherTrigger, Settings
from ..model.village import STATED_FIGURES, TOLERANCE_INFO, ReviewOptions
from ..progress import Progress
from ..text import joined, message
from . import claims, cross_checks
from .claims import AcceptedExemption, size_of_work, why_lapsed
from .cross_checks import at_worse_places
from .discrepancies import VillageData, left_out_structures, map_discrepancies
from .existing_grade import with_effects
from .removals import find_removals, with_features_over
from .rulings import apply_waivers, is_no_worse, with_stricter_limits
from .submittal_history import SubmittalHistory

EXEMPTION, TRIGGERS, STATED = "exemption", "other_triggers", "stated_"
CONFIRMED, HOME, ACCEPTANCE = "confirmed_factors", "one_two_family", "exemption_basis"


@dataclass(frozen=True)
class ReviewCriteria:
    rules: Rules
    settings: Settings
    answers: Answers
    """Of these, the accepted exemption, the home and the other triggers are used."""
    options: ReviewOptions
    accepted_exemption: AcceptedExemption | None = None
    """The record of the exemption that the village last accepted, even if that has lapsed."""


@dataclass(frozen=True)
class Overlay:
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
        """Of what the applicant's own file holds."""
        analysis = self.review.analysis
        theirs = replace(self.submittal.plan, answers=analysis.plan.answers)
        return ChecklistInputs(
            analysis, self.submittal.paperwork, self.submittal.has_usgs_map, submitted=theirs
        )

    @cached_property
    def checklist(self) -> Checklist:
        return build_checklist(self.checklist_inputs)

    def is_accepted(self, finding: Finding, review_record: ReviewRecord) -> bool:
        """Returns whether the engineer has judged a finding to be in order, as it now is."""
        measured = self.before_waivers[finding.key]
        return _is_accepted(measured, review_record, self.review.analysis.plan, self.history)


def review_submittal(
    submittal: Submittal,
    village: VillageData,
    criteria: ReviewCriteria,
    review_record: ReviewRecord,
    progress: Progress,
) -> Overlay:
    """Returns the review of a submittal over the village's data and the earlier submittals."""
    theirs, tolerances = (
        replace(submittal.plan, settings=criteria.settings),
        criteria.options.tolerances,
    )
    rules = with_stricter_limits(criteria.rules, review_record.rulings_of(RulingKind.STRICTER))
    history = SubmittalHistory(review_record, submittal, village.from_crs)
    waivers = review_record.rulings_of(RulingKind.WAIVER)

    def is_waived(finding: Finding) -> bool:
        return apply_waivers(finding, waivers, theirs, history).status is Status.WAIVED

    compared = list(map_discrepancies(theirs, village, rules, tolerances))
    removed = find_removals(theirs, history, village, compared, rules, tolerances)
    agreed_gone, restored = list[Feature](), list[Feature]()
    for removal in removed:
        (agreed_gone if is_waived(removal.finding) else restored).extend(removal.features)
    notes = _input_notes(submittal, village)
    analysis = SiteAnalysis(_combined(theirs, restored, village, criteria, notes), rules, progress)
    analysis.measure_all()
    criteria, lapse = _with_acceptance(criteria, theirs.answers.exemption, analysis, history)
    if lapse:
        answers = replace(analysis.plan.answers, exemption=Exemption.NONE)
        analysis = analysis.revised(replace(analysis.plan, answers=answers))
        analysis = analysis.with_notes(Notes(warnings=[lapse]))
    ground = next(each for each in compared if each.rule_key == rules.ground_shown.key)
    ground = with_effects(ground, theirs, village.ground, analysis, tolerances, progress)
    compared = [ground if each.key == ground.key else each for each in compared]

    estimate_cy = theirs.answers.earthwork_cy
    stated = ({} if estimate_cy is None else {"gross_cy": estimate_cy}) | criteria.options.stated
    figures = all_figures(analysis) | {"disturbed_sqft": claims.disturbed_sqft(analysis)}
    percent = tolerances.figure_tolerance_percent
    compared += [
        *(removal.finding for removal in removed),
        *claims.stated_figures(stated, figures, rules, percent),
        *claims.applicants_settings(submittal, criteria.settings, criteria.rules),
    ]
    claimed = claims.claimed_scope(theirs.answers, criteria.answers, rules, lapse)
    reviewed = review(analysis, [*compared, *claimed, *claims.grading_shown(analysis, history)])
    line_ft = tolerances.line_tolerance_ft
    added = cross_checks.added_structures(reviewed, theirs, village, history, line_ft, progress)
    dropped = cross_checks.dropped_pipes(reviewed, history, line_ft, progress)
    reviewed = at_worse_places(reviewed, village, line_ft, progress)
    unconfirmed_rules = frozenset[str]()
    for change in filter(None, (added, dropped)):
        found = change.finding
        compared.append(found)
        reviewed = replace(reviewed, findings=(*reviewed.findings, found))
        if not (is_waived(found) or _is_accepted(found, review_record, theirs, history)):
            reviewed = change.doubted(reviewed)
            unconfirmed_rules |= {each.rule_key for each in change.worse}
    reviewed = cross_checks.of_estimate(cross_checks.of_factors(reviewed, village), progress)
    is_settled = is_waived(ground) or _is_accepted(ground, review_record, theirs, history)
    if ground.status is Status.NEEDS_JUDGEMENT and not is_settled:
        reviewed = cross_checks.of_ground(reviewed, village, progress)

    findings = sorted_by_status(
        apply_waivers(finding, waivers, analysis.plan, history) for finding in reviewed.findings
    )
    differing = {f.key for f in compared if f.status in (Status.NOT_MET, Status.NEEDS_JUDGEMENT)}
    return Overlay(
        submittal,
        village,
        criteria,
        replace(reviewed, findings=findings),
        tuple(finding for finding in findings if finding.key in differing),
        history,
        {finding.key: finding for finding in reviewed.findings},
        tuple(agreed_gone),
        unconfirmed_rules,
    )


def _with_acceptance(
    criteria: ReviewCriteria, claimed: Exemption, analysis: SiteAnalysis, history: SubmittalHistory
) -> tuple[ReviewCriteria, str]:
    """Returns the terms that hold for this submittal, and why their exemption lapsed, if it did."""
    exemption = criteria.answers.exemption
    if exemption is Exemption.NONE:
        return criteria, ""
    accepted = criteria.accepted_exemption or AcceptedExemption(exemption)
    if not accepted.round or history.is_current(accepted.round):
        accepted = replace(accepted, claimed=claimed, work=size_of_work(analysis))
    elif lapse := why_lapsed(accepted, claimed, analysis, history):
        return replace(criteria, answers=replace(criteria.answers, exemption=Exemption.NONE)), lapse
    return replace(criteria, accepted_exemption=accepted), ""


def _is_accepted(
    finding: Finding, review_record: ReviewRecord, plan: Plan, history: SubmittalHistory
) -> bool:
    judged = review_record.judgements.get(FINDING_KEY_PREFIX + finding.key)
    if judged is None or judged.verdict is not ItemVerdict.ACCEPTED or not judged.note:
        return False
    return is_no_worse(finding, judged.basis or FindingSnapshot(summary=judged.note), plan, history)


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
    theirs: Plan,
    restored: list[Feature],
    village: VillageData,
    criteria: ReviewCriteria,
    notes: Notes,
) -> Plan:
    existing, tolerances = theirs.existing, criteria.options.tolerances
    notes.assume(
        message(
            "Distances are to the plan's features or the village's, whichever is nearer. The rule "
            "set and the settings are the village's."
        )
    )
    for name, info in TOLERANCE_INFO.items():
        amount = joined([wording.trimmed(getattr(tolerances, name)), info.unit])
        notes.assume(message("{tolerance}: {amount}.", tolerance=info.label, amount=amount))
    if village.ground and (existing is None or criteria.options.on_village_ground):
        existing = village.ground
        notes.assume(message("The village's DEM was taken for the existing ground."))
    answers = replace(
        theirs.answers,
        exemption=criteria.answers.exemption,
        one_two_family=theirs.answers.one_two_family and criteria.answers.one_two_family,
        other_triggers=theirs.answers.other_triggers | criteria.answers.other_triggers,
    )
    soils = [feature for feature in village.features if feature.kind is FeatureKind.SOIL]
    shown = replace(theirs, features=tuple(with_features_over(theirs.features, restored)))
    ours = [
        *(feature for feature in village.features if feature.role in SURROUNDINGS),
        *left_out_structures(shown, village, tolerances.line_tolerance_ft),
    ]
    # The plan's word is not taken for what the village's own layer could not confirm.
    unconfirmed = (village.given - village.known) & {*SURROUNDINGS}
    return replace(
        theirs,
        features=tuple(with_unique_ids([*with_features_over(shown.features, soils), *ours])),
        known=(theirs.known - unconfirmed) | (village.known - {Role.PARCELS}),
        existing=existing,
        answers=answers,
        methods=replace(theirs.methods, confirmed=criteria.options.confirmed, is_applicants=True),
        sources=(*theirs.sources, *village.sources),
        input_notes=notes.frozen(),
    )


def with_saved_criteria(
    criteria: ReviewCriteria, review_record: ReviewRecord, submittal: Submittal
) -> ReviewCriteria:
    """What is given now goes over what is remembered.

    Stated figures and confirmed factors are of one submittal only, since the next may have others.
    """
    answers, stated, confirmed = criteria.answers, {}, criteria.options.confirmed
    if answers.exemption is Exemption.NONE and (accepted := _acceptance(review_record)):
        criteria = replace(criteria, accepted_exemption=accepted)
        answers = replace(answers, exemption=accepted.exemption)
    triggers = {each for each in OtherTrigger if each.value in review_record.fact(TRIGGERS).split()}
    answers = replace(
        answers,
        other_triggers=answers.other_triggers | triggers,
        one_two_family=answers.one_two_family or review_record.fact(HOME) == "true",
    )
    if review_record.rounds and review_record.rounds[-1].is_of(submittal):
        confirmed |= frozenset(review_record.fact(CONFIRMED).split())
        for name in STATED_FIGURES:
            with suppress(ValueError):
                stated[name] = float(review_record.fact(STATED + name))
    scrutiny = replace(
        criteria.options, stated=stated | criteria.options.stated, confirmed=confirmed
    )
    return replace(criteria, answers=answers, options=scrutiny)


def _acceptance(review_record: ReviewRecord) -> AcceptedExemption | None:
    """An exemption that has no record of its own was accepted for the latest submittal on file."""
    exemption = next(
        (e for e in Exemption if e.value == review_record.fact(EXEMPTION)), Exemption.NONE
    )
    if exemption is Exemption.NONE:
        return None
    if (
        stored := AcceptedExemption.read(review_record.fact(ACCEPTANCE))
    ) and stored.exemption is exemption:
        return stored
    return AcceptedExemption(
        exemption, max((each.number for each in review_record.rounds), default=0)
    )


def criteria_to_save(criteria: ReviewCriteria, round_number: int) -> dict[str, str]:
    """Returns what is to be remembered of the terms on which a round was reviewed."""
    accepted = criteria.accepted_exemption
    if accepted and not accepted.round:
        accepted = replace(accepted, round=round_number)
    return {
        EXEMPTION: (accepted or criteria.answers).exemption.value,
        ACCEPTANCE: accepted.text if accepted else "",
        HOME: "true" if criteria.answers.one_two_family else "",
        TRIGGERS: " ".join(sorted(trigger.value for trigger in criteria.answers.other_triggers)),
        CONFIRMED: " ".join(sorted(criteria.options.confirmed)),
        **{STATED + name: str(criteria.options.stated.get(name, "")) for name in STATED_FIGURES},
    }
