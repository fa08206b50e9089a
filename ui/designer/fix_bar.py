"""The buttons under a finding, which find its fix, make it, and take it back."""

from functools import partial

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtGui import QResizeEvent, QShowEvent
from qgis.PyQt.QtWidgets import QWidget

from ...core.autodesign.fixes import TriedFix, may_be_fixed
from ...core.model.findings import Finding
from ...core.text import joined
from ...gis.translation import tr
from ...gis.write.plan_edits import UndoableEdit
from ...workflows.fixes import apply_fix, find_fix
from ...workflows.review import PlanReview
from ..messages import panel_text, showing_errors
from ..widgets import icon, load_form
from .session import PlanSession


class FixBar(QWidget):
    """A fix takes some seconds to try, so the first press finds it and the second makes it."""

    took_room = pyqtSignal()
    """Emitted when it appears or grows, and so may have pushed the finding out of sight."""

    def __init__(self, session: PlanSession) -> None:
        super().__init__()
        load_form("fix_bar", self)
        self._session = session
        self._finding: Finding | None = None
        self._tried_on: PlanReview | None = None
        self._fixes: dict[str, TriedFix | None] = {}
        """By the key of each finding of that check for which one was sought."""
        self._made: list[UndoableEdit] = []
        self.undo.setIcon(icon("mActionUndo"))
        self.fix.clicked.connect(self._find_or_make)
        self.undo.clicked.connect(self._undo)
        session.changed.connect(self._refresh)
        session.opened.connect(self._made.clear)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.took_room.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.took_room.emit()

    def set_finding(self, finding: Finding | None) -> None:
        """Turns to the finding that is selected, or to none."""
        self._finding = finding if finding and may_be_fixed(finding) else None
        self._refresh()

    @property
    def _last_made(self) -> UndoableEdit | None:
        return next((each for each in reversed(self._made) if each.can_undo), None)

    def _refresh(self) -> None:
        session, finding, last = self._session, self._finding, self._last_made
        if session.checked is not self._tried_on:
            self._tried_on, self._fixes = session.checked, {}
        fix = self._fixes.get(finding.key) if finding else None
        is_hopeless = finding is not None and fix is None and finding.key in self._fixes
        title = tr("Fix: {what}", what=fix.edit.title) if fix else tr("Find a fix")
        told = panel_text(joined(fix.sentences)) if fix else ""
        if is_hopeless:
            told = tr("No small edit mends this without a new failure. See its remedy.")
        self.fix.setText(title.replace("&", "&&"))
        self.fix.setVisible(finding is not None)
        self.fix.setEnabled(session.can_edit and not (session.is_stale or is_hopeless))
        self.effects.setText(told)
        self.effects.setVisible(bool(told) and not session.is_stale)
        self.undo.setVisible(last is not None)
        self.undo.setEnabled(session.can_edit)
        self.setVisible(finding is not None or last is not None)

    def _find_or_make(self) -> None:
        session, finding, checked = self._session, self._finding, self._session.checked
        if finding is None or checked is None:
            return
        if fix := self._fixes.get(finding.key):
            with showing_errors(session.bar):
                session.show_layers()
                self._made.append(
                    apply_fix(checked, fix, session.project, panel_text(fix.edit.title))
                )
                session.check()
            return

        def found(fix: TriedFix | None) -> None:
            if checked is self._tried_on:
                self._fixes[finding.key] = fix
                self._refresh()
                self.fix.setFocus()

        session.run(tr("Trying fixes"), partial(find_fix, checked, finding), found)

    def _undo(self) -> None:
        if last := self._last_made:
            last.undo()
            self._session.check()
