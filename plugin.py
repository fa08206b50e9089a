"""Loads the plugin into QGIS, and takes it out again.

What is imported at the top must run on Python 3.9, so that the plugin can say that it is too old.
"""

from functools import partial
from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsApplication, QgsMessageLog
from qgis.PyQt.QtCore import QTranslator

from .core import about
from .core.libraries import old_python_advice
from .gis.translation import shown, tr

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .processing.provider import ErosionProvider
    from .ui.menu import PluginMenu


class ErosionControlPlugin:
    """Joins the two fronts, the toolbox and the panel, which know nothing of each other."""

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
        """Adds the algorithms to the toolbox, or logs that this Python is too old for them."""
        if advice := old_python_advice():
            QgsMessageLog.logMessage(shown(advice), about.NAME, Qgis.MessageLevel.Critical)
        elif self._provider is None:
            from .processing.provider import ErosionProvider

            provider = ErosionProvider()
            if QgsApplication.processingRegistry().addProvider(provider):
                self._provider = provider

    def initGui(self) -> None:
        """Adds the algorithms and the menu, or says that this Python is too old for them."""
        self.initProcessing()
        if self._iface is None:
            return
        if advice := old_python_advice():
            self._iface.messageBar().pushMessage(shown(advice), Qgis.MessageLevel.Critical, 0)
        else:
            from .ui.menu import PluginMenu

            self._menu = PluginMenu(self._iface, partial(_open_review_dialog, self._iface))

    def unload(self) -> None:
        """Takes out all that was added, so that the plugin can be reloaded or upgraded."""
        if self._menu is not None:
            self._menu.remove()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider.ID)
        QgsApplication.removeTranslator(self._translator)
        self._menu = self._provider = None


def _open_review_dialog(iface: "QgisInterface") -> None:
    """Opens the toolbox's own dialog for reviewing a site's layers."""
    from qgis import processing

    if hasattr(processing, "execAlgorithmDialog"):
        processing.execAlgorithmDialog(f"{about.PROVIDER_ID}:review")
    else:
        advice = tr("Turn on the Processing plugin, under Plugins > Manage and Install Plugins.")
        iface.messageBar().pushWarning(about.NAME, advice)
