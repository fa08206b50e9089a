"""The second page: what the plan holds, and where to get the rest."""

from dataclasses import replace
from functools import partial

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QHeaderView, QMenu, QTreeWidgetItem

from ...core import wording
from ...core.checks.checklist.of_paperwork import SOURCES
from ...core.model.controls import CONTROL_TYPES
from ...core.model.paperwork import Knowledge
from ...core.model.topics import RASTER_TITLES, TABLES, TITLES
from ...core.text import joined, say
from ...gis.plan_job import plan_layers
from ...gis.role_guess import TOPIC_BY_KEY, suggestions
from ...processing.text import shown, tr
from .. import canvas
from ..common import BAD, DOUBTFUL, GOOD, agrees, icon, reporting
from ..dialogs.details import DetailsDialog
from ..dialogs.import_files import ImportDialog
from ..dialogs.pick_layers import IN_ORDER, PickLayersDialog, is_wanted
from ..dialogs.proposal import proposal_menu, propose
from ..session import Session
from .page import Page

KEY = Qt.ItemDataRole.UserRole
DRAWN_FIRST = ("disturbance", "stockpiles", "utilities", "slopes")


class LayersPage(Page):
    FORM = "layers_page"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        for key in IN_ORDER:
            QTreeWidgetItem(self.topics, [shown(TITLES[key])]).setData(0, KEY, key)
        self.topics.header().setStretchLastSection(False)
        self.topics.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.topics.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.topics.setCurrentItem(self.topics.topLevelItem(0))
        self.topics.currentItemChanged.connect(self.refresh)
        self.topics.itemActivated.connect(self.pick.click)
        self.draw_menu.setMenu(self._drawing_menu())
        self.propose.setMenu(proposal_menu(session, self))
        self.propose.clicked.connect(lambda: propose(session, self))
        self.pick_all.clicked.connect(lambda: PickLayersDialog(session, IN_ORDER, self).open())
        self.import_files.clicked.connect(self._ask_for_files)
        self.pick.clicked.connect(lambda: PickLayersDialog(session, [self._key], self).open())
        self.edit.clicked.connect(lambda: canvas.show_tables(session, self._key))
        self.none.clicked.connect(self._toggle_none)
        self.sources.clicked.connect(lambda: DetailsDialog(session, SOURCES, self).open())
        session.project.legendLayersAdded.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        session, counts = self.session, self._counts()
        for row, key in enumerate(IN_ORDER):
            picture, text = self._holding(key, counts.get(key, 0))
            self.topics.topLevelItem(row).setIcon(1, icon(picture))
            self.topics.topLevelItem(row).setText(1, shown(text))
        is_layer = self._key in TOPIC_BY_KEY
        for button in (self.import_files, self.pick_all, self.draw_menu, self.pick, self.propose):
            button.setEnabled(session.can_edit)
        self.sources.setEnabled(session.is_ready)
        self.edit.setEnabled(session.is_ready and is_layer)
        is_held = bool(counts.get(self._key))
        knowledge = session.paperwork.provenance(self._key).knowledge
        is_partial = is_held and knowledge is Knowledge.INCOMPLETE
        self.none.setEnabled(session.can_edit and (is_partial or is_layer != is_held))
        text = tr("Not known") if knowledge is Knowledge.NONE else tr("None here")
        text = tr("All here") if is_partial else text
        self.none.setText(text if is_layer else tr("Remove"))

        found = suggestions(session.project, session.path) if self.isVisible() else {}
        new = [
            wording.uncapitalized(TITLES[k])
            for k in IN_ORDER
            if k in found and is_wanted(session, k)
        ]
        self.suggested.setVisible(bool(new))
        if new:
            self.suggested.setText(
                tr("The project seems to have: {layers}.", layers=joined(new, "; "))
            )

    @property
    def _key(self) -> str:
        return str(self.topics.currentItem().data(0, KEY))

    def _ask_for_files(self) -> None:
        session = self.session
        where = {"folder": session.path.parent, "into": session.path}
        ImportDialog(
            self, session.runner, session.show_changed, own=session.paperwork, **where
        ).open()

    def _counts(self) -> dict[str, int]:
        """With unsaved edits."""
        counts = dict(self.session.overview.counts) if self.session.overview else {}
        for table, layer in plan_layers(self.session.path, self.session.project) if counts else ():
            if buffer := layer.editBuffer():
                added = len(buffer.addedFeatures()) - len(buffer.deletedFeatureIds())
                counts[TABLES[table][0].key] += added
        return counts

    def _holding(self, key: str, count: int) -> tuple[str, str]:
        knowledge = self.session.paperwork.provenance(key).knowledge
        if knowledge is Knowledge.INCOMPLETE:
            return BAD, say("Incomplete")
        if count:
            features = wording.counted(count, say("feature"), say("features"))
            return GOOD, say("Given") if key in RASTER_TITLES else features
        if knowledge is not Knowledge.UNKNOWN:
            return GOOD, say("None")
        is_design = key in TOPIC_BY_KEY and TOPIC_BY_KEY[key].is_design
        return ("", say("Not drawn")) if is_design else (DOUBTFUL, say("Not given"))

    def _drawing_menu(self) -> QMenu:
        menu = QMenu(self)
        others = {
            k: TITLES[k]
            for k in IN_ORDER
            if k in TOPIC_BY_KEY and k not in (*DRAWN_FIRST, "controls")
        }
        for group in (
            {k: TITLES[k] for k in DRAWN_FIRST},
            {k: c.label for k, c in CONTROL_TYPES.items()},
        ):
            for target, title in group.items():
                menu.addAction(shown(title), partial(canvas.start_drawing, self.session, target))
            menu.addSeparator()
        more = menu.addMenu(tr("Site features"))
        for target, title in others.items():
            more.addAction(shown(title), partial(canvas.start_drawing, self.session, target))
        return menu

    def _toggle_none(self) -> None:
        key, session = self._key, self.session
        paperwork, was = session.paperwork, session.paperwork.provenance(key)
        is_none = was.knowledge is Knowledge.NONE
        with reporting(session.bar):
            if was.knowledge is Knowledge.INCOMPLETE and self._counts().get(key):
                sources = {**paperwork.provenances, key: replace(was, knowledge=Knowledge.GIVEN)}
                session.save(replace(paperwork, provenances=sources))
            elif key not in RASTER_TITLES:
                session.state(key, Knowledge.UNKNOWN if is_none else Knowledge.NONE)
            elif agrees(self, tr("{what}: remove it from the plan?", what=TITLES[key])):
                session.take_out(key)
