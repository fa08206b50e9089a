"""Reviews a submittal on the village's terms.

From the applicant come the design, and any feature that the village's layers lack. The rules, the
settings, any exemption and every waiver are the village's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ... import wording
from ...documents.figures import all_figures
from ...formats.features import told_apart
from ...measure.survey import Survey
from ...model.answers import Answers, Exemption
from ...model.casefile import OF_FINDING, Basis, Casefile, RulingKind, Verdict
from ...model.findings import Finding, Status
from ...model.paperwork import Knowledge
from ...model.plan import Feature, Plan
from ...model.roles import SURROUNDINGS, Kind, Role, stated_absent
from ...model.rules import Rules
from ...model.settings import Settings
from ...model.submittal import Submittal
from ...model.topics import TOPICS
from ...model.village import TOLERANCE_INFO, Scrutiny
from ...progress import Progress
from ...text import joined, say
from ..checklist.checklist import Checklist, checklist
from ..checklist.evidence import Case
from ..review import Review, most_pressing_first, review
from . import claims, doubts, unconfirmed
from .acceptance import Acceptance, why_lapsed, work_of
from .basis import is_covered
from .discrepancies import VillageData, left_out_structures, map_discrepancies
from .ground_effects import with_effects
from .history import History
from .other_places import at_worse_places
from .removals import removals, with_features_over
from .rulings import tightened, waived


@dataclass(frozen=True)
class VillageTerms:
    rules: Rules
    settings: Settings
    answers: Answers
    """Of these, the accepted exemption, the home and the other triggers are used."""
    scrutiny: Scrutiny
    acceptance: Acceptance | None = None
    """The record of the exemption that the village last accepted, even if that has lapsed."""


@dataclass(frozen=True)
class Overlay:
    submittal: Submittal
    village: VillageData
    terms: VillageTerms
    review: Review
    discrepancies: tuple[Finding, ...]
    """They are among the review's findings too."""
    history: History
    before_waivers: Mapping[str, Finding]
    """The review's findings by their keys, as they were measured."""
    agreed_gone: tuple[Feature, ...]
    """The features of earlier submittals whose removal the village has waived."""
    unconfirmed_rules: frozenset[str]
    """The keys of the rules that come out worse without a structure that nobody has confirmed."""

    @cached_property
    def case(self) -> Case:
        """Of what the applicant's own file holds."""
        survey = self.review.survey
        theirs = replace(self.submittal.plan, answers=survey.plan.answers)
        return Case(survey.beside(theirs), self.submittal.paperwork, self.submittal.has_usgs_map)

    @cached_property
    def checklist(self) -> Checklist:
        return checklist(self.case)

    def is_accepted(self, finding: Finding, casefile: Casefile) -> bool:
        """Returns whether the engineer has judged a finding to be in order, as it now is."""
        measured = self.before_waivers[finding.key]
        return _is_accepted(measured, casefile, self.review.survey.plan, self.history)


def overlay(
    submittal: Submittal,
    village: VillageData,
    terms: VillageTerms,
    casefile: Casefile,
    progress: Progress,
) -> Overlay:
    """Returns the review of a submittal over the village's data and the earlier submittals."""
    theirs, tolerances = replace(submittal.plan, settings=terms.settings), terms.scrutiny.tolerances
    rules = tightened(terms.rules, casefile.rulings_of(RulingKind.STRICTER))
    history = History(casefile, submittal, village.from_crs)
    waivers = casefile.rulings_of(RulingKind.WAIVER)

    def is_waived(finding: Finding) -> bool:
        return waived(finding, waivers, theirs, history).status is Status.WAIVED

    _trust_less(submittal, village)
    compared = list(map_discrepancies(theirs, village, rules, tolerances))
    removed = removals(theirs, history, village, compared, rules, tolerances)
    agreed_gone, restored = list[Feature](), list[Feature]()
    for removal in removed:
        (agreed_gone if is_waived(removal.finding) else restored).extend(removal.features)
    survey = Survey(_combined(theirs, restored, village, terms), rules, progress)
    survey.measure_all()
    terms, lapse = _with_acceptance(terms, theirs.answers.exemption, survey, history)
    if lapse:
        theirs.notes.warn(lapse)
        answers = replace(survey.plan.answers, exemption=Exemption.NONE)
        survey = survey.beside(replace(survey.plan, answers=answers))
    ground = next(each for each in compared if each.rule_key == rules.ground_shown.key)
    ground = with_effects(ground, theirs, village.ground, survey, tolerances, progress)
    compared = [ground if each.key == ground.key else each for each in compared]

    estimate_cy = theirs.answers.earthwork_cy
    stated = ({} if estimate_cy is None else {"gross_cy": estimate_cy}) | terms.scrutiny.stated
    figures = all_figures(survey) | {"disturbed_sqft": claims.disturbed_sqft(survey)}
    percent = tolerances.figure_tolerance_percent
    compared += [
        *(removal.finding for removal in removed),
        *claims.stated_figures(stated, figures, rules, percent),
        *claims.applicants_terms(submittal, terms.settings, terms.rules),
    ]
    claimed = claims.claimed_scope(theirs.answers, terms.answers, rules, lapse)
    reviewed = review(survey, [*compared, *claimed, *claims.grading_shown(survey, history)])
    line_ft = tolerances.line_tolerance_ft
    added = unconfirmed.added_structures(reviewed, theirs, village, history, line_ft, progress)
    dropped = unconfirmed.dropped_pipes(reviewed, history, line_ft, progress)
    reviewed = at_worse_places(reviewed, village, line_ft, progress)
    unconfirmed_rules = frozenset[str]()
    for change in filter(None, (added, dropped)):
        found = change.finding
        compared.append(found)
        reviewed = replace(reviewed, findings=(*reviewed.findings, found))
        if not (is_waived(found) or _is_accepted(found, casefile, theirs, history)):
            reviewed = change.doubted(reviewed)
            unconfirmed_rules |= {each.rule_key for each in change.worse}
    reviewed = doubts.of_estimate(doubts.of_factors(reviewed, village), progress)
    is_settled = is_waived(ground) or _is_accepted(ground, casefile, theirs, history)
    if ground.status is Status.NEEDS_JUDGEMENT and not is_settled:
        reviewed = doubts.of_ground(reviewed, village, progress)

    findings = most_pressing_first(
        waived(finding, waivers, survey.plan, history) for finding in reviewed.findings
    )
    differing = {f.key for f in compared if f.status in (Status.NOT_MET, Status.NEEDS_JUDGEMENT)}
    return Overlay(
        submittal,
        village,
        terms,
        replace(reviewed, findings=findings),
        tuple(finding for finding in findings if finding.key in differing),
        history,
        {finding.key: finding for finding in reviewed.findings},
        tuple(agreed_gone),
        unconfirmed_rules,
    )


