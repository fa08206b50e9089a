"""Follows the runoff of one ground through the controls."""

from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ...model.controls import FENCES, LININGS, OTHER_CONTROL, PROTECTED_WITHIN_FT, TRAPS
from ...model.details import DEPTH_IN
from ...model.grid import Floats, Ints, Mask
from ...model.plan import Feature
from ...model.shapes import AREA, EMPTY, LINE, areal, parts
from ...units import INCHES_PER_FOOT
from ..controls import Control
from ..drainage.paths import smooth_line
from ..drainage.trees import accumulate, downstream, follow, main_donors
from .rerouting import Berm, rerouted
from .terrain import Terrain

# The ground on which a control is built, and from which it is worked on.
WORKING_STRIP_FT = 8
ACROSS_CHANNEL_FT = 6
USUAL_BERM_IN = 18
# They hold back some sediment, but their sizes are not checked.
UNSIZED = ("ditch_check", "stormwater", "filter_strip")


class Routes:
    def __init__(
        self, terrain: Terrain, controls: list[Control], ponds: Geometry, is_final: bool
    ) -> None:
        """`ponds` are those for stormwater. Permanent controls are there on the final ground."""
        self.terrain, self._ponds = terrain, ponds
        self.controls = [each for each in controls if is_final or not each.type.is_permanent]
        self.traps = [(each, self._footprint(each)) for each in self.of(*TRAPS)]
        self.berms = [(c, line) for c in self.of("diversion") for line in self._lines_on_grid(c)]
        berms = [
            Berm(line, (each.feature.detail(DEPTH_IN) or USUAL_BERM_IN) / INCHES_PER_FOOT)
            for each, line in self.berms
        ]
        self.receiver, self.on_berm, self.releases = rerouted(
            terrain, berms, [cells for _, cells in self.traps]
        )

    def of(self, *type_keys: str) -> list[Control]:
        return [control for control in self.controls if control.type_key in type_keys]

    def marking(self, *cells: Ints) -> Mask:
        self.terrain.progress.stop_if_cancelled()
        mask = np.zeros(self.receiver.size, dtype=bool)
        for each in cells:
            mask[each] = True
        return mask

    def first(self, stop: Mask) -> Ints:
        """For each cell, where its path meets `stop`, or else leaves the site or reaches water."""
        return follow(self.receiver, stop | self.terrain.beyond | self.terrain.water)

    @cached_property
    def drained_sqft(self) -> Floats:
        if not (self.berms or self.traps):
            return self.terrain.drained_sqft
        return accumulate(self.receiver, self.terrain.weights_sqft)

    @cached_property
    def concentrated(self) -> Mask:
        """As on the bare ground, and below every berm and trap, where there is enough of it."""
        is_enough, gathered = self.drained_sqft >= self.terrain.thread_sqft, self.in_trap.copy()
        nowhere = self.marking()
        outlets = [*(each.cell for each in self.releases), *self._outlets_of_traps()]
        for cell in (each for each in outlets if is_enough[each]):
            gathered[downstream(self.receiver, cell, nowhere)] = True
        return np.asarray((self.terrain.concentrated | gathered) & is_enough)

    @cached_property
    def in_trap(self) -> Mask:
        return self.marking(*(cells for _, cells in self.traps))

    @cached_property
    def is_trapped(self) -> Mask:
        """Whether a cell's runoff passes a trap or a basin."""
        return self.in_trap[self.first(self.in_trap)] if self.traps else self.marking()

    @cached_property
    def fence_of(self) -> Ints:
        """An index into `of(*FENCES)`; -1 where there is none."""
        found = np.full(self.receiver.size, -1)
        for number, fence in enumerate(self.of(*FENCES)):
            for line in self._lines_on_grid(fence):
                found[self.terrain.cells_along(self.terrain.stations(line))] = number
        return found

    @cached_property
    def mouths(self) -> list[tuple[Feature, Ints]]:
        """Each inlet and culvert, with the cells at which it takes water."""
        found: dict[str, tuple[Feature, list[int]]] = {}
        pipes = ((pipe.inlet_cell, pipe.culvert) for pipe in self.terrain.pipes)
        for cell, feature in (*self.terrain.inlets.items(), *pipes):
            found.setdefault(feature.id, (feature, []))[1].append(cell)
        return [(feature, np.array(cells)) for feature, cells in found.values()]

    def guard_of(self, structure: Feature, cells: Ints) -> Control | None:
        """Its inlet protection, near the mouth that was found or the end that was drawn."""
        mouth = shapely.multipoints(self.terrain.grid.centres(cells))
        ends = shapely.get_parts(structure.geometry.boundary)
        if ends.size:
            mouth = mouth.union(ends[shapely.distance(ends, mouth).argmin()])
        guards = self.of("inlet_protection")
        return next(
            (g for g in guards if g.feature.geometry.dwithin(mouth, PROTECTED_WITHIN_FT)), None
        )

    @cached_property
    def filters(self) -> Mask:
        """Traps and basins that have a size, and fences where the flow is a sheet."""
        sized = self.marking(*(cells for trap, cells in self.traps if trap.area_sqft))
        return np.asarray(sized | ((self.fence_of >= 0) & ~self.concentrated))

    @cached_property
    def sources(self) -> Mask:
        built = self.on_berm | self.in_trap | (self.fence_of >= 0)
        return self.terrain.sources & ~self.terrain.grown(built, WORKING_STRIP_FT)

    @cached_property
    def uncaught(self) -> Mask:
        """The sources whose runoff passes no control that is known to work."""
        guarded = (cells for each, cells in self.mouths if self.guard_of(each, cells))
        catches = (self.filters | self.marking(*guarded)) & ~self.terrain.beyond
        return self.sources & ~catches[self.first(catches)]

    @cached_property
    def is_slowed(self) -> Mask:
        """Whether a cell's runoff passes a control whose worth is a matter of judgement."""
        others = [c for c in self.controls if c.type_key in UNSIZED or c.type is OTHER_CONTROL]
        slows = self.marking(*map(self._footprint, others)) | self.in_trap
        slows |= self.terrain.mask(self._ponds)
        return slows[self.first(slows)]

    @cached_property
    def lined(self) -> Mask:
        shapes = [areal(each.feature.geometry) for each in self.of(*LININGS)]
        return self.terrain.mask(shapely.union_all([EMPTY, *shapes]))

    def types_passed(self, cell: int) -> set[str]:
        """Of the controls that its runoff passes before it leaves the site or reaches water."""
        path = downstream(self.receiver, cell, self.terrain.beyond | self.terrain.water)
        fences, crossed = self.of(*FENCES), self.fence_of[path[~self.concentrated[path]]]
        passed = [fences[number] for number in crossed[crossed >= 0]]
        footprints = [*self.traps, *((each, self._footprint(each)) for each in self.of(*UNSIZED))]
        passed += [each for each, cells in footprints if np.isin(cells, path).any()]
        guards = (self.guard_of(*mouth) for mouth in self.mouths if np.isin(mouth[1], path).any())
        return {each.type_key for each in (*passed, *filter(None, guards))}

    def load_sqft(self, cells: Mask) -> Floats:
        """For each cell, how much of that ground drains through it."""
        return accumulate(self.receiver, cells * self.terrain.grid.cell_sqft)

    def paths_to(self, cells: list[int], load_sqft: Floats) -> list[Geometry]:
        """The main thread that brings that load to each cell, drawn downhill."""
        donor = main_donors(self.receiver, load_sqft)
        return [self._path_to(cell, donor, load_sqft) for cell in cells]

    def _path_to(self, cell: int, donor: Ints, load_sqft: Floats) -> Geometry:
        grid, cells = self.terrain.grid, [cell]
        while (above := int(donor[cells[-1]])) >= 0 and load_sqft[above] > 0:
            cells.append(above)
        xy = grid.centres(np.array(cells[::-1]))
        return smooth_line(xy, grid.cell_ft) if len(cells) > 1 else EMPTY

    def _lines_on_grid(self, control: Control) -> list[Geometry]:
        """What lies beyond the grid would be taken for its edge."""
        ground = self.terrain.grid.footprint
        return [
            piece
            for line in lines_of(control)
            for piece in ([line] if ground.covers(line) else parts(line & ground, LINE))
        ]

    def _outlets_of_traps(self) -> list[int]:
        return np.flatnonzero(self.in_trap & ~self.in_trap[self.receiver]).tolist()

    def _footprint(self, control: Control) -> Ints:
        shape = control.feature.geometry
        if control.dimension == AREA:
            cells = self.terrain.cells_near(shape)
            inside = cells[shapely.intersects_xy(shape, self.terrain.grid.centres(cells))]
            return inside if inside.size else cells
        radius_ft = 0 if control.dimension == LINE else np.sqrt((control.area_sqft or 0) / np.pi)
        return self.terrain.cells_near(shape, max(radius_ft, ACROSS_CHANNEL_FT))


def lines_of(control: Control) -> list[Geometry]:
    """A fence or a berm that was drawn as an area is its outline."""
    shape = control.feature.geometry
    lines = parts(shape.boundary if control.dimension == AREA else shape, LINE)
    return parts(shapely.line_merge(shapely.MultiLineString(lines)), LINE)
