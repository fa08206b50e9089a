"""Daily rain as NOAA, CoCoRaHS and a site's gauge give it, and the inspections that follow."""

import csv
import shutil
from decimal import Decimal
from pathlib import Path

import pytest

from support.permits import days, due, gauge, listed, plan_for, table
from support.plans import copied
from support.running import refusal

MILLIMETRES = 2
WEEK = days("06-01", "06-07")
COCORAHS = "ObservationDate,ObservationTime,StationNumber,StationName,TotalPrecipAmt,NewSnowDepth"
DAILY = (COCORAHS, *(f"{day}, 07:00 AM, WI-WK-1, Oak, 0.10, NA" for day in WEEK[:3]))
MULTI_DAY = "StartDate,EndDateTime,StationNumber,StationName,TotalPrecipAmt,TotalSnowDepth"
TOTAL = "2024-06-04, 2024-06-07 07:00 AM, WI-WK-1, Oak, 0.82, NA"


@pytest.fixture(scope="module")
def june(unstarted_job, tmp_path_factory):
    plan = copied(unstarted_job, tmp_path_factory.mktemp("rain") / "june.gpkg")
    plan_for(plan, clearing=("06-01", "06-30"))
    return plan


def week(header, row, depths):
    pairs = zip(WEEK, depths.split(), strict=True)
    rows = [row.format(day, depth.replace("_", "")) for day, depth in pairs]
    return [header, *rows] if header else rows


def rains(found):
    return listed(found, "rain_inspection", "arose", "rain_in")


def test_the_2024_season_at_milwaukee(unstarted_job, data):
    record = data / "rain" / "milwaukee_daily.csv"
    with record.open(newline="") as file:
        expected = [
            row["date"][5:]
            for row in csv.DictReader(file)
            if "2024-04-01" <= row["date"] <= "2024-10-31" and Decimal(row["PRCP"]) * 1000 >= 495
        ]
    plan = shutil.copy(unstarted_job, "plan.gpkg")
    plan_for(plan, rough_grading=("04-01", "10-24"), stabilization=("10-25", "10-31"))
    found = due(plan, "12-31", RAIN=str(record))
    assert listed(found, "rain_inspection", "arose") == expected
    assert "06-03 0.5" in rains(found)
    assert (found["RAIN_INSPECTIONS"], found["RAIN_GAPS"]) == (len(expected), 0)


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
    found = due(june, "06-07", RAIN=table(*FORMS[form]))
    assert rains(found) == ["06-03 0.5", "06-06 1.0"]
    assert listed(found, "rain_gap", "arose", "status") == ["06-05 not_checked"]
    assert found.warned("names no unit") == form.startswith(("CDO", "GHCN"))


def test_a_unit_in_doubt_is_said_and_can_be_chosen(june):
    rain = table(*week("date,rain", "{},{}", "0 0.6 0 2.5 0 0 0"))
    guessed = due(june, "06-07", RAIN=rain)
    assert guessed["RAIN_INSPECTIONS"] == 2
    assert guessed.warned("inches", "RAIN_UNIT")
    chosen = due(june, "06-07", RAIN=rain, RAIN_UNIT=MILLIMETRES)
    assert (chosen["RAIN_INSPECTIONS"], chosen.log.warnings) == (0, [])


def test_days_left_out_are_gaps_in_a_leap_february_too(unstarted_job):
    plan = shutil.copy(unstarted_job, "plan.gpkg")
    plan_for(plan, clearing=("02-25", "03-30"))
    rain = table("date,inches", "2/26/2024,0", "2/28/2024,0.75", "3/1/2024,0", "3/2/2024,0")
    found = due(plan, "03-05", RAIN=rain)
    assert listed(found, "rain_inspection", "arose", "due") == ["02-28 02-29"]
    assert listed(found, "rain_gap", "arose") == ["02-25", "02-27", "02-29", "03-03"]
    assert "to 2024-03-05" in listed(found, "rain_gap", "basis")[-1]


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
    found = due(june, "06-07", RAIN=table(*lines))
    assert (rains(found), found["RAIN_GAPS"]) == (["06-07 0.82"], 0)


def test_one_of_several_stations_must_be_named(june):
    rain = table(
        "STATION,NAME,DATE,PRCP", "US1,OAK,2024-06-01,0.75", 'US2,"ELM, WI",2024-06-01,0.61'
    )
    assert "US1 OAK and US2 ELM" in refusal("obligations", PLAN=june, RAIN=rain)
    assert rains(due(june, "06-01", RAIN=rain, STATION="elm")) == ["06-01 0.61"]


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
    assert words in refusal("obligations", PLAN=june, RAIN=rain)


def test_with_no_dates_the_rains_are_still_listed(unstarted_job):
    found = due(unstarted_job, "06-05", RAIN=gauge("06-01", "06-07", {"06-03": 0.5, "06-06": 1}))
    assert listed(found, "rain_inspection", "arose", "status") == ["06-03 not_checked"]
    assert found["OVERDUE"] == 0
    assert found.warned("when the work begins")


def test_the_rain_is_never_overwritten(june):
    rain = gauge("06-01", "06-07", {})
    assert "overwrite" in refusal("obligations", PLAN=june, RAIN=rain, OUTPUT=rain)
    assert Path(rain).read_text().startswith("Date,Rain")
