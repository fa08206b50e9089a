"""The ground that topsoil is stripped from and spread on, and how much there is."""

import shapely
from shapely import Geometry

from ..model.details import STRUCTURE_KIND
from ..model.factors import Factor
from ..model.plan import Condition, Feature, Plan
from ..model.roles import OPEN_WATER, Kind
from ..model.shapes import areal
from ..units import CUFT_PER_CY, INCHES_PER_FOOT
from .controls import controls_of
from .setbacks import outline
from .survey import Survey
from .unmapped import covers_of
from .works import PAVED_COVERS

WITHOUT_SOIL = (*PAVED_COVERS, "water")


def stripped_topsoil_cy(survey: Survey) -> float:
    """The bank volume, before any swell. It is 0 where the disturbed ground is not known."""
    return layer_cy(stripped_ground(survey).area, existing_depth_in(survey)["value"])


def existing_depth_in(survey: Survey) -> Factor:
    """As the designer states it, or else the allowance in the table of rates."""
    methods, key = survey.plan.methods, "existing_topsoil_in"
    if methods.topsoil_in is None:
        return survey.rules.factors["rates"][key]
    return methods.stated("rates", key, value=methods.topsoil_in)


def layer_cy(area_sqft: float, depth_in: float) -> float:
    return area_sqft * depth_in / INCHES_PER_FOOT / CUFT_PER_CY


def stripped_ground(survey: Survey) -> Geometry:
    """What is disturbed, and is not built on, paved or water before the work."""
    return _disturbed_less(survey, _without_soil(survey.plan, Condition.EXISTING))


def restored_ground(survey: Survey) -> Geometry:
    """What is disturbed, and is not built on, paved, armored or water after the work."""
    plan = survey.plan
    stone = [each.feature for each in controls_of(plan) if each.type_key == "riprap"]
    armor = [each.geometry for each in (*plan.of(Kind.ARMOR), *stone)]
    return _disturbed_less(survey, [*_without_soil(plan, Condition.PROPOSED), *armor])


def _disturbed_less(survey: Survey, shapes: list[Geometry]) -> Geometry:
    disturbed = survey.disturbance.shown
    near = [areal(shape) for shape in shapes if shape.intersects(disturbed)]
    return areal(disturbed.difference(areal(shapely.union_all(near))))


def _without_soil(plan: Plan, condition: Condition) -> list[Geometry]:
    """A building envelope is left out, since it is seeded until something is built in it."""

    def present(*kinds: Kind) -> list[Feature]:
        return [each for each in plan.of(*kinds) if each.only_in in (None, condition)]

    built = [f for f in present(Kind.STRUCTURE) if f.detail(STRUCTURE_KIND) != "envelope"]
    # As for runoff, grading does away with any cover that is not drawn as proposed.
    covers = covers_of(plan, WITHOUT_SOIL, is_proposed=condition is Condition.PROPOSED)
    return [outline(each, plan) for each in (*built, *covers, *present(Kind.ROAD, *OPEN_WATER))]
