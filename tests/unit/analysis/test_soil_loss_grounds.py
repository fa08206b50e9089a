"""The search for the worst slopes takes in every ground, however many share a condition."""

import pytest
import shapely
from pytest import approx

from erosion_control.core.model.grounds import Condition, Ground
from erosion_control.core.model.paperwork import GradingState
from erosion_control.core.model.roles import FeatureKind, Role
from support.plain_plans import FormulaSurface, analysis_of, feature, plan_of

LIMITS = feature(Role.DISTURBANCE, FeatureKind.DISTURBANCE, shapely.box(40, 40, 160, 160))
SOIL = feature(Role.SOILS, FeatureKind.SOIL, shapely.box(-100, -100, 300, 300), k_factor=0.37)


def plane(percent):
    return FormulaSurface(lambda x, _: 900 - percent * x / 100)


@pytest.mark.parametrize(
    ("condition", "percents", "stripped_percent", "graded_percent"),
    [(Condition.EXISTING, (8, 2, 4), 8, 4), (Condition.PROPOSED, (2, 8, 4), 2, 8)],
)
def test_the_steepest_ground_of_a_condition_counts(
    condition, percents, stripped_percent, graded_percent
):
    existing, interim, proposed = map(plane, percents)
    between = (Ground("interim", condition, interim),)
    plan = plan_of(LIMITS, SOIL, existing=existing, proposed=proposed, interim_grounds=between)
    [area] = analysis_of(plan).worst_slopes.areas
    assert {state: slope.percent for state, slope in area.slopes.items()} == approx(
        {GradingState.STRIPPED: stripped_percent, GradingState.GRADED: graded_percent}, abs=0.1
    )
