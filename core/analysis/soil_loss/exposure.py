"""Finds the cover and the sediment controls that the drawing gives each slope in each stage.

Slopes that share both are one `Exposure`. A typed schedule of cover may claim no more than these.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from itertools import pairwise
from typing import TypeAlias

import numpy as np
import shapely
from shapely import Geometry

from ...model.columns import DEPTH_IN, STRUCTURE_KIND
from ...model.control_types import TRAPS, Effect
from ...model.evidence import Doubt
from ...model.factors import Factor
from ...model.geometry import EMPTY, polygons_of, union_of
from ...model.grid import Ints, Mask
from ...model.paperwork import GradingState
from ...model.roles import FeatureKind, Role
from ...terrain.cells import shrunk
from ...text import message
from ...threads import in_parallel
from ...units import SQFT_PER_ACRE
from ..controls.control import Control, covered_area
from ..controls.control_analysis import ControlAnalysis
from ..controls.fences import bare_slopes, fence_slopes
from ..controls.inlets_and_outlets import inlet_loads
from ..controls.linings_and_ditch_checks import (
    EDGE_FT,
    MIN_CHECK_IN,
    spans_the_flow,
    unknown_heights,
)
from ..controls.routed_terrain import RoutedTerrain
from ..controls.routes import BORDERLINE_FLOW, RunoffRoutes
from ..controls.uncontrolled_runoff import SLIVER_SQFT
from ..distances import half_width_ft
from ..drainage.runoff import BESIDE_FT
from ..seeding import MIN_AREA_SQFT, PARTLY_SEEDED, SOWN_COVERS, sown_cover
from ..stages import Stage
from ..unmapped_features import covers_of
from .cover_schedule import established_by
from .slope_search import MAX_SLOPE_FT
from .slopes import BANK_PERCENT, GROUNDS, MIN_RUN_ON_FT, Erodibility, Relief, StageSlopes
from .usle import UsleSlope

NO_CONTROLS = Doubt(
    message("no controls are drawn, and so none of the practices is shown"),
    message("Draw them, or give {CONTROLS}."),
)
UNDATED_LINING = Doubt(
    message("mat or armor with no date may not be down while the ground is bare"),
    message("Draw it as mat or riprap, with its date_in."),
)
TOO_STEEP = Doubt.to_judge(
    message("bare ground that is too steep for the equation may lose more"),
    message(
        "Flatten that ground, or mat it as soon as it is shaped, and give the mat its date_in."
    ),
)
OVER_THE_BANK = Doubt.to_judge(
    message("runoff from the disturbed ground above runs over a bare bank"),
    message("Divert it at the top of the bank, or mat the bank sooner."),
)
SLOPE_GOES_ON = Doubt(
    message("the slope above the work goes on beyond the ground that was followed"),
    message("Divert the runoff from above, or use a DEM that reaches the divide."),
)

# A control, the cells at which it earns its credit, and any doubt that it does.
CreditedControl: TypeAlias = tuple[Control, Ints, Doubt | None]

# DNR standard 1062 counts a ditch check as a sediment control only below this.
MAX_CHECK_ACRES = 1
# This project's own figure for a strip of grass that is wide enough to filter.
MIN_STRIP_FT = 24
GRASSLESS_COVERS = ("impervious", "gravel", "bare", "cropland")


@dataclass(frozen=True, eq=False)
class PracticeCredit:
    """A practice that is drawn, and the ground whose runoff passes it."""

    practice: Factor
    passes: Mask
    doubt: Doubt | None = None


@dataclass(frozen=True, eq=False)
class Exposure:
    """The worst of the slopes of one drainage area that are alike in cover and controls."""

    slope: UsleSlope
    is_bare: bool
    """By the construction schedule."""
    is_unseeded: bool
    """Whether its drawn seeding is still to come."""
    practices: tuple[Factor, ...] | None
    """Those that its runoff passes. None if the controls are not known."""
    doubts: frozenset[Doubt] = frozenset()
    """It counts only if all of these turn out badly."""
    sown: str = ""
    """The best cover that its drawn seeding gives until the grass has grown, if that is known."""
    phases: tuple[str, ...] = ()
    """Those on whose ground it ends. Empty if it stands for all."""

    def with_doubt(self, doubt: Doubt) -> "Exposure":
        """Returns it as one that counts only if that doubt too turns out badly."""
        return replace(self, doubts=self.doubts | {doubt})


class ExposureFinder:
    """Finds exposures on demand, since a schedule of cover may ask for any ground on any day."""

    def __init__(self, controls: ControlAnalysis, soils: Erodibility) -> None:
        self._controls, self._soils = controls, soils
        self.terrains: dict[GradingState, list[RoutedTerrain]] = {}
        """The grounds that each word of the schedule of cover stands for, in the order of work."""
        for terrain in controls.terrains:
            self.terrains.setdefault(GROUNDS[terrain.condition], []).append(terrain)
        final = controls.terrains.final
        self.areas = final.flow.labels[final.flow_cells] * final.disturbed
        """The drainage area of each disturbed cell. It keeps its final one through the job."""
        self.k = np.full(self.areas.size, np.nan)
        cells = np.flatnonzero(self.areas)
        self.k[cells] = soils.at(final.grid.centres(cells))
        self._phase_grounds = phases if len(phases := controls.staging.phase_grounds) > 1 else []
        self._slopes: dict[tuple[object, ...], StageSlopes] = {}
        self._credits_by_routes: dict[RunoffRoutes, list[PracticeCredit]] = {}
        self._found: dict[tuple[object, ...], dict[int, list[Exposure]]] = {}

    @cached_property
    def reliefs(self) -> dict[RoutedTerrain, Relief]:
        """What the search needs of each ground, whichever controls are on it."""
        controls, phases = self._controls, np.zeros(self.areas.size, dtype=np.intp)
        unfinished = {stage.unfinished for stage in controls.staging.stages}
        for ground in unfinished - {controls.work, EMPTY}:
            phases += controls.terrains.final.shared_mask(ground)
        terms = controls.plan, controls.work, phases, controls.rules.equation_slope.limit
        reliefs = in_parallel(partial(Relief, each, *terms) for each in controls.terrains)
        return dict(zip(controls.terrains, reliefs, strict=True))

    def search_ahead(self) -> None:
        """Looks for the slopes of the open ground and of the new seed, on two cores."""
        controls, trial = self._controls, dict[RunoffRoutes, None]()
        searches: dict[tuple[object, ...], Callable[[], object]] = {}
        stages = controls.staging.stages
        closed = max((stage.ends for stage in stages if stage.open_ground), default=date.max)
        typed = [row.start for row in controls.plan.periods if row.start]
        grown = max([*typed, established_by(closed)]) if typed and closed < date.max else date.min
        for before, stage in pairwise([stages[0], *stages]):
            for terrain in controls.terrains:
                is_growing = terrain is controls.terrains.final and closed <= stage.starts < grown
                if terrain.condition in (stage.open_ground or before.open_ground) or is_growing:
                    routes = controls.routes_in(stage, terrain)
                    is_lined = _lined(stage.lined, stage, self.reliefs[terrain])
                    trial[routes] = None
                    search = partial(self._slopes_with, routes, is_lined)
                    searches[_breaks(routes, is_lined)] = search
        in_parallel([lambda: list(map(self._credits, trial)), *searches.values()])

    def during(self, stage: Stage, state: GradingState, area: int) -> list[Exposure]:
        """Returns those of one drainage area, by its number. A state with no surface has none."""
        found: list[Exposure] = []
        covers = stage.bare, stage.unseeded, stage.unfinished, stage.lined, stage.maybe_bare
        for terrain in self.terrains.get(state, ()):
            routes = self._controls.routes_in(stage, terrain)
            if (key := (routes, *covers, stage.left_out, stage.sown)) not in self._found:
                self._found[key] = self._exposures(stage, routes)
            found += self._found[key].get(area, ())
        return found

    def of_drawn(self, slope: UsleSlope, stage: Stage, found: list[Exposure]) -> Iterator[Exposure]:
        """Yields a drawn slope's, on each ground of its state. It is as bare as any `found`."""
        is_bare = any(each.is_bare for each in found) or stage.bare.intersects(slope.line)
        sown = min(filter(None, (each.sown for each in found)), key=SOWN_COVERS.index, default="")
        drawn = Exposure(slope, is_bare, any(each.is_unseeded for each in found), (), sown=sown)
        for terrain in self.terrains.get(slope.ground, [self._controls.terrains.final]):
            top = int(terrain.grid.cells_at(shapely.get_coordinates(slope.line)[0]))
            for each in _or_bare(drawn, stage.left_out.intersects(slope.line)):
                yield from self._credited(each, self._controls.routes_in(stage, terrain), top)

    def _exposures(self, stage: Stage, routes: RunoffRoutes) -> dict[int, list[Exposure]]:
        relief, found = self.reliefs[routes.terrain], dict[int, list[Exposure]]()
        is_lined = _lined(stage.lined, stage, relief)
        dated = polygons_of(stage.lined - stage.maybe_bare) if stage.maybe_bare else stage.lined
        is_dated = _lined(dated, stage, relief)
        trials = [(is_lined, frozenset[Doubt]())]
        trials += [(is_dated, frozenset([UNDATED_LINING]))] * bool((is_lined != is_dated).any())
        is_in, phase_grounds = routes.terrain.shared_mask, self._phase_grounds
        for lined, doubts in trials:
            slopes = self._slopes_with(routes, lined)
            for foot in self._worst_feet(stage, routes, slopes):
                sown = next((key for key, area in stage.sown if is_in(area)[foot]), "")
                phases = tuple(each.phase.key for each in phase_grounds if is_in(each.ground)[foot])
                variants = _variants(slopes, foot, stage, relief, doubts)
                own = (replace(each, sown=sown, phases=phases) for each in variants)
                credited = (each for one in own for each in self._credited(one, routes, foot))
                found.setdefault(int(self.areas[foot]), []).extend(credited)
        return found

    def _worst_feet(self, stage: Stage, routes: RunoffRoutes, slopes: StageSlopes) -> list[int]:
        """Where the worst slope ends, of each set that is alike in area, cover and controls."""
        terrain, k_ls = routes.terrain, slopes.stretches.k_ls
        relief = self.reliefs[terrain]
        feet = np.flatnonzero((k_ls > 0) & ~routes.tributary_to(terrain.sinks))
        feet = feet[~_is_excused(routes, feet, slopes.stretches.top[feet])]
        kinds = self.areas[feet]
        for mask in (
            *map(terrain.shared_mask, (stage.bare, stage.unseeded, stage.left_out)),
            *(terrain.shared_mask(area) for _, area in stage.sown),
            *(terrain.shared_mask(each.ground) for each in self._phase_grounds),
            *(relief.is_bank, relief.is_steep, slopes.is_cut_off),
            *(credit.passes for credit in self._credits(routes)),
        ):
            if (own := mask[feet]).any():
                kinds = 2 * np.unique(kinds, return_inverse=True)[1] + own
        order = np.lexsort((-k_ls[feet], kinds))
        return list(feet[order[np.unique(kinds[order], return_index=True)[1]]].tolist())

    def _credited(self, exposure: Exposure, routes: RunoffRoutes, cell: int) -> Iterator[Exposure]:
        """With the practices below a cell, and again without any that is in doubt."""
        if Role.CONTROLS not in routes.plan.known:
            yield replace(exposure, practices=None)
            yield exposure.with_doubt(NO_CONTROLS)
            return
        passed = [e for e in self._credits(routes) if e.passes[cell]]
        yield replace(exposure, practices=tuple(each.practice for each in passed))
        if doubt := next((each.doubt for each in passed if each.doubt), None):
            sure = tuple(each.practice for each in passed if not each.doubt)
            yield replace(exposure, practices=sure).with_doubt(doubt)

    def _credits(self, routes: RunoffRoutes) -> list[PracticeCredit]:
        if routes not in self._credits_by_routes:
            self._credits_by_routes[routes] = practice_credits(self._controls, routes)
        return self._credits_by_routes[routes]

    def _slopes_with(self, routes: RunoffRoutes, is_lined: Mask) -> StageSlopes:
        if (key := _breaks(routes, is_lined)) not in self._slopes:
            relief, soils = self.reliefs[routes.terrain], self._soils
            self._slopes[key] = StageSlopes(relief, routes, is_lined, self.areas, self.k, soils)
        return self._slopes[key]


