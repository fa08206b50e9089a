"""Every BMP of a plan, each with a tick for its condition and room for a remark.

The photos of an entry, each with a caption to type.

Adds an entry to the log, or corrects one. What was typed stays until it is saved.
"""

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

from ...core.documents.log_entries import correction_history, differences
from ...core.errors import InputError, PlannerError
from ...core.model.dates import parse_date_parameter, parse_time_parameter
from ...core.model.log import (
    BMP_CONDITION_TITLES,
    ENTRY_KIND_TITLES,
    Bmp,
    BmpCondition,
    EntryKind,
    ErosionLogEntry,
    Log,
    Observation,
    Photo,
)
from ...core.model.paperwork import ACTIVITIES
from ...core.storage.plan_file.log import add_entry, load_log, read_photos, require_few_photos
from ...core.storage.plan_file.schema import PLAN
from ...core.text import joined, message
from ...gis.read.photos import decode_photo, load_photo
from ...gis.translation import shown, tr
from ..messages import confirm, showing_errors
from ..widgets import ICON_NOT_MET, icon
from .session import PlanDialog, PlanSession

NAME, LAST = 0, 1
STATE_COLUMNS = dict(enumerate(BmpCondition, start=2))
REMARK = 2 + len(BmpCondition)
TICKED, BLANK = Qt.CheckState.Checked, Qt.CheckState.Unchecked


THUMBNAIL_PX = 48


