"""Where the site's runoff goes, and what runs onto it, before and after grading."""

import math
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...formats.dem import misses_site
from ...model.grid import Bounds, Floats
from ...model.plan import Condition, Plan
from ...model.roles import Kind
from ...model.shapes import AREA, areal, bearing_deg, parts
from ...progress import Progress
from ...text import joined, say
from ...threads import side_by_side
from ...units import FEET_PER_MILE, INCHES_PER_FOOT
from ..contours import outline
from ..coverage import coverage
from ..surfaces import COARSEST_CELL_FT
from .built_channels import BuiltChannel, centrelines, find_built_channels, upper_reaches
from .channels import concentrated_cells
from .discharges import OUTFALL_WAYS, Discharge, describe_discharges
from .exit_groups import Way, group_exits
from .exits import Exits, find_exits
from .flow import Flow
from .layout import Layout
from .network import Network, build_network, sample_window
from .paths import FlowPath, PathTracer
from .ponds import Pond, find_ponds, with_sinks
from .upslope import CONTEXT, REACHES_FT, trace_upslope, window_bounds

# Less than this is the width of a cell along a divide, not runoff to plan for.
LEAST_ACRES = 0.02
TARGET_CELL_FT = 2
MOST_CELLS = 3_000_000
BESIDE_FT = 100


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
    ponds: tuple[Pond, ...]
    upslope: Geometry
    upslope_acres: float
    upslope_is_complete: bool
    sees_channels: bool
    """False if the DEM is coarse, or ends so close above the site that channels start too late."""
    flow: Flow = field(compare=False, repr=False)

    @property
    def known_upslope_acres(self) -> float | None:
        """None if the DEM ends at the site's own line."""
        is_known = self.upslope_is_complete or self.upslope_acres >= LEAST_ACRES
        return self.upslope_acres if is_known else None

    @property
    def outfalls(self) -> list[Discharge]:
        return [discharge for discharge in self.discharges if discharge.way in OUTFALL_WAYS]

    @property
    def reaches(self) -> list[Discharge]:
        return [discharge for discharge in self.discharges if discharge.way is Way.SHEET]

    @property
    def held(self) -> list[Discharge]:
        """The areas whose runoff ends in a closed depression, and does not leave the site."""
        return [discharge for discharge in self.discharges if discharge.way is Way.HELD]

    @property
    def channels(self) -> list[Geometry]:
        return [path.line for path in self.paths if path.is_concentrated]


