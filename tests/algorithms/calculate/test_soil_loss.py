"""`soilloss`: the dated equation for one slope, against published examples and closed forms."""

from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from qgis.core import QgsVectorLayer

from support.inputs import raw_layer
from support.running import refusal, run
from support.schedules import SEASON, schedule

# The unit plot, on which LS is 1 by definition (0.9993 by the equation).
UNIT = {"K_FACTOR": 1, "SLOPE_PERCENT": 9, "SLOPE_LENGTH_FT": 72.6, "R_FACTOR": 100, "EI_ZONE": 101}
FIELD = {"COUNTY": "Dane", "K_FACTOR": 0.42, "SLOPE_PERCENT": 4, "SLOPE_LENGTH_FT": 150}


def loss(*rows, terms=FIELD, **others):
    return run("soilloss", SCHEDULE=schedule(*rows), **terms | others)


def percent_of_r(*rows, **others):
    result = loss(*rows, terms=UNIT, **others)
    return result["SOIL_LOSS"] / result["LS"]


@pytest.mark.parametrize(
    ("zone", "r", "start", "end", "erosivity"),
    [(84, 45, "2027-03-01", "2027-05-15", 4.365), (111, 112, "2027-07-29", "2028-04-15", 48.16)],
)
def test_the_epa_s_examples(zone, r, start, end, erosivity):
    """Denver's 9.7 % of 45, and Pittsburgh's 43 % of 112, which crosses New Year."""
    found = percent_of_r((start, "bare"), (end, "end"), R_FACTOR=r, EI_ZONE=zone)
    assert found == approx(erosivity, abs=0.005)


def test_a_season_by_hand():
    """Bare for 55.467 % of R, and then at C = 0.1 for 26.8 %; LS is 0.470 in a textbook."""
    result = loss(*SEASON)
    assert result["LS"] == approx(0.470, abs=0.0005)
    assert result["SOIL_LOSS"] == approx(150 * 0.42 * 0.4702 * (0.55467 + 0.0268), abs=0.005)
    first, second = result.rows("OUTPUT")
    assert (first["r_percent"], second["r_percent"]) == approx((55.467, 26.8), abs=0.001)
    assert (first["unverified"], "seed and mulch" in second["unverified"]) == (None, True)
    assert result["DISCHARGE"] == result["SOIL_LOSS"]
    assert loss(*SEASON, DEPOSITION_FACTOR=0.5)["DISCHARGE"] == approx(
        result["SOIL_LOSS"] / 2, abs=1e-4
    )


def test_ls_may_be_rusle_s():
    result = loss(*SEASON, LS_METHOD=1, SLOPE_PERCENT=25, SLOPE_LENGTH_FT=9)
    assert result["LS"] == approx(0.80, abs=0.005)


def test_a_leap_day_lies_between_its_neighbours():
    """Zone 101 goes from 1 % on 15 February to 2 % on 1 March."""
    assert percent_of_r(("2028-02-15", "bare"), ("2028-03-01", "end")) == approx(1, abs=0.001)
    assert percent_of_r(("2028-02-29", "bare"), ("2028-03-01", "end")) == approx(1 / 28, abs=0.001)


@given(start=st.dates(date(2026, 1, 1), date(2029, 12, 31)), days=st.integers(366, 1200))
def test_a_year_or_more_takes_one_year_s_erosivity(start, days):
    assert percent_of_r((start, "bare"), (start + timedelta(days), "end")) == approx(100, abs=0.05)


def test_the_worst_twelve_months_may_lie_anywhere():
    """Bare from 29 July to the next 29 July takes 100 %; neither end of the job holds that much."""
    rows = [
        ("2027-04-15", "sod"),
        ("2027-07-29", "bare"),
        ("2028-07-29", "sod"),
        ("2028-11-11", "end"),
    ]
    result = loss(*rows, terms=UNIT)
    assert result["SOIL_LOSS"] / result["LS"] == approx(100, abs=0.01)
    assert [row["in_worst"] for row in result.rows("OUTPUT")] == [False, True, False]


@pytest.mark.parametrize(
    ("practice", "passing"),
    [("Sediment Trap", 0.2), ("silt_fence", 0.6), ("0.25", 0.75), ("25%", 0.75), ("None", 1)],
)
def test_a_practice_by_its_name_or_its_efficiency(practice, passing):
    result = loss(("2027-05-01", "0.5", practice), ("2027-08-01", "End"))
    assert result["DISCHARGE"] == approx(150 * 0.42 * 0.4702 * 0.55467 * 0.5 * passing, abs=0.002)


@given(
    percent=st.floats(2, 12),
    length_ft=st.integers(40, 300),
    start=st.dates(date(2027, 3, 1), date(2027, 8, 1)),
    days=st.integers(40, 500),
)
def test_each_remedy_complies_and_is_the_smallest(percent, length_ft, start, days):
    seeded, end = start + timedelta(days), start + timedelta(days + 60)

    def result(seeded=seeded, practice="", length_ft=length_ft):
        rows = [(start, "bare", practice), (seeded, "seed_and_mulch", practice), (end, "end")]
        return loss(*rows, SLOPE_PERCENT=percent, SLOPE_LENGTH_FT=length_ft)

    first = result()
    assert (first["STATUS"] == "not_met") == (round(first["DISCHARGE"], 2) > 5)
    if first["STABILIZE_BY"]:
        day = date.fromisoformat(first["STABILIZE_BY"])
        assert result(day)["DISCHARGE"] <= 5 < result(day + timedelta(1))["DISCHARGE"]
    if feet := first["BREAK_AT_FT"]:
        assert result(length_ft=feet)["DISCHARGE"] <= 5 < result(length_ft=feet + 1)["DISCHARGE"]
    if first["PRACTICE"]:
        assert result(practice=first["PRACTICE"])["DISCHARGE"] <= 5


