"""Lays fences, berms and traps along the edges of the work, for what is known to cross them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry
from shapely.geometry.polygon import orient

from ..analysis.controls.routed_terrain import RoutedTerrain
from ..analysis.controls.routes import RunoffRoutes
from ..model.geometry import parts
from ..model.grid import Floats, Ints, Mask
from ..model.roles import AREA
from . import fences
from .placement import SiteConstraints

STEP_FT = 2
SMOOTHING_FT = 6
# A berm carries its water past a dip that is shallower than this.
MIN_SAG_FT = 1


# A run of the edge that takes runoff from less ground than this needs no control.
MIN_RUN_SQFT = 60
# A control goes on across a gap this long between two runs.
BRIDGED_FT = 40
# Stations added at each end of a run.
BEYOND = 3
# A fence in more steps than this is better made a berm.
MAX_STEPS = 3
# A house lot has little room for a trap.
LOT_SQFT, MAX_STEPS_ON_A_LOT = 20_000, 5
# Stubs of fence that are this near a berm become part of it.
BESIDE_BERM_FT = 80
# A trap may go this far beyond the runoff that needs it, to reach lower ground.
NEAR_BOTTOM_FT = 40
MAX_FROM_WORK_FT = 45


class PerimeterProfile:
    """One closed edge of the work, as evenly spaced stations with smoothed elevations.

    It starts and ends at its highest point, and has the work on its left.
    """

    def __init__(self, line: Geometry, terrain: RoutedTerrain) -> None:
        count = max(round(line.length / STEP_FT), 8)
        points = shapely.line_interpolate_point(line, np.arange(count) / count, normalized=True)
        xy = shapely.get_coordinates(points)
        elevations_ft = terrain.elevations_ft(xy)
        if (known := np.flatnonzero(~np.isnan(elevations_ft))).size:
            elevations_ft = np.interp(np.arange(count), known, elevations_ft[known], period=count)
        elevations_ft = ndimage.gaussian_filter1d(
            np.nan_to_num(elevations_ft), SMOOTHING_FT / STEP_FT, mode="wrap"
        )
        order = (np.arange(count + 1) + elevations_ft.argmax()) % count
        self.xy, self.elevations_ft = xy[order], elevations_ft[order]

    def line(self, first: int, last: int) -> Geometry:
        """Returns the edge from one station to another, both included."""
        return shapely.LineString(self.xy[max(first, 0) : last + 1]).simplify(0.15)

    def along(self, station: int, over: int = 5) -> Floats:
        """Returns the unit vector of its direction, over so many stations on each side."""
        count = len(self.xy) - 1
        step = self.xy[(station + over) % count] - self.xy[(station - over) % count]
        return np.asarray(step / (np.hypot(*step) or 1))

    def outward(self, station: int) -> Floats:
        """Returns the unit vector that points away from the work at a station."""
        east, north = self.along(station, 2)
        return np.array([north, -east])

    def sags(self) -> list[tuple[int, int]]:
        """Returns the stations of the crests before and after each sag."""
        crests, spans = [0, len(self.xy) - 1], [(0, len(self.xy) - 1)]
        while spans:
            first, last = spans.pop()
            part_ft = self.elevations_ft[first : last + 1]
            behind_ft, ahead_ft = (np.minimum.accumulate(e) for e in (part_ft, part_ft[::-1]))
            rise_ft = part_ft - np.maximum(behind_ft, ahead_ft[::-1])
            if rise_ft.max() > MIN_SAG_FT:
                crests.append(crest := first + int(rise_ft.argmax()))
                spans += [(first, crest), (crest, last)]
        return list(pairwise(sorted(crests)))


def perimeter_profiles(area: Geometry, terrain: RoutedTerrain) -> list[PerimeterProfile]:
    """Returns the profile of each ring of an area, its holes included."""
    polygons = [orient(polygon) for polygon in parts(area, AREA)]
    return (
        [PerimeterProfile(line, terrain) for line in shapely.get_rings(polygons)]
        if polygons
        else []
    )


def station_runs(chosen: Mask, bridged_ft: float) -> Iterator[tuple[int, int]]:
    """Yields the first and last station of each run, across gaps up to that long."""
    stations = np.flatnonzero(chosen)
    for run in np.split(stations, np.flatnonzero(np.diff(stations) * STEP_FT > bridged_ft) + 1):
        if run.size:
            yield int(run[0]), int(run[-1])


@dataclass
class PerimeterLayout:
    """The lines for fences and berms and the places for traps, before they are features."""

    fences: list[Geometry] = field(default_factory=list)
    berms: list[Geometry] = field(default_factory=list)
    low_points: list[tuple[Floats, Floats]] = field(default_factory=list)
    """Where a trap goes, with the direction of the edge there."""


class PerimeterEdge:
    """A profile, with the runoff that has been found to leave across it. That only grows."""

    def __init__(
        self,
        ring: PerimeterProfile,
        constraints: SiteConstraints,
        routes: RunoffRoutes,
        max_fall_ft: float,
    ) -> None:
        self.ring, self._constraints, self._routes, self._max_fall_ft = (
            ring,
            constraints,
            routes,
            max_fall_ft,
        )
        self.load_sqft, self.trap_sqft = np.zeros((2, len(ring.xy)))
        self._contours: dict[tuple[int, int], list[Geometry]] = {}

    def add_to(self, layout: PerimeterLayout) -> None:
        """Adds its controls: at most one trap to a sag, berms to that, and fence for the rest."""
        needs_trap, is_fenced = self._marked(self.trap_sqft), self._marked(self.load_sqft)
        for first, last in self.ring.sags():
            own = np.zeros(needs_trap.size, dtype=bool)
            own[first : last + 1] = True
            bermed = needs_trap & own
            for start, end in station_runs(is_fenced & own & ~self._spanned(bermed), STEP_FT):
                if self._is_better_bermed(start, end, bermed):
                    bermed[start : end + 1] = True
            if bermed.any():
                start, end = self._to_a_trap(first, last, np.flatnonzero(bermed), layout)
                is_fenced[start : end + 1] = False
        lines = [
            line
            for start, end in station_runs(is_fenced, STEP_FT)
            for line in self._fence(start, end) or self._steps(start, end)
        ]
        if lines[1:] and lines[-1].coords[-1] == lines[0].coords[0]:
            lines[0] = shapely.LineString([*lines.pop().coords, *lines[0].coords[1:]])
        layout.fences += lines

    def _is_better_bermed(self, start: int, end: int, bermed: Mask) -> bool:
        """If no fence will do, or if stubs of it would stand beside a berm."""
        if (lines := self._fence(start, end)) is None:
            return True
        reach = round(BESIDE_BERM_FT / STEP_FT)
        are_stubs = all(line.length < fences.STUB_FT for line in lines)
        return are_stubs and bool(bermed[max(start - reach, 0) : end + reach].any())

    def _marked(self, sqft: Floats) -> Mask:
        marked = np.zeros(sqft.size, dtype=bool)
        for start, end in station_runs(sqft > 0, BRIDGED_FT):
            if sqft[start : end + 1].sum() >= MIN_RUN_SQFT:
                marked[max(start - BEYOND, 0) : end + BEYOND + 1] = True
        return marked

    @staticmethod
    def _spanned(marked: Mask) -> Mask:
        return np.asarray(
            np.logical_or.accumulate(marked) & np.logical_or.accumulate(marked[::-1])[::-1]
        )

    def _to_a_trap(
        self, first: int, last: int, needy: Ints, layout: PerimeterLayout
    ) -> tuple[int, int]:
        """Returns the first and last station of the berm."""
        elevations_ft = self.ring.elevations_ft
        reach = round(NEAR_BOTTOM_FT / STEP_FT)
        low, high = max(first, int(needy[0]) - reach), min(last, int(needy[-1]) + reach)
        # On level ground, the nudge takes the trap to where the runoff is.
        middle = np.average(needy, weights=self.trap_sqft[needy] + 1)
        nudged_ft = elevations_ft[low : high + 1] + 1e-3 * np.abs(np.arange(low, high + 1) - middle)
        outlet = low + int(nudged_ft.argmin())
        if outlet in (low, high):
            outlet = int(np.clip(outlet, needy[0], needy[-1]))
        start, end = min(int(needy[0]), outlet), max(int(needy[-1]), outlet)
        # A berm's far end must be its highest, or water would leave by it.
        while (
            start > first and elevations_ft[start] < elevations_ft[start : outlet + 1].max() - 0.2
        ):
            start -= 1
        while end < last and elevations_ft[end] < elevations_ft[outlet : end + 1].max() - 0.2:
            end += 1
        layout.low_points.append((self.ring.xy[outlet], self.ring.along(outlet)))
        if end > start:
            layout.berms.append(self.ring.line(start, end))
        return start, end

    def _fence(self, start: int, end: int) -> list[Geometry] | None:
        """Along the edge if that is level enough, or else on the contour below it, or in steps."""
        steps = self._steps(start, end)
        if len(steps) > 1 and (contour := self._contour(start, end)):
            return contour
        most = MAX_STEPS_ON_A_LOT if self._constraints.enclosure.area <= LOT_SQFT else MAX_STEPS
        return steps if len(steps) <= most else None

    def _steps(self, start: int, end: int) -> list[Geometry]:
        line = self.ring.line(start - 1, end + 1)
        return fences.stepped(line, self._routes.terrain, self._max_fall_ft)

    def _contour(self, start: int, end: int) -> list[Geometry]:
        if (start, end) not in self._contours:
            ring, terrain = self.ring, self._routes.terrain
            xy = ring.xy[start : end + 1]
            lowest = start + int(ring.elevations_ft[start : end + 1].argmin())
            within = self._constraints.free & ring.line(start - 1, end + 1).buffer(
                3 * MAX_FROM_WORK_FT
            )
            within = (within - self._constraints.built) & self._constraints.enclosure.buffer(
                MAX_FROM_WORK_FT
            )
            cells = terrain.grid.cells_at(xy[self.load_sqft[start : end + 1] > 0])
            below = ring.xy[lowest] + 2 * ring.outward(lowest)
            found = list(fences.on_the_contour(self._routes, below, cells, within))
            is_whole = len(found) == 1 and self._catches(found[0], cells)
            self._contours[start, end] = found if is_whole else []
        return self._contours[start, end]

    def _catches(self, line: Geometry, cells: Ints) -> bool:
        routes, terrain = self._routes, self._routes.terrain
        fence = routes.mask_of(terrain.cells_along(terrain.stations(line)))
        if (fence & routes.concentrated).any():
            return False
        return bool(fence[routes.first_reached(fence)[cells]].mean() >= 0.97)
