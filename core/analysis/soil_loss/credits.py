"""The sediment controls that earn a credit against soil loss, and the ground that each serves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
import shapely
from shapely import Geometry

from ...model.columns import STRUCTURE_KIND
from ...model.control_types import Effect
from ...model.evidence import Doubt
from ...model.factors import Factor
from ...model.geometry import EMPTY, polygons_of
from ...model.grid import Ints, Mask
from ...model.plan import Plan
from ...model.roles import FeatureKind
from ...text import message
from ...units import SQFT_PER_ACRE
from ..controls.control import Control, controls_of, covered_area
from ..controls.control_analysis import ControlAnalysis
from ..controls.ditch_checks import spans_the_flow
from ..controls.fences import bare_slopes, fence_slopes
from ..controls.inlets_and_outlets import inlet_loads
from ..controls.routes import BORDERLINE_FLOW, RunoffRoutes
from ..distances import half_width_ft
from ..drainage.runoff import BESIDE_FT
from ..unmapped_features import covers_of

# A control, the cells at which it earns its credit, and any doubt that it does.
Working: TypeAlias = tuple[Control, Ints, Doubt | None]

# DNR standard 1062 counts a ditch check as a sediment control only below this.
MAX_CHECK_ACRES = 1
# This project's own figure for a strip of grass that is wide enough to filter.
MIN_STRIP_FT = 24
GRASSLESS_COVERS = ("impervious", "gravel", "bare", "cropland")


@dataclass(frozen=True, eq=False)
class PracticeCredit:
    """A practice that is drawn, and the ground whose runoff passes it."""

    practice: Factor
    passes: Mask
    doubt: Doubt | None = None


def practice_credits(controls: ControlAnalysis, routes: RunoffRoutes) -> list[PracticeCredit]:
    """Returns the practices that the controls earn on one set of routes.

    Each control counts only within the limits of its own standard, and only if its type names a
    row of the table of practices.
    """
    table = routes.rules.factors["practices"]
    places: dict[tuple[str, Doubt | None], list[Ints]] = {}
    for source in (
        _traps(routes),
        _fences(controls, routes),
        _inlets(controls, routes),
        _ditch_checks(routes),
        _filter_strips(routes, controls.work),
    ):
        for control, cells, doubt in source:
            if control.type.practice in table and cells.size:
                places.setdefault((control.type.practice, doubt), []).append(cells)
    return [
        PracticeCredit(table[key], routes.tributary_to(routes.mask_of(*cells)), doubt)
        for (key, doubt), cells in places.items()
    ]


def _traps(routes: RunoffRoutes) -> Iterator[Working]:
    """Those that hold a pool, and may be large enough for their soil."""
    for load in routes.trap_loads:
        is_possible, doubts = load.has_area(load.needed_sqft)
        if (is_possible or load.is_basin) and not (load.drains_too_much or load.pool.problem):
            doubts = [*doubts, *[load.unreliability] * bool(load.pool.doubts or not is_possible)]
            yield load.trap, load.cells, _about(load.trap.tag, doubts)


def _fences(controls: ControlAnalysis, routes: RunoffRoutes) -> Iterator[Working]:
    """Where it takes sheet flow from no more slope than it may, and does not run downhill."""
    if not routes.fences:
        return
    terrain, holds = routes.terrain, ~routes.concentrated
    over = [each.overloading for each in controls.measured(routes, fence_slopes)]
    if any(cells.size for cells in over):
        holds[controls.measured(routes, bare_slopes)[0][np.concatenate(over)]] = False
    for descent in controls.fence_descents(terrain):
        if not routes.rules.fence_fall.holds(descent.fall_ft):
            cells = terrain.cells_crossing(descent.line)
            # Water that runs along it to a sag ponds there, as deep as the fence may fall.
            pool_ft = descent.bottom_ft + routes.rules.fence_fall.limit
            holds[cells] &= (terrain.ground_ft[cells] <= pool_ft) & (not descent.runs_off_the_end)
    for number, fence in enumerate(routes.fences):
        yield fence, np.flatnonzero((routes.fence_of == number) & holds), None
        slight = routes.across_borderline
        yield fence, slight[routes.fence_of[slight] == number], BORDERLINE_FLOW


def _inlets(controls: ControlAnalysis, routes: RunoffRoutes) -> Iterator[Working]:
    """The devices that take no more land than one device may serve."""
    if not any(opening.protection for opening in routes.openings):
        return
    rule = routes.rules.inlet_protection
    for load in controls.measured(routes, inlet_loads):
        if (device := load.opening.protection) and rule.holds(load.acres.base):
            yield device, load.opening.cells, _about(device.tag, rule.open_doubts(load.acres))


def _ditch_checks(routes: RunoffRoutes) -> Iterator[Working]:
    """Those that span a channel with little tributary area."""
    for check in routes.of(Effect.DITCH_CHECK):
        cells = routes.cells_under(check)
        is_small = routes.tributary_sqft[cells].max(initial=0) < MAX_CHECK_ACRES * SQFT_PER_ACRE
        if is_small and spans_the_flow(routes, check):
            yield check, cells, None


def _filter_strips(routes: RunoffRoutes, work: Geometry) -> Iterator[Working]:
    """Where sheet flow crosses a wide enough strip of undisturbed grass."""
    for strip in routes.of(Effect.FILTER_STRIP):
        shape = polygons_of(strip.geometry)
        if grass := (shape - work - _without_grass(routes.plan, shape)).buffer(-MIN_STRIP_FT / 2):
            cells = routes.terrain.cells_near(grass)
            yield strip, cells[~routes.concentrated[cells]], None


def _without_grass(plan: Plan, near: Geometry) -> Geometry:
    """Pavement, roofs and tilled land filter nothing, unless they are seeded."""
    built = (
        each.geometry.buffer(half_width_ft(each, plan))
        for each in plan.of(FeatureKind.ROAD, FeatureKind.STRUCTURE)
        if each.detail(STRUCTURE_KIND) != "envelope" and each.geometry.dwithin(near, BESIDE_FT)
    )
    covers = (each.geometry & near for each in covers_of(plan, GRASSLESS_COVERS))
    sown = (covered_area(each) for each in controls_of(plan) if each.effect is Effect.SEEDING)
    return shapely.union_all([EMPTY, *built, *covers]) - shapely.union_all([EMPTY, *sown])


def _about(tag: str, doubts: list[Doubt]) -> Doubt | None:
    """The first of the doubts about a control, as one about the credit that it earns."""
    if not doubts:
        return None
    return replace(doubts[0], cause=message("{tag} may not earn its credit", tag=tag))
