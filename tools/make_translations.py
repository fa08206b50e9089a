"""Collects the text of the dialogs and the toolbox into each i18n/*.ts, and compiles them.

To start a language, name it: make_translations.py fr.
"""

import ast
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
I18N = ROOT / "i18n"
CONTEXT = "ErosionControl"
# The first argument of each of these calls is a template.
MARKERS = (
    *("message", "tr", "warn", "assume", "InputError", "OutputError", "MissingLibraryError"),
    *("DemMissesSiteError", "NoSurveyError", "UnreadKindError"),
    *("RuleFileError", "_LostTableError"),
)
# These are printed in documents, which stay in English, and appear in no dialog.
ONLY_PRINTED = ("sheet_notes", "certification", "permit_requirements", "appeal", "notices")


def sources() -> dict[str, Path]:
    """Each text, with the first file that uses it."""
    found: dict[str, Path] = {}
    for folder in ("ui", "processing", "workflows", "gis", "core"):
        for path in sorted((ROOT / folder).rglob("*")):
            reader = {".py": _in_python, ".ui": _in_form}.get(path.suffix)
            for text in reader(path) if reader else ():
                found.setdefault(text, path)
    rules = ROOT / "resources" / "rules" / "chapter_105.toml"
    for text in _titles(tomllib.loads(rules.read_text(encoding="utf-8"))):
        found.setdefault(text, rules)
    return found


def translations(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def update(path: Path) -> None:
    """A translation whose text is gone is dropped."""
    known = translations(path)
    root = ElementTree.Element(
        "TS", version="2.1", language=path.stem.removeprefix("erosion_control_")
    )
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, file in sources().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(
            message, "location", filename=f"../{file.relative_to(ROOT).as_posix()}"
        )
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root, " ")
    heading = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{heading}{ElementTree.tostring(root, 'unicode')}\n", encoding="utf-8")
    subprocess.run(["lrelease", path, "-qm", path.with_suffix(".qm")], check=True)


def _in_python(path: Path) -> Iterator[str]:
    calls = (n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call))
    arguments = (argument for call in calls for argument in _template_arguments(call))
    for argument in sorted(arguments, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(text := getattr(argument, "value", None), str):
            yield text


def _template_arguments(call: ast.Call) -> list[ast.expr]:
    """Those of `declare` are a parameter's label and help, or the labels of outputs."""
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
    if isinstance(call.func, ast.Attribute) and getattr(call.func.value, "id", "") == "declare":
        return [each.value for each in call.keywords] if "outputs" in name else call.args[1:3]
    return call.args[:1] if name in MARKERS else []


def _in_form(path: Path) -> Iterator[str]:
    return (string.text for string in ElementTree.parse(path).iter("string") if string.text)


def _titles(tables: dict[str, object]) -> Iterator[str]:
    for key, value in tables.items():
        if isinstance(value, dict) and key not in ONLY_PRINTED:
            yield from _titles(value)
        elif key == "title":
            yield str(value)


if __name__ == "__main__":
    named = [I18N / f"erosion_control_{language}.ts" for language in sys.argv[1:]]
    for file in named or sorted(I18N.glob("*.ts")):
        update(file)
