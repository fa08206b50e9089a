"""The slopes that the disturbed ground has in one stage, between its fences, berms and linings.

One stage or layout differs little from another. So the ground is cut into hillslopes that share no
runoff, and only those that differ from the likest earlier search are searched again.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.factors import Factor
from ...model.grid import Floats, Grid, Ints, Mask
from ...model.settings import LsMethod
from ...recent import Recent
from ...terrain.cells import grown, large_patches, shrunk, window_around
from ...terrain.flow.accumulation import downstream_path, path_ends
from ..controls.linings_and_ditch_checks import EDGE_FT
from ..controls.routes import RunoffRoutes
from .slope_search import (
    MAX_SLOPE_FT,
    MIN_SLOPE_FT,
    Hillside,
    WorstStretches,
    greatest_above,
    longest_above_ft,
    to_the_end_ft,
    walk_starts,
    worst_stretches,
)
from .slopes import GROUNDS, SETTLING_DEPTH_FT, Erodibility, Relief, places_below
from .usle import UsleSlope, segment_factor

# Less ground than this, with slopes too short to search, is only a ragged edge of the work.
MIN_STRIP_SQFT = 400
# A divide is found only to within a few cells, so less overland flow than this is none.
MIN_RUN_ON_FT = 6
# The hillslopes are put into about so many groups, by where they end.
GROUPS = 64
# Each ground keeps its last searches up to so many cells in all, and the lines of so many slopes.
SEARCH_CELLS_KEPT, MAX_LINES_KEPT = 600_000, 2000


class _Breaks(NamedTuple):
    """All that a search takes from its stage."""

    is_overland: Mask
    is_fence: Mask
    is_lined: Mask

    def differences(self, other: "_Breaks") -> Mask:
        """Returns the cells at which the two differ."""
        first, second, third = map(np.not_equal, self, other)
        return np.asarray(first | second | third)


@dataclass(frozen=True, eq=False)
class StageSlopes:
    """The worst slope that ends at each cell, with the fences, berms and traps of one stage."""

    breaks: _Breaks
    is_open: Mask
    """The overland flow on the disturbed ground."""
    from_outside_ft: Floats
    is_cut_off: Mask
    """The flow from beyond the work that passes each cell, and whether that may be longer."""
    own_ft: Floats
    outside_ft: Floats
    """The longest overland flow above each cell: on the disturbed ground, and beyond it."""
    inside_ft: Floats
    """The part of `own_ft` that is lined, or of another phase."""
    is_short: Mask
    marks: Ints
    """What the walks took from each cell, apart from its run-on, as bits."""
    stretches: WorstStretches

    def above_ft(self, cell: int) -> float:
        """Returns the longest overland flow above a cell."""
        return float(self.own_ft[cell] + self.outside_ft[cell])

    def run_on_ft(self) -> Floats:
        """Returns the overland flow above a slope that starts at each cell."""
        return _unless_slight(self.outside_ft + self.inside_ft)


class SlopeFinder:
    """Searches one ground for its slopes, with any controls and linings."""

    def __init__(self, relief: Relief, areas: Ints, k: Floats, method: LsMethod) -> None:
        """`areas` numbers the disturbed cells by drainage area, and `k` gives each its K."""
        self.relief, self.method, self._k, terrain = relief, method, k, relief.terrain
        self._is_work = (areas > 0) & ~np.isnan(k)
        self._is_dry = (terrain.filled_ft - terrain.ground_ft < SETTLING_DEPTH_FT) & ~terrain.water
        self._cells = cells = np.flatnonzero(self._is_work)
        linked = np.where(relief.step_ft[cells] > 0, places_below(terrain.receiver, cells), -1)
        is_channel = terrain.concentrated[cells]
        is_last = (linked < 0) | is_channel | is_channel[linked]
        feet = cells[path_ends(np.where(is_last, np.arange(cells.size), linked))]
        side, columns = math.isqrt(cells.size // GROUPS) + 1, terrain.grid.shape[1]
        self._groups = groups = _ranks(feet // columns // side * columns + feet % columns // side)
        self._group_count = int(groups.max(initial=0)) + 1
        joins = np.flatnonzero((linked >= 0) & (groups != groups[linked]))
        self._joins = np.array([joins, linked[joins]])
        """Where one group runs into another, if a channel there is dry."""
        kinds = _ranks(areas[cells] * (relief.zones.max() + 1) + relief.zones[cells])
        tables, own = np.unique(kinds * self._group_count + groups, return_inverse=True)
        self._tables, self._kinds = np.zeros((2, areas.size), dtype=np.int32)
        self._tables[cells], self._kinds[cells], self._table_count = own, kinds, max(tables.size, 1)
        self._firsts = np.flatnonzero(np.diff(tables // self._group_count, prepend=-1))
        self._searches = Recent[StageSlopes](max(SEARCH_CELLS_KEPT // areas.size, 2))
        self._by_length, self._k_ls = Recent[Floats](1), Recent[tuple[Ints, Floats]](1)
        self._narrow, self._gaps = Recent[Mask](2), Recent[Mask](2)
        self._lines = Recent[tuple[Geometry, float, str, tuple[Factor, ...]]](MAX_LINES_KEPT)

    @property
    def has_searched(self) -> bool:
        """Whether it has an earlier search to start from."""
        return bool(self._searches.values())

    def slopes(self, routes: RunoffRoutes, is_lined: Mask) -> StageSlopes:
        """Returns those of some routes. The runoff of lined cells lengthens the slopes below."""
        terrain = self.relief.terrain
        is_channel = routes.concentrated & (terrain.concentrated | ~routes.in_trap)
        is_overland = terrain.has_ground & ~(is_channel | routes.on_berm | routes.in_sound_trap)
        breaks = _Breaks(is_overland & self._is_dry, routes.fence_of >= 0, is_lined)
        return self._searches.get(np.packbits(breaks).tobytes(), lambda: self._searched(breaks))

    def k_ls_by_cell(self, slopes: StageSlopes) -> tuple[Ints, Floats]:
        """Returns the cells of overland flow on the disturbed ground, and the K x LS of each.

        Each is a short segment below the flow that reaches it, so that their mean along a uniform
        slope is that slope's (Agriculture Handbook 537, "Irregular slopes").
        """
        return self._k_ls.get(slopes, lambda: self._k_ls_by_cell(slopes))

    def _k_ls_by_cell(self, slopes: StageSlopes) -> tuple[Ints, Floats]:
        relief, cells = self.relief, np.flatnonzero(slopes.is_open)
        step_ft = relief.step_ft[cells]
        step_ft = np.where(step_ft > 0, step_ft, relief.terrain.grid.cell_ft)
        above_ft = slopes.own_ft[cells] + _unless_slight(slopes.outside_ft[cells])
        above_ft = np.minimum(above_ft, MAX_SLOPE_FT)
        ls = segment_factor(relief.cell_percent[cells], step_ft, above_ft, self.method)
        return cells, self._k[cells] * ls

    def across(
        self, slopes: StageSlopes, feet: Ints, kinds: Ints, place_of: Ints
    ) -> tuple[Ints, Ints, Ints]:
        """Returns each kind of slope, each place that it crosses, and its worst one's foot there.

        They are in the order of the kinds and then of the places.
        """
        found, count = slopes.stretches, int(place_of.max()) + 1
        ends = (kinds * count + place_of[feet]) * count + place_of.take(found.top[feet])
        # Only the worst between two places counts, and cells side by side mostly share theirs.
        k_ls, firsts = found.k_ls[feet], np.flatnonzero(np.diff(ends, prepend=-1) != 0)
        most = np.repeat(np.maximum.reduceat(k_ls, firsts), np.diff(firsts, append=feet.size))
        order = np.flatnonzero(k_ls == most)
        order = order[np.argsort(-k_ls[order], kind="stable")]
        feet, kinds = feet[order], kinds[order]
        rank = np.unique(ends[order], return_index=True)[1]
        at, last, ranks, places = found.top[feet[rank]], np.full(rank.size, -1), [], []
        receiver = self.relief.terrain.receiver
        while rank.size:
            is_new = (place := place_of[at]) != last
            ranks.append(rank[is_new])
            places.append(place[is_new])
            goes_on = at != feet[rank]
            rank, at, last = rank[goes_on], receiver[at[goes_on]], place[goes_on]
        rank = np.concatenate(ranks)
        worst = np.full((kinds.max() + 1) * count, feet.size)
        np.minimum.at(worst, kinds[rank] * count + np.concatenate(places), rank)
        keys = np.flatnonzero(worst < feet.size)
        return keys // count, keys % count, feet[worst[keys]]

    def ending_at(self, slopes: StageSlopes, feet: Ints, soils: Erodibility) -> "SlopeEnds":
        """Returns the worst slopes that end at some cells, with no more of the search than that."""
        found, feet = slopes.stretches, np.unique(feet)
        by_length = self._by_length.get(slopes, lambda: self._worst_by_length(found))
        diverted_k_ls = np.maximum.reduceat(found.diverted_k_ls, self._firsts)
        own = found.k_ls[feet], found.top[feet], found.percent[feet], found.run_on_ft[feet]
        stretches = WorstStretches(*own, by_length, diverted_k_ls)
        return SlopeEnds(self, soils, feet, self._kinds[feet], stretches)

    def _worst_by_length(self, found: WorstStretches) -> Floats:
        kinds = [each.max(axis=0) for each in np.split(found.by_length, self._firsts[1:])]
        return np.maximum.accumulate(kinds, axis=1)

    def traced(
        self, top: int, foot: int, soils: Erodibility
    ) -> tuple[Geometry, float, str, tuple[Factor, ...]]:
        """Returns the line of a slope, with its K, its soils and the factors used."""
        return self._lines.get((top, foot), lambda: self._traced(top, foot, soils))

    def _traced(
        self, top: int, foot: int, soils: Erodibility
    ) -> tuple[Geometry, float, str, tuple[Factor, ...]]:
        terrain, cell_ft = self.relief.terrain, self.relief.terrain.grid.cell_ft
        stop = np.zeros(terrain.receiver.size, dtype=bool)
        stop[foot] = True
        path = downstream_path(terrain.receiver, top, stop)
        points = shapely.get_coordinates(terrain.line_through(path).simplify(0.6 * cell_ft))
        points[0], points[-1] = (
            _carried_on(points[before], points[end], self.relief.work, cell_ft)
            for before, end in ((1, 0), (-2, -1))
        )
        line = shapely.LineString(points)
        return (line, *soils.along(terrain.grid.centres(path)))

    def _searched(self, breaks: _Breaks) -> StageSlopes:
        relief, terrain = self.relief, self.relief.terrain
        terrain.progress.stop_if_cancelled()
        known = min(
            self._searches.values() or [self._without_slopes()],
            key=lambda each: np.count_nonzero(breaks.differences(each.breaks)),
        )
        found = replace(known, breaks=breaks, is_open=breaks.is_overland & self._is_work)
        if not np.array_equal(breaks.is_overland, known.breaks.is_overland):
            feet, is_cut_off = _from_outside(relief, breaks.is_overland, found.is_open)
            found = replace(found, from_outside_ft=feet * found.is_open, is_cut_off=is_cut_off)
        is_open, ahead, is_lined = found.is_open, terrain.receiver, breaks.is_lined
        goes_on = ~breaks.is_fence & (relief.step_ft > 0)
        is_same = goes_on & is_open & is_open[ahead] & (is_lined == is_lined[ahead])
        is_same &= is_lined | self._keeps_its_zone
        cells = self._hillslopes(breaks.differences(known.breaks), known, found)
        found = _with_lengths(found, relief, cells, goes_on, is_same)
        found = replace(found, outside_ft=_across_the_slope(found, known, terrain.grid))

        key = np.packbits([found.is_short, is_lined]).tobytes()
        is_narrow = self._narrow.get(key, lambda: self._narrow_strips(found.is_short, is_lined))
        is_bare, is_linked = is_open & ~is_lined, is_same & ~is_lined
        is_top = is_bare.copy()
        is_top[ahead[is_linked]] = False
        hill = Hillside(
            terrain.grid,
            terrain.ground_ft,
            np.where(is_linked, ahead, -1),
            is_bare,
            is_narrow | relief.is_steep,
            relief.is_bank,
            relief.max_percent,
            self._k,
            found.run_on_ft(),
            is_top,
            walk_starts(is_top, is_bare, terrain.grid),
        )
        bits = is_bare, is_linked, is_narrow & is_bare, hill.is_start
        marks = sum(each.view(np.uint8) << place for place, each in enumerate(bits))
        is_changed = (marks != known.marks) | (
            hill.is_start & (hill.run_on_ft != known.run_on_ft())
        )
        cells = self._hillslopes(is_changed, known, found)
        stretches = worst_stretches(hill, self._tables, self.method, known.stretches, cells)
        return replace(found, marks=np.asarray(marks), stretches=stretches)

    def _narrow_strips(self, is_short: Mask, is_lined: Mask) -> Mask:
        """The ground whose slopes are too short to search, and that is enough to count."""
        terrain, grid = self.relief.terrain, self.relief.terrain.grid
        min_cells = MIN_STRIP_SQFT / grid.cell_sqft
        key = np.packbits(is_lined).tobytes()
        is_gap = is_short & self._gaps.get(key, lambda: _between_linings(is_lined, grid))
        is_narrow = large_patches(is_short.reshape(grid.shape), min_cells).ravel()
        # A lining is taken to reach a little beyond its edge, and so into each gap.
        if is_gap.any() and np.count_nonzero(terrain.grown(is_gap, EDGE_FT)) >= min_cells:
            is_narrow |= is_gap
        return is_narrow

    @cached_property
    def _keeps_its_zone(self) -> Mask:
        zones = self.relief.zones
        return np.asarray(zones == zones[self.relief.terrain.receiver])

    def _without_slopes(self) -> StageSlopes:
        no_ft, no = np.zeros(self._k.size), np.zeros(self._k.size, dtype=bool)
        none, marks = WorstStretches.none(no.size, self._table_count), no.astype(np.uint8)
        return StageSlopes(_Breaks(no, no, no), no, no_ft, no, no_ft, no_ft, no_ft, no, marks, none)

    def _hillslopes(self, is_changed: Mask, *searches: StageSlopes) -> Ints:
        """The cells of the groups that have a change, and of any that a slope joins to those."""
        cells, is_touched = self._cells, np.zeros(self._group_count, dtype=bool)
        is_touched[self._groups[is_changed[cells]]] = True
        is_joined = np.any([each.is_open[cells[self._joins]].all(axis=0) for each in searches], 0)
        pairs = self._groups[self._joins[:, is_joined]]
        while (is_half := is_touched[pairs[0]] != is_touched[pairs[1]]).any():
            is_touched[pairs[:, is_half]] = True
        return np.asarray(cells[is_touched[self._groups]])


@dataclass(frozen=True, eq=False)
class SlopeEnds:
    """The worst slopes that end at a few cells. The arrays have a value for each of `feet`."""

    finder: SlopeFinder
    soils: Erodibility
    feet: Ints
    tables: Ints
    stretches: WorstStretches
    """Each of its tables has the worst of at most each length, in one area and zone."""

    def slope(self, foot: int) -> UsleSlope:
        """Returns the one that ends at a cell, with its line and its soil."""
        found, at = self.stretches, self.feet.searchsorted(foot)
        line, k, soil, factors = self.finder.traced(int(found.top[at]), foot, self.soils)
        return UsleSlope(
            round(float(found.percent[at]), 1),
            max(round(line.length), 1),
            k,
            self.finder.method,
            soil,
            factors,
            line,
            ground=GROUNDS[self.finder.relief.terrain.condition],
            run_on_ft=round(float(found.run_on_ft[at])),
            worst_by_length=found.by_length[self.tables[at]],
            diverted_k_ls=float(found.diverted_k_ls[self.tables[at]]),
        )


def _ranks(numbers: Ints) -> Ints:
    return np.unique(numbers, return_inverse=True)[1]


def _unless_slight(run_on_ft: Floats) -> Floats:
    return run_on_ft * (run_on_ft >= MIN_RUN_ON_FT)


def _with_lengths(
    slopes: StageSlopes, relief: Relief, cells: Ints, goes_on: Mask, is_same: Mask
) -> StageSlopes:
    """Measures the flow above the cells of some whole hillslopes again."""
    own_ft, inside_ft = slopes.own_ft.copy(), slopes.inside_ft.copy()
    is_short = slopes.is_short.copy()
    own_ft[cells] = inside_ft[cells] = is_short[cells] = 0
    cells, ahead = cells[slopes.is_open[cells]], relief.terrain.receiver
    step_ft, linked = (
        relief.step_ft[cells],
        np.where(goes_on[cells], places_below(ahead, cells), -1),
    )
    own_ft[cells] = longest_above_ft(linked, step_ft)
    # The disturbed ground above a slope counts too, where it is lined or of another phase.
    crosses = (linked >= 0) & ~is_same[cells]
    np.maximum.at(inside_ft, ahead[cells[crosses]], (own_ft[cells] + step_ft)[crosses])
    linked[crosses] = -1
    inside_ft[cells] = greatest_above(linked, inside_ft[cells])
    through_ft = greatest_above(linked, to_the_end_ft(linked, step_ft))
    is_short[cells] = through_ft < MIN_SLOPE_FT + relief.terrain.grid.cell_ft
    return replace(slopes, own_ft=own_ft, inside_ft=inside_ft, is_short=is_short)


def _between_linings(is_lined: Mask, grid: Grid) -> Mask:
    """The bare ground that has mat or stone close by on both sides. Its patches add up."""
    if not is_lined.any():
        return is_lined
    reach = grid.cells_across(MIN_SLOPE_FT / 2)
    return shrunk(grown(is_lined.reshape(grid.shape), reach), reach).ravel() & ~is_lined


def _from_outside(relief: Relief, is_overland: Mask, is_work: Mask) -> tuple[Floats, Mask]:
    """The overland flow from beyond the work that passes each cell, and where it may be longer.

    Only a berm, a channel or standing water ends it. It goes through a fence.
    """
    terrain, (arriving_ft, is_cut) = relief.terrain, relief.arriving
    cells = np.flatnonzero(is_overland & relief.drains_to_work)
    ahead = np.where(relief.step_ft[cells] > 0, places_below(terrain.receiver, cells), -1)
    step_ft = relief.step_ft[cells] * ~is_work[cells]
    # What arrives from further off enters by a cell of its own, as long as that flow.
    fed = np.flatnonzero(arriving_ft[cells])
    ahead_too, step_ft = np.append(ahead, fed), np.append(step_ft, arriving_ft[cells[fed]])
    length_ft, may_go_on = np.zeros(is_work.size), np.zeros(is_work.size, dtype=bool)
    length_ft[cells] = longest_above_ft(ahead_too, step_ft)[: cells.size]
    if is_cut[cells].any():
        may_go_on[cells] = greatest_above(ahead, is_cut[cells] * 1.0) > 0
    return length_ft, may_go_on


def _across_the_slope(slopes: StageSlopes, known: StageSlopes, grid: Grid) -> Floats:
    """Returns the flow from outside, less any that ran beside the work before it strayed in.

    Such a thread is part of the longer slope next to it, and not a short and far worse one.
    """
    if not slopes.from_outside_ft.any():
        return slopes.from_outside_ft
    is_changed = (slopes.own_ft != known.own_ft) | (slopes.from_outside_ft != known.from_outside_ft)
    if not is_changed.any():
        return known.outside_ft
    reach = grid.cells_across(MIN_SLOPE_FT)
    near, box = (window_around(is_changed.reshape(grid.shape), n * reach) for n in (1, 2))
    outside_ft, inside_ft = (
        each.reshape(grid.shape)[box] for each in (slopes.from_outside_ft, slopes.own_ft)
    )
    whole_ft, own_ft = (
        ndimage.maximum_filter(each, 2 * reach + 1) for each in (outside_ft + inside_ft, inside_ft)
    )
    found_ft, boxed_ft = known.outside_ft.reshape(grid.shape).copy(), np.empty(grid.shape)
    boxed_ft[box] = np.minimum(outside_ft, whole_ft - own_ft)
    found_ft[near] = boxed_ft[near]
    return found_ft.ravel()


def _carried_on(before: Floats, end: Floats, work: Geometry, cell_ft: float) -> Floats:
    """From a cell's centre to the limits if they are that near, or else to the cell's edge."""
    direction = (end - before) / np.hypot(*(end - before))
    inside_ft = shapely.LineString([end, end + 1.5 * cell_ft * direction]).intersection(work).length
    return end + direction * (inside_ft if inside_ft < 1.49 * cell_ft else cell_ft / 2)
