"""Cuts a drainage area at its ponds, and routes the subareas' hydrographs down to its outlet.

Each subarea has its own curve number and time of concentration. A pond's outflow is lagged by its
travel time, and added to the runoff of the subarea below.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from ...model.evidence import Range
from ...model.grid import Floats, Ints, Mask
from ...terrain.flow.accumulation import downstream_path
from ...terrain.flow.splitting import SplitFlow, turned
from ...units import SQFT_PER_ACRE
from ..drainage.runoff import RoutedFlow
from .land_cover import LandCover
from .level_pool import Hydrograph, PoolRouting, route_level_pool
from .peak_flow import (
    Catchment,
    CatchmentCalculator,
    CatchmentLand,
    CatchmentPart,
    runoff_hydrograph,
)
from .ponds import Pond
from .watershed import LandSamples, PathStart, TravelPath, Watershed

STEP_S = 30
# By then, every peak has passed.
DRAIN_HOURS = 4


@dataclass(frozen=True)
class Subarea:
    """The land that drains straight to one pond, or else straight to the area's outlet."""

    catchment: Catchment | None
    """None if it has no land of its own."""
    pond: Pond | None = None
    drains_to: int = -1
    """The place of the subarea that takes its pond's outflow. That is always a later one."""
    lag_hours: float = 0.0
    share: float = 1.0
    """Of its pond's outflow, what gets there. An inlet on the way may send the rest elsewhere."""


@dataclass(frozen=True, eq=False)
class RoutedStorm:
    """One storm's runoff at an area's outlet, and in each pond on its way."""

    hydrograph: Hydrograph
    """With no credit for a pond whose outlet is not known."""
    peak_cfs: Range
    routings: tuple[PoolRouting, ...]
    """By subarea. An unknown outlet is here the one that holds back the most."""


@dataclass(frozen=True)
class RoutedCatchment(Catchment):
    """Land with ponds in it. Its peaks are routed, and its own CN and Tc play no part in them."""

    subareas: tuple[Subarea, ...] = ()
    routed: tuple[RoutedStorm, ...] = ()
    """One for each of `STORM_YEARS`."""

    @property
    def ponds(self) -> list[tuple[Pond, list[PoolRouting]]]:
        """Each pond from the top down, with each storm's way through it."""
        ponds = enumerate(each.pond for each in self.subareas if each.pond)
        return [(pond, [each.routings[place] for each in self.routed]) for place, pond in ponds]


