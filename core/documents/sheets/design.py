"""Draws the work itself: its limits, stockpiles, controls, utilities and steep slopes."""

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...analysis.distances import Clearance
from ...analysis.disturbance import LimitsBasis
from ...analysis.setbacks import StockpileClearances
from ...analysis.slopes.faces import FaceClass
from ...analysis.topography import points_in
from ...checks.stockpiles import pile_subject
from ...model.columns import METHOD
from ...model.control_types import CONVEYANCES, Effect
from ...model.geometry import parts, polygons_of
from ...model.roles import AREA, LINE, WATER_KINDS, FeatureKind, Role
from ...units import SQFT_PER_ACRE
from .base_map import pen_of
from .drawing import Callout, MapDrawing, SheetContext
from .label_text import (
    area_size,
    commas,
    control_size,
    feet,
    mark_draft,
    no_break,
    percent,
    pipe_label,
)

MAX_CONTROLS_IN_FULL = 20


def draw_limits(drawing: MapDrawing, context: SheetContext, *, with_size: bool) -> None:
    """Draws the limits of disturbance, with another pen if they are only a draft."""
    disturbance = context.analysis.disturbance
    pen = "draft_limits" if disturbance.basis is LimitsBasis.DRAFT else "disturbance"
    for piece in parts(disturbance.limits, AREA):
        drawing.draw(pen, piece.boundary)
        if with_size:
            acres = no_break(wording.acres(piece.area / SQFT_PER_ACRE))
            text = f"Limits of disturbance, {area_size(piece)} ({acres})"
            drawing.call_out(text, piece.exterior, is_strong=True)


def draw_stockpiles(drawing: MapDrawing, context: SheetContext) -> None:
    """Draws each stockpile, and dimensions its setbacks where they are at all close."""
    rule = context.rules.stockpile_setback
    for pile in context.analysis.stockpile_clearances:
        toe = pile.stockpile.geometry
        drawing.draw("stockpiles", toe)
        name = mark_draft(pile_subject(pile.stockpile), pile.stockpile)
        drawing.call_out(name, toe, is_strong=True)
        for clearance in setbacks_shown(pile):
            if clearance.feet <= 4 * rule.limit:
                drawing.dimension(rule.show(clearance.feet).replace(" ft", "'"), clearance.line)


def setbacks_shown(pile: StockpileClearances) -> list[Clearance]:
    """Returns the clearance to the nearest thing, and to the nearest water or corridor."""
    waters = [c for c in pile.clearances if c.to.kind in (*WATER_KINDS, FeatureKind.CORRIDOR)]
    return [c for c in pile.clearances if c is pile.clearances[0] or c in waters[:1]]


def is_crowded(context: SheetContext) -> bool:
    """Tells whether the controls go by their tags alone, and leave their sizes to the table."""
    return len(context.controls) > MAX_CONTROLS_IN_FULL


def draw_controls(drawing: MapDrawing, context: SheetContext) -> None:
    """Draws each control, and calls out its tag, type, size and, for a channel, its grade."""
    for control in context.controls:
        feature, tag, grade = control.feature, no_break(control.tag), None
        shape = feature.geometry
        if control.effect in CONVEYANCES and control.dimension == LINE and context.plan.surfaces:
            shape, grade = _channel(parts(shape, LINE), context)
        drawing.draw(pen_of(feature), shape)
        brief = mark_draft(tag, feature, briefly=True)
        if is_crowded(context):
            drawing.call_out(commas(brief, grade), feature.geometry)
            continue
        name = f"{mark_draft(tag, feature)} {wording.uncapitalized(control.label)}"
        names_material = "material" in control.type.required_fields
        material = feature.details.get("material") if names_material else None
        text = commas(name, control_size(control), material, grade)
        drawing.callouts.append(Callout(text, feature.geometry, brief=brief))


def draw_utilities(drawing: MapDrawing, context: SheetContext) -> None:
    """Draws the new utilities with their sizes, lengths and methods, and any armor."""
    for run in context.plan.with_role(Role.UTILITIES):
        pen = pen_of(run)
        is_unsure = run.kind is FeatureKind.TRENCHLESS and pen == "utilities"
        drawing.draw("utilities.bored" if is_unsure else pen, run.geometry)
        method = wording.uncapitalized(METHOD.label_of(run.detail(METHOD)))
        length = no_break(f"{feet(run.geometry.length)} {method}")
        text = commas(pipe_label(run, run.name or "utility"), length)
        drawing.label_line(text, run.geometry, is_required=True)
    for armor in context.plan.of(FeatureKind.ARMOR):
        drawing.draw("armored", armor.geometry)
        drawing.label_line(armor.name, armor.geometry)


def draw_steep_slopes(drawing: MapDrawing, context: SheetContext) -> None:
    """Labels each face that needs mat with its slope, and hatches it where no mat is drawn."""
    mats = [each.feature.geometry for each in context.controls if each.effect is Effect.SLOPE_MAT]
    matted = polygons_of(shapely.union_all([polygons_of(mat) for mat in mats]))
    for face in context.analysis.slopes.of(FaceClass.MATTING):
        bare = parts(face.polygon.difference(matted), AREA)
        min_sqft = context.plan.settings.least_face_sqft
        drawing.draw("matting", shapely.MultiPolygon([p for p in bare if p.area >= min_sqft]))
        text = f"Slope {face.name}, {percent(face.percent)} ({face.ratio})"
        arrow = _arrow_down(face.polygon, context)
        drawing.call_out(text, arrow or face.polygon)
        if arrow:
            drawing.draw("slope_arrow", arrow)


def _arrow_down(face: Geometry, context: SheetContext) -> Geometry | None:
    """Returns an arrow down the face, where it is widest and even."""
    inch, final = context.feet_per_inch, context.plan.grounds.final.condition
    xy = points_in(face, 600)
    room_ft = shapely.distance(face.boundary, shapely.points(xy))
    for index in np.argsort(-room_ft)[:40]:
        [fall] = context.topography.fall_lines(final, xy[[index]], room_ft[index], 0.3)
        if fall:
            stretch = np.clip(2 * room_ft[index], 0.3 * inch, 0.6 * inch) / fall.line.length
            return shapely.affinity.scale(fall.line, stretch, stretch)
    return None


def _channel(lines: list[Geometry], context: SheetContext) -> tuple[Geometry, str | None]:
    """Returns its lines turned downhill, since their arrows follow them, and its grade."""
    topography, final, downhill = context.topography, context.plan.grounds.final.condition, []
    for line in lines:
        start_ft, end_ft = topography.elevation_ft(final, shapely.get_coordinates(line)[[0, -1]])
        downhill.append(line.reverse() if start_ft < end_ft else line)
    slope = topography.percent_along(final, max(lines, key=shapely.length))
    grade = None if slope is None else no_break(f"{percent(slope)} grade")
    return shapely.MultiLineString(downhill), grade
