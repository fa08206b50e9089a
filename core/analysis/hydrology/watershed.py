"""Reads from the routed ground what TR-55 needs: samples of land, travel paths, cross-sections.

A drainage area may reach through several nested windows, so a path is a `TravelLeg` in each.
"""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.grid import Floats, Ints, Mask
from ...terrain.cells import cells_in, spread_over
from ...terrain.flow.accumulation import accumulate, downstream_path, steps_to
from ...terrain.flow.splitting import SharedLand, turned
from ...terrain.flow.tree import FlowTree
from ...units import INCHES_PER_FOOT, SECONDS_PER_HOUR, SQFT_PER_ACRE
from ..drainage.channels import path_xy
from ..drainage.depressions import WET_FT
from ..drainage.network import FlowNetwork
from ..drainage.runoff import RoutedFlow
from ..drainage.storm_sewer import MIN_DIAMETER_IN, SewerPipe
from .land_cover import LandCover
from .travel_time import SHALLOW_FPS, FlowRegime, FlowSegment, sheet_hours

HALF_WIDTH_FT, STATIONS = 60, 240
DEPTHS_FT = np.geomspace(0.005, 40, 90)
# Manning's equation gives a pipe its greatest flow a little short of full.
FULLEST_ANGLE_RAD = 5.278

SHEET_FT = 100
# Level ground and filled ponds have no slope, and water crosses them all the same.
MIN_PERCENT = 0.1
USUAL_PIPE_PERCENT = 0.5

MAX_SAMPLES = 4000
APPROACH_FT = 50
FAR_CHANNEL_TIMES = 10
MAX_TOPS, MAX_COVER_SAMPLES = 150, 600
# A cover with less of an area than this does not set its time of concentration.
MIN_COVER_SHARE = 0.05
# The longest path stands unless another is this much slower.
SLOWER_TIMES = 1.1


@dataclass(frozen=True)
class CrossSection:
    """The flow area and the wetted perimeter of a channel or a pipe, at ever greater depths."""

    area_sqft: Floats
    wetted_ft: Floats
    full_sqft: float | None = None
    """Of a pipe, which more water fills instead of overflowing."""

    def carrying(self, flow_cfs: float, segment: FlowSegment) -> FlowSegment:
        """Returns the segment with its section at the normal depth of a flow, by Manning."""
        capacity_cfs = self._capacity_cfs(segment)
        area_sqft, wetted_ft = (
            max(round(float(np.interp(flow_cfs, capacity_cfs, sizes)), 2), 0.01)
            for sizes in (self.area_sqft, self.wetted_ft)
        )
        return replace(segment, section_sqft=area_sqft, wetted_ft=wetted_ft)

    def velocity_fps(self, flow_cfs: float, segment: FlowSegment) -> float:
        """Returns the velocity at the normal depth, or in the full pipe if the flow is too much."""
        if self.full_sqft and flow_cfs > self._capacity_cfs(segment)[-1]:
            return flow_cfs / self.full_sqft
        return self.carrying(flow_cfs, segment).velocity_fps if flow_cfs else 0.0

    def _capacity_cfs(self, segment: FlowSegment) -> Floats:
        flow_cfs = self.area_sqft * segment.channel_fps(self.area_sqft / self.wetted_ft)
        return np.maximum.accumulate(flow_cfs)


def pipe_section(diameter_in: float) -> CrossSection:
    """Returns the section of a round pipe, up to the depth at which it carries the most."""
    diameter_ft, angle = diameter_in / INCHES_PER_FOOT, np.linspace(0.1, FULLEST_ANGLE_RAD, 80)
    area_sqft = diameter_ft**2 / 8 * (angle - np.sin(angle))
    return CrossSection(area_sqft, diameter_ft * angle / 2, np.pi * diameter_ft**2 / 4)


def pipe_segment(pipe: SewerPipe, n: float) -> FlowSegment:
    """Returns a storm pipe flowing full. One of no stated size or slope is the usual least one."""
    diameter_ft = (pipe.diameter_in or MIN_DIAMETER_IN) / INCHES_PER_FOOT
    percent = USUAL_PIPE_PERCENT if pipe.slope is None else round(100 * pipe.slope, 2)
    return FlowSegment(
        FlowRegime.PIPE,
        max(round(pipe.line.length), 1),
        max(percent, MIN_PERCENT),
        n,
        section_sqft=round(np.pi * diameter_ft**2 / 4, 2),
        wetted_ft=round(np.pi * diameter_ft, 2),
    )


