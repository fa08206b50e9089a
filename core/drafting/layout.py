"""Lays fences, berms and traps along one edge of the work, for what is known to cross it."""

from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely import Geometry

from ..measure.protection.routes import Routes
from ..model.grid import Floats, Ints, Mask
from . import fences
from .ring import STEP_FT, Ring, runs
from .room import Room

LEAST_RUN_SQFT = 60
BRIDGED_FT = 40
# Stations added at each end of a run.
BEYOND = 3
# A fence in more steps than this is better made a berm.
MOST_STEPS = 3
# A house lot has little room for a trap.
LOT_SQFT, MOST_STEPS_ON_A_LOT = 20_000, 5
BESIDE_BERM_FT = 80
NEAR_BOTTOM_FT = 40
FURTHEST_FROM_WORK_FT = 45


@dataclass
class Layout:
    fences: list[Geometry] = field(default_factory=list)
    berms: list[Geometry] = field(default_factory=list)
    low_points: list[tuple[Floats, Floats]] = field(default_factory=list)
    """Where a trap goes, with the direction of the edge there."""


class Edge:
    """A ring, with what has been found to leave across it. That only ever grows."""

    def __init__(self, ring: Ring, room: Room, routes: Routes, most_fall_ft: float) -> None:
        self.ring, self._room, self._routes, self._most_fall_ft = ring, room, routes, most_fall_ft
        self.load_sqft, self.trap_sqft = np.zeros((2, len(ring.xy)))
        self._contours: dict[tuple[int, int], list[Geometry]] = {}

    def add_to(self, layout: Layout) -> None:
        """Each sag of the ring has one trap at most. Fence serves where berms do not."""
        needs_trap, is_fenced = self._marked(self.trap_sqft), self._marked(self.load_sqft)
        for first, last in self.ring.sags():
            own = np.zeros(needs_trap.size, dtype=bool)
            own[first : last + 1] = True
            bermed = needs_trap & own
            for start, end in runs(is_fenced & own & ~self._spanned(bermed), STEP_FT):
                if self._is_better_bermed(start, end, bermed):
                    bermed[start : end + 1] = True
            if bermed.any():
                start, end = self._to_a_trap(first, last, np.flatnonzero(bermed), layout)
                is_fenced[start : end + 1] = False
        lines = [
            line
            for start, end in runs(is_fenced, STEP_FT)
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
        for start, end in runs(sqft > 0, BRIDGED_FT):
            if sqft[start : end + 1].sum() >= LEAST_RUN_SQFT:
                marked[max(start - BEYOND, 0) : end + BEYOND + 1] = True
        return marked

    @staticmethod
    def _spanned(marked: Mask) -> Mask:
        return np.asarray(
            np.logical_or.accumulate(marked) & np.logical_or.accumulate(marked[::-1])[::-1]
        )

    def _to_a_trap(self, first: int, last: int, needy: Ints, layout: Layout) -> tuple[int, int]:
        """Returns the first and last station of the berm."""
        heights_ft = self.ring.heights_ft
        reach = round(NEAR_BOTTOM_FT / STEP_FT)
        low, high = max(first, int(needy[0]) - reach), min(last, int(needy[-1]) + reach)
        # On level ground, the nudge takes the trap to where the runoff is.
        middle = np.average(needy, weights=self.trap_sqft[needy] + 1)
        nudged_ft = heights_ft[low : high + 1] + 1e-3 * np.abs(np.arange(low, high + 1) - middle)
        outlet = low + int(nudged_ft.argmin())
        if outlet in (low, high):
            outlet = int(np.clip(outlet, needy[0], needy[-1]))
        start, end = min(int(needy[0]), outlet), max(int(needy[-1]), outlet)
        # A berm's far end must be its highest, or water would leave by it.
        while start > first and heights_ft[start] < heights_ft[start : outlet + 1].max() - 0.2:
            start -= 1
        while end < last and heights_ft[end] < heights_ft[outlet : end + 1].max() - 0.2:
            end += 1
        layout.low_points.append((self.ring.xy[outlet], self.ring.along(outlet)))
        if end > start:
            layout.berms.append(self.ring.line(start, end))
        return start, end

    def _fence(self, start: int, end: int) -> list[Geometry] | None:
        """Along the ring if that is level enough, or else on the contour below it, or in steps."""
        steps = self._steps(start, end)
        if len(steps) > 1 and (contour := self._contour(start, end)):
            return contour
        most = MOST_STEPS_ON_A_LOT if self._room.enclosure.area <= LOT_SQFT else MOST_STEPS
        return steps if len(steps) <= most else None

    def _steps(self, start: int, end: int) -> list[Geometry]:
        line = self.ring.line(start - 1, end + 1)
        return fences.stepped(line, self._routes.terrain, self._most_fall_ft)

    def _contour(self, start: int, end: int) -> list[Geometry]:
        if (start, end) not in self._contours:
            ring, terrain = self.ring, self._routes.terrain
            xy = ring.xy[start : end + 1]
            lowest = start + int(ring.heights_ft[start : end + 1].argmin())
            within = self._room.free & ring.line(start - 1, end + 1).buffer(
                3 * FURTHEST_FROM_WORK_FT
            )
            within = (within - self._room.built) & self._room.enclosure.buffer(
                FURTHEST_FROM_WORK_FT
            )
            cells = terrain.grid.cells_at(xy[self.load_sqft[start : end + 1] > 0])
            below = ring.xy[lowest] + 2 * ring.outward(lowest)
            found = list(fences.on_the_contour(self._routes, below, cells, within))
            is_whole = len(found) == 1 and self._catches(found[0], cells)
            self._contours[start, end] = found if is_whole else []
        return self._contours[start, end]

    def _catches(self, line: Geometry, cells: Ints) -> bool:
        routes, terrain = self._routes, self._routes.terrain
        fence = routes.marking(terrain.cells_along(terrain.stations(line)))
        if (fence & routes.concentrated).any():
            return False
        return bool(fence[routes.first(fence)[cells]].mean() >= 0.97)
