"""What the permit asks as of one day, with the overdue first.

The page for construction: the erosion control log.
"""

from collections.abc import Iterable
from datetime import date
from functools import partial
from pathlib import Path

from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QDate, Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import (
    QDialogButtonBox,
    QHeaderView,
    QInputDialog,
    QTreeWidgetItem,
    QWidget,
)

from ...core import wording
from ...core.construction.duties import DUTY_PARTY_TITLES, DUTY_STATUS_TITLES, Duty, DutyStatus
from ...core.construction.obligations import Obligations
from ...core.documents import log_entries
from ...core.errors import PlannerError
from ...core.model.log import ENTRY_KIND_TITLES, ErosionLogEntry, Log, LogPeriod, deficiencies_in
from ...core.model.rain import RainUnit
from ...core.storage.checksums import of_text
from ...core.storage.plan_file.log import add_entry, load_log
from ...core.text import message
from ...gis.read.layer_inputs import TableInput
from ...gis.read.plan_input import plan_input
from ...gis.translation import shown, tr
from ...workflows.construction import (
    ObligationsRequest,
    PrintLogRequest,
    export_obligations,
    find_obligations,
    print_log,
)
from ..messages import Level, ask_save_path, panel_text, show_message, showing_errors
from ..preferences import GROUP
from ..tasks import BackgroundWork, TaskRunner
from ..widgets import ICON_INFO, ICON_MET, ICON_NOT_MET, ICON_WARNING, icon
from .log_entry import LogEntryDialog
from .session import DesignerPage, PlanDialog, PlanSession

STATUS, DUE, WHAT, WHO, DONE, BASIS = range(6)
WIDEST_PX, GUTTER_PX = 320, 12
ICONS = {
    DutyStatus.OVERDUE: ICON_NOT_MET,
    DutyStatus.DUE: ICON_WARNING,
    DutyStatus.NOT_CHECKED: ICON_INFO,
    DutyStatus.UPCOMING: "mIconFieldDate",
    DutyStatus.DONE_LATE: ICON_MET,
    DutyStatus.DONE: ICON_MET,
}


UID = Qt.ItemDataRole.UserRole


