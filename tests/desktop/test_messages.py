"""The panel names each input in its own words, and shows what users typed as they typed it."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from qgis.gui import QgsMessageBar
from shapely import box

from erosion_control.core.errors import InputError
from erosion_control.core.model.roles import Role
from erosion_control.core.text import message
from erosion_control.gis.read.layer_inputs import vector_input
from erosion_control.ui.messages import PANEL_LABELS, Level, panel_text, show_message
from erosion_control.workflows.edit_plan import open_plan
from support import inputs
from support.checkout import ROOT
from support.toolbox_names import bare_names, parameter_names

PLACEHOLDER = re.compile(r"(?<! \()\{([A-Z][A-Z0-9_]+)\}|\{([A-Z][A-Z0-9_]+)\}(?!\))")
TAKES_A_TEMPLATE = re.compile(r"message|tr|warn|assume|\w+Error")
# The panel reaches these modules' messages. The other workflows serve the toolbox alone.
PANEL_WORKFLOWS = ("edit_*", "village_folder", "review", "exports", "submittal", "overlay")
PANEL_WORKFLOWS += ("filing", "compare", "plans", "outputs")

pytestmark = pytest.mark.usefixtures("plugin")


@cache
def calls_in(path):
    return [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]


@pytest.fixture(scope="module", autouse=True)
def _forget_the_syntax_trees():
    """They are millions of objects, which every later garbage collection would search."""
    yield
    calls_in.cache_clear()


def calls(*patterns):
    files = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    assert files
    for path in files:
        name = path.relative_to(ROOT).as_posix()
        yield from ((name, call) for call in calls_in(path))


def called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def templates(*patterns):
    return [
        (path, call.args[0].value)
        for path, call in calls(*patterns)
        if TAKES_A_TEMPLATE.fullmatch(called(call))
        and call.args
        and isinstance(call.args[0], ast.Constant)
        and isinstance(call.args[0].value, str)
    ]


def every_template():
    return templates("core/**/*.py", "gis/**/*.py", "workflows/*.py", "ui/**/*.py")


def test_a_template_that_names_an_input_and_has_no_values_goes_through_message():
    unfilled = [
        (path, call.args[0].value)
        for path, call in calls("core/**/*.py", "gis/**/*.py", "workflows/*.py", "ui/**/*.py")
        if re.fullmatch(r"warn|assume|\w+Error", called(call))
        and len(call.args) == 1
        and not call.keywords
        and "{" in str(isinstance(call.args[0], ast.Constant) and call.args[0].value)
    ]
    assert unfilled == []


def test_an_input_in_braces_is_never_in_a_string_that_is_left_unfilled():
    """Such a string may be a constant, a doubt's remedy, or one side of a condition."""
    unfilled = []
    for folder in ("core", "gis", "workflows", "processing", "ui"):
        for path in (ROOT / folder).rglob("*.py"):
            nodes = list(ast.walk(ast.parse(path.read_bytes())))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            filled = {
                node.args[0]
                for node in nodes
                if isinstance(node, ast.Call) and node.args
                if TAKES_A_TEMPLATE.fullmatch(called(node))
                if called(node) in ("message", "tr") or node.keywords
            }
            unfilled += [
                (path.name, node.value)
                for node in nodes
                if isinstance(node, ast.Constant) and PLACEHOLDER.search(str(node.value))
                if node not in docstrings and node not in filled
            ]
    assert unfilled == []


def test_no_template_holds_a_bare_parameter_name():
    assert [(path, text) for path, text in every_template() if bare_names(text)] == []


def test_each_named_input_is_one_that_the_toolbox_has():
    named = {name for _, text in every_template() for name in re.findall(r"{([A-Z]\w+)}", text)}
    assert named
    assert named - parameter_names() == set()


def test_the_panel_has_a_label_for_each_input_that_is_named_outside_parentheses():
    workflows = (f"workflows/{name}.py" for name in PANEL_WORKFLOWS)
    shown = templates("core/**/*.py", "gis/**/*.py", "ui/**/*.py", *workflows)
    named = {"".join(found) for _, text in shown for found in PLACEHOLDER.findall(text)}
    assert named
    assert named - PANEL_LABELS.keys() == set()


def test_the_panel_shows_every_message_through_its_labels():
    assert {path for path, call in calls("ui/**/*.py") if called(call) == "shown"} == {
        "ui/messages.py"
    }


def test_a_layer_is_called_by_its_title():
    assert panel_text(message("Give {SOILS} with their textures.")) == (
        "Give “Soils” with their textures."
    )


@pytest.mark.parametrize("name", ["Lot 4 (PLAN)", "the SOILS map", "Z_UNIT", "{SOILS}"])
def test_a_layer_s_name_stays_as_typed(name):
    label = vector_input(Role.SOILS, inputs.layer(box(0, 0, 9, 9), title=name)).label
    assert label == f"The layer '{name}' (SOILS)"
    assert panel_text(label) == f"The layer '{name}'"


def test_a_file_s_name_stays_as_typed_in_the_message_bar():
    path, bar = Path("old (PLAN) with SOILS too.gpkg"), QgsMessageBar()
    path.write_text("Not a plan", encoding="utf-8")
    with pytest.raises(InputError) as refused:
        open_plan(path)
    show_message(bar, refused.value.message, Level.Critical)
    assert f"'{path.name}' (PLAN)" in refused.value.message
    assert f"'{path.name}'" in bar.currentItem().text()
    assert bar.currentItem().text().count("(PLAN)") == 1
