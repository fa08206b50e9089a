"""Runoff, times of concentration and peaks, against TR-55 and the NRCS's published results."""

from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, box

from support.ground import plane, valley
from support.inputs import dem, layer, square
from support.running import WITH_HTML, refusal, run

# EFH-2 Users Manual (NRCS, 2021), appendices A and B: acres, CN, Tc, rain, runoff and peak.
NRCS = [
    (90, 78, 1.499, 2.8, 0.99, 32.08),
    (90, 78, 1.499, 3.38, 1.41, 46.82),
    (90, 78, 1.499, 4.26, 2.1, 71),
    (90, 78, 1.499, 5, 2.71, 92.33),
    (90, 78, 1.499, 6.09, 3.66, 124.87),
    (90, 78, 1.499, 7.02, 4.49, 153.19),
    (90, 78, 1.499, 8.03, 5.42, 184.28),
    (37.2, 68, 0.698, 6, 2.62, 57.03),
]
PLAIN = {"AREA_ACRES": 5, "CN": 80, "TC_HOURS": 0.3, "RAIN_IN": 3, "DISTRIBUTION": "MSE3"}
ATLAS = """Point precipitation frequency estimates ({unit})
Location name (ESRI Maps): Madison, Wisconsin, USA
Latitude: {latitude}°
Longitude: -89.4°

PRECIPITATION FREQUENCY ESTIMATES
by duration for ARI (years):, 1,2,5,10,25,50,100
12-hr:, 1,1,1,1,1,1,1
24-hr:, {depths}

PRECIPITATION FREQUENCY ESTIMATES AT UPPER BOUND OF 90% CONFIDENCE INTERVAL
by duration for ARI (years):, 1,2,5,10,25,50,100
24-hr:, 9,10,11,12,13,14,15
"""


def atlas(depths="3,3.6,4,5,5.5,5.8,6", unit="inches", latitude=43.07):
    Path("atlas.csv").write_text(ATLAS.format(**locals()), encoding="latin-1")
    return "atlas.csv"


def reviewed(ground, site, cover="lawn", group="B", extent=None, **others):
    everywhere = square(4000)
    given = {
        "LAND_COVER": [layer(everywhere, cover=[cover])],
        "SOILS": [layer(everywhere, hydro_group=[group])],
        "EXISTING_DEM": dem(ground, extent or site.bounds, 2),
        "COUNTY": "Dane",
    }
    return run("review", SITE=layer(site), **given | others)


def areas(result, part="whole", condition="existing"):
    rows = result.table("longest_paths")
    own = [row for row in rows if (row["part"], row["condition"]) == (part, condition)]
    return sorted(own, key=lambda row: -row["acres"])


@pytest.mark.parametrize(("acres", "cn", "tc", "rain", "runoff", "peak"), NRCS)
def test_the_nrcs_s_own_peaks(acres, cn, tc, rain, runoff, peak):
    result = run(
        "peakflow", AREA_ACRES=acres, CN=cn, TC_HOURS=tc, RAIN_IN=rain, DISTRIBUTION="NOAA_C"
    )
    assert result["RUNOFF_IN"] == approx(runoff, abs=0.01)
    assert result["PEAK_CFS"] == approx(peak, rel=0.01)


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
    "odd", [{"CN": 35}, {"TC_HOURS": 0.05}, {"TC_HOURS": 12}, {"AREA_ACRES": 3000}]
)
def test_outside_the_method_s_limits_it_says_so(odd):
    assert run("peakflow", **PLAIN | odd).warned("outside the method's limits")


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


