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
    assert result.document["rules"] == {
        "name": "Chapter 105, as changed by village.toml",
        "changes": ["Cut plus fill: limit_cy is '400' in place of '600'"],
    }


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_a_file_of_only_the_differences_however_it_was_saved(encoding, newline):
    document = review(450, rule_file(FOUR_HUNDRED.replace("\n", newline), encoding)).document
    assert (document["permit"]["triggers"], document["rules"]["name"]) == (
        ["12-3(b)"],
        "Village § 12",
    )


def test_no_break_spaces_from_a_web_page():
    assert (
        review(450, rule_file(FOUR_HUNDRED.replace(" ", "\N{NO-BREAK SPACE}")))["PERMIT"]
        == "required"
    )


def test_the_comparison_is_data():
    assert review(400, rule_file(FOUR_HUNDRED))["PERMIT"] == "no_trigger_met"
    assert review(400, rule_file(FOUR_HUNDRED + 'comparison = ">="'))["PERMIT"] == "required"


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
    assert steeper.warned("3:1 or steeper")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "format = 1"),
        ("format = 2", "update the plugin"),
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
    message = refusal("setbacks", SITE=layer(square(50)), RULES=rule_file(text))
    assert "village.toml" in message
    assert named in message


def test_a_missing_file():
    assert "gone.toml" in refusal("setbacks", SITE=layer(square(50)), RULES="gone.toml")
