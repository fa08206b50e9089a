"""Daily rain as NOAA, CoCoRaHS and a site's gauge give it, by the inspections that follow."""

import pytest

from support.construction import Job, days, listed, table
from support.readers import refusal

WEEK = days("06-01", "06-07")
COCORAHS = "ObservationDate,ObservationTime,StationNumber,StationName,TotalPrecipAmt,NewSnowDepth"
DAILY = (COCORAHS, *(f"{day}, 07:00 AM, WI-WK-1, Oak, 0.10, NA" for day in WEEK[:3]))
MULTI_DAY = "StartDate,EndDateTime,StationNumber,StationName,TotalPrecipAmt,TotalSnowDepth"
TOTAL = "2024-06-04, 2024-06-07 07:00 AM, WI-WK-1, Oak, 0.82, NA"


@pytest.fixture
def june():
    job = Job()
    job.schedule(clearing=("06-01", "06-30"))
    return job


@pytest.fixture
def may():
    job = Job()
    job.schedule(clearing=("05-01", "05-30"))
    return job


def week(header, row, depths):
    pairs = zip(WEEK, depths.split(), strict=True)
    rows = [row.format(day, depth.replace("_", "")) for day, depth in pairs]
    return [header, *rows] if header else rows


def rains(found):
    return listed(found, "rain_inspection", "arose", "rain_in")


FORMS = {
    "inches from tenths": week("date,PRCP", "{},{}", "0.20078751 0.492 0.49999973 0 _ 1 0"),
    "a gauge": week("Day;Rainfall (mm)", "{};{}", "5,1 12,5 12,7 T M 25,4 0"),
    "no headings": week("", "{},{}", "0.2 0.49 0.5in trace -9999 1 0"),
    "CoCoRaHS": week(COCORAHS, "{}, 07:00 AM, WI-WK-1, Oak 1 N, {}, NA", "0.2 0.4 0.5 T NA 1 0"),
    "CDO, metric": week("STATION,DATE,PRCP", "USW1,{},{}", "5.1 12.5 12.7 0.0 _ 25.4 0.0"),
    "GHCN": [
        line.replace('" 999",",,W"', '" 999",",X,W"')
        for line in week(
            "STATION,DATE,PRCP,PRCP_ATTRIBUTES", 'USW1,{}," {}",",,W"', "51 125 127 0 999 254 0"
        )
    ],
    "GHCN, long": [
        *week("ID,DATE,ELEMENT,DATA_VALUE", "USW00014839,{},PRCP,{}", "5 125 127 0 -9999 254 0"),
        "USW00014839,2024-06-05,TMAX,300",
    ],
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_has_the_same_rains_and_the_same_gap(june, form):
    found = june.due("06-07", rain=table(*FORMS[form]))
    assert rains(found) == ["06-03 0.5", "06-06 1.0"]
    assert listed(found, "rain_gap", "arose", "status") == ["06-05 not_checked"]
    assert found.warned("no unit") == form.startswith(("CDO", "GHCN"))


@pytest.mark.parametrize(
    "lines",
    [
        ("DATE,PRCP,MDPR,DAPR", "2024-06-03,,0.31,3", "2024-06-07,,0.82,4"),
        (
            "StartDate,EndDateTime,TotalPrecipAmt",
            "2024-06-01,2024-06-03 07:00 AM,0.31",
            "2024-06-04,2024-06-07 07:00 AM,0.82",
        ),
        week("Date,Precipitation", "{},{}", "S S 0.31A S S S 0.82A"),
        (*DAILY, MULTI_DAY, TOTAL),
        (*DAILY, TOTAL),
        (
            *DAILY,
            "StartDate,EndDateTime,TotalPrecipAmt,StationNumber",
            "2024-06-04,2024-06-07 07:00 AM,0.82,WI-WK-1",
        ),
        (f"{COCORAHS},StartDate", *DAILY[1:], "2024-06-07,07:00 AM,WI-WK-1,Oak,0.82,,2024-06-04"),
    ],
)
def test_a_total_of_several_days_is_one_rain_and_no_gap(june, lines):
    found = june.due("06-07", rain=table(*lines))
    assert (rains(found), found.obligations.rain_gaps) == (["06-07 0.82"], 0)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("2024-06-03,heavy", "Line 4"),
        ("2024-06-03,50", "RAIN_UNIT"),
        ("2024-06-02,0.35", "one total"),
        (",0.35", "its date"),
    ],
)
def test_a_row_that_could_hide_rain_is_refused(june, row, words):
    rain = table("date,rain", "2024-06-01,0.61", "2024-06-02,0.25", row)
    assert words in refusal(june.due, "06-07", rain)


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
    found = may.due("05-03", rain=table(f"Date,{headings}", *rows))
    assert listed(found, "rain_inspection", "arose", "rain_in") == ["05-03 0.61"]
    assert found.assumed(unread)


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
    assert words in refusal(may.due, "05-03", table(*lines))
