"""Where the site's runoff goes, and what runs onto it, before and after grading."""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...formats.dem import misses_site
from ...model.grid import Bounds, Floats
from ...model.plan import Condition, Feature, Plan
from ...model.roles import Kind
from ...model.shapes import AREA, EMPTY, areal, bearing_deg, parts
from ...progress import Progress
from ...units import FEET_PER_MILE, SQFT_PER_ACRE
from ..contours import outline
from ..coverage import coverage
from .channels import concentrated_cells
from .discharges import Group, Way, group_exits
from .divides import area_polygons
from .exits import Exits, find_exits
from .network import Network, build_network
from .paths import FlowPath, PathTracer
from .ponds import Pond, find_ponds
from .trees import accumulate
from .upslope import CONTEXT, REACHES_FT, Upslope, trace_upslope, window_grid

TARGET_CELL_FT = 2
COARSEST_CELL_FT = 10
MOST_CELLS = 3_000_000
BESIDE_FT = 100
LONGEST_PIPE_FT = 1500
OUTFALL_WAYS = (Way.CHANNEL, Way.CULVERT, Way.INLET)


@dataclass(frozen=True)
class Discharge:
    """One way off the site, with the land that takes it."""

    name: str
    number: int
    way: Way
    geometry: Geometry
    side: str
    structure: Feature | None
    area: Geometry
    onsite_acres: float
    offsite_acres: float
    disturbed_acres: float | None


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
    networks, exits = {}, {}
    count = len(plan.conditions)
    for index, (condition, heights_ft) in enumerate(plan.ground(grid).items()):
        part = progress.part(0.4 * index / count, 0.4 * (index + 1) / count)
        networks[condition] = build_network(plan, condition, heights_ft, grid, part)
        exits[condition] = find_exits(plan.site, networks[condition])
        if not exits[condition].cells.size:
            raise misses_site(plan.surfaces[index].label)

    final = networks[plan.conditions[-1]]
    drains = np.logical_or.reduce([found.drains_to_site for found in exits.values()])
    upslope = trace_upslope(plan, core, final, drains, progress.part(0.4, 0.7))
    weights_sqft = upslope.weights_sqft(final)
    disturbed = None if limits is None else coverage(limits, grid)

    runoffs = []
    for index, condition in enumerate(plan.conditions):
        progress.reach(0.7 + 0.3 * index / count)
        network = networks[condition]
        own_sqft = weights_sqft * network.has_ground.ravel()
        runoffs.append(
            _runoff(plan, condition, network, exits[condition], upslope, own_sqft, disturbed)
        )
    _take_notes(plan, runoffs[-1], final, exits[plan.conditions[-1]], upslope)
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
) -> Runoff:
    grid = network.grid
    drained_sqft = accumulate(network.receiver, weights_sqft)
    concentrated = concentrated_cells(plan, network, drained_sqft)
    groups = group_exits(plan.site, network, exits, concentrated, drained_sqft)
    centre = plan.site.centroid
    groups.sort(key=lambda group: bearing_deg(centre, group.geometry.centroid))
    discharges = _discharges(plan, network, exits, groups, weights_sqft, disturbed)

    adjacent = coverage(upslope.core.grown(REACHES_FT[0]).box(), grid) >= 0.5
    tracer = PathTracer(network, drained_sqft, concentrated)
    work = plan.union(Kind.SITE, Kind.DISTURBANCE, Kind.STOCKPILE)
    channels = tracer.channels(adjacent, plan.settings.channel_acres)
    channels = [path for path in channels if path.line.dwithin(work, BESIDE_FT)]
    offsite = upslope.polygon(network, exits.drains_to_site).difference(plan.site)
    return Runoff(
        condition=condition,
        cell_ft=grid.cell_ft,
        extent=outline((adjacent & network.has_ground).astype(float), grid),
        discharges=discharges,
        paths=(
            *channels,
            *tracer.sheet_flow(groups, exits),
        ),
        ponds=tuple(find_ponds(plan, network, drained_sqft, adjacent & exits.drains_to_site)),
        upslope=_without_slivers(offsite, grid.cell_ft),
        upslope_acres=sum(discharge.offsite_acres for discharge in discharges),
        upslope_is_complete=upslope.is_closed(network, exits.drains_to_site),
    )


