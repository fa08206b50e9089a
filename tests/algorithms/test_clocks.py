"""A duty is done, or late, only where the log shows it. 2 June 2024 was a Sunday."""

import pytest

from support.inputs import layer, square
from support.permits import due, gauge, listed, log, plan_for, table
from support.plans import copied, sql
from support.printed import text_of
from support.running import run


@pytest.fixture
def plan(unstarted_job):
    return copied(unstarted_job)


def work(plan, activity, first, last=None, **more):
    log(plan, "work", first, until=last, activity=activity, **more)


def statuses(plan, kind, as_of, **more):
    return listed(due(plan, as_of, **more), kind, "status")


@pytest.mark.parametrize(
    ("resumed", "expected"), [("06-18", ["due"]), ("06-19", ["done_late", "due"])]
)
def test_14_idle_days_of_a_pile_are_not_more_than_14(plan, resumed, expected):
    work(plan, "rough_grading", "06-03", good="A")
    work(plan, "rough_grading", resumed, good="A")
    assert statuses(plan, "idle_pile", "06-20") == expected


@pytest.mark.parametrize(("day", "expected"), [("06-18", "done"), ("06-19", "done_late")])
def test_taking_a_pile_away_is_work_on_it(plan, day, expected):
    work(plan, "rough_grading", "06-03", good="A")
    log(plan, "inspection", day, removed="A")
    assert statuses(plan, "idle_pile", "06-30") == [expected]


@pytest.mark.parametrize(
    ("cover", "expected"),
    [
        ({"at": "16:00", "good": "A"}, "done"),
        ({"at": "08:00", "good": "A"}, "overdue"),
        ({"at": "16:00", "needs_repair": "A"}, "overdue"),
    ],
)
def test_a_pile_s_cover_must_be_sound_and_follow_its_last_work(plan, cover, expected):
    work(plan, "rough_grading", "06-03", at="13:00", good="A")
    log(plan, "stabilized", "06-03", **cover)
    assert statuses(plan, "idle_pile", "06-30") == [expected]


def test_a_pile_that_may_have_lain_idle_is_not_done_by_a_late_cover(plan):
    log(plan, "stabilized", "06-05", good="A")
    assert statuses(plan, "idle_pile", "06-30") == ["not_checked"]
    plan_for(plan, rough_grading=("05-01", "05-31"))
    sql(plan, "UPDATE stockpiles SET date_in = '2024-05-01'")
    assert statuses(plan, "idle_pile", "06-30") == ["not_checked"]
    sql(plan, "UPDATE stockpiles SET date_in = '2024-05-22'")
    assert statuses(plan, "idle_pile", "06-30") == ["done"]


def test_a_pile_s_clock_runs_from_when_it_is_first_seen(plan):
    work(plan, "clearing", "05-01")
    log(plan, "inspection", "05-01", good="A")
    work(plan, "rough_grading", "06-03", good="A")
    assert statuses(plan, "idle_pile", "06-04") == ["done_late", "due"]


@pytest.mark.parametrize(("resumed", "expected"), [("06-19", []), ("06-20", ["done_late"])])
def test_rain_on_the_15th_idle_day_is_not_counted(plan, resumed, expected):
    work(plan, "clearing", "06-03")
    work(plan, "rough_grading", resumed, "06-21")
    rain = gauge("06-03", "06-21", {"06-18": 0.8})
    assert statuses(plan, "idle_ground", "06-21", RAIN=rain) == expected


@pytest.mark.parametrize(("recorded", "expected"), [("06-03", ["not_checked"]), ("07-31", [])])
def test_work_logged_ahead_of_time_does_not_show_that_the_ground_was_worked(
    plan, recorded, expected
):
    work(plan, "clearing", "06-03", "07-31", recorded=f"2024-{recorded}T17:00:00-05:00")
    assert statuses(plan, "idle_ground", "07-31") == expected
    assert statuses(plan, "idle_ground", "06-17") == []


@pytest.mark.parametrize(
    ("read_at", "day", "at", "expected"),
    [
        ("", "06-05", "00:30", "overdue"),
        ("", "06-05", "16:00", "not_checked"),
        ("", "06-05", None, "not_checked"),
        ("", "06-06", "07:00", "done"),
        ("", "06-07", "07:00", "done_late"),
        ("7:00 AM", "06-05", "16:00", "done"),
        ("5 pm", "06-05", "16:00", "overdue"),
        ("0700", "06-06", "07:00", "done"),
        ("07:00", "06-06", "07:30", "done_late"),
    ],
)
def test_an_inspection_must_follow_the_rain(plan, read_at, day, at, expected):
    work(plan, "clearing", "06-05", "06-10")
    log(plan, "inspection", day, at=at)
    rain = table("Date,Time,Rain (in)", f"2024-06-05,{read_at},1.2")
    assert statuses(plan, "rain_inspection", "06-10", RAIN=rain) == [expected]


