"""More limits of disturbance, around what is to be dug or heaped outside the drawn ones."""

from collections.abc import Sequence
from dataclasses import replace

from shapely import Geometry

from ..analysis.controls.routed_terrain import water_area
from ..analysis.controls.trap_sections import trap_earthworks
from ..analysis.disturbance import LimitsBasis
from ..analysis.footprints import built_footprints
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.woodland import KEPT
from ..model.columns import PHASE
from ..model.geometry import polygon_union, polygons_of, without_specks
from ..model.plan import PROPOSED_ORIGIN, Feature
from ..model.roles import FeatureKind, Role
from .placement import proposed_feature

MARGIN_FT = 0.3
MIN_SQFT = 1


def extended_limits(
    drawn: SiteAnalysis, proposals: Sequence[Feature], left_out: Geometry
) -> list[Feature]:
    """Returns a piece of limits for each phase that the proposals reach out of.

    The drawn limits stay as they are. With none drawn, there is nothing to extend. No piece takes
    in water or kept woodland, so the review still reports any bank that reaches them. Nor does
    any take in a control that touches `left_out`.
    """
    plan, limits = drawn.plan, drawn.disturbance.limits
    outlines = plan.of(FeatureKind.DISTURBANCE)
    if drawn.disturbance.basis is not LimitsBasis.DRAWN or not outlines:
        return []
    own = replace(plan, features=(*plan.of(FeatureKind.SITE), *proposals))
    works = [*built_footprints(own, limits), *(each.footprint for each in trap_earthworks(own))]
    works = [each for each in works if not each.intersects(left_out)]
    works += [each.geometry for each in own.of(FeatureKind.STOCKPILE)]
    by_phase: dict[str, list[Geometry]] = {}
    for shape in (each for each in works if (each - limits).area >= MIN_SQFT / 10):
        nearest = min(outlines, key=lambda each: each.geometry.distance(shape))
        grown = shape.buffer(MARGIN_FT, join_style="mitre").simplify(MARGIN_FT / 2)
        by_phase.setdefault(nearest.detail(PHASE) or "", []).append(grown)
    pieces, room = [], plan.site - water_area(plan, MARGIN_FT) - drawn.woodland.by_fate[KEPT]
    for phase, shapes in by_phase.items():
        ground = polygons_of(polygons_of(polygon_union(shapes) & room) - limits)
        if ground := without_specks(ground, MIN_SQFT / 10):
            piece = proposed_feature(Role.DISTURBANCE, ground, "", **{PHASE.name: phase})
            pieces.append(replace(piece, layer=PROPOSED_ORIGIN))
            limits |= ground
    return pieces
