"""The buttons that take a designer from a missing item to where it is supplied.

The checklists. The dialog stays open beside the map, and follows the plan as it changes.

The fourth page: how much of each checklist is done.
"""

import textwrap
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import (
    QDialog,
    QHeaderView,
    QMenu,
    QPushButton,
    QTabBar,
    QTableWidgetItem,
    QTreeWidgetItem,
    QWidget,
)

from ...core.checks.checklist.checklist import (
    ITEM_STATUS_TITLES,
    OPEN_ITEM_STATUSES,
    Checklist,
    ChecklistRow,
    ItemStatus,
    build_checklist,
)
from ...core.checks.checklist.evidence import Fix, FixAction
from ...core.checks.checklist.items import SHEET_STATEMENTS, ChecklistSection
from ...core.checks.checklist.narrative import SOIL_LOSS_PAGE
from ...core.model.layers import LAYER_BY_KEY
from ...core.model.paperwork import Answer, Knowledge, Response
from ...core.progress import Progress
from ...core.text import joined, message
from ...gis.translation import shown, tr
from ...workflows.exports import ExportRequest, export_checklist
from ...workflows.review import PlanReview
from ..messages import Level, ask_save_path, panel_text, show_message, showing_errors
from ..widgets import ICON_INFO, ICON_MET, ICON_NOT_MET, ICON_WARNING, clear_layout, icon
from . import map_editing
from .details import DetailsDialog
from .pick_layers import PickLayersDialog
from .session import DesignerPage, PlanDialog, PlanSession
from .soil_loss import open_soil_loss

MAX_BUTTONS = 2
StepActions = dict[str, Callable[[], object]]


ICONS = {
    ItemStatus.MISSING: ICON_NOT_MET,
    ItemStatus.TO_CONFIRM: ICON_WARNING,
    ItemStatus.SHOWN: ICON_MET,
    ItemStatus.CONFIRMED: ICON_MET,
}
LACKS = "\N{BALLOT X}"
SAVE_AFTER_MS = 700
LETTERS_WIDE = {0: 17, 3: 9, 4: 22, 5: 11}
STATEMENT_LINES = 4
SHOWN_OF_A_STATEMENT = 160


def step_buttons(steps: list[Fix], session: PlanSession, dialog: QDialog) -> list[QPushButton]:
    """The steps after the first few share one button."""
    offered = {
        shown(step.label): _choices(step, session, dialog)
        for step in steps
        if step.action is not FixAction.WRITE
    }
    buttons = []
    for label in list(offered)[:MAX_BUTTONS]:
        buttons.append(button := QPushButton(label, autoDefault=False))
        (only, *others) = (choices := offered.pop(label)).values()
        if others:
            button.setMenu(_filled(QMenu(button), choices))
        else:
            button.clicked.connect(lambda checked, act=only: act())
    if offered:
        buttons.append(button := QPushButton(tr("More"), autoDefault=False))
        button.setMenu(menu := QMenu(button))
        for label, choices in offered.items():
            _filled(menu.addMenu(label) if len(choices) > 1 else menu, choices)
    for button in buttons:
        button.setEnabled(session.can_edit)
    return buttons


def _filled(menu: QMenu, choices: StepActions) -> QMenu:
    for text, act in choices.items():
        menu.addAction(text, act)
    return menu


