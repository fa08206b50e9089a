"""No filled column of a user's table is passed over in silence, or taken for another."""

from pathlib import Path

import pytest
from pytest import approx

from erosion_control.core.errors import InputError
from erosion_control.core.importers.tables.price_list import read_prices
from erosion_control.core.importers.tables.worksheet import Worksheet
from erosion_control.core.model.notes import Notes
from support.permits import due, listed, plan_for, table
from support.plans import copied
from support.running import refusal, run

FIELD = {"COUNTY": "Dane", "K_FACTOR": 0.42, "SLOPE_PERCENT": 4, "SLOPE_LENGTH_FT": 150}


def season(headings, first, second, last="end"):
    days = ("date", "2027-05-01", "2027-08-01", "2027-09-30")
    lines = map(",".join, zip(days, (headings, first, second, last), strict=True))
    Path("cover.csv").write_text("\n".join(lines))
    return FIELD | {"SCHEDULE": str(Path("cover.csv").absolute())}


def logged(result, *words):
    return any(all(word in line for word in words) for line in result.log.lines)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (("cover (%)", "0%", "70%"), "'cover (%)'"),
        (("% Cover", "0", "70"), "'% Cover'"),
        (("cover", "0%", "70%"), "'0%' under 'cover'"),
        (("cover", "0", "0.7"), "'0' under 'cover'"),
        (("cover,measures", "bare,silt fence", "sod,"), "'measures'"),
        (("cover,slope", "bare,12", "sod,12"), "'slope'"),
        (("cover,silt fence?", "bare,yes", "sod,no"), "'silt fence?'"),
        (("cover,,notes", "bare,silt fence,", "sod,,"), "number 3"),
        (("cover,c factor", "bare,1", "sod,0.5"), "'cover' and 'c factor'"),
        (("cover,practice,efficiency", "bare,trap,0.2", "sod"), "'practice' and 'efficiency'"),
        (("cover,efficiency (%)", "bare,1", "sod"), "'1' under 'efficiency (%)'"),
        (("cover,area (acres)", "bare,2", "sod,2", "end,2"), "'area (acres)'"),
        (("cover,end date", "bare,2027-07-31", "sod,2027-09-01"), "'2027-09-01' under 'end date'"),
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
    assert logged(result, "not read", "'activity' and 'Notes'")


@pytest.fixture
def may(unstarted_job):
    plan_for(plan := copied(unstarted_job), clearing=("05-01", "05-30"))
    return plan


@pytest.mark.parametrize(
    ("headings", "cells", "unread"),
    [
        ("Rain?,Amount (in)", "1,{}", "'Rain?'"),
        (
            "Rain (in),Temp,Crew,Month to date",
            "{},61,Lee,3.5",
            "'Temp', 'Crew' and 'Month to date'",
        ),
        ("PRCP,AWND,WT01", "{},7.5,1", "'AWND' and 'WT01'"),
    ],
)
def test_the_depth_of_rain_is_read_and_the_other_columns_are_named(may, headings, cells, unread):
    rows = (f"2024-05-02,{cells.format('0.10')}", f"2024-05-03,{cells.format('0.61')}")
    found = due(may, "05-03", RAIN=table(f"Date,{headings}", *rows))
    assert listed(found, "rain_inspection", "arose", "rain_in") == ["05-03 0.61"]
    assert logged(found, unread)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (("Date,Rain,Amount (in)", "2024-05-02,1,0.10"), "'Rain' and 'Amount (in)'"),
        (("Date,Rain (1/0)", "2024-05-02,1"), "'Rain (1/0)'"),
        (("Date,Rain (cumulative)", "2024-05-02,0.3"), "'Rain (cumulative)'"),
        (("Date,Rain (in/hr)", "2024-05-02,0.3"), "'Rain (in/hr)'"),
        (("Date,Rain,Overnight", "2024-05-02,0.3,0.3"), "'Overnight'"),
        (("Date,Time,Rain", "2024-05-02,07:00,0.3", "2024-05-02,17:00,0.3"), "one total"),
    ],
)
def test_rain_that_could_be_misread_is_refused_by_name(may, lines, words):
    assert words in refusal("obligations", PLAN=may, RAIN=table(*lines))


def prices(*headings):
    rows = [("Item", *headings), ("Silt fence", *(2.25 + n for n in range(len(headings))))]
    return read_prices(Worksheet.from_rows(rows, "The file"), notes := Notes()), notes.assumptions


def test_a_bid_tabulation_s_other_columns_are_named():
    found, [remark] = prices("Unit price ($/LF)", "Qty", "Total")
    assert (found, "'Qty' and 'Total'" in remark) == ({"silt_fence": 2.25}, True)


@pytest.mark.parametrize(
    "headings", [("Price", "Rate"), ("Price", "Labor"), ("Cost (total)",), ("Price (per yd)",)]
)
def test_a_price_that_could_be_misread_is_refused_by_name(headings):
    with pytest.raises(InputError) as caught:
        prices(*headings)
    assert f"'{headings[-1]}'" in caught.value.message
