"""Reads the model space of an ASCII DXF into a `CadDrawing`."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...progress import Progress
from ...text import message
from ...units import FEET_PER_METRE
from . import dxf_records
from .blocks import FARTHEST_COORDINATE, BlockExpander, BlockInsert, CadBlock, require_within_limits
from .drawing import CadDrawing, CadEntity, EntityKind, EntityTally, SkipReason, some_of
from .dxf_records import DamagedRecordError, DxfRecord, records_of, unescaped

# By $INSUNITS. The last four are the US survey foot, inch, yard and mile.
METRES_PER_UNIT = {
    "1": 0.0254,
    "2": 0.3048,
    "3": 1609.344,
    "10": 0.9144,
    "4": 0.001,
    "5": 0.01,
    "6": 1.0,
    "7": 1000.0,
    "14": 0.1,
    **{str(21 + n): feet / FEET_PER_METRE for n, feet in enumerate((1, 1 / 12, 3, 5280))},
}
KINDS = {
    **dict.fromkeys(("LINE", "LWPOLYLINE", "POLYLINE", "MLINE"), EntityKind.LINE),
    **dict.fromkeys(("ARC", "CIRCLE", "ELLIPSE", "SPLINE"), EntityKind.LINE),
    **dict.fromkeys(("HATCH", "SOLID", "TRACE"), EntityKind.HATCH),
    **dict.fromkeys(("3DFACE", "MESH"), EntityKind.FACE),
    **dict.fromkeys(("TEXT", "MTEXT"), EntityKind.TEXT),
    "POINT": EntityKind.POINT,
    "INSERT": EntityKind.BLOCK,
}
# Without these, GDAL would take zero.
NEEDED_CODES = {
    "LINE": (10, 20, 11, 21),
    "POINT": (10, 20),
    "CIRCLE": (10, 20, 40),
    "ARC": (10, 20, 40, 50, 51),
    "ELLIPSE": (10, 20, 11, 21, 40),
    "INSERT": (2, 10, 20),
}
NOT_ON_THE_GROUND = re.compile(
    r".*(DIMENSION|LEADER|UNDERLAY|TABLE|FRAME)|ATTDEF|VIEWPORT|IMAGE|WIPEOUT|XLINE|RAY|TOLERANCE"
    r"|SHAPE|LIGHT|SUN|RTEXT|ARCALIGNEDTEXT"
)
LAYER, INVISIBLE, IN_PAPER_SPACE, XREF_FLAGS = 8, 60, 67, 4 | 8

LABELS = re.compile("LABEL|TABLE|TEXT|ANNO|TAG|VIEW")


class _Origin(NamedTuple):
    """Where a shape belongs, and which of the file's entities it comes from."""

    block: CadBlock
    layer: str
    record_type: str
    number: int


