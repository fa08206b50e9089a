"""Runs every check on one plan."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ..measure.survey import Survey
from ..model.findings import Finding, Permit, PermitStatus, Status
from ..model.rules import Rules
from ..text import joined, say
from .drainage import runoff_controls
from .limits import limits_shown, sensitive_ground
from .permit import decide_permit
from .runoff import runoff_figures
from .slopes import slope_matting
from .soil_loss import sediment
from .stockpiles import stockpile_setbacks, stockpiles_and_flow


def other_standards(survey: Survey, rules: Rules) -> Iterator[Finding]:
    """So that a clean report is never taken for the whole of the chapter."""
    yield rules.other_standards.finding(
        Status.NOT_CHECKED,
        say(
            "The erosion controls themselves, the schedule, and the contents of the maps and the "
            "narrative are outside this review."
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
    sediment,
    runoff_figures,
    other_standards,
)


@dataclass(frozen=True)
class Review:
    survey: Survey
    permit: Permit
    findings: tuple[Finding, ...]
    """The most pressing first. Those of the permit's triggers and exemptions are in `permit`."""

    @property
    def open_findings(self) -> list[Finding]:
        """Those that someone must act on."""
        return [f for f in self.findings if f.status in (Status.NOT_MET, Status.NEEDS_JUDGEMENT)]

    def count(self, status: Status) -> int:
        return sum(finding.status is status for finding in self.findings)


def review(survey: Survey, also: Iterable[Finding] = ()) -> Review:
    survey.measure_all()
    findings = [finding for check in CHECKS for finding in check(survey, survey.rules)]
    findings += also
    permit = decide_permit(survey, survey.rules)
    if permit.status is PermitStatus.EXEMPT:
        findings = [_exempted(finding) for finding in findings]
    return Review(survey, permit, most_pressing_first(findings))


def most_pressing_first(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda finding: list(Status).index(finding.status)))


def _exempted(finding: Finding) -> Finding:
    summary = joined([finding.summary, say("The job is exempt.")])
    return replace(finding, status=Status.NOT_APPLICABLE, summary=summary, remedy=None)
