"""The first layout of a design, in the order in which each control depends on the others."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.controls.control import Control
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.fences import RELAY_FT
from ..analysis.controls.linings_and_ditch_checks import spans_the_flow
from ..analysis.controls.uncontrolled_runoff import SLIVER_SQFT, ExitKind
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.slopes.steep_slopes import WALLS
from ..checks.slopes import slope_mat_coverage, unmatted, unmatted_swale_banks
from ..model.control_types import Effect
from ..model.findings import Finding, Status
from ..model.geometry import EMPTY, parts, union_of
from ..model.plan import Feature
from ..model.roles import AREA, FeatureKind
from ..progress import Progress
from ..text import message
from ..units import SQFT_PER_ACRE
from . import channels
from .changes import Change
from .clean_water_diversions import clean_water_berms
from .costs import cost
from .design import Design
from .fences import hooked, merged_pieces
from .housekeeping import washout_and_dewatering
from .pads_and_stockpiles import stockpiles, tracking_pads
from .perimeter import CHANNEL_GAP_FT, PerimeterDesigner, Practice
from .placement import SiteConstraints, is_new, site_constraints
from .shortfall import Shortfall, thinned
from .traps import with_outlets

# Up to this size, as on linear work, nothing is dug if fences and logs will do.
SMALL_JOB_ACRES = 1
CHANNEL_RULES = (
    *("inlet_protection", "outlet_protection"),
    *("channel_mat", "channel_capacity", "ditch_checks"),
)


class _Layout(NamedTuple):
    """One way to control the perimeter, with its analysis and its rows across long slopes."""

    faults: int
    cost: float
    features: list[Feature]
    trial: ControlAnalysis
    rows: list[Feature]


def laid_out(
    design: Design, prices: Mapping[str, float], progress: Progress, to_trap: Geometry = EMPTY
) -> Design:
    """Returns the design with all the controls that its ground and its runoff call for.

    The runoff of the slopes `to_trap` is led to a trap, even where a fence would hold it.
    """
    analysis = design.analysis
    constraints = site_constraints(analysis, [])
    pads = list(tracking_pads(analysis.controls, constraints))
    taken = [each.geometry for each in (*analysis.plan.of(FeatureKind.CONTROL), *pads)]
    if piles := stockpiles(analysis, constraints, union_of(taken)):
        constraints = site_constraints(analysis, [pile.geometry for pile in piles])
    constraints = replace(constraints, to_trap=to_trap)
    design = design.with_features([*pads, *piles], extends_limits=False)

    analysis = design.analysis
    banks = [e.place for e in unmatted(analysis.slopes.steps, analysis) if e.doubt != WALLS]
    banks.append(unmatted_swale_banks(analysis))
    mats = channels.slope_mats(slope_mat_coverage(analysis), banks, analysis.controls)
    guards = channels.inlet_protection(analysis.controls)
    design = design.with_features([*mats, *guards], extends_limits=False)
    progress.report(0.15)

    is_light = constraints.is_linear or constraints.work.area <= SMALL_JOB_ACRES * SQFT_PER_ACRE
    enclosed = _enclosed(design, constraints, prices, progress.part(0.15, 0.7), is_light=is_light)
    # The ground that the controls themselves disturb may be too much for a light layout.
    if is_light and (faults := Shortfall.of(enclosed.analysis.controls).faults):
        heavy = _enclosed(design, constraints, prices, progress.part(0.7, 0.9), is_light=False)
        enclosed = heavy if Shortfall.of(heavy.analysis.controls).faults < faults else enclosed
    progress.report(0.9)
    linings = _channel_controls(enclosed.analysis)
    lined = enclosed.with_features(linings, extends_limits=False)
    if (extended := lined.within_limits()) is not lined:
        before, after = (Shortfall.of(each.analysis.controls) for each in (enclosed, extended))
        if after.faults > before.faults:
            return replace(lined, unenclosed=tuple(e.geometry for e in linings))
    return extended


def _enclosed(
    design: Design,
    constraints: SiteConstraints,
    prices: Mapping[str, float],
    progress: Progress,
    *,
    is_light: bool,
) -> Design:
    """The design with its perimeter controls, and with the limits around them."""
    analysis = design.analysis
    perimeter, trial = _perimeter(
        analysis.controls, constraints, prices, progress, is_light=is_light
    )
    perimeter = [with_outlets(each, trial) for each in perimeter]
    extras = washout_and_dewatering(analysis, trial, constraints)
    # The design storms come after the limits are extended, as every ground is then measured anew.
    design = design.with_features([*perimeter, *extras], extends_limits=False)
    extended = _extended(design)
    # Runoff from off the site may reach a bank that no control can be put above or below.
    for is_all in (False, True):
        if (
            Shortfall.of(controls := extended.analysis.controls).faults
            <= Shortfall.of(trial).faults
        ):
            break
        left_out = analysis.plan.site if is_all else _places_at_fault(controls)
        extended = _extended(replace(design, left_out=left_out))
    return extended


def _extended(design: Design) -> Design:
    design = design.within_limits()
    design = design.changed(_raised(design.analysis))
    return design.with_features(_toe_fences(design.analysis))


def _places_at_fault(controls: ControlAnalysis) -> Geometry:
    """Where too much runoff comes onto the work, gets away from it, or overloads a fence."""
    cells = [
        *(
            e.entries
            for e in controls.run_ons
            if not controls.rules.run_on.holds(e.untrapped_acres)
        ),
        *(each.cells for each in controls.uncontrolled_runoff if each.sqft.low > SLIVER_SQFT),
        *(each.path for each in controls.fence_slopes if each.overloading.size),
    ]
    terrain = controls.terrains.final
    return shapely.multipoints(terrain.points(np.unique(np.concatenate([[0], *cells]))))


def _toe_fences(analysis: SiteAnalysis) -> list[Feature]:
    """Fence for the runoff that is still uncaught, such as that of a trap's own bank."""
    base = analysis.controls
    if not any(leak.sqft.base for leak in base.uncontrolled_runoff):
        return []
    constraints = site_constraints(analysis, []).at_the_toe()
    designer = PerimeterDesigner(base, constraints, Practice.TOE_FENCE)
    fences, trial = designer.propose(Progress())
    if Shortfall.of(trial).faults:
        # With those in place, what runs along the toe to a gap is found by itself.
        more, closed = PerimeterDesigner(trial, constraints, Practice.TOE_FENCE).propose(Progress())
        if Shortfall.of(closed) < Shortfall.of(trial):
            fences, trial = fences + more, closed
    if faults := Shortfall.of(trial).faults:
        checked = trial.with_controls(checks := designer.checks_in_gaps())
        if Shortfall.of(checked).faults < faults:
            fences, trial = fences + checks, checked
    return fences if Shortfall.of(trial) < Shortfall.of(base) else []


