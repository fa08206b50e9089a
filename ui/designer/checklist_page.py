"""The designer's fourth page: how much of each checklist is done, and the dialog to fill it in."""

import textwrap
from collections.abc import Callable
from functools import partial
from pathlib import Path

from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import (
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
    SHEET_STATEMENTS,
    Checklist,
    ChecklistRow,
    ChecklistSection,
    ItemStatus,
    build_checklist,
)
from ...core.checks.checklist.evidence import Fix, FixAction
from ...core.checks.checklist.narrative import SOIL_LOSS_PAGE
from ...core.model.layers import LAYER_BY_KEY
from ...core.model.paperwork import Answer, Knowledge, Response
from ...core.progress import Progress
from ...core.text import joined
from ...gis.translation import tr
from ...workflows.edit_plan import save_checklist_answer, save_one_two_family, state_layer
from ...workflows.exports import ExportRequest, export_checklist
from ...workflows.review import PlanReview
from ..messages import ask_save_path, panel_text, show_written, showing_errors
from ..widgets import (
    ICON_INFO,
    ICON_MET,
    ICON_NOT_MET,
    ICON_WARNING,
    clear_layout,
    icon,
    letters_px,
    stretch_first_column,
)
from . import map_editing
from .details import DetailsDialog
from .pick_layers import PickLayersDialog
from .session import DesignerPage, PlanDialog, PlanSession
from .soil_loss import open_soil_loss

CLAUSE, REQUIREMENT, HOLDS, SHEETS, APPLICANT, REVIEWER = range(6)
WIDTHS_IN_LETTERS = {CLAUSE: 17, SHEETS: 9, APPLICANT: 22, REVIEWER: 11}
STATUS_ICONS = {
    ItemStatus.MISSING: ICON_NOT_MET,
    ItemStatus.TO_CONFIRM: ICON_WARNING,
    ItemStatus.SHOWN: ICON_MET,
    ItemStatus.CONFIRMED: ICON_MET,
}
LACKS = "\N{BALLOT X}"
SAVE_AFTER_MS = 700
STATEMENT_LINES = 4
MAX_STATEMENT_LETTERS = 160
MAX_FIX_BUTTONS = 2
MenuActions = dict[str, Callable[[], object]]


class ChecklistPage(DesignerPage):
    """Counts the open items of each checklist that the plan needs."""

    FORM = "checklist_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self.dialog: ChecklistDialog | None = None
        self._sections: tuple[ChecklistSection, ...] = ()
        stretch_first_column(self.sections.header())
        self.home.clicked.connect(self._state_home)
        self.open_checklist.clicked.connect(lambda: self._open(None))
        self.sections.itemActivated.connect(
            lambda item: self._open(self._sections[self.sections.indexOfTopLevelItem(item)])
        )

    def refresh(self) -> None:
        """Fills in the checklist again from the last check, if the page is visible."""
        session = self.session
        self.open_checklist.setEnabled(session.is_ready)
        self.home.setEnabled(session.can_edit)
        self.home.setChecked(session.plan.settings.answers.one_two_family)
        self.stale.setVisible(session.is_stale)
        self.sections.setEnabled(session.is_ready)
        self.sections.clear()
        if session.checked is None or not self.isVisible():
            return
        checklist = build_checklist(session.plan.analyzed(session.checked).checklist_inputs)
        self._sections = checklist.required
        for section in checklist.required:
            statuses = [row.status for row in checklist.of(section)]
            missing, to_confirm = map(statuses.count, OPEN_ITEM_STATUSES)
            texts = [panel_text(section.value), str(missing), str(to_confirm)]
            icon_name = ICON_NOT_MET if missing else ICON_WARNING if to_confirm else ICON_MET
            QTreeWidgetItem(self.sections, texts).setIcon(0, icon(icon_name))

    def _state_home(self, is_home: bool) -> None:
        with showing_errors(self.session.bar):
            self.session.edit(save_one_two_family, is_home)
            self.session.check()
        self.refresh()

    def _open(self, section: ChecklistSection | None) -> None:
        def show(checked: PlanReview) -> None:
            self.dialog = self.dialog or ChecklistDialog(self.session, self)
            self.dialog.show_section(section)

        self.session.when_checked(show)


