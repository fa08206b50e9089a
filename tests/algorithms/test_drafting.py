"""The drafted controls: that they pass, where they lie, and what they leave alone."""

import hashlib
from pathlib import Path

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import LineString, Point, box
from shapely.geometry import shape

from support.controls import pad_on_lidar
from support.ground import BASE_FT, noisy, plane, valley
from support.inputs import dem, layer, placed, square
from support.plans import new_plan, sql
from support.running import ONLY_FINDINGS, refusal, rows_of, run

CLAUSES = {f"105-7(c)(4){letter}" for letter in "bcefgh"}
TABLES = ("control_areas", "control_lines", "control_points", "stockpiles")


def drafted(plan, name="drafted.gpkg"):
    return run("proposecontrols", PLAN=plan, OUTPUT=str(Path(name).absolute()))


def misses(plan):
    findings = run("reviewplan", PLAN=plan, **ONLY_FINDINGS).document["findings"]
    return [f for f in findings if f["status"] == "not_met" and f["clause"] in CLAUSES]


def features(plan, *tables):
    return [row for table in tables or TABLES for row in rows_of(f"{plan}|layername={table}")]


def assert_is_a_sound_draft(plan):
    assert [finding["summary"] for finding in misses(plan)] == []
    site = shapely.union_all([row["shape"] for row in features(plan, "site")])
    water = [
        row for row in features(plan, "hydrography", "wetlands") if row["kind"] != "stormwater_pond"
    ]
    new = [row for row in features(plan) if row["draft"] == "proposed"]
    assert new
    for row in new:
        assert site.contains(row["shape"]), row["name"]
        assert not any(each["shape"].intersects(row["shape"]) for each in water), row["name"]
        if row.get("type") in ("sediment_trap", "sediment_basin"):
            assert not row["shape"].geoms[0].interiors, row["name"]
        assert row["reason"].endswith(".")


def on(ground, site, work, **others):
    surface = dem(ground, 200, 2)
    return new_plan(
        SITE=layer(site),
        DISTURBANCE=layer(work),
        EXISTING_DEM=surface,
        PROPOSED_DEM=surface,
        **others,
    )


def test_the_sample_passes_and_keeps_what_was_drawn(sample_plan):
    before = hashlib.sha256(Path(sample_plan).read_bytes()).digest()
    result = drafted(sample_plan)
    assert_is_a_sound_draft(result["OUTPUT"])
    assert [row for row in features(result["OUTPUT"]) if not row["draft"]] == features(sample_plan)
    assert hashlib.sha256(Path(sample_plan).read_bytes()).digest() == before
    assert result.warned("Drive (culvert)", "off the site")
    assert result.warned("Stockpile A", "move the pile")
    new = [row for row in features(result["OUTPUT"]) if row["draft"]]
    assert len(new) == result["PROPOSED"]
    assert all(row["date_in"] for row in new)


def test_a_short_slope_gets_fence_on_the_contour_with_its_ends_turned_uphill():
    def ground(x, y):
        return BASE_FT - 0.03 * np.abs(y - 80)

    road = [layer(LineString([(-150, 125), (150, 125)]))]
    plan = drafted(on(ground, square(220), box(-50, -60, 50, 60), ROADS=road))["OUTPUT"]
    assert_is_a_sound_draft(plan)
    # 120 ft at 3 % takes two rows.
    fences = [row["shape"].geoms[0] for row in features(plan, "control_lines")]
    assert len(fences) == 2
    for fence in fences:
        middle = fence & box(-45, -99, 45, 99)
        assert middle.bounds[3] - middle.bounds[1] < 1
        assert min(fence.coords[0][1], fence.coords[-1][1]) > middle.bounds[3] + 3
    (pad,), (pile,) = features(plan, "control_areas"), features(plan, "stockpiles")
    assert (pad["type"], pad["shape"].bounds[3]) == ("tracking_pad", approx(110, abs=2))
    # 6 in from 12,000 sq ft, swelled by a fifth, under 2:1 sides.
    toe, steps_ft = pile["shape"], np.arange(0.05, 12, 0.1)
    assert sum(toe.buffer(-2 * z).area for z in steps_ft) * 0.1 == approx(7200, rel=0.02)
    assert drafted(plan, "again.gpkg")["PROPOSED"] == 0


def test_removing_the_only_control_on_a_path_brings_back_a_finding_there():
    soils = [layer(square(900), surface_texture=["Silty clay"])]
    plan = drafted(on(valley, square(300), square(160), SOILS=soils))["OUTPUT"]
    assert_is_a_sound_draft(plan)
    (trap,) = [row for row in features(plan, "control_areas") if row["type"] == "sediment_trap"]
    acres = float(trap["reason"].split("from ")[1].split()[0])
    assert 1 <= trap["shape"].area / (5300 * acres) <= 1.25
    sql(plan, "DELETE FROM control_areas WHERE type = 'sediment_trap'")
    sql(plan, "DELETE FROM control_points")
    (outfall,) = [f for f in misses(plan) if f["key"].startswith("channel_flow")]
    assert shape(outfall["geometry"]).intersects(placed(trap["shape"]))
    for table in TABLES[:2]:
        sql(plan, f"DELETE FROM {table}")
    assert outfall["key"] in [finding["key"] for finding in misses(plan)]


def test_inlets_outlets_and_a_stream_on_rough_ground():
    others = {
        "INLETS": layer(Point(-20, 10), name=["I1"]),
        "CULVERTS": layer(LineString([(30, 30), (30, -20)]), status=["proposed"]),
        "HYDROGRAPHY": [layer(LineString([(-200, -72), (200, -66)]).buffer(4))],
    }
    plan = drafted(on(noisy(plane(6, 200), 0.05), square(200), box(-70, -60, 70, 60), **others))[
        "OUTPUT"
    ]
    assert_is_a_sound_draft(plan)
    assert {"inlet_protection", "riprap", "diversion"} <= {
        row.get("type") for row in features(plan)
    }


def test_what_cannot_be_drafted_on_is_refused_and_nothing_is_lost():
    bare = new_plan(SITE=layer(square(200)))
    assert "give it a DEM" in refusal("proposecontrols", PLAN=bare, OUTPUT="out.gpkg")
    assert not Path("out.gpkg").exists()
    assert "the plan itself" in refusal("proposecontrols", PLAN=bare, OUTPUT=bare)
    undrawn = new_plan("undrawn.gpkg", SITE=layer(square(100)), EXISTING_DEM=dem(plane(2), 60, 2))
    assert "limits of disturbance" in refusal("proposecontrols", PLAN=undrawn, OUTPUT="out.gpkg")


def test_the_sinsinawa_job(sinsinawa):
    assert_is_a_sound_draft(drafted(new_plan(**sinsinawa))["OUTPUT"])


@pytest.mark.parametrize(("east_m", "south_m", "room_m"), [(200, 200, 32), (130, 280, 3)])
def test_pads_on_hummocky_lidar(data, east_m, south_m, room_m):
    inputs = pad_on_lidar(data / "minnesota" / "dem.tif", east_m, south_m, room_m=room_m)
    assert_is_a_sound_draft(drafted(new_plan(**inputs))["OUTPUT"])
