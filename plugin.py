"""Loads the plugin into QGIS, and takes it out again."""

from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QTranslator

from .core import about
from .processing.provider import ErosionProvider

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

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
        if self._provider is None:
            provider = ErosionProvider()
            if QgsApplication.processingRegistry().addProvider(provider):
                self._provider = provider

    def initGui(self) -> None:
        self.initProcessing()
        if self._iface is not None:
            from .ui.menu import PluginMenu

            self._menu = PluginMenu(self._iface)

    def unload(self) -> None:
        if self._menu is not None:
            self._menu.remove()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(ErosionProvider.ID)
        QgsApplication.removeTranslator(self._translator)
        self._menu = self._provider = None