def ground_section(network: FlowNetwork, xy: Floats, direction: Floats) -> CrossSection:
    """Returns the section across the flow at a point. Water spreads no further than it does."""
    grid = network.grid
    reach_ft = max(HALF_WIDTH_FT, 4 * grid.cell_ft)
    offsets_ft, step_ft = np.linspace(-reach_ft, reach_ft, 2 * STATIONS + 1, retstep=True)
    across = np.array([direction[1], -direction[0]]) / np.hypot(*direction)
    columns, rows = (grid.column_row(xy + offsets_ft[:, None] * across) - 0.5).T
    bed_ft = ndimage.map_coordinates(network.ground_ft, (rows, columns), order=1, mode="nearest")
    bed_ft = np.nan_to_num(bed_ft, nan=np.nanmax(bed_ft, initial=0) + DEPTHS_FT[-1])
    lowest = int(np.where(np.abs(offsets_ft) <= 2 * grid.cell_ft, bed_ft, np.inf).argmin())
    area_sqft, wetted_ft = np.zeros(DEPTHS_FT.size), np.full(DEPTHS_FT.size, 1e-6)
    for side_ft in (bed_ft[lowest:], bed_ft[lowest::-1]):
        # Ground behind a bank carries none of this flow.
        depth_ft = DEPTHS_FT[:, None] - (np.maximum.accumulate(side_ft) - bed_ft[lowest])
        inner, outer = depth_ft[:, :-1].clip(0), depth_ft[:, 1:].clip(0)
        rise_ft = depth_ft[:, :-1] - depth_ft[:, 1:]
        wet = np.where(outer > 0, 1, inner / np.maximum(rise_ft, 1e-9))
        area_sqft += ((inner + outer) / 2 * wet).sum(axis=1) * step_ft
        wetted_ft += (wet * np.hypot(step_ft, rise_ft)).sum(axis=1)
    return CrossSection(area_sqft, wetted_ft)


@dataclass(frozen=True)
class TravelLeg:
    """The part of a path that lies in one window."""

    network: FlowNetwork
    cells: Ints
    is_concentrated: Mask
    tributary_sqft: Floats

    @property
    def smooth_xy(self) -> Floats:
        """The vertices of a smooth line through its cells."""
        return path_xy(self.network, self.cells)


