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
    """The height of a text's capital letters, and its weight."""

    height_in: float
    is_bold: bool = False

    @property
    def pitch_in(self) -> float:
        """The distance from one line of text to the next."""
        return LINE_PITCH * self.height_in


TEXT = TextStyle(0.10)
STRONG = TextStyle(0.10, is_bold=True)
HEADING = TextStyle(0.12, is_bold=True)
TITLE = TextStyle(0.17, is_bold=True)
NUMBER = TextStyle(0.30, is_bold=True)


@dataclass(frozen=True)
class Lettering:
    """Measures and wraps text in the sheets' font, whose widths `gis` supplies."""

    width_in_capitals: Callable[[str, bool], float]
    """Of a line of text, bold or not, in heights of a capital letter."""

    def width_in(self, text: str, style: TextStyle = TEXT) -> float:
        """Returns the width of one line of text on paper."""
        return self.width_in_capitals(text, style.is_bold) * style.height_in

    def wrap(self, text: str, width_in: float, style: TextStyle = TEXT) -> list[str]:
        """Breaks text into lines. Nothing is cut: a word that is too long for a line is broken."""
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
    """Lines of text that are already wrapped. One that `masks` has a white background."""

    place: Rect
    lines: list[str]
    style: TextStyle = TEXT
    align: Align = "left"
    masks: bool = False


@dataclass(frozen=True)
class BoxItem:
    """An empty rectangle, such as a border, drawn with a line of `width_mm`."""

    place: Rect
    width_mm: float = 0.35


@dataclass(frozen=True)
class SwatchItem:
    """A sample of a pen in the legend, as a point, a line or an area."""

    place: Rect
    pen: str
    dimension: int


@dataclass(frozen=True)
class TableCell:
    """The wrapped lines of one cell of a `TableItem`."""

    lines: list[str]
    style: TextStyle = TEXT
    align: Align = "left"


@dataclass(frozen=True)
class TableItem:
    """A table, whose widths and heights take in the margins and the rules."""

    place: Rect
    widths_in: list[float]
    heights_in: list[float]
    rows: list[list[TableCell]]
    is_ruled: bool


@dataclass(frozen=True)
class MapItem:
    """A map frame and its layers. The scale bar and the north arrow find it by its name."""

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
    """A north arrow, which turns if its map is turned."""

    place: Rect
    map_name: str


SheetItem: TypeAlias = (
    TextItem | BoxItem | SwatchItem | TableItem | MapItem | ScaleBarItem | NorthArrowItem
)


@dataclass(frozen=True)
class PlanSheet:
    """One sheet, with a number such as PR-1, and its items from the bottom up."""

    number: str
    title: str
    items: list[SheetItem]
