"""The engineer's rulings: what a waiver covers and when it lapses, and stricter limits."""

import shutil

from osgeo import gdal
from shapely import box

from support.inputs import layer
from support.plans import copied, records
from support.running import ONLY_FINDINGS, refusal, run
from support.village import SIGNED, WETLAND, comments, overlay, pile, rule, submittal


def test_a_waiver_is_of_one_fault_and_no_other():
    ours = {"WETLANDS": [layer(WETLAND)]}
    found = overlay(submittal("1.gpkg", {"A": pile(20, 40)}), **ours).finding("stockpile_setback/A")
    rule("waiver", key=found["key"], value=20, text=found["summary"])
    farther = overlay(submittal("2.gpkg", {"A": pile(21, 40)}), **ours)
    elsewhere = overlay(submittal("3.gpkg", {"A": box(309, 180, 339, 210)}), **ours)
    assert (farther.status(found["key"]), elsewhere.status(found["key"])) == ("waived", "not_met")


def test_a_waiver_holds_until_the_measurement_gets_worse():
    overlay(plan := submittal(piles={"A": pile(22, 40)}))
    rule("waiver", key="stockpile_setback/A", value=22)
    result = overlay(plan)
    assert (result["NOT_MET"], comments()[1][1]) == (0, "waived")
    summary = result.finding("stockpile_setback/A")["summary"]
    assert all(typed in summary for typed in SIGNED.values())
    assert overlay(submittal("2.gpkg", {"A": pile(23, 40)}))["NOT_MET"] == 0
    assert overlay(submittal("3.gpkg", {"A": pile(20, 40)}))["NOT_MET"] == 1
    assert comments() == {1: ("stockpile_setback/A", "open")}


def test_an_applicant_s_file_waives_nothing():
    overlay(plan := submittal(piles={"A": pile(22, 40)}))
    rule("waiver", key="stockpile_setback/A")
    with (
        gdal.OpenEx(plan, gdal.OF_VECTOR | gdal.OF_UPDATE) as theirs,
        gdal.OpenEx("review.gpkg") as ours,
    ):
        for number in range(ours.GetLayerCount()):
            if (name := ours.GetLayer(number).GetName()) != "layer_styles":
                theirs.CopyLayer(ours.GetLayer(number), name)
    assert records(plan, "rulings")
    assert run("overlay", PLAN=plan, **ONLY_FINDINGS)["NOT_MET"] == 1
    assert "is not a review file" in refusal(
        "overlay", PLAN=plan, REVIEW=shutil.copy(plan, "c.gpkg")
    )


def test_a_ruling_needs_its_who_when_and_why():
    overlay(plan := submittal())
    for column in ("ruled_by", "ruled_on", "reason"):
        review = copied("review.gpkg", f"{column}.gpkg")
        rule("waiver", review, key="stockpile_setback/A", **{column: None})
        assert f"'{column}' in row 1" in refusal("overlay", PLAN=plan, REVIEW=review)


def test_a_stricter_limit_is_measured_against_and_a_looser_one_refused():
    overlay(plan := submittal(piles={"A": pile(40, 40)}))
    rule("stricter_limit", key="stockpile_setback", value=50)
    found = overlay(plan).finding("stockpile_setback/A")
    assert (found["status"], found["limit"]) == ("not_met", 50)
    assert "105-7(e)" in found["clause"]
    rule("stricter_limit", key="stockpile_setback", value=10)
    assert "looser" in refusal("overlay", PLAN=plan, REVIEW="review.gpkg")
