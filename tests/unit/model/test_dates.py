"""Business days, against dates counted on a calendar and against numpy's own count."""

from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from erosion_control.core.model.dates import parse_closed_days, parse_date_parameter

DAYS = st.dates(date(2027, 12, 1), date(2028, 3, 31))


def due(received, business_days, closed=""):
    calendar = parse_closed_days(closed, "CLOSED")
    return str(calendar.after(parse_date_parameter(received, "RECEIVED"), business_days))


@pytest.mark.parametrize(
    ("received", "business_days", "closed", "expected"),
    [
        # A Saturday is day 0, so Monday is day 1.
        ("3/6/2027", 25, "", "2027-04-09"),
        ("2026-12-01", 25, "", "2027-01-07"),
        ("2026-12-01", 25, "none", "2027-01-05"),
        ("2027-05-28", 25, "", "2027-07-06"),
        ("2027-09-03", 15, "", "2027-09-27"),
        ("2027-11-05", 15, "", "2027-11-29"),
    ],
)
def test_weekends_and_holidays_are_not_counted(received, business_days, closed, expected):
    assert due(received, business_days, closed) == expected


@given(DAYS, st.lists(DAYS, min_size=1, max_size=20))
def test_any_closures(received, closed):
    expected = np.busday_offset(received, 25, "backward", holidays=closed)
    assert due(str(received), 25, ",".join(map(str, closed))) == str(expected)
