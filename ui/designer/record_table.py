"""A table of rows to fill in, with an editor in each cell so that Tab reaches them all."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from qgis.PyQt.QtCore import QSignalBlocker, pyqtSignal
from qgis.PyQt.QtWidgets import QApplication, QComboBox, QHeaderView, QLineEdit, QWidget

from ...core.model.columns import Column
from ...gis.translation import tr
from ...workflows.edit_plan import TypedRow
from ..messages import panel_text
from ..widgets import letters_px, load_form, select_data

CHOICE_LETTERS, TEXT_LETTERS = 30, 14


class RecordTable(QWidget):
    """Rows that can be added, removed and moved up. What a row holds besides its columns stays."""

    edited = pyqtSignal()

    def __init__(
        self,
        columns: Sequence[Column],
        records: Iterable[TypedRow],
        widest: str,
        free: Sequence[str] = (),
    ) -> None:
        """The column `widest` takes the spare room. Those in `free` take any text too."""
        super().__init__()
        load_form("records", self)
        self._columns, self._free = columns, free
        self._is_read_only = False
        self.table.setColumnCount(len(columns))
        self.table.setHorizontalHeaderLabels([panel_text(column.label) for column in columns])
        header = self.table.horizontalHeader()
        for index, column in enumerate(columns):
            letters = CHOICE_LETTERS if column.choices else TEXT_LETTERS
            header.resizeSection(index, letters_px(self, letters))
            if column.name == widest:
                header.setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)
        self.add_row.clicked.connect(self._add)
        self.remove_row.clicked.connect(self._remove)
        self.raise_row.clicked.connect(self._move_up)
        QApplication.instance().focusChanged.connect(self._follow_focus)
        self.show_records(records)

    @property
    def records(self) -> list[TypedRow]:
        """The rows as they now are, with the text of each cell."""
        return [{**given, **self._texts(row)} for row, given in enumerate(self._given)]

    def fix_rows(self, titles: Sequence[str]) -> None:
        """Names the rows, which can then be neither added, removed nor moved."""
        self.row_buttons.hide()
        self.table.setVerticalHeaderLabels(titles)

    def set_read_only(self, is_read_only: bool) -> None:
        """Shows the rows as plain text that cannot be changed, or with their editors again."""
        records, self._is_read_only = (
            self._given if self._is_read_only else self.records,
            is_read_only,
        )
        self.row_buttons.setVisible(not is_read_only)
        with QSignalBlocker(self):
            self.show_records(records)

    def show_records(self, records: Iterable[TypedRow], current_row: int = -1) -> None:
        """Replaces all the rows, and puts the focus in `current_row` if there is one."""
        self._given = list(records)
        self.table.setRowCount(0)
        self.table.setRowCount(len(self._given))
        for row, record in enumerate(self._given):
            for index, column in enumerate(self._columns):
                self.table.setCellWidget(row, index, self._editor(column, record.get(column.name)))
        if 0 <= current_row < len(self._given):
            self.table.setCurrentCell(current_row, 0)
            self.table.cellWidget(current_row, 0).setFocus()
        self.edited.emit()

    def _texts(self, row: int) -> dict[str, str]:
        columns = enumerate(self._columns)
        return {each.name: text_of(self.table.cellWidget(row, index)) for index, each in columns}

    def _editor(self, column: Column, value: Any) -> QWidget:
        if self._is_read_only:
            text = panel_text(column.label_of(value or "")) if column.choices else str(value or "")
            shown = QLineEdit(text, readOnly=True, frame=False, cursorPosition=0)
            shown.setAccessibleName(panel_text(column.label))
            return shown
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

    def _add(self) -> None:
        self.show_records([*self.records, {}], len(self._given))

    def _remove(self) -> None:
        if (row := self.table.currentRow()) >= 0:
            records = self.records
            self.show_records(records[:row] + records[row + 1 :], min(row, len(records) - 2))

    def _move_up(self) -> None:
        if (row := self.table.currentRow()) >= 1:
            records = self.records
            records[row - 1], records[row] = records[row], records[row - 1]
            self.show_records(records, row - 1)


def editor_for(column: Column, value: Any) -> QWidget:
    """Makes a combo box for a column with choices, and a line of text for any other."""
    if column.choices:
        editor = QComboBox()
        # What another program has put there stays.
        for key in dict.fromkeys([*column.choices, *filter(None, [value])]):
            editor.addItem(panel_text(column.label_of(key)), key)
        select_data(editor, value)
    else:
        # Dates too: Qt's date editor turns a date that is typed straight through into another.
        editor = QLineEdit(str(value or ""))
        editor.setCursorPosition(0)
        editor.setPlaceholderText(tr("YYYY-MM-DD") if column.kind is date else "")
    editor.setAccessibleName(panel_text(column.label))
    return editor


def text_of(editor: QWidget) -> str:
    """Returns what was typed in an editor, or the key of the choice that it shows."""
    if not isinstance(editor, QComboBox):
        return str(editor.text().strip())
    index = editor.findText(text := editor.currentText().strip())
    return str(text if index < 0 else editor.itemData(index))
