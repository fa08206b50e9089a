"""Routes each of a plan's grounds: the site on fine cells, and the land above it on coarser ones.

Windows nest out to the divide or the end of the DEM, each wider and coarser than the last, and each
hands its runoff to the one inside it. So the site keeps its fine cells in any watershed.

This is the slow part of the drainage. It depends on the grounds and on what carries water (pipes,
inlets, ditches and streams), and on neither the limits of disturbance nor the controls.
"""

import copy
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.geometry import polygon_union, polygons_of, without_specks
from ...model.grid import Bounds, Floats, Ints, Mask
from ...model.grounds import Condition, Ground, PerGround
from ...model.notes import Notes
from ...model.plan import Plan
from ...progress import Progress
from ...terrain.cells import cells_in, coverage, grown, patches_holding
from ...terrain.contours import outline
from ...terrain.flow.accumulation import accumulate, path_ends
from ...terrain.flow.conditioning import CUT_POND_FT
from ...terrain.flow.splitting import SharedLand, Split, SplitFlow, turned
from ...terrain.raster_surface import misses_site
from ...terrain.surfaces import COARSEST_CELL_FT
from ...text import joined, message
from ...threads import in_parallel
from ...units import INCHES_PER_FOOT, SQFT_PER_ACRE
from .depressions import Pool, closed_pools, find_pools
from .inlet_capacity import InletStorms
from .inlets import split_at_inlets
from .network import FlowNetwork, cells_near
from .storm_sewer import StormSewer
from .surface_routing import SurfaceRouter, build_network
from .windows import RoutingWindow, SiteAxes, coarse_window, sample_window

# How far from the site each window counts land. It routes half as far again, for context.
REACHES_FT = (200, 1000, 4000, 12_000, 30_000)
CONTEXT = 1.5
OUTER_CELLS = 350_000
SNAPPED_SQFT = 0.5 * SQFT_PER_ACRE

# Flow that is back within this distance was only running along the line.
EXCURSION_FT = 50
TARGET_CELL_FT = 2
MAX_CELLS = 3_000_000


@dataclass(frozen=True)
class OuterWindow:
    """A routed window outside the site's own, and where its runoff enters the next one in."""

    network: FlowNetwork
    feeds: Ints
    """For each cell, the cell of the next window in that gets its runoff; -1 for none."""
    is_inside: Mask
    """Of the cells at which that window takes over."""


@dataclass(frozen=True)
class UpslopeWindows:
    """The nested windows around the site. Depth 0 is the site's own, which is passed as `near`."""

    axes: SiteAxes
    outer_windows: list[OuterWindow]

    def counted_bounds(self, depth: int) -> Geometry:
        """Returns the land that the windows to a depth count. The outermost counts all it sees."""
        is_outermost = depth == len(self.outer_windows)
        return self.axes.around(REACHES_FT[depth] * (2 * CONTEXT if is_outermost else 1))

    def weights_sqft(self, near: FlowNetwork) -> Floats:
        """Returns the land that each cell of the site's window stands for, with any inflow."""
        networks = [near, *(outer.network for outer in self.outer_windows)]
        inflow_sqft: Floats | float = 0.0
        for depth in reversed(range(len(networks))):
            grid = networks[depth].grid
            share = coverage(self.band(depth), grid) * networks[depth].has_ground
            weights_sqft = share.ravel() * grid.cell_sqft + inflow_sqft
            if depth:
                feeds, size = self.outer_windows[depth - 1].feeds, networks[depth - 1].receiver.size
                inflow_sqft = np.bincount(feeds[feeds >= 0], weights_sqft[feeds >= 0], size)
        return weights_sqft

    def catchments(self, near: FlowNetwork, drains_to_site: Mask) -> list[tuple[FlowNetwork, Mask]]:
        """Returns each window's network with its cells that drain to the site, innermost first."""
        found = [(near, drains_to_site)]
        for outer in self.outer_windows:
            drains = (outer.feeds >= 0) & found[-1][1].ravel()[outer.feeds]
            found.append((outer.network, drains.reshape(outer.network.grid.shape)))
        return found

    def polygon(self, near: FlowNetwork, drains_to_site: Mask) -> Geometry:
        """Returns the outline of all the land that drains to the site, through every window."""
        pieces = []
        for depth, (network, drains) in enumerate(self.catchments(near, drains_to_site)):
            area = outline(drains & network.has_ground, network.grid)
            area = without_specks(area, 25 * network.grid.cell_sqft).simplify(network.grid.cell_ft)
            pieces.append(polygons_of(shapely.make_valid(area)).intersection(self.band(depth)))
        return polygon_union(pieces)

    def open_cells(self, near: FlowNetwork) -> Mask:
        """Returns the cells of the site's window, flattened, into which unknown land may drain."""
        networks = [near, *(outer.network for outer in self.outer_windows)]
        fed: Ints = np.array([], dtype=np.intp)
        for depth in reversed(range(len(networks))):
            cells = np.union1d(self.own_open_cells(depth, networks[depth]), fed[fed >= 0])
            fed = self.outer_windows[depth - 1].feeds[cells] if depth else cells
        return np.bincount(fed, minlength=near.receiver.size) > 0

    def own_open_cells(self, depth: int, network: FlowNetwork) -> Ints:
        """Returns one window's open cells, but for any that another window sees better."""
        is_outermost = depth == len(self.outer_windows)
        cells = np.flatnonzero(network.is_open | (network.is_cut & is_outermost))
        if not depth:
            return cells
        is_inner = shapely.contains_xy(self.counted_bounds(depth - 1), network.grid.centres(cells))
        return cells[~is_inner]

    def band(self, depth: int) -> Geometry:
        """Returns the land that the window at a depth counts, and none inside it does."""
        counted = self.counted_bounds(depth)
        return counted.difference(self.counted_bounds(depth - 1)) if depth else counted


