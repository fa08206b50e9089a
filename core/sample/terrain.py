"""The sample's ground, before and after grading, in feet from the site's southwest corner."""

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ..model.grid import Floats

ROAD_Y_FT = -42
ROAD_HALF_WIDTH_FT = 12
DITCH_Y_FT = -14
DRAW = shapely.LineString([(-110, 700), (-10, 520), (60, 380), (78, 230), (110, 90), (128, -14)])
PAD = shapely.box(230, 250, 490, 420)
DRIVE = shapely.LineString([(270, -30), (270, 250)])
SWALE = shapely.LineString([(280, 232), (400, 200), (478, 140)])
# The pond's sides are 4:1, so its water lies 20 ft out from its floor, and its berm 28 ft.
POND_FLOOR = shapely.box(490, 107, 558, 138)
POND_FLOOR_FT, POND_WATER_FT, POND_BERM_FT = 874.5, 879.5, 881.5
PAD_FT = 895.5


def creek_x_ft(y: Floats) -> Floats:
    """Returns how far east the creek's centreline lies at each northing."""
    return 828 + 30 * np.sin(y / 120 + 0.4) + 12 * np.sin(y / 41)


def existing_ft(x: Floats, y: Floats) -> Floats:
    """Returns the existing grade. `x` is a row and `y` a column, both at 1 ft spacing."""
    ground_ft = _natural_ft(x, y)
    verge_ft = _natural_ft(x, np.array([[ROAD_Y_FT]]))
    crown_ft = ndimage.gaussian_filter1d(verge_ft, 110, mode="nearest") + 2.2
    from_road_ft = np.abs(y - ROAD_Y_FT)
    road_ft = (
        crown_ft - 0.02 * from_road_ft - np.maximum(from_road_ft - ROAD_HALF_WIDTH_FT - 2, 0) / 4.5
    )
    ditch_ft = _natural_ft(x, np.array([[DITCH_Y_FT]])) - 1.1 + np.abs(y - DITCH_Y_FT) / 6
    ground_ft = np.where(np.abs(y - DITCH_Y_FT) < 14, np.minimum(ground_ft, ditch_ft), ground_ft)
    ground_ft = np.where(from_road_ft < 60, np.maximum(ground_ft, road_ft), ground_ft)
    noise = np.random.default_rng(105).standard_normal(ground_ft.shape, dtype=np.float32)
    return np.asarray(ground_ft + 0.1 * ndimage.gaussian_filter(noise, 2, truncate=2.5))


def proposed_ft(x: Floats, y: Floats, ground_ft: Floats) -> Floats:
    """Returns the proposed grade: a pond, a pad, a drive and a swale, cut into `ground_ft`."""
    x, y = np.broadcast_arrays(x, y)
    # The pond: a berm first, and then the basin inside it.
    from_floor_ft = _distance_ft(POND_FLOOR, x, y) * ~shapely.contains_xy(POND_FLOOR, x, y)
    berm_ft = POND_BERM_FT - np.maximum(from_floor_ft - 36, 0) / 5
    ground_ft = np.minimum(np.maximum(ground_ft, berm_ft), POND_FLOOR_FT + from_floor_ft / 4)

    # The pad falls 1 % to the south, with 3:1 cut and fill at exactly 4:1.
    west, south, east, north = PAD.bounds
    pad_ft = PAD_FT + 0.01 * (y.clip(south, north) - south)
    from_pad_ft = np.hypot(x - x.clip(west, east), y - y.clip(south, north))
    ground_ft = ground_ft.clip(pad_ft - from_pad_ft / 4, pad_ft + from_pad_ft / 3)

    (drive_x, start_y), (_, end_y) = DRIVE.coords
    road_ft = ground_ft.flat[np.hypot(x - drive_x, y - start_y).argmin()]
    centre_ft = np.interp(y, (start_y, end_y), (road_ft, PAD_FT))
    drive_ft = centre_ft - 0.02 * (x - drive_x).clip(-12, 12)
    from_drive_ft = np.maximum(_distance_ft(DRIVE, x, y) - 12, 0)
    beside = (y > start_y) & (y < end_y)
    driven_ft = ground_ft.clip(drive_ft - from_drive_ft / 5, drive_ft + from_drive_ft / 5)
    ground_ft = np.where(beside, driven_ft, ground_ft)

    (start_x, start_y), *_, (end_x, _) = SWALE.coords
    head_ft = ground_ft.flat[np.hypot(x - start_x, y - start_y).argmin()]
    bed_ft = np.interp(x, (start_x, start_x + 30, end_x), (head_ft, head_ft - 2.6, POND_BERM_FT))
    return np.asarray(np.minimum(ground_ft, bed_ft + _distance_ft(SWALE, x, y) / 6))


def _natural_ft(x: Floats, y: Floats) -> Floats:
    from_creek_ft = np.abs(x - creek_x_ft(y))
    bed_ft = 869 + 0.006 * y
    upland = np.tanh(np.maximum(from_creek_ft - 70, 0) / 190) ** 2
    hill_ft = 6 + 30 * np.exp(-(((x + 60) / 590) ** 2) - ((y - 700) / 640) ** 2)
    rolling_ft = 0.9 * np.sin(x / 83 + y / 131) + 0.7 * np.sin(y / 67 - x / 149 + 1)
    knoll_ft = 11 * np.exp(-(((x - 715) / 95) ** 2) - ((y - 520) / 95) ** 2)
    draw_ft = 3.2 * np.exp(-((_distance_ft(DRAW, x, y) / 48) ** 2)) * np.clip((720 - y) / 250, 0, 1)
    ground_ft = (
        bed_ft + 2.2 + 0.008 * from_creek_ft + upland * (hill_ft + rolling_ft) + knoll_ft - draw_ft
    )
    # The creek has cut a bluff into the knoll.
    bluff_ft = bed_ft + 2.4 + np.maximum(from_creek_ft - 62, 0) * 0.38 + 0.008 * from_creek_ft
    return np.asarray(np.minimum(np.minimum(ground_ft, bluff_ft), bed_ft + from_creek_ft**2 / 40))


def _distance_ft(shape: Geometry, x: Floats, y: Floats) -> Floats:
    """Measures to a line or an outline. Shapely would need a point for each of a million cells."""
    xy = shapely.get_coordinates(shape.simplify(0.05))
    squared = np.array(np.inf)
    for (x0, y0), (dx, dy) in zip(xy[:-1], np.diff(xy, axis=0), strict=True):
        along = (((x - x0) * dx + (y - y0) * dy) / (dx**2 + dy**2)).clip(0, 1)
        squared = np.minimum(squared, (x - x0 - along * dx) ** 2 + (y - y0 - along * dy) ** 2)
    return np.asarray(np.sqrt(squared))
