"""Runoff that passes no control: that which leaves the work, and that which runs onto it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from ...model.evidence import Doubt, Range
from ...model.geometry import EMPTY, lines_of, parts
from ...model.grid import Floats, Ints, Mask
from ...model.roles import AREA
from ...terrain.cells import patches
from ...terrain.contours import outline
from ...terrain.flow.accumulation import path_ends
from ...text import message
from ...units import SQFT_PER_ACRE
from ..drainage.discharges import Discharge, DischargeKind
from .control import Control
from .routes import BORDERLINE_FLOW, RunoffRoutes

# This much ground in all is a sliver along a divide, or round the end of a fence.
SLIVER_SQFT = 200
SAME_EXIT_FT = 12
SAME_OUTFALL_FT = 30
MAX_PATHS = 12
# The cosine of the widest angle between two paths down one hillside.
SAME_WAY = 0.25

SLOWED = Doubt.to_judge(
    message("it passes a ditch check, a pond or another control whose size was not checked"),
    message("Show that this control is enough, or add a fence or a trap."),
)
SMALL_BYPASS = Doubt.to_judge(
    message("what bypasses an inlet is only just too much to neglect"),
    message("Give the inlet a larger grate, or put a control below it."),
)
DIVIDES = Doubt.to_judge(
    message("the divides of so little ground are found only to about a cell"),
    message("Extend the controls around that ground."),
)
SLIVERS = Doubt.to_judge(
    message("it is one of several small leaks that add up"), message("Close each of them.")
)
ACROSS_THE_PAD = Doubt.to_judge(
    message("a fence crosses a tracking pad, where it must be open for vehicles"),
    message("End it at the pad, and lead that runoff to a control."),
)


class ExitKind(Enum):
    """How runoff gets away: off the site as a sheet or in a channel, or into water."""

    SHEET = auto()
    CHANNEL = auto()
    """Or an inlet."""
    WATER = auto()
    UNKNOWN = auto()
    """The surface ends on the site."""


@dataclass(frozen=True, eq=False)
class UncontrolledRunoff:
    """All the sheet flow that gets away, or all that goes by one channel or into one water."""

    routes: RunoffRoutes
    exit_kind: ExitKind
    cells: Ints
    ends: Ints
    """Where the runoff of each of the cells gets away."""
    shares: Floats
    """How much of it does so. A cell whose runoff an inlet divides may be listed for each part."""
    outfall: Discharge | None = None
    """That of the final ground by which a channel leaves, if there is one."""
    sqft: Range = field(default=Range(0))
    """Of disturbed ground."""

    def part(self, which: Mask, **changes: Any) -> "UncontrolledRunoff":
        """Returns that from some of its cells."""
        own = replace(self, cells=self.cells[which], ends=self.ends[which])
        return replace(own, shares=self.shares[which], **changes)

    @property
    def places(self) -> list[Geometry]:
        """The points where most of it goes, the worst first."""
        mains = np.array([_middle_of_most(ends) for ends in self._main_ends])
        return list(self.routes.terrain.points(mains))

    @cached_property
    def _main_ends(self) -> list[Ints]:
        if self.exit_kind is not ExitKind.SHEET:
            return [self.ends]
        groups = [each.ends for each in _by_place(self)[:MAX_PATHS]]
        # Beside a large leak, a path or two are not worth showing.
        return [ends for ends in groups if ends.size >= groups[0].size / 100]

    @cached_property
    def hillside(self) -> Geometry:
        """The largest piece of its ground that drains one way. Beyond a ridge lies another."""
        grid, cells = self.routes.terrain.grid, self.cells
        if self.exit_kind is ExitKind.SHEET:
            ways = grid.centres(self.ends) - grid.centres(cells)
            main = ways[np.isin(self.ends, self._main_ends[0])].sum(axis=0)
            cells = cells[ways @ main >= SAME_WAY * np.hypot(*ways.T) * np.hypot(*main)]
        ground = outline(self.routes.mask_of(cells).reshape(grid.shape), grid)
        return max(parts(ground, AREA), key=lambda piece: piece.area, default=EMPTY)

    def lines(self) -> Geometry:
        """Returns the main paths to its places, and the reach of boundary that a sheet crosses."""
        routes, grid, reach = self.routes, self.routes.terrain.grid, EMPTY
        mains = [_middle_of_most(ends) for ends in self._main_ends]
        if self.exit_kind is ExitKind.SHEET:
            near = routes.terrain.grown(routes.mask_of(*self._main_ends), 3 * grid.cell_ft)
            reach = routes.plan.site.boundary & outline(near.reshape(grid.shape) * 1.0, grid)
        return lines_of(shapely.GeometryCollection([reach, *routes.paths_to(mains, self.cells)]))


def find_uncontrolled_runoff(
    routes: RunoffRoutes, outfalls: Sequence[Discharge], pads: list[Control]
) -> list[UncontrolledRunoff]:
    """Returns the leaks, unless together they are a sliver.

    Runoff that enters a stream on the site, and then leaves in it, is two leaks. What is caught
    only by a control that may not work may get away too.
    """
    terrain, unsure = routes.terrain, _unsure_controls(routes, pads)
    sure = routes.catches & ~routes.mask_of(*(cells for cells, _ in unsure))
    escapes = routes.sources & ~routes.tributary_to(sure) if unsure else routes.uncaught
    cells: Ints = np.flatnonzero(escapes)
    if not cells.size:
        return []
    shores, sure = routes.shores[cells], sure & ~terrain.off_site
    shares: Floats = np.ones(cells.size)
    if routes.sediment_flow.splits:
        stop = sure | terrain.off_site | terrain.water
        cells, shores, shares = routes.sediment_flow.ends_of(cells, stop)
        cells, shares, shores = cells[away := ~sure[shores]], shares[away], shores[away]
    exits = routes.exits[shores]
    is_inlet, is_wet = np.isin(exits, list(terrain.inlets)), terrain.water[shores]
    is_lost = ~terrain.off_site[exits] & ~is_inlet & ~terrain.sinks[exits]
    last = terrain.points(exits[is_lost])
    is_lost[is_lost] = ~shapely.dwithin(last, routes.plan.site.boundary, 2 * terrain.grid.cell_ft)
    is_channel = (routes.concentrated[exits] | is_inlet | is_wet) & ~is_lost
    every = UncontrolledRunoff(routes, ExitKind.CHANNEL, cells.astype(np.int32), exits, shares)
    leaving = [
        every.part(own, exit_kind=kind)
        for kind, own in ((ExitKind.SHEET, ~is_channel & ~is_lost), (ExitKind.UNKNOWN, is_lost))
    ]
    for group in _by_place(every.part(is_channel)):
        leaving += _by_outfall(group, outfalls)
    wet = _by_place(every.part(is_wet, exit_kind=ExitKind.WATER, ends=shores[is_wet]))
    doubted = [(routes.partly_to(routes.mask_of(own)), doubt) for own, doubt in unsure]
    return [*_measured(leaving, doubted), *_measured(wet, doubted)]


def _unsure_controls(routes: RunoffRoutes, pads: list[Control]) -> list[tuple[Ints, Doubt]]:
    """The cells of each control that may not work, with why."""
    unsound = (load for load in routes.trap_loads if load.holds_sediment and not load.is_sound)
    traps = [(load.cells, load.unreliability) for load in unsound]
    on_pads = (routes.terrain.cells_near(pad.occupied_ground.buffer(-2)) for pad in pads)
    gates = [(cells[routes.fence_of[cells] >= 0], ACROSS_THE_PAD) for cells in on_pads]
    fences = [(routes.across_borderline, BORDERLINE_FLOW), *gates]
    return [*traps, *(each for each in fences if each[0].size)]


def _by_outfall(
    leak: UncontrolledRunoff, outfalls: Sequence[Discharge]
) -> list[UncontrolledRunoff]:
    """Flow that leaves over a wide front, as through a wetland, may touch several outfalls."""
    exits, exit_of = np.unique(leak.ends, return_inverse=True)
    points = leak.routes.terrain.points(exits)
    apart_ft = [shapely.distance(points, _reach(each, leak.routes)) for each in outfalls]
    touched = [number for number, feet in enumerate(apart_ft) if feet.min() <= SAME_OUTFALL_FT]
    if not touched:
        return [leak]
    nearest = np.argmin([apart_ft[number] for number in touched], axis=0)[exit_of]
    shares = ((nearest == n, outfalls[touched[n]]) for n in np.unique(nearest))
    return [leak.part(own, outfall=outfall) for own, outfall in shares]


def _reach(outfall: Discharge, routes: RunoffRoutes) -> Geometry:
    """Where runoff that leaves by it is last seen. A sewer's is seen at its inlets and outlet."""
    if outfall.kind is not DischargeKind.SEWER:
        return (outfall.structure or outfall).geometry
    for system in routes.terrain.sewer.systems:
        if any(pipe.feature is outfall.structure for pipe in system.pipes):
            return shapely.MultiPoint([system.outlet, *(each.place for each in system.entries)])
    # Before it is built, what runs over its line does not leave by it.
    return shapely.MultiPoint()


