"""The ground that topsoil is stripped from and spread on, and how much there is."""

import shapely
from shapely import Geometry

from ..model.columns import STRUCTURE_KIND
from ..model.control_types import Effect
from ..model.factors import Factor
from ..model.geometry import polygons_of
from ..model.grounds import Condition
from ..model.plan import Feature, Plan
from ..model.roles import OPEN_WATER, FeatureKind
from ..units import CUFT_PER_CY, INCHES_PER_FOOT
from .controls.control import controls_of
from .distances import feature_outline
from .footprints import PAVED_COVERS
from .site_analysis import SiteAnalysis
from .unmapped_features import covers_of

WITHOUT_SOIL = (*PAVED_COVERS, "water")


def stripped_topsoil_cy(analysis: SiteAnalysis) -> float:
    """Returns the bank volume, before any swell. It is 0 if the disturbed ground is not known."""
    return layer_cy(stripped_ground(analysis).area, existing_depth_in(analysis)["value"])


def existing_depth_in(analysis: SiteAnalysis) -> Factor:
    """Returns the topsoil's depth as the designer states it, or else the table's allowance."""
    methods, key = analysis.plan.methods, "existing_topsoil_in"
    if methods.topsoil_in is None:
        return analysis.rules.factors["rates"][key]
    return methods.stated("rates", key, value=methods.topsoil_in)


def layer_cy(area_sqft: float, depth_in: float) -> float:
    """Returns the volume of a layer of even depth."""
    return area_sqft * depth_in / INCHES_PER_FOOT / CUFT_PER_CY


def stripped_ground(analysis: SiteAnalysis) -> Geometry:
    """Returns what is disturbed, and is not built on, paved or water before the work."""
    return _disturbed_less(analysis, _without_soil(analysis.plan, Condition.EXISTING))


def restored_ground(analysis: SiteAnalysis) -> Geometry:
    """Returns what is disturbed, and is not built on, paved, armored or water after the work."""
    plan = analysis.plan
    stone = [each.feature for each in controls_of(plan) if each.effect is Effect.STONE]
    armor = [each.geometry for each in (*plan.of(FeatureKind.ARMOR), *stone)]
    return _disturbed_less(analysis, [*_without_soil(plan, Condition.PROPOSED), *armor])


def _disturbed_less(analysis: SiteAnalysis, shapes: list[Geometry]) -> Geometry:
    disturbed = analysis.disturbance.bare_ground
    near = [polygons_of(shape) for shape in shapes if shape.intersects(disturbed)]
    return polygons_of(disturbed.difference(polygons_of(shapely.union_all(near))))


def _without_soil(plan: Plan, condition: Condition) -> list[Geometry]:
    """A building envelope is left out, since it is seeded until something is built in it."""

    def present(*kinds: FeatureKind) -> list[Feature]:
        return [each for each in plan.of(*kinds) if each.only_in in (None, condition)]

    built = [f for f in present(FeatureKind.STRUCTURE) if f.detail(STRUCTURE_KIND) != "envelope"]
    # As for runoff, grading does away with any cover that is not drawn as proposed.
    covers = covers_of(plan, WITHOUT_SOIL, is_proposed=condition is Condition.PROPOSED)
    return [
        feature_outline(each, plan)
        for each in (*built, *covers, *present(FeatureKind.ROAD, *OPEN_WATER))
    ]
