"""What the styles share: the colours, and the labels that point at a place."""

from dataclasses import dataclass, field

from qgis.core import (
    Qgis,
    QgsPalLayerSettings,
    QgsProperty,
    QgsSimpleLineCallout,
    QgsSymbol,
    QgsTextBackgroundSettings,
)
from qgis.PyQt.QtCore import QSizeF
from qgis.PyQt.QtGui import QColor

from ..symbols import fill, label, line

INK, RED, AMBER, BLUE, NAVY = "#1c2530", "#c62828", "#9a6100", "#1f78c8", "#124a80"
GREEN, BROWN, PURPLE, TEAL, GREY = "#2e7d4a", "#6d4c2f", "#a3238e", "#00838f", "#7d8790"
MAGENTA = "#e0009b"
Place = Qgis.LabelPlacement


@dataclass(frozen=True)
class Style:
    """One symbol, or one for each value of the column `by`, each with its legend text."""

    symbol: QgsSymbol | None = None
    by: str = ""
    classes: dict[str, tuple[str, QgsSymbol]] = field(default_factory=dict)
    labels: QgsPalLayerSettings | None = None


def numbered(colour: str) -> QgsPalLayerSettings:
    """`colour` is an expression."""
    # The number is a label on a disc, so that findings at one place move apart.
    # The spaces make the label as wide as its disc, which is how other labels know to keep clear.
    numbers = label(
        """char(160) || char(160) || "number" || char(160) || char(160)""",
        "#ffffff",
        Place.AroundPoint,
        size_pt=7.5,
        bold=True,
        priority=9,
    )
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
    callout = QgsSimpleLineCallout()
    callout.setEnabled(True)
    callout.setLineSymbol(line(INK, 0.2))
    return callout
