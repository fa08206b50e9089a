"""The checklists. The dialog stays open beside the map, and follows the plan as it changes."""

import textwrap
from dataclasses import replace
from functools import partial
from pathlib import Path

from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QHeaderView, QTabBar, QTableWidgetItem, QWidget

from ...core.checks.checklist.checklist import (
    OPEN,
    STANDING_WORDS,
    Checklist,
    Entry,
    Standing,
    checklist,
)
from ...core.checks.checklist.items import ON_SHEETS, Section
from ...core.documents.checklist_files import checklist_files
from ...core.formats.staging import staged_files
from ...core.model.paperwork import Answer, Response
from ...core.text import joined, say
from ...gis.checking import Checked
from ...gis.checklist_export import write_checklist
from ...processing.text import shown, tr
from ..common import (
    BAD,
    DOUBTFUL,
    GOOD,
    UNKNOWN,
    Level,
    ask_where,
    empty,
    for_dialogs,
    icon,
    reporting,
    tell,
)
from ..session import Session
from .dialog import Dialog
from .next_steps import step_buttons

ICONS = {
    Standing.MISSING: BAD,
    Standing.TO_CONFIRM: DOUBTFUL,
    Standing.SHOWN: GOOD,
    Standing.CONFIRMED: GOOD,
}
LACKS = "\N{BALLOT X}"
SAVE_AFTER_MS = 700
LETTERS_WIDE = {0: 17, 3: 9, 4: 22, 5: 11}
STATEMENT_LINES = 4
SHOWN_OF_A_STATEMENT = 160


