"""Paints the chart of sediment discharge against its limit."""

import math
from collections.abc import Callable
from datetime import date

from qgis.PyQt.QtCore import QDate, QLocale, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from ...core.documents.calculations.chart import DischargeChart
from ...core.documents.calculations.soil_loss import CHART
from ...core.text import message
from ..styles.symbols import font

# Told apart by those who confuse red with green, too.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
INK, FAINT, RED = "#1c2530", "#dde2e7", "#c62828"
PAGE_PX, SHARPNESS = (700, 230), 2.5
MAX_TICKS = 8
Align = Qt.AlignmentFlag


def chart_images(chart: DischargeChart | None) -> dict[str, QImage]:
    if chart is None:
        return {}
    image = QImage(*(round(side * SHARPNESS) for side in PAGE_PX), QImage.Format.Format_RGB32)
    painter = QPainter(image)
    painter.scale(SHARPNESS, SHARPNESS)
    paint_chart(painter, QRectF(0, 0, *PAGE_PX), chart, str, QLocale.c())
    painter.end()
    return {CHART: image}


def paint_chart(
    painter: QPainter,
    box: QRectF,
    chart: DischargeChart,
    words: Callable[[str], str],
    locale: QLocale,
) -> None:
    painter.fillRect(box, QColor("#ffffff"))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    (lettering := font()).setPixelSize(11)
    painter.setFont(lettering)
    plot = box.adjusted(38, 24, -96, -22)
    first = min(days[0] for days, _ in chart.curves.values())
    last = max(days[-1] for days, _ in chart.curves.values())
    most_tons = max(float(tons.max()) for _, tons in chart.curves.values())
    step, top = _scale(max(1.15 * chart.limit, most_tons))

    def at(day: date, tons: float) -> QPointF:
        along = (day - first).days / (last - first).days
        return QPointF(
            plot.left() + along * plot.width(), plot.bottom() - tons / top * plot.height()
        )

    def write(x: float, y: float, text: str, align: Qt.AlignmentFlag, colour: str = INK) -> None:
        painter.setPen(QColor(colour))
        left = {Align.AlignLeft: x, Align.AlignHCenter: x - 300, Align.AlignRight: x - 600}[align]
        painter.drawText(QRectF(left, y - 8, 600, 16), align | Align.AlignVCenter, text)

    def rule(start: QPointF, end: QPointF, pen: QPen) -> None:
        painter.setPen(pen)
        painter.drawLine(start, end)

    title = message("Sediment discharged in the 12 months to each date, in tons per acre")
    write(box.left() + 4, box.top() + 10, words(title), Align.AlignLeft)
    for tons in (step * count for count in range(round(top / step) + 1)):
        rule(at(first, tons), at(last, tons), QPen(QColor(FAINT), 1))
        write(plot.left() - 5, at(first, tons).y(), f"{tons:g}", Align.AlignRight)
    for day in _months(first, last):
        rule(at(day, 0), at(day, top), QPen(QColor(FAINT), 1))
        write(
            at(day, 0).x(),
            plot.bottom() + 11,
            locale.toString(QDate(day), "MMM yyyy"),
            Align.AlignHCenter,
        )
    rule(
        at(first, chart.limit), at(last, chart.limit), QPen(QColor(RED), 1.5, Qt.PenStyle.DashLine)
    )
    write(
        plot.left() + 4,
        at(first, chart.limit).y() - 9,
        words(message("Limit")),
        Align.AlignLeft,
        RED,
    )
    for number, (name, (days, tons_by_day)) in enumerate(chart.curves.items()):
        painter.setPen(QPen(QColor(COLOURS[number]), 2))
        painter.drawPolyline(QPolygonF(list(map(at, days, tons_by_day.tolist()))))
        y = plot.top() + 6 + 16 * number
        painter.drawLine(QPointF(plot.right() + 6, y), QPointF(plot.right() + 16, y))
        write(plot.right() + 20, y, f"{name}: {tons_by_day.max():.1f}", Align.AlignLeft)


def _scale(highest: float) -> tuple[float, float]:
    """A round step, and the first multiple of it above `highest`."""
    size = 10 ** math.floor(math.log10(max(highest, 0.1) / 6))
    step = next(size * each for each in (1, 2, 5, 10) if highest / (size * each) <= 6)
    return step, step * max(math.ceil(highest / step), 1)


def _months(first: date, last: date) -> list[date]:
    numbers = range(12 * first.year + first.month - (first.day == 1), 12 * last.year + last.month)
    stride = math.ceil(max(len(numbers), 1) / MAX_TICKS)
    return [date(number // 12, number % 12 + 1, 1) for number in numbers[::stride]] or [first]
