"""The slopes of the disturbed ground, as they are found on the terrain or drawn by the designer."""

import math
from collections import Counter
from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.columns import K_FACTOR, SLOPE_GROUND, SLOPE_PERCENT
from ...model.factors import Factor, Factors, distinct_factors
from ...model.geometry import parts, polygons_of, without_specks
from ...model.grid import Floats, Grid, Ints, Mask
from ...model.grounds import Condition
from ...model.paperwork import GradingState
from ...model.plan import Feature, Plan
from ...model.roles import LINE, FeatureKind
from ...model.settings import Methods
from ...terrain.cells import grown, large_patches, mean_around, shrunk
from ...terrain.contours import rounded_outline
from ...terrain.flow.accumulation import downstream_path, path_ends
from ..controls.linings_and_ditch_checks import EDGE_FT
from ..controls.routed_terrain import RoutedTerrain, steps_downhill_ft
from ..controls.routes import RunoffRoutes
from ..soils import MAX_K_FACTOR, ShapeFinder, erodibility, soil_name, texture_keys
from .slope_search import (
    MAX_SLOPE_FT,
    MIN_SLOPE_FT,
    Hillside,
    grade_percent,
    greatest_above,
    longest_above_ft,
    to_the_end_ft,
    worst_stretches,
)
from .usle import UsleSlope, segment_factor

GROUNDS = {Condition.EXISTING: GradingState.STRIPPED, Condition.PROPOSED: GradingState.GRADED}
CONDITIONS = {ground: condition for condition, ground in GROUNDS.items()}
# Sediment settles in standing water. A shallower dip is the noise of a survey.
SETTLING_DEPTH_FT = 0.25
# Ground that is steeper than about 6:1 is a bank.
BANK_PERCENT = 16
# Less ground than this, with slopes too short to search, is only a ragged edge of the work.
MIN_STRIP_SQFT = 400
# A divide is found only to within a few cells, so less overland flow than this is none.
MIN_RUN_ON_FT = 6


class Erodibility:
    """The soil's K factor at any point: the user's one value, or else the soil map's."""

    def __init__(self, plan: Plan, factors: Factors) -> None:
        methods, soils = plan.methods, plan.of(FeatureKind.SOIL)
        self._shapes = ShapeFinder([soil.geometry for soil in soils])
        self._names = [*map(soil_name, soils), ""]
        self._factors = [*(erodibility(soil, methods, factors) for soil in soils), None]
        self._believable_k = np.array([*(_believable_k(soil, factors) for soil in soils), 0])
        if methods.k_factor is not None:
            given = methods.stated("textures", "as given", k=methods.k_factor)
            self._factors = [given] * len(self._names)
        self._k = np.array([each["k"] if each else np.nan for each in self._factors])

    def at(self, xy: Floats) -> Floats:
        """Returns K at each point, or NaN where it is not known."""
        return self._k[self._shapes.first_holding(xy)]

    def understated_k(self, xy: Floats) -> float:
        """Returns the highest K that the soil map has at those points where a lower one is used."""
        soils = np.unique(self._shapes.first_holding(xy))
        believable = self._believable_k[soils]
        return float(believable[believable > self._k[soils]].max(initial=0))

    def along(self, xy: Floats) -> tuple[float, str, tuple[Factor, ...]]:
        """Returns the points' mean K, their soils from the commonest down, and the factors used."""
        soils = self._shapes.first_holding(xy)
        met = [index for index, _ in Counter(soils.tolist()).most_common()]
        names = dict.fromkeys(filter(None, (self._names[index] for index in met)))
        used = distinct_factors(filter(None, (self._factors[index] for index in met)))
        return round(float(self._k[soils].mean()), 3), ", ".join(names), tuple(used)

    def map_units_without_k(self, xy: Floats) -> str:
        """Returns the names of the map units at the points that have no K, in words."""
        soils = np.unique(self._shapes.first_holding(xy))
        names = sorted({self._names[index] for index in soils if np.isnan(self._k[index])} - {""})
        return wording.listed(names) if names else ""


