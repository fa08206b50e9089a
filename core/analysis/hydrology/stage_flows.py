"""The design flow at any place during construction, with that stage's cover, traps and berms.

Where the county, the soil or the cover is not known, a flow is the range that any would give.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress

import numpy as np
from shapely import Geometry

from ...model.columns import DIAMETER_IN, SIZE_IN
from ...model.control_types import PONDS
from ...model.evidence import Doubt, Range
from ...model.factors import Factor, distinct_factors
from ...model.geometry import EMPTY
from ...model.grid import Ints
from ...model.settings import STORM_YEARS
from ...recent import Recent, Shelves
from ...terrain.flow.splitting import Split, SplitFlow
from ...text import message
from ..controls.pools import BuiltPool
from ..controls.routed_terrain import OPEN_CATCHMENT
from ..controls.routes import RunoffRoutes
from .land_cover import LandCover
from .level_pool import Hydrograph, PoolRouting, Rating, route_level_pool
from .peak_flow import (
    SHARPEST_STORM,
    CatchmentCalculator,
    CatchmentLand,
    CatchmentPart,
    DesignStorms,
)
from .ponds import OutletPipe, Outlets, Pond, find_ponds, rating_of_curves
from .subareas import DRAIN_HOURS, STEP_S, Division, RoutedStorm, Subarea, route_subareas
from .watershed import Watershed

DESIGN_YEARS = (1, *STORM_YEARS)
# Wisconsin's two distributions, of which the first has the sharper peak.
SHARPEST, FLATTEST = SHARPEST_STORM, "MSE4"
# The soil group and the cover that shed the most, and the least.
WETTEST, DRIEST = ("D", "impervious"), ("A", "woods")
STEP_FT = 0.02
# A pool that overtops is followed this far up, as if its embankment were higher.
ABOVE_TOP_FT = 5
SMOOTH_PIPE_N = 0.013
# What is kept for later stages and layouts. A division has several whole grids.
MAX_GROUNDS_KEPT, MAX_DIVISIONS_KEPT, MAX_LANDS_KEPT, MAX_ROUTINGS_KEPT = 16, 2, 200, 100

NO_RAINFALL = Doubt(message("the rainfall is not known"), message("Give {COUNTY}."))
NO_SOILS = Doubt(
    message("the soil of the land that drains to it is not known"),
    message("Give {SOILS} with their hydrologic groups."),
)
NO_COVER = Doubt(
    message("the cover of the land that drains to it is not known"),
    message("Give {LAND_COVER} for that land."),
)


@dataclass(frozen=True, eq=False)
class DesignFlow:
    """One storm's runoff at one place. Its figures are those of the highest flow that it may be."""

    years: int
    rain_in: float
    distribution: str
    hydrograph: Hydrograph
    peak_cfs: Range
    acres: float
    cn: int
    """Of all the land as one. It is 0 if there is no land."""
    tc_hours: float
    """The longest of its subareas'."""
    subareas: tuple[Subarea, ...] = ()
    """From the top down. There is one unless it is routed through ponds."""
    factors: tuple[Factor, ...] = ()

    @property
    def ponds(self) -> list[str]:
        """The names of the ponds and traps that it is routed through."""
        return [each.pond.name for each in self.subareas if each.pond]

    def peaks_through(self, pool: BuiltPool, share: float = 1) -> tuple[float, float]:
        """Returns a pool's peak outflow in cfs and high water in ft, for a share of each flow."""

        def peaks() -> tuple[float, float]:
            found = route_through(pool, replace(self.hydrograph, cfs=self.hydrograph.cfs * share))
            return found.outflow.peak_cfs, found.peak_stage_ft

        table = (each.tobytes() for each in vars(pool.stage_area).values())
        return self._peaks.get(
            (pool_outlets(pool), pool.outlet_ft, pool.top_ft, share, *table), peaks
        )

    @cached_property
    def _peaks(self) -> Recent[tuple[float, float]]:
        return Recent(MAX_ROUTINGS_KEPT)