@dataclass(frozen=True)
class TravelPath:
    """A flow path from its top down. Each array has a value for each cell of the path."""

    legs: tuple[TravelLeg, ...]

    @cached_property
    def xy(self) -> Floats:
        """The centres of its cells."""
        return np.concatenate([leg.network.grid.centres(leg.cells) for leg in self.legs])

    @cached_property
    def runs(self) -> dict[int, tuple[SewerPipe, ...]]:
        """The storm pipes that it takes, by the place of the cell at which it enters them."""
        firsts = np.cumsum([0, *(leg.cells.size for leg in self.legs)]).tolist()
        return {
            first + place: run
            for first, leg in zip(firsts, self.legs, strict=False)
            for place, run in leg.network.piped_steps(leg.cells).items()
        }

    @cached_property
    def line(self) -> Geometry:
        """The path as a smooth line. One of a single cell is as long as that cell."""
        cell_ft = self.legs[-1].network.grid.cell_ft
        if not (self.runs or np.ptp(self.xy, axis=0).any()):
            return shapely.LineString([self.xy[0], self.xy[0] + (cell_ft, 0)])
        return shapely.LineString(np.concatenate([leg.smooth_xy for leg in self.legs]))

    @cached_property
    def stations_ft(self) -> Floats:
        """The station of each cell along the smooth line, which is shorter than their zigzag."""
        steps_ft = np.append(np.hypot(*np.diff(self.xy, axis=0).T), 0)
        piped_ft = [sum(pipe.line.length for pipe in run) for run in self.runs.values()]
        steps_ft[list(self.runs)] = 0
        steps_ft *= (self.line.length - sum(piped_ft)) / max(steps_ft.sum(), 1e-9)
        steps_ft[list(self.runs)] = piped_ft
        return np.append(0, np.cumsum(steps_ft[:-1]))

    def stretches(self, from_ft: int) -> Iterator[tuple[int, int, tuple[SewerPipe, ...]]]:
        """Yields the stations at the ends of each stretch below one, with any pipes in it."""
        for place, run in self.runs.items():
            if (top_ft := round(self.stations_ft[place])) > from_ft:
                yield from_ft, top_ft, ()
            from_ft = round(self.stations_ft[place] + sum(pipe.line.length for pipe in run))
            yield top_ft, from_ft, run
        ends_in_pipe = len(self.xy) - 1 in self.runs
        if (end_ft := round(self.line.length)) > from_ft and not ends_in_pipe:
            yield from_ft, end_ft, ()

    @cached_property
    def channel_from_ft(self) -> float:
        """The station at which the flow concentrates, or the path's length if it never does."""
        is_concentrated = np.concatenate([leg.is_concentrated for leg in self.legs])
        is_concentrated[list(self.runs)] = True
        starts = np.flatnonzero(is_concentrated)
        return float(self.stations_ft[starts[0]] if starts.size else self.line.length)

    def percent(self, from_ft: float, to_ft: float) -> float:
        """Returns the mean slope between two stations, over the surface of any full pond."""
        elevations_ft = np.concatenate([leg.network.filled_ft.flat[leg.cells] for leg in self.legs])
        top_ft, bottom_ft = np.interp([from_ft, to_ft], self.stations_ft, elevations_ft)
        return max(round(100 * float(top_ft - bottom_ft) / (to_ft - from_ft), 2), MIN_PERCENT)

    def points(self, from_ft: float, to_ft: float) -> Floats:
        """Returns evenly spaced points between two stations, at which to look up the cover."""
        return shapely.get_coordinates(self.line.interpolate(np.linspace(from_ft, to_ft, 15)))

    def section(self, at_ft: float) -> tuple[CrossSection, float]:
        """Returns the section near a station, out of any pond or pipe, and its share of land."""
        if at_ft not in self._sections:
            self._sections[at_ft] = self._section(at_ft)
        return self._sections[at_ft]

    @cached_property
    def _sections(self) -> dict[float, tuple[CrossSection, float]]:
        return {}

    def _section(self, at_ft: float) -> tuple[CrossSection, float]:
        places = [(leg, index) for leg in self.legs for index in range(leg.cells.size)]
        is_open = np.concatenate([_is_open(leg) for leg in self.legs])
        nearest = int((np.abs(self.stations_ft - at_ft) + 1e6 * ~is_open).argmin())
        (leg, index), station_ft = places[nearest], self.stations_ft[nearest]
        reach_ft = 5 * leg.network.grid.cell_ft
        before, *_, after = self.points(max(station_ft - reach_ft, 0), station_ft + reach_ft)
        share = leg.tributary_sqft[index] / max(self.legs[-1].tributary_sqft.max(), 1)
        return ground_section(leg.network, self.xy[nearest], after - before), min(float(share), 1)


def _is_open(leg: TravelLeg) -> Mask:
    network, cells = leg.network, leg.cells
    piped = [cell for pipe in network.pipes for cell in (pipe.inlet_cell, pipe.outlet_cell)]
    is_dry = network.filled_ft.flat[cells] - network.ground_ft.flat[cells] < 0.1
    return is_dry & network.has_ground.flat[cells] & ~np.isin(cells, piped)


