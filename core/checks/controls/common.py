"""What the checks of controls share: above all, what they could not see."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import wraps
from typing import Any

from shapely import Geometry

from ... import wording
from ...measure.controls import Control
from ...measure.disturbance import DRAFT_LIMITS, NO_LIMITS, Basis
from ...measure.protection.leaks import SLIVER_SQFT, Fate
from ...measure.protection.protection import PASSIVE
from ...measure.surfaces import COARSEST_CELL_FT
from ...measure.survey import Survey
from ...model.controls import LININGS, PROTECTED_WITHIN_FT, STANDARDS
from ...model.evidence import Doubt
from ...model.findings import Finding, Status
from ...model.roles import Role
from ...model.rules import Rules
from ...text import joined, say

Check = Callable[[Survey, Rules], Iterator[Finding]]

NO_CONTROLS = Doubt(say("no controls are drawn"), say("Draw them, or give CONTROLS."))
NO_SURFACE = Doubt(say("runoff was not routed"), say("Give a DEM."))
NO_EXISTING = Doubt(say("there is no existing surface"), say("Give the existing surface."))
NO_PROPOSED = Doubt(say("there is no proposed surface"), say("Give the proposed surface."))
POOR_DEM = Doubt(
    say("the DEM is too small or too coarse to show all of the runoff"),
    say("Give a fine DEM of the site and the land above it."),
)


def has_controls(survey: Survey) -> bool:
    """Whether all of them are here, though there may be none."""
    return Role.CONTROLS in survey.plan.known


def untraced(survey: Survey) -> list[Doubt]:
    """Returns why runoff cannot be followed through the controls at all; nothing if it can."""
    if not has_controls(survey):
        return [NO_CONTROLS]
    return [] if survey.terrains else [NO_LIMITS if survey.runoffs else NO_SURFACE]


def follows_runoff(*rule_keys: str, only_for: tuple[str, ...] = ()) -> Callable[[Check], Check]:
    """Marks a check that needs the runoff followed. If it cannot be, those rules are not checked.

    With `only_for`, a plan that has no control of those types gets no finding at all.
    """

    def marked(check: Check) -> Check:
        @wraps(check)
        def checked(survey: Survey, rules: Rules) -> Iterator[Finding]:
            if only_for and not survey.protection.of(*only_for):
                return
            if doubts := untraced(survey):
                yield from (getattr(rules, key).not_checked(*doubts) for key in rule_keys)
            else:
                yield from check(survey, rules)

        return checked

    return marked


def unseen_ground(survey: Survey) -> list[Doubt]:
    """Returns why the runoff that was followed may not be all of the work's."""
    plan, work = survey.plan, survey.protection.work
    blind_cells = (
        (each.shared_mask(work & plan.site) & ~each.has_ground).sum() * each.grid.cell_sqft
        for each in survey.terrains
    )
    is_coarse = max((each.cell_ft for each in plan.surfaces), default=0) > COARSEST_CELL_FT
    return [
        *[NO_PROPOSED] * (not plan.proposed),
        *[NO_EXISTING] * (not plan.existing),
        *[DRAFT_LIMITS] * (survey.disturbance.basis is Basis.DRAFT),
        *[POOR_DEM] * (is_coarse or any(sqft > SLIVER_SQFT for sqft in blind_cells)),
        *(survey.change.doubts if survey.change else ()),
    ]


def blind_spots(survey: Survey) -> list[Doubt]:
    """Returns the doubts about any pass that rests on following runoff through the controls."""
    protection = survey.protection
    working = (c for c in protection.controls if c.type_key not in (*PASSIVE, *LININGS))
    is_lost = any(leak.fate is Fate.UNKNOWN for leak in protection.leaks)
    return [*unseen_ground(survey), *[POOR_DEM] * is_lost, *protection.staging.doubts(working)]


def out_of_service(survey: Survey, place: Geometry, *type_keys: str) -> str:
    """Returns a sentence that names the controls at a place whose dates keep them from counting."""
    protection = survey.protection
    near = (
        c
        for c in protection.of(*type_keys)
        if c.feature.geometry.dwithin(place, PROTECTED_WITHIN_FT)
    )
    if missed := [each for each in near if each not in protection.lasting]:
        return say("By the dates, these come too late or go too soon: {tags}.", tags=tags(missed))
    return ""


def citing(type_key: str, finding: Finding) -> Finding:
    see = say("See {standard}.", standard=STANDARDS[type_key])
    return replace(finding, summary=joined([finding.summary, see]))


def tags(controls: Iterable[Control]) -> str:
    return wording.listed(dict.fromkeys(control.tag for control in controls))


def about(control: Control) -> dict[str, Any]:
    """The arguments that make a finding one control's own."""
    return {"about": control.tag, "subject": wording.aside(control.tag, control.label)}


def urgency(finding: Finding) -> tuple[int, float]:
    """The worst is the least."""
    return list(Status).index(finding.status), -(finding.measured or 0)


def worst(findings: Iterable[Finding]) -> Finding:
    """Returns the one that stands for a subject that was judged in several stages."""
    return min(findings, key=urgency)
