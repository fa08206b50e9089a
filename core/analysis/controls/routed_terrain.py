"""One routed ground, cut down to the site, on which controls can be tried quickly.

No surface shows the berms, traps and basins, so `rerouted` changes the flow for them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree
from shapely import Geometry

from ...model.evidence import Doubt
from ...model.geometry import polygon_union, polygons_of
from ...model.grid import Bounds, Floats, Grid, Ints, Mask
from ...model.grounds import Condition, Ground
from ...model.plan import Feature, Plan
from ...model.roles import WATER_KINDS
from ...progress import Progress
from ...recent import Recent, Shelves
from ...terrain.cells import cells_in, grown
from ...terrain.flow.accumulation import in_loops, path_ends
from ...terrain.flow.tree import FlowTree
from ...text import message
from ...units import SQFT_PER_ACRE
from ..distances import half_width_ft, prepared
from ..drainage.channels import THREAD_SHARE, smooth_line
from ..drainage.network import RoutedInlet, RoutedPipe, cells_near
from ..drainage.runoff import BESIDE_FT, RoutedFlow, Runoff
from ..drainage.storm_sewer import StormSewer
from .control import Control

# A control on the property line, or a hair over it, still counts.
ON_THE_LINE_FT = 3
# The heading of a flow is taken over 2 to this power of cells.
HEADING_DOUBLINGS = 3
# In cells. A line is then too thick for a diagonal step to slip through it.
THICKENING = 0.36 * np.array([(0, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)])
AROUND = np.array([(east, north) for east in (-1, 0, 1) for north in (-1, 0, 1)])
# What a ground keeps for later stages and layouts. A kept mask takes a bit for each cell.
MASK_CELLS_IN_USE, MASK_CELLS_KEPT, MAX_LINES_KEPT, MIN_KEPT = 6_000_000, 40_000_000, 2000, 6

OPEN_CATCHMENT = Doubt(
    message("more land may drain to it from beyond the DEM"),
    message("Use a DEM that reaches the divide."),
)

# Water that has left a control is not caught by it again within this distance.
CLEAR_FT = 30
# A berm that is drawn to within this of a trap ends in it: its toe reaches that far.
AT_TRAP_FT = 4
# A berm is built to grade through bumps shorter than this.
SMOOTHING_FT = 4
# Its channel is cut through a rise of this much, to reach a trap.
GRADED_OUT_FT = 0.5
# Two berms whose ends are this near were drawn as one.
BERM_JOINT_FT = 0.5


@dataclass(frozen=True, eq=False)
class RoutedTerrain:
    """The flow over one ground, on and beside the site, before any control is put on it.

    Its arrays have a value for each cell of the flattened grid.
    """

    ground: Ground
    grid: Grid
    ground_ft: Floats
    filled_ft: Floats
    has_ground: Mask
    receiver: Ints
    tributary_sqft: Floats
    weights_sqft: Floats
    """Each cell's own land, and what runs into it from outside the grid."""
    concentrated: Mask
    borderline: Mask
    """Where the flow is only just concentrated, so that other cells might show a sheet."""
    min_concentrated_sqft: float
    """The least land whose runoff can be concentrated."""
    inlets: dict[int, RoutedInlet]
    pipes: list[RoutedPipe]
    on_site: Mask
    off_site: Mask
    water: Mask
    disturbed: Mask
    """On the site, and out of the water."""
    open_cells: Mask
    """Where land beyond the known ground may drain in."""
    sinks: Mask
    """Where runoff ends in a depression that never spills."""
    flow: RoutedFlow
    flow_cells: Ints
    """The index of each cell in the wider grid of `flow`."""
    progress: Progress
    """Only for cancelling: every trial of a control passes through here."""

    @cached_property
    def recent(self) -> Shelves:
        """What depends on this ground and on what its key names, whichever plan asks for it."""
        return Shelves()

    def room_for(self, cells: int) -> int:
        """Returns how many arrays of its size hold so many cells, and at least a few."""
        return max(cells // self.receiver.size, MIN_KEPT)

    @cached_property
    def gone(self) -> Mask:
        """Where runoff has left the site, or has met water."""
        return self.off_site | self.water

    @cached_property
    def tree(self) -> FlowTree:
        """Its paths until they are `gone`."""
        return FlowTree(self.receiver, self.gone)

    @cached_property
    def tree_to_water(self) -> FlowTree:
        """Its paths, on the site and off it, until they meet water."""
        return FlowTree(self.receiver, self.water)

    @property
    def condition(self) -> Condition:
        """Whether the existing or the proposed pipes and buildings stand on this ground."""
        return self.ground.condition

    @property
    def sewer(self) -> StormSewer:
        """The storm sewer of its condition, whether or not all of that works yet."""
        return self.flow.network.sewer

    def cells_near(self, shape: Geometry, distance_ft: float = 0) -> Ints:
        """Returns the cells within a distance of a shape. There are none if it is off the grid."""
        self.progress.stop_if_cancelled()
        if not shape.intersects(self.grid.footprint):
            return np.array([], dtype=np.intp)
        return cells_near(shape, distance_ft, self.ground_ft, self.grid)

    def mask(self, area: Geometry) -> Mask:
        """Returns whether each cell lies in an area."""
        self.progress.stop_if_cancelled()
        return cells_in(polygons_of(area), self.grid).ravel()

    def shared_mask(self, area: Geometry) -> Mask:
        """Returns the cells of an area that many stages have in common. It is only to be read."""
        # Hashing a shape takes as long as writing it out, so an object is first sought by its id.
        in_use = self.recent.of("masks in use", self.room_for(MASK_CELLS_IN_USE))
        found: Mask = in_use.get(id(area), lambda: (area, self._kept_mask(area)))[1]
        return found

    def _kept_mask(self, area: Geometry) -> Mask:
        kept = self.recent.of("masks", self.room_for(MASK_CELLS_KEPT))
        bits = kept.get(area.wkb, lambda: np.packbits(self.mask(area)))
        return np.unpackbits(bits, count=self.receiver.size).view(bool)

    def area_sqft(self, mask: Mask) -> float:
        """Returns the area of the cells that a mask marks."""
        return float(np.count_nonzero(mask) * self.grid.cell_sqft)

    def points(self, cells: Ints | int) -> Geometry:
        """Returns the centre of a cell as a point, or those of several as an array of points."""
        return shapely.points(self.grid.centres(np.asarray(cells)))

    def line_through(self, cells: Ints) -> Geometry:
        """Returns a smooth line along a path of cells."""
        return smooth_line(self.grid.centres(cells), self.grid.cell_ft)

    @cached_property
    def step_ft(self) -> Floats:
        """How far each cell's runoff moves down the fall line, on its way to the next cell.

        A path zigzags from cell to cell. The sum of these is its length without the zigzag.
        """
        cells = np.arange(self.receiver.size)
        return steps_downhill_ft(self.grid, self.ground_ft, self.receiver, cells)

    def cells_crossing(self, line: Geometry) -> Ints:
        """Returns the cells whose runoff crosses the line on its way to the next cell."""
        kept: Recent[Ints] = self.recent.of("crossings", MAX_LINES_KEPT)
        return kept.get(line.wkb, lambda: self._cells_crossing(line))

    def _cells_crossing(self, line: Geometry) -> Ints:
        grid = self.grid
        near = np.unique(grid.cells_at(self.stations(line)[::2, None] + AROUND @ grid.steps))
        ends = np.stack([grid.centres(near), grid.centres(self.receiver[near])], axis=1)
        is_step = np.hypot(*(ends[:, 1] - ends[:, 0]).T) < 1.5 * grid.cell_ft
        return near[is_step & shapely.intersects(prepared(line), shapely.linestrings(ends))]

    def grown(self, mask: Mask, by_ft: float) -> Mask:
        """Returns a mask that is widened all round by a distance, in whole cells."""
        self.progress.stop_if_cancelled()
        return grown(mask.reshape(self.grid.shape), self.grid.cells_across(by_ft)).ravel()

    def cells_along(self, xy: Floats) -> Ints:
        """Returns five cells for each point of a line, the first under the point itself."""
        return self.grid.cells_at(xy[:, None] + THICKENING * self.grid.cell_ft)

    def stations(self, line: Geometry) -> Floats:
        """Returns evenly spaced points from end to end, half a cell apart or less."""
        self.progress.stop_if_cancelled()
        count = int(2 * line.length / self.grid.cell_ft) + 2
        xy = shapely.get_coordinates(line)
        along_ft = np.append(0, np.cumsum(np.hypot(*np.diff(xy, axis=0).T)))
        wanted_ft = np.linspace(0, along_ft[-1], count)
        return np.column_stack([np.interp(wanted_ft, along_ft, axis) for axis in xy.T])

    def elevations_ft(self, xy: Floats) -> Floats:
        """Returns the bilinear elevation at each point, or NaN where there is no ground."""
        columns, rows = (self.grid.column_row(xy) - 0.5).T
        elevations_ft = self.ground_ft.reshape(self.grid.shape)
        return ndimage.map_coordinates(elevations_ft, [rows, columns], order=1, cval=np.nan)

    def profile_ft(self, xy: Floats, period: int | None = None) -> Floats:
        """Returns the elevations of a line's stations, carried across any gap in the ground.

        They are NaN if there is no ground at all. `period` is the count of a ring's stations.
        """
        elevations_ft = self.elevations_ft(xy)
        if not (known := np.flatnonzero(~np.isnan(elevations_ft))).size:
            return elevations_ft
        return np.interp(np.arange(len(xy)), known, elevations_ft[known], period=period)

    def uphill(self, xy: Floats, over_ft: float = 12) -> Floats:
        """Returns the rise per foot to the east and to the north, at each point."""
        rises_ft = [
            self.elevations_ft(xy + step) - self.elevations_ft(xy - step)
            for step in np.eye(2) * over_ft / 2
        ]
        return np.nan_to_num(np.column_stack(rises_ft) / over_ft)


def steps_downhill_ft(grid: Grid, ground_ft: Floats, receiver: Ints, cells: Ints) -> Floats:
    """Returns each cell's step without its zigzag. A pipe has none.

    On a hillside, that is its part along the fall line. In the bottom of a swale the cell's own
    fall is partly across the flow, and so the heading of the next few steps counts too.
    """
    columns, further = grid.shape[1], receiver
    for _ in range(HEADING_DOUBLINGS):
        further = further[further]
    # Complex numbers: down the rows, and across the columns.
    places = np.add.outer(np.arange(grid.shape[0]), 1j * np.arange(columns))
    places = places.astype(np.complex64).ravel()
    here = places[cells]
    step, fall = places[receiver[cells]] - here, np.zeros(cells.size, dtype=np.complex64)
    fall.real, fall.imag = (
        ground_ft.take(cells - each, mode="clip") - ground_ft.take(cells + each, mode="clip")
        for each in (columns, 1)
    )
    along = 0.7 * (length := np.abs(step))
    for heading in (fall, places[further[cells]] - here):
        along = np.fmax(along, (step * heading.conj()).real / np.maximum(np.abs(heading), 1e-12))
    return np.where(length < 1.5, along.astype(float) * grid.cell_ft, 0)


def waters_of(plan: Plan) -> list[Feature]:
    """Returns the waters of the state that lie on the site or beside it."""
    return [each for each in plan.of(*WATER_KINDS) if each.geometry.dwithin(plan.site, BESIDE_FT)]


def water_area(plan: Plan, margin_ft: float) -> Geometry:
    """Returns the surface of the waters on and beside the site, with a margin all round."""
    near = Bounds.of(plan.site).grown(2 * BESIDE_FT).box()
    return polygon_union(
        each.geometry.intersection(near).buffer(margin_ft + half_width_ft(each, plan), quad_segs=4)
        for each in waters_of(plan)
    )


def routed_terrain(plan: Plan, runoff: Runoff, work: Geometry, progress: Progress) -> RoutedTerrain:
    """Returns one ground's routing, cut down to the site. Land beyond that keeps its weight."""
    progress.stop_if_cancelled()
    flow, network = runoff.flow, runoff.flow.network
    grid, kept = _window(network.grid, plan.site.convex_hull.buffer(BESIDE_FT, quad_segs=2))
    place = np.full(network.receiver.size, -1)
    place[kept] = cells = np.arange(kept.size)
    receiver = np.where((ahead := place[network.receiver[kept]]) < 0, cells, ahead)
    tributary_sqft, flows = flow.tributary_sqft[kept], receiver != cells
    inflow_sqft = np.bincount(receiver[flows], tributary_sqft[flows], kept.size)
    inlets = {
        int(place[at]): _on_window(e, place, network.grid, grid)
        for at, e in network.inlets.items()
        if place[at] >= 0
    }
    for split in (each for each in flow.split.splits if place[each.cell] >= 0):
        cell, passed_sqft = place[split.cell], split.share * flow.tributary_sqft[split.cell]
        inflow_sqft[receiver[cell]] -= passed_sqft * flows[cell]
        if (bypass := place[split.bypass_cell]) >= 0:
            inflow_sqft[bypass] += passed_sqft
    open_cells = flow.open_cells[kept]
    if flow.open_cells.any():
        entries = place[path_ends(network.receiver, place >= 0)[flow.open_cells]]
        open_cells[entries[entries >= 0]] = True
    has_ground, on_site = network.has_ground.ravel()[kept], flow.exits.on_site.ravel()[kept]

    def mask(area: Geometry) -> Mask:
        return cells_in(polygons_of(area), grid).ravel()

    water = mask(water_area(plan, 0.75 * grid.cell_ft))
    return RoutedTerrain(
        ground=runoff.ground,
        grid=grid,
        ground_ft=network.ground_ft.ravel()[kept],
        filled_ft=network.filled_ft.ravel()[kept],
        has_ground=has_ground,
        receiver=receiver,
        tributary_sqft=tributary_sqft,
        weights_sqft=np.maximum(tributary_sqft - inflow_sqft, 0),
        concentrated=flow.concentrated[kept],
        borderline=flow.borderline[kept],
        min_concentrated_sqft=THREAD_SHARE * plan.settings.channel_acres * SQFT_PER_ACRE,
        inlets=inlets,
        pipes=[
            # A pond's outlet may run from its lower end.
            replace(pipe, inlet_cell=int(ends[turned]), outlet_cell=int(ends[1 - turned]))
            for pipe in network.pipes
            if (ends := place[[pipe.inlet_cell, pipe.outlet_cell]]).min() >= 0
            for turned in [int(receiver[ends[1]] == ends[0])]
        ],
        on_site=on_site,
        off_site=~mask(plan.site.buffer(max(ON_THE_LINE_FT, grid.cell_ft))),
        water=water,
        disturbed=mask(work) & on_site & ~water,
        open_cells=open_cells,
        sinks=flow.sinks[kept],
        flow=flow,
        flow_cells=kept,
        progress=progress,
    )


def _on_window(inlet: RoutedInlet, place: Ints, whole: Grid, window: Grid) -> RoutedInlet:
    """`place` has each cell's index in the window, or -1. A bypass beyond it goes to its edge."""
    cells, bypass = place[inlet.cells], inlet.bypass_cell
    outlet = -1 if inlet.outlet_cell is None else int(place[inlet.outlet_cell])
    return replace(
        inlet,
        cell=int(place[inlet.cell]),
        cells=cells[cells >= 0],
        outlet_cell=None if outlet < 0 else outlet,
        bypass_cell=bypass and int(window.cells_at(whole.centres(np.array(bypass)))),
    )


def _window(grid: Grid, area: Geometry) -> tuple[Grid, Ints]:
    """With the index in `grid` of each of its cells."""
    left, top, right, bottom = grid.to_cells(area).bounds
    rows = np.arange(max(int(top), 0), min(int(bottom) + 1, grid.shape[0]))
    columns = np.arange(max(int(left), 0), min(int(right) + 1, grid.shape[1]))
    x, y = grid.xy(np.array([columns[0], rows[0]], dtype=float))
    window = replace(grid, origin=(x, y), shape=(rows.size, columns.size))
    return window, (rows[:, None] * grid.shape[1] + columns).ravel()


@dataclass(frozen=True)
class Berm:
    """A line that diverts runoff. It may be several controls that meet end to end."""

    line: Geometry
    height_ft: float
    controls: tuple[Control, ...]


@dataclass(frozen=True)
class BermRelease:
    """A place where a berm lets go of its water: at an end, or by overtopping in a sag."""

    berm: Berm
    cell: int
    overtops: bool


def joined_berms(berms: Iterable[Berm]) -> list[Berm]:
    """Returns the berms with those that meet end to end as one, at the lower of their heights."""
    whole: list[Berm] = []
    for berm in berms:
        for other in list(whole):
            if line := _end_to_end(other.line, berm.line):
                whole = [each for each in whole if each is not other]
                height_ft = min(other.height_ft, berm.height_ft)
                berm = Berm(line, height_ft, (*other.controls, *berm.controls))
        whole.append(berm)
    return whole


def _end_to_end(one: Geometry, other: Geometry) -> Geometry | None:
    first, second = (shapely.get_coordinates(line) for line in (one, other))
    for head, tail in product((first, first[::-1]), (second, second[::-1])):
        if np.hypot(*(head[-1] - tail[0])) <= BERM_JOINT_FT:
            return shapely.LineString([*head, *tail[1:]])
    return None


def rerouted(
    terrain: RoutedTerrain, berms: Sequence[Berm], traps: Sequence[Ints]
) -> tuple[Ints, Mask, list[BermRelease]]:
    """Returns each cell's new receiver, the berms' cells, and their releases.

    Each cell of a berm drains at once to the end of its leg, and each of a trap to its lowest.
    """
    natural = terrain.receiver
    receiver, releases = natural.copy(), []
    in_trap, on_berm = np.zeros((2, natural.size), dtype=bool)
    for cells in traps:
        in_trap[cells] = True
    sigma_stations = 2 * SMOOTHING_FT / terrain.grid.cell_ft
    for berm in berms:
        xy = terrain.stations(berm.line)
        cells, into = terrain.cells_along(xy), _trap_cells_near(terrain, xy, in_trap)
        profile_ft = ndimage.gaussian_filter1d(
            np.nan_to_num(terrain.profile_ft(xy)), sigma_stations, mode="nearest"
        )
        outlet_of = leg_ends(profile_ft, into >= 0, berm.height_ft)
        receiver[cells] = np.where(into >= 0, into, cells[:, 0])[outlet_of, None]
        on_berm[cells] = True
        releases += [
            BermRelease(berm, int(cells[station, 0]), 0 < station < len(xy) - 1)
            for station in np.unique(outlet_of).tolist()
            if into[station] < 0
        ]
    for release in releases:
        receiver[release.cell] = _clear_of(terrain, release.cell, on_berm & ~in_trap, in_trap)
    for cells in (each for each in traps if each.size):
        order = np.lexsort((-terrain.tributary_sqft[cells], terrain.filled_ft[cells]))
        own = on_berm.copy()
        own[cells] = True
        receiver[cells] = lowest = int(cells[order[0]])
        receiver[lowest] = _clear_of(terrain, lowest, own, terrain.water)
        for outlet in terrain.inlets.values():
            if outlet.entry.pond and outlet.entry.pond.geometry.intersects(terrain.points(lowest)):
                receiver[lowest] = outlet.cell
    stays = [cell for inlet in terrain.inlets.values() for cell in inlet.cells.tolist()]
    stays += [pipe.inlet_cell for pipe in terrain.pipes]
    receiver[stays] = natural[stays]
    receiver[~terrain.has_ground] = natural[~terrain.has_ground]
    while (berms or traps) and (looped := in_loops(receiver)).size:
        receiver[looped] = natural[looped]
    return receiver, on_berm, releases


def leg_ends(profile_ft: Floats, is_drained: Mask, height_ft: float) -> Ints:
    """Returns for each station the one where its water leaves: an end, a trap or too deep a sag."""
    outlet_of = np.arange(profile_ft.size)
    outlets = np.union1d(np.flatnonzero(is_drained), [0, profile_ft.size - 1]).tolist()
    spans = [(first, last) for first, last in pairwise(outlets) if last > first + 1]
    while spans:
        first, last = spans.pop()
        part_ft = profile_ft[first : last + 1]
        behind_ft, ahead_ft = (np.maximum.accumulate(each) for each in (part_ft, part_ft[::-1]))
        depth_ft = np.minimum(behind_ft, ahead_ft[::-1]) - part_ft
        if depth_ft.max() > height_ft:
            sag = first + int(depth_ft.argmax())
            spans += [(first, sag), (sag, last)]
            continue
        crest = first + int(part_ft.argmax())
        for end, other in ((first, last), (last, first)):
            is_open = end in (0, profile_ft.size - 1) and not is_drained[end]
            if is_open and is_drained[other] and profile_ft[end] > part_ft.max() - GRADED_OUT_FT:
                crest = end
        outlet_of[first + 1 : last] = np.where(np.arange(first + 1, last) < crest, first, last)
        # The upper end of a berm lets nothing go.
        if crest == first == 0 and not is_drained[first]:
            outlet_of[first] = last
        elif crest == last == profile_ft.size - 1 and not is_drained[last]:
            outlet_of[last] = first
    return outlet_of


def _trap_cells_near(terrain: RoutedTerrain, xy: Floats, in_trap: Mask) -> Ints:
    """For each point, the cell of a trap that it runs into; -1 where there is none."""
    if not (cells := np.flatnonzero(in_trap)).size:
        return np.full(len(xy), -1)
    within_ft = np.nextafter(AT_TRAP_FT + terrain.grid.cell_ft, np.inf)
    _, nearest = KDTree(terrain.grid.centres(cells)).query(xy, distance_upper_bound=within_ft)
    return np.asarray(np.append(cells, -1)[nearest])


def _clear_of(terrain: RoutedTerrain, cell: int, own: Mask, stop: Mask) -> int:
    """The first cell below `cell` from which the flow keeps off `own` for a while."""
    clear = ahead = int(terrain.receiver[cell])
    for _ in range(terrain.grid.cells_across(CLEAR_FT)):
        if stop[ahead]:
            break
        was_own, ahead = own[ahead], int(terrain.receiver[ahead])
        clear = ahead if was_own else clear
    return clear
