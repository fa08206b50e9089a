"""Each type of control is declared once and whole, and nothing else spells out its key."""

import ast
import csv
import re
from pathlib import Path

import pytest

from erosion_control.core.importers.cad import layer_roles
from erosion_control.core.model import control_types
from erosion_control.core.model.columns import CONTROL_TYPE
from erosion_control.core.model.control_types import (
    CONTROL_TYPES,
    OTHER_CONTROL,
    ControlType,
    Effect,
    Lifetime,
    Takeoff,
)
from erosion_control.core.model.paperwork import PRACTICE
from erosion_control.core.model.pay_items import PAY_ITEMS
from erosion_control.core.model.pen import Pen
from erosion_control.core.model.pens import pen_name, pens
from erosion_control.core.model.roles import LINE

ROOT = Path(__file__).resolve().parents[3]
RELEASED_TYPES = """silt_fence sediment_log tracking_pad inlet_protection ditch_check sediment_trap
    sediment_basin diversion dewatering filter_strip washout slope_mat channel_mat riprap seeding
    swale stormwater"""
RELEASED_PRACTICES = """inlet_protection ditch_check silt_fence sediment_log straw_bales
    filter_strip sediment_trap sediment_basin"""
# These also name a rule, a question of the narrative, a cover or a kind of water.
HOMONYMS = {"inlet_protection", "diversion", "channel_mat", "dewatering", "stormwater"}
HOMONYMS |= {"seeding", "swale"}
ABOUT_TYPES = re.compile(r"""CONTROL_TYPE|control_type|\.type\b|['"]type['"]""")
REQUIRED = {
    "key": "made_up",
    "label": "Made up",
    "prefix": "MU",
    "dimensions": (LINE,),
    "pen": Pen("C-ESC-MADE"),
    "takeoff": Takeoff.LENGTH,
}

each_type = pytest.mark.parametrize("declared", CONTROL_TYPES.values(), ids=list(CONTROL_TYPES))


def bare_keys(source):
    """The lines on which a string is a type's key, alone or after the name of the layer."""
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            key = re.sub(r"^controls[.:]", "", node.value)
            is_type = key not in HOMONYMS or key != node.value
            if key in CONTROL_TYPES and (is_type or ABOUT_TYPES.search(lines[node.lineno - 1])):
                yield node.lineno


def test_no_key_is_spelled_out_beyond_the_declarations():
    folders = ("core", "gis", "workflows", "processing", "ui")
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        if path.name != "control_types.py"
        for line in bare_keys(path.read_text(encoding="utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("source", "is_bare"),
    [
        ('total("silt_fence")', True),
        ('role_of("controls:swale")', True),
        ('control.type.key == "diversion"', True),
        ('not_checked("diversion")', False),
    ],
)
def test_a_bare_key_is_told_from_a_rule_of_the_same_name(source, is_bare):
    assert any(bare_keys(source)) == is_bare


def test_released_values_keep_their_places():
    types, practices = RELEASED_TYPES.split(), ["", *RELEASED_PRACTICES.split()]
    assert list(CONTROL_TYPE.choices)[: len(types)] == types
    assert list(PRACTICE.choices)[: len(practices)] == practices


def test_every_declaration_is_listed():
    declared = {each for each in vars(control_types).values() if isinstance(each, ControlType)}
    assert declared == {*CONTROL_TYPES.values(), OTHER_CONTROL}


def test_no_two_types_share_a_tag_a_cad_layer_or_a_word():
    types = [*CONTROL_TYPES.values(), OTHER_CONTROL]
    for names in (
        [each.prefix for each in types],
        [each.pen.cad_layer for each in types],
        [word for each in types for word in (each.key, *each.synonyms)],
    ):
        assert len(set(names)) == len(names)


@each_type
def test_a_type_has_a_legend_and_its_markers(declared):
    pen = pens()[pen_name("controls", declared.key)]
    assert pen.legend == declared.label
    for marker in filter(None, (pen.marker, pen.head, pen.ends, pen.edge, pen.stipple)):
        assert (ROOT / "resources" / "symbols" / f"{marker}.svg").is_file()


@each_type
def test_a_type_is_recognised_in_our_own_dxf(declared):
    assert layer_roles.suggest_cad_role(declared.pen.cad_layer).code == f"controls:{declared.key}"


@each_type
def test_a_type_has_its_pay_item_and_its_practice(declared):
    assert (declared.key in PAY_ITEMS) == (declared.takeoff is not Takeoff.NONE)
    with (ROOT / "resources" / "factors" / "practices.csv").open(encoding="utf-8") as file:
        assert declared.practice in ("", *(row["key"] for row in csv.DictReader(file)))


def test_traits_that_are_left_out_are_the_hardest_on_a_plan():
    plain = ControlType(**REQUIRED)
    assert (plain.effect, plain.practice) == (Effect.UNRATED, "")
    assert plain.lifetime is Lifetime.UNTIL_STABILIZED
    assert (plain.needs_size, plain.disturbs_ground, plain.goes_in_first) == (True, True, True)


def test_a_barrier_must_say_how_low_is_too_low():
    with pytest.raises(ValueError, match="min_height_in"):
        ControlType(**REQUIRED, effect=Effect.BARRIER)
