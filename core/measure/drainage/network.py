"""The flow network of one surface in one window."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from shapely import Geometry

from ...model.grid import Bounds, Floats, Grid, Ints, Mask
from ...model.plan import Condition, Feature, Plan
from ...model.roles import CHANNEL_KINDS, Kind
from ...progress import Progress
from ..coverage import coverage
from ..neighbours import roughness_ft
from .conditioning import conditioned
from .edges import overflows, rising_edges, with_rim
from .layout import Layout
from .routing import route, steer_streams
from .structures import Pipe, find_crossings, find_inflows, find_inlets, find_pipes

NO_GROUND_FT = 1e6
# A coarser cell is as wide as a stream of runoff.
MAX_STEERED_CELL_FT = 3.5


@dataclass(frozen=True)
class Window:
    """The ground of each condition on one grid, whose border is given over to the rim."""

    layout: Layout
    bounds: Bounds
    """What was asked for. The grid is smaller where the data end."""
    grid: Grid
    ground_ft: dict[Condition, Floats]
    design_fill_ft: Floats | None
    """The design less the existing ground, where the plan has both."""

    @property
    def inside_edge(self) -> Geometry:
        """Ground that ends within this does so for want of data."""
        return self.layout.outline(self.bounds.grown(-2 * self.grid.cell_ft))


@dataclass(frozen=True)
class Network:
    grid: Grid
    has_ground: Mask
    ground_ft: Floats
    """With a rim one cell beyond the data, carrying on its slope, into which water leaves."""
    filled_ft: Floats
    receiver: Ints
    pipes: list[Pipe]
    inlets: dict[int, Feature]
    crossings: list[Pipe]
    """Where a mapped stream or ditch passes under a fill, though no culvert is drawn."""
    is_open: Mask
    """Where land beyond the known ground may drain in."""
    is_cut: Mask
    """Where land beyond the window may, which a wider window would show."""

    @property
    def ponded_ft(self) -> Floats:
        return np.where(self.has_ground, self.filled_ft - self.ground_ft, 0)


def sample_window(plan: Plan, layout: Layout, bounds: Bounds, cell_ft: float) -> Window:
    """Returns the ground within `bounds`, without the rows and columns that have none."""
    data = layout.bounds_of(*(surface.bounds.box() for surface in plan.surfaces))
    grid = layout.grid(bounds.within(data).grown(cell_ft), cell_ft)
    sampled_ft = [surface.sample(grid) for surface in plan.surfaces]
    is_known = ~(np.isnan(sampled_ft[0]) & np.isnan(sampled_ft[-1]))
    if is_known.any():
        rows, columns = (_span(is_known.any(axis=axis)) for axis in (1, 0))
        sampled_ft = [np.ascontiguousarray(each[rows, columns]) for each in sampled_ft]
        grid = grid.part(rows.start, columns.start, sampled_ft[0].shape)
    first_ft, *design = sampled_ft
    grounds_ft = [first_ft, *(np.where(np.isnan(each), first_ft, each) for each in design)]
    fill_ft = design[0] - first_ft if design else None
    return Window(
        layout, bounds, grid, dict(zip(plan.conditions, grounds_ft, strict=True)), fill_ft
    )


def coarse_window(
    plan: Plan, layout: Layout, bounds: Bounds, min_cell_ft: float, max_cells: int
) -> Window:
    """Returns the ground within `bounds`, on the finest multiple of the cell that is few enough.

    What counts is the ground that is known, which only a first sample shows.
    """

    def cell_ft(area_sqft: float) -> float:
        return min_cell_ft * max(math.ceil(math.sqrt(area_sqft / max_cells) / min_cell_ft), 1)

    window = sample_window(plan, layout, bounds, first_ft := cell_ft(bounds.area_sqft))
    known = layout.bounds_of(window.grid.footprint).grown(2 * first_ft).within(bounds)
    if (finer_ft := cell_ft(known.area_sqft)) < 0.75 * first_ft:
        return replace(sample_window(plan, layout, known, finer_ft), bounds=bounds)
    return window


def _span(is_known: Mask) -> slice:
    """From the first that is known to the last, and one more each way for the rim."""
    known = np.flatnonzero(is_known)
    return slice(max(int(known[0]) - 1, 0), int(known[-1]) + 2)


def build_network(
    plan: Plan, condition: Condition, window: Window, progress: Progress, sinks: Sequence[int] = ()
) -> Network:
    """Routes one condition. Water leaves by the rim and the inlets, and stays in any `sinks`."""
    grid, inner = window.grid, (slice(1, -1), slice(1, -1))
    raw_ft = window.ground_ft[condition][inner]
    fill_ft = window.design_fill_ft if condition is Condition.PROPOSED else None
    ready = conditioned(raw_ft, None if fill_ft is None else fill_ft[inner], grid.cell_ft)
    routed_ft = np.pad(ready.routed_ft, 1, constant_values=np.nan)
    has_ground, is_open = ~np.isnan(routed_ft), rising_edges(routed_ft, roughness_ft(raw_ft))
    routed_ft = with_rim(routed_ft, is_open)
    ground_ft = routed_ft
    if ready.seam_shift_ft is not None:
        ground_ft = (routed_ft + np.pad(ready.seam_shift_ft, 1, mode="edge")).round(6)
    known_ft = np.where(has_ground, ground_ft, np.nan)
    progress.reach(0.2)

    def present(*kinds: Kind, when: Condition = condition) -> list[Feature]:
        return [feature for feature in plan.of(*kinds) if feature.only_in in (None, when)]

    pipes = find_pipes(present(Kind.CULVERT), known_ft, grid)
    inlets = find_inlets(present(Kind.INLET), pipes, known_ft, grid)
    # A fill that the design puts across a channel has no culvert but those that it draws.
    first = plan.conditions[0]
    crossings = find_crossings(
        [each for each in present(*CHANNEL_KINDS) if each.only_in in (None, first)],
        present(Kind.CULVERT, Kind.INLET, when=first),
        np.where(has_ground, window.ground_ft[first], np.nan),
        grid,
    )
    ends = ~has_ground
    ends.flat[[*inlets, *sinks]] = True
    pairs = np.array(
        [(pipe.inlet_cell, pipe.outlet_cell) for pipe in (*crossings, *pipes)], dtype=np.intp
    ).reshape(-1, 2)

    walled_ft = np.nan_to_num(routed_ft, nan=NO_GROUND_FT)
    progress.reach(0.4)
    filled_ft, receiver = route(walled_ft, ends, pairs, window.layout.middle_cell(grid))
    if grid.cell_ft <= MAX_STEERED_CELL_FT:
        steer_streams(receiver, walled_ft, filled_ft, grid.cell_ft)
    ponded_ft = np.where(has_ground, filled_ft - walled_ft, 0)
    if ready.seam_shift_ft is not None:
        filled_ft = np.nan_to_num(ground_ft, nan=NO_GROUND_FT) + ponded_ft
    is_open.flat[overflows(routed_ft, ponded_ft, receiver, is_open)] = True
    at_edge = coverage(window.inside_edge, grid) < 1
    is_cut, is_open = is_open & at_edge, is_open & ~at_edge
    for entry, cells in find_inflows(present(Kind.CULVERT, *CHANNEL_KINDS), known_ft, grid):
        (is_open if window.inside_edge.contains(entry) else is_cut).flat[cells] = True
    return Network(
        grid, has_ground, ground_ft, filled_ft, receiver, pipes, inlets, crossings, is_open, is_cut
    )