def _with_acceptance(
    terms: VillageTerms, claimed: Exemption, survey: Survey, history: History
) -> tuple[VillageTerms, str]:
    """Returns the terms that hold for this submittal, and why their exemption lapsed, if it did."""
    exemption = terms.answers.exemption
    if exemption is Exemption.NONE:
        return terms, ""
    accepted = terms.acceptance or Acceptance(exemption)
    if not accepted.round or history.is_current(accepted.round):
        accepted = replace(accepted, claimed=claimed, work=work_of(survey))
    elif lapse := why_lapsed(accepted, claimed, survey, history):
        return replace(terms, answers=replace(terms.answers, exemption=Exemption.NONE)), lapse
    return replace(terms, acceptance=accepted), ""


def _is_accepted(finding: Finding, casefile: Casefile, plan: Plan, history: History) -> bool:
    judged = casefile.judgements.get(OF_FINDING + finding.key)
    if judged is None or judged.verdict is not Verdict.ACCEPTED or not judged.note:
        return False
    return is_covered(finding, judged.basis or Basis(summary=judged.note), plan, history)


def _trust_less(submittal: Submittal, village: VillageData) -> None:
    """What the plan states to be absent is assumed only where the village has no layer."""
    plan, provenance = submittal.plan, submittal.paperwork.provenance
    absent = {
        role
        for role in Role
        if provenance(TOPICS[role].key).knowledge is Knowledge.NONE and not plan.playing(role)
    }
    if absent and stated_absent(absent) in plan.notes.assumptions:
        plan.notes.assumptions.remove(stated_absent(absent))
    if trusted := absent - village.given:
        plan.notes.assume(stated_absent(trusted))


def _combined(
    theirs: Plan, restored: list[Feature], village: VillageData, terms: VillageTerms
) -> Plan:
    notes, existing, tolerances = theirs.notes, theirs.existing, terms.scrutiny.tolerances
    notes.assume(
        say(
            "Distances are to the plan's features or the village's, whichever is nearer. The rule "
            "set and the settings are the village's."
        )
    )
    for name, info in TOLERANCE_INFO.items():
        amount = joined([wording.trimmed(getattr(tolerances, name)), info.unit])
        notes.assume(say("{tolerance}: {amount}.", tolerance=info.label, amount=amount))
    if village.ground and (existing is None or terms.scrutiny.on_village_ground):
        existing = village.ground
        notes.assume(say("The village's DEM was taken for the existing ground."))
    answers = replace(
        theirs.answers,
        exemption=terms.answers.exemption,
        one_two_family=theirs.answers.one_two_family and terms.answers.one_two_family,
        other_triggers=theirs.answers.other_triggers | terms.answers.other_triggers,
    )
    soils = [feature for feature in village.features if feature.kind is Kind.SOIL]
    shown = replace(theirs, features=tuple(with_features_over(theirs.features, restored)))
    ours = [
        *(feature for feature in village.features if feature.role in SURROUNDINGS),
        *left_out_structures(shown, village, tolerances.line_tolerance_ft),
    ]
    # The plan's word is not taken for what the village's own layer could not confirm.
    unconfirmed = (village.given - village.known) & {*SURROUNDINGS}
    return replace(
        theirs,
        features=tuple(told_apart([*with_features_over(shown.features, soils), *ours])),
        known=(theirs.known - unconfirmed) | (village.known - {Role.PARCELS}),
        existing=existing,
        answers=answers,
        methods=replace(theirs.methods, confirmed=terms.scrutiny.confirmed, is_applicants=True),
        sources=(*theirs.sources, *village.sources),
    )
