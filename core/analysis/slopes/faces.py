"""Finds the steep ground of one surface, and describes it alike for a raster and for a TIN.

A raster's slopes allow for its noise, its rounding and its resampling. A TIN's are its triangles'.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from ... import wording
from ...model.evidence import Doubt
from ...model.geometry import (
    EMPTY,
    parts,
    polygon_union,
    polygons_of,
    without_pinholes,
    without_specks,
)
from ...model.grid import Bounds, Floats, Ints, Mask
from ...model.grounds import Surface
from ...model.notes import Notes
from ...model.plan import Plan
from ...model.roles import AREA
from ...model.tiles import TiledElevations, fills_its_box
from ...progress import Progress
from ...terrain.cells import grown, large_patches, patches_holding, shifted, shrunk, spread_over
from ...terrain.contours import outline
from ...terrain.slope import (
    MOTTLE_PERCENT,
    NOISY_SLOPE,
    TENTH_FT,
    TiledSlopeGrid,
    evened_percent,
    is_in_tenths,
    measure_slope_grid,
)
from ...terrain.steep_faces import (
    NARROWEST_BERM_FT,
    RISE_WITHIN_FT,
    NarrowBanks,
    face_height_ft,
    face_polygons,
    fall_line_count,
    narrow_banks,
    rising_patches,
    run_to_edge_ft,
    run_to_turn_ft,
)
from ...terrain.surfaces import FULL_COVERAGE_SHARE, share_covered
from ...terrain.tin import TinSurface, cells_under, gradients, on_planes, plan_areas
from ...text import message
from ...units import SQFT_PER_SQYD
from ..cut_fill import CutFillGrid

# Slopes are measured this far around the work.
MARGIN_FT = 20
# A slope this little over the flagged one may fall under it on other cells.
SLOPE_ERROR_PERCENT = 0.25

MAX_SAMPLES = 4000

# Elevations in tenths of a foot make terraces on cells up to this size.
MAX_TENTHS_CELL_FT = 1.25

TERRACED = Doubt(
    message("the surface is terraced"),
    message("Export the proposed surface again, with bilinear resampling and decimal elevations."),
)

# Steeper than 0.25:1 is how a TIN draws a wall or the face of a curb.
WALL_PERCENT = 400
GRAIN_FT = 0.5
# Smaller than the margin around the site.
SMALL_TRIANGLE_FT = 10
# From this slope on, a bank can be high enough to count and still too thin to be a face.
THIN_WALL_PERCENT = 150
# Closes the cracks between triangles whose corners do not quite agree.
CRACK_FT = 0.005
# Parts triangles that touch only at a corner, which rounding would join in some places only.
PARTING_FT = 1e-6
# Corners that are rounded to 0.01 ft tilt a triangle by up to this much over its width.
TILT_FT = 0.015
NICK_PROBES, MIN_NICK_SHARE = np.arange(40) / 40, 0.75
# The centres of a triangle's four quarters, as weights of its corners.
QUARTERS = np.array([[2, 2, 2], [4, 1, 1], [1, 4, 1], [1, 1, 4]]) / 6


class FaceClass(Enum):
    """What a steep face is, which decides whether it needs erosion mat."""

    MATTING = "matting"
    BORDERLINE = "borderline"
    NATURAL = "natural"
    ARMORED = "armored"
    OUTSIDE_LIMITS = "outside_limits"


NEEDS_MAT = (FaceClass.MATTING, FaceClass.OUTSIDE_LIMITS)


@dataclass(frozen=True)
class SlopeFace:
    """One patch of steep ground, with its slope in percent and its height."""

    name: str
    face_class: FaceClass
    polygon: Geometry
    percent: float
    """The median over the face."""
    steepest_percent: float
    """Exceeded by a twentieth of the face."""
    height_ft: float
    """The greatest rise from toe to crest, along the fall line."""
    surface_sqyd: float
    sure_share: float
    """How much of it is steep, high and wide enough beyond the surface's own error."""

    @property
    def ratio(self) -> str:
        """The slope as run to rise, as in "3.0:1"."""
        return f"{100 / self.percent:.1f}:1"