class Relief:
    """What the search needs of one ground, whichever controls are on it."""

    def __init__(
        self, terrain: RoutedTerrain, plan: Plan, work: Geometry, phases: Ints, max_percent: float
    ) -> None:
        """`phases` numbers the cells by the phase of the work that they belong to."""
        self.traced: dict[tuple[int, int], tuple[Geometry, float, str, tuple[Factor, ...]]] = {}
        """By its top and its foot, the line and the soil of each slope that any stage has had."""
        self.terrain, self.work, grid = terrain, work, terrain.grid
        self.limit_percent = max_percent
        self._min_sqft = plan.settings.least_face_sqft
        is_disturbed = (terrain.disturbed & terrain.has_ground).reshape(grid.shape)
        rises = np.gradient(terrain.ground_ft.reshape(grid.shape), grid.cell_ft)
        self._percent = 100 * np.hypot(*rises)
        # A tenth spare, so that rounding does not split a face built just over the limit.
        self._steep_cells, is_bank = (
            large_patches(is_disturbed & (self._percent > limit), self._min_sqft / grid.cell_sqft)
            for limit in (max_percent - 0.1, BANK_PERCENT)
        )
        is_bank = _to_its_edge(is_bank, self._percent)
        self.is_steep = (grown(self._steep_cells) & is_bank | self._steep_cells).ravel()
        self.is_bank = is_bank.ravel() | self.is_steep
        is_even, across = ~grown(is_bank), grid.cells_across(MIN_SLOPE_FT) | 1
        share, *smooth = (
            ndimage.uniform_filter(np.nan_to_num(each) * is_even, across) for each in (1.0, *rises)
        )
        self.max_percent = (100 * np.hypot(*smooth) / np.maximum(share, 0.01)).round(1).ravel()
        self.max_percent[self.is_bank], self.max_percent[self.is_steep] = max_percent, np.inf
        self.zones = 2 * phases + self.is_steep
        """A slope keeps to one zone."""
        self.drains_to_work = terrain.disturbed[path_ends(terrain.receiver, terrain.disturbed)]
        self.arriving, self.step_ft = self._arriving(), terrain.step_ft

    @cached_property
    def cell_percent(self) -> Floats:
        """Each cell's own grade, as far as the equation reaches.

        Off the banks it is held to the smoothed grades around it, since the rest is noise.
        """
        grid, own = self.terrain.grid, np.nan_to_num(self._percent.ravel())
        smooth = np.where(self.is_bank, 0, self.max_percent)
        across = grid.cells_across(MIN_SLOPE_FT) | 1
        around = ndimage.maximum_filter(smooth.reshape(grid.shape), across).ravel()
        own = np.where(self.is_bank | (around == 0), own, own.clip(smooth, around))
        return np.minimum(own.round(1), self.limit_percent)

    @property
    def too_steep(self) -> Geometry:
        """The disturbed ground that is beyond the reach of the equation."""
        cells = _to_its_edge(self._steep_cells, self._percent)
        area = polygons_of(rounded_outline(cells, self.terrain.grid).intersection(self.work))
        return without_specks(area, self._min_sqft)

    def _arriving(self) -> tuple[Floats, Mask]:
        """For each cell, the overland flow that enters it from beyond the terrain's own cells, in
        feet; and whether that flow begins where the ground is still rising at the end of the data.
        """
        terrain, flow = self.terrain, self.terrain.flow
        network, columns = flow.network, flow.network.grid.shape[1]
        is_beyond = (flow.labels > 0) & network.has_ground.ravel()
        cells = np.flatnonzero(is_beyond)
        around = cells[:, None] + (1, -1, columns, -columns)
        is_rim = ~network.has_ground.take(around, mode="clip")
        ground_ft = network.ground_ft.ravel()
        rises = ground_ft.take(around, mode="clip") > ground_ft[cells, None] + 1e-4
        is_cut = np.zeros(is_beyond.size, dtype=bool)
        is_cut[cells] = (is_rim & rises).any(axis=1)
        is_beyond[terrain.flow_cells] = False
        is_beyond &= ~flow.concentrated & (network.ponded_ft.ravel() < SETTLING_DEPTH_FT)
        cells = np.flatnonzero(is_beyond)
        step_ft = steps_downhill_ft(network.grid, ground_ft, network.receiver, cells)
        ahead, below = _among(network.receiver, cells), network.receiver[cells]
        length_ft = np.zeros(is_beyond.size)
        np.maximum.at(length_ft, below, longest_above_ft(ahead, step_ft) + step_ft)
        is_cut[below[greatest_above(ahead, is_cut[cells] * 1.0) > 0]] = True
        return length_ft[terrain.flow_cells], is_cut[terrain.flow_cells]


