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
WORSE_WITHOUT = say(
    "It would be worse without proposed controls that the designer has not accepted."
)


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
