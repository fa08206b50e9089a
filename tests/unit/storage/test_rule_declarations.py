"""The shipped rule set alone declares each rule, its unit and the way that it compares."""

from dataclasses import replace

import pytest

from erosion_control.core.errors import InputError
from erosion_control.core.model.rules import FEET, Threshold
from erosion_control.core.storage.rule_file import RuleText, load_rules, parse_rules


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
