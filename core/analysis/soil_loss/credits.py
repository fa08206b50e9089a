"""The sediment controls that each cell's runoff passes, each within the limits of its standard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import chain
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from shapely import Geometry

from ...model.columns import DEPTH_IN, STRUCTURE_KIND
from ...model.control_types import Effect
from ...model.evidence import Doubt
from ...model.factors import Factor
from ...model.geometry import polygons_of, union_of
from ...model.grid import Ints, Mask
from ...model.roles import FeatureKind
from ...text import message
from ...units import SQFT_PER_ACRE
from ..controls.control import Control, covered_area
from ..controls.control_analysis import ControlAnalysis
from ..controls.fences import fence_loads
from ..controls.inlets_and_outlets import inlet_loads
from ..controls.linings_and_ditch_checks import MIN_CHECK_IN, spans_the_flow, unknown_heights
from ..controls.routes import BORDERLINE_FLOW, RunoffRoutes
from ..distances import half_width_ft
from ..drainage.runoff import BESIDE_FT
from ..staging.seeding import sown_cover
from ..unmapped_features import covers_of
from .cover_schedule import established_by

# A control, the cells at which it earns its credit, and any doubt that it does.
CreditedControl: TypeAlias = tuple[Control, Ints, Doubt | None]

# DNR standard 1062 counts a ditch check as a sediment control only below this.
MAX_CHECK_ACRES = 1
# This project's own figure for a strip of grass that is wide enough to filter.
MIN_STRIP_FT = 24
# The share that comes to a control is rounded down to this.
SHARE_STEP_PERCENT = 5
GRASSLESS_COVERS = ("impervious", "gravel", "bare", "cropland")


@dataclass(frozen=True, eq=False)
class PracticeCredit:
    """A practice that is drawn, and the ground whose runoff passes it."""

    practice: Factor
    tags: tuple[str, ...]
    first: NDArray[np.int16]
    """For each cell, which of the tags its runoff meets first, counted from 1; 0 for none."""
    doubt: Doubt | None = None
    percents: NDArray[np.uint8] | None = None
    """How much of each cell's sediment comes to it, if inlets divide the flow."""

    def percents_at(self, cells: Ints) -> Ints:
        """Returns how much of those cells' sediment comes to it."""
        percents = np.uint8(100) if self.percents is None else self.percents.take(cells)
        return np.asarray((self.first.take(cells) > 0) * percents)


def practice_credits(controls: ControlAnalysis, routes: RunoffRoutes) -> list[PracticeCredit]:
    """Returns the practices that the controls earn on one set of routes.

    Fences and filter strips treat sheet flow only. Runoff that has been through a trap or a pipe
    is that no longer, nor is runoff that has burst through an overloaded fence.
    """
    table, found = routes.rules.factors["practices"], []
    pools = [load for load in routes.trap_loads if load.practice]
    overloaded = routes.mask_of(controls.measured(routes, fence_loads).overloaded)
    gathered = routes.mask_of(*(e.cells for e in pools), *(e.cells for e in routes.openings))
    places: dict[tuple[str, Doubt | None, Effect], list[tuple[str, Ints]]] = {}
    for load in pools:
        key = load.practice, _about(load.trap.tag, load.credit_doubts), load.trap.effect
        places.setdefault(key, []).append((load.trap.tag, load.cells))
    for control, cells, doubt in chain(
        _fences(controls, routes, overloaded),
        _filter_strips(controls, routes),
        _inlets(controls, routes),
        _ditch_checks(routes),
    ):
        if cells.size:
            key = control.type.practice, doubt, control.effect
            places.setdefault(key, []).append((control.tag, cells))
    stops = {Effect.BARRIER: gathered | overloaded, Effect.FILTER_STRIP: gathered}
    for (practice, doubt, effect), tagged in places.items():
        if practice in table:
            tags, groups = zip(*tagged, strict=True)
            met: tuple[NDArray[np.int16], NDArray[np.uint8] | None]
            if effect in stops:
                met = _numbers(routes, groups, stops[effect])[1], None
            else:
                cells_key = "credit", *(each.tobytes() for each in groups)
                met = routes.shared(cells_key, partial(_met_in_shares, routes, groups))
            found.append(PracticeCredit(table[practice], tags, met[0], doubt, met[1]))
    return found


def _numbers(
    routes: RunoffRoutes, groups: Sequence[Ints], stop: Mask
) -> tuple[Mask, NDArray[np.int16]]:
    """The groups' cells, and which group each cell's runoff meets first, before a stop."""
    number = np.zeros(routes.receiver.size, dtype=np.int16)
    for index, cells in enumerate(groups, start=1):
        number[cells] = index
    number *= ~(stop | routes.terrain.off_site)
    return number > 0, number.take(routes.first_reached(stop | (number > 0)))


