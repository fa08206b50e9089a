"""Finds the channels that the grading builds, whether or not a layer shows them.

Such a channel has a bank on each side of its flow, and the grading makes both. The toe of a
fill
on a hillside has only one that is built, and a basin is too short for its width.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.columns import STRUCTURE_KIND
from ...model.geometry import parts
from ...model.grid import Floats, Ints, Mask
from ...model.grounds import Condition
from ...model.plan import Plan
from ...model.roles import LINE, FeatureKind
from ...terrain.coverage import coverage
from ...terrain.flow.accumulation import main_donors
from ...units import SQFT_PER_ACRE
from .channels import (
    DEPTH_ERROR_FT,
    DRAWN_HALF_WIDTH_FT,
    SAME_CHANNEL_FT,
    FlowPath,
    cells_across_flow,
    repeats,
    rises_ft,
    smooth_line,
)
from .network import FlowNetwork
from .routing import RoutedGround

MIN_DRAINED_SQFT = 100
# In a bed, the ground this far to the two sides is higher by this much in all.
BEND_DISTANCE_FT, MIN_BEND_FT = 6, 0.1
# Gentler sides are those of a lawn or a lot that is graded to drain.
MIN_BANK_GRADE, MAX_BANK_DISTANCE_FT = 0.045, 50
MIN_LENGTH_FT, MIN_LENGTH_IN_WIDTHS = 50, 4
# Standing water that is wider than this is a pond.
MAX_PONDED_WIDTH_FT = 40
# The flow may leave the bed for this far, as when it crosses a flat floor.
MAX_BREAK_FT = 12
HEADING_FT = 12


@dataclass(frozen=True, eq=False)
class BuiltChannel:
    """One channel, from its head downhill."""

    centreline: Geometry
    bed: Ints
    """The cells of its main thread of flow, in order."""


def find_built_channels(
    plan: Plan, routed: RoutedGround, bare_ground: Geometry | None
) -> list[BuiltChannel]:
    """Returns the channels in a proposed ground's work, the longest first.

    With no `bare_ground`, the work is the whole site. With no earlier ground, all of it is built.
    """
    if routed.ground.condition is not Condition.PROPOSED:
        return []
    network, tributary_sqft, grid = routed.network, routed.tributary_sqft, routed.network.grid
    work = routed.exits.on_site if bare_ground is None else coverage(bare_ground, grid) > 0
    is_flowing = (work & network.has_ground).ravel() & (tributary_sqft >= MIN_DRAINED_SQFT)
    bent = _bent(network, np.flatnonzero(is_flowing))
    cells, middles, widths_ft = _beds(network, bent, routed.fill_ft, plan)
    is_open = ~_is_paved_or_pond(plan, middles)
    cells, middles, widths_ft = cells[is_open], middles[is_open], widths_ft[is_open]
    found: list[BuiltChannel] = []
    for stem in _stems(network, cells, tributary_sqft):
        line = smooth_line(middles[stem], grid.cell_ft)
        if line.length >= max(MIN_LENGTH_FT, MIN_LENGTH_IN_WIDTHS * np.median(widths_ft[stem])):
            found.append(BuiltChannel(line, cells[stem]))
    return sorted(found, key=lambda channel: -channel.centreline.length)


def channel_centrelines(channels: list[BuiltChannel]) -> tuple[Geometry, ...]:
    """Returns each channel's line once, though a flat floor has a thread along each side."""
    lines: list[Geometry] = []
    for channel in channels:
        if not repeats(channel.centreline, lines, SAME_CHANNEL_FT):
            lines.append(channel.centreline)
    return tuple(lines)


def upper_reaches(
    channels: list[BuiltChannel],
    paths: list[FlowPath],
    network: FlowNetwork,
    tributary_sqft: Floats,
) -> list[FlowPath]:
    """Returns the stretches of the channels that none of the concentrated `paths` follows."""
    grid, found = network.grid, list[FlowPath]()
    for channel in channels:
        rest, xy = channel.centreline, grid.centres(channel.bed)
        for path in (*paths, *found):
            if path.line.dwithin(rest, SAME_CHANNEL_FT):
                rest -= path.line.buffer(SAME_CHANNEL_FT, cap_style="flat")
        for line in (each for each in parts(rest, LINE) if each.length > SAME_CHANNEL_FT):
            ends = shapely.get_coordinates(line)[[0, -1]]
            head, foot = (channel.bed[np.hypot(*(xy - end).T).argmin()] for end in ends)
            fall_ft = float(network.ground_ft.flat[head] - network.ground_ft.flat[foot])
            found.append(FlowPath(line, True, float(tributary_sqft[foot]) / SQFT_PER_ACRE, fall_ft))
    return found


