"""Curve numbers, times of concentration and velocities on the terrain, against TR-55."""

import numpy as np
import pytest
from pytest import approx
from shapely import box

from erosion_control.core.checks.peak_flows import check_runoff_figures
from erosion_control.core.model.settings import Rainfall
from support.ground import plane, ridged_valley, square, valley
from support.in_memory import NOTHING_NEAR, Checked, dem, layer, make_plan


def reviewed(ground, site, cover="lawn", group="B", extent=None, **others):
    given = {
        "land_cover": layer(square(4000), cover=[cover]),
        "soils": layer(square(4000), hydro_group=[group]),
        "existing": dem(ground, extent or site.bounds, 2),
        "county": "Dane",
    }
    return Checked(make_plan(site=site, **given | others), check_runoff_figures)


def areas(result, part="whole", condition="existing"):
    rows = result.table("longest_paths")
    own = [row for row in rows if (row["part"], row["condition"]) == (part, condition)]
    return sorted(own, key=lambda row: -row["acres"])


def sheet_hours(n, slope):
    """TR-55's equation 3-3, for 100 ft and Waukesha County's 2-year rain."""
    return 0.007 * (n * 100) ** 0.8 / (2.70**0.5 * slope**0.4)


def whole_hours(ground, site, cover="cropland", **others):
    result = reviewed(ground, site, cover, county="Waukesha", **NOTHING_NEAR, **others)
    return areas(result)[0]["tc_hours"]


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
        land_cover=layer(*strips, cover=[cover] * 3, **shares),
        soils=layer(*strips, hydro_group="BCC"),
        rainfall=Rainfall((3.6, 5, 6), "TR-55's examples"),
    )
    (area,) = areas(result)
    assert (area["acres"], area["cn"]) == (2.5, cn)
    assert area["runoff_100_in"] == approx(runoff, abs=0.01)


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
        proposed=dem(hollow, 100, 2),
        whole_site=True,
        structures=layer(box(-100, 0, 100, 100), kind=["paving"], status=["proposed"]),
    )
    # Cultivated silt loam at 5 to 10 %; then half paving and half lawn on heavy soil at 2 to 7 %.
    assert (result.figure("runoff_c_before"), result.figure("runoff_c_after")) == approx(
        (0.6, (0.85 + 0.20) / 2), abs=0.01
    )
    before, after = (areas(result, condition=each)[0] for each in ("existing", "proposed"))
    assert (before["cn"], before["routed_through"]) == (78, "")
    assert "depression" in after["routed_through"]
    # The valley takes all the paving, but not the lawn's lowest corners.
    paved_share = 200 * 100 / 43_560 / after["acres"]
    assert after["cn"] == approx(61 + (98 - 61) * paved_share, abs=0.6)
    assert "routed through the depression" in result.finding("proposed_runoff/site").summary


@pytest.mark.parametrize(
    ("cover", "cn"), [(None, 98), ("lawn", 98), ("gravel", 85)], ids=["alone", "lawn", "gravel"]
)
def test_armor_is_paving_after_construction_unless_it_is_drawn_as_gravel(cover, cn):
    site, ground = square(100), plane(3)
    covers = [layer(square(4000), cover=["cropland"])]
    covers += [layer(site, cover=[cover], status=["proposed"])] if cover else []
    inputs = {"proposed": dem(ground, 50, 2), "whole_site": True, "land_cover": covers}
    result = reviewed(ground, site, armored=site, **inputs)
    # TR-55, table 2-2a, on soil of group B.
    assert areas(result, condition="proposed")[0]["cn"] == cn


@pytest.mark.parametrize("north_ft", [50, 290], ids=["paved above the site", "paved on it"])
def test_the_slowest_path_governs_and_not_the_longest(north_ft):
    covers = layer(box(-900, -900, 900, 50), box(-900, 50, 900, 900), cover=["woods", "impervious"])
    ground = dem(ridged_valley(1, 300, 2, 150), (-170, -170, 170, 320), 2)
    hours = whole_hours(ground, box(-150, -150, 150, north_ft), land_cover=covers)
    assert sheet_hours(0.4, np.hypot(0.01, 0.02)) < hours == approx(0.41, abs=0.02)


def test_a_short_flat_side_is_slower_than_a_long_steep_one():
    def ground(x, y):
        side_ft = np.where(x < 0, 0.005 * (120 - np.abs(x + 120)), 0.1 * (300 - np.abs(x - 300)))
        return 900 + side_ft + np.minimum(np.abs(x), 6) / 3 - 0.001 * np.abs(y - 140)

    hours = whole_hours(ground, box(-120, 0, 300, 140), "lawn", extent=(-140, -20, 320, 160))
    assert sheet_hours(0.24, 0.0051) < hours < sheet_hours(0.24, 0.0051) + 0.08