class ChecklistDialog(PlanDialog):
    """The checklists. It stays open beside the map, follows the plan, and saves what is typed."""

    FORM = "checklist"

    def __init__(self, session: PlanSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._checklist: Checklist | None = None
        self._rows: list[ChecklistRow] = []
        self._editing: ChecklistRow | None = None
        self._is_unsaved = self._was_warned = False
        self._answer_buttons = {
            Answer.OPEN: self.unanswered,
            Answer.PROVIDED: self.provided,
            Answer.NOT_APPLICABLE: self.not_applicable,
        }
        self.tabs = QTabBar(expanding=False)
        for section in ChecklistSection:
            self.tabs.addTab(panel_text(section.value))
        self.tab_box.addWidget(self.tabs)
        self._set_up_table()
        self.buttons.buttons()[0].setAutoDefault(False)
        self.statement.setFixedHeight((STATEMENT_LINES + 1) * self.fontMetrics().lineSpacing())
        self.nothing_to_write.setFixedHeight(self.statement.height())

        self._timer = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS, timeout=self.save)
        self.statement.textChanged.connect(self._save_soon)
        self.note.textEdited.connect(self._save_soon)
        for button in self._answer_buttons.values():
            button.clicked.connect(self._save_answer)
        self.tabs.currentChanged.connect(self._change_section)
        self.table.currentCellChanged.connect(self._change_row)
        self.refresh.clicked.connect(lambda: session.check())
        self.export_pdf.clicked.connect(partial(self._export, ".pdf", tr("PDF (*.pdf)")))
        self.export_csv.clicked.connect(partial(self._export, ".csv", tr("CSV (*.csv)")))
        session.changed.connect(self._follow_plan)

    def show_section(self, section: ChecklistSection | None) -> None:
        """Raises the dialog at a section: by default where it was, or the first that is needed."""
        is_new = self._editing is None
        self.show()
        self._follow_plan()
        if self._checklist and (section or is_new):
            section = section or self._checklist.required[0]
            self.tabs.setCurrentIndex(list(ChecklistSection).index(section))
        self.raise_()
        self.activateWindow()
        self.table.setFocus()

    def save(self) -> bool:
        """Saves the item being edited. If that fails it returns False, and what was typed stays."""
        self._timer.stop()
        if not self._is_unsaved or self._editing is None:
            return True
        answer = next(key for key, button in self._answer_buttons.items() if button.isChecked())
        response = Response(answer, self.note.text().strip())
        statement = self.statement.toPlainText().strip()
        with showing_errors(self.messages):
            self.session.edit(save_checklist_answer, self._editing.item, response, statement)
            self._is_unsaved = False
        return not self._is_unsaved

    def reject(self) -> None:
        """If the answer cannot be saved, the first try to close only says so."""
        if self.save() or self._was_warned:
            self._is_unsaved = self._was_warned = False
            super().reject()
        else:
            self._was_warned = True

    def plan_replaced(self) -> None:
        """Closes the dialog without saving, since the answer was for another plan."""
        self._is_unsaved, self._editing = False, None
        self.reject()

    def _set_up_table(self) -> None:
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column, letters in WIDTHS_IN_LETTERS.items():
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Interactive)
            header.resizeSection(column, letters_px(self, letters))
        header.sectionResized.connect(self._fit_rows)
        self.table.horizontalHeaderItem(REVIEWER).setToolTip(tr("Left for the village to fill in."))
        self.table.verticalHeader().hide()

    def _fit_rows(self) -> None:
        padding_px = self.fontMetrics().height() // 2
        for index in range(self.table.rowCount()):
            self.table.resizeRowToContents(index)
            self.table.setRowHeight(index, self.table.rowHeight(index) + padding_px)

    def _follow_plan(self) -> None:
        """Fills the table again, and keeps to the item being edited and to what is typed in it."""
        session = self.session
        if session.checked is None or not self.isVisible():
            return
        inputs = session.plan.analyzed(session.checked).checklist_inputs
        self._checklist = checklist = build_checklist(inputs)
        self.stale.setVisible(session.is_stale)
        self.refresh.setEnabled(session.is_ready)
        self.editor.setEnabled(not session.plan.is_read_only)
        missing, to_confirm = map(checklist.count, OPEN_ITEM_STATUSES)
        self.tally.setText(
            tr("Missing: {missing}. To confirm: {open}.", missing=missing, open=to_confirm)
        )
        section = list(ChecklistSection)[self.tabs.currentIndex()]
        self.not_needed.setVisible(section not in checklist.required)
        self._rows = checklist.of(section)
        keys = [row.item.key for row in self._rows]
        edited_key = self._editing.item.key if self._editing else ""
        current = keys.index(edited_key) if edited_key in keys else 0
        self.table.blockSignals(True)
        self.table.setRowCount(len(self._rows))
        for index, row in enumerate(self._rows):
            self._show_row(index, row)
        self.table.setCurrentCell(current, CLAUSE)
        self.table.blockSignals(False)
        self._fit_rows()
        is_typing = self._is_unsaved or self.statement.hasFocus() or self.note.hasFocus()
        self._edit(self._rows[current], keep_typing=is_typing and edited_key in keys)

    def _show_row(self, index: int, row: ChecklistRow) -> None:
        statement = textwrap.shorten(row.statement, MAX_STATEMENT_LETTERS, placeholder="…")
        parts = (
            part.text if part.is_shown else joined([LACKS, part.text]) for part in row.evidence
        )
        holds = joined([*parts, statement and f"“{statement}”"], "\n")
        applicant = joined([ITEM_STATUS_TITLES[row.status], row.response.note], "\n")
        texts = (row.clause.clause, row.clause.title, holds, row.sheets, applicant, "")
        for column, text in enumerate(texts):
            cell = QTableWidgetItem(panel_text(text))
            cell.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
            if column == APPLICANT:
                cell.setIcon(icon(STATUS_ICONS.get(row.status, ICON_INFO)))
            self.table.setItem(index, column, cell)

    def _edit(self, row: ChecklistRow, *, keep_typing: bool = False) -> None:
        self._editing = row
        self.editor.setTitle(row.clause.clause)
        if not keep_typing:
            self.statement.blockSignals(True)
            self.statement.setPlainText(row.statement)
            self.statement.blockSignals(False)
            self.note.setText(row.response.note)
            self._answer_buttons[row.response.answer].setChecked(True)
        self.statement.setPlaceholderText(
            tr("Your own words, for the sheets and the checklist")
            if row.item.statement in SHEET_STATEMENTS
            else tr("Your own words, for the checklist")
        )
        self.statement.setVisible(bool(row.item.statement))
        self.nothing_to_write.setVisible(not row.item.statement)
        self.nothing_to_write.setText(panel_text(row.clause.title))
        clear_layout(self.steps)
        before = self.table
        for button in _fix_buttons(row.fixes, self):
            self.steps.addWidget(button)
            self.setTabOrder(before, before := button)
        self.steps.addStretch()
        self._advise(row)

    def _advise(self, row: ChecklistRow) -> None:
        hint, advice = tr("Note"), ""
        if self.not_applicable.isChecked():
            hint = tr("Why it does not apply")
            advice = tr("'Not applicable' counts only with a reason.")
        elif self.provided.isChecked() and not row.is_complete:
            hint = tr("Where it is provided")
            advice = tr("The plan does not hold all of this, so say where it is provided.")
        elif row.status is ItemStatus.TO_CONFIRM:
            advice = tr("This takes your judgement. Choose 'Provided' once you are satisfied.")
        self.note.setPlaceholderText(hint)
        self.advice.setText(advice if row.status in OPEN_ITEM_STATUSES else "")

    def _save_soon(self) -> None:
        self._is_unsaved, self._was_warned = True, False
        self._timer.start()

    def _save_answer(self) -> None:
        """An answer that does not settle its item needs a note, which then gets the focus."""
        self._save_soon()
        is_answered = self.save() and not self.unanswered.isChecked()
        if is_answered and self._editing and self._editing.status in OPEN_ITEM_STATUSES:
            self.note.setFocus()

    def _change_row(self, index: int) -> None:
        if self.save():
            self._edit(self._rows[index])
        self._follow_plan()

    def _change_section(self) -> None:
        if not self.save() and self._editing:
            self.tabs.blockSignals(True)
            self.tabs.setCurrentIndex(list(ChecklistSection).index(self._editing.item.section))
            self.tabs.blockSignals(False)
        self._follow_plan()

    def _export(self, ending: str, file_filter: str) -> None:
        title, suggested = (
            tr("Export the Checklist"),
            self.session.output_path(f"checklist{ending}"),
        )
        if self.save() and (path := ask_save_path(self, title, suggested, file_filter)):
            self.session.when_checked(partial(self._write, path))

    def _write(self, path: Path, checked: PlanReview) -> None:
        request = ExportRequest(self.session.plan.analyzed(checked), {"OUTPUT": path})
        with showing_errors(self.messages):
            export_checklist(request, Progress())
            show_written(self.messages, path)