def pool_outlets(pool: BuiltPool) -> Outlets:
    """Returns the outlets of a trap, a basin or a pond. A bare pipe is rated as a culvert."""
    outlets = Outlets((), pool.orifice_in, pool.orifice_ft, pool.weir_ft, pool.crest_ft)
    if pool.pipe is None or pool.orifice_ft is None:
        return outlets
    pipe = OutletPipe.of(pool.pipe, (pool.orifice_ft, pool.orifice_ft), SMOOTH_PIPE_N)
    if pool.orifice_in == (pool.pipe.detail(SIZE_IN) or pool.pipe.detail(DIAMETER_IN)):
        outlets = replace(outlets, orifice_in=None, orifice_ft=None)
    return replace(outlets, pipes=(pipe,))


def pool_rating(pool: BuiltPool, above_top_ft: float = ABOVE_TOP_FT) -> Rating:
    """Returns its stage-storage-outflow table, from its lowest outlet to so far above its top."""
    last_ft = max(pool.top_ft + above_top_ft, pool.outlet_ft + STEP_FT)
    even_ft = np.arange(pool.outlet_ft, last_ft, STEP_FT)
    stages_ft = np.unique(np.r_[even_ft, min(pool.crest_ft, last_ft), last_ft].round(2))
    areas_sqft = np.interp(stages_ft, pool.stage_area.elevations_ft, pool.stage_area.areas_sqft)
    layers_cuft = np.diff(stages_ft) * (areas_sqft[1:] + areas_sqft[:-1]) / 2
    outlets = pool_outlets(pool)
    flows_cfs = outlets.low_flow_cfs(stages_ft) + outlets.weir_flow_cfs(stages_ft)
    return rating_of_curves(stages_ft, np.append(0, np.cumsum(layers_cuft)), flows_cfs)


def route_through(pool: BuiltPool, inflow: Hydrograph) -> PoolRouting:
    """Routes a storm through a pool that is full to its lowest outlet.

    A high water above the pool's top is that which a higher embankment would have to hold.
    """
    return route_level_pool(inflow.at_step(STEP_S), pool_rating(pool), DRAIN_HOURS)


@dataclass(frozen=True)
class _Case:
    """The land above a place, with one set of values for what is not known."""

    land: CatchmentLand
    subareas: tuple[Subarea, ...]
    depths_in: dict[int, float]
    distribution: str

    def routed(self, years: int) -> RoutedStorm:
        """Returns the runoff of one of `DESIGN_YEARS`."""
        return route_subareas(self.subareas, self.depths_in[years], self.distribution)


@dataclass(frozen=True)
class _Land:
    """The land above a place: its wettest case, then its driest if anything is unknown."""

    cases: list[_Case]
    doubts: list[Doubt]
    is_partial: bool
    flows: dict[int, DesignFlow] = field(default_factory=dict)


