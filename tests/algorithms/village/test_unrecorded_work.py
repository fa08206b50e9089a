"""An inlet that is drawn, or a main that is dropped, so that a fault or a permit seems to go."""

from shapely import LineString, Point, box

from support.controls import controls
from support.ground import BASE_FT
from support.inputs import NOTHING_NEAR, dem, layer
from support.plans import add, copied, new_plan, sql
from support.village import comments, overlay

OFFSITE = "offsite_runoff/site"
UNCONFIRMED, DROPPED = "features_shown/unconfirmed", "earlier_shown/pipe work"
FENCE = (LineString([(-5, -32), (5, -32)]), "silt_fence", {})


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
