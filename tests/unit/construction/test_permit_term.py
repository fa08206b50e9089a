"""When a permit runs out, and what it takes to end it."""

import pytest

from support.construction import Job, listed


@pytest.fixture
def job():
    return Job()


def test_the_grass_that_was_there_before_the_work_is_no_final_cover(job):
    job.schedule(clearing=("06-03", "06-30"))
    job.log("cover", "05-01", percent=95)
    assert job.statuses("perennial_cover", "07-01") != ["done"]
    job.log("cover", "09-01", percent=95)
    assert job.statuses("perennial_cover", "09-01") == ["done"]


@pytest.mark.parametrize(
    ("renewed", "expected"), [("06-01", ["upcoming"]), ("06-02", ["done_late", "upcoming"])]
)
def test_a_renewal_does_not_hide_that_the_permit_had_run_out(job, renewed, expected):
    job.log("permit", "05-01", until="05-31")
    job.log("permit", renewed, until="12-31")
    assert job.statuses("permit_expiry", "06-10") == expected


def test_termination_needs_70_percent_cover_and_each_temporary_control_out(job):
    job.work("final_grading", "05-01", "05-02")
    job.log("cover", "06-01", percent=69.9)
    job.log("cover", "06-10", percent=70)
    job.log("inspection", "06-11", removed="TP-1")
    job.log("inspection", "06-13", removed="SF-1")
    assert listed(job.due("06-09"), "perennial_cover") == ["- - due"]
    found = job.due("06-12")
    assert listed(found, "perennial_cover") == ["- 06-10 done"]
    assert listed(found, "removal") == ["- - due", "- 06-11 done"]
    [waiting_for] = listed(found, "termination_request", "basis")
    assert [each in waiting_for for each in ("SF-1", "TP-1", "cover")] == [True, False, False]
    found = job.due("09-01")
    assert listed(found, "termination_request") == ["- - due"]
    assert listed(found, "weekly_inspection", "done")[-1] == "06-13"
