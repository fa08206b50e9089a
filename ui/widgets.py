"""Loads the forms and icons, and makes the widgets that both modes of the panel use."""

from collections.abc import Collection
from pathlib import Path
from typing import ClassVar

from qgis.core import QgsApplication
from qgis.gui import QgsDoubleSpinBox, QgsFileWidget
from qgis.PyQt import uic
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHeaderView,
    QLayout,
    QSizePolicy,
    QWidget,
)
from qgis.utils import OverrideCursor

from ..core import about, wording
from ..core.model.settings import OtherTrigger, SettingInfo
from ..gis.translation import tr
from ..workflows.input_labels import INPUT_LABELS, INPUT_OPTIONS
from .messages import panel_text

FORMS = Path(__file__).parent / "forms"
# Room for the window's frame and the desktop's own bars.
SCREEN_MARGIN_PX = 70

ICON_NOT_MET = "not_met"
ICON_WARNING = "mIconWarning"
ICON_INFO = "mIconInfo"
ICON_MET = "mIconSuccess"
ICON_NOTE = "mActionPropertiesWidget"


class FormDialog(QDialog):
    """A dialog from the form `FORM`, which has a button box named `buttons`.

    It fits the screen, and is deleted when it closes. Most forms have a bar named `messages`.
    """

    FORM: ClassVar[str]

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self.FORM, self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if hasattr(self, "messages"):
            self.messages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        screen = parent.screen().availableGeometry()
        self.resize(
            min(self.width(), screen.width() - SCREEN_MARGIN_PX),
            min(self.height(), screen.height() - SCREEN_MARGIN_PX),
        )

    def show_field(self, name: str, is_shown: bool) -> None:
        """Shows or hides a field of the form, with the label that is named after it."""
        for widget in (getattr(self, name), getattr(self, f"{name}_label")):
            widget.setVisible(is_shown)


def load_form(name: str, widget: QWidget) -> None:
    """Builds a form of `ui/forms` in a widget, whose attributes its children become."""
    uic.loadUi(str(FORMS / f"{name}.ui"), widget)


def icon(name: str) -> QIcon:
    """Returns an icon of QGIS's theme, or our own red mark, which that lacks. A blank is none."""
    if name == ICON_NOT_MET:
        return QIcon(str(about.RESOURCES / f"{ICON_NOT_MET}.svg"))
    return QgsApplication.getThemeIcon(f"/{name}.svg") if name else QIcon()


def wait_cursor() -> OverrideCursor:
    """Returns a context that shows the hourglass, for work that must be on the main thread."""
    return OverrideCursor(Qt.CursorShape.WaitCursor)


def letters_px(widget: QWidget, count: int) -> int:
    """Returns the width of so many letters in the widget's font."""
    return int(count * widget.fontMetrics().horizontalAdvance("0"))


def stretch_first_column(header: QHeaderView) -> None:
    """Fits the other columns to their contents, and gives the first the rest."""
    header.setStretchLastSection(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)


def clear_layout(layout: QLayout) -> None:
    """Deletes a layout's widgets later, since one of them may be in the middle of a click."""
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def select_data(box: QComboBox, data: object) -> None:
    """Selects the item that holds the data, or else the first."""
    box.setCurrentIndex(max(box.findData(data), 0))


def ask_for_new_file(widget: QgsFileWidget, file_filter: str, suggested: Path) -> None:
    """Sets a file widget up for an output. Its dialog asks about replacing the file, if need be."""
    widget.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
    widget.setConfirmOverwrite(False)
    widget.setFilter(file_filter)
    widget.setFilePath(str(suggested))


def add_options(box: QComboBox, input_name: str, chosen: int = 0) -> None:
    """Lists the options of one of the toolbox's inputs, in the order of their enum."""
    box.addItems(map(panel_text, INPUT_OPTIONS[input_name]))
    box.setCurrentIndex(chosen)


def input_check_box(input_name: str, is_checked: bool) -> QCheckBox:
    """Makes a check box with the label and the help of one of the toolbox's inputs."""
    words = INPUT_LABELS[input_name]
    return QCheckBox(panel_text(words.label), checked=is_checked, toolTip=panel_text(words.help))


def add_trigger_boxes(
    layout: QLayout, chosen: Collection[OtherTrigger]
) -> dict[OtherTrigger, QCheckBox]:
    """Adds a check box for each permit trigger that only the user can know of."""
    boxes = {}
    for trigger, text in zip(OtherTrigger, INPUT_OPTIONS["OTHER_TRIGGERS"], strict=True):
        boxes[trigger] = QCheckBox(panel_text(text), checked=trigger in chosen)
        layout.addWidget(boxes[trigger])
    return boxes


def add_setting_box(
    form: QFormLayout, info: SettingInfo, value: float, default: float
) -> QgsDoubleSpinBox:
    """Adds a row for a numeric setting, whose clear button brings back its default."""
    box = QgsDoubleSpinBox()
    box.setToolTip(panel_text(info.help))
    box.setRange(info.min_value, info.max_value)
    box.setClearValue(default)
    box.setValue(value)
    form.addRow(panel_text(wording.with_remark(info.label, info.unit)), box)
    return box


class StatedNumberBox(QgsDoubleSpinBox):
    """A box for a number of zero or more, which reads "not stated" once it is cleared."""

    def __init__(self, stated: float | None, max_value: float) -> None:
        super().__init__()
        self.setRange(-1, max_value)
        self.setClearValue(self.minimum(), tr("not stated"))
        self.setValue(self.minimum() if stated is None else stated)

    @property
    def stated(self) -> float | None:
        """The number, or None if it is not stated."""
        return None if self.value() < 0 else self.value()
