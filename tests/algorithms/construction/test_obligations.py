"""`obligations`: from a plan's schedule, its log and the rain. Dates were counted on a calendar."""

import csv
import re
from decimal import Decimal
from pathlib import Path

import pytest

from support.construction import days, gauge, listed, table
from support.permits import due, log, plan_for
from support.plans import add, copied, sql
from support.running import refusal, rows_of, run

SIGNED = {"PERSON": "Inspector", "PHASE": "Grading", "GOOD": "SF-1"}
MILLIMETRES = 2


@pytest.fixture
def plan(unstarted_job):
    return copied(unstarted_job)


def work(plan, activity, first, last, **more):
    log(plan, "work", first, until=last, activity=activity, **more)


def test_a_schedule_alone_gives_the_season(plan):
    plan_for(
        plan, clearing=("05-01", "05-10"), final_grading=("05-11", "05-20"),
        stabilization=("05-25", "05-26"),
    )  # fmt: skip
    found = due(plan, "04-29")
    assert listed(found, "start_notice", "arose", "due", "status") == ["04-29 05-01 due"]
    assert listed(found, "weekly_inspection") == [f"05-{n:02} - upcoming" for n in (8, 15, 22)]
    assert listed(found, "rain_inspection") == ["- - not_checked"]
    assert (found["OVERDUE"], found["RAIN_INSPECTIONS"]) == (0, None)
    later = due(plan, "12-31", RAIN=gauge("04-30", "05-27", {"04-30": 1, "05-09": 1, "05-27": 1}))
    assert listed(later, "weekly_inspection", "status", "source") == ["overdue schedule"] * 3
    assert listed(later, "rain_inspection") == ["05-10 - overdue"]
    assert listed(later, "start_notice") == ["05-01 - overdue"]
    assert listed(later, "final_cover") == ["05-27 - not_checked"]
    assert later.duties[0]["status"] == "overdue"


def test_a_schedule_of_cover_alone_gives_it_too(plan):
    add(plan, "cover_schedule", starts="2024-05-01", cover="bare")
    add(plan, "cover_schedule", starts="2024-05-16", cover="end")
    found = due(plan, "05-15", RAIN=gauge("05-01", "05-15", {"05-14": 0.5}))
    assert listed(found, "weekly_inspection") == ["05-08 - overdue", "05-15 - due"]
    assert listed(found, "rain_inspection") == ["05-15 - due"]


def test_inspections_run_from_the_last_and_each_missed_week_counts(plan):
    plan_for(plan, clearing=("04-01", "04-05"))
    work(plan, "clearing", "05-01", "06-20")
    log(plan, "notice", "04-30")
    *_, withdrawn, _ = log(plan, "inspection", "05-08", "05-16", "06-06", "05-22", "06-21")
    run("logentry", PLAN=plan, CORRECTS=withdrawn, WITHDRAW=True, REASON="Another site's")
    run("logentry", PLAN=plan, KIND="village_inspection", DATE="2024-05-23", **SIGNED)
    wet = dict.fromkeys(("05-07", "05-14", "05-20"), 0.6)
    found = due(plan, "06-20", RAIN=gauge("05-01", "06-20", wet))
    assert listed(found, "start_notice", "due", "status", "source") == ["05-01 done log"]
    assert listed(found, "weekly_inspection") == [
        *("05-08 05-08 done", "05-15 05-16 done", "05-23 - overdue", "05-30 - overdue"),
        *("06-06 06-06 done", "06-13 - overdue", "06-20 - due", "06-27 - upcoming"),
    ]
    assert listed(found, "rain_inspection") == [
        *("05-08 05-08 done", "05-15 05-16 done_late", "05-21 - overdue")
    ]


def test_repairs_take_24_hours_or_what_the_village_allows(plan):
    log(plan, "inspection", "05-01", at="09:00", needs_repair="SF-1, TP-1", off_site_damage="Silt")
    log(plan, "repair", "05-02", at="09:00", good="SF-1")
    log(plan, "repair", "05-02", at="09:30", good="TP-1")
    log(plan, "repair", "05-02", at="08:00", off_site_damage="Swept")
    log(plan, "village_inspection", "05-10", needs_repair="SF-1, TP-1", off_site_damage="Rills")
    log(plan, "extension", "05-11", until="05-15", needs_repair="SF-1")
    log(plan, "inspection", "05-12", needs_repair="TP-1")
    log(plan, "repair", "05-15", good="SF-1")
    log(plan, "repair", "05-15", off_site_damage="Regraded")
    log(plan, "inspection", "05-16", off_site_damage="Mud on the road")
    log(plan, "repair", "05-16", good="SF-1", off_site_damage="None")
    found = due(plan, "05-18")
    assert sorted(row.split()[-3:] for row in listed(found, "repair", "what", "due", "status")) == [
        *(["SF-1", "05-02", "done"], ["SF-1", "05-15", "done"]),
        *(["TP-1", "05-02", "done_late"], ["TP-1", "05-11", "overdue"]),
    ]
    assert listed(found, "off_site_repair") == [
        *("05-02 05-02 done", "05-11 05-15 done_late", "05-17 - overdue")
    ]


