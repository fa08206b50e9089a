"""The cross-sections and grades along a swale, a ditch or a berm, and the land that each drains."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree
from shapely import Geometry

from ...model.grid import Floats, Ints, Mask
from ...terrain.surfaces import POINT_CELL_FT, elevations_at
from ...text import message
from ..drainage.channels import MIN_BANK_GRADE
from ..hydrology.open_channel import Sections
from .linings_and_ditch_checks import ASIDE_FT, SECTION_REACH_FT, SECTION_STEP_FT, StatedSection
from .routed_terrain import SMOOTHING_FT, RoutedTerrain, leg_ends
from .routes import RunoffRoutes

STATION_FT = 5
# Water moves along a level channel too, by the slope of its own surface.
MIN_SLOPE = 0.001
# A short level stretch takes the grade of this many stations to each side, up to this much.
LONG_STATIONS, MAX_CARRIED_SLOPE = 5, 0.005
# Ground that rises less than this is no bank. Flow is then taken to spread so far, and no farther.
MIN_BANK_FT, SPREAD_FT, SPREAD_SIDE_SLOPE = 0.25, 5, 3
# Sides that are flatter than this, as run per rise, are a valley's and not a swale's.
VALLEY_SIDE_SLOPE = 10
# Within this of its ends a channel's banks run out, to under this share of their usual height.
DAYLIGHT_FT, DAYLIGHT_SHARE = 50, 0.8
# A gap in a bank of up to this many stations is a side channel, unless the ground falls beyond it.
JUNCTION_STATIONS, FALLS_AWAY_FT = 5, 0.2
# The flow in a channel keeps within this of its line, or of the toes of a wide floor.
CORRIDOR_FT = 12
# The surface shows a berm if it falls so much within this distance, on both sides of the line.
GRADED_BERM_FT, BERM_FOOT_FT = 0.5, 8
OFFSETS_FT = np.arange(-SECTION_REACH_FT, SECTION_REACH_FT + 0.01, SECTION_STEP_FT)


class SectionSource(Enum):
    """Where the sections of a channel come from. The value is the word for it in a table."""

    SURFACE = message("surface")
    STATED = message("stated")
    STANDARD = message("standard")
    WEDGE = message("berm and hillside")


@dataclass(frozen=True, eq=False)
class Reach:
    """One unbroken length of channel on one ground. Each array has a value for each station."""

    source: SectionSource
    xy: Floats
    """Where the offsets of its sections start."""
    normals: Floats
    along_ft: Floats
    bed_ft: Floats
    sections: Sections
    banks_ft: Floats
    """The height of the lower bank. It is infinite where the channel runs out."""
    cells: Ints
    """Those that its flow runs through."""
    station_of: Ints
    """For each of those."""
    is_beside_berms: bool
    """Whether what a berm leads through those cells is not its own."""

    def places(self, offsets_ft: Floats) -> Floats:
        """Returns the point at an offset from each station, or those at a row of offsets."""
        rows_ft = offsets_ft.reshape(len(self.xy), -1, 1)
        return (self.xy[:, None] + rows_ft * self.normals[:, None]).reshape(*offsets_ft.shape, 2)

    @cached_property
    def bed_xy(self) -> Floats:
        """The middle of the lowest ground at each station."""
        return self.places(self.sections.edges_ft(np.full(len(self.xy), 0.05)).mean(axis=1))

    def slopes(self, directions: Floats) -> Floats:
        """Returns the fall per foot at each station, for flow along the line (1) or back (-1).

        The lesser of those over 10 and 20 ft keeps the edge of a drop, and little noise.
        """

        def over(stations: int) -> Floats:
            own = np.arange(self.bed_ft.size)
            back, ahead = ((own + each).clip(0, own[-1]) for each in (-stations, stations))
            fall_ft = (self.bed_ft[back] - self.bed_ft[ahead]) * directions
            return np.asarray(fall_ft / (self.along_ft[ahead] - self.along_ft[back]))

        carried = over(LONG_STATIONS).clip(MIN_SLOPE, MAX_CARRIED_SLOPE)
        return np.maximum(np.minimum(over(1), over(2)), carried)


@dataclass(frozen=True, eq=False)
class ReachLoad:
    """The land whose runoff passes each station of a reach."""

    signed_sqft: Floats
    """Positive along the line, and negative against it."""
    cells: Ints
    starts: Ints
    ends: Ints
    """For each of `cells`, its own station and the one that its runoff goes on to."""

    def cells_through(self, station: int) -> Ints:
        """Returns the cells that pass their runoff through a station."""
        is_along = self.signed_sqft[station] > 0
        after = _gap_at(np.array(station), np.array(is_along), self.signed_sqft.size)
        return self.cells[((self.starts <= after) == is_along) & ((self.ends > after) == is_along)]


def routed_load(reach: Reach, routes: RunoffRoutes) -> ReachLoad:
    """Returns the land that the routes bring along a reach."""
    cells, stations = reach.cells, reach.station_of
    below = routes.receiver[cells]
    at = np.searchsorted(cells, below).clip(max=cells.size - 1)
    stays = (cells[at] == below) & ~(routes.on_berm[cells] & reach.is_beside_berms)
    ends = np.where(stays, stations[at], stations)
    if not reach.is_beside_berms:
        # A berm's last leg drains at once to the trap that it ends in.
        jumps = routes.on_berm[cells] & ~stays & routes.in_trap[below] & ~routes.in_trap[cells]
        ends[jumps] = KDTree(reach.xy).query(routes.terrain.grid.centres(below[jumps]))[1]
    return _load(reach, cells, ends, routes.tributary_sqft[cells])


def intercepted_load(reach: Reach, routes: RunoffRoutes, depth_ft: float) -> ReachLoad:
    """Returns the land that a channel would take once it is dug, though the routes cross it."""
    cells, terrain = reach.cells, routes.terrain
    first = routes.flow.path_ends(routes.mask_of(cells))
    sqft = np.bincount(first, terrain.weights_sqft, first.size)[cells]
    is_drained = routes.in_trap[terrain.grid.cells_at(reach.xy)]
    return _load(reach, cells, leg_ends(reach.bed_ft, is_drained, depth_ft)[reach.station_of], sqft)


def _load(reach: Reach, cells: Ints, ends: Ints, sqft: Floats) -> ReachLoad:
    """Each cell's land passes every gap between its own station and its end."""
    count, starts = len(reach.xy), reach.station_of
    gaps_sqft = np.cumsum(np.bincount(starts, sqft, count) - np.bincount(ends, sqft, count))[:-1]
    before_sqft, after_sqft = (
        np.append(gaps_sqft[0], gaps_sqft),
        np.append(gaps_sqft, gaps_sqft[-1]),
    )
    is_along = before_sqft + after_sqft > 0
    signed_sqft = gaps_sqft[_gap_at(np.arange(count), is_along, count)]
    return ReachLoad(np.where((signed_sqft > 0) == is_along, signed_sqft, 0), cells, starts, ends)