def _bent(network: FlowNetwork, cells: Ints) -> Ints:
    """Those at which the ground is concave, along the rows or the columns. It is a quick test."""
    ground_ft, step = network.ground_ft, network.grid.cells_across(BEND_DISTANCE_FT)
    sides_ft = sum(
        ground_ft.take(cells + each, mode="clip")
        for each in np.outer((step, -step), (1, ground_ft.shape[1])).ravel()
    )
    return cells[sides_ft - 4 * ground_ft.take(cells) >= MIN_BEND_FT]


def _beds(
    network: FlowNetwork, cells: Ints, fill_ft: Floats | None, plan: Plan
) -> tuple[Ints, Floats, Floats]:
    """Those between two built banks, with the middle and the width of the floor at each."""
    grid, depth_ft = network.grid, plan.settings.channel_depth_ft
    distances_ft = np.arange(1, grid.cells_across(MAX_BANK_DISTANCE_FT) + 1) * grid.cell_ft
    across = cells_across_flow(network, cells, HEADING_FT, distances_ft)
    rise_ft = rises_ft(network, cells, across)
    is_bank = rise_ft + DEPTH_ERROR_FT >= np.maximum(depth_ft, MIN_BANK_GRADE * distances_ft)
    # Ground that falls first belongs to the next valley, or this cell is up on a bank.
    is_bank &= np.minimum.accumulate(rise_ft, axis=-1) > -depth_ft / 2
    if fill_ft is not None:
        built_ft = np.nan_to_num(fill_ft.take(across)) - np.nan_to_num(fill_ft.take(cells))[:, None]
        is_bank &= built_ft >= depth_ft / 2
    ponded_ft = network.filled_ft.take(cells) - network.ground_ft.take(cells)
    is_dry = rise_ft >= np.maximum(depth_ft / 2, ponded_ft - depth_ft / 2)[:, None]
    first = is_dry.argmax(axis=-1)
    widths_ft = distances_ft[first].sum(axis=0)
    is_bed = (is_bank.any(axis=-1) & is_dry.any(axis=-1)).all(axis=0)
    is_bed &= (ponded_ft < depth_ft) | (widths_ft <= MAX_PONDED_WIDTH_FT)
    middles = grid.centres(np.take_along_axis(across, first[..., None], axis=-1)[..., 0]).mean(0)
    return cells[is_bed], middles[is_bed], widths_ft[is_bed]


def _is_paved_or_pond(plan: Plan, xy: Floats) -> Mask:
    shapes = [
        each.geometry
        for each in plan.of(FeatureKind.STRUCTURE, FeatureKind.ROAD, FeatureKind.STORMWATER_POND)
        if each.only_in is not Condition.EXISTING and each.detail(STRUCTURE_KIND) != "envelope"
    ]
    points, found = shapely.points(xy), np.zeros(len(xy), dtype=bool)
    # A road may be drawn by its centreline. A ditch may run right beside the edge of paving.
    margins_ft = np.where(shapely.area(shapes) > 0, 0, DRAWN_HALF_WIDTH_FT)
    if shapes:
        found[shapely.STRtree(points).query(shapes, "dwithin", margins_ft)[1]] = True
    return found


def _stems(network: FlowNetwork, cells: Ints, tributary_sqft: Floats) -> Iterator[Ints]:
    """Yields the indexes into `cells` along each thread that may be long enough, downhill."""
    grid, own = network.grid, np.arange(cells.size)
    below, ahead = own, cells
    for _ in range(grid.cells_across(MAX_BREAK_FT)):
        ahead = network.receiver[ahead]
        place = np.searchsorted(cells, ahead).clip(max=cells.size - 1)
        is_near = np.hypot(*(grid.centres(ahead) - grid.centres(cells)).T) <= 2 * MAX_BREAK_FT
        below = np.where((below == own) & (cells[place] == ahead) & is_near, place, below)
    donor = main_donors(below, tributary_sqft[cells])
    for mouth in np.flatnonzero((donor[below] != own) & (donor >= 0)):
        stem = [mouth]
        while (above := donor[stem[-1]]) >= 0:
            stem.append(above)
        if len(stem) * grid.cell_ft >= MIN_LENGTH_FT / 2:
            yield np.array(stem[::-1][_head(network, cells[stem[::-1]]) :])


def _head(network: FlowNetwork, bed: Ints) -> int:
    """Where the floor begins. Above that, the thread comes down a corner between two banks."""
    steps_ft = np.hypot(*np.diff(network.grid.centres(bed), axis=0).T)
    grades = -np.diff(network.ground_ft.take(bed)) / steps_ft
    return int((grades <= np.median(grades) + MIN_BANK_GRADE).argmax())
