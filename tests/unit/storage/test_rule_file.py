"""The rule set: what the shipped one declares, and a village's own file, sound or faulty."""

from dataclasses import replace
from pathlib import Path

import pytest

from erosion_control.core.errors import InputError
from erosion_control.core.model.rules import FEET, Threshold
from erosion_control.core.storage.rule_file import RuleText, load_rules, parse_rules
from support.readers import refusal

FOUR_HUNDRED = (
    'format = 1\nname = "Village § 12"\n[earthwork_trigger]\nlimit_cy = 400\nclause = "12-3(b)"\n'
)


def with_comparison(key, comparison):
    return parse_rules(RuleText("own.toml", f'format = 1\n[{key}]\ncomparison = "{comparison}"'))


def test_a_table_with_a_limit_is_a_threshold_in_the_unit_that_its_entry_names():
    setback = load_rules().stockpile_setback
    assert (setback.comparison, setback.limit, setback.unit) == (">=", 25, FEET)


def test_a_table_without_a_limit_is_only_a_clause():
    assert not isinstance(load_rules().dust, Threshold)


def test_a_name_that_the_rule_set_lacks_is_no_attribute():
    assert not hasattr(replace(load_rules(), name="A copy"), "no_such_rule")


@pytest.mark.parametrize(("key", "comparison"), [("stockpile_setback", ">"), ("idle_pile", "<")])
def test_a_limit_may_be_made_exclusive(key, comparison):
    assert with_comparison(key, comparison).clauses[key].comparison == comparison


@pytest.mark.parametrize(
    ("key", "comparison"),
    [
        ("stockpile_setback", "<="),
        ("repair", "<"),
        ("first_review", "<"),
        ("season_visits", ">"),
        ("season_end", "<"),
        ("equation_slope", "<"),
    ],
)
def test_no_limit_is_turned_round_and_no_deadline_made_exclusive(key, comparison):
    with pytest.raises(InputError, match=f"{key}.comparison"):
        with_comparison(key, comparison)


def rule_file(text, encoding="utf-8"):
    path = Path("village.toml").absolute()
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_a_file_of_only_the_differences_however_it_was_saved(encoding, newline):
    rules = load_rules(rule_file(FOUR_HUNDRED.replace("\n", newline), encoding))
    trigger = rules.earthwork_trigger
    assert (trigger.holds(450), trigger.clause, rules.name) == (True, "12-3(b)", "Village § 12")


def test_no_break_spaces_from_a_web_page():
    rules = load_rules(rule_file(FOUR_HUNDRED.replace(" ", "\N{NO-BREAK SPACE}")))
    assert rules.earthwork_trigger.holds(450)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "format = 1"),
        ("format = 1\n[area_trigger]\nlimit_sqft = 4,000", "line 3"),
        ("format = 1\n[earthwork_triger]", "'earthwork_trigger'"),
        ("format = 1\n[earthwork_trigger]\nlimit = 400", "'limit_cy'"),
        ("format = 1\nearthwork_trigger = 400", "[earthwork_trigger]"),
        ('format = 1\n[earthwork_trigger]\nlimit_cy = "400"', "without quotes"),
        ("format = 1\n[earthwork_trigger]\nlimit_cy = -1", "zero or more"),
        ("format = 1\n[earthwork_trigger]\nlimit_cy = nan", "zero or more"),
        ('format = 1\n[earthwork_trigger]\ncomparison = "<"', '">="'),
        ('format = 1\n[earthwork_trigger]\nclause = ""', "earthwork_trigger.clause"),
    ],
)
def test_a_faulty_file_is_refused_by_entry(text, named):
    message = refusal(load_rules, rule_file(text))
    assert "village.toml" in message
    assert named in message
