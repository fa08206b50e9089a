"""A village's own rule set changes the review, with no code."""

import re
from pathlib import Path

import pytest
from shapely import LineString, box

from erosion_control.core.storage.rule_file import DEFAULT_RULES
from support.ground import Pad
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.running import refusal, run

FOUR_HUNDRED = (
    'format = 1\nname = "Village § 12"\n[earthwork_trigger]\nlimit_cy = 400\nclause = "12-3(b)"\n'
)


def rule_file(text, encoding="utf-8"):
    path = Path("village.toml").absolute()
    path.write_bytes(text.encode(encoding))
    return str(path)


def review(cy, rules):
    return run("review", SITE=layer(square(50)), EARTHWORK_CY=cy, RULES=rules, **NOTHING_NEAR)


def test_a_copy_with_another_threshold_needs_no_code():
    rules = rule_file(
        DEFAULT_RULES.read_text(encoding="utf-8").replace("limit_cy = 600", "limit_cy = 400")
    )
    assert review(450, None)["PERMIT"] == "no_trigger_met"
    result = review(450, rules)
    assert result.triggers == "b"
    assert result.finding("earthwork_trigger/site")["limit"] == 400
    used = result.document["rules"]
    assert (set(used), "village.toml" in used["name"]) == ({"name", "changes"}, True)
    assert [re.findall(r"limit_cy|\d+", each) for each in used["changes"]] == [
        ["limit_cy", "400", "600"]
    ]


def test_the_comparison_is_data():
    assert review(400, rule_file(FOUR_HUNDRED))["PERMIT"] == "no_trigger_met"
    document = review(400, rule_file(FOUR_HUNDRED + 'comparison = ">="')).document
    assert (document["permit"]["status"], document["permit"]["triggers"]) == (
        "required",
        ["12-3(b)"],
    )
    assert document["rules"]["name"] == "Village § 12"


def test_setbacks_and_slopes_follow_the_rule_set():
    rules = rule_file(
        "format = 1\n[stockpile_setback]\nlimit_ft = 50\n[slope_matting]\nlimit_percent = 33.33"
    )
    site = {"SITE": layer(square(190)), "RULES": rules}
    ditch = [layer(LineString([(-30, -99), (-30, 99)]))]
    assert (
        run("setbacks", STOCKPILES=layer(box(0, 0, 9, 9)), DITCHES=ditch, **site)["VIOLATIONS"] == 1
    )
    assert run("steepslopes", PROPOSED_DEM=dem(Pad(s=4)), **site)["MATTING_SQFT"] == 0
    steeper = run("steepslopes", PROPOSED_DEM=dem(Pad(s=3)), **site)
    assert steeper["MATTING_SQFT"] == pytest.approx(Pad(s=3).faces_sqft, rel=0.02)
    assert steeper.warned("3:1")


def test_a_faulty_file_is_refused_by_name():
    message = refusal("setbacks", SITE=layer(square(50)), RULES=rule_file("format = 2"))
    assert "village.toml" in message
    assert "update the plugin" in message


def test_a_missing_file():
    assert "gone.toml" in refusal("setbacks", SITE=layer(square(50)), RULES="gone.toml")
