"""Draws one stage over the map canvas. It adds no layer, so the project stays as it was."""

from collections.abc import Sequence

from qgis.core import QgsMapRendererCustomPainterJob, QgsMapSettings, QgsSymbol, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapCanvasItem
from qgis.PyQt.QtCore import QPoint, QRect, QRectF, QSize, Qt
from qgis.PyQt.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter

from ...gis.styles.symbols import GREY, INK

# It pales the user's own layers, which show the controls of every date.
VEIL = QColor(255, 255, 255, 200)
# Above the map, and below rubber bands and flashes.
Z_VALUE = -5
MARGIN_PX = 8
METRES_PER_INCH = 0.0254

# A sample of a symbol, and its words.
LegendRow = tuple[QgsSymbol, str]


class StageMap(QgsMapCanvasItem):
    """Some layers of its own, with a title and a legend, which follow the canvas as it moves."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._canvas, self._title = canvas, ""
        self.layers: Sequence[QgsVectorLayer] = ()
        self._legend: Sequence[LegendRow] = ()
        self._image: QImage | None = None
        self.setZValue(Z_VALUE)

    def show_stage(
        self, layers: Sequence[QgsVectorLayer], title: str, legend: Sequence[LegendRow]
    ) -> None:
        """Shows the layers, from the top down. Another title alone needs no new drawing."""
        self._title, self._legend = title, legend
        if layers is not self.layers:
            self.layers = layers
            self.updatePosition()
        self.update()

    def remove(self) -> None:
        """Takes it off the canvas for good."""
        self._canvas.scene().removeItem(self)

    def updatePosition(self) -> None:
        self._image = None
        self.prepareGeometryChange()
        self.setPos(0, 0)
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(self._canvas.viewport().rect())

    def paint(self, painter: QPainter, *_: object) -> None:
        """Draws the layers only after the stage or the view has changed."""
        if self._image is None:
            self._image = self._rendered()
        painter.drawImage(0, 0, self._image)
        self._paint_legend(painter)

    def _rendered(self) -> QImage:
        settings = QgsMapSettings(self._canvas.mapSettings())
        settings.setLayers(list(self.layers))
        settings.setBackgroundColor(VEIL)
        image = QImage(settings.deviceOutputSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(settings.devicePixelRatio())
        dots_per_metre = round(settings.outputDpi() / METRES_PER_INCH)
        image.setDotsPerMeterX(dots_per_metre)
        image.setDotsPerMeterY(dots_per_metre)
        image.fill(Qt.GlobalColor.transparent)
        painter = QPainter(image)
        try:
            QgsMapRendererCustomPainterJob(settings, painter).renderSynchronously()
        finally:
            painter.end()
        return image

    def _paint_legend(self, painter: QPainter) -> None:
        """In the lower left corner, since QGIS's messages cover the top of the map."""
        plain, bold = self._canvas.font(), QFont(self._canvas.font())
        bold.setBold(True)
        line_px = QFontMetrics(plain).height() + 2
        sample = QSize(round(1.5 * line_px), line_px - 4)
        indent_px = sample.width() + MARGIN_PX
        widths = [indent_px + QFontMetrics(plain).horizontalAdvance(e) for _, e in self._legend]
        width_px = max([QFontMetrics(bold).horizontalAdvance(self._title), *widths]) + 2
        height_px = line_px * (len(self._legend) + 1)
        top_px = self._canvas.viewport().height() - height_px - 2 * MARGIN_PX
        box = QRect(2 * MARGIN_PX, top_px, width_px, height_px)
        painter.setPen(QColor(GREY))
        painter.setBrush(QColor(255, 255, 255, 235))
        painter.drawRect(box.adjusted(-MARGIN_PX, -MARGIN_PX // 2, MARGIN_PX, MARGIN_PX // 2))
        painter.setPen(QColor(INK))
        painter.setFont(bold)
        row, middle = QRect(box.topLeft(), QSize(width_px, line_px)), Qt.AlignmentFlag.AlignVCenter
        painter.drawText(row, middle, self._title)
        painter.setFont(plain)
        for symbol, words in self._legend:
            row.translate(0, line_px)
            painter.drawImage(row.topLeft() + QPoint(0, 2), symbol.asImage(sample))
            painter.drawText(row.adjusted(indent_px, 0, 0, 0), middle, words)
