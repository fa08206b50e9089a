"""Passes that rest on proposed controls which the designer has not accepted."""

from pathlib import Path

import pytest
from shapely import LineString, Point, box

from support.controls import controls
from support.ground import hill
from support.inputs import NOTHING_NEAR, dem, layer
from support.plans import new_plan
from support.running import WITH_HTML, run
from support.village import letter

WORDS = "proposed controls that the designer has not accepted"


def job(draft):
    """A fence below all the work, and a protected inlet. Only the fence may be a draft."""
    ground = dem(hill(3, 30), (-100, -80, 100, 60), 2)
    fence = LineString([(-50, -22), (-50, -32), (50, -32), (50, -22)])
    return NOTHING_NEAR | {
        "SITE": layer(box(-70, -60, 70, 40)),
        "DISTURBANCE": layer(box(-40, -30, 40, 30)),
        "EXISTING_DEM": ground,
        "PROPOSED_DEM": ground,
        "INLETS": layer(Point(0, -10), name=["I-1"]),
        "CONTROLS": controls(
            (fence, "silt_fence", {"draft": draft}), (Point(0, -10), "inlet_protection", {})
        ),
    }


def resting(result):
    findings = result.document["findings"]
    assert all(each["rests_on_drafts"] == (WORDS in each["summary"]) for each in findings)
    return {each["key"] for each in findings if each["rests_on_drafts"]}


@pytest.mark.parametrize("algorithm", ["review", "reviewplan", "overlay"])
def test_a_review_says_which_passes_rest_on_a_draft(algorithm):
    inputs = job("proposed") if algorithm == "review" else {"PLAN": new_plan(**job("proposed"))}
    result = run(algorithm, **inputs, **WITH_HTML)
    assert (result.status("overland_flow/site"), result.status("inlet_protection/I-1")) == (
        "met",
        "met",
    )
    assert resting(result) == {"overland_flow/site", "before_water/site"}
    assert WORDS in Path(result["REPORT"]).read_text(encoding="utf-8")


def test_the_letter_names_the_drafts_and_what_rests_on_them():
    text, _ = letter(new_plan(**job("proposed")), 2)
    listed = text.partition("marks SF-1 as only proposed")[2].partition("Fee and")[0]
    assert ("105-7(c)(4)h" in listed, "105-7(c)(4)c" in listed) == (True, False)