def _perimeter(
    base: ControlAnalysis,
    constraints: SiteConstraints,
    prices: Mapping[str, float],
    progress: Progress,
    *,
    is_light: bool,
) -> tuple[list[Feature], ControlAnalysis]:
    """The lightest practice that leaves no fault, or else the cheapest that leaves the fewest."""
    is_light &= constraints.to_trap.is_empty
    earthwork, layouts = constraints.for_earthwork(), list[_Layout]()
    berms = clean_water_berms(base, earthwork)
    diverted = base.with_controls(berms)

    def lay_out(practice: Practice, *rows: Feature) -> None:
        ground = earthwork if practice.digs else constraints
        designer = PerimeterDesigner(diverted.with_controls(rows), ground, practice)
        drafted, trial = designer.propose(progress.part(len(layouts) / 4, (len(layouts) + 1) / 4))
        drafted = [*berms, *drafted, *rows]
        price = sum(cost(each, prices) for each in drafted)
        layouts.append(_Layout(Shortfall.of(trial).faults, price, drafted, trial, designer.rows))

    if is_light and all(base.rules.run_on.holds(e.untrapped_acres) for e in diverted.run_ons):
        lay_out(Practice.BARRIERS)
    if is_light and (not layouts or (layouts[0].faults and _has_channel(layouts[0].trial))):
        lay_out(Practice.TRAPS_FOR_FLOW)
    if layouts and layouts[-1].faults and layouts[-1].rows:
        lay_out(Practice.TRAPS_FOR_SLOPES, *layouts[-1].rows)
    if not layouts or layouts[-1].faults:
        lay_out(Practice.TRAPS)
    best = min(layouts, key=lambda each: (each.faults, each.cost))
    return thinned(best.features, base, best.trial, prices)


