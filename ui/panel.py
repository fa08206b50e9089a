"""The docked panel, which leads through the job in order."""

import itertools

from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtWidgets import QWidget

from ..processing.text import tr
from .common import icon, load_form
from .pages.check import CheckPage
from .pages.checklist import ChecklistPage
from .pages.layers import LayersPage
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
        self.setWidget(self.form)
        self.session = session = Session(iface, self)
        self.plan, self.layers, self.check = (
            PlanPage(session),
            LayersPage(session),
            CheckPage(session),
        )
        self.checklist, self.sheets = ChecklistPage(session), SheetsPage(session)
        self.settings = SettingsPage(session)
        self._steps = {
            tr("Plan"): self.plan,
            tr("Layers"): self.layers,
            tr("Check"): self.check,
            tr("Checklist"): self.checklist,
            tr("Sheets"): self.sheets,
        }
        tabs = self.form.tabs
        for title, page in self._steps.items():
            tabs.addTab(page, title)
        last = tabs.addTab(self.settings, icon("mActionOptions"), "")
        tabs.setTabToolTip(last, tr("Settings"))
        tabs.tabBar().setAccessibleTabName(last, tr("Settings"))

        session.runner.progressed.connect(self.form.progress.setValue)
        session.runner.stepped.connect(self.form.step.setText)
        session.changed.connect(self._refresh)
        tabs.currentChanged.connect(self._refresh)
        self.form.cancel.clicked.connect(session.runner.cancel)
        self.form.next_page.clicked.connect(lambda: tabs.setCurrentIndex(tabs.currentIndex() + 1))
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

    def _go_on_to_layers(self) -> None:
        self.form.tabs.setCurrentWidget(self.layers)

    def _refresh(self) -> None:
        session, tabs, titles = self.session, self.form.tabs, list(self._steps)
        name = session.paperwork.fact("project_name") or session.path.stem or tr("No plan is open")
        is_locked = session.overview and session.is_read_only
        self.form.plan_name.setText(tr("{name} (read-only)", name=name) if is_locked else name)
        self.form.save_edits.setVisible(session.overview is not None and session.has_unsaved_edits)
        self.form.working.setVisible(session.runner.is_busy)
        if session.overview is None and tabs.currentWidget() is not self.settings:
            tabs.setCurrentWidget(self.plan)
        for place in range(1, len(titles)):
            tabs.setTabEnabled(place, session.overview is not None)
        following = tabs.currentIndex() + 1
        self.form.next_page.setVisible(session.overview is not None and following < len(titles))
        self.form.next_page.setText(tr("Next: {step}", step=titles[following % len(titles)]))
