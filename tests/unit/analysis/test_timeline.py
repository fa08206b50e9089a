"""The figures of each stage, on work of 80 by 60 ft."""

from datetime import date
from itertools import pairwise

import pytest

from erosion_control.core.analysis.timeline import timeline_of
from erosion_control.core.documents.stage_layers import stage_covers_table, stages_table
from support.control_sites import FENCE, ONE_SUMMER, U, fenced_cover, on_slope, scheduled

ACRES = 80 * 60 / 43_560
COVER = fenced_cover(("05-03", "bare"), ("07-14", "seed_and_mulch"), ("09-14", "end"))


def test_the_ground_is_uncaught_until_its_fence_is_in():
    analysis = scheduled(ONE_SUMMER, (U, "silt_fence", {"date_in": "2027-06-12"}), **COVER).analysis
    timeline = timeline_of(analysis)
    rows = [row for _, row in stages_table(timeline).rows]
    assert rows[0]["starts"] == "2027-05-03"
    assert all(one["ends"] == other["starts"] for one, other in pairwise(rows))
    for row in rows:
        is_bare, is_loose = row["starts"] < "2027-07-14", row["starts"] < "2027-06-12"
        assert row["bare_acres"] == pytest.approx(ACRES * is_bare, abs=1e-4)
        assert row["uncaught_acres"] == pytest.approx(ACRES * is_loose, abs=1e-4)
    assert timeline.stages[0].uncaught.area == pytest.approx(4800, rel=0.01)

    so_far = [timeline.tons_before(date(2027, 5, day)) for day in (3, 10, 20)]
    assert 0 == so_far[0] < so_far[1] < so_far[2] < timeline.tons
    assert timeline.tons_before(timeline.stages[-1].span.ends) == pytest.approx(timeline.tons)

    covers = [row for _, row in stage_covers_table(timeline, analysis.plan).rows]
    for number in range(1, len(rows) + 1):
        acres = sum(each["acres"] for each in covers if each["stage"] == number)
        assert acres == pytest.approx(ACRES, abs=1e-3)


def test_what_cannot_be_measured_is_null_and_says_what_to_give():
    timeline = timeline_of(scheduled(ONE_SUMMER, FENCE, existing=None, proposed=None).analysis)
    first = timeline.stages[0]
    assert (first.bare_acres, first.uncaught_acres, first.tons) == (
        pytest.approx(ACRES),
        None,
        None,
    )
    assert timeline.tons is timeline.tons_before(date(2027, 6, 1)) is None
    assert "Give a DEM." in timeline.gaps[0]


def test_undated_work_has_no_stages():
    timeline = timeline_of(on_slope(FENCE).analysis)
    assert (timeline.stages, timeline.tons) == ((), None)
    assert "CONSTRUCTION" in timeline.problem
