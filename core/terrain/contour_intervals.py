"""Recognises contours, and triangles that were made from them, and finds their interval."""

import re
from collections.abc import Sequence

import numpy as np

from ..model.grid import Floats
from .tin import TinSource, plan_areas

SAME_ELEVATION = 0.001
CONTOUR_NAME = re.compile(r"contour|majo?r|mino?r|(?<![a-z])(cont|c[no]?tr)(?![a-z])", re.I)
USUAL_INTERVALS = (50, 25, 20, 10, 5, 4, 2.5, 2, 1, 0.5, 0.25, 0.2)
FACES_TO_SAMPLE = 50_000
MIN_VERTICES, MIN_LEVELS, MIN_SHARE_ON_LEVELS = 100, 4, 0.7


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
