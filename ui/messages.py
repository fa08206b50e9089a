"""Shows messages in the panel's own words, and asks the user short questions.

All of `ui` shows a message through `panel_text`, so that no toolbox name reaches a screen.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import TypeAlias

from qgis.core import Qgis
from qgis.gui import QgsMessageBar
from qgis.PyQt.QtCore import QSizeF, Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QFileDialog, QMessageBox, QPushButton, QTextBrowser, QWidget

from ..core import about, wording
from ..core.errors import PlannerError
from ..core.model.layers import LAYER_TITLES
from ..core.storage.staging import with_ending
from ..core.text import derived, joined, message
from ..gis.translation import shown, tr

Level: TypeAlias = Qgis.MessageLevel
MAX_MESSAGE_LINES = 6
SECONDS_SHOWN = {Level.Success: 10, Level.Info: 10, Level.Warning: 20, Level.Critical: 0}


def _quoted(label: str) -> str:
    return derived("“{}”".format, label)


def _in_import_surface(label: str) -> str:
    """For an option that the panel's import lacks, and the toolbox's has."""
    return message("{option} in 'Import a surface'", option=_quoted(label))


# What the panel calls each input of the toolbox that a message can name outside parentheses.
PANEL_LABELS = {
    **{key.upper(): _quoted(title) for key, title in LAYER_TITLES.items()},
    "PLAN": message("the plan"),
    "PREVIOUS": message("the earlier plan"),
    "REVIEW": message("the review file"),
    "OUTPUT": message("the output"),
    "CRS": message("a coordinate system"),
    "COUNTY": message("the county"),
    "Z_UNIT": message("the unit of the elevations"),
    "PROPOSED_Z_UNIT": message("the unit of the proposed elevations"),
    "SCHEDULE": message("one under Soil loss"),
    "K_FACTOR": message("a K factor under Soil loss > Methods"),
    "EXPLANATION": message("the explanation under Soil loss"),
    "EXISTING_TIN": message("a TIN of it"),
    "BALANCE": _quoted(message("Balance cut and fill")),
    "R_FACTOR": message("an R factor"),
    "EI_ZONE": message("an erosivity zone under Soil loss > Methods"),
    "DEPOSITION_FACTOR": message("the deposition factor"),
    "RAINFALL": message("an Atlas 14 file"),
    "DISTRIBUTION": message("a distribution under Soil loss > Methods"),
    "RAIN_UNIT": message("the chosen unit"),
    "UNTIL": message("the last day"),
    "STATION": message("the station"),
    "PAPER": message("the paper"),
    "ROLES": _quoted(message("Roles of the layers")),
    "NONE_PRESENT": _quoted(message("None here")),
    "WHOLE_SITE": _quoted(message("The whole site will be disturbed")),
    "RESTORE_GRADE": _quoted(message("The ground is restored to its existing grade")),
    "CONSTRUCTION": _quoted(message("Schedule")),
    "START_DATE": _quoted(message("Start date")),
    "EARTHWORK_CY": _quoted(message("Estimated cut plus fill (cu yd)")),
    "SURFACE": _in_import_surface(message("Surface")),
    "CELL_FT": _in_import_surface(message("Cell size (ft)")),
    "EXTENT": _quoted(message("Extent to read")),
    "HEIGHT_FIELD": _in_import_surface(message("Field of the elevations")),
    "KEEP_BLUNDERS": _in_import_surface(message("Keep likely blunders")),
    "MAX_EDGE_FT": _in_import_surface(message("Longest edge on the outside (ft)")),
    "POINT_ORDER": _in_import_surface(message("Columns of the points")),
}


def panel_text(text: str) -> str:
    """Returns a message in the user's language, with the panel's own labels for the inputs."""
    return shown(text, PANEL_LABELS)


def panel_lines(texts: Iterable[str]) -> str:
    """Returns the messages that are not blank as `panel_text` gives them, one to a line."""
    return panel_text(joined(texts, "\n"))


def detail_html(heading: str, text: str, facts: Mapping[str, str | None]) -> str:
    """Returns rich text that describes a finding or a comment. A blank fact is left out."""
    lines = [f"<b>{escape(panel_text(heading))}</b>", escape(panel_text(text))]
    for label, fact in facts.items():
        if fact:
            lines.append(f"<b>{escape(label)}:</b> {escape(panel_text(fact))}")
    return "<br>".join(lines)


def show_message(bar: QgsMessageBar, text: str, level: Level, opens: Path | None = None) -> None:
    """Shows a message as plain text, with a button for any file or folder that it `opens`."""
    item = bar.createMessage(escape(panel_text(text), quote=False))
    if opens is not None:
        button = QPushButton(tr("Open"), item)
        button.clicked.connect(lambda: open_file(opens))
        item.layout().addWidget(button)
    bar.pushWidget(item, level, SECONDS_SHOWN[level])
    if (browser := item.findChild(QTextBrowser)) is not None:
        _show_every_line(browser)


def _show_every_line(browser: QTextBrowser) -> None:
    """QGIS's bar is one line high, and a message ends with its remedy."""
    max_px = MAX_MESSAGE_LINES * browser.fontMetrics().lineSpacing()

    def fit(size: QSizeF) -> None:
        margins_px = browser.height() - browser.viewport().height()
        browser.setMinimumHeight(min(round(size.height()), max_px) + margins_px)

    browser.document().documentLayout().documentSizeChanged.connect(fit)
    fit(browser.document().size())


def show_written(bar: QgsMessageBar, *paths: Path) -> None:
    """Says that the files were written, and offers to open the first."""
    files = wording.listed(f"'{path.name}'" for path in paths)
    show_message(bar, message("Wrote {files}.", files=files), Level.Success, paths[0])


def show_nothing_copied(bar: QgsMessageBar, reason: str) -> None:
    """Says why layers or files did not go into the plan, and that it is as it was."""
    show_message(bar, joined([message("Nothing was copied."), reason]), Level.Critical)


@contextmanager
def showing_errors(bar: QgsMessageBar) -> Iterator[None]:
    """Ends the block at a failure that has its own message, and shows that."""
    try:
        yield
    except PlannerError as error:
        show_message(bar, error.message, Level.Critical)


def open_file(path: Path) -> None:
    """Opens a file or a folder in the program that the desktop has for it."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


def ask_save_path(parent: QWidget, title: str, suggested: Path, file_filter: str) -> Path | None:
    """Returns the chosen file with an ending of the filter's, or None if the user cancels."""
    dialog = QFileDialog(parent, title, str(suggested), file_filter)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix.lstrip("."))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_endings(chosen)[0]))
    if not dialog.exec():
        return None
    path = Path(dialog.selectedFiles()[0])
    is_offered = path.suffix.lower() in _endings(file_filter)
    return path if is_offered else with_ending(path, suggested.suffix)


def _endings(file_filter: str) -> list[str]:
    return re.findall(r"\*(\.\w+)", file_filter)


def confirm(parent: QWidget, question: str) -> bool:
    """Asks a question in plain text, to which Enter answers no."""
    buttons = QMessageBox.StandardButton
    box = QMessageBox(
        QMessageBox.Icon.Question, about.NAME, question, buttons.Yes | buttons.No, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(buttons.No)
    return bool(box.exec() == buttons.Yes)
