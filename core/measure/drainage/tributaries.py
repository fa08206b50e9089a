"""The main flow paths across the land that drains onto the site, for a map of it."""

import math

import numpy as np
from shapely import Geometry

from ...model.plan import Plan
from ...progress import Progress
from ...units import SQFT_PER_ACRE
from ..coverage import coverage
from .network import build_network, sample_window
from .paths import PathTracer
from .runoff import Runoff
from .trees import accumulate

CELLS = 150_000
# Of the upslope land: what a path must drain to be drawn.
LEAST_SHARE = 0.03


def tributaries(plan: Plan, runoff: Runoff) -> list[Geometry]:
    """Drawn downhill. They show the pattern, and no figure is taken from them."""
    if runoff.upslope.is_empty:
        return []
    layout = runoff.flow.upslope.layout
    bounds = layout.bounds_of(runoff.upslope, plan.site)
    cell_ft = max(math.sqrt(bounds.area_sqft / CELLS), runoff.cell_ft)
    window = sample_window(plan, layout, bounds.grown(10 * cell_ft), cell_ft)
    grid, network = window.grid, build_network(plan, runoff.condition, window, Progress())
    is_upslope = coverage(runoff.upslope, grid) > 0.5
    drained_sqft = accumulate(network.receiver, is_upslope.ravel() * np.float64(grid.cell_sqft))
    least_acres = max(plan.settings.channel_acres, LEAST_SHARE * runoff.upslope_acres)
    tracer = PathTracer(network, drained_sqft, drained_sqft >= least_acres * SQFT_PER_ACRE)
    return [path.line for path in tracer.channels(is_upslope, least_acres)]
