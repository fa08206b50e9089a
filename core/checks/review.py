"""The list of every check, and the review that runs them all on one plan."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from ..analysis.site_analysis import SiteAnalysis
from ..analysis.timeline import Timeline, timeline_of
from ..model.findings import UNSETTLED, Finding, PermitDetermination, PermitStatus, Status
from ..model.roles import FeatureKind, Role
from ..text import joined, message
from . import (
    drainage,
    limits,
    peak_flows,
    schedule,
    schedule_order,
    slopes,
    soil_loss,
    stabilization,
    stockpiles,
    storm_sewer,
    written_standards,
)
from .assumptions import finding_with_assumption, permit_with_assumptions
from .check import Check, keys_worse_in, run_checks, sorted_by_status
from .controls import (
    channel_capacity,
    channels_and_pipes,
    fences,
    outlets,
    siting,
    tracking_pads,
    traps,
)
from .groups import by_group, with_groups
from .permit import decide_permit

# These two groups are also run by themselves, to report on the drainage and to judge a proposal.
DRAINAGE_CHECKS: tuple[Check, ...] = (
    drainage.check_offsite_runoff,
    drainage.check_channel_flow,
    drainage.check_overland_flow,
    drainage.check_ponding,
    storm_sewer.check_storm_sewer,
)
CONTROL_CHECKS: tuple[Check, ...] = (
    drainage.check_runoff_to_water,
    tracking_pads.check_tracking_pads,
    channel_capacity.check_diversions,
    channels_and_pipes.check_inlets,
    traps.check_traps,
    channels_and_pipes.check_ditch_checks,
    channels_and_pipes.check_channel_mat,
    channel_capacity.check_channel_capacity,
    outlets.check_outlets,
    fences.check_fences,
    siting.check_control_location,
    siting.check_upland_soil,
    siting.check_control_details,
)
# Findings of one status are reported in this order.
CHECKS: tuple[Check, ...] = (
    stockpiles.check_stockpile_setbacks,
    stockpiles.check_stockpile_flow,
    slopes.check_slope_matting,
    limits.check_limits,
    limits.check_sensitive_ground,
    *DRAINAGE_CHECKS,
    *CONTROL_CHECKS,
    soil_loss.check_sediment_discharge,
    peak_flows.check_runoff_figures,
    schedule.check_schedule_given,
    schedule_order.check_schedule_order,
    stockpiles.check_idle_stockpiles,
    stabilization.check_cropland_cover,
    schedule.check_controls_first,
    stabilization.check_final_cover,
    stabilization.check_idle_ground,
    schedule.check_controls_removed,
    stabilization.check_exposure,
    written_standards.check_other_standards,
    written_standards.check_written_answers,
)

TO_ACT_ON = (Status.NOT_MET, Status.NEEDS_JUDGEMENT)

RESTS_ON_DRAFTS = message("This rests on proposed controls that the designer has not accepted.")
WORSE_WITHOUT_DRAFTS = message(
    "It would be worse without proposed controls that the designer has not accepted."
)


@dataclass(frozen=True)
class Review:
    """What the checks found on one plan, and whether the job needs a permit."""

    analysis: SiteAnalysis
    permit: PermitDetermination
    findings: tuple[Finding, ...]
    """The most pressing first. Those of the permit's triggers and exemptions are in `permit`."""

    @property
    def open_findings(self) -> list[Finding]:
        """The measured findings that someone must act on, by group."""
        return [f for f in self.measured if f.status in TO_ACT_ON]

    @property
    def measured(self) -> list[Finding]:
        """The findings other than those on the designer's written answers.

        Those to act on come first, then those not checked, each by group and the worst group first.
        """
        found = [finding for finding in self.findings if not finding.is_question]
        unchecked = [each for each in found if each.status is Status.NOT_CHECKED]
        groups = [
            *by_group(each for each in found if each.status in TO_ACT_ON),
            *by_group(unchecked),
        ]
        settled = (each for each in found if each.status not in UNSETTLED)
        return [*(each for group in groups for each in group), *settled]

    @property
    def questions(self) -> list[Finding]:
        """The findings on the standards that the designer answers in words."""
        return [finding for finding in self.findings if finding.is_question]

    @cached_property
    def timeline(self) -> Timeline:
        """The stages and their figures, which are measured once, with the review's layers."""
        return timeline_of(self.analysis)

    def count(self, status: Status) -> int:
        """Returns the number of findings that have a status, the questions included."""
        return sum(finding.status is status for finding in self.findings)


def review(analysis: SiteAnalysis, also: Iterable[Finding] = ()) -> Review:
    """Runs every check and decides on the permit. `also` are more findings to list among them.

    On a job that is exempt, every finding becomes not applicable.
    """
    analysis.measure_all()
    findings = [*_mark_reliance_on_drafts(run_checks(analysis, CHECKS), analysis), *also]
    findings = [finding_with_assumption(finding, analysis.plan) for finding in findings]
    permit = permit_with_assumptions(decide_permit(analysis, analysis.rules), analysis.plan)
    if permit.status is PermitStatus.EXEMPT:
        findings = [_exempted(finding) for finding in findings]
    return Review(analysis, permit, sorted_by_status(with_groups(findings, analysis)))


def _mark_reliance_on_drafts(findings: list[Finding], analysis: SiteAnalysis) -> list[Finding]:
    """Runs the checks again without any drafts, and remarks on each finding that is then worse."""
    plan = analysis.plan
    if not (drafts := {id(each) for each in plan.of(FeatureKind.CONTROL) if each.is_draft}):
        return findings
    accepted = tuple(feature for feature in plan.features if id(feature) not in drafts)
    without = analysis.revised(replace(plan, features=accepted, known=plan.known | {Role.CONTROLS}))
    worse = keys_worse_in(run_checks(without.without_remedies(), CHECKS), findings)
    return [_resting_on_drafts(each) if each.key in worse else each for each in findings]


def _resting_on_drafts(finding: Finding) -> Finding:
    remark = WORSE_WITHOUT_DRAFTS if finding.status in UNSETTLED else RESTS_ON_DRAFTS
    return replace(finding, summary=joined([finding.summary, remark]), rests_on_drafts=True)


def _exempted(finding: Finding) -> Finding:
    summary = joined([finding.summary, message("The job is exempt.")])
    return replace(finding, status=Status.NOT_APPLICABLE, summary=summary, remedy=None, spans=())
