"""The cells of a routed surface, kept for the calculations that follow the water.

Where the site's runoff goes, and what runs onto it, before and after grading.

The main flow paths across the land that drains onto the site, for a map of it.
"""

import math
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.dimensions import AREA
from ...model.geometry import bearing_deg, parts, polygons_of
from ...model.grid import Bounds, Floats, Ints, Mask
from ...model.plan import Condition, Plan
from ...model.roles import FeatureKind
from ...progress import Progress
from ...terrain.contours import outline
from ...terrain.coverage import coverage
from ...terrain.flow.accumulation import accumulate
from ...terrain.raster_surface import misses_site
from ...terrain.surfaces import COARSEST_CELL_FT
from ...text import joined, message
from ...threads import in_parallel
from ...units import FEET_PER_MILE, INCHES_PER_FOOT, SQFT_PER_ACRE
from .built_channels import BuiltChannel, channel_centrelines, find_built_channels, upper_reaches
from .channels import FlowPath, PathTracer, concentrated_cells
from .depressions import ClosedDepression, find_depressions, with_sinks
from .discharges import (
    OUTFALL_KINDS,
    Discharge,
    DischargeKind,
    SiteExits,
    describe_discharges,
    find_exits,
    group_exits,
)
from .network import FlowNetwork, build_network
from .upslope import CONTEXT, REACHES_FT, UpslopeWindows, trace_upslope, window_bounds
from .windows import SiteAxes, sample_window

# Less than this is the width of a cell along a divide, not runoff to plan for.
MIN_ACRES = 0.02
TARGET_CELL_FT = 2
MAX_CELLS = 3_000_000
BESIDE_FT = 100


UPSLOPE_PATH_CELLS = 150_000
# Of the upslope land: what a path must drain to be drawn.
MIN_UPSLOPE_PATH_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class RoutedFlow:
    """Its arrays have a value for each cell of the flattened grid."""

    network: FlowNetwork
    exits: SiteExits
    upslope: UpslopeWindows
    tributary_sqft: Floats
    concentrated: Mask
    borderline: Mask
    """Those concentrated cells whose channel is within the grid's own error of being none."""
    open_cells: Mask
    """Where land beyond the known ground may drain in. All that lies below is a lower bound."""
    sinks: Mask
    """Where flow ends in a depression that no design storm fills. Each is its own receiver."""
    labels: Ints
    """The discharge by which it leaves the site, counted from 1; 0 if it misses the site."""


@dataclass(frozen=True)
class Runoff:
    condition: Condition
    cell_ft: float
    extent: Geometry
    """The ground, on and beside the site, on which flow paths were looked for."""
    discharges: tuple[Discharge, ...]
    paths: tuple[FlowPath, ...]
    built_channels: tuple[Geometry, ...]
    """The centrelines of the channels that the grading builds, drawn in a layer or not."""
    ponds: tuple[ClosedDepression, ...]
    upslope: Geometry
    upslope_acres: float
    upslope_is_complete: bool
    sees_channels: bool
    """False if the DEM is coarse, or ends so close above the site that channels start too late."""
    flow: RoutedFlow = field(compare=False, repr=False)

    @property
    def known_upslope_acres(self) -> float | None:
        """None if the DEM ends at the site's own line."""
        is_known = self.upslope_is_complete or self.upslope_acres >= MIN_ACRES
        return self.upslope_acres if is_known else None

    @property
    def outfalls(self) -> list[Discharge]:
        return [discharge for discharge in self.discharges if discharge.way in OUTFALL_KINDS]

    @property
    def reaches(self) -> list[Discharge]:
        return [discharge for discharge in self.discharges if discharge.way is DischargeKind.SHEET]

    @property
    def held(self) -> list[Discharge]:
        """The areas whose runoff ends in a closed depression, and does not leave the site."""
        return [discharge for discharge in self.discharges if discharge.way is DischargeKind.HELD]

    @property
    def channels(self) -> list[Geometry]:
        return [path.line for path in self.paths if path.is_concentrated]


