"""Where the runoff of each ground leaves the site, in which channels, and what runs onto it."""

import math
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.columns import GRATE_LENGTH_FT, GRATE_WIDTH_FT
from ...model.geometry import parts, polygons_of
from ...model.grid import Ints, Mask
from ...model.grounds import Condition, Ground, PerGround
from ...model.notes import Notes
from ...model.plan import Plan
from ...model.roles import AREA, FeatureKind
from ...progress import Progress
from ...terrain.cells import cells_in, coverage
from ...terrain.contours import outline
from ...terrain.flow.accumulation import accumulate
from ...terrain.flow.splitting import SharedLand
from ...terrain.surfaces import COARSEST_CELL_FT
from ...threads import in_parallel
from ...units import FEET_PER_MILE, SQFT_PER_ACRE
from .channels import (
    BuiltChannel,
    FlowPath,
    PathTracer,
    channel_centrelines,
    concentrated_cells,
    upper_reaches,
)
from .depressions import ClosedDepression, find_depressions
from .discharges import (
    OUTFALL_KINDS,
    Discharge,
    DischargeKind,
    discharge_labels,
    exit_labels,
    find_discharges,
)
from .inlet_capacity import STANDARD_GRATE_FT, Grate
from .nested_grids import CONTEXT, REACHES_FT, RoutedGround
from .surface_routing import build_network
from .windows import sample_window

# Less than this is the width of a cell along a divide, not runoff to plan for.
MIN_ACRES = 0.02
# A channel or a water this near the work is beside it.
BESIDE_FT = 100
# The paths across the upslope land are traced on this many cells, and each drains this share of it.
UPSLOPE_PATH_CELLS, MIN_UPSLOPE_PATH_SHARE = 150_000, 0.03
MIN_NOTED_LEVEL_SHARE = 0.02
MAX_NOTED_INLETS = 4


@dataclass(frozen=True, eq=False)
class RoutedFlow(RoutedGround):
    """A routed ground with its channels and drainage areas, for whatever follows the water."""

    concentrated: Mask
    borderline: Mask
    """Those concentrated cells whose channel is within the grid's own error of being none."""
    labels: Ints
    """The discharge by which each cell leaves the site, counted from 1; 0 if it misses the site."""
    shared: SharedLand | None
    """The land that inlets divide among several discharges. `labels` has only one for each."""

    @property
    def open_labels(self) -> set[int]:
        """Those of the discharges to which land beyond the known ground may drain."""
        cells = np.flatnonzero(self.open_cells)
        if self.shared is None:
            return set(self.labels[cells].tolist())
        totals = self.shared.totals(cells, np.ones(cells.size), self.labels[cells])
        return set(np.flatnonzero(totals).tolist())


@dataclass(frozen=True)
class Runoff:
    """The drainage of one ground, as the lines and areas that a map of it shows."""

    ground: Ground
    cell_ft: float
    extent: Geometry
    """The land, on and beside the site, on which flow paths were looked for."""
    discharges: tuple[Discharge, ...]
    paths: tuple[FlowPath, ...]
    built_channels: tuple[Geometry, ...]
    """The centrelines of the channels that the grading builds, drawn in a layer or not."""
    ponds: tuple[ClosedDepression, ...]
    upslope: Geometry
    """The land off the site that drains onto it."""
    upslope_acres: float
    upslope_is_complete: bool
    """False if the DEM ends below the divide, so that the upslope area is a lower bound."""
    sees_channels: bool
    """False if the DEM is coarse, or ends so close above the site that channels start too late."""
    flow: RoutedFlow = field(compare=False, repr=False)

    @property
    def condition(self) -> Condition:
        """Whether the existing or the proposed pipes and buildings stand on this ground."""
        return self.ground.condition

    @property
    def known_upslope_acres(self) -> float | None:
        """The upslope area, or None if the DEM ends at the site's own line."""
        is_known = self.upslope_is_complete or self.upslope_acres >= MIN_ACRES
        return self.upslope_acres if is_known else None

    @property
    def outfalls(self) -> list[Discharge]:
        """The channels, culverts and inlets by which concentrated flow leaves the site."""
        return [each for each in self.discharges if each.kind in OUTFALL_KINDS]

    @property
    def reaches(self) -> list[Discharge]:
        """The stretches of the boundary across which sheet flow leaves the site."""
        return [each for each in self.discharges if each.kind is DischargeKind.SHEET]

    @property
    def channels(self) -> list[Geometry]:
        """The lines of concentrated flow, drawn downhill."""
        return [path.line for path in self.paths if path.is_concentrated]

    def with_bare_ground(self, bare_ground: Geometry) -> "Runoff":
        """Returns the same drainage, with the disturbed area of each discharge."""
        exits = self.flow.exits
        bare_sqft = exits.total(exits.site_sqft * coverage(bare_ground, self.flow.network.grid))
        found = (replace(each, disturbed_acres=each.acres(bare_sqft)) for each in self.discharges)
        return replace(self, discharges=tuple(found))