@dataclass(frozen=True)
class SiteExits:
    """The cells from which runoff leaves the site, and which of them each cell drains to."""

    on_site: Mask
    site_sqft: Floats
    """The site's area, shared among its cells so that they add up to it exactly."""
    cells: Ints
    exit_of: Ints
    """For every cell, on the site or off it, an index into `cells`; -1 if it misses the site."""
    shared: SharedLand | None = None
    """The land that inlets divide among several exits, whose labels are their indexes plus 1."""

    @property
    def drains_to_site(self) -> Mask:
        """The cells that are on the site or drain onto it, by row and column."""
        return (self.exit_of >= 0).reshape(self.on_site.shape)

    def total(self, weights: Floats) -> Floats:
        """Returns, for each exit, the sum of the weights of the cells that drain to it."""
        drains = self.exit_of >= 0
        if self.shared:
            cells = np.flatnonzero(drains)
            return self.shared.totals(cells, weights.ravel()[cells], self.exit_of[cells] + 1)[1:]
        return np.bincount(self.exit_of[drains], weights.ravel()[drains], self.cells.size)


@dataclass(frozen=True, eq=False)
class RoutedGround:
    """Where the runoff of one ground goes. The flat arrays have a value for each cell."""

    ground: Ground
    network: FlowNetwork
    exits: SiteExits
    upslope: UpslopeWindows
    own_sqft: Floats
    """The land that each cell stands for: itself, and what runs into it from beyond the grid."""
    tributary_sqft: Floats
    open_cells: Mask
    """Where land beyond the known ground may drain in. All that lies below is a lower bound."""
    sinks: Mask
    """Where flow ends in a depression that no design storm fills. Each is its own receiver."""
    fill_ft: Floats | None
    """By row and column, this ground less the plan's first. The first itself has None."""
    split: SplitFlow
    """The network's receivers, with the share that passes each inlet by."""
    router: SurfaceRouter
    """For another ground of the same shape."""


@dataclass(frozen=True)
class RoutingInputs:
    """What routing takes from other measurements."""

    sewers: Mapping[Condition, StormSewer]
    storms: InletStorms
    max_rain_in: float
    """A depression that holds this much runoff from all of its tributary area does not spill."""


