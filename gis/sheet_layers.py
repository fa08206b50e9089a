"""The layers that a sheet's map shows."""

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsNullSymbolRenderer,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRendererCategory,
    QgsTextBackgroundSettings,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import QSizeF
from qgis.PyQt.QtGui import QColor

from ..core.documents.sheets.lettering import TEXT
from ..core.model.dimensions import AREA, LINE, POINT
from ..core.model.pens import pens
from ..core.model.table import Table
from .pen_symbols import BLACK, ink_of, pen_symbol
from .sheet_text import text_format

DIMENSIONS = {"Point": POINT, "LineString": LINE, "MultiPolygon": AREA}
GREY_TEXT = "#555555"
Property = QgsPalLayerSettings.Property


def style_sheet_layer(layer: QgsVectorLayer, table: Table) -> None:
    if "pen" not in table.columns:
        layer.setRenderer(QgsNullSymbolRenderer())
        layer.setLabeling(QgsVectorLayerSimpleLabeling(_pinned_labels()))
        layer.setLabelsEnabled(True)
        return
    used = {values["pen"] for _, values in table.rows}
    categories = [
        QgsRendererCategory(
            name, pen_symbol(pen, DIMENSIONS[table.shape], ink_of(pen)), pen.legend or name
        )
        for name, pen in pens().items()
        if name in used
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("pen", categories))


def _pinned_labels() -> QgsPalLayerSettings:
    """Each exactly on its point, where drafting found room for it. Moving the point moves it."""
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
