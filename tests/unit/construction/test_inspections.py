"""An inspection is done, or late, only where the log shows it. 2 June 2024 was a Sunday."""

import pytest

from erosion_control.core.construction.duties import DutyStatus
from support.construction import Job, gauge, listed, table


@pytest.fixture
def job():
    return Job()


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
def test_an_inspection_must_follow_the_rain(job, read_at, day, at, expected):
    job.work("clearing", "06-05", "06-10")
    job.log("inspection", day, at=at)
    rain = table("Date,Time,Rain (in)", f"2024-06-05,{read_at},1.2")
    assert job.statuses("rain_inspection", "06-10", rain=rain) == [expected]


@pytest.mark.parametrize(
    ("days", "expected"), [(["06-06"], "not_checked"), (["06-04", "06-05", "06-06"], "done")]
)
def test_a_total_of_several_days_may_have_fallen_on_any(job, days, expected):
    job.work("clearing", "06-03", "06-10")
    job.log("inspection", *days)
    rain = table("Start date,End date,Rain (in)", "2024-06-03,2024-06-05,1.2")
    assert job.statuses("rain_inspection", "06-10", rain=rain) == [expected]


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
def test_a_weekly_inspection_is_late_only_if_a_calendar_week_has_none(job, days, as_of, expected):
    job.work("clearing", "06-03", "06-30")
    job.log("inspection", *days)
    found = listed(job.due(as_of), "weekly_inspection")
    assert found[0] == expected
    assert sum(row.endswith(" due") for row in found) <= 1


def test_taking_a_broken_fence_off_a_bare_site_is_neither_its_repair_nor_its_removal(job):
    job.work("clearing", "06-03", "06-30")
    job.log("inspection", "06-10", needs_repair="SF-1, TP-1")
    job.log("inspection", "06-11", removed="SF-1, TP-1")
    found = job.due("06-12")
    for kind in ("repair", "removal"):
        rows = (row for row in found.duties if row["kind"] == kind)
        assert {"SF-1" in row["what"]: row["status"] for row in rows} == {
            True: "not_checked",
            False: "done",
        }


def test_the_village_comes_monthly_and_twice_in_a_winter_with_a_leap_day(job):
    job.log("permit", "2023-09-20", until="12-31")
    job.log("village_inspection", "2023-10-31", "02-29", "02-29", "03-01")
    found = job.due("04-01")
    assert listed(found, "season_visits") == [
        *("2023-09-30 - overdue", "2023-10-31 2023-10-31 done", "03-31 03-01 done", "04-30 - due")
    ]
    assert listed(found, "winter_visits") == ["02-29 - overdue", "02-29 02-29 done"]
    assert listed(found, "permit_expiry") == ["12-31 - upcoming"]


def test_days_left_out_are_gaps_in_a_leap_february_too(job):
    job.schedule(clearing=("02-25", "03-30"))
    rain = table("date,inches", "2/26/2024,0", "2/28/2024,0.75", "3/1/2024,0", "3/2/2024,0")
    found = job.due("03-05", rain=rain)
    assert listed(found, "rain_inspection", "arose", "due") == ["02-28 02-29"]
    assert listed(found, "rain_gap", "arose") == ["02-25", "02-27", "02-29", "03-03"]
    assert "2024-03-05" in listed(found, "rain_gap", "basis")[-1]


def test_with_no_dates_the_rains_are_still_listed(job):
    found = job.due("06-05", rain=gauge("06-01", "06-07", {"06-03": 0.5, "06-06": 1}))
    assert listed(found, "rain_inspection", "arose", "status") == ["06-03 not_checked"]
    assert found.obligations.count(DutyStatus.OVERDUE) == 0
    assert found.warned("work begins")
