"""A finding's figures in words."""

import pytest

from erosion_control.core.checks.finding_text import limit_text, measured_text
from erosion_control.core.model.evidence import Range
from erosion_control.core.model.rules import LimitUnit
from erosion_control.core.storage.rule_file import load_rules


@pytest.mark.parametrize(
    ("own_limit", "value", "texts"),
    [
        (None, 12, ("12 in", "18 in")),
        (("<=", 0.6, LimitUnit("psf", "lb/sq ft", 2, 2)), 0.75, ("0.75 lb/sq ft", "0.6 lb/sq ft")),
    ],
)
def test_a_berm_s_shear_is_not_shown_as_its_height(own_limit, value, texts):
    rules = load_rules(None)
    rule = rules.diversion.with_limit(*own_limit) if own_limit else rules.diversion
    finding = rule.judge(Range(value), "", remedy="")
    assert (measured_text(finding, rules), limit_text(finding, rules)) == texts