def measure_runoff(
    plan: Plan, limits: Geometry | None, max_rain_in: float, progress: Progress
) -> list[Runoff]:
    """One for each of the plan's conditions, the final ground last.

    A depression that holds `max_rain_in` of runoff from all its land does not spill.
    """
    layout = SiteAxes.of(plan)
    bounds = window_bounds(layout, 0)
    window = sample_window(plan, layout, bounds, _cell_ft(plan, bounds))
    bars = (progress.part(0.15, 0.45), progress.silent())
    networks = in_parallel(
        partial(build_network, plan, condition, window, bar)
        for condition, bar in zip(plan.conditions, bars, strict=False)
    )
    exits = [find_exits(plan.site, network) for network in networks]
    for surface, found in zip(plan.surfaces, exits, strict=True):
        if not found.cells.size:
            raise misses_site(surface.label)

    drains = np.logical_or.reduce([found.drains_to_site for found in exits])
    upslope = trace_upslope(plan, layout, networks[-1], drains, progress.part(0.45, 0.7))
    weights_sqft = upslope.weights_sqft(networks[-1])
    disturbed = None if limits is None else coverage(limits, window.grid)
    progress.report(0.7)

    def measure(condition: Condition, network: FlowNetwork, exits: SiteExits) -> Runoff:
        own_sqft, open_cells = (
            weights_sqft * network.has_ground.ravel(),
            upslope.open_cells(network),
        )
        network, tributary_sqft, is_sink = with_sinks(
            plan,
            condition,
            window,
            network,
            own_sqft,
            open_cells,
            exits.on_site,
            max_rain_in / INCHES_PER_FOOT,
        )
        if is_sink.any():
            exits = find_exits(plan.site, network)
        built = []
        if condition is Condition.PROPOSED:
            work = exits.on_site if disturbed is None else disturbed > 0
            built = find_built_channels(plan, network, tributary_sqft, window.design_fill_ft, work)
        beds = [channel.bed for channel in built]
        concentrated, borderline = concentrated_cells(plan, network, tributary_sqft, beds)
        unlabelled = RoutedFlow(
            network,
            exits,
            upslope,
            tributary_sqft,
            concentrated,
            borderline,
            open_cells,
            is_sink,
            exits.exit_of,
        )
        return _runoff(plan, condition, unlabelled, built, own_sqft, disturbed, progress)

    runoffs = in_parallel(
        partial(measure, *each) for each in zip(plan.conditions, networks, exits, strict=True)
    )
    _take_notes(plan, runoffs[-1], max_rain_in)
    return runoffs


def _cell_ft(plan: Plan, bounds: Bounds) -> float:
    """The finest surface's own cells if they are coarser than the target, or a share of them."""
    native_ft = min(surface.cell_ft for surface in plan.surfaces)
    min_ft = math.sqrt(bounds.area_sqft / MAX_CELLS)
    if native_ft > COARSEST_CELL_FT:
        return max(native_ft / math.ceil(native_ft / COARSEST_CELL_FT), min_ft)
    usual_ft = native_ft if native_ft > 1.05 * TARGET_CELL_FT else TARGET_CELL_FT
    return float(max(usual_ft, math.ceil(min_ft) if min_ft > usual_ft else 0))


def _runoff(
    plan: Plan,
    condition: Condition,
    flow: RoutedFlow,
    built: list[BuiltChannel],
    weights_sqft: Floats,
    disturbed: Floats | None,
    progress: Progress,
) -> Runoff:
    """`flow` has all but its labels, which come of the discharges."""
    network, exits, upslope, grid = flow.network, flow.exits, flow.upslope, flow.network.grid
    tributary_sqft, concentrated = flow.tributary_sqft, flow.concentrated
    progress.stop_if_cancelled()
    groups = group_exits(plan, network, exits, concentrated, tributary_sqft, flow.sinks)
    centre = plan.site.centroid
    groups.sort(key=lambda group: bearing_deg(centre, group.geometry.centroid))
    discharges = describe_discharges(plan, network, exits, groups, weights_sqft, disturbed)

    progress.stop_if_cancelled()
    adjacent = coverage(upslope.layout.around(REACHES_FT[0]), grid) >= 0.5
    tracer = PathTracer(network, tributary_sqft, concentrated)
    work = plan.union(FeatureKind.SITE, FeatureKind.DISTURBANCE, FeatureKind.STOCKPILE)
    channels = tracer.channels(adjacent, plan.settings.channel_acres)
    channels = [path for path in channels if path.line.dwithin(work, BESIDE_FT)]
    channels += upper_reaches(built, channels, network, tributary_sqft)
    progress.stop_if_cancelled()
    offsite = upslope.polygon(network, exits.drains_to_site).difference(plan.site)
    drains = exits.drains_to_site.ravel()
    ends_near = (drains & adjacent.ravel())[upslope.own_open_cells(0, network)].any()
    # The last is for the cells that miss the site, whose exit is -1.
    label_of_exit = np.zeros(exits.cells.size + 1, dtype=np.intp)
    for label, discharge in enumerate(discharges, start=1):
        label_of_exit[discharge.exit_indexes] = label
    return Runoff(
        condition=condition,
        cell_ft=grid.cell_ft,
        extent=outline((adjacent & network.has_ground).astype(float), grid),
        discharges=discharges,
        paths=(*channels, *tracer.sheet_flow(groups, exits)),
        built_channels=channel_centrelines(built),
        ponds=tuple(
            find_depressions(
                plan, network, tributary_sqft, adjacent & exits.drains_to_site, flow.sinks
            )
        ),
        upslope=_without_slivers(offsite, grid.cell_ft),
        upslope_acres=sum(discharge.offsite_acres for discharge in discharges),
        upslope_is_complete=not (flow.open_cells & drains).any(),
        sees_channels=not ends_near and plan.surfaces[0].cell_ft <= COARSEST_CELL_FT,
        flow=replace(flow, labels=label_of_exit[exits.exit_of]),
    )


def _without_slivers(area: Geometry, cell_ft: float) -> Geometry:
    cores = area.buffer(-cell_ft, quad_segs=2).buffer(
        1.5 * cell_ft, join_style="mitre", mitre_limit=2
    )
    kept = parts(area.intersection(cores), AREA)
    return polygons_of(
        shapely.MultiPolygon([part for part in kept if part.area >= 25 * cell_ft**2])
    )