@dataclass(frozen=True)
class SteepGround:
    """The steep parts of one surface, before they are sorted into classes."""

    steep: Geometry
    describe: Callable[[str, FaceClass, Geometry], SlopeFace]
    """Names and measures one polygon of it."""
    grain_ft: float
    """A strip narrower than this is no face."""
    borderline: Geometry = EMPTY
    narrow: NarrowBanks = field(default_factory=NarrowBanks)
    error_ft: float = 0.0
    """How far the edge of a face may lie from where it is found."""
    doubts: tuple[Doubt, ...] = ()
    """Why built faces may have been missed."""


class RasterSteepFinder:
    """Finds ground at least as steep as `min_percent` on planes fitted to a raster's cells."""

    def __init__(
        self, surface: Surface, elevations: TiledElevations, plan: Plan, progress: Progress
    ) -> None:
        progress.stop_if_cancelled()
        self._surface, self._settings, self._progress = surface, plan.settings, progress
        self._elevations_ft, self._slope_grid = elevations.feet, measure_slope_grid(elevations)
        self._grid = self._slope_grid.grid
        self.is_terraced = self._slope_grid.is_terraced

    def natural(self, min_percent: float) -> SteepGround:
        """Returns the patches that are steep, large and high enough to be faces."""
        slope_grid, settings = self._slope_grid, self._settings
        steep = slope_grid.percent >= min_percent
        cells = rising_patches(steep, slope_grid, settings, settings.least_face_sqft)
        self._progress.stop_if_cancelled()
        polygons = face_polygons(cells, slope_grid, among=np.zeros_like(cells))
        return SteepGround(polygons, _describer(cells, slope_grid, min_percent), self._grid.cell_ft)

    def built(self, min_percent: float, cut_fill: CutFillGrid | None, notes: Notes) -> SteepGround:
        """Returns the steep, borderline and narrow ground that is graded: all, with no cut_fill."""
        slope_grid, settings, tiles = self._slope_grid, self._settings, self._grid
        is_built = cut_fill.built if cut_fill else np.ones(tiles.size, dtype=bool)
        percent = slope_grid.each(evened_percent, is_built, around_percent=min_percent)
        slope_grid = replace(slope_grid, percent=percent)
        is_near = is_built & (percent >= min_percent - settings.borderline_band_percent)
        steep = is_built & (percent >= min_percent)
        self._progress.stop_if_cancelled()
        # Rounded elevations nick the edge of a face built at the limit.
        steep |= is_near & tiles.each(lambda cells: shrunk(grown(cells)), steep)
        min_cells = settings.least_face_sqft / tiles.cell_sqft
        steep = tiles.each(_without_mottle, steep, percent - min_percent, min_cells=min_cells)
        steep = rising_patches(steep, slope_grid, settings, 0)
        borderline = tiles.each(lambda cells: grown(shrunk(cells)), is_near & ~steep)
        borderline = rising_patches(borderline, slope_grid, settings, settings.least_face_sqft)
        self._progress.stop_if_cancelled()
        # Where the best planes are under two cells wide, they are not those of a face.
        steep = tiles.patches_holding(steep, tiles.each(_two_cells_wide, steep))
        narrow = narrow_banks(slope_grid, is_built, steep, min_percent, settings)
        self._progress.stop_if_cancelled()
        # Noise makes specks of its own.
        speck_sqft = settings.least_face_sqft * (slope_grid.scatter_percent > 100 * NOISY_SLOPE)
        return SteepGround(
            without_specks(face_polygons(steep, slope_grid, is_built), speck_sqft),
            _describer(steep | borderline, slope_grid, min_percent),
            tiles.cell_ft,
            borderline=face_polygons(borderline, slope_grid, among=np.zeros_like(steep)),
            narrow=narrow,
            error_ft=tiles.cell_ft / 2,
            doubts=tuple(self._doubts(is_built, min_percent, notes)),
        )

    def _doubts(self, is_built: Mask, min_percent: float, notes: Notes) -> list[Doubt]:
        scatter_percent, cell_ft = self._slope_grid.scatter_percent, self._grid.cell_ft
        is_unclear = self.is_terraced and not self._is_only_rounded(is_built, min_percent)
        doubts = [TERRACED] if is_unclear else []
        if scatter_percent > 2 * max(self._settings.slope_tolerance_percent, 0.5):
            percent = f"{scatter_percent:.0f}"
            cause = message("noise scatters its slopes by about {percent} %", percent=percent)
            doubts.append(Doubt(cause, message("Give the design's own surface, free of noise.")))
        if cell_ft > max(2 * self._surface.cell_ft, 1.5):
            size = wording.feet(cell_ft)
            cause = message("the surface was thinned to {size} cells", size=size)
            doubts.append(Doubt(cause, message("Review the site in parts.")))
            notes.warn(
                "The site is so large that {dem} was thinned to {size} cells: "
                "review it in parts for the full detail.",
                dem=wording.uncapitalized(self._surface.label),
                size=size,
            )
        return doubts

    def _is_only_rounded(self, is_built: Mask, min_percent: float) -> bool:
        """Whether the terraces are tenths of a foot, on ground too gentle to hide a face."""
        cell_ft, elevations_ft, slope = self._grid.cell_ft, self._elevations_ft, min_percent / 100
        if cell_ft > MAX_TENTHS_CELL_FT or not is_in_tenths(elevations_ft):
            return False
        run_cells = max(self._settings.least_face_rise_ft / max(slope, 0.1) / cell_ft, 1)
        may_be_steep = self._grid.each(
            _may_be_steep, elevations_ft, cell_rise_ft=slope * cell_ft, run_cells=run_cells
        )
        return not may_be_steep[is_built].any()

    def covers(self, area: Geometry) -> bool:
        """Returns whether the cells have data over an area, but for one cell along its edge."""
        seen = outline(~np.isnan(self._slope_grid.elevations_ft), self._grid)
        unseen = area.difference(seen.buffer(self._grid.cell_ft))
        return bool(unseen.area <= (1 - FULL_COVERAGE_SHARE) * area.area)

    def note_limits(self, steps: Geometry, notes: Notes) -> None:
        """Notes the walls and narrow banks, or that cells so coarse may hide a berm."""

        if not steps.is_empty:
            notes.warn(
                "The proposed surface has about {length} ft of walls or of banks under three "
                "cells ({width}) wide, too narrow to measure and left out of the matting: "
                "give walls as {ARMORED}, or use finer cells.",
                length=wording.number(steps.length / 2),
                width=wording.feet(3 * self._grid.cell_ft),
            )
        elif self._grid.cell_ft >= NARROWEST_BERM_FT:
            notes.assume(
                "No berm or ditch lies unseen between the centres of the {size} cells.",
                size=wording.feet(self._grid.cell_ft),
            )


