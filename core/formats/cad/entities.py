"""A drawing as plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...text import say
from .layer_names import suggest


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
    number: int = 0
    """Which of the file's entities it is. The parts of a mesh or of a block share one."""


class LeftOut(Enum):
    """Why an entity of the file was not read."""

    PAPER = auto()
    HIDDEN = auto()
    ANNOTATION = auto()
    UNREADABLE = auto()
    SHEET_MATTER = auto()
    TEXT = auto()
    FACES = auto()
    NO_LENGTH = auto()
    MISFIT = auto()
    OTHER_THAN_SURFACE = auto()

    def told(self, count: int) -> str:
        """Gives the count with its reason, for a list in a message."""
        return {
            LeftOut.PAPER: say("{count:,} in paper space", count=count),
            LeftOut.HIDDEN: say("{count:,} marked invisible", count=count),
            LeftOut.ANNOTATION: say("{count:,} of dimensions, leaders or images", count=count),
            LeftOut.UNREADABLE: say("{count:,} empty or unreadable", count=count),
            LeftOut.SHEET_MATTER: say("{count:,} in legends, details or title blocks", count=count),
            LeftOut.TEXT: say("{count:,} of text", count=count),
            LeftOut.FACES: say("{count:,} of 3D faces", count=count),
            LeftOut.NO_LENGTH: say("{count:,} of no length", count=count),
            LeftOut.MISFIT: say("{count:,} of a shape that its role cannot use", count=count),
            LeftOut.OTHER_THAN_SURFACE: say("{count:,} not part of this surface", count=count),
        }[self]


@dataclass(frozen=True)
class Tally:
    """Accounts for every entity of a file. An inserted block or a mesh counts as one."""

    total: int = 0
    left_out: Mapping[LeftOut, int] = field(default_factory=dict)

    def without(self, reason: LeftOut, count: int) -> "Tally":
        """Gives the tally with `count` more left out."""
        return Tally(self.total, {**self.left_out, reason: self.left_out.get(reason, 0) + count})

    def keeping(self, count: int, reason: LeftOut) -> "Tally":
        """Gives the tally in which `count` are read, and the rest are left out for the reason."""
        return self.without(reason, self.total - sum(self.left_out.values()) - count)

    def told(self, label: str) -> str:
        """Gives the sentence for the log."""
        reasons = [reason.told(count) for reason, count in self.left_out.items() if count]
        return say(
            "{file} holds {entities}; read: {read:,}; left out: {reasons}.",
            file=label,
            entities=wording.counted(self.total, say("entity"), say("entities")),
            read=self.total - sum(self.left_out.values()),
            reasons=wording.listed(reasons) if reasons else say("none"),
        )


@dataclass(frozen=True)
class Drawing:
    entities: list[Entity]
    metres_per_unit: float | None
    """What the drawing says, which may be left over from its template."""
    tally: Tally = field(default_factory=Tally)
    with_symbols_under: Callable[[float], list[Entity]] | None = None
    """Gives the entities again, with blocks up to a size in drawing units as symbols."""
    unread_layers: frozenset[str] = frozenset()
    """The layers with objects, other than labels, that could not be read."""

    @cached_property
    def site_area(self) -> float:
        """The area in drawing units that its property lines enclose, or 0 if there is none."""
        layers = {name for name in self.layers if (role := suggest(name)) and role.key == "site"}
        kinds = (EntityKind.LINE, EntityKind.HATCH)
        lines = [e.geometry for e in self.entities if e.layer in layers and e.kind in kinds]
        return float(shapely.polygonize(lines).area) if lines else 0.0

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
