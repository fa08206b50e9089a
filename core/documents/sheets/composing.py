"""Fits a drawing to one sheet's frame: clipped, lettered, and with gaps under the text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.frame import Frame
from ...model.grid import Bounds
from ...model.pens import pens
from ...model.shapes import AREA, LINE, POINT, areal, parts
from ...model.table import Shape, Table
from ...progress import Progress
from .drawing import Drawing, Mark
from .lettering import Lettering
from .placing import Label, Placer
from .room import Room

CLEAR_OF_FRAME_IN = 0.06
LETTERS_EVERY_IN, HEIGHTS_EVERY_IN = 2.2, 6.0
# What a label in a gap may cover besides its own line. See `Room.cost`.
MOST_COVERED = {
    "proposed_index": 18.0,
    "proposed_contour": 3.2,
    "existing_index": 5.0,
    "existing_contour": 0.1,
}
MOST_COVERED_BY_LETTERS = 16.0
LAYERS: dict[int, tuple[str, Shape]] = {
    POINT: ("symbols", "Point"),
    LINE: ("lines", "LineString"),
    AREA: ("areas", "MultiPolygon"),
}


@dataclass(frozen=True)
class Composed:
    marks: list[Mark]
    labels: list[Label]
    leaders: list[Mark]
    """Those of `marks` that were drawn with the text: leaders, arrows and numbered symbols."""
    unplaced: list[str]
    """Required text for which there was no room."""


def clipped(marks: list[Mark], bounds: Bounds) -> list[Mark]:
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


def pens_shown(marks: list[Mark]) -> dict[str, int]:
    """Each with the highest dimension that it is drawn in."""
    shown: dict[str, int] = {}
    for mark in marks:
        shown[mark.pen] = max(
            shown.get(mark.pen, POINT), int(shapely.get_dimensions(mark.geometry))
        )
    return shown


def compose(
    drawing: Drawing, bounds: Bounds, own: Geometry, lettering: Lettering, progress: Progress
) -> Composed:
    """`own` is the part of `bounds` inside the match lines. Only what lies there is called out."""
    inch, marks = drawing.feet_per_inch, _unmasked(clipped(drawing.marks, bounds))
    frame = bounds.grown(-CLEAR_OF_FRAME_IN * inch).box()
    own = own.buffer(0.01, join_style="mitre").intersection(frame)
    placer = Placer(Room(frame, marks, inch, progress), lettering, inch)
    unplaced = [s.text for s in drawing.stamps if own.intersects(s.point) and not placer.stamp(s)]
    _letter_lines(marks, placer)
    for is_required in (True, False):
        missed = [
            *_captions(drawing, is_required, own, placer),
            *_callouts(drawing, is_required, own, placer),
        ]
        unplaced += missed if is_required else []
    for arrow in drawing.arrows:
        if own.intersects(arrow.places[0][0]):
            placer.arrow(arrow)
    _label_contours(marks, placer)
    return Composed(
        [*placer.marks, *_gapped(marks, placer.labels)], placer.labels, placer.marks, unplaced
    )


def tables_of(composed: Composed, name: str, frame: Frame) -> list[Table]:
    """From the top down. Within a layer, rows are in the order in which they are drawn."""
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
    labels = Table.build(f"{prefix}_labels", f"{name} labels", "Point", columns, frame, rows)
    order = {pen: place for place, pen in enumerate(pens())}
    marks = sorted(composed.marks, key=lambda mark: -order[mark.pen])
    tables = [labels]
    for dimension, (word, shape) in LAYERS.items():
        drawn = [
            (m.geometry, (m.pen,)) for m in marks if shapely.get_dimensions(m.geometry) == dimension
        ]
        tables.append(
            Table.build(f"{prefix}_{word}", f"{name} {word}", shape, {"pen": str}, frame, drawn)
        )
    return tables


def _captions(drawing: Drawing, is_required: bool, own: Geometry, placer: Placer) -> Iterator[str]:
    """Places them, and yields the text of those that find no room."""
    for caption in (each for each in drawing.captions if each.is_required == is_required):
        lines = parts(caption.line.intersection(own), LINE)
        if lines and not placer.caption(replace(caption, line=max(lines, key=shapely.length))):
            yield caption.text


def _callouts(drawing: Drawing, is_required: bool, own: Geometry, placer: Placer) -> Iterator[str]:
    """Small things first, since they have the fewest places to choose from."""
    wanted = [each for each in drawing.callouts if each.is_required == is_required]
    for callout in sorted(wanted, key=lambda each: each.target.area):
        here = callout.target.intersection(own)
        if not here.is_empty and not placer.callout(replace(callout, target=here)):
            yield callout.text


def _letter_lines(marks: list[Mark], placer: Placer) -> None:
    for number, mark in enumerate(marks):
        if (letters := pens()[mark.pen].letters) and mark.geometry.length:
            # Without its letters a line means nothing, so once it has them whatever they cover.
            for every_in, most in ((LETTERS_EVERY_IN, MOST_COVERED_BY_LETTERS), (1e6, np.inf)):
                if placer.in_gaps(letters, mark, number, every_in, most):
                    break


def _label_contours(marks: list[Mark], placer: Placer) -> None:
    contours = [(n, mark) for n, mark in enumerate(marks) if mark.elevation_ft is not None]
    contours.sort(key=lambda each: -MOST_COVERED[each[1].pen])
    for number, mark in contours:
        text = wording.trimmed(mark.elevation_ft or 0).replace(",", "")
        placer.in_gaps(text, mark, number, HEIGHTS_EVERY_IN, MOST_COVERED[mark.pen])


def _unmasked(marks: list[Mark]) -> list[Mark]:
    """Contours stop at buildings and at open water."""
    solids = shapely.union_all([areal(mark.geometry) for mark in marks if pens()[mark.pen].masks])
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


def _gapped(marks: list[Mark], labels: list[Label]) -> list[Mark]:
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
