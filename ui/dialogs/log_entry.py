"""Adds an entry to the log, or corrects one. What was typed stays until it is saved."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtWidgets import QFileDialog, QWidget

from ...core.documents.log.entry_text import differences, history_of
from ...core.errors import PlannerError
from ...core.formats.plan_file import access
from ...core.formats.plan_file.log_tables import add_entry, load_log, read_photos
from ...core.model.calendar import date_given
from ...core.model.log import KIND_TITLES, Bmp, Entry, EntryKind, Log, State, time_given
from ...core.model.paperwork import ACTIVITIES
from ...core.text import joined, say
from ...processing.text import shown, tr
from ..common import agrees, reporting
from ..session import Session
from .bmp_list import BmpList
from .dialog import Dialog
from .photo_list import PhotoList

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
    EntryKind.REPAIR: say("Tick as good each BMP that was repaired."),
    EntryKind.EXTENSION: say("Tick those that were given more time, or none for all."),
    EntryKind.WORK: say("Tick as good each stockpile that was begun or worked, if any."),
    EntryKind.STABILIZED: say("Tick as good each stockpile that was stabilized."),
}
USUAL_HINT = say("Tick the condition of each BMP that you looked at.")
UNTIL_HINTS = {
    EntryKind.EXTENSION: say("The last day that the village allows"),
    EntryKind.PERMIT: say("The permit's last day, if known"),
    EntryKind.WORK: say("Its last day, if it took several"),
}


class LogEntryDialog(Dialog):
    FORM = "log_entry"
    saved = pyqtSignal(str)
    """With the entry's uid."""

    def __init__(self, session: Session, parent: QWidget, corrected: Entry | None = None) -> None:
        # First, so that a plan that cannot be read leaves no half-made dialog.
        log, bmps = load_log(session.path)
        super().__init__(session, parent)
        self.path, self._overview = session.path, session.overview
        self.bmps, self.photos = BmpList(), PhotoList()
        self.at.setMinimumWidth(self.fontMetrics().horizontalAdvance("00:00 pm__"))
        self._as_found = self.damage_label.text(), self.damage.placeholderText()
        self.bmp_place.addWidget(self.bmps)
        self.photo_place.insertWidget(0, self.photos, 1)
        for kind, title in KIND_TITLES.items():
            self.kind.addItem(shown(title), kind.value)
        for key, activity in {"": "", **ACTIVITIES}.items():
            self.activity.addItem(shown(activity), key)
        self._base, self._remembered = Entry("", EntryKind.INSPECTION, date.today()), ""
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
        with reporting(self.messages):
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
        if is_untouched or agrees(self, tr("Discard this entry?")):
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

    def _fill(self, entry: Entry) -> None:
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
            with reporting(self.messages), access.reading(self.path) as plan:
                jpegs = read_photos(plan, {photo.uid for photo in entry.photos})
        self.photos.fill(entry.photos, jpegs)

    def _typed(self) -> Entry:
        fields, at, until = self._fields, self.at.text().strip(), self.until.text().strip()
        has_percent = "percent" in fields and self.percent.value() >= 0
        return replace(
            self._base,
            kind=self._kind,
            day=self.day.date().toPyDate(),
            at=time_given(at) if at else None,
            person=self.person.text().strip(),
            phase=self.phase.text().strip() if "phase" in fields else "",
            activity=self.activity.currentData() if "activity" in fields else "",
            text=self.notes.toPlainText().strip(),
            off_site_damage=self.damage.text().strip() if "damage" in fields else "",
            observations=self.bmps.observations() if "bmps" in fields else (),
            photos=self.photos.photos,
            until=date_given(until, "UNTIL") if until and "until" in fields else None,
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
            with reporting(self.messages):
                self.photos.take(Path(name))

    def _notice_changes(self) -> None:
        if self.session.path == self.path and self.session.overview is not self._overview:
            self._overview = self.session.overview
            with suppress(PlannerError):
                self._take(*load_log(self.path))

    def _take(self, log: Log, bmps: list[Bmp]) -> None:
        self.log = log
        seen = self.log.last_seen
        wanting = [b for b in self.log.dropped(bmps) if seen[b.uid][1].state is State.NEEDS_REPAIR]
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
            step, _ = history_of(self.log, latest)[-1]
            changed = differences(self.log.correction(earlier), self.log.correction(latest))
            lines = [step, *(joined([label, now], ": ") for label, (_, now) in changed.items())]
            advice = tr("Save again to put what you typed in its place.")
            self.meanwhile.setText("\n".join([*map(shown, lines), advice]))
            self.meanwhile.show()
