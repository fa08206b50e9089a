"""The colours, symbols and labels that styles are made of, and the symbols that pens draw.

Sizes are in millimetres, and colours are #RRGGBB or #AARRGGBB. A pen's markers are embedded, so
that a style works without the plugin.
"""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from qgis.core import (
    Qgis,
    QgsFillSymbol,
    QgsLinePatternFillSymbolLayer,
    QgsLineSymbol,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsPointPatternFillSymbolLayer,
    QgsProperty,
    QgsSimpleLineCallout,
    QgsSimpleLineSymbolLayer,
    QgsSvgMarkerSymbolLayer,
    QgsSymbol,
    QgsSymbolLayer,
    QgsTextBackgroundSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import QPointF, QSizeF, Qt
from qgis.PyQt.QtGui import QColor, QFont, QFontInfo

from ...core.model.pen import Pen
from ...core.model.pens import SYMBOLS
from ...core.model.roles import AREA, POINT

FONT_FAMILIES = ("Segoe UI", "Roboto", "Helvetica Neue", "Arial", "Liberation Sans")
CLEAR = "#00000000"


INK, RED, AMBER, BLUE, NAVY = "#1c2530", "#c62828", "#9a6100", "#1f78c8", "#124a80"
GREEN, BROWN, PURPLE, TEAL, GREY = "#2e7d4a", "#6d4c2f", "#a3238e", "#00838f", "#7d8790"
MAGENTA = "#e0009b"
Placement = Qgis.LabelPlacement
Along: TypeAlias = Qgis.MarkerLinePlacement

BLACK, SHEET_GREY = "#000000", "#737373"
HATCH_MM = 0.13


def font() -> QFont:
    """Returns the first of the families that is installed, or else the system's own."""
    installed = (name for name in FONT_FAMILIES if QFontInfo(QFont(name)).family() == name)
    chosen = QFont(next(installed, "sans-serif"))
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature would hide "fill" from a search of the PDF.
    chosen.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    return chosen


def fill(
    color: str, edge: str = CLEAR, width_mm: float = 0.2, edge_style: str = "solid"
) -> QgsFillSymbol:
    """Returns a plain fill, which has no outline unless `edge` is a colour."""
    outline = {"outline_color": edge, "outline_width": str(width_mm), "joinstyle": "round"}
    outline["outline_style"] = "no" if edge == CLEAR else edge_style
    return QgsFillSymbol.createSimple({"color": color, **outline})


def hatched(
    base: QgsFillSymbol, color: str, spacing_mm: float, *angles_deg: float
) -> QgsFillSymbol:
    """Adds a set of parallel lines to a fill for each angle, and returns the fill."""
    for angle_deg in angles_deg:
        base.appendSymbolLayer(_hatch(line(color, 0.15), angle_deg, spacing_mm))
    return base


def _hatch(stroke: QgsLineSymbol, angle_deg: float, spacing_mm: float) -> QgsSymbolLayer:
    hatch = QgsLinePatternFillSymbolLayer()
    hatch.setLineAngle(angle_deg)
    hatch.setDistance(spacing_mm)
    hatch.setSubSymbol(stroke)
    return hatch


def pastel_by_feature(base: QgsFillSymbol) -> QgsFillSymbol:
    """Gives each feature a hue of its own, so that neighbouring areas can be told apart."""
    hue = QgsProperty.fromExpression("color_hsla(($id * 137) % 360, 55, 66, 95)")
    base.symbolLayer(0).setDataDefinedProperty(QgsSymbolLayer.Property.FillColor, hue)
    return base


def line(color: str, width_mm: float, style: str = "solid") -> QgsLineSymbol:
    """Returns a plain line with flat ends. `style` is one of Qt's, such as "dash dot"."""
    stroke = {"line_color": color, "line_width": str(width_mm), "line_style": style}
    return QgsLineSymbol.createSimple({**stroke, "capstyle": "flat", "joinstyle": "round"})


def arrowed(base: QgsLineSymbol, size_mm: float) -> QgsLineSymbol:
    """Adds arrowheads that point the way in which the line was drawn."""
    arrows = QgsMarkerLineSymbolLayer(True, 16)
    arrows.setOffsetAlongLine(6)
    arrows.setSubSymbol(marker("filled_arrowhead", base.color().name(), size_mm, CLEAR))
    base.appendSymbolLayer(arrows)
    return base


def ticked(base: QgsLineSymbol) -> QgsLineSymbol:
    """Adds a tick across each end, as on a dimension line."""
    ticks = QgsMarkerLineSymbolLayer(True)
    ends = Along.FirstVertex | Along.LastVertex
    ticks.setPlacements(Qgis.MarkerLinePlacements(ends))
    ticks.setSubSymbol(marker("line", CLEAR, 1.8, base.color().name()))
    base.appendSymbolLayer(ticks)
    return base


def marker(shape: str, color: str, size_mm: float, edge: str = "#ffffff") -> QgsMarkerSymbol:
    """Returns one of QGIS's simple markers, such as "circle" or "diamond"."""
    body = {"name": shape, "color": color, "size": str(size_mm)}
    return QgsMarkerSymbol.createSimple({**body, "outline_color": edge, "outline_width": "0.3"})


def label(
    text: str,
    color: str,
    placement: Qgis.LabelPlacement,
    *,
    size_pt: float = 7,
    bold: bool = False,
    priority: int = 5,
    halo_mm: float = 0.6,
) -> QgsPalLayerSettings:
    """Returns labels with a white halo.

    `text` is an expression of ours. What users typed reaches it only as a field's value.
    """
    text_format = QgsTextFormat()
    text_format.setFont(font())
    text_format.setForcedBold(bold)
    text_format.setSize(size_pt)
    text_format.setColor(QColor(color))
    text_format.buffer().setEnabled(True)
    text_format.buffer().setSize(halo_mm)
    text_format.buffer().setColor(QColor("#ffffff"))
    settings = QgsPalLayerSettings()
    settings.fieldName, settings.isExpression = text, True
    settings.placement, settings.priority, settings.dist = placement, priority, 0.8
    settings.obstacleSettings().setIsObstacle(False)
    settings.setFormat(text_format)
    return settings


def set_labels(layer: QgsVectorLayer, labels: QgsPalLayerSettings) -> None:
    """Gives a layer these labels, and turns them on."""
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


@dataclass(frozen=True)
class LayerStyle:
    """One symbol, or one for each value of the column `by`, each with its legend text."""

    symbol: QgsSymbol | None = None
    by: str = ""
    classes: dict[str, tuple[str, QgsSymbol]] = field(default_factory=dict)
    labels: QgsPalLayerSettings | None = None


def numbered(colour: str) -> QgsPalLayerSettings:
    """Returns labels that show a feature's number on a disc, whose `colour` is an expression."""
    # The number is a label on a disc, so that findings at one place move apart.
    # The spaces make the label as wide as its disc, which is how other labels know to keep clear.
    text = """char(160) || char(160) || "number" || char(160) || char(160)"""
    numbers = label(text, "#ffffff", Placement.AroundPoint, size_pt=7.5, bold=True, priority=9)
    text_format = numbers.format()
    text_format.buffer().setEnabled(False)
    disc = text_format.background()
    disc.setEnabled(True)
    disc.setType(QgsTextBackgroundSettings.ShapeType.ShapeCircle)
    disc.setSizeType(QgsTextBackgroundSettings.SizeType.SizeFixed)
    disc.setSize(QSizeF(3.9, 3.9))
    disc.setFillSymbol(fill(AMBER, "#ffffff", 0.3))
    disc.setFillColor(QColor(AMBER))
    numbers.setFormat(text_format)
    numbers.dist = 4
    numbers.setCallout(leader())
    numbers.dataDefinedProperties().setProperty(
        QgsPalLayerSettings.Property.ShapeFillColor, QgsProperty.fromExpression(colour)
    )
    numbers.placementSettings().setOverlapHandling(Qgis.LabelOverlapHandling.AllowOverlapIfRequired)
    return numbers


def leader() -> QgsSimpleLineCallout:
    """Returns the thin line that joins a displaced label to its feature."""
    callout = QgsSimpleLineCallout()
    callout.setEnabled(True)
    callout.setLineSymbol(line(INK, 0.2))
    return callout


def ink_of(pen: Pen) -> str:
    """Returns a pen's colour on a sheet, which is black or grey."""
    return SHEET_GREY if pen.grey else BLACK


def pen_symbol(pen: Pen, dimension: int, ink: str) -> QgsSymbol:
    """Returns the symbol with which a pen draws a point, a line or an area in a colour."""
    if dimension == POINT:
        return _svg_marker(pen.marker or "ring", pen.size_mm or 2, ink)
    if dimension == AREA:
        return QgsFillSymbol([*_fills(pen, ink), *_strokes(pen, ink, is_outline=True)])
    return QgsLineSymbol(list(_strokes(pen, ink, is_outline=False)))


def embedded_svg(name: str, ink: str = BLACK) -> str:
    """Returns one of the plugin's markers in a colour, as the base64 path that QGIS takes."""
    svg = (SYMBOLS / f"{name}.svg").read_text(encoding="utf-8").replace('"#000"', f'"{ink}"')
    return f"base64:{base64.b64encode(svg.encode()).decode('ascii')}"


def _svg_marker(
    name: str, size_mm: float, ink: str, angle_deg: float = 0, ahead_mm: float = 0
) -> QgsMarkerSymbol:
    layer = QgsSvgMarkerSymbolLayer(embedded_svg(name, ink), size_mm, angle_deg)
    layer.setOffset(QPointF(ahead_mm, 0))
    return QgsMarkerSymbol([layer])


def _stroke(ink: str, width_mm: float, dash_mm: Sequence[float]) -> QgsSimpleLineSymbolLayer:
    line = QgsSimpleLineSymbolLayer(QColor(ink), width_mm)
    line.setPenCapStyle(Qt.PenCapStyle.FlatCap)
    line.setPenJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dash_mm:
        line.setUseCustomDashPattern(True)
        line.setCustomDashVector(list(map(float, dash_mm)))
    return line


def _along(marker: QgsMarkerSymbol, every_mm: float = 0, *at: Along) -> QgsSymbolLayer:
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
        yield _stroke(ink, pen.width_mm, pen.dash_mm)
    if pen.edge:
        yield _along(_svg_marker(pen.edge, pen.size_mm, ink), pen.size_mm)
    if is_outline:
        return
    if pen.every_mm:
        turn = (-90, 0.7 * pen.size_mm) if pen.across else (0, 0)
        yield _along(_svg_marker(pen.marker, pen.size_mm, ink, *turn), pen.every_mm)
    if pen.head:
        head = _svg_marker(pen.head, pen.size_mm, ink, ahead_mm=-0.4 * pen.size_mm)
        yield _along(head, 0, Along.LastVertex)
    if pen.ends:
        end = _svg_marker(pen.ends, pen.size_mm, ink)
        yield _along(end, 0, Along.FirstVertex, Along.LastVertex)


def _fills(pen: Pen, ink: str) -> Iterator[QgsSymbolLayer]:
    for angle_deg, spacing_mm in pen.hatch:
        stroke = QgsLineSymbol([_stroke(ink, HATCH_MM, pen.hatch_dash_mm)])
        yield _hatch(stroke, angle_deg, spacing_mm)
    if pen.stipple:
        stipple = QgsPointPatternFillSymbolLayer()
        stipple.setDistanceX(pen.gap_mm)
        stipple.setDistanceY(0.87 * pen.gap_mm)
        stipple.setDisplacementX(pen.gap_mm / 2)
        stipple.setSubSymbol(_svg_marker(pen.stipple, pen.stipple_mm, ink))
        yield stipple
