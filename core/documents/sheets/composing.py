"""Fits a drawing to one sheet's frame: clipped, lettered, and with gaps under the text."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.geometry import parts, polygons_of
from ...model.grid import Bounds
from ...model.pens import pens
from ...model.result_table import GeometryType, ResultTable
from ...model.roles import AREA, LINE, POINT
from ...model.working_crs import WorkingCrs
from ...progress import Progress
from ..result_layers import LayerBuilder
from .drawing import MapDrawing, MapMark
from .items import Lettering
from .label_placement import FreeSpace, LabelPlacer, PlacedLabel

CLEAR_OF_FRAME_IN = 0.06
LETTERS_EVERY_IN, ELEVATIONS_EVERY_IN = 2.2, 6.0
# What a label in a gap may cover besides its own line. See `FreeSpace.cost`.
MAX_COVERED = {
    "proposed_index": 18.0,
    "proposed_contour": 3.2,
    "existing_index": 5.0,
    "existing_contour": 0.1,
}
MAX_COVERED_BY_LETTERS = 16.0
LAYERS: dict[int, tuple[str, GeometryType]] = {
    POINT: ("symbols", "Point"),
    LINE: ("lines", "LineString"),
    AREA: ("areas", "MultiPolygon"),
}


@dataclass(frozen=True)
class ComposedMap:
    """One sheet's linework and labels, in plan coordinates, as they will be printed."""

    marks: list[MapMark]
    labels: list[PlacedLabel]
    leaders: list[MapMark]
    """Those of `marks` that were drawn with the text: leaders, arrows and numbered symbols."""
    unplaced: list[str]
    """Required text for which there was no room."""


def clipped(marks: list[MapMark], bounds: Bounds) -> list[MapMark]:
    """Returns the parts of the marks that lie within the bounds."""
    frame, kept = bounds.box(), []
    shapely.prepare(frame)
    for mark in marks:
        if frame.contains(mark.geometry):
            kept.append(mark)
        elif frame.intersects(mark.geometry):
            # An area runs past the frame, so that its cut edge is never drawn as an outline.
            window = bounds.grown(0.02 * bounds.width_ft).box() if mark.dimension == AREA else frame
            kept += mark.cut_to(mark.geometry.intersection(window))
    return kept


def pens_shown(marks: list[MapMark]) -> dict[str, int]:
    """Returns each pen that is used, with the highest dimension that it is drawn in."""
    return {mark.pen: mark.dimension for mark in sorted(marks, key=lambda mark: mark.dimension)}


def compose(
    drawing: MapDrawing, bounds: Bounds, own: Geometry, lettering: Lettering, progress: Progress
) -> ComposedMap:
    """Clips the drawing to `bounds` and places its text, that which is required first.

    `own` is the part of `bounds` inside the match lines. Only what lies there is called out.
    """
    inch, marks = drawing.feet_per_inch, _unmasked(clipped(drawing.marks, bounds))
    frame = bounds.grown(-CLEAR_OF_FRAME_IN * inch).box()
    own = own.buffer(0.01, join_style="mitre").intersection(frame)
    placer = LabelPlacer(FreeSpace(frame, marks, inch, progress), lettering, inch)
    symbols = [symbol for symbol in drawing.numbered_symbols if own.intersects(symbol.point)]
    unplaced = [symbol.text for symbol in symbols if not placer.numbered_symbol(symbol)]
    _letter_lines(marks, placer)
    unplaced += _place_text(drawing, own, placer, is_required=True)
    _place_text(drawing, own, placer, is_required=False)
    for arrow in drawing.arrows:
        if own.intersects(arrow[0][0]):
            placer.arrow(arrow)
    _label_contours(marks, placer)
    printed = [*placer.marks, *_gapped(marks, placer.labels)]
    return ComposedMap(printed, placer.labels, placer.marks, unplaced)