class StageFlows:
    """The runoff of one set of routes. `bare` is the ground that counts as newly graded.

    Stages and layouts that bring a place the same land, by the same ways, share its flows through
    `recent`, which is for one plan but for its controls.
    """

    def __init__(
        self, routes: RunoffRoutes, work: Geometry, bare: Geometry, recent: Shelves
    ) -> None:
        # The routes keep this, so it must not keep them: their grids would outlive the review.
        terrain, plan, cells = routes.terrain, routes.plan, routes.terrain.flow_cells
        self._terrain, self._plan, self._factors = terrain, plan, routes.rules.factors
        self._work, self._bare, self._recent = work, bare, recent
        self._watershed: Watershed = recent.of("watersheds", MAX_GROUNDS_KEPT).get(
            terrain, lambda: Watershed(terrain.flow, plan.settings.channel_acres)
        )
        self.permanent_ponds = _permanent_ponds(routes, recent)
        self._ponds = _ponds(routes, self.permanent_ponds)
        diverted = np.flatnonzero(routes.receiver != terrain.receiver)
        self._diversions = cells[np.array([diverted, routes.receiver[diverted]])]
        self._splits = [
            *(
                Split(int(cells[e.cell]), int(cells[e.bypass_cell]), e.share)
                for e in routes.design_flow.splits
            ),
            *(e for e in terrain.flow.split.splits if e.cell not in cells),
        ]
        self._lands: dict[bytes, _Land] = {}

    @cached_property
    def _cover(self) -> LandCover:
        condition = self._terrain.condition
        return LandCover(self._plan, condition, self._work, EMPTY, self._factors, self._bare)

    def inflow(self, cells: Ints, years: int) -> DesignFlow:
        """Returns the runoff that reaches some cells of the terrain, in one of `DESIGN_YEARS`.

        It is routed through the ponds and traps above, but through none that those cells lie in.
        """
        if (key := cells.astype(np.intp).tobytes()) not in self._lands:
            self._lands[key] = self._land_above(self._terrain.flow_cells[np.unique(cells)])
        if years not in (land := self._lands[key]).flows:
            land.flows[years] = self._flow(years, land.cases, land.doubts, land.is_partial)
        return land.flows[years]

    def _land_above(self, cells: Ints) -> _Land:
        """It is sought by the whole layout, and then by only those parts of it that lie above."""
        self._terrain.progress.stop_if_cancelled()
        ponds = [pond for pond in self._ponds if not np.isin(cells, pond.cells).any()]
        place, kept = (self._terrain, cells.tobytes()), self._recent.of
        layout = self._diversions.tobytes(), tuple(self._splits), *map(_terms, ponds)

        def divided() -> tuple[Division, Hashable]:
            natural = self._terrain.flow.network.receiver
            receiver = natural.copy()
            receiver.put(*self._diversions)
            split = replace(SplitFlow.ordered(receiver, self._splits), tree=self._watershed.tree)
            split, starts = split.favouring(cells), self._diversions[0]
            found = Division(self._terrain.flow, self._watershed, split, cells, ponds)
            turns = self._diversions[:, found.holds(starts) | found.holds(natural[starts])]
            splits = frozenset(compress(split.splits, found.holds(split.cells)))
            return found, (place, turns.tobytes(), splits, *map(_terms, found.ponds))

        def division() -> tuple[Division, Hashable]:
            return kept("divisions", MAX_DIVISIONS_KEPT).get((place, layout), divided)

        above = kept("ways above", MAX_LANDS_KEPT).get((place, layout), lambda: division()[1])
        key = above, self._bare.wkb
        return kept("lands", MAX_LANDS_KEPT).get(key, lambda: self._measure(division()[0]))

    def _flow(
        self, years: int, cases: list[_Case], doubts: list[Doubt], is_partial: bool
    ) -> DesignFlow:
        if not cases:
            depths_in, distribution, _ = self._storms(is_wettest=True)
            nothing = Hydrograph(STEP_S, np.zeros(1))
            return DesignFlow(years, depths_in[years], distribution, nothing, Range(0), 0, 0, 0)
        most, storms = cases[0], [each.routed(years) for each in cases]
        peak_cfs = storms[0].peak_cfs
        spread_cfs = peak_cfs.low - storms[-1].peak_cfs.low
        for doubt in doubts:
            peak_cfs = peak_cfs.widened(doubt, down=spread_cfs / len(doubts))
        catchments = [each.catchment for each in most.subareas if each.catchment]
        return DesignFlow(
            years=years,
            rain_in=most.depths_in[years],
            distribution=most.distribution,
            hydrograph=storms[0].hydrograph,
            peak_cfs=peak_cfs.or_more(*[OPEN_CATCHMENT] * is_partial),
            acres=most.land.acres,
            cn=most.land.cn or 0,
            tc_hours=max((each.tc_hours or 0 for each in catchments), default=0),
            subareas=most.subareas,
            factors=tuple(distinct_factors(f for each in catchments for f in each.factors)),
        )

    def _measure(self, division: Division) -> _Land:
        if (land := division.land(self._cover)) is None:
            return _Land([], [], False)
        methods = self._plan.methods
        is_known = self._county is not None or (methods.rainfall and methods.distribution)
        doubts = [] if is_known else [NO_RAINFALL]
        if land.cn is None:
            lacking = [patch for patch in land.patches if patch.cn is None]
            doubts += [NO_SOILS] * any(not patch.group for patch in lacking)
            covers = self._factors["land_covers"]
            doubts += [NO_COVER] * any(patch.cover.key not in covers for patch in lacking)

        def case(land: CatchmentLand, *, is_wettest: bool) -> _Case:
            cover = self._cover
            if land.cn is None:
                cover = cover.assuming(*(WETTEST if is_wettest else DRIEST))
                land = division.land(cover) or land
            depths_in, distribution, factor = self._storms(is_wettest=is_wettest)
            storms = DesignStorms(
                tuple(map(depths_in.__getitem__, STORM_YEARS)), distribution, factor
            )
            calculator = CatchmentCalculator(cover, storms, self._factors)
            subareas = division.subareas(calculator, land, CatchmentPart.WHOLE)
            return _Case(land, subareas, depths_in, distribution)

        cases = [case(land, is_wettest=each) for each in ((True, False) if doubts else (True,))]
        return _Land(cases, doubts, division.is_partial)

    @property
    def _county(self) -> Factor | None:
        return self._factors["rainfall"].get(self._plan.answers.county)

    def _storms(self, *, is_wettest: bool) -> tuple[dict[int, float], str, Factor]:
        """The depths by years. Given ones have no 1-year storm, which keeps the county's ratio."""
        methods, county = self._plan.methods, self._county
        rows = [county] if county else list(self._factors["rainfall"].values())
        pick = max if is_wettest else min
        depths_in = {years: pick(row[f"year_{years}_in"] for row in rows) for years in DESIGN_YEARS}
        factor = pick(rows, key=lambda row: row["year_10_in"])
        if given := methods.rainfall:
            first_in = round(given.depths_in[0] * depths_in[1] / depths_in[2], 2)
            depths_in = dict(zip(DESIGN_YEARS, (first_in, *given.depths_in), strict=True))
            values = {f"year_{years}_in": depths_in[years] for years in STORM_YEARS}
            factor = methods.stated("rainfall", "as given", given.source, **values)
        usual = county.text("distribution") if county else SHARPEST if is_wettest else FLATTEST
        return depths_in, methods.distribution or usual, factor


