"""Finds the banks that are steep from toe to crest, though no one strip of them is a face.

A furrow, a groove or a tread along a bank splits it into strips that are too low or too thin to
count. So a section is cut through each such strip, and its slope is taken across the flatter parts.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ..model.geometry import polygon_union
from ..model.grid import Floats, Ints, Mask
from .cells import spread_over
from .steep_faces import RISE_WITHIN_FT, WALL_SLOPE

STEP_FT = 0.25
STEPS_EACH_WAY = round(RISE_WITHIN_FT / 2 / STEP_FT)
# A wider break parts two banks.
MAX_BREAK_FT = 3
ROUNDING_FT = 0.011
MAX_SECTIONS = 4000


@dataclass(frozen=True)
class Strips:
    """Points on steep ground that is part of no face."""

    xy: Floats
    uphill: Floats
    """A unit vector at each."""
    spacing_ft: Floats
    """The length of strip that each stands for."""


@dataclass(frozen=True)
class SplitBanks:
    """The banks, and the middle, slope and rise of each section that shows one."""

    area: Geometry
    middles: Floats
    percent: Floats
    rise_ft: Floats


def split_banks(
    strips: Strips,
    elevations_ft: Callable[[Floats], Floats],
    faces: Geometry,
    min_percent: float,
    min_rise_ft: float,
) -> SplitBanks | None:
    """Returns the banks that are at least so steep and so high, or None if there are none.

    A section may run into one of the `faces` only as far as it is steep outside them. So a strip
    that a groove cuts off a face belongs to it, and a curb at its foot does not.
    """
    stations_ft = STEP_FT * np.arange(-STEPS_EACH_WAY, STEPS_EACH_WAY + 1)

    def sections(chosen: Ints | slice, along_ft: Floats) -> tuple[Floats, Floats]:
        xy = strips.xy[chosen, None] + along_ft[:, None] * strips.uphill[chosen, None]
        return xy, elevations_ft(xy.reshape(-1, 2)).reshape(xy.shape[:2])

    # A quick look spares the curbs on gentle ground.
    _, rough_ft = sections(slice(None), stations_ft[:: STEPS_EACH_WAY // 2])
    rises_ft = np.fmax.reduce(rough_ft, axis=1) - np.fmin.reduce(rough_ft, axis=1)
    if not (chosen := np.flatnonzero(rises_ft >= 0.9 * min_rise_ft)).size:
        return None
    chosen = chosen[spread_over(chosen.size, MAX_SECTIONS)]
    xy, profile_ft = sections(chosen, stations_ft)
    shapely.prepare(faces)
    middles = (xy[:, 1:] + xy[:, :-1]) / 2
    on_face = shapely.contains_xy(faces, middles[..., 0], middles[..., 1])
    toe, crest = _longest_banks(profile_ft, on_face, min_percent / 100, min_rise_ft)
    if not (found := np.flatnonzero(crest > toe)).size:
        return None
    ends = (found[:, None], np.column_stack([toe, crest])[found])
    lines, rise_ft = shapely.linestrings(xy[ends]), np.diff(profile_ft[ends])[:, 0]
    bands = shapely.buffer(lines, 0.55 * strips.spacing_ft[chosen[found]], cap_style="flat")
    percent = 100 * rise_ft / shapely.length(lines)
    return SplitBanks(polygon_union(bands), xy[ends].mean(axis=1), percent, rise_ft)


def _longest_banks(
    profile_ft: Floats, on_face: Mask, min_slope: float, min_rise_ft: float
) -> tuple[Ints, Ints]:
    """The stations of the toe and the crest, on either side of the middle; equal if no bank."""
    steps_ft, half = np.diff(profile_ft), STEPS_EACH_WAY
    is_steep = steps_ft >= min_slope * STEP_FT
    index = np.arange(2 * half)
    since_steep = index - np.maximum.accumulate(np.where(is_steep, index, -1), axis=1)
    parts = (since_steep * STEP_FT > MAX_BREAK_FT) | ~(np.abs(steps_ft) < min_rise_ft)
    toes, crests = np.arange(half + 2)[:, None], np.arange(half - 1, 2 * half + 1)

    def total(steps: Mask) -> Ints:
        """By section, toe and crest."""
        counts = np.pad(np.cumsum(steps, axis=1, dtype=np.int8), ((0, 0), (1, 0)))
        return counts[:, None, crests] - counts[:, toes]

    rise_ft, run_ft = profile_ft[:, None, crests] - profile_ft[:, toes], (crests - toes) * STEP_FT
    is_bank = is_steep[:, toes] & is_steep[:, None, crests - 1]
    is_bank &= rise_ft >= np.maximum(min_rise_ft, min_slope * run_ft + ROUNDING_FT)
    is_bank &= (rise_ft < WALL_SLOPE * run_ft) & (total(parts) == 0)
    is_bank &= (total(~is_steep) > 0) & (total(on_face) <= total(is_steep & ~on_face))
    best = (is_bank * run_ft).reshape(len(is_bank), -1).argmax(axis=1)
    toe, crest = np.divmod(best, crests.size)
    return toe, np.where(is_bank.any(axis=(1, 2)), crests[crest], toe)


def unit_vectors(vectors: Floats) -> Floats:
    """Returns the direction of each (x, y), or zeros where it has none."""
    return vectors / np.maximum(np.hypot(*vectors.T), 1e-12)[:, None]
