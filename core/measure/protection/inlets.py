"""The inlets and culverts that disturbed ground drains to, and the outlets of pipes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.controls import BASINS, PROTECTED_WITHIN_FT
from ...model.grid import Ints
from ...model.plan import Condition, Feature, Plan
from ...model.roles import Kind
from ...model.shapes import EMPTY, LINE, parts
from ...units import SQFT_PER_ACRE
from ..controls import Control
from ..drainage.trees import passing
from .routes import Routes, lines_of
from .terrain import Terrain

LEAST_LOAD_SQFT = 100
BESIDE_POND_FT = 25


@dataclass(frozen=True, eq=False)
class InletLoad:
    structure: Feature
    condition: Condition
    cells: Ints
    place: Geometry
    guard: Control | None
    disturbed_sqft: float
    is_direct: bool
    """Whether any of that comes from the site without passing another control."""
    acres: float
    """All the land that drains to it, but for what passes a trap or a basin."""


@dataclass(frozen=True)
class Outlet:
    name: str
    place: Geometry
    behind: Geometry
    """A point a little upstream, which gives the flow's direction."""
    is_protected: bool


def inlet_loads(routes: Routes, work: Geometry) -> list[InletLoad]:
    """A culvert that carries a stream is no inlet."""
    if not routes.mouths:
        return []
    terrain, found = routes.terrain, []
    disturbed = terrain.mask(work) & ~terrain.water
    mouths = [cells[~terrain.water[cells]] for _, cells in routes.mouths]
    stops = terrain.water, terrain.water | routes.filters, terrain.water | routes.in_trap
    lands = zip(*(passing(routes.receiver, mouths, stop) for stop in stops), strict=True)
    for (structure, cells), land in zip(routes.mouths, lands, strict=True):
        terrain.progress.stop_if_cancelled()
        whole, unfiltered, untrapped = (a & ~stop for a, stop in zip(land, stops, strict=True))
        disturbed_sqft = np.count_nonzero(whole & disturbed) * terrain.grid.cell_sqft
        if disturbed_sqft < LEAST_LOAD_SQFT:
            continue
        direct_sqft = np.count_nonzero(unfiltered & routes.sources) * terrain.grid.cell_sqft
        main = cells[routes.drained_sqft[cells].argmax()]
        is_inlet = structure.kind is Kind.INLET
        found.append(
            InletLoad(
                structure=structure,
                condition=terrain.condition,
                cells=cells,
                place=structure.geometry.point_on_surface()
                if is_inlet
                else _end_near(structure, terrain, int(main)),
                guard=routes.guard_of(structure, cells),
                disturbed_sqft=float(disturbed_sqft),
                is_direct=bool(direct_sqft >= LEAST_LOAD_SQFT),
                acres=float(terrain.weights_sqft[untrapped].sum()) / SQFT_PER_ACRE,
            )
        )
    return found


def outlets(plan: Plan, routes: Routes, loads: list[InletLoad], work: Geometry) -> list[Outlet]:
    """Of pipes that are new, in the work or fed by it, and of channels that enter a pond."""
    stone = [each.feature.geometry for each in routes.controls if each.type_key == "riprap"]
    guards = shapely.union_all([EMPTY, *stone, *(each.geometry for each in plan.of(Kind.ARMOR))])
    fed, found = {load.structure.id for load in loads}, {}
    for pipe in routes.terrain.pipes:
        culvert = pipe.culvert
        place = _end_near(culvert, routes.terrain, pipe.outlet_cell)
        if culvert.only_in is Condition.PROPOSED or culvert.id in fed or work.intersects(place):
            back = place.buffer(5).boundary.intersection(culvert.geometry)
            found[culvert.id] = culvert.phrase, place, (back or culvert.geometry).centroid
    ends = [*found.values(), *_ends_at_ponds(plan, routes)]
    return [Outlet(*end, guards.dwithin(end[1], PROTECTED_WITHIN_FT)) for end in ends]


def _ends_at_ponds(plan: Plan, routes: Routes) -> Iterator[tuple[str, Geometry, Geometry]]:
    ponds = [each.feature.geometry for each in routes.of(*BASINS)]
    ponds += [each.geometry for each in plan.of(Kind.STORMWATER_POND)]
    for channel in routes.of("swale"):
        for line in lines_of(channel):
            for end in (line, line.reverse()):
                tip = shapely.get_point(end, 0)
                if shapely.dwithin(tip, ponds, BESIDE_POND_FT).any():
                    yield channel.tag, tip, end.interpolate(5)


def _end_near(culvert: Feature, terrain: Terrain, cell: int) -> Geometry:
    tips = [shapely.get_point(line, at) for line in parts(culvert.geometry, LINE) for at in (0, -1)]
    return min(tips, key=shapely.Point(terrain.grid.centres(np.array(cell))).distance)