class LandSamples(NamedTuple):
    """Points that are spread over some land, each with the slope of the ground there."""

    xy: tuple[Floats, ...]
    """In the pieces from which they were joined."""
    sqft: Floats
    """The land that each stands for."""
    percent: Floats

    @classmethod
    def of(cls, network: FlowNetwork, cells: Ints, shares: Floats | None = None) -> "LandSamples":
        """Returns a sample of the cells of a network, or all of them if they are few.

        `shares` has, for each of the cells, how much of its land counts.
        """
        grid, ground_ft = network.grid, network.ground_ft.ravel()
        some = cells[picked := spread_over(cells.size, MAX_SAMPLES)]
        east, south = (
            ground_ft.take(some + step, mode="clip") - ground_ft.take(some - step, mode="clip")
            for step in (1, grid.shape[1])
        )
        percent = np.nan_to_num(100 * np.hypot(east, south) / (2 * grid.cell_ft))
        sqft = np.full(some.size, grid.cell_sqft * cells.size / max(some.size, 1))
        return cls(
            (grid.centres(some),), sqft if shares is None else sqft * shares[picked], percent
        )

    @classmethod
    def joined(cls, *parts: "LandSamples") -> "LandSamples":
        """Returns the samples of several pieces of land as one."""
        pieces, sqft, percent = zip(*parts, strict=True)
        return cls(tuple(chain(*pieces)), np.concatenate(sqft), np.concatenate(percent))

    @property
    def mean_percent(self) -> float:
        """The area-weighted mean slope, to a tenth of a percent."""
        return round(float(np.average(self.percent, weights=self.sqft)), 1)


@dataclass(frozen=True)
class _WatershedWindow:
    """One of the nested windows, with each cell's discharge and its distance along the flow."""

    network: FlowNetwork
    labels: Ints
    is_counted: Mask
    """Its off-site cells that no finer window has."""
    stop: Mask
    """Where the next window in takes over, or the site begins."""
    to_exit_ft: Floats
    feeds: Ints
    whole: "_WatershedWindow | None" = None
    """The same window before it was divided, if its flow is the same."""
    shared: SharedLand | None = None

    def land(self, label: int, among: Mask) -> tuple[Ints, Floats | None]:
        """Returns those of some cells that drain to a label, and their shares if any divide."""
        cells = self._drained[among.take(self._drained)]
        is_own = self.labels.take(cells) == label
        if self.shared is None or not self.shared.reaches(label):
            return cells[is_own], None
        shared, split_of = self.shared, self.shared.split_of.take(cells)
        shares = np.where(split_of, (shared.taken + shared.bypassed)[:, label][split_of], is_own)
        return cells[shares > 0], shares[shares > 0]

    @cached_property
    def _drained(self) -> Ints:
        is_drained = self.labels > 0
        return np.flatnonzero(
            is_drained | (self.shared.split_of > 0) if self.shared else is_drained
        )

    @cached_property
    def fed(self) -> Ints:
        """The cells of the next window in that take runoff from the land that this one counts."""
        return np.unique(self.feeds[(self.feeds >= 0) & ~self.stop.ravel()])

    @cached_property
    def is_divide(self) -> Mask:
        """The cells into which no other drains."""
        if self.whole:
            return self.whole.is_divide
        receiver = self.network.receiver
        return np.bincount(receiver, minlength=receiver.size) == 0

    @cached_property
    def tributary_sqft(self) -> Floats:
        """The land within this window that drains through each cell."""
        if self.whole:
            return self.whole.tributary_sqft
        network = self.network
        return accumulate(network.receiver, network.has_ground.ravel() * network.grid.cell_sqft)


class PathStart(NamedTuple):
    """The top of a path: a cell of the window at that depth."""

    depth: int
    cell: int
    label: int


