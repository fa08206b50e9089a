"""The land that drains by each way off the site, as samples of its cells and its longest path."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...model.grid import Floats, Ints, Mask
from ...units import SQFT_PER_ACRE
from ..coverage import coverage
from ..drainage.flow import Flow
from ..drainage.network import Network
from ..drainage.trees import accumulate, downstream, steps_to
from ..faces import spread_over
from .courses import Course, Leg

MOST_SAMPLES = 4000
APPROACH_FT = 50
FAR_CHANNEL_TIMES = 10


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

    def longest_on_site(self, label: int) -> Course:
        own = (self._flow.labels == label) & self._on_site
        cell = int(np.where(own, self._windows[0].to_exit_ft, -1).argmax())
        return self._course(0, cell, self._is_exit)

    def longest_upslope(self, label: int, *, to_exit: bool) -> Course:
        """From off the site, as far as its edge or on to where it leaves again."""
        farthest = []
        for depth, window in enumerate(self._windows):
            far_ft = window.to_exit_ft if to_exit else window.to_site_ft
            far_ft = np.where((window.labels == label) & window.is_counted, far_ft, -1)
            farthest.append((float(far_ft.max()), depth, int(far_ft.argmax())))
        _, depth, cell = max(farthest)
        return self._course(depth, cell, self._is_exit if to_exit else self._on_site)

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

    def _course(self, depth: int, cell: int, stop: Mask) -> Course:
        legs = []
        for outer in range(depth, 0, -1):
            window = self._windows[outer]
            legs.append(self.leg(outer, downstream(window.network.receiver, cell, window.stop)))
            cell = int(window.feeds[cell])
        return Course((*legs, self.leg(0, downstream(self._flow.network.receiver, cell, stop))))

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
