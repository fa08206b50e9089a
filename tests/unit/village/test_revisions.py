"""What changed from one submittal to the next. The sentences are the comparison's text."""

from pathlib import Path

import numpy as np
from pytest import approx
from shapely import box

from erosion_control.core.model.paperwork import Paperwork
from erosion_control.core.model.plan import Submittal
from erosion_control.core.village.submittal_history import plan_changes
from support.ground import plane
from support.in_memory import chapter_105, dem, layer, make_plan


def submittal(**inputs):
    plan = make_plan(site=box(0, 0, 400, 400), **inputs)
    return Submittal(Path("plan.gpkg"), plan, Paperwork(), chapter_105(), has_usgs_map=False)


def changes(before, after):
    return plan_changes(before, after, np.array, np.array)


def test_piles_that_were_moved_and_added():
    def piles(**places):
        shapes = (box(x, y, x + 30, y + 30) for x, y in places.values())
        return submittal(stockpiles=layer(*shapes, name=list(places)))

    first = piles(A=(0, 40), B=(1, 140), C=(2, 240))
    second = piles(A=(40, 40), B=(1, 140), C=(50, 240), D=(3, 340))
    assert [change.text for change in changes(first, second)] == [
        "A (stockpile) moved 40.0 ft east.",
        "C (stockpile) moved 48.0 ft east.",
        "D (stockpile) was added.",
    ]


def test_limits_wetlands_grades_and_settings_that_were_changed():
    ground, extent = plane(2, 90), (-20, -20, 420, 420)

    def padded(x, y):
        return ground(x, y) + 2 * ((abs(x - 200) < 40) & (abs(y - 200) < 20))

    existing = dem(ground, extent, 4)
    first = submittal(
        existing=existing,
        proposed=existing,
        wetlands=box(360, 150, 390, 250),
        disturbance=box(0, 0, 350, 400),
    )
    second = submittal(
        existing=existing,
        proposed=dem(padded, extent, 4),
        wetlands=box(375, 150, 390, 250),
        disturbance=box(0, 0, 370, 400),
        slope_tolerance_percent=0,
    )
    limits, wetland, grade, setting = found = changes(first, second)
    assert [each.topic for each in found] == [
        "Limits of disturbance",
        "Wetlands",
        "Proposed ground",
        "Settings",
    ]
    assert (limits.before.area, limits.after.area) == (140_000, 148_000)
    assert (wetland.before.area, wetland.after.area, grade.after.area) == approx((3000, 1500, 3200))
    assert "up to 20.0 ft, from 140,000 sq ft to 148,000 sq ft" in limits.text
    assert "up to 15.0 ft, from 3,000 sq ft to 1,500 sq ft" in wetland.text
    assert f"3,200 sq ft changed, by {3200 * 2 / 27:.0f} cu yd" in grade.text
    assert setting.text.endswith("0.5 → 0")
