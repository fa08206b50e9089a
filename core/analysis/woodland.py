"""Measures the woodland that is kept and lost, and the trees that must be shown: 105-9(b)(5)h."""

from dataclasses import dataclass, replace

import shapely
from shapely import Geometry

from ..model.columns import FATE, TRUNK_IN
from ..model.geometry import EMPTY, parts, polygon_union, polygons_of
from ..model.plan import Feature, Plan
from ..model.roles import AREA, FeatureKind
from ..model.rules import Rules
from ..units import SQFT_PER_ACRE
from .cut_fill import CutFillGrid
from .disturbance import DRAFTING_TOLERANCE_FT, Disturbance

KEPT, LOST, TRANSPLANTED = "kept", "lost", "transplanted"
# A trunk on the woodland's edge, as two surveys place them.
EDGE_FT = 1.0


@dataclass(frozen=True)
class Tree:
    """One surveyed trunk, and whether it is kept, lost or transplanted."""

    tag: str
    feature: Feature
    fate: str
    is_required: bool
    """Whether the clause calls for it. One of unknown size may be large enough, so it counts."""


@dataclass(frozen=True)
class Woodland:
    """The woodland's ground and acres by their fate, and the plan's trees."""

    by_fate: dict[str, Geometry]
    acres: dict[str, float]
    """What is kept counts only on the site."""
    trees: tuple[Tree, ...]

    @property
    def required_trees(self) -> list[Tree]:
        """The trees that the ordinance requires a plan to show."""
        return [tree for tree in self.trees if tree.is_required]


def measure_woodland(
    plan: Plan, cut_fill: CutFillGrid | None, disturbance: Disturbance, rules: Rules
) -> Woodland:
    """Returns the fate of woodland and trees. Work outside the drawn limits clears them too."""
    woods, limits = plan.of(FeatureKind.WOODLAND), disturbance.footprint

    def stated(fate: str) -> Geometry:
        return polygon_union(wood.geometry for wood in woods if wood.detail(FATE) == fate)

    whole, moved = polygons_of(plan.union(FeatureKind.WOODLAND)), stated(TRANSPLANTED)
    spared = polygons_of(stated(KEPT).intersection(limits))
    if not spared.is_empty:
        # Whatever is stated, no woodland is kept under grading, a pile or a trap.
        graded = cut_fill.graded_area if cut_fill else EMPTY
        spared = polygons_of(spared.difference(disturbance.works.union(graded)))
    cleared = polygons_of(polygons_of(whole.intersection(limits)).difference(spared))
    lost = polygons_of(polygons_of(cleared.union(stated(LOST))).difference(moved))
    kept = polygons_of(polygons_of(whole.difference(lost)).difference(moved))
    sqft = {KEPT: kept.intersection(plan.site).area, LOST: lost.area, TRANSPLANTED: moved.area}
    acres = {fate: area_sqft / SQFT_PER_ACRE for fate, area_sqft in sqft.items()}

    # Features that adjoin are one woodland.
    stands = parts(whole.buffer(DRAFTING_TOLERANCE_FT, quad_segs=1), AREA)
    affected = shapely.union_all([stand for stand in stands if stand.intersection(lost).area >= 1])
    trees, listed, edge = [], 0, limits.boundary
    for feature in plan.of(FeatureKind.TREE):
        for trunk in shapely.get_parts(feature.geometry):
            size_in = feature.detail(TRUNK_IN)
            is_required = (
                (size_in is None or rules.tree_trunk.holds(size_in))
                and bool(affected.dwithin(trunk, EDGE_FT))
                and not limits.is_empty
                and bool(rules.tree_distance.decide(plan.crs.drawn_ft(edge.distance(trunk))))
            )
            listed += is_required
            fate = feature.detail(FATE)
            if fate not in (KEPT, LOST, TRANSPLANTED):
                fate = LOST if limits.intersects(trunk) or lost.intersects(trunk) else KEPT
            one = replace(feature, geometry=trunk)
            trees.append(Tree(feature.name or f"T{listed}", one, fate, is_required))
    return Woodland({KEPT: kept, LOST: lost, TRANSPLANTED: moved}, acres, tuple(trees))
