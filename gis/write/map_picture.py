"""Draws a document's map as a picture, with its legend, scale bar and north arrow."""

import math

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsExpressionContext,
    QgsLabelingEngineSettings,
    QgsMapRendererCustomPainterJob,
    QgsMapSettings,
    QgsRectangle,
    QgsRenderContext,
    QgsSymbol,
)
from qgis.PyQt.QtCore import QPointF, QRectF, QSize, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from ...core.documents.maps import ASPECT, MapSpec
from ..styles.results import STYLES
from ..styles.symbols import INK, font
from .tables import styled_layer

DPI = 192
PX_PER_MM = DPI / 25.4
WIDTH_PX = round(7.3 * DPI)
MAP_WIDTH_PX = round(5.65 * DPI)
HEIGHT_PX = round(MAP_WIDTH_PX / ASPECT)
LEGEND_ROW_MM = 4.8
SCALE_HEIGHT_MM = 9
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def map_picture(spec: MapSpec) -> QImage:
    """Draws the map at 192 dpi, as wide as a page, with its legend on the right."""
    picture = _blank(WIDTH_PX, QImage.Format.Format_RGB32, QColor("white"))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        frame = QRectF(0, 0, MAP_WIDTH_PX, HEIGHT_PX)
        if spec.relief is not None:
            rows, columns = spec.relief.shape
            pixels = spec.relief.tobytes()
            relief = QImage(pixels, columns, rows, columns, QImage.Format.Format_Grayscale8)
            painter.drawImage(frame, relief)
        painter.drawImage(0, 0, _layers(spec))
        painter.setPen(QPen(QColor("#9aa4ad"), 2))
        painter.drawRect(frame.adjusted(1, 1, -1, -1))
        lettering = font()
        lettering.setPointSizeF(7)
        painter.setFont(lettering)
        _scale_and_north(painter, spec)
        _legend(painter, spec)
    return picture


def _blank(width_px: int, image_format: QImage.Format, color: QColor) -> QImage:
    image = QImage(width_px, HEIGHT_PX, image_format)
    image.setDotsPerMeterX(round(PX_PER_MM * 1000))
    image.setDotsPerMeterY(round(PX_PER_MM * 1000))
    image.fill(color)
    return image


def _layers(spec: MapSpec) -> QImage:
    layers = [styled_layer(table) for table in spec.tables if table.rows]
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setDestinationCrs(QgsCoordinateReferenceSystem.fromWkt(spec.tables[0].crs_wkt))
    settings.setOutputSize(QSize(MAP_WIDTH_PX, HEIGHT_PX))
    settings.setOutputDpi(DPI)
    settings.setExtent(QgsRectangle(*spec.bounds))
    settings.setBackgroundColor(QColor(0, 0, 0, 0))
    labeling = QgsLabelingEngineSettings()
    labeling.setFlag(Qgis.LabelingFlag.UsePartialCandidates, False)
    settings.setLabelingEngineSettings(labeling)

    image = _blank(MAP_WIDTH_PX, QImage.Format.Format_ARGB32_Premultiplied, QColor(0, 0, 0, 0))
    with QPainter(image) as painter:
        QgsMapRendererCustomPainterJob(settings, painter).renderSynchronously()
    return image


def _legend(painter: QPainter, spec: MapSpec) -> None:
    """Lists only what the map shows."""
    shown, entries = spec.bounds.box(), {}
    for table in spec.tables:
        rows = [values for shape, values in table.rows if shape.intersects(shown)]
        style = STYLES[table.style]()
        if rows and style.symbol is not None:
            entries[table.title] = style.symbol
        for value, (text, symbol) in style.classes.items():
            if any(values[style.by] == value for values in rows):
                entries.setdefault(text, symbol)

    room_px = HEIGHT_PX - (SCALE_HEIGHT_MM + 2) * PX_PER_MM
    row_px = min(LEGEND_ROW_MM * PX_PER_MM, room_px / max(len(entries) + 2, 1))
    left_px, top_px = MAP_WIDTH_PX + 2.5 * PX_PER_MM, 0.0
    text_px = left_px + 7.2 * PX_PER_MM
    flags = int(LEFT) | int(Qt.TextFlag.TextWordWrap)
    for text, symbol in entries.items():
        box = QRectF(text_px, top_px, WIDTH_PX - text_px, row_px)
        box.setHeight(max(row_px, painter.boundingRect(box, flags, text).height()))
        _swatch(painter, symbol, QPointF(left_px, box.center().y() - 1.4 * PX_PER_MM))
        painter.setPen(QColor(INK))
        painter.drawText(box, flags, text)
        top_px = box.bottom()


def _swatch(painter: QPainter, symbol: QgsSymbol, corner: QPointF) -> None:
    painter.save()
    painter.translate(corner)
    context = QgsRenderContext.fromQPainter(painter)
    context.setFlag(Qgis.RenderContextFlag.Antialiasing)
    size = QSize(round(6 * PX_PER_MM), round(2.8 * PX_PER_MM))
    symbol.drawPreviewIcon(painter, size, context, False, QgsExpressionContext())
    painter.restore()


def _scale_and_north(painter: QPainter, spec: MapSpec) -> None:
    px_per_ft = MAP_WIDTH_PX / (spec.bounds.width_ft * spec.feet_per_unit)
    longest_ft = (WIDTH_PX - MAP_WIDTH_PX - 16 * PX_PER_MM) / px_per_ft
    decade_ft = 10 ** math.floor(math.log10(longest_ft))
    choices_ft = (step * decade_ft for step in (1, 1.5, 2, 3, 4, 5, 8))
    bar_ft = max(length_ft for length_ft in choices_ft if length_ft <= longest_ft)
    bar_px, mm = bar_ft * px_per_ft, PX_PER_MM
    painter.save()
    painter.translate(MAP_WIDTH_PX + 1.5 * mm, HEIGHT_PX - SCALE_HEIGHT_MM * mm)
    painter.setPen(QPen(QColor(INK), 1.5))
    centred = Qt.AlignmentFlag.AlignCenter
    for at_px, text in ((3 * mm, "N"), (9 * mm, "0"), (9 * mm + bar_px, f"{bar_ft:,g} ft")):
        painter.drawText(QRectF(at_px - 10 * mm, 0, 20 * mm, 3.8 * mm), centred, text)
    painter.drawRect(QRectF(9 * mm, 4.6 * mm, bar_px, 1.4 * mm))
    painter.setBrush(QColor(INK))
    painter.drawRect(QRectF(9 * mm, 4.6 * mm, bar_px / 2, 1.4 * mm))
    arrow = ((3, 3.7), (4.2, 7.2), (3, 6.3), (1.8, 7.2))
    painter.drawPolygon(QPolygonF([QPointF(x * mm, y * mm) for x, y in arrow]))
    painter.restore()