def _gap_at(stations: Ints, is_along: Mask, count: int) -> Ints:
    """The gap by which flow comes to each station. Gap 0 lies between stations 0 and 1."""
    return (stations - is_along).clip(0, count - 2)


def surface_reach(terrain: RoutedTerrain, line: Geometry, bank_side: int = 0) -> Reach | None:
    """Returns a channel as the surface shows it, or None if that has no ground under it.

    With a `bank_side` of 1 or -1, only the bank on that side can overtop.
    """
    xy, normals, along_ft = _stations(line)
    points = (xy[:, None] + OFFSETS_FT[:, None] * normals[:, None]).reshape(-1, 2)
    own_ft = elevations_at(terrain.ground.surface, points).reshape(len(xy), -1)
    profiles_ft = np.where(np.isnan(own_ft), _profiles_ft(terrain, xy, normals), own_ft)
    if (known := ~np.isnan(profiles_ft[:, OFFSETS_FT.size // 2])).sum() < 2:
        return None
    xy, normals, along_ft = xy[known], normals[known], along_ft[known]
    cell_ft = max(terrain.ground.surface.cell_ft, POINT_CELL_FT)
    profiles_ft = _with_sharp_bottoms(profiles_ft[known], cell_ft)
    beds = _lowest(profiles_ft)
    bed_ft = profiles_ft[np.arange(len(xy)), beds]
    from_bed_ft = OFFSETS_FT - OFFSETS_FT[beds, None]
    rises_ft, tops_ft = np.zeros(profiles_ft.shape), []
    for side in (1, -1):
        outward = (each[:, ::side] for each in (profiles_ft - bed_ft[:, None], side * from_bed_ft))
        own_ft, top_ft = _bank(*outward)
        rises_ft += own_ft[:, ::side]
        tops_ft += [top_ft] * (bank_side in (0, side))
    sections = Sections(np.broadcast_to(OFFSETS_FT, rises_ft.shape), rises_ft)
    floor_ft = np.median(np.abs(sections.edges_ft(np.full(len(xy), 0.1))).max(axis=1))
    cells = np.unique(terrain.cells_near(line, max(CORRIDOR_FT, floor_ft + ASIDE_FT)))
    banks_ft = _without_ends(np.min(tops_ft, axis=0), along_ft)
    shape = xy, normals, along_ft, bed_ft, sections, banks_ft
    return Reach(SectionSource.SURFACE, *shape, cells, _nearest(terrain, xy, cells), not bank_side)


def shows_a_channel(reach: Reach) -> bool:
    """Returns whether most of a `surface_reach` has a bank on both sides."""
    return bool(np.median(np.nan_to_num(reach.banks_ft, posinf=0)) >= MIN_BANK_FT)


def is_only_a_valley(reach: Reach, section: StatedSection) -> bool:
    """Returns whether a `surface_reach` is too flat and too wide to be a swale of that section."""
    depths_ft = np.full(len(reach.xy), section.depth_ft)
    top_ft, halfway_ft = (
        float(np.median(np.ptp(reach.sections.edges_ft(each), axis=1)))
        for each in (depths_ft, depths_ft / 2)
    )
    return (
        top_ft > 2 * section.top_ft and top_ft - halfway_ft > VALLEY_SIDE_SLOPE * section.depth_ft
    )


def stated_reach(terrain: RoutedTerrain, line: Geometry, section: StatedSection) -> Reach | None:
    """Returns a channel of one section, dug to an even depth below the ground."""
    source = SectionSource.STANDARD if section.is_standard else SectionSource.STATED
    count = len(_stations(line)[0])
    sections = Sections.trapezoids(section.bottom_ft, section.side_slope, count)
    return _drawn_reach(terrain, line, source, sections, section.depth_ft)


def berm_reach(
    terrain: RoutedTerrain, line: Geometry, height_ft: float, side_slope: float
) -> Reach | None:
    """Returns the wedge between a berm and the hillside, or the surface's own if that shows it."""
    xy, normals, _ = _stations(line)
    profiles_ft = _profiles_ft(terrain, xy, normals)
    rises_ft = np.nan_to_num(profiles_ft - profiles_ft[:, [OFFSETS_FT.size // 2]])
    usual_ft = np.median(rises_ft, axis=0)
    if np.interp([-BERM_FOOT_FT, BERM_FOOT_FT], OFFSETS_FT, usual_ft).max() <= -GRADED_BERM_FT:
        uphill = 1 if usual_ft[-1] > usual_ft[0] else -1
        toe_ft = OFFSETS_FT[np.where(uphill * OFFSETS_FT > 0, usual_ft, np.inf).argmin()]
        toe = shapely.LineString(xy + toe_ft.clip(-2 * BERM_FOOT_FT, 2 * BERM_FOOT_FT) * normals)
        return surface_reach(terrain, toe, bank_side=-uphill)
    uphill_ft = np.where(rises_ft @ OFFSETS_FT >= 0, 1, -1)[:, None] * OFFSETS_FT
    right, left = (
        np.maximum.accumulate((rises_ft * (side * OFFSETS_FT > 0))[:, ::side], axis=1)[:, ::side]
        for side in (1, -1)
    )
    wedges_ft = np.where(uphill_ft < 0, -uphill_ft / side_slope, right + left)
    sections = Sections(np.broadcast_to(OFFSETS_FT, wedges_ft.shape), wedges_ft)
    return _drawn_reach(terrain, line, SectionSource.WEDGE, sections, height_ft)


def _drawn_reach(
    terrain: RoutedTerrain,
    line: Geometry,
    source: SectionSource,
    sections: Sections,
    depth_ft: float,
) -> Reach | None:
    """It is built to grade through small bumps, on the cells by which the routes follow a berm."""
    xy, normals, along_ft = _stations(line)
    if np.isnan(ground_ft := terrain.profile_ft(xy)).any():
        return None
    pad = len(xy) - 1
    padded_ft = np.pad(ground_ft, pad, mode="reflect", reflect_type="odd")
    bed_ft = ndimage.gaussian_filter1d(padded_ft, SMOOTHING_FT / STATION_FT)[pad:-pad]
    cells = np.unique(terrain.cells_along(terrain.stations(line)))
    shape = xy, normals, along_ft, bed_ft, sections, np.full(len(xy), depth_ft)
    return Reach(source, *shape, cells, _nearest(terrain, xy, cells), is_beside_berms=False)


def _stations(line: Geometry) -> tuple[Floats, Floats, Floats]:
    """Their points, the unit vectors to their right, and their distances along the line."""
    along_ft = np.linspace(0, line.length, max(round(line.length / STATION_FT), 2) + 1)
    xy = shapely.get_coordinates(shapely.line_interpolate_point(line, along_ft))
    heading = np.gradient(xy, axis=0)
    return (
        xy,
        heading[:, ::-1] * (1, -1) / np.maximum(np.hypot(*heading.T), 1e-9)[:, None],
        along_ft,
    )


def _nearest(terrain: RoutedTerrain, xy: Floats, cells: Ints) -> Ints:
    return np.asarray(KDTree(xy).query(terrain.grid.centres(cells))[1])


def _profiles_ft(terrain: RoutedTerrain, xy: Floats, normals: Floats) -> Floats:
    points = xy[:, None] + OFFSETS_FT[:, None] * normals[:, None]
    return terrain.elevations_ft(points.reshape(-1, 2)).reshape(len(xy), -1)


def _lowest(profiles_ft: Floats) -> Ints:
    """The hollow by the line, or else one a little farther off, or else the line itself."""
    # Of two points that are as low, the nearer is taken.
    ranked_ft = np.nan_to_num(profiles_ft, nan=np.inf) + 0.001 * np.abs(OFFSETS_FT)
    found = np.full(len(ranked_ft), OFFSETS_FT.size // 2)
    for within_ft in (3 * ASIDE_FT, ASIDE_FT):
        at = np.where(np.abs(OFFSETS_FT) <= within_ft, ranked_ft, np.inf).argmin(axis=1)
        found = np.where(np.abs(OFFSETS_FT[at]) < within_ft, at, found)
    return found


def _with_sharp_bottoms(profiles_ft: Floats, cell_ft: float) -> Floats:
    """The bottom of a V lies between two cells' centres, so its banks are carried down to meet."""
    rows, beds = np.arange(len(profiles_ft)), _lowest(profiles_ft)
    bed_ft = profiles_ft[rows, beds]
    is_low = np.abs(OFFSETS_FT - OFFSETS_FT[beds, None]) <= cell_ft
    is_low &= profiles_ft <= bed_ft[:, None] + 0.01
    middles = np.rint(is_low @ np.arange(OFFSETS_FT.size) / is_low.sum(axis=1)).astype(np.intp)
    near = int(np.ceil(cell_ft / SECTION_STEP_FT))
    far, from_middle_ft = near + max(near // 2, 1), OFFSETS_FT - OFFSETS_FT[middles, None]
    banks_ft, grades = [], []
    for side in (1, -1):
        near_ft, far_ft = (
            profiles_ft[rows, (middles + side * each).clip(0, OFFSETS_FT.size - 1)]
            for each in (near, far)
        )
        grades.append(np.fmax((far_ft - near_ft) / ((far - near) * SECTION_STEP_FT), 1e-6))
        beyond_ft = side * from_middle_ft - near * SECTION_STEP_FT
        banks_ft.append(near_ft[:, None] + grades[-1][:, None] * beyond_ft)
    is_inside = np.abs(from_middle_ft) < near * SECTION_STEP_FT
    sharp_ft = np.where(is_inside, np.fmin(profiles_ft, np.maximum(*banks_ft)), profiles_ft)
    hidden_ft = cell_ft * grades[0] * grades[1] / (grades[0] + grades[1])
    # Banks that meet deeper than the cells can hide have a floor between them.
    is_v = bed_ft - np.where(is_inside, sharp_ft, np.inf).min(axis=1) <= 1.15 * hidden_ft
    return np.where(is_v[:, None], sharp_ft, profiles_ft)


def _bank(ground_ft: Floats, out_ft: Floats) -> tuple[Floats, Floats]:
    """One side of each section, by its rise at each distance out from the bed, and its top.

    The top is where the bank's grade slackens, or else the highest ground within reach.
    """
    rises_ft = np.maximum.accumulate(np.nan_to_num(ground_ft) * (out_ft > 0), axis=1).clip(0)
    shoulders = np.where(out_ft >= 0, rises_ft - MIN_BANK_GRADE * out_ft, -np.inf).argmax(axis=1)
    tops_ft, highest_ft = rises_ft[np.arange(len(rises_ft)), shoulders], rises_ft[:, -1]
    tops_ft = np.where(tops_ft >= MIN_BANK_FT, tops_ft, highest_ft)
    closed_ft = ndimage.grey_closing(tops_ft, JUNCTION_STATIONS, mode="nearest")
    tops_ft = np.where(ground_ft[:, -1] < highest_ft - FALLS_AWAY_FT, tops_ft, closed_ft)
    spread_ft = np.maximum(rises_ft, (out_ft - SPREAD_FT) / SPREAD_SIDE_SLOPE)
    return np.where((highest_ft < MIN_BANK_FT)[:, None], spread_ft, rises_ft), tops_ft


def _without_ends(banks_ft: Floats, along_ft: Floats) -> Floats:
    """Water that leaves where the banks run out has come to the end, and has not overtopped."""
    is_low = banks_ft < DAYLIGHT_SHARE * np.median(banks_ft)
    is_head = np.logical_and.accumulate(is_low) & (along_ft - along_ft[0] <= DAYLIGHT_FT)
    is_foot = np.logical_and.accumulate(is_low[::-1])[::-1]
    return np.where(
        is_head | (is_foot & (along_ft[-1] - along_ft <= DAYLIGHT_FT)), np.inf, banks_ft
    )
