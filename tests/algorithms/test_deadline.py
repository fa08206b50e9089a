"""Business days, against dates counted on a calendar and against numpy's own count."""

from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from qgis.PyQt.QtCore import QDate

from support.running import refusal, run


@pytest.mark.parametrize(
    ("inputs", "due"),
    [
        ({"RECEIVED": "2027-03-01"}, "2027-04-05"),
        ({"RECEIVED": QDate(2027, 3, 1), "RESUBMITTAL": True}, "2027-03-22"),
        # A Saturday is day 0, so Monday is day 1.
        ({"RECEIVED": "3/6/2027"}, "2027-04-09"),
        ({"RECEIVED": "2026-12-01"}, "2027-01-07"),
        ({"RECEIVED": "2026-12-01", "CLOSED": "none"}, "2027-01-05"),
        ({"RECEIVED": "2026-12-01", "CLOSED": "2026-12-24, 2026-12-26"}, "2027-01-06"),
        # Christmas 2027 and New Year's Day 2028 are Saturdays, kept on the Fridays before.
        ({"RECEIVED": "2027-12-10", "RESUBMITTAL": "yes"}, "2028-01-04"),
        ({"RECEIVED": "2027-05-28"}, "2027-07-06"),
        ({"RECEIVED": "2027-09-03", "RESUBMITTAL": True}, "2027-09-27"),
        ({"RECEIVED": "2027-11-05", "RESUBMITTAL": True}, "2027-11-29"),
    ],
)
def test_due_dates(inputs, due):
    assert run("reviewdeadline", **inputs)["DUE"] == due


DAYS = st.dates(date(2027, 12, 1), date(2028, 3, 31))


@given(DAYS, st.lists(DAYS, min_size=1, max_size=20))
def test_any_closures(received, closed):
    result = run("reviewdeadline", RECEIVED=str(received), CLOSED=",".join(map(str, closed)))
    assert result["DUE"] == str(np.busday_offset(received, 25, "backward", holidays=closed))


@pytest.mark.parametrize(
    "bad",
    [{"RECEIVED": "2027-02-30"}, {"RECEIVED": "soon"}, {"CLOSED": "2027-03-02..2027-03-05"}],
)
def test_a_bad_date_is_refused_by_name(bad):
    [(name, text)] = bad.items()
    assert f"{name} has '{text}'" in refusal("reviewdeadline", **{"RECEIVED": "2027-03-01"} | bad)