def _may_be_steep(elevations_ft: Floats, cell_rise_ft: float, run_cells: float) -> Mask:
    """Where rounded ground may reach the limit over the run of the lowest face, or has a step."""
    angles = np.linspace(0, np.pi, 8, endpoint=False)
    runs = np.rint(run_cells * np.column_stack([np.sin(angles), np.cos(angles)])).astype(int)
    max_rises_ft = {(r, c): cell_rise_ft * np.hypot(r, c) - TENTH_FT for r, c in runs.tolist()}
    max_rises_ft = dict.fromkeys([(0, 1), (1, 0)], cell_rise_ft) | max_rises_ft
    pad = int(runs.max())
    padded_ft = np.pad(elevations_ft, pad, constant_values=np.nan)
    found = np.zeros(elevations_ft.shape, dtype=bool)
    for step, max_rise_ft in max_rises_ft.items():
        found |= np.abs(shifted(padded_ft, step, pad) - elevations_ft) > max_rise_ft
    return found


def _without_mottle(steep: Mask, over_percent: Floats, min_cells: float) -> Mask:
    """Resampling leaves specks just over the limit on a plane that is just under it."""
    if not (steep.any() and (specks := steep & ~large_patches(steep, min_cells)).any()):
        return steep
    planes = large_patches(over_percent >= -MOTTLE_PERCENT / 2, 4 * min_cells)
    return steep & ~specks | patches_holding(specks, ~planes | (over_percent > MOTTLE_PERCENT))