def _is_excused(routes: RunoffRoutes, feet: Ints, tops: Ints) -> Mask:
    """The strip from which a control is built needs none of its own, nor does a sliver by it."""
    if not (is_strip := routes.is_open & ~routes.sources).any():
        return np.zeros(feet.size, dtype=bool)
    is_sliver = routes.terrain.area_sqft(routes.uncaught) <= SLIVER_SQFT
    is_within = routes.is_open[feet] if is_sliver else is_strip[feet] & is_strip[tops]
    return is_within & ~routes.is_caught[feet]


def _breaks(routes: RunoffRoutes, is_lined: Mask) -> tuple[object, ...]:
    """All that the search for slopes depends on."""
    berms = (control for berm in routes.berms for control in berm.controls)
    controls = map(id, (*routes.fences, *berms, *routes.of(*TRAPS)))
    return routes.terrain, np.packbits([is_lined, routes.in_sound_trap]).tobytes(), *controls


def _lined(linings: Geometry, stage: Stage, relief: Relief) -> Mask:
    """A bank is lined as soon as it is shaped. Mat on flatter ground waits for the earthwork."""
    terrain = relief.terrain
    if GROUNDS[terrain.condition] is GradingState.STRIPPED or linings.is_empty:
        return np.zeros(terrain.receiver.size, dtype=bool)
    is_finished = relief.is_bank | ~terrain.shared_mask(stage.unfinished)
    return _under(linings, terrain) & is_finished & terrain.disturbed