class DxfContents:
    """Sorts a DXF's records into model space and blocks, and gives each its geometry."""

    def __init__(self, label: str) -> None:
        self.model = CadBlock()
        self.blocks: dict[str, CadBlock] = {}
        """The blocks by name, in capitals."""
        self.metres_per_unit: float | None = None
        self.count = 0
        """How many entities the file has, outside its blocks."""
        self.left_out = Counter[SkipReason]()
        self._label = label
        self._layers = {"0": "0"}
        self._faces: list[tuple[_Origin, dxf_records.Face]] = []
        self._curves: list[tuple[_Origin, str]] = []
        self._vertices = 0

    def read(self, records: Iterable[DxfRecord], progress: Progress) -> None:
        """Takes in all of a file's records. It raises `DamagedRecordError` for a garbled one."""
        block = None
        for record in records:
            if record.type == "SECTION":
                name = "".join(record.every(2)[:1]).strip().upper()
                block = self.model if name == "ENTITIES" else None
                if name == "HEADER":
                    self.metres_per_unit = _stated_unit_m(record)
            elif record.type in ("ENDSEC", "ENDBLK"):
                block = None
            elif record.type == "BLOCK":
                block = self._new_block(record.parse())
            elif block is not None:
                self.count += block is self.model
                if (reason := self._add(block, record)) and block is self.model:
                    self.left_out[reason] += 1
            require_within_limits(self._label, entities=len(self._faces) + len(self._curves))
        polygons = dxf_records.face_polygons([face for _, face in self._faces])
        for ((home, layer, _, number), _), polygon in zip(self._faces, polygons, strict=True):
            home.entities.append(CadEntity(layer, EntityKind.FACE, polygon, number=number))
        self._draw_curves(progress)

    def _new_block(self, values: dict[int, Any]) -> CadBlock:
        base = values.get(10, 0.0), values.get(20, 0.0), values.get(30, 0.0)
        block = CadBlock(values.get(2, "").strip(), base, bool(values.get(70, 0) & XREF_FLAGS))
        self.blocks[block.name.upper()] = block
        return block

    def _layer(self, name: str) -> str:
        """CAD ignores the case of a layer's name, so the first spelling stands for all."""
        name = name.strip() or "0"
        return self._layers.setdefault(name.casefold(), name)

    def _add(self, block: CadBlock, record: DxfRecord) -> SkipReason | None:
        """Gives the reason if the record is no part of the map."""
        if record.type not in KINDS:
            if "1" in map(str.strip, record.every(IN_PAPER_SPACE)):
                return SkipReason.PAPER
            if NOT_ON_THE_GROUND.fullmatch(record.type):
                return SkipReason.ANNOTATION
            layer = unescaped("".join(record.every(LAYER)[:1]))
            block.unread[record.type, self._layer(layer)] += 1
            return None
        values = record.parse()
        if values.get(IN_PAPER_SPACE) or values.get(INVISIBLE):
            return SkipReason.PAPER if values.get(IN_PAPER_SPACE) else SkipReason.HIDDEN
        if any(code not in values for code in NEEDED_CODES.get(record.type, ())):
            raise DamagedRecordError(record.line)
        followed = [each.parse() for each in record.followers]
        layer = self._layer(values.get(LAYER, ""))
        if record.type == "INSERT":
            text = next(filter(None, (each.get(1, "").strip() for each in followed)), "")
            block.inserts.append(BlockInsert(layer, values, text, self.count))
            return None
        try:
            self._add_shape(_Origin(block, layer, record.type, self.count), record, values)
        except ValueError:
            block.unread[record.type, layer] += 1
        return None

    def _add_shape(self, origin: _Origin, record: DxfRecord, values: dict[int, Any]) -> None:
        if record.type == "SPLINE":
            if not self._keep(origin, dxf_records.spline_line(record)):
                raise ValueError(record.type)
        elif (faces := dxf_records.faces_of(record, values)) is not None:
            self._faces += [(origin, face) for face in faces]
        else:
            self._curves.append((origin, dxf_records.dxf_text(len(self._curves), record)))

    def _draw_curves(self, progress: Progress) -> None:
        missing = {number: origin for number, (origin, _) in enumerate(self._curves)}
        texts = [text for _, text in self._curves]
        with closing(dxf_records.draw_with_gdal(texts, progress)) as drawn:
            for number, geometry, text in drawn:
                if self._keep(self._curves[number][0], geometry, text):
                    missing.pop(number, None)
        for block, layer, record_type, _ in missing.values():
            block.unread[record_type, layer] += KINDS[record_type] is not EntityKind.TEXT

    def _keep(self, origin: _Origin, shape: Geometry, text: str = "") -> bool:
        xyz, kind = shapely.get_coordinates(shape, include_z=True), KINDS[origin.record_type]
        if not len(xyz) or not np.abs(xyz).max() < FARTHEST_COORDINATE:
            return False
        self._vertices += len(xyz)
        require_within_limits(self._label, vertices=self._vertices)
        text = " ".join(text.split()) if kind is EntityKind.TEXT else ""
        block, layer, _, number = origin
        for part in _as_kind(kind, shape):
            block.entities.append(CadEntity(layer, kind, part, text, number=number))
        return True


