"""What the panel and the dialogs share: forms, icons, messages and file names."""

import html
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from qgis.core import Qgis, QgsApplication
from qgis.gui import QgisInterface, QgsMessageBar
from qgis.PyQt import uic
from qgis.PyQt.QtCore import QSizeF, Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices, QIcon
from qgis.PyQt.QtWidgets import (
    QFileDialog,
    QLayout,
    QMessageBox,
    QPushButton,
    QTextBrowser,
    QWidget,
)

from ..core import about
from ..core.errors import PlannerError
from ..core.formats.staging import with_ending
from ..processing.provider import ErosionProvider
from ..processing.text import tr
from .panel_words import for_dialogs as for_dialogs

if TYPE_CHECKING:
    from .tasks import Runner

FORMS = Path(__file__).parent / "forms"
Level: TypeAlias = Qgis.MessageLevel
BAD, DOUBTFUL, UNKNOWN, GOOD = "not_met", "mIconWarning", "mIconInfo", "mIconSuccess"
MOST_MESSAGE_LINES = 6
SECONDS_SHOWN = {Level.Success: 10, Level.Info: 10, Level.Warning: 20, Level.Critical: 0}


def load_form(name: str, widget: QWidget) -> None:
    """Each child becomes an attribute of `widget`, under its name in the form."""
    uic.loadUi(str(FORMS / f"{name}.ui"), widget)


def icon(name: str) -> QIcon:
    """From QGIS's theme, which has no red mark."""
    if name == BAD:
        return QIcon(str(about.RESOURCES / f"{BAD}.svg"))
    return QgsApplication.getThemeIcon(f"/{name}.svg") if name else QIcon()


def tell(bar: QgsMessageBar, text: str, level: Level, opens: Path | None = None) -> None:
    message = bar.createMessage(html.escape(for_dialogs(text), quote=False))
    if opens is not None:
        button = QPushButton(tr("Open"), message)
        button.clicked.connect(lambda: open_file(opens))
        message.layout().addWidget(button)
    bar.pushWidget(message, level, SECONDS_SHOWN[level])
    if (words := message.findChild(QTextBrowser)) is not None:
        _show_every_line(words)


def _show_every_line(words: QTextBrowser) -> None:
    """QGIS's bar is one line high, and a message ends with its remedy."""
    most_px = MOST_MESSAGE_LINES * words.fontMetrics().lineSpacing()

    def fit(size: QSizeF) -> None:
        margins_px = words.height() - words.viewport().height()
        words.setMinimumHeight(min(round(size.height()), most_px) + margins_px)

    words.document().documentLayout().documentSizeChanged.connect(fit)
    fit(words.document().size())


@contextmanager
def reporting(bar: QgsMessageBar) -> Iterator[None]:
    """A failure that has its own message ends the block, and is shown."""
    try:
        yield
    except PlannerError as error:
        tell(bar, error.message, Level.Critical)


def open_file(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


def ask_where(parent: QWidget, title: str, suggested: Path, file_filter: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested), file_filter)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix.lstrip("."))
    return with_ending(Path(dialog.selectedFiles()[0]), suggested.suffix) if dialog.exec() else None


def agrees(parent: QWidget, question: str) -> bool:
    buttons = QMessageBox.StandardButton
    box = QMessageBox(
        QMessageBox.Icon.Question, about.NAME, question, buttons.Yes | buttons.No, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(buttons.No)
    return bool(box.exec() == buttons.Yes)


def empty(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def add_pages(form: QWidget, steps: dict[str, QWidget], settings: QWidget) -> None:
    """To the form "panel", which both of the panel's modes use."""
    tabs = form.tabs
    for title, page in steps.items():
        tabs.addTab(page, title)
    last = tabs.addTab(settings, icon("mActionOptions"), "")
    tabs.setTabToolTip(last, tr("Settings"))
    tabs.tabBar().setAccessibleTabName(last, tr("Settings"))
    form.next_page.clicked.connect(lambda: tabs.setCurrentIndex(tabs.currentIndex() + 1))


def offer_next(form: QWidget, *, is_open: bool, apart: int = 1) -> None:
    """With nothing open, only the first page and the last `apart`, such as the settings, work."""
    tabs, steps = form.tabs, form.tabs.count() - apart
    if not is_open and tabs.currentIndex() < steps:
        tabs.setCurrentIndex(0)
    for place in range(1, steps):
        tabs.setTabEnabled(place, is_open)
    following = tabs.currentIndex() + 1
    form.next_page.setVisible(is_open and following < steps)
    form.next_page.setText(tr("Next: {step}", step=tabs.tabText(following % steps)))


def watch(form: QWidget, runner: "Runner") -> None:
    runner.progressed.connect(form.progress.setValue)
    runner.stepped.connect(form.step.setText)
    form.cancel.clicked.connect(runner.cancel)


def open_algorithm(iface: QgisInterface, name: str) -> dict[str, Any]:
    """In its own dialog. Returns its results, if it was run."""
    from qgis import processing

    if hasattr(processing, "execAlgorithmDialog"):
        return dict(processing.execAlgorithmDialog(f"{ErosionProvider.ID}:{name}") or {})
    advice = tr("Turn on the Processing plugin, under Plugins > Manage and Install Plugins.")
    iface.messageBar().pushWarning(about.NAME, advice)
    return {}