def _two_cells_wide(cells: Mask) -> Mask:
    return np.pad(cells[1:, 1:] & cells[1:, :-1] & cells[:-1, 1:] & cells[:-1, :-1], (0, 1))


def _describer(
    cells: Mask, slope_grid: TiledSlopeGrid, min_percent: float
) -> Callable[[str, FaceClass, Geometry], SlopeFace]:
    """Returns what measures any face that is made of some of the cells."""
    tiles = slope_grid.grid
    centres = tiles.centres(np.flatnonzero(cells & tiles.own & ~np.isnan(slope_grid.percent)))

    def describe(name: str, face_class: FaceClass, polygon: Geometry) -> SlopeFace:
        (west, south, east, north), (x, y) = polygon.bounds, centres.T
        xy = centres[(x > west) & (x < east) & (y > south) & (y < north)]
        xy = xy[spread_over(len(xy), MAX_SAMPLES)]
        shapely.prepare(polygon)
        if not len(xy := xy[shapely.contains_xy(polygon, xy)]):
            xy = shapely.get_coordinates(polygon.point_on_surface())
        percent = np.nan_to_num(slope_grid.percent[tiles.cells_at(xy)])
        starts = xy[spread_over(len(xy), fall_line_count(polygon))]
        return SlopeFace(
            name=name,
            face_class=face_class,
            polygon=polygon,
            percent=max(float(np.median(percent)), 0.1),
            steepest_percent=float(np.percentile(percent, 95)),
            height_ft=face_height_ft(polygon, starts, slope_grid),
            surface_sqyd=polygon.area * float(np.hypot(1, percent / 100).mean()) / SQFT_PER_SQYD,
            sure_share=float((percent >= min_percent + SLOPE_ERROR_PERCENT).mean()),
        )

    return describe


