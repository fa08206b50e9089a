"""The sheets' font: its widths for drafting, and its formats for a layout."""

import re
from functools import cache

from qgis.core import Qgis, QgsTextFormat
from qgis.PyQt.QtGui import QColor, QFont, QFontMetricsF

from ..core.documents.sheets.lettering import Lettering, Style
from .symbols import font

MEASURED_PX = 1000
POINTS_PER_INCH = 72


def lettering() -> Lettering:
    metrics = {is_bold: QFontMetricsF(_font(is_bold, MEASURED_PX)) for is_bold in (False, True)}

    @cache
    def advance(letter: str, is_bold: bool) -> float:
        return float(metrics[is_bold].horizontalAdvance(letter) / (capital_share() * MEASURED_PX))

    return Lettering(lambda text, is_bold: sum(advance(letter, is_bold) for letter in text))


@cache
def capital_share() -> float:
    """A capital letter's height, as a share of the font's size."""
    return float(QFontMetricsF(_font(False, MEASURED_PX)).capHeight() / MEASURED_PX)


def text_format(style: Style, colour: str = "#000000") -> QgsTextFormat:
    lettered = QgsTextFormat()
    lettered.setFont(_font(style.is_bold))
    lettered.setForcedBold(style.is_bold)
    lettered.setSize(style.height_in * POINTS_PER_INCH / capital_share())
    lettered.setColor(QColor(colour))
    lettered.setLineHeightUnit(Qgis.RenderUnit.Points)
    lettered.setLineHeight(style.pitch_in * POINTS_PER_INCH)
    return lettered


def as_typed(text: str) -> str:
    """A layout's label would evaluate [% 1+1 %] and $CURRENT_DATE."""
    return re.sub(r"\[(?=%)|\$(?=CURRENT_DATE)", lambda found: f"[%'{found[0]}'%]", text)


def _font(is_bold: bool, size_px: int = 0) -> QFont:
    chosen = font()
    chosen.setBold(is_bold)
    # So that a line is exactly as wide as its letters.
    chosen.setKerning(False)
    if size_px:
        chosen.setPixelSize(size_px)
    return chosen
