"""The land that drains to each trap or basin, and how large that asks it to be."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from ...model.details import SUBSOIL_TEXTURE, SURFACE_TEXTURE
from ...model.factors import Factors
from ...model.grid import Floats
from ...model.plan import Condition, Plan
from ...model.roles import Kind
from ...units import SECONDS_PER_HOUR, SQFT_PER_ACRE
from ..controls import Control
from ..drainage.trees import passing
from ..soils import first_holding, texture_key
from .routes import Routes

GRAINS = ("coarse", "medium", "fine")
# DNR standard 1063. It leaves out sandy clay loam, which is taken as fine.
COARSER = dict.fromkeys(("sand", "loamy_sand", "sandy_loam"), "coarse") | dict.fromkeys(
    ("loam", "silt_loam", "silt"), "medium"
)
# DNR standard 1064: area = 1.2 x outflow / settling velocity.
BASIN_FACTOR = 1.2
MOST_SAMPLES = 2000


@dataclass(frozen=True)
class TrapLoad:
    trap: Control
    condition: Condition
    acres: float
    """Rounded as it is printed."""
    disturbed_acres: float
    takes_run_on: bool
    grain: str
    """Of the soil that most of its disturbed ground has; blank if that is not known."""

    def least_sqft(self, factors: Factors, grain: str = "") -> float:
        """For a trap."""
        return self.acres * factors["settling"][grain or self.grain]["trap_sqft_per_acre"]


def basin_sqft_per_cfs(grain: str, factors: Factors) -> float:
    return BASIN_FACTOR * SECONDS_PER_HOUR / factors["settling_speeds"][grain]["ft_per_hour"]


def trap_loads(routes: Routes, plan: Plan, factors: Factors) -> list[TrapLoad]:
    terrain, found = routes.terrain, []
    lands = passing(routes.receiver, [cells for _, cells in routes.traps], terrain.water)
    for (trap, _), above in zip(routes.traps, lands, strict=True):
        terrain.progress.stop_if_cancelled()
        disturbed = np.flatnonzero(above & terrain.disturbed)
        xy = terrain.grid.centres(disturbed[:: disturbed.size // MOST_SAMPLES + 1])
        found.append(
            TrapLoad(
                trap=trap,
                condition=terrain.condition,
                acres=round(float(terrain.weights_sqft[above].sum()) / SQFT_PER_ACRE, 2),
                disturbed_acres=disturbed.size * terrain.grid.cell_sqft / SQFT_PER_ACRE,
                takes_run_on=bool((above & terrain.beyond).any()),
                grain=_grain(plan, xy, factors),
            )
        )
    return found


def _grain(plan: Plan, xy: Floats, factors: Factors) -> str:
    """Of a soil's surface and subsoil, the finer counts, since grading lays either bare."""
    soils, grains = plan.of(Kind.SOIL), []
    for soil in soils:
        textures = (soil.detail(column) or "" for column in (SURFACE_TEXTURE, SUBSOIL_TEXTURE))
        keys = filter(None, (texture_key(text, factors) for text in textures))
        grains.append(max((COARSER.get(k, "fine") for k in keys), key=GRAINS.index, default=""))
    grains.append("")
    counts = Counter(grains[index] for index in first_holding([s.geometry for s in soils], xy))
    return counts.most_common(1)[0][0] if counts else ""