def test_a_pile_is_overdue_only_once_it_cannot_have_been_worked(plan):
    sql(plan, "UPDATE stockpiles SET date_in = '2024-05-01'")
    plan_for(plan, rough_grading=("05-01", "05-31"))
    assert listed(due(plan, "06-14"), "idle_pile") == ["05-15 - not_checked"]
    assert listed(due(plan, "06-15"), "idle_pile") == ["05-15 - overdue"]


def test_the_figures_are_the_rule_set_s(plan):
    plan_for(plan, clearing=("05-01", "05-30"))
    Path("rules.toml").write_text(
        "format = 1\n[weekly_inspection]\nlimit_days = 14\n[rain_depth]\nlimit_in = 0.25\n"
        "[rain_inspection]\nlimit_hours = 48\n[season_start]\nlimit_month = 6\n"
    )
    found = due(plan, "05-02", RULES="rules.toml", RAIN=gauge("05-01", "05-02", {"05-02": 0.25}))
    assert listed(found, "weekly_inspection", "due")[0] == "05-15"
    assert listed(found, "rain_inspection", "due") == ["05-04"]
    assert listed(found, "winter_visits", "due") == ["05-31"] * 2


def test_a_slip_in_a_year_is_refused(plan):
    plan_for(plan, clearing=("1924-05-01", "05-30"))
    assert "1924-05-01" in refusal("obligations", PLAN=plan)


def test_the_calendar_keeps_to_rfc_5545(plan):
    plan_for(plan, clearing=("05-01", "05-30"))
    log(plan, "inspection", "05-02", off_site_damage="Silt; mud, \\ and\n" + "é" * 90)
    found = due(plan, "05-02", CALENDAR=str(Path("due.ics").absolute()))
    content = Path("due.ics").read_bytes()
    lines = content.removesuffix(b"\r\n").split(b"\r\n")
    assert all(len(line) <= 75 and "\n" not in line.decode() for line in lines)
    text = content.decode().replace("\r\n ", "")
    assert "Silt\\; mud\\, \\\\ and\\n" + "é" * 90 in text
    events = re.findall(r"BEGIN:VEVENT.*?END:VEVENT", text, re.DOTALL)
    (repair,) = (event for event in events if "Silt\\;" in event)
    assert "DTSTART;VALUE=DATE:20240503\r\nDTEND;VALUE=DATE:20240504" in repair
    assert re.findall(r"TRIGGER:(\S+)", repair) == ["-PT16H", "PT8H"]
    ids = re.findall(r"UID:(\S+)", text)
    assert len(set(ids)) == len(events)
    output = str(Path("due.csv").absolute())
    again = run("obligations", PLAN=plan, AS_OF="2024-05-04", OUTPUT=output)
    assert set(ids) <= set(re.findall(r"UID:(\S+)", Path(again["CALENDAR"]).read_text("utf-8")))
    assert {row["key"] for row in rows_of(output)} == {row["key"] for row in found.duties}


@pytest.fixture
def june(plan):
    plan_for(plan, clearing=("06-01", "06-30"))
    return plan


def rains(found):
    return listed(found, "rain_inspection", "arose", "rain_in")


def test_the_2024_season_at_milwaukee(plan, data):
    record = data / "rain" / "milwaukee_daily.csv"
    with record.open(newline="") as file:
        expected = [
            row["date"][5:]
            for row in csv.DictReader(file)
            if "2024-04-01" <= row["date"] <= "2024-10-31" and Decimal(row["PRCP"]) * 1000 >= 495
        ]
    plan_for(plan, rough_grading=("04-01", "10-24"), stabilization=("10-25", "10-31"))
    found = due(plan, "12-31", RAIN=str(record))
    assert listed(found, "rain_inspection", "arose") == expected
    assert "06-03 0.5" in rains(found)
    assert (found["RAIN_INSPECTIONS"], found["RAIN_GAPS"]) == (len(expected), 0)


def test_a_unit_in_doubt_is_said_and_can_be_chosen(june):
    rain = table(
        "date,rain", *map("{},{}".format, days("06-01", "06-07"), (0, 0.6, 0, 2.5, 0, 0, 0))
    )
    guessed = due(june, "06-07", RAIN=rain)
    assert guessed["RAIN_INSPECTIONS"] == 2
    assert guessed.warned("inches", "RAIN_UNIT")
    chosen = due(june, "06-07", RAIN=rain, RAIN_UNIT=MILLIMETRES)
    assert (chosen["RAIN_INSPECTIONS"], chosen.log.warnings) == (0, [])


def test_one_of_several_stations_must_be_named(june):
    rain = table(
        "STATION,NAME,DATE,PRCP", "US1,OAK,2024-06-01,0.75", 'US2,"ELM, WI",2024-06-01,0.61'
    )
    assert "US1 OAK and US2 ELM" in refusal("obligations", PLAN=june, RAIN=rain)
    assert rains(due(june, "06-01", RAIN=rain, STATION="elm")) == ["06-01 0.61"]


def test_the_rain_is_never_overwritten(june):
    rain = gauge("06-01", "06-07", {})
    assert "overwrite" in refusal("obligations", PLAN=june, RAIN=rain, OUTPUT=rain)
    assert Path(rain).read_text().startswith("Date,Rain")
