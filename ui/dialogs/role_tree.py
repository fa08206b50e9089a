"""The list of what some files hold, with a choice of role for each thing."""

from collections.abc import Callable
from itertools import groupby

from qgis.PyQt.QtGui import QWheelEvent
from qgis.PyQt.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem

from ...core.formats.cad.drawing import Drawing
from ...core.formats.cad.meanings import Meaning, meaning_of
from ...gis.intake.items import ROLE_TITLES, Item
from ...processing.text import shown, tr

ROLE_LETTERS = 34


class RoleTree:
    def __init__(self, tree: QTreeWidget, on_change: Callable[[], None]) -> None:
        self._tree, self._on_change = tree, on_change
        self.pickers: dict[Item, QComboBox] = {}
        header = tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        header.resizeSection(2, ROLE_LETTERS * tree.fontMetrics().horizontalAdvance("0"))

    @property
    def roles(self) -> dict[Item, str]:
        return {
            item: code for item, picker in self.pickers.items() if (code := picker.currentData())
        }

    @property
    def changed_cad_roles(self) -> dict[str, Meaning | None]:
        return {
            item.name: meaning_of(picker.currentData())
            for item, picker in self.pickers.items()
            if isinstance(item.content, Drawing) and picker.currentData() != item.suggested
        }

    def show(self, items: list[Item]) -> None:
        """What the user has changed stays so when more files are added."""
        changed = {
            _identity(item): picker.currentData()
            for item, picker in self.pickers.items()
            if picker.currentData() != item.suggested
        }
        self._tree.clear()
        self.pickers = {}
        for file, own in groupby(items, key=lambda item: item.file):
            heading = QTreeWidgetItem(self._tree, [file.name])
            heading.setFirstColumnSpanned(True)
            (bold := heading.font(0)).setBold(True)
            heading.setFont(0, bold)
            for item in sorted(own, key=lambda item: not item.suggested):
                row = QTreeWidgetItem(heading, [item.name, shown(item.holds)])
                self.pickers[item] = self._picker(
                    item, changed.get(_identity(item), item.suggested)
                )
                self._tree.setItemWidget(row, 2, self.pickers[item])
        self._tree.expandAll()

    def _picker(self, item: Item, code: str) -> QComboBox:
        picker = _StillComboBox()
        picker.setAccessibleName(item.name)
        picker.addItem(tr("Leave out"), "")
        for role in item.roles:
            picker.addItem(shown(ROLE_TITLES[role]), role)
        picker.setCurrentIndex(max(picker.findData(code), 0))
        picker.currentIndexChanged.connect(lambda index: self._on_change())
        return picker


class _StillComboBox(QComboBox):
    """Scrolling the list must not change the role under the pointer."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def _identity(item: Item) -> tuple[str, str, type]:
    return item.file.name, item.name, type(item.content)
