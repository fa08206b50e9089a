"""A permit's history in the village's register, its notices, and the visits that are owed."""

import shutil
import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from lxml import etree
from shapely import box

from support.checkout import RELEASED
from support.inputs import layer, square
from support.plans import records, sql
from support.printed import text_of
from support.running import refusal, run
from support.village import overlay, rule, submittal

REGISTER = "register.gpkg"
# The options of STEP, in their public order.
STEPS = [
    *("none", "issue", "inspection", "amendment_required", "amendment", "extension"),
    *("notice_to_cease", "stop_work", "stop_work_retracted", "revocation", "revocation_retracted"),
    *("notice_of_intent", "work_done", "bill", "payment", "tax_roll", "cease_and_desist_referral"),
    *("injunction_referral", "court_order", "referral_closed", "appeal", "appeal_outcome"),
    *("variance", "termination_request", "termination_declined", "termination"),
]
UPHELD, REVERSED = 1, 3


def inputs(name, day, more):
    usual = {"REGISTER": REGISTER, "SITE_NAME": "Mill Lane", "OUTPUT": None}
    return usual | {"STEP": STEPS.index(name), "DATE": day and f"2024-{day}"} | more


def step(name, day=None, **more):
    return run("permitstep", **inputs(name, day, more))


def refused(name, day=None, **more):
    before = Path(REGISTER).read_bytes()
    message = refusal("permitstep", **inputs(name, day, more))
    assert Path(REGISTER).read_bytes() == before
    return message


def notice(name, day=None, **more):
    result = step(name, day, OUTPUT="notice.pdf", **more)
    return text_of(result["OUTPUT"])


def visits(day):
    result = run("sitevisits", REGISTER=REGISTER, AS_OF=day)
    columns = ("status", "visits_owed", "due", "visits_missed")
    return {row["project"]: tuple(row[c] for c in columns) for row in result.rows("OUTPUT")}


@pytest.fixture
def old_register():
    with zipfile.ZipFile(RELEASED / "village_format_1.zip") as kept:
        kept.extractall()


@pytest.fixture
def permitted(old_register):
    sql(REGISTER, "UPDATE submittals SET status = 'approved'")
    step("issue", "03-20", UNTIL="2025-06-30")


def test_from_the_order_through_the_costs_to_termination(permitted):
    order = notice("stop_work", "05-01", GROUND=2, TEXT="The <b>fence</b> is {down}.")
    for words in (
        "STOP-WORK ORDER",
        "Issued March 20, 2024",
        "(105-12(1)b)",
        "The <b>fence</b> is {down}.",
        "zoning board of appeals (105-13)",
        "[The village's name and address]",
        "[The official's name]",
    ):
        assert words in order
    assert step("notice_of_intent", "05-03")["STANDING"] == "stopped"
    step("work_done", "05-10", AMOUNT=3650, TEXT="Fence rebuilt")
    # 3,650 at 12 % is 1.20 a day, for 30 days.
    bill = notice("bill", "06-09", INTEREST_PERCENT=12, UNTIL="2024-07-09")
    assert "$36.00 Amount due $3,686.00" in bill
    assert step("payment", "06-20", AMOUNT=686)["OWED"] == 3000
    assert "unpaid after its last day" in refused("tax_roll", "07-09")
    assert "entry 5 (Costs billed" in refused("none", CORRECTS=4, AMOUNT=10, REASON="A slip")
    assert "$3,000.00" in step("tax_roll", "07-10")["SUMMARY"]
    entered = records(REGISTER, "permit_history")[-1]
    assert (entered["step"], entered["amount"]) == ("tax_roll", 3000)
    assert step("revocation", "07-11")["STANDING"] == "revoked"
    assert step("revocation_retracted", "07-12")["STANDING"] == "stopped"
    retracted = step("stop_work_retracted", "07-12")
    assert "work_done" not in retracted["NEXT_STEPS"]
    assert "written request" in refused("termination", "10-01")
    step("termination_request", "10-01")
    assert step("termination", "10-05")["STANDING"] == "terminated"
    assert step("none", "07-11")["STANDING"] == "revoked"
    assert notice("none", ENTRY=2) == order
    assert visits("2024-10-06") == {}


