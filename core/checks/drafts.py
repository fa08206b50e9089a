"""Which passes rest on proposed controls that the designer has not accepted."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..measure.survey import Survey
from ..model.findings import UNSETTLED, Finding, Status
from ..model.notes import Notes
from ..model.plan import Feature, Plan
from ..model.roles import Kind
from ..text import joined, say

RESTS_ON_DRAFTS = say("This rests on proposed controls that the designer has not accepted.")


def draft_controls(plan: Plan) -> list[Feature]:
    """Returns the controls that the planner proposed and the designer has yet to accept."""
    return [control for control in plan.of(Kind.CONTROL) if control.is_draft]


def marked_for_drafts(
    findings: list[Finding], survey: Survey, check: Callable[[Survey], list[Finding]]
) -> list[Finding]:
    """Returns the findings, with a remark on each that would be worse without the drafts.

    `check` makes the findings of a survey. It runs only if there are drafts, and then on the
    terrain as it was already measured.
    """
    plan = survey.plan
    if not (drafts := set(map(id, draft_controls(plan)))):
        return findings
    accepted = tuple(feature for feature in plan.features if id(feature) not in drafts)
    without = survey.beside(replace(plan, features=accepted, notes=Notes())).with_features([])
    resting = keys_worse_in(check(without), findings)
    return [
        replace(each, summary=joined([each.summary, RESTS_ON_DRAFTS]), rests_on_drafts=True)
        if each.key in resting
        else each
        for each in findings
    ]


def keys_worse_in(others: Iterable[Finding], findings: list[Finding]) -> set[str]:
    """Returns the keys of the findings that come out worse in another review of the same job.

    A pass that the other review does not have is worse there if its rule has a new fault there.
    """
    statuses = {finding.key: finding.status for finding in findings}
    worse, shared, faulted_rules = set(), set(), set()
    for other in others:
        shared.add(other.key)
        if _severity(other.status) > _severity(statuses.get(other.key, Status.MET)):
            worse.add(other.key)
            faulted_rules.add(other.rule_key)
    return {
        each.key
        for each in findings
        if each.key in worse
        or (
            each.key not in shared and not _severity(each.status) and each.rule_key in faulted_rules
        )
    }


def _severity(status: Status) -> int:
    return (status in UNSETTLED) + (status is Status.NOT_MET)
