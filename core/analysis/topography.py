"""Reads the ground as a drafter draws it: smooth contours, spot elevations and slopes."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ..model.geometry import merged_lines, parts
from ..model.grid import Bounds, ElevationGrid, Floats, Grid
from ..model.grounds import Condition
from ..model.roles import AREA
from ..terrain.cells import coverage
from ..terrain.contours import contours, outline
from .site_analysis import SiteAnalysis

MAX_CELLS = 2_500_000
# Noise is evened out over this distance, but the ground never moves by more than this height.
CALMING_FT, MAX_CALMING_FT = 8.0, 0.12
SHORTEST_FT = {Condition.EXISTING: 50.0, Condition.PROPOSED: 10.0}
SHALLOWEST_RING_FT, LARGEST_NOISE_RING_SQFT = 0.2, 20_000
# So that a pad level with a contour is outlined once, not scribbled over.
HAIR_FT = 0.003
LEVEL = 0.001
# What elevations rounded to 0.01 ft add to a slope.
ROUNDING = 0.004
RING = np.column_stack([f(np.arange(12) * np.pi / 6) for f in (np.cos, np.sin)])


@dataclass(frozen=True)
class FallLine:
    """A straight line drawn downhill, with the slope along it."""

    line: Geometry
    percent: float


class Topography:
    """The existing and the proposed grade within some bounds, smoothed for a sheet."""

    def __init__(self, analysis: SiteAnalysis, bounds: Bounds, cell_ft: float) -> None:
        self._analysis, plan = analysis, analysis.plan
        cell_ft = max(cell_ft, math.sqrt(bounds.area_sqft / MAX_CELLS))
        self.grid = Grid.covering(bounds, cell_ft, anchor=(bounds.west, bounds.north))
        self._raw_ft = plan.elevations_ft(self.grid).by_condition()

    @cached_property
    def elevations_ft(self) -> dict[Condition, Floats]:
        """Both grades. Away from the grading they are equal, so their contours tie in exactly."""
        plan, smooth_ft = self._analysis.plan, {}
        for condition, ground in plan.grounds.by_condition().items():
            facet_ft = 0.6 * max(ground.surface.cell_ft, self.grid.cell_ft)
            smooth_ft[condition] = self._blurred(self._raw_ft[condition], facet_ft)
        if (existing_ft := smooth_ft.get(Condition.EXISTING)) is not None:
            calming_ft = self._blurred(existing_ft, CALMING_FT) - existing_ft
            existing_ft += MAX_CALMING_FT * np.tanh(calming_ft / MAX_CALMING_FT)
            if (proposed_ft := smooth_ft.get(Condition.PROPOSED)) is not None:
                blended_ft = existing_ft + self._graded * (proposed_ft - existing_ft)
                np.copyto(proposed_ft, blended_ft, where=~np.isnan(existing_ft))
        return smooth_ft

    def contours(self, condition: Condition, interval_ft: float) -> list[tuple[float, Geometry]]:
        """Returns each contour with its elevation; proposed ones only where the ground changes."""
        if condition not in self.elevations_ft:
            return []
        elevations = ElevationGrid(self.grid, self.elevations_ft[condition] + HAIR_FT)
        changed = None
        if condition is Condition.PROPOSED and Condition.EXISTING in self.elevations_ft:
            is_near = ndimage.maximum_filter(self._graded, 5) > 0
            elevations = replace(elevations, feet=np.where(is_near, elevations.feet, np.nan))
            changed = self.graded_area
        kept = []
        for level_ft, whole in contours(elevations, interval_ft):
            pieces = whole if changed is None else whole & changed
            kept += [
                (level_ft, line.simplify(self.grid.cell_ft / 8))
                for line in merged_lines(pieces)
                if line.length >= SHORTEST_FT[condition]
                and not (changed is None and _is_noise(line, level_ft, elevations))
            ]
        return kept

    def elevation_ft(self, condition: Condition, xy: Floats) -> Floats:
        """Returns the elevation at each point, and NaN where there is no ground."""
        column, row = np.moveaxis(self.grid.column_row(xy) - 0.5, -1, 0)
        elevations_ft = self.elevations_ft[condition]
        return ndimage.map_coordinates(elevations_ft, (row, column), order=1, cval=np.nan)

    def fall_lines(
        self, condition: Condition, xy: Floats, length_ft: float, tolerance: float
    ) -> list[FallLine | None]:
        """Returns one through each point; None where the slope varies by `tolerance` of itself."""
        (slope, misfit), (inner, _) = (self._plane(condition, xy, length_ft / n) for n in (2, 6))
        size = np.hypot(*slope.T)
        is_even = misfit + np.hypot(*(slope - inner).T) < tolerance * size + ROUNDING
        found: list[FallLine | None] = [None] * len(xy)
        for index in np.flatnonzero(is_even & (size > LEVEL)):
            half = slope[index] / size[index] * length_ft / 2
            line = shapely.LineString([xy[index] + half, xy[index] - half])
            found[index] = FallLine(line, 100 * float(size[index]))
        return found

    def level_pads(self) -> list[tuple[Geometry, float]]:
        """Returns the graded ground that is level, which no contour crosses, with its elevation."""
        if Condition.PROPOSED not in self.elevations_ft or min(self.grid.shape) < 2:
            return []
        slope = np.hypot(*np.gradient(self.elevations_ft[Condition.PROPOSED], self.grid.cell_ft))
        pads = parts(outline((slope < LEVEL / 10) & (self._graded > 0.9), self.grid), AREA)
        middles = shapely.get_coordinates([pad.point_on_surface() for pad in pads])
        return list(zip(pads, self.elevation_ft(Condition.PROPOSED, middles).tolist(), strict=True))

    def _plane(self, condition: Condition, xy: Floats, radius_ft: float) -> tuple[Floats, Floats]:
        """The slope of the plane that fits a ring around each point, and its worst misfit."""
        around = self.elevation_ft(condition, xy[:, None] + RING * radius_ft) / radius_ft
        around -= around.mean(axis=1, keepdims=True)
        slope = around @ RING / (len(RING) / 2)
        return slope, np.abs(around - slope @ RING.T).max(axis=1)

    def percent_along(self, condition: Condition, line: Geometry) -> float | None:
        """Returns the slope of a line from end to end, or None if an end has no ground."""
        if condition not in self.elevations_ft:
            return None
        start_ft, end_ft = self.elevation_ft(condition, shapely.get_coordinates(line)[[0, -1]])
        return None if np.isnan(start_ft - end_ft) else 100 * abs(start_ft - end_ft) / line.length

    def percents(self, condition: Condition, area: Geometry) -> Floats:
        """Returns the slope at evenly spread points of an area, wherever there is ground."""
        if area.is_empty or condition not in self.elevations_ft:
            return np.empty(0)
        xy = points_in(area, 4000)
        east, north = (
            self.elevation_ft(condition, xy + step) - self.elevation_ft(condition, xy - step)
            for step in np.eye(2) * self.grid.cell_ft
        )
        percent = 100 * np.hypot(east, north) / (2 * self.grid.cell_ft)
        return percent[np.isfinite(percent)]

    @cached_property
    def graded_area(self) -> Geometry:
        """The ground within which proposed contours are drawn: the grading and a few cells more."""
        return outline(0.5 + self._graded - 0.01, self.grid)

    @cached_property
    def _graded(self) -> Floats:
        """From 1 where the design changes the ground to 0 a few cells beyond."""
        if (cut_fill := self._analysis.cut_fill) is None:
            return np.zeros(self.grid.shape)
        is_new = cut_fill.graded | (np.isnan(cut_fill.fill_ft) & ~np.isnan(cut_fill.proposed.feet))
        graded = coverage(outline(is_new, cut_fill.grid), self.grid).astype(np.float32)
        wider = ndimage.maximum_filter(graded, 3)
        return ndimage.gaussian_filter(wider, 1, truncate=2)

    def _blurred(self, elevations_ft: Floats, sigma_ft: float) -> Floats:
        """Near the end of the data, a blur would pull a slope inwards, so it fades out there."""
        sigma, result_ft = sigma_ft / self.grid.cell_ft, elevations_ft.copy()
        # The ground may fill only a small part of the sheet.
        for block in ndimage.find_objects((~np.isnan(elevations_ft)).view(np.uint8)):
            raw_ft = elevations_ft[block]
            base_ft = np.nanmean(raw_ft)
            total, weight = (
                ndimage.gaussian_filter(each.astype(np.float32), sigma, mode="constant", truncate=3)
                for each in (np.nan_to_num(raw_ft - base_ft), ~np.isnan(raw_ft))
            )
            blurred_ft = base_ft + total / np.maximum(weight, 1e-6)
            result_ft[block] += np.clip(10 * (weight - 0.9), 0, 1) * (blurred_ft - raw_ft)
        return result_ft


def points_in(area: Geometry, about: int) -> Floats:
    """Returns about so many points, evenly spread over an area however thin it is."""
    bounds = Bounds.of(area)
    spacing_ft = math.sqrt(max(area.area / about, bounds.area_sqft / (50 * about)))
    grid = Grid.covering(bounds, spacing_ft, (0, 0))
    xy = grid.centres(np.arange(math.prod(grid.shape)))
    shapely.prepare(area)
    return xy[shapely.contains_xy(area, xy)]


def _is_noise(line: Geometry, level_ft: float, elevations: ElevationGrid) -> bool:
    """A small ring around ground that hardly leaves its level."""
    if not line.is_closed or (inside := shapely.Polygon(line)).area > LARGEST_NOISE_RING_SQFT:
        return False
    west, north, east, south = np.round(elevations.grid.to_cells(inside).bounds).astype(int)
    rows, columns = np.mgrid[north:south, west:east].reshape(2, -1)
    xy = elevations.grid.xy(np.stack([columns, rows], axis=-1) + 0.5)
    within = shapely.contains_xy(shapely.MultiPolygon(parts(inside.buffer(0), AREA)), xy)
    depths_ft = np.abs(elevations.feet[rows[within], columns[within]] - level_ft)
    return bool(np.nan_to_num(depths_ft).max(initial=0) < SHALLOWEST_RING_FT)
