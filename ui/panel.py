"""The docked panel, which leads a designer or a village's reviewer through the job in order."""

import itertools
from collections.abc import Mapping

from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtWidgets import QComboBox, QStackedWidget, QVBoxLayout, QWidget

from ..gis.translation import tr
from .designer.check_page import CheckPage
from .designer.checklist_page import ChecklistPage
from .designer.layers_page import LayersPage
from .designer.log_page import LogPage
from .designer.plan_page import PlanPage
from .designer.session import PlanSession
from .designer.settings_page import SettingsPage
from .designer.sheets_page import SheetsPage
from .session import PanelSession
from .village import village_settings
from .village.checklist_page import ReviewerChecklistPage
from .village.comments_page import CommentsPage
from .village.letter_page import LetterPage
from .village.permits_page import PermitsPage
from .village.session import ReviewSession
from .village.settings_page import VillageSettingsPage
from .village.submittal_page import SubmittalPage
from .widgets import icon, load_form


class Panel(QgsDockWidget):
    """The dock, with a box at its top that picks the mode. QGIS remembers which."""

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Erosion Control"), iface.mainWindow())
        self.setObjectName("ErosionControlPanel")
        self.designer, self.village = DesignerTabs(iface), VillageTabs(iface)
        self._stack, self.mode = QStackedWidget(), QComboBox()
        self.mode.setAccessibleName(tr("Mode"))
        modes = {tr("Design a plan"): self.designer, tr("Review a submittal"): self.village}
        for title, tabs in modes.items():
            self.mode.addItem(title)
            self._stack.addWidget(tabs)
        self.mode.currentIndexChanged.connect(self._stack.setCurrentIndex)
        self.mode.setCurrentIndex(int(village_settings.setting("mode") == "1"))
        self.mode.currentIndexChanged.connect(
            lambda index: village_settings.store_setting("mode", index)
        )
        self.setWidget(QWidget(self))
        column = QVBoxLayout(self.widget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.mode)
        column.addWidget(self._stack)
        self.designer.session.restore()

    def show_mode(self, tabs: "ModeTabs") -> None:
        """Turns to `designer` or to `village`."""
        self.mode.setCurrentIndex(self._stack.indexOf(tabs))

    def shut_down(self) -> None:
        """Stops all background work and closes the plan, before the plugin is unloaded."""
        self.designer.session.runner.abandon()
        self.designer.session.close()
        self.village.session.runner.abandon()


class ModeTabs(QWidget):
    """One mode of the panel: a tab for each step, with a progress bar and a Next button below."""

    def __init__(self) -> None:
        super().__init__()
        load_form("panel", self)

    def _add_pages(
        self,
        session: PanelSession,
        steps: Mapping[str, QWidget],
        settings: QWidget,
        others: Mapping[str, QWidget] | None = None,
    ) -> None:
        """With nothing open, only the first of the steps works. The rest of the pages always do."""
        self.session, self._step_count, tabs = session, len(steps), self.tabs
        for title, page in {**steps, **(others or {})}.items():
            tabs.addTab(page, title)
        last = tabs.addTab(settings, icon("mActionOptions"), "")
        tabs.setTabToolTip(last, tr("Settings"))
        tabs.tabBar().setAccessibleTabName(last, tr("Settings"))
        self.next_page.clicked.connect(lambda: tabs.setCurrentIndex(tabs.currentIndex() + 1))
        session.runner.progressed.connect(self.progress.setValue)
        session.runner.stepped.connect(self.step.setText)
        self.cancel.clicked.connect(session.runner.cancel)
        session.changed.connect(self._refresh)
        tabs.currentChanged.connect(self._refresh)
        session.changed.emit()

    def _refresh(self) -> None:
        tabs, is_open = self.tabs, self.session.is_open
        if not is_open and tabs.currentIndex() < self._step_count:
            tabs.setCurrentIndex(0)
        for index in range(1, self._step_count):
            tabs.setTabEnabled(index, is_open)
        following = tabs.currentIndex() + 1
        self.next_page.setVisible(is_open and following < self._step_count)
        self.next_page.setText(tr("Next: {step}", step=tabs.tabText(following % self._step_count)))
        self.working.setVisible(self.session.runner.is_busy)


class DesignerTabs(ModeTabs):
    """The designer's mode, which leads from a site's layers to its sheets and its log."""

    session: PlanSession

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        session = PlanSession(iface, self)
        self.plan, self.layers = PlanPage(session), LayersPage(session)
        self.check, self.checklist = CheckPage(session), ChecklistPage(session)
        self.sheets, self.log = SheetsPage(session), LogPage(session)
        self.settings = SettingsPage(session)
        steps = {
            tr("Plan"): self.plan,
            tr("Layers"): self.layers,
            tr("Check"): self.check,
            tr("Checklist"): self.checklist,
            tr("Sheets"): self.sheets,
            tr("Log"): self.log,
        }
        self._add_pages(session, steps, self.settings)
        self.plan.sample_opened.connect(lambda: self.tabs.setCurrentWidget(self.check))
        self.plan.created.connect(lambda: self.tabs.setCurrentWidget(self.layers))
        self.save_edits.clicked.connect(session.save_edits)
        footer = (self.settings.apply, self.cancel, self.save_edits, self.next_page)
        for before, after in itertools.pairwise(footer):
            self.setTabOrder(before, after)

    def _refresh(self) -> None:
        session, plan = self.session, self.session.plan
        name = plan.paperwork.fact("project_name") or plan.path.stem or tr("No plan is open")
        self.plan_name.setText(tr("{name} (read-only)", name=name) if plan.is_read_only else name)
        self.save_edits.setVisible(session.is_open and session.has_unsaved_edits)
        super()._refresh()


class VillageTabs(ModeTabs):
    """The reviewer's mode, which leads from a submittal to its letter and its permit."""

    session: ReviewSession

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        session = ReviewSession(iface, self)
        self.submittal, self.checklist = SubmittalPage(session), ReviewerChecklistPage(session)
        self.comments, self.letter = CommentsPage(session), LetterPage(session)
        self.permits, self.settings = PermitsPage(session), VillageSettingsPage(session)
        steps = {
            tr("Submittal"): self.submittal,
            tr("Checklist"): self.checklist,
            tr("Comments"): self.comments,
            tr("Letter"): self.letter,
        }
        self._add_pages(session, steps, self.settings, {tr("Permits"): self.permits})
        self.save_edits.hide()
        if not village_settings.setting("folder"):
            self.tabs.setCurrentWidget(self.settings)

    def _refresh(self) -> None:
        session = self.session
        name = session.folder.name if session.is_open else tr("No submittal is open")
        self.plan_name.setText(name)
        self.plan_name.setVisible(self.tabs.currentWidget() is not self.permits)
        super()._refresh()