def test_all_three_remedies_and_none():
    near = loss(*SEASON, K_FACTOR=0.15)
    # 6.15 tons: LS goes as the length to the power 0.4, and a fence takes 40 %.
    assert near["BREAK_AT_FT"] == int(150 * (5 / near["DISCHARGE"]) ** 2.5)
    assert (near["PRACTICE"], near["STABILIZE_BY"][:7]) == ("silt_fence", "2027-07")
    hopeless = loss(("2027-06-14", "bare"), ("2028-06-14", "end"), SLOPE_PERCENT=33, K_FACTOR=0.69)
    assert [hopeless[name] for name in ("STABILIZE_BY", "BREAK_AT_FT", "PRACTICE")] == [None] * 3
    assert hopeless.warned("explain")


def test_a_pass_on_doubtful_factors_waits_for_one_confirmation():
    rows = [("2027-05-01", "bare", "trap"), ("2027-08-01", "end")]
    assert loss(*rows)["STATUS"] == "met"
    elsewhere = loss(*rows, COUNTY="Grant")
    assert elsewhere["STATUS"] == "needs_judgement"
    assert elsewhere.warned("erosivity", "Grant", "estimated")
    assert elsewhere.rows("OUTPUT")[0]["r"] == 175
    assert loss(*rows, COUNTY="Grant", CONFIRM_FACTORS=True)["STATUS"] == "met"
    Path("rules.toml").write_text('format = 1\n[factors]\nconfirmed = ["erosivity.grant"]\n')
    assert loss(*rows, COUNTY="Grant", RULES="rules.toml")["STATUS"] == "met"


def test_a_rule_set_changes_a_factor_and_adds_a_cover():
    text = "format = 1\n[factors.erosivity.Dane]\nr = 75\n[factors.covers.compost]\nc = 0.5\n"
    Path("rules.toml").write_text(text)
    result = loss(("2027-05-01", "Compost"), ("2027-08-01", "end"), RULES="rules.toml")
    assert result["SOIL_LOSS"] == approx(75 * 0.42 * 0.4702 * 0.55467 * 0.5, abs=0.002)
    for fault in (
        "[factors.covers.bare]\nc = 7",
        "[factors.erosivity.Dain]\nr = 1",
        "[factors]\nconfirmed = ['x']",
    ):
        Path("rules.toml").write_text(f"format = 1\n{fault}\n")
        assert "rules.toml" in refusal(
            "soilloss", SCHEDULE=schedule(*SEASON), **FIELD, RULES="rules.toml"
        )


def test_a_schedule_as_a_layer_or_as_a_spreadsheet_saves_it():
    expected = loss(*SEASON)["DISCHARGE"]
    dates, covers = zip(*SEASON, strict=True)
    Path("s.csv").write_text(
        "Mill Lane;;\n\nDate;COVER;Practice\n5/1/2027;Bare ground;\n;;\n1 Aug "
        "2027;0,1;\n9/30/27;END;\n",
        "utf-16",
    )
    in_memory = raw_layer("None", [None] * 3, date=dates, cover=covers)
    for table in (in_memory, "s.csv", QgsVectorLayer(schedule(*SEASON))):
        assert run("soilloss", SCHEDULE=table, **FIELD, OUTPUT="out.csv")["DISCHARGE"] == expected
    assert Path("out.csv").read_text().startswith("start,end,cover")


@pytest.mark.parametrize(
    ("rows", "others", "words"),
    [
        ([SEASON[1], SEASON[0], SEASON[2]], {}, ("Line 3", "in order")),
        ([("2027-05-01", "moss"), SEASON[2]], {}, ("Line 2", "'moss'")),
        ([("2027-05-01", "1.5"), SEASON[2]], {}, ("Line 2", "'1.5'")),
        ([("2027-05-01", "bare", "80"), SEASON[2]], {}, ("Line 2", "practice '80'")),
        ([("2027-05-01", ""), SEASON[2]], {}, ("Line 2", "cover")),
        ([("", "bare"), SEASON[2]], {}, ("Line 2", "no date")),
        ([("2027-02-30", "bare"), SEASON[2]], {}, ("Line 2", "2027-02-30")),
        (SEASON[:2], {}, ("Line 3", "'end'")),
        ([*SEASON, ("2027-12-01", "end")], {}, ("Line 4", "more rows")),
        (SEASON, {"COUNTY": "Dain"}, ("COUNTY", "Dane")),
        (SEASON, {"COUNTY": "", "R_FACTOR": 150}, ("EI_ZONE",)),
        (SEASON, {"EI_ZONE": 7}, ("EI_ZONE", "101")),
        (SEASON, {"K_FACTOR": 42}, ("K_FACTOR",)),
    ],
)
def test_what_is_wrong_is_named(rows, others, words):
    message = refusal("soilloss", SCHEDULE=schedule(*rows), **FIELD | others)
    assert all(word in message for word in words), message


def test_a_slope_too_steep_for_the_equation_is_never_met():
    result = loss(("2027-01-01", "sod"), ("2027-02-01", "end"), SLOPE_PERCENT=50)
    assert result["STATUS"] == "needs_judgement"
    assert result.warned("33 %")
