"""Finds the cells at which culverts and inlets take and release water."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy.sparse import coo_array, csgraph
from shapely import Geometry

from ...model.grid import Floats, Grid, Ints
from ...model.plan import Feature
from ...model.shapes import LINE, POINT, parts

JOINT_FT = 1
CULVERT_SNAP_FT = 10
CULVERT_END_FT = 50
INLET_SNAP_FT = 5


@dataclass(frozen=True)
class Pipe:
    culvert: Feature
    culvert_ids: frozenset[str]
    inlet_cell: int
    outlet_cell: int


def find_pipes(culverts: list[Feature], ground_ft: Floats, grid: Grid) -> list[Pipe]:
    """Lines that meet end to end are one pipe, which runs from its free ends to its lowest end."""
    footprint = grid.footprint
    legs = [
        (culvert, line, cells)
        for culvert in culverts
        for line in parts(culvert.geometry, LINE)
        if footprint.contains(line) and (cells := _end_cells(line, ground_ft, grid))
    ]
    if not legs:
        return []
    tips = np.concatenate([shapely.get_point(line, [0, -1]) for _, line, _ in legs])
    tip_cells = np.concatenate([cells for _, _, cells in legs])
    one, other = shapely.STRtree(tips).query(tips, "dwithin", JOINT_FT)
    is_free = np.bincount(one) == 1
    joints = coo_array((np.ones(one.size), (one // 2, other // 2)))
    count, system_of = csgraph.connected_components(joints, directed=False)

    pipes = []
    for system in range(count):
        members = np.flatnonzero(system_of == system)
        own = np.flatnonzero(system_of.repeat(2) == system)
        outlet = own[ground_ft.flat[tip_cells[own]].argmin()]
        whole = shapely.MultiLineString([legs[leg][1] for leg in members])
        culvert = replace(legs[outlet // 2][0], geometry=whole)
        ids = frozenset(legs[leg][0].id for leg in members)
        inlets = {int(tip_cells[tip]) for tip in own[is_free[own]]} - {int(tip_cells[outlet])}
        pipes += [Pipe(culvert, ids, inlet, int(tip_cells[outlet])) for inlet in sorted(inlets)]
    return pipes


def find_inlets(
    inlets: list[Feature], pipes: list[Pipe], ground_ft: Floats, grid: Grid
) -> dict[int, Feature]:
    """The cells that drain into each inlet. One at the head of a drawn pipe feeds that pipe."""
    heads = shapely.multipoints(
        grid.centres(np.array([p.inlet_cell for p in pipes], dtype=np.intp))
    )
    footprint, cells = grid.footprint, {}
    for inlet in inlets:
        for point in parts(inlet.geometry, POINT):
            if footprint.contains(point) and not point.dwithin(heads, 1.5 * CULVERT_SNAP_FT):
                near = cells_near(point, INLET_SNAP_FT, ground_ft, grid)
                cells.update(dict.fromkeys(near.tolist(), inlet))
    return cells


def cells_near(shape: Geometry, distance_ft: float, ground_ft: Floats, grid: Grid) -> Ints:
    """Those with ground; at least the cell under the shape, however coarse the grid."""
    reach = shape.buffer(max(distance_ft, 0.75 * grid.cell_ft))
    left, top, right, bottom = grid.to_cells(reach).bounds
    rows = np.arange(max(int(top), 0), min(int(bottom) + 1, grid.shape[0]))
    columns = np.arange(max(int(left), 0), min(int(right) + 1, grid.shape[1]))
    cells = (rows[:, None] * grid.shape[1] + columns).ravel()
    is_near = shapely.contains_xy(reach, grid.centres(cells))
    return cells[is_near & ~np.isnan(ground_ft.flat[cells])]


def _end_cells(line: Geometry, ground_ft: Floats, grid: Grid) -> list[int] | None:
    """The lowest cell near each end, on its own side of the embankment's crest."""
    stations_ft = np.linspace(0, line.length, int(line.length / grid.cell_ft) + 3)
    along = shapely.get_coordinates(shapely.line_interpolate_point(line, stations_ft))
    profile_ft = ground_ft.flat[grid.cells_at(along)]
    if np.isnan(profile_ft[[0, -1]]).any():
        return None
    crest_ft = float(np.median(stations_ft[profile_ft >= np.nanmax(profile_ft) - 0.01]))
    # Where the ground only falls along the pipe, its highest end still needs room to snap.
    crest_ft = float(np.clip(crest_ft, 0.01 * line.length, 0.99 * line.length))

    ends = []
    for is_start in (True, False):
        from_end_ft = stations_ft if is_start else line.length - stations_ft
        side_ft = crest_ft if is_start else line.length - crest_ft
        stretch = shapely.multipoints(along[from_end_ft <= min(side_ft, CULVERT_END_FT)])
        cells = cells_near(stretch, CULVERT_SNAP_FT, ground_ft, grid)
        is_before = shapely.line_locate_point(line, shapely.points(grid.centres(cells))) < crest_ft
        cells = cells[is_before == is_start]
        if not cells.size:
            return None
        # The nudge settles ties, as along a level ditch, in favour of the drawn end.
        away_ft = np.hypot(*(grid.centres(cells) - along[0 if is_start else -1]).T)
        ends.append(int(cells[np.argmin(ground_ft.flat[cells] + 1e-4 * away_ft)]))
    return ends
