"""What the checks of controls share: above all, what they could not see."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import wraps
from typing import Any

from shapely import Geometry

from ... import wording
from ...analysis.controls.control import Control, controls_of, size_doubts
from ...analysis.controls.control_analysis import PASSIVE
from ...analysis.controls.uncontrolled_runoff import SLIVER_SQFT, ExitKind
from ...analysis.disturbance import DRAFT_LIMITS, NO_LIMITS, LimitsBasis
from ...analysis.site_analysis import SiteAnalysis
from ...model.columns import DATE_IN, DATE_OUT
from ...model.control_types import LININGS, PROTECTED_WITHIN_FT, ControlType, Effect
from ...model.evidence import Doubt
from ...model.findings import Finding, Status
from ...model.roles import Role
from ...model.rules import FEET, LimitUnit, Rules
from ...terrain.surfaces import COARSEST_CELL_FT
from ...text import joined, message
from ..check import Check

NO_CONTROLS = Doubt(message("no controls are drawn"), message("Draw them, or give {CONTROLS}."))
NO_SURFACE = Doubt(message("runoff was not routed"), message("Give a DEM."))
NO_EXISTING = Doubt(message("there is no existing surface"), message("Give the existing surface."))
NO_PROPOSED = Doubt(message("there is no proposed surface"), message("Give the proposed surface."))
POOR_DEM = Doubt(
    message("the DEM is too small or too coarse to show all of the runoff"),
    message("Give a fine DEM of the site and the land above it."),
)
# The standards' lengths are round figures, so a slope or a channel is held to the whole foot.
WHOLE_FEET = LimitUnit(FEET.key, FEET.word, 0, 0)


def has_controls(analysis: SiteAnalysis) -> bool:
    """Returns whether the plan shows all of its controls, though there may be none."""
    return Role.CONTROLS in analysis.plan.known


def routing_blockers(analysis: SiteAnalysis) -> list[Doubt]:
    """Returns why runoff cannot be followed through the controls at all; nothing if it can."""
    if not has_controls(analysis):
        return [NO_CONTROLS]
    return [] if analysis.terrains else [NO_LIMITS if analysis.runoffs else NO_SURFACE]


def follows_runoff(*rule_keys: str, only_for: tuple[Effect, ...] = ()) -> Callable[[Check], Check]:
    """Marks a check that needs the runoff followed. If it cannot be, those rules are not checked.

    With `only_for`, a plan that has no control of those types gets no finding at all.
    """

    def marked(check: Check) -> Check:
        @wraps(check)
        def checked(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
            if only_for and not analysis.controls.of(*only_for):
                return
            if doubts := routing_blockers(analysis):
                yield from (getattr(rules, key).not_checked(*doubts) for key in rule_keys)
            else:
                yield from check(analysis, rules)

        return checked

    return marked


def surface_doubts(analysis: SiteAnalysis) -> list[Doubt]:
    """Returns why the runoff that was followed may not be all of the work's."""
    plan, work = analysis.plan, analysis.controls.work & analysis.plan.site
    blind_sqft = (e.area_sqft(e.shared_mask(work) & ~e.has_ground) for e in analysis.terrains)
    is_coarse = max((each.cell_ft for each in plan.surfaces), default=0) > COARSEST_CELL_FT
    return [
        *[NO_PROPOSED] * (not plan.proposed),
        *[NO_EXISTING] * (not plan.existing),
        *[DRAFT_LIMITS] * (analysis.disturbance.basis is LimitsBasis.DRAFT),
        *[POOR_DEM] * (is_coarse or any(sqft > SLIVER_SQFT for sqft in blind_sqft)),
        *(analysis.cut_fill.doubts if analysis.cut_fill else ()),
        *analysis.storm_sewer.doubts,
    ]


def routing_doubts(analysis: SiteAnalysis) -> list[Doubt]:
    """Returns the doubts about any pass that rests on following runoff through the controls."""
    controls = analysis.controls
    working = [c for c in controls.all if c.effect not in (*PASSIVE, *LININGS)]
    is_lost = any(leak.exit_kind is ExitKind.UNKNOWN for leak in controls.uncontrolled_runoff)
    unknown = controls.staging.date_doubts(working) + size_doubts(working)
    unknown += analysis.channel_capacity.doubts
    return surface_doubts(analysis) + [POOR_DEM] * is_lost + unknown


def lining_doubts(analysis: SiteAnalysis, place: Geometry) -> list[Doubt]:
    """Returns the doubts about the mat and stone at a place, whose sizes or dates are unread."""
    linings = controls_of(analysis.plan, *LININGS)
    near = [each for each in linings if each.geometry.dwithin(place, PROTECTED_WITHIN_FT)]
    dates = (d for e in near for d in e.feature.unread_doubts(DATE_IN, DATE_OUT, name=e.tag))
    return [*size_doubts(near), *dates]


def out_of_service(analysis: SiteAnalysis, place: Geometry, *effects: Effect) -> str:
    """Returns a sentence that names the controls at a place whose dates keep them from counting."""
    controls = analysis.controls
    near = (c for c in controls.of(*effects) if c.geometry.dwithin(place, PROTECTED_WITHIN_FT))
    tags = listed_tags(each for each in near if each not in controls.final_controls)
    return tags and message("By the dates, these come too late or go too soon: {tags}.", tags=tags)


def citing(control_type: ControlType, finding: Finding) -> Finding:
    """Returns the finding with a reference to the type's technical standard, if it has one."""
    see = control_type.standard and message("See {standard}.", standard=control_type.standard)
    return replace(finding, summary=joined([finding.summary, see]))


def listed_tags(controls: Iterable[Control]) -> str:
    """Returns the controls' tags in words, each once. It is blank if there are none."""
    tags = dict.fromkeys(control.tag for control in controls)
    return wording.listed(tags) if tags else ""


def about_control(control: Control, where: Geometry | None = None) -> dict[str, Any]:
    """Returns the arguments that make a finding one control's own, shown on it or at `where`."""
    place = control.geometry if where is None else where
    subject = wording.with_remark(control.tag, control.label)
    return {"about": control.tag, "subject": subject, "where": place}


def urgency(finding: Finding) -> tuple[int, float]:
    """Returns a key that sorts the worst finding first: by status, and then by measurement."""
    return list(Status).index(finding.status), -(finding.measured or 0)
