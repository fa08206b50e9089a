"""What a permit asks during construction. Dates are in 2024, and were counted on a calendar."""

import re
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from qgis.PyQt.QtCore import QDate, QEventLoop, Qt
from qgis.PyQt.QtWidgets import QWidget
from shapely import box

from erosion_control.ui.designer import log_page
from erosion_control.ui.designer.session import PlanSession
from erosion_control.workflows.edit_plan import open_plan
from support.permits import due, gauge, listed, log, plan_for
from support.plans import add, copied, sql
from support.running import refusal, rows_of, run

SIGNED = {"PERSON": "Inspector", "PHASE": "Grading", "GOOD": "SF-1"}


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
    assert sorted(listed(found, "repair", "what", "due", "status")) == [
        *("Repair SF-1 05-02 done", "Repair SF-1 05-15 done"),
        *("Repair TP-1 05-02 done_late", "Repair TP-1 05-11 overdue"),
    ]
    assert listed(found, "off_site_repair") == [
        *("05-02 05-02 done", "05-11 05-15 done_late", "05-17 - overdue")
    ]


@pytest.mark.parametrize(
    ("late", "status"), [(0, "done"), (1, "done_late"), (9, "overdue")], ids=str
)
def test_the_7_14_and_30_day_limits(plan, late, status):
    add(plan, "land_cover", box(400, 0, 500, 200), cover="cropland")
    add(plan, "site", box(400, 0, 500, 200))
    log(plan, "permit", "04-21", until="05-21")
    log(plan, "notice", f"05-{3 + late:02}")
    work(plan, "clearing", "05-01", "05-07", good="A")
    work(plan, "final_grading", "05-08", "05-14")
    done = f"05-{21 + late}"
    log(plan, "stabilized", done, activity="stabilization")
    log(plan, "stabilized", done, activity="cropland")
    log(plan, "stabilized", done, good="A")
    log(plan, "terminated", done)
    found = due(plan, "05-22")
    for kind in ("final_cover", "cropland_cover", "idle_pile", "permit_expiry"):
        assert listed(found, kind, "due", "status", "source") == [f"05-21 {status} log"], kind
    assert listed(found, "start_notice", "status") == ["done_late" if late else "done"]


def test_idle_ground_does_not_count_days_lost_to_rain(plan):
    work(plan, "clearing", "05-01", "05-05")
    work(plan, "rough_grading", "05-20", "05-31")
    work(plan, "building", "06-01", "06-30")
    log(plan, "stabilized", "06-16", activity="temporary_cover")
    work(plan, "utilities", "07-01", "07-02")
    assert listed(due(plan, "07-17"), "idle_ground") == ["06-14 06-16 done_late", "07-16 - overdue"]
    rain = gauge("05-01", "07-17", {"06-02": 0.5, "06-15": 1, "07-04": 0.5, "07-05": 0.49})
    found = due(plan, "07-17", RAIN=rain)
    assert listed(found, "idle_ground") == ["06-16 06-16 done", "07-17 - due"]


def test_a_pile_is_overdue_only_once_it_cannot_have_been_worked(plan):
    sql(plan, "UPDATE stockpiles SET date_in = '2024-05-01'")
    plan_for(plan, rough_grading=("05-01", "05-31"))
    assert listed(due(plan, "06-14"), "idle_pile") == ["05-15 - not_checked"]
    assert listed(due(plan, "06-15"), "idle_pile") == ["05-15 - overdue"]


def test_each_phase_has_its_own_final_grading(plan):
    plan_for(plan, "1", final_grading=("05-01", "05-10"))
    plan_for(plan, "2", final_grading=("05-01", "05-12"))
    log(plan, "stabilized", "05-16", activity="stabilization", phase="Phase 2")
    assert listed(due(plan, "05-20"), "final_cover") == ["05-17 - overdue", "05-19 05-16 done"]


def test_the_village_comes_monthly_and_twice_in_a_winter_with_a_leap_day(plan):
    log(plan, "permit", "2023-09-20", until="12-31")
    log(plan, "village_inspection", "2023-10-31", "02-29", "02-29", "03-01")
    found = due(plan, "04-01")
    assert listed(found, "season_visits") == [
        *("2023-09-30 - overdue", "2023-10-31 2023-10-31 done", "03-31 03-01 done", "04-30 - due")
    ]
    assert listed(found, "winter_visits") == ["02-29 - overdue", "02-29 02-29 done"]
    assert listed(found, "permit_expiry") == ["12-31 - upcoming"]


def test_termination_needs_70_percent_cover_and_each_temporary_control_out(plan):
    work(plan, "final_grading", "05-01", "05-02")
    log(plan, "cover", "06-01", percent=69.9)
    log(plan, "cover", "06-10", percent=70)
    log(plan, "inspection", "06-11", removed="TP-1")
    log(plan, "inspection", "06-13", removed="SF-1")
    assert listed(due(plan, "06-09"), "perennial_cover") == ["- - due"]
    found = due(plan, "06-12")
    assert listed(found, "perennial_cover") == ["- 06-10 done"]
    assert listed(found, "removal") == ["- - due", "- 06-11 done"]
    assert listed(found, "termination_request", "basis") == ["It still needs the removal of SF-1."]
    found = due(plan, "09-01")
    assert listed(found, "termination_request") == ["- - due"]
    assert listed(found, "weekly_inspection", "done")[-1] == "06-13"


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


def test_the_dialog_has_the_overdue_first_exports_and_remembers_the_rain(plan, monkeypatch):
    plan_for(plan, clearing=("05-01", "05-30"))
    log(plan, "notice", "04-30")
    window, rain = QWidget(), gauge("05-01", "05-05", {"05-02": 0.5})
    session = PlanSession(MagicMock(), window)
    session.plan, _ = open_plan(Path(plan))
    monkeypatch.setattr(
        log_page, "ask_save_path", lambda parent, title, suggested, kinds: suggested
    )

    def settled(dialog):
        loop = QEventLoop()
        dialog.runner.busy_changed.connect(lambda is_busy: is_busy or loop.quit())
        loop.exec()
        return dialog

    dialog = log_page.ObligationsDialog(session, window)
    dialog.as_of.setDate(QDate(2024, 5, 5))
    dialog.rain.setFilePath(rain)
    top = settled(dialog).table.topLevelItem(0)
    assert [top.text(n) for n in range(3)] == ["Overdue", "2024-05-03", "Inspection after rain"]
    weekly = dialog.table.findItems("Weekly inspection", Qt.MatchFlag.MatchExactly, 2)
    assert [(row.text(0), row.childCount() > 0) for row in weekly] == [
        ("Due", False),
        ("Upcoming", True),
    ]
    dialog.export_table.click()
    dialog.export_calendar.click()
    assert rows_of("plan_due.csv")[0]["key"] == "rain_inspection/2024-05-02"
    assert Path("plan_due.ics").read_bytes().startswith(b"BEGIN:VCALENDAR\r\n")
    assert settled(log_page.ObligationsDialog(session, window)).rain.filePath() == rain
