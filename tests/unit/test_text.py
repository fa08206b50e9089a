"""A message names an input as a typed value, which the panel can relabel or leave out."""

import copy
import pickle

from erosion_control.core.text import (
    ToolboxName,
    joined,
    message,
    translatable,
    translated,
    with_input_renamed,
)

LABELS = {"SOILS": message("the soils"), "PAPER": message("the paper")}


def in_the_panel(text, spanish=None):
    return translated(text, lambda template: (spanish or {}).get(template, template), LABELS)


def test_documents_and_the_toolbox_print_the_name():
    text = message("The plan '{name}' ({PLAN}) needs {SOILS}.", name="a.gpkg")
    assert text == translated(text, str) == "The plan 'a.gpkg' (PLAN) needs SOILS."
    assert isinstance(text.values["SOILS"], ToolboxName)


def test_the_panel_drops_a_name_in_parentheses_and_labels_the_rest():
    text = message("The plan '{name}' ({PLAN}) needs {SOILS}.", name="a.gpkg")
    assert in_the_panel(text) == "The plan 'a.gpkg' needs the soils."
    assert in_the_panel(message("{PAPER} is too small.")) == "The paper is too small."


def test_names_are_found_in_nested_and_joined_messages():
    layer = message("The layer '{name}' ({parameter})", name="Creeks", parameter="HYDROGRAPHY")
    text = joined([message("{layer} is empty.", layer=layer), message("Give {SOILS}.")])
    assert text == "The layer 'Creeks' (HYDROGRAPHY) is empty. Give SOILS."
    assert in_the_panel(text) == "The layer 'Creeks' is empty. Give the soils."


def test_a_label_passed_as_the_parameter_is_translated_like_any_message():
    text = message("{parameter} is blank.", parameter=message("The date"))
    assert in_the_panel(text, {"The date": "La fecha"}) == "La fecha is blank."


def test_what_a_user_typed_stays_as_typed():
    for typed in ("SOILS", "Lot 4 (PLAN)", "give SOILS here", "{SOILS}", "Lot 4 ({PLAN})"):
        text = message("The layer {name} ({PLAN}) and ({other}).", name=typed, other=typed)
        assert in_the_panel(text) == f"The layer {typed} and ({typed})."
        assert in_the_panel(typed) == in_the_panel(translatable(typed)) == typed


def test_a_translation_is_relabelled_too():
    spanish = {"Give {SOILS} ({PLAN}).": "Indique {SOILS} ({PLAN}).", "the soils": "los suelos"}
    text = message("Give {SOILS} ({PLAN}).")
    assert translated(text, spanish.get) == "Indique SOILS (PLAN)."
    assert in_the_panel(text, spanish) == "Indique los suelos."


def test_a_slip_in_a_translation_falls_back_to_english():
    slipped = {"Give {SOILS}.": "Indique {SUELOS}."}
    assert in_the_panel(message("Give {SOILS}."), slipped) == "Give the soils."


def test_renaming_an_input_leaves_the_user_s_words():
    plan = message("The plan '{name}' ({PLAN})", name="Lot 4 (PLAN)")
    text = with_input_renamed(joined([plan, message("is empty.")]), "PLAN", "PREVIOUS")
    assert text == "The plan 'Lot 4 (PLAN)' (PREVIOUS) is empty."
    assert in_the_panel(text) == "The plan 'Lot 4 (PLAN)' is empty."


def test_a_copy_keeps_its_names():
    text = message("Give {SOILS}.")
    for same in (copy.deepcopy(text), pickle.loads(pickle.dumps(text))):
        assert in_the_panel(same) == "Give the soils."