def read_dxf(path: Path, label: str, notes: Notes, progress: Progress) -> CadDrawing:
    """Returns a drawing, which is never empty, and warns of what could not be read.

    `label` begins each message, as in "The file 'x.dxf' (INPUT)".
    """
    contents = DxfContents(label)
    blocks = BlockExpander(contents.blocks, label, progress)
    # What overflows is not finite, and is reported as unread.
    with np.errstate(all="ignore"):
        try:
            contents.read(records_of(path, label, progress.part(0, 0.6)), progress.part(0.6, 0.9))
        except DamagedRecordError as error:
            raise InputError(
                "{file} is damaged at or just after line {line:,}: export it again.",
                file=label,
                line=error.args[0],
            ) from None
        entities = blocks.entities_of(contents.model)
    used = [contents.model, *blocks.used.values()]
    losses = _losses(used, label)
    if not entities:
        losses.warn(
            "{file} has nothing in model space: export the drawing itself, not a layout.",
            file=label,
        )
        raise InputError(losses.warnings[0])
    notes.add(losses)
    progress.report(1)
    tally = EntityTally(contents.count, contents.left_out)
    again = partial(blocks.entities_of, contents.model) if contents.model.inserts else None
    unread = {layer for block in used for kind, layer in +block.unread if not LABELS.search(kind)}
    drawing = CadDrawing(entities, contents.metres_per_unit, tally, again, frozenset(unread))
    return drawing.keeping(entities, SkipReason.UNREADABLE)


def _stated_unit_m(header: DxfRecord) -> float | None:
    texts = [text.strip() for _, text in header.pairs]
    following = {name.upper(): value for name, value in pairwise(texts)}
    return METRES_PER_UNIT.get(following.get("$INSUNITS", ""))


def _as_kind(kind: EntityKind, shape: Geometry) -> list[Geometry]:
    if kind in (EntityKind.POINT, EntityKind.TEXT):
        return [shape]
    if isinstance(shape, shapely.LineString) and kind is EntityKind.LINE:
        return [shape]
    lines = []
    for part in shapely.get_parts(shape):
        if isinstance(part, shapely.Polygon):
            lines += [shapely.LineString(ring.coords) for ring in shapely.get_rings(part)]
        elif isinstance(part, shapely.LineString):
            lines.append(part)
    lines = [line for line in lines if not line.is_empty]
    return [shapely.MultiLineString(lines)] if lines and kind is EntityKind.HATCH else lines


def _losses(blocks: list[CadBlock], label: str) -> Notes:
    unread = sum((block.unread for block in blocks), Counter[tuple[str, str]]())
    civil = {key: n for key, n in unread.items() if key[0].startswith(("AEC", "ACAD_PROXY"))}
    losses = Notes()
    if civil:
        losses.warn(
            "{file} has {objects} of Civil 3D or another add-on that cannot be read, on "
            "{layers}: use EXPORTTOAUTOCAD or EXPLODE first, or export a surface as LandXML.",
            file=label,
            objects=wording.counted(sum(civil.values()), message("object"), message("objects")),
            layers=some_of(layer for _, layer in civil),
        )
    if xrefs := [block.name for block in blocks if block.is_xref]:
        losses.warn(
            "{file} refers to {names} without holding the linework: bind each external "
            "reference (XREF) before exporting, or import its own drawing too.",
            file=label,
            names=some_of(xrefs),
        )
    if others := {key: n for key, n in unread.items() if key not in civil}:
        losses.warn(
            "{file} has {objects} that cannot be read ({types}), on {layers}: "
            "explode or redraw what is needed as polylines.",
            file=label,
            objects=wording.counted(sum(others.values()), message("object"), message("objects")),
            types=some_of(record_type[:30] for record_type, _ in others),
            layers=some_of(layer for _, layer in others),
        )
    return losses
