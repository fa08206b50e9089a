"""Finds the cover and the sediment controls that the plan gives each slope in each stage.

Slopes that share both are one `Exposure`. Soil loss is derived from these, and a typed schedule of
cover may claim no more than they show.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial, reduce
from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from ...model.control_types import Effect
from ...model.evidence import Doubt
from ...model.factors import Factor
from ...model.geometry import EMPTY, polygon_union, polygons_of
from ...model.grid import Floats, Ints, Mask
from ...model.grounds import Condition
from ...model.paperwork import GradingState
from ...model.roles import Role
from ...recent import Recent
from ...terrain.cells import shrunk
from ...text import message
from ...threads import in_parallel
from ...units import SQFT_PER_ACRE
from ..controls.control import covered_area
from ..controls.control_analysis import ControlAnalysis
from ..controls.linings_and_ditch_checks import EDGE_FT
from ..controls.routed_terrain import RoutedTerrain
from ..controls.routes import RunoffRoutes
from ..controls.uncontrolled_runoff import SLIVER_SQFT
from ..staging.ground_cover import COVER_NAMES, HARD_COVERS
from ..staging.seeding import MIN_AREA_SQFT, PARTLY_SEEDED, SOWN_COVERS, without_soil
from ..staging.stages import Stage
from .cover_schedule import in_series
from .credits import SHARE_STEP_PERCENT, PracticeCredit, practice_credits
from .slope_search import MAX_SLOPE_FT, MIN_SLOPE_FT
from .slopes import BANK_PERCENT, GROUNDS, Erodibility, Relief
from .stage_slopes import MIN_RUN_ON_FT, SlopeEnds, SlopeFinder, StageSlopes
from .usle import Places, UsleSlope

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

STABLE_COVERS = ("established", *HARD_COVERS)
# The ground is followed through the job in squares of this side, or larger ones on a large site.
PLACE_FT, MAX_PLACES = 10, 5000
# Whole grids are kept for only so many grounds, and for only so many stages.
MAX_GROUNDS_KEPT, MAX_STAGES_KEPT = 16, 12
# Kinds of ground are counted off in a table, which is packed when it grows past this.
MAX_NUMBERS = 50_000


@dataclass(frozen=True, eq=False)
class Treatment:
    """What the plan gives some ground in one stage: its cover, and the controls below it."""

    cover: str
    """A key of `Stage.covers`. It is blank if the ground is not yet opened."""
    is_bare: bool
    """By the construction schedule."""
    is_unseeded: bool
    """Whether its drawn seeding is still to come."""
    practices: tuple[Factor, ...] | None = ()
    """Those that its runoff passes, in series. None if the controls are not known."""
    sown: str = ""
    """The best cover that its drawn seeding gives until the grass has grown, if that is known."""
    phases: tuple[str, ...] = ()
    """Those whose ground it is. Empty if it stands for all."""
    is_matted: bool = False
    shares: Mapping[str, float] = field(default_factory=dict)
    """As for a `CoverSpan`."""


@dataclass(frozen=True, eq=False)
class Exposure:
    """The worst of the slopes of one drainage area that are alike in cover and controls."""

    slope: UsleSlope
    treatment: Treatment
    doubts: frozenset[Doubt] = frozenset()
    """It counts only if all of these turn out badly."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """By the key of a practice, the control that earns it."""
    places: Places | None = None
    """Where the slopes lie. A drawn one stands for all its area."""

    def with_doubt(self, doubt: Doubt, **changes: Any) -> "Exposure":
        """Returns it, with another treatment, as one that counts if that doubt turns out badly."""
        treatment = replace(self.treatment, **changes)
        return replace(self, treatment=treatment, doubts=self.doubts | {doubt})


# One drainage area's, given a stage and a ground.
Exposures = Callable[[Stage, GradingState], list[Exposure]]
# Each treatment on one ground, with the sum of K x LS x acres over all that has it.
Loads = list[tuple[Treatment, float]]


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
        self.k: Floats = controls.recent.of("K", 1).get(final, self._mapped_k)
        phases = controls.staging.phase_grounds
        self._phases = {e.phase.key: final.shared_mask(e.ground) for e in phases if len(phases) > 1}
        self._finders: dict[RoutedTerrain, SlopeFinder] = {}
        self._credits_by_routes = Recent[list[PracticeCredit]](MAX_STAGES_KEPT)
        self._linings = Recent[Mask](MAX_STAGES_KEPT)
        self._flat_mats = Recent[Mask](MAX_STAGES_KEPT)
        self._found: dict[tuple[object, ...], dict[int, list[Exposure]]] = {}
        self._loads: dict[tuple[object, ...], dict[int, Loads]] = {}
        self._keys: dict[Stage, int] = {}
        self._states: dict[tuple[object, ...], int] = {}

    def _mapped_k(self) -> Floats:
        k, cells = np.full(self.areas.size, np.nan), np.flatnonzero(self.areas)
        k[cells] = self._soils.at(self._controls.terrains.final.grid.centres(cells))
        return k

    def relief(self, terrain: RoutedTerrain) -> Relief:
        """Returns what the search needs of a ground, whichever controls are on it."""
        return self._finder(terrain).relief

    def _finder(self, terrain: RoutedTerrain) -> SlopeFinder:
        controls, plan = self._controls, self._controls.plan

        def made() -> SlopeFinder:
            limit = controls.rules.equation_slope.limit
            relief = Relief(terrain, plan, controls.work, self._zones, limit)
            return SlopeFinder(relief, self.areas, self.k, plan.methods.ls_method)

        if terrain not in self._finders:
            key = terrain, controls.terrains.final, self._zones.tobytes()
            self._finders[terrain] = controls.recent.of("slopes", MAX_GROUNDS_KEPT).get(key, made)
        return self._finders[terrain]

    @cached_property
    def _zones(self) -> Ints:
        controls, zones = self._controls, np.zeros(self.areas.size, dtype=np.intp)
        unfinished = {stage.unfinished for stage in controls.staging.stages}
        for ground in unfinished - {controls.work, EMPTY}:
            zones += controls.terrains.final.shared_mask(ground)
        return zones

    @cached_property
    def _place_of(self) -> Ints:
        """Each disturbed cell's place, which is a square of the ground within one phase."""
        grid, cells = self._controls.terrains.final.grid, np.flatnonzero(self.areas)
        side = max(grid.cells_across(PLACE_FT), math.isqrt(cells.size // MAX_PLACES), 1)
        rows, columns = np.divmod(cells, grid.shape[1])
        squares = rows // side * grid.shape[1] + columns // side
        found = np.zeros(self.areas.size, dtype=np.intp)
        found[cells] = _numbered(squares, [mask[cells] for mask in self._phases.values()])
        return found

    def search_ahead(self, *, with_loads: bool) -> None:
        """Goes through the stages that lose soil, on two cores, while their grids are at hand."""
        staging = self._controls.staging
        _: object = self._zones
        in_parallel(partial(self.relief, each) for each in self._controls.all_terrains)
        loaded = set(staging.job_stages if with_loads else ())
        for stage in staging.stages:
            trial = [each for state in grounds_in(stage) for each in self._routes(stage, state)]
            # Only a ground's first search is long enough to gain by a thread of its own.
            if first := [each for each in trial if not self._finder(each.terrain).has_searched]:
                tasks: list[Callable[[], object]] = [partial(list, map(self._credits, trial))]
                in_parallel(tasks + [self._search(stage, each) for each in first])
            for state in grounds_in(stage):
                if stage.open_ground or staging.is_scheduled:
                    self.during(stage, state, 0)
                if stage in loaded:
                    list(self.loads(0, stage, state))

    def _search(self, stage: Stage, routes: RunoffRoutes) -> Callable[[], object]:
        # Routes work out their flows on first use, which only one thread may do.
        _ = routes.in_sound_trap, routes.fence_of, routes.concentrated
        left_out = self._left_out(stage.lined, stage, routes.terrain)
        return partial(self._finder(routes.terrain).slopes, routes, left_out)

    def during(self, stage: Stage, state: GradingState, area: int) -> list[Exposure]:
        """Returns those of one drainage area, by its number."""
        found: list[Exposure] = []
        for routes in self._routes(stage, state):
            if (key := (routes, self._key(stage))) not in self._found:
                self._found[key] = self._exposures(stage, routes)
            found += self._found[key].get(area, ())
        return found

    def loads(self, area: int, stage: Stage, state: GradingState) -> Iterator[Loads]:
        """Yields all of a drainage area's disturbed ground, once for each ground of that state."""
        for routes in self._routes(stage, state):
            if (key := (routes, self._key(stage))) not in self._loads:
                self._loads[key] = self._loads_on(stage, routes)
            yield self._loads[key].get(area, [])

    def of_drawn(self, slope: UsleSlope, stage: Stage, found: list[Exposure]) -> Iterator[Exposure]:
        """Yields a drawn slope's, on each ground of its state. It is as bare as any `found`."""
        others = [each.treatment for each in found if not each.doubts]
        covers = {key for key, area in stage.covers.items() if area.intersects(slope.line)}
        covers |= {each.cover for each in others}
        treatment = Treatment(
            next((key for key in COVER_NAMES if key in covers), ""),
            any(each.is_bare for each in others) or stage.bare.intersects(slope.line),
            any(each.is_unseeded for each in others),
            sown=next((key for key in SOWN_COVERS if key in (e.sown for e in others)), ""),
        )
        is_left_out = stage.left_out.intersects(slope.line)
        for routes in self._routes(stage, slope.ground):
            top = int(routes.terrain.grid.cells_at(shapely.get_coordinates(slope.line)[0]))
            for each in _or_bare(Exposure(slope, treatment), is_left_out):
                yield from self._credited(each, routes, top)

    def flat_mats(self) -> Geometry:
        """Returns the slope mats that lie on no bank, and so are wholly in the equation."""
        final, last = self._controls.terrains.final, self._controls.staging.stages[-1]
        is_left_out = self._lined(last.lined, last, final) & ~self._flat_mat(last, final)
        mats = map(covered_area, self._controls.of(Effect.SLOPE_MAT))
        return polygon_union(e for e in mats if not (final.shared_mask(e) & is_left_out).any())

    def _routes(self, stage: Stage, state: GradingState) -> list[RunoffRoutes]:
        """With no surface for a state, the other stands in."""
        controls = self._controls
        terrains = self.terrains.get(state) or next(iter(self.terrains.values()))
        own = [
            e for e in controls.routes_during(stage) if e.terrain.condition is terrains[0].condition
        ]
        return own or [controls.routes_in(stage, each) for each in terrains]

    def _key(self, stage: Stage) -> int:
        """The same number for stages that differ only in their controls."""
        if stage not in self._keys:
            state = (
                *(stage.bare, stage.unseeded, stage.unfinished, stage.lined, stage.maybe_bare),
                *(stage.left_out, stage.sown, stage.layers),
            )
            self._keys[stage] = self._states.setdefault(state, len(self._states))
        return self._keys[stage]

    def _exposures(self, stage: Stage, routes: RunoffRoutes) -> dict[int, list[Exposure]]:
        terrain, found = routes.terrain, dict[int, list[Exposure]]()
        left_out = self._left_out(stage.lined, stage, terrain)
        trials = [(left_out, frozenset[Doubt]())]
        if stage.maybe_bare:
            dated = polygons_of(stage.lined - stage.maybe_bare)
            sure = self._left_out(dated, stage, terrain)
            trials += [(sure, frozenset([UNDATED_LINING]))] * bool((sure != left_out).any())
        for without, doubts in trials:
            slopes = self._finder(terrain).slopes(routes, without)
            feet = np.flatnonzero((slopes.stretches.k_ls > 0) & ~self._stays(routes))
            feet = feet[~_is_excused(routes, feet, slopes.stretches.top[feet])]
            for foot, slope, places in self._alike(stage, routes, slopes, feet):
                treatment = self._treatment(stage, terrain, foot)
                exposure = Exposure(slope, treatment, doubts, places=places)
                is_unsown = bool(terrain.shared_mask(stage.left_out)[foot])
                found.setdefault(int(self.areas[foot]), []).extend(
                    credited
                    for variant in _variants(exposure, places, slopes, foot)
                    for each in _or_bare(variant, is_unsown)
                    for credited in self._credited(each, routes, foot)
                )
        return found

    def _alike(
        self, stage: Stage, routes: RunoffRoutes, slopes: StageSlopes, feet: Ints
    ) -> Iterator[tuple[int, UsleSlope, Places]]:
        """Where the worst ends and where all lie, of each set alike in area, cover and controls."""
        if not feet.size:
            return
        finder, relief = self._finder(routes.terrain), self.relief(routes.terrain)
        marks = relief.is_bank, relief.is_steep, slopes.is_cut_off
        kinds = self._kinds(stage, routes, feet, *marks, self._flat_mat(stage, routes.terrain))
        kinds, numbers, ends = finder.across(slopes, feet, kinds, self._place_of)
        worst = finder.ending_at(slopes, ends, self._soils)
        credits = [
            replace(e, first=e.first[worst.feet], percents=None) for e in self._credits(routes)
        ]
        describe = partial(_described, worst, credits)
        cuts = np.flatnonzero(np.diff(kinds)) + 1
        for own_numbers, own in zip(np.split(numbers, cuts), np.split(ends, cuts), strict=True):
            k_ls = slopes.stretches.k_ls[own]
            foot = int(own[k_ls == k_ls.max()].min())
            k_ls = k_ls * (slope := worst.slope(foot)).k_ls() / k_ls.max()
            yield foot, slope, Places(own_numbers, k_ls, own, describe, relief.limit_percent)

    def _loads_on(self, stage: Stage, routes: RunoffRoutes) -> dict[int, Loads]:
        """Matted banks count here, with the cover that they have."""
        terrain, found = routes.terrain, dict[int, Loads]()
        left_out = self._left_out(stage.lined, stage, terrain)
        finder = self._finder(terrain)
        cells, k_ls = finder.k_ls_by_cell(finder.slopes(routes, left_out))
        is_matted = self._lined(stage.lined, stage, terrain)
        counts = ~(self._stays(routes) | self._hard(stage, terrain))[cells]
        cells, k_ls = cells[counts], k_ls[counts]
        is_on_bank = is_matted & ~self._flat_mat(stage, terrain)
        kinds = self._kinds(stage, routes, cells, is_matted, is_on_bank)
        sums = np.bincount(kinds, k_ls) * terrain.grid.cell_sqft / SQFT_PER_ACRE
        firsts = np.full(sums.size, self.areas.size)
        np.minimum.at(firsts, kinds, cells)
        for cell, total in zip(firsts, sums, strict=True):
            own = replace(self._treatment(stage, terrain, cell), is_matted=bool(is_matted[cell]))
            if is_on_bank[cell] and own.cover in ("bare", "seed", "mulch"):
                own = replace(own, cover="mat")
            own = replace(own, **_passed(self._credits(routes), cell))
            own = own if self._knows_controls else replace(own, practices=None)
            found.setdefault(int(self.areas[cell]), []).append((own, float(total)))
        return found

    def _kinds(self, stage: Stage, routes: RunoffRoutes, cells: Ints, *marks: Mask) -> Ints:
        """Numbers the cells alike that have the same area, treatment and marks."""
        shapes = (
            *(stage.bare, stage.unseeded, stage.left_out, *(area for _, area in stage.sown)),
            *stage.covers.values(),
        )
        masks = *map(routes.terrain.shared_mask, shapes), *self._phases.values(), *marks
        credited = (each.percents_at(cells) // SHARE_STEP_PERCENT for each in self._credits(routes))
        bits = (each.take(cells) for each in _as_bits(masks))
        return _numbered(self.areas[cells], [*bits, *credited])

    def _treatment(self, stage: Stage, terrain: RoutedTerrain, cell: int) -> Treatment:
        def is_in(area: Geometry) -> bool:
            return bool(terrain.shared_mask(area)[cell])

        return Treatment(
            next((key for key, area in stage.covers.items() if is_in(area)), ""),
            is_in(stage.bare),
            is_in(stage.unseeded),
            sown=next((key for key, area in stage.sown if is_in(area)), ""),
            phases=tuple(key for key, mask in self._phases.items() if mask[cell]),
            is_matted=bool(self._flat_mat(stage, terrain)[cell]),
        )

    @property
    def _knows_controls(self) -> bool:
        return Role.CONTROLS in self._controls.plan.known

    def _credited(self, exposure: Exposure, routes: RunoffRoutes, cell: int) -> Iterator[Exposure]:
        """With the practices below a cell, and again without any that is in doubt."""
        if not self._knows_controls:
            yield replace(exposure, treatment=replace(exposure.treatment, practices=None))
            yield exposure.with_doubt(NO_CONTROLS)
            return
        passed = [each for each in self._credits(routes) if each.first[cell]]
        treatment = replace(exposure.treatment, **_passed(passed, cell))
        yield (exposure := replace(exposure, treatment=treatment, tags=_tags(passed, cell)))
        if doubt := next((each.doubt for each in passed if each.doubt), None):
            yield exposure.with_doubt(doubt, **_passed([e for e in passed if not e.doubt], cell))

    def _credits(self, routes: RunoffRoutes) -> list[PracticeCredit]:
        return self._credits_by_routes.get(routes, lambda: practice_credits(self._controls, routes))

    def _stays(self, routes: RunoffRoutes) -> Mask:
        return routes.tributary_to(routes.terrain.sinks)

    def _left_out(self, linings: Geometry, stage: Stage, terrain: RoutedTerrain) -> Mask:
        """The cells on which no slope is looked for. Their runoff lengthens the slopes below."""
        is_lined = self._lined(linings, stage, terrain) & ~self._flat_mat(stage, terrain)
        return is_lined | self._hard(stage, terrain)

    def _lined(self, linings: Geometry, stage: Stage, terrain: RoutedTerrain) -> Mask:
        key = linings.wkb, stage.unfinished.wkb, terrain
        return self._linings.get(key, lambda: _lined(linings, stage, self.relief(terrain)))

    def _hard(self, stage: Stage, terrain: RoutedTerrain) -> Mask:
        is_hard = np.zeros(self.areas.size, dtype=bool)
        for key in stage.covers.keys() & HARD_COVERS:
            is_hard |= terrain.shared_mask(stage.covers[key])
        if is_hard.any() and not self._controls.staging.is_scheduled:
            # Only the typed rows say so.
            drawn = polygon_union(without_soil(self._controls.plan, Condition.PROPOSED))
            is_hard &= terrain.shared_mask(drawn)
        return is_hard

    def _flat_mat(self, stage: Stage, terrain: RoutedTerrain) -> Mask:
        """Slope mat that is no bank's is one more cover, and stays in the equation."""

        def made() -> Mask:
            mats = [covered_area(e) for e in stage.controls if e.effect is Effect.SLOPE_MAT]
            is_flat = np.any([terrain.shared_mask(area) for area in (EMPTY, *mats)], axis=0)
            if is_flat.any():
                is_flat = terrain.grown(is_flat, EDGE_FT) & self._lined(stage.lined, stage, terrain)
                is_flat &= ~terrain.grown(self.relief(terrain).is_bank, MIN_SLOPE_FT)
            return np.asarray(is_flat & (terrain.area_sqft(is_flat) >= MIN_AREA_SQFT))

        return self._flat_mats.get((terrain, self._key(stage)), made)


def grounds_in(stage: Stage) -> list[GradingState]:
    """Returns the shapes that the ground which loses soil in a stage may have."""
    if not stage.covers.keys() - STABLE_COVERS:
        return []
    is_old = (shape is Condition.EXISTING for shape in stage.grounds)
    states = {GradingState.STRIPPED if each else GradingState.GRADED for each in is_old}
    return [each for each in GradingState if each in states]


def _as_bits(masks: Iterable[Mask]) -> Iterator[Ints]:
    """Those that mark anything, eight to a byte with the first as the highest bit."""
    marking = [each.view(np.uint8) for each in masks if each.any()]
    for first in range(0, len(marking), 8):
        yield reduce(lambda bits, mask: bits + bits + mask, marking[first : first + 8])


def _numbered(numbers: Ints, marks: Iterable[Mask | Ints]) -> Ints:
    """Numbers from 0 the items that differ in their own numbers or in any mark."""
    numbers, count = numbers.astype(np.int64), int(numbers.max(initial=0)) + 1
    for mark in marks:
        if (most := int(mark.max(initial=0))) > mark.min(initial=most):
            numbers *= most + 1
            numbers += mark
            count *= most + 1
        if count > MAX_NUMBERS:
            numbers, count = _ranked(numbers, count)
    return _ranked(numbers, count)[0]


def _ranked(numbers: Ints, count: int) -> tuple[Ints, int]:
    """The rank of each of some numbers that are under a count, and how many differ."""
    is_used = np.zeros(count, dtype=bool)
    is_used[numbers] = True
    used, ranks = np.flatnonzero(is_used), np.empty(count, dtype=np.int64)
    ranks[used] = np.arange(used.size)
    return ranks.take(numbers), used.size


def _passed(credits: list[PracticeCredit], cell: int) -> dict[str, Any]:
    """The practices below a cell and their shares, as fields of its `Treatment`."""
    passed = (each for each in credits if each.first[cell])
    percents = ((100 if e.percents is None else int(e.percents[cell]), e.practice) for e in passed)
    met = sorted((each for each in percents if each[0]), key=lambda each: each[0])
    shares = {practice.key: percent / 100 for percent, practice in met}
    return {
        "practices": in_series(practice for _, practice in met),
        "shares": {key: share for key, share in shares.items() if share < 1},
    }


def _tags(credits: list[PracticeCredit], cell: int) -> dict[str, str]:
    return {e.practice.key: e.tags[e.first[cell] - 1] for e in reversed(credits) if e.first[cell]}


def _described(
    ends: SlopeEnds, credits: list[PracticeCredit], foot: int
) -> tuple[UsleSlope, Mapping[str, str]]:
    """The credits are for the `feet` of the ends alone."""
    return ends.slope(foot), _tags(credits, int(ends.feet.searchsorted(foot)))


def _is_excused(routes: RunoffRoutes, feet: Ints, tops: Ints) -> Mask:
    """The strip from which a control is built needs none of its own, nor does a sliver by it."""
    if not (is_strip := routes.is_open & ~routes.sources).any():
        return np.zeros(feet.size, dtype=bool)
    is_sliver = routes.terrain.area_sqft(routes.uncaught) <= SLIVER_SQFT
    is_within = routes.is_open[feet] if is_sliver else is_strip[feet] & is_strip[tops]
    return is_within & ~routes.is_caught[feet]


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
    if not is_left_out:
        return [exposure]
    return [exposure, exposure.with_doubt(PARTLY_SEEDED, is_bare=True)]


def _variants(found: Exposure, places: Places, slopes: StageSlopes, foot: int) -> list[Exposure]:
    """The slope that ends at a cell, and again with each longer run-on that it may have."""
    slope, beyond = found.slope, []
    if slope.percent > places.max_percent:
        # It loses at least as much as the steepest slope that the equation reaches.
        beyond = [
            replace(found, places=replace(places, max_percent=math.inf)).with_doubt(TOO_STEEP)
        ]
        found = replace(found, slope=(slope := replace(slope, percent=places.max_percent)))
    spare_ft = max(MAX_SLOPE_FT - slope.length_ft, 0)
    longer = {SLOPE_GOES_ON: spare_ft * slopes.is_cut_off[foot]}
    if slope.percent >= BANK_PERCENT:
        longer[OVER_THE_BANK] = min(round(slopes.above_ft(slopes.stretches.top[foot])), spare_ft)
    for doubt, feet in longer.items():
        if feet >= slope.run_on_ft + MIN_RUN_ON_FT:
            # Any of the like slopes may have as much above it, and so be as bad.
            everywhere = replace(places, k_ls=np.full(places.k_ls.size, slope.k_ls()))
            longest = replace(found, slope=replace(slope, run_on_ft=feet), places=everywhere)
            beyond.append(longest.with_doubt(doubt))
    return [found, *beyond]