class Watershed:
    """The land that drains to each discharge of one ground. A `label` counts them from 1."""

    def __init__(self, flow: RoutedFlow, channel_acres: float) -> None:
        self._flow, self._on_site = flow, flow.exits.on_site.ravel()
        self._far_channel_sqft = FAR_CHANNEL_TIMES * (channel_acres * SQFT_PER_ACRE)
        self._is_exit = np.zeros(self._on_site.size, dtype=bool)
        self._is_exit[flow.exits.cells] = True

    def divided(
        self, receiver: Ints, labels: Ints, ends: Ints, shared: SharedLand | None
    ) -> "Watershed":
        """Returns the same land under other labels, with each cell's path stopping at its end."""
        flow, other, (near, *outers) = self._flow, copy.copy(self), self._windows
        land = np.flatnonzero(labels > 0)
        cells, other._is_exit = land[ends[land] == land], np.zeros(ends.size, dtype=bool)
        other._is_exit[cells] = True
        exits = replace(flow.exits, cells=cells, exit_of=np.full(ends.size, -1, np.int32))
        exits.exit_of[cells] = np.arange(cells.size)
        exits.exit_of[land] = exits.exit_of[ends[land]]
        network = replace(flow.network, receiver=receiver)
        other._flow = replace(flow, network=network, labels=labels, exits=exits)
        feet = _feet_to(other._is_exit, network, labels)
        other._windows = [
            replace(
                near, network=network, labels=labels, to_exit_ft=feet, whole=near, shared=shared
            )
        ]
        for inner, outer in pairwise((near, *outers)):
            if not labels[outer.fed].any():
                break
            labels = np.where(outer.feeds >= 0, labels[outer.feeds], 0)
            feet = outer.to_exit_ft + (feet - inner.to_exit_ft)[outer.feeds]
            shared = shared and shared.fed_by(outer.feeds)
            other._windows.append(
                replace(outer, labels=labels, to_exit_ft=feet, whole=outer, shared=shared)
            )
        return other

    @cached_property
    def tree(self) -> FlowTree:
        """The ground's own paths, for cutting it in many ways."""
        return FlowTree(self._flow.network.receiver)

    def on_site(self, label: int) -> LandSamples:
        """Returns samples of a discharge's land on the site."""
        return LandSamples.of(self._flow.network, *self._windows[0].land(label, self._on_site))

    def upslope(self, label: int) -> LandSamples:
        """Returns samples of a discharge's land above the site, through every window."""
        samples = (
            LandSamples.of(each.network, *each.land(label, each.is_counted))
            for each in self._windows
        )
        return LandSamples.joined(*samples)

    def starts(
        self, label: int, *, on_site: bool, land: LandCover, rain_in: float
    ) -> list[PathStart]:
        """Returns the top of the longest path, and that of the slowest if it is another.

        Paths are ranked by a rough time: sheet flow, and then shallow flow on one even slope.
        """
        longest, slowest = [], []
        for depth, window in enumerate(self._windows[: 1 if on_site else None]):
            own = self._on_site if on_site else window.is_counted
            if not (cells := window.land(label, own)[0]).size:
                continue
            tops = _tops(window, cells, land)
            hours = self._rough_hours(depth, tops, land, rain_in)
            longest.append(
                (window.to_exit_ft[tops[0]], hours[0], PathStart(depth, int(tops[0]), label))
            )
            slowest.append((hours.max(), PathStart(depth, int(tops[hours.argmax()]), label)))
        if not longest:
            return []
        (_, longest_hours, farthest), (slowest_hours, other) = max(longest), max(slowest)
        return [farthest, other] if slowest_hours > SLOWER_TIMES * longest_hours else [farthest]

    def travel_path(self, start: PathStart, *, to_exit: bool = True) -> TravelPath:
        """Returns the path to where it leaves the site, or else only as far as the site's edge."""
        legs, cell = [], start.cell
        for depth in range(start.depth, 0, -1):
            window = self._windows[depth]
            cells = downstream_path(window.network.receiver, cell, window.stop)
            legs.append(self.leg(depth, cells))
            cell = int(window.feeds[cell])
        stop = self._is_exit if to_exit else self._on_site
        shared = self._windows[0].shared
        if turns := shared.turns(start.label) if shared else {}:
            stop = stop.copy()
            stop[list(turns)] = not to_exit
        cells = downstream_path(turned(self._flow.network.receiver, turns), cell, stop)
        return TravelPath((*legs, self.leg(0, cells)))

    def approach(self, exit_cell: int) -> TravelPath:
        """Returns the last stretch of the main stem, as it comes down to an exit."""
        network, cells = self._flow.network, [exit_cell]
        receiver, columns = network.receiver, network.grid.shape[1]
        around = np.array([row * columns + column for row in (-1, 0, 1) for column in (-1, 0, 1)])
        for _ in range(network.grid.cells_across(APPROACH_FT) + 1):
            near = (cells[-1] + around).clip(0, receiver.size - 1)
            if not (donors := near[(receiver[near] == cells[-1]) & (near != cells[-1])]).size:
                break
            cells.append(int(donors[self._flow.tributary_sqft[donors].argmax()]))
        return TravelPath((self.leg(0, np.array(cells[::-1])),))

    def leg(self, depth: int, cells: Ints) -> TravelLeg:
        """Returns the part of a travel path that runs through some cells of one window."""
        flow, window = self._flow, self._windows[depth]
        if not depth:
            sqft = flow.tributary_sqft[cells]
            return TravelLeg(window.network, cells, flow.concentrated[cells], sqft)
        # Coarse cells show no section, so far from the site a channel starts by its land alone.
        sqft = window.tributary_sqft[cells]
        return TravelLeg(window.network, cells, sqft >= self._far_channel_sqft, sqft)

    def _rough_hours(self, depth: int, tops: Ints, land: LandCover, rain_in: float) -> Floats:
        window = self._windows[depth]
        network, to_exit_ft = window.network, window.to_exit_ft
        path = [tops]
        for _ in range(network.grid.cells_across(SHEET_FT)):
            is_over = to_exit_ft[tops] - to_exit_ft[path[-1]] >= SHEET_FT
            if not depth:
                is_over |= self._flow.concentrated[path[-1]] | self._is_exit[path[-1]]
            path.append(np.where(is_over, path[-1], network.receiver[path[-1]]))
        ends, exits = path[-1], tops
        for outer in range(depth, 0, -1):
            exits = self._windows[outer].feeds[exits]
        exits = self._flow.exits.cells[self._flow.exits.exit_of[exits]]
        top_ft, end_ft = network.filled_ft.take(tops), network.filled_ft.take(ends)
        exit_ft = self._flow.network.filled_ft.take(exits)
        sheet_ft = (to_exit_ft[tops] - to_exit_ft[ends]).clip(1, SHEET_FT)
        shallow_ft = np.maximum(to_exit_ft[tops] - sheet_ft, 1)
        n = land.sheet_n(network.grid.centres(path[len(path) // 3]))
        sheet, shallow = (
            np.maximum(100 * fall_ft / length_ft, MIN_PERCENT)
            for fall_ft, length_ft in ((top_ft - end_ft, sheet_ft), (end_ft - exit_ft, shallow_ft))
        )
        hours = sheet_hours(n, sheet_ft, sheet, rain_in)
        hours += shallow_ft / (SECONDS_PER_HOUR * SHALLOW_FPS[False] * np.sqrt(shallow / 100))
        # Standing water is no sheet flow, though it is as level as any.
        is_wet = network.filled_ft.take(ends) - network.ground_ft.take(ends) > WET_FT
        is_wet[0] = False
        return hours * ~is_wet

    @cached_property
    def _windows(self) -> list[_WatershedWindow]:
        def counted(depth: int, network: FlowNetwork) -> Mask:
            is_in_band = cells_in(self._flow.upslope.band(depth), network.grid)
            return (is_in_band & network.has_ground).ravel()

        network, labels, stop = self._flow.network, self._flow.labels, self._on_site
        is_counted, feet = counted(0, network) & ~stop, _feet_to(self._is_exit, network, labels)
        shared = self._flow.shared
        windows = [
            _WatershedWindow(
                network, labels, is_counted, stop, feet, network.receiver, None, shared
            )
        ]
        for depth, outer in enumerate(self._flow.upslope.outer_windows, start=1):
            network, feeds, stop = outer.network, outer.feeds, outer.is_inside
            labels = np.where(feeds >= 0, labels[feeds], 0)
            is_counted, feet = counted(depth, network), feet[feeds]
            feet += _feet_to(stop, network, labels)
            shared = shared and shared.fed_by(feeds)
            windows.append(
                _WatershedWindow(network, labels, is_counted, stop, feet, feeds, None, shared)
            )
        return windows


def _feet_to(stop: Mask, network: FlowNetwork, labels: Ints) -> Floats:
    grid = network.grid
    return steps_to(network.receiver, labels > 0, stop, grid.shape[1]) * grid.cell_ft


def _tops(window: _WatershedWindow, cells: Ints, land: LandCover) -> Ints:
    """Where the slowest path may start: the farthest cell, that of each cover, and the divides."""
    some = cells[spread_over(cells.size, MAX_COVER_SAMPLES)]
    n = land.sheet_n(window.network.grid.centres(some))
    covers = [some[n == each] for each in np.unique(n) if (n == each).mean() >= MIN_COVER_SHARE]
    farthest = [each[window.to_exit_ft[each].argmax()] for each in (cells, *covers)]
    divides = cells[window.is_divide[cells]]
    return np.concatenate([farthest, divides[spread_over(divides.size, MAX_TOPS)]])
