"""`proposecontrols` on real ground: that the draft passes, and what it leaves alone."""

import hashlib
from pathlib import Path

import pytest
import shapely
from shapely import box

from support.controls import pad_on_lidar
from support.ground import hill, plane
from support.inputs import dem, layer, square
from support.plans import new_plan, sql
from support.running import ONLY_FINDINGS, refusal, rows_of, run

CLAUSES = {f"105-7(c)(4){letter}" for letter in "bcefgh"}
TABLES = ("control_areas", "control_lines", "control_points", "stockpiles")


def drafted(plan, name="drafted.gpkg"):
    return run("proposecontrols", PLAN=plan, OUTPUT=str(Path(name).absolute()))


def misses(result):
    """Its last warnings are what it leaves to the designer, the findings not met first."""
    failures = result.log.warnings[::-1][: result["UNPLACED"]][::-1][: result["NOT_MET"]]
    assert len(failures) == result["NOT_MET"]
    return [line for line in failures if any(f"({clause})" in line for clause in CLAUSES)]


def features(plan, *tables):
    return [row for table in tables or TABLES for row in rows_of(f"{plan}|layername={table}")]


def assert_is_a_sound_draft(result):
    plan = result["OUTPUT"]
    assert misses(result) == []
    site = shapely.union_all([row["shape"] for row in features(plan, "site")])
    limits = (row["shape"] for row in features(plan, "disturbance"))
    site_and_limits = shapely.union_all([site, *limits]).buffer(0.01)
    water = [
        row for row in features(plan, "hydrography", "wetlands") if row["kind"] != "stormwater_pond"
    ]
    new = [row for row in features(plan) if row["draft"] == "proposed"]
    assert new
    for row in new:
        # Seed follows the designer's own limits where they reach into the right-of-way.
        room = site_and_limits if row.get("type") == "seeding" else site
        assert room.contains(row["shape"]), row["name"]
        assert not any(each["shape"].intersects(row["shape"]) for each in water), row["name"]
        if row.get("type") in ("sediment_trap", "sediment_basin"):
            assert not row["shape"].geoms[0].interiors, row["name"]
        assert row["reason"].endswith(".")


def test_the_sample_passes_and_keeps_what_was_drawn(sample_plan):
    before = hashlib.sha256(Path(sample_plan).read_bytes()).digest()
    result = drafted(sample_plan)
    assert_is_a_sound_draft(result)
    assert [row for row in features(result["OUTPUT"]) if not row["draft"]] == features(sample_plan)
    assert hashlib.sha256(Path(sample_plan).read_bytes()).digest() == before
    assert result.warned("Drive (culvert)", "off the site")
    assert result.warned("Stockpile A", "Move it")
    new = [row for row in features(result["OUTPUT"]) if row["draft"]]
    limits = features(result["OUTPUT"], "disturbance")
    assert limits[:-1] == features(sample_plan, "disturbance")
    assert len(new) + 1 == result["PROPOSED"]
    assert all(row["date_in"] for row in new)


def test_proposing_again_replaces_only_what_is_untouched_and_out_of_date():
    ground = dem(hill(3, 30), 90, 2)
    limits = layer(box(-30, -20, 30, 20))
    plan = new_plan(
        SITE=layer(square(140)), DISTURBANCE=limits, EXISTING_DEM=ground, PROPOSED_DEM=ground
    )
    first = drafted(plan)
    plan, rows = first["OUTPUT"], features(first["OUTPUT"], *TABLES, "disturbance")
    assert first["NOT_MET"] == run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["NOT_MET"]
    again = drafted(plan, "again.gpkg")
    assert (first["PROPOSED"] > 0, again["PROPOSED"]) == (True, 0)
    assert features(again["OUTPUT"], *TABLES, "disturbance") == rows

    sql(plan, "UPDATE control_points SET remark = 'Mine' WHERE type = 'washout'")
    run("updateplan", PLAN=plan, DISTURBANCE=layer(box(-20, -10, 20, 20)))
    revised = drafted(plan, "revised.gpkg")["OUTPUT"]
    assert features(revised, "control_points") == features(plan, "control_points")
    old, new = ({row["uid"] for row in features(e, "control_lines")} for e in (plan, revised))
    assert new
    assert not old & new


def test_what_cannot_be_drafted_on_is_refused_and_nothing_is_lost():
    bare = new_plan(SITE=layer(square(200)))
    assert "give it a DEM" in refusal("proposecontrols", PLAN=bare, OUTPUT="out.gpkg")
    assert not Path("out.gpkg").exists()
    assert "the plan itself" in refusal("proposecontrols", PLAN=bare, OUTPUT=bare)
    undrawn = new_plan("undrawn.gpkg", SITE=layer(square(100)), EXISTING_DEM=dem(plane(2), 60, 2))
    assert "limits of disturbance" in refusal("proposecontrols", PLAN=undrawn, OUTPUT="out.gpkg")


@pytest.mark.slow
def test_the_sinsinawa_job(sinsinawa_plan):
    assert_is_a_sound_draft(drafted(sinsinawa_plan))


@pytest.mark.slow
@pytest.mark.parametrize(("east_m", "south_m", "room_m"), [(200, 200, 32), (130, 280, 3)])
def test_pads_on_hummocky_lidar(data, east_m, south_m, room_m):
    inputs = pad_on_lidar(data / "minnesota" / "dem.tif", east_m, south_m, room_m=room_m)
    assert_is_a_sound_draft(drafted(new_plan(**inputs)))
