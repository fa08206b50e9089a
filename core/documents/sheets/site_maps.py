"""What goes on each of the maps that 105-9 asks for."""

from collections.abc import Iterable

import shapely
from shapely import Geometry

from ... import wording
from ...analysis.site_analysis import SiteAnalysis
from ...model.grid import Bounds
from ...model.grounds import Condition
from ...model.layers import EXISTING_DEM, LAYERS, PROPOSED_DEM, USGS_MAP
from ...model.paperwork import GradingState
from ...model.plan import Plan
from ...model.roles import Role
from ...model.sheet_options import ENGINEERS_SCALES, MapSeries, Paper
from . import base_map, design, drainage, notes
from .columns import BlockBuilder, NoteBlock
from .drawing import MapDrawing, MapTopography, SheetContext, work_extent
from .pages import MapContent, centred, fits

EXISTING, PROPOSED = Condition.EXISTING, Condition.PROPOSED
MARGIN_FT = 40
WIDE_INTERVALS_FT = [2.0, 5.0, 10.0, 20.0, 50.0]
SURROUNDINGS = [role for role, spec in LAYERS.items() if not spec.is_design][::-1]
DESIGN = [role for role, spec in LAYERS.items() if spec.is_design]

# About half of a quadrangle's height, and enough to fill the largest sheet at 1000 ft per inch.
MIN_USGS_SIDE_FT = 30_000
MIN_USGS_FEET_PER_INCH = 1000


def extent_needed(series: MapSeries, analysis: SiteAnalysis) -> Geometry:
    """Returns the ground that a site map must take in."""
    work, adjacent_ft = work_extent(analysis), analysis.rules.adjacent_land.limit
    if series is MapSeries.EXISTING:
        return shapely.union(analysis.plan.site.buffer(adjacent_ft), work)
    water = analysis.min_water_clearance
    if series is MapSeries.HOME and water and water.feet <= adjacent_ft:
        work = shapely.union(work, water.line)
    return work.buffer(MARGIN_FT)


def existing_map(context: SheetContext, blocks: BlockBuilder) -> MapContent:
    """Draws the existing site map of 105-9(b)(5), with its drainage, soils and vegetation."""
    plan, topography, runoff = context.plan, context.topography, context.runoff(EXISTING)
    drawing = MapDrawing(context.feet_per_inch)
    _draw_base(drawing, context, EXISTING)
    base_map.draw_vegetation(drawing, context, in_detail=True)
    base_map.draw_soils(drawing, context)
    design.draw_limits(drawing, context, with_size=False)
    drainage.draw_worst_slopes(drawing, context, GradingState.STRIPPED)
    if runoff:
        drainage.draw_areas(drawing, plan, runoff, topography)
    extent = extent_needed(MapSeries.EXISTING, context.analysis)
    drainage.draw_slopes(drawing, topography, EXISTING, extent)
    return MapContent(
        MapSeries.EXISTING,
        drawing,
        extent,
        _credits(blocks, context, [*SURROUNDINGS, Role.DISTURBANCE], [EXISTING_DEM]),
        [
            notes.drainage_table(blocks, plan, runoff, topography),
            *notes.peak_flow_tables(blocks, context, EXISTING),
            notes.flow_notes(blocks, context, notes.has_peaks(context, EXISTING)),
            *notes.woodland_tables(blocks, context),
        ],
    )


