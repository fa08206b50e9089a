"""Draws where water goes: outfalls, divides, flow paths, slope arrows and the worst slopes."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry
from shapely.ops import substring

from ... import wording
from ...analysis.drainage.runoff import Runoff, upslope_flow_paths
from ...analysis.topography import Topography
from ...model.columns import STRUCTURE_KIND
from ...model.geometry import lines_of, parts, polygons_of
from ...model.grid import Bounds, Grid
from ...model.grounds import Condition
from ...model.paperwork import GradingState
from ...model.plan import Plan
from ...model.roles import LINE, OPEN_WATER, FeatureKind
from .drawing import MapDrawing, NumberedSymbol, SheetContext
from .label_text import feet, no_break, percent

MIN_NAMED_ACRES = 0.01
BESIDE_CARRIER_FT = 4
SHORTEST_FLOW_FT, GRADE_EVERY_IN = 15, 4.0
# Around the middle of a cell, in cells, where an arrow may go.
STEPS = [(x / 11, y / 11) for x in range(-4, 5) for y in range(-4, 5)]
NUDGES = np.array(sorted(STEPS, key=lambda xy: np.hypot(*xy)))


def draw_worst_slopes(drawing: MapDrawing, context: SheetContext, ground: GradingState) -> None:
    """Draws the slope that governs each area's soil loss, with its length and grade."""
    for loss, _ in context.analysis.soil_loss.calculated:
        if (slope := loss.slopes.get(ground)) and slope.line:
            drawing.draw("slopes", slope.line)
            size = no_break(f"{feet(slope.length_ft)} at {percent(slope.percent)}")
            drawing.call_out(f"{loss.area.discharge.area_name()} slope, {size}", slope.line)


@dataclass(frozen=True)
class ArrowSpacing:
    """How far apart and how long slope arrows are, and how even the ground under one must be."""

    spacing_in: float
    length_in: float
    measured_share: float
    """Of the arrow's length."""
    tolerance: float


OVER_GROUND = ArrowSpacing(2.5, 0.55, 1.0, 0.15)
# Side slopes are narrow, and a figure taken across a crest would be that of neither side.
OVER_GRADING = ArrowSpacing(1.5, 0.32, 0.5, 0.02)


def draw_discharges(
    drawing: MapDrawing, plan: Plan, runoff: Runoff, topography: Topography
) -> None:
    """Draws the numbered outfalls, the sheet-flow reaches, and the channels with their grades."""
    condition = runoff.condition
    pen, prefix = ("existing_outfall", "E") if condition is Condition.EXISTING else ("outfall", "")
    for outfall in runoff.outfalls:
        symbol = NumberedSymbol(pen, f"{prefix}{outfall.number}", outfall.geometry)
        drawing.numbered_symbols.append(symbol)
    for reach in runoff.reaches:
        drawing.draw("reach", reach.geometry)
    # What shows the flow already, and has no slope of the ground to give.
    carriers = plan.present(condition, FeatureKind.CULVERT, *OPEN_WATER)
    hidden = shapely.union_all([f.geometry.buffer(BESIDE_CARRIER_FT) for f in carriers])
    ponded = shapely.union_all([pond.polygon for pond in runoff.ponds])
    lines = parts(shapely.MultiLineString(runoff.channels).difference(hidden), LINE)
    for line in (line for line in lines if line.length >= SHORTEST_FLOW_FT):
        drawing.draw("flow", line)
        count = max(1, round(line.length / (GRADE_EVERY_IN * drawing.feet_per_inch)))
        for number in range(count):
            piece = substring(line, number / count, (number + 1) / count, normalized=True)
            grade = topography.percent_along(condition, piece)
            if grade is not None and not piece.intersects(ponded):
                drawing.label_line(percent(grade), piece)