@pytest.mark.parametrize(
    ("cover", "paved", "unconnected", "cn", "runoff"),
    [
        ("pasture", (0, 0, 0), 0, 70, 2.81),
        ("lawn", (25, 25, 0), 0, 75, 3.28),
        ("lawn", (35, 35, 0), 0, 77, 3.48),
        ("lawn", (25, 25, 0), 50, 74, 3.19),
    ],
)
def test_tr_55_examples_2_1_to_2_4(cover, paved, unconnected, cn, runoff):
    """At a hundredth of their 250 acres: 30 % on group B, and 40 and 30 % on group C."""
    strips = [box(0, south, 330, north) for south, north in ((0, 99), (99, 231), (231, 330))]
    shares = {"impervious_percent": paved, "unconnected_percent": (0, unconnected, 0)}
    result = reviewed(
        plane(2),
        box(0, 0, 330, 330),
        LAND_COVER=[layer(*strips, cover=[cover] * 3, **shares)],
        SOILS=[layer(*strips, hydro_group="BCC")],
        RAINFALL=atlas(),
    )
    (area,) = areas(result)
    assert (area["acres"], area["cn"]) == (2.5, cn)
    assert area["runoff_100_in"] == approx(runoff, abs=0.01)


def test_a_plane_s_time_and_peaks_can_be_redone_by_hand():
    stream = layer(LineString([(-500, -150), (500, -150)]), name=["Mill Creek"], kind=["stream"])
    above = lambda x, y: plane(1)(x, np.minimum(y, 600 - (y - 600)))  # noqa: E731
    result = reviewed(
        above, box(0, 0, 200, 500), extent=(-20, -200, 220, 640), HYDROGRAPHY=[stream], **WITH_HTML
    )
    whole, own, upslope, below = (
        areas(result, part)[0] for part in ("whole", "on_site", "upslope", "downslope")
    )
    acres = [row["acres"] * 43560 / 200 for row in (whole, own, upslope, below)]
    assert acres == approx([600, 500, 100, 145], abs=4)
    # Dane County's 2-year depth, dense grass, and TR-55's unpaved velocity at 1 %.
    sheet_hours = 0.007 * (0.24 * 100) ** 0.8 / (2.84**0.5 * 0.01**0.4)
    assert own["tc_hours"] == approx(sheet_hours + 400 / 1.6135 / 3600, rel=0.01)
    assert (own["cn"], own["runoff_c"], own["slope_percent"]) == (61, 0.15, 1)
    assert (own["velocity_10_fps"], own["drains_to"]) == (
        approx(1.61, abs=0.02),
        "Mill Creek (stream)",
    )
    for years, rain_in in ((2, 2.84), (10, 4.09), (100, 6.66)):
        numbers = {"AREA_ACRES": whole["acres"], "CN": 61, "TC_HOURS": whole["tc_hours"]}
        bare = run("peakflow", **numbers, RAIN_IN=rain_in, DISTRIBUTION="MSE4")
        assert whole[f"peak_{years}_cfs"] == approx(bare["PEAK_CFS"], abs=0.001)
    assert result.status("existing_runoff/site") == "met"
    assert "Times of concentration before" in Path(result["REPORT"]).read_text(encoding="utf-8")


def test_the_velocity_in_a_v_channel_is_manning_s():
    result = reviewed(valley, box(-150, -150, 150, 150), "bare", "D")
    outfall = areas(result)[0]
    # With sides of 20:1, A = 20 d² and R = d / 2, near enough.
    depth_ft = (outfall["peak_10_cfs"] * 0.03 * 2 ** (2 / 3) / (1.49 * 20 * 0.02**0.5)) ** (3 / 8)
    assert outfall["velocity_10_fps"] == approx(
        outfall["peak_10_cfs"] / (20 * depth_ft**2), rel=0.05
    )


