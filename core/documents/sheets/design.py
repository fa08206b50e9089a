"""Draws the work itself: its limits, stockpiles, controls, utilities and steep slopes."""

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...analysis.controls.control import Control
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
from . import label_text
from .base_map import pen_of
from .drawing import Callout, MapDrawing, SheetContext

MAX_CONTROLS_IN_FULL = 20


def draw_limits(drawing: MapDrawing, context: SheetContext, *, with_size: bool) -> None:
    """Draws the limits of disturbance, with another pen if they are only a draft."""
    disturbance = context.analysis.disturbance
    pen = "draft_limits" if disturbance.basis is LimitsBasis.DRAFT else "disturbance"
    drawing.draw(
        pen, disturbance.limits.boundary if not disturbance.limits.is_empty else disturbance.limits
    )
    for piece in parts(disturbance.limits, AREA) if with_size else ():
        area = label_text.no_break(wording.acres(piece.area / SQFT_PER_ACRE))
        text = f"Limits of disturbance, {label_text.area_size(piece)} ({area})"
        drawing.call_out(text, piece.exterior, is_strong=True)


def draw_stockpiles(drawing: MapDrawing, context: SheetContext) -> None:
    """Draws each stockpile, and dimensions its setbacks where they are at all close."""
    rule = context.analysis.rules.stockpile_setback
    for pile in context.analysis.stockpile_clearances:
        toe = pile.stockpile.geometry
        drawing.draw("stockpiles", toe)
        name = label_text.mark_draft(pile_subject(pile.stockpile), pile.stockpile)
        drawing.call_out(name, toe, is_strong=True)
        for clearance in setbacks_shown(pile):
            if clearance.feet <= 4 * rule.limit:
                drawing.dimension(rule.show(clearance.feet).replace(" ft", "'"), clearance.line)


def setbacks_shown(pile: StockpileClearances) -> list[Clearance]:
    """Returns the clearance to the nearest thing, and to the nearest water or corridor."""
    waters = [
        clearance
        for clearance in pile.clearances
        if clearance.to.kind in (*WATER_KINDS, FeatureKind.CORRIDOR)
    ]
    return [
        clearance
        for clearance in pile.clearances
        if clearance is pile.clearances[0] or clearance in waters[:1]
    ]


def is_crowded(context: SheetContext) -> bool:
    """Tells whether the controls go by their tags alone, and leave their sizes to the table."""
    return len(context.controls) > MAX_CONTROLS_IN_FULL


def draw_controls(drawing: MapDrawing, context: SheetContext) -> None:
    """Draws each control, and calls out its tag, type, size and, for a channel, its grade."""
    for control in context.controls:
        shape = control.feature.geometry
        drawing.draw(pen_of(control.feature), _downhill(control, context))
        brief = label_text.mark_draft(
            label_text.no_break(control.tag), control.feature, briefly=True
        )
        if is_crowded(context):
            drawing.call_out(label_text.commas(brief, _grade(control, context)), shape)
            continue
        names_material = "material" in control.type.required_fields
        tag = label_text.mark_draft(label_text.no_break(control.tag), control.feature)
        text = label_text.commas(
            f"{tag} {wording.uncapitalized(control.label)}",
            label_text.control_size(control),
            control.feature.details.get("material") if names_material else None,
            _grade(control, context),
        )
        drawing.callouts.append(Callout(text, shape, brief=brief))


def draw_utilities(drawing: MapDrawing, context: SheetContext) -> None:
    """Draws the new utilities with their sizes, lengths and methods, and any armor."""
    for run in context.plan.with_role(Role.UTILITIES):
        pen = pen_of(run)
        is_unsure = run.kind is FeatureKind.TRENCHLESS and pen == "utilities"
        drawing.draw("utilities.bored" if is_unsure else pen, run.geometry)
        method = wording.uncapitalized(METHOD.label_of(run.detail(METHOD)))
        length = label_text.no_break(f"{label_text.feet(run.geometry.length)} {method}")
        text = label_text.commas(label_text.pipe_label(run, run.name or "utility"), length)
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
        text = f"Slope {face.name}, {label_text.percent(face.percent)} ({face.ratio})"
        arrow = _arrow_down(face.polygon, context)
        drawing.call_out(text, arrow or face.polygon)
        if arrow:
            drawing.draw("slope_arrow", arrow)


def _arrow_down(face: Geometry, context: SheetContext) -> Geometry | None:
    """Returns an arrow down the face, where it is widest and even."""
    inch, topography = context.feet_per_inch, context.topography
    xy = points_in(face, 600)
    room_ft = shapely.distance(face.boundary, shapely.points(xy))
    for index in np.argsort(-room_ft)[:40]:
        [fall] = topography.fall_lines(
            context.plan.grounds.final.condition, xy[[index]], room_ft[index], 0.3
        )
        if fall:
            stretch = np.clip(2 * room_ft[index], 0.3 * inch, 0.6 * inch) / fall.line.length
            return shapely.affinity.scale(fall.line, stretch, stretch)
    return None


def _downhill(control: Control, context: SheetContext) -> Geometry:
    """Turns a channel's line to run downhill, since its arrows follow the line."""
    shape, plan = control.feature.geometry, context.plan
    if control.effect not in CONVEYANCES or control.dimension != LINE or not plan.surfaces:
        return shape
    lines = []
    for line in parts(shape, LINE):
        ends = shapely.get_coordinates(line)[[0, -1]]
        start_ft, end_ft = context.topography.elevation_ft(plan.grounds.final.condition, ends)
        lines.append(line.reverse() if start_ft < end_ft else line)
    return shapely.MultiLineString(lines)


def _grade(control: Control, context: SheetContext) -> str | None:
    if control.effect not in CONVEYANCES or control.dimension != LINE or not context.plan.surfaces:
        return None
    longest = max(parts(control.feature.geometry, LINE), key=lambda line: line.length)
    percent = context.topography.percent_along(context.plan.grounds.final.condition, longest)
    return None if percent is None else label_text.no_break(f"{label_text.percent(percent)} grade")
