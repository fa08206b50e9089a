"""The sheets' font, and the styles of the layers that their maps show."""

import re
from functools import cache

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsNullSymbolRenderer,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRendererCategory,
    QgsTextBackgroundSettings,
    QgsTextFormat,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSizeF
from qgis.PyQt.QtGui import QColor, QFont, QFontMetricsF

from ...core.documents.sheets.items import TEXT, Lettering, TextStyle
from ...core.model.pens import pens
from ...core.model.result_table import ResultTable
from ...core.model.roles import AREA, LINE, POINT
from ..styles.symbols import BLACK, font, ink_of, pen_symbol, set_labels

MEASURED_PX = 1000
POINTS_PER_INCH = 72

DIMENSIONS = {"Point": POINT, "LineString": LINE, "MultiPolygon": AREA}
GREY_TEXT = "#555555"
Property = QgsPalLayerSettings.Property


def sheet_lettering() -> Lettering:
    """Returns the widths of the sheets' font, by which `core` wraps and places text."""
    metrics = {is_bold: QFontMetricsF(_font(is_bold, MEASURED_PX)) for is_bold in (False, True)}

    @cache
    def advance(letter: str, is_bold: bool) -> float:
        return float(metrics[is_bold].horizontalAdvance(letter) / (capital_share() * MEASURED_PX))

    return Lettering(lambda text, is_bold: sum(advance(letter, is_bold) for letter in text))


@cache
def capital_share() -> float:
    """Returns a capital letter's height, as a share of the font's size."""
    return float(QFontMetricsF(_font(False, MEASURED_PX)).capHeight() / MEASURED_PX)


def text_format(style: TextStyle) -> QgsTextFormat:
    """Returns the QGIS format whose capitals are as high as the style says."""
    lettered = QgsTextFormat()
    lettered.setFont(_font(style.is_bold))
    lettered.setForcedBold(style.is_bold)
    lettered.setSize(style.height_in * POINTS_PER_INCH / capital_share())
    lettered.setColor(QColor(BLACK))
    lettered.setLineHeightUnit(Qgis.RenderUnit.Points)
    lettered.setLineHeight(style.pitch_in * POINTS_PER_INCH)
    return lettered


def escape_label_text(text: str) -> str:
    """Escapes [% 1+1 %] and $CURRENT_DATE, which a layout's label would evaluate."""
    return re.sub(r"\[(?=%)|\$(?=CURRENT_DATE)", lambda found: f"[%'{found[0]}'%]", text)


def _font(is_bold: bool, size_px: int = 0) -> QFont:
    chosen = font()
    chosen.setBold(is_bold)
    # So that a line is exactly as wide as its letters.
    chosen.setKerning(False)
    if size_px:
        chosen.setPixelSize(size_px)
    return chosen


def style_sheet_layer(layer: QgsVectorLayer, table: ResultTable) -> None:
    """Styles a layer of linework by its pens, or a layer of labels as text alone."""
    if "pen" not in table.columns:
        layer.setRenderer(QgsNullSymbolRenderer())
        set_labels(layer, _pinned_labels())
        return
    used, dimension = {values["pen"] for _, values in table.rows}, DIMENSIONS[table.shape]
    categories = [
        QgsRendererCategory(name, pen_symbol(pen, dimension, ink_of(pen)), pen.legend or name)
        for name, pen in pens().items()
        if name in used
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("pen", categories))


def _pinned_labels() -> QgsPalLayerSettings:
    """Pins each label to its point, where drafting found room for it. Moving the point moves it."""
    lettered = text_format(TEXT)
    mask = lettered.background()
    mask.setEnabled(True)
    mask.setType(QgsTextBackgroundSettings.ShapeType.ShapeRectangle)
    mask.setSize(QSizeF(0.4, 0))
    mask.setFillColor(QColor("white"))
    mask.setStrokeWidth(0)

    settings = QgsPalLayerSettings()
    settings.fieldName, settings.placement = "text", Qgis.LabelPlacement.OverPoint
    settings.multilineAlign = Qgis.LabelMultiLineAlignment.Center
    settings.upsidedownLabels = Qgis.UpsideDownLabelHandling.AlwaysAllowUpsideDown
    settings.placementSettings().setOverlapHandling(Qgis.LabelOverlapHandling.AllowOverlapAtNoCost)
    settings.obstacleSettings().setIsObstacle(False)
    settings.setFormat(lettered)
    per_inch = lettered.size() / TEXT.height_in
    for name, expression in (
        (Property.Size, f'"height_in" * {per_inch}'),
        (Property.Bold, '"bold"'),
        (Property.LabelRotation, '"rotation"'),
        (Property.Color, f"if(\"grey\", '{GREY_TEXT}', '{BLACK}')"),
        (Property.ShapeDraw, '"masks"'),
    ):
        settings.dataDefinedProperties().setProperty(name, QgsProperty.fromExpression(expression))
    return settings
