"""Reviews a submittal on the village's terms.

From the applicant come the design, and any feature that the village's layers lack. The rules, the
settings, any exemption and every waiver are the village's.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from ... import wording
from ...documents.figures import all_figures
from ...measure.survey import Survey
from ...model.answers import Answers
from ...model.casefile import Casefile, RulingKind
from ...model.findings import Finding, Status
from ...model.paperwork import Knowledge
from ...model.plan import Plan
from ...model.roles import Role, stated_absent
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
from . import claims
from .discrepancies import VillageData, map_discrepancies
from .rulings import tightened, waived


@dataclass(frozen=True)
class VillageTerms:
    rules: Rules
    settings: Settings
    answers: Answers
    """Of these, the accepted exemption and the other triggers are used."""
    scrutiny: Scrutiny


@dataclass(frozen=True)
class Overlay:
    submittal: Submittal
    village: VillageData
    terms: VillageTerms
    review: Review
    discrepancies: tuple[Finding, ...]
    """They are among the review's findings too."""

    @cached_property
    def case(self) -> Case:
        """Of what the applicant's own file holds."""
        survey = self.review.survey.beside(self.submittal.plan)
        return Case(survey, self.submittal.paperwork, self.submittal.has_usgs_map)

    @cached_property
    def checklist(self) -> Checklist:
        return checklist(self.case)


def overlay(
    submittal: Submittal,
    village: VillageData,
    terms: VillageTerms,
    casefile: Casefile,
    progress: Progress,
) -> Overlay:
    theirs, tolerances = submittal.plan, terms.scrutiny.tolerances
    rules = tightened(terms.rules, casefile.rulings_of(RulingKind.STRICTER))
    _trust_less(submittal, village)
    survey = Survey(_combined(theirs, village, terms), rules, progress)
    survey.measure_all()

    estimate_cy = theirs.answers.earthwork_cy
    stated = ({} if estimate_cy is None else {"gross_cy": estimate_cy}) | terms.scrutiny.stated
    figures, percent = all_figures(survey), tolerances.figure_tolerance_percent
    compared = [
        *map_discrepancies(replace(theirs, settings=terms.settings), village, rules, tolerances),
        *claims.stated_figures(stated, figures, rules, percent),
        *claims.applicants_terms(submittal, terms.settings, terms.rules),
    ]
    claimed = claims.claimed_exemption(theirs.answers.exemption, terms.answers.exemption, rules)
    reviewed, waivers = (
        review(survey, [*compared, *claimed]),
        casefile.rulings_of(RulingKind.WAIVER),
    )
    findings = most_pressing_first(waived(finding, waivers) for finding in reviewed.findings)
    differing = {f.key for f in compared if f.status in (Status.NOT_MET, Status.NEEDS_JUDGEMENT)}
    return Overlay(
        submittal,
        village,
        terms,
        replace(reviewed, findings=findings),
        tuple(finding for finding in findings if finding.key in differing),
    )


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
    if trusted := absent - village.known:
        plan.notes.assume(stated_absent(trusted))


def _combined(theirs: Plan, village: VillageData, terms: VillageTerms) -> Plan:
    notes, existing = theirs.notes, theirs.existing
    notes.assume(
        say(
            "Distances are to the plan's features or the village's, whichever is nearer. The rule "
            "set and the settings are the village's."
        )
    )
    for name, info in TOLERANCE_INFO.items():
        amount = joined([wording.trimmed(getattr(terms.scrutiny.tolerances, name)), info.unit])
        notes.assume(say("{tolerance}: {amount}.", tolerance=info.label, amount=amount))
    if village.ground and (existing is None or terms.scrutiny.on_village_ground):
        existing = village.ground
        notes.assume(say("The village's DEM was taken for the existing ground."))
    answers = replace(
        theirs.answers,
        exemption=terms.answers.exemption,
        other_triggers=theirs.answers.other_triggers | terms.answers.other_triggers,
    )
    ours = [feature for feature in village.features if feature.role is not Role.PARCELS]
    return replace(
        theirs,
        features=(*theirs.features, *ours),
        known=theirs.known | (village.known - {Role.PARCELS}),
        existing=existing,
        answers=answers,
        settings=terms.settings,
        methods=replace(theirs.methods, confirmed=terms.scrutiny.confirmed, is_applicants=True),
        sources=(*theirs.sources, *village.sources),
    )
