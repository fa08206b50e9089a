"""A first draft of all the controls that a plan lacks. It moves and removes nothing."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

import shapely
from shapely import Geometry

from .. import wording
from ..analysis.controls.aprons import Aprons
from ..analysis.controls.control import controls_of, drawn_shapes
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.slopes.steep_slopes import WALLS
from ..analysis.staging.construction_schedule import OPENING
from ..analysis.woodland import KEPT
from ..checks.check import run_checks
from ..checks.review import CONTROL_CHECKS, DRAINAGE_CHECKS
from ..checks.slopes import check_slope_matting, slope_mat_coverage, unmatted, unmatted_swale_banks
from ..checks.stockpiles import check_stockpile_flow, pile_subject
from ..errors import InputError
from ..model.columns import DATE_IN, DATE_OUT, REASON
from ..model.control_types import TRAPS, Effect
from ..model.findings import Status
from ..model.geometry import union_of
from ..model.paperwork import Task
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind, Role
from ..progress import Progress
from ..text import joined, message
from . import channels
from .clean_water_diversions import clean_water_berms
from .pads_and_stockpiles import stockpiles, tracking_pads, unplaced_cy
from .perimeter import PerimeterDesigner
from .placement import SiteConstraints, is_new, site_constraints
from .traps import with_outlets

# They go in as the ground that they stand on is shaped.
AFTER_GRADING = (Effect.SLOPE_MAT, Effect.CHANNEL_MAT, Effect.DITCH_CHECK)
DUG = (*TRAPS, Effect.DIVERSION, Effect.TRACKING_PAD)
LAP_SQFT = 25
MAX_SHARE_ON_FACES, POND_SHARE = 0.25, 0.8


@dataclass(frozen=True)
class Proposal:
    """The controls and stockpiles that are proposed, with what is left to the designer."""

    features: tuple[Feature, ...]
    unplaced: tuple[str, ...]
    """What it could not place or cure, each with what to do."""
    remarks: tuple[str, ...]

    @property
    def summary(self) -> list[str]:
        """A line for each reason, after the names of the features that it is for."""
        names: dict[str, list[str]] = {}
        for feature in self.features:
            names.setdefault(feature.detail(REASON), []).append(feature.name)
        return [joined([", ".join(own), reason], ": ") for reason, own in names.items()]


def propose_controls(
    analysis: SiteAnalysis, schedule: Sequence[Task], progress: Progress
) -> Proposal:
    """Returns the controls that a plan lacks, named, and dated by its schedule.

    Each is tried with the review's own measurements, and what still fails a check is told. Raises
    InputError if the plan has no surface or no work.
    """
    _require_ground(analysis)
    constraints = site_constraints(analysis, [])
    progress.report(0, message("Drafting the controls"))
    pads = list(tracking_pads(analysis.controls, constraints))
    taken = [each.geometry for each in (*analysis.plan.of(FeatureKind.CONTROL), *pads)]
    piles = stockpiles(analysis, constraints, union_of(taken))
    as_drawn, constraints = analysis, site_constraints(analysis, [pile.geometry for pile in piles])
    analysis = analysis.revised(analysis.plan.with_features([*pads, *piles]))

    trial = analysis.controls
    banks = [e.place for e in unmatted(analysis.slopes.steps, analysis) if e.doubt != WALLS]
    banks.append(unmatted_swale_banks(analysis))
    trial = trial.with_controls(channels.slope_mats(slope_mat_coverage(analysis), banks, trial))
    trial = unbermed = trial.with_controls(channels.inlet_protection(trial))
    progress.report(0.15)
    trial = trial.with_controls(clean_water_berms(trial, constraints))
    perimeter = PerimeterDesigner(trial, constraints)
    trial = trial.with_controls(perimeter.propose(progress.part(0.25, 0.85)))
    drafted = list(trial.plan.features[len(unbermed.plan.features) :])
    if (raised := channels.raised_berms(drafted, trial)) is not drafted:
        trial = unbermed.with_controls(raised)
    capacity, ways = analysis.channel_capacity.under(trial), analysis.channel_coverage
    needs = channels.LiningNeeds(capacity)
    aprons = list(channels.outlet_aprons(Aprons(capacity), needs))
    linings = channels.channel_linings(ways, needs)
    trial = trial.with_controls(linings, aprons, channels.inlet_protection(trial))
    trial = trial.with_controls(channels.ditch_checks(ways.needed, trial, needs))
    progress.report(0.9)

    sized = (with_outlets(f, trial) if is_new(f) else f for f in trial.plan.features)
    named = _named(replace(trial.plan, features=tuple(sized)))
    berms = drawn_shapes(trial.of(Effect.DIVERSION))
    features = [_dated(feature, schedule, berms) for feature in named]
    drawn = replace(trial.plan, features=tuple(f for f in trial.plan.features if not is_new(f)))
    after = analysis.revised(drawn.with_features(features))
    left = (*_unplaced(after), *_in_the_way(features, after, constraints))
    return Proposal(tuple(features), left, tuple(_remarks(features, as_drawn)))


def _require_ground(analysis: SiteAnalysis) -> None:
    if not analysis.plan.surfaces:
        raise InputError("The plan has no ground to draft on: give it a DEM or a TIN.")
    if not analysis.known_bare_ground:
        raise InputError("The plan shows no work to protect: draw its limits of disturbance.")


def _named(plan: Plan) -> Iterator[Feature]:
    """The designer's own keep the tags that they have."""
    for control in controls_of(plan):
        if is_new(control.feature):
            yield replace(control.feature, name=control.tag)
    taken = {pile.name for pile in plan.of(FeatureKind.STOCKPILE)}
    names = (name for n in itertools.count(1) if (name := f"TS-{n}") not in taken)
    for pile in filter(is_new, plan.of(FeatureKind.STOCKPILE)):
        yield replace(pile, name=next(names))


