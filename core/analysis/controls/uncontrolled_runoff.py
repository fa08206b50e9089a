"""Runoff that passes no control: that which leaves the work, and that which runs onto it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Geometry

from ...model.evidence import Doubt, Range
from ...model.geometry import EMPTY, lines_of
from ...model.grid import Floats, Ints, Mask
from ...terrain.cells import patches
from ...terrain.contours import outline
from ...terrain.flow.accumulation import path_ends
from ...text import message
from ...units import SQFT_PER_ACRE
from ..drainage.discharges import Discharge
from .routes import RunoffRoutes

# This much ground in all is a sliver along a divide, or round the end of a fence.
SLIVER_SQFT = 200
SAME_EXIT_FT = 12
SAME_OUTFALL_FT = 30
MAX_PATHS = 12

SLOWED = Doubt(
    message("it passes a ditch check, a pond or another control whose size was not checked"),
    message("Show that this control is enough, or add a fence or a trap."),
    is_missing_input=False,
)
DIVIDES = Doubt(
    message("the divides of so little ground are found only to about a cell"),
    message("Extend the controls around that ground."),
    is_missing_input=False,
)
SLIVERS = Doubt(
    message("it is one of several small leaks that add up"),
    message("Close each of them."),
    is_missing_input=False,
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
    sqft: Range
    """Of disturbed ground."""
    cells: Ints
    ends: Ints
    """Where the runoff of each of the cells gets away."""
    outfall: Discharge | None
    """That of the final ground by which a channel leaves, if there is one."""

    @property
    def places(self) -> list[Geometry]:
        """The points where most of it goes, the worst first."""
        mains = np.array([_middle_of_most(ends) for ends in self._main_ends])
        return list(shapely.points(self.routes.terrain.grid.centres(mains)))

    @cached_property
    def _main_ends(self) -> list[Ints]:
        if self.exit_kind is not ExitKind.SHEET:
            return [self.ends]
        groups = [ends for _, ends in _by_place(self.routes, self.cells, self.ends)[:MAX_PATHS]]
        # Beside a large leak, a path or two are not worth showing.
        return [ends for ends in groups if ends.size >= groups[0].size / 100]

    def lines(self) -> Geometry:
        """Returns the main paths to its places, and the reach of boundary that a sheet crosses."""
        routes, grid, reach = self.routes, self.routes.terrain.grid, EMPTY
        mains = [_middle_of_most(ends) for ends in self._main_ends]
        if self.exit_kind is ExitKind.SHEET:
            near = routes.terrain.grown(routes.mask_of(*self._main_ends), 3 * grid.cell_ft)
            reach = routes.plan.site.boundary & outline(near.reshape(grid.shape) * 1.0, grid)
        return lines_of(shapely.GeometryCollection([reach, *routes.paths_to(mains, self.cells)]))


class _ExitGroup(NamedTuple):
    """Cells whose runoff gets away together, before slivers are left out."""

    exit_kind: ExitKind
    cells: Ints
    ends: Ints
    outfall: Discharge | None = None


def find_uncontrolled_runoff(
    routes: RunoffRoutes, outfalls: Sequence[Discharge], unsure: list[tuple[Ints, Doubt]]
) -> list[UncontrolledRunoff]:
    """Returns the leaks, unless together they are a sliver.

    Runoff that enters a stream on the site, and then leaves in it, is two leaks. `unsure` has the
    cells of each control that may not work, with why: what it alone catches may get away too.
    """
    terrain = routes.terrain
    sure = routes.catches & ~routes.mask_of(*(cells for cells, _ in unsure))
    escapes = routes.sources & ~routes.tributary_to(sure) if unsure else routes.uncaught
    if not (cells := np.flatnonzero(escapes)).size:
        return []
    exits = path_ends(routes.receiver, terrain.off_site)[cells]
    shores = routes.first_reached(routes.mask_of())[cells]
    is_inlet = np.isin(exits, list(terrain.inlets))
    is_lost = ~terrain.off_site[exits] & ~is_inlet & ~terrain.sinks[exits]
    last = shapely.points(terrain.grid.centres(exits[is_lost]))
    is_lost[is_lost] = ~shapely.dwithin(last, routes.plan.site.boundary, 2 * terrain.grid.cell_ft)
    is_channel = (routes.concentrated[exits] | is_inlet | terrain.water[shores]) & ~is_lost
    is_wet = terrain.water[shores]
    leaving = [
        _ExitGroup(ExitKind.SHEET, cells[is_sheet := ~is_channel & ~is_lost], exits[is_sheet]),
        _ExitGroup(ExitKind.UNKNOWN, cells[is_lost], exits[is_lost]),
        *(
            group
            for each in _by_place(routes, cells[is_channel], exits[is_channel])
            for group in _by_outfall(routes, outfalls, *each)
        ),
    ]
    wet = [
        _ExitGroup(ExitKind.WATER, *each)
        for each in _by_place(routes, cells[is_wet], shores[is_wet])
    ]
    doubted = [(routes.tributary_to(routes.mask_of(own)), doubt) for own, doubt in unsure]
    return [leak for groups in (leaving, wet) for leak in _without_slivers(routes, groups, doubted)]


def _by_outfall(
    routes: RunoffRoutes, outfalls: Sequence[Discharge], cells: Ints, ends: Ints
) -> list[_ExitGroup]:
    """Flow that leaves over a wide front, as through a wetland, may touch several outfalls."""
    exits, exit_of = np.unique(ends, return_inverse=True)
    points = shapely.points(routes.terrain.grid.centres(exits))
    apart_ft = [shapely.distance(points, (each.structure or each).geometry) for each in outfalls]
    touched = [number for number, feet in enumerate(apart_ft) if feet.min() <= SAME_OUTFALL_FT]
    if not touched:
        return [_ExitGroup(ExitKind.CHANNEL, cells, ends)]
    nearest = np.argmin([apart_ft[number] for number in touched], axis=0)[exit_of]
    return [
        _ExitGroup(ExitKind.CHANNEL, cells[nearest == n], ends[nearest == n], outfalls[touched[n]])
        for n in np.unique(nearest)
    ]


def _without_slivers(
    routes: RunoffRoutes, groups: list[_ExitGroup], doubted: list[tuple[Mask, Doubt]]
) -> list[UncontrolledRunoff]:
    sizes_sqft = [each.cells.size * routes.terrain.grid.cell_sqft for each in groups]
    small_sqft = sum(sqft for sqft in sizes_sqft if sqft <= SLIVER_SQFT)
    leaks = []
    for (exit_kind, cells, ends, outfall), sqft in zip(groups, sizes_sqft, strict=True):
        if sqft > SLIVER_SQFT or (sqft and small_sqft > SLIVER_SQFT):
            area = _area_sqft(routes, cells, doubted)
            area = area.widened(SLIVERS, up=(small_sqft - sqft) * (sqft <= SLIVER_SQFT))
            leaks.append(UncontrolledRunoff(routes, exit_kind, area, cells, ends, outfall))
    return leaks


def _area_sqft(routes: RunoffRoutes, cells: Ints, doubted: list[tuple[Mask, Doubt]]) -> Range:
    grid, is_uncaught = routes.terrain.grid, routes.uncaught[cells]
    is_slowed = is_uncaught & routes.is_slowed[cells]
    loose = cells[is_uncaught & ~is_slowed]
    beside = (loose[:, None] + (1, -1, grid.shape[1], -grid.shape[1])).ravel()
    others = routes.sources & ~routes.mask_of(cells)
    divide_cells = min(np.count_nonzero(others.take(beside, mode="clip")) / 2, loose.size)
    area = Range(float(is_uncaught.sum())).widened(SLOWED, down=float(is_slowed.sum()))
    area, left = area.widened(DIVIDES, down=divide_cells), cells[~is_uncaught]
    for passes, doubt in doubted:
        area, left = area.widened(doubt, up=float(passes[left].sum())), left[~passes[left]]
    return area * grid.cell_sqft


def _by_place(routes: RunoffRoutes, cells: Ints, ends: Ints) -> list[tuple[Ints, Ints]]:
    """The cells and their ends, in groups whose ends lie together, the largest first."""
    if not cells.size:
        return []
    near = routes.terrain.grown(routes.mask_of(ends), SAME_EXIT_FT)
    label_of = patches(near.reshape(routes.terrain.grid.shape))[0].ravel()[ends]
    labels, counts = np.unique(label_of, return_counts=True)
    return [(cells[label_of == n], ends[label_of == n]) for n in labels[np.argsort(-counts)]]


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
    stop = (
        routes.catches
        | terrain.water
        | ~terrain.mask(outside.buffer(SAME_EXIT_FT) | routes.plan.site)
    )
    is_caught = routes.catches[path_ends(routes.receiver, stop)] & terrain.mask(outside)
    return float(outside.area - np.count_nonzero(is_caught) * terrain.grid.cell_sqft)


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
    cells = np.flatnonzero(~terrain.on_site & (terrain.weights_sqft > 0))
    entries = path_ends(routes.receiver, is_work | terrain.water)[cells]
    enters = is_work[entries]
    entry_sqft = np.bincount(entries[enters], terrain.weights_sqft[cells[enters]], is_work.size)
    trapped = (entry_sqft > 0) & routes.is_trapped
    loose = np.flatnonzero((entry_sqft > 0) & ~trapped)
    trapped_acres = float(entry_sqft[trapped].sum()) / SQFT_PER_ACRE
    return RunOn(routes, trapped, trapped_acres, loose, entry_sqft[loose])
