"""The village's own files: comments, rulings, comparisons and the register."""

import json
import re
import shutil
import zipfile
from pathlib import Path

from osgeo import gdal
from shapely import LineString, affinity, box

from support.ground import plane
from support.inputs import dem, layer
from support.plans import add, copied, put, records, sql
from support.running import ONLY_FINDINGS, refusal, run
from support.village import (
    CREEK,
    FIRST,
    SECOND,
    SITE,
    WETLAND,
    comments,
    creek,
    letter,
    overlay,
    pile,
    rule,
    submittal,
)


def counts(result):
    return result["RESOLVED"], result["OPEN"], result["NEW"]


def comparison(result):
    return json.loads(Path(result["COMPARISON"]).read_text(encoding="utf-8"))


def test_two_fixed_of_three_and_one_new_fault():
    first, second = submittal("first.gpkg", FIRST), submittal("second.gpkg", SECOND)
    result = run("compareplans", PLAN=second, PREVIOUS=first)
    assert counts(result) == (2, 1, 1)
    found = comparison(result)
    assert [(c["number"], c["key"][-1], c["outcome"]) for c in found["comments"]] == [
        (1, "A", "resolved"),
        (2, "B", "open"),
        (3, "C", "resolved"),
        (4, "D", "new"),
    ]
    assert [change["change"] for change in found["changes"]] == [
        "A (stockpile) moved 40.0 ft east.",
        "C (stockpile) moved 48.0 ft east.",
        "D (stockpile) was added.",
    ]


def test_numbers_and_notes_last_through_three_rounds():
    plans = [submittal("1.gpkg", FIRST), submittal("2.gpkg", SECOND)]
    plans.append(submittal("3.gpkg", {"A": pile(20, 40), "Renamed": pile(23, 340)}))
    assert overlay(plans[0])["OPEN_COMMENTS"] == 3
    sql("review.gpkg", "UPDATE comments SET note = 'Mine' WHERE number = 2")
    add("review.gpkg", "comments", text="Name the contractor.")
    for plan in (plans[0], plans[1], plans[1], plans[2]):
        overlay(plan)
    assert comments() == {
        1: ("stockpile_setback/A", "open"),
        2: ("stockpile_setback/B", "open"),
        3: ("stockpile_setback/C", "resolved"),
        4: (None, "open"),
        5: ("stockpile_setback/Renamed", "open"),
    }
    assert records("review.gpkg", "comments")[1]["note"] == "Mine"
    assert [row["plan_file"] for row in records("review.gpkg", "rounds")] == [
        "1.gpkg",
        "2.gpkg",
        "3.gpkg",
    ]
    before = Path("review.gpkg").read_bytes()
    result = run("compareplans", PLAN=plans[1], PREVIOUS=plans[0], REVIEW="review.gpkg")
    assert counts(result) == (2, 2, 1)
    assert [c["number"] for c in comparison(result)["comments"] if c["outcome"] == "new"] == [5]
    assert "is submittal 1" in refusal("overlay", PLAN=plans[0], REVIEW="review.gpkg")
    assert Path("review.gpkg").read_bytes() == before


def test_taking_away_the_evidence_resolves_nothing():
    first = submittal("first.gpkg", FIRST)
    far_fen = layer(affinity.translate(WETLAND, 900), name=["Fen"])
    blind = submittal("blind.gpkg", FIRST, HYDROGRAPHY=[])
    assert counts(run("compareplans", PLAN=blind, PREVIOUS=first)) == (0, 3, 1)
    denied = submittal("denied.gpkg", FIRST, HYDROGRAPHY=[layer(affinity.translate(CREEK, -50))])
    assert counts(run("compareplans", PLAN=denied, PREVIOUS=first)) == (0, 3, 1)
    overlay(first, WETLANDS=[layer(WETLAND, name=["Fen"])])
    assert overlay(submittal("second.gpkg", FIRST, WETLANDS=[far_fen]))["OPEN_COMMENTS"] == 4


def test_a_fault_keeps_its_number_when_another_pile_takes_its_name():
    first = submittal("1.gpkg", {"A": pile(20, 40)})
    second = submittal("2.gpkg", {"A": pile(90, 240), "B": pile(20, 40)})
    assert counts(run("compareplans", PLAN=second, PREVIOUS=first)) == (0, 1, 0)


def test_a_resolved_comment_opens_again_when_its_fault_comes_back():
    ours = {"WETLANDS": [layer(WETLAND, name=["Fen"])]}
    overlay(submittal("1.gpkg"), **ours)
    assert overlay(submittal("2.gpkg", **ours), **ours)["OPEN_COMMENTS"] == 0
    overlay(submittal("3.gpkg", WETLANDS=[layer(affinity.translate(WETLAND, 80))]), **ours)
    assert comments() == {1: ("features_shown/wetland Fen", "open")}


