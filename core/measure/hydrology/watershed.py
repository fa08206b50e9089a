"""The land that drains by each way off the site, as samples of its cells and its slowest path."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...model.grid import Floats, Ints, Mask
from ...units import SECONDS_PER_HOUR, SQFT_PER_ACRE
from ..coverage import coverage
from ..drainage.flow import Flow
from ..drainage.network import Network
from ..drainage.ponds import WET_FT
from ..drainage.trees import accumulate, downstream, steps_to
from ..faces import spread_over
from .courses import LEAST_PERCENT, SHEET_FT, Course, Leg
from .land import Land
from .travel import SHALLOW_FPS, sheet_hours

MOST_SAMPLES = 4000
APPROACH_FT = 50
FAR_CHANNEL_TIMES = 10
MAX_TOPS, MAX_COVER_SAMPLES = 150, 600
# A cover with less of an area than this does not set its time of concentration.
MIN_COVER_SHARE = 0.05
# The longest path stands unless another is this much slower.
SLOWER_TIMES = 1.1


@dataclass(frozen=True)
class Samples:
    xy: Floats
    sqft: Floats
    """The land that each stands for."""
    percent: Floats

    @classmethod
    def of(cls, network: Network, cells: Ints) -> "Samples":
        grid, ground_ft = network.grid, network.ground_ft.ravel()
        some = cells[spread_over(cells.size, MOST_SAMPLES)]
        east, south = (
            ground_ft.take(some + step, mode="clip") - ground_ft.take(some - step, mode="clip")
            for step in (1, grid.shape[1])
        )
        percent = np.nan_to_num(100 * np.hypot(east, south) / (2 * grid.cell_ft))
        sqft = np.full(some.size, grid.cell_sqft * cells.size / max(some.size, 1))
        return cls(grid.centres(some), sqft, percent)

    @classmethod
    def joined(cls, *parts: "Samples") -> "Samples":
        return cls(
            *(np.concatenate(each) for each in zip(*(vars(p).values() for p in parts), strict=True))
        )

    @property
    def mean_percent(self) -> float:
        return round(float(np.average(self.percent, weights=self.sqft)), 1)


@dataclass(frozen=True)
class _Window:
    network: Network
    labels: Ints
    is_counted: Mask
    """Its off-site cells that no finer window has."""
    stop: Mask
    """Where the next window in takes over, or the site begins."""
    to_site_ft: Floats
    to_exit_ft: Floats
    feeds: Ints

    @cached_property
    def is_divide(self) -> Mask:
        receiver = self.network.receiver
        return np.asarray(np.bincount(receiver, minlength=receiver.size) == 0)


class Start(NamedTuple):
    """The top of a path: a cell of the window at that depth."""

    depth: int
    cell: int


class Watershed:
    def __init__(self, flow: Flow, channel_acres: float) -> None:
        self._flow, self._channel_sqft = flow, channel_acres * SQFT_PER_ACRE
        self._on_site = flow.exits.on_site.ravel()
        self._is_exit = np.zeros(self._on_site.size, dtype=bool)
        self._is_exit[flow.exits.cells] = True
        self._drained_sqft = {0: flow.drained_sqft}

    def on_site(self, label: int) -> Samples:
        cells = np.flatnonzero((self._flow.labels == label) & self._on_site)
        return Samples.of(self._flow.network, cells)

    def upslope(self, label: int) -> Samples:
        return Samples.joined(
            *(
                Samples.of(each.network, np.flatnonzero((each.labels == label) & each.is_counted))
                for each in self._windows
            )
        )

    def starts(self, label: int, *, on_site: bool, land: Land, rain_in: float) -> list[Start]:
        """Returns the top of the longest path, and that of the slowest if it is another.

        Paths are ranked by a rough time: sheet flow, and then shallow flow on one even slope.
        """
        longest, slowest = [], []
        for depth, window in enumerate(self._windows[: 1 if on_site else None]):
            own = self._on_site if on_site else window.is_counted
            if not (cells := np.flatnonzero((window.labels == label) & own)).size:
                continue
            tops = _tops(window, cells, land)
            hours = self._rough_hours(depth, tops, land, rain_in)
            longest.append((window.to_exit_ft[tops[0]], hours[0], Start(depth, int(tops[0]))))
            slowest.append((hours.max(), Start(depth, int(tops[hours.argmax()]))))
        if not longest:
            return []
        (_, longest_hours, farthest), (slowest_hours, other) = max(longest), max(slowest)
        return [farthest, other] if slowest_hours > SLOWER_TIMES * longest_hours else [farthest]

    def course(self, start: Start, *, to_exit: bool = True) -> Course:
        """Returns the path to where it leaves the site, or else only as far as the site's edge."""
        legs, cell = [], start.cell
        for depth in range(start.depth, 0, -1):
            window = self._windows[depth]
            legs.append(self.leg(depth, downstream(window.network.receiver, cell, window.stop)))
            cell = int(window.feeds[cell])
        stop = self._is_exit if to_exit else self._on_site
        return Course((*legs, self.leg(0, downstream(self._flow.network.receiver, cell, stop))))

    def approach(self, exit_cell: int) -> Course:
        """The main stem, as it comes down to an exit."""
        cells, receiver, columns = (
            [exit_cell],
            self._flow.network.receiver,
            self._flow.network.grid.shape[1],
        )
        around = np.array([row * columns + column for row in (-1, 0, 1) for column in (-1, 0, 1)])
        for _ in range(self._flow.network.grid.cells_across(APPROACH_FT) + 1):
            near = (cells[-1] + around).clip(0, receiver.size - 1)
            if not (donors := near[(receiver[near] == cells[-1]) & (near != cells[-1])]).size:
                break
            cells.append(int(donors[self._flow.drained_sqft[donors].argmax()]))
        return Course((self.leg(0, np.array(cells[::-1])),))

    def leg(self, depth: int, cells: Ints) -> Leg:
        network = self._windows[depth].network if depth else self._flow.network
        if depth not in self._drained_sqft:
            sqft = network.has_ground.ravel() * network.grid.cell_sqft
            self._drained_sqft[depth] = accumulate(network.receiver, sqft)
        drained_sqft = self._drained_sqft[depth][cells]
        # Coarse cells show no section, so far from the site a channel starts by its land alone.
        is_concentrated = drained_sqft >= FAR_CHANNEL_TIMES * self._channel_sqft
        return Leg(
            network,
            cells,
            is_concentrated if depth else self._flow.concentrated[cells],
            drained_sqft,
        )

    def _rough_hours(self, depth: int, tops: Ints, land: Land, rain_in: float) -> Floats:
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
            np.maximum(100 * fall_ft / length_ft, LEAST_PERCENT)
            for fall_ft, length_ft in ((top_ft - end_ft, sheet_ft), (end_ft - exit_ft, shallow_ft))
        )
        hours = sheet_hours(n, sheet_ft, sheet, rain_in)
        hours += shallow_ft / (SECONDS_PER_HOUR * SHALLOW_FPS[False] * np.sqrt(shallow / 100))
        # Standing water is no sheet flow, though it is as level as any.
        is_wet = network.filled_ft.take(ends) - network.ground_ft.take(ends) > WET_FT
        is_wet[0] = False
        return np.asarray(hours * ~is_wet)

    @cached_property
    def _windows(self) -> list[_Window]:
        flow, upslope = self._flow, self._flow.upslope

        def counted(depth: int, network: Network) -> Mask:
            return (
                (coverage(upslope.band(depth), network.grid) >= 0.5) & network.has_ground
            ).ravel()

        def feet_to(network: Network, among: Mask, stop: Mask) -> Floats:
            grid = network.grid
            return steps_to(network.receiver, among, stop, grid.shape[1]) * grid.cell_ft

        near, drains = flow.network, flow.labels > 0
        to_site_ft, to_exit_ft = (
            feet_to(near, drains, each) for each in (self._on_site, self._is_exit)
        )
        is_counted = counted(0, near) & ~self._on_site
        windows = [
            _Window(
                near, flow.labels, is_counted, self._on_site, to_site_ft, to_exit_ft, near.receiver
            )
        ]
        for depth, ring in enumerate(upslope.rings, start=1):
            inner, feeds = windows[-1], ring.feeds
            labels = np.where(feeds >= 0, inner.labels[feeds], 0)
            own_ft = feet_to(ring.network, labels > 0, ring.is_inside)
            totals = (own_ft + inner.to_site_ft[feeds], own_ft + inner.to_exit_ft[feeds])
            windows.append(
                _Window(
                    ring.network,
                    labels,
                    counted(depth, ring.network),
                    ring.is_inside,
                    *totals,
                    feeds,
                )
            )
        return windows


def _tops(window: _Window, cells: Ints, land: Land) -> Ints:
    """Where the slowest path may start: the farthest cell, that of each cover, and the divides."""
    some = cells[spread_over(cells.size, MAX_COVER_SAMPLES)]
    n = land.sheet_n(window.network.grid.centres(some))
    covers = [some[n == each] for each in np.unique(n) if (n == each).mean() >= MIN_COVER_SHARE]
    farthest = [each[window.to_exit_ft[each].argmax()] for each in (cells, *covers)]
    divides = cells[window.is_divide[cells]]
    return np.concatenate([farthest, divides[spread_over(divides.size, MAX_TOPS)]])
