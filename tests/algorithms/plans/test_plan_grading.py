"""Grading features are kept in a plan in their order, and each review grades them as they are."""

from math import pi

from pytest import approx
from shapely import LineString

from support.inputs import dem, layer, square
from support.plans import new_plan, records, sql
from support.running import refusal, run


def fill_cy(plan):
    document = run("reviewplan", PLAN=plan, OUTPUT="review", SKIP_FILES=[0, 1, 2]).document
    return document["figures"]["fill_cy"]


def pad_cy(height_ft):
    """A 20 ft square, with a prism along each side and a quarter cone at each corner, at 3:1."""
    return (400 * height_ft + 80 * 1.5 * height_ft**2 + 3 * pi * height_ft**3) / 27


def test_a_pad_is_regraded_when_it_is_edited_or_given_again():
    swale = LineString([(-30, 35), (30, 35)])
    features = [
        layer(swale, kind=["swale"], width_ft=[2], depth_ft=[1]),
        layer(square(20), kind=["pad"], elevation_ft=[902]),
    ]
    ground = dem(lambda x, y: 900 + 0 * x, 60, 2)
    plan = new_plan(SITE=layer(square(100)), EXISTING_DEM=ground, GRADING=features)
    assert [row["sequence"] for row in records(plan, "grading_areas")] == [2]
    sql(plan, "UPDATE grading_areas SET elevation_ft = NULL")
    assert "has no elevation_ft" in refusal("reviewplan", PLAN=plan, OUTPUT="review")
    run("updateplan", PLAN=plan, GRADING=[layer(square(20), elevation_ft=[903])])
    assert fill_cy(plan) == approx(pad_cy(3), rel=0.02)
