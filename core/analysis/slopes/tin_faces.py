"""Finds the steep ground of a TIN, whose slopes are those of its triangles."""

from contextlib import suppress
from functools import partial

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from ... import wording
from ...model.geometry import (
    EMPTY,
    parts,
    polygon_union,
    polygons_of,
    without_pinholes,
    without_specks,
)
from ...model.grid import Bounds, Floats, Ints, Mask
from ...model.notes import Notes
from ...model.plan import Plan
from ...model.roles import AREA
from ...model.tiles import fills_its_box
from ...terrain.cells import (
    STEPS,
    grown,
    shrunk,
    spread_over,
)
from ...terrain.contours import outline
from ...terrain.split_banks import Strips, split_banks, unit_vectors
from ...terrain.steep_faces import (
    RISE_WITHIN_FT,
    NarrowBanks,
    fall_line_count,
    run_to_edge_ft,
    run_to_turn_ft,
)
from ...terrain.surfaces import FULL_COVERAGE_SHARE, SITE_MARGIN_FT, share_covered
from ...terrain.tin import (
    TinSurface,
    along_edges,
    cells_under,
    elevations_at,
    free_edges,
    gradients,
    on_planes,
    plan_areas,
)
from ...units import SQFT_PER_SQYD
from ..cut_fill import DEEP_FT, CutFillGrid
from .faces import MARGIN_FT, SLOPE_ERROR_PERCENT, FaceClass, SlopeFace, SteepGround, hides_a_bank

# Steeper than 0.25:1 is how a TIN draws a wall or the face of a curb.
WALL_PERCENT = 400
GRAIN_FT = 0.5
# Steep ground that is no face is probed this often.
PROBE_SPACING_FT = 4
# The next triangle is looked for this far beyond an edge. The cells show a wider gap.
OPEN_STEP_GAPS_FT = (0.05, 0.3, 1)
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


class TinSteepFinder:
    """Finds the same as `RasterSteepFinder` on a TIN, whose toes and crests are exact."""

    is_terraced = False

    def __init__(
        self, surface: TinSurface, area: Geometry, limit_percent: float, plan: Plan
    ) -> None:
        self._surface, self._settings, self._limit_percent = surface, plan.settings, limit_percent
        self._area = area.buffer(SITE_MARGIN_FT, quad_segs=2)
        shapely.prepare(self._area)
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
        ground = SteepGround(
            self._rising(without_pinholes(shapely.MultiPolygon(whole), min_sqft), banks),
            banks.describe,
            GRAIN_FT,
            borderline=self._rising(without_specks(near, min_sqft), banks),
            narrow=NarrowBanks(walls=self._walls(cut_fill) | self._open_steps(cut_fill)),
        )
        if not len((strips := self._strips(min_percent, ground, cut_fill)).xy):
            return ground
        ground_ft, rise_ft = (
            partial(elevations_at, self._corners),
            self._settings.least_face_rise_ft,
        )
        split = split_banks(strips, ground_ft, ground.steep, min_percent, rise_ft)
        return ground.with_split_banks(split, min_percent)

    def _strips(
        self, min_percent: float, ground: SteepGround, cut_fill: CutFillGrid | None
    ) -> Strips:
        """Points on the built, steep triangles that are in no face, or in one too thin to keep."""
        corners = self._corners[self._percent >= min_percent]
        half_ft = ground.grain_ft / 2
        faces = shapely.MultiPolygon([p for p in parts(ground.steep, AREA) if p.buffer(-half_ft)])
        shapely.prepare(faces)
        corners = corners[~shapely.contains_xy(faces, _middles(corners))]
        triangles, xyz = along_edges(corners, PROBE_SPACING_FT)
        is_kept = shapely.contains_xy(self._area, xyz[:, :2])
        if cut_fill:
            is_kept &= cut_fill.built[cut_fill.grid.cells_at(xyz[:, :2])]
        own, xy = corners[triangles[is_kept]], xyz[is_kept, :2]
        normals = np.cross(own[:, 1] - own[:, 0], own[:, 2] - own[:, 0])
        uphill = unit_vectors(normals[:, :2]) * np.where(normals[:, 2:] > 0, -1, 1)
        across_ft = np.ptp((own[..., :2] * (uphill[:, None, ::-1] * (1, -1))).sum(axis=2), axis=1)
        # A triangle that stands on edge may face either way.
        both = np.flatnonzero(normals[:, 2] == 0)
        every = np.append(np.arange(len(xy)), both)
        uphill = np.vstack([uphill, -uphill[both]])
        return Strips(xy[every], uphill, np.minimum(across_ft, PROBE_SPACING_FT)[every])

    def covers(self, area: Geometry) -> bool:
        """Returns whether the triangles lie over all of an area, but for a fringe."""
        if area.is_empty or share_covered(area, self._surface) < FULL_COVERAGE_SHARE:
            return bool(area.is_empty)
        return not hides_a_bank(self._surface.cells_over(area, MARGIN_FT), area, self._settings)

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
        error_percent = np.maximum(100 * TILT_FT / _widths_ft(corners), SLOPE_ERROR_PERCENT)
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

    def _open_steps(self, cut_fill: CutFillGrid | None) -> Geometry:
        """The walls that no triangle draws: where one ends above or below the next."""
        starts, ends, outward = free_edges(self._corners)
        edges, xyz = along_edges(np.stack([starts, ends], axis=1), PROBE_SPACING_FT / 2)
        is_kept = shapely.contains_xy(self._area, xyz[:, :2])
        if cut_fill:
            is_built = cut_fill.grid.each(grown, cut_fill.built)
            is_kept &= is_built[cut_fill.grid.cells_at(xyz[:, :2])]
        edges, xyz = edges[is_kept], xyz[is_kept]
        beyond_ft = np.full(edges.size, np.nan)
        for gap_ft in OPEN_STEP_GAPS_FT:
            if (unknown := np.isnan(beyond_ft)).any():
                xy = xyz[unknown, :2] + gap_ft * outward[edges[unknown]]
                beyond_ft[unknown] = elevations_at(self._corners, xy)
        is_step = np.abs(beyond_ft - xyz[:, 2]) >= self._settings.least_face_rise_ft
        xy, along = xyz[is_step, :2], outward[edges[is_step], ::-1] * (1, -1) * PROBE_SPACING_FT / 4
        lines = shapely.linestrings(np.stack([xy - along, xy + along], axis=1))
        return polygon_union(shapely.buffer(lines, 0.6 * GRAIN_FT, quad_segs=1))

    def _walls(self, cut_fill: CutFillGrid | None) -> Geometry:
        rise_ft = np.ptp(self._corners[..., 2], axis=1)
        is_thin = (self._percent >= THIN_WALL_PERCENT) & (rise_ft < GRAIN_FT * self._percent / 100)
        walls = self._corners[(self._percent >= WALL_PERCENT) | is_thin]
        if cut_fill:
            is_built = cut_fill.grid.each(grown, cut_fill.built)
            is_new = is_built[cut_fill.grid.cells_at(_middles(walls))]
            is_new[~is_new] = _stands_clear(walls[~is_new], cut_fill)
            walls = walls[is_new]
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
    is_unseen = ~is_whole & (~is_part | (_widths_ft(corners) < 2 * cut_fill.grid.cell_ft))
    is_whole[is_unseen] = _stands_clear(corners[is_unseen], cut_fill)
    pieces = [_union(corners[is_whole])]
    if (is_part := is_part & ~is_whole).any():
        built = cut_fill.graded_area | outline(np.isnan(cut_fill.fill_ft), cut_fill.grid)
        pieces.append(_union(corners[is_part]).intersection(built))
    return _closed(shapely.union_all(pieces))


