"""The pytest plugin of `make test-unit`, under which importing QGIS or Qt fails.

So the unit tests behave alike in the environment that has QGIS and in the one that has none.
"""

import sys

BARRED = ("qgis", "PyQt5", "PyQt6", "sip")


def pytest_addoption(parser):
    parser.addini("qgis_gui_enabled", "Set for pytest-qgis, which is not loaded.")


def pytest_configure():
    assert not sys.modules.keys() & set(BARRED), "QGIS is loaded: add -p no:pytest_qgis."
    sys.modules.update(dict.fromkeys(BARRED))
