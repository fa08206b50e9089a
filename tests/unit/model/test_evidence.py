"""The rule of evidence, apart from any check."""

import math

import pytest

from erosion_control.core.model.evidence import Doubt, Range
from erosion_control.core.model.rules import FEET, Threshold

SETBACK = Threshold("setback", "105-7(c)(4)d", "Setback", "", ">=", 25, FEET)
BANK = Doubt("the bank is not drawn", "Draw the bank.")
NOISE = Doubt("the cells are coarse", "Give finer cells.", is_missing_input=False)


def judged(measured):
    finding = SETBACK.judge(measured, "A pile.", remedy="Move it.")
    return finding.status, finding.low, finding.high, finding.remedy


@pytest.mark.parametrize(
    ("measured", "expected"),
    [
        (Range(25), ("met", 25, 25, None)),
        (Range(24.99), ("not_met", 24.99, 24.99, "Move it.")),
        (Range(30).widened(BANK, down=5), ("met", 25, 30, None)),
        (Range(30).widened(BANK, down=6), ("not_checked", 24, 30, "Draw the bank.")),
        (Range(20).widened(NOISE, up=4), ("not_met", 20, 24, "Move it.")),
        (Range(20).widened(NOISE, up=5), ("needs_judgement", 20, 25, "Give finer cells.")),
        (Range(30).or_more(BANK), ("met", 30, None, None)),
        (Range(30).widened(BANK, down=math.inf), ("not_checked", 0, 30, "Draw the bank.")),
        (Range.unknown(BANK), ("not_checked", 0, None, "Draw the bank.")),
        (Range.unknown(BANK, high=20), ("not_met", 0, 20, "Move it.")),
    ],
)
def test_only_a_whole_range_decides(measured, expected):
    assert judged(measured) == expected


def test_doubts_add_up_and_the_largest_is_asked_for():
    measured = Range(30).widened(BANK, down=2).widened(NOISE, down=4)
    assert judged(measured) == ("needs_judgement", 24, 30, "Give finer cells.")


def test_a_doubt_in_the_harmless_direction_is_not_asked_for():
    measured = Range(26).widened(BANK, up=50).widened(NOISE, down=2)
    assert judged(measured) == ("needs_judgement", 24, 76, "Give finer cells.")


def test_the_scale_of_a_projection_does_not_fail_what_was_drawn_at_the_limit():
    assert judged(Range(24.99, scale_error=0.0005))[:3] == ("met", 25, 25)
    assert judged(Range(24.98, scale_error=0.0005))[0] == "not_met"


def test_a_doubt_overturns_a_pass_and_leaves_a_miss():
    passed, missed = (SETBACK.judge(Range(feet), "A pile.") for feet in (30, 20))
    assert (passed.given([NOISE, BANK]).status, passed.given([]).status) == ("not_checked", "met")
    assert missed.given([BANK]) == missed
