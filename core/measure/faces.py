"""Steep cells made into clean faces, each with its slope and height."""

from dataclasses import dataclass
from enum import Enum

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ..model.grid import Floats, Ints, Mask
from ..model.settings import Settings
from ..model.shapes import areal, without_specks
from ..units import SQFT_PER_SQYD
from .contours import outline
from .gradient import Gradient, centred_gradient, membership
from .neighbours import grown, large_patches, patches_holding

RISE_WITHIN_FT = 12
MOST_SAMPLES = 4000
MOST_FALL_LINES = 120
LONGEST_FALL_LINE_FT = 400
SHORTEST_STEP_FT = 10


class FaceClass(Enum):
    MATTING = "matting"
    BORDERLINE = "borderline"
    NATURAL = "natural"
    ARMORED = "armored"
    OUTSIDE_LIMITS = "outside_limits"


@dataclass(frozen=True)
class Face:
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

    @property
    def ratio(self) -> str:
        return f"{100 / self.percent:.1f}:1"


def clean_cells(steep: Mask, gradient: Gradient, settings: Settings) -> Mask:
    """Without pinholes, specks, and patches that hardly rise."""
    grid = gradient.grid
    least_cells = settings.least_face_sqft / grid.cell_sqft
    if not steep.any():
        return steep
    holes, _ = ndimage.label(~steep)
    steep = steep | (np.bincount(holes.ravel()) < least_cells)[holes]
    # A quarter spare, since the polygon's own area has the last word.
    steep = large_patches(steep, 0.75 * least_cells)
    rise_ft = _rise_ft(gradient, grown(steep), grid.cells_across(RISE_WITHIN_FT / 2))
    return patches_holding(steep, rise_ft >= settings.least_face_rise_ft - 1e-3)


def polygons_of(cells: Mask, gradient: Gradient, settings: Settings) -> Geometry:
    if not cells.any():
        return shapely.MultiPolygon()
    area = outline(membership(cells, gradient), gradient.grid)
    return areal(shapely.make_valid(without_specks(area, settings.least_face_sqft)))


def abrupt_steps(gradient: Gradient, faces: Mask, least_percent: float, settings: Settings) -> Mask:
    """Walls, and banks under three cells wide, whose slope no window can measure."""
    grid = gradient.grid
    percent = np.nan_to_num(100 * np.hypot(*centred_gradient(gradient)))
    # Blurred by the cells, such a bank is a thin ridge of slope that may be well under the limit.
    ridge_ft = ndimage.white_tophat(percent, size=5) / 100 * 2 * grid.cell_ft
    is_abrupt = (percent >= least_percent) | (ridge_ft >= 0.8 * settings.least_face_rise_ft)
    planes = ndimage.maximum_filter(np.where(gradient.is_planar, gradient.percent, 0), size=3)
    is_abrupt &= (percent > planes + 1) & ~grown(faces)
    if not is_abrupt.any():
        return is_abrupt
    is_abrupt &= _rise_ft(gradient, grown(is_abrupt), 2) >= settings.least_face_rise_ft
    return large_patches(is_abrupt, max(2 * grid.cells_across(SHORTEST_STEP_FT), 5))


def describe(
    name: str, face_class: FaceClass, polygon: Geometry, gradient: Gradient, xy: Floats
) -> Face:
    """`xy` are the centres of the steep cells, this face's among them."""
    west, south, east, north = polygon.bounds
    xy = xy[(xy[:, 0] > west) & (xy[:, 0] < east) & (xy[:, 1] > south) & (xy[:, 1] < north)]
    xy = xy[spread_over(len(xy), MOST_SAMPLES)]
    shapely.prepare(polygon)
    xy = xy[shapely.contains_xy(polygon, xy)]
    if not len(xy):
        xy = shapely.get_coordinates(polygon.point_on_surface())
    percent = np.nan_to_num(gradient.percent.flat[gradient.grid.cells_at(xy)])
    starts = xy[spread_over(len(xy), fall_line_count(polygon))]
    return Face(
        name=name,
        face_class=face_class,
        polygon=polygon,
        percent=max(float(np.median(percent)), 0.1),
        steepest_percent=float(np.percentile(percent, 95)),
        height_ft=_height_ft(polygon, starts, gradient),
        surface_sqyd=polygon.area * float(np.hypot(1, percent / 100).mean()) / SQFT_PER_SQYD,
    )


def fall_line_count(polygon: Geometry) -> int:
    return int(np.clip(polygon.area / 60, 6, MOST_FALL_LINES))


def run_to_edge_ft(
    polygon: Geometry, starts: Floats, directions: Floats, step_ft: float, halvings: int
) -> Floats:
    """As a column. Whole steps find the edge, and halving places it."""
    west, south, east, north = polygon.bounds
    reach_ft = min(np.hypot(east - west, north - south), LONGEST_FALL_LINE_FT)
    run_ft, going = np.zeros((len(starts), 1)), np.arange(len(starts))
    while going.size and run_ft[going[0], 0] < reach_ft:
        ahead = starts[going] + directions[going] * (run_ft[going] + step_ft)
        going = going[shapely.contains_xy(polygon, ahead)]
        run_ft[going] += step_ft
    for _ in range(halvings):
        step_ft /= 2
        ahead = starts + directions * (run_ft + step_ft)
        run_ft += step_ft * shapely.contains_xy(polygon, ahead)[:, None]
    return run_ft


def spread_over(count: int, most: int) -> Ints:
    """Indices that follow no period, so they cannot fall into step with the rows."""
    if count <= most:
        return np.arange(count)
    return (np.arange(most) * 0.6180339887 % 1 * count).astype(np.intp)


def _rise_ft(gradient: Gradient, among: Mask, radius_cells: int) -> Floats:
    among = among & ~np.isnan(gradient.heights_ft)
    size = 2 * radius_cells + 1
    top_ft = ndimage.maximum_filter(np.where(among, gradient.heights_ft, -np.inf), size)
    bottom_ft = ndimage.minimum_filter(np.where(among, gradient.heights_ft, np.inf), size)
    return np.asarray(top_ft - bottom_ft)


def _height_ft(polygon: Geometry, starts: Floats, gradient: Gradient) -> float:
    grid = gradient.grid
    slope = _slope_at(starts, gradient)
    is_sloping = np.hypot(*slope.T) > 0
    starts, slope = starts[is_sloping], slope[is_sloping]
    uphill = slope / np.hypot(*slope.T)[:, None]
    ends_ft = []
    for direction in (uphill, -uphill):
        run_ft = run_to_edge_ft(polygon, starts, direction, grid.cell_ft, halvings=5)
        # The face's own plane, carried to its edge: interpolating would round the crease off.
        edge = starts + direction * run_ft
        within = starts + direction * np.maximum(run_ft - grid.cell_ft, 0)
        cells = grid.cells_at(within)
        beyond_ft = ((edge - grid.centres(cells)) * _slope_at(within, gradient)).sum(axis=1)
        ends_ft.append(gradient.heights_ft.flat[cells] + beyond_ft)
    return float(np.nan_to_num(ends_ft[0] - ends_ft[1]).max(initial=0))


def _slope_at(xy: Floats, gradient: Gradient) -> Floats:
    cells = gradient.grid.cells_at(xy)
    return np.nan_to_num(np.column_stack([gradient.east.flat[cells], gradient.north.flat[cells]]))
