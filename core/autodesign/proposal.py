"""Designs the controls that a plan lacks, around what the user drew, edited or accepted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from shapely import Geometry

from .. import wording
from ..analysis.controls.control import controls_of
from ..analysis.site_analysis import SiteAnalysis
from ..checks.check import sorted_by_status
from ..checks.permit import decide_permit, is_short_plan
from ..checks.stockpiles import check_stockpile_flow
from ..errors import InputError
from ..model.columns import REASON
from ..model.control_types import SEEDING, SLOPE_MAT, STONE_COVER, TRAPS, Effect
from ..model.findings import Finding, PermitStatus, Status
from ..model.geometry import EMPTY
from ..model.paperwork import Task
from ..model.plan import Feature
from ..model.roles import FeatureKind, Role
from ..progress import Progress
from ..text import joined, message
from .advice import Advice, advise, with_remedies
from .changes import Step
from .design import Design, mended, pruned
from .drafts import untouched_proposals, with_digest
from .layout import fence_leaks, laid_out, line_channels, open_fences, raise_berms, step_fences
from .pads_and_stockpiles import unplaced_cy
from .prevention import prevent_soil_loss
from .seeding import cover_the_ground
from .slope_losses import needing_a_trap

# In the order in which they are tried, while anything is not met.
STEPS: tuple[Step, ...] = (raise_berms, line_channels, step_fences, open_fences, fence_leaks)
# Each is proposed only where a clock or the soil loss calls for it.
COVERS = (SEEDING, SLOPE_MAT, STONE_COVER)


@dataclass(frozen=True)
class Proposal:
    """The controls and stockpiles that are proposed, with what is left to the designer."""

    features: tuple[Feature, ...]
    """Those to add. An earlier proposal that the design repeats is simply left in the plan."""
    unplaced: tuple[str, ...]
    """What it could not place or cure, each with what to do."""
    remarks: tuple[str, ...]
    replaced: tuple[Feature, ...] = ()
    """The earlier proposals to remove, none of which has been edited or accepted."""
    not_met: int = 0
    """The findings that the plan then fails."""
    explanation: str = ""
    """A draft of that of 105-7(c)(2), if an area stays over the limit. It is not stored."""

    @property
    def summary(self) -> list[str]:
        """A line for each reason, after the names of the features that it is for."""
        names: dict[str, list[str]] = {}
        for feature in (each for each in self.features if each.detail(REASON)):
            names.setdefault(feature.detail(REASON), []).append(feature.name)
        return [joined([", ".join(own), reason], ": ") for reason, own in names.items()]


def propose_controls(
    analysis: SiteAnalysis,
    schedule: Sequence[Task],
    progress: Progress,
    prices: Mapping[str, float] | None = None,
) -> Proposal:
    """Returns the controls that a plan lacks, named, and dated by its schedule.

    They are laid out, reviewed with every check, mended, and cut down by their `prices`. What
    still fails is told. Raises InputError if the plan has no surface or no work.
    """
    plan, earlier = analysis.plan, {each.id: each for each in untouched_proposals(analysis.plan)}
    own = tuple(each for each in plan.features if earlier.get(each.id) is not each)
    drawn = analysis.revised(replace(plan, features=own)) if earlier else analysis
    _require_ground(drawn)
    progress.report(0, message("Drafting the controls"))
    # This is measured before the copy is made, so that the caller's analysis has its notes.
    _ = drawn.controls
    start = drawn.without_remedies().revised(drawn.plan.with_features([]), progress.silent())
    bare = Design(drawn, schedule, start)
    first, design = _designed(bare, prices or {}, progress.part(0, 0.7))
    if not is_short_plan(drawn) and (slopes := needing_a_trap(design.analysis)):
        # A fence may hold its runoff, and still pass too much of the soil.
        trapped = _designed(bare, prices or {}, progress.part(0.7, 0.9), slopes)
        first, design = min((first, design), trapped, key=lambda each: each[1].score)
    design = pruned(design, _may_be_spare(design, first), prices or {})

    design = _seeded(design)
    tags = {id(each.feature): each.tag for each in controls_of(design.analysis.plan)}
    features = [with_digest(replace(e, name=tags.get(id(e), e.name))) for e in design.features]
    ids, after = {each.id for each in features}, design.analysis
    is_exempt = decide_permit(after, after.rules).status is PermitStatus.EXEMPT
    advice = Advice() if is_exempt else advise(after)
    findings = with_remedies(design.findings, after)
    return Proposal(
        features=tuple(each for each in features if each.id not in earlier),
        unplaced=tuple(_unplaced(findings)),
        remarks=(*_remarks(design, features), *advice.sentences),
        explanation=advice.explanation,
        replaced=tuple(each for each in earlier.values() if each.id not in ids),
        not_met=0 if is_exempt else sum(each.status is Status.NOT_MET for each in findings),
    )


def _designed(
    bare: Design, prices: Mapping[str, float], progress: Progress, to_trap: Geometry = EMPTY
) -> tuple[Design, Design]:
    """The first layout with its seeding, and that once it is mended."""
    first = _seeded(laid_out(bare, prices, progress.part(0, 0.6), to_trap))
    design = _seeded(mended(first, STEPS, progress.part(0.6, 0.8)))
    # This step makes its own trials, so a second round of it would only repeat them.
    if change := prevent_soil_loss(design.analysis, design.findings):
        trial = _seeded(mended(design.changed(change), STEPS, progress.part(0.9, 1)))
        design = trial if trial.score <= design.score else design
    return first, design


def _seeded(design: Design) -> Design:
    """Seed follows the limits and the stone, and so is drawn anew when those have changed."""
    return design.changed(cover_the_ground(design.analysis, []))


def _may_be_spare(design: Design, first: Design) -> Iterator[Feature]:
    """The traps that no berm feeds, and what the mending added. Cover is never spare."""
    berms = design.analysis.plan.controls_with(Effect.DIVERSION)
    for each in (each for each in design.features if each.role is Role.CONTROLS):
        effect, is_mend = each.control_type.effect, each not in first.features
        is_fed = effect in TRAPS and any(berm.geometry.intersects(each.geometry) for berm in berms)
        if (is_mend or effect in TRAPS) and each.control_type not in COVERS and not is_fed:
            yield each


def _require_ground(analysis: SiteAnalysis) -> None:
    if not analysis.plan.surfaces:
        raise InputError("The plan has no ground to draft on: give it a DEM or a TIN.")
    if not analysis.known_bare_ground:
        raise InputError("The plan shows no work to protect: draw its limits of disturbance.")


def _unplaced(findings: list[Finding]) -> Iterator[str]:
    for finding in sorted_by_status(findings):
        is_of_a_pipe = finding.key.startswith(("inlet", "outlet"))
        is_elsewhere = is_of_a_pipe and finding.status is Status.NEEDS_JUDGEMENT
        if finding.status is Status.NOT_MET or is_elsewhere:
            heading = wording.with_remark(finding.subject, finding.clause)
            yield joined([heading, joined([finding.summary, finding.remedy])], ": ")


def _remarks(design: Design, features: list[Feature]) -> Iterator[str]:
    drawn, after = design.drawn, design.analysis
    if more_sqft := sum(e.geometry.area for e in features if e.role is Role.DISTURBANCE):
        yield message(
            "The limits of disturbance are extended by {area}, around the proposed work.",
            area=wording.sqft(more_sqft),
        )
    outside = after.disturbance.building_outside
    dug = (each for each in features if each.name and each.control_type.disturbs_ground)
    if names := [e.name for e in dug if e.role is Role.CONTROLS and e.geometry.dwithin(outside, 1)]:
        yield message(
            "These reach outside the limits, onto ground whose runoff could not be controlled, "
            "or off the site: {names}.",
            names=", ".join(names),
        )
    if left_cy := unplaced_cy(after):
        yield message(
            "No pile holds {volume} of the stripped topsoil: draw more, strip in phases, lay it "
            "along the trench, or haul it away.",
            volume=wording.cy(round(left_cy)),
        )
    if any(each.control_type.effect in (*TRAPS, Effect.DIVERSION) for each in features):
        yield message(
            "Traps and berms are drawn in plan only. Grade them into the proposed surface."
        )
    pile_findings = check_stockpile_flow(drawn, drawn.rules)
    if in_flow := [each.subject for each in pile_findings if each.measured == 0]:
        yield message(
            "Move {piles} off the path of the flow and draft again: fewer controls will do.",
            piles=wording.listed(in_flow),
        )
    if not after.plan.of(FeatureKind.ROAD) and not after.controls.of(Effect.TRACKING_PAD):
        yield message("No road is drawn, so there is no telling where a tracking pad belongs.")
    if not after.plan.proposed:
        yield message(
            "There is no proposed surface, so the draft serves the existing ground alone."
        )
