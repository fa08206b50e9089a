"""The plugin as QGIS loads and unloads it."""

from unittest.mock import Mock

from qgis.core import QgsApplication
from qgis.PyQt.QtWidgets import QMainWindow

import erosion_control


def test_unloading_takes_out_all_that_loading_put_in(plugin):
    registry, window = QgsApplication.processingRegistry(), QMainWindow()
    iface = Mock(**{"mainWindow.return_value": window})
    plugin.unload()
    try:
        for _ in range(2):
            loaded = erosion_control.classFactory(iface)
            loaded.initGui()
            assert registry.algorithmById("erosion:review")
            loaded.unload()
            assert not registry.providerById("erosion")
        assert iface.removePluginMenu.call_args_list == iface.addPluginToMenu.call_args_list
        assert iface.removeToolBarIcon.call_args_list == iface.addToolBarIcon.call_args_list
    finally:
        plugin.initProcessing()
