"""Puts the contents of a drawing's blocks where they are inserted."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from ...errors import InputError
from ...progress import Progress
from .drawing import BlockSymbol, CadEntity, EntityKind

MAX_ENTITIES = 3_000_000
MAX_VERTICES = 30_000_000
DEEPEST_NESTING = 50
# In feet or metres. The crown of the largest tree is smaller.
LARGEST_SYMBOL = 100
FARTHEST_COORDINATE = 1e12

Matrix = NDArray[np.float64]


@dataclass
class BlockInsert:
    """An INSERT record, which places one copy of a block, or an array of them."""

    layer: str
    values: dict[int, Any]
    """The record's values, by group code."""
    text: str = ""
    number: int = 0

    @property
    def name(self) -> str:
        """The name of the block that it places."""
        return str(self.values.get(2, "")).strip()

    @property
    def grid(self) -> tuple[int, int]:
        """The columns and rows of an array of copies."""
        return max(self.values.get(70, 1), 1), max(self.values.get(71, 1), 1)

    def matrices(self, *, corners_only: bool = False) -> Iterator[Matrix]:
        """Yields a 4 by 4 matrix for each copy, from the block's base point to the insert."""
        get, angle = self.values.get, math.radians(self.values.get(50, 0))
        cos, sin = math.cos(angle), math.sin(angle)
        plane = _plane(np.array([get(210, 0.0), get(220, 0.0), get(230, 1.0)]))
        turn = plane @ [[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]
        origin = plane @ [get(10, 0), get(20, 0), get(30, 0)]
        steps = [{0, count - 1} if corners_only else range(count) for count in self.grid]
        for column, row in product(*steps):
            matrix = np.identity(4)
            matrix[:3, :3] = turn * [get(41, 1), get(42, 1), get(43, 1)]
            matrix[:3, 3] = origin + turn @ [column * get(44, 0), row * get(45, 0), 0]
            yield matrix


@dataclass
class CadBlock:
    """The entities and inserts that a block defines. Model space is a block too."""

    name: str = ""
    base: tuple[float, float, float] = (0, 0, 0)
    is_xref: bool = False
    entities: list[CadEntity] = field(default_factory=list)
    inserts: list[BlockInsert] = field(default_factory=list)
    unread: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many records of each type and layer gave no geometry."""


@dataclass(frozen=True)
class _BlockSummary:
    """What a block amounts to with all its inner blocks, found without exploding it."""

    count: int
    has_faces: bool
    layers: frozenset[str]
    corners: Matrix
    """The corners of its box, from its base point. An empty block has none."""


class BlockExpander:
    """Explodes a drawing's inserts, within limits, and keeps small blocks as symbols."""

    def __init__(self, blocks: Mapping[str, CadBlock], label: str, progress: Progress) -> None:
        self._blocks, self._label, self._progress = blocks, label, progress
        self._summaries: dict[str, _BlockSummary] = {}
        self._vertices = self._number = 0
        self._largest_symbol: float = LARGEST_SYMBOL
        self.used: dict[str, CadBlock] = {}
        """A block that the file lacks stands here as an xref."""

    def entities_of(
        self, model: CadBlock, largest_symbol: float = LARGEST_SYMBOL
    ) -> list[CadEntity]:
        """Returns all that is in model space. `largest_symbol` is in drawing units."""
        self._vertices, self._largest_symbol = 0, largest_symbol
        # Counted first, since a few nested blocks can stand for billions of entities.
        inserted = sum(self._count(insert, 0) for insert in model.inserts)
        require_within_limits(self._label, entities=len(model.entities) + inserted)
        found = list(model.entities)
        for insert in model.inserts:
            self._number = insert.number
            found += self._inserted([insert], np.identity(4), "0")
        return found

    def _inserted(
        self, inserts: list[BlockInsert], outer: Matrix, outer_layer: str
    ) -> list[CadEntity]:
        found = []
        for insert in inserts:
            layer = outer_layer if insert.layer == "0" else insert.layer
            for matrix in insert.matrices():
                self._progress.stop_if_cancelled()
                found += self._one_copy(insert, outer @ matrix, layer)
        return found

    def _one_copy(self, insert: BlockInsert, matrix: Matrix, layer: str) -> list[CadEntity]:
        block, summary = self.used[insert.name.upper()], self._summaries[insert.name.upper()]
        if not np.abs(matrix).max() < FARTHEST_COORDINATE:
            block.unread["INSERT", layer] += 1
            return []
        if not summary.count:
            return []
        size = _size_as_symbol(summary, matrix, self._largest_symbol)
        if size is None:
            return self._exploded(block, matrix, layer)
        symbol = BlockSymbol(size, summary.layers, lambda: self._exploded(block, matrix, layer))
        point = shapely.points(matrix[:3, 3])
        return [
            CadEntity(layer, EntityKind.BLOCK, point, insert.text, block.name, symbol, self._number)
        ]

    def _exploded(self, block: CadBlock, matrix: Matrix, layer: str) -> list[CadEntity]:
        """What is on layer 0 takes the layer of the insert."""
        matrix = matrix.copy()
        matrix[:3, 3] -= matrix[:3, :3] @ block.base
        shapes = np.array([entity.geometry for entity in block.entities], dtype=object)
        self._vertices += shapely.get_num_coordinates(shapes).sum()
        require_within_limits(self._label, vertices=self._vertices)
        moved = shapely.transform(shapes, lambda xyz: _moved(xyz, matrix), include_z=True)
        found = []
        for old, shape in zip(block.entities, moved, strict=True):
            own = layer if old.layer == "0" else old.layer
            found.append(CadEntity(own, old.kind, shape, old.text, block.name, number=self._number))
        return found + self._inserted(block.inserts, matrix, layer)

    def _count(self, insert: BlockInsert, depth: int) -> int:
        return math.prod(insert.grid) * (1 + self._summary(insert, depth).count)

    def _summary(self, insert: BlockInsert, depth: int) -> _BlockSummary:
        if (key := insert.name.upper()) in self._summaries:
            return self._summaries[key]
        if depth > DEEPEST_NESTING or key in self.used:
            raise InputError(
                "{file} has the block '{block}' inside itself, or nested too deeply: "
                "run AUDIT in CAD, and export it again.",
                file=self._label,
                block=insert.name,
            )
        block = self.used[key] = self._blocks.get(key) or CadBlock(insert.name, is_xref=True)
        count = len(block.entities) + sum(self._count(each, depth + 1) for each in block.inserts)
        require_within_limits(self._label, entities=count)
        has_faces = any(entity.kind is EntityKind.FACE for entity in block.entities)
        points = [shapely.get_coordinates([e.geometry for e in block.entities], include_z=True)]
        layers = {entity.layer for entity in block.entities}
        for each in block.inserts:
            inner = self._summaries[each.name.upper()]
            has_faces |= inner.has_faces
            layers |= {each.layer, *inner.layers}
            points += [_moved(inner.corners, one) for one in each.matrices(corners_only=True)]
        corners = np.vstack(points) - block.base
        if len(corners):
            corners = np.array(list(product(*np.transpose([corners.min(0), corners.max(0)]))))
        self._summaries[key] = _BlockSummary(count, has_faces, frozenset(layers - {"0"}), corners)
        return self._summaries[key]


def require_within_limits(label: str, *, entities: int = 0, vertices: int = 0) -> None:
    """Refuses a drawing with more entities or vertices than the limits."""
    if entities > MAX_ENTITIES or vertices > MAX_VERTICES:
        raise InputError(
            "{file} has more than {entities:,} entities or {vertices:,} vertices, counting those "
            "in blocks: export only the layers that are needed.",
            file=label,
            entities=MAX_ENTITIES,
            vertices=MAX_VERTICES,
        )


def _size_as_symbol(summary: _BlockSummary, matrix: Matrix, largest: float) -> float | None:
    """A symbol is small, and stands at its insertion point. A base map is far from its own."""
    if summary.has_faces or not len(summary.corners):
        return None
    corners = summary.corners[:, :2] * np.linalg.norm(matrix[:3, :2], axis=0)
    size = float(np.ptp(corners, axis=0).max())
    is_at_hand = np.abs(corners).max() <= max(2 * size, 1)
    return size if size < largest and is_at_hand else None


def _moved(xyz: Matrix, matrix: Matrix) -> Matrix:
    return xyz @ matrix[:3, :3].T + matrix[:3, 3]


def _plane(normal: Matrix) -> Matrix:
    """Returns the axes of an entity's own plane as columns, by DXF's arbitrary axis algorithm."""
    if not normal[:2].any() and normal[2] >= 0:
        return np.identity(3)
    z = normal / np.linalg.norm(normal)
    x = np.cross([0, 1, 0] if np.abs(z[:2]).max() < 1 / 64 else [0, 0, 1], z)
    x /= np.linalg.norm(x)
    return np.column_stack([x, np.cross(z, x), z])
