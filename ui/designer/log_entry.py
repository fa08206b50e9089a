"""The dialog that adds an entry to the log or corrects one, with its lists of BMPs and photos."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from qgis.PyQt.QtCore import QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QIcon, QKeyEvent, QPixmap
from qgis.PyQt.QtWidgets import (
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...core.documents.inspection_log import correction_history, differences
from ...core.errors import InputError, PlannerError
from ...core.model.dates import parse_date_parameter, parse_time_parameter
from ...core.model.log import (
    Bmp,
    BmpCondition,
    EntryKind,
    ErosionLogEntry,
    Log,
    Observation,
    Photo,
)
from ...core.model.paperwork import ACTIVITIES
from ...core.text import joined, message
from ...gis.read.photos import decode_photo
from ...gis.translation import tr
from ...workflows.construction import attach_photo, logged_photos, open_log, save_log_entry
from ..messages import confirm, panel_lines, panel_text, showing_errors
from ..widgets import ICON_NOT_MET, icon, select_data
from .session import PlanDialog, PlanSession

INSPECTION_FIELDS = {"phase", "bmps", "damage"}
# The fields that only some kinds of entry have.
FIELDS = {
    EntryKind.INSPECTION: INSPECTION_FIELDS,
    EntryKind.VILLAGE_INSPECTION: INSPECTION_FIELDS,
    EntryKind.REPAIR: {"bmps", "damage"},
    EntryKind.EXTENSION: {"bmps", "until"},
    EntryKind.PERMIT: {"until"},
    EntryKind.WORK: {"phase", "activity", "until", "bmps"},
    EntryKind.STABILIZED: {"phase", "activity", "bmps"},
    EntryKind.COVER: {"percent"},
}
HINTS = {
    EntryKind.REPAIR: message("Tick as good each BMP that was repaired."),
    EntryKind.EXTENSION: message("Tick those that were given more time, or none for all."),
    EntryKind.WORK: message("Tick as good each stockpile that was begun or worked, if any."),
    EntryKind.STABILIZED: message("Tick as good each stockpile that was stabilized."),
}
USUAL_HINT = message("Tick the condition of each BMP that you looked at.")
UNTIL_HINTS = {
    EntryKind.EXTENSION: message("The last day that the village allows"),
    EntryKind.PERMIT: message("The permit's last day, if known"),
    EntryKind.WORK: message("Its last day, if it took several"),
}

# The columns of the list of BMPs.
NAME, LAST_LOGGED = 0, 1
CONDITION_COLUMNS = {condition: column for column, condition in enumerate(BmpCondition, start=2)}
REMARK = 2 + len(BmpCondition)
TICKED, BLANK = Qt.CheckState.Checked, Qt.CheckState.Unchecked
THUMBNAIL_PX = 48


class LogEntryDialog(PlanDialog):
    """Asks for an entry, or for a correction of one. What was typed stays until it is saved."""

    FORM = "log_entry"
    saved = pyqtSignal(str)
    """Emitted with the entry's uid."""

    def __init__(
        self, session: PlanSession, parent: QWidget, corrected: ErosionLogEntry | None = None
    ) -> None:
        # First, so that a plan that cannot be read leaves no half-made dialog.
        log, bmps = open_log(session.plan.path)
        super().__init__(session, parent)
        self._plan, self.log = session.plan, log
        self.bmps, self.photos = BmpList(), PhotoList()
        self.at.setMinimumWidth(self.fontMetrics().horizontalAdvance("00:00 pm__"))
        self._damage_words = self.damage_label.text(), self.damage.placeholderText()
        self.bmp_place.addWidget(self.bmps)
        self.photo_place.insertWidget(0, self.photos, 1)
        for kind in EntryKind:
            self.kind.addItem(panel_text(kind.label), kind.value)
        for key, activity in {"": "", **ACTIVITIES}.items():
            self.activity.addItem(panel_text(activity), key)
        self.bmps.offer(bmps, log)
        self._base = ErosionLogEntry("", EntryKind.INSPECTION, date.today())
        self._suggested_person = ""
        if corrected:
            self._base = log.correction(corrected)
            number = log.number(log.history(corrected)[0])
            self.setWindowTitle(tr("Correct Entry {number}", number=number))
        self._fill(self._base)
        self.setTabOrder(self.rest_good, self.bmps)
        self._show_kind()
        self.meanwhile.hide()
        self._unchanged = self._typed()
        self.kind.currentIndexChanged.connect(self._show_kind)
        self.rest_good.clicked.connect(lambda: self.bmps.tick_the_rest_good(self.log))
        self.add_photos.clicked.connect(self._ask_for_photos)
        self.remove_photo.clicked.connect(self.photos.remove_current)
        session.changed.connect(self._follow_plan)

    def accept(self) -> None:
        self.messages.clearWidgets()
        with showing_errors(self.messages):
            try:
                entry = save_log_entry(self._plan.path, self._typed(), self.photos.new_jpegs)
            except PlannerError:
                self._turn_to_latest()
                raise
            self.saved.emit(entry.uid)
            super().accept()

    def reject(self) -> None:
        is_unchanged = False
        with suppress(PlannerError):
            is_unchanged = self._typed() == self._unchanged
        if is_unchanged or confirm(self, tr("Discard this entry?")):
            super().reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter does not save, since half an entry could only be corrected, never removed."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def plan_replaced(self) -> None:
        """Leaves the dialog open. It still saves to its own plan."""

    @property
    def _kind(self) -> EntryKind:
        return EntryKind(self.kind.currentData())

    @property
    def _fields(self) -> set[str]:
        """Those of its kind, and any that the entry being corrected has filled."""
        base = self._base
        filled = {
            "phase": base.phase,
            "bmps": base.observations,
            "damage": base.off_site_damage,
            "until": base.until,
            "activity": base.activity,
            "percent": base.percent is not None,
            "reason": base.corrects,
        }
        return FIELDS.get(self._kind, set()) | {name for name, value in filled.items() if value}

    def _fill(self, entry: ErosionLogEntry) -> None:
        select_data(self.kind, entry.kind.value)
        self.day.setDate(entry.day)
        self.at.setText(f"{entry.at:%H:%M}" if entry.at else "")
        self.person.setText(entry.person)
        phases = [each.phase for each in self.log.current if each.phase]
        self.phase.setText(entry.phase if entry.corrects or not phases else phases[-1])
        select_data(self.activity, entry.activity)
        self.until.setText(str(entry.until or ""))
        self.percent.setValue(self.percent.minimum() if entry.percent is None else entry.percent)
        self.damage.setText(entry.off_site_damage)
        self.notes.setPlainText(entry.text)
        self.bmps.fill(entry.observations)
        jpegs: Mapping[str, bytes] = {}
        with showing_errors(self.messages):
            jpegs = logged_photos(self._plan.path, entry)
        self.photos.fill(entry.photos, jpegs)

    def _typed(self) -> ErosionLogEntry:
        fields, at, until = self._fields, self.at.text().strip(), self.until.text().strip()
        has_percent = "percent" in fields and self.percent.value() >= 0
        return replace(
            self._base,
            kind=self._kind,
            day=self.day.date().toPyDate(),
            at=parse_time_parameter(at) if at else None,
            person=self.person.text().strip(),
            phase=self.phase.text().strip() if "phase" in fields else "",
            activity=self.activity.currentData() if "activity" in fields else "",
            text=self.notes.toPlainText().strip(),
            off_site_damage=self.damage.text().strip() if "damage" in fields else "",
            observations=self.bmps.observations() if "bmps" in fields else (),
            photos=self.photos.photos,
            until=parse_date_parameter(until, "UNTIL") if until and "until" in fields else None,
            percent=self.percent.value() if has_percent else None,
            reason=self.reason.text().strip(),
        )

    def _show_kind(self) -> None:
        fields, kind = self._fields, self._kind
        for name in ("phase", "activity", "until", "percent", "damage", "reason"):
            self.show_field(name, name in fields)
        self.conditions.setVisible("bmps" in fields)
        note_lines = 3 if "bmps" in fields else 100
        self.notes.setMaximumHeight(note_lines * self.fontMetrics().lineSpacing())
        self.rest_good.setVisible(FIELDS.get(kind) is INSPECTION_FIELDS)
        self.hint.setText(panel_text(HINTS.get(kind, USUAL_HINT)))
        self.until.setPlaceholderText(panel_text(UNTIL_HINTS.get(kind, "")))
        repair_words = tr("Repaired &off-site"), tr("What was cleaned up or repaired off the site")
        label, hint = repair_words if kind is EntryKind.REPAIR else self._damage_words
        self.damage_label.setText(label)
        self.damage.setPlaceholderText(hint)
        if not self._base.corrects and self.person.text() == self._suggested_person:
            people = [each.person for each in self.log.of(kind) if each.person]
            self._suggested_person = people[-1] if people else ""
            self.person.setText(self._suggested_person)

    def _ask_for_photos(self) -> None:
        kinds = tr("Photos (*.jpg *.jpeg *.png *.tif *.tiff *.webp *.bmp)")
        folder = str(self._plan.path.parent)
        for name in QFileDialog.getOpenFileNames(self, tr("Add Photos"), folder, kinds)[0]:
            with showing_errors(self.messages):
                self.photos.attach(Path(name))

    def _follow_plan(self) -> None:
        plan = self.session.plan
        if plan.path == self._plan.path and plan is not self._plan:
            self._plan = plan
            self._reread_log()

    def _reread_log(self) -> None:
        with suppress(PlannerError):
            self.log, bmps = open_log(self._plan.path)
            self.bmps.offer(bmps, self.log)

    def _turn_to_latest(self) -> None:
        """Makes this a correction of one that was saved meanwhile, and shows what that changed.

        It is done only after a refusal, so that no one replaces a correction without seeing it.
        """
        if not self._base.corrects:
            return
        self._reread_log()
        if (earlier := self.log.find(self._base.corrects)) is None:
            return
        if (latest := self.log.latest(earlier)) is not earlier:
            self._base = replace(self._base, corrects=latest.uid)
            change, _ = correction_history(self.log, latest)[-1]
            changed = differences(self.log.correction(earlier), self.log.correction(latest))
            facts = (joined([label, now], ": ") for label, (_, now) in changed.items())
            advice = message("Save again to put what you typed in its place.")
            self.meanwhile.setText(panel_lines([change, *facts, advice]))
            self.meanwhile.show()


