"""Finds the gaps between fences that are too narrow for the cells of a terrain to show."""

import numpy as np
import shapely
from shapely import Geometry

from .control import JOINT_FT
from .routed_terrain import RoutedTerrain

# A gap is closed by another fence that lies within this, straight up or down the slope from it.
BACKING_FENCE_FT = 6
# Gaps in fences are slips in drawing up to this much each, and this much in all.
SLIP_FT, ALL_SLIPS_FT = 0.5, 2


def narrow_gaps(lines: list[Geometry], terrain: RoutedTerrain) -> list[Geometry]:
    """Returns a line a cell long across each gap in fences that the cells' own paths may miss."""
    if len(lines) < 2 or not len(ends := shapely.get_parts(shapely.boundary(lines))):
        return []
    cell_ft = terrain.grid.cell_ft
    gaps = [
        shapely.LineString([ends[one], ends[other]])
        for one, other in shapely.STRtree(ends).query(ends, "dwithin", 2 * cell_ft).T
        if one < other and ends[one].distance(ends[other]) > JOINT_FT
    ]
    if not gaps:
        return []
    middles = shapely.get_coordinates(shapely.centroid(gaps))
    uphill = terrain.uphill(middles)
    uphill /= np.maximum(np.hypot(*uphill.T), 1e-9)[:, None]
    # Fences that lap one another leave no way through.
    ways = shapely.linestrings(
        middles[:, None] + uphill[:, None] * [[BACKING_FENCE_FT], [-BACKING_FENCE_FT]]
    )
    is_open = ~shapely.intersects(ways, shapely.MultiLineString(lines))
    widths_ft = shapely.length(gaps) * is_open
    if widths_ft[widths_ft <= SLIP_FT].sum() <= ALL_SLIPS_FT:
        is_open &= widths_ft > SLIP_FT
    across = uphill[:, None, ::-1] * (1, -1) * cell_ft * 0.55 * [[1], [-1]]
    return list(shapely.linestrings(middles[:, None] + across)[is_open])
