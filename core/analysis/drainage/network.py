"""The flow network of one ground in one window, and the culverts that are part of it.

The ground alone shows no pipes. So the cells at which culverts and unmapped crossings take and
release water are found first, and the routing joins them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage
from scipy.sparse import coo_array, csgraph
from shapely import Geometry

from ...model.geometry import lines_of, merged_lines, parts, union_of
from ...model.grid import Floats, Grid, Ints, Mask
from ...model.plan import Feature
from ...model.roles import AREA, LINE, FeatureKind
from .inlet_capacity import InletSetting
from .storm_sewer import SewerEntry, SewerPipe, SewerSystem, StormSewer

JOINT_FT = 1
CULVERT_SNAP_FT = 10
CULVERT_END_FT = 50
# A fill across a channel is at least so high, and at most so wide.
MIN_FILL_FT, MAX_FILL_WIDTH_FT = 0.5, 500
# A ditch may also cross a summit, and then it rises no more steeply than this.
MAX_DITCH_GRADE = 0.08
# A wider polygon of water is a lake, whose shore is no channel.
MAX_CHANNEL_WIDTH_FT = 100
# A culvert or an inlet this near the foot of a fill is what drains it.
DRAINED_WITHIN_FT = 30
# Over this length, the bed shows which way a channel crosses the edge of the ground.
INFLOW_FT = 200


@dataclass(frozen=True)
class RoutedPipe:
    """A way through a pipe, from the cell at which water enters it to that at which it leaves."""

    culvert: Feature
    culvert_ids: frozenset[str]
    inlet_cell: int
    outlet_cell: int
    run: tuple[SewerPipe, ...] = ()
    """The storm pipes along it, of which `culvert` is the last. A true culvert has none."""


@dataclass(frozen=True, eq=False)
class RoutedInlet:
    """An inlet, or the open head of a storm pipe, on the cells of one ground."""

    entry: SewerEntry
    system: SewerSystem | None
    cell: int
    """That in which its water is gathered."""
    cells: Ints
    """All that drain straight into that one, with itself."""
    outlet_cell: int | None
    """Where its water comes out again. None if that is not known, or is beyond the cells."""
    bypass_cell: int | None = None
    setting: InletSetting | None = None
    """These say how much it passes on, and to where. With none, it takes everything."""
    run_on_site: tuple[SewerPipe, ...] = ()
    """Its `run` as far as that stays on the site."""

    @property
    def structure(self) -> Feature:
        """The inlet, or the pipe whose head this is."""
        return self.entry.structure

    @property
    def place(self) -> Geometry:
        """Where it is drawn."""
        return self.entry.place

    @property
    def is_grate(self) -> bool:
        """Whether it is an inlet, and not the head of a pipe."""
        return self.structure.kind is FeatureKind.INLET

    @property
    def run(self) -> tuple[SewerPipe, ...]:
        """The pipes that its water is known to go through."""
        return self.entry.run if self.system and not self.system.problems else ()


@dataclass(frozen=True)
class FlowNetwork:
    """The cell that each cell of a grid drains to, with the elevations that decided it."""

    grid: Grid
    has_ground: Mask
    ground_ft: Floats
    """With a rim one cell beyond the data, carrying on its slope, into which water leaves."""
    filled_ft: Floats
    receiver: Ints
    pipes: list[RoutedPipe]
    """The culverts, and the way from each inlet to the outlet of its sewer."""
    inlets: dict[int, RoutedInlet]
    """By the cell that gathers each one's water. `receiver` leads into them, and never past."""
    sewer: StormSewer
    crossings: list[RoutedPipe]
    """Where a mapped stream or ditch passes under a fill, though no culvert is drawn."""
    is_open: Mask
    """Where land beyond the known ground may drain in."""
    is_cut: Mask
    """Where land beyond the window may, which a wider window would show."""

    @property
    def ponded_ft(self) -> Floats:
        """The depth of water on each cell when every depression is full."""
        return np.where(self.has_ground, self.filled_ft - self.ground_ft, 0)

    @cached_property
    def _inlet_cells(self) -> Ints:
        return np.array(list(self.inlets), dtype=np.intp)

    def overland(self, cells: Ints) -> Ints:
        """Returns the receivers of some cells, but for an inlet's, whose flow stays."""
        ahead = self.receiver[cells]
        return np.where(np.isin(cells, self._inlet_cells), cells, ahead) if self.inlets else ahead

    def ahead(self, cells: Ints, distance_ft: float) -> Ints:
        """Returns the cells that the flow from some others comes to overland, about so far on."""
        for _ in range(self.grid.cells_across(distance_ft)):
            cells = self.overland(cells)
        return cells

    def piped_steps(self, cells: Ints) -> dict[int, tuple[SewerPipe, ...]]:
        """Returns the storm pipes that a path takes, by the place in it at which it enters them.

        One that ends at an inlet goes on through them to the site's line.
        """
        found = {}
        for place in np.flatnonzero(np.isin(cells, self._inlet_cells)).tolist():
            inlet = self.inlets[int(cells[place])]
            if place + 1 == cells.size or cells[place + 1] == inlet.outlet_cell:
                found[place] = inlet.run_on_site if place + 1 == cells.size else inlet.run
        return {place: run for place, run in found.items() if run}


