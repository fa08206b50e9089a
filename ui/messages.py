"""Shows messages in the panel's own words, and asks the user short questions."""

import html
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from qgis.core import Qgis
from qgis.gui import QgsMessageBar
from qgis.PyQt.QtCore import QSizeF, Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QFileDialog, QMessageBox, QPushButton, QTextBrowser, QWidget

from ..core import about
from ..core.errors import PlannerError
from ..core.model.layers import LAYER_TITLES
from ..core.storage.staging import with_ending
from ..core.text import message
from ..gis.translation import shown, tr

Level: TypeAlias = Qgis.MessageLevel
MAX_MESSAGE_LINES = 6
SECONDS_SHOWN = {Level.Success: 10, Level.Info: 10, Level.Warning: 20, Level.Critical: 0}


ASIDE = re.compile(
    rf" \((?:{'|'.join(map(str.upper, LAYER_TITLES))}|PLAN|RULES|OUTPUT|PAPER|SCALE|PDF"
    r"|EXISTING_TIN|PROPOSED_TIN|FILES|CONFIRM_FACTORS|EXPLANATION|RAINFALL|RAIN|RAIN_UNIT|STATION"
    r"|AS_OF|REVIEW|REGISTER|DECISION|PREVIOUS|SITE_NAME|DATE|UNTIL|AMOUNT|GROUND|OUTCOME|ENTRY"
    r"|REASON|BOUNDARY|TIME|PERSON|PHASE|ACTIVITY|TEXT|PERCENT|PHOTOS|CORRECTS)\)"
)
OPTION_NUMBERS = re.compile(r"(Z_UNIT \D+) \(1\)(\D+) \(2\)")
LAYERS = ("soils", "land_cover", "hydrography", "armored", "controls", "disturbance", "usgs_map")
FIELDS = {
    "Z_UNIT": message("the unit of the heights"),
    "PROPOSED_Z_UNIT": message("the unit of the proposed heights"),
    "RAIN_UNIT": message("the chosen unit"),
    "COUNTY": message("the county"),
    "SCHEDULE": message("one under Soil loss"),
    "K_FACTOR": message("a K factor under Soil loss > Methods"),
    "R_FACTOR": message("an R factor"),
    "EI_ZONE": message("an erosivity zone under Soil loss > Methods"),
    "RAINFALL": message("an Atlas 14 file"),
    "DISTRIBUTION": message("a distribution under Soil loss > Methods"),
}
# Only as a word of the sentence: not in quotes, nor as part of a file's or a CAD layer's name.
IN_A_SENTENCE = re.compile(
    rf"(?<= )(?:{'|'.join([*FIELDS, *map(str.upper, LAYERS)])})(?=[,.:]?(?:$| (?![A-Z]{{2}})))"
)


def show_message(bar: QgsMessageBar, text: str, level: Level, opens: Path | None = None) -> None:
    message = bar.createMessage(html.escape(panel_text(text), quote=False))
    if opens is not None:
        button = QPushButton(tr("Open"), message)
        button.clicked.connect(lambda: open_file(opens))
        message.layout().addWidget(button)
    bar.pushWidget(message, level, SECONDS_SHOWN[level])
    if (words := message.findChild(QTextBrowser)) is not None:
        _show_every_line(words)


def _show_every_line(words: QTextBrowser) -> None:
    """QGIS's bar is one line high, and a message ends with its remedy."""
    most_px = MAX_MESSAGE_LINES * words.fontMetrics().lineSpacing()

    def fit(size: QSizeF) -> None:
        margins_px = words.height() - words.viewport().height()
        words.setMinimumHeight(min(round(size.height()), most_px) + margins_px)

    words.document().documentLayout().documentSizeChanged.connect(fit)
    fit(words.document().size())


@contextmanager
def showing_errors(bar: QgsMessageBar) -> Iterator[None]:
    """A failure that has its own message ends the block, and is shown."""
    try:
        yield
    except PlannerError as error:
        show_message(bar, error.message, Level.Critical)


def open_file(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


def ask_save_path(parent: QWidget, title: str, suggested: Path, file_filter: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested), file_filter)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix.lstrip("."))
    return with_ending(Path(dialog.selectedFiles()[0]), suggested.suffix) if dialog.exec() else None


def confirm(parent: QWidget, question: str) -> bool:
    buttons = QMessageBox.StandardButton
    box = QMessageBox(
        QMessageBox.Icon.Question, about.NAME, question, buttons.Yes | buttons.No, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(buttons.No)
    return bool(box.exec() == buttons.Yes)


def panel_text(text: str) -> str:
    """In the user's language, and without the names that only the toolbox has for its inputs."""
    plain = OPTION_NUMBERS.sub(r"\1\2", ASIDE.sub("", shown(text)))
    return IN_A_SENTENCE.sub(_in_the_panel, plain)


def _in_the_panel(found: re.Match[str]) -> str:
    name = found[0]
    return shown(FIELDS[name]) if name in FIELDS else f"“{shown(LAYER_TITLES[name.lower()])}”"
