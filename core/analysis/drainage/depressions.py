"""Finds the closed depressions in which water would stand, and those that keep a whole storm."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.geometry import parts
from ...model.grid import Floats, Grid, Ints, Mask
from ...model.grounds import Ground
from ...model.plan import Plan
from ...model.roles import LINE, WATER_KINDS, FeatureKind
from ...terrain.cells import patches
from ...terrain.contours import feather_edge
from ...terrain.flow.accumulation import path_ends
from ...units import CUFT_PER_CY, INCHES_PER_FOOT, SQFT_PER_ACRE
from .network import FlowNetwork

WET_FT = 0.02
MIN_POND_SQFT = 100
# A pipe's end, an inlet or mapped water that is this near a pool is in it.
BESIDE_POOL_FT = 15


@dataclass(frozen=True)
class ClosedDepression:
    """A hollow with no way out, as it is when water stands up to its spill elevation."""

    name: str
    polygon: Geometry
    depth_ft: float
    volume_cy: float
    spill_ft: float
    drained_acres: float
    is_on_site: bool
    is_mapped_water: bool
    """Mostly inside a lake, pond or wetland of the plan, and so no surprise."""
    is_held: bool
    """Whether it holds the largest design storm, so that runoff ends in it."""

    @property
    def runoff_to_fill_in(self) -> float:
        """The depth of runoff from its tributary area that fills it. With less, it never spills."""
        tributary_sqft = max(self.drained_acres * SQFT_PER_ACRE, self.polygon.area)
        return INCHES_PER_FOOT * self.volume_cy * CUFT_PER_CY / tributary_sqft


@dataclass(frozen=True, eq=False)
class Pool:
    """The cells of a depression, and the volume that it can hold on the site."""

    cells: Ints
    bottom: int
    held_cuft: float


def find_depressions(
    plan: Plan, network: FlowNetwork, tributary_sqft: Floats, within: Mask, sinks: Mask
) -> list[ClosedDepression]:
    """Returns the depressions that touch some cells: those on the site first, largest first."""
    grid, ponded_ft = network.grid, network.ponded_ft
    labels, _ = patches(ponded_ft > WET_FT)
    is_deep = np.unique(labels[ponded_ft >= plan.settings.ponding_depth_ft])
    waters = plan.of(*WATER_KINDS, FeatureKind.STORMWATER_POND)
    mapped = [each.geometry for each in waters if each.geometry.area]
    found = []
    near = np.intersect1d(is_deep, labels[within & (labels > 0)])
    for cells, polygon in _ponds(labels, near, ponded_ft, grid):
        depth_ft = ponded_ft.take(cells)
        in_water = shapely.union_all([polygon & w for w in mapped if w.intersects(polygon)])
        pond = ClosedDepression(
            name="",
            polygon=polygon,
            depth_ft=float(depth_ft.max()),
            volume_cy=float(depth_ft.sum()) * grid.cell_sqft / CUFT_PER_CY,
            spill_ft=float(network.filled_ft.take(cells).max()),
            drained_acres=float(tributary_sqft[cells].max()) / SQFT_PER_ACRE,
            is_on_site=polygon.intersects(plan.site),
            is_mapped_water=in_water.area >= polygon.area / 2,
            is_held=bool(sinks[cells].any()),
        )
        found.append(pond)
    found.sort(key=lambda pond: (not pond.is_on_site, -pond.volume_cy))
    return [replace(pond, name=f"P{number}") for number, pond in enumerate(found, start=1)]


def find_pools(plan: Plan, ground: Ground, network: FlowNetwork, on_site: Mask) -> list[Pool]:
    """Returns the ponds on the site that have no way out but over their brim."""
    grid, ponded_ft = network.grid, network.ponded_ft
    is_deep = on_site & (ponded_ft >= plan.settings.ponding_depth_ft)
    if not is_deep.any():
        return []
    labels, _ = patches(ponded_ft > 0)
    pools = []
    for cells, shore in _ponds(labels, np.unique(labels[is_deep]), ponded_ft, grid):
        ground_ft, depth_ft = network.ground_ft.take(cells), ponded_ft.take(cells)
        if _may_drain(plan, ground, network, shore, float((ground_ft + depth_ft).max())):
            continue
        # Water that stands over the site's line has left the site.
        max_level_ft = ground_ft[~on_site.take(cells)].min(initial=np.inf)
        held_cuft = np.minimum(depth_ft, max_level_ft - ground_ft).clip(0).sum() * grid.cell_sqft
        # Of a level floor, the middle.
        xy = grid.centres(floor := cells[depth_ft >= depth_ft.max() - 1e-6])
        bottom = floor[np.hypot(*(xy - xy.mean(axis=0)).T).argmin()]
        pools.append(Pool(cells, int(bottom), float(held_cuft)))
    return pools


def closed_pools(
    rain_ft: float, open_cells: Mask, pools: list[Pool], receiver: Ints, tributary_sqft: Floats
) -> list[Pool]:
    """Returns the pools that keep all of a rain, of which none is taken to soak in.

    One is left to spill if unknown land may drain to it, by way of the `open_cells`.
    """

    def holds(pool: Pool) -> bool:
        """By all that passes through the pool, or ends in it."""
        ahead = receiver[pool.cells]
        lasts = pool.cells[(ahead == pool.cells) | ~np.isin(ahead, pool.cells)]
        if pool.held_cuft <= rain_ft * tributary_sqft[lasts].sum():
            return False
        is_pool = np.bincount(pool.cells, minlength=receiver.size) > 0
        return not is_pool[path_ends(receiver, is_pool)[open_cells]].any()

    return list(filter(holds, pools))


def _may_drain(
    plan: Plan, ground: Ground, network: FlowNetwork, pool: Geometry, spill_ft: float
) -> bool:
    """By a pipe or an inlet; or as mapped water, which may stand higher than the DEM found it."""
    near = pool.buffer(BESIDE_POOL_FT, quad_segs=2)
    # A pipe that comes down from above the brim only brings water.
    feeding = {
        culvert_id
        for pipe in network.pipes
        if network.ground_ft.flat[pipe.inlet_cell] > spill_ft
        and pool.intersects(shapely.Point(network.grid.centres(np.array(pipe.outlet_cell))))
        for culvert_id in pipe.culvert_ids
    }
    ways_out = FeatureKind.STORMWATER_POND, FeatureKind.INLET, *WATER_KINDS
    shapes = [each.geometry for each in plan.in_service(ground, *ways_out)]
    shapes += [each.place for each in network.inlets.values()]
    for culvert in plan.in_service(ground, FeatureKind.CULVERT):
        if culvert.id not in feeding:
            shapes += [line.boundary for line in parts(culvert.geometry, LINE)]
    return any(
        map(near.intersects, [*shapes, *(each.culvert.geometry for each in network.crossings)])
    )


def _ponds(
    labels: Ints, wanted: Ints, ponded_ft: Floats, grid: Grid
) -> Iterator[tuple[Ints, Geometry]]:
    """Yields the cells and the shore of each wanted patch of water that is large enough."""
    boxes = ndimage.find_objects(labels)
    for label in wanted:
        box = boxes[label - 1]
        depth_ft = np.where(is_pond := labels[box] == label, ponded_ft[box], np.nan)
        if (depth_ft > WET_FT).sum() * grid.cell_sqft >= MIN_POND_SQFT:
            (rows, columns), top, left = np.nonzero(is_pond), box[0].start, box[1].start
            shore = feather_edge(depth_ft, grid.part(top, left, depth_ft.shape))
            yield (rows + top) * grid.shape[1] + columns + left, shore
