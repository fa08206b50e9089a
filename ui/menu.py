"""The plugin's entries in the Plugins menu and toolbar."""

from functools import partial

from qgis.gui import QgisInterface
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from ..core import about
from ..processing.provider import ErosionProvider
from ..processing.text import tr


class PluginMenu:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._actions = [
            self._add(tr("Review a Site…"), "review"),
            self._add(tr("Create the Sample Site…"), "samplesite"),
        ]
        iface.addToolBarIcon(self._actions[0])

    def remove(self) -> None:
        self._iface.removeToolBarIcon(self._actions[0])
        for action in self._actions:
            self._iface.removePluginMenu(about.NAME, action)
            action.deleteLater()

    def _add(self, text: str, algorithm: str) -> QAction:
        action = QAction(QIcon(str(about.ICON)), text, self._iface.mainWindow())
        action.setObjectName(f"erosion_{algorithm}")
        action.triggered.connect(partial(self._open, algorithm))
        self._iface.addPluginToMenu(about.NAME, action)
        return action

    def _open(self, algorithm: str) -> None:
        from qgis import processing

        if hasattr(processing, "execAlgorithmDialog"):
            processing.execAlgorithmDialog(f"{ErosionProvider.ID}:{algorithm}")
        else:
            advice = tr(
                "Turn on the Processing plugin, under Plugins > Manage and Install Plugins."
            )
            self._iface.messageBar().pushWarning(about.NAME, advice)
