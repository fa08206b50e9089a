"""Finds the contours whose elevations cannot be right.

Ground rises on one side of a contour and falls on the other, however steep a bank is. A contour
with a mistyped elevation stands above or below its neighbours on both sides. The neighbours are
found along evenly spaced sections, east to west and north to south.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ... import wording
from ...model.grid import Floats, Ints, Mask
from ...model.notes import Notes
from ...text import joined, say
from .blunders import CLEAR_FT, SAME_HEIGHT_FT, TALLEST_WALL_FT
from .contour_levels import interval_of_lines, is_level
from .found import FoundSurface

SECTIONS = 400
MAX_CROSSINGS = 2_000_000
# The two neighbours of a contour are two intervals apart. The half is for rounding.
NEAR_INTERVALS = 2.5
# An index contour is five intervals from the next, where those between are not drawn.
FAR_INTERVALS = 5.5
MAX_NAMED = 10
MAX_MISTYPED_IN_A_ROW = 4


def without_contour_blunders(
    found: FoundSurface,
    feet_per_height: float,
    keeps: bool,
    place: Callable[[Floats], str],
    notes: Notes,
) -> FoundSurface:
    """Names the blunders, and leaves them out unless `keeps` is set. The plan is in feet."""
    level = [n for n, line in enumerate(found.lines) if len(line) > 1 and is_level(line)]
    offsets_ft = _offsets_ft([found.lines[index] * (1, 1, feet_per_height) for index in level])
    faults = {level[n]: float(offsets_ft[n]) for n in np.flatnonzero(offsets_ft)}
    if not faults:
        return found
    worst = sorted(faults, key=lambda index: -abs(faults[index]))[:MAX_NAMED]
    told = [_told(found.lines[index], faults[index], place) for index in worst]
    if more := len(faults) - len(worst):
        told.append(say("{count:,} more", count=more))
    about = {
        "file": found.label,
        "blunders": wording.counted(len(faults), say("likely blunder"), say("likely blunders")),
        "points": joined(told, "; "),
    }
    if keeps:
        notes.warn(say("{file} has {blunders}, kept as KEEP_BLUNDERS asks: {points}.", **about))
        return found
    notes.warn(
        say("{file} has {blunders}, left out unless KEEP_BLUNDERS is set: {points}.", **about)
    )
    return replace(found, lines=[line for n, line in enumerate(found.lines) if n not in faults])


def _told(line: Floats, offset_ft: float, place: Callable[[Floats], str]) -> str:
    about = {
        "elevation": wording.trimmed(float(line[0, 2])),
        "place": place(line[len(line) // 2]),
        "off": wording.feet(abs(offset_ft)),
    }
    if offset_ft > 0:
        return say("the {elevation} contour at {place} is {off} above its neighbours", **about)
    return say("the {elevation} contour at {place} is {off} below its neighbours", **about)


def _offsets_ft(lines_ft: Sequence[Floats]) -> Floats:
    """Gives how far each blunder is above its neighbours, and 0 for every other contour."""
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
    above[np.abs(above) <= SAME_HEIGHT_FT] = np.nan
    is_known = np.isfinite(above)

    def total(values: Floats | Mask) -> Floats:
        return np.bincount(own, values, count + 1).astype(float)

    in_step = total((np.abs(above) <= near_ft).any(axis=1))
    is_sound = in_step > total(is_known.any(axis=1)) / 4
    clear_ft = np.maximum(np.fmin(*above.T), -np.fmax(*above.T))
    between_ft = np.abs(above[:, 0] - above[:, 1])
    # Between equal neighbours, or beside only one, it may be a berm or the top of a wall.
    breaks_a_slope = (between_ft > SAME_HEIGHT_FT) & (between_ft <= near_ft)
    breaks_a_slope &= clear_ft > max(CLEAR_FT, 1.5 * interval_ft)
    is_far_off = clear_ft > far_ft
    is_far_off &= (is_sound[beside] & is_known).any(axis=1) & ~is_sound[own]
    is_wrong = breaks_a_slope | is_far_off
    half = total(is_known.any(axis=1)) / 2
    # A sound contour between two blunders stands clear of both.
    is_wrong &= ~(total(is_wrong) > half)[beside].all(axis=1)
    is_wrong |= row_offsets_ft != 0
    wrong = total(is_wrong)
    is_blunder = wrong > half
    offsets = np.nansum(above, axis=1) / np.maximum(is_known.sum(axis=1), 1)
    offsets = np.where(row_offsets_ft != 0, row_offsets_ft, offsets)
    return (is_blunder * total(offsets * is_wrong) / np.maximum(wrong, 1))[:count]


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