def _measured(
    leaks: list[UncontrolledRunoff], doubted: list[tuple[Mask, Doubt]]
) -> Iterator[UncontrolledRunoff]:
    """Each with its area, but for the small ones if together they are a sliver."""
    sizes_sqft = [float(each.shares.sum()) * each.routes.terrain.grid.cell_sqft for each in leaks]
    small_sqft = sum(sqft for sqft in sizes_sqft if sqft <= SLIVER_SQFT)
    for leak, sqft in zip(leaks, sizes_sqft, strict=True):
        if sqft > SLIVER_SQFT or (sqft and small_sqft > SLIVER_SQFT):
            area = _area_sqft(leak, doubted)
            others_sqft = (small_sqft - sqft) * (sqft <= SLIVER_SQFT)
            yield replace(leak, sqft=area.widened(SLIVERS, up=others_sqft))


def _area_sqft(leak: UncontrolledRunoff, doubted: list[tuple[Mask, Doubt]]) -> Range:
    routes, cells, shares = leak.routes, leak.cells, leak.shares
    grid, is_uncaught = routes.terrain.grid, routes.uncaught[cells]
    is_bypass = is_uncaught & routes.is_nearly_caught[cells]
    is_slowed = is_uncaught & routes.is_slowed[cells] & ~is_bypass
    is_loose = is_uncaught & ~is_slowed & ~is_bypass
    loose, columns = cells[is_loose].astype(np.intp), grid.shape[1]
    others = (routes.sources & ~routes.mask_of(cells)).view(np.uint8)
    sides = sum(others.take(loose + step, mode="clip") for step in (1, -1, columns, -columns))
    divide_cells = min(float(sides @ shares[is_loose]) / 2, float(shares[is_loose].sum()))
    area = Range(float(shares[is_uncaught].sum())).widened(
        SLOWED, down=float(shares[is_slowed].sum())
    )
    area = area.widened(SMALL_BYPASS, down=float(shares[is_bypass].sum()))
    area, is_left = area.widened(DIVIDES, down=divide_cells), ~is_uncaught
    for passes, doubt in doubted:
        area = area.widened(doubt, up=float(shares[is_left & passes[cells]].sum()))
        is_left = is_left & ~passes[cells]
    return area * grid.cell_sqft


