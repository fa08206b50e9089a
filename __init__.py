"""Erosion Control Planner: construction-site erosion control for QGIS."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin import ErosionControlPlugin


def classFactory(iface: "QgisInterface | None") -> "ErosionControlPlugin":
    from .plugin import ErosionControlPlugin

    return ErosionControlPlugin(iface)
