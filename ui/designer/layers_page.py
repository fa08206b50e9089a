"""Proposes controls in the open plan, and says what came of it.

The second page: what the plan holds, and where to get the rest.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from html import escape

from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QMenu,
    QTextBrowser,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...core import wording
from ...core.autodesign.proposal import Proposal
from ...core.checks.checklist.narrative import SOURCES_PAGE
from ...core.model.control_types import CONTROL_TYPES
from ...core.model.layers import LAYER_BY_KEY, LAYER_TABLES, LAYER_TITLES, RASTER_TITLES
from ...core.model.notes import Notes
from ...core.model.paperwork import Knowledge
from ...core.storage.plan_file.saving import settle_drafts
from ...core.text import joined, message
from ...gis.read.plan_input import plan_input, plan_layers
from ...gis.read.role_guess import suggested_layers
from ...gis.translation import shown, tr
from ...workflows.plans import ProposalRequest, ProposalResult, propose_controls
from ..import_files import ImportDialog
from ..messages import Level, confirm, panel_text, show_message, showing_errors
from ..tasks import BackgroundWork
from ..widgets import ICON_MET, ICON_NOT_MET, ICON_WARNING, icon
from . import map_editing
from .details import DetailsDialog
from .pick_layers import LAYER_ORDER, PickLayersDialog, is_wanted
from .session import DesignerPage, PlanSession

SMALLEST, INDENT_PX = QSize(400, 400), 16


KEY = Qt.ItemDataRole.UserRole
DRAWN_FIRST = ("disturbance", "stockpiles", "utilities", "slopes")


class ProposalDialog(QDialog):
    """Not modal, so that it can be read beside the map."""

    def __init__(self, draft: Proposal, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Proposed Controls"))
        self.text = QTextBrowser(self)
        sections = (
            (tr("Left to you"), draft.unplaced),
            (tr("Next"), draft.remarks),
            (tr("Proposed"), draft.summary or [tr("Nothing more is needed, or fits.")]),
        )
        self.text.document().setIndentWidth(INDENT_PX)
        self.text.setHtml("".join(_section(title, lines) for title, lines in sections if lines))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.close)
        layout = QVBoxLayout(self)
        layout.addWidget(self.text)
        layout.addWidget(buttons)
        # Over the panel's page, which leaves the map clear.
        self.resize(parent.size().expandedTo(SMALLEST))
        self.move(parent.mapToGlobal(parent.rect().topRight()) - self.rect().topRight())


def proposal_menu(session: PlanSession, parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.addAction(
        tr("Accept all that are proposed"), partial(_settle, session, parent, accept=True)
    )
    menu.addAction(
        tr("Remove all that are proposed"), partial(_settle, session, parent, accept=False)
    )
    return menu


def propose(session: PlanSession, parent: QWidget) -> None:
    if not _is_saved(session, parent):
        return
    job = plan_input(session.path, session.project)

    def done(result: ProposalResult) -> None:
        session.show_changed(job.path, Notes())
        ProposalDialog(result.proposal, parent).show()

    work = partial(propose_controls, ProposalRequest(job))
    session.runner.start(BackgroundWork(tr("Proposing controls"), work, done, session.fail))


def _settle(session: PlanSession, parent: QWidget, *, accept: bool) -> None:
    question = tr("Remove every control and pile that is still marked as proposed, edited or not?")
    if _is_saved(session, parent) and (accept or confirm(parent, question)):
        with showing_errors(session.bar):
            count = settle_drafts(session.path, accept=accept)
            session.show_changed(session.path, Notes())
            text = (
                tr("Accepted: {count}.", count=count)
                if accept
                else tr("Removed: {count}.", count=count)
            )
            show_message(session.bar, text, Level.Success)


def _is_saved(session: PlanSession, parent: QWidget) -> bool:
    if session.has_unsaved_edits and confirm(parent, tr("Save the plan's edits first?")):
        session.save_edits()
    return not session.has_unsaved_edits


def _section(title: str, lines: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(panel_text(line))}</li>" for line in lines)
    return f"<h4>{escape(title)}</h4><ul>{items}</ul>"


class LayersPage(DesignerPage):
    FORM = "layers_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        for key in LAYER_ORDER:
            QTreeWidgetItem(self.topics, [shown(LAYER_TITLES[key])]).setData(0, KEY, key)
        self.topics.header().setStretchLastSection(False)
        self.topics.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.topics.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.topics.setCurrentItem(self.topics.topLevelItem(0))
        self.topics.currentItemChanged.connect(self.refresh)
        self.topics.itemActivated.connect(self.pick.click)
        self.draw_menu.setMenu(self._drawing_menu())
        self.propose.setMenu(proposal_menu(session, self))
        self.propose.clicked.connect(lambda: propose(session, self))
        self.pick_all.clicked.connect(lambda: PickLayersDialog(session, LAYER_ORDER, self).open())
        self.import_files.clicked.connect(self._ask_for_files)
        self.pick.clicked.connect(lambda: PickLayersDialog(session, [self._key], self).open())
        self.edit.clicked.connect(lambda: map_editing.show_tables(session, self._key))
        self.none.clicked.connect(self._toggle_none)
        self.sources.clicked.connect(lambda: DetailsDialog(session, SOURCES_PAGE, self).open())
        session.project.legendLayersAdded.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        session, counts = self.session, self._counts()
        for row, key in enumerate(LAYER_ORDER):
            picture, text = self._holding(key, counts.get(key, 0))
            self.topics.topLevelItem(row).setIcon(1, icon(picture))
            self.topics.topLevelItem(row).setText(1, shown(text))
        is_layer = self._key in LAYER_BY_KEY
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

        found = suggested_layers(session.project, session.path) if self.isVisible() else {}
        new = [
            wording.uncapitalized(LAYER_TITLES[k])
            for k in LAYER_ORDER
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
                counts[LAYER_TABLES[table][0].key] += added
        return counts

    def _holding(self, key: str, count: int) -> tuple[str, str]:
        knowledge = self.session.paperwork.provenance(key).knowledge
        if knowledge is Knowledge.INCOMPLETE:
            return ICON_NOT_MET, message("Incomplete")
        if count:
            features = wording.counted(count, message("feature"), message("features"))
            return ICON_MET, message("Given") if key in RASTER_TITLES else features
        if knowledge is not Knowledge.UNKNOWN:
            return ICON_MET, message("None")
        is_design = key in LAYER_BY_KEY and LAYER_BY_KEY[key].is_design
        return ("", message("Not drawn")) if is_design else (ICON_WARNING, message("Not given"))

    def _drawing_menu(self) -> QMenu:
        menu = QMenu(self)
        others = {
            k: LAYER_TITLES[k]
            for k in LAYER_ORDER
            if k in LAYER_BY_KEY and k not in (*DRAWN_FIRST, "controls")
        }
        for group in (
            {k: LAYER_TITLES[k] for k in DRAWN_FIRST},
            {k: c.label for k, c in CONTROL_TYPES.items()},
        ):
            for target, title in group.items():
                menu.addAction(
                    shown(title), partial(map_editing.start_drawing, self.session, target)
                )
            menu.addSeparator()
        more = menu.addMenu(tr("Site features"))
        for target, title in others.items():
            more.addAction(shown(title), partial(map_editing.start_drawing, self.session, target))
        return menu

    def _toggle_none(self) -> None:
        key, session = self._key, self.session
        paperwork, was = session.paperwork, session.paperwork.provenance(key)
        is_none = was.knowledge is Knowledge.NONE
        with showing_errors(session.bar):
            if was.knowledge is Knowledge.INCOMPLETE and self._counts().get(key):
                sources = {**paperwork.provenances, key: replace(was, knowledge=Knowledge.GIVEN)}
                session.save(replace(paperwork, provenances=sources))
            elif key not in RASTER_TITLES:
                session.state(key, Knowledge.UNKNOWN if is_none else Knowledge.NONE)
            elif confirm(self, tr("{what}: remove it from the plan?", what=LAYER_TITLES[key])):
                session.take_out(key)