def _note_crossings(plan: Plan, flow: RoutedFlow) -> None:
    """Only those that carry runoff to the site, or across it."""
    names = [
        pipe.culvert.phrase
        for network, drains in flow.upslope.catchments(flow.network, flow.exits.drains_to_site)
        for pipe in network.crossings
        if drains.flat[pipe.inlet_cell] and network.receiver[pipe.inlet_cell] == pipe.outlet_cell
    ]
    if names:
        plan.notes.assume(
            message(
                "Runoff is carried under the fill that crosses {channels}, though no culvert is "
                "drawn there.",
                channels=wording.listed(dict.fromkeys(names)),
            )
        )


def _take_notes(plan: Plan, runoff: Runoff, max_rain_in: float) -> None:
    notes, network, exits, upslope = (
        plan.notes,
        runoff.flow.network,
        runoff.flow.exits,
        runoff.flow.upslope,
    )
    cell = wording.feet(runoff.cell_ft)
    cells = message("Runoff was routed on {size} cells.", size=cell)
    if upslope.rings and upslope.rings[-1].network.grid.cell_ft > runoff.cell_ft + 0.05:
        cells = message(
            "Runoff was routed on {size} cells within {reach} ft of the site, growing to {largest} "
            "further upslope.",
            size=cell,
            reach=REACHES_FT[0],
            largest=wording.feet(upslope.rings[-1].network.grid.cell_ft),
        )
    spilling = message(
        "Inlets take all that reaches them. Depressions fill and spill, but for those on the site "
        "that hold {depth} in of runoff from all their land.",
        depth=wording.number(max_rain_in, 2),
    )
    notes.assume(joined([cells, spilling]))
    _note_crossings(plan, runoff.flow)
    mouths = {
        each.name: exits.cells[each.exit_indexes[0]]
        for each in runoff.outfalls
        if each.way is DischargeKind.CHANNEL
    }
    if slight := [name for name, cell in mouths.items() if runoff.flow.borderline[cell]]:
        notes.assume(
            message(
                "The flow at {outfalls} counts as concentrated, though its land or its depth is "
                "only just enough for that.",
                outfalls=wording.listed(slight),
            )
        )
    if not runoff.upslope_is_complete:
        area = wording.acres(runoff.upslope_acres)
        if len(upslope.rings) == len(REACHES_FT) - 1:
            warning = message(
                "The DEM, or the {miles} miles searched, ends before the upslope area closes, so "
                "it may be far more than {area}: use a DEM that reaches the divide.",
                miles=wording.trimmed(REACHES_FT[-1] * CONTEXT / FEET_PER_MILE, 1),
                area=area,
            )
        else:
            warning = message(
                "The DEM ends before the upslope area closes, so it may be far more than {area}: "
                "use a DEM that reaches the divide.",
                area=area,
            )
        notes.warn(warning)
    used = {culvert_id for pipe in network.pipes for culvert_id in pipe.culvert_ids}
    for culvert in plan.of(FeatureKind.CULVERT):
        is_present = culvert.only_in in (None, runoff.condition)
        if is_present and culvert.id not in used and culvert.geometry.intersects(plan.site):
            notes.warn(
                message(
                    "Culvert '{name}' carries no flow here, since an end is off the DEM or far "
                    "from the site: shorten it, or give an inlet in its place.",
                    name=culvert.name,
                )
            )
    is_level = exits.on_site & (network.ponded_ft == 0)
    is_level &= (network.ground_ft.ravel()[network.receiver] == network.ground_ft.ravel()).reshape(
        is_level.shape
    )
    if (share := is_level.sum() / exits.on_site.sum()) >= 0.02:
        notes.assume(
            message(
                "{share} of the site is dead level, and drains to its nearest edge.",
                share=wording.percent_of_whole(share),
            )
        )


def upslope_flow_paths(plan: Plan, runoff: Runoff) -> list[Geometry]:
    """Drawn downhill. They show the pattern, and no figure is taken from them."""
    if runoff.upslope.is_empty:
        return []
    layout = runoff.flow.upslope.layout
    bounds = layout.bounds_of(runoff.upslope, plan.site)
    cell_ft = max(math.sqrt(bounds.area_sqft / UPSLOPE_PATH_CELLS), runoff.cell_ft)
    window = sample_window(plan, layout, bounds.grown(10 * cell_ft), cell_ft)
    grid, network = window.grid, build_network(plan, runoff.condition, window, Progress())
    is_upslope = coverage(runoff.upslope, grid) > 0.5
    tributary_sqft = accumulate(network.receiver, is_upslope.ravel() * np.float64(grid.cell_sqft))
    least_acres = max(plan.settings.channel_acres, MIN_UPSLOPE_PATH_SHARE * runoff.upslope_acres)
    tracer = PathTracer(network, tributary_sqft, tributary_sqft >= least_acres * SQFT_PER_ACRE)
    return [path.line for path in tracer.channels(is_upslope, least_acres)]
