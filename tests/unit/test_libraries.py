"""An old Python or a missing library is named, with how to get what is needed."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest

from erosion_control.core import libraries
from erosion_control.core.errors import MissingLibraryError
from support.checkout import ROOT

OLD_PYTHON = """
import importlib.util, json, sys
from unittest.mock import MagicMock
for name in ("qgis", "qgis.core", "qgis.PyQt", "qgis.PyQt.QtCore"):
    sys.modules[name] = qgis = sys.modules.get("qgis") or MagicMock()
qgis.QCoreApplication.translate = lambda context, text: text.decode()
sys.version_info, sys.platform = (3, 9, 5), "darwin"
spec = importlib.util.spec_from_file_location("clone", sys.argv[1])
sys.modules["clone"] = package = importlib.util.module_from_spec(spec)
spec.loader.exec_module(package)
plugin = package.classFactory(iface := MagicMock())
plugin.initGui()
plugin.unload()
print(json.dumps([
    iface.messageBar().pushMessage.call_args[0][0],
    qgis.QgsMessageLog.logMessage.call_args[0][0],
    [module.__file__ for name, module in sys.modules.items() if name.startswith("clone")],
]))
"""


def evaluated_unions(tree):
    """`int | None` is a TypeError before Python 3.10, wherever it is evaluated."""
    is_deferred = any(getattr(node, "module", "") == "__future__" for node in tree.body)
    annotations = {
        part
        for node in ast.walk(tree)
        for name in ("annotation", "returns")
        if (annotation := getattr(node, name, None))
        # That of an attribute, within a method, never is.
        and (is_deferred or isinstance(getattr(node, "target", None), ast.Attribute))
        for part in ast.walk(annotation)
    }
    unions = (node for node in ast.walk(tree) if isinstance(getattr(node, "op", 0), ast.BitOr))
    return [node.lineno for node in unions if node not in annotations]


def test_python_3_9_is_told_what_to_install():
    command = [sys.executable, "-c", OLD_PYTHON, ROOT / "__init__.py"]
    shown, logged, files = json.loads(subprocess.check_output(command))
    assert shown == logged
    assert all(words in shown for words in ("3.11", "3.9", "newest QGIS"))
    assert str(ROOT / "plugin.py") in files
    for file in files:
        tree = ast.parse(Path(file).read_bytes(), feature_version=(3, 9))
        assert evaluated_unions(tree) == [], file
    assert libraries.old_python_advice() == ""


@pytest.mark.parametrize(
    ("platform", "advice"),
    [
        ("win32", "tick python3-charset-normalizer"),
        ("darwin", "the newest QGIS"),
        ("linux", "install python3-charset-normalizer"),
    ],
)
def test_a_missing_library_is_named_as_each_platform_packages_it(monkeypatch, platform, advice):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    with pytest.raises(MissingLibraryError, match=advice):
        libraries.require_libraries(platform)
