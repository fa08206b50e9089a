"""Routes each of a plan's grounds: the site on fine cells, and the land above it on coarser ones.

This is the slow part of the drainage. It depends on the grounds and on what carries water (pipes,
inlets, ditches and streams), and on neither the limits of disturbance nor the controls.
"""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from ... import wording
from ...model.grid import Bounds, Floats, Mask
from ...model.grounds import Ground, PerGround
from ...model.notes import Notes
from ...model.plan import Plan
from ...progress import Progress
from ...terrain.raster_surface import misses_site
from ...terrain.surfaces import COARSEST_CELL_FT
from ...text import joined, message
from ...threads import in_parallel
from ...units import INCHES_PER_FOOT
from .depressions import with_sinks
from .discharges import SiteExits, find_exits
from .network import FlowNetwork, build_network
from .upslope import REACHES_FT, UpslopeWindows, trace_upslope, window_bounds
from .windows import SiteAxes, sample_window

TARGET_CELL_FT = 2
MAX_CELLS = 3_000_000


@dataclass(frozen=True, eq=False)
class RoutedGround:
    """Where the runoff of one ground goes. The flat arrays have a value for each cell."""

    ground: Ground
    network: FlowNetwork
    exits: SiteExits
    upslope: UpslopeWindows
    own_sqft: Floats
    """The land that each cell stands for: itself, and what runs into it from beyond the grid."""
    tributary_sqft: Floats
    open_cells: Mask
    """Where land beyond the known ground may drain in. All that lies below is a lower bound."""
    sinks: Mask
    """Where flow ends in a depression that no design storm fills. Each is its own receiver."""
    fill_ft: Floats | None
    """By row and column, this ground less the plan's first. The first itself has None."""


def route_grounds(
    plan: Plan, max_rain_in: float, notes: Notes, progress: Progress
) -> PerGround[RoutedGround]:
    """Returns the flow over each of the plan's grounds, of which it must have one.

    They share one grid, and the land beyond it. A depression that holds `max_rain_in` of runoff
    from all of its tributary area does not spill.
    """
    axes, grounds = SiteAxes.of(plan).with_culverts(plan), plan.grounds
    bounds = window_bounds(axes, 0)
    window = sample_window(plan, axes, bounds, _cell_ft(plan, bounds))

    def spilling(ground: Ground) -> tuple[FlowNetwork, SiteExits]:
        bar = progress.part(0.15, 0.45) if ground == grounds.first else progress.silent()
        network = build_network(plan, ground, window, bar)
        if not (exits := find_exits(plan.site, network)).cells.size:
            raise misses_site(ground.surface.label)
        return network, exits

    spilled = PerGround.of(grounds, in_parallel(partial(spilling, each) for each in grounds))
    drains_to_site = np.logical_or.reduce([exits.drains_to_site for _, exits in spilled])
    final, _ = spilled.final
    upslope = trace_upslope(plan, axes, final, drains_to_site, progress.part(0.45, 0.7))
    weights_sqft = upslope.weights_sqft(final)
    progress.report(0.7)

    def holding(ground: Ground) -> RoutedGround:
        (network, exits), rain_ft = spilled[ground], max_rain_in / INCHES_PER_FOOT
        own_sqft = weights_sqft * network.has_ground.ravel()
        open_cells = upslope.open_cells(network)
        network, tributary_sqft, sinks = with_sinks(
            plan, ground, window, network, own_sqft, open_cells, exits.on_site, rain_ft
        )
        return RoutedGround(
            ground=ground,
            network=network,
            exits=find_exits(plan.site, network) if sinks.any() else exits,
            upslope=upslope,
            own_sqft=own_sqft,
            tributary_sqft=tributary_sqft,
            open_cells=open_cells,
            sinks=sinks,
            fill_ft=window.fill_ft[ground],
        )

    routed = PerGround.of(grounds, in_parallel(partial(holding, each) for each in grounds))
    _note_method(routed.final, max_rain_in, notes)
    _note_crossings(routed.final, notes)
    return routed


def _cell_ft(plan: Plan, bounds: Bounds) -> float:
    """The finest surface's own cells if they are coarser than the target, or a share of them."""
    native_ft = min(surface.cell_ft for surface in plan.surfaces)
    min_ft = math.sqrt(bounds.area_sqft / MAX_CELLS)
    if native_ft > COARSEST_CELL_FT:
        return max(native_ft / math.ceil(native_ft / COARSEST_CELL_FT), min_ft)
    usual_ft = native_ft if native_ft > 1.05 * TARGET_CELL_FT else TARGET_CELL_FT
    return float(max(usual_ft, math.ceil(min_ft) if min_ft > usual_ft else 0))


def _note_method(routed: RoutedGround, max_rain_in: float, notes: Notes) -> None:
    cell_ft, outer_windows = routed.network.grid.cell_ft, routed.upslope.outer_windows
    cells = message("Runoff was routed on {size} cells.", size=wording.feet(cell_ft))
    if outer_windows and (largest_ft := outer_windows[-1].network.grid.cell_ft) > cell_ft + 0.05:
        cells = message(
            "Runoff was routed on {size} cells within {reach} ft of the site, growing to {largest} "
            "further upslope.",
            size=wording.feet(cell_ft),
            reach=REACHES_FT[0],
            largest=wording.feet(largest_ft),
        )
    spilling = message(
        "Inlets take all that reaches them. Depressions fill and spill, but for those on the site "
        "that hold {depth} in of runoff from all their land.",
        depth=wording.number(max_rain_in, 2),
    )
    notes.assume(joined([cells, spilling]))


def _note_crossings(routed: RoutedGround, notes: Notes) -> None:
    """Only those that carry runoff to the site, or across it."""
    catchments = routed.upslope.catchments(routed.network, routed.exits.drains_to_site)
    names = [
        pipe.culvert.phrase
        for network, drains in catchments
        for pipe in network.crossings
        if drains.flat[pipe.inlet_cell] and network.receiver[pipe.inlet_cell] == pipe.outlet_cell
    ]
    if names:
        notes.assume(
            "Runoff is carried under the fill that crosses {channels}, though no culvert is "
            "drawn there.",
            channels=wording.listed(dict.fromkeys(names)),
        )
