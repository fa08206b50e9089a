"""Finds the survey points, lidar points and contours whose elevations cannot be right.

Ground is steep in lines, so the top of a wall, a bank or a ridge has others like it nearby. A
blunder stands alone, above or below all of its neighbours. Everything here is in feet.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from ..model.grid import Bounds, Floats, Grid, Ints, Mask
from .contours import interval_of_lines

SAME_PLACE_FT = 0.01
SAME_ELEVATION_FT = 0.1
MIN_POINTS_TO_JUDGE = 8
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

POINTS_PER_BLOCK = 10
MAX_BLOCKS = 1_500_000
MAX_POINTS_HELD = 2_000_000
AROUND = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], bool)

SECTIONS = 400
MAX_CROSSINGS = 2_000_000
# The two neighbours of a contour are two intervals apart. The half is for rounding.
NEAR_INTERVALS = 2.5
# An index contour is five intervals from the next, where those between are not drawn.
FAR_INTERVALS = 5.5
MAX_MISTYPED_IN_A_ROW = 4


class BlunderKind(Enum):
    """The ways in which a point or a contour can be wrong."""

    ELEVATION = auto()
    """`off_ft` is its rise above its neighbours, and is negative if it lies below them."""
    PLACE = auto()
    """`off_ft` is its distance from the rest of the survey."""
    TWO_ELEVATIONS = auto()
    """`off_ft` is its rise above the point `other`, which is at the same place."""


@dataclass(frozen=True)
class Blunder:
    """A point or a contour that cannot be right, by its index, and how far off it is."""

    index: int
    off_ft: float
    kind: BlunderKind = BlunderKind.ELEVATION
    other: int | None = None


def point_blunders(xyz_ft: Floats) -> list[Blunder]:
    """Returns the blunders among survey points, in their order and at most one for each."""
    if not len(xyz_ft):
        return []
    places = np.round(xyz_ft[:, :2] / SAME_PLACE_FT) @ np.array([1, 1j])
    _, firsts, place_of = np.unique(places, return_index=True, return_inverse=True)
    first = firsts[place_of]
    rise_ft = xyz_ft[:, 2] - xyz_ft[first, 2]
    found = [
        Blunder(int(index), float(rise_ft[index]), BlunderKind.TWO_ELEVATIONS, int(first[index]))
        for index in np.flatnonzero(np.abs(rise_ft) > SAME_ELEVATION_FT)
    ]
    kept = np.flatnonzero(first == np.arange(first.size))
    if kept.size > NEAREST:
        for kind, off_ft in _faults(xyz_ft[kept]).items():
            wrong = np.flatnonzero(off_ft)
            found += [Blunder(int(kept[n]), float(off_ft[n]), kind) for n in wrong]
    return sorted(found, key=lambda blunder: blunder.index)


def lidar_spikes(
    batches_ft: Callable[[], Iterator[Floats]], bounds_ft: Bounds, count: int
) -> dict[Blunder, Floats]:
    """Returns each spike with its point. Its index counts through all of the batches.

    There are too many points to judge each one. So the ground is cut into blocks of a few points,
    and only those that stand out from the blocks around them are judged, as survey points are.
    """
    if count < MIN_POINTS_TO_JUDGE:
        return {}
    bounds_ft = bounds_ft.grown(1)
    block_ft = math.sqrt(bounds_ft.area_sqft / min(count / POINTS_PER_BLOCK, MAX_BLOCKS))
    grid = Grid.covering(bounds_ft, block_ft, anchor=(0, 0))

    def blocks_of(xyz_ft: Floats) -> Ints:
        whole = grid.column_row(xyz_ft[:, :2]).astype(np.intp)
        return np.ravel_multi_index((whole[:, 1], whole[:, 0]), grid.shape, mode="clip")

    # The second of each pair is for the ground upside down, where a pit is a peak.
    tops_ft = np.full((2, *grid.shape), -np.inf)
    counts = np.zeros(grid.shape)
    for xyz_ft in batches_ft():
        blocks = blocks_of(xyz_ft)
        np.add.at(counts.ravel(), blocks, 1.0)
        np.maximum.at(tops_ft[0].ravel(), blocks, xyz_ft[:, 2])
        np.maximum.at(tops_ft[1].ravel(), blocks, -xyz_ft[:, 2])
    # Two of the blocks around may hold spikes too.
    limits_ft = CLEAR_FT + ndimage.rank_filter(tops_ft, -3, footprint=AROUND[None], mode="mirror")
    over_ft = np.subtract(tops_ft, limits_ft, where=counts > 0, out=np.zeros_like(tops_ft))
    worst_ft = over_ft.max(axis=0).ravel()
    if not (doubtful := np.flatnonzero(worst_ft > 0)).size:
        return {}
    doubtful = doubtful[np.argsort(-worst_ft[doubtful], kind="stable")]
    held = np.cumsum(ndimage.convolve(counts, np.ones((3, 3)), mode="constant").ravel()[doubtful])
    is_doubtful = np.zeros(grid.shape, bool)
    is_doubtful.ravel()[doubtful[: max(1, int((held <= MAX_POINTS_HELD).sum()))]] = True
    is_near = ndimage.maximum_filter(is_doubtful, 3).ravel()

    points, numbers, start = [], [], 0
    for xyz_ft in batches_ft():
        near = np.flatnonzero(is_near[blocks_of(xyz_ft)])
        points.append(xyz_ft[near])
        numbers.append(start + near)
        start += len(xyz_ft)
    xyz_ft, indices = np.concatenate(points), np.concatenate(numbers)
    if len(xyz_ft) < MIN_POINTS_TO_JUDGE:
        return {}
    blocks = blocks_of(xyz_ft)
    is_beyond = (xyz_ft[:, 2] * [[1], [-1]] > limits_ft.reshape(2, -1)[:, blocks]).any(axis=0)
    judged = np.flatnonzero(is_beyond & is_doubtful.ravel()[blocks])
    off_ft = _spike_offsets_ft(KDTree(xyz_ft[:, :2], balanced_tree=False), xyz_ft, judged)
    spikes = np.flatnonzero(off_ft)
    return {Blunder(int(indices[judged[n]]), float(off_ft[n])): xyz_ft[judged[n]] for n in spikes}


def contour_blunders_ft(lines_ft: Sequence[Floats]) -> Floats:
    """Returns how far each blunder is above its neighbours, and 0 for every other contour.

    Ground rises on one side of a contour and falls on the other, however steep a bank is. A
    mistyped contour stands above or below its neighbours on both sides. The neighbours are found
    along evenly spaced sections, east to west and north to south.
    """
    count = len(lines_ft)
    if not (interval_ft := interval_of_lines(lines_ft)):
        return np.zeros(count)
    near_ft = NEAR_INTERVALS * interval_ft
    # The last entry stands for no neighbour.
    elevations = np.array([*(line[0, 2] for line in lines_ft), np.nan])
    far_ft = max(TALLEST_WALL_FT, FAR_INTERVALS * interval_ft)
    own, beside, row_offsets_ft = _neighbours(lines_ft, elevations, interval_ft, far_ft)
    above = elevations[own, None] - elevations[beside]
    # Across a hilltop or a hollow, a contour faces its own elevation, which tells nothing.
    above[np.abs(above) <= SAME_ELEVATION_FT] = np.nan
    is_known = np.isfinite(above)

    def total(values: Floats | Mask) -> Floats:
        return np.bincount(own, values, count + 1).astype(float)

    crossings = total(is_known.any(axis=1))
    is_sound = total((np.abs(above) <= near_ft).any(axis=1)) > crossings / 4
    clear_ft = np.maximum(np.fmin(*above.T), -np.fmax(*above.T))
    between_ft = np.abs(above[:, 0] - above[:, 1])
    # Between equal neighbours, or beside only one, it may be a berm or the top of a wall.
    breaks_a_slope = (between_ft > SAME_ELEVATION_FT) & (between_ft <= near_ft)
    breaks_a_slope &= clear_ft > max(CLEAR_FT, 1.5 * interval_ft)
    is_far_off = clear_ft > far_ft
    is_far_off &= (is_sound[beside] & is_known).any(axis=1) & ~is_sound[own]
    is_wrong = breaks_a_slope | is_far_off

    # A sound contour between two blunders stands clear of both.
    is_wrong &= ~(total(is_wrong) > crossings / 2)[beside].all(axis=1)
    is_wrong |= row_offsets_ft != 0
    wrong = total(is_wrong)
    is_blunder = wrong > crossings / 2
    offsets = np.nansum(above, axis=1) / np.maximum(is_known.sum(axis=1), 1)
    offsets = np.where(row_offsets_ft != 0, row_offsets_ft, offsets)
    return (is_blunder * total(offsets * is_wrong) / np.maximum(wrong, 1))[:count]


def _faults(xyz_ft: Floats) -> dict[BlunderKind, Floats]:
    """Returns how far off each point is, or 0, for each kind of blunder."""
    xy, elevations = xyz_ft[:, :2], xyz_ft[:, 2]
    tree = KDTree(xy, balanced_tree=False)
    distances, nearest = (each[:, 1:] for each in tree.query(xy, NEAREST + 1))
    astray_ft = _astray(xy, distances)
    off_ft = np.zeros(len(xy))
    if len(xy) >= MIN_POINTS_TO_JUDGE:
        # Most points have three neighbours at nearly their own elevation, and need no closer look.
        alike = (np.abs(elevations[nearest] - elevations[:, None]) <= CLEAR_FT).sum(axis=1)
        doubtful = np.flatnonzero((alike < 3) & (astray_ft == 0))
        for start in range(0, doubtful.size, POINTS_AT_A_TIME):
            batch = doubtful[start : start + POINTS_AT_A_TIME]
            off_ft[batch] = _spike_offsets_ft(tree, xyz_ft, batch)
    return {BlunderKind.PLACE: astray_ft, BlunderKind.ELEVATION: off_ft}


def _astray(xy: Floats, distances: Floats) -> Floats:
    """Measures points far from any other, and groups beyond a wide empty ring around the rest."""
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


def _spike_offsets_ft(tree: KDTree, xyz_ft: Floats, batch: Ints) -> Floats:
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


def _row_offsets_ft(
    along_ft: Floats, sections: Floats, interval_ft: float, far_ft: float
) -> Floats:
    """Gives how far each crossing is off, where a few in a row leave the ground and come back."""
    steps_ft, offsets_ft = np.diff(along_ft), np.zeros(len(along_ft))
    jumps = np.flatnonzero(np.abs(steps_ft) > far_ft)
    if jumps.size < 2:
        return offsets_ft
    before, last = jumps[:-1], jumps[1:]
    counts, ground_ft = last - before, (along_ft[before] + along_ft[last + 1]) / 2
    is_row = (counts > 1) & (counts <= MAX_MISTYPED_IN_A_ROW)
    is_row &= (sections[before] == sections[last + 1]) & (steps_ft[before] * steps_ft[last] < 0)
    is_row &= np.abs(along_ft[before] - along_ft[last + 1]) <= (counts + 1.5) * interval_ft
    # Sound contours between two blunders are nearer than those to the rest of the ground.
    usual_ft = np.median(along_ft)
    is_row &= np.abs(along_ft[last] - usual_ft) > np.abs(ground_ft - usual_ft)
    for n in range(MAX_MISTYPED_IN_A_ROW):
        has = is_row & (counts > n)
        offsets_ft[last[has] - n] = along_ft[last[has] - n] - ground_ft[has]
    return offsets_ft


def _neighbours(
    lines: Sequence[Floats], elevations: Floats, interval_ft: float, far_ft: float
) -> tuple[Ints, Ints, Floats]:
    """Gives the contour at each crossing of a section, and the two beside it, or -1 for none.

    The third array is how far the crossing is off as one of a row of mistyped contours, or 0.
    """
    owners = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
    xy = np.concatenate(lines)[:, :2]
    is_segment = owners[1:] == owners[:-1]
    starts, ends, owners = xy[:-1][is_segment], xy[1:][is_segment], owners[1:][is_segment]
    own, beside, offsets = [], [], []
    for axes in ([0, 1], [1, 0]):
        segments, sections, stations = _crossings(starts[:, axes], ends[:, axes])
        # A contour that is drawn twice is not its own neighbour.
        keys = np.column_stack([sections, stations.round(2), elevations[owners[segments]]])
        places, firsts, place_of = np.unique(keys, axis=0, return_index=True, return_inverse=True)
        crossed, is_next = owners[segments[firsts]], np.diff(places[:, 0]) == 0
        around = np.full((len(places), 2), -1)
        around[1:, 0] = np.where(is_next, crossed[:-1], -1)
        around[:-1, 1] = np.where(is_next, crossed[1:], -1)
        # A section that runs along a contour may meet none of its true neighbours.
        run, rise = np.abs(ends - starts)[segments][:, axes].T
        is_across = rise >= run
        own.append(owners[segments][is_across])
        beside.append(around[place_of.ravel()][is_across])
        in_rows_ft = _row_offsets_ft(places[:, 2], places[:, 0], interval_ft, far_ft)
        offsets.append(in_rows_ft[place_of.ravel()][is_across])
    return np.concatenate(own), np.concatenate(beside), np.concatenate(offsets)


def _crossings(starts: Floats, ends: Floats) -> tuple[Ints, Ints, Floats]:
    """Gives the segment, the section and the x of each crossing with sections of constant y."""
    low, high = np.minimum(starts[:, 1], ends[:, 1]), np.maximum(starts[:, 1], ends[:, 1])
    span = float(high.max() - low.min())
    step = max(span / SECTIONS, float((high - low).sum()) / MAX_CROSSINGS, 0.01)
    # Set askew of round coordinates, where vertices lie.
    origin = low.min() - step / np.pi
    first, last = (np.ceil((y - origin) / step).astype(int) for y in (low, high))
    counts = last - first
    segments = np.repeat(np.arange(len(starts)), counts)
    sections = np.arange(len(segments)) + np.repeat(last - np.cumsum(counts), counts)
    start, run = starts[segments], (ends - starts)[segments]
    stations = start[:, 0] + (origin + sections * step - start[:, 1]) * run[:, 0] / run[:, 1]
    return segments, sections, stations
