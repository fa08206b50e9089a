"""Off-site runoff: what reaches the disturbed ground, and what the berms do with it."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.grid import Floats, Ints
from ...model.plan import Condition
from ...units import SQFT_PER_ACRE
from ..controls import Control
from ..drainage.trees import follow
from .routes import Routes


@dataclass(frozen=True, eq=False)
class RunOn:
    condition: Condition
    trapped_acres: float
    """What crosses disturbed ground, and then passes a trap or a basin."""
    entries: Ints
    """The cells at which the rest comes onto disturbed ground."""
    entry_sqft: Floats

    @property
    def loose_acres(self) -> float:
        return float(self.entry_sqft.sum()) / SQFT_PER_ACRE


@dataclass(frozen=True)
class Spill:
    """Where a berm lets go of enough water to cut a gully, outside any trap."""

    berm: Control
    condition: Condition
    place: Geometry
    acres: float
    overtops: bool


def run_on(routes: Routes) -> RunOn:
    terrain = routes.terrain
    cells = np.flatnonzero(~terrain.on_site & (terrain.weights_sqft > 0))
    entries = follow(routes.receiver, routes.sources | routes.in_trap | terrain.water)[cells]
    enters = (routes.sources | routes.in_trap)[entries]
    entry_sqft = np.bincount(entries[enters], terrain.weights_sqft[cells[enters]], 1)
    entries = np.flatnonzero(entry_sqft)
    is_trapped = routes.is_trapped[entries]
    trapped_acres = float(entry_sqft[entries[is_trapped]].sum()) / SQFT_PER_ACRE
    loose = entries[~is_trapped]
    return RunOn(terrain.condition, trapped_acres, loose, entry_sqft[loose])


def spills(routes: Routes) -> list[Spill]:
    terrain = routes.terrain
    return [
        Spill(
            routes.berms[release.berm][0],
            terrain.condition,
            shapely.Point(terrain.grid.centres(np.array(release.cell))),
            float(routes.drained_sqft[release.cell]) / SQFT_PER_ACRE,
            release.overtops,
        )
        for release in routes.releases
        if routes.drained_sqft[release.cell] >= terrain.thread_sqft
    ]
