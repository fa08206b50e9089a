"""Erosion Control Planner: construction-site erosion control for QGIS."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin import ErosionControlPlugin


def classFactory(iface: "QgisInterface | None") -> "ErosionControlPlugin":
    """Makes the plugin. QGIS calls it by this name, and `qgis_process` passes no interface."""
    from .plugin import ErosionControlPlugin

    return ErosionControlPlugin(iface)
