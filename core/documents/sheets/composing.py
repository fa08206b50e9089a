"""Fits a drawing to one sheet's frame: clipped, lettered, and with gaps under the text."""

from collections.abc import Iterator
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
            dimension = int(shapely.get_dimensions(mark.geometry))
            # An area runs past the frame, so that its cut edge is never drawn as an outline.
            window = bounds.grown(0.02 * bounds.width_ft).box() if dimension == AREA else frame
            pieces = parts(mark.geometry.intersection(window), dimension)
            kept += [replace(mark, geometry=piece) for piece in pieces]
    return kept


def pens_shown(marks: list[MapMark]) -> dict[str, int]:
    """Returns each pen that is used, with the highest dimension that it is drawn in."""
    shown: dict[str, int] = {}
    for mark in marks:
        shown[mark.pen] = max(
            shown.get(mark.pen, POINT), int(shapely.get_dimensions(mark.geometry))
        )
    return shown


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
    unplaced = [
        s.text
        for s in drawing.numbered_symbols
        if own.intersects(s.point) and not placer.numbered_symbol(s)
    ]
    _letter_lines(marks, placer)
    for is_required in (True, False):
        missed = [
            *_place_line_labels(drawing, is_required, own, placer),
            *_place_callouts(drawing, is_required, own, placer),
        ]
        unplaced += missed if is_required else []
    for arrow in drawing.arrows:
        if own.intersects(arrow.places[0][0]):
            placer.arrow(arrow)
    _label_contours(marks, placer)
    return ComposedMap(
        [*placer.marks, *_gapped(marks, placer.labels)], placer.labels, placer.marks, unplaced
    )


def map_tables(composed: ComposedMap, name: str, crs: WorkingCrs) -> list[ResultTable]:
    """Returns the map's layers from the top down, with their rows in drawing order."""
    rows = [
        (
            shapely.Point(label.middle),
            (
                "\n".join(label.lines),
                label.style.height_in,
                label.style.is_bold,
                -label.angle_deg,
                label.is_grey,
                label.masks,
            ),
        )
        for label in composed.labels
    ]
    columns = {"text": str, "height_in": float, "bold": bool, "rotation": float}
    columns |= {"grey": bool, "masks": bool}
    prefix = name.lower().replace("-", "_").replace(" ", "_")
    labels = ResultTable.build(f"{prefix}_labels", f"{name} labels", "Point", columns, crs, rows)
    order = {pen: place for place, pen in enumerate(pens())}
    marks = sorted(composed.marks, key=lambda mark: -order[mark.pen])
    tables = [labels]
    for dimension, (word, shape) in LAYERS.items():
        drawn = [
            (m.geometry, (m.pen,)) for m in marks if shapely.get_dimensions(m.geometry) == dimension
        ]
        tables.append(
            ResultTable.build(f"{prefix}_{word}", f"{name} {word}", shape, {"pen": str}, crs, drawn)
        )
    return tables


def _place_line_labels(
    drawing: MapDrawing, is_required: bool, own: Geometry, placer: LabelPlacer
) -> Iterator[str]:
    """Places them, and yields the text of those that find no room."""
    for label in (each for each in drawing.line_labels if each.is_required == is_required):
        lines = parts(label.line.intersection(own), LINE)
        if lines and not placer.line_label(replace(label, line=max(lines, key=shapely.length))):
            yield label.text


def _place_callouts(
    drawing: MapDrawing, is_required: bool, own: Geometry, placer: LabelPlacer
) -> Iterator[str]:
    """Places small things first, which have the fewest places, and yields what finds no room."""
    wanted = [each for each in drawing.callouts if each.is_required == is_required]
    for callout in sorted(wanted, key=lambda each: each.target.area):
        here = callout.target.intersection(own)
        if not here.is_empty and not placer.callout(replace(callout, target=here)):
            yield callout.text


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
    solids = shapely.union_all(
        [polygons_of(mark.geometry) for mark in marks if pens()[mark.pen].masks]
    )
    shapely.prepare(solids)
    kept = []
    for mark in marks:
        if mark.elevation_ft is not None and solids.intersects(mark.geometry):
            kept += [
                replace(mark, geometry=p) for p in parts(mark.geometry.difference(solids), LINE)
            ]
        else:
            kept.append(mark)
    return kept


def _gapped(marks: list[MapMark], labels: list[PlacedLabel]) -> list[MapMark]:
    """Contours and lettered lines stop short of any text."""
    covers = np.array([label.box for label in labels], dtype=object)
    tree, gapped = shapely.STRtree(covers), []
    for mark in marks:
        is_cut = mark.elevation_ft is not None or pens()[mark.pen].letters
        if is_cut and shapely.get_dimensions(mark.geometry) == LINE:
            under = shapely.union_all(covers[tree.query(mark.geometry, "intersects")])
            whole = mark.geometry if under.is_empty else mark.geometry.difference(under)
            gapped += [replace(mark, geometry=piece) for piece in parts(whole, LINE)]
        else:
            gapped.append(mark)
    return gapped