def test_a_step_that_is_not_allowed_is_refused_with_those_that_are(permitted):
    message = refused("notice_of_intent", "04-01")
    assert "'Notice of intent' is not allowed for 'Mill Lane' on 2024-04-01" in message
    assert "105-12(5) needs a stop-work order" in message
    assert "'Stop-work order'" in message
    assert "choose a STEP" in refused("none", TEXT="Seen")


def test_a_site_with_no_permit_goes_to_court_and_cannot_appeal_its_order():
    step("notice_to_cease", "04-01", BOUNDARY=layer(box(0, 0, 90, 90)), PARTY="Owner\n1 Road")
    assert "already has a site" in refused("none", BOUNDARY=layer(box(0, 0, 9, 9)))
    assert "choose 105-12(1)a" in refused("stop_work", "04-02", GROUND=2)
    assert "not allowed" in refused("revocation", "04-02")
    referral = notice("cease_and_desist_referral", "04-03")
    assert "Entry 1, April 1, 2024: Notice to cease" in referral
    assert "appeal" not in referral
    step("court_order", "04-10")
    message = refused("appeal", "04-11")
    assert "no appeal of a cease and desist order" in message
    assert "1 (Notice to cease)" in message
    assert visits("2024-04-12") == {"Mill Lane": ("no_permit", 0, None, 0)}


def test_no_interest_is_made_up(permitted):
    step("stop_work", "05-01", GROUND=1)
    step("notice_of_intent", "05-01")
    step("work_done", "05-02", AMOUNT=100.10)
    result = step("bill", "12-01", OUTPUT="bill.pdf")
    assert result["OWED"] == 100.10
    assert result.warned("No interest")
    with zipfile.ZipFile(result["EDITABLE"]) as editable:
        assert "[The village board's rate]" in "".join(
            etree.fromstring(editable.read("content.xml")).itertext()
        )


def test_a_notice_opens_in_word_with_its_blanks_highlighted(permitted):
    result = step("stop_work", "05-01", GROUND=1, TEXT="A <b>fence", OUTPUT="order.docx")
    assert Path(result["EDITABLE"]).name == "order.docx"
    with zipfile.ZipFile(result["OUTPUT"]) as package:
        body = etree.fromstring(package.read("word/document.xml"))
    assert "A <b>fence" in body.itertext()
    assert len(body.findall(".//{*}highlight")) == result["BLANKS"] > 0


def test_a_correction_keeps_what_it_corrects(permitted):
    step("inspection", "04-02", TEXT="In order")
    assert "(REASON)" in refused("none", "05-02", CORRECTS=2)
    step("none", "05-02", CORRECTS=2, REASON="It was May")
    assert "corrected or withdrawn" in refused("none", "06-02", CORRECTS=2, REASON="Stale")
    assert "out of order" in refused("none", CORRECTS=1, WITHDRAW=True, REASON="Another site")
    assert visits("2024-05-03")["Mill Lane"] == ("visited", 0, "2024-06-30", 2)
    step("none", CORRECTS=3, WITHDRAW=True, REASON="Another site")
    assert visits("2024-05-03")["Mill Lane"] == ("overdue", 1, "2024-03-31", 2)
    rows = records(REGISTER, "permit_history")
    assert [(row["corrects"], row["text"]) for row in rows[1:3]] == [
        (None, "In order"),
        (2, "In order"),
    ]


def test_the_visits_are_counted_and_never_replace_the_register():
    step("issue", DATE="2024-02-09", UNTIL="2024-04-15", BOUNDARY=layer(box(0, 0, 90, 90)))
    assert visits("2024-02-08") == {}
    assert "overwrite" in refusal("sitevisits", REGISTER=REGISTER, OUTPUT=REGISTER)
    counts = run("sitevisits", REGISTER=REGISTER, AS_OF="2024-04-01", OUTPUT="visits.gpkg")
    assert (counts["SITES"], counts["OVERDUE"], counts["DUE"]) == (1, 1, 0)