def route_grounds(
    plan: Plan, inputs: RoutingInputs, notes: Notes, progress: Progress
) -> PerGround[RoutedGround]:
    """Returns the flow over each of the plan's grounds, of which it must have one.

    They share one grid, and the land beyond it.
    """
    window, grounds = site_window(plan), plan.grounds
    progress.report(0.15)

    def spilling(alike: list[Ground]) -> dict[Ground, tuple[SurfaceRouter, FlowNetwork, Mask]]:
        router, found = SurfaceRouter(plan, alike[0], window), {}
        for ground in alike:
            progress.stop_if_cancelled()
            network = router.network(plan, ground, inputs.sewers[ground.condition], inputs.storms)
            if not (drains := _may_drain_to(plan.site, network)).any():
                raise misses_site(ground.surface.label)
            found[ground] = router, network, drains
        return found

    shapes = {id(e.surface): [g for g in grounds if g.surface is e.surface] for e in grounds}
    tasks = (partial(spilling, each) for each in shapes.values())
    spilled = {ground: found for each in in_parallel(tasks) for ground, found in each.items()}
    drains_to_site = np.logical_or.reduce([drains for *_, drains in spilled.values()])
    final, bar = spilled[grounds.final][1], progress.part(0.45, 0.7)
    upslope = trace_upslope(plan, window.axes, final, drains_to_site, bar)
    weights_sqft = upslope.weights_sqft(final)
    progress.report(0.7)

    def holding(ground: Ground) -> RoutedGround:
        router, network, _ = spilled[ground]
        own_sqft = weights_sqft * network.has_ground.ravel()
        return _routed(
            plan, ground, router, network, upslope, own_sqft, window.fill_ft[ground], inputs
        )

    routed = PerGround.of(grounds, in_parallel(partial(holding, each) for each in grounds))
    for each in routed:
        each.router.forget()
    _note_method(routed.final, inputs.max_rain_in, notes)
    _note_crossings(routed.final, notes)
    return routed


def site_window(plan: Plan) -> RoutingWindow:
    """Returns each of the plan's grounds on the fine cells that cover the site."""
    axes = SiteAxes.of(plan).with_culverts(plan)
    bounds = window_bounds(axes, 0)
    return sample_window(plan, axes, bounds, _cell_ft(plan, bounds), in_detail=True)


def route_beside(
    plan: Plan,
    ground: Ground,
    window: RoutingWindow | None,
    other: RoutedGround,
    inputs: RoutingInputs,
) -> RoutedGround:
    """Returns the flow over one more ground, with the same land upslope as another.

    With no `window` to give its elevations, it has the other's shape and differs only in its pipes.
    """
    router = SurfaceRouter(plan, ground, window) if window else copy.copy(other.router)
    router.forget()
    network = router.network(plan, ground, inputs.sewers[ground.condition], inputs.storms)
    fill_ft = window.fill_ft[ground] if window else other.fill_ft
    routed = _routed(plan, ground, router, network, other.upslope, other.own_sqft, fill_ft, inputs)
    router.forget()
    return routed


def _routed(
    plan: Plan,
    ground: Ground,
    router: SurfaceRouter,
    spilling: FlowNetwork,
    upslope: UpslopeWindows,
    own_sqft: Floats,
    fill_ft: Floats | None,
    inputs: RoutingInputs,
) -> RoutedGround:
    """Ends the flow in each depression that keeps all the rain on the site, and sums the land."""

    def summed(network: FlowNetwork) -> tuple[SplitFlow, Floats]:
        whole_sqft = accumulate(network.receiver, own_sqft)
        return split_at_inlets(network.inlets, network.receiver, whole_sqft)

    network, (split, tributary_sqft) = spilling, summed(spilling)
    open_cells, (on_site, site_sqft) = upslope.open_cells(network), _site_cells(plan.site, network)
    pools, held = find_pools(plan, ground, network, on_site), list[Pool]()
    closed = partial(closed_pools, inputs.max_rain_in / INCHES_PER_FOOT, open_cells)
    sinks = np.zeros_like(open_cells)
    # One that is closed may spare the next one down, or draw in level ground and so overflow.
    while True:
        if len(holding := closed(held, network.receiver, tributary_sqft)) < len(held):
            held = holding
        elif closing := closed(pools, network.receiver, tributary_sqft):
            held, pools = held + closing, [pool for pool in pools if pool not in closing]
        else:
            break
        bottoms = [pool.bottom for pool in held]
        ended = router.network(plan, ground, spilling.sewer, inputs.storms, bottoms)
        network = replace(spilling, receiver=ended.receiver, pipes=ended.pipes, inlets=ended.inlets)
        split, tributary_sqft = summed(network)
    sinks[[pool.bottom for pool in held]] = True
    exits = _find_exits(network, split, on_site, site_sqft)
    return RoutedGround(
        ground,
        network,
        exits,
        upslope,
        own_sqft,
        tributary_sqft,
        open_cells,
        sinks,
        fill_ft,
        split,
        router,
    )


