"""Draws the job itself: its limits, stockpiles, controls, utilities and steep slopes."""

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...checks.stockpiles import pile_subject
from ...measure.controls import Control
from ...measure.disturbance import Basis
from ...measure.faces import FaceClass
from ...measure.setbacks import Gap, StockpileGaps
from ...measure.topography import points_in
from ...model.details import METHOD
from ...model.roles import WATER_KINDS, Kind, Role
from ...model.shapes import AREA, LINE, areal, parts
from ...units import SQFT_PER_ACRE
from . import phrases
from .base_map import pen_of
from .drawing import Callout, Drawing
from .subject import Subject

CHANNELS = ("swale", "diversion")
MOST_CONTROLS_IN_FULL = 20


def draw_limits(drawing: Drawing, subject: Subject, *, with_size: bool) -> None:
    disturbance = subject.survey.disturbance
    pen = "draft_limits" if disturbance.basis is Basis.DRAFT else "disturbance"
    drawing.draw(
        pen, disturbance.limits.boundary if not disturbance.limits.is_empty else disturbance.limits
    )
    for piece in parts(disturbance.limits, AREA) if with_size else ():
        area = phrases.tied(wording.acres(piece.area / SQFT_PER_ACRE))
        text = f"Limits of disturbance, {phrases.size_of(piece)} ({area})"
        drawing.call_out(text, piece.exterior, is_strong=True)


def draw_stockpiles(drawing: Drawing, subject: Subject) -> None:
    rule = subject.survey.rules.stockpile_setback
    for pile in subject.survey.stockpile_gaps:
        toe = pile.stockpile.geometry
        drawing.draw("stockpiles", toe)
        name = phrases.marked(pile_subject(pile.stockpile), pile.stockpile)
        drawing.call_out(name, toe, is_strong=True)
        for gap in setbacks_shown(pile):
            if gap.feet <= 4 * rule.limit:
                drawing.dimension(rule.show(gap.feet).replace(" ft", "'"), gap.line)


def setbacks_shown(pile: StockpileGaps) -> list[Gap]:
    """To the nearest thing of any kind, and to the nearest water or corridor."""
    waters = [gap for gap in pile.gaps if gap.to.kind in (*WATER_KINDS, Kind.CORRIDOR)]
    return [gap for gap in pile.gaps if gap is pile.gaps[0] or gap in waters[:1]]


def is_crowded(subject: Subject) -> bool:
    """Whether the controls go by their tags alone, and leave their sizes to the table."""
    return len(subject.controls) > MOST_CONTROLS_IN_FULL


def draw_controls(drawing: Drawing, subject: Subject) -> None:
    for control in subject.controls:
        shape = control.feature.geometry
        drawing.draw(pen_of(control.feature), _downhill(control, subject))
        brief = phrases.marked(phrases.tied(control.tag), control.feature, briefly=True)
        if is_crowded(subject):
            drawing.call_out(phrases.commas(brief, _grade(control, subject)), shape)
            continue
        is_pad = control.type_key == "tracking_pad"
        tag = phrases.marked(phrases.tied(control.tag), control.feature)
        text = phrases.commas(
            f"{tag} {wording.uncapitalized(control.label)}",
            phrases.control_size(control),
            control.feature.details.get("material") if is_pad else None,
            _grade(control, subject),
        )
        drawing.callouts.append(Callout(text, shape, brief=brief))


def draw_utilities(drawing: Drawing, subject: Subject) -> None:
    for run in subject.plan.playing(Role.UTILITIES):
        pen = pen_of(run)
        is_unsure = run.kind is Kind.TRENCHLESS and pen == "utilities"
        drawing.draw("utilities.bored" if is_unsure else pen, run.geometry)
        method = wording.uncapitalized(METHOD.word_for(run.detail(METHOD)))
        length = phrases.tied(f"{phrases.feet(run.geometry.length)} {method}")
        text = phrases.commas(phrases.pipe(run, run.name or "utility"), length)
        drawing.caption(text, run.geometry, is_required=True)
    for armor in subject.plan.of(Kind.ARMOR):
        drawing.draw("armored", armor.geometry)
        drawing.caption(armor.name, armor.geometry)


def draw_steep_slopes(drawing: Drawing, subject: Subject) -> None:
    """Hatched where no mat is drawn over them."""
    mats = [each.feature.geometry for each in subject.controls if each.type_key == "slope_mat"]
    matted = areal(shapely.union_all([areal(mat) for mat in mats]))
    for face in subject.survey.slopes.of(FaceClass.MATTING):
        bare = parts(face.polygon.difference(matted), AREA)
        least_sqft = subject.plan.settings.least_face_sqft
        drawing.draw("matting", shapely.MultiPolygon([p for p in bare if p.area >= least_sqft]))
        text = f"Slope {face.name}, {phrases.percent(face.percent)} ({face.ratio})"
        arrow = _arrow_down(face.polygon, subject)
        drawing.call_out(text, arrow or face.polygon)
        if arrow:
            drawing.draw("slope_arrow", arrow)


def _arrow_down(face: Geometry, subject: Subject) -> Geometry | None:
    """Across the face where it is widest and even."""
    inch, topography = subject.feet_per_inch, subject.ground.topography
    xy = points_in(face, 600)
    room_ft = shapely.distance(face.boundary, shapely.points(xy))
    for index in np.argsort(-room_ft)[:40]:
        [fall] = topography.falls(subject.plan.conditions[-1], xy[[index]], room_ft[index], 0.3)
        if fall:
            stretch = np.clip(2 * room_ft[index], 0.3 * inch, 0.6 * inch) / fall.line.length
            return shapely.affinity.scale(fall.line, stretch, stretch)
    return None


def _downhill(control: Control, subject: Subject) -> Geometry:
    """A channel's arrows follow its line, which may have been drawn from either end."""
    shape, plan = control.feature.geometry, subject.plan
    if control.type_key not in CHANNELS or control.dimension != LINE or not plan.surfaces:
        return shape
    lines = []
    for line in parts(shape, LINE):
        ends = shapely.get_coordinates(line)[[0, -1]]
        start_ft, end_ft = subject.ground.topography.height_ft(plan.conditions[-1], ends)
        lines.append(line.reverse() if start_ft < end_ft else line)
    return shapely.MultiLineString(lines)


def _grade(control: Control, subject: Subject) -> str | None:
    if control.type_key not in CHANNELS or control.dimension != LINE or not subject.plan.surfaces:
        return None
    longest = max(parts(control.feature.geometry, LINE), key=lambda line: line.length)
    percent = subject.ground.topography.percent_along(subject.plan.conditions[-1], longest)
    return None if percent is None else phrases.tied(f"{phrases.percent(percent)} grade")