def find_pipes(culverts: list[Feature], ground_ft: Floats, grid: Grid) -> list[RoutedPipe]:
    """Returns the pipes. Lines that meet end to end are one, which runs to its lowest end."""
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
        outlet_cell = int(tip_cells[outlet])
        inlet_cells = sorted({*tip_cells[own[is_free[own]]].tolist()} - {outlet_cell})
        pipes += [RoutedPipe(culvert, ids, cell, outlet_cell) for cell in inlet_cells]
    return pipes


def find_crossings(
    channels: list[Feature], structures: list[Feature], ground_ft: Floats, grid: Grid
) -> list[RoutedPipe]:
    """Returns a pipe under each fill that lies across a mapped stream or ditch.

    Lidar shows a road and not its culvert, but the map shows that the water gets through.
    """
    footprint = grid.footprint
    near = [each for each in channels if each.geometry.intersects(footprint)]
    drawn = union_of(each.geometry for each in structures)
    within_ft = max(DRAINED_WITHIN_FT, 2 * grid.cell_ft)
    crossings = []
    for is_ditch in (False, True):
        own = [each for each in near if (each.kind is FeatureKind.DITCH) == is_ditch]
        lines = [line for each in own for line in _channel_lines(each.geometry)]
        # A map's streams are often cut in two at a road.
        for line in merged_lines(shapely.MultiLineString(lines) & footprint):
            bed = _bed_cells(line, ground_ft, grid)
            min_rise_ft = MAX_DITCH_GRADE * grid.cell_ft * is_ditch
            for cells in (bed, bed[::-1]):
                for ends in _fills(ground_ft.flat[cells], min_rise_ft, grid):
                    path = shapely.LineString(grid.centres(cells[ends]))
                    if not drawn.dwithin(shapely.get_point(path, 0), within_ft):
                        channel = min(own, key=lambda each: each.geometry.distance(path))
                        under = replace(channel, geometry=path)
                        crossings.append(RoutedPipe(under, frozenset(), *cells[ends].tolist()))
    return crossings