def proposed_map(context: SheetContext, blocks: BlockBuilder) -> MapContent:
    """Draws the proposed site map of 105-9(b)(6), with its schedule, quantities and notes."""
    drawing = _design(context, with_vegetation=False)
    drainage.draw_worst_slopes(drawing, context, GradingState.GRADED)
    roles = [role for role in (*SURROUNDINGS, *DESIGN) if role is not Role.LAND_COVER]
    return MapContent(
        MapSeries.PROPOSED,
        drawing,
        extent_needed(MapSeries.PROPOSED, context.analysis),
        _credits(blocks, context, roles, [EXISTING_DEM, PROPOSED_DEM]),
        [
            notes.schedule_table(blocks, context),
            notes.controls_table(blocks, context),
            notes.drafts_note(blocks, context),
            notes.stockpiles_table(blocks, context),
            *notes.quantities_tables(blocks, context),
            *notes.soil_loss_tables(blocks, context),
            notes.stabilization_notes(blocks, context),
            notes.maintenance_notes(blocks, context),
            notes.stormwater_notes(blocks, context),
            notes.general_notes(blocks, context),
        ],
    )


def home_map(context: SheetContext, blocks: BlockBuilder) -> MapContent:
    """Draws the single map that 105-9(a)(3) to (5) ask of a one- or two-family home."""
    return MapContent(
        MapSeries.HOME,
        _design(context, with_vegetation=True),
        extent_needed(MapSeries.HOME, context.analysis),
        _credits(blocks, context, [*SURROUNDINGS, *DESIGN], [EXISTING_DEM, PROPOSED_DEM]),
        [
            notes.utilities_table(blocks, context),
            notes.schedule_table(blocks, context),
            notes.controls_table(blocks, context),
            notes.drafts_note(blocks, context),
            notes.stockpiles_table(blocks, context),
            *notes.quantities_tables(blocks, context),
            notes.stabilization_notes(blocks, context),
            notes.maintenance_notes(blocks, context),
            notes.general_notes(blocks, context),
        ],
    )


def drainage_map(context: SheetContext, blocks: BlockBuilder, paper: Paper) -> MapContent:
    """Draws the map of 105-9(b)(5)f on one sheet, however small a scale the upslope land takes."""
    analysis, plan, frame = context.analysis, context.plan, paper.map_frame(paper.max_columns > 3)
    runoff, final = analysis.runoffs.final, plan.grounds.final.condition
    drained = shapely.union(plan.site, runoff.upslope)
    whole = Bounds.of(drained)
    whole = whole.grown(0.06 * max(whole.width_ft, whole.height_ft))
    scales = [scale for scale in ENGINEERS_SCALES if scale >= context.feet_per_inch]
    drawing = MapDrawing(next((s for s in scales if fits(whole, frame, s)), scales[-1]))
    topography = context.topography
    if not topography.grid.footprint.contains(whole.box()) or drawing.feet_per_inch != scales[0]:
        shown = centred(whole, paper.map_frame(0), drawing.feet_per_inch).bounds
        intervals_ft = [ft for ft in WIDE_INTERVALS_FT if ft >= drawing.feet_per_inch / 100]
        topography = MapTopography(
            analysis, shown, drawing.feet_per_inch, intervals_ft or WIDE_INTERVALS_FT[-1:]
        )

    base_map.draw_boundary(drawing, plan, with_lengths=False)
    base_map.draw_waters(drawing, plan, final)
    base_map.draw_roads(drawing, plan, final)
    for condition in plan.grounds.by_condition():
        base_map.draw_contours(drawing, topography, condition)
    for role in (Role.CULVERTS, Role.INLETS):
        for feature in base_map.features_shown(plan, role, final):
            drawing.draw(base_map.pen_of(feature), feature.geometry)
    design.draw_limits(drawing, context, with_size=False)
    drainage.draw_areas(drawing, plan, runoff, topography)
    drainage.draw_tributaries(drawing, plan, runoff)
    drawing.draw("upslope", runoff.upslope)
    for site in filter(None, [analysis.hydrology.of(final)]):
        drawing.draw(
            "longest_path",
            shapely.MultiLineString([area.whole.path for area in site.areas if area.whole.storms]),
        )
    acres = wording.acres(runoff.upslope_acres) + ("" if runoff.upslope_is_complete else " or more")
    drawing.call_out(f"Upslope land\n{acres}", runoff.upslope, is_strong=True)
    drainage.draw_slopes(drawing, topography, final, drained.difference(topography.graded_area))

    roles = [
        Role.SITE,
        Role.PARCELS,
        Role.LAND_COVER,
        Role.SOILS,
        *base_map.WATERS,
        Role.ROADS,
        Role.CULVERTS,
    ]
    rasters = [EXISTING_DEM, PROPOSED_DEM][: 1 + bool(plan.proposed)]
    return MapContent(
        MapSeries.DRAINAGE,
        drawing,
        whole.box(),
        [
            notes.datums_notes(blocks, context, topography.interval_ft),
            notes.sources_table(blocks, context, [*roles, Role.INLETS, Role.DISTURBANCE], rasters),
        ],
        [
            notes.drainage_table(blocks, plan, runoff, topography),
            *notes.peak_flow_tables(blocks, context, final),
            notes.flow_notes(blocks, context, notes.has_peaks(context, final)),
        ],
    )