def _stands_clear(corners: Floats, cut_fill: CutFillGrid) -> Mask:
    """Whether each triangle is off the earlier ground, though no cell's centre may show it."""
    tiles, before = cut_fill.grid, cut_fill.surfaces[0]
    # Just inside each, since two surfaces may differ on the very edge of a wall that both have.
    inner = 0.9 * corners + 0.1 * corners.mean(axis=1, keepdims=True)
    triangles, xyz = along_edges(inner, PROBE_SPACING_FT)
    is_compared = shapely.contains_xy(tiles.footprint, xyz[:, :2])
    if not is_compared.any():
        return np.zeros(len(corners), dtype=bool)
    triangles, xy = triangles[is_compared], xyz[is_compared, :2]
    own_ft, cells = xyz[is_compared, 2] - (cut_fill.offset_ft or 0), tiles.cells_at(xy)
    reach_ft = max(tiles.cell_ft, before.cell_ft)
    around = [tiles.cells_at(xy + reach_ft * np.array(step)) for step in STEPS]
    before_ft = cut_fill.proposed.feet[[cells, *around],] - cut_fill.fill_ft[[cells, *around],]
    apart_ft = np.maximum(own_ft - before_ft.max(axis=0), before_ft.min(axis=0) - own_ft)
    is_clear = apart_ft >= DEEP_FT + 3 * cut_fill.noise_ft
    if is_clear.any() and isinstance(before, TinSurface):
        exact_ft = elevations_at(before.corners_ft, xy[is_clear])
        is_clear[is_clear] = ~(np.abs(own_ft[is_clear] - exact_ft) < DEEP_FT)
    return np.bincount(triangles[is_clear], minlength=len(corners)) > 0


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


def _widths_ft(corners: Floats) -> Floats:
    """Each triangle's width across its longest side, which is never quite 0."""
    sides = corners[..., :2] - np.roll(corners[..., :2], 1, axis=1)
    longest_ft = np.maximum(np.linalg.norm(sides, axis=2).max(axis=1), 1e-9)
    return np.maximum(2 * plan_areas(corners) / longest_ft, 1e-9)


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
