"""Finds the banks that a DEM shows beside a stream or a ditch that is drawn as one line.

The ground is read along sections across the line. A channel has a bank on both sides, and the top
of a bank is where its slope eases to half.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from scipy import ndimage
from shapely import Geometry

from ..model.geometry import lines_of, parts, polygons_of
from ..model.grid import Bounds, Floats, Grid, Ints, Mask
from ..model.grounds import Condition, Surface
from ..model.plan import Feature, Plan
from ..model.roles import LINE, Role
from ..terrain.surfaces import COARSEST_CELL_FT

MAX_HALF_WIDTH_FT = 100
# A bank rises this much within this run. Gentler ground is the floor of the valley.
BANK_RISE_FT, BANK_RUN_FT = 0.75, 10
# Where the floor has climbed more than this, a slope beyond it is no bank of the channel.
MAX_FLOOR_RISE_FT = 1.0
SLOPE_RUN_FT = 4
FINEST_STEP_FT = 2.0
SECTION_SPACING_FT = 5
SECTIONS_PER_WINDOW = 60
# A line from a small-scale map may miss its channel's bed by this much.
MAX_SHIFT_FT = 30
BANK_ERROR_FT = 3


@dataclass(frozen=True)
class ChannelBanks:
    """The ground between the banks, where it is wider than the line and its stated width."""

    feature: Feature
    area: Geometry


def find_channel_banks(
    plan: Plan, drawn: list[Feature], work: Geometry, within_ft: float
) -> list[ChannelBanks]:
    """Returns the channels whose banks may come within a distance of the work."""
    features = [f for f in drawn if parts(f.geometry, LINE)]
    if not (features and plan.surfaces):
        return []
    around = work.convex_hull.buffer(within_ft + MAX_HALF_WIDTH_FT, quad_segs=4)
    found = []
    for feature in features:
        # Fill beside an existing channel is no bank of it.
        is_built = feature.only_in is Condition.PROPOSED or feature.role is Role.CONTROLS
        surface = (plan.grounds.final if is_built else plan.grounds.first).surface
        if surface.cell_ft <= COARSEST_CELL_FT:
            lines = parts(shapely.line_merge(lines_of(feature.geometry & around)), LINE)
            sides = [p for line in lines for p in _pieces(line, feature.width_ft, surface)]
            pieces = [piece for own, _ in sides for piece in own]
            if beside := [piece for _, others in sides for piece in others]:
                # A line may be drawn on a bank, and its top is found only to a step or so.
                edges = lines_of(shapely.union_all([f.geometry & around for f in features]))
                pieces.append(shapely.union_all(beside) - edges.buffer(BANK_ERROR_FT))
            if not (area := polygons_of(shapely.union_all(pieces).simplify(0.1))).is_empty:
                found.append(ChannelBanks(feature, area))
    return found


def _pieces(
    line: Geometry, width_ft: float | None, surface: Surface
) -> Iterator[tuple[list[Geometry], list[Geometry]]]:
    """Yields the ground between neighbouring sections that both cross a channel.

    The first list is of a channel that holds the line, and the second of one beside it.
    """
    stations_ft = np.linspace(0, line.length, math.ceil(line.length / SECTION_SPACING_FT) + 1)
    behind, centres, ahead = (
        shapely.get_coordinates(line.interpolate((stations_ft + by_ft).clip(0, line.length)))
        for by_ft in (-SECTION_SPACING_FT, 0, SECTION_SPACING_FT)
    )
    along = ahead - behind
    left = along[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None]
    step_ft = max(surface.cell_ft, FINEST_STEP_FT)
    outward = np.stack([left, -left], axis=1)
    offsets_ft = np.arange(0, MAX_HALF_WIDTH_FT + BANK_RUN_FT, step_ft)
    for first in range(0, len(centres) - 1, SECTIONS_PER_WINDOW):
        some = slice(first, first + SECTIONS_PER_WINDOW + 1)
        xy = centres[some, None, None] + outward[some, :, None] * offsets_ft[:, None]
        ground_ft = _elevations_ft(surface, xy, step_ft)
        tops_ft, is_wide = _bank_tops_ft(ground_ft, step_ft, width_ft)
        is_beside = np.isnan(tops_ft[:, 0])
        tops_ft[~is_wide] = np.nan
        tops_ft[is_beside] = _tops_beside_ft(ground_ft[is_beside], step_ft)
        ends = centres[some, None] + outward[some] * tops_ft[..., None]
        corners = np.concatenate([ends[:-1], ends[1:]], axis=1)
        is_channel, is_beside = ~np.isnan(corners).any((1, 2)), is_beside[:-1] | is_beside[1:]
        own, others = (
            list(shapely.convex_hull(shapely.multipoints(corners[is_channel & each])))
            for each in (~is_beside, is_beside)
        )
        yield own, others


def _tops_beside_ft(ground_ft: Floats, step_ft: float) -> Floats:
    """As `_bank_tops_ft`, around the lowest ground near the line, and measured from the line."""
    count, reach = ground_ft.shape[-1], round(MAX_SHIFT_FT / step_ft)
    across_ft = np.concatenate([ground_ft[:, 1, :0:-1], ground_ft[:, 0]], axis=-1)
    near_ft = np.nan_to_num(across_ft[:, count - 1 - reach : count + reach], nan=np.inf)
    shift, sides = near_ft.argmin(axis=-1)[:, None] - reach, np.array([1, -1])
    steps = count - 1 + shift[..., None] + sides[:, None] * np.arange(count - reach)
    shifted_ft = np.take_along_axis(across_ft[:, None], steps, axis=-1)
    tops_ft, _ = _bank_tops_ft(shifted_ft, step_ft, None)
    return np.asarray(tops_ft + shift * sides * step_ft)


def _elevations_ft(surface: Surface, xy: Floats, step_ft: float) -> Floats:
    bounds = Bounds(*xy.min(axis=(0, 1, 2)), *xy.max(axis=(0, 1, 2))).grown(step_ft)
    grid = Grid.covering(bounds, step_ft, anchor=(surface.bounds.west, surface.bounds.north))
    columns, rows = np.moveaxis(grid.column_row(xy) - 0.5, -1, 0)
    return np.asarray(ndimage.map_coordinates(surface.sample(grid), [rows, columns], order=1))


def _bank_tops_ft(ground_ft: Floats, step_ft: float, width_ft: float | None) -> tuple[Floats, Mask]:
    """Returns how far out each bank's top lies, by section and side. NaN where there is no channel.

    `ground_ft` is by section, side and step outward. A stated width may be that of the water, so
    the mask has the sections that are wider than that even halfway up their banks.
    """
    run, steps = max(1, round(SLOPE_RUN_FT / step_ft)), np.arange(ground_ft.shape[-1])

    def behind(values: Floats) -> Floats:
        back = max(1, round(BANK_RUN_FT / step_ft))
        padded = np.pad(values, ((0, 0), (0, 0), (back, 0)), mode="edge")
        return sliding_window_view(padded, back + 1, axis=-1)

    def at(values: Floats, step: Ints) -> Floats:
        return np.take_along_axis(values, step[..., None], axis=-1)

    foot_ft = behind(ground_ft).min(axis=-1)
    is_bank = ground_ft - foot_ft >= BANK_RISE_FT
    first = is_bank.argmax(axis=-1)
    bed_ft = ground_ft[..., :1]
    has_bank = is_bank.any(axis=-1) & (at(foot_ft, first) - bed_ft <= MAX_FLOOR_RISE_FT)[..., 0]

    rise_ft = ground_ft[..., np.minimum(steps + run, steps[-1])] - ground_ft
    half_steepest_ft = behind(rise_ft).max(axis=-1) / 2
    eases = (steps >= first[..., None]) & (steps + run <= steps[-1]) & (rise_ft < half_steepest_ft)
    eased = eases.argmax(axis=-1)
    # The top is the point of the next run that stands highest above the eased slope.
    is_next = (steps >= eased[..., None]) & (steps <= eased[..., None] + run)
    above_ft = ground_ft - at(half_steepest_ft, eased) / run * steps
    top = np.where(is_next, above_ft, -np.inf).argmax(axis=-1)
    # A side that keeps on rising is the side of a ravine, whose bank the line stands for.
    top = np.where(eases.any(axis=-1), top, 0)

    halfway = (ground_ft >= np.add(bed_ft, at(ground_ft, top)) / 2).argmax(axis=-1)
    is_wide = (halfway.max(axis=-1) - 1) * step_ft > (width_ft / 2 if width_ft else -math.inf)
    return np.where(has_bank.all(axis=-1)[:, None], top * step_ft, np.nan), is_wide