def measure_runoff(
    plan: Plan, limits: Geometry | None, max_rain_in: float, progress: Progress
) -> list[Runoff]:
    """One for each of the plan's conditions, the final ground last.

    A depression that holds `max_rain_in` of runoff from all its land does not spill.
    """
    layout = Layout.of(plan)
    bounds = window_bounds(layout, 0)
    window = sample_window(plan, layout, bounds, _cell_ft(plan, bounds))
    bars = (progress.part(0.15, 0.45), progress.silent())
    networks = side_by_side(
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
    progress.reach(0.7)

    def measure(condition: Condition, network: Network, exits: Exits) -> Runoff:
        own_sqft, open_cells = (
            weights_sqft * network.has_ground.ravel(),
            upslope.open_cells(network),
        )
        network, drained_sqft, is_sink = with_sinks(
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
            built = find_built_channels(plan, network, drained_sqft, window.design_fill_ft, work)
        beds = [channel.bed for channel in built]
        concentrated, borderline = concentrated_cells(plan, network, drained_sqft, beds)
        unlabelled = Flow(
            network,
            exits,
            upslope,
            drained_sqft,
            concentrated,
            borderline,
            open_cells,
            is_sink,
            exits.exit_of,
        )
        return _runoff(plan, condition, unlabelled, built, own_sqft, disturbed, progress)

    runoffs = side_by_side(
        partial(measure, *each) for each in zip(plan.conditions, networks, exits, strict=True)
    )
    _take_notes(plan, runoffs[-1], max_rain_in)
    return runoffs


def _cell_ft(plan: Plan, bounds: Bounds) -> float:
    """The finest surface's own cells if they are coarser than the target, or a share of them."""
    native_ft = min(surface.cell_ft for surface in plan.surfaces)
    min_ft = math.sqrt(bounds.area_sqft / MOST_CELLS)
    if native_ft > COARSEST_CELL_FT:
        return max(native_ft / math.ceil(native_ft / COARSEST_CELL_FT), min_ft)
    usual_ft = native_ft if native_ft > 1.05 * TARGET_CELL_FT else TARGET_CELL_FT
    return float(max(usual_ft, math.ceil(min_ft) if min_ft > usual_ft else 0))


def _runoff(
    plan: Plan,
    condition: Condition,
    flow: Flow,
    built: list[BuiltChannel],
    weights_sqft: Floats,
    disturbed: Floats | None,
    progress: Progress,
) -> Runoff:
    """`flow` has all but its labels, which come of the discharges."""
    network, exits, upslope, grid = flow.network, flow.exits, flow.upslope, flow.network.grid
    drained_sqft, concentrated = flow.drained_sqft, flow.concentrated
    progress.stop_if_cancelled()
    groups = group_exits(plan, network, exits, concentrated, drained_sqft, flow.sinks)
    centre = plan.site.centroid
    groups.sort(key=lambda group: bearing_deg(centre, group.geometry.centroid))
    discharges = describe_discharges(plan, network, exits, groups, weights_sqft, disturbed)

    progress.stop_if_cancelled()
    adjacent = coverage(upslope.layout.around(REACHES_FT[0]), grid) >= 0.5
    tracer = PathTracer(network, drained_sqft, concentrated)
    work = plan.union(Kind.SITE, Kind.DISTURBANCE, Kind.STOCKPILE)
    channels = tracer.channels(adjacent, plan.settings.channel_acres)
    channels = [path for path in channels if path.line.dwithin(work, BESIDE_FT)]
    channels += upper_reaches(built, channels, network, drained_sqft)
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
        built_channels=centrelines(built),
        ponds=tuple(
            find_ponds(plan, network, drained_sqft, adjacent & exits.drains_to_site, flow.sinks)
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
    return areal(shapely.MultiPolygon([part for part in kept if part.area >= 25 * cell_ft**2]))


def _note_crossings(plan: Plan, flow: Flow) -> None:
    """Only those that carry runoff to the site, or across it."""
    names = [
        pipe.culvert.phrase
        for network, drains in flow.upslope.catchments(flow.network, flow.exits.drains_to_site)
        for pipe in network.crossings
        if drains.flat[pipe.inlet_cell] and network.receiver[pipe.inlet_cell] == pipe.outlet_cell
    ]
    if names:
        plan.notes.assume(
            say(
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
    cells = say("Runoff was routed on {size} cells.", size=cell)
    if upslope.rings and upslope.rings[-1].network.grid.cell_ft > runoff.cell_ft + 0.05:
        cells = say(
            "Runoff was routed on {size} cells within {reach} ft of the site, growing to {largest} "
            "further upslope.",
            size=cell,
            reach=REACHES_FT[0],
            largest=wording.feet(upslope.rings[-1].network.grid.cell_ft),
        )
    spilling = say(
        "Inlets take all that reaches them. Depressions fill and spill, but for those on the site "
        "that hold {depth} in of runoff from all their land.",
        depth=wording.number(max_rain_in, 2),
    )
    notes.assume(joined([cells, spilling]))
    _note_crossings(plan, runoff.flow)
    mouths = {
        each.name: exits.cells[each.exit_indexes[0]]
        for each in runoff.outfalls
        if each.way is Way.CHANNEL
    }
    if slight := [name for name, cell in mouths.items() if runoff.flow.borderline[cell]]:
        notes.assume(
            say(
                "The flow at {outfalls} counts as concentrated, though its land or its depth is "
                "only just enough for that.",
                outfalls=wording.listed(slight),
            )
        )
    if not runoff.upslope_is_complete:
        area = wording.acres(runoff.upslope_acres)
        if len(upslope.rings) == len(REACHES_FT) - 1:
            warning = say(
                "The DEM, or the {miles} miles searched, ends before the upslope area closes, so "
                "it may be far more than {area}: use a DEM that reaches the divide.",
                miles=wording.trimmed(REACHES_FT[-1] * CONTEXT / FEET_PER_MILE, 1),
                area=area,
            )
        else:
            warning = say(
                "The DEM ends before the upslope area closes, so it may be far more than {area}: "
                "use a DEM that reaches the divide.",
                area=area,
            )
        notes.warn(warning)
    used = {culvert_id for pipe in network.pipes for culvert_id in pipe.culvert_ids}
    for culvert in plan.of(Kind.CULVERT):
        is_present = culvert.only_in in (None, runoff.condition)
        if is_present and culvert.id not in used and culvert.geometry.intersects(plan.site):
            notes.warn(
                say(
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
            say(
                "{share} of the site is dead level, and drains to its nearest edge.",
                share=wording.share(share),
            )
        )
