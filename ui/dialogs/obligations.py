"""What the permit asks as of one day, with the overdue first."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QDate, Qt
from qgis.PyQt.QtWidgets import QDialogButtonBox, QTreeWidgetItem, QWidget

from ...core.documents.obligations import duty_calendar, duty_table
from ...core.formats.checksums import of_text
from ...core.formats.staging import staged
from ...core.model.rain import RainUnit
from ...core.permit.duty import STANDING_TITLES, WHO_TITLES, Duty, Standing
from ...core.permit.obligations import Obligations
from ...core.text import say
from ...gis.job import TableInput
from ...gis.layers import write_file
from ...gis.obligations import find_obligations
from ...gis.plan_job import plan_job
from ...processing.sinks import refuse_input_as_output
from ...processing.text import shown, tr
from ..common import (
    BAD,
    DOUBTFUL,
    GOOD,
    UNKNOWN,
    Level,
    ask_where,
    for_dialogs,
    icon,
    reporting,
    tell,
)
from ..preferences import GROUP
from ..session import Session
from ..tasks import Runner, Work
from .dialog import Dialog

STATUS, DUE, WHAT, WHO, DONE, BASIS = range(6)
WIDEST_PX, GUTTER_PX = 320, 12
ICONS = {
    Standing.OVERDUE: BAD,
    Standing.DUE: DOUBTFUL,
    Standing.NOT_CHECKED: UNKNOWN,
    Standing.UPCOMING: "mIconFieldDate",
    Standing.DONE_LATE: GOOD,
    Standing.DONE: GOOD,
}


class ObligationsDialog(Dialog):
    FORM = "obligations"

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.found: Obligations | None = None
        self.runner = Runner(self)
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
        label = say("The file '{name}' ({parameter})", name=Path(file).name, parameter="RAIN")
        table = TableInput(label, Path(file)) if file else None
        job = plan_job(self.session.path, self.session.project)
        self.messages.clearWidgets()
        self._show(None)
        self.summary.setText(tr("Working out what is due…"))
        find = partial(find_obligations, job, as_of, table, unit, station)
        self.runner.start(Work(tr("Working out what is due"), find, self._show, self._fail))

    def _fail(self, message: str) -> None:
        # Not in the bar, which would cut short a list of stations.
        self.summary.setText(for_dialogs(message))

    def _show(self, found: Obligations | None) -> None:
        self.found = found
        for button in (self.export_table, self.export_calendar):
            button.setEnabled(found is not None)
        remarks = [*found.notes.warnings, *found.notes.assumptions] if found else []
        self.remarks.setText("\n".join(map(for_dialogs, remarks)))
        self.remarks.setVisible(bool(remarks))
        if found:
            counts = (
                tr("{status}: {count}", status=title, count=found.count(status))
                for status, title in STANDING_TITLES.items()
                if found.count(status) or status is Standing.OVERDUE
            )
            self.summary.setText("  \N{MIDDLE DOT}  ".join(counts))
        self._fill()

    def _fill(self) -> None:
        self.table.clear()
        hidden = () if self.show_done.isChecked() else (Standing.DONE, Standing.DONE_LATE)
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
        if found := self.found:
            write = partial(write_file, table=duty_table(found))
            self._export(tr("Export the Table"), ".csv", tr("CSV (*.csv)"), write)

    def _export_calendar(self) -> None:
        if found := self.found:
            content, kinds = duty_calendar(found), tr("iCalendar (*.ics)")
            self._export(tr("Export the Calendar"), ".ics", kinds, lambda p: p.write_bytes(content))

    def _export(self, title: str, ending: str, kinds: str, write: Callable[[Path], object]) -> None:
        suggested = self.session.folder / f"{self.session.path.stem}_due{ending}"
        with reporting(self.messages):
            if path := ask_where(self, title, suggested, kinds):
                refuse_input_as_output(Path(self.rain.filePath().strip()), path, say("The export"))
                with staged(path.parent, "OUTPUT") as stage:
                    write(stage / path.name)
                text = say("Wrote {files}.", files=f"'{path.name}'")
                tell(self.messages, text, Level.Success, path)


def _items(duties: Iterable[Duty]) -> list[QTreeWidgetItem]:
    """Later turns of an upcoming duty fold under the next, or they would bury the deadlines."""
    items, upcoming = [], dict[str, QTreeWidgetItem]()
    for duty in duties:
        item = _item(duty)
        if duty.status is Standing.UPCOMING and upcoming.setdefault(duty.what, item) is not item:
            upcoming[duty.what].addChild(item)
        else:
            items.append(item)
    return items


def _item(duty: Duty) -> QTreeWidgetItem:
    due, done = (day.isoformat() if day else "" for day in (duty.due, duty.done))
    status, who = STANDING_TITLES[duty.status], WHO_TITLES[duty.who]
    texts = (status, due, duty.what, who, done, duty.basis)
    item = QTreeWidgetItem([shown(text) for text in texts])
    item.setIcon(STATUS, icon(ICONS[duty.status]))
    whole = tr(
        "{what}, {clause}. {basis}", what=duty.what, clause=duty.rule.clause, basis=duty.basis
    )
    item.setData(BASIS, Qt.ItemDataRole.UserRole, whole)
    return item
