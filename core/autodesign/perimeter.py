"""Proposes the perimeter controls: lays them out, tries them, and mends what the checks find."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely import Geometry

from ..analysis.controls.control import drawn_shapes
from ..analysis.controls.control_analysis import ControlAnalysis
from ..analysis.controls.routes import RunoffRoutes
from ..analysis.controls.uncontrolled_runoff import ExitKind
from ..analysis.drainage.runoff import MIN_ACRES
from ..model.control_types import DIVERSION, Effect
from ..model.geometry import EMPTY
from ..model.grid import Floats, Ints, Mask
from ..model.grounds import PerGround
from ..model.plan import Feature
from ..model.rules import Rules
from ..progress import Progress
from ..terrain.flow.accumulation import path_ends
from ..text import message
from . import fences
from .fences import slope_break_rows, without_stubs
from .perimeter_layout import PerimeterEdge, PerimeterLayout, perimeter_profiles
from .placement import SiteConstraints, is_new, proposed_control
from .traps import MAX_BASIN_ACRES, USUAL_TEXTURE_CLASS, FootprintSearch, TrapSite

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


@dataclass(frozen=True)
class ProblemRunoff:
    """Runoff that would still fail a check, with a row for each cell at which it leaves."""

    xy: Floats
    sqft: Floats
    needs_trap: Mask
    is_at_inlet: Mask


def problem_runoff(
    controls: ControlAnalysis, insides: PerGround[Mask], rules: Rules
) -> Iterator[ProblemRunoff]:
    """Yields what is uncaught, overloads a fence or runs on, at where it leaves the work.

    `insides` mark the enclosure on each ground.
    """
    for routes, run_on in zip(controls.routes, controls.run_ons, strict=True):
        inside = insides[routes.terrain.ground]
        last = path_ends(routes.receiver, inside & ~inside[routes.receiver])
        cell_sqft = routes.terrain.grid.cell_sqft
        if any(
            each.routes is routes and each.exit_kind is not ExitKind.UNKNOWN and each.sqft.base
            for each in controls.uncontrolled_runoff
        ):
            cells: Ints = np.flatnonzero(routes.uncaught & inside)
            yield _leaving(routes, last[cells], np.full(cells.size, cell_sqft), needs_trap=False)
        for slope in controls.fence_slopes:
            if slope.routes is routes and (cells := slope.overloading).size:
                yield _leaving(routes, last[cells], np.full(cells.size, cell_sqft))
        if run_on.untrapped_acres >= max(RUN_ON_SHARE * rules.run_on.limit, MIN_ACRES):
            yield _leaving(routes, last[run_on.entries], run_on.entry_sqft)
        for crossing in controls.fence_crossings:
            if crossing.routes is routes and is_new(crossing.fence.feature):
                cells = routes.terrain.grid.cells_at(shapely.get_coordinates(crossing.place))
                yield _leaving(routes, cells, routes.tributary_sqft[cells])


def spots_needing_traps(controls: ControlAnalysis, rules: Rules) -> Iterator[Floats]:
    """Yields the points where only a trap will do: an overloaded inlet, or an overtopped berm."""
    for load in controls.inlet_loads:
        if load.is_direct and not rules.inlet_protection.holds(load.acres.base):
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

    def __init__(self, base: ControlAnalysis, constraints: SiteConstraints, rules: Rules) -> None:
        self._base, self._constraints, self._rules = base, constraints, rules
        self._terrain = base.terrains.final
        self._edges = [
            PerimeterEdge(ring, constraints, base.final_routes, rules.fence_fall.limit)
            for ring in perimeter_profiles(constraints.enclosure, self._terrain)
        ]
        reach = constraints.enclosure.buffer(self._terrain.grid.cell_ft)
        self._insides = base.terrains.map(lambda terrain: terrain.mask(reach))
        self._sites: list[TrapSite] = []
        self._spots: list[TrapSite] = []
        self._rows: list[Feature] | None = None
        self._pads = drawn_shapes(base.of(Effect.TRACKING_PAD))

    def propose(self, progress: Progress) -> list[Feature]:
        """Returns the layout after the round that finds nothing new, or after `MAX_ROUNDS`."""
        drafted: list[Feature] = []
        trial, traps = self._base, list[tuple[TrapSite, Feature]]()
        for done in range(MAX_ROUNDS if self._edges else 0):
            progress.report(done / MAX_ROUNDS)
            if drafted and self._rows is None:
                self._rows = slope_break_rows(trial, self._constraints, self._pads)
                drafted, trial = (
                    drafted + self._rows,
                    trial.with_controls(self._rows) if self._rows else trial,
                )
            is_resized = self._resize(traps, trial, may_shrink=done < SHRINKING_ROUNDS)
            if not (self._learn(trial, may_add_spots=not is_resized) or is_resized):
                break
            traps, lines = self._lay_out()
            drafted = [*(trap for _, trap in traps), *lines, *(self._rows or ())]
            trial = self._base.with_controls(drafted)
        return without_stubs(drafted, self._base, trial)

    def _learn(self, trial: ControlAnalysis, *, may_add_spots: bool) -> bool:
        """Whether anything new was found. What a berm did not cure gets a trap of its own."""
        is_changed, spots = False, list(spots_needing_traps(trial, self._rules))
        xy = np.vstack([edge.ring.xy for edge in self._edges])
        stations, starts = KDTree(xy), np.cumsum([0, *(len(e.ring.xy) for e in self._edges)])
        before = np.concatenate([edge.trap_sqft for edge in self._edges]) > 0
        uncured: list[Floats] = []
        for problem in problem_runoff(trial, self._insides, self._rules):
            at = stations.query(problem.xy)[1]
            spots += _worst(problem, problem.is_at_inlet)
            uncured += _worst(problem, before[at] & ~problem.is_at_inlet)
            for edge, start in zip(self._edges, starts, strict=False):
                size = len(edge.ring.xy)
                own = (at >= start) & (at < start + size) & ~problem.is_at_inlet
                for known, chosen in (
                    (edge.load_sqft, own),
                    (edge.trap_sqft, own & problem.needs_trap),
                ):
                    found_sqft = np.bincount(at[chosen] - start, problem.sqft[chosen], size)
                    is_changed |= bool(found_sqft[known == 0].sum() >= 20)
                    np.maximum(known, found_sqft, out=known)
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
        is_changed = False
        for site, trap in traps:
            own = [load for load in trial.trap_loads if load.trap.feature is trap]
            if load := max(
                own, key=lambda e: e.min_sqft(e.texture_class or USUAL_TEXTURE_CLASS), default=None
            ):
                was, was_basin = site.area_sqft(self._rules), site.is_basin(self._rules)
                now = TrapSite(site.xy, site.along, load)
                is_short = (
                    now.area_sqft(self._rules) > 1.04 * was or now.is_basin(self._rules) > was_basin
                )
                is_ample = may_shrink and now.area_sqft(self._rules) < 0.7 * was
                if site.load is None or is_short or is_ample:
                    site.load, is_changed = load, True
        return is_changed

    def _lay_out(self) -> tuple[list[tuple[TrapSite, Feature]], list[Feature]]:
        layout = PerimeterLayout()
        for edge in self._edges:
            edge.add_to(layout)
        sites = [self._site_at(*point) for point in layout.low_points]
        traps, dug = list[tuple[TrapSite, Feature]](), EMPTY
        sites = sorted((*sites, *self._spots), key=lambda each: -each.area_sqft(self._rules))
        needs = [(shapely.Point(site.xy), site.area_sqft(self._rules)) for site in sites]
        for number, (site, (point, area_sqft)) in enumerate(zip(sites, needs, strict=True)):
            is_too_much = site.load is not None and site.load.acres > MAX_BASIN_ACRES
            if is_too_much or dug.dwithin(point, 1):
                continue
            later = needs[number + 1 :]
            siting = FootprintSearch(
                point, site.along, area_sqft, self._constraints, self._terrain, later
            )
            if shape := siting.footprint(dug | self._pads):
                traps.append((site, site.drawn(shape, self._base.terrains, self._rules)))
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
        height_in = self._rules.diversion.limit
        for line in layout.berms:
            for piece in fences.merged_pieces(line - dug.buffer(-INTO_TRAP_FT), 4):
                remark = "Mountable across the tracking pad" if piece.intersects(self._pads) else ""
                yield proposed_control(DIVERSION, piece, reason, depth_in=height_in, remark=remark)

    def _fences(self, layout: PerimeterLayout, dug: Geometry) -> Iterator[Feature]:
        reason = message("It catches sheet flow from the disturbed ground above it.")
        # An end that meets a trap needs no turn.
        free = self._constraints.free - dug.buffer(fences.HOOK_FT / 2)
        for line in layout.fences:
            whole = fences.hooked(line, self._terrain, free) - dug
            yield from fences.proposed_fences(whole, self._pads, reason)


def _worst(problem: ProblemRunoff, among: Mask) -> list[Floats]:
    if problem.sqft[among].sum() < MIN_SPOT_SQFT:
        return []
    return [problem.xy[among][problem.sqft[among].argmax()]]
