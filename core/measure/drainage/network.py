"""The flow network of one surface in one window."""

from dataclasses import dataclass

import numpy as np

from ...model.grid import Floats, Grid, Ints, Mask
from ...model.plan import Condition, Feature, Plan
from ...model.roles import Kind
from ...progress import Progress
from ..neighbours import extended
from .conditioning import conditioned
from .routing import route
from .structures import Pipe, find_inlets, find_pipes

NO_GROUND_FT = 1e6


@dataclass(frozen=True)
class Network:
    grid: Grid
    has_ground: Mask
    ground_ft: Floats
    """With a rim one cell beyond the data, carrying on its slope, into which water leaves."""
    filled_ft: Floats
    receiver: Ints
    pipes: list[Pipe]
    inlets: dict[int, Feature]

    @property
    def ponded_ft(self) -> Floats:
        return np.where(self.has_ground, self.filled_ft - self.ground_ft, 0)


def build_network(
    plan: Plan, condition: Condition, heights_ft: Floats, grid: Grid, progress: Progress
) -> Network:
    """The border of `grid` is given over to the rim."""
    inner_ft = conditioned(heights_ft[1:-1, 1:-1], grid.cell_ft)
    known_ft = np.pad(inner_ft, 1, constant_values=np.nan)
    ground_ft = extended(inner_ft).round(6)
    progress.reach(0.2)

    def present(kind: Kind) -> list[Feature]:
        return [feature for feature in plan.of(kind) if feature.only_in in (None, condition)]

    pipes = find_pipes(present(Kind.CULVERT), known_ft, grid)
    inlets = find_inlets(present(Kind.INLET), pipes, known_ft, grid)
    ends = np.isnan(known_ft)
    ends.flat[list(inlets)] = True
    pairs = np.array(
        [(pipe.inlet_cell, pipe.outlet_cell) for pipe in pipes], dtype=np.intp
    ).reshape(-1, 2)

    walled_ft = np.nan_to_num(ground_ft, nan=NO_GROUND_FT)
    progress.reach(0.4)
    filled_ft, receiver = route(walled_ft, ends, pairs)
    return Network(grid, ~np.isnan(known_ft), ground_ft, filled_ft, receiver, pipes, inlets)