def _discharges(
    plan: Plan,
    network: Network,
    exits: Exits,
    groups: list[Group],
    weights_sqft: Floats,
    disturbed: Floats | None,
) -> tuple[Discharge, ...]:
    label_of_exit = np.zeros(exits.cells.size, dtype=np.int32)
    for label, group in enumerate(groups, start=1):
        label_of_exit[group.members] = label
    labels = np.where(exits.on_site, label_of_exit[exits.exit_of].reshape(exits.on_site.shape), 0)
    labels[~network.has_ground & (coverage(plan.site, network.grid) == 1)] = -1
    areas = area_polygons(labels, network.grid, plan.site)

    onsite_sqft = exits.total(exits.site_sqft)
    offsite_sqft = exits.total(weights_sqft * ~exits.on_site.ravel())
    disturbed_sqft = None if disturbed is None else exits.total(exits.site_sqft * disturbed)
    discharges: list[Discharge] = []
    for label, group in enumerate(groups, start=1):
        is_outfall = group.way in OUTFALL_WAYS
        kin = OUTFALL_WAYS if is_outfall else (group.way,)
        number = 1 + sum(earlier.way in kin for earlier in discharges)
        names = {Way.SHEET: f"Reach {number}", Way.UNMAPPED: "End of the DEM"}
        discharges.append(
            Discharge(
                name=names.get(group.way, f"Outfall {number}"),
                number=number,
                way=group.way,
                geometry=group.geometry,
                side=wording.compass(group.bearing_deg(plan.site)),
                structure=group.structure,
                area=areas.get(label, EMPTY),
                onsite_acres=_acres(onsite_sqft, group),
                offsite_acres=_acres(offsite_sqft, group),
                disturbed_acres=None if disturbed_sqft is None else _acres(disturbed_sqft, group),
            )
        )
    return tuple(sorted(discharges, key=lambda found: found.way not in OUTFALL_WAYS))


def _acres(exit_sqft: Floats, group: Group) -> float:
    return float(exit_sqft[group.members].sum()) / SQFT_PER_ACRE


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
    cells = f"Runoff was routed on {wording.feet(runoff.cell_ft)} cells"
    if upslope.rings:
        cells += (
            f" within {REACHES_FT[0]} ft of the site, growing to "
            f"{wording.feet(upslope.rings[-1].network.grid.cell_ft)} further upslope"
        )
    notes.assume(f"{cells}. Depressions fill and spill, and inlets take all that reaches them.")
    if not runoff.upslope_is_complete:
        far = len(upslope.rings) == len(REACHES_FT) - 1
        miles = wording.trimmed(REACHES_FT[-1] * CONTEXT / FEET_PER_MILE, 1)
        notes.warn(
            f"The DEM{f', or the {miles} miles searched,' if far else ''} ends before the upslope "
            f"area closes, so its {wording.acres(runoff.upslope_acres)} are a minimum: "
            "use a DEM that reaches the divide."
        )
    used = {pipe.culvert.id for pipe in network.pipes}
    for culvert in plan.of(Kind.CULVERT):
        is_present = culvert.only_in in (None, runoff.condition)
        if is_present and culvert.id not in used and culvert.geometry.intersects(plan.site):
            notes.warn(
                f"Culvert '{culvert.name}' carries no flow here, since an end is off the DEM or "
                "far from the site: shorten it, or give an inlet in its place."
            )
    is_level = exits.on_site & (network.ponded_ft == 0)
    is_level &= (network.ground_ft.ravel()[network.receiver] == network.ground_ft.ravel()).reshape(
        is_level.shape
    )
    if (share := is_level.sum() / exits.on_site.sum()) >= 0.02:
        notes.assume(
            f"{wording.share(share)} of the site is dead level, and drains to its nearest edge."
        )