class Division:
    """The land above some cells of one ground, cut at the ponds that it drains through."""

    def __init__(
        self,
        flow: RoutedFlow,
        whole: Watershed,
        split: SplitFlow,
        ends: Ints,
        ponds: Sequence[Pond],
        within: Mask | None = None,
    ) -> None:
        """`split` may differ from the ground's own flow. No land counts but that `within`."""
        receiver = split.receiver
        self._flow, is_end = flow, np.zeros(receiver.size, dtype=bool)
        is_end[ends] = True
        at_ends = split.shared_among(is_end.astype(np.int16), 1)
        main = turned(receiver, at_ends.turns(1)) if at_ends else receiver
        ways = [(pond, _way_out(pond, main, flow.tributary_sqft, is_end)) for pond in ponds]
        # The farther from the outlet, the earlier.
        self._ways = sorted(((p, way) for p, way in ways if way.size), key=lambda e: -e[1].size)
        self._stops = np.zeros(receiver.size, np.int16)
        self._stops[ends] = len(self._ways) + 1
        for label, (pond, _) in enumerate(self._ways, start=1):
            self._stops[pond.cells] = label
        if (
            shared := split.shared_among(self._stops, len(self._ways) + 1)
            if self._ways
            else at_ends
        ):
            receiver = turned(receiver, shared.turns())
            shared = (
                shared if within is None else replace(shared, split_of=shared.split_of * within)
            )
        first, self._shared = replace(split, receiver=receiver).path_ends(self._stops > 0), shared
        self._labels = self._stops.take(first) * (True if within is None else within)
        self._divide = partial(whole.divided, receiver, self._labels, first, shared)
        self._samples_of: dict[tuple[int, CatchmentPart], LandSamples] = {}
        self._paths_from: dict[PathStart, TravelPath] = {}

    @cached_property
    def _watershed(self) -> Watershed:
        return self._divide()

    @cached_property
    def _cells(self) -> Ints:
        return np.flatnonzero(self._labels > 0)

    def holds(self, cells: Ints) -> Mask:
        """Returns whether any of the runoff of each of some cells comes to its ends."""
        return self._labels[cells] > 0

    @property
    def ponds(self) -> list[Pond]:
        """Those that lie above the cells, from the top down."""
        return [pond for pond, _ in self._ways]

    @property
    def is_partial(self) -> bool:
        """Whether more land may lie beyond the DEM."""
        return bool(self._flow.open_cells[self._cells].any())

    def acres(self, part: CatchmentPart = CatchmentPart.WHOLE) -> Floats:
        """Returns each subarea's land: all of it, or only that on the site or above it."""
        cells, exits = self._cells, self._flow.exits
        own_sqft = exits.site_sqft.take(cells) * (part is not CatchmentPart.UPSLOPE)
        other_sqft = self._flow.own_sqft[cells] * (part is not CatchmentPart.ON_SITE)
        sqft = np.where(exits.on_site.take(cells), own_sqft, other_sqft)
        if self._shared:
            return self._shared.totals(cells, sqft, self._labels[cells])[1:] / SQFT_PER_ACRE
        return np.bincount(self._labels[cells], sqft, len(self._ways) + 2)[1:] / SQFT_PER_ACRE

    def land(self, cover: LandCover) -> CatchmentLand | None:
        """Returns all of the land as one, or None if there is none."""
        labels = range(1, len(self._ways) + 2)
        samples = LandSamples.joined(*(self._samples(e, CatchmentPart.WHOLE) for e in labels))
        return (
            CatchmentLand.of(samples, float(self.acres().sum()), cover)
            if samples.sqft.size
            else None
        )

    def subareas(
        self, calculator: CatchmentCalculator, whole: CatchmentLand, part: CatchmentPart
    ) -> tuple[Subarea, ...]:
        """Returns them from the top down. One with no curve number of its own is like the whole."""
        found = []
        for label, acres in enumerate(self.acres(part).tolist(), start=1):
            catchment, samples = None, self._samples(label, part)
            if round(acres, 3) and samples.sqft.size:
                land = CatchmentLand.of(samples, acres, calculator.land)
                land = land if land.cn else replace(land, patches=whole.patches)
                paths = self._paths(label, part, calculator)
                catchment = calculator.catchment(part, land, paths, None)
            if label > len(self._ways):
                found.append(Subarea(catchment))
                continue
            pond, way = self._ways[label - 1]
            way = way[: int((self._stops[way] > label).argmax()) + 1]
            path = TravelPath((self._watershed.leg(0, way),))
            hours = calculator.travel_hours(path) if way.size > 1 else 0.0
            below = int(self._stops[way[-1]]) - 1 if way.size > 1 else len(self._ways)
            found.append(Subarea(catchment, pond, below, round(hours, 3), self._share(way)))
        return tuple(found)

    def _share(self, way: Ints) -> float:
        shared = self._shared
        if not (shared and way.size > 1 and (split := shared.split_of[way[1]])):
            return 1.0
        return round(float((shared.taken + shared.bypassed)[split, 1:].sum()), 3)

    def _samples(self, label: int, part: CatchmentPart) -> LandSamples:
        if (key := (label, part)) not in self._samples_of:
            own = [self._watershed.on_site(label)] if part is not CatchmentPart.UPSLOPE else []
            own += [self._watershed.upslope(label)] if part is not CatchmentPart.ON_SITE else []
            self._samples_of[key] = LandSamples.joined(*own)
        return self._samples_of[key]

    def _path_from(self, start: PathStart) -> TravelPath:
        if start not in self._paths_from:
            self._paths_from[start] = self._watershed.travel_path(start)
        return self._paths_from[start]

    def _paths(
        self, label: int, part: CatchmentPart, calculator: CatchmentCalculator
    ) -> list[TravelPath]:
        sides = {CatchmentPart.ON_SITE: [True], CatchmentPart.UPSLOPE: [False]}
        land, rain_in = calculator.land, calculator.two_year_rain_in
        return [
            self._path_from(start)
            for on_site in sides.get(part, [True, False])
            for start in self._watershed.starts(label, on_site=on_site, land=land, rain_in=rain_in)
        ]


