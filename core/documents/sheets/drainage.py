"""Draws where water goes: outfalls, divides, flow paths, and arrows down the slopes."""

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...measure.drainage.runoff import Runoff
from ...measure.topography import Topography
from ...model.grid import Bounds, Grid
from ...model.plan import Condition, Plan
from ...model.shapes import lineal
from . import phrases
from .drawing import Arrow, Drawing
from .subject import Subject

ARROW_IN, SHORT_ARROW_IN = 0.55, 0.3
LEAST_NAMED_ACRES = 0.01
# Around the middle of a cell, in cells, where an arrow may go.
NUDGES = np.array(
    sorted(
        ((x / 7, y / 7) for x in range(-2, 3) for y in range(-2, 3)), key=lambda xy: np.hypot(*xy)
    )
)


def draw_discharges(drawing: Drawing, runoff: Runoff) -> None:
    before = runoff.condition is Condition.EXISTING
    for outfall in runoff.outfalls:
        pen, text = (
            ("existing_outfall", f"E{outfall.number}")
            if before
            else ("outfall", str(outfall.number))
        )
        drawing.stamp(pen, text, outfall.geometry)
    for reach in runoff.reaches:
        drawing.draw("reach", reach.geometry)
    for path in runoff.paths:
        if path.is_concentrated:
            drawing.draw("flow", path.line)
            percent = phrases.percent(100 * path.fall_ft / path.line.length)
            drawing.caption(percent if path.fall_ft > 0 else "", path.line)


def draw_areas(drawing: Drawing, plan: Plan, runoff: Runoff) -> None:
    """With the discharges, the whole pattern of drainage."""
    draw_discharges(drawing, runoff)
    before = runoff.condition is Condition.EXISTING
    for path in runoff.paths:
        if not path.is_concentrated:
            drawing.draw("sheet_flow", path.line)
    for pond in runoff.ponds:
        if not pond.is_mapped_water:
            drawing.draw("ponding", pond.polygon)
    areas = [found for found in runoff.discharges if not found.area.is_empty]
    edges = shapely.union_all([found.area.boundary for found in areas], grid_size=0.01)
    divides = shapely.line_merge(lineal(edges.difference(plan.site.boundary.buffer(0.5))))
    drawing.draw("divide", shapely.simplify(divides, 0.03 * drawing.feet_per_inch))
    for found in areas:
        if found.onsite_acres >= LEAST_NAMED_ACRES:
            name = phrases.area_name(found, is_before=before)
            text = f"{name}\n{wording.acres(found.onsite_acres)}"
            drawing.call_out(text, found.area, is_strong=True)


def draw_slopes(
    drawing: Drawing,
    topography: Topography,
    condition: Condition,
    area: Geometry,
    spacing_in: float,
    length_in: float = ARROW_IN,
) -> None:
    if area.is_empty or condition not in topography.heights_ft:
        return
    spacing_ft, bounds = spacing_in * drawing.feet_per_inch, Bounds.of(area)
    grid = Grid.covering(bounds, spacing_ft, (bounds.west, bounds.north))
    shapely.prepare(area)
    for middle in grid.centres(np.arange(grid.shape[0] * grid.shape[1])):
        xy = middle + NUDGES * spacing_ft
        xy = xy[shapely.contains_xy(area, xy)]
        falls = (
            topography.falls(condition, xy, length_in * drawing.feet_per_inch) if len(xy) else []
        )
        places = [(fall.line, phrases.percent(fall.percent)) for fall in falls if fall]
        if places:
            drawing.arrows.append(Arrow(places[:12]))


def draw_final_slopes(drawing: Drawing, subject: Subject) -> None:
    """Closely over the grading, whose side slopes are narrow, and sparsely elsewhere."""
    plan, limits = subject.plan, subject.survey.disturbance.limits
    if plan.surfaces:
        topography, final = subject.ground.topography, plan.conditions[-1]
        draw_slopes(drawing, topography, final, limits, 1.5, SHORT_ARROW_IN)
        draw_slopes(drawing, topography, final, plan.site.difference(limits), 2.6)