class BmpList(QTreeWidget):
    """Every BMP of a plan, each with a tick for its condition and room for a remark.

    Nothing is ticked at first: a condition is logged only if someone has looked.
    """

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, QTreeWidgetItem] = {}
        self._tags: dict[str, str] = {}
        titles = (panel_text(each).replace(" ", "\n", 1) for each in BmpCondition.labels())
        self.setHeaderLabels([tr("BMP"), tr("Last logged"), *titles, tr("Remark")])
        self.setAccessibleName(tr("Condition of each BMP"))
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setSelectionBehavior(QTreeWidget.SelectionBehavior.SelectItems)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemChanged.connect(self._untick_others)

    def offer(self, bmps: Sequence[Bmp], log: Log) -> None:
        """Adds rows or brings them up to date. It removes none, so no tick or remark is lost."""
        for bmp in bmps:
            row = self.rows.get(bmp.uid) or self._add_row(bmp.uid)
            self._tags[bmp.uid] = bmp.tag
            row.setText(NAME, f"{bmp.tag}  {panel_text(bmp.label)}")
            entry, seen = log.last_seen.get(bmp.uid, (None, None))
            needs_repair = seen and seen.state is BmpCondition.NEEDS_REPAIR
            row.setText(LAST_LOGGED, panel_text(seen.state.label) if seen else "")
            row.setToolTip(LAST_LOGGED, str(entry.day) if entry else "")
            row.setIcon(LAST_LOGGED, icon(ICON_NOT_MET if needs_repair else ""))

    def fill(self, observations: Iterable[Observation]) -> None:
        """Shows an earlier entry's ticks and remarks, even of BMPs that the plan has dropped."""
        for seen in observations:
            if seen.uid not in self.rows:
                self._add_row(seen.uid).setText(NAME, seen.tag)
                self._tags[seen.uid] = seen.tag
            self.tick(seen.uid, seen.state)
            self.remark(seen.uid).setText(seen.remark)
            self.remark(seen.uid).home(False)

    def tick(self, uid: str, condition: BmpCondition) -> None:
        """Ticks one condition of a BMP, which clears its others."""
        self.rows[uid].setCheckState(CONDITION_COLUMNS[condition], TICKED)

    def tick_the_rest_good(self, log: Log) -> None:
        """Ticks those with no tick, unless they were last logged otherwise and so need a look."""
        for uid in self.rows:
            last = log.last_seen[uid][1].state if uid in log.last_seen else BmpCondition.GOOD
            if self._condition(uid) is None and last is BmpCondition.GOOD:
                self.tick(uid, BmpCondition.GOOD)

    def remark(self, uid: str) -> QLineEdit:
        """Returns the editor of a BMP's remark."""
        return self.itemWidget(self.rows[uid], REMARK)

    def observations(self) -> tuple[Observation, ...]:
        """Returns those that are ticked, and raises for a remark with no tick to keep it."""
        found = []
        for uid, tag in self._tags.items():
            remark = self.remark(uid).text().strip()
            if condition := self._condition(uid):
                found.append(Observation(uid, tag, condition, remark))
            elif remark:
                raise InputError("'{tag}' has a remark but no condition: tick one.", tag=tag)
        return tuple(found)

    def _condition(self, uid: str) -> BmpCondition | None:
        row, columns = self.rows[uid], CONDITION_COLUMNS.items()
        return next((each for each, column in columns if row.checkState(column) == TICKED), None)

    def _add_row(self, uid: str) -> QTreeWidgetItem:
        self.rows[uid] = row = QTreeWidgetItem(self)
        for column in CONDITION_COLUMNS.values():
            row.setCheckState(column, BLANK)
        self.setItemWidget(row, REMARK, QLineEdit(accessibleName=tr("Remark")))
        return row

    def _untick_others(self, row: QTreeWidgetItem, column: int) -> None:
        columns = set(CONDITION_COLUMNS.values())
        if column in columns and row.checkState(column) == TICKED:
            for other in columns - {column}:
                row.setCheckState(other, BLANK)