def draw_areas(drawing: MapDrawing, plan: Plan, runoff: Runoff, topography: Topography) -> None:
    """Draws the whole pattern of drainage: discharges, sheet flow, ponding, divides and areas."""
    draw_discharges(drawing, plan, runoff, topography)
    is_existing = runoff.condition is Condition.EXISTING
    for path in runoff.paths:
        if not path.is_concentrated:
            drawing.draw("sheet_flow", path.line)
    for pond in runoff.ponds:
        if not pond.is_mapped_water:
            drawing.draw("ponding", pond.polygon)
    areas = [found for found in runoff.discharges if not found.area.is_empty]
    edges = shapely.union_all([found.area.boundary for found in areas], grid_size=0.01)
    # Where the site or the DEM ends, there is no divide.
    outer = polygons_of(shapely.union_all([found.area.buffer(0.05) for found in areas])).boundary
    divides = shapely.line_merge(lines_of(edges.difference(outer.buffer(0.5))))
    drawing.draw("divide", shapely.simplify(divides, 0.03 * drawing.feet_per_inch))
    for found in areas:
        if found.onsite_acres >= MIN_NAMED_ACRES:
            name = found.area_name(is_before=is_existing)
            text = f"{name}\n{wording.acres(found.onsite_acres)}"
            drawing.call_out(text, found.area, is_strong=True)


def draw_tributaries(drawing: MapDrawing, plan: Plan, runoff: Runoff) -> None:
    """Draws the off-site channels, as far as the flow paths that are drawn beside the site."""
    drawn = shapely.MultiLineString(runoff.channels).buffer(0.1 * drawing.feet_per_inch)
    upslope = shapely.MultiLineString(upslope_flow_paths(plan, runoff))
    for line in parts(upslope.difference(drawn), LINE):
        if line.length > 0.3 * drawing.feet_per_inch:
            drawing.draw("tributary", line)


def draw_slopes(
    drawing: MapDrawing,
    topography: Topography,
    condition: Condition,
    area: Geometry,
    arrows: ArrowSpacing = OVER_GROUND,
) -> None:
    """Spreads arrows over the area, each pointing downhill with its grade in percent."""
    if area.is_empty or condition not in topography.elevations_ft:
        return
    spacing_ft, bounds = arrows.spacing_in * drawing.feet_per_inch, Bounds.of(area)
    grid = Grid.covering(bounds, spacing_ft, (bounds.west, bounds.north))
    measured_ft = arrows.length_in * arrows.measured_share * drawing.feet_per_inch
    stretch = 1 / arrows.measured_share
    shapely.prepare(area)
    for middle in grid.centres(np.arange(grid.shape[0] * grid.shape[1])):
        xy = middle + NUDGES * spacing_ft
        xy = xy[shapely.contains_xy(area, xy)]
        found = topography.fall_lines(condition, xy, measured_ft, arrows.tolerance)
        if falls := [*filter(None, found)][:24:2]:
            lines = [shapely.affinity.scale(fall.line, stretch, stretch) for fall in falls]
            grades = [percent(fall.percent) for fall in falls]
            drawing.arrows.append(list(zip(lines, grades, strict=True)))


def draw_final_slopes(drawing: MapDrawing, context: SheetContext) -> None:
    """Sets arrows closely over the grading's narrow side slopes, and sparsely elsewhere."""
    plan, topography = context.plan, context.topography
    built = plan.of(FeatureKind.STRUCTURE)
    roofs = shapely.union_all([f.geometry for f in built if f.detail(STRUCTURE_KIND) == "building"])
    graded, final = topography.graded_area, plan.grounds.final.condition
    draw_slopes(drawing, topography, final, graded.difference(roofs), OVER_GRADING)
    draw_slopes(drawing, topography, final, plan.site.difference(graded).difference(roofs))
    for pad, elevation_ft in topography.level_pads():
        if (open_pad := pad.difference(roofs)).area >= drawing.feet_per_inch**2 / 2:
            drawing.call_out(f"Level at {elevation_ft:.2f}", open_pad)
