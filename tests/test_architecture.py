"""Each folder imports only what docs/architecture.md allows it."""

import ast
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
WIDGETS = ("qgis.gui", "qgis.PyQt.QtWidgets", "qgis.utils")
EVERYWHERE = ("PyQt5", "PyQt6", "numba", "processing", "erosion_control.tools")
FORBIDDEN = {
    "core": ("qgis", "erosion_control.gis", "erosion_control.processing", "erosion_control.ui"),
    "gis": (*WIDGETS, "erosion_control.processing", "erosion_control.ui"),
    "processing": (*WIDGETS, "erosion_control.ui"),
    "ui": (),
}


@cache
def imports(path, root="erosion_control"):
    return list(_imports(path, root))


def _imports(path, root):
    package = ".".join((root, *path.relative_to(ROOT).parts[:-1]))
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def importers(folder, *modules):
    prefixes = tuple(f"{module}." for module in modules)
    paths = sorted((ROOT / folder).rglob("*.py"))
    assert paths
    return [
        path.name
        for path in paths
        if any(f"{name}.".startswith(prefixes) for name in imports(path))
    ]


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports_point_inwards(folder):
    assert importers(folder, *FORBIDDEN[folder], *EVERYWHERE) == []


def test_no_module_needs_the_plugin_s_folder_to_have_its_name():
    paths = [*ROOT.glob("*.py"), *(p for each in FORBIDDEN for p in (ROOT / each).rglob("*.py"))]
    names = [name for path in paths for name in imports(path, "clone")]
    assert not [name for name in names if name.startswith("erosion_control")]


def test_rasterio_is_used_in_one_place():
    users = [name for folder in FORBIDDEN for name in importers(folder, "rasterio")]
    assert users == ["raster.py", "raster_rasterio.py"]