def _under(linings: Geometry, terrain: RoutedTerrain) -> Mask:
    """A lining may fall short of its edge, but narrow gaps within it add up.

    A gap that runoff crosses in one cell is measured together with the cell below it.
    """
    is_under, grid = terrain.shared_mask(linings), terrain.grid
    reach = grid.cells_across(EDGE_FT) + 1
    is_near = terrain.grown(is_under, reach * grid.cell_ft).reshape(grid.shape)
    gaps = shrunk(is_near, reach).ravel() & ~is_under & terrain.disturbed
    is_lined = terrain.grown(is_under, EDGE_FT)
    if terrain.area_sqft(gaps) < MIN_AREA_SQFT:
        return is_lined
    entered = terrain.receiver[is_under]
    gaps[terrain.receiver[entered[gaps[entered] & is_under[terrain.receiver[entered]]]]] = True
    return is_lined & ~gaps


def _or_bare(exposure: Exposure, is_left_out: bool) -> list[Exposure]:
    """It, and again with no cover if the drawn seeding leaves it out."""
    return [exposure, *[replace(exposure, is_bare=True).with_doubt(PARTLY_SEEDED)] * is_left_out]


def _variants(
    slopes: StageSlopes, foot: int, stage: Stage, relief: Relief, doubts: frozenset[Doubt]
) -> list[Exposure]:
    """The slope that ends at a cell, and again with each longer run-on that it may have."""
    slope, is_in = slopes.ending_at(foot), relief.terrain.shared_mask
    state = bool(is_in(stage.bare)[foot]), bool(is_in(stage.unseeded)[foot])
    found, beyond = Exposure(slope, *state, (), doubts), []
    if slope.percent > relief.limit_percent:
        # It loses at least as much as the steepest slope that the equation reaches.
        beyond, slope = [found.with_doubt(TOO_STEEP)], replace(slope, percent=relief.limit_percent)
        found = replace(found, slope=slope)
    spare_ft = max(MAX_SLOPE_FT - slope.length_ft, 0)
    longer = {SLOPE_GOES_ON: spare_ft * slopes.is_cut_off[foot]}
    if slope.percent >= BANK_PERCENT:
        longer[OVER_THE_BANK] = min(round(slopes.above_ft[slopes.stretches.top[foot]]), spare_ft)
    for doubt, feet in longer.items():
        if feet >= slope.run_on_ft + MIN_RUN_ON_FT:
            beyond.append(replace(found, slope=replace(slope, run_on_ft=feet)).with_doubt(doubt))
    is_left_out = bool(is_in(stage.left_out)[foot])
    return [each for one in (found, *beyond) for each in _or_bare(one, is_left_out)]


