"""Finds the survey points that cannot be right.

Ground is steep in lines, so the top of a wall, a bank or a ridge has others like it nearby. A
blunder stands alone, above or below all of its neighbours.
"""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from scipy.spatial import KDTree

from ...model.grid import Floats, Ints

SAME_PLACE_FT = 0.01
SAME_HEIGHT_FT = 0.1
FEWEST_TO_JUDGE = 8
NEAREST = 4
NEIGHBOURS = 24
# A lone point may stand clear of its neighbours by this much, plus this slope over the distance
# to the nearest, plus the spread among the neighbours themselves. The slope is as steep as loose
# soil stands, since a stockpile may have just one shot on its top.
CLEAR_FT = 2.0
CLEAR_SLOPE = 0.7
# Two or three together may be a short wall, unless they stand clear by this much more.
TALLEST_WALL_FT = 30.0
FAR_FT = 300.0
FAR_SPACINGS = 10
FAR_RADII = 3
POINTS_AT_A_TIME = 100_000


class Fault(Enum):
    HEIGHT = auto()
    """`off_ft` is its height above its neighbours; negative if below."""
    PLACE = auto()
    """`off_ft` is its distance from the rest of the survey."""
    TWO_HEIGHTS = auto()
    """`off_ft` is its height above the point `other`, which is at the same place."""


@dataclass(frozen=True)
class Blunder:
    index: int
    off_ft: float
    fault: Fault = Fault.HEIGHT
    other: int | None = None


def blunders(xyz_ft: Floats) -> list[Blunder]:
    """In the order of the points, and at most one for each."""
    if not len(xyz_ft):
        return []
    first = _first_at_each_place(xyz_ft)
    rise_ft = xyz_ft[:, 2] - xyz_ft[first, 2]
    found = [
        Blunder(int(index), float(rise_ft[index]), Fault.TWO_HEIGHTS, int(first[index]))
        for index in np.flatnonzero(np.abs(rise_ft) > SAME_HEIGHT_FT)
    ]
    kept = np.flatnonzero(first == np.arange(first.size))
    if kept.size > NEAREST:
        for fault, off_ft in _faults(xyz_ft[kept]).items():
            found += [
                Blunder(int(kept[index]), float(off_ft[index]), fault)
                for index in np.flatnonzero(off_ft)
            ]
    return sorted(found, key=lambda blunder: blunder.index)


def _first_at_each_place(xyz_ft: Floats) -> Ints:
    places = np.round(xyz_ft[:, :2] / SAME_PLACE_FT) @ np.array([1, 1j])
    _, first, inverse = np.unique(places, return_index=True, return_inverse=True)
    return first[inverse]


def _faults(xyz_ft: Floats) -> dict[Fault, Floats]:
    """How far off each point is, or 0."""
    xy, heights = xyz_ft[:, :2], xyz_ft[:, 2]
    tree = KDTree(xy, balanced_tree=False)
    distances, nearest = (each[:, 1:] for each in tree.query(xy, NEAREST + 1))
    astray_ft = _astray(xy, distances)
    off_ft = np.zeros(len(xy))
    if len(xy) >= FEWEST_TO_JUDGE:
        # Most points have three neighbours at nearly their own height, and need no closer look.
        alike = (np.abs(heights[nearest] - heights[:, None]) <= CLEAR_FT).sum(axis=1)
        doubtful = np.flatnonzero((alike < 3) & (astray_ft == 0))
        for start in range(0, doubtful.size, POINTS_AT_A_TIME):
            batch = doubtful[start : start + POINTS_AT_A_TIME]
            off_ft[batch] = standing_clear(tree, xyz_ft, batch)
    return {Fault.PLACE: astray_ft, Fault.HEIGHT: off_ft}


def _astray(xy: Floats, distances: Floats) -> Floats:
    """Points far from any other, and groups beyond a wide empty ring around the rest."""
    spacing = np.quantile(distances[:, 0], 0.9, method="lower")
    is_astray = distances[:, 0] > max(FAR_FT, FAR_SPACINGS * float(spacing))
    radii = np.hypot(*(xy - np.median(xy, axis=0)).T)
    outer = np.sort(radii)[3 * len(xy) // 4 :]
    gaps = np.flatnonzero(outer[1:] > FAR_RADII * outer[:-1] + FAR_FT)
    if gaps.size:
        is_astray |= radii > outer[gaps[0]]
    off_ft = np.zeros(len(xy))
    if is_astray.any():
        off_ft[is_astray] = KDTree(xy[~is_astray], balanced_tree=False).query(xy[is_astray])[0]
    return off_ft


def standing_clear(tree: KDTree, xyz_ft: Floats, batch: Ints) -> Floats:
    """Gives how far each point of the batch is above its neighbours if it is a spike, or else 0."""
    count = min(NEIGHBOURS + 1, len(xyz_ft))
    distances, around = (each[:, 1:] for each in tree.query(xyz_ft[batch, :2], count))
    above = xyz_ft[batch, 2:] - xyz_ft[around, 2]
    lower, upper = np.quantile(above, (0.25, 0.75), axis=1)
    reach_ft = np.median(distances[:, :NEAREST], axis=1)
    allowed = CLEAR_FT + CLEAR_SLOPE * reach_ft + (upper - lower)
    ranked = np.sort(above, axis=1)
    is_alone = np.maximum(ranked[:, 0], -ranked[:, -1]) > allowed
    is_one_of_few = np.maximum(ranked[:, 2], -ranked[:, -3]) > allowed + TALLEST_WALL_FT
    return np.where(is_alone | is_one_of_few, np.median(above[:, : 2 * NEAREST], axis=1), 0.0)
