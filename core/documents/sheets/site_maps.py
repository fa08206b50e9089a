"""What goes on each of the maps that 105-9 asks for."""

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
from ...model.sheet_options import ENGINEERS_SCALES, MapSeries
from . import base_map, design, drainage, notes
from .drawing import MapDrawing, MapTopography, SheetContext, work_extent
from .pages import MapContent, centred, fits

EXISTING, PROPOSED = Condition.EXISTING, Condition.PROPOSED
MARGIN_FT = 40
WIDE_INTERVALS_FT = [2.0, 5.0, 10.0, 20.0, 50.0]
SURROUNDINGS = [role for role, spec in LAYERS.items() if not spec.is_design][::-1]
DESIGN = [role for role, spec in LAYERS.items() if spec.is_design]
DRAINAGE_SOURCES = (
    *(Role.SITE, Role.PARCELS, Role.LAND_COVER, Role.SOILS, *base_map.WATERS),
    *(Role.ROADS, Role.CULVERTS, Role.STORM_PIPES, Role.INLETS, Role.DISTURBANCE),
)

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


def map_content(series: MapSeries, context: SheetContext) -> MapContent:
    """Draws one of the maps, and writes the notes that go beside it."""
    makers = {
        MapSeries.EXISTING: _existing_map,
        MapSeries.DRAINAGE: _drainage_map,
        MapSeries.LOCATION: _location_exhibit,
    }
    return makers[series](context) if series in makers else _design_map(series, context)


def _existing_map(context: SheetContext) -> MapContent:
    """Draws the existing site map of 105-9(b)(5), with its drainage, soils and vegetation."""
    plan, topography, runoff = context.plan, context.topography, context.analysis.runoffs.existing
    drawing = _base_map(context, EXISTING)
    base_map.draw_vegetation(drawing, context, in_detail=True)
    base_map.draw_land_cover(drawing, plan, EXISTING)
    base_map.draw_soils(drawing, context)
    design.draw_limits(drawing, context, with_size=False)
    drainage.draw_worst_slopes(drawing, context, GradingState.STRIPPED)
    if runoff:
        drainage.draw_areas(drawing, plan, runoff, topography)
    extent = extent_needed(MapSeries.EXISTING, context.analysis)
    drainage.draw_slopes(drawing, topography, EXISTING, extent)
    sources = notes.sources_table(context, [*SURROUNDINGS, Role.DISTURBANCE], [EXISTING_DEM])
    credits = [notes.datums_notes(context, topography.interval_ft), sources]
    blocks = notes.drainage_notes(context, runoff, topography) + notes.woodland_tables(context)
    return MapContent(MapSeries.EXISTING, drawing, extent, credits, blocks)


def _design_map(series: MapSeries, context: SheetContext) -> MapContent:
    """Draws the proposed site map of 105-9(b)(6), or a home's one map, of 105-9(a)(3) to (5)."""
    plan, topography, is_home = context.plan, context.topography, series is MapSeries.HOME
    drawing = _base_map(context, PROPOSED)
    base_map.draw_contours(drawing, topography, PROPOSED)
    base_map.draw_vegetation(drawing, context, in_detail=is_home)
    if is_home:
        base_map.draw_land_cover(drawing, plan, PROPOSED)
    design.draw_limits(drawing, context, with_size=True)
    design.draw_stockpiles(drawing, context)
    design.draw_controls(drawing, context)
    design.draw_utilities(drawing, context)
    design.draw_steep_slopes(drawing, context)
    if runoff := context.analysis.runoff:
        drainage.draw_discharges(drawing, plan, runoff, topography)
        drainage.draw_final_slopes(drawing, context)
    if not is_home:
        drainage.draw_worst_slopes(drawing, context, GradingState.GRADED)
    roles = [role for role in (*SURROUNDINGS, *DESIGN) if is_home or role is not Role.LAND_COVER]
    sources = notes.sources_table(context, roles, [EXISTING_DEM, PROPOSED_DEM])
    credits = [notes.datums_notes(context, topography.interval_ft), sources]
    blocks = notes.design_notes(context, is_home=is_home)
    return MapContent(series, drawing, extent_needed(series, context.analysis), credits, blocks)


