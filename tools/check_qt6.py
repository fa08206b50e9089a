"""Finds what works on Qt 5 and not on Qt 6: check_qt6.py PYQT6_FOLDER PLUGIN_FOLDER.

QGIS 4 cannot be run beside QGIS 3, so Qt's names are looked up in PyQt6's type stubs, and QGIS's
enums in the running QGIS. Types are not inferred: a method that one class lost is found only if
no other class in use still has one of that name.
"""

import ast
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtXml")
# `qgis.PyQt` keeps these where Qt 5 had them.
MOVED_TO_GUI = ("QAction", "QActionGroup", "QShortcut")
BANNED = {
    r"\bPyQt[56]\b": "import from qgis.PyQt",
    r"\bQVariant\b": "use QMetaType.Type for a field's type, and None for NULL",
    r"\b\w+_rc\b|\.qrc\b|\bqRegisterResourceData\b": "Qt 6 compiles no resources: use the files",
    r"\b(activated|highlighted|currentIndexChanged|valueChanged)\[str\]": "use the text's signal",
    r"([fF]ontMetrics|metrics)F?(\(.*\))?\.width\(": "use horizontalAdvance",
    r"[lL]ayout(\(\))?\.setMargin\(": "use setContentsMargins",
}
Problem = tuple[int, str]


class Qt6:
    """The members of each module, class and enum, by names such as "Qt.AlignmentFlag"."""

    def __init__(self, folder: Path) -> None:
        self._members: dict[str, set[str]] = defaultdict(set)
        self._bases: dict[str, list[str]] = {}
        for module in QT_MODULES:
            stub = ast.parse((folder / f"{module}.pyi").read_text(encoding="utf-8"))
            self._read(module, stub.body, "")
        self._members["QtWidgets"].update(MOVED_TO_GUI)
        # It says how PyQt6 reads the unscoped enums that Qt 5's Designer writes.
        enum_map = (folder / "uic" / "enum_map.py").read_text(encoding="utf-8")
        self.form_enums = dict(re.findall(r"'([\w:]+)':\s*'([\w:]+)'", enum_map))

    def _read(self, owner: str, body: list[ast.stmt], prefix: str) -> None:
        for node in body:
            match node:
                case ast.ClassDef(name=name):
                    self._members[owner].add(name)
                    bases = (ast.unparse(base) for base in node.bases)
                    self._bases[prefix + name] = [base.rpartition(".")[2] for base in bases]
                    self._read(prefix + name, node.body, f"{prefix}{name}.")
                case (
                    ast.FunctionDef(name=name)
                    | ast.AnnAssign(target=ast.Name(id=name))
                    | ast.Assign(targets=[ast.Name(id=name)])
                ):
                    self._members[owner].add(name)

    def members(self, owner: str) -> set[str]:
        return self._members[owner].union(*map(self.members, self._bases.get(owner, ())))

    def has(self, module: str, *names: str) -> bool:
        owners = [module, *(".".join(names[:depth]) for depth in range(1, len(names)))]
        # What follows a method or a value is not Qt's to name.
        return all(
            name in self.members(owner)
            for owner, name in zip(owners, names, strict=False)
            if owner == module or owner in self._bases
        )


def imported(tree: ast.AST) -> dict[str, str]:
    """The full name of everything that comes from `qgis`, by its name in the file."""
    return {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("qgis")
        for alias in node.names
    }


def lost_methods(full_names: set[str], qt6: Qt6) -> set[str]:
    """Those that a Qt class in use has now, and that none of them has in Qt 6."""
    before, after = set(), set()
    for full_name in full_names:
        module, _, name = full_name.rpartition(".")
        if module.startswith("qgis.PyQt.") and name.startswith("Q"):
            kind = getattr(import_module(module), name)
            before |= {each for each in dir(kind) if each[0].islower()}
            after |= qt6.members(name)
    # Python's own lists and dicts share a few names with Qt's containers.
    return before - after - {*dir(list), *dir(dict), *dir(str)}