def find_inflows(
    features: list[Feature], ground_ft: Floats, grid: Grid
) -> Iterator[tuple[Geometry, Ints]]:
    """Yields where each pipe or mapped channel comes down from unknown ground, and what it feeds.

    A stream may be too flat for the edge of the DEM to show that it rises there.
    """
    footprint = grid.footprint
    around = footprint.buffer(2 * grid.cell_ft, join_style="mitre")
    for feature in features:
        lines = parts(lines_of(feature.geometry).intersection(around), LINE)
        for line in (*lines, *shapely.reverse(lines)):
            start, end = shapely.get_point(line, [0, -1])
            start_ft = ground_ft.take(grid.cells_at(shapely.get_coordinates(start)))
            if footprint.contains(start) and not np.isnan(start_ft).any():
                continue
            bed = _bed_cells(line, ground_ft, grid)
            first, after = np.array_split(bed[: grid.cells_across(INFLOW_FT)], 2)
            if after.size and ground_ft.take(first).mean() > ground_ft.take(after).mean() + 0.02:
                is_pipe = feature.kind is FeatureKind.CULVERT
                fed = cells_near(end, CULVERT_SNAP_FT, ground_ft, grid) if is_pipe else first
                yield shapely.Point(grid.centres(first[0])), fed


def _channel_lines(shape: Geometry) -> list[Geometry]:
    """Its centrelines, or the banks of a channel that is drawn as a polygon."""
    narrow = [p for p in parts(shape, AREA) if 2 * p.area <= MAX_CHANNEL_WIDTH_FT * p.length]
    return [*parts(shape, LINE), *(shapely.LineString(each.exterior) for each in narrow)]


def _bed_cells(line: Geometry, ground_ft: Floats, grid: Grid) -> Ints:
    """The lowest cell across the line, at each cell's length along it. A map is never exact."""
    points = shapely.get_coordinates(line)
    along_ft = np.append(0, np.cumsum(np.hypot(*np.diff(points, axis=0).T)))
    stations_ft = np.linspace(0, along_ft[-1], int(along_ft[-1] / grid.cell_ft) + 2)
    xy = np.column_stack([np.interp(stations_ft, along_ft, axis) for axis in points.T])
    ahead = np.gradient(xy, axis=0)
    across = ahead[:, ::-1] * (1, -1) / np.maximum(np.hypot(*ahead.T), 1e-9)[:, None]
    reach = grid.cells_across(CULVERT_SNAP_FT)
    offsets_ft = np.array(sorted(range(-reach, reach + 1), key=abs)) * grid.cell_ft
    cells = grid.cells_at(xy[:, None] + offsets_ft[:, None] * across[:, None])
    lowest = np.nan_to_num(ground_ft.flat[cells], nan=np.inf).argmin(axis=1)
    bed = cells[np.arange(len(cells)), lowest]
    return bed[~np.isnan(ground_ft.flat[bed])]


def _fills(bed_ft: Floats, min_rise_ft: float, grid: Grid) -> list[list[int]]:
    """For each fill that the bed runs down to, the stations at its foot and next as low beyond it.

    Its face must rise by `min_rise_ft` from one station to the next.
    """
    reach, found = grid.cells_across(CULVERT_SNAP_FT), []
    if bed_ft.size <= reach:
        return []
    is_sag = bed_ft == ndimage.minimum_filter1d(bed_ft, 2 * reach + 1)
    is_sag[:reach] = False
    is_sag[:-1] &= np.diff(bed_ft) > 0
    for foot in np.flatnonzero(is_sag).tolist():
        rise_ft = bed_ft[foot : foot + grid.cells_across(MAX_FILL_WIDTH_FT) + 2] - bed_ft[foot]
        beyond = int((rise_ft[1:] <= 0).argmax()) + 1 if rise_ft.size > 1 else 0
        over_ft = rise_ft[: beyond + 1]
        if beyond > 1 and over_ft.max() >= MIN_FILL_FT:
            span = min(reach, int(over_ft.argmax()))
            if (over_ft[span:] - over_ft[:-span]).max() >= min_rise_ft * span:
                found.append([foot, foot + beyond])
    return found


def cells_near(shape: Geometry, distance_ft: float, ground_ft: Floats, grid: Grid) -> Ints:
    """Returns the cells with ground near a shape, and the one under it however coarse the grid."""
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
