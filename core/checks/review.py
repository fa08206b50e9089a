"""Runs every check on one plan."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ..measure.survey import Survey
from ..model.findings import Finding, Permit, PermitStatus, Status
from ..model.rules import Rules
from ..text import joined, say
from .controls.checks import controls
from .drafts import marked_for_drafts
from .drainage import runoff_controls
from .limits import limits_shown, sensitive_ground
from .permit import decide_permit
from .questions import questions
from .runoff import runoff_figures
from .schedule import schedule_limits
from .slopes import slope_matting
from .soil_loss import sediment
from .stockpiles import stockpile_setbacks, stockpiles_and_flow


def other_standards(survey: Survey, rules: Rules) -> Iterator[Finding]:
    """So that a clean report is never taken for the whole of the chapter."""
    yield rules.other_standards.finding(
        Status.NOT_CHECKED,
        say(
            "The controls' products and construction details, and the work as it is built, are "
            "outside this review. The checklist covers the contents of the maps and the narrative."
        ),
        remedy=say("Check them against the plan."),
    )


CHECKS: tuple[Callable[[Survey, Rules], Iterator[Finding]], ...] = (
    stockpile_setbacks,
    stockpiles_and_flow,
    slope_matting,
    limits_shown,
    sensitive_ground,
    runoff_controls,
    controls,
    sediment,
    runoff_figures,
    schedule_limits,
    other_standards,
    questions,
)


@dataclass(frozen=True)
class Review:
    survey: Survey
    permit: Permit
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


def review(survey: Survey, also: Iterable[Finding] = ()) -> Review:
    survey.measure_all()
    findings = [*marked_for_drafts(_checked(survey), survey, _checked), *also]
    permit = decide_permit(survey, survey.rules)
    if permit.status is PermitStatus.EXEMPT:
        findings = [_exempted(finding) for finding in findings]
    return Review(survey, permit, most_pressing_first(findings))


def _checked(survey: Survey) -> list[Finding]:
    findings = []
    for finding in (each for check in CHECKS for each in check(survey, survey.rules)):
        survey.stop_if_cancelled()
        findings.append(finding)
    return findings


def most_pressing_first(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda f: (list(Status).index(f.status), f.is_question)))


def _exempted(finding: Finding) -> Finding:
    summary = joined([finding.summary, say("The job is exempt.")])
    return replace(finding, status=Status.NOT_APPLICABLE, summary=summary, remedy=None)