class TinSteepFinder:
    """Finds the same as `RasterSteepFinder` on a TIN, whose toes and crests are exact."""

    is_terraced = False

    def __init__(
        self, surface: TinSurface, area: Geometry, limit_percent: float, plan: Plan
    ) -> None:
        self._surface, self._settings, self._limit_percent = surface, plan.settings, limit_percent
        self._corners = surface.faces_over(Bounds.of(area).grown(MARGIN_FT))
        if not fills_its_box(area, MARGIN_FT, surface.cell_ft):
            self._corners = _near(self._corners, area.buffer(MARGIN_FT))
        self._percent = np.nan_to_num(100 * np.hypot(*gradients(self._corners).T), nan=np.inf)

    def natural(self, min_percent: float) -> SteepGround:
        """Returns the patches of triangles that are steep, large and high enough to be faces."""
        banks = _SteepTriangles(self._between(min_percent, WALL_PERCENT), min_percent)
        steep = without_specks(_union(banks.corners), self._settings.least_face_sqft)
        return SteepGround(self._rising(steep, banks), banks.describe, GRAIN_FT)

    def built(self, min_percent: float, cut_fill: CutFillGrid | None, notes: Notes) -> SteepGround:
        """Returns the steep and the borderline triangles in the grading, and its walls."""
        near_percent = min_percent - self._settings.borderline_band_percent
        min_sqft = self._settings.least_face_sqft
        banks = _SteepTriangles(self._between(near_percent, WALL_PERCENT), min_percent)
        steep = _built_part(self._between(min_percent, WALL_PERCENT), cut_fill)
        near = _built_part(self._between(near_percent, min_percent), cut_fill)
        patches = parts(_closed(shapely.union_all([steep, *_nicks(steep, near, min_sqft)])), AREA)
        whole = [each for each in patches if each.area >= 1 and each.intersects(steep)]
        whole, flatter = self._split_at_limit(whole, min_percent)
        near = _closed(shapely.union_all([near, *flatter])) if flatter else near
        return SteepGround(
            self._rising(without_pinholes(shapely.MultiPolygon(whole), min_sqft), banks),
            banks.describe,
            GRAIN_FT,
            borderline=self._rising(without_specks(near, min_sqft), banks),
            narrow=NarrowBanks(walls=self._walls(cut_fill)),
        )

    def covers(self, area: Geometry) -> bool:
        """Returns whether the triangles lie over all of an area, but for a fringe."""
        return area.is_empty or share_covered(area, self._surface) >= FULL_COVERAGE_SHARE

    def note_limits(self, steps: Geometry, notes: Notes) -> None:
        """Warns of the faces that are so steep that they were taken for walls."""
        if not steps.is_empty:
            notes.warn(
                "The proposed surface has about {length} ft of faces steeper than 0.25:1, "
                "taken for walls and left out of the matting: give walls as {ARMORED}.",
                length=wording.number(steps.length / 2),
            )

    def _between(self, min_percent: float, under_percent: float) -> Floats:
        return self._corners[(self._percent >= min_percent) & (self._percent < under_percent)]

    def _split_at_limit(
        self, patches: list[Geometry], min_percent: float
    ) -> tuple[list[Geometry], list[Geometry]]:
        """The patches in which some triangle may be at the limit, and those that are flatter."""
        is_flagged = (self._percent >= min_percent) & (self._percent < WALL_PERCENT)
        corners, percent = self._corners[is_flagged], self._percent[is_flagged]
        # A tolerance that the user has widened still holds.
        limit_percent = min(self._limit_percent, min_percent + 2 * SLOPE_ERROR_PERCENT)
        sides = corners[..., :2] - np.roll(corners[..., :2], 1, axis=1)
        width_ft = 2 * plan_areas(corners) / np.linalg.norm(sides, axis=2).max(axis=1)
        error_percent = np.maximum(100 * TILT_FT / np.maximum(width_ft, 1e-9), SLOPE_ERROR_PERCENT)
        may_be_steep = percent + error_percent >= limit_percent
        if may_be_steep.all():
            return patches, []
        tree = shapely.STRtree(shapely.polygons(corners[may_be_steep, :, :2]))
        steep, flatter = list[Geometry](), list[Geometry]()
        for patch in patches:
            (steep if tree.query(patch, "intersects").size else flatter).append(patch)
        return steep, flatter

    def _rising(self, area: Geometry, banks: "_SteepTriangles") -> Geometry:
        """Without the patches that hardly rise, such as curbs. Low steps in a flight add up."""
        min_ft = self._settings.least_face_rise_ft - 1e-3
        patches = np.array(parts(area, AREA), dtype=object)
        is_high = np.array([banks.height_ft(patch) >= min_ft for patch in patches], dtype=bool)
        high = shapely.union_all(patches[is_high])
        steps = [each for each in patches[~is_high] if banks.flight_ft(each, high) >= min_ft]
        return polygon_union([high, *steps])

    def _walls(self, cut_fill: CutFillGrid | None) -> Geometry:
        rise_ft = np.ptp(self._corners[..., 2], axis=1)
        is_thin = (self._percent >= THIN_WALL_PERCENT) & (rise_ft < GRAIN_FT * self._percent / 100)
        walls = self._corners[(self._percent >= WALL_PERCENT) | is_thin]
        if cut_fill:
            is_built = cut_fill.grid.each(grown, cut_fill.built)
            walls = walls[is_built[cut_fill.grid.cells_at(_middles(walls))]]
        if not len(walls):
            return EMPTY
        sides = walls - np.roll(walls, 1, axis=1)
        normals = np.cross(sides[:, 0], sides[:, 1])
        length_ft = np.hypot(sides[..., 0], sides[..., 1]).max(axis=1)
        height_ft = np.linalg.norm(normals, axis=1) / np.maximum(length_ft, 1e-9)
        in_plan = shapely.convex_hull(shapely.multipoints(walls[..., :2]))
        is_high = height_ft > self._settings.least_face_rise_ft
        # Two curbs back to back are no wall, but a flight of risers is. Each has two triangles.
        low = np.flatnonzero(~is_high)
        lines = _lines_through(_middles(walls[low]), normals[low, :2])
        line, crossed = shapely.STRtree(in_plan[low]).query(lines, "intersects")
        flight_ft = np.bincount(line, height_ft[low][crossed] / 2, low.size)
        is_high[low] = flight_ft >= 2 * self._settings.least_face_rise_ft - 1e-3
        return polygon_union(shapely.buffer(in_plan[is_high], GRAIN_FT / 2, quad_segs=2))


