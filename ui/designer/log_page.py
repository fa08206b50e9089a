"""The designer's page for construction: the erosion control log, and the dialog of what is due."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from qgis.PyQt.QtCore import QDate, Qt
from qgis.PyQt.QtWidgets import (
    QDialogButtonBox,
    QHeaderView,
    QInputDialog,
    QTreeWidgetItem,
    QWidget,
)

from ...core import wording
from ...core.construction.duties import Duty, DutyStatus
from ...core.construction.obligations import Obligations
from ...core.documents import inspection_log
from ...core.errors import PlannerError
from ...core.model.log import (
    ErosionLogEntry,
    Log,
    LogPeriod,
    RainUnit,
    deficiencies_in,
)
from ...core.storage.checksums import of_text
from ...core.text import joined, message
from ...gis.read.layer_inputs import TableInput
from ...gis.translation import tr
from ...workflows.construction import (
    ObligationsRequest,
    PrintLogRequest,
    export_obligations,
    find_obligations,
    open_log,
    print_log,
    save_log_entry,
)
from ..messages import ask_save_path, panel_lines, panel_text, show_written, showing_errors
from ..preferences import preference, store_preference
from ..tasks import TaskRunner
from ..widgets import ICON_INFO, ICON_MET, ICON_NOT_MET, ICON_WARNING, icon, select_data
from .log_entry import LogEntryDialog
from .session import DesignerPage, PlanDialog, PlanSession

ROW_DATA = Qt.ItemDataRole.UserRole
# The columns of the log, and those of the duties.
NUMBER, DAY, KIND = range(3)
STATUS, DUE, WHAT, WHO, DONE, BASIS = range(6)
MAX_COLUMN_PX, GUTTER_PX = 320, 12
DUTY_ICONS = {
    DutyStatus.OVERDUE: ICON_NOT_MET,
    DutyStatus.DUE: ICON_WARNING,
    DutyStatus.NOT_CHECKED: ICON_INFO,
    DutyStatus.UPCOMING: "mIconFieldDate",
    DutyStatus.DONE_LATE: ICON_MET,
    DutyStatus.DONE: ICON_MET,
}


class LogPage(DesignerPage):
    """Lists the log's entries, the latest first, and adds, corrects, withdraws and prints them."""

    FORM = "log_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self.log = Log()
        self._read_with: object = None
        self.entries.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.entries.currentItemChanged.connect(self._describe)
        self.add.clicked.connect(lambda: self._ask_for_entry(None))
        self.correct.clicked.connect(lambda: self._ask_for_entry(self._selected))
        self.withdraw.clicked.connect(self._withdraw)
        self.what_is_due.clicked.connect(lambda: ObligationsDialog(session, self).open())
        self.print_log.clicked.connect(lambda: self._print(is_form=False))
        self.print_form.clicked.connect(lambda: self._print(is_form=True))

    def refresh(self) -> None:
        """Reads the log again if the page is visible and the file has changed, in any window."""
        if self.isVisible() and self._read_with is not self.session.plan:
            self._read()
        self.add.setEnabled(self.session.can_edit)
        for button in (self.what_is_due, self.print_log, self.print_form):
            button.setEnabled(self.session.is_ready)
        self._describe()

    @property
    def _selected(self) -> ErosionLogEntry | None:
        """The last version of the entry that is selected."""
        row = self.entries.currentItem()
        return self.log.find(row.data(NUMBER, ROW_DATA)) if row else None

    def _read(self, uid: str = "") -> None:
        """Keeps to the same entry, unless `uid` names another."""
        uid = uid or (self._selected.uid if self._selected else "")
        self._read_with, self.log = self.session.plan, Log()
        self.entries.clear()
        try:
            self.log = open_log(self.session.plan.path)[0] if self.session.is_open else Log()
        except PlannerError as error:
            self.summary.setText(panel_text(error.message))
            return
        unrepaired = [each for each in deficiencies_in(self.log.current) if each.ended is None]
        tags = [each.seen.tag if each.seen else message("off-site damage") for each in unrepaired]
        summary = message("Log each inspection and repair here, as 105-8(e) asks.")
        if tags:
            summary = message("To repair: {tags}.", tags=wording.listed(dict.fromkeys(tags)))
        self.summary.setText(panel_text(summary))
        found_in = {each.found.uid for each in unrepaired}
        for entry, last in reversed(self.log.threads):
            row = self._add_row(entry, last)
            row.setIcon(KIND, icon(ICON_NOT_MET if last.uid in found_in else ""))
            versions = [version.uid for version in self.log.history(last)]
            if uid in versions or self.entries.currentItem() is None:
                self.entries.setCurrentItem(row)

    def _add_row(self, entry: ErosionLogEntry, last: ErosionLogEntry) -> QTreeWidgetItem:
        title: str = entry.kind.label
        if last.corrects:
            change = message("withdrawn") if last.is_withdrawal else message("corrected")
            title = wording.with_remark(title, change)
        number = self.log.number(self.log.history(last)[0])
        row = QTreeWidgetItem(self.entries, [str(number), str(entry.day), panel_text(title)])
        row.setData(NUMBER, ROW_DATA, last.uid)
        font = row.font(DAY)
        font.setStrikeOut(last.is_withdrawal)
        row.setFont(DAY, font)
        return row

    def _describe(self) -> None:
        last = self._selected
        self.correct.setEnabled(self.session.can_edit and last is not None)
        self.withdraw.setEnabled(self.correct.isEnabled() and not (last and last.is_withdrawal))
        text = _entry_text(self.log, last) if last else ""
        if text != self.details.toPlainText():
            self.details.setPlainText(text)

    def _ask_for_entry(self, corrected: ErosionLogEntry | None) -> None:
        with showing_errors(self.session.bar):
            dialog = LogEntryDialog(self.session, self, corrected)
            dialog.saved.connect(self._read)
            dialog.open()

    def _withdraw(self) -> None:
        """If the withdrawal is refused, it asks again with the reason that was typed."""
        if (entry := self._selected) is None:
            return
        question = tr("The entry stays in the log, struck out. Why is it withdrawn?")
        reason, is_agreed = "", True
        while is_agreed:
            reason, is_agreed = QInputDialog.getText(self, tr("Withdraw"), question, text=reason)
            with showing_errors(self.session.bar):
                if is_agreed:
                    save_log_entry(self.session.plan.path, entry.withdrawal(reason.strip()), {})
                break
        self._read()

    def _print(self, *, is_form: bool) -> None:
        session = self.session
        suggested = session.output_path("field_form.pdf" if is_form else "log.pdf")
        if path := ask_save_path(self, tr("Print to a File"), suggested, tr("PDF (*.pdf)")):
            pdfs = (None, path) if is_form else (path, None)
            work = partial(print_log, PrintLogRequest(session.plan.path, LogPeriod(), *pdfs))
            session.run(tr("Printing"), work, lambda paths: show_written(session.bar, path))


