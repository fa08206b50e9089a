"""The things on a sheet. Each becomes one item of a QGIS layout."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ...model.grid import Bounds
from ...model.table import Table
from .lettering import TEXT, Style
from .paper import Rect

Align: TypeAlias = Literal["left", "center", "right"]
CELL_MARGIN_IN = 0.035
RULE_MM = 0.18


@dataclass(frozen=True)
class Words:
    place: Rect
    lines: list[str]
    style: Style = TEXT
    align: Align = "left"
    masks: bool = False


@dataclass(frozen=True)
class Box:
    place: Rect
    width_mm: float = 0.35


@dataclass(frozen=True)
class Swatch:
    place: Rect
    pen: str
    dimension: int


@dataclass(frozen=True)
class Cell:
    lines: list[str]
    style: Style = TEXT
    align: Align = "left"


@dataclass(frozen=True)
class Cells:
    """A table. Widths and heights take in the margins and the rules."""

    place: Rect
    widths_in: list[float]
    heights_in: list[float]
    rows: list[list[Cell]]
    is_ruled: bool


@dataclass(frozen=True)
class MapView:
    place: Rect
    name: str
    bounds: Bounds
    """In the units of the CRS."""
    tables: list[Table]
    """From the top down."""
    has_usgs_map: bool = False


@dataclass(frozen=True)
class Scale:
    """The written scale and the bar, both of which follow the map if it is adjusted."""

    place: Rect
    map_name: str
    feet_per_inch: float


@dataclass(frozen=True)
class North:
    place: Rect
    map_name: str


Item: TypeAlias = Words | Box | Swatch | Cells | MapView | Scale | North


@dataclass(frozen=True)
class Sheet:
    number: str
    title: str
    items: list[Item]
