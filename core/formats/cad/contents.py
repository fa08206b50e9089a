"""Sorts a DXF's records into model space and blocks, and gives each its geometry."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from ...progress import Progress
from ...units import FEET_PER_METRE
from . import curves, meshes
from .blocks import FARTHEST_COORDINATE, MOST_ENTITIES, MOST_VERTICES, Block, Insert, too_large
from .entities import Entity, EntityKind, LeftOut
from .records import DamagedError, Record, decoded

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
FOLLOWERS = ("VERTEX", "ATTRIB", "SEQEND")
LAYER, INVISIBLE, IN_PAPER_SPACE, XREF_FLAGS = 8, 60, 67, 4 | 8


class Contents:
    def __init__(self, label: str) -> None:
        self.model = Block()
        self.blocks: dict[str, Block] = {}
        """By name, in capitals."""
        self.metres_per_unit: float | None = None
        self.count = 0
        """How many entities the file has, outside its blocks."""
        self.left_out = Counter[LeftOut]()
        self._label, self._code_page = label, "cp1252"
        self._layers = {"0": "0"}
        self._faces: list[meshes.Face] = []
        self._face_homes: list[tuple[Block, str, int]] = []
        self._curves: list[str] = []
        self._curve_homes: list[tuple[Block, str, str, int]] = []
        self._vertices = 0

    def read(self, records: Iterable[Record], progress: Progress) -> None:
        block = None
        for record, followers in _grouped(records):
            if record.type == "SECTION":
                name = "".join(record.every(2)[:1]).strip().upper()
                block = self.model if name == "ENTITIES" else None
                if name == "HEADER":
                    self._read_header(record)
            elif record.type in ("ENDSEC", "ENDBLK"):
                block = None
            elif record.type == "BLOCK":
                block = self._new_block(record.parse(self._code_page))
            elif block is not None:
                self.count += block is self.model
                if (reason := self._add(block, record, followers)) and block is self.model:
                    self.left_out[reason] += 1
            if len(self._faces) + len(self._curves) > MOST_ENTITIES:
                raise too_large(self._label)
        polygons = meshes.polygons_of(self._faces)
        for (home, layer, number), polygon in zip(self._face_homes, polygons, strict=True):
            home.entities.append(Entity(layer, EntityKind.FACE, polygon, number=number))
        self._draw_curves(progress)

    def _read_header(self, record: Record) -> None:
        texts = [text.strip() for _, text in record.pairs]
        following = {name.upper(): value for name, value in pairwise(texts)}
        self.metres_per_unit = METRES_PER_UNIT.get(following.get("$INSUNITS", ""))
        if page := re.fullmatch(r"(?i)(?:ANSI_|DOS)(\d+)", following.get("$DWGCODEPAGE", "")):
            self._code_page = f"cp{page[1]}"

    def _new_block(self, values: dict[int, Any]) -> Block:
        base = values.get(10, 0.0), values.get(20, 0.0), values.get(30, 0.0)
        block = Block(values.get(2, "").strip(), base, bool(values.get(70, 0) & XREF_FLAGS))
        self.blocks[block.name.upper()] = block
        return block

    def _layer(self, name: str) -> str:
        """CAD ignores the case of a layer's name, so the first spelling stands for all."""
        name = name.strip() or "0"
        return self._layers.setdefault(name.casefold(), name)

    def _add(self, block: Block, record: Record, followers: list[Record]) -> LeftOut | None:
        """Gives the reason if the record is no part of the map."""
        if record.type not in KINDS:
            if "1" in map(str.strip, record.every(IN_PAPER_SPACE)):
                return LeftOut.PAPER
            if NOT_ON_THE_GROUND.fullmatch(record.type):
                return LeftOut.ANNOTATION
            layer = decoded("".join(record.every(LAYER)[:1]), self._code_page)
            block.unread[record.type, self._layer(layer)] += 1
            return None
        values = record.parse(self._code_page)
        if values.get(IN_PAPER_SPACE) or values.get(INVISIBLE):
            return LeftOut.PAPER if values.get(IN_PAPER_SPACE) else LeftOut.HIDDEN
        if any(code not in values for code in NEEDED_CODES.get(record.type, ())):
            raise DamagedError(record.line)
        followed = [each.parse(self._code_page) for each in followers]
        layer = self._layer(values.get(LAYER, ""))
        if record.type == "INSERT":
            texts = (each.get(1, "").strip() for each in followed)
            block.inserts.append(Insert(layer, values, next(filter(None, texts), ""), self.count))
            return None
        try:
            self._add_shape(block, layer, record, values, followers)
        except ValueError:
            block.unread[record.type, layer] += 1
        return None

    def _add_shape(
        self, block: Block, layer: str, record: Record, values: dict[int, Any], more: list[Record]
    ) -> None:
        flags = values.get(70, 0) if record.type == "POLYLINE" else 0
        faces = []
        if record.type == "3DFACE":
            faces = [meshes.face_of(values)]
        elif record.type == "MESH":
            faces = meshes.mesh(record)
        elif flags & meshes.POLYFACE:
            faces = meshes.polyface(more)
        elif flags & meshes.POLYGON_MESH:
            faces = meshes.polygon_mesh(values, more)
        elif record.type == "SPLINE":
            if not self._keep(block, layer, EntityKind.LINE, meshes.spline(record), "", self.count):
                raise ValueError(record.type)
        else:
            self._curves.append(curves.dxf_text(len(self._curves), record, more))
            self._curve_homes.append((block, layer, record.type, self.count))
        for face in faces:
            # A triangle is written with one corner twice.
            if len(corners := list(dict.fromkeys(face))) >= 3:
                self._faces.append(corners)
                self._face_homes.append((block, layer, self.count))

    def _draw_curves(self, progress: Progress) -> None:
        missing = dict(enumerate(self._curve_homes))
        with closing(curves.drawn(self._curves, progress)) as drawn:
            for number, geometry, text in drawn:
                block, layer, record_type, source = self._curve_homes[number]
                if self._keep(block, layer, KINDS[record_type], geometry, text, source):
                    missing.pop(number, None)
        for block, layer, record_type, _ in missing.values():
            block.unread[record_type, layer] += KINDS[record_type] is not EntityKind.TEXT

    def _keep(
        self, block: Block, layer: str, kind: EntityKind, shape: Geometry, text: str, number: int
    ) -> bool:
        xyz = shapely.get_coordinates(shape, include_z=True)
        if not len(xyz) or not np.abs(xyz).max() < FARTHEST_COORDINATE:
            return False
        self._vertices += len(xyz)
        if self._vertices > MOST_VERTICES:
            raise too_large(self._label)
        text = " ".join(text.split()) if kind is EntityKind.TEXT else ""
        block.entities += [
            Entity(layer, kind, part, text, number=number) for part in _as_kind(kind, shape)
        ]
        return True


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


def _grouped(records: Iterable[Record]) -> Iterator[tuple[Record, list[Record]]]:
    """Each record with its vertices or attributes."""
    head, followers = None, list[Record]()
    for record in records:
        if record.type not in FOLLOWERS:
            if head is not None:
                yield head, followers
            head, followers = record, []
        elif record.type != "SEQEND":
            followers.append(record)
    if head is not None:
        yield head, followers
