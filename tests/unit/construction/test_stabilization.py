"""The days that piles and bare ground may lie idle or uncovered, under 105-7."""

import pytest
from shapely import box

from support.construction import Job, gauge, listed
from support.in_memory import layer


@pytest.fixture
def job():
    return Job()


@pytest.mark.parametrize(
    ("resumed", "expected"), [("06-18", ["due"]), ("06-19", ["done_late", "due"])]
)
def test_14_idle_days_of_a_pile_are_not_more_than_14(job, resumed, expected):
    job.work("rough_grading", "06-03", good="A")
    job.work("rough_grading", resumed, good="A")
    assert job.statuses("idle_pile", "06-20") == expected


@pytest.mark.parametrize(("day", "expected"), [("06-18", "done"), ("06-19", "done_late")])
def test_taking_a_pile_away_is_work_on_it(job, day, expected):
    job.work("rough_grading", "06-03", good="A")
    job.log("inspection", day, removed="A")
    assert job.statuses("idle_pile", "06-30") == [expected]


@pytest.mark.parametrize(
    ("cover", "expected"),
    [
        ({"at": "16:00", "good": "A"}, "done"),
        ({"at": "08:00", "good": "A"}, "overdue"),
        ({"at": "16:00", "needs_repair": "A"}, "overdue"),
    ],
)
def test_a_pile_s_cover_must_be_sound_and_follow_its_last_work(job, cover, expected):
    job.work("rough_grading", "06-03", at="13:00", good="A")
    job.log("stabilized", "06-03", **cover)
    assert job.statuses("idle_pile", "06-30") == [expected]


def test_a_pile_that_may_have_lain_idle_is_not_done_by_a_late_cover(job):
    job.log("stabilized", "06-05", good="A")
    assert job.statuses("idle_pile", "06-30") == ["not_checked"]
    job.schedule(rough_grading=("05-01", "05-31"))
    job.pile_placed = "2024-05-01"
    assert job.statuses("idle_pile", "06-30") == ["not_checked"]
    job.pile_placed = "2024-05-22"
    assert job.statuses("idle_pile", "06-30") == ["done"]


def test_a_pile_s_clock_runs_from_when_it_is_first_seen(job):
    job.work("clearing", "05-01")
    job.log("inspection", "05-01", good="A")
    job.work("rough_grading", "06-03", good="A")
    assert job.statuses("idle_pile", "06-04") == ["done_late", "due"]


@pytest.mark.parametrize(("resumed", "expected"), [("06-19", []), ("06-20", ["done_late"])])
def test_rain_on_the_15th_idle_day_is_not_counted(job, resumed, expected):
    job.work("clearing", "06-03")
    job.work("rough_grading", resumed, "06-21")
    rain = gauge("06-03", "06-21", {"06-18": 0.8})
    assert job.statuses("idle_ground", "06-21", rain=rain) == expected


@pytest.mark.parametrize(("recorded", "expected"), [("06-03", ["not_checked"]), ("07-31", [])])
def test_work_logged_ahead_of_time_does_not_show_that_the_ground_was_worked(
    job, recorded, expected
):
    job.work("clearing", "06-03", "07-31", recorded=f"2024-{recorded}T17:00:00-05:00")
    assert job.statuses("idle_ground", "07-31") == expected
    assert job.statuses("idle_ground", "06-17") == []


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
def test_one_phase_s_cover_is_not_another_s(job, graded, covered, expected):
    for phase in "12":
        job.schedule(phase, clearing=("05-01", "05-02"))
    job.work("final_grading", "05-03", "05-10", phase=graded)
    for phase in covered:
        job.log("stabilized", "05-12", activity="stabilization", phase=phase)
    assert job.statuses("final_cover", "05-20") == [expected]


@pytest.mark.parametrize(
    ("late", "status"), [(0, "done"), (1, "done_late"), (9, "overdue")], ids=str
)
def test_the_7_14_and_30_day_limits(job, late, status):
    job.layers["land_cover"] = layer(box(400, 0, 500, 200), cover=["cropland"])
    job.layers["site"].append(box(400, 0, 500, 200))
    job.log("permit", "04-21", until="05-21")
    job.log("notice", f"05-{3 + late:02}")
    job.work("clearing", "05-01", "05-07", good="A")
    job.work("final_grading", "05-08", "05-14")
    done = f"05-{21 + late}"
    job.log("stabilized", done, activity="stabilization")
    job.log("stabilized", done, activity="cropland")
    job.log("stabilized", done, good="A")
    job.log("terminated", done)
    found = job.due("05-22")
    for kind in ("final_cover", "cropland_cover", "idle_pile", "permit_expiry"):
        assert listed(found, kind, "due", "status", "source") == [f"05-21 {status} log"], kind
    assert listed(found, "start_notice", "status") == ["done_late" if late else "done"]


def test_idle_ground_does_not_count_days_lost_to_rain(job):
    job.work("clearing", "05-01", "05-05")
    job.work("rough_grading", "05-20", "05-31")
    job.work("building", "06-01", "06-30")
    job.log("stabilized", "06-16", activity="temporary_cover")
    job.work("utilities", "07-01", "07-02")
    assert listed(job.due("07-17"), "idle_ground") == ["06-14 06-16 done_late", "07-16 - overdue"]
    rain = gauge("05-01", "07-17", {"06-02": 0.5, "06-15": 1, "07-04": 0.5, "07-05": 0.49})
    found = job.due("07-17", rain=rain)
    assert listed(found, "idle_ground") == ["06-16 06-16 done", "07-17 - due"]


def test_each_phase_has_its_own_final_grading(job):
    job.schedule("1", final_grading=("05-01", "05-10"))
    job.schedule("2", final_grading=("05-01", "05-12"))
    job.log("stabilized", "05-16", activity="stabilization", phase="Phase 2")
    assert listed(job.due("05-20"), "final_cover") == ["05-17 - overdue", "05-19 05-16 done"]
