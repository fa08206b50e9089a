"""Loads the forms and icons, and holds the widgets that both modes of the panel use."""

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt import uic
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QDialog, QLayout, QWidget
from qgis.utils import OverrideCursor

from ..core import about

# Room for the window's frame and the desktop's own bars.
SCREEN_MARGIN_PX = 70


FORMS = Path(__file__).parent / "forms"
ICON_NOT_MET, ICON_WARNING, ICON_INFO, ICON_MET = (
    "not_met",
    "mIconWarning",
    "mIconInfo",
    "mIconSuccess",
)


def fit_to_screen(dialog: QDialog, parent: QWidget) -> None:
    room = parent.screen().availableGeometry()
    dialog.resize(
        min(dialog.width(), room.width() - SCREEN_MARGIN_PX),
        min(dialog.height(), room.height() - SCREEN_MARGIN_PX),
    )


def wait_cursor() -> OverrideCursor:
    return OverrideCursor(Qt.CursorShape.WaitCursor)


def load_form(name: str, widget: QWidget) -> None:
    """Each child becomes an attribute of `widget`, under its name in the form."""
    uic.loadUi(str(FORMS / f"{name}.ui"), widget)


def icon(name: str) -> QIcon:
    """From QGIS's theme, which has no red mark."""
    if name == ICON_NOT_MET:
        return QIcon(str(about.RESOURCES / f"{ICON_NOT_MET}.svg"))
    return QgsApplication.getThemeIcon(f"/{name}.svg") if name else QIcon()


def clear_layout(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
