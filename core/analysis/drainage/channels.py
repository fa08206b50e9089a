"""Tells concentrated flow from sheet flow, traces both, and finds the channels that are built.

A built channel has a bank on each side of its flow, and the grading makes both. The toe of a fill
on a hillside has only one that is built, and a basin is too short for its width.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.columns import STRUCTURE_KIND
from ...model.geometry import parts
from ...model.grid import Floats, Grid, Ints, Mask
from ...model.grounds import Condition
from ...model.plan import Plan
from ...model.roles import CHANNEL_KINDS, LINE, FeatureKind
from ...terrain.cells import cells_in, coverage
from ...terrain.flow.accumulation import main_donors, with_downstream
from ...units import SQFT_PER_ACRE
from .discharges import Discharge, DischargeKind
from .nested_grids import RoutedGround, SiteExits
from .network import FlowNetwork

SECTION_WIDTH_FT = 14
BANK_DISTANCES_FT = (3, 5, 7, 10, 14, 19, 25, 32, 40, 50)
SECTION_BEARINGS = 16
DRAWN_HALF_WIDTH_FT = 5
# The flow in a drawn channel needs this share of the usual area.
THREAD_SHARE = 0.2
# A thread with less than this share is too slight to be one of a channel's.
MIN_STRAND_SHARE = 0.04
MIN_PIPED_SQFT = 500
# What the cells and their smoothing may take off an area or a depth that is just at its limit.
AREA_ERROR_SHARE, DEPTH_ERROR_FT = 0.03, 0.025
# A channel that passes both limits by this much more is found on any cells.
CLEAR_SHARE, CLEAR_FT = 0.1, 0.05
# A thread with under this share of a neighbour's land is on the bank, and not in the bed.
MAIN_SHARE = 0.4
# With this many times the usual area, any valley is a channel, however shallow.
VALLEY_TIMES = 8
# The ground sags this much across a valley's flow, at one of these distances. A plane does not.
MIN_SAG_FT, SAG_DISTANCES_FT = 0.08, (25, 50, 100)
VALLEY_LENGTH_FT = 50

SMOOTHING_CELLS = 2
SAME_CHANNEL_FT = 12
# A thread with less land than a channel needs is drawn only if it strays this far from one.
SAME_SWALE_FT = 100
SHORTEST_SHEET_PATH_FT = 25
SHEET_PATH_SPACING_FT = 150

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


@dataclass(frozen=True)
class FlowPath:
    """A line that runoff follows, drawn downhill."""

    line: Geometry
    is_concentrated: bool
    acres: float
    """The land that drains through its lower end."""
    fall_ft: float


@dataclass(frozen=True, eq=False)
class BuiltChannel:
    """One channel that the grading builds, from its head downhill."""

    centreline: Geometry
    bed: Ints
    """The cells of its main thread of flow, in order."""


def concentrated_cells(
    plan: Plan, routed: RoutedGround, built: list[BuiltChannel]
) -> tuple[Mask, Mask]:
    """Returns the cells of concentrated flow, and those where other cells might not find it.

    It starts in a pipe, in a drawn or built channel, where enough land drains through a deep enough
    section, and where much more drains down any valley. It may spread out again below a channel's
    end, but a plan should not count on it.
    """
    network, tributary_sqft = routed.network, routed.tributary_sqft
    grid, settings = network.grid, plan.settings
    min_sqft = settings.channel_acres * SQFT_PER_ACRE * (1 - AREA_ERROR_SHARE)
    has_ground, min_thread_sqft = network.has_ground.ravel(), THREAD_SHARE * min_sqft
    is_thread = has_ground & (tributary_sqft >= min_thread_sqft)
    drawn = np.flatnonzero(_drawn_channels(plan, grid).ravel() & is_thread)
    # A thread that joins a larger one is only coming down the bank of the channel.
    ahead_sqft = tributary_sqft[network.ahead(drawn, 2 * DRAWN_HALF_WIDTH_FT)]
    starts = np.zeros(tributary_sqft.size, dtype=bool)
    starts[drawn[tributary_sqft[drawn] >= MAIN_SHARE * ahead_sqft]] = True
    for bed in (channel.bed for channel in built):
        starts[bed[tributary_sqft[bed] >= min_thread_sqft]] = True
    for pipe in (*network.pipes, *network.crossings):
        ends = np.array([pipe.inlet_cell, pipe.outlet_cell])
        starts[ends] |= (network.receiver[ends] == ends[::-1]) & (
            tributary_sqft[ends] >= MIN_PIPED_SQFT
        )
    starts[
        [at for at, e in network.inlets.items() if e.run and tributary_sqft[at] >= MIN_PIPED_SQFT]
    ] = True

    section_sqft = _section_sqft(tributary_sqft, grid)
    is_strand = has_ground & (tributary_sqft >= MIN_STRAND_SHARE * min_sqft)
    enough = np.flatnonzero(is_strand & (section_sqft >= min_sqft))
    own_sqft = tributary_sqft[enough]
    is_bed = own_sqft >= MAIN_SHARE * _largest_near_sqft(enough, tributary_sqft, grid)
    enough = enough[is_bed | (own_sqft >= min_sqft)]
    spare_ft = _section_depth_ft(network, enough) + DEPTH_ERROR_FT - settings.channel_depth_ft
    is_ample = section_sqft[enough] >= (1 + CLEAR_SHARE) * min_sqft
    starts[enough[is_ample & (spare_ft >= CLEAR_FT)]] = True
    clear = with_downstream(network.receiver, starts, np.flatnonzero(starts))

    large = enough[(section_sqft[enough] >= VALLEY_TIMES * min_sqft) & ~clear[enough]]
    large = large[_sag_ft(network, large) >= MIN_SAG_FT]
    is_ample = section_sqft[large] >= (1 + CLEAR_SHARE) * VALLEY_TIMES * min_sqft
    clear = with_downstream(network.receiver, clear, large[is_ample])
    concentrated = with_downstream(network.receiver, clear, np.append(enough[spare_ft >= 0], large))
    for split in routed.split.splits:
        # A channel goes on below an inlet that it overflows.
        around = np.setdiff1d(network.inlets[split.cell].cells, split.cell)
        start = np.array([split.bypass_cell])
        if concentrated[around].any() and tributary_sqft[split.bypass_cell] >= min_thread_sqft:
            concentrated = with_downstream(network.receiver, concentrated, start)
            if clear[around].any():
                clear = with_downstream(network.receiver, clear, start)
    return concentrated, concentrated & ~clear


class PathTracer:
    """Traces flow paths up from their mouths, always by the cell that brings the most runoff."""

    def __init__(self, network: FlowNetwork, tributary_sqft: Floats, concentrated: Mask) -> None:
        self._network, self._tributary_sqft = network, tributary_sqft
        self._concentrated = concentrated
        self._donor = main_donors(network.receiver, tributary_sqft)

    def channels(self, within: Mask, min_acres: float) -> list[FlowPath]:
        """Returns each main stem whole, and each tributary as far as the stem that it joins."""
        shown = self._concentrated & (within & self._network.has_ground).ravel()
        cells = np.flatnonzero(shown)
        below = self._network.receiver[cells]
        mouths = cells[~shown[below] | (self._donor[below] != cells)]
        paths: list[FlowPath] = []
        for mouth in mouths[np.argsort(-self._tributary_sqft[mouths], kind="stable")]:
            path = self._path(self._stem(mouth, shown), is_concentrated=True)
            apart_ft = SAME_CHANNEL_FT if path and path.acres >= min_acres else SAME_SWALE_FT
            if path and not repeats(path.line, [kept.line for kept in paths], apart_ft):
                paths.append(path)
        return paths

    def sheet_flow(self, groups: list[Discharge], exits: SiteExits) -> list[FlowPath]:
        """Returns enough paths of sheet flow to show which way each drainage area drains."""
        on_site = exits.on_site.ravel()
        paths = []
        for group in groups:
            mouths = exits.cells[group.exit_indexes]
            if group.kind is DischargeKind.SHEET:
                count = max(1, round(group.geometry.length / SHEET_PATH_SPACING_FT))
                flow = np.cumsum(self._tributary_sqft[mouths])
                mouths = mouths[np.searchsorted(flow, flow[-1] * (np.arange(count) + 0.5) / count)]
            else:
                mouths = mouths[:1]
            for mouth in np.unique(mouths):
                stem = self._stem(mouth, on_site)
                path = self._path(stem[~self._concentrated[stem]], is_concentrated=False)
                if path and path.line.length >= SHORTEST_SHEET_PATH_FT:
                    paths.append(path)
        return paths

    def _stem(self, mouth: int, within: Mask) -> Ints:
        cells = [mouth]
        while (above := self._donor[cells[-1]]) >= 0 and within[above]:
            cells.append(above)
        return np.array(cells[::-1])

    def _path(self, cells: Ints, is_concentrated: bool) -> FlowPath | None:
        network = self._network
        if not cells.size:
            return None
        way = cells if (end := network.receiver[cells[-1]]) == cells[-1] else np.append(cells, end)
        if len(xy := path_xy(network, way, into_pipes=is_concentrated)) < 2:
            return None
        fall_ft = float(network.ground_ft.flat[cells[0]] - network.ground_ft.flat[end])
        acres = float(self._tributary_sqft[cells[-1]]) / SQFT_PER_ACRE
        return FlowPath(shapely.LineString(xy), is_concentrated, acres, fall_ft)


def path_xy(network: FlowNetwork, cells: Ints, *, into_pipes: bool = True) -> Floats:
    """Returns the vertices of a path: smooth over the ground, and along any storm pipes.

    One that ends at an inlet goes on `into_pipes` to the site's line.
    """
    piped, grid, pieces = network.piped_steps(cells), network.grid, []
    if not into_pipes:
        piped.pop(cells.size - 1, None)
    for first, last in pairwise([-1, *sorted({*piped, cells.size - 1})]):
        xy = grid.centres(cells[first + 1 : last + 1])
        pieces.append(shapely.get_coordinates(smooth_line(xy, grid.cell_ft)) if xy[1:].size else xy)
        if last in piped:
            pieces.append(shapely.get_coordinates([pipe.line for pipe in piped[last]]))
    return np.concatenate(pieces)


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
    channels: list[BuiltChannel], paths: list[FlowPath], routed: RoutedGround
) -> list[FlowPath]:
    """Returns the stretches of the channels that none of the concentrated `paths` follows."""
    network, tributary_sqft, found = routed.network, routed.tributary_sqft, list[FlowPath]()
    for channel in channels:
        rest, xy = channel.centreline, network.grid.centres(channel.bed)
        for path in (*paths, *found):
            if path.line.dwithin(rest, SAME_CHANNEL_FT):
                rest -= path.line.buffer(SAME_CHANNEL_FT, cap_style="flat")
        for line in (each for each in parts(rest, LINE) if each.length > SAME_CHANNEL_FT):
            ends = shapely.get_coordinates(line)[[0, -1]]
            head, foot = (channel.bed[np.hypot(*(xy - end).T).argmin()] for end in ends)
            fall_ft = float(network.ground_ft.flat[head] - network.ground_ft.flat[foot])
            found.append(FlowPath(line, True, float(tributary_sqft[foot]) / SQFT_PER_ACRE, fall_ft))
    return found


def smooth_line(centres: Floats, cell_ft: float) -> Geometry:
    """Returns a line through the cells of a path without their zigzag, and with the same ends."""
    # Even spacing keeps the smoothing from dragging on the ends of a culvert.
    xy = shapely.get_coordinates(shapely.LineString(centres).segmentize(1.5 * cell_ft))
    pad = min(3 * SMOOTHING_CELLS, len(xy) - 1)
    mirrored = np.pad(xy, ((pad, pad), (0, 0)), mode="reflect", reflect_type="odd")
    smooth = ndimage.gaussian_filter1d(mirrored, SMOOTHING_CELLS, axis=0, radius=pad)[pad:-pad]
    return shapely.LineString(smooth).simplify(cell_ft / 5)


def repeats(line: Geometry, others: list[Geometry], apart_ft: float) -> bool:
    """Returns whether a line is only another thread of a channel that is already drawn."""
    near = [other for other in others if other.dwithin(line, apart_ft)]
    if not near:
        return False
    points = shapely.points(shapely.get_coordinates(line.segmentize(SAME_CHANNEL_FT)))
    return bool(shapely.dwithin(points, shapely.MultiLineString(near), apart_ft).all())


def _sections(
    network: FlowNetwork, cells: Ints, heading_ft: float, distances_ft: Floats
) -> tuple[Ints, Floats]:
    """The cells square to the flow, by side, cell and distance, and their rise above the middle.

    The flow's heading is taken over the next `heading_ft`. The rise is NaN off the known ground.
    """
    grid, ahead = network.grid, network.ahead(cells, heading_ft)
    here = np.array(np.divmod(cells, grid.shape[1]))
    down, across = np.divmod(ahead, grid.shape[1]) - here
    sideways = np.array([across, -down]) / np.maximum(np.hypot(down, across), 1)
    steps = np.rint(sideways[..., None] * distances_ft / grid.cell_ft).astype(np.intp)
    places = here[:, None, :, None] + np.stack([steps, -steps], axis=1)
    section = np.ravel_multi_index(tuple(places), grid.shape, mode="clip")
    rise_ft = network.ground_ft.take(section) - network.ground_ft.take(cells)[:, None]
    return section, np.where(network.has_ground.take(section), rise_ft, np.nan)


def _sag_ft(network: FlowNetwork, cells: Ints) -> Floats:
    """How far the ground sags across the flow, on most of a stretch. Noise sags only in spots."""
    stretch = [cells]
    for _ in range(network.grid.cells_across(VALLEY_LENGTH_FT)):
        stretch.append(network.overland(stretch[-1]))
    own, place = np.unique(stretch, return_inverse=True)
    _, rise_ft = _sections(network, own, VALLEY_LENGTH_FT, np.array(SAG_DISTANCES_FT))
    sag_ft = np.nan_to_num(rise_ft.mean(axis=0))
    along_ft = sag_ft[place.reshape(len(stretch), cells.size)]
    return np.median(along_ft, axis=0).max(axis=-1)


def _section_sqft(tributary_sqft: Floats, grid: Grid) -> Floats:
    """The land that drains through a section at each cell, in however many threads."""
    # A bell of the section's width. With square shoulders, each thread's last jog would count.
    sigma_cells = SECTION_WIDTH_FT / math.sqrt(2 * math.pi) / grid.cell_ft
    mean_sqft = ndimage.gaussian_filter(
        tributary_sqft.reshape(grid.shape), sigma_cells, truncate=2.5, output=np.float32
    )
    return np.maximum(mean_sqft.ravel() * (SECTION_WIDTH_FT / grid.cell_ft), tributary_sqft)


def _largest_near_sqft(cells: Ints, tributary_sqft: Floats, grid: Grid) -> Floats:
    """Of the threads that count toward each cell's section."""
    half = grid.cells_across(SECTION_WIDTH_FT)
    largest_sqft, reach = np.zeros(cells.size), np.arange(-half, half + 1)
    for row in reach * grid.shape[1]:
        in_row_sqft = tributary_sqft.take(cells[:, None] + row + reach, mode="clip")
        largest_sqft = np.maximum(largest_sqft, in_row_sqft.max(axis=1))
    return largest_sqft