INSPECTING = {"phase", "bmps", "damage"}
# The fields that only some kinds of entry have.
FIELDS = {
    EntryKind.INSPECTION: INSPECTING,
    EntryKind.VILLAGE_INSPECTION: INSPECTING,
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


class BmpList(QTreeWidget):
    """Nothing is ticked at first: a condition is logged only if someone has looked."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, QTreeWidgetItem] = {}
        self._tags: dict[str, str] = {}
        titles = (shown(title).replace(" ", "\n", 1) for title in BMP_CONDITION_TITLES.values())
        self.setHeaderLabels([tr("BMP"), tr("Last logged"), *titles, tr("Remark")])
        self.setAccessibleName(tr("Condition of each BMP"))
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setSelectionBehavior(QTreeWidget.SelectionBehavior.SelectItems)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemChanged.connect(self._untick_others)

    def offer(self, bmps: Sequence[Bmp], log: Log) -> None:
        """Rows are only added or brought up to date, so that no tick or remark is lost."""
        for bmp in bmps:
            row = self.rows.get(bmp.uid) or self._new_row(bmp.uid)
            self._tags[bmp.uid] = bmp.tag
            row.setText(NAME, f"{bmp.tag}  {shown(bmp.label)}")
            entry, seen = log.last_seen.get(bmp.uid, (None, None))
            row.setText(LAST, shown(BMP_CONDITION_TITLES[seen.state]) if seen else "")
            row.setToolTip(LAST, str(entry.day) if entry else "")
            row.setIcon(
                LAST, icon(ICON_NOT_MET if seen and seen.state is BmpCondition.NEEDS_REPAIR else "")
            )

    def fill(self, observations: Iterable[Observation]) -> None:
        for seen in observations:
            if seen.uid not in self.rows:
                self._new_row(seen.uid).setText(NAME, seen.tag)
                self._tags[seen.uid] = seen.tag
            self.tick(seen.uid, seen.state)
            self.remark(seen.uid).setText(seen.remark)
            self.remark(seen.uid).home(False)

    def tick(self, uid: str, state: BmpCondition) -> None:
        self.rows[uid].setCheckState(2 + list(BmpCondition).index(state), TICKED)

    def tick_the_rest_good(self, log: Log) -> None:
        """But not those last logged otherwise, which need a look of their own."""
        for uid in self.rows:
            last = log.last_seen[uid][1].state if uid in log.last_seen else BmpCondition.GOOD
            if self._state(uid) is None and last is BmpCondition.GOOD:
                self.tick(uid, BmpCondition.GOOD)

    def remark(self, uid: str) -> QLineEdit:
        return self.itemWidget(self.rows[uid], REMARK)

    def observations(self) -> tuple[Observation, ...]:
        found = []
        for uid, tag in self._tags.items():
            remark = self.remark(uid).text().strip()
            if state := self._state(uid):
                found.append(Observation(uid, tag, state, remark))
            elif remark:
                raise InputError(
                    message("'{tag}' has a remark but no condition: tick one.", tag=tag)
                )
        return tuple(found)

    def _state(self, uid: str) -> BmpCondition | None:
        ticks = STATE_COLUMNS.items()
        return next((state for n, state in ticks if self.rows[uid].checkState(n) == TICKED), None)

    def _new_row(self, uid: str) -> QTreeWidgetItem:
        self.rows[uid] = row = QTreeWidgetItem(self)
        for column in STATE_COLUMNS:
            row.setCheckState(column, BLANK)
        self.setItemWidget(row, REMARK, QLineEdit(accessibleName=tr("Remark")))
        return row

    def _untick_others(self, row: QTreeWidgetItem, column: int) -> None:
        if column in STATE_COLUMNS and row.checkState(column) == TICKED:
            for other in set(STATE_COLUMNS) - {column}:
                row.setCheckState(other, BLANK)


class PhotoList(QListWidget):
    """A row shows its file's name until a caption is typed over that."""

    def __init__(self) -> None:
        super().__init__()
        self._photos: list[Photo] = []
        self._new: dict[str, bytes] = {}
        self.setAccessibleName(tr("Photos"))
        self.setToolTip(tr("Double-click a photo to give it a caption."))
        self.setIconSize(QSize(THUMBNAIL_PX, THUMBNAIL_PX))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setFixedHeight(THUMBNAIL_PX + 24)

    @property
    def photos(self) -> tuple[Photo, ...]:
        texts = (self.item(row).text().strip() for row in range(self.count()))
        return tuple(
            replace(photo, caption="" if text == photo.name else text)
            for photo, text in zip(self._photos, texts, strict=True)
        )

    @property
    def jpegs(self) -> dict[str, bytes]:
        """Of those that the log does not have yet."""
        return dict(self._new)

    def fill(self, photos: Iterable[Photo], jpegs: Mapping[str, bytes]) -> None:
        for photo in photos:
            item = QListWidgetItem(photo.caption or photo.name, self)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            if (picture := decode_photo(jpegs.get(photo.uid, b""), 2 * THUMBNAIL_PX)) is not None:
                item.setIcon(QIcon(QPixmap.fromImage(picture)))
            self._photos.append(photo)

    def take(self, path: Path) -> None:
        require_few_photos(self.count() + 1)
        photo, jpeg = load_photo(path)
        self._new[photo.uid] = jpeg
        self.fill([photo], self._new)

    def remove_current(self) -> None:
        if (row := self.currentRow()) >= 0:
            self.takeItem(row)
            self._new.pop(self._photos.pop(row).uid, None)


class LogEntryDialog(PlanDialog):
    FORM = "log_entry"
    saved = pyqtSignal(str)
    """With the entry's uid."""

    def __init__(
        self, session: PlanSession, parent: QWidget, corrected: ErosionLogEntry | None = None
    ) -> None:
        # First, so that a plan that cannot be read leaves no half-made dialog.
        log, bmps = load_log(session.path)
        super().__init__(session, parent)
        self.path, self._overview = session.path, session.overview
        self.bmps, self.photos = BmpList(), PhotoList()
        self.at.setMinimumWidth(self.fontMetrics().horizontalAdvance("00:00 pm__"))
        self._as_found = self.damage_label.text(), self.damage.placeholderText()
        self.bmp_place.addWidget(self.bmps)
        self.photo_place.insertWidget(0, self.photos, 1)
        for kind, title in ENTRY_KIND_TITLES.items():
            self.kind.addItem(shown(title), kind.value)
        for key, activity in {"": "", **ACTIVITIES}.items():
            self.activity.addItem(shown(activity), key)
        self._base, self._remembered = ErosionLogEntry("", EntryKind.INSPECTION, date.today()), ""
        self._take(log, bmps)
        if corrected:
            self._base = self.log.correction(corrected)
            number = log.number(log.history(corrected)[0])
            self.setWindowTitle(tr("Correct Entry {number}", number=number))
        self._fill(self._base)
        self.setTabOrder(self.rest_good, self.bmps)
        self._show_kind()
        self.meanwhile.hide()
        self._untouched = self._typed()
        self.kind.currentIndexChanged.connect(self._show_kind)
        self.rest_good.clicked.connect(lambda: self.bmps.tick_the_rest_good(self.log))
        self.add_photos.clicked.connect(self._ask_for_photos)
        self.remove_photo.clicked.connect(self.photos.remove_current)
        session.changed.connect(self._notice_changes)

    def accept(self) -> None:
        self.messages.clearWidgets()
        with showing_errors(self.messages):
            try:
                entry = add_entry(self.path, self._typed(), self.photos.jpegs, date.today())
            except PlannerError:
                self._turn_to_latest()
                raise
            self.saved.emit(entry.uid)
            super().accept()

    def reject(self) -> None:
        is_untouched = False
        with suppress(PlannerError):
            is_untouched = self._typed() == self._untouched
        if is_untouched or confirm(self, tr("Discard this entry?")):
            super().reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter does not save, since half an entry could only be corrected, never removed."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def plan_replaced(self) -> None:
        """It stays open, and still saves to its own plan."""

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
        self.kind.setCurrentIndex(self.kind.findData(entry.kind.value))
        self.day.setDate(entry.day)
        self.at.setText(f"{entry.at:%H:%M}" if entry.at else "")
        self.person.setText(entry.person)
        phases = [each.phase for each in self.log.current if each.phase]
        self.phase.setText(entry.phase if entry.corrects or not phases else phases[-1])
        self.activity.setCurrentIndex(max(self.activity.findData(entry.activity), 0))
        self.until.setText(str(entry.until or ""))
        self.percent.setValue(self.percent.minimum() if entry.percent is None else entry.percent)
        self.damage.setText(entry.off_site_damage)
        self.notes.setPlainText(entry.text)
        self.bmps.fill(entry.observations)
        jpegs = {}
        if entry.photos:
            with showing_errors(self.messages), PLAN.reading(self.path) as plan:
                jpegs = read_photos(plan, {photo.uid for photo in entry.photos})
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
        fields = self._fields
        for name in ("phase", "activity", "until", "percent", "damage", "reason"):
            for widget in (getattr(self, name), getattr(self, f"{name}_label")):
                widget.setVisible(name in fields)
        self.conditions.setVisible("bmps" in fields)
        note_lines = 3 if "bmps" in fields else 100
        self.notes.setMaximumHeight(note_lines * self.fontMetrics().lineSpacing())
        self.rest_good.setVisible(FIELDS.get(self._kind) is INSPECTING)
        self.hint.setText(shown(HINTS.get(self._kind, USUAL_HINT)))
        self.until.setPlaceholderText(shown(UNTIL_HINTS.get(self._kind, "")))
        as_mended = tr("Repaired &off-site"), tr("What was cleaned up or repaired off the site")
        label, hint = as_mended if self._kind is EntryKind.REPAIR else self._as_found
        self.damage_label.setText(label)
        self.damage.setPlaceholderText(hint)
        if not self._base.corrects and self.person.text() == self._remembered:
            people = [each.person for each in self.log.of(self._kind) if each.person]
            self._remembered = people[-1] if people else ""
            self.person.setText(self._remembered)

    def _ask_for_photos(self) -> None:
        kinds = tr("Photos (*.jpg *.jpeg *.png *.tif *.tiff *.webp *.bmp)")
        names, _ = QFileDialog.getOpenFileNames(
            self, tr("Add Photos"), str(self.path.parent), kinds
        )
        for name in names:
            with showing_errors(self.messages):
                self.photos.take(Path(name))

    def _notice_changes(self) -> None:
        if self.session.path == self.path and self.session.overview is not self._overview:
            self._overview = self.session.overview
            with suppress(PlannerError):
                self._take(*load_log(self.path))

    def _take(self, log: Log, bmps: list[Bmp]) -> None:
        self.log = log
        seen = self.log.last_seen
        wanting = [
            b for b in self.log.dropped(bmps) if seen[b.uid][1].state is BmpCondition.NEEDS_REPAIR
        ]
        self.bmps.offer([*bmps, *wanting], self.log)

    def _turn_to_latest(self) -> None:
        """Only after a refusal, so that no one replaces a correction without having seen it."""
        if not self._base.corrects:
            return
        with suppress(PlannerError):
            self._take(*load_log(self.path))
        if (earlier := self.log.find(self._base.corrects)) is None:
            return
        if (latest := self.log.latest(earlier)) is not earlier:
            self._base = replace(self._base, corrects=latest.uid)
            step, _ = correction_history(self.log, latest)[-1]
            changed = differences(self.log.correction(earlier), self.log.correction(latest))
            lines = [step, *(joined([label, now], ": ") for label, (_, now) in changed.items())]
            advice = tr("Save again to put what you typed in its place.")
            self.meanwhile.setText("\n".join([*map(shown, lines), advice]))
            self.meanwhile.show()
