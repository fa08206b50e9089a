"""The inlets and culverts that disturbed ground drains to, and the places where berms let go."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.control_types import PROTECTED_WITHIN_FT, Effect
from ...model.evidence import Doubt, Range
from ...model.geometry import union_of
from ...model.grid import Floats, Ints, Mask
from ...model.plan import Plan
from ...model.roles import FeatureKind
from ...text import message
from ...units import SQFT_PER_ACRE
from .control import Control, covered_area, drawn_shapes
from .routed_terrain import OPEN_CATCHMENT
from .routes import InletOpening, RunoffRoutes

# Outside the work, an inlet that takes less disturbed ground than this takes a sliver.
MIN_LOAD_SQFT = 100
# The least stone that is an apron: 4 by 5 ft.
MIN_APRON_SQFT = 20
APRON_HALF_WIDTH_FT = 7.5

SMALL_APRON = Doubt(
    message("the stone there has no size, or is too little to be an apron"),
    message("Draw the outline of the apron."),
)
MISPLACED_APRON = Doubt.to_judge(
    message("the stone or armor there does not lie below it"),
    message("Draw an apron where the flow lands."),
)


@dataclass(frozen=True, eq=False)
class InletLoad:
    """The land that drains to one opening of an inlet or a culvert, on one set of routes."""

    opening: InletOpening
    routes: RunoffRoutes
    disturbed_sqft: float
    is_direct: bool
    """Whether any of that comes from the site without passing another control."""
    acres: Range
    """All the land that drains to it, but for what passes a trap or a basin."""

    @property
    def outlet_of(self) -> Control | None:
        """Returns the working trap or basin that it drains, if it is a pipe that begins in one."""
        if self.opening.structure.kind is FeatureKind.INLET:
            return None
        working = (each for each in self.routes.trap_loads if each.may_work)
        return next((e.trap for e in working if np.isin(self.opening.cells, e.cells).any()), None)


def inlet_loads(routes: RunoffRoutes) -> list[InletLoad]:
    """Returns the load of each opening that takes runoff from disturbed ground.

    A culvert that carries a stream is no inlet, nor is the outlet pipe of a pond.
    """
    if not routes.openings:
        return []
    terrain, found = routes.terrain, []
    is_disturbed = terrain.shared_mask(routes.open_ground)
    wanted = [each for each in routes.openings if each.protection or not _drains_pond(each, routes)]
    openings = [each.cells[~terrain.water[each.cells]] for each in wanted]

    def lands(stop: Mask) -> list[tuple[Ints, Floats]]:
        """For each opening, the cells that come to it before a stop, and each one's share."""
        arriving = routes.flow.arriving(openings, stop)
        return [(at := np.flatnonzero((each > 0) & ~stop), each[at]) for each in arriving]

    def shared(stop: Mask) -> list[tuple[Ints, Floats]]:
        key = np.packbits(stop).tobytes(), *(each.tobytes() for each in openings)
        return routes.shared(key, lambda: lands(stop))

    stops = terrain.water, terrain.water | routes.in_working_trap
    filtered = terrain.water | routes.filters
    direct = routes.flow.counts_arriving(openings, filtered, routes.sources & ~filtered)
    for opening, unfiltered, whole, untrapped in zip(
        wanted, direct, *map(shared, stops), strict=True
    ):
        terrain.progress.stop_if_cancelled()
        disturbed_sqft = _total(whole, is_disturbed) * terrain.grid.cell_sqft
        is_inlet = opening.structure.kind is FeatureKind.INLET
        is_in_the_work = is_inlet and routes.is_open[terrain.inlets[opening.cells[0]].cells].any()
        if disturbed_sqft >= MIN_LOAD_SQFT or (is_in_the_work and disturbed_sqft):
            acres = Range(_total(untrapped, terrain.weights_sqft) / SQFT_PER_ACRE)
            if _total(untrapped, terrain.open_cells):
                acres = acres.or_more(OPEN_CATCHMENT)
            is_direct = unfiltered * terrain.grid.cell_sqft >= MIN_LOAD_SQFT
            found.append(InletLoad(opening, routes, disturbed_sqft, is_direct, acres))
    return found


def _total(land: tuple[Ints, Floats], values: Floats | Mask) -> float:
    cells, shares = land
    return float((shares * values[cells]).sum())


def _drains_pond(opening: InletOpening, routes: RunoffRoutes) -> bool:
    inlet = routes.terrain.inlets.get(int(opening.cells[0]))
    return bool(inlet and inlet.entry.pond)


def apron_at(
    place: Geometry, below: Geometry, linings: list[Control], plan: Plan
) -> tuple[bool, list[Doubt]]:
    """Returns whether there is stone or mat by an outlet, and any doubt that it is an apron.

    `below` is the ground that the outlet's flow runs over.
    """
    near = [each for each in linings if each.geometry.dwithin(place, PROTECTED_WITHIN_FT)]
    all_armor = (each.geometry for each in plan.of(FeatureKind.ARMOR))
    armor = [each for each in all_armor if each.dwithin(place, PROTECTED_WITHIN_FT)]
    sized = (each for each in near if each.area_sqft or each.effect is Effect.CHANNEL_MAT)
    if union_of([*armor, *map(covered_area, sized)]).intersection(below).area >= MIN_APRON_SQFT:
        return True, []
    if below.intersects(drawn_shapes(near).buffer(1)):
        return True, [SMALL_APRON]
    return bool(near or armor), [MISPLACED_APRON]


@dataclass(frozen=True, eq=False)
class DiversionOutflow:
    """Where a berm lets go of enough water to cut a gully, outside any trap."""

    berm: Control
    routes: RunoffRoutes
    place: Geometry
    acres: float
    overtops: bool
    below: Geometry
    """The ground at its place, and the first that the water runs over."""


def diversion_outflows(routes: RunoffRoutes) -> list[DiversionOutflow]:
    """Returns each release of a berm that has enough tributary area to be concentrated flow."""
    terrain, found = routes.terrain, []
    for release in routes.releases:
        if (sqft := float(routes.tributary_sqft[release.cell])) >= terrain.min_concentrated_sqft:
            place, path = terrain.points(release.cell), [release.cell]
            berm = min(release.berm.controls, key=lambda each: each.geometry.distance(place))
            for _ in range(terrain.grid.cells_across(PROTECTED_WITHIN_FT / 2)):
                path.append(routes.receiver[path[-1]])
            below = shapely.multipoints(terrain.points(np.array(path))).buffer(APRON_HALF_WIDTH_FT)
            acres = sqft / SQFT_PER_ACRE
            found.append(DiversionOutflow(berm, routes, place, acres, release.overtops, below))
    return found