def _fix_buttons(fixes: list[Fix], dialog: PlanDialog) -> list[QPushButton]:
    """Returns buttons that lead to where an item is supplied. The later fixes share one."""
    offered = {
        panel_text(fix.label): _fix_actions(fix, dialog)
        for fix in fixes
        if fix.action is not FixAction.WRITE
    }
    buttons = []
    for label in list(offered)[:MAX_FIX_BUTTONS]:
        buttons.append(button := QPushButton(label, autoDefault=False))
        (only, *others) = (actions := offered.pop(label)).values()
        if others:
            button.setMenu(_filled(QMenu(button), actions))
        else:
            button.clicked.connect(lambda checked, action=only: action())
    if offered:
        buttons.append(button := QPushButton(tr("More"), autoDefault=False))
        button.setMenu(menu := QMenu(button))
        for label, actions in offered.items():
            _filled(menu.addMenu(label) if len(actions) > 1 else menu, actions)
    for button in buttons:
        button.setEnabled(dialog.session.can_edit)
    return buttons


def _filled(menu: QMenu, actions: MenuActions) -> QMenu:
    for text, action in actions.items():
        menu.addAction(text, action)
    return menu


def _fix_actions(fix: Fix, dialog: PlanDialog) -> MenuActions:
    """A layer can be picked, drawn or stated to be none. Any other fix is one action."""
    session, target = dialog.session, fix.target

    def on_the_map(start: Callable[[PlanSession, str], None]) -> None:
        """The dialog would be in the way. It opens again where it was."""
        dialog.reject()
        start(session, target)

    def fill_in() -> None:
        if target == SOIL_LOSS_PAGE:
            open_soil_loss(session, dialog)
        else:
            DetailsDialog(session, target, dialog).open()

    def state_none() -> None:
        with showing_errors(session.bar):
            session.edit(state_layer, target, Knowledge.NONE)
            session.check()

    actions: dict[FixAction, Callable[[], object]] = {
        FixAction.PICK: lambda: PickLayersDialog(session, [target], dialog, session.check).open(),
        FixAction.DRAW: partial(on_the_map, map_editing.start_drawing),
        FixAction.RESHAPE: partial(on_the_map, map_editing.start_reshaping),
        FixAction.EDIT: partial(map_editing.show_tables, session, target),
        FixAction.FILL_IN: fill_in,
    }
    if fix.action is not FixAction.PICK or target not in LAYER_BY_KEY:
        return {panel_text(fix.label): actions[fix.action]}
    choices = {tr("Pick a layer…"): actions[FixAction.PICK], tr("Draw it"): actions[FixAction.DRAW]}
    has_features = session.plan.overview.counts.get(target)
    return choices if has_features else choices | {tr("There are none here"): state_none}
