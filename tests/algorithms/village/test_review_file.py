"""The review file, whose comments last through the rounds, and the comparison of two rounds."""

import json
import re
from pathlib import Path

from osgeo import gdal
from shapely import affinity, box

from support.checkout import ROOT
from support.ground import plane
from support.inputs import dem, layer
from support.plans import add, put, records, sql
from support.running import ONLY_FINDINGS, refusal, run
from support.village import (
    CREEK,
    FIRST,
    SECOND,
    SITE,
    WETLAND,
    comments,
    letter,
    overlay,
    pile,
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
    assert [change["change"][0] for change in found["changes"]] == ["A", "C", "D"]
    assert [(row["version"], row["shape"].bounds) for row in result.table("changes")] == [
        *(("before", FIRST["A"].bounds), ("after", SECOND["A"].bounds)),
        *(("before", FIRST["C"].bounds), ("after", SECOND["C"].bounds)),
        ("after", SECOND["D"].bounds),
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
    result = run(
        "compareplans", PLAN=plans[1], PREVIOUS=plans[0], REVIEW="review.gpkg", **ONLY_FINDINGS
    )
    assert counts(result) == (2, 2, 1)
    assert [c["number"] for c in comparison(result)["comments"] if c["outcome"] == "new"] == [5]
    assert "is submittal 1" in refusal("overlay", PLAN=plans[0], REVIEW="review.gpkg")
    assert Path("review.gpkg").read_bytes() == before


def test_taking_away_the_evidence_resolves_nothing():
    first = submittal("first.gpkg", FIRST)
    far_fen = layer(affinity.translate(WETLAND, 900), name=["Fen"])
    blind = submittal("blind.gpkg", FIRST, HYDROGRAPHY=[])
    assert counts(run("compareplans", PLAN=blind, PREVIOUS=first, **ONLY_FINDINGS)) == (0, 3, 1)
    denied = submittal("denied.gpkg", FIRST, HYDROGRAPHY=[layer(affinity.translate(CREEK, -50))])
    assert counts(run("compareplans", PLAN=denied, PREVIOUS=first, **ONLY_FINDINGS)) == (0, 3, 1)
    overlay(first, WETLANDS=[layer(WETLAND, name=["Fen"])])
    assert overlay(submittal("second.gpkg", FIRST, WETLANDS=[far_fen]))["OPEN_COMMENTS"] == 4


def test_a_fault_keeps_its_number_when_another_pile_takes_its_name():
    first = submittal("1.gpkg", {"A": pile(20, 40)})
    second = submittal("2.gpkg", {"A": pile(90, 240), "B": pile(20, 40)})
    assert counts(run("compareplans", PLAN=second, PREVIOUS=first, **ONLY_FINDINGS)) == (0, 1, 0)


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
        **ONLY_FINDINGS,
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


def test_confirmed_factors_are_remembered_for_one_submittal():
    def confirmed():
        facts = {row["key"]: row["value"] for row in records("review.gpkg", "review_facts")}
        return facts.get("confirmed_factors")

    overlay(plan := submittal(), CONFIRM_FACTORS=True)
    overlay(plan)
    assert confirmed() == "all"
    overlay(submittal("2.gpkg", FIRST))
    assert not confirmed()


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
    manual = ROOT / "docs" / "village-files.md"
    named = set(re.findall(r"\w+", manual.read_text(encoding="utf-8")))
    for name in ("review.gpkg", "register.gpkg"):
        with gdal.OpenEx(name) as file:
            for table in map(file.GetLayer, range(file.GetLayerCount())):
                if table.GetName() != "layer_styles":
                    assert {table.GetName(), *(column.name for column in table.schema)} <= named


def test_a_comparison_keeps_what_the_engineer_has_closed():
    overlay(first := submittal("1.gpkg"), STATED_DISTURBED_SQFT=1000)
    overlay(second := submittal("2.gpkg", COUNTY="Dane"))
    sql("review.gpkg", "UPDATE comments SET state = 'resolved', last_round = 1")
    result = run("compareplans", PLAN=second, PREVIOUS=first, REVIEW="review.gpkg", **ONLY_FINDINGS)
    assert counts(result) == (1, 0, 0)