class ChecklistDialog(Dialog):
    FORM = "checklist"

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._worked: Checklist | None = None
        self._entries: list[Entry] = []
        self._editing: Entry | None = None
        self._is_typed = False
        self._was_warned = False
        self._answers = {
            Answer.OPEN: self.unanswered,
            Answer.PROVIDED: self.provided,
            Answer.NOT_APPLICABLE: self.not_applicable,
        }
        self.tabs = QTabBar(expanding=False)
        for section in Section:
            self.tabs.addTab(shown(section.value))
        self.tab_box.addWidget(self.tabs)
        self._set_up_table()
        self.buttons.buttons()[0].setAutoDefault(False)
        self.statement.setFixedHeight((STATEMENT_LINES + 1) * self.fontMetrics().lineSpacing())
        self.nothing_to_write.setFixedHeight(self.statement.height())

        self._timer = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS, timeout=self.save)
        self.statement.textChanged.connect(self._typed)
        self.note.textEdited.connect(self._typed)
        for button in self._answers.values():
            button.clicked.connect(self._answered)
        self.tabs.currentChanged.connect(self._change_section)
        self.table.currentCellChanged.connect(self._change_row)
        self.refresh.clicked.connect(lambda: session.check())
        self.export_pdf.clicked.connect(partial(self._export, ".pdf", tr("PDF (*.pdf)")))
        self.export_csv.clicked.connect(partial(self._export, ".csv", tr("CSV (*.csv)")))
        session.changed.connect(self._follow)

    def show_section(self, section: Section | None) -> None:
        """By default, where it was, or else the first that the plan needs."""
        is_new = self._editing is None
        self.show()
        self._follow()
        if self._worked and (section or is_new):
            self.tabs.setCurrentIndex(list(Section).index(section or self._worked.required[0]))
        self.raise_()
        self.activateWindow()
        self.table.setFocus()

    def save(self) -> bool:
        """False if it failed, and then what was typed is still there."""
        self._timer.stop()
        if not self._is_typed or (entry := self._editing) is None:
            return True
        paperwork = self.session.paperwork
        answer = next(key for key, button in self._answers.items() if button.isChecked())
        responses = {entry.item.key: Response(answer, self.note.text().strip())}
        written = {entry.item.statement: self.statement.toPlainText().strip()}
        with reporting(self.messages):
            self.session.save(
                replace(
                    paperwork,
                    responses={**paperwork.responses, **responses},
                    statements={
                        **paperwork.statements,
                        **(written if entry.item.statement else {}),
                    },
                )
            )
            self._is_typed = False
        return not self._is_typed

    def reject(self) -> None:
        """If the answer cannot be saved, the first try to close only says so."""
        if self.save() or self._was_warned:
            self._is_typed = self._was_warned = False
            super().reject()
        else:
            self._was_warned = True

    def plan_replaced(self) -> None:
        self._is_typed, self._editing = False, None
        self.reject()

    @property
    def _is_in_use(self) -> bool:
        return self._is_typed or self.statement.hasFocus() or self.note.hasFocus()

    def _set_up_table(self) -> None:
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for place, letters in LETTERS_WIDE.items():
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Interactive)
            header.resizeSection(place, letters * self.fontMetrics().horizontalAdvance("0"))
        header.sectionResized.connect(self._fit_rows)
        self.table.horizontalHeaderItem(5).setToolTip(tr("Left for the village to fill in."))
        self.table.verticalHeader().hide()

    def _fit_rows(self) -> None:
        for row in range(self.table.rowCount()):
            self.table.resizeRowToContents(row)
            self.table.setRowHeight(
                row, self.table.rowHeight(row) + self.fontMetrics().height() // 2
            )

    def _follow(self) -> None:
        session = self.session
        if session.checked is None or not self.isVisible():
            return
        self._worked = worked = checklist(session.case(session.checked))
        self.stale.setVisible(session.is_stale)
        self.refresh.setEnabled(session.is_ready)
        self.editor.setEnabled(not session.is_read_only)
        missing, to_confirm = map(worked.count, OPEN)
        self.tally.setText(
            tr("Missing: {missing}. To confirm: {open}.", missing=missing, open=to_confirm)
        )
        section = list(Section)[self.tabs.currentIndex()]
        self.not_needed.setVisible(section not in worked.required)
        self._entries = worked.of(section)
        self.table.blockSignals(True)
        self.table.setRowCount(len(self._entries))
        for row, entry in enumerate(self._entries):
            self._show_row(row, entry)
        keys = [entry.item.key for entry in self._entries]
        is_same = self._editing is not None and self._editing.item.key in keys
        row = keys.index(self._editing.item.key) if self._editing and is_same else 0
        self.table.setCurrentCell(row, 0)
        self.table.blockSignals(False)
        self._fit_rows()
        self._edit(self._entries[row], keep_typing=is_same and self._is_in_use)

    def _show_row(self, row: int, entry: Entry) -> None:
        words = textwrap.shorten(entry.statement, SHOWN_OF_A_STATEMENT, placeholder="…")
        marked = (part.text if part.holds else joined([LACKS, part.text]) for part in entry.parts)
        holds = joined([*marked, words and f"“{words}”"], "\n")
        applicant = joined([STANDING_WORDS[entry.standing], entry.response.note], "\n")
        texts = (entry.clause.clause, entry.clause.title, holds, entry.sheets, applicant, "")
        for place, text in enumerate(texts):
            cell = QTableWidgetItem(for_dialogs(text))
            cell.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
            if text is applicant:
                cell.setIcon(icon(ICONS.get(entry.standing, UNKNOWN)))
            self.table.setItem(row, place, cell)

    def _edit(self, entry: Entry, *, keep_typing: bool = False) -> None:
        self._editing = entry
        self.editor.setTitle(entry.clause.clause)
        if not keep_typing:
            self.statement.blockSignals(True)
            self.statement.setPlainText(entry.statement)
            self.statement.blockSignals(False)
            self.note.setText(entry.response.note)
            self._answers[entry.response.answer].setChecked(True)
        is_lettered = entry.item.statement in ON_SHEETS
        self.statement.setPlaceholderText(
            tr("Your own words, for the sheets and the checklist")
            if is_lettered
            else tr("Your own words, for the checklist")
        )
        self.statement.setVisible(bool(entry.item.statement))
        self.nothing_to_write.setVisible(not entry.item.statement)
        self.nothing_to_write.setText(shown(entry.clause.title))
        empty(self.steps)
        before = self.table
        for button in step_buttons(entry.steps, self.session, self):
            self.steps.addWidget(button)
            self.setTabOrder(before, before := button)
        self.steps.addStretch()
        self._advise(entry)

    def _advise(self, entry: Entry) -> None:
        hint, advice = tr("Note"), ""
        if self.not_applicable.isChecked():
            hint = tr("Why it does not apply")
            advice = tr("'Not applicable' counts only with a reason.")
        elif self.provided.isChecked() and not entry.is_complete:
            hint = tr("Where it is provided")
            advice = tr("The plan does not hold all of this, so say where it is provided.")
        elif entry.standing is Standing.TO_CONFIRM:
            advice = tr("This takes your judgement. Choose 'Provided' once you are satisfied.")
        self.note.setPlaceholderText(hint)
        self.advice.setText(advice if entry.standing in OPEN else "")

    def _typed(self) -> None:
        self._is_typed, self._was_warned = True, False
        self._timer.start()

    def _answered(self) -> None:
        self._typed()
        if (
            self.save()
            and self._editing
            and self._editing.standing in OPEN
            and not self.unanswered.isChecked()
        ):
            self.note.setFocus()

    def _change_row(self, row: int) -> None:
        if self.save():
            self._editing = self._entries[row]
            self._edit(self._entries[row])
        self._follow()

    def _change_section(self) -> None:
        if not self.save() and self._editing:
            self.tabs.blockSignals(True)
            self.tabs.setCurrentIndex(list(Section).index(self._editing.item.section))
            self.tabs.blockSignals(False)
        self._follow()

    def _export(self, ending: str, file_filter: str) -> None:
        suggested = self.session.folder / f"{self.session.path.stem}_checklist{ending}"
        if self.save() and (
            path := ask_where(self, tr("Export the Checklist"), suggested, file_filter)
        ):
            self.session.when_checked(partial(self._write, path))

    def _write(self, path: Path, checked: Checked) -> None:
        case = self.session.case(checked)
        with reporting(self.messages):
            with staged_files({"OUTPUT": path}) as aside:
                write_checklist(aside["OUTPUT"], checklist_files(checklist(case), case))
            tell(self.messages, say("Wrote {files}.", files=f"'{path.name}'"), Level.Success, path)
