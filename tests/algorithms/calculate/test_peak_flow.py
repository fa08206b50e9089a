"""`peakflow` and `traveltime`, against TR-55 and the NRCS's published results."""

import pytest
from pytest import approx

from support.running import refusal, run

PLAIN = {"AREA_ACRES": 5, "CN": 80, "TC_HOURS": 0.3, "RAIN_IN": 3, "DISTRIBUTION": "MSE3"}


def test_the_efh_2_manual_s_example():
    inputs = {"AREA_ACRES": 37.2, "CN": 68, "TC_HOURS": 0.698, "RAIN_IN": 6}
    result = run("peakflow", **inputs, DISTRIBUTION="NOAA_C")
    assert result["RUNOFF_IN"] == approx(2.62, abs=0.01)
    assert result["PEAK_CFS"] == approx(57.03, rel=0.01)
    assert not result.log.warnings


def test_outside_the_method_s_limits_it_answers_with_a_warning():
    result = run("peakflow", **PLAIN | {"TC_HOURS": 12})
    assert (result["PEAK_CFS"] > 0, len(result.log.warnings)) == (True, 1)


def test_rain_that_all_soaks_in_and_rain_that_all_runs_off():
    assert run("peakflow", **PLAIN | {"RAIN_IN": 0.5})["PEAK_CFS"] == 0
    assert run("peakflow", **PLAIN | {"CN": 100})["RUNOFF_IN"] == 3


@pytest.mark.parametrize(("name", "cfs"), [("TYPE_II", 14.66), ("MSE3", 15.75), ("MSE4", 13.93)])
def test_the_other_distributions_against_a_separate_program(name, cfs):
    """The NRCS publishes no peaks for these."""
    inputs = {"CN": 86, "TC_HOURS": 0.25, "RAIN_IN": 3.81, "DISTRIBUTION": name}
    assert run("peakflow", **PLAIN | inputs)["PEAK_CFS"] == approx(cfs, rel=0.01)


def test_a_distribution_by_any_spelling_or_by_its_place():
    peaks = [run("peakflow", **PLAIN | {"DISTRIBUTION": d})["PEAK_CFS"] for d in ("Type II", 2, 0)]
    assert peaks[0] == peaks[1] != peaks[2]


@pytest.mark.parametrize(
    "bad", [{"CN": 101}, {"AREA_ACRES": 0}, {"TC_HOURS": -1}, {"DISTRIBUTION": "MSE9"}]
)
def test_an_impossible_number_is_refused_by_name(bad):
    assert next(iter(bad)) in refusal("peakflow", **PLAIN | bad)


def test_tr_55_example_3_1():
    result = run(
        "traveltime",
        SHEET_FT=100,
        SHEET_PERCENT=1,
        SHEET_N=0.24,
        RAIN_IN=3.6,
        SHALLOW_FT=1400,
        SHALLOW_PERCENT=1,
        CHANNEL_FT=7300,
        CHANNEL_PERCENT=0.5,
        CHANNEL_N=0.05,
        SECTION_SQFT=27,
        WETTED_FT=28.2,
    )
    printed = {"SHEET_HOURS": 0.30, "SHALLOW_HOURS": 0.24, "CHANNEL_HOURS": 0.99}
    # The first is the length over the printed time, and the second is TR-55's 16.1345 √s.
    velocities = {"SHEET_FPS": 100 / (0.30 * 3600), "SHALLOW_FPS": 1.61345, "CHANNEL_FPS": 2.05}
    assert result == approx(printed | velocities | {"TC_HOURS": 1.53}, abs=0.005)
