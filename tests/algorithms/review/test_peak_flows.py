"""Runoff and peak flows in a review, and the rainfall that it is given."""

from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, box

from support.ground import plane
from support.inputs import dem, layer, square
from support.running import WITH_HTML, refusal, run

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