def _choices(step: Fix, session: PlanSession, dialog: QDialog) -> StepActions:
    target = step.target

    def on_the_map(start: Callable[[PlanSession, str], None]) -> None:
        """The dialog would be in the way. It opens again where it was."""
        dialog.reject()
        start(session, target)

    def state_none() -> None:
        with showing_errors(session.bar):
            session.state(target, Knowledge.NONE)
            session.check()

    acts: dict[FixAction, Callable[[], object]] = {
        FixAction.PICK: lambda: PickLayersDialog(session, [target], dialog, session.check).open(),
        FixAction.DRAW: partial(on_the_map, map_editing.start_drawing),
        FixAction.RESHAPE: partial(on_the_map, map_editing.start_reshaping),
        FixAction.EDIT: partial(map_editing.show_tables, session, target),
        FixAction.FILL_IN: lambda: (
            open_soil_loss(session, dialog)
            if target == SOIL_LOSS_PAGE
            else DetailsDialog(session, target, dialog).open()
        ),
    }
    if step.action is not FixAction.PICK or target not in LAYER_BY_KEY:
        return {shown(step.label): acts[step.action]}
    choices = {tr("Pick a layer…"): acts[FixAction.PICK], tr("Draw it"): acts[FixAction.DRAW]}
    has_some = session.overview and session.overview.counts.get(target)
    return choices if has_some else choices | {tr("There are none here"): state_none}