def map_tables(composed: ComposedMap, name: str, crs: WorkingCrs) -> list[ResultTable]:
    """Returns the map's layers from the top down, with their rows in drawing order."""
    prefix, labels = name.lower().replace("-", "_").replace(" ", "_"), composed.labels
    layer = LayerBuilder(crs, [shapely.Point(label.middle) for label in labels])
    layer.add("text", str, ["\n".join(label.lines) for label in labels])
    layer.add("height_in", float, [label.style.height_in for label in labels])
    layer.add("bold", bool, [label.style.is_bold for label in labels])
    layer.add("rotation", float, [-np.degrees(label.angle_rad) for label in labels])
    layer.add("grey", bool, [label.is_grey for label in labels])
    layer.add("masks", bool, [label.masks for label in labels])
    tables = [layer.build(f"{prefix}_labels", f"{name} labels", "Point")]
    order = {pen: place for place, pen in enumerate(pens())}
    marks = sorted(composed.marks, key=lambda mark: -order[mark.pen])
    for dimension, (word, shape) in LAYERS.items():
        drawn = [(mark.geometry, [mark.pen]) for mark in marks if mark.dimension == dimension]
        table, title = f"{prefix}_{word}", f"{name} {word}"
        tables.append(ResultTable.build(table, title, shape, {"pen": str}, crs, drawn))
    return tables


def _place_text(
    drawing: MapDrawing, own: Geometry, placer: LabelPlacer, *, is_required: bool
) -> list[str]:
    """Places the labels along lines and then the callouts, and returns what found no room."""
    missed = []
    for label in (each for each in drawing.line_labels if each.is_required == is_required):
        lines = parts(label.line.intersection(own), LINE)
        if lines and not placer.line_label(replace(label, line=max(lines, key=shapely.length))):
            missed.append(label.text)
    wanted = [each for each in drawing.callouts if each.is_required == is_required]
    # Small things go first, since they have the fewest places.
    for callout in sorted(wanted, key=lambda each: each.target.area):
        here = callout.target.intersection(own)
        if not here.is_empty and not placer.callout(replace(callout, target=here)):
            missed.append(callout.text)
    return missed


def _letter_lines(marks: list[MapMark], placer: LabelPlacer) -> None:
    for number, mark in enumerate(marks):
        if (letters := pens()[mark.pen].letters) and mark.geometry.length:
            # Without its letters a line means nothing, so once it has them whatever they cover.
            for every_in, max_cost in ((LETTERS_EVERY_IN, MAX_COVERED_BY_LETTERS), (1e6, np.inf)):
                if placer.inline_labels(letters, mark, number, every_in, max_cost):
                    break


def _label_contours(marks: list[MapMark], placer: LabelPlacer) -> None:
    contours = [(n, mark) for n, mark in enumerate(marks) if mark.elevation_ft is not None]
    contours.sort(key=lambda each: -MAX_COVERED[each[1].pen])
    for number, mark in contours:
        text = wording.trimmed(mark.elevation_ft or 0).replace(",", "")
        placer.inline_labels(text, mark, number, ELEVATIONS_EVERY_IN, MAX_COVERED[mark.pen])


def _unmasked(marks: list[MapMark]) -> list[MapMark]:
    """Contours stop at buildings and at open water."""
    solids = shapely.union_all([polygons_of(m.geometry) for m in marks if pens()[m.pen].masks])
    shapely.prepare(solids)
    kept = []
    for mark in marks:
        is_cut = mark.elevation_ft is not None and solids.intersects(mark.geometry)
        kept += mark.cut_to(mark.geometry.difference(solids)) if is_cut else [mark]
    return kept


def _gapped(marks: list[MapMark], labels: list[PlacedLabel]) -> list[MapMark]:
    """Contours and lettered lines stop short of any text."""
    covers = np.array([label.box for label in labels], dtype=object)
    tree, gapped = shapely.STRtree(covers), []
    for mark in marks:
        has_text = mark.elevation_ft is not None or pens()[mark.pen].letters
        is_cut = has_text and mark.dimension == LINE
        under = covers[tree.query(mark.geometry, "intersects")] if is_cut else ()
        gapped += mark.cut_to(mark.geometry - shapely.union_all(under)) if len(under) else [mark]
    return gapped
