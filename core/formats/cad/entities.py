"""A drawing as plain data."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry


class EntityKind(Enum):
    FACE = auto()
    """A polygon: a 3D face, or one face of a mesh. Most have three or four corners."""
    LINE = auto()
    """A line string, even if it is closed. Curves come as short chords."""
    HATCH = auto()
    """The boundaries of a filled area, as a multi-line string."""
    POINT = auto()
    BLOCK = auto()
    """The insertion point of a block small enough to be a symbol. Others come exploded."""
    TEXT = auto()


@dataclass(frozen=True, slots=True)
class Symbol:
    size: float
    """Its longer side as inserted, in drawing units."""
    layers: frozenset[str]
    """Those that its parts name, other than 0."""
    exploded: Callable[[], list["Entity"]]


@dataclass(frozen=True, slots=True)
class Entity:
    layer: str
    kind: EntityKind
    geometry: Geometry
    """With Z, in drawing coordinates."""
    text: str = ""
    """For a BLOCK, its first attribute."""
    block: str = ""
    """The block that it is, or that it came out of."""
    symbol: Symbol | None = None
    """What a BLOCK looks like."""


@dataclass(frozen=True)
class Drawing:
    entities: list[Entity]
    metres_per_unit: float | None
    """None unless the drawing says feet or metres."""

    @cached_property
    def centre(self) -> tuple[float, float]:
        """The median, which a stray entity at the origin does not move."""
        bounds = shapely.bounds([entity.geometry for entity in self.entities])
        x, y = np.median((bounds[:, :2] + bounds[:, 2:]) / 2, axis=0)
        return float(x), float(y)

    @cached_property
    def layers(self) -> list[str]:
        """Those that hold something, if only a part of a symbol."""
        layers = {entity.layer for entity in self.entities}
        layers.update(*{entity.symbol.layers for entity in self.entities if entity.symbol})
        return sorted(layers, key=str.casefold)
