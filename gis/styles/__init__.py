"""How each result layer is drawn: in QGIS, in `results.gpkg` and on the report's maps alike."""

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from . import inputs, results, village

STYLES = inputs.STYLES | results.STYLES | village.STYLES


def apply_style(layer: QgsVectorLayer, name: str) -> None:
    """Gives a layer the symbols and labels of one of the `STYLES`."""
    style = STYLES[name]()
    if style.symbol is not None:
        layer.setRenderer(QgsSingleSymbolRenderer(style.symbol))
    else:
        # Of the many kinds of input, a legend lists only those that are there.
        is_of_inputs = style.by in ("kind", "role")
        kinds = layer.uniqueValues(layer.fields().indexOf(style.by)) if is_of_inputs else None
        categories = [
            QgsRendererCategory(value, symbol, text)
            for value, (text, symbol) in style.classes.items()
            if not kinds or not value or value in kinds
        ]
        layer.setRenderer(QgsCategorizedSymbolRenderer(style.by, categories))
    if style.labels is not None:
        layer.setLabeling(QgsVectorLayerSimpleLabeling(style.labels))
        layer.setLabelsEnabled(True)
