"""Loads the plugin into QGIS, and takes it out again.

What is imported at the top must run on Python 3.9, so that the plugin can say that it is too
old.
"""

from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsApplication, QgsMessageLog
from qgis.PyQt.QtCore import QTranslator

from .core import about
from .core.libraries import old_python_advice
from .gis.translation import shown

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .processing.provider import ErosionProvider
    from .ui.menu import PluginMenu


class ErosionControlPlugin:
    def __init__(self, iface: "QgisInterface | None") -> None:
        """`qgis_process` has no interface, and calls `initProcessing` alone."""
        self._iface = iface
        self._provider: ErosionProvider | None = None
        self._menu: PluginMenu | None = None
        self._translator = QTranslator()
        if self._translator.load(
            f"erosion_control_{QgsApplication.locale()}", str(about.ROOT / "i18n")
        ):
            QgsApplication.installTranslator(self._translator)

    def initProcessing(self) -> None:
        if advice := old_python_advice():
            QgsMessageLog.logMessage(shown(advice), about.NAME, Qgis.MessageLevel.Critical)
        elif self._provider is None:
            from .processing.provider import ErosionProvider

            provider = ErosionProvider()
            if QgsApplication.processingRegistry().addProvider(provider):
                self._provider = provider

    def initGui(self) -> None:
        self.initProcessing()
        if self._iface is None:
            return
        if advice := old_python_advice():
            self._iface.messageBar().pushMessage(shown(advice), Qgis.MessageLevel.Critical, 0)
        else:
            from .ui.menu import PluginMenu

            self._menu = PluginMenu(self._iface)

    def unload(self) -> None:
        if self._menu is not None:
            self._menu.remove()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider.ID)
        QgsApplication.removeTranslator(self._translator)
        self._menu = self._provider = None