@pytest.mark.parametrize(
    ("days", "expected"), [(["06-06"], "not_checked"), (["06-04", "06-05", "06-06"], "done")]
)
def test_a_total_of_several_days_may_have_fallen_on_any(plan, days, expected):
    work(plan, "clearing", "06-03", "06-10")
    log(plan, "inspection", *days)
    rain = table("Start date,End date,Rain (in)", "2024-06-03,2024-06-05,1.2")
    assert statuses(plan, "rain_inspection", "06-10", RAIN=rain) == [expected]


@pytest.mark.parametrize(
    ("days", "as_of", "expected"),
    [
        (["06-03", "06-15"], "06-15", "06-10 06-15 done"),
        (["06-03", "06-16"], "06-16", "06-10 06-16 done_late"),
        (["06-03"], "06-15", "06-10 - due"),
        (["06-03"], "06-16", "06-10 - overdue"),
        (["06-10"], "06-11", "06-10 06-10 done"),
        (["06-11"], "06-11", "06-10 06-11 done_late"),
    ],
)
def test_a_weekly_inspection_is_late_only_if_a_calendar_week_has_none(plan, days, as_of, expected):
    work(plan, "clearing", "06-03", "06-30")
    log(plan, "inspection", *days)
    found = listed(due(plan, as_of), "weekly_inspection")
    assert found[0] == expected
    assert sum(row.endswith(" due") for row in found) <= 1


@pytest.mark.parametrize(
    ("graded", "covered", "expected"),
    [
        ("Phase 1", ["Seeding in phase 1"], "done"),
        ("Phase 1", ["Seeding in phase 2"], "overdue"),
        ("Phase 1", ["Phase 3"], "overdue"),
        ("", ["2"], "not_checked"),
        ("", ["1", "2"], "done"),
        ("", ["Seeding"], "done"),
    ],
)
def test_one_phase_s_cover_is_not_another_s(plan, graded, covered, expected):
    for phase in "12":
        plan_for(plan, phase, clearing=("05-01", "05-02"))
    work(plan, "final_grading", "05-03", "05-10", phase=graded)
    for phase in covered:
        log(plan, "stabilized", "05-12", activity="stabilization", phase=phase)
    assert statuses(plan, "final_cover", "05-20") == [expected]


def test_taking_a_broken_fence_off_a_bare_site_is_neither_its_repair_nor_its_removal(plan):
    work(plan, "clearing", "06-03", "06-30")
    log(plan, "inspection", "06-10", needs_repair="SF-1, TP-1")
    log(plan, "inspection", "06-11", removed="SF-1, TP-1")
    found = due(plan, "06-12")
    for kind in ("repair", "removal"):
        rows = (row for row in found.duties if row["kind"] == kind)
        assert {"SF-1" in row["what"]: row["status"] for row in rows} == {
            True: "not_checked",
            False: "done",
        }


def test_the_grass_that_was_there_before_the_work_is_no_final_cover(plan):
    plan_for(plan, clearing=("06-03", "06-30"))
    log(plan, "cover", "05-01", percent=95)
    assert statuses(plan, "perennial_cover", "07-01") != ["done"]
    log(plan, "cover", "09-01", percent=95)
    assert statuses(plan, "perennial_cover", "09-01") == ["done"]


@pytest.mark.parametrize(
    ("renewed", "expected"), [("06-01", ["upcoming"]), ("06-02", ["done_late", "upcoming"])]
)
def test_a_renewal_does_not_hide_that_the_permit_had_run_out(plan, renewed, expected):
    log(plan, "permit", "05-01", until="05-31")
    log(plan, "permit", renewed, until="12-31")
    assert statuses(plan, "permit_expiry", "06-10") == expected


def test_a_stop_work_order_stops_all_construction_activity():
    site = {"REGISTER": "register.gpkg", "SITE_NAME": "Mill Lane", "BOUNDARY": layer(square(99))}
    order = run("permitstep", **site, STEP=7, GROUND=1, OUTPUT="order.pdf")
    assert order["STANDING"] == "stopped"
    assert "stop all construction activity" in " ".join(text_of(order["OUTPUT"]).split())
