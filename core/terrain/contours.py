"""Traces contours and outlines on grids, and recognises contours among lines and triangles.

The tracing is by GDAL's marching squares.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal
from scipy import ndimage
from shapely import Geometry

from ..model.geometry import EMPTY, lines_of, merged_lines, parts, polygons_of
from ..model.grid import ElevationGrid, Floats, Grid, Ints, Mask
from ..model.roles import AREA
from ..model.tiles import Tiles
from .cells import extended_one_cell, nearest_fill, window_around
from .gdal_support import gdal_errors, memory_raster, memory_vectors, valued_shapes
from .raster import polygonize
from .tin import TinSource, plan_areas

MISSING = -1e30
SIMPLIFY_CELLS, MAX_SIMPLIFIED_SHARE = 0.1, 0.01

DIVIDE_SIMPLIFY_CELLS = 1.2

SAME_ELEVATION = 0.001
JOINING_FT = 1e-4
CONTOUR_NAME = re.compile(r"contour|majo?r|mino?r|(?<![a-z])(cont|c[no]?tr)(?![a-z])", re.I)
USUAL_INTERVALS = (50, 25, 20, 10, 5, 4, 2.5, 2, 1, 0.5, 0.25, 0.2)
FACES_TO_SAMPLE = 50_000
MIN_VERTICES, MIN_LEVELS, MIN_SHARE_ON_LEVELS = 100, 4, 0.7


def contours(elevations: ElevationGrid, interval_ft: float) -> list[tuple[float, Geometry]]:
    """Returns the contours at each multiple of an interval, each with its elevation in feet."""
    known_ft = elevations.feet[~np.isnan(elevations.feet)]
    if not known_ft.size:
        return []
    steps = np.arange(np.ceil(known_ft.min() / interval_ft), known_ft.max() / interval_ft)
    levels_ft = (steps * interval_ft).tolist()
    lines = _contour_lines(np.nan_to_num(elevations.feet, nan=MISSING), levels_ft)
    return [(level_ft, elevations.grid.to_plan(line)) for level_ft, line in lines]


def triangle_contours(corners: Floats, interval_ft: float) -> list[tuple[float, Geometry]]:
    """Returns a TIN's exact contours, each with its elevation in feet.

    A level face that lies on a contour is outlined.
    """
    low_ft, high_ft = corners[..., 2].min() - SAME_ELEVATION, corners[..., 2].max() + SAME_ELEVATION
    found = []
    for step in np.arange(np.ceil(low_ft / interval_ft), high_ft / interval_ft).tolist():
        above = corners - (0, 0, step * interval_ft)
        above[np.abs(above[..., 2]) < SAME_ELEVATION, 2] = 0
        pieces = np.concatenate([zero_crossings(above * (1, 1, sign)) for sign in (1, -1)])
        if len(pieces):
            lines = shapely.union_all([shapely.multilinestrings(pieces)], grid_size=JOINING_FT)
            found += [(step * interval_ft, e.simplify(JOINING_FT)) for e in merged_lines(lines)]
    return found


def zero_crossings(corners: Floats) -> Floats:
    """Returns the two ends, in plan, of the line in each triangle that bounds its part above 0."""
    ahead = np.roll(corners, -1, axis=1)
    is_crossed = (corners[..., 2] > 0) != (ahead[..., 2] > 0)
    one, other = corners[is_crossed], ahead[is_crossed]
    # In this form, the two triangles along an edge find the very same point on it.
    xy = (one[:, :2] * other[:, 2:] - other[:, :2] * one[:, 2:]) / (other[:, 2:] - one[:, 2:])
    return xy.reshape(-1, 2, 2)


def outline(membership: Floats | Mask, grid: Grid | Tiles) -> Geometry:
    """Returns the polygons where a share or a mask, taken between cell centres, is over 0.5."""
    if isinstance(grid, Tiles):
        return grid.joined(outline(piece, tile) for tile, piece in grid.by_tile(membership))
    inside = membership > 0.5
    if not inside.any():
        return EMPTY
    rows, columns = np.flatnonzero(inside.any(axis=1)), np.flatnonzero(inside.any(axis=0))
    padded = np.pad(membership, 2)[rows[0] : rows[-1] + 5, columns[0] : columns[-1] + 5]
    padded[[0, -1], :] = padded[:, [0, -1]] = 0
    # Rings, not GDAL's own polygons: which of those it makes changed in 3.11.
    rings = shapely.MultiLineString([ring for _, ring in _contour_lines(padded, [0.5])])
    exact = shapely.build_area(rings)
    area = shapely.simplify(exact, SIMPLIFY_CELLS)
    # A long straight side may have been moved as a whole, to meet the bulge at a corner.
    if abs(area.area - exact.area) > MAX_SIMPLIFIED_SHARE * exact.area + 1:
        area = shapely.simplify(exact, SIMPLIFY_CELLS / 4)
    corner = np.array([columns[0] - 2, rows[0] - 2])
    return polygons_of(shapely.make_valid(shapely.transform(area, lambda xy: grid.xy(xy + corner))))


def rounded_outline(cells: Mask, grid: Grid) -> Geometry:
    """Returns the outline of some cells, with the steps of a slanting edge evened out."""
    around = ndimage.uniform_filter(cells.astype(float), 3, mode="constant")
    return outline(np.where(cells, np.maximum(around, 0.55), np.minimum(around, 0.45)), grid)


def feather_edge(depth_ft: Floats, grid: Grid) -> Geometry:
    """Returns the outline at which the cells' depth runs out: a shore, or the toe of a fill."""
    size_ft = np.abs(np.nan_to_num(extended_one_cell(depth_ft), nan=1)) + 0.001
    signed_ft = np.where(np.pad(~np.isnan(depth_ft), 1), size_ft, -size_ft)
    padded = grid.part(-1, -1, signed_ft.shape)
    return outline(0.5 + signed_ft, padded)