def _way_out(pond: Pond, receiver: Ints, tributary_sqft: Floats, is_end: Mask) -> Ints:
    """The path from where its water last leaves it to the first end; none if it meets no end."""
    start = int(pond.cells[tributary_sqft[pond.cells].argmax()])
    path = downstream_path(receiver, start, np.zeros_like(is_end))
    path = path[np.flatnonzero(np.isin(path, pond.cells))[-1] :]
    met = np.flatnonzero(is_end[path])
    return path[: met[0] + 1 if met.size else 0]


def route_subareas(subareas: Sequence[Subarea], rain_in: float, distribution: str) -> RoutedStorm:
    """Returns a 24-hour storm's flow at the outlet, routed through each pond in turn."""
    own = [_runoff(each.catchment, rain_in, distribution) for each in subareas]
    if len(subareas) == 1:
        return RoutedStorm(own[0], Range(own[0].peak_cfs), ())

    def routed(*, credits_unknown: bool) -> tuple[Hydrograph, list[PoolRouting]]:
        inflows, routings = [each.at_step(STEP_S) for each in own], []
        for place, subarea in enumerate(subareas):
            if pond := subarea.pond:
                outflow = inflows[place]
                if credits_unknown or not pond.doubt:
                    trials = (route_level_pool(outflow, each, DRAIN_HOURS) for each in pond.ratings)
                    routings.append(min(trials, key=lambda each: each.outflow.peak_cfs))
                    outflow = routings[-1].outflow
                arriving = replace(outflow, cfs=subarea.share * outflow.cfs)
                inflows[subarea.drains_to] += arriving.lagged(subarea.lag_hours)
        return inflows[-1], routings

    least, routings = routed(credits_unknown=True)
    doubts = [each.pond.doubt for each in subareas if each.pond and each.pond.doubt]
    most = routed(credits_unknown=False)[0] if doubts else least
    least, most = sorted((least, most), key=lambda each: each.peak_cfs)
    peak_cfs = Range(most.peak_cfs)
    for doubt in doubts:
        peak_cfs = peak_cfs.widened(doubt, down=(most.peak_cfs - least.peak_cfs) / len(doubts))
    return RoutedStorm(most, peak_cfs, tuple(routings))


def without_idle_doubts(
    subareas: Sequence[Subarea], rain_in: float, distribution: str
) -> tuple[Subarea, ...]:
    """Returns them with no doubt on a spillway that the greatest storm does not reach."""
    found = list(subareas)
    for place, subarea in enumerate(subareas):
        if (pond := subarea.pond) and pond.doubt:
            if math.isinf(pond.known_below_ft):
                # What comes to the ponds below is not known either.
                break
            routing = route_subareas(found, rain_in, distribution).routings[place]
            if routing.peak_stage_ft > pond.known_below_ft:
                break
            found[place] = replace(subarea, pond=replace(pond, doubt=None))
    return tuple(found)


def _runoff(catchment: Catchment | None, rain_in: float, distribution: str) -> Hydrograph:
    if not (catchment and (cn := catchment.land.cn) and (tc_hours := catchment.tc_hours)):
        return Hydrograph(STEP_S, np.zeros(1))
    return runoff_hydrograph(catchment.land.acres, cn, tc_hours, rain_in, distribution)
