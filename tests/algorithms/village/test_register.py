"""The register of submittals: their status, due dates and neighbours."""

import zipfile

from shapely import LineString, affinity

from support.checkout import RELEASED
from support.inputs import layer
from support.plans import records, sql
from support.running import run
from support.village import FIRST, SECOND, SITE, comments, creek, overlay, submittal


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


def test_a_review_and_a_register_of_format_1_open_whole():
    with zipfile.ZipFile(RELEASED / "village_format_1.zip") as kept:
        kept.extractall()
    result = overlay(submittal(piles=SECOND), REGISTER="register.gpkg")
    assert [state for _, state in comments().values()] == ["resolved", "waived", "resolved", "open"]
    assert result.status("stockpile_setback/B") == "waived"
    [row] = records("register.gpkg", "submittals")
    assert (row["round"], row["open_comments"]) == (2, 1)
