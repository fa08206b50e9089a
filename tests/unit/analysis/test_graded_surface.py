"""A plan's grading features make its proposed surface, and a wall that they need is a finding."""

import pytest
from shapely import LineString, box

from erosion_control.core.analysis.graded_surface import with_graded_surface
from erosion_control.core.checks.limits import check_limits
from erosion_control.core.errors import InputError
from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from support.ground import square
from support.in_memory import Checked, dem, layer, make_plan

SITE = square(100)


def level(elevation_ft=100.0):
    return dem(lambda x, y: elevation_ft + 0 * x, 60, 2)


def graded(pad=None, elevation_ft=102, notes=None, **inputs):
    features = layer(pad or square(20), name=["Pad"], elevation_ft=[elevation_ft])
    plan = make_plan(
        site=SITE, disturbance=SITE, grading=features, **{"existing": level()} | inputs
    )
    return with_graded_surface(plan, notes or Notes(), Progress())


def test_the_same_features_on_the_same_ground_are_graded_once():
    first = graded().proposed
    assert graded().proposed is first
    assert graded(elevation_ft=103).proposed is not first
    assert graded(existing=level(101.0)).proposed is not first


def test_a_proposed_surface_counts_instead_and_a_restored_grade_is_refused():
    notes = Notes()
    assert graded(proposed=level(), notes=notes).proposed.label == "The DEM"
    assert "were not used" in notes.assumptions[0]
    with pytest.raises(InputError, match="delete the features"):
        graded(restore_grade=True)


def test_a_wall_is_a_finding_until_it_is_drawn():
    # 3 ft from the line, a 3:1 slope has fallen 1 ft of its 2.
    pad, wall = box(27, -10, 47, 10), LineString([(49, -20), (49, 20)])
    found = Checked(graded(pad), check_limits)
    assert found.keys("limits_shown") == ["limits_shown/wall Pad"]
    assert "up to 1.0 ft high" in found.finding("limits_shown/wall Pad").summary
    assert Checked(graded(pad, armored=wall), check_limits).status("limits_shown/site") == "met"