def is_unscoped(module: str, *names: str) -> bool:
    """Whether this is a value of one of QGIS's enums, reached other than through the enum."""
    owner: object = None
    value: object = import_module(f"qgis.{module}")
    for name in names:
        owner, value = value, getattr(value, name, None)
    is_enum = isinstance(value, Enum) or type(type(value)).__name__ == "enumtype"
    return is_enum and owner is not type(value)


def in_python(tree: ast.AST, names: dict[str, str], lost: set[str], qt6: Qt6) -> Iterator[Problem]:
    nodes = list(ast.walk(tree))
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    for node in nodes:
        match node:
            case ast.Call(func=ast.Attribute(value=ast.Name(id=owner))) if owner in modules:
                pass
            case ast.Call(func=ast.Attribute(attr=name)) | ast.FunctionDef(name=name):
                if name in lost:
                    yield node.lineno, f"Qt 6 has no {name}()"
            case ast.Name() | ast.Attribute() if (root := _root(node)) in names:
                written = ast.unparse(node)
                match (names[root] + written.removeprefix(root)).split("."):
                    case ["qgis", "PyQt", "uic" | "sip", *_]:
                        pass
                    case ["qgis", "PyQt", module, *path] if not qt6.has(module, *path):
                        yield node.lineno, f"Qt 6 has no {written}: it is unscoped, or removed"
                    case ["qgis", "core" | "gui" as module, *path] if is_unscoped(module, *path):
                        yield node.lineno, f"{written} is unscoped: name its enum"


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def in_form(text: str, qt6: Qt6) -> Iterator[Problem]:
    form = ElementTree.fromstring(text)
    custom = {each.findtext("class") for each in form.iter("customwidget")} | {"Line"}
    missing = []
    for widget in (*form.iter("widget"), *form.iter("layout")):
        if (kind := widget.attrib["class"]) in custom:
            continue
        if not qt6.has("QtWidgets", kind):
            missing.append(kind)
        # A layout's margins are `uic`'s own properties.
        names = [each.attrib["name"] for each in widget.findall("property")]
        names = [name for name in names if widget.tag != "layout" or not name.endswith("Margin")]
        members = qt6.members(kind)
        missing += [name for name in names if f"set{name[0].upper()}{name[1:]}" not in members]
    for values in (*form.iter("enum"), *form.iter("set")):
        for value in (values.text or "").split("|"):
            path = qt6.form_enums.get(value, value).split("::")
            if path[0] not in custom and not any(qt6.has(each, *path) for each in QT_MODULES):
                missing.append(value)
    for name in missing:
        yield _line(text, text.find(name)), f"Qt 6 has no {name}"


def in_text(text: str) -> Iterator[Problem]:
    for pattern, remedy in BANNED.items():
        for found in re.finditer(pattern, text):
            yield _line(text, found.start()), f"{found[0]}: {remedy}"


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def problems(folder: Path, qt6: Qt6) -> Iterator[str]:
    paths = sorted([*folder.rglob("*.py"), *folder.rglob("*.ui")])
    texts = {path: path.read_text(encoding="utf-8") for path in paths}
    texts = {path: text for path, text in texts.items() if re.search("qgis|PyQt|<ui ", text)}
    if not texts:
        yield f"{folder} holds no plugin"
    trees = {path: ast.parse(text) for path, text in texts.items() if path.suffix == ".py"}
    names = {path: imported(tree) for path, tree in trees.items()}
    lost = lost_methods({name for each in names.values() for name in each.values()}, qt6)
    for path, text in texts.items():
        tree = trees.get(path)
        found = in_python(tree, names[path], lost, qt6) if tree else in_form(text, qt6)
        for line, problem in sorted({*found, *in_text(text)}):
            yield f"{path}:{line}: {problem}"


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(sys.argv[2]), Qt6(Path(sys.argv[1])))) or None)
