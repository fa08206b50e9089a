"""`make test-unit` runs with neither QGIS nor Qt."""

from importlib import import_module

import pytest


def test_qgis_and_qt_cannot_be_imported(pytestconfig):
    if pytestconfig.pluginmanager.has_plugin("pytest_qgis"):
        pytest.skip("this run has QGIS, unlike `make test-unit`")
    for module in ("qgis.core", "PyQt5.QtCore", "PyQt6.QtCore"):
        with pytest.raises(ModuleNotFoundError):
            import_module(module)
