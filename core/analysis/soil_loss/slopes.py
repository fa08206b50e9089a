"""The soil and the relief of the disturbed ground, and the slopes that the designer draws on it."""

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
from ...terrain.cells import grown, large_patches, mean_around
from ...terrain.contours import rounded_outline
from ...terrain.flow.accumulation import path_ends
from ..controls.routed_terrain import RoutedTerrain, steps_downhill_ft
from ..soils import MAX_K_FACTOR, ShapeFinder, erodibility, soil_name, texture_keys
from .slope_search import (
    MIN_SLOPE_FT,
    grade_percent,
    greatest_above,
    longest_above_ft,
)
from .usle import UsleSlope

GROUNDS = {Condition.EXISTING: GradingState.STRIPPED, Condition.PROPOSED: GradingState.GRADED}
CONDITIONS = {ground: condition for condition, ground in GROUNDS.items()}
# Sediment settles in standing water. A shallower dip is the noise of a survey.
SETTLING_DEPTH_FT = 0.25
# Ground that is steeper than about 6:1 is a bank.
BANK_PERCENT = 16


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

    @cached_property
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
        ahead, below = places_below(network.receiver, cells), network.receiver[cells]
        length_ft = np.zeros(is_beyond.size)
        np.maximum.at(length_ft, below, longest_above_ft(ahead, step_ft) + step_ft)
        is_cut[below[greatest_above(ahead, is_cut[cells] * 1.0) > 0]] = True
        return length_ft[terrain.flow_cells], is_cut[terrain.flow_cells]


def places_below(receiver: Ints, cells: Ints) -> Ints:
    """Returns, for each of the cells, the place among them of its receiver; else -1."""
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
