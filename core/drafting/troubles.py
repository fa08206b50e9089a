"""What the checks still find, as the places where it leaves the work."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from ..measure.drainage.runoff import LEAST_ACRES
from ..measure.drainage.trees import follow
from ..measure.protection.leaks import Fate
from ..measure.protection.protection import Protection
from ..measure.protection.routes import Routes
from ..model.grid import Floats, Ints, Mask
from ..model.rules import Rules
from .proposal import is_new

# Of the run-on that the rule allows, so that a draft is not on the line.
RUN_ON_SHARE = 0.9


@dataclass(frozen=True)
class Trouble:
    """A row for each cell at which some of it leaves."""

    xy: Floats
    sqft: Floats
    needs_trap: Mask
    is_at_inlet: Mask


def troubles(protection: Protection, insides: list[Mask], rules: Rules) -> Iterator[Trouble]:
    """`insides` mark the enclosure on each ground."""
    for routes, run_on in zip(protection.routes, protection.run_ons, strict=True):
        inside = insides[protection.terrains.index(routes.terrain)]
        last = follow(routes.receiver, inside & ~inside[routes.receiver])
        cell_sqft = routes.terrain.grid.cell_sqft
        if any(
            each.routes is routes and each.fate is not Fate.UNKNOWN and each.sqft.base
            for each in protection.leaks
        ):
            cells: Ints = np.flatnonzero(routes.uncaught & inside)
            yield _leaving(routes, last[cells], np.full(cells.size, cell_sqft), needs_trap=False)
        for slope in protection.fence_slopes:
            if slope.routes is routes and (cells := slope.overloading).size:
                yield _leaving(routes, last[cells], np.full(cells.size, cell_sqft))
        if run_on.loose_acres >= max(RUN_ON_SHARE * rules.run_on.limit, LEAST_ACRES):
            yield _leaving(routes, last[run_on.entries], run_on.entry_sqft)
        for crossing in protection.crossings:
            if crossing.routes is routes and is_new(crossing.fence.feature):
                cells = routes.terrain.grid.cells_at(shapely.get_coordinates(crossing.place))
                yield _leaving(routes, cells, routes.drained_sqft[cells])


def lone_spots(protection: Protection, rules: Rules) -> Iterator[Floats]:
    """Where only a trap on the spot will do: an overloaded inlet, or a berm that overtops."""
    for load in protection.inlet_loads:
        if load.is_direct and not rules.inlet_protection.holds(load.acres.base):
            yield protection.terrains[0].grid.centres(load.mouth.cells).mean(axis=0)
    for spill in protection.spills:
        if spill.overtops:
            yield shapely.get_coordinates(spill.place)[0]


def _leaving(routes: Routes, ends: Ints, sqft: Floats, *, needs_trap: bool = True) -> Trouble:
    cells, which = np.unique(ends, return_inverse=True)
    mouths = routes.marking(*(each.cells for each in routes.mouths))
    is_gathered = routes.concentrated[cells] | routes.on_berm[cells]
    xy = routes.terrain.grid.centres(cells)
    return Trouble(xy, np.bincount(which, sqft), is_gathered | needs_trap, mouths[cells])
