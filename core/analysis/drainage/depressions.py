"""Finds the closed depressions in which water would stand, and those that keep a whole storm."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.geometry import parts
from ...model.grid import Floats, Grid, Ints, Mask
from ...model.grounds import Condition, Ground
from ...model.plan import Plan
from ...model.roles import LINE, WATER_KINDS, FeatureKind
from ...progress import Progress
from ...terrain.cells import patches
from ...terrain.contours import feather_edge
from ...terrain.flow.accumulation import accumulate, path_ends
from ...units import CUFT_PER_CY, INCHES_PER_FOOT, SQFT_PER_ACRE
from .network import FlowNetwork, build_network
from .windows import RoutingWindow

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
class _Pool:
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
    boxes = ndimage.find_objects(labels)
    mapped = [
        f.geometry for f in plan.of(*WATER_KINDS, FeatureKind.STORMWATER_POND) if f.geometry.area
    ]
    found = []
    for label in np.intersect1d(is_deep, labels[within & (labels > 0)]):
        box = boxes[label - 1]
        is_wet = labels[box] == label
        if is_wet.sum() * grid.cell_sqft < MIN_POND_SQFT:
            continue
        polygon = _shore(np.where(is_wet, ponded_ft[box], np.nan), box, grid)
        in_water = shapely.union_all(
            [polygon.intersection(w) for w in mapped if w.intersects(polygon)]
        )
        found.append(
            ClosedDepression(
                name="",
                polygon=polygon,
                depth_ft=float(ponded_ft[box][is_wet].max()),
                volume_cy=float(ponded_ft[box][is_wet].sum()) * grid.cell_sqft / CUFT_PER_CY,
                spill_ft=float(network.filled_ft[box][is_wet].max()),
                drained_acres=float(tributary_sqft.reshape(grid.shape)[box][is_wet].max())
                / SQFT_PER_ACRE,
                is_on_site=polygon.intersects(plan.site),
                is_mapped_water=in_water.area >= polygon.area / 2,
                is_held=bool(sinks.reshape(grid.shape)[box][is_wet].any()),
            )
        )
    found.sort(key=lambda pond: (not pond.is_on_site, -pond.volume_cy))
    return [replace(pond, name=f"P{number}") for number, pond in enumerate(found, start=1)]


def with_sinks(
    plan: Plan,
    ground: Ground,
    window: RoutingWindow,
    network: FlowNetwork,
    weights_sqft: Floats,
    open_cells: Mask,
    on_site: Mask,
    rain_ft: float,
) -> tuple[FlowNetwork, Floats, Mask]:
    """Ends the flow in each depression that keeps all that rain on the site.

    No rain is taken to soak in. A depression is left to spill if unknown land may drain to it, or
    if it has a way out that the ground does not show. Returns the network, the land that drains
    through each cell, and the cells at which flow now ends.
    """
    pools = _pools(plan, ground.condition, network, on_site)
    spilling, held, routed = network.receiver, list[_Pool](), network
    tributary_sqft = accumulate(spilling, weights_sqft)

    def holds(pool: _Pool) -> bool:
        """By all that passes through the pool, or ends in it."""
        ahead = routed.receiver[pool.cells]
        lasts = pool.cells[(ahead == pool.cells) | ~np.isin(ahead, pool.cells)]
        if pool.held_cuft <= rain_ft * tributary_sqft[lasts].sum():
            return False
        is_pool = np.bincount(pool.cells, minlength=spilling.size) > 0
        return not is_pool[path_ends(routed.receiver, is_pool)[open_cells]].any()

    # One that is closed may spare the next one down, or draw in level ground and so overflow.
    while True:
        overflowing = [pool for pool in held if not holds(pool)]
        closing = [] if overflowing else [pool for pool in pools if holds(pool)]
        if not (overflowing or closing):
            break
        held = [*(pool for pool in held if pool not in overflowing), *closing]
        pools = [pool for pool in pools if pool not in closing]
        sinks = [pool.bottom for pool in held]
        receiver = (
            build_network(plan, ground, window, Progress(), sinks).receiver if held else spilling
        )
        routed = replace(network, receiver=receiver)
        tributary_sqft = accumulate(receiver, weights_sqft)
    is_sink = np.zeros(spilling.size, dtype=bool)
    is_sink[[pool.bottom for pool in held]] = True
    return routed, tributary_sqft, is_sink


def _pools(plan: Plan, condition: Condition, network: FlowNetwork, on_site: Mask) -> list[_Pool]:
    """The ponds on the site that have no way out but over their brim."""
    grid, ponded_ft = network.grid, network.ponded_ft
    is_deep = on_site & (ponded_ft >= plan.settings.ponding_depth_ft)
    if not is_deep.any():
        return []
    labels, _ = patches(ponded_ft > 0)
    boxes, pools = ndimage.find_objects(labels), []
    for label in np.unique(labels[is_deep]):
        box = boxes[label - 1]
        rows, columns = np.nonzero(is_pool := labels[box] == label)
        cells = (rows + box[0].start) * grid.shape[1] + columns + box[1].start
        ground_ft, depth_ft = network.ground_ft.take(cells), ponded_ft.take(cells)
        if (depth_ft > WET_FT).sum() * grid.cell_sqft < MIN_POND_SQFT:
            continue
        shore = _shore(np.where(is_pool, ponded_ft[box], np.nan), box, grid)
        if _may_drain(plan, condition, network, shore, float((ground_ft + depth_ft).max())):
            continue
        # Water that stands over the site's line has left the site.
        max_level_ft = ground_ft[~on_site.take(cells)].min(initial=np.inf)
        held_cuft = np.minimum(depth_ft, max_level_ft - ground_ft).clip(0).sum() * grid.cell_sqft
        # Of a level floor, the middle.
        xy = grid.centres(floor := cells[depth_ft >= depth_ft.max() - 1e-6])
        bottom = floor[np.hypot(*(xy - xy.mean(axis=0)).T).argmin()]
        pools.append(_Pool(cells, int(bottom), float(held_cuft)))
    return pools


def _may_drain(
    plan: Plan, condition: Condition, network: FlowNetwork, pool: Geometry, spill_ft: float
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
    for each in plan.of(
        *WATER_KINDS, FeatureKind.STORMWATER_POND, FeatureKind.INLET, FeatureKind.CULVERT
    ):
        shapes = [each.geometry]
        if each.kind is FeatureKind.CULVERT:
            shapes = [
                line.boundary for line in parts(each.geometry, LINE) if each.id not in feeding
            ]
        if each.only_in in (None, condition) and near.intersects(shapes).any():
            return True
    return any(near.intersects(each.culvert.geometry) for each in network.crossings)


def _shore(depth_ft: Floats, box: tuple[slice, slice], grid: Grid) -> Geometry:
    return feather_edge(depth_ft, grid.part(box[0].start, box[1].start, depth_ft.shape))
