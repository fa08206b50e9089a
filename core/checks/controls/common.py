"""What the checks of controls share."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ... import wording
from ...measure.controls import Control
from ...measure.disturbance import Basis
from ...measure.protection.leaks import Fate
from ...measure.surfaces import COARSEST_CELL_FT
from ...measure.survey import Survey
from ...model.clauses import Clause
from ...model.controls import STANDARDS
from ...model.findings import Finding, Status
from ...model.plan import Condition
from ...model.roles import Role
from ...text import joined, say

MOST_OF_WORK = 0.95
GROUNDS = {Condition.EXISTING: say("before grading"), Condition.PROPOSED: say("after grading")}


def has_controls(survey: Survey) -> bool:
    """Whether all of them are here, though there may be none."""
    return Role.CONTROLS in survey.plan.known


def is_traced(survey: Survey) -> bool:
    return has_controls(survey) and bool(survey.terrains)


def untraced(survey: Survey, rule: Clause) -> Finding:
    if not has_controls(survey):
        summary, remedy = say("No controls are drawn."), say("Draw them, or give CONTROLS.")
    elif not survey.runoffs:
        summary, remedy = say("Runoff was not routed."), say("Give a DEM.")
    else:
        summary = say("No limits of disturbance are drawn.")
        remedy = say("Draw the limits of disturbance.")
    return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)


def as_far_as_seen(finding: Finding, survey: Survey) -> Finding:
    """A pass counts only if the runoff of all the work was followed, on both grounds."""
    if finding.status not in (Status.MET, Status.NOT_APPLICABLE) or not (gap := _gap(survey)):
        return finding
    summary = joined([finding.summary, gap[0]])
    return replace(finding, status=Status.NOT_CHECKED, summary=summary, remedy=gap[1])


def _gap(survey: Survey) -> tuple[str, str] | None:
    plan = survey.plan
    if not plan.proposed:
        return say("That is on the existing ground alone."), say("Give the proposed surface.")
    if not plan.existing:
        return say("That is on the proposed ground alone."), say("Give the existing surface.")
    if survey.disturbance.basis is Basis.DRAFT:
        return say("Only the grading was counted."), say("Draw the limits of disturbance.")
    work_sqft, final = survey.protection.work.intersection(plan.site).area, survey.terrains[-1]
    is_elsewhere = work_sqft < MOST_OF_WORK * survey.protection.work.area
    if is_elsewhere or final.sources.sum() < final.disturbed.sum() / 2:
        return (
            say("Work off the site, on its line or at the water's edge was not followed."),
            say("Judge the controls for that work by hand."),
        )
    seen_sqft = min(
        (each.mask(survey.protection.work & plan.site) & each.has_ground).sum()
        * each.grid.cell_sqft
        for each in survey.terrains
    )
    is_lost = any(leak.fate is Fate.UNKNOWN for leak in survey.protection.leaks)
    if is_lost or seen_sqft < MOST_OF_WORK * work_sqft or plan.existing.cell_ft > COARSEST_CELL_FT:
        return (
            say("The DEM is too small or too coarse to show all of the runoff."),
            say("Give a fine DEM of the site and the land above it."),
        )
    return None


def citing(type_key: str, *sentences: str) -> str:
    return joined([*sentences, say("See {standard}.", standard=STANDARDS[type_key])])


def tags(controls: Iterable[Control]) -> str:
    return wording.listed(dict.fromkeys(control.tag for control in controls))


def about(control: Control) -> dict[str, Any]:
    """The arguments that make a finding one control's own."""
    return {"about": control.tag, "subject": wording.aside(control.tag, control.label)}


def urgency(finding: Finding) -> tuple[int, float]:
    """The worst is the least."""
    return list(Status).index(finding.status), -(finding.measured or 0)