def test_paving_and_a_pond_after_construction():
    site, hollow = square(200), lambda x, y: valley(x, y) - 3 * (np.hypot(x, y + 50) < 20)
    result = reviewed(
        valley,
        site,
        "cropland",
        PROPOSED_DEM=dem(hollow, 100, 2),
        WHOLE_SITE=True,
        STRUCTURES=[layer(box(-100, 0, 100, 100), kind=["paving"], status=["proposed"])],
    )
    # Cultivated silt loam at 5 to 10 %; then half paving and half lawn on heavy soil at 2 to 7 %.
    assert (result["RUNOFF_C_BEFORE"], result["RUNOFF_C_AFTER"]) == approx(
        (0.6, (0.85 + 0.20) / 2), abs=0.01
    )
    before, after = (areas(result, condition=each)[0] for each in ("existing", "proposed"))
    assert (before["cn"], before["unrouted"], after["unrouted"]) == (78, False, True)
    # The valley takes all the paving, but not the lawn's lowest corners.
    paved_share = 200 * 100 / 43_560 / after["acres"]
    assert after["cn"] == approx(61 + (98 - 61) * paved_share, abs=0.6)
    assert "not routed" in result.finding("proposed_runoff/site")["summary"]


@pytest.mark.parametrize(
    ("cover", "cn"), [(None, 98), ("lawn", 98), ("gravel", 85)], ids=["alone", "lawn", "gravel"]
)
def test_armor_is_paving_after_construction_unless_it_is_drawn_as_gravel(cover, cn):
    site, ground = square(100), plane(3)
    covers = [layer(square(4000), cover=["cropland"])]
    covers += [layer(site, cover=[cover], status=["proposed"])] if cover else []
    inputs = {"PROPOSED_DEM": dem(ground, 50, 2), "WHOLE_SITE": True, "LAND_COVER": covers}
    result = reviewed(ground, site, ARMORED=[layer(site)], **inputs)
    # TR-55, table 2-2a, on soil of group B.
    assert areas(result, condition="proposed")[0]["cn"] == cn


@pytest.mark.parametrize(("is_drawn", "status"), [(True, "met"), (False, "not_checked")])
def test_the_coefficient_after_construction_needs_to_know_what_is_disturbed(is_drawn, status):
    ground = plane(3)
    inputs = {"PROPOSED_DEM": dem(ground, 50, 2), "STRUCTURES": [layer()], "CONFIRM_FACTORS": True}
    result = reviewed(ground, square(100), WHOLE_SITE=is_drawn, **inputs)
    assert result.status("runoff_coefficient/site") == status


@pytest.mark.parametrize(
    ("gap", "words"),
    [
        ({"SOILS": []}, "SOILS"),
        ({"LAND_COVER": []}, "LAND_COVER"),
        ({"COUNTY": ""}, "COUNTY"),
        ({"cover": "moon dust"}, "'moon dust'"),
    ],
)
def test_what_is_missing_is_named_and_no_peak_is_given(gap, words):
    result = reviewed(plane(2), square(80), **gap)
    finding = result.finding("existing_runoff/site")
    assert (finding["status"], areas(result)[0]["peak_10_cfs"]) == ("not_checked", None)
    assert words in finding["remedy"]


def test_an_atlas_in_millimetres_from_elsewhere():
    in_mm = atlas("70,76.2,90,101.6,120,140,152.4", "millimeters", latitude=44.07)
    result = reviewed(plane(2), square(80), "impervious", RAINFALL=in_mm)
    # TR-55, table 2-1, at a curve number of 98.
    runoffs = [areas(result)[0][f"runoff_{years}_in"] for years in (2, 10, 100)]
    assert runoffs == approx([2.77, 3.77, 5.76], abs=0.01)
    assert result.warned("atlas.csv", "69 miles")
    Path("notes.csv").write_text("date,rain\n2027-01-01,0\n")
    assert "24-hr" in refusal("review", SITE=layer(square(9)), RAINFALL="notes.csv")


def test_noaa_s_own_downloads(data):
    result = reviewed(
        plane(2), square(80), RAINFALL=str(data / "rain" / "atlas14_ann_arbor.csv"), **WITH_HTML
    )
    assert "2-year 2.35 in" in Path(result["REPORT"]).read_text(encoding="utf-8")