def _entry_text(log: Log, last: ErosionLogEntry) -> str:
    """Returns all that an entry says, followed by the history of its corrections."""
    entry = log.correction(last)
    facts = inspection_log.entry_facts(entry) | {
        inspection_log.PHOTOS: inspection_log.photo_names(entry)
    }
    lines = [f"{panel_text(entry.kind.label)}, {inspection_log.entry_time(entry)}"]
    for label, text in facts.items():
        if text:
            fact = joined([label, text], ":\n" if "\n" in text else ": ")
            lines.append(panel_text(fact).replace("\n", "\n    "))
    for change, replaced in inspection_log.correction_history(log, last):
        lines += ["", *map(panel_text, (change, *replaced))]
    return "\n".join(lines)


class ObligationsDialog(PlanDialog):
    """Lists what the permit asks as of one day, with the overdue first."""

    FORM = "obligations"

    def __init__(self, session: PlanSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.found: Obligations | None = None
        self.runner = TaskRunner(self)
        # The rain is remembered for each plan, since another site has another gauge.
        self._group = f"rain/{of_text(str(session.plan.path))}"
        self.as_of.setDisplayFormat("yyyy-MM-dd")
        self.as_of.setDate(QDate.currentDate())
        self.rain.setFilter(tr("Tables (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;All files (*)"))
        self.rain.setDefaultRoot(str(session.folder))
        self.rain.setFilePath(self._remembered("file"))
        self.station.setText(self._remembered("station"))
        for unit in RainUnit:
            self.unit.addItem(panel_text(unit.value), unit.name)
        select_data(self.unit, self._remembered("unit"))
        # Enter, in the day or the station, must not close it.
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        self.rain.fileChanged.connect(self._find)
        self.as_of.dateChanged.connect(self._find)
        self.unit.currentIndexChanged.connect(self._find)
        self.station.editingFinished.connect(self._find_if_other_station)
        self.show_done.toggled.connect(self._fill_table)
        self.table.currentItemChanged.connect(self._show_basis)
        self.export_table.clicked.connect(
            lambda: self._export(tr("Export the Table"), "due.csv", tr("CSV (*.csv)"))
        )
        self.export_calendar.clicked.connect(
            lambda: self._export(tr("Export the Calendar"), "due.ics", tr("iCalendar (*.ics)"))
        )
        self.finished.connect(self.runner.abandon)
        self._find()

    def _remembered(self, key: str) -> str:
        return preference(f"{self._group}/{key}")

    def _find_if_other_station(self) -> None:
        if self.isVisible() and self.station.text().strip() != self._remembered("station"):
            self._find()

    def _find(self) -> None:
        file, unit = self.rain.filePath().strip(), RainUnit[self.unit.currentData()]
        station, as_of = self.station.text().strip(), self.as_of.date().toPyDate()
        for key, value in {"file": file, "unit": unit.name, "station": station}.items():
            store_preference(f"{self._group}/{key}", value)
        label = message("The file '{name}' ({parameter})", name=Path(file).name, parameter="RAIN")
        rain = TableInput(label, Path(file)) if file else None
        request = ObligationsRequest(self.session.plan_input(), as_of, rain, unit, station)
        self.messages.clearWidgets()
        self._show(None)
        self.summary.setText(tr("Working out what is due…"))
        work = partial(find_obligations, request)
        self.runner.start(tr("Working out what is due"), work, self._show, self._show_failure)

    def _show_failure(self, reason: str) -> None:
        # Not in the bar, which would cut short a list of stations.
        self.summary.setText(panel_text(reason))

    def _show(self, found: Obligations | None) -> None:
        self.found = found
        for button in (self.export_table, self.export_calendar):
            button.setEnabled(found is not None)
        remarks = [*found.notes.warnings, *found.notes.assumptions] if found else []
        self.remarks.setText(panel_lines(remarks))
        self.remarks.setVisible(bool(remarks))
        if found:
            counts = (
                tr("{status}: {count}", status=status.label, count=found.count(status))
                for status in DutyStatus
                if found.count(status) or status is DutyStatus.OVERDUE
            )
            self.summary.setText("  \N{MIDDLE DOT}  ".join(counts))
        self._fill_table()

    def _fill_table(self) -> None:
        self.table.clear()
        hidden = () if self.show_done.isChecked() else (DutyStatus.DONE, DutyStatus.DONE_LATE)
        duties = self.found.duties if self.found else ()
        self.table.addTopLevelItems(
            _duty_rows(each for each in duties if each.status not in hidden)
        )
        self.table.setColumnHidden(DONE, bool(hidden))
        for column in range(BASIS):
            self.table.resizeColumnToContents(column)
            width_px = min(self.table.columnWidth(column) + GUTTER_PX, MAX_COLUMN_PX)
            self.table.setColumnWidth(column, width_px)
        self.table.setCurrentItem(self.table.topLevelItem(0))

    def _show_basis(self, row: QTreeWidgetItem | None) -> None:
        self.basis.setText(row.data(BASIS, ROW_DATA) if row else "")

    def _export(self, title: str, name: str, file_filter: str) -> None:
        suggested = self.session.output_path(name)
        with showing_errors(self.messages):
            if self.found and (path := ask_save_path(self, title, suggested, file_filter)):
                export_obligations(self.found, path, Path(self.rain.filePath().strip()))
                show_written(self.messages, path)


def _duty_rows(duties: Iterable[Duty]) -> list[QTreeWidgetItem]:
    """Later turns of an upcoming duty fold under the next, or they would bury the deadlines."""
    rows, upcoming = [], dict[str, QTreeWidgetItem]()
    for duty in duties:
        row = _duty_row(duty)
        if duty.status is DutyStatus.UPCOMING and upcoming.setdefault(duty.what, row) is not row:
            upcoming[duty.what].addChild(row)
        else:
            rows.append(row)
    return rows


def _duty_row(duty: Duty) -> QTreeWidgetItem:
    due, done = (day.isoformat() if day else "" for day in (duty.due, duty.done))
    status, who = duty.status.label, duty.who.label
    row = QTreeWidgetItem(list(map(panel_text, (status, due, duty.what, who, done, duty.basis))))
    row.setIcon(STATUS, icon(DUTY_ICONS[duty.status]))
    whole = message(
        "{what}, {clause}. {basis}", what=duty.what, clause=duty.rule.clause, basis=duty.basis
    )
    row.setData(BASIS, ROW_DATA, panel_text(whole))
    return row
