"""The designer's second page: what the plan holds, where to get the rest, and proposed controls."""

from collections.abc import Iterable
from functools import partial
from html import escape

from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMenu,
    QTextBrowser,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...core import wording
from ...core.autodesign.proposal import Proposal
from ...core.checks.checklist.narrative import SOURCES_PAGE
from ...core.model.columns import GRADING_KIND
from ...core.model.control_types import CONTROL_TYPES
from ...core.model.layers import LAYER_BY_KEY, LAYER_TITLES, PROPOSED_DEM, RASTER_TITLES, TIN_TABLES
from ...core.model.paperwork import Knowledge
from ...core.text import joined, message
from ...gis.project import layers_of
from ...gis.read.role_guess import suggested_layers
from ...gis.translation import tr
from ...workflows.edit_plan import remove_surface, settle_proposed, state_layer
from ...workflows.plans import ProposalRequest, ProposalResult, propose_controls
from ..import_files import ImportDialog
from ..messages import Level, confirm, panel_text, show_message, showing_errors
from ..widgets import ICON_MET, ICON_NOT_MET, ICON_WARNING, icon, stretch_first_column
from . import map_editing
from .details import DetailsDialog
from .pick_layers import LAYER_ORDER, PickLayersDialog
from .session import DesignerPage, PlanSession

# At the top of the Draw menu, above the controls.
DRAWN_FIRST = ("disturbance", "stockpiles", "utilities", "slopes")
MIN_PROPOSAL_SIZE = QSize(400, 400)
LIST_INDENT_PX = 16


class LayersPage(DesignerPage):
    """Lists the plan's layers, each of which can be picked, drawn, edited or stated to be none."""

    FORM = "layers_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        for key in LAYER_ORDER:
            QTreeWidgetItem(self.layer_list, [panel_text(LAYER_TITLES[key])])
        stretch_first_column(self.layer_list.header())
        self.layer_list.setCurrentItem(self.layer_list.topLevelItem(0))
        self.layer_list.currentItemChanged.connect(self.refresh)
        self.layer_list.itemActivated.connect(self.pick.click)
        self.draw_menu.setMenu(self._drawing_menu())
        self.propose.setMenu(self._proposal_menu())
        self.propose.clicked.connect(self._propose)
        self.pick_all.clicked.connect(lambda: PickLayersDialog(session, LAYER_ORDER, self).open())
        self.import_files.clicked.connect(self._ask_for_files)
        self.pick.clicked.connect(lambda: PickLayersDialog(session, [self._key], self).open())
        self.edit.clicked.connect(lambda: map_editing.show_tables(session, self._key))
        self.none.clicked.connect(self._state_or_remove)
        self.sources.clicked.connect(lambda: DetailsDialog(session, SOURCES_PAGE, self).open())
        session.project.legendLayersAdded.connect(self.refresh)

    def refresh(self) -> None:
        """Shows what the plan holds of each layer, and what the project seems to have for it."""
        session, counts = self.session, self.session.plan.feature_counts(self.session.project)
        for index, key in enumerate(LAYER_ORDER):
            icon_name, text = _holding(key, self._knowledge(key), counts.get(key, 0))
            if key == PROPOSED_DEM and counts.get("grading") and not counts.get(key):
                icon_name, text = ICON_MET, message("From the grading")
            if key == PROPOSED_DEM and session.plan.settings.answers.restore_grade:
                icon_name, text = ICON_MET, message("Restored to grade")
            self.layer_list.topLevelItem(index).setIcon(1, icon(icon_name))
            self.layer_list.topLevelItem(index).setText(1, panel_text(text))
        is_vector, is_held = self._key in LAYER_BY_KEY, bool(counts.get(self._key))
        for button in (self.import_files, self.pick_all, self.draw_menu, self.pick, self.propose):
            button.setEnabled(session.can_edit)
        self.sources.setEnabled(session.is_ready)
        self.edit.setEnabled(session.is_ready and is_vector)
        knowledge = self._knowledge(self._key)
        is_partial = is_held and knowledge is Knowledge.INCOMPLETE
        self.none.setEnabled(session.can_edit and (is_partial or is_vector != is_held))
        text = tr("Not known") if knowledge is Knowledge.NONE else tr("None here")
        text = tr("All here") if is_partial else text
        self.none.setText(text if is_vector else tr("Remove"))
        self._suggest_layers()

    @property
    def _key(self) -> str:
        """That of the layer that is selected."""
        index: int = self.layer_list.indexOfTopLevelItem(self.layer_list.currentItem())
        return LAYER_ORDER[index]

    def _knowledge(self, key: str) -> Knowledge:
        return self.session.plan.paperwork.provenance(key).knowledge

    def _suggest_layers(self) -> None:
        plan = self.session.plan
        found = suggested_layers(self.session.project, plan.path) if self.isVisible() else {}
        lacking = [key for key in LAYER_ORDER if key in found and plan.lacks(key)]
        titles = joined((wording.uncapitalized(LAYER_TITLES[key]) for key in lacking), "; ")
        self.suggested.setText(tr("The project seems to have: {layers}.", layers=titles))
        self.suggested.setVisible(bool(lacking))

    def _ask_for_files(self) -> None:
        plan, show = self.session.plan, self.session.show_written_layers
        ImportDialog(
            self, show, folder=plan.path.parent, into=plan.path, paperwork=plan.paperwork
        ).open()

    def _state_or_remove(self) -> None:
        """Does what `refresh` has labelled the button with."""
        session, key, knowledge = self.session, self._key, self._knowledge(self._key)
        is_held = session.plan.feature_counts(session.project).get(key)
        with showing_errors(session.bar):
            if knowledge is Knowledge.INCOMPLETE and is_held:
                session.edit(state_layer, key, Knowledge.GIVEN)
            elif key not in RASTER_TITLES:
                is_none = knowledge is Knowledge.NONE
                session.edit(state_layer, key, Knowledge.UNKNOWN if is_none else Knowledge.NONE)
            elif confirm(self, tr("{what}: remove it from the plan?", what=LAYER_TITLES[key])):
                remove_surface(session.plan, key)
                for table, layer in layers_of(session.project, session.plan.path).items():
                    if table in (key, TIN_TABLES.get(key)):
                        session.project.removeMapLayer(layer)
                session.reread()

    def _drawing_menu(self) -> QMenu:
        def add(menu: QMenu, key: str, title: str) -> None:
            menu.addAction(panel_text(title), partial(map_editing.start_drawing, self.session, key))

        menu = QMenu(self)
        grading = menu.addMenu(panel_text(LAYER_TITLES["grading"]))
        for kind, title in GRADING_KIND.choices.items():
            start = partial(map_editing.start_grading, self.session, kind)
            grading.addAction(panel_text(title), start)
        for key in DRAWN_FIRST:
            add(menu, key, LAYER_TITLES[key])
        menu.addSeparator()
        for key, control_type in CONTROL_TYPES.items():
            add(menu, key, control_type.label)
        menu.addSeparator()
        site_features = menu.addMenu(tr("Site features"))
        for key in LAYER_ORDER:
            if key in LAYER_BY_KEY and key not in (*DRAWN_FIRST, "controls", "grading"):
                add(site_features, key, LAYER_TITLES[key])
        return menu

    def _proposal_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(tr("Accept all that are proposed"), partial(self._settle, accept=True))
        menu.addAction(tr("Remove all that are proposed"), partial(self._settle, accept=False))
        return menu

    def _propose(self) -> None:
        if not self._save_edits_first():
            return
        request = ProposalRequest(self.session.plan_input())

        def done(result: ProposalResult) -> None:
            self.session.show_written_layers(request.plan.path)
            ProposalDialog(result.proposal, self).show()

        self.session.run(tr("Proposing controls"), partial(propose_controls, request), done)

    def _settle(self, *, accept: bool) -> None:
        session = self.session
        question = tr(
            "Remove every control and pile that is still marked as proposed, edited or not?"
        )
        if self._save_edits_first() and (accept or confirm(self, question)):
            with showing_errors(session.bar):
                count = settle_proposed(session.plan, accept=accept)
                session.show_written_layers(session.plan.path)
                accepted = message("Accepted: {count}.", count=count)
                removed = message("Removed: {count}.", count=count)
                show_message(session.bar, accepted if accept else removed, Level.Success)

    def _save_edits_first(self) -> bool:
        """Offers to save any edits, and returns whether none are left."""
        if self.session.has_unsaved_edits and confirm(self, tr("Save the plan's edits first?")):
            self.session.save_edits()
        return not self.session.has_unsaved_edits


