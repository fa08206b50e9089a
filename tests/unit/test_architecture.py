"""The rules of the layout in docs/contributing.md: one-way imports, names and docstrings."""

import ast
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = "plugin_package"
# Each may import only from itself and from those before it. "core" is the files at its top.
FOLDERS = (
    "core",
    "core/model",
    "core/terrain",
    "core/analysis",
    "core/checks",
    "core/autodesign",
    "core/construction",
    "core/village",
    "core/importers",
    "core/storage",
    "core/documents",
    "core/sample",
    "gis",
    "workflows",
    "processing",
    "ui",
)
WIDGETS = ("qgis.gui", "qgis.PyQt.QtWidgets", "qgis.utils")
# An absolute import of ours would need the plugin's folder to have one name.
NOWHERE = ("PyQt5", "PyQt6", "numba", "processing", "erosion_control")
BARRED = {
    "core": ("qgis",),
    "gis": WIDGETS,
    "workflows": WIDGETS,
    "processing": WIDGETS,
    "ui": (f"{PACKAGE}.processing", "qgis.processing"),
}
# These override a method of Qt or QGIS, as any in camel case does, or of our own base algorithms.
OVERRIDES = {"accept", "reject", "done", "cancel", "run", "finished", "id", "name", "group", "icon"}
OVERRIDES |= {"flags", "make_request", "run_workflow", "measure"}
SOURCE = sorted(
    path.relative_to(ROOT)
    for path in [*ROOT.glob("*.py"), *(p for top in BARRED for p in (ROOT / top).rglob("*.py"))]
)
MODULES = {
    ".".join((PACKAGE, *path.with_suffix("").parts)).removesuffix(".__init__"): path
    for path in SOURCE
}
# Names of files and tables, and functions that only work out a name.
STORAGE_IN_THE_PANEL = {"RESULTS", "COMPARISON_FILES", "SUBMITTALS"}
STORAGE_IN_THE_PANEL |= {"free_name", "with_ending", "of_text"}


@cache
def tree(path):
    return ast.parse((ROOT / path).read_bytes())


def teardown_module():
    """The trees are millions of objects, which every later garbage collection would search."""
    tree.cache_clear()


@cache
def imported_names(path):
    """Those inside functions and under TYPE_CHECKING count too."""
    package, names = ".".join((PACKAGE, *path.parts[:-1])), []
    for node in ast.walk(tree(path)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
    return names


def imported_files(path):
    ours = (name for name in imported_names(path) if name.startswith(PACKAGE))
    return {MODULES.get(name) or MODULES[name.rpartition(".")[0]] for name in ours}


def importers_of(*modules):
    prefixes = tuple(f"{module}." for module in modules)
    return [p for p in SOURCE if any(f"{name}.".startswith(prefixes) for name in imported_names(p))]


def rank(path):
    if len(path.parts) == 1:
        return len(FOLDERS)
    is_in_core = path.parts[0] == "core" and len(path.parts) > 2
    return FOLDERS.index("/".join(path.parts[: 2 if is_in_core else 1]))


def test_a_folder_imports_only_from_those_before_it():
    upward = [(a, b) for a in SOURCE for b in imported_files(a) if rank(b) > rank(a)]
    assert upward == []


def test_no_file_imports_itself_through_others():
    order = TopologicalSorter({path: imported_files(path) for path in SOURCE}).static_order()
    assert sorted(order) == SOURCE


@pytest.mark.parametrize("top", BARRED)
def test_a_folder_keeps_off_what_is_barred_to_it(top):
    assert [path for path in importers_of(*BARRED[top], *NOWHERE) if path.parts[0] == top] == []


def test_rasterio_is_used_in_one_place():
    assert {path.stem for path in importers_of("rasterio")} <= {"raster"}


def test_no_two_classes_share_a_name():
    names = Counter(n.name for p in SOURCE for n in tree(p).body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_panel_reads_and_writes_files_only_through_workflows():
    imported = {
        alias.name
        for path in (ROOT / "ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        and (node.module or "").startswith(("core.storage", "core.importers"))
        for alias in node.names
    }
    assert imported <= STORAGE_IN_THE_PANEL


def undocumented(node):
    if not (ast.get_docstring(node) or "").rstrip().endswith((".", ")", '"')):
        yield getattr(node, "name", "the module")
    is_subclass = bool(getattr(node, "bases", None))
    for child in [] if isinstance(node, ast.FunctionDef) else node.body:
        if isinstance(child, ast.FunctionDef):
            is_override = not child.name.islower() or (is_subclass and child.name in OVERRIDES)
            if not (is_override or child.name.startswith("_")):
                yield from undocumented(child)
        elif isinstance(child, ast.ClassDef):
            yield from undocumented(child)


def test_each_module_class_and_public_function_has_a_docstring():
    assert [(path, name) for path in SOURCE for name in undocumented(tree(path))] == []