class ObligationsDialog(PlanDialog):
    FORM = "obligations"

    def __init__(self, session: PlanSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.found: Obligations | None = None
        self.runner = TaskRunner(self)
        # For each plan, since another site has another gauge.
        self._group = f"{GROUP}/rain/{of_text(str(session.path))}"
        self.as_of.setDisplayFormat("yyyy-MM-dd")
        self.as_of.setDate(QDate.currentDate())
        self.rain.setFilter(tr("Tables (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;All files (*)"))
        self.rain.setDefaultRoot(str(session.folder))
        self.rain.setFilePath(self._recalled("file"))
        self.station.setText(self._recalled("station"))
        for unit in RainUnit:
            self.unit.addItem(shown(unit.value), unit.name)
        self.unit.setCurrentIndex(max(self.unit.findData(self._recalled("unit")), 0))
        # Enter, in the day or the station, must not close it.
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        self.rain.fileChanged.connect(self._work_out)
        self.as_of.dateChanged.connect(self._work_out)
        self.unit.currentIndexChanged.connect(self._work_out)
        self.station.editingFinished.connect(self._station_typed)
        self.show_done.toggled.connect(self._fill)
        self.table.currentItemChanged.connect(self._explain)
        self.export_table.clicked.connect(self._export_table)
        self.export_calendar.clicked.connect(self._export_calendar)
        self.finished.connect(self.runner.abandon)
        self._work_out()

    def _recalled(self, key: str) -> str:
        return str(QgsSettings().value(f"{self._group}/{key}", "", type=str))

    def _station_typed(self) -> None:
        if self.isVisible() and self.station.text().strip() != self._recalled("station"):
            self._work_out()

    def _work_out(self) -> None:
        file, unit = self.rain.filePath().strip(), RainUnit[self.unit.currentData()]
        station, as_of = self.station.text().strip(), self.as_of.date().toPyDate()
        for key, value in {"file": file, "unit": unit.name, "station": station}.items():
            QgsSettings().setValue(f"{self._group}/{key}", value)
        label = message("The file '{name}' ({parameter})", name=Path(file).name, parameter="RAIN")
        table = TableInput(label, Path(file)) if file else None
        job = plan_input(self.session.path, self.session.project)
        self.messages.clearWidgets()
        self._show(None)
        self.summary.setText(tr("Working out what is due…"))
        find = partial(find_obligations, ObligationsRequest(job, as_of, table, unit, station))
        self.runner.start(
            BackgroundWork(tr("Working out what is due"), find, self._show, self._fail)
        )

    def _fail(self, message: str) -> None:
        # Not in the bar, which would cut short a list of stations.
        self.summary.setText(panel_text(message))

    def _show(self, found: Obligations | None) -> None:
        self.found = found
        for button in (self.export_table, self.export_calendar):
            button.setEnabled(found is not None)
        remarks = [*found.notes.warnings, *found.notes.assumptions] if found else []
        self.remarks.setText("\n".join(map(panel_text, remarks)))
        self.remarks.setVisible(bool(remarks))
        if found:
            counts = (
                tr("{status}: {count}", status=title, count=found.count(status))
                for status, title in DUTY_STATUS_TITLES.items()
                if found.count(status) or status is DutyStatus.OVERDUE
            )
            self.summary.setText("  \N{MIDDLE DOT}  ".join(counts))
        self._fill()

    def _fill(self) -> None:
        self.table.clear()
        hidden = () if self.show_done.isChecked() else (DutyStatus.DONE, DutyStatus.DONE_LATE)
        duties = self.found.duties if self.found else ()
        self.table.addTopLevelItems(_items(duty for duty in duties if duty.status not in hidden))
        self.table.setColumnHidden(DONE, bool(hidden))
        for column in range(BASIS):
            self.table.resizeColumnToContents(column)
            width_px = min(self.table.columnWidth(column) + GUTTER_PX, WIDEST_PX)
            self.table.setColumnWidth(column, width_px)
        self.table.setCurrentItem(self.table.topLevelItem(0))

    def _explain(self, item: QTreeWidgetItem | None) -> None:
        self.basis.setText(item.data(BASIS, Qt.ItemDataRole.UserRole) if item else "")

    def _export_table(self) -> None:
        self._export(tr("Export the Table"), ".csv", tr("CSV (*.csv)"))

    def _export_calendar(self) -> None:
        self._export(tr("Export the Calendar"), ".ics", tr("iCalendar (*.ics)"))

    def _export(self, title: str, ending: str, kinds: str) -> None:
        suggested = self.session.folder / f"{self.session.path.stem}_due{ending}"
        with showing_errors(self.messages):
            if self.found and (path := ask_save_path(self, title, suggested, kinds)):
                export_obligations(self.found, path, Path(self.rain.filePath().strip()))
                text = message("Wrote {files}.", files=f"'{path.name}'")
                show_message(self.messages, text, Level.Success, path)


def _items(duties: Iterable[Duty]) -> list[QTreeWidgetItem]:
    """Later turns of an upcoming duty fold under the next, or they would bury the deadlines."""
    items, upcoming = [], dict[str, QTreeWidgetItem]()
    for duty in duties:
        item = _item(duty)
        if duty.status is DutyStatus.UPCOMING and upcoming.setdefault(duty.what, item) is not item:
            upcoming[duty.what].addChild(item)
        else:
            items.append(item)
    return items


def _item(duty: Duty) -> QTreeWidgetItem:
    due, done = (day.isoformat() if day else "" for day in (duty.due, duty.done))
    status, who = DUTY_STATUS_TITLES[duty.status], DUTY_PARTY_TITLES[duty.who]
    texts = (status, due, duty.what, who, done, duty.basis)
    item = QTreeWidgetItem([shown(text) for text in texts])
    item.setIcon(STATUS, icon(ICONS[duty.status]))
    whole = tr(
        "{what}, {clause}. {basis}", what=duty.what, clause=duty.rule.clause, basis=duty.basis
    )
    item.setData(BASIS, Qt.ItemDataRole.UserRole, whole)
    return item


class LogPage(DesignerPage):
    FORM = "log_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self.log = Log()
        self._read_with: object = None
        self.entries.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.entries.currentItemChanged.connect(self._show_selected)
        self.add.clicked.connect(lambda: self.open_entry())
        self.correct.clicked.connect(lambda: self.open_entry(self.selected))
        self.withdraw.clicked.connect(self._withdraw)
        self.what_is_due.clicked.connect(lambda: ObligationsDialog(session, self).open())
        self.print_log.clicked.connect(lambda: self._print(is_form=False))
        self.print_form.clicked.connect(lambda: self._print(is_form=True))

    @property
    def selected(self) -> ErosionLogEntry | None:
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

    def open_entry(self, corrected: ErosionLogEntry | None = None) -> None:
        with showing_errors(self.session.bar):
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
            self.summary.setText(panel_text(error.message))
            return
        faults = [fault for fault in deficiencies_in(self.log.current) if fault.ended is None]
        tags = [fault.seen.tag if fault.seen else message("off-site damage") for fault in faults]
        summary = message("Log each inspection and repair here, as 105-8(e) asks.")
        if tags:
            summary = message("To repair: {tags}.", tags=wording.listed(dict.fromkeys(tags)))
        self.summary.setText(shown(summary))
        wanting = {fault.found.uid for fault in faults}
        for entry, last in reversed(self.log.threads):
            row = self._row(entry, last)
            row.setIcon(2, icon(ICON_NOT_MET if last.uid in wanting else ""))
            history = [version.uid for version in self.log.history(last)]
            if uid in history or self.entries.currentItem() is None:
                self.entries.setCurrentItem(row)

    def _row(self, entry: ErosionLogEntry, last: ErosionLogEntry) -> QTreeWidgetItem:
        title: str = ENTRY_KIND_TITLES[entry.kind]
        if last.corrects:
            title = wording.with_remark(
                title, message("withdrawn") if last.is_withdrawal else message("corrected")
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
            facts = log_entries.entry_facts(entry) | {
                log_entries.PHOTOS: log_entries.photo_names(entry)
            }
            lines = [f"{shown(ENTRY_KIND_TITLES[entry.kind])}, {log_entries.entry_time(entry)}"]
            for label, text in facts.items():
                mark = ":\n" if "\n" in text else ": "
                if text:
                    lines.append(f"{shown(label)}{mark}{shown(text)}".replace("\n", "\n    "))
            for step, replaced in log_entries.correction_history(self.log, last):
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
            with showing_errors(self.session.bar):
                if is_agreed:
                    add_entry(self.session.path, entry.withdrawal(reason.strip()), {}, date.today())
                break
        self._read()

    def _print(self, *, is_form: bool) -> None:
        session, name = self.session, "field_form" if is_form else "log"
        suggested = session.folder / f"{session.path.stem}_{name}.pdf"
        if (
            path := ask_save_path(self, tr("Print to a File"), suggested, tr("PDF (*.pdf)"))
        ) is None:
            return

        def done(paths: dict[str, Path]) -> None:
            show_message(
                session.bar, message("Wrote {files}.", files=f"'{path.name}'"), Level.Success, path
            )

        pdfs = (None, path) if is_form else (path, None)
        work = partial(print_log, PrintLogRequest(session.path, LogPeriod(), *pdfs))
        session.runner.start(BackgroundWork(tr("Printing"), work, done, session.fail))
