"""`reviewdeadline`, against dates counted on a calendar."""

import pytest
from qgis.PyQt.QtCore import QDate

from support.running import refusal, run


@pytest.mark.parametrize(
    ("inputs", "due"),
    [
        ({"RECEIVED": "2027-03-01"}, "2027-04-05"),
        ({"RECEIVED": QDate(2027, 3, 1), "RESUBMITTAL": True}, "2027-03-22"),
        ({"RECEIVED": "2026-12-01", "CLOSED": "2026-12-24, 2026-12-26"}, "2027-01-06"),
        # Christmas 2027 and New Year's Day 2028 are Saturdays, kept on the Fridays before.
        ({"RECEIVED": "2027-12-10", "RESUBMITTAL": "yes"}, "2028-01-04"),
    ],
)
def test_due_dates(inputs, due):
    assert run("reviewdeadline", **inputs)["DUE"] == due


@pytest.mark.parametrize(
    "bad",
    [{"RECEIVED": "2027-02-30"}, {"RECEIVED": "soon"}, {"CLOSED": "2027-03-02..2027-03-05"}],
)
def test_a_bad_date_is_refused_by_name(bad):
    [(name, text)] = bad.items()
    assert f"{name} has '{text}'" in refusal("reviewdeadline", **{"RECEIVED": "2027-03-01"} | bad)