def work_area(plan: Plan) -> Geometry:
    """Returns the site, with those of the limits and the stockpiles that reach beyond it."""
    drawn = (each.geometry for each in plan.of(FeatureKind.DISTURBANCE, FeatureKind.STOCKPILE))
    return shapely.union_all([plan.site, *(each for each in drawn if not plan.site.covers(each))])


def measure_runoffs(
    plan: Plan,
    routing: PerGround[RoutedGround],
    built: PerGround[list[BuiltChannel]],
    work: Geometry,
    notes: Notes,
    progress: Progress,
) -> PerGround[Runoff]:
    """Returns the drainage of each routed ground, with the channels on and beside the `work`."""
    tasks = (
        partial(measure_runoff, plan, each, built[each.ground], work, progress) for each in routing
    )
    runoffs = PerGround.of(plan.grounds, in_parallel(tasks))
    _note_borderline_outfalls(runoffs.final, notes)
    _note_open_upslope(runoffs.final, notes)
    _note_idle_culverts(plan, runoffs.final.flow, notes)
    _note_bypasses(runoffs.final.flow, notes)
    _note_level_ground(runoffs.final.flow, notes)
    return runoffs


def upslope_flow_paths(plan: Plan, runoff: Runoff) -> list[Geometry]:
    """Returns the main flow paths across the upslope land, drawn downhill.

    They show the pattern on a map, and no figure is taken from them.
    """
    if runoff.upslope.is_empty:
        return []
    axes = runoff.flow.upslope.axes
    bounds = axes.bounds_of(runoff.upslope, plan.site)
    cell_ft = max(math.sqrt(bounds.area_sqft / UPSLOPE_PATH_CELLS), runoff.cell_ft)
    window = sample_window(plan, axes, bounds.grown(10 * cell_ft), cell_ft)
    grid, sewer = window.grid, runoff.flow.network.sewer
    network = build_network(plan, runoff.ground, window, sewer, Progress())
    is_upslope = coverage(runoff.upslope, grid) > 0.5
    tributary_sqft = accumulate(network.receiver, is_upslope.ravel() * np.float64(grid.cell_sqft))
    min_acres = max(plan.settings.channel_acres, MIN_UPSLOPE_PATH_SHARE * runoff.upslope_acres)
    tracer = PathTracer(network, tributary_sqft, tributary_sqft >= min_acres * SQFT_PER_ACRE)
    return [path.line for path in tracer.channels(is_upslope, min_acres)]


def measure_runoff(
    plan: Plan, routed: RoutedGround, built: list[BuiltChannel], work: Geometry, progress: Progress
) -> Runoff:
    """Returns the drainage of one routed ground."""
    network, exits, upslope = routed.network, routed.exits, routed.upslope
    grid, tributary_sqft = network.grid, routed.tributary_sqft
    concentrated, borderline = concentrated_cells(plan, routed, built)

    progress.stop_if_cancelled()
    clockwise = find_discharges(plan, routed, concentrated)
    discharges = tuple(sorted(clockwise, key=lambda each: each.kind not in OUTFALL_KINDS))
    labels = discharge_labels(discharges, exits)

    progress.stop_if_cancelled()
    adjacent = cells_in(upslope.axes.around(REACHES_FT[0]), grid)
    tracer = PathTracer(network, tributary_sqft, concentrated)
    channels = tracer.channels(adjacent, plan.settings.channel_acres)
    channels = [path for path in channels if path.line.dwithin(work, BESIDE_FT)]
    channels += upper_reaches(built, channels, routed)

    progress.stop_if_cancelled()
    drains = exits.drains_to_site
    offsite = upslope.polygon(network, drains).difference(plan.site)
    ends_near = (drains & adjacent).ravel()[upslope.own_open_cells(0, network)].any()
    ponds = find_depressions(plan, network, tributary_sqft, adjacent & drains, routed.sinks)
    return Runoff(
        ground=routed.ground,
        cell_ft=grid.cell_ft,
        extent=outline(adjacent & network.has_ground, grid),
        discharges=discharges,
        paths=(*channels, *tracer.sheet_flow(clockwise, exits)),
        built_channels=channel_centrelines(built),
        ponds=tuple(ponds),
        upslope=_without_slivers(offsite, grid.cell_ft),
        upslope_acres=sum(discharge.offsite_acres for discharge in discharges),
        upslope_is_complete=not (routed.open_cells & drains.ravel()).any(),
        sees_channels=not ends_near and plan.grounds.first.surface.cell_ft <= COARSEST_CELL_FT,
        flow=RoutedFlow(
            **vars(routed),
            concentrated=concentrated,
            borderline=borderline,
            labels=labels,
            shared=exits.shared
            and exits.shared.grouped(np.append(0, exit_labels(discharges, exits))),
        ),
    )


