"""What a check is, and how several are run and their findings compared.

A check is a function of the site's analysis and the rules that yields findings. It measures
nothing: the analysis gives it a range, and `Threshold.judge` turns that into a status.
`docs/contributing.md` has the recipe for adding one.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from shapely import Geometry

from ..analysis.site_analysis import SiteAnalysis
from ..model.findings import UNSETTLED, Finding, Status
from ..model.rules import Clause, Rules

Check = Callable[[SiteAnalysis, Rules], Iterator[Finding]]


def run_checks(analysis: SiteAnalysis, checks: Iterable[Check]) -> list[Finding]:
    """Returns the findings of the checks, in their order, under the analysis's own rules.

    Two controls or pipes may share a name, or have none, so a key that repeats is numbered.
    """
    findings, counts = [], Counter[str]()
    for check in checks:
        for finding in check(analysis, analysis.rules):
            analysis.stop_if_cancelled()
            counts[finding.key] += 1
            key, count = finding.key, counts[finding.key]
            findings.append(replace(finding, key=f"{key} #{count}") if count > 1 else finding)
    return findings


def area_to_judge(rule: Clause, area: Geometry, summary: str, **rest: Any) -> Finding:
    """Returns a finding that needs judgement, on an area that it shows and measures in sq ft."""
    rest |= {"where": area, "measured": round(area.area), "unit": "sq ft"}
    return rule.finding(Status.NEEDS_JUDGEMENT, summary, **rest)


def with_verdict(finding: Finding, judged: Finding) -> Finding:
    """Returns a finding with its own subject and measurement, but another's verdict and place."""
    own = ("key", "clause", "subject", "reading", "measured", "limit", "unit", "low", "high")
    return replace(judged, **{name: getattr(finding, name) for name in own})


def sorted_by_status(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Returns the findings with the most pressing first, and in each status the questions last."""
    return tuple(sorted(findings, key=lambda f: (list(Status).index(f.status), f.is_question)))


def keys_worse_in(others: Iterable[Finding], findings: Iterable[Finding]) -> set[str]:
    """Returns the keys of the findings that come out worse in another review of the same job.

    Where a rule has a new failure there, so do its passes that the other review lacks, and its
    finding on the whole site.
    """
    others, findings = list(others), list(findings)
    statuses = {finding.key: finding.status for finding in findings}
    worse = [f for f in others if _severity(f.status) > _severity(statuses.get(f.key, Status.MET))]
    failing_rules = {each.rule_key for each in worse}
    shared = {each.key for each in others}
    return {each.key for each in worse if each.key in statuses} | {
        each.key
        for each in findings
        if each.rule_key in failing_rules and each.status is not Status.NOT_MET
        if each.key.endswith("/site") or not (each.key in shared or _severity(each.status))
    }


def _severity(status: Status) -> int:
    """It is 0 for a pass, 1 for a finding that is undecided, and 2 for a failure."""
    return (status in UNSETTLED) + (status is Status.NOT_MET)