def practice_credits(controls: ControlAnalysis, routes: RunoffRoutes) -> list[PracticeCredit]:
    """Returns the practices that the controls earn on one set of routes.

    Each control counts only within the limits of its own standard, and only if its type names a
    row of the table of practices.
    """
    table = routes.rules.factors["practices"]
    places: dict[tuple[str, Doubt | None], list[Ints]] = {}
    for source in (
        _traps(routes),
        _fences(controls, routes),
        _inlets(controls, routes),
        _ditch_checks(routes),
        _filter_strips(controls, routes),
    ):
        for control, cells, doubt in source:
            if control.type.practice in table and cells.size:
                places.setdefault((control.type.practice, doubt), []).append(cells)
    return [PracticeCredit(table[k], routes.above(*at), doubt) for (k, doubt), at in places.items()]


def _traps(routes: RunoffRoutes) -> Iterator[CreditedControl]:
    """Those that hold a pool, and may be large enough for their soil."""
    for load in routes.trap_loads:
        is_possible, doubts = load.has_area(load.needed_sqft)
        if (is_possible or load.is_basin) and not (load.drains_too_much or load.pool.problem):
            doubts = [*doubts, *[load.unreliability] * bool(load.pool.doubts or not is_possible)]
            yield load.trap, load.cells, _about(load.trap.tag, doubts)