def _terms(pond: Pond) -> Hashable:
    """All that there is to a pond, in a form that can be compared."""
    tables = (each.tobytes() for rating in pond.ratings for each in vars(rating).values())
    rest = (value for name, value in vars(pond).items() if name not in ("cells", "ratings"))
    return *rest, pond.cells.tobytes(), *tables


def _permanent_ponds(routes: RunoffRoutes, recent: Shelves) -> list[Pond]:
    """The ground's own ponds. They are kept with the controls whose `id`s they are kept by."""
    plan, terrain, drawn = routes.plan, routes.terrain, routes.plan.controls_with(*PONDS)
    pipe_n = routes.rules.factors["linings"]["pipe"]["n"]
    kept: Recent[tuple[list[Pond], object]] = recent.of("ponds", MAX_GROUNDS_KEPT)
    key = terrain, *map(id, drawn)
    return kept.get(key, lambda: (find_ponds(plan, terrain.flow, pipe_n), drawn))[0]


def _ponds(routes: RunoffRoutes, permanent: list[Pond]) -> list[Pond]:
    """The traps and basins, and those of the ground's own ponds that none is built in."""
    flow_cells = routes.terrain.flow_cells
    built = [
        Pond(
            name=pool.control.tag,
            cells=flow_cells[pool.cells],
            outlets=pool_outlets(pool),
            ratings=(pool_rating(pool, above_top_ft=0),),
            top_ft=pool.top_ft,
            rim_ft=pool.top_ft,
            is_wet=True,
        )
        for pool in routes.pools
        if pool.cells.size
    ]
    taken = np.concatenate([flow_cells[routes.in_trap], *(each.cells for each in built)])
    return [*built, *(p for p in permanent if not np.isin(p.cells, taken).any())]