SteepFinder = RasterSteepFinder | TinSteepFinder


class _SteepTriangles:
    """The triangles that faces are made of."""

    def __init__(self, corners: Floats, min_percent: float) -> None:
        self.corners, self._slopes = corners, gradients(corners)
        self._sure_percent = min_percent + SLOPE_ERROR_PERCENT
        self._tree = shapely.STRtree(shapely.polygons(corners[..., :2]))

    def describe(self, name: str, face_class: FaceClass, polygon: Geometry) -> SlopeFace:
        """Returns a polygon as a face, with the slopes of its triangles weighted by area."""
        triangles, _ = self._samples(polygon)
        percent = 100 * np.hypot(*self._slopes[triangles].T)
        order, weights = np.argsort(percent), plan_areas(self.corners[triangles])
        shares = np.cumsum(weights[order]) / weights.sum()
        median, steepest = percent[order][np.searchsorted(shares, [0.5, 0.95])].tolist()
        stretch = float(np.average(np.hypot(1, percent / 100), weights=weights))
        return SlopeFace(
            name=name,
            face_class=face_class,
            polygon=polygon,
            percent=max(median, 0.1),
            steepest_percent=steepest,
            height_ft=self.height_ft(polygon),
            surface_sqyd=polygon.area * stretch / SQFT_PER_SQYD,
            sure_share=float(np.average(percent >= self._sure_percent, weights=weights)),
        )

    def height_ft(self, polygon: Geometry) -> float:
        """Returns the greatest rise from toe to crest, along the fall lines of a polygon."""
        triangles, xy = self._samples(polygon)
        some = spread_over(len(xy), 4 * fall_line_count(polygon))
        starts, slope = xy[some], self._slopes[triangles[some]]
        uphill = slope / np.maximum(np.hypot(*slope.T), 1e-9)[:, None]
        ends_ft = []
        for direction in (uphill, -uphill):
            run_ft = run_to_edge_ft(polygon, starts, direction, GRAIN_FT, 10)
            run_ft = run_to_turn_ft(starts, uphill, direction, run_ft, CRACK_FT, self._slope_at)
            edge = starts + direction * run_ft
            ends_ft.append(on_planes(self.corners[self._nearest(edge)], edge))
        return float((ends_ft[0] - ends_ft[1]).max())

    def flight_ft(self, polygon: Geometry, without: Geometry) -> float:
        """The rise of all the steps on a short fall line through the polygon, at the most."""
        triangles, xy = self._samples(polygon)
        some = spread_over(len(xy), fall_line_count(polygon))
        slope = self._slopes[triangles[some]]
        lines = _lines_through(xy[some], slope)
        line, crossed = self._tree.query(lines, "intersects")
        run_ft = shapely.length(shapely.intersection(lines[line], self._tree.geometries[crossed]))
        run_ft[shapely.contains_xy(without, _middles(self.corners[crossed]))] = 0
        along = (self._slopes[crossed] * slope[line]).sum(axis=1) / np.hypot(*slope[line].T)
        return float(np.bincount(line, run_ft * along, 1).max())

    def _samples(self, polygon: Geometry) -> tuple[Ints, Floats]:
        """Points in the polygon, each with its triangle."""
        shapely.prepare(polygon)
        triangles = np.sort(self._tree.query(polygon))
        xy = (QUARTERS @ self.corners[triangles, :, :2]).reshape(-1, 2)
        if (is_inside := shapely.contains_xy(polygon, xy)).any():
            return triangles.repeat(len(QUARTERS))[is_inside], xy[is_inside]
        xy = shapely.get_coordinates(polygon.point_on_surface())
        return self._nearest(xy), xy

    def _slope_at(self, xy: Floats) -> Floats:
        return self._slopes[self._nearest(xy)]

    def _nearest(self, xy: Floats) -> Ints:
        return self._tree.nearest(shapely.points(xy))


