"""A table of rows to fill in, with an editor in each cell so that Tab reaches them all."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QApplication, QComboBox, QHeaderView, QLineEdit, QWidget

from ...core.errors import InputError
from ...core.model.columns import Column
from ...core.model.dates import read_date
from ...core.text import message
from ...gis.translation import shown, tr
from ..widgets import load_form

Record = Mapping[str, Any]


def editor_for(column: Column, value: Any) -> QWidget:
    if column.choices:
        editor = QComboBox()
        # What another program has put there stays.
        for key in dict.fromkeys([*column.choices, *filter(None, [value])]):
            editor.addItem(shown(column.label_of(key)), key)
        editor.setCurrentIndex(max(editor.findData(value), 0))
    else:
        # Dates too: Qt's date editor turns a date that is typed straight through into another.
        editor = QLineEdit(str(value or ""))
        editor.setCursorPosition(0)
        editor.setPlaceholderText(tr("YYYY-MM-DD") if column.kind is date else "")
    editor.setAccessibleName(shown(column.label))
    return editor


def text_of(editor: QWidget) -> str:
    if not isinstance(editor, QComboBox):
        return str(editor.text().strip())
    place = editor.findText(text := editor.currentText().strip())
    return str(text if place < 0 else editor.itemData(place))


def date_from(text: str, place: str) -> date | None:
    try:
        return read_date(text) if text else None
    except ValueError:
        raise InputError(
            message(
                "{place}: '{text}' is not a date. Write it as 2027-04-30.", place=place, text=text
            )
        ) from None


class RecordTable(QWidget):
    """What a record holds besides its columns is kept with it."""

    edited = pyqtSignal()

    def __init__(
        self,
        columns: Sequence[Column],
        records: Iterable[Record],
        widest: str,
        free: Sequence[str] = (),
    ) -> None:
        """The columns named in `free` take other text besides their choices."""
        super().__init__()
        load_form("records", self)
        self._columns, self._free = columns, free
        self.table.setColumnCount(len(columns))
        self.table.setHorizontalHeaderLabels([shown(column.label) for column in columns])
        header = self.table.horizontalHeader()
        for place, column in enumerate(columns):
            letters = 30 if column.choices else 14
            header.resizeSection(place, letters * self.fontMetrics().horizontalAdvance("0"))
            if column.name == widest:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self.add_row.clicked.connect(
            lambda: self.show_records([*self.records, {}], len(self._held))
        )
        self.remove_row.clicked.connect(self._remove)
        self.raise_row.clicked.connect(self._raise)
        QApplication.instance().focusChanged.connect(self._follow_focus)
        self.show_records(records)

    @property
    def records(self) -> list[dict[str, Any]]:
        return [
            {
                **held,
                **{
                    c.name: text_of(self.table.cellWidget(row, n))
                    for n, c in enumerate(self._columns)
                },
            }
            for row, held in enumerate(self._held)
        ]

    def fix_rows(self, titles: Sequence[str]) -> None:
        self.row_buttons.hide()
        self.table.setVerticalHeaderLabels(titles)

    def show_records(self, records: Iterable[Record], current_row: int = -1) -> None:
        self._held = list(records)
        self.table.setRowCount(0)
        self.table.setRowCount(len(self._held))
        for row, record in enumerate(self._held):
            for place, column in enumerate(self._columns):
                self.table.setCellWidget(row, place, self._editor(column, record.get(column.name)))
        if 0 <= current_row < len(self._held):
            self.table.setCurrentCell(current_row, 0)
            self.table.cellWidget(current_row, 0).setFocus()
        self.edited.emit()

    def _editor(self, column: Column, value: Any) -> QWidget:
        editor = editor_for(column, value)
        if isinstance(editor, QComboBox):
            editor.setEditable(column.name in self._free)
            editor.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            editor.currentTextChanged.connect(self.edited)
        else:
            editor.textEdited.connect(self.edited)
        return editor

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and new.parent() is self.table.viewport():
            cell = self.table.indexAt(new.pos())
            self.table.setCurrentCell(cell.row(), cell.column())

    def _remove(self) -> None:
        if (row := self.table.currentRow()) >= 0:
            records = self.records
            self.show_records(records[:row] + records[row + 1 :], min(row, len(records) - 2))

    def _raise(self) -> None:
        if (row := self.table.currentRow()) >= 1:
            records = self.records
            records[row - 1], records[row] = records[row], records[row - 1]
            self.show_records(records, row - 1)
