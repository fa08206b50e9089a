"""The columns of a schedule of cover, on their way to `soilloss`."""

from pathlib import Path

import pytest
from pytest import approx

from support.running import refusal, run

FIELD = {"COUNTY": "Dane", "K_FACTOR": 0.42, "SLOPE_PERCENT": 4, "SLOPE_LENGTH_FT": 150}


def season(headings, first, second, last="end"):
    days = ("date", "2027-05-01", "2027-08-01", "2027-09-30")
    lines = map(",".join, zip(days, (headings, first, second, last), strict=True))
    Path("cover.csv").write_text("\n".join(lines))
    return FIELD | {"SCHEDULE": str(Path("cover.csv").absolute())}


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (("cover", "0%", "70%"), "'0%' under 'cover'"),
        (("cover,measures", "bare,silt fence", "sod,"), "'measures'"),
    ],
)
def test_a_schedule_s_column_that_cannot_be_used_is_refused_by_name(rows, words):
    assert words in refusal("soilloss", **season(*rows))


@pytest.mark.parametrize(
    "rows",
    [
        ("cover,practices", "bare,trap", "sod,trap"),
        ("cover,Sediment Control", "bare,trap", "sod,trap"),
        ("cover,efficiency (%)", "bare,80", "sod,80%"),
        ("cover,bmps,measures", "bare,trap,", "sod,trap,"),
        ("cover,practice,end date", "bare,trap,2027-07-31", "sod,trap,2027-09-30"),
    ],
)
def test_a_schedule_s_practices_are_read_under_any_usual_heading(rows):
    """A trap takes out 80 %."""
    result = run("soilloss", **season(*rows))
    assert result["DISCHARGE"] == approx(0.2 * result["SOIL_LOSS"], abs=0.01)
    assert result["SOIL_LOSS"] > 10


def test_a_schedule_s_remarks_are_named_in_the_log():
    result = run("soilloss", **season("activity,cover,Notes", "Strip,bare,wet", "Lay,sod,", ",end"))
    assert result["SOIL_LOSS"] == run("soilloss", **season("cover", "bare", "sod"))["SOIL_LOSS"]
    assert result.logged("not read", "'activity'", "'Notes'")