def _drawn_channels(plan: Plan, grid: Grid) -> Mask:
    near = [feature.geometry & grid.footprint for feature in plan.of(*CHANNEL_KINDS)]
    reach_ft = max(DRAWN_HALF_WIDTH_FT, grid.cell_ft)
    return cells_in(shapely.union_all(shapely.buffer(near, reach_ft, quad_segs=2)), grid)


def _bed_ft(ground_ft: Floats, cells: Ints) -> Floats:
    """The bottom of a V lies between two cells' centres, and lower than either."""
    here_ft, below_ft = ground_ft.take(cells), np.zeros(cells.size)
    for step in (1, ground_ft.shape[1]):
        one_ft, other_ft, *outer_ft = (
            ground_ft.take(cells + times * step, mode="clip") - here_ft for times in (1, -1, 2, -2)
        )
        # Beside a level floor, the ground does not rise again on the lower side.
        rise_ft = np.where(one_ft < other_ft, outer_ft[0] - one_ft, outer_ft[1] - other_ft)
        offset_ft = np.minimum(np.abs(one_ft - other_ft), rise_ft) / 2
        below_ft = np.fmax(below_ft, offset_ft * (np.minimum(one_ft, other_ft) >= 0))
    return here_ft - below_ft


def _section_depth_ft(network: FlowNetwork, cells: Ints) -> Floats:
    """How far the ground rises on both sides, in whichever cross-section it rises most."""
    grid, ground_ft = network.grid, network.ground_ft
    rows, columns = np.divmod(cells, grid.shape[1])
    bed_ft, depth_ft = _bed_ft(ground_ft, cells), np.zeros(cells.size)
    steps = np.maximum(np.array(BANK_DISTANCES_FT) / grid.cell_ft, 1)[:, None]
    for angle in np.arange(SECTION_BEARINGS) * np.pi / SECTION_BEARINGS:
        down, across = np.rint([steps * np.sin(angle), steps * np.cos(angle)]).astype(np.intp)
        sides = ((rows + side * down, columns + side * across) for side in (1, -1))
        banks = (np.ravel_multi_index(side, grid.shape, mode="clip") for side in sides)
        one_ft, other_ft = (np.fmax.reduce(ground_ft.take(bank), axis=0) for bank in banks)
        depth_ft = np.fmax(depth_ft, np.minimum(one_ft, other_ft) - bed_ft)
    return depth_ft