def _holding(key: str, knowledge: Knowledge, count: int) -> tuple[str, str]:
    """Returns the icon and the words for what a plan holds of one layer."""
    if knowledge is Knowledge.INCOMPLETE:
        return ICON_NOT_MET, message("Incomplete")
    if count:
        features = wording.counted(count, message("feature"), message("features"))
        return ICON_MET, message("Given") if key in RASTER_TITLES else features
    if knowledge is not Knowledge.UNKNOWN:
        return ICON_MET, message("None")
    is_design = key in LAYER_BY_KEY and LAYER_BY_KEY[key].is_design
    return ("", message("Not drawn")) if is_design else (ICON_WARNING, message("Not given"))


class ProposalDialog(QDialog):
    """Says what was proposed and what was not. It is not modal, to be read beside the map."""

    def __init__(self, proposal: Proposal, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Proposed Controls"))
        self.text = QTextBrowser(self)
        sections = (
            (tr("Left to you"), proposal.unplaced),
            (tr("Next"), proposal.remarks),
            (tr("Proposed"), proposal.summary or [tr("Nothing more is needed, or fits.")]),
        )
        self.text.document().setIndentWidth(LIST_INDENT_PX)
        self.text.setHtml("".join(_section(title, lines) for title, lines in sections if lines))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.close)
        layout = QVBoxLayout(self)
        layout.addWidget(self.text)
        layout.addWidget(buttons)
        # Over the panel's page, which leaves the map clear.
        self.resize(parent.size().expandedTo(MIN_PROPOSAL_SIZE))
        self.move(parent.mapToGlobal(parent.rect().topRight()) - self.rect().topRight())


def _section(title: str, lines: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(panel_text(line))}</li>" for line in lines)
    return f"<h4>{escape(title)}</h4><ul>{items}</ul>"