def _site_cells(site: Geometry, network: FlowNetwork) -> tuple[Mask, Floats]:
    """Those that are on the site, and its area shared among them."""
    share = coverage(site, network.grid) * network.has_ground
    on_site = (share >= min(0.5, float(share.max()))) & (share > 0)
    return on_site, on_site * (share.sum() * network.grid.cell_sqft / max(int(on_site.sum()), 1))


def _may_drain_to(site: Geometry, network: FlowNetwork) -> Mask:
    """The cells on the site, and those that drain onto it by way of an inlet or past one."""
    on_site, _ = _site_cells(site, network)
    splits = [Split(at, e.bypass_cell, 0.5) for at, e in network.inlets.items() if e.bypass_cell]
    halved = SplitFlow.ordered(network.receiver, splits)
    return halved.shares_to(on_site.ravel(), on_site.ravel()).reshape(on_site.shape) > 0


def _find_exits(
    network: FlowNetwork, split: SplitFlow, on_site: Mask, site_sqft: Floats
) -> SiteExits:
    """The cells from which runoff leaves the site for good, or in which it ends."""
    receiver, is_on = network.receiver, on_site.ravel()
    leaving = np.flatnonzero(is_on & ~is_on[receiver])
    ahead, comes_back = receiver[leaving], np.zeros(leaving.size, dtype=bool)
    for _ in range(network.grid.cells_across(EXCURSION_FT)):
        ahead = receiver[ahead]
        comes_back |= is_on[ahead]
    ends_here = receiver == np.arange(receiver.size)
    cells = np.union1d(leaving[~comes_back], np.flatnonzero(is_on & ends_here))
    number = np.full(receiver.size, -1)
    number[cells] = np.arange(cells.size)
    is_exit = number >= 0
    exit_of = number[path_ends(receiver, is_exit)]

    # What passes an inlet at the site's line leaves by a cell beyond it, which has no land.
    passing = (each.bypass_cell for each in split.splits if exit_of[each.cell] >= 0)
    beyond = np.array(sorted({cell for cell in passing if exit_of[cell] < 0}), np.intp)
    number[beyond] = cells.size + np.arange(beyond.size)
    shared = split.shared_among(number + 1, cells.size + beyond.size)
    if shared and (turns := shared.turns()):
        exit_of = number[path_ends(turned(receiver, turns), is_exit)]
    return SiteExits(on_site, site_sqft, np.append(cells, beyond), exit_of, shared)


def window_bounds(axes: SiteAxes, depth: int) -> Bounds:
    """Returns what the window at this depth routes."""
    return axes.core.grown(REACHES_FT[depth] * CONTEXT)


def trace_upslope(
    plan: Plan, axes: SiteAxes, near: FlowNetwork, drains_to_site: Mask, progress: Progress
) -> UpslopeWindows:
    """Returns as many windows as it takes to reach the divide above the site.

    `drains_to_site` holds the cells that do so on any ground. Away from the site, all grounds are
    the same.
    """
    upslope = UpslopeWindows(axes, [])
    for depth in range(1, len(REACHES_FT)):
        inner, drains = upslope.catchments(near, drains_to_site)[-1]
        if not _may_reach_beyond(inner, drains, axes, depth - 1):
            break
        bounds = window_bounds(axes, depth)
        window = coarse_window(plan, axes, bounds, near.grid.cell_ft, OUTER_CELLS)
        part = progress.part((depth - 1) / len(REACHES_FT), depth / len(REACHES_FT))
        network = build_network(plan, plan.grounds.final, window, near.sewer, part)
        is_inside = cells_in(axes.around(REACHES_FT[depth - 1]), network.grid)
        outer = OuterWindow(network, _feeds(network, inner, is_inside), is_inside)
        upslope = UpslopeWindows(axes, [*upslope.outer_windows, outer])
    return upslope


