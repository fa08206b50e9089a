"""Every BMP of a plan, each with a tick for its condition and room for a remark."""

from collections.abc import Iterable, Sequence

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from ...core.errors import InputError
from ...core.model.log import STATE_TITLES, Bmp, Log, Observation, State
from ...core.text import say
from ...processing.text import shown, tr
from ..common import BAD, icon

NAME, LAST = 0, 1
STATE_COLUMNS = dict(enumerate(State, start=2))
REMARK = 2 + len(State)
TICKED, BLANK = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class BmpList(QTreeWidget):
    """Nothing is ticked at first: a condition is logged only if someone has looked."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, QTreeWidgetItem] = {}
        self._tags: dict[str, str] = {}
        titles = (shown(title).replace(" ", "\n", 1) for title in STATE_TITLES.values())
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
            row.setText(LAST, shown(STATE_TITLES[seen.state]) if seen else "")
            row.setToolTip(LAST, str(entry.day) if entry else "")
            row.setIcon(LAST, icon(BAD if seen and seen.state is State.NEEDS_REPAIR else ""))

    def fill(self, observations: Iterable[Observation]) -> None:
        for seen in observations:
            if seen.uid not in self.rows:
                self._new_row(seen.uid).setText(NAME, seen.tag)
                self._tags[seen.uid] = seen.tag
            self.tick(seen.uid, seen.state)
            self.remark(seen.uid).setText(seen.remark)
            self.remark(seen.uid).home(False)

    def tick(self, uid: str, state: State) -> None:
        self.rows[uid].setCheckState(2 + list(State).index(state), TICKED)

    def tick_the_rest_good(self, log: Log) -> None:
        """But not those last logged otherwise, which need a look of their own."""
        for uid in self.rows:
            last = log.last_seen[uid][1].state if uid in log.last_seen else State.GOOD
            if self._state(uid) is None and last is State.GOOD:
                self.tick(uid, State.GOOD)

    def remark(self, uid: str) -> QLineEdit:
        return self.itemWidget(self.rows[uid], REMARK)

    def observations(self) -> tuple[Observation, ...]:
        found = []
        for uid, tag in self._tags.items():
            remark = self.remark(uid).text().strip()
            if state := self._state(uid):
                found.append(Observation(uid, tag, state, remark))
            elif remark:
                raise InputError(say("'{tag}' has a remark but no condition: tick one.", tag=tag))
        return tuple(found)

    def _state(self, uid: str) -> State | None:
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