def _by_place(leak: UncontrolledRunoff) -> list[UncontrolledRunoff]:
    """Its parts whose ends lie together, the largest first."""
    if not leak.cells.size:
        return []
    terrain = leak.routes.terrain
    near = terrain.grown(leak.routes.mask_of(leak.ends), SAME_EXIT_FT)
    label_of = patches(near.reshape(terrain.grid.shape))[0].ravel()[leak.ends]
    labels, counts = np.unique(label_of, return_counts=True)
    return [leak.part(label_of == n) for n in labels[np.argsort(-counts)]]


def _middle_of_most(ends: Ints) -> int:
    """On a plane, many cells take the same."""
    cells, counts = np.unique(ends, return_counts=True)
    most = cells[counts >= 0.9 * counts.max()]
    return int(most[most.size // 2])


def uncaught_off_site_sqft(routes: RunoffRoutes, work: Geometry) -> float:
    """Returns how much of the bare work beyond the site passes no control at or beside it."""
    terrain = routes.terrain
    if (outside := work.intersection(routes.open_ground)).area <= SLIVER_SQFT:
        return 0.0
    is_far = ~terrain.mask(outside.buffer(SAME_EXIT_FT) | routes.plan.site)
    ends = path_ends(routes.receiver, routes.catches | terrain.water | is_far)
    return float(outside.area - terrain.area_sqft(routes.catches[ends] & terrain.mask(outside)))


@dataclass(frozen=True, eq=False)
class RunOn:
    """The off-site runoff that comes onto disturbed ground, on one set of routes."""

    routes: RunoffRoutes
    trapped: Mask
    """The cells at which it comes onto disturbed ground, and then passes a trap or a basin."""
    trapped_acres: float
    entries: Ints
    """The cells at which the rest comes onto disturbed ground."""
    entry_sqft: Floats

    @property
    def untrapped_acres(self) -> float:
        """The off-site land whose runoff crosses disturbed ground and passes no trap or basin."""
        return float(self.entry_sqft.sum()) / SQFT_PER_ACRE


def run_on(routes: RunoffRoutes) -> RunOn:
    """Returns where off-site runoff first meets the work, and how much land it comes from."""
    terrain, is_work = routes.terrain, routes.sources | routes.in_trap
    entries, sqft = routes.shared("run-on", partial(_arrivals, routes))
    ends, moving = entries.copy(), np.arange(entries.size)
    while moving.size:
        at = ends[moving]
        moving = moving[~(is_work[at] | terrain.water[at]) & (routes.receiver[at] != at)]
        ends[moving] = routes.receiver[ends[moving]]
    enters = is_work[ends]
    entry_sqft = np.bincount(ends[enters], sqft[enters], is_work.size)
    trapped = (entry_sqft > 0) & routes.is_trapped
    loose = np.flatnonzero((entry_sqft > 0) & ~trapped)
    trapped_acres = float(entry_sqft[trapped].sum()) / SQFT_PER_ACRE
    return RunOn(routes, trapped, trapped_acres, loose, entry_sqft[loose])


def _arrivals(routes: RunoffRoutes) -> tuple[Ints, Floats]:
    """The cells at which off-site land first meets ground that is ever worked, and how much."""
    terrain, is_worked = routes.terrain, routes.terrain.disturbed | routes.in_trap
    cells = np.flatnonzero(~terrain.on_site & (terrain.weights_sqft > 0))
    ends = path_ends(routes.receiver, is_worked | terrain.water)[cells]
    entries, which = np.unique(ends[is_worked[ends]], return_inverse=True)
    return entries, np.bincount(which, terrain.weights_sqft[cells[is_worked[ends]]], entries.size)
