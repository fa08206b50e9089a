"""The exact share of each cell that a polygon covers.

Counting cell centres is 1.1 % off for a 90 ft triangle on 1 ft cells, and neither rasterio nor
GDAL gives fractions. This is Green's theorem, cell by cell: each piece of the boundary adds its
signed height to the cells on its right.
"""

import numpy as np
import shapely
from shapely import Geometry
from shapely.geometry.polygon import orient

from ..model.geometry import parts
from ..model.grid import Floats, Grid, Mask
from ..model.roles import AREA
from ..model.tiles import Tiles


def coverage(area: Geometry, grid: Grid | Tiles) -> Floats:
    """Returns the share of each cell, from 0 to 1, that lies in an area."""
    if isinstance(grid, Tiles):
        return grid.gathered(coverage(area, each) for each in grid.grids)
    rows, columns = grid.shape
    shares = np.zeros(grid.shape)
    clipped = grid.to_cells(area).intersection(shapely.box(0, 0, columns, rows))
    polygons = [orient(polygon, sign=-1) for polygon in parts(clipped, AREA)]
    if not polygons:
        return shares
    points, ring = shapely.get_coordinates(shapely.get_rings(polygons), return_index=True)
    is_edge = ring[1:] == ring[:-1]
    start, end = _split_at_cell_edges(points[:-1][is_edge], points[1:][is_edge])

    middle, rise = (start + end) / 2, end[:, 1] - start[:, 1]
    column = np.clip(middle[:, 0].astype(np.intp), 0, columns)
    row = np.clip(middle[:, 1].astype(np.intp), 0, rows - 1)
    left_share = middle[:, 0] - column
    top, left = row.min(), column.min()
    window = shares[top : row.max() + 1, left : column.max() + 1]
    steps = np.zeros((window.shape[0], window.shape[1] + 2))
    np.add.at(steps, (row - top, column - left), rise * (1 - left_share))
    np.add.at(steps, (row - top, column - left + 1), rise * left_share)
    np.cumsum(steps[:, :-2], axis=1, out=window)
    window.round(7, out=window).clip(0, 1, out=window)
    return shares


def cells_in(area: Geometry, grid: Grid) -> Mask:
    """Returns the cells that are at least half inside an area."""
    return coverage(area, grid) >= 0.5


def _split_at_cell_edges(start: Floats, end: Floats) -> tuple[Floats, Floats]:
    count = len(start)
    edges, cuts = [np.arange(count), np.arange(count)], [np.zeros(count), np.ones(count)]
    for axis in (0, 1):
        a, b = start[:, axis], end[:, axis]
        first = np.floor(np.minimum(a, b)) + 1
        crossings = np.maximum(np.ceil(np.maximum(a, b)) - first, 0).astype(np.intp)
        edge = np.repeat(np.arange(count), crossings)
        nth = np.arange(edge.size) - np.repeat(np.cumsum(crossings) - crossings, crossings)
        edges.append(edge)
        cuts.append((first[edge] + nth - a[edge]) / (b - a)[edge])
    edge, cut = np.concatenate(edges), np.concatenate(cuts)
    order = np.lexsort((cut, edge))
    edge, cut = edge[order], cut[order]
    points = start[edge] + cut[:, None] * (end - start)[edge]
    is_piece = edge[1:] == edge[:-1]
    return points[:-1][is_piece], points[1:][is_piece]