def _fences(controls: ControlAnalysis, routes: RunoffRoutes) -> Iterator[CreditedControl]:
    """Where it takes sheet flow from no more slope than it may, and does not run downhill."""
    if not routes.fences:
        return
    terrain, holds = routes.terrain, ~routes.concentrated
    over = [each.overloading for each in controls.measured(routes, fence_slopes)]
    if any(cells.size for cells in over):
        holds[controls.measured(routes, bare_slopes)[0][np.concatenate(over)]] = False
    for descent in controls.fence_descents(terrain):
        if not routes.rules.fence_fall.holds(descent.fall_ft):
            cells = terrain.cells_crossing(descent.line)
            # Water that runs along it to a sag ponds there, as deep as the fence may fall.
            pool_ft = descent.bottom_ft + routes.rules.fence_fall.limit
            holds[cells] &= (terrain.ground_ft[cells] <= pool_ft) & (not descent.runs_off_the_end)
    for number, fence in enumerate(routes.fences):
        yield fence, np.flatnonzero((routes.fence_of == number) & holds), None
        slight = routes.across_borderline
        yield fence, slight[routes.fence_of[slight] == number], BORDERLINE_FLOW


def _inlets(controls: ControlAnalysis, routes: RunoffRoutes) -> Iterator[CreditedControl]:
    """The devices that take no more land than one device may serve."""
    if not any(opening.protection for opening in routes.openings):
        return
    rule = routes.rules.inlet_protection
    for load in controls.measured(routes, inlet_loads):
        if (device := load.opening.protection) and rule.holds(load.acres.base):
            yield device, load.opening.cells, _about(device.tag, rule.open_doubts(load.acres))


def _ditch_checks(routes: RunoffRoutes) -> Iterator[CreditedControl]:
    """Those of full height that span a channel with little tributary area."""
    for check in routes.of(Effect.DITCH_CHECK):
        cells = routes.cells_under(check)
        is_small = routes.tributary_sqft[cells].max(initial=0) < MAX_CHECK_ACRES * SQFT_PER_ACRE
        height_in = check.feature.detail(DEPTH_IN)
        is_low = height_in is not None and height_in < MIN_CHECK_IN
        if is_small and not is_low and spans_the_flow(routes, check):
            yield check, cells, unknown_heights(check.tag) if height_in is None else None


def _filter_strips(controls: ControlAnalysis, routes: RunoffRoutes) -> Iterator[CreditedControl]:
    """Where sheet flow crosses a wide enough strip of undisturbed grass."""
    for strip in routes.of(Effect.FILTER_STRIP):
        shape = polygons_of(strip.geometry - controls.work)
        if grass := (shape - _without_grass(controls, shape)).buffer(-MIN_STRIP_FT / 2):
            cells = routes.terrain.cells_near(grass)
            yield strip, cells[~routes.concentrated[cells]], None


def _without_grass(controls: ControlAnalysis, near: Geometry) -> Geometry:
    """Pavement and roofs filter nothing, nor does tilled land unless it has grass in time."""
    plan, stages = controls.plan, controls.staging.stages
    opened = min((stage.starts for stage in stages if stage.open_ground), default=date.min)
    built = (
        each.geometry.buffer(half_width_ft(each, plan))
        for each in plan.of(FeatureKind.ROAD, FeatureKind.STRUCTURE)
        if each.detail(STRUCTURE_KIND) != "envelope" and each.geometry.dwithin(near, BESIDE_FT)
    )
    covers = (each.geometry & near for each in covers_of(plan, GRASSLESS_COVERS))
    grown = (
        covered_area(each)
        for each in controls.of(Effect.SEEDING)
        if each.date_in and (cover := sown_cover(each)) != "mulch"
        if (each.date_in if cover == "sod" else established_by(each.date_in)) <= opened
    )
    return union_of([*built, union_of(covers) - union_of(grown)])


def _about(tag: str, doubts: list[Doubt]) -> Doubt | None:
    """The first of the doubts about a control, as one about the credit that it earns."""
    cause = message("{tag} may not earn its credit", tag=tag)
    return replace(doubts[0], cause=cause) if doubts else None