def _may_reach_beyond(network: FlowNetwork, drains: Mask, axes: SiteAxes, depth: int) -> bool:
    if (network.is_cut & drains).any():
        return True
    inside = window_bounds(axes, depth).grown(-2 * network.grid.cell_ft)
    at_edge = coverage(axes.outline(inside), network.grid) < 1
    # A pond that the window cuts spills over the cut, though it may truly spill onto the site.
    ponded_ft = network.ponded_ft
    cut = patches_holding(ponded_ft > 0, grown(at_edge))
    cut = patches_holding(cut, ponded_ft >= CUT_POND_FT)
    if not cut.any():
        return False
    return bool(cut.ravel()[path_ends(network.receiver, cut)][grown(drains).ravel()].any())


def _feeds(outer: FlowNetwork, inner: FlowNetwork, is_inside: Mask) -> Ints:
    entry = path_ends(outer.receiver, is_inside)
    inside = np.flatnonzero(is_inside & outer.has_ground)
    target = np.full(entry.size, -1)
    target[inside] = inner.grid.cells_at(outer.grid.centres(inside))

    # A coarse creek lies a little beside the fine one, so it is put into the lowest cell near by.
    inflow_sqft = np.bincount(entry, minlength=entry.size) * outer.grid.cell_sqft
    known_ft = np.where(inner.has_ground, inner.ground_ft, np.nan)
    for cell in inside[inflow_sqft[inside] >= max(SNAPPED_SQFT, 3 * outer.grid.cell_sqft)]:
        point = shapely.Point(outer.grid.centres(cell))
        near = cells_near(point, 1.5 * outer.grid.cell_ft, known_ft, inner.grid)
        if near.size:
            target[cell] = near[known_ft.flat[near].argmin()]
    return target[entry]


def _cell_ft(plan: Plan, bounds: Bounds) -> float:
    """The finest surface's own cells if they are coarser than the target, or a share of them."""
    native_ft = min(surface.cell_ft for surface in plan.surfaces)
    min_ft = math.sqrt(bounds.area_sqft / MAX_CELLS)
    if native_ft > COARSEST_CELL_FT:
        return max(native_ft / math.ceil(native_ft / COARSEST_CELL_FT), min_ft)
    usual_ft = native_ft if native_ft > 1.05 * TARGET_CELL_FT else TARGET_CELL_FT
    return float(max(usual_ft, math.ceil(min_ft) if min_ft > usual_ft else 0))


def _note_method(routed: RoutedGround, max_rain_in: float, notes: Notes) -> None:
    cell_ft, outer_windows = routed.network.grid.cell_ft, routed.upslope.outer_windows
    cells = message("Runoff was routed on {size} cells.", size=wording.feet(cell_ft))
    if outer_windows and (largest_ft := outer_windows[-1].network.grid.cell_ft) > cell_ft + 0.05:
        cells = message(
            "Runoff was routed on {size} cells within {reach} ft of the site, growing to {largest} "
            "further upslope.",
            size=wording.feet(cell_ft),
            reach=REACHES_FT[0],
            largest=wording.feet(largest_ft),
        )
    spilling = message(
        "Depressions fill and spill, but for those on the site that hold {depth} in of runoff "
        "from all their land.",
        depth=wording.number(max_rain_in, 2),
    )
    notes.assume(joined([cells, spilling]))


def _note_crossings(routed: RoutedGround, notes: Notes) -> None:
    """Only those that carry runoff to the site, or across it."""
    catchments = routed.upslope.catchments(routed.network, routed.exits.drains_to_site)
    names = [
        pipe.culvert.phrase
        for network, drains in catchments
        for pipe in network.crossings
        if drains.flat[pipe.inlet_cell] and network.receiver[pipe.inlet_cell] == pipe.outlet_cell
    ]
    if names:
        notes.assume(
            "Runoff is carried under the fill that crosses {channels}, though no culvert is "
            "drawn there.",
            channels=wording.listed(dict.fromkeys(names)),
        )
