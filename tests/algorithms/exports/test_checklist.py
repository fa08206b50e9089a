"""`checklist`: what a plan file's layers, tables and answers prove, in the PDF and the CSV."""

import re
from pathlib import Path

import pytest
from shapely import box

from support.inputs import NOTHING_NEAR, layer, square
from support.plans import add, checklist_of, copied, house_lot, new_plan, put, quadrangle, sql
from support.printed import text_of
from support.running import run

CLAUSES = [
    *(f"(b)(5){letter}" for letter in "abcdefgh"),
    *(f"(b)(6){letter}" for letter in "abcd"),
    *(f"(b)(6)d.{number}" for number in range(1, 7)),
    *(f"(b)(6){letter}" for letter in "efghi"),
    *(f"(b)(3){letter}" for letter in ("", *"abcdefghi")),
    *(f"(b)(4){letter}" for letter in "abcdefghijklmn"),
    "(b)(7)",
    *(f"105-7{end}" for end in ("(b)(1)", "(b)(3)", "(b)(5)")),
    *(f"105-7(c){end}" for end in ("(4)i", "(4)k", "(4)p", "(5)")),
    "105-6(a)(4)",
]
HOME_CLAUSES = [
    f"(a){end}" for end in ("(1)", "(2)", "(3)", "(3)a", "(3)b", "(3)c", "(4)", "(5)", "(6)", "(7)")
]


def standing(plan, item):
    return checklist_of(plan)[item]["applicant"]


def answer(plan, item, choice, note=""):
    sql(plan, f"DELETE FROM checklist WHERE item = '{item}'")
    add(plan, "checklist", item=item, answer=choice, note=note)


def clauses(plan):
    return [row["clause"].removeprefix("105-9") for row in checklist_of(plan).values()]


@pytest.fixture(scope="module")
def template(plugin, tmp_path_factory):
    return new_plan(tmp_path_factory.mktemp("bare") / "plan.gpkg", SITE=layer(square(300)))


@pytest.fixture
def bare(template):
    return copied(template)


def test_a_bare_site_has_every_clause_and_proves_none(bare):
    assert clauses(bare) == CLAUSES
    standings = {item: row["applicant"] for item, row in checklist_of(bare).items()}
    assert {item for item, word in standings.items() if word != "missing"} == {
        "proposed_certified",
        "certification_seal",
    }
    result = run("checklist", PLAN=bare)
    assert (result["MISSING"], result["TO_CONFIRM"]) == (len(CLAUSES) - 2, 2)


@pytest.mark.parametrize(
    ("limits", "expected"),
    [(box(0, 0, 208, 209), HOME_CLAUSES), (box(0, 0, 198, 220), None), (None, None)],
)
def test_a_home_needs_the_full_plan_too_from_one_acre(limits, expected):
    plan = new_plan(
        SITE=layer(box(0, 0, 300, 300)), DISTURBANCE=limits and layer(limits), ONE_TWO_FAMILY=True
    )
    assert sorted(clauses(plan)) == sorted(expected or HOME_CLAUSES + CLAUSES)


def test_a_home_s_utilities_and_installer():
    plan = new_plan(**house_lot())
    rows = checklist_of(plan)
    assert re.findall(r"([\d.]+) ft", rows["home_utilities"]["the_plan_holds"])[:2] == [
        "186.6",
        "96.6",
    ]
    add(
        plan,
        "contacts",
        party="installer",
        name="Foreman",
        address="1 Example St",
        phone="555-0100",
    )
    row = checklist_of(plan)["home_installer"]
    assert (row["applicant"], "e-mail" in row["the_plan_holds"]) == ("missing", True)
    sql(plan, "UPDATE contacts SET email = 'a@example.com'")
    assert standing(plan, "home_installer") == "shown"


def test_what_needs_a_person_is_never_ticked_for_them(sample_plan):
    rows = checklist_of(sample_plan)
    for item in (
        "proposed_controls",
        "proposed_maintenance",
        "proposed_certified",
        "certification_seal",
    ):
        assert rows[item]["applicant"] == "to_confirm"
    assert (rows["existing_woodland"]["applicant"], rows["existing_woodland"]["sheet"]) == (
        "shown",
        "EX",
    )
    assert {row["reviewer"] for row in rows.values()} == {""}


def test_a_confirmation_lapses_when_its_data_go(bare):
    put(bare, "statements", soils="Silt loam over till.")
    assert standing(bare, "narrative_soils") == "to_confirm"
    answer(bare, "narrative_soils", "provided")
    assert standing(bare, "narrative_soils") == "confirmed"
    put(bare, "statements", soils="")
    assert standing(bare, "narrative_soils") == "missing"


def test_unknown_is_not_none(bare):
    assert standing(bare, "existing_floodplains") == "missing"
    run("updateplan", PLAN=bare, **NOTHING_NEAR)
    rows = checklist_of(bare)
    assert rows["existing_floodplains"]["applicant"] == "shown"
    assert "Storm inlets: not given" in rows["existing_features"]["the_plan_holds"]


def test_every_layer_needs_its_source_and_date():
    site = layer(square(300))
    metadata = site.metadata()
    metadata.setTitle("Plat of survey")
    site.setMetadata(metadata)
    plan = new_plan(SITE=site)
    add(
        plan,
        "contacts",
        party="engineer",
        name="Engineer",
        address="1 Example St",
        phone="555-0100",
    )
    assert "site boundary" in checklist_of(plan)["existing_title"]["the_plan_holds"]
    sql(plan, "UPDATE sources SET dated = '2026' WHERE source = 'Plat of survey'")
    assert standing(plan, "existing_title") == "shown"


def test_the_usgs_map_is_missing_until_it_is_given(bare):
    assert "USGS map is missing" in checklist_of(bare)["narrative_site"]["the_plan_holds"]
    run("updateplan", PLAN=bare, USGS_MAP=quadrangle())
    assert "has a USGS map" in checklist_of(bare)["narrative_site"]["the_plan_holds"]


def test_users_text_stays_text_in_the_pdf_and_the_csv(bare):
    put(bare, "facts", project_name="<b>[% 1+1 %] & Cía")
    put(bare, "statements", soils='=1+1, "silt"\n<i>loam')
    answer(bare, "proposed_diversion", "not_applicable", "@SUM(A1)")
    rows = checklist_of(bare)
    assert rows["narrative_soils"]["statement"] == '\'=1+1, "silt"\n<i>loam'
    assert rows["proposed_diversion"]["applicant_note"] == "'@SUM(A1)"
    text = text_of(run("checklist", PLAN=bare)["OUTPUT"])
    assert all(words in text for words in ("<b>[% 1+1 %] & Cía", "<i>loam", "@SUM(A1)", "Reviewer"))
    assert re.findall(r"105-9(\S+)", text) == [each for each in CLAUSES if each[0] == "("]


def test_a_rule_set_can_reword_a_row(bare):
    Path("rules.toml").write_text(
        'format = 1\n[checklist.existing_contours]\nclause = "12-9"\ntitle = "Contours."'
    )
    assert "12-9,Contours." in Path(
        run("checklist", PLAN=bare, RULES="rules.toml")["CSV"]
    ).read_text("utf-8")