def area_polygons(labels: Ints, grid: Grid, site: Geometry) -> dict[int, Geometry]:
    """Returns, by label, polygons that share smooth divides and tile the site between them.

    `labels` number the site's cells from 1. Ground that is labelled -1 belongs to no area.
    """
    rows, columns = window_around(labels != 0, 3)
    labels, corner = labels[rows, columns], np.array([columns.start, rows.start])
    # Labels run past the site's line, so that clipping gives the line itself.
    labels = nearest_fill(labels, labels == 0)
    patches = polygonize(labels)

    # Each divide is simplified once, for both of its sides, so no gap or overlap can open.
    frame = shapely.box(0, 0, *labels.shape[::-1]).boundary
    edges = shapely.union_all([patch.boundary for _, patch in patches]).difference(frame)
    divides = shapely.normalize(shapely.line_merge(lines_of(edges)))
    smooth = shapely.simplify(shapely.get_parts(divides), DIVIDE_SIMPLIFY_CELLS)
    faces = parts(shapely.polygonize(shapely.get_parts(shapely.union_all([frame, *smooth]))), AREA)

    pieces = defaultdict(list)
    for face in faces:
        inside = face.point_on_surface()
        pieces[int(labels[int(inside.y), int(inside.x)])].append(face)

    def on_site(area: Geometry) -> Geometry:
        return polygons_of(shapely.transform(area, lambda xy: grid.xy(xy + corner)) & site)

    return {label: on_site(shapely.union_all(own)) for label, own in pieces.items() if label > 0}


@gdal_errors()
def _contour_lines(values: NDArray[Any], levels: list[float]) -> list[tuple[float, Geometry]]:
    if not levels:
        return []
    raster, lines = memory_raster(values), memory_vectors()
    options = [f"FIXED_LEVELS={','.join(map(str, levels))}", f"NODATA={MISSING}", "ELEV_FIELD=0"]
    gdal.ContourGenerateEx(raster.GetRasterBand(1), lines.GetLayer(0), options=options)
    return valued_shapes(lines)


def is_level(line: Floats) -> bool:
    """Tells whether all of a line's vertices have one elevation."""
    return bool(np.ptp(line[:, 2]) <= SAME_ELEVATION)


def lines_made_from(lines: Sequence[Floats], name: str) -> TinSource:
    """Tells whether lines are contours or breaklines, or that with none there are only points.

    A pad's top and toe are level too, so contours need their name, or even steps.
    """
    if not lines:
        return TinSource.POINTS
    level = [line for line in lines if is_level(line)]
    if 2 * sum(map(len, level)) <= sum(map(len, lines)):
        return TinSource.BREAKLINES
    _, counts = _steps(level)
    is_even = counts.sum() >= 2 and 2 * counts.max() > counts.sum()
    return TinSource.CONTOURS if is_even or CONTOUR_NAME.search(name) else TinSource.BREAKLINES


def interval_of_lines(lines: Sequence[Floats]) -> float | None:
    """Returns the commonest step from one level line to the next, in their own unit."""
    steps, counts = _steps([line for line in lines if is_level(line)])
    return float(steps[counts.argmax()]) if steps.size else None


def interval_of_faces(corners: Floats) -> float | None:
    """Returns the interval if most vertices lie on evenly spaced levels, and else None."""
    sample = corners[:: len(corners) // FACES_TO_SAMPLE + 1]
    elevations = np.unique(sample.reshape(-1, 3), axis=0)[:, 2]
    # A lattice over a plane has even elevations too, but its faces are all alike.
    is_lattice = np.unique(plan_areas(sample).round(1)).size < min(len(sample) / 10, 100)
    if elevations.size < MIN_VERTICES or is_lattice:
        return None
    for interval in USUAL_INTERVALS:
        levels = np.round(elevations / interval)
        is_on = np.abs(elevations - levels * interval) <= SAME_ELEVATION
        if is_on.mean() >= MIN_SHARE_ON_LEVELS:
            steps = np.diff(np.unique(levels[is_on]))
            return interval if (steps == 1).sum() >= MIN_LEVELS - 1 else None
    return None


def interval_of_corners(corners: Floats) -> float | None:
    """Returns the interval of the contours that triangles are known to have been made from."""
    elevations = np.unique(corners[:: len(corners) // FACES_TO_SAMPLE + 1].reshape(-1, 3), axis=0)
    levels, counts = np.unique(elevations[:, 2].round(2), return_counts=True)
    # An elevation that few vertices share is a spot elevation, or lies on a breakline.
    steps = np.diff(levels[counts >= max(2, counts.max(initial=0) / 20)])
    return round(float(np.median(steps)), 2) if steps.size else None


def flat_share(corners: Floats) -> float:
    """Returns the share of a TIN's area in plan whose triangles are level."""
    areas = plan_areas(corners)
    return float(areas[np.ptp(corners[..., 2], axis=1) <= SAME_ELEVATION].sum() / areas.sum())


def _steps(level_lines: Sequence[Floats]) -> tuple[Floats, Floats]:
    """Returns each size of step between neighbouring levels, and how often it occurs."""
    levels = np.unique(np.round([line[0, 2] for line in level_lines], 3))
    steps = np.diff(levels[levels != 0]).round(2)
    sizes, counts = np.unique(steps[steps > 0], return_counts=True)
    return sizes, counts.astype(float)
