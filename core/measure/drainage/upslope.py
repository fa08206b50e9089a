"""Follows the land that drains onto the site outwards, until it closes or the DEM ends.

Windows nest, each wider and coarser than the last, and each hands its runoff to the one inside it.
So the site keeps its fine cells however large its watershed is.
"""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.grid import Bounds, Floats, Grid, Ints, Mask
from ...model.plan import Plan
from ...model.shapes import areal, without_specks
from ...progress import Progress
from ...units import SQFT_PER_ACRE
from ..contours import outline
from ..coverage import coverage
from ..neighbours import grown, patches_holding, shifted
from .network import Network, build_network
from .structures import cells_near
from .trees import follow

# How far from the site each window counts land. It routes half as far again, for context.
REACHES_FT = (200, 1000, 4000, 12_000, 30_000)
CONTEXT = 1.5
OUTER_CELLS = 350_000
SNAPPED_SQFT = 0.5 * SQFT_PER_ACRE
CUT_POND_FT = 1.0


@dataclass(frozen=True)
class Ring:
    """A window outside the site's own."""

    network: Network
    feeds: Ints
    """For each cell, the cell of the next window in that gets its runoff; -1 for none."""
    is_inside: Mask
    """Of the cells at which that window takes over."""


@dataclass(frozen=True)
class Upslope:
    core: Bounds
    rings: list[Ring]

    def counted_bounds(self, depth: int) -> Geometry:
        """What the windows to this depth count between them. The outermost counts all it sees."""
        is_outermost = depth == len(self.rings)
        return self.core.grown(REACHES_FT[depth] * (2 * CONTEXT if is_outermost else 1)).box()

    def weights_sqft(self, near: Network) -> Floats:
        """The land that each cell of the site's window stands for: its own, and far inflow."""
        networks = [near, *(ring.network for ring in self.rings)]
        inflow_sqft: Floats | float = 0.0
        for depth in reversed(range(len(networks))):
            grid = networks[depth].grid
            share = coverage(self.band(depth), grid) * networks[depth].has_ground
            weights_sqft = share.ravel() * grid.cell_sqft + inflow_sqft
            if depth:
                feeds, size = self.rings[depth - 1].feeds, networks[depth - 1].receiver.size
                inflow_sqft = np.bincount(feeds[feeds >= 0], weights_sqft[feeds >= 0], size)
        return np.asarray(weights_sqft)

    def catchments(self, near: Network, drains_to_site: Mask) -> list[tuple[Network, Mask]]:
        found = [(near, drains_to_site)]
        for ring in self.rings:
            drains = (ring.feeds >= 0) & found[-1][1].ravel()[ring.feeds]
            found.append((ring.network, drains.reshape(ring.network.grid.shape)))
        return found

    def polygon(self, near: Network, drains_to_site: Mask) -> Geometry:
        pieces = []
        for depth, (network, drains) in enumerate(self.catchments(near, drains_to_site)):
            area = outline((drains & network.has_ground).astype(float), network.grid)
            area = without_specks(area, 25 * network.grid.cell_sqft).simplify(network.grid.cell_ft)
            pieces.append(areal(shapely.make_valid(area)).intersection(self.band(depth)))
        return areal(shapely.union_all(pieces))

    def open_depths(self, near: Network, drains_to_site: Mask) -> list[int]:
        """The windows in which the catchment runs off the end of the data; 0 is the site's own."""
        depths = []
        for depth, (network, drains) in enumerate(self.catchments(near, drains_to_site)):
            xy = network.grid.centres(np.flatnonzero(_open_cells(network, drains)))
            if shapely.contains_xy(self.counted_bounds(depth), xy).any():
                depths.append(depth)
        return depths

    def open_cells(self, near: Network) -> Mask:
        """The cells of the site's window, flattened, into which unknown land may drain."""
        networks = [near, *(ring.network for ring in self.rings)]
        fed: Ints = np.array([], dtype=np.intp)
        for depth in reversed(range(len(networks))):
            network = networks[depth]
            cells = np.flatnonzero(_open_cells(network, network.has_ground))
            cells = cells[shapely.contains_xy(self.band(depth), network.grid.centres(cells))]
            cells = np.union1d(cells, fed[fed >= 0])
            fed = self.rings[depth - 1].feeds[cells] if depth else cells
        return np.asarray(np.bincount(fed, minlength=near.receiver.size) > 0)

    def band(self, depth: int) -> Geometry:
        counted = self.counted_bounds(depth)
        return counted.difference(self.counted_bounds(depth - 1)) if depth else counted


def window_grid(plan: Plan, core: Bounds, depth: int, cell_ft: float) -> Grid:
    finest = min(plan.surfaces, key=lambda surface: surface.cell_ft)
    bounds = _window_bounds(plan, core, depth).grown(cell_ft)
    return Grid.covering(bounds, cell_ft, anchor=(finest.bounds.west, finest.bounds.north))


def trace_upslope(
    plan: Plan, core: Bounds, near: Network, drains_to_site: Mask, progress: Progress
) -> Upslope:
    """`drains_to_site` is in any condition. Away from the site, they all share the same ground."""
    upslope = Upslope(core, [])
    for depth in range(1, len(REACHES_FT)):
        inner, drains = upslope.catchments(near, drains_to_site)[-1]
        if not _may_reach_beyond(inner, drains, core.grown(REACHES_FT[depth - 1] * CONTEXT)):
            break
        cell_ft = math.sqrt(_window_bounds(plan, core, depth).area_sqft / OUTER_CELLS)
        grid = window_grid(plan, core, depth, max(cell_ft, inner.grid.cell_ft))
        final = plan.conditions[-1]
        part = progress.part((depth - 1) / len(REACHES_FT), depth / len(REACHES_FT))
        network = build_network(plan, final, plan.ground(grid)[final], grid, part)
        is_inside = coverage(core.grown(REACHES_FT[depth - 1]).box(), grid) >= 0.5
        ring = Ring(network, _feeds(network, inner, is_inside), is_inside)
        upslope = Upslope(core, [*upslope.rings, ring])
    return upslope


def _window_bounds(plan: Plan, core: Bounds, depth: int) -> Bounds:
    data = Bounds.of(*(surface.bounds.box() for surface in plan.surfaces))
    return core.grown(REACHES_FT[depth] * CONTEXT).within(data)


def _open_cells(network: Network, drains: Mask) -> Mask:
    """Cells of the catchment at the end of the data, where the ground is still rising."""
    rim_ft = np.pad(
        np.where(network.has_ground, np.nan, network.ground_ft), 1, constant_values=np.nan
    )
    rises = [
        shifted(rim_ft, step) > network.ground_ft + 1e-4
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0))
    ]
    return np.asarray(drains & network.has_ground & np.logical_or.reduce(rises))


def _may_reach_beyond(network: Network, drains: Mask, window: Bounds) -> bool:
    grid = network.grid
    at_edge = coverage(window.grown(-2 * grid.cell_ft).box(), grid) < 1
    if (_open_cells(network, drains) & at_edge).any():
        return True
    # A pond that the window cuts spills over the cut, though it may truly spill onto the site.
    ponded_ft = network.ponded_ft
    cut = patches_holding(ponded_ft > 0, grown(at_edge))
    cut = patches_holding(cut, ponded_ft >= CUT_POND_FT)
    if not cut.any():
        return False
    return bool(cut.ravel()[follow(network.receiver, cut)][grown(drains).ravel()].any())


def _feeds(outer: Network, inner: Network, is_inside: Mask) -> Ints:
    entry = follow(outer.receiver, is_inside)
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
