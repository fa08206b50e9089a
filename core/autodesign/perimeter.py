"""Proposes the perimeter controls: lays them out, tries them, and mends what the checks find."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree
from shapely import Geometry
from shapely.geometry.polygon import orient

from ..analysis.controls.control import drawn_shapes
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.routed_terrain import RoutedTerrain
from ..analysis.controls.routes import RunoffRoutes
from ..analysis.controls.traps import MAX_BASIN_ACRES
from ..analysis.controls.uncontrolled_runoff import ExitKind
from ..analysis.drainage.runoff import MIN_ACRES
from ..model.control_types import DIVERSION, TRAPS, Effect
from ..model.geometry import EMPTY, parts, union_of
from ..model.grid import Floats, Ints, Mask
from ..model.plan import Feature
from ..model.roles import AREA, LINE
from ..progress import Progress
from ..terrain.flow.accumulation import path_ends
from ..text import message
from . import fences
from .channels import proposed_check
from .placement import STRAIGHTENED_FT, SiteConstraints, is_new, proposed_control
from .slope_breaks import slope_break_rows
from .slope_losses import BESIDE_SLOPE_FT
from .traps import MIN_WIDTH_FT, FootprintSearch, TrapSite, needed_sqft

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

# Of the run-on that the rule allows, so that a draft is not on the line.
RUN_ON_SHARE = 0.9
MAX_ROUNDS = 14
# After so many, traps only grow, since two may take turns at one load for ever.
SHRINKING_ROUNDS = 5
# A low point that moves less than this between rounds is the same trap.
SAME_TRAP_FT = 20
# Runoff from less ground than this gets no trap of its own.
MIN_SPOT_SQFT = 150
# A berm runs this far into its trap, so that the two surely meet.
INTO_TRAP_FT = 1.2
# A line of barriers stops this far each side of a channel, where a check takes its place.
CHANNEL_GAP_FT = 4
# A station with no room for a trap counts as this much higher.
NO_ROOM_FT = 100


class Practice(Enum):
    """What a perimeter may be made of, from the lightest to the heaviest."""

    TOE_FENCE = auto()
    """Fence for what the other controls leave, which stops at each side of a channel."""
    BARRIERS = auto()
    """Fences and logs, in rows where a slope is long, with a check where a channel crosses."""
    TRAPS_FOR_FLOW = auto()
    """The same, but with berms and traps for channels and for runoff from off the site."""
    TRAPS_FOR_SLOPES = auto()
    """With berms and traps for the slopes that are too long for a fence, too."""
    TRAPS = auto()
    """With berms in place of any fence that would go down a slope in many steps, too."""

    @property
    def digs(self) -> bool:
        """Whether it has berms and traps."""
        return self not in (Practice.TOE_FENCE, Practice.BARRIERS)

    @property
    def has_rows(self) -> bool:
        """Whether it breaks long slopes."""
        return self in (Practice.BARRIERS, Practice.TRAPS_FOR_FLOW)


class PerimeterProfile:
    """One closed edge of the work, as evenly spaced stations with smoothed elevations.

    It starts and ends at its highest point, and has the work on its left.
    """

    def __init__(self, line: Geometry, terrain: RoutedTerrain) -> None:
        count = max(round(line.length / STEP_FT), 8)
        points = shapely.line_interpolate_point(line, np.arange(count) / count, normalized=True)
        xy = shapely.get_coordinates(points)
        ground_ft = np.nan_to_num(terrain.profile_ft(xy, period=count))
        elevations_ft = ndimage.gaussian_filter1d(ground_ft, SMOOTHING_FT / STEP_FT, mode="wrap")
        order = (np.arange(count + 1) + elevations_ft.argmax()) % count
        self.xy, self.elevations_ft = xy[order], elevations_ft[order]

    def line(self, first: int, last: int) -> Geometry:
        """Returns the edge from one station to another, both included."""
        return shapely.LineString(self.xy[max(first, 0) : last + 1]).simplify(STRAIGHTENED_FT * 0.7)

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
    rings = (ring for polygon in parts(area, AREA) for ring in shapely.get_rings(orient(polygon)))
    return [PerimeterProfile(ring, terrain) for ring in rings]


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
        practice: Practice,
    ) -> None:
        self._practice = practice
        self.ring, self._constraints, self._routes = ring, constraints, routes
        self.load_sqft, self.trap_sqft = np.zeros((2, len(ring.xy)))
        self._contours: dict[tuple[int, int], list[Geometry]] = {}

    def add_to(self, layout: PerimeterLayout) -> None:
        """Adds its controls: at most one trap to a sag, berms to that, and fence for the rest."""
        needs_trap, is_fenced = self._marked(self.trap_sqft), self._marked(self.load_sqft)
        for first, last in self.ring.sags() if self._practice.digs else ():
            own = np.zeros(needs_trap.size, dtype=bool)
            own[first : last + 1] = True
            bermed = needs_trap & own
            spanned = (bermed.cumsum() > 0) & (bermed[::-1].cumsum() > 0)[::-1]
            for start, end in station_runs(is_fenced & own & ~spanned, STEP_FT):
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
        if (lines := self._fence(start, end)) is None or self._practice is not Practice.TRAPS:
            return lines is None
        reach = round(BESIDE_BERM_FT / STEP_FT)
        are_stubs = all(line.length < fences.STUB_FT for line in lines)
        return are_stubs and bool(bermed[max(start - reach, 0) : end + reach].any())

    def _marked(self, sqft: Floats) -> Mask:
        marked = np.zeros(sqft.size, dtype=bool)
        for start, end in station_runs(sqft > 0, BRIDGED_FT):
            if sqft[start : end + 1].sum() >= MIN_RUN_SQFT:
                marked[max(start - BEYOND, 0) : end + BEYOND + 1] = True
        return marked

    def _to_a_trap(
        self, first: int, last: int, needy: Ints, layout: PerimeterLayout
    ) -> tuple[int, int]:
        """Returns the first and last station of the berm."""
        ground_ft, reach = self.ring.elevations_ft, round(NEAR_BOTTOM_FT / STEP_FT)
        low, high = max(first, int(needy[0]) - reach), min(last, int(needy[-1]) + reach)
        # On level ground, the nudge takes the trap to where the runoff is.
        middle = np.average(needy, weights=self.trap_sqft[needy] + 1)
        nudged_ft = ground_ft[low : high + 1] + 1e-3 * np.abs(np.arange(low, high + 1) - middle)
        outlet = low + int(nudged_ft.argmin())
        if outlet in (low, high):
            outlet = int(np.clip(outlet, needy[0], needy[-1]))
        if not (has_room := self._has_room[low : high + 1])[outlet - low] and has_room.any():
            apart = np.abs(np.arange(low, high + 1) - outlet)
            outlet = low + int((nudged_ft + 0.01 * apart + NO_ROOM_FT * ~has_room).argmin())
        start, end = min(int(needy[0]), outlet), max(int(needy[-1]), outlet)
        # A berm's far end must be its highest, or water would leave by it.
        while start > first and ground_ft[start] < ground_ft[start : outlet + 1].max() - 0.2:
            start -= 1
        while end < last and ground_ft[end] < ground_ft[outlet : end + 1].max() - 0.2:
            end += 1
        layout.low_points.append((self.ring.xy[outlet], self.ring.along(outlet)))
        if end > start:
            layout.berms.append(self.ring.line(start, end))
        return start, end

    @cached_property
    def _has_room(self) -> Mask:
        """Whether a trap of the least width can be dug at each station."""
        half_ft = MIN_WIDTH_FT / 2
        room = self._constraints.diggable.buffer(-half_ft).buffer(half_ft - 0.5)
        return np.asarray(shapely.contains_xy(room, self.ring.xy))

    def _fence(self, start: int, end: int) -> list[Geometry] | None:
        """Along the edge if that is level enough, or else on the contour below it, or in steps."""
        steps = self._steps(start, end)
        if (
            len(steps) > 1
            and self._practice is not Practice.TOE_FENCE
            and (contour := self._contour(start, end))
        ):
            return contour
        most = MAX_STEPS_ON_A_LOT if self._constraints.enclosure.area <= LOT_SQFT else MAX_STEPS
        return steps if len(steps) <= most or self._practice is not Practice.TRAPS else None

    def _steps(self, start: int, end: int) -> list[Geometry]:
        line = self.ring.line(start - 1, end + 1)
        return fences.stepped(line, self._routes.terrain, self._routes.rules.fence_fall.limit)

    def _contour(self, start: int, end: int) -> list[Geometry]:
        if (start, end) not in self._contours:
            ring, terrain, constraints = self.ring, self._routes.terrain, self._constraints
            xy = ring.xy[start : end + 1]
            lowest = start + int(ring.elevations_ft[start : end + 1].argmin())
            within = constraints.free & ring.line(start - 1, end + 1).buffer(3 * MAX_FROM_WORK_FT)
            within = (within - constraints.built) & constraints.enclosure.buffer(MAX_FROM_WORK_FT)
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


@dataclass(frozen=True)
class ProblemRunoff:
    """Runoff that would still fail a check, with a row for each cell at which it leaves."""

    xy: Floats
    sqft: Floats
    needs_trap: Mask
    is_at_inlet: Mask


def problem_runoff(
    controls: ControlAnalysis, inside: Mask, practice: Practice, to_trap: Mask
) -> Iterator[ProblemRunoff]:
    """Yields what is uncaught, overloads a fence or runs on, at where it leaves the work.

    `inside` marks the enclosure, and `to_trap` the ground whose runoff must pass a trap. All the
    grounds have the same cells.
    """
    for routes, run_on in zip(controls.routes, controls.run_ons, strict=True):
        last = path_ends(routes.receiver, inside & ~inside[routes.receiver])
        cell_sqft = routes.terrain.grid.cell_sqft
        leaks = (each for each in controls.uncontrolled_runoff if each.routes is routes)
        if any(each.exit_kind is not ExitKind.UNKNOWN and each.sqft.base for each in leaks):
            cells: Ints = np.flatnonzero(routes.uncaught & inside)
            yield _leaving(routes, last[cells], np.full(cells.size, cell_sqft), needs_trap=False)
        for slope in controls.fence_slopes if practice.digs and not practice.has_rows else ():
            if slope.routes is routes and (cells := slope.overloading).size:
                yield _leaving(routes, last[cells], np.full(cells.size, cell_sqft))
        if not practice.digs:
            continue
        if (
            to_trap.any()
            and (cells := np.flatnonzero(to_trap & routes.is_open & ~routes.is_trapped)).size
        ):
            yield _leaving(routes, last[cells], np.full(cells.size, cell_sqft))
        if run_on.untrapped_acres >= max(RUN_ON_SHARE * controls.rules.run_on.limit, MIN_ACRES):
            yield _leaving(routes, last[run_on.entries], run_on.entry_sqft)
        for crossing in controls.fence_crossings:
            if crossing.routes is routes and is_new(crossing.fence.feature):
                cells = routes.terrain.grid.cells_at(shapely.get_coordinates(crossing.place))
                yield _leaving(routes, cells, routes.tributary_sqft[cells])


def spots_needing_traps(controls: ControlAnalysis) -> Iterator[Floats]:
    """Yields the points where only a trap will do: an overloaded inlet, or an overtopped berm."""
    for load in controls.inlet_loads:
        if load.is_direct and not controls.rules.inlet_protection.holds(load.acres.base):
            yield controls.terrains.first.grid.centres(load.opening.cells).mean(axis=0)
    for outflow in controls.diversion_outflows:
        if outflow.overtops:
            yield shapely.get_coordinates(outflow.place)[0]


def _leaving(
    routes: RunoffRoutes, ends: Ints, sqft: Floats, *, needs_trap: bool = True
) -> ProblemRunoff:
    cells, which = np.unique(ends, return_inverse=True)
    openings = routes.mask_of(*(each.cells for each in routes.openings))
    is_gathered = routes.concentrated[cells] | routes.on_berm[cells]
    xy = routes.terrain.grid.centres(cells)
    return ProblemRunoff(xy, np.bincount(which, sqft), is_gathered | needs_trap, openings[cells])


class PerimeterDesigner:
    """Finds the fences, berms and traps around the work, by rounds of trial and correction."""

    def __init__(
        self, base: ControlAnalysis, constraints: SiteConstraints, practice: Practice
    ) -> None:
        self._practice = practice
        self._base, self._constraints, self._terrain = base, constraints, base.terrains.final
        rings = perimeter_profiles(constraints.enclosure, self._terrain)
        self._edges = [
            PerimeterEdge(ring, constraints, base.final_routes, practice) for ring in rings
        ]
        reach = constraints.enclosure.buffer(self._terrain.grid.cell_ft)
        self._inside = self._terrain.mask(reach)
        slopes = constraints.to_trap.buffer(BESIDE_SLOPE_FT, quad_segs=2)
        self._to_trap = self._terrain.mask(slopes) & self._inside
        self._sites: list[TrapSite] = []
        self._spots: list[TrapSite] = []
        self._earthworks = drawn_shapes(base.of(*TRAPS, Effect.DIVERSION)).buffer(1)
        self._gap_ft = max(CHANNEL_GAP_FT, 1.5 * self._terrain.grid.cell_ft)
        self.rows: list[Feature] = []
        """Those of the layout that break its long slopes."""
        self._crossings: list[Geometry] = []
        self._pads = drawn_shapes(base.of(Effect.TRACKING_PAD))

    def propose(self, progress: Progress) -> tuple[list[Feature], ControlAnalysis]:
        """Returns the layout after the round that finds nothing new, with its analysis."""
        drafted: list[Feature] = []
        trial, traps = self._base, list[tuple[TrapSite, Feature]]()
        for done in range(MAX_ROUNDS if self._edges else 0):
            progress.report(done / MAX_ROUNDS)
            is_resized = self._resize(traps, trial, may_shrink=done < SHRINKING_ROUNDS)
            if not (self._learn(trial, may_add_spots=not is_resized) or is_resized):
                break
            traps, lines = self._lay_out()
            if (again := [*(trap for _, trap in traps), *lines]) != drafted or is_resized:
                drafted, trial = again, self._base.with_controls(again)
            else:
                traps = [(site, trap) for (site, _), trap in zip(traps, drafted, strict=False)]
        has_rows = self._practice.has_rows
        self.rows = slope_break_rows(trial, self._constraints, self._pads) if has_rows else []
        return drafted + self.rows, trial.with_controls(self.rows)

    def _learn_crossings(self, trial: ControlAnalysis) -> bool:
        count = len(self._crossings)
        for each in trial.fence_crossings:
            is_known = shapely.dwithin(each.place, self._crossings, self._gap_ft / 2).any()
            if is_new(each.fence.feature) and not (each.is_borderline or is_known):
                self._crossings.append(each.place)
        return len(self._crossings) > count

    def _learn(self, trial: ControlAnalysis, *, may_add_spots: bool) -> bool:
        """Whether anything new was found. What a berm did not cure gets a trap of its own."""
        is_changed, spots = False, list(spots_needing_traps(trial))
        xy = np.vstack([edge.ring.xy for edge in self._edges])
        stations, starts = KDTree(xy), np.cumsum([0, *(len(e.ring.xy) for e in self._edges)])
        before = np.concatenate([edge.trap_sqft for edge in self._edges]) > 0
        uncured: list[Floats] = []
        for problem in problem_runoff(trial, self._inside, self._practice, self._to_trap):
            at = stations.query(problem.xy)[1]
            spots += _worst(problem, problem.is_at_inlet)
            uncured += _worst(problem, before[at] & ~problem.is_at_inlet)
            for edge, start in zip(self._edges, starts, strict=False):
                size = len(edge.ring.xy)
                own = (at >= start) & (at < start + size) & ~problem.is_at_inlet
                needy = own & problem.needs_trap
                for known, chosen in ((edge.load_sqft, own), (edge.trap_sqft, needy)):
                    found_sqft = np.bincount(at[chosen] - start, problem.sqft[chosen], size)
                    is_changed |= bool(found_sqft[known == 0].sum() >= 20)
                    np.maximum(known, found_sqft, out=known)
        if not self._practice.digs:
            return self._learn_crossings(trial) or is_changed
        if may_add_spots and not is_changed:
            spots += uncured
        for xy in spots:
            is_known = any(np.hypot(*(xy - each.xy)) < SAME_TRAP_FT / 2 for each in self._spots)
            if not is_known and self._constraints.free.dwithin(shapely.Point(xy), 2):
                uphill = self._terrain.uphill(xy[None], 30)[0]
                self._spots.append(TrapSite(xy, np.array([uphill[1], -uphill[0]])))
                is_changed = True
        return is_changed

    def _resize(
        self, traps: list[tuple[TrapSite, Feature]], trial: ControlAnalysis, *, may_shrink: bool
    ) -> bool:
        is_changed, loads = False, [load for routes in trial.routes for load in routes.trap_loads]
        for site, trap in traps:
            own = (load for load in loads if load.trap.feature is trap)
            if load := max(own, key=needed_sqft, default=None):
                now = replace(site, load=load)
                is_short = now.area_sqft > 1.04 * site.area_sqft or now.is_basin > site.is_basin
                is_ample = may_shrink and now.area_sqft < 0.7 * site.area_sqft
                if site.load is None or is_short or is_ample:
                    site.load, is_changed = load, True
        return is_changed

    def _lay_out(self) -> tuple[list[tuple[TrapSite, Feature]], list[Feature]]:
        layout = PerimeterLayout()
        for edge in self._edges:
            edge.add_to(layout)
        sites = [self._site_at(*point) for point in layout.low_points]
        traps, dug = list[tuple[TrapSite, Feature]](), EMPTY
        sites = sorted((*sites, *self._spots), key=lambda each: -each.area_sqft)
        needs = [(shapely.Point(site.xy), site.area_sqft) for site in sites]
        for number, (site, (point, sqft)) in enumerate(zip(sites, needs, strict=True)):
            if (site.load and site.load.acres > MAX_BASIN_ACRES) or dug.dwithin(point, 1):
                continue
            later, constraints = needs[number + 1 :], self._constraints
            search = FootprintSearch(point, site.along, sqft, constraints, self._terrain, later)
            if shape := search.footprint(dug | self._pads):
                traps.append((site, site.drawn(shape, self._base.terrains)))
                dug |= shape
        return traps, [*self._berms(layout, dug), *self._fences(layout, dug)]

    def _site_at(self, xy: Floats, along: Floats) -> TrapSite:
        """A low point that has moved a little keeps the size that was found for it."""
        for site in self._sites:
            if np.hypot(*(xy - site.xy)) < SAME_TRAP_FT:
                site.xy, site.along = xy, along
                return site
        self._sites.append(TrapSite(xy, along))
        return self._sites[-1]

    def _berms(self, layout: PerimeterLayout, dug: Geometry) -> Iterator[Feature]:
        reason = message("It leads runoff that a fence cannot hold to a trap.")
        height_in = self._base.rules.diversion.limit
        ways = self._pads | self._constraints.drives
        barred = dug.buffer(-INTO_TRAP_FT) | self._constraints.no_berms | self._constraints.piles
        for line in layout.berms:
            # A berm crosses a drive only if it goes on beyond it.
            stubs = [each for each in parts(line & ways, LINE) if each.dwithin(line.boundary, 0.1)]
            for piece in fences.merged_pieces(line - barred - union_of(stubs).buffer(0.1), 4):
                remark = "Mountable where vehicles cross" if piece.intersects(ways) else ""
                yield proposed_control(DIVERSION, piece, reason, depth_in=height_in, remark=remark)

    def _fences(self, layout: PerimeterLayout, dug: Geometry) -> Iterator[Feature]:
        reason = message("It catches sheet flow from the disturbed ground above it.")
        constraints, gaps = self._constraints, union_of(self._crossings).buffer(self._gap_ft)
        # An end that meets a trap needs no turn.
        free = constraints.free - dug.buffer(fences.HOOK_FT / 2) - constraints.built - self._pads
        for line in layout.fences:
            whole = fences.hooked(line, self._terrain, free) - dug - gaps - self._earthworks
            yield from fences.proposed_fences(whole, self._pads, reason, constraints)
        if self._practice is Practice.BARRIERS:
            yield from self.checks_in_gaps()

    def checks_in_gaps(self) -> list[Feature]:
        """Returns a ditch check for each place at which the barriers stop for a channel."""
        reason = message("It slows the flow of a channel that leaves the work.")
        return [proposed_check(place, reason) for place in self._crossings]


def _worst(problem: ProblemRunoff, among: Mask) -> list[Floats]:
    if problem.sqft[among].sum() < MIN_SPOT_SQFT:
        return []
    return [problem.xy[among][problem.sqft[among].argmax()]]
