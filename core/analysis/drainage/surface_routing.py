"""Builds the flow network of a surface, with whichever culverts, inlets and pipes are at work."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from ...model.columns import INVERT_UP_FT
from ...model.grid import Floats, Ints
from ...model.grounds import Ground
from ...model.plan import Plan
from ...model.roles import CHANNEL_KINDS, FeatureKind
from ...progress import Progress
from ...terrain.cells import coverage, roughness_ft
from ...terrain.flow.conditioning import condition_ground, overflows, rising_edges, with_rim
from ...terrain.flow.routing import route, steer_streams
from .inlet_capacity import InletStorms
from .inlets import SurfaceFlow, find_inlets, is_at_bottom, is_under_water, piped, with_bypasses
from .network import (
    FlowNetwork,
    RoutedInlet,
    RoutedPipe,
    find_crossings,
    find_inflows,
    find_pipes,
)
from .storm_sewer import StormSewer
from .windows import RoutingWindow

NO_GROUND_FT = 1e6
# A coarser cell is as wide as a stream of runoff.
MAX_STEERED_CELL_FT = 3.5


class SurfaceRouter:
    """One surface in one window, made ready once for all the grounds that have its shape."""

    def __init__(self, plan: Plan, ground: Ground, window: RoutingWindow) -> None:
        grid, inner = window.grid, (slice(1, -1), slice(1, -1))
        self._grid, self._inside_edge = grid, window.inside_edge
        self._middle = window.axes.middle_cell(grid)
        raw_ft, fill_ft = window.elevations_ft[ground][inner], window.fill_ft[ground]
        design_ft = None if fill_ft is None else fill_ft[inner]
        routed_ft, seam_shift_ft = condition_ground(raw_ft, design_ft, grid.cell_ft)
        routed_ft = np.pad(routed_ft, 1, constant_values=np.nan)
        self._has_ground = ~np.isnan(routed_ft)
        self._is_rising = rising_edges(routed_ft, roughness_ft(raw_ft))
        self._ground_ft = self._routed_ft = with_rim(routed_ft, self._is_rising)
        if seam_shift_ft is not None:
            self._ground_ft = (self._routed_ft + np.pad(seam_shift_ft, 1, mode="edge")).round(6)

        # A fill that the design puts across a channel has no culvert but those that it draws.
        first = plan.grounds.first.condition
        channels = plan.present(first, *CHANNEL_KINDS)
        kinds = FeatureKind.CULVERT, FeatureKind.INLET, FeatureKind.STORM_PIPE
        first_ft = np.where(self._has_ground, window.elevations_ft.first, np.nan)
        self._crossings = find_crossings(channels, plan.present(first, *kinds), first_ft, grid)
        self._flows: dict[tuple[bytes, tuple[int, ...]], SurfaceFlow] = {}

    def network(
        self,
        plan: Plan,
        ground: Ground,
        sewer: StormSewer,
        storms: InletStorms | None = None,
        sinks: Sequence[int] = (),
    ) -> FlowNetwork:
        """Routes one ground. Water leaves by the rim and the inlets, and stays in any `sinks`.

        With no `storms`, nothing divides. An inlet on a grade then takes all if its pipe leads
        toward the site, and else nothing, so that the land above the site errs on the large side.
        """
        grid, has_ground, ground_ft = self._grid, self._has_ground, self._ground_ft
        known_ft = np.where(has_ground, ground_ft, np.nan)
        channels = plan.in_service(ground, *CHANNEL_KINDS)
        crossings = [e for e in self._crossings if e.culvert.id in {each.id for each in channels}]
        culverts = plan.in_service(ground, FeatureKind.CULVERT)
        pipes = find_pipes(culverts, known_ft, grid)
        inlets = find_inlets(plan, ground, sewer, pipes, known_ft, grid)
        joined = [(pipe.inlet_cell, pipe.outlet_cell) for pipe in (*crossings, *pipes)]
        pairs = np.array(joined, dtype=np.intp).reshape(-1, 2)

        ends = [each for each in inlets if not each.is_grate]
        if storms is None:
            inlets = [
                each
                for each in inlets
                if each in ends or is_at_bottom(each, known_ft, grid) or _leads_toward(each, plan)
            ]
            flow = self._flow(pairs, inlets, sinks)
        else:
            flow = spilling = self._flow(pairs, ends, sinks)
            # An inlet part way up a hollow is on a grade, once the one at its bottom drains it.
            while wet := [
                e for e in inlets if e not in ends and is_under_water(e, ground_ft, flow)
            ]:
                ends += [each for each in wet if is_at_bottom(each, known_ft, grid)] or wet
                flow = self._flow(pairs, ends, sinks)
            sags = [each for each in ends if each.is_grate]
            inlets = with_bypasses(inlets, sags, flow, spilling, ground_ft, grid, storms)

        filled_ft, receiver = flow.filled_ft.reshape(grid.shape), flow.receiver
        ponded_ft, is_open = np.where(has_ground, filled_ft - ground_ft, 0), self._is_rising.copy()
        is_open.flat[overflows(self._routed_ft, ponded_ft, receiver, is_open)] = True
        at_edge = coverage(self._inside_edge, grid) < 1
        is_cut, is_open = is_open & at_edge, is_open & ~at_edge
        for entry, cells in find_inflows([*culverts, *channels], known_ft, grid):
            (is_open if self._inside_edge.contains(entry) else is_cut).flat[cells] = True
        if inlets:
            inlets, receiver = piped(inlets, receiver, ponded_ft)
        return FlowNetwork(
            grid=grid,
            has_ground=has_ground,
            ground_ft=ground_ft,
            filled_ft=filled_ft,
            receiver=receiver,
            pipes=pipes
            + [_way_through(e, e.outlet_cell) for e in inlets if e.outlet_cell is not None],
            inlets={each.cell: each for each in inlets},
            sewer=sewer,
            crossings=crossings,
            is_open=is_open,
            is_cut=is_cut,
        )

    def forget(self) -> None:
        """Lets go of the routings that it has kept, but for any that no inlet has changed."""
        self._flows = {key: flow for key, flow in self._flows.items() if not key[1]}

    def _flow(self, pairs: Ints, inlets: list[RoutedInlet], sinks: Sequence[int]) -> SurfaceFlow:
        """With the culverts that join those pairs of cells, and with water ending at the inlets."""
        cells = [cell for each in inlets for cell in each.cells.tolist()] + list(sinks)
        if (key := (pairs.tobytes(), tuple(cells))) not in self._flows:
            ends, walled_ft = ~self._has_ground, np.nan_to_num(self._routed_ft, nan=NO_GROUND_FT)
            ends.flat[cells] = True
            raised_ft = {each.cell: _raised_ft(each, self._ground_ft) for each in inlets}
            walled_ft.flat[list(raised_ft)] += list(raised_ft.values())
            filled_ft, receiver = route(walled_ft, ends, pairs, self._middle)
            if self._grid.cell_ft <= MAX_STEERED_CELL_FT:
                steer_streams(receiver, walled_ft, filled_ft, self._grid.cell_ft)
            if self._ground_ft is not self._routed_ft:
                ponded_ft = np.where(self._has_ground, filled_ft - self._routed_ft, 0)
                filled_ft = np.nan_to_num(self._ground_ft, nan=NO_GROUND_FT) + ponded_ft
            self._flows[key] = SurfaceFlow(filled_ft.ravel(), receiver)
        return self._flows[key]


def build_network(
    plan: Plan, ground: Ground, window: RoutingWindow, sewer: StormSewer, progress: Progress
) -> FlowNetwork:
    """Routes one ground in a wide window, whose cells are too coarse to show a gutter."""
    router = SurfaceRouter(plan, ground, window)
    progress.report(0.4)
    return router.network(plan, ground, sewer)


def _raised_ft(inlet: RoutedInlet, ground_ft: Floats) -> float:
    """How far a pond must rise over the ground at its outlet pipe, to reach the invert."""
    invert_ft = (
        None if inlet.is_grate or inlet.cells[1:].size else inlet.structure.detail(INVERT_UP_FT)
    )
    return 0.0 if invert_ft is None else max(float(invert_ft - ground_ft.flat[inlet.cell]), 0)


def _leads_toward(inlet: RoutedInlet, plan: Plan) -> bool:
    if inlet.outlet_cell is None or inlet.system is None:
        return False
    return bool(plan.site.distance(inlet.system.outlet) <= plan.site.distance(inlet.place))


def _way_through(inlet: RoutedInlet, outlet_cell: int) -> RoutedPipe:
    xy = shapely.get_coordinates([pipe.line for pipe in inlet.run])
    last = replace(inlet.run[-1].feature, geometry=shapely.LineString(xy))
    ids = frozenset(pipe.feature.id for pipe in inlet.run)
    return RoutedPipe(last, ids, inlet.cell, outlet_cell, inlet.run)