class StageSlopes:
    """The worst slope that ends at each cell, with the fences, berms and traps of one stage."""

    def __init__(
        self,
        relief: Relief,
        routes: RunoffRoutes,
        is_lined: Mask,
        areas: Ints,
        k: Floats,
        soils: Erodibility,
    ) -> None:
        """`areas` numbers the disturbed cells by drainage area, and `k` gives each its K."""
        self._relief, self._soils, self._methods = relief, soils, routes.plan.methods
        terrain = self._terrain = relief.terrain
        is_channel = routes.concentrated & (terrain.concentrated | ~routes.in_trap)
        is_overland = terrain.has_ground & ~(is_channel | routes.on_berm | routes.in_sound_trap)
        is_overland &= (terrain.filled_ft - terrain.ground_ft < SETTLING_DEPTH_FT) & ~terrain.water
        is_open = is_overland & (areas > 0) & ~np.isnan(k)
        goes_on = (routes.fence_of < 0) & (relief.step_ft > 0)
        ahead, zones = terrain.receiver, np.where(is_lined, -1, relief.zones)
        is_same = goes_on & is_open & is_open[ahead] & (zones == zones[ahead])
        outside_ft, self.is_cut_off = _from_outside(relief, is_overland, is_open)
        # The disturbed ground above a slope counts too, where it is lined or of another phase.
        cells = np.flatnonzero(is_open)
        step_ft, inside_ft = relief.step_ft[cells], np.zeros(ahead.size)
        linked = np.where(goes_on[cells], _among(ahead, cells), -1)
        crosses = (linked >= 0) & ~is_same[cells]
        self.above_ft = np.zeros(ahead.size)
        """The longest overland flow on the disturbed ground above each cell."""
        self.above_ft[cells] = longest_above_ft(linked, step_ft)
        reached_ft = self.above_ft[cells] + step_ft
        np.maximum.at(inside_ft, ahead[cells[crosses]], reached_ft[crosses])
        linked[crosses] = -1
        inside_ft[cells] = greatest_above(linked, inside_ft[cells])
        outside_ft = _across_the_slope(outside_ft * is_open, self.above_ft, terrain.grid)
        self._reaching_ft = (self.above_ft + outside_ft * (outside_ft >= MIN_RUN_ON_FT))[cells]
        self.above_ft += outside_ft
        run_on_ft = outside_ft + inside_ft
        is_narrow = np.zeros(ahead.size, dtype=bool)
        through_ft = greatest_above(linked, to_the_end_ft(linked, step_ft))
        is_narrow[cells] = through_ft < MIN_SLOPE_FT + terrain.grid.cell_ft
        min_cells = MIN_STRIP_SQFT / terrain.grid.cell_sqft
        is_gap = is_narrow & _between_linings(is_lined, terrain.grid)
        is_narrow = large_patches(is_narrow.reshape(terrain.grid.shape), min_cells).ravel()
        # A lining is taken to reach a little beyond its edge, and so into each gap.
        is_narrow |= is_gap & (np.count_nonzero(terrain.grown(is_gap, EDGE_FT)) >= min_cells)
        self._tables = np.zeros(ahead.size, dtype=np.intp)
        kinds = areas[cells] * (relief.zones.max() + 1) + relief.zones[cells]
        self._tables[cells] = np.unique(kinds, return_inverse=True)[1]
        hill = Hillside(
            terrain.grid,
            terrain.ground_ft,
            np.where(is_same & ~is_lined, ahead, -1),
            is_open & ~is_lined,
            is_narrow | relief.is_steep,
            relief.is_bank,
            relief.max_percent,
            k,
            run_on_ft * (run_on_ft >= MIN_RUN_ON_FT),
            self._tables,
        )
        self.stretches = worst_stretches(hill, self._methods.ls_method)
        self._described: dict[int, UsleSlope] = {}
        self._k, self._cells = k, cells

    @cached_property
    def k_ls_by_cell(self) -> tuple[Ints, Floats]:
        """The cells of overland flow on the disturbed ground, and the K x LS of each.

        Each is a short segment below the flow that reaches it, so that their mean along a uniform
        slope is that slope's (Agriculture Handbook 537, "Irregular slopes").
        """
        relief, cells = self._relief, self._cells
        step_ft = np.where(
            relief.step_ft[cells] > 0, relief.step_ft[cells], relief.terrain.grid.cell_ft
        )
        above_ft = np.minimum(self._reaching_ft, MAX_SLOPE_FT)
        ls = segment_factor(relief.cell_percent[cells], step_ft, above_ft, self._methods.ls_method)
        return cells, self._k[cells] * ls

    def across(self, feet: Ints, kinds: Ints, place_of: Ints) -> tuple[Ints, Ints, Ints]:
        """Returns each kind of slope, each place that it crosses, and its worst one's foot there.

        They are in the order of the kinds and then of the places.
        """
        found, count = self.stretches, int(place_of.max()) + 1
        order = np.argsort(-found.k_ls[feet], kind="stable")
        feet, kinds = feet[order], kinds[order]
        ends = (kinds * count + place_of[feet]) * count + place_of[found.top[feet]]
        rank = np.unique(ends, return_index=True)[1]
        at, last, ranks, places = found.top[feet[rank]], np.full(rank.size, -1), [], []
        while rank.size:
            is_new = (place := place_of[at]) != last
            ranks.append(rank[is_new])
            places.append(place[is_new])
            goes_on = at != feet[rank]
            rank, at, last = rank[goes_on], self._terrain.receiver[at[goes_on]], place[goes_on]
        rank = np.concatenate(ranks)
        keys, which = np.unique(kinds[rank] * count + np.concatenate(places), return_inverse=True)
        worst = np.full(keys.size, feet.size)
        np.minimum.at(worst, which, rank)
        return keys // count, keys % count, feet[worst]

    def ending_at(self, foot: int) -> UsleSlope:
        """Returns the worst slope that ends at a cell, with its line and its soil."""
        if foot in self._described:
            return self._described[foot]
        found, terrain, traced = self.stretches, self._terrain, self._relief.traced
        if (ends := (int(found.top[foot]), foot)) not in traced:
            traced[ends] = self._traced(*ends)
        line, k, soil, factors = traced[ends]
        self._described[foot] = UsleSlope(
            round(float(found.percent[foot]), 1),
            max(round(line.length), 1),
            k,
            self._methods.ls_method,
            soil,
            factors,
            line,
            ground=GROUNDS[terrain.condition],
            run_on_ft=round(float(found.run_on_ft[foot])),
            worst_by_length=found.by_length[self._tables[foot]],
            diverted_k_ls=float(found.diverted_k_ls[self._tables[foot]]),
        )
        return self._described[foot]

    def _traced(self, top: int, foot: int) -> tuple[Geometry, float, str, tuple[Factor, ...]]:
        terrain, cell_ft = self._terrain, self._terrain.grid.cell_ft
        stop = np.zeros(terrain.receiver.size, dtype=bool)
        stop[foot] = True
        path = downstream_path(terrain.receiver, top, stop)
        points = shapely.get_coordinates(terrain.line_through(path).simplify(0.6 * cell_ft))
        points[0], points[-1] = (
            _carried_on(points[before], points[end], self._relief.work, cell_ft)
            for before, end in ((1, 0), (-2, -1))
        )
        line = shapely.LineString(points)
        return (line, *self._soils.along(terrain.grid.centres(path)))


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
    ahead = np.where(relief.step_ft[cells] > 0, _among(terrain.receiver, cells), -1)
    step_ft = relief.step_ft[cells] * ~is_work[cells]
    # What arrives from further off enters by a cell of its own, as long as that flow.
    fed = np.flatnonzero(arriving_ft[cells])
    ahead_too, step_ft = np.append(ahead, fed), np.append(step_ft, arriving_ft[cells[fed]])
    length_ft, may_go_on = np.zeros(is_work.size), np.zeros(is_work.size, dtype=bool)
    length_ft[cells] = longest_above_ft(ahead_too, step_ft)[: cells.size]
    if is_cut[cells].any():
        may_go_on[cells] = greatest_above(ahead, is_cut[cells] * 1.0) > 0
    return length_ft, may_go_on


