"""Which passes rest on proposed controls that the designer has not accepted.

Runs every check on one plan.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ..analysis.site_analysis import SiteAnalysis
from ..model.findings import UNSETTLED, Finding, PermitDetermination, PermitStatus, Status
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind, Role
from ..model.rules import Rules
from ..text import joined, message
from .controls.all_checks import check_controls
from .drainage import runoff_controls
from .limits import limits_shown, sensitive_ground
from .peak_flows import runoff_figures
from .permit import decide_permit
from .slopes import slope_matting
from .soil_loss import sediment_discharge
from .stabilization import schedule_limits
from .stockpiles import stockpile_setbacks, stockpiles_and_flow
from .written_standards import other_standards, written_answers

RESTS_ON_DRAFTS = message("This rests on proposed controls that the designer has not accepted.")
WORSE_WITHOUT = message(
    "It would be worse without proposed controls that the designer has not accepted."
)


def draft_controls(plan: Plan) -> list[Feature]:
    """Returns the controls that the planner proposed and the designer has yet to accept."""
    return [control for control in plan.of(FeatureKind.CONTROL) if control.is_draft]


def mark_reliance_on_drafts(
    findings: list[Finding], analysis: SiteAnalysis, check: Callable[[SiteAnalysis], list[Finding]]
) -> list[Finding]:
    """Returns the findings, with a remark on each that would be worse without the drafts.

    `check` makes the findings of a survey. It runs only if there are drafts, and then on the
    terrain as it was already measured.
    """
    plan = analysis.plan
    if not (drafts := set(map(id, draft_controls(plan)))):
        return findings
    accepted = tuple(feature for feature in plan.features if id(feature) not in drafts)
    without = analysis.revised(replace(plan, features=accepted, known=plan.known | {Role.CONTROLS}))
    resting = keys_worse_in(check(without), findings)
    return [
        replace(
            each,
            summary=joined(
                [each.summary, WORSE_WITHOUT if each.status in UNSETTLED else RESTS_ON_DRAFTS]
            ),
            rests_on_drafts=True,
        )
        if each.key in resting
        else each
        for each in findings
    ]


def keys_worse_in(others: Iterable[Finding], findings: list[Finding]) -> set[str]:
    """Returns the keys of the findings that come out worse in another review of the same job.

    Where a rule has a new fault there, so do its passes that the other review lacks, and its
    finding on the whole site.
    """
    statuses = {finding.key: finding.status for finding in findings}
    others = list(others)
    worse = [f for f in others if _severity(f.status) > _severity(statuses.get(f.key, Status.MET))]
    faulted_rules = {each.rule_key for each in worse}
    shared = {each.key for each in others}
    return {each.key for each in worse if each.key in statuses} | {
        each.key
        for each in findings
        if each.rule_key in faulted_rules and each.status is not Status.NOT_MET
        if each.key.endswith("/site") or not (each.key in shared or _severity(each.status))
    }


def _severity(status: Status) -> int:
    return (status in UNSETTLED) + (status is Status.NOT_MET)


CHECKS: tuple[Callable[[SiteAnalysis, Rules], Iterator[Finding]], ...] = (
    stockpile_setbacks,
    stockpiles_and_flow,
    slope_matting,
    limits_shown,
    sensitive_ground,
    runoff_controls,
    check_controls,
    sediment_discharge,
    runoff_figures,
    schedule_limits,
    other_standards,
    written_answers,
)


@dataclass(frozen=True)
class Review:
    analysis: SiteAnalysis
    permit: PermitDetermination
    findings: tuple[Finding, ...]
    """The most pressing first. Those of the permit's triggers and exemptions are in `permit`."""

    @property
    def open_findings(self) -> list[Finding]:
        """Those that someone must act on, without the questions."""
        return [f for f in self.measured if f.status in (Status.NOT_MET, Status.NEEDS_JUDGEMENT)]

    @property
    def measured(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_question]

    @property
    def questions(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_question]

    def count(self, status: Status) -> int:
        return sum(finding.status is status for finding in self.findings)


def review(analysis: SiteAnalysis, also: Iterable[Finding] = ()) -> Review:
    analysis.measure_all()
    findings = [*mark_reliance_on_drafts(_checked(analysis), analysis, _checked), *also]
    permit = decide_permit(analysis, analysis.rules)
    if permit.status is PermitStatus.EXEMPT:
        findings = [_exempted(finding) for finding in findings]
    return Review(analysis, permit, sorted_by_status(findings))


def _checked(analysis: SiteAnalysis) -> list[Finding]:
    findings = []
    for finding in (each for check in CHECKS for each in check(analysis, analysis.rules)):
        analysis.stop_if_cancelled()
        findings.append(finding)
    return findings


def sorted_by_status(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda f: (list(Status).index(f.status), f.is_question)))


def _exempted(finding: Finding) -> Finding:
    summary = joined([finding.summary, message("The job is exempt.")])
    return replace(finding, status=Status.NOT_APPLICABLE, summary=summary, remedy=None)
