"""The docked panel, which leads a designer or a reviewer through the job in order."""

import itertools

from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtWidgets import QComboBox, QStackedWidget, QVBoxLayout, QWidget

from ..processing.text import tr
from .common import add_pages, load_form, offer_next, watch
from .desk import office
from .desk.desk import Desk
from .pages.check import CheckPage
from .pages.checklist import ChecklistPage
from .pages.layers import LayersPage
from .pages.log import LogPage
from .pages.plan import PlanPage
from .pages.settings import SettingsPage
from .pages.sheets import SheetsPage
from .session import Session


class Panel(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Erosion Control"), iface.mainWindow())
        self.setObjectName("ErosionControlPanel")
        self.form = QWidget(self)
        load_form("panel", self.form)
        self.desk = Desk(iface)
        self._stack_modes()
        self.session = session = Session(iface, self)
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
        self.desk.sitting.runner.abandon()

    def _stack_modes(self) -> None:
        whole, stack, self.mode = QWidget(self), QStackedWidget(), QComboBox()
        self.mode.setAccessibleName(tr("Mode"))
        for title, form in ((tr("Draft a plan"), self.form), (tr("Review a submittal"), self.desk)):
            self.mode.addItem(title)
            stack.addWidget(form)
        self.mode.currentIndexChanged.connect(stack.setCurrentIndex)
        self.mode.setCurrentIndex(int(office.kept("mode") == "1"))
        self.mode.currentIndexChanged.connect(lambda index: office.keep("mode", index))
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