def _drainage_map(context: SheetContext) -> MapContent:
    """Draws the map of 105-9(b)(5)f on one sheet, however small a scale the upslope land takes."""
    analysis, plan, paper = context.analysis, context.plan, context.paper
    runoff, final = analysis.runoffs.final, plan.grounds.final.condition
    drained = shapely.union(plan.site, runoff.upslope)
    whole, frame = Bounds.of(drained), paper.map_frame(paper.max_columns > 3)
    whole = whole.grown(0.06 * max(whole.width_ft, whole.height_ft))
    scales = [scale for scale in ENGINEERS_SCALES if scale >= context.feet_per_inch]
    scale = next((each for each in scales if fits(whole, frame, each)), scales[-1])
    drawing, topography = MapDrawing(scale), context.topography
    if not topography.grid.footprint.contains(whole.box()) or scale != scales[0]:
        shown = centred(whole, paper.map_frame(0), scale).bounds
        intervals_ft = [ft for ft in WIDE_INTERVALS_FT if ft >= scale / 100]
        topography = MapTopography(analysis, shown, scale, intervals_ft or WIDE_INTERVALS_FT[-1:])

    base_map.draw_boundary(drawing, plan, with_lengths=False)
    base_map.draw_layers(drawing, plan, base_map.WATERS, final)
    base_map.draw_roads(drawing, plan, final)
    for condition in plan.grounds.by_condition():
        base_map.draw_contours(drawing, topography, condition)
    for role in (Role.CULVERTS, Role.STORM_PIPES, Role.INLETS):
        for feature in base_map.features_shown(plan, role, final):
            drawing.draw(base_map.pen_of(feature), feature.geometry)
    design.draw_limits(drawing, context, with_size=False)
    drainage.draw_areas(drawing, plan, runoff, topography)
    drainage.draw_tributaries(drawing, plan, runoff)
    drawing.draw("upslope", runoff.upslope)
    if site := analysis.hydrology.sites.named(runoff.ground.name):
        paths = [area.whole.path for area in site.areas if area.whole.storms]
        drawing.draw("longest_path", shapely.MultiLineString(paths))
    acres = wording.acres(runoff.upslope_acres) + ("" if runoff.upslope_is_complete else " or more")
    drawing.call_out(f"Upslope land\n{acres}", runoff.upslope, is_strong=True)
    drainage.draw_slopes(drawing, topography, final, drained.difference(topography.graded_area))

    rasters = [EXISTING_DEM, PROPOSED_DEM][: 1 + bool(plan.proposed)]
    sources = notes.sources_table(context, DRAINAGE_SOURCES, rasters)
    credits = [notes.datums_notes(context, topography.interval_ft), sources]
    blocks = notes.drainage_notes(context, runoff, topography)
    return MapContent(MapSeries.DRAINAGE, drawing, whole.box(), credits, blocks)


def _base_map(context: SheetContext, condition: Condition) -> MapDrawing:
    plan, drawing = context.plan, MapDrawing(context.feet_per_inch)
    base_map.draw_boundary(drawing, plan)
    base_map.draw_contours(drawing, context.topography, EXISTING)
    base_map.draw_layers(drawing, plan, base_map.plain_roles(condition), condition)
    base_map.draw_roads(drawing, plan, condition)
    base_map.draw_structures_and_pipes(drawing, context, condition)
    return drawing


def usgs_bounds(plan: Plan) -> Bounds:
    """Returns the square of the USGS map that a plan keeps, with the site at its middle."""
    site, centre = Bounds.of(plan.site), plan.site.point_on_surface()
    side_ft = max(MIN_USGS_SIDE_FT, 3 * site.width_ft, 3 * site.height_ft)
    return Bounds.of(centre).grown(side_ft / 2)


def _location_exhibit(context: SheetContext) -> MapContent:
    """Draws the limits of disturbance on the USGS 7.5-minute map, for 105-9(b)(3)b."""
    plan, frame = context.plan, context.paper.map_frame(0)
    widest = usgs_bounds(plan).width_ft / max(frame.width, frame.height)
    scales = [scale for scale in ENGINEERS_SCALES if scale <= widest]
    drawing = MapDrawing(max([MIN_USGS_FEET_PER_INCH, *scales]))
    drawing.draw("exhibit_site", plan.site)
    drawing.draw("exhibit_limits", context.analysis.disturbance.limits)
    drawing.call_out("SITE", plan.site.boundary, is_strong=True)
    sources = notes.sources_table(context, (Role.SITE, Role.DISTURBANCE), (USGS_MAP,))
    credits = [notes.datums_notes(context, None), sources]
    return MapContent(MapSeries.LOCATION, drawing, plan.site, credits)
