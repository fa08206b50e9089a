"""The things on a sheet, and the size of their text. Each becomes one item of a QGIS layout.

Text heights are those of capital letters, as drafters measure them, in inches.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ...model.grid import Bounds
from ...model.result_table import ResultTable
from ...model.sheet_options import Rect

LINE_PITCH = 1.62


Align: TypeAlias = Literal["left", "center", "right"]
CELL_MARGIN_IN = 0.035
RULE_MM = 0.18


@dataclass(frozen=True)
class TextStyle:
    height_in: float
    is_bold: bool = False

    @property
    def pitch_in(self) -> float:
        return LINE_PITCH * self.height_in


TEXT = TextStyle(0.10)
STRONG = TextStyle(0.10, is_bold=True)
HEADING = TextStyle(0.12, is_bold=True)
TITLE = TextStyle(0.17, is_bold=True)
NUMBER = TextStyle(0.30, is_bold=True)


@dataclass(frozen=True)
class Lettering:
    width_in_capitals: Callable[[str, bool], float]
    """Of a line of text, bold or not, in heights of a capital letter."""

    def width_in(self, text: str, style: TextStyle = TEXT) -> float:
        return self.width_in_capitals(text, style.is_bold) * style.height_in

    def wrap(self, text: str, width_in: float, style: TextStyle = TEXT) -> list[str]:
        """Nothing is ever cut: a word that is too long for a line is broken."""
        lines = []
        for paragraph in text.splitlines() or [""]:
            line = ""
            for word in filter(None, paragraph.replace("\t", " ").split(" ")):
                if self.width_in(longer := f"{line} {word}".lstrip(" "), style) <= width_in:
                    line = longer
                    continue
                lines += [line] * bool(line)
                *whole, line = self._broken(word, width_in, style)
                lines += whole
            lines.append(line)
        return lines

    def _broken(self, word: str, width_in: float, style: TextStyle) -> list[str]:
        pieces = [""]
        for letter in word:
            if pieces[-1] and self.width_in(pieces[-1] + letter, style) > width_in:
                pieces.append("")
            pieces[-1] += letter
        return pieces


@dataclass(frozen=True)
class TextItem:
    place: Rect
    lines: list[str]
    style: TextStyle = TEXT
    align: Align = "left"
    masks: bool = False


@dataclass(frozen=True)
class BoxItem:
    place: Rect
    width_mm: float = 0.35


@dataclass(frozen=True)
class SwatchItem:
    place: Rect
    pen: str
    dimension: int


@dataclass(frozen=True)
class TableCell:
    lines: list[str]
    style: TextStyle = TEXT
    align: Align = "left"


@dataclass(frozen=True)
class TableItem:
    """A table. Widths and heights take in the margins and the rules."""

    place: Rect
    widths_in: list[float]
    heights_in: list[float]
    rows: list[list[TableCell]]
    is_ruled: bool


@dataclass(frozen=True)
class MapItem:
    place: Rect
    name: str
    bounds: Bounds
    """In the units of the CRS."""
    tables: list[ResultTable]
    """From the top down."""
    has_usgs_map: bool = False


@dataclass(frozen=True)
class ScaleBarItem:
    """The written scale and the bar, both of which follow the map if it is adjusted."""

    place: Rect
    map_name: str
    feet_per_inch: float


@dataclass(frozen=True)
class NorthArrowItem:
    place: Rect
    map_name: str


SheetItem: TypeAlias = (
    TextItem | BoxItem | SwatchItem | TableItem | MapItem | ScaleBarItem | NorthArrowItem
)


@dataclass(frozen=True)
class PlanSheet:
    number: str
    title: str
    items: list[SheetItem]
