"""The fourth page: how much of each checklist is done."""

from dataclasses import replace

from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QHeaderView, QTreeWidgetItem

from ...core.checks.checklist.checklist import OPEN, checklist
from ...core.checks.checklist.items import Section
from ...processing.text import shown
from ..common import BAD, DOUBTFUL, GOOD, icon, reporting
from ..dialogs.checklist import ChecklistDialog
from ..session import Session
from .page import Page


class ChecklistPage(Page):
    FORM = "checklist_page"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.dialog: ChecklistDialog | None = None
        self._sections: tuple[Section, ...] = ()
        header = self.sections.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.home.clicked.connect(self._state_home)
        self.open_checklist.clicked.connect(lambda: self._open(None))
        self.sections.itemActivated.connect(
            lambda item: self._open(self._sections[self.sections.indexOfTopLevelItem(item)])
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        session = self.session
        self.open_checklist.setEnabled(session.is_ready)
        self.home.setEnabled(session.can_edit)
        self.home.setChecked(session.terms.answers.one_two_family)
        self.stale.setVisible(session.is_stale)
        self.sections.setEnabled(session.is_ready)
        self.sections.clear()
        if session.checked is None or not self.isVisible():
            return
        worked = checklist(session.case(session.checked))
        self._sections = worked.required
        for section in worked.required:
            standings = [entry.standing for entry in worked.of(section)]
            missing, to_confirm = map(standings.count, OPEN)
            row = QTreeWidgetItem(
                self.sections, [shown(section.value), str(missing), str(to_confirm)]
            )
            row.setIcon(0, icon(BAD if missing else DOUBTFUL if to_confirm else GOOD))

    def _state_home(self, is_home: bool) -> None:
        session, terms = self.session, self.session.terms
        with reporting(session.bar):
            answers = replace(terms.answers, one_two_family=is_home)
            session.save(session.paperwork, replace(terms, answers=answers))
            session.check()
        self.refresh()

    def _open(self, section: Section | None) -> None:
        def show(checked: object) -> None:
            self.dialog = self.dialog or ChecklistDialog(self.session, self)
            self.dialog.show_section(section)

        self.session.when_checked(show)
