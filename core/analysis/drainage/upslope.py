"""Follows the land that drains onto the site outwards, until it closes or the DEM ends.

Windows nest, each wider and coarser than the last, and each hands its runoff to the one inside
it.
So the site keeps its fine cells however large its watershed is.
"""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.geometry import polygons_of, without_specks
from ...model.grid import Bounds, Floats, Ints, Mask
from ...model.plan import Plan
from ...progress import Progress
from ...terrain.cells import grown, patches_holding
from ...terrain.contours import outline
from ...terrain.coverage import coverage
from ...terrain.flow.accumulation import path_ends
from ...terrain.flow.conditioning import CUT_POND_FT
from ...units import SQFT_PER_ACRE
from .network import FlowNetwork, build_network, cells_near
from .windows import SiteAxes, coarse_window

# How far from the site each window counts land. It routes half as far again, for context.
REACHES_FT = (200, 1000, 4000, 12_000, 30_000)
CONTEXT = 1.5
OUTER_CELLS = 350_000
SNAPPED_SQFT = 0.5 * SQFT_PER_ACRE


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
        return np.asarray(weights_sqft)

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
            area = outline((drains & network.has_ground).astype(float), network.grid)
            area = without_specks(area, 25 * network.grid.cell_sqft).simplify(network.grid.cell_ft)
            pieces.append(polygons_of(shapely.make_valid(area)).intersection(self.band(depth)))
        return polygons_of(shapely.union_all(pieces))

    def open_cells(self, near: FlowNetwork) -> Mask:
        """Returns the cells of the site's window, flattened, into which unknown land may drain."""
        networks = [near, *(outer.network for outer in self.outer_windows)]
        fed: Ints = np.array([], dtype=np.intp)
        for depth in reversed(range(len(networks))):
            cells = np.union1d(self.own_open_cells(depth, networks[depth]), fed[fed >= 0])
            fed = self.outer_windows[depth - 1].feeds[cells] if depth else cells
        return np.asarray(np.bincount(fed, minlength=near.receiver.size) > 0)

    def own_open_cells(self, depth: int, network: FlowNetwork) -> Ints:
        """Returns one window's open cells, but for any that another window sees better."""
        cells = np.flatnonzero(
            network.is_open | (network.is_cut & (depth == len(self.outer_windows)))
        )
        if not depth:
            return cells
        is_inner = shapely.contains_xy(self.counted_bounds(depth - 1), network.grid.centres(cells))
        return np.asarray(cells[~is_inner])

    def band(self, depth: int) -> Geometry:
        """Returns the land that the window at a depth counts, and none inside it does."""
        counted = self.counted_bounds(depth)
        return counted.difference(self.counted_bounds(depth - 1)) if depth else counted


def window_bounds(axes: SiteAxes, depth: int) -> Bounds:
    """Returns what the window at this depth routes."""
    return axes.core.grown(REACHES_FT[depth] * CONTEXT)


def trace_upslope(
    plan: Plan, axes: SiteAxes, near: FlowNetwork, drains_to_site: Mask, progress: Progress
) -> UpslopeWindows:
    """Returns as many windows as it takes to close the land that drains onto the site.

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
        network = build_network(plan, plan.grounds.final, window, part)
        is_inside = coverage(axes.around(REACHES_FT[depth - 1]), network.grid) >= 0.5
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
    return np.asarray(target[entry])