def _has_channel(trial: ControlAnalysis) -> bool:
    is_piped = any(each.is_direct for each in trial.inlet_loads)
    return is_piped or any(each.exit_kind is ExitKind.CHANNEL for each in trial.uncontrolled_runoff)


def _raised(analysis: SiteAnalysis) -> Change:
    """Each proposed berm that is too low for its design storm, made higher."""
    berms = list(filter(is_new, analysis.plan.controls_with(Effect.DIVERSION)))
    raised = channels.raised_berms(berms, analysis.channel_capacity) if berms else []
    pairs = [(new, old) for new, old in zip(raised, berms, strict=True) if new is not old]
    return Change([new for new, _ in pairs], [old for _, old in pairs])


def _channel_controls(analysis: SiteAnalysis) -> list[Feature]:
    """The linings, aprons, inlet protection and ditch checks that are lacking."""
    trial, ways = analysis.controls, analysis.channel_coverage
    needs = channels.LiningNeeds(analysis.channel_capacity)
    found = [
        *channels.channel_linings(ways, needs),
        *channels.outlet_aprons(analysis.aprons, needs),
        *channels.inlet_protection(trial),
    ]
    return found + channels.ditch_checks(ways.needed, trial.with_controls(found), needs)


def _fails(findings: list[Finding], *rules: str) -> bool:
    return any(each.status is Status.NOT_MET and each.rule_key in rules for each in findings)


def fence_leaks(analysis: SiteAnalysis, findings: list[Finding]) -> Change:
    """The step that catches the runoff of ground that other changes have disturbed."""
    is_leaking = _fails(findings, "overland_flow", "channel_flow", "before_water")
    return Change(_toe_fences(analysis) if is_leaking else ())


def open_fences(analysis: SiteAnalysis, findings: list[Finding]) -> Change:
    """The step that stops a proposed fence at each side of a channel, with a check between."""
    if not _fails(findings, "fence_flow"):
        return Change()
    controls = analysis.controls
    crossings = [e for e in controls.fence_crossings if is_new(e.fence.feature)]
    places = union_of(each.place for each in crossings if not each.is_borderline)
    gaps = places.buffer(max(CHANNEL_GAP_FT, 2 * controls.terrains.final.grid.cell_ft))
    fences = filter(is_new, analysis.plan.controls_with(Effect.BARRIER))
    dropped = [each for each in fences if each.geometry.intersects(gaps)]
    added = [
        replace(e, geometry=line) for e in dropped for line in merged_pieces(e.geometry - gaps)
    ]
    reason = message("It slows the flow of a channel that leaves the work.")
    checks = (channels.proposed_check(gap.centroid, reason) for gap in parts(gaps, AREA))
    added += (e for e in checks if spans_the_flow(controls.final_routes, Control("", e)))
    return Change(added, dropped)


def step_fences(analysis: SiteAnalysis, findings: list[Finding]) -> Change:
    """The step that cuts a proposed fence where it has fallen too far, and turns up its ends."""
    falls = [e.geometry for e in findings if e.geometry and _fails([e], "fence_fall")]
    if not falls:
        return Change()
    cuts = union_of(each.interpolate(0.5, normalized=True) for each in falls).buffer(0.6 * RELAY_FT)
    fences = filter(is_new, analysis.plan.controls_with(Effect.BARRIER))
    dropped = [each for each in fences if each.geometry.intersects(cuts)]
    constraints, terrain = site_constraints(analysis, []), analysis.terrains.final
    free = constraints.free - constraints.built
    added = [
        replace(each, geometry=hooked(piece, terrain, free))
        for each in dropped
        for piece in merged_pieces(each.geometry - cuts, RELAY_FT)
    ]
    return Change(added, dropped)


def raise_berms(analysis: SiteAnalysis, findings: list[Finding]) -> Change:
    """The step that makes a berm as high as its storm needs."""
    return _raised(analysis) if _fails(findings, "diversion", "channel_capacity") else Change()


def line_channels(analysis: SiteAnalysis, findings: list[Finding]) -> Change:
    """The step that protects the channels, inlets and outlets that other changes have loaded."""
    return Change(_channel_controls(analysis) if _fails(findings, *CHANNEL_RULES) else ())
