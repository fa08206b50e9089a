"""Features that are drawn, or dropped, so that a fault or a permit seems to go away."""

import pytest
from pytest import approx
from shapely import LineString, Point, box

from support.controls import controls
from support.ground import BASE_FT, Pad, level
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.plans import add, copied, new_plan, sql
from support.running import ONLY_FINDINGS, run
from support.village import comments, overlay

MATTING, OFFSITE = "slope_matting/site", "offsite_runoff/site"
UNCONFIRMED, DROPPED = "features_shown/unconfirmed", "earlier_shown/pipe work"
# Its banks are 12 ft wide, at 3:1.
PAD, EXTENT = Pad(20, 20, 4, 3), (-40, -40, 40, 40)
FENCE = (LineString([(-5, -32), (5, -32)]), "silt_fence", {})


def job(existing, *drawn, **more):
    inputs = {
        "SITE": layer(square(70)),
        "DISTURBANCE": layer(square(60)),
        "EXISTING_DEM": dem(existing, EXTENT, 2),
        "PROPOSED_DEM": dem(PAD, EXTENT, 2),
        "CONTROLS": controls(FENCE, *drawn),
    }
    return inputs | NOTHING_NEAR | more


def reviewed(existing, *drawn, **more):
    return run("review", **job(existing, *drawn, **more) | ONLY_FINDINGS)


@pytest.mark.parametrize(
    ("columns", "status"),
    [
        ({"kind": ["building"], "status": ["existing"]}, "not_met"),
        ({"name": ["New house"], "status": ["proposed"]}, "met"),
    ],
)
def test_only_a_new_building_covers_new_banks(columns, status):
    assert reviewed(level, STRUCTURES=[layer(square(50), **columns)]).status(MATTING) == status


def test_a_structure_with_no_kind_does_not_become_a_building_in_a_plan_file():
    area = layer(square(50), name=["Buildable area"], status=["proposed"])
    plan = new_plan("plan.gpkg", **job(level, STRUCTURES=[area]))
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS).status(MATTING) == "needs_judgement"


def test_armor_that_is_removed_covers_nothing():
    armor = layer(square(50), status=["to be removed"])
    assert reviewed(level, ARMORED=[armor]).status(MATTING) == "not_met"


def test_a_bank_that_a_trench_cuts_through_is_built_again():
    line, limits = LineString([(0, -30), (0, 0)]), box(-5, -30, 5, 0)
    work = {"DISTURBANCE": layer(limits), "UTILITIES": layer(line, depth_ft=[8.0])}
    bare = reviewed(PAD, **work)
    assert (bare.status(MATTING), bare["MATTING_SQFT"]) == ("not_met", approx(10 * 12, rel=0.1))
    assert reviewed(PAD, (limits, "slope_mat", {}), **work).status(MATTING) == "met"


def valley(x, y):
    """It falls south from a divide at y = 200, between ridges 100 ft to each side."""
    return BASE_FT - 0.02 * abs(y - 200) - 0.05 * abs(abs(x) - 100)


def test_an_existing_inlet_that_is_on_no_record_resolves_nothing():
    ground = dem(valley, (-120, -60, 120, 220), 4)
    first = new_plan(
        "1.gpkg",
        SITE=layer(box(-105, -40, 105, 20)),
        DISTURBANCE=layer(box(-15, -35, 15, 0)),
        EXISTING_DEM=ground,
        CONTROLS=controls(FENCE),
        **NOTHING_NEAR,
    )
    assert overlay(first).status(OFFSITE) == "not_met"
    add(second := copied(first, "2.gpkg"), "inlets", Point(0, 24), status="existing")
    result = overlay(second)
    assert (result.status(UNCONFIRMED), result["DISCREPANCIES"]) == ("needs_judgement", 1)
    assert dict(comments().values())[OFFSITE] == "open"
    assert overlay(second, INLETS=layer(Point(0, 24)))["DISCREPANCIES"] == 0


def test_a_main_that_is_dropped_from_the_same_limits_makes_a_comment():
    def plan(name, length_ft):
        return new_plan(
            name,
            SITE=layer(box(-5, -8, 455, 8)),
            DISTURBANCE=layer(box(0, -4, length_ft, 4)),
            UTILITIES=layer(LineString([(0, 0), (length_ft, 0)]), depth_ft=[4.0]),
            **NOTHING_NEAR,
        )

    first = plan("1.gpkg", 450)
    assert overlay(first)["PERMIT"] == "required"
    sql(emptied := copied(first, "2.gpkg"), "DELETE FROM utilities")
    assert overlay(emptied).status(DROPPED) == "not_met"
    assert dict(comments().values())[DROPPED] == "open"
    shorter = overlay(plan("3.gpkg", 350))
    assert (shorter["DISCREPANCIES"], dict(comments().values())[DROPPED]) == (0, "resolved")
