"""The plugin's entries in the Plugins menu and toolbar."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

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


def open_algorithm(iface: QgisInterface, name: str) -> dict[str, Any]:
    """In its own dialog. Returns its results, if it was run."""
    from qgis import processing

    if hasattr(processing, "execAlgorithmDialog"):
        return dict(processing.execAlgorithmDialog(f"{about.PROVIDER_ID}:{name}") or {})
    advice = tr("Turn on the Processing plugin, under Plugins > Manage and Install Plugins.")
    iface.messageBar().pushWarning(about.NAME, advice)
    return {}


class PluginMenu:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self.panel: Panel | None = None
        self._actions = [
            self._add(tr("Erosion Control Panel"), "panel", self.show_panel),
            self._add(tr("Open Sample Site"), "sample", self._open_sample),
            self._add(tr("Review a Site…"), "review", partial(open_algorithm, iface, "review")),
            self._add(tr("Review a Submittal"), "desk", self._show_desk),
        ]
        iface.addToolBarIcon(self._actions[0])
        QgsProject.instance().layerLoaded.connect(self._recover_plan)

    def remove(self) -> None:
        QgsProject.instance().layerLoaded.disconnect(self._recover_plan)
        self._iface.removeToolBarIcon(self._actions[0])
        for action in self._actions:
            self._iface.removePluginMenu(about.NAME, action)
            action.deleteLater()
        if self.panel is not None:
            self.panel.shut()
            self._iface.removeDockWidget(self.panel)
            self.panel.deleteLater()
            self.panel = None

    def show_panel(self) -> None:
        """It is built on first use, since it loads the heavy libraries."""
        with showing_errors(self._iface.messageBar()):
            if self.panel is None:
                require_libraries()
                from .panel import Panel

                self.panel = Panel(self._iface)
                area = Qt.DockWidgetArea.RightDockWidgetArea
                self._iface.addTabifiedDockWidget(area, self.panel, raiseTab=True)
            self.panel.setUserVisible(True)
            self.panel.form.tabs.setFocus()

    def _add(self, text: str, name: str, on_trigger: Callable[[], object]) -> QAction:
        action = QAction(QIcon(str(about.ICON)), text, self._iface.mainWindow())
        action.setObjectName(f"erosion_{name}")
        action.triggered.connect(lambda: on_trigger())
        self._iface.addPluginToMenu(about.NAME, action)
        return action

    def _recover_plan(self, loaded: int, total: int) -> None:
        """Before a project's first layer loads, since QGIS cannot open a crashed plan's rasters."""
        project = QgsProject.instance()
        if not loaded and (kept := project.readEntry(about.PROJECT_SCOPE, "plan")[0]):
            # The panel reports it, on opening the plan.
            with suppress(PlannerError):
                recovered(Path(project.readPath(kept)))

    def _open_sample(self) -> None:
        self.show_panel()
        if self.panel is not None:
            self.panel.mode.setCurrentIndex(0)
            self.panel.plan.sample.click()

    def _show_desk(self) -> None:
        self.show_panel()
        if self.panel is not None:
            self.panel.mode.setCurrentIndex(1)
