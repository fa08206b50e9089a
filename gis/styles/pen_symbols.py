"""Makes QGIS symbols of pens. Markers are embedded, so a style works without the plugin."""

import base64
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from qgis.core import (
    Qgis,
    QgsFillSymbol,
    QgsLinePatternFillSymbolLayer,
    QgsLineSymbol,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsPointPatternFillSymbolLayer,
    QgsSimpleLineSymbolLayer,
    QgsSvgMarkerSymbolLayer,
    QgsSymbol,
    QgsSymbolLayer,
)
from qgis.PyQt.QtCore import QPointF, Qt
from qgis.PyQt.QtGui import QColor

from ...core.model.pen import Pen
from ...core.model.pens import SYMBOLS
from ...core.model.roles import AREA, POINT

BLACK, GREY = "#000000", "#737373"
HATCH_MM = 0.13
Placement: TypeAlias = Qgis.MarkerLinePlacement


def ink_of(pen: Pen) -> str:
    """Returns a pen's colour on a sheet, which is black or grey."""
    return GREY if pen.grey else BLACK


def pen_symbol(pen: Pen, dimension: int, ink: str) -> QgsSymbol:
    """Returns the symbol with which a pen draws a point, a line or an area in a colour."""
    if dimension == POINT:
        return _marker(pen.marker or "ring", pen.size_mm or 2, ink)
    if dimension == AREA:
        return QgsFillSymbol([*_fills(pen, ink), *_strokes(pen, ink, is_outline=True)])
    return QgsLineSymbol(list(_strokes(pen, ink, is_outline=False)))


def embedded_svg(name: str, ink: str = BLACK) -> str:
    """Returns one of the plugin's markers in a colour, as the base64 path that QGIS takes."""
    svg = (SYMBOLS / f"{name}.svg").read_text(encoding="utf-8").replace('"#000"', f'"{ink}"')
    return f"base64:{base64.b64encode(svg.encode()).decode('ascii')}"


def _marker(
    name: str, size_mm: float, ink: str, angle_deg: float = 0, ahead_mm: float = 0
) -> QgsMarkerSymbol:
    layer = QgsSvgMarkerSymbolLayer(embedded_svg(name, ink), size_mm, angle_deg)
    layer.setOffset(QPointF(ahead_mm, 0))
    return QgsMarkerSymbol([layer])


def _line(ink: str, width_mm: float, dash_mm: Sequence[float]) -> QgsSimpleLineSymbolLayer:
    line = QgsSimpleLineSymbolLayer(QColor(ink), width_mm)
    line.setPenCapStyle(Qt.PenCapStyle.FlatCap)
    line.setPenJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dash_mm:
        line.setUseCustomDashPattern(True)
        line.setCustomDashVector(list(map(float, dash_mm)))
    return line


def _along(marker: QgsMarkerSymbol, every_mm: float = 0, *at: Placement) -> QgsSymbolLayer:
    layer = QgsMarkerLineSymbolLayer(True, every_mm)
    layer.setSubSymbol(marker)
    if at:
        layer.setPlacements(Qgis.MarkerLinePlacements(at[0] | at[-1]))
    else:
        layer.setOffsetAlongLine(min(every_mm / 2, 5))
        layer.setAverageAngleLength(min(every_mm, 2))
    return layer


def _strokes(pen: Pen, ink: str, *, is_outline: bool) -> Iterator[QgsSymbolLayer]:
    if pen.width_mm:
        yield _line(ink, pen.width_mm, pen.dash_mm)
    if pen.edge:
        yield _along(_marker(pen.edge, pen.size_mm, ink), pen.size_mm)
    if is_outline:
        return
    if pen.every_mm:
        turn = (-90, 0.7 * pen.size_mm) if pen.across else (0, 0)
        yield _along(_marker(pen.marker, pen.size_mm, ink, *turn), pen.every_mm)
    if pen.head:
        head = _marker(pen.head, pen.size_mm, ink, ahead_mm=-0.4 * pen.size_mm)
        yield _along(head, 0, Placement.LastVertex)
    if pen.ends:
        end = _marker(pen.ends, pen.size_mm, ink)
        yield _along(end, 0, Placement.FirstVertex, Placement.LastVertex)


def _fills(pen: Pen, ink: str) -> Iterator[QgsSymbolLayer]:
    for angle_deg, spacing_mm in pen.hatch:
        hatch = QgsLinePatternFillSymbolLayer()
        hatch.setLineAngle(angle_deg)
        hatch.setDistance(spacing_mm)
        hatch.setSubSymbol(QgsLineSymbol([_line(ink, HATCH_MM, pen.hatch_dash_mm)]))
        yield hatch
    if pen.stipple:
        stipple = QgsPointPatternFillSymbolLayer()
        stipple.setDistanceX(pen.gap_mm)
        stipple.setDistanceY(0.87 * pen.gap_mm)
        stipple.setDisplacementX(pen.gap_mm / 2)
        stipple.setSubSymbol(_marker(pen.stipple, pen.stipple_mm, ink))
        yield stipple