def _dated(feature: Feature, schedule: Sequence[Task], berms: Geometry) -> Feature:
    """A control is in before any ground is opened, and stays until that is stable.

    The mat along a berm goes in with the berm.
    """

    def days(*activities: str) -> list[date]:
        own = (task for task in schedule if task.activity in activities)
        return sorted(day for task in own for day in (task.start, task.end) if day)

    control_type = feature.control_type
    is_mat = control_type.effect is Effect.CHANNEL_MAT
    lines_a_berm = is_mat and feature.geometry.intersects(berms)
    first = days("controls", *OPENING)[:1]
    last = days("removal") and days("removal", "stabilization")[-1:]
    if feature.role is Role.STOCKPILES:
        first, last = days("clearing")[:1], days("final_grading")[-1:]
    elif control_type.effect in AFTER_GRADING and not lines_a_berm:
        first = days("rough_grading")[-1:]
    last = [] if control_type.is_permanent else last
    days_by_name = ((DATE_IN.name, first), (DATE_OUT.name, last))
    dates = {name: found[0] for name, found in days_by_name if found}
    return replace(feature, details={**feature.details, **dates})


def _unplaced(after: SiteAnalysis) -> Iterator[str]:
    for finding in run_checks(after, (*DRAINAGE_CHECKS, check_slope_matting, *CONTROL_CHECKS)):
        is_of_a_pipe = finding.key.startswith(("inlet", "outlet"))
        is_elsewhere = is_of_a_pipe and finding.status is Status.NEEDS_JUDGEMENT
        if finding.status is Status.NOT_MET or is_elsewhere:
            heading = wording.with_remark(finding.subject, finding.clause)
            yield joined([heading, joined([finding.summary, finding.remedy])], ": ")
    if left_cy := unplaced_cy(after):
        yield message(
            "There is no room for {volume} of stripped topsoil: strip in phases, or haul it away.",
            volume=wording.cy(round(left_cy)),
        )


def _in_the_way(
    features: list[Feature], after: SiteAnalysis, constraints: SiteConstraints
) -> Iterator[str]:
    """The traps that had to go where something else is."""
    for trap in (each for each in features if each.control_type.effect in TRAPS):
        shape, piles = trap.geometry, after.plan.of(FeatureKind.STOCKPILE)
        for pile in (each for each in piles if (each.geometry & shape).area > LAP_SQFT):
            yield message(
                "{trap} needs the low ground under {pile}: move the pile, and draft again.",
                trap=trap.name,
                pile=pile_subject(pile),
            )
        # The sides of a pond that serves as the basin are no face in its way.
        is_pond = (shape & constraints.ponds).area > POND_SHARE * shape.area
        on_faces_sqft = 0 if is_pond else (shape & constraints.steep).area
        is_built_on = ((shape & constraints.built) - constraints.piles).area > LAP_SQFT
        if is_built_on or on_faces_sqft > MAX_SHARE_ON_FACES * shape.area:
            yield message(
                "{trap} lies on a steep face or a structure, for want of room at the low point: "
                "pull the work back, divert some of the land, or build that part last.",
                trap=trap.name,
            )


def _remarks(features: list[Feature], analysis: SiteAnalysis) -> Iterator[str]:
    limits = analysis.disturbance.limits.buffer(1)
    dug = [f for f in features if f.control_type.effect in DUG or f.role is Role.STOCKPILES]
    if outside := [each.name for each in dug if not limits.contains(each.geometry)]:
        yield message(
            "Once you accept them, extend the limits of disturbance around: {names}.",
            names=", ".join(outside),
        )
    woodland = analysis.woodland
    trees = [tree.feature.geometry for tree in woodland.trees if tree.fate == KEPT]
    kept = shapely.union_all([woodland.by_fate[KEPT], *trees])
    if clearing := [each.name for each in dug if each.geometry.intersects(kept)]:
        names = ", ".join(clearing)
        yield message("Trees that were to be kept stand in the way of: {names}.", names=names)
    if any(each.control_type.effect in (*TRAPS, Effect.DIVERSION) for each in features):
        yield message(
            "Traps and berms are drawn in plan only. Grade them into the proposed surface."
        )
    pile_findings = check_stockpile_flow(analysis, analysis.rules)
    if in_flow := [each.subject for each in pile_findings if each.measured == 0]:
        yield message(
            "Move {piles} off the path of the flow and draft again: fewer controls will do.",
            piles=wording.listed(in_flow),
        )
    if not analysis.plan.of(FeatureKind.ROAD) and not analysis.controls.of(Effect.TRACKING_PAD):
        yield message("No road is drawn, so there is no telling where a tracking pad belongs.")
    if not analysis.plan.proposed:
        yield message(
            "There is no proposed surface, so the draft serves the existing ground alone."
        )
