"""The page for construction: the erosion control log."""

from collections.abc import Callable
from datetime import date
from functools import partial

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QHeaderView, QInputDialog, QTreeWidgetItem

from ...core import wording
from ...core.documents.log import entry_text
from ...core.errors import PlannerError
from ...core.formats.plan_file.log_tables import add_entry, load_log
from ...core.formats.staging import staged_files
from ...core.model.faults import faults_in
from ...core.model.log import KIND_TITLES, Entry, Log, Span
from ...core.progress import Progress
from ...core.text import say
from ...gis.log_printing import Printable, prepare_form, prepare_log, write_printable
from ...processing.text import shown, tr
from ..common import BAD, Level, ask_where, for_dialogs, icon, reporting, tell
from ..dialogs.log_entry import LogEntryDialog
from ..dialogs.obligations import ObligationsDialog
from ..session import Session
from ..tasks import Work
from .page import Page

UID = Qt.ItemDataRole.UserRole


class LogPage(Page):
    FORM = "log_page"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.log = Log()
        self._read_with: object = None
        self.entries.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.entries.currentItemChanged.connect(self._show_selected)
        self.add.clicked.connect(lambda: self.open_entry())
        self.correct.clicked.connect(lambda: self.open_entry(self.selected))
        self.withdraw.clicked.connect(self._withdraw)
        self.what_is_due.clicked.connect(lambda: ObligationsDialog(session, self).open())
        self.print_log.clicked.connect(
            lambda: self._print("log", partial(prepare_log, session.path, Span()))
        )
        self.print_form.clicked.connect(
            lambda: self._print("field_form", partial(prepare_form, session.path))
        )

    @property
    def selected(self) -> Entry | None:
        """The last version of the entry that is chosen."""
        row = self.entries.currentItem()
        return self.log.find(row.data(0, UID)) if row else None

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        # The session has a new overview whenever the file has changed, in any window.
        if self.isVisible() and self._read_with is not self.session.overview:
            self._read()
        self.add.setEnabled(self.session.can_edit)
        self.what_is_due.setEnabled(self.session.is_ready)
        self.print_log.setEnabled(self.session.is_ready)
        self.print_form.setEnabled(self.session.is_ready)
        self._show_selected()

    def open_entry(self, corrected: Entry | None = None) -> None:
        with reporting(self.session.bar):
            dialog = LogEntryDialog(self.session, self, corrected)
            dialog.saved.connect(self._read)
            dialog.open()

    def _read(self, uid: str = "") -> None:
        """Keeps to the same entry, unless `uid` names another."""
        uid = uid or (self.selected.uid if self.selected else "")
        self._read_with, self.log = self.session.overview, Log()
        self.entries.clear()
        try:
            self.log = load_log(self.session.path)[0] if self.session.overview else Log()
        except PlannerError as error:
            self.summary.setText(for_dialogs(error.message))
            return
        faults = [fault for fault in faults_in(self.log.current) if fault.ended is None]
        tags = [fault.seen.tag if fault.seen else say("off-site damage") for fault in faults]
        summary = say("Log each inspection and repair here, as 105-8(e) asks.")
        if tags:
            summary = say("To repair: {tags}.", tags=wording.listed(dict.fromkeys(tags)))
        self.summary.setText(shown(summary))
        wanting = {fault.found.uid for fault in faults}
        for entry, last in reversed(self.log.threads):
            row = self._row(entry, last)
            row.setIcon(2, icon(BAD if last.uid in wanting else ""))
            history = [version.uid for version in self.log.history(last)]
            if uid in history or self.entries.currentItem() is None:
                self.entries.setCurrentItem(row)

    def _row(self, entry: Entry, last: Entry) -> QTreeWidgetItem:
        title: str = KIND_TITLES[entry.kind]
        if last.corrects:
            title = wording.aside(
                title, say("withdrawn") if last.is_withdrawal else say("corrected")
            )
        number = self.log.number(self.log.history(last)[0])
        row = QTreeWidgetItem(self.entries, [str(number), str(entry.day), shown(title)])
        row.setData(0, UID, last.uid)
        lettering = row.font(1)
        lettering.setStrikeOut(last.is_withdrawal)
        row.setFont(1, lettering)
        return row

    def _show_selected(self) -> None:
        last, lines = self.selected, []
        self.correct.setEnabled(self.session.can_edit and last is not None)
        self.withdraw.setEnabled(self.correct.isEnabled() and not (last and last.is_withdrawal))
        if last:
            entry = self.log.correction(last)
            facts = entry_text.facts_of(entry) | {entry_text.PHOTOS: entry_text.photo_names(entry)}
            lines = [f"{shown(KIND_TITLES[entry.kind])}, {entry_text.when(entry)}"]
            for label, text in facts.items():
                mark = ":\n" if "\n" in text else ": "
                if text:
                    lines.append(f"{shown(label)}{mark}{shown(text)}".replace("\n", "\n    "))
            for step, replaced in entry_text.history_of(self.log, last):
                lines += ["", *map(shown, (step, *replaced))]
        if (text := "\n".join(lines)) != self.details.toPlainText():
            self.details.setPlainText(text)

    def _withdraw(self) -> None:
        if (entry := self.selected) is None:
            return
        question = tr("The entry stays in the log, struck out. Why is it withdrawn?")
        reason, is_agreed = "", True
        while is_agreed:
            reason, is_agreed = QInputDialog.getText(self, tr("Withdraw"), question, text=reason)
            with reporting(self.session.bar):
                if is_agreed:
                    add_entry(self.session.path, entry.withdrawal(reason.strip()), {}, date.today())
                break
        self._read()

    def _print(self, name: str, prepare: Callable[[Progress], Printable]) -> None:
        session = self.session
        suggested = session.folder / f"{session.path.stem}_{name}.pdf"
        if (path := ask_where(self, tr("Print to a File"), suggested, tr("PDF (*.pdf)"))) is None:
            return

        def write(printable: Printable, progress: Progress) -> None:
            with staged_files({"PDF": path}) as aside:
                write_printable(aside["PDF"], printable, progress)

        def done(printable: Printable) -> None:
            tell(session.bar, say("Wrote {files}.", files=f"'{path.name}'"), Level.Success, path)

        session.runner.start(Work(tr("Printing"), prepare, done, session.fail, write))
