"""The docked panel, which leads a designer or a reviewer through the job in order.

The reviewer's mode of the panel, which leads from a submittal to its letter and its permit.
"""

import itertools
from typing import TYPE_CHECKING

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
from .village import office
from .village.checklist_page import ReviewerChecklistPage
from .village.comments_page import CommentsPage
from .village.letter_page import LetterPage
from .village.permits_page import PermitsPage
from .village.session import ReviewSession
from .village.settings_page import VillageSettingsPage
from .village.submittal_page import SubmittalPage
from .widgets import icon, load_form

if TYPE_CHECKING:
    from .tasks import TaskRunner


def add_pages(form: QWidget, steps: dict[str, QWidget], settings: QWidget) -> None:
    """To the form "panel", which both of the panel's modes use."""
    tabs = form.tabs
    for title, page in steps.items():
        tabs.addTab(page, title)
    last = tabs.addTab(settings, icon("mActionOptions"), "")
    tabs.setTabToolTip(last, tr("Settings"))
    tabs.tabBar().setAccessibleTabName(last, tr("Settings"))
    form.next_page.clicked.connect(lambda: tabs.setCurrentIndex(tabs.currentIndex() + 1))


def offer_next(form: QWidget, *, is_open: bool, apart: int = 1) -> None:
    """With nothing open, only the first page and the last `apart`, such as the settings, work."""
    tabs, steps = form.tabs, form.tabs.count() - apart
    if not is_open and tabs.currentIndex() < steps:
        tabs.setCurrentIndex(0)
    for place in range(1, steps):
        tabs.setTabEnabled(place, is_open)
    following = tabs.currentIndex() + 1
    form.next_page.setVisible(is_open and following < steps)
    form.next_page.setText(tr("Next: {step}", step=tabs.tabText(following % steps)))


def watch(form: QWidget, runner: "TaskRunner") -> None:
    runner.progressed.connect(form.progress.setValue)
    runner.stepped.connect(form.step.setText)
    form.cancel.clicked.connect(runner.cancel)


class Panel(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Erosion Control"), iface.mainWindow())
        self.setObjectName("ErosionControlPanel")
        self.form = QWidget(self)
        load_form("panel", self.form)
        self.desk = VillageTabs(iface)
        self._stack_modes()
        self.session = session = PlanSession(iface, self)
        self.plan, self.layers, self.check = (
            PlanPage(session),
            LayersPage(session),
            CheckPage(session),
        )
        self.checklist, self.sheets = ChecklistPage(session), SheetsPage(session)
        self.log, self.settings = LogPage(session), SettingsPage(session)
        steps = {
            tr("Plan"): self.plan,
            tr("Layers"): self.layers,
            tr("Check"): self.check,
            tr("Checklist"): self.checklist,
            tr("Sheets"): self.sheets,
            tr("Log"): self.log,
        }
        tabs = self.form.tabs
        add_pages(self.form, steps, self.settings)
        watch(self.form, session.runner)
        session.changed.connect(self._refresh)
        tabs.currentChanged.connect(self._refresh)
        self.plan.sample_opened.connect(lambda: tabs.setCurrentWidget(self.check))
        self.plan.created.connect(self._go_on_to_layers)
        self.form.save_edits.clicked.connect(session.save_edits)
        footer = (self.settings.apply, self.form.cancel, self.form.save_edits, self.form.next_page)
        for before, after in itertools.pairwise(footer):
            self.setTabOrder(before, after)
        session.changed.emit()
        session.restore()

    def shut(self) -> None:
        """Before the plugin is unloaded."""
        self.session.runner.abandon()
        self.session.close()
        self.desk.session.runner.abandon()

    def _stack_modes(self) -> None:
        whole, stack, self.mode = QWidget(self), QStackedWidget(), QComboBox()
        self.mode.setAccessibleName(tr("Mode"))
        for title, form in ((tr("Draft a plan"), self.form), (tr("Review a submittal"), self.desk)):
            self.mode.addItem(title)
            stack.addWidget(form)
        self.mode.currentIndexChanged.connect(stack.setCurrentIndex)
        self.mode.setCurrentIndex(int(office.setting("mode") == "1"))
        self.mode.currentIndexChanged.connect(lambda index: office.store_setting("mode", index))
        column = QVBoxLayout(whole)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.mode)
        column.addWidget(stack)
        self.setWidget(whole)

    def _go_on_to_layers(self) -> None:
        self.form.tabs.setCurrentWidget(self.layers)

    def _refresh(self) -> None:
        session = self.session
        name = session.paperwork.fact("project_name") or session.path.stem or tr("No plan is open")
        is_locked = session.overview and session.is_read_only
        self.form.plan_name.setText(tr("{name} (read-only)", name=name) if is_locked else name)
        self.form.save_edits.setVisible(session.overview is not None and session.has_unsaved_edits)
        self.form.working.setVisible(session.runner.is_busy)
        offer_next(self.form, is_open=session.overview is not None)


class VillageTabs(QWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        load_form("panel", self)
        self.session = session = ReviewSession(iface, self)
        self.submittal, self.checklist = SubmittalPage(session), ReviewerChecklistPage(session)
        self.comments, self.letter = CommentsPage(session), LetterPage(session)
        self.permits, self.village = PermitsPage(session), VillageSettingsPage(session)
        steps = {
            tr("Submittal"): self.submittal,
            tr("Checklist"): self.checklist,
            tr("Comments"): self.comments,
            tr("Letter"): self.letter,
            tr("Permits"): self.permits,
        }
        add_pages(self, steps, self.village)
        watch(self, session.runner)
        self.save_edits.hide()
        session.changed.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        if not office.setting("folder"):
            self.tabs.setCurrentWidget(self.village)
        session.changed.emit()

    def _refresh(self) -> None:
        session = self.session
        self.plan_name.setText(session.folder.name if session.done else tr("No submittal is open"))
        self.plan_name.setVisible(self.tabs.currentWidget() is not self.permits)
        self.working.setVisible(session.runner.is_busy)
        offer_next(self, is_open=session.done is not None, apart=2)
