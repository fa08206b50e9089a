"""A CAD drawing as plain data, with a tally of what was left out of it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...text import message
from .layer_roles import suggest_cad_role

MAX_NAMED = 5


class EntityKind(Enum):
    """The kinds of geometry to which all of CAD's types of entity are reduced."""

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
class BlockSymbol:
    """A small block that stands for a point, with the means to explode it after all."""

    size: float
    """Its longer side as inserted, in drawing units."""
    layers: frozenset[str]
    """The layers that its parts name, other than 0."""
    exploded: Callable[[], list["CadEntity"]]


@dataclass(frozen=True, slots=True)
class CadEntity:
    """One shape in model space, on its CAD layer."""

    layer: str
    kind: EntityKind
    geometry: Geometry
    """It has Z, and is in drawing coordinates."""
    text: str = ""
    """For a BLOCK, its first attribute."""
    block: str = ""
    """The block that it is, or that it came out of."""
    symbol: BlockSymbol | None = None
    """What a BLOCK looks like."""
    number: int = 0
    """Which of the file's entities it is. The parts of a mesh or of a block share one."""


class SkipReason(Enum):
    """Why an entity of the file was not read, as a list in a message puts it."""

    PAPER = message("{count:,} in paper space")
    HIDDEN = message("{count:,} marked invisible")
    ANNOTATION = message("{count:,} of dimensions, leaders or images")
    UNREADABLE = message("{count:,} empty or unreadable")
    LEGEND = message("{count:,} in legends, details or title blocks")
    TEXT = message("{count:,} of text")
    FACES = message("{count:,} of 3D faces")
    NO_LENGTH = message("{count:,} of no length")
    MISFIT = message("{count:,} of a shape that its role cannot use")
    OTHER_THAN_SURFACE = message("{count:,} not part of this surface")


@dataclass(frozen=True)
class EntityTally:
    """Accounts for every entity of a file. An inserted block or a mesh counts as one."""

    total: int = 0
    left_out: Mapping[SkipReason, int] = field(default_factory=dict)

    def keeping(self, count: int, reason: SkipReason) -> "EntityTally":
        """Gives the tally in which `count` are read, and the rest are left out for the reason."""
        others = sum(n for each, n in self.left_out.items() if each is not reason)
        return EntityTally(self.total, {**self.left_out, reason: self.total - others - count})

    def describe(self, label: str) -> str:
        """Gives the sentence for the log."""
        reasons = [message(why.value, count=n) for why, n in self.left_out.items() if n]
        return message(
            "{file} holds {entities}; read: {read:,}; left out: {reasons}.",
            file=label,
            entities=wording.counted(self.total, message("entity"), message("entities")),
            read=self.total - sum(self.left_out.values()),
            reasons=wording.listed(reasons) if reasons else message("none"),
        )


@dataclass(frozen=True)
class CadDrawing:
    """The model space of a drawing, in its own coordinates and with its blocks put in place."""

    entities: list[CadEntity]
    metres_per_unit: float | None
    """The unit that the drawing states may be left over from its template."""
    tally: EntityTally = field(default_factory=EntityTally)
    with_symbols_under: Callable[[float], list[CadEntity]] | None = None
    """Gives the entities again, with blocks up to a size in drawing units as symbols."""
    unread_layers: frozenset[str] = frozenset()
    """The layers with objects, other than labels, that could not be read."""

    @cached_property
    def site_area(self) -> float:
        """The area in drawing units that its property lines enclose, or 0 if there is none."""
        layers = {
            name for name in self.layers if (role := suggest_cad_role(name)) and role.key == "site"
        }
        kinds = (EntityKind.LINE, EntityKind.HATCH)
        lines = [e.geometry for e in self.entities if e.layer in layers and e.kind in kinds]
        return float(shapely.polygonize(lines).area) if lines else 0.0

    @cached_property
    def centre(self) -> tuple[float, float]:
        """The median place of its entities, which a stray one at the origin does not move."""
        bounds = shapely.bounds([entity.geometry for entity in self.entities])
        x, y = np.median((bounds[:, :2] + bounds[:, 2:]) / 2, axis=0)
        return float(x), float(y)

    @cached_property
    def layers(self) -> list[str]:
        """The names of the layers that hold something, if only a part of a symbol."""
        layers = {entity.layer for entity in self.entities}
        layers.update(*{entity.symbol.layers for entity in self.entities if entity.symbol})
        return sorted(layers, key=str.casefold)

    def keeping(self, entities: Iterable[CadEntity], reason: SkipReason) -> "CadDrawing":
        """Gives the drawing with only these entities, and the rest tallied under the reason."""
        kept = list(entities)
        count = len({entity.number for entity in kept})
        return replace(self, entities=kept, tally=self.tally.keeping(count, reason))

    def without_legend(self, legend: list[CadEntity]) -> "CadDrawing":
        """Gives the drawing without the entities of its legends, details and title blocks."""
        gone = set(map(id, legend))
        return self.keeping((e for e in self.entities if id(e) not in gone), SkipReason.LEGEND)


def legend_warning(entities: list[CadEntity], label: str) -> str:
    """Gives the warning that these entities were left out as a legend or the like."""
    x, y = CadDrawing(entities, None).centre
    return message(
        "{file} has a legend, detail or title block away from the site, near {x}; {y}, so "
        "{objects} on {layers} got left out: if any is real, move the legend to a layout.",
        file=label,
        x=wording.number(x),
        y=wording.number(y),
        objects=wording.counted(len(entities), message("object"), message("objects")),
        layers=some_of(entity.layer for entity in entities),
    )


def some_of(names: Iterable[str]) -> str:
    """Lists the first few names for a message, each once and in quotation marks."""
    return wording.listed(wording.first_few((f"'{n}'" for n in sorted(set(names))), MAX_NAMED))