def _draw_base(drawing: MapDrawing, context: SheetContext, condition: Condition) -> None:
    plan = context.plan
    base_map.draw_boundary(drawing, plan)
    base_map.draw_contours(drawing, context.topography, EXISTING)
    base_map.draw_waters(drawing, plan, condition)
    base_map.draw_roads(drawing, plan, condition)
    base_map.draw_structures_and_pipes(drawing, context, condition)


def _design(context: SheetContext, *, with_vegetation: bool) -> MapDrawing:
    drawing = MapDrawing(context.feet_per_inch)
    _draw_base(drawing, context, PROPOSED)
    base_map.draw_contours(drawing, context.topography, PROPOSED)
    base_map.draw_vegetation(drawing, context, in_detail=with_vegetation)
    design.draw_limits(drawing, context, with_size=True)
    design.draw_stockpiles(drawing, context)
    design.draw_controls(drawing, context)
    design.draw_utilities(drawing, context)
    design.draw_steep_slopes(drawing, context)
    if runoff := context.analysis.runoff:
        drainage.draw_discharges(drawing, context.plan, runoff, context.topography)
    drainage.draw_final_slopes(drawing, context)
    return drawing


def _credits(
    blocks: BlockBuilder, context: SheetContext, roles: Iterable[Role], rasters: list[str]
) -> list[NoteBlock]:
    return [
        notes.datums_notes(blocks, context, context.topography.interval_ft),
        notes.sources_table(blocks, context, roles, rasters),
    ]


def usgs_bounds(plan: Plan) -> Bounds:
    """Returns the square of the USGS map that a plan keeps, with the site at its middle."""
    site, centre = Bounds.of(plan.site), plan.site.point_on_surface()
    side_ft = max(MIN_USGS_SIDE_FT, 3 * site.width_ft, 3 * site.height_ft)
    return Bounds.of(centre).grown(side_ft / 2)


def location_exhibit(context: SheetContext, blocks: BlockBuilder, paper: Paper) -> MapContent:
    """Draws the limits of disturbance on the USGS 7.5-minute map, for 105-9(b)(3)b."""
    plan, limits, frame = context.plan, context.analysis.disturbance.limits, paper.map_frame(0)
    widest = usgs_bounds(plan).width_ft / max(frame.width, frame.height)
    drawing = MapDrawing(
        max([MIN_USGS_FEET_PER_INCH, *(s for s in ENGINEERS_SCALES if s <= widest)])
    )
    drawing.draw("exhibit_site", plan.site)
    drawing.draw("exhibit_limits", limits)
    drawing.call_out("SITE", plan.site.boundary, is_strong=True)
    credits = [notes.sources_table(blocks, context, (Role.SITE, Role.DISTURBANCE), (USGS_MAP,))]
    return MapContent(
        MapSeries.LOCATION,
        drawing,
        plan.site,
        [notes.datums_notes(blocks, context, None), *credits],
    )