class PhotoList(QListWidget):
    """The photos of an entry. A row shows its file's name until a caption is typed over that."""

    def __init__(self) -> None:
        super().__init__()
        self._photos: list[Photo] = []
        self.new_jpegs: dict[str, bytes] = {}
        """Of the photos that the log does not have yet, by their uids."""
        self.setAccessibleName(tr("Photos"))
        self.setToolTip(tr("Double-click a photo to give it a caption."))
        self.setIconSize(QSize(THUMBNAIL_PX, THUMBNAIL_PX))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setFixedHeight(THUMBNAIL_PX + 24)

    @property
    def photos(self) -> tuple[Photo, ...]:
        """The photos in order, with the captions that were typed."""
        texts = (self.item(row).text().strip() for row in range(self.count()))
        return tuple(
            replace(photo, caption="" if text == photo.name else text)
            for photo, text in zip(self._photos, texts, strict=True)
        )

    def fill(self, photos: Iterable[Photo], jpegs: Mapping[str, bytes]) -> None:
        """Adds photos to the list, with a thumbnail of each whose JPEG can be read."""
        for photo in photos:
            item = QListWidgetItem(photo.caption or photo.name, self)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            if (picture := decode_photo(jpegs.get(photo.uid, b""), 2 * THUMBNAIL_PX)) is not None:
                item.setIcon(QIcon(QPixmap.fromImage(picture)))
            self._photos.append(photo)

    def attach(self, path: Path) -> None:
        """Adds a photo from a file, and raises if it cannot be read or there are too many."""
        photo, jpeg = attach_photo(path, self.count())
        self.new_jpegs[photo.uid] = jpeg
        self.fill([photo], self.new_jpegs)

    def remove_current(self) -> None:
        """Takes the selected photo out of the entry."""
        if (row := self.currentRow()) >= 0:
            self.takeItem(row)
            self.new_jpegs.pop(self._photos.pop(row).uid, None)
