"""The plugin's entries in the Plugins menu and toolbar. It loads without the heavy libraries."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from ..core import about
from ..core.crash_recovery import recovered
from ..core.errors import PlannerError
from ..core.libraries import require_libraries
from ..gis.translation import tr
from .messages import showing_errors

if TYPE_CHECKING:
    from .panel import Panel


class PluginMenu:
    """The menu's actions, and the panel once one of them has opened it."""

    def __init__(self, iface: QgisInterface, review_a_site: Callable[[], object]) -> None:
        """`review_a_site` opens the toolbox's own dialog, of which `ui` knows nothing."""
        self._iface = iface
        self.panel: Panel | None = None
        self._actions = [
            self._add(tr("Erosion Control Panel"), "panel", self.show_panel),
            self._add(tr("Open Sample Site"), "sample", self._open_sample),
            self._add(tr("Review a Site…"), "review", review_a_site),
            self._add(tr("Review a Submittal"), "village", self._show_village),
        ]
        iface.addToolBarIcon(self._actions[0])
        QgsProject.instance().layerLoaded.connect(self._recover_plan)

    def remove(self) -> None:
        """Takes the actions and the panel out of QGIS, and stops the panel's work."""
        QgsProject.instance().layerLoaded.disconnect(self._recover_plan)
        self._iface.removeToolBarIcon(self._actions[0])
        for action in self._actions:
            self._iface.removePluginMenu(about.NAME, action)
            action.deleteLater()
        if self.panel is not None:
            self.panel.shut_down()
            self._iface.removeDockWidget(self.panel)
            self.panel.deleteLater()
            self.panel = None

    def show_panel(self) -> None:
        """Raises the panel. It is built on first use, since it loads the heavy libraries."""
        with showing_errors(self._iface.messageBar()):
            if self.panel is None:
                require_libraries()
                from .panel import Panel

                self.panel = Panel(self._iface)
                area = Qt.DockWidgetArea.RightDockWidgetArea
                self._iface.addTabifiedDockWidget(area, self.panel, raiseTab=True)
            self.panel.setUserVisible(True)
            self.panel.designer.tabs.setFocus()

    def _add(self, text: str, name: str, on_trigger: Callable[[], object]) -> QAction:
        action = QAction(QIcon(str(about.ICON)), text, self._iface.mainWindow())
        action.setObjectName(f"erosion_{name}")
        action.triggered.connect(lambda: on_trigger())
        self._iface.addPluginToMenu(about.NAME, action)
        return action

    def _recover_plan(self, loaded: int, total: int) -> None:
        """It runs before a project's first layer loads, as QGIS cannot open a crashed raster."""
        project = QgsProject.instance()
        if not loaded and (stored := project.readEntry(about.PROJECT_SCOPE, "plan")[0]):
            # The panel reports it, on opening the plan.
            with suppress(PlannerError):
                recovered(Path(project.readPath(stored)))

    def _open_sample(self) -> None:
        self.show_panel()
        if self.panel is not None:
            self.panel.show_mode(self.panel.designer)
            self.panel.designer.plan.sample.click()

    def _show_village(self) -> None:
        self.show_panel()
        if self.panel is not None:
            self.panel.show_mode(self.panel.village)
