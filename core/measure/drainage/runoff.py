"""Where the site's runoff goes, and what runs onto it, before and after grading."""

import math
from dataclasses import dataclass, field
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
from ...units import FEET_PER_MILE
from ..contours import outline
from ..coverage import coverage
from ..surfaces import COARSEST_CELL_FT
from .channels import concentrated_cells
from .discharges import OUTFALL_WAYS, Discharge, describe_discharges
from .exit_groups import Way, group_exits
from .exits import Exits, find_exits
from .flow import Flow
from .network import Network, build_network
from .paths import FlowPath, PathTracer
from .ponds import Pond, find_ponds
from .trees import accumulate
from .upslope import CONTEXT, REACHES_FT, Upslope, trace_upslope, window_grid

# Less than this is the width of a cell along a divide, not runoff to plan for.
LEAST_ACRES = 0.02
TARGET_CELL_FT = 2
MOST_CELLS = 3_000_000
BESIDE_FT = 100
LONGEST_PIPE_FT = 1500


@dataclass(frozen=True)
class Runoff:
    condition: Condition
    cell_ft: float
    extent: Geometry
    """The ground, on and beside the site, on which flow paths were looked for."""
    discharges: tuple[Discharge, ...]
    paths: tuple[FlowPath, ...]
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
    def channels(self) -> list[Geometry]:
        return [path.line for path in self.paths if path.is_concentrated]


def measure_runoff(plan: Plan, limits: Geometry | None, progress: Progress) -> list[Runoff]:
    """One for each of the plan's conditions, the final ground last."""
    core = _core(plan)
    grid = window_grid(plan, core, 0, _cell_ft(plan, core))
    bars = (progress.part(0.15, 0.45), progress.silent())
    networks = side_by_side(
        partial(build_network, plan, condition, heights_ft, grid, bar)
        for (condition, heights_ft), bar in zip(plan.ground(grid).items(), bars, strict=False)
    )
    exits = [find_exits(plan.site, network) for network in networks]
    for surface, found in zip(plan.surfaces, exits, strict=True):
        if not found.cells.size:
            raise misses_site(surface.label)

    drains = np.logical_or.reduce([found.drains_to_site for found in exits])
    upslope = trace_upslope(plan, core, networks[-1], drains, progress.part(0.45, 0.7))
    weights_sqft = upslope.weights_sqft(networks[-1])
    disturbed = None if limits is None else coverage(limits, grid)
    progress.reach(0.7)
    runoffs = side_by_side(
        partial(
            _runoff, plan, condition, network, found, upslope, weights_sqft, disturbed, progress
        )
        for condition, network, found in zip(plan.conditions, networks, exits, strict=True)
    )
    _take_notes(plan, runoffs[-1], networks[-1], exits[-1], upslope)
    return runoffs


def _core(plan: Plan) -> Bounds:
    """The site, and any pipe that carries water on or off it."""
    pipes = [
        feature.geometry
        for feature in plan.of(Kind.CULVERT)
        if feature.geometry.intersects(plan.site) and feature.geometry.length <= LONGEST_PIPE_FT
    ]
    return Bounds.of(plan.site, *pipes)


def _cell_ft(plan: Plan, core: Bounds) -> float:
    """A whole number of the finest surface's cells, or a whole fraction of one."""
    native_ft = min(surface.cell_ft for surface in plan.surfaces)
    least_ft = math.sqrt(core.grown(REACHES_FT[0] * CONTEXT).area_sqft / MOST_CELLS)
    if native_ft > COARSEST_CELL_FT:
        return max(native_ft / math.ceil(native_ft / COARSEST_CELL_FT), least_ft)
    return native_ft * max(round(TARGET_CELL_FT / native_ft), math.ceil(least_ft / native_ft))


def _runoff(
    plan: Plan,
    condition: Condition,
    network: Network,
    exits: Exits,
    upslope: Upslope,
    weights_sqft: Floats,
    disturbed: Floats | None,
    progress: Progress,
) -> Runoff:
    grid = network.grid
    weights_sqft = weights_sqft * network.has_ground.ravel()
    drained_sqft = accumulate(network.receiver, weights_sqft)
    concentrated = concentrated_cells(plan, network, drained_sqft)
    progress.stop_if_cancelled()
    groups = group_exits(plan.site, network, exits, concentrated, drained_sqft)
    centre = plan.site.centroid
    groups.sort(key=lambda group: bearing_deg(centre, group.geometry.centroid))
    discharges = describe_discharges(plan, network, exits, groups, weights_sqft, disturbed)

    progress.stop_if_cancelled()
    adjacent = coverage(upslope.core.grown(REACHES_FT[0]).box(), grid) >= 0.5
    tracer = PathTracer(network, drained_sqft, concentrated)
    work = plan.union(Kind.SITE, Kind.DISTURBANCE, Kind.STOCKPILE)
    channels = tracer.channels(adjacent, plan.settings.channel_acres)
    channels = [path for path in channels if path.line.dwithin(work, BESIDE_FT)]
    progress.stop_if_cancelled()
    offsite = upslope.polygon(network, exits.drains_to_site).difference(plan.site)
    open_depths = upslope.open_depths(network, exits.drains_to_site)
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
        ponds=tuple(find_ponds(plan, network, drained_sqft, adjacent & exits.drains_to_site)),
        upslope=_without_slivers(offsite, grid.cell_ft),
        upslope_acres=sum(discharge.offsite_acres for discharge in discharges),
        upslope_is_complete=not open_depths,
        sees_channels=0 not in open_depths and plan.surfaces[0].cell_ft <= COARSEST_CELL_FT,
        flow=Flow(
            network,
            exits,
            upslope,
            drained_sqft,
            concentrated,
            upslope.open_cells(network),
            np.zeros(network.receiver.size, dtype=bool),
            label_of_exit[exits.exit_of],
        ),
    )


def _without_slivers(area: Geometry, cell_ft: float) -> Geometry:
    cores = area.buffer(-cell_ft, quad_segs=2).buffer(
        1.5 * cell_ft, join_style="mitre", mitre_limit=2
    )
    kept = parts(area.intersection(cores), AREA)
    return areal(shapely.MultiPolygon([part for part in kept if part.area >= 25 * cell_ft**2]))


def _take_notes(
    plan: Plan, runoff: Runoff, network: Network, exits: Exits, upslope: Upslope
) -> None:
    notes = plan.notes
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
    notes.assume(
        joined([cells, say("Depressions fill and spill, and inlets take all that reaches them.")])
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