def _across_the_slope(outside_ft: Floats, inside_ft: Floats, grid: Grid) -> Floats:
    """Returns the flow from outside, less any that ran beside the work before it strayed in.

    Such a thread is part of the longer slope next to it, and not a short and far worse one.
    """
    if not outside_ft.any():
        return outside_ft
    across = 2 * grid.cells_across(MIN_SLOPE_FT) + 1
    whole_ft, own_ft = (
        ndimage.maximum_filter(each.reshape(grid.shape), across).ravel()
        for each in (outside_ft + inside_ft, inside_ft)
    )
    return np.asarray(np.minimum(outside_ft, whole_ft - own_ft))


def _among(receiver: Ints, cells: Ints) -> Ints:
    """For each of the cells, the place among them of the one that it drains to; else -1."""
    place = np.full(receiver.size, -1)
    place[cells] = np.arange(cells.size)
    return np.where(receiver[cells] == cells, -1, place[receiver[cells]])


def _believable_k(soil: Feature, factors: Factors) -> float:
    """The map unit's K, or that of its texture if the K that it states is under half of that."""
    rows = (factors["textures"][key] for key in texture_keys(soil, factors))
    usual_k = max((row["k"] for row in rows), default=0.0)
    stated = erodibility(soil, Methods(), factors)
    return stated["k"] if stated and stated["k"] >= usual_k / 2 else usual_k