def test_an_exemption_withdraws_a_comment_and_resolves_none():
    overlay(submittal("1.gpkg", {"A": pile(20, 40)}))
    overlay(submittal("2.gpkg", {"A": pile(21, 40)}), EXEMPTION=2)
    assert comments()[1][1] == "withdrawn"


def test_a_decision_that_the_review_has_outgrown_is_flagged():
    letter(plan := submittal(), 1)
    assert overlay(plan, WETLANDS=[layer(WETLAND)]).warned("decide again")


def test_a_waiver_is_of_one_fault_and_no_other():
    ours = {"WETLANDS": [layer(WETLAND)]}
    found = overlay(submittal("1.gpkg", {"A": pile(20, 40)}), **ours).finding("stockpile_setback/A")
    rule("waiver", key=found["key"], value=20, text=found["summary"])
    farther = overlay(submittal("2.gpkg", {"A": pile(21, 40)}), **ours)
    elsewhere = overlay(submittal("3.gpkg", {"A": box(309, 180, 339, 210)}), **ours)
    assert (farther.status(found["key"]), elsewhere.status(found["key"])) == ("waived", "not_met")


def test_what_else_moved():
    ground, extent = plane(2, 90), (-20, -20, 420, 420)

    def padded(x, y):
        return ground(x, y) + 2 * ((abs(x - 200) < 40) & (abs(y - 200) < 20))

    shared = {"EXISTING_DEM": dem(ground, extent, 4), "NONE_PRESENT": [2, 3, 4, 5]}
    first = submittal(
        "1.gpkg", PROPOSED_DEM=dem(ground, extent, 4), WETLANDS=[layer(WETLAND)], **shared
    )
    second = submittal(
        "2.gpkg",
        PROPOSED_DEM=dem(padded, extent, 4),
        WETLANDS=[layer(box(375, 150, 390, 250))],
        DISTURBANCE=layer(box(0, 0, 370, 400)),
        SLOPE_TOLERANCE_PERCENT=0,
        **shared,
    )
    found = comparison(run("compareplans", PLAN=second, PREVIOUS=first))
    changes = {change["topic"]: change["change"] for change in found["changes"]}
    assert set(changes) == {"Limits of disturbance", "Wetlands", "Proposed ground", "Settings"}
    assert "up to 20.0 ft, from 140,000 sq ft to 148,000 sq ft" in changes["Limits of disturbance"]
    assert "up to 15.0 ft, from 3,000 sq ft to 1,500 sq ft" in changes["Wetlands"]
    assert f"3,200 sq ft changed, by {3200 * 2 / 27:.0f} cu yd" in changes["Proposed ground"]
    assert changes["Settings"].endswith("0.5 → 0")


def test_the_same_plan_in_another_crs_has_not_changed():
    ground = dem(plane(20, 90), (-40, -20, 120, 320), 4)
    lot = box(0, 0, 100, 300)
    shared = {"DISTURBANCE": layer(lot), "EXISTING_DEM": ground}
    first = submittal("1.gpkg", FIRST, SITE=layer(lot, name=["Mill Lane"]), **shared)
    site = layer(lot, crs="EPSG:2930", name=["Mill Lane"])
    result = run(
        "compareplans",
        PLAN=submittal("2.gpkg", FIRST, SITE=site, **shared),
        PREVIOUS=first,
    )
    assert (counts(result), comparison(result)["changes"]) == ((0, 3, 0), [])


def test_a_file_of_another_site_or_a_bad_earlier_plan_is_refused():
    overlay(plan := submittal())
    far = affinity.translate(SITE, 399)
    other = submittal("other.gpkg", SITE=layer(far), DISTURBANCE=layer(far))
    assert "another site, 'Mill Lane'" in refusal("overlay", PLAN=other, REVIEW="review.gpkg")
    assert "different sites" in refusal("compareplans", PLAN=other, PREVIOUS=plan)
    assert "(PREVIOUS)" in refusal("compareplans", PLAN=plan, PREVIOUS="review.gpkg")
    put("review.gpkg", "review_info", format="3")
    assert "format 3" in refusal("overlay", PLAN=plan, REVIEW="review.gpkg")


def test_a_waiver_holds_until_the_measurement_gets_worse():
    overlay(plan := submittal(piles={"A": pile(22, 40)}))
    rule("waiver", key="stockpile_setback/A", value=22)
    result = overlay(plan)
    assert (result["NOT_MET"], comments()[1][1]) == (0, "waived")
    summary = result.finding("stockpile_setback/A")["summary"]
    assert "by Village engineer on 2027-03-01: A berm is there." in summary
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