def _bent(network: FlowNetwork, cells: Ints) -> Ints:
    """Those at which the ground is concave, along the rows or the columns. It is a quick test."""
    ground_ft, step = network.ground_ft, network.grid.cells_across(BEND_DISTANCE_FT)
    around = np.outer((step, -step), (1, ground_ft.shape[1])).ravel()
    sides_ft = sum(ground_ft.take(cells + each, mode="clip") for each in around)
    return cells[sides_ft - 4 * ground_ft.take(cells) >= MIN_BEND_FT]


def _beds(
    network: FlowNetwork, cells: Ints, fill_ft: Floats | None, plan: Plan
) -> tuple[Ints, Floats, Floats]:
    """Those between two built banks, with the middle and the width of the floor at each."""
    grid, depth_ft = network.grid, plan.settings.channel_depth_ft
    distances_ft = np.arange(1, grid.cells_across(MAX_BANK_DISTANCE_FT) + 1) * grid.cell_ft
    across, rise_ft = _sections(network, cells, HEADING_FT, distances_ft)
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
    kinds = FeatureKind.STRUCTURE, FeatureKind.ROAD, FeatureKind.STORMWATER_POND
    built = plan.present(Condition.PROPOSED, *kinds)
    shapes = [each.geometry for each in built if each.detail(STRUCTURE_KIND) != "envelope"]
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