def _to_its_edge(is_steep: Mask, percent: Floats) -> Mask:
    """A cell astride a face's edge reads flatter than the face. It is in if over half as steep."""
    whole, fringe = is_steep.copy(), grown(is_steep) & ~is_steep
    whole[fringe] = percent[fringe] > mean_around(percent, is_steep, fringe) / 2
    return whole


def _carried_on(before: Floats, end: Floats, work: Geometry, cell_ft: float) -> Floats:
    """From a cell's centre to the limits if they are that near, or else to the cell's edge."""
    direction = (end - before) / np.hypot(*(end - before))
    inside_ft = shapely.LineString([end, end + 1.5 * cell_ft * direction]).intersection(work).length
    return end + direction * (inside_ft if inside_ft < 1.49 * cell_ft else cell_ft / 2)


def drawn_slopes(feature: Feature, plan: Plan, soils: Erodibility) -> dict[GradingState, UsleSlope]:
    """Returns a drawn slope on the ground that it names, or else on both.

    Its length is the line's, and its grade that of the steepest ground in that state. Raises
    InputError if it has no K, or no grade on any ground.
    """
    line = max(parts(shapely.line_merge(feature.geometry), LINE), key=lambda part: part.length)
    xy = shapely.get_coordinates(line.interpolate(np.linspace(0, 1, 50), normalized=True))
    k, soil, factors = soils.along(xy)
    if given_k := feature.detail(K_FACTOR):
        k, factors = given_k, (plan.methods.stated("textures", feature.name, k=given_k),)
    if not k <= MAX_K_FACTOR:
        raise InputError(
            "The drawn slope '{name}' has no usable K factor: give {SOILS} under it, or its "
            "own k_factor, from 0 to 1.",
            name=feature.name,
        )
    slopes, length_ft = {}, max(round(line.length), 1)
    method, name = plan.methods.ls_method, feature.name
    for ground in GradingState:
        if feature.detail(SLOPE_GROUND) in (ground.name.lower(), SLOPE_GROUND.default):
            fall_ft = _greatest_fall_ft(xy[0], xy[-1], CONDITIONS[ground], plan)
            percent = feature.detail(SLOPE_PERCENT) or grade_percent(abs(fall_ft), line.length)
            if not math.isnan(percent):
                downhill = line.reverse() if fall_ft < 0 else line
                slopes[ground] = UsleSlope(
                    float(percent), length_ft, k, method, soil, factors, downhill, name, ground
                )
    if not slopes:
        raise InputError(
            "The drawn slope '{name}' has no ground under an end: move it, give its "
            "slope_percent, or set its ground to stripped, graded or both.",
            name=feature.name,
        )
    return slopes


def _greatest_fall_ft(start: Floats, end: Floats, condition: Condition, plan: Plan) -> float:
    """Up or down, on any ground of that condition. It is NaN if none lies under both points."""
    cells = (Grid((x - 0.5, y + 0.5), (1.0, 0.0), (0.0, -1.0), (1, 1)) for x, y in (start, end))
    start_ft, end_ft = map(plan.elevations_ft, cells)
    falls_ft = ((start_ft[e] - end_ft[e]).item() for e in plan.grounds if e.condition is condition)
    return max((each for each in falls_ft if not math.isnan(each)), key=abs, default=math.nan)