def _met_in_shares(
    routes: RunoffRoutes, groups: Sequence[Ints]
) -> tuple[NDArray[np.int16], NDArray[np.uint8] | None]:
    """The `first` and the `percents` of controls that take runoff however it comes."""
    is_control, first = _numbers(routes, groups, routes.mask_of())
    if not routes.sediment_flow.splits:
        return first, None
    steps = ((routes.shares_to(is_control) * 100 + 1e-6) / SHARE_STEP_PERCENT).astype(np.uint8)
    return first, steps * np.uint8(SHARE_STEP_PERCENT)


def _fences(
    controls: ControlAnalysis, routes: RunoffRoutes, overloaded: Mask
) -> Iterator[CreditedControl]:
    """Where it takes sheet flow from no more slope than it may, and does not run downhill."""
    if not routes.fences:
        return
    terrain, holds = routes.terrain, ~routes.concentrated & ~overloaded
    for descent in controls.fence_descents(terrain):
        if not routes.rules.fence_fall.holds(descent.fall_ft):
            cells = terrain.cells_crossing(descent.line)
            # Water that runs along it to a sag ponds there, as deep as the fence may fall.
            pool_ft = descent.bottom_ft + routes.rules.fence_fall.limit
            holds[cells] &= (terrain.ground_ft[cells] <= pool_ft) & (not descent.runs_off_the_end)
    held, slight = np.flatnonzero((routes.fence_of >= 0) & holds), routes.across_borderline
    for number, fence in enumerate(routes.fences):
        yield fence, held[routes.fence_of[held] == number], None
        yield fence, slight[routes.fence_of[slight] == number], BORDERLINE_FLOW


def _inlets(controls: ControlAnalysis, routes: RunoffRoutes) -> Iterator[CreditedControl]:
    """The devices that take no more land than one device may serve."""
    if not any(opening.protection for opening in routes.openings):
        return
    rule = routes.rules.inlet_protection
    for load in controls.measured(routes, inlet_loads):
        if (device := load.opening.protection) and rule.holds(load.acres.base):
            yield device, load.opening.cells, _about(device.tag, rule.open_doubts(load.acres))


def _ditch_checks(routes: RunoffRoutes) -> Iterator[CreditedControl]:
    """Those of full height that span a channel with little tributary area."""
    for check in routes.of(Effect.DITCH_CHECK):
        cells = routes.cells_under(check)
        is_small = routes.tributary_sqft[cells].max(initial=0) < MAX_CHECK_ACRES * SQFT_PER_ACRE
        height_in = check.feature.detail(DEPTH_IN)
        is_low = height_in is not None and height_in < MIN_CHECK_IN
        if is_small and not is_low and spans_the_flow(routes, check):
            yield check, cells, unknown_heights(check.tag) if height_in is None else None


def _filter_strips(controls: ControlAnalysis, routes: RunoffRoutes) -> Iterator[CreditedControl]:
    """Where sheet flow crosses a wide enough strip of undisturbed grass."""
    for strip in routes.of(Effect.FILTER_STRIP):
        shape = polygons_of(strip.geometry - controls.work)
        if grass := (shape - _without_grass(controls, shape)).buffer(-MIN_STRIP_FT / 2):
            cells = routes.terrain.cells_near(grass)
            yield strip, cells[~routes.concentrated[cells]], None


def _without_grass(controls: ControlAnalysis, near: Geometry) -> Geometry:
    """Pavement and roofs filter nothing, nor does tilled land unless it has grass in time."""
    plan, stages = controls.plan, controls.staging.stages
    opened = min((stage.starts for stage in stages if stage.open_ground), default=date.min)
    built = (
        each.geometry.buffer(half_width_ft(each, plan))
        for each in plan.of(FeatureKind.ROAD, FeatureKind.STRUCTURE)
        if each.detail(STRUCTURE_KIND) != "envelope" and each.geometry.dwithin(near, BESIDE_FT)
    )
    covers = (each.geometry & near for each in covers_of(plan, GRASSLESS_COVERS))
    grown = (
        covered_area(each)
        for each in controls.of(Effect.SEEDING)
        if each.date_in and (cover := sown_cover(each)) != "mulch"
        if (each.date_in if cover == "sod" else established_by(each.date_in)) <= opened
    )
    return union_of([*built, union_of(covers) - union_of(grown)])


def _about(tag: str, doubts: list[Doubt]) -> Doubt | None:
    """The first of the doubts about a control, as one about the credit that it earns."""
    cause = message("{tag} may not earn its credit", tag=tag)
    return replace(doubts[0], cause=cause) if doubts else None
