"""Closed depressions in which water would stand."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.grid import Floats, Grid, Mask
from ...model.plan import Plan
from ...model.roles import WATER_KINDS, Kind
from ...units import CUFT_PER_CY, INCHES_PER_FOOT, SQFT_PER_ACRE
from ..contours import feather_edge
from ..neighbours import patches
from .network import Network

WET_FT = 0.02
LEAST_POND_SQFT = 100


@dataclass(frozen=True)
class Pond:
    name: str
    polygon: Geometry
    depth_ft: float
    volume_cy: float
    spill_ft: float
    drained_acres: float
    is_on_site: bool
    is_mapped_water: bool
    """Mostly inside a lake, pond or wetland of the plan, and so no surprise."""

    @property
    def runoff_to_fill_in(self) -> float:
        """Over the land that drains to it. Much more than a storm brings, and it never spills."""
        drained_sqft = max(self.drained_acres * SQFT_PER_ACRE, self.polygon.area)
        return INCHES_PER_FOOT * self.volume_cy * CUFT_PER_CY / drained_sqft


def find_ponds(plan: Plan, network: Network, drained_sqft: Floats, within: Mask) -> list[Pond]:
    """Those that touch `within`: on the site first, and then from the largest down."""
    grid, ponded_ft = network.grid, network.ponded_ft
    labels, _ = patches(ponded_ft > WET_FT)
    is_deep = np.unique(labels[ponded_ft >= plan.settings.ponding_depth_ft])
    boxes = ndimage.find_objects(labels)
    mapped = [f.geometry for f in plan.of(*WATER_KINDS, Kind.STORMWATER_POND) if f.geometry.area]
    found = []
    for label in np.intersect1d(is_deep, labels[within & (labels > 0)]):
        box = boxes[label - 1]
        is_wet = labels[box] == label
        if is_wet.sum() * grid.cell_sqft < LEAST_POND_SQFT:
            continue
        polygon = _shore(np.where(is_wet, ponded_ft[box], np.nan), box, grid)
        in_water = shapely.union_all(
            [polygon.intersection(w) for w in mapped if w.intersects(polygon)]
        )
        found.append(
            Pond(
                name="",
                polygon=polygon,
                depth_ft=float(ponded_ft[box][is_wet].max()),
                volume_cy=float(ponded_ft[box][is_wet].sum()) * grid.cell_sqft / CUFT_PER_CY,
                spill_ft=float(network.filled_ft[box][is_wet].max()),
                drained_acres=float(drained_sqft.reshape(grid.shape)[box][is_wet].max())
                / SQFT_PER_ACRE,
                is_on_site=polygon.intersects(plan.site),
                is_mapped_water=in_water.area >= polygon.area / 2,
            )
        )
    found.sort(key=lambda pond: (not pond.is_on_site, -pond.volume_cy))
    return [replace(pond, name=f"P{number}") for number, pond in enumerate(found, start=1)]


def _shore(depth_ft: Floats, box: tuple[slice, slice], grid: Grid) -> Geometry:
    corner = grid.xy(np.array([box[1].start, box[0].start], dtype=float))
    return feather_edge(
        depth_ft, Grid(tuple(corner), grid.column_step, grid.row_step, depth_ft.shape)
    )
