"""Off-site runoff: what reaches the disturbed ground, and what the berms do with it."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.control_types import PROTECTED_WITHIN_FT
from ...model.grid import Floats, Ints, Mask
from ...terrain.flow.accumulation import path_ends
from ...units import SQFT_PER_ACRE
from .control import Control
from .inlets_and_outlets import APRON_HALF_WIDTH_FT
from .routes import RunoffRoutes


@dataclass(frozen=True, eq=False)
class RunOn:
    """The off-site runoff that comes onto disturbed ground, on one set of routes."""

    routes: RunoffRoutes
    trapped: Mask
    """The cells at which it comes onto disturbed ground, and then passes a trap or a basin."""
    trapped_acres: float
    entries: Ints
    """The cells at which the rest comes onto disturbed ground."""
    entry_sqft: Floats

    @property
    def untrapped_acres(self) -> float:
        """The off-site land whose runoff crosses disturbed ground and passes no trap or basin."""
        return float(self.entry_sqft.sum()) / SQFT_PER_ACRE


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


def run_on(routes: RunoffRoutes) -> RunOn:
    """Returns where off-site runoff first meets the work, and how much land it comes from."""
    terrain, is_work = routes.terrain, routes.sources | routes.in_trap
    cells = np.flatnonzero(~terrain.on_site & (terrain.weights_sqft > 0))
    entries = path_ends(routes.receiver, is_work | terrain.water)[cells]
    enters = is_work[entries]
    entry_sqft = np.bincount(entries[enters], terrain.weights_sqft[cells[enters]], is_work.size)
    trapped = (entry_sqft > 0) & routes.is_trapped
    loose = np.flatnonzero((entry_sqft > 0) & ~trapped)
    trapped_acres = float(entry_sqft[trapped].sum()) / SQFT_PER_ACRE
    return RunOn(routes, trapped, trapped_acres, loose, entry_sqft[loose])


def diversion_outflows(routes: RunoffRoutes) -> list[DiversionOutflow]:
    """Returns each release of a berm that has enough tributary area to be concentrated flow."""
    terrain, found = routes.terrain, []
    for release in routes.releases:
        if (sqft := float(routes.tributary_sqft[release.cell])) >= terrain.min_concentrated_sqft:
            place = shapely.Point(terrain.grid.centres(np.array(release.cell)))
            own = routes.berms[release.berm].controls
            berm = min(own, key=lambda each: each.geometry.distance(place))
            path = [release.cell]
            for _ in range(terrain.grid.cells_across(PROTECTED_WITHIN_FT / 2)):
                path.append(routes.receiver[path[-1]])
            below = shapely.multipoints(terrain.grid.centres(np.array(path))).buffer(
                APRON_HALF_WIDTH_FT
            )
            found.append(
                DiversionOutflow(berm, routes, place, sqft / SQFT_PER_ACRE, release.overtops, below)
            )
    return found