def test_confirmed_factors_are_remembered_for_one_submittal():
    def confirmed():
        facts = {row["key"]: row["value"] for row in records("review.gpkg", "review_facts")}
        return facts.get("confirmed_factors")

    overlay(plan := submittal(), CONFIRM_FACTORS=True)
    overlay(plan)
    assert confirmed() == "all"
    overlay(submittal("2.gpkg", FIRST))
    assert not confirmed()


def test_the_register_has_status_due_dates_and_neighbours():
    other_creek = layer(LineString([(3000, -300), (3000, 700)]), name=["Far Creek"])
    filed = {"REGISTER": "register.gpkg", "HYDROGRAPHY": [creek(), other_creek]}
    for name, east_ft in (("Mill Lane", 0), ("Next door", -440), ("Elsewhere", 2500)):
        site = affinity.translate(SITE, east_ft)
        plan = submittal(f"{name}.gpkg", SITE=layer(site, name=[name]), DISTURBANCE=layer(site))
        result = overlay(plan, REVIEW=f"{name}_review.gpkg", RECEIVED="2027-03-01", **filed)
    assert result["DUE"] == "2027-04-05"
    rows = records("register.gpkg", "submittals")
    assert [(row["drains_to"], row["neighbours"]) for row in rows] == [
        ("Mill Creek", "Next door"),
        ("Mill Creek", "Mill Lane"),
        ("Far Creek", None),
    ]
    assert {(row["status"], row["due"]) for row in rows} == {("under_review", "2027/04/05")}

    again = {"PLAN": submittal("again.gpkg"), "REVIEW": "Mill Lane_review.gpkg"}
    run("reviewletter", RECEIVED="2027-04-12", DECISION=1, **again, **filed)
    first, *others = records("register.gpkg", "submittals")
    assert (first["status"], first["round"], first["due"], len(others)) == (
        "approved",
        2,
        "2027/05/03",
        2,
    )


def test_the_long_clock_starts_again_after_an_incomplete_application():
    overlay(submittal("1.gpkg"), RECEIVED="2027-02-01")
    sql("review.gpkg", "UPDATE rounds SET completeness = 'incomplete'")
    assert overlay(submittal("2.gpkg", FIRST), RECEIVED="2027-03-01")["DUE"] == "2027-04-05"


def test_the_review_remembers_an_exemption_and_one_submittal_s_stated_figures():
    plan = submittal("1.gpkg")
    overlay(plan, STATED_DISTURBED_SQFT=1000)
    assert overlay(plan).status("stated_figures/disturbed_sqft") == "not_met"
    second = overlay(plan := submittal("2.gpkg", COUNTY="Dane"))
    assert (second["NOT_MET"], second["OPEN_COMMENTS"]) == (0, 1)
    assert overlay(plan, STATED_DISTURBED_SQFT=140_000)["OPEN_COMMENTS"] == 0
    overlay(plan, EXEMPTION=2)
    assert overlay(plan)["PERMIT"] == "exempt"


def test_the_manual_names_every_table_and_column():
    overlay(submittal(), REGISTER="register.gpkg")
    manual = Path(__file__).parents[2] / "docs" / "village-files.md"
    named = set(re.findall(r"\w+", manual.read_text(encoding="utf-8")))
    for name in ("review.gpkg", "register.gpkg"):
        with gdal.OpenEx(name) as file:
            for table in map(file.GetLayer, range(file.GetLayerCount())):
                if table.GetName() != "layer_styles":
                    assert {table.GetName(), *(column.name for column in table.schema)} <= named


def test_a_review_and_a_register_of_format_1_open_whole():
    with zipfile.ZipFile(Path(__file__).parents[1] / "plans" / "village_format_1.zip") as kept:
        kept.extractall()
    result = overlay(submittal(piles=SECOND), REGISTER="register.gpkg")
    assert [state for _, state in comments().values()] == ["resolved", "waived", "resolved", "open"]
    assert result.status("stockpile_setback/B") == "waived"
    [row] = records("register.gpkg", "submittals")
    assert (row["round"], row["open_comments"]) == (2, 1)


def test_a_comparison_keeps_what_the_engineer_has_closed():
    overlay(first := submittal("1.gpkg"), STATED_DISTURBED_SQFT=1000)
    overlay(second := submittal("2.gpkg", COUNTY="Dane"))
    sql("review.gpkg", "UPDATE comments SET state = 'resolved', last_round = 1")
    result = run("compareplans", PLAN=second, PREVIOUS=first, REVIEW="review.gpkg")
    assert counts(result) == (1, 0, 0)