def test_a_register_of_format_1_is_read_unchanged_and_migrates_whole(old_register):
    sql(REGISTER, "ALTER TABLE submittals ADD COLUMN address TEXT DEFAULT 'ours'")
    sql(REGISTER, "CREATE TABLE fees AS SELECT 200 AS paid")
    rows, before = records(REGISTER, "submittals"), Path(REGISTER).read_bytes()
    assert (step("none")["STANDING"], visits("2024-01-01")) == ("no_permit", {})
    assert "an approved plan" in refused("issue", "03-01")
    assert Path(REGISTER).read_bytes() == before
    step("stop_work", "03-01", GROUND=1)
    assert records(REGISTER, "submittals") == rows
    with closing(sqlite3.connect(REGISTER)) as file:
        assert file.execute("SELECT paid FROM fees").fetchall() == [(200,)]
        assert dict(file.execute("SELECT key, value FROM register_info"))["format"] == "2"
    sql(REGISTER, "UPDATE register_info SET value = '3' WHERE key = 'format'")
    assert "format 3" in refused("none")


def test_a_user_s_table_is_never_taken_for_the_history(old_register):
    sql(REGISTER, "CREATE TABLE permit_history AS SELECT 'ours' AS note")
    assert step("none")["STANDING"] == "no_permit"
    assert "'permit_history' of your own" in refused("stop_work", "03-01", GROUND=1)


def test_a_register_of_format_2_opens_whole():
    shutil.unpack_archive(RELEASED / "village_format_2.zip")
    assert step("none", "06-10")["OWED"] == 3686
    sql(REGISTER, "UPDATE permit_history SET step = 'fine' WHERE number = 2")
    assert "no usable 'step' in row 2" in refused("none")


def test_windows_that_write_at_once_lose_nothing(old_register):
    """They also race to migrate it."""

    def refer(number):
        return step("injunction_referral", "04-01", TEXT=str(number))["NUMBER"]

    with ThreadPoolExecutor(4) as windows:
        assert sorted(windows.map(refer, range(8))) == list(range(1, 9))
    assert {row["text"] for row in records(REGISTER, "permit_history")} == set("01234567")


def test_the_review_s_conditions_reach_the_permit_and_an_overlay_keeps_its_standing():
    overlay(plan := submittal(), REGISTER=REGISTER)
    rule("condition", text="Sweep the road daily.")
    sql("review.gpkg", "UPDATE rounds SET decision = 'approved_with_conditions'")
    overlay(plan, REGISTER=REGISTER)
    permit = notice("issue", "03-20", TEXT="No work on Sundays.")
    assert "105-8(f) Sweep the road daily. No work on Sundays." in permit
    overlay(submittal("amended.gpkg", COUNTY="Dane"), REGISTER=REGISTER)
    assert [row["status"] for row in records(REGISTER, "submittals")] == ["under_review"]
    assert step("none", CORRECTS=1, UNTIL="2199-01-01", REASON="Left out")["STANDING"] == "active"


def test_a_stop_work_order_stops_all_construction_activity():
    site = {"REGISTER": "register.gpkg", "SITE_NAME": "Mill Lane", "BOUNDARY": layer(square(99))}
    order = run("permitstep", **site, STEP=7, GROUND=1, OUTPUT="order.pdf")
    assert order["STANDING"] == "stopped"
    assert "stop all construction activity" in " ".join(text_of(order["OUTPUT"]).split())


def test_an_appeal_names_its_entry_and_its_outcome_can_be_corrected(permitted):
    step("stop_work", "05-01", GROUND=1)
    assert step("appeal", "05-03", ENTRY=2)["STANDING"] == "stopped"
    assert "variance" in step("appeal_outcome", "06-01", OUTCOME=UPHELD)["NEXT_STEPS"]
    lifted = step("none", CORRECTS=4, OUTCOME=REVERSED, REASON="The minutes say so")
    assert (lifted["STANDING"], "2025-06-30" in lifted["SUMMARY"]) == ("expired", True)