class ChecklistDialog(PlanDialog):
    FORM = "checklist"

    def __init__(self, session: PlanSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._worked: Checklist | None = None
        self._entries: list[ChecklistRow] = []
        self._editing: ChecklistRow | None = None
        self._is_typed = False
        self._was_warned = False
        self._answers = {
            Answer.OPEN: self.unanswered,
            Answer.PROVIDED: self.provided,
            Answer.NOT_APPLICABLE: self.not_applicable,
        }
        self.tabs = QTabBar(expanding=False)
        for section in ChecklistSection:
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

    def show_section(self, section: ChecklistSection | None) -> None:
        """By default, where it was, or else the first that the plan needs."""
        is_new = self._editing is None
        self.show()
        self._follow()
        if self._worked and (section or is_new):
            self.tabs.setCurrentIndex(
                list(ChecklistSection).index(section or self._worked.required[0])
            )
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
        with showing_errors(self.messages):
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
        self._worked = worked = build_checklist(session.case(session.checked))
        self.stale.setVisible(session.is_stale)
        self.refresh.setEnabled(session.is_ready)
        self.editor.setEnabled(not session.is_read_only)
        missing, to_confirm = map(worked.count, OPEN_ITEM_STATUSES)
        self.tally.setText(
            tr("Missing: {missing}. To confirm: {open}.", missing=missing, open=to_confirm)
        )
        section = list(ChecklistSection)[self.tabs.currentIndex()]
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

    def _show_row(self, row: int, entry: ChecklistRow) -> None:
        words = textwrap.shorten(entry.statement, SHOWN_OF_A_STATEMENT, placeholder="…")
        marked = (
            part.text if part.is_shown else joined([LACKS, part.text]) for part in entry.evidence
        )
        holds = joined([*marked, words and f"“{words}”"], "\n")
        applicant = joined([ITEM_STATUS_TITLES[entry.status], entry.response.note], "\n")
        texts = (entry.clause.clause, entry.clause.title, holds, entry.sheets, applicant, "")
        for place, text in enumerate(texts):
            cell = QTableWidgetItem(panel_text(text))
            cell.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
            if text is applicant:
                cell.setIcon(icon(ICONS.get(entry.status, ICON_INFO)))
            self.table.setItem(row, place, cell)

    def _edit(self, entry: ChecklistRow, *, keep_typing: bool = False) -> None:
        self._editing = entry
        self.editor.setTitle(entry.clause.clause)
        if not keep_typing:
            self.statement.blockSignals(True)
            self.statement.setPlainText(entry.statement)
            self.statement.blockSignals(False)
            self.note.setText(entry.response.note)
            self._answers[entry.response.answer].setChecked(True)
        is_lettered = entry.item.statement in SHEET_STATEMENTS
        self.statement.setPlaceholderText(
            tr("Your own words, for the sheets and the checklist")
            if is_lettered
            else tr("Your own words, for the checklist")
        )
        self.statement.setVisible(bool(entry.item.statement))
        self.nothing_to_write.setVisible(not entry.item.statement)
        self.nothing_to_write.setText(shown(entry.clause.title))
        clear_layout(self.steps)
        before = self.table
        for button in step_buttons(entry.fixes, self.session, self):
            self.steps.addWidget(button)
            self.setTabOrder(before, before := button)
        self.steps.addStretch()
        self._advise(entry)

    def _advise(self, entry: ChecklistRow) -> None:
        hint, advice = tr("Note"), ""
        if self.not_applicable.isChecked():
            hint = tr("Why it does not apply")
            advice = tr("'Not applicable' counts only with a reason.")
        elif self.provided.isChecked() and not entry.is_complete:
            hint = tr("Where it is provided")
            advice = tr("The plan does not hold all of this, so say where it is provided.")
        elif entry.status is ItemStatus.TO_CONFIRM:
            advice = tr("This takes your judgement. Choose 'Provided' once you are satisfied.")
        self.note.setPlaceholderText(hint)
        self.advice.setText(advice if entry.status in OPEN_ITEM_STATUSES else "")

    def _typed(self) -> None:
        self._is_typed, self._was_warned = True, False
        self._timer.start()

    def _answered(self) -> None:
        self._typed()
        if (
            self.save()
            and self._editing
            and self._editing.status in OPEN_ITEM_STATUSES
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
            self.tabs.setCurrentIndex(list(ChecklistSection).index(self._editing.item.section))
            self.tabs.blockSignals(False)
        self._follow()

    def _export(self, ending: str, file_filter: str) -> None:
        suggested = self.session.folder / f"{self.session.path.stem}_checklist{ending}"
        if self.save() and (
            path := ask_save_path(self, tr("Export the Checklist"), suggested, file_filter)
        ):
            self.session.when_checked(partial(self._write, path))

    def _write(self, path: Path, checked: PlanReview) -> None:
        with showing_errors(self.messages):
            export_checklist(
                ExportRequest(self.session.analyzed(checked), {"OUTPUT": path}), Progress()
            )
            show_message(
                self.messages,
                message("Wrote {files}.", files=f"'{path.name}'"),
                Level.Success,
                path,
            )


class ChecklistPage(DesignerPage):
    FORM = "checklist_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self.dialog: ChecklistDialog | None = None
        self._sections: tuple[ChecklistSection, ...] = ()
        header = self.sections.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.home.clicked.connect(self._state_home)
        self.open_checklist.clicked.connect(lambda: self._open(None))
        self.sections.itemActivated.connect(
            lambda item: self._open(self._sections[self.sections.indexOfTopLevelItem(item)])
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        session = self.session
        self.open_checklist.setEnabled(session.is_ready)
        self.home.setEnabled(session.can_edit)
        self.home.setChecked(session.terms.answers.one_two_family)
        self.stale.setVisible(session.is_stale)
        self.sections.setEnabled(session.is_ready)
        self.sections.clear()
        if session.checked is None or not self.isVisible():
            return
        worked = build_checklist(session.case(session.checked))
        self._sections = worked.required
        for section in worked.required:
            standings = [entry.status for entry in worked.of(section)]
            missing, to_confirm = map(standings.count, OPEN_ITEM_STATUSES)
            row = QTreeWidgetItem(
                self.sections, [shown(section.value), str(missing), str(to_confirm)]
            )
            row.setIcon(
                0, icon(ICON_NOT_MET if missing else ICON_WARNING if to_confirm else ICON_MET)
            )

    def _state_home(self, is_home: bool) -> None:
        session, terms = self.session, self.session.terms
        with showing_errors(session.bar):
            answers = replace(terms.answers, one_two_family=is_home)
            session.save(session.paperwork, replace(terms, answers=answers))
            session.check()
        self.refresh()

    def _open(self, section: ChecklistSection | None) -> None:
        def show(checked: object) -> None:
            self.dialog = self.dialog or ChecklistDialog(self.session, self)
            self.dialog.show_section(section)

        self.session.when_checked(show)