def _without_slivers(area: Geometry, cell_ft: float) -> Geometry:
    cores = area.buffer(-cell_ft, quad_segs=2)
    cores = cores.buffer(1.5 * cell_ft, join_style="mitre", mitre_limit=2)
    kept = [part for part in parts(area & cores, AREA) if part.area >= 25 * cell_ft**2]
    return polygons_of(shapely.MultiPolygon(kept))


def _note_borderline_outfalls(runoff: Runoff, notes: Notes) -> None:
    is_borderline = runoff.flow.borderline[runoff.flow.exits.cells]
    channels = (each for each in runoff.discharges if each.kind is DischargeKind.CHANNEL)
    if names := [each.name for each in channels if is_borderline[each.exit_indexes[0]]]:
        notes.assume(
            "The flow at {outfalls} counts as concentrated, though its land or its depth is "
            "only just enough for that.",
            outfalls=wording.listed(names),
        )


def _note_open_upslope(runoff: Runoff, notes: Notes) -> None:
    if runoff.upslope_is_complete:
        return
    area = wording.acres(runoff.upslope_acres)
    if len(runoff.flow.upslope.outer_windows) == len(REACHES_FT) - 1:
        notes.warn(
            "The DEM, or the {miles} miles searched, ends before the drainage divide, so the "
            "upslope area may be far more than {area}: use a DEM that reaches the divide.",
            miles=wording.trimmed(REACHES_FT[-1] * CONTEXT / FEET_PER_MILE, 1),
            area=area,
        )
    else:
        notes.warn(
            "The DEM ends before the drainage divide, so the upslope area may be far more than "
            "{area}: use a DEM that reaches the divide.",
            area=area,
        )


def _note_idle_culverts(plan: Plan, routed: RoutedGround, notes: Notes) -> None:
    used = {culvert_id for pipe in routed.network.pipes for culvert_id in pipe.culvert_ids}
    for culvert in plan.present(routed.ground.condition, FeatureKind.CULVERT):
        if culvert.id not in used and culvert.geometry.intersects(plan.site):
            notes.warn(
                "Culvert '{name}' carries no flow here, since an end is off the DEM or far "
                "from the site: shorten it, or give an inlet in its place.",
                name=culvert.name,
            )


def _note_bypasses(flow: RoutedFlow, notes: Notes) -> None:
    cells = (each.cell for each in flow.split.splits if flow.labels[each.cell])
    inlets = [flow.network.inlets[cell].structure for cell in cells]
    unsized = [
        e for e in inlets if Grate.of(e) != Grate(*map(e.detail, (GRATE_LENGTH_FT, GRATE_WIDTH_FT)))
    ]
    if names := dict.fromkeys(each.phrase for each in unsized):
        notes.assume(
            "Some runoff bypasses {inlets}. A grate of no clear size is taken as {size} ft by "
            "{size} ft: give grate_length_ft and grate_width_ft for any other.",
            inlets=wording.listed(wording.first_few(names, MAX_NOTED_INLETS)),
            size=wording.trimmed(STANDARD_GRATE_FT),
        )


def _note_level_ground(routed: RoutedGround, notes: Notes) -> None:
    network, on_site = routed.network, routed.exits.on_site
    has_no_fall = network.ground_ft.take(network.receiver) == network.ground_ft.ravel()
    is_level = on_site & (network.ponded_ft == 0) & has_no_fall.reshape(on_site.shape)
    if (share := is_level.sum() / on_site.sum()) >= MIN_NOTED_LEVEL_SHARE:
        notes.assume(
            "{share} of the site is dead level, and drains to its nearest edge.",
            share=wording.percent_of_whole(share),
        )