def _lines_through(xy: Floats, directions: Floats) -> NDArray[np.object_]:
    """Each is as long as the distance within which steps add up."""
    half = directions * RISE_WITHIN_FT / 2 / np.maximum(np.hypot(*directions.T), 1e-9)[:, None]
    return shapely.linestrings(np.stack([xy - half, xy + half], axis=1))


def _nicks(steep: Geometry, near: Geometry, under_sqft: float) -> list[Geometry]:
    """Rounded corners tilt a narrow triangle, which would nick a face built at the limit.

    A nick has the face on most sides, unlike the fringe where a curved bank flattens out.
    """
    shapely.prepare(steep)
    nicks = []
    for part in (part for part in parts(near, AREA) if part.area < under_sqft):
        around = part.buffer(4 * CRACK_FT, join_style="bevel").exterior
        probes = shapely.line_interpolate_point(around, NICK_PROBES, normalized=True)
        if shapely.intersects(steep, probes).mean() > MIN_NICK_SHARE:
            nicks.append(part)
    return nicks


def _built_part(corners: Floats, cut_fill: CutFillGrid | None) -> Geometry:
    """Grading ends at a triangle's edge, so one is cut only if it truly lies on both sides."""
    if cut_fill is None or not len(corners):
        return _union(corners)
    is_new = cut_fill.graded | np.isnan(cut_fill.fill_ft)
    is_whole = ~_touches(corners, ~cut_fill.grid.each(grown, is_new, cells=2), cut_fill)
    is_part = _touches(corners, cut_fill.grid.each(shrunk, is_new), cut_fill)
    # A triangle in the fringe goes by its middle.
    is_whole &= is_part | is_new[cut_fill.grid.cells_at(_middles(corners))]
    pieces = [_union(corners[is_whole])]
    if (is_part := is_part & ~is_whole).any():
        built = cut_fill.graded_area | outline(np.isnan(cut_fill.fill_ft), cut_fill.grid)
        pieces.append(_union(corners[is_part]).intersection(built))
    return _closed(shapely.union_all(pieces))


def _touches(corners: Floats, cells: Mask, cut_fill: CutFillGrid) -> Mask:
    """Whether any of the cells' centres lies in each triangle."""
    found = np.zeros(len(corners), dtype=bool)
    low, high = corners[..., :2].min(axis=1), corners[..., :2].max(axis=1)
    for grid, marked in cut_fill.grid.by_tile(cells):
        bounds = Bounds.of(grid.footprint)
        near = np.flatnonzero(((high >= bounds[:2]) & (low <= bounds[2:])).all(axis=1))
        for triangles, under in cells_under(corners[near], grid):
            found[near[triangles[marked.flat[under]]]] = True
    return found


def _near(corners: Floats, area: Geometry) -> Floats:
    """The triangles that may touch an area: those that are large, or have a corner in it."""
    shapely.prepare(area)
    is_large = np.ptp(corners[..., :2], axis=1).max(axis=1) > SMALL_TRIANGLE_FT
    return corners[is_large | shapely.contains_xy(area, corners[:, 0, :2])]


def _middles(corners: Floats) -> Floats:
    return corners[..., :2].mean(axis=1)


def _union(corners: Floats) -> Geometry:
    if not len(corners):
        return EMPTY
    triangles = shapely.polygons(corners[..., :2])
    # The quick way holds only for triangles that share whole edges, and do not overlap.
    with suppress(shapely.errors.GEOSException):
        if (joined := shapely.coverage_union_all(triangles)).is_valid:
            return _closed(joined)
    return _closed(shapely.union_all(shapely.make_valid(triangles)))


def _closed(area: Geometry) -> Geometry:
    wider = polygons_of(area).buffer(CRACK_FT, join_style="mitre")
    return polygons_of(shapely.make_valid(wider.buffer(-CRACK_FT - PARTING_FT, join_style="mitre")))
