"""What a map shows and says, in plan coordinates, before it is fitted to any sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import shapely
from shapely import Geometry

from ...model.shapes import AREA, LINE, POINT, parts


@dataclass(frozen=True)
class Mark:
    pen: str
    geometry: Geometry
    """One point, line or polygon."""
    elevation_ft: float | None = None


@dataclass(frozen=True)
class Stamp:
    """A symbol with a number in it."""

    pen: str
    text: str
    point: Geometry


@dataclass(frozen=True)
class Callout:
    """Level text, inside its target or near it, with a leader where that is needed."""

    text: str
    target: Geometry
    is_strong: bool = False
    is_required: bool = True
    """If not, it goes only inside an area, and is left out where there is no room."""
    brief: str = ""
    """Stands in where the map is crowded, for text that a table repeats."""


@dataclass(frozen=True)
class Caption:
    """Text that runs with a line."""

    text: str
    line: Geometry
    is_required: bool = False
    """If there is no room beside the line, it becomes a callout."""


@dataclass(frozen=True)
class Arrow:
    """Drawn at the first of its places that has room, or not at all."""

    places: Sequence[tuple[Geometry, str]]


@dataclass
class Drawing:
    feet_per_inch: float
    marks: list[Mark] = field(default_factory=list)
    stamps: list[Stamp] = field(default_factory=list)
    callouts: list[Callout] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)

    def draw(self, pen: str, geometry: Geometry, elevation_ft: float | None = None) -> None:
        for dimension in (AREA, LINE, POINT):
            for part in parts(geometry, dimension):
                # Scallops bulge outwards only on a ring that runs clockwise.
                turned = shapely.geometry.polygon.orient(part, -1) if dimension == AREA else part
                self.marks.append(Mark(pen, turned, elevation_ft))

    def stamp(self, pen: str, text: str, point: Geometry) -> None:
        self.stamps.append(Stamp(pen, text, point))

    def call_out(
        self, text: str, target: Geometry, *, is_strong: bool = False, is_required: bool = True
    ) -> None:
        if text and not target.is_empty:
            self.callouts.append(Callout(text, target, is_strong, is_required))

    def caption(self, text: str, geometry: Geometry, *, is_required: bool = False) -> None:
        """Along the longest of its lines, or as a callout if it has none."""
        if text and (lines := parts(geometry, LINE)):
            line = max(lines, key=lambda each: each.length)
            self.captions.append(Caption(text, line, is_required))
        else:
            self.call_out(text, geometry, is_required=is_required)

    def dimension(self, text: str, line: Geometry) -> None:
        self.draw("dimension", line)
        self.captions.append(Caption(text, line, is_required=True))
