"""Matches the features and the boundary that a plan shows to those on the village's maps."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import shapely
from shapely import Geometry

from ..analysis.distances import half_width_ft
from ..model.geometry import mostly_overlap, polygons_of
from ..model.grounds import Condition
from ..model.plan import Feature, Plan
from ..model.roles import AREA, LINE, FeatureKind

WATERS = (FeatureKind.STREAM, FeatureKind.LAKE, FeatureKind.POND, FeatureKind.WATER)
# What a plan may draw for each. Never something that the ordinance protects less.
SHOWN_AS = {
    **dict.fromkeys(WATERS, WATERS),
    FeatureKind.WETLAND: (FeatureKind.WETLAND,),
    FeatureKind.STORMWATER_POND: (FeatureKind.STORMWATER_POND, *WATERS),
    FeatureKind.DITCH: (FeatureKind.DITCH, *WATERS),
    FeatureKind.ROAD: (FeatureKind.ROAD,),
    FeatureKind.CORRIDOR: (FeatureKind.CORRIDOR,),
    FeatureKind.FLOODPLAIN: (FeatureKind.FLOODPLAIN,),
}
# A feature counts as moved, not left out, if this share of it is shown or its like is this near.
SHOWN_SHARE, MOVED_WITHIN_FT = 0.2, 100
MIN_SQFT = 1


@dataclass(frozen=True)
class Discrepancy:
    """A feature of the village's that a plan leaves out, or shows in another place."""

    feature: Feature
    """The village's."""
    unshown: Geometry
    off_by_ft: float | None
    """None if the plan leaves it out."""


def find_discrepancies(
    plan: Plan, village: list[Feature], within: Geometry, tolerance_ft: float
) -> Iterator[Discrepancy]:
    """Yields each of the village's features in an area that the plan misses by over a tolerance."""
    around = within.buffer(MOVED_WITHIN_FT + tolerance_ft).envelope
    existing = [f for f in plan.features if f.only_in is not Condition.PROPOSED]
    theirs, ours = _by_kind(existing, plan, around), _by_kind(village, plan, around)
    for feature, whole in _joined(ours):
        if (near := whole.intersection(within)).is_empty:
            continue
        drawn, mapped = (
            shapely.union_all([shape for kind in SHOWN_AS[feature.kind] for _, shape in side[kind]])
            for side in (theirs, ours)
        )
        unshown = near.difference(drawn.buffer(tolerance_ft)) if not drawn.is_empty else near
        if unshown.is_empty or _is_trifling(unshown, near, within, tolerance_ft):
            continue
        strays = drawn.difference(mapped.buffer(tolerance_ft))
        is_partly_shown = _size(unshown) <= (1 - SHOWN_SHARE) * _size(near)
        is_moved = drawn and (is_partly_shown or strays.distance(unshown) <= MOVED_WITHIN_FT)
        yield Discrepancy(feature, unshown, farthest_ft(unshown, drawn) if is_moved else None)


def matched_structures(
    structures: list[Feature], plan: Plan, tolerance_ft: float
) -> list[tuple[Feature, Feature]]:
    """Returns each existing inlet or culvert of a plan's with the one that it stands for."""
    there = [each for each in structures if each.only_in is not Condition.PROPOSED]
    if not there:
        return []
    tree = shapely.STRtree([each.geometry for each in there])
    shown: dict[int, Feature] = {}
    for drawn in (f for f in plan.with_role(there[0].role) if f.only_in is not Condition.PROPOSED):
        shape = drawn.geometry
        near = {*tree.query(shape, "dwithin", tolerance_ft).tolist()} - shown.keys()
        apart_ft = {n: shapely.hausdorff_distance(shape, there[n].geometry) for n in sorted(near)}
        if apart_ft and min(apart_ft.values()) <= tolerance_ft:
            shown[min(apart_ft, key=apart_ft.__getitem__)] = drawn
    return [(drawn, there[index]) for index, drawn in shown.items()]


def unmatched_structures(
    structures: list[Feature], plan: Plan, tolerance_ft: float
) -> list[Feature]:
    """Returns the existing inlets or culverts that a plan lacks."""
    shown = {id(each) for _, each in matched_structures(structures, plan, tolerance_ft)}
    return [f for f in structures if f.only_in is not Condition.PROPOSED and id(f) not in shown]


def parcel_of(site: Geometry, parcels: list[Feature]) -> Geometry:
    """Returns as one shape the parcels that lie mostly in the site, or that hold most of it."""
    shapes = (polygons_of(parcel.geometry) for parcel in parcels)
    held = [s for s in shapes if mostly_overlap(s, site)]
    # Closes the slivers between neighbours.
    joined = shapely.union_all(held).buffer(0.1, join_style="mitre")
    return polygons_of(joined.buffer(-0.1, join_style="mitre"))


def farthest_ft(shape: Geometry, target: Geometry) -> float:
    """Returns how far the outline of a shape gets from a target, trying it every foot or so."""
    spaced = shapely.segmentize(shape, max(1, shape.length / 5000))
    return float(shapely.distance(shapely.points(shapely.get_coordinates(spaced)), target).max())


Shapes = dict[FeatureKind, list[tuple[Feature, Geometry]]]


def _by_kind(features: list[Feature], plan: Plan, around: Geometry) -> Shapes:
    found: Shapes = defaultdict(list)
    for feature in features:
        if feature.kind in SHOWN_AS and feature.geometry.intersects(around):
            shape, width_ft = feature.geometry.intersection(around), half_width_ft(feature, plan)
            found[feature.kind].append((feature, shape.buffer(width_ft) if width_ft else shape))
    return found


def _joined(shapes: Shapes) -> list[tuple[Feature, Geometry]]:
    """The reaches of one named stream or road are one feature."""
    groups = defaultdict(list)
    for kind, each in shapes.items():
        for feature, shape in each:
            groups[kind, feature.name or feature.id].append((feature, shape))
    return [(own[0][0], shapely.union_all([shape for _, shape in own])) for own in groups.values()]


def _size(shape: Geometry) -> float:
    return float(shape.area or shape.length or shapely.get_num_geometries(shape))


def _is_trifling(unshown: Geometry, near: Geometry, within: Geometry, tolerance_ft: float) -> bool:
    """A sliver, or what only just reaches the land that a plan must show."""
    min_size = {AREA: MIN_SQFT, LINE: 1}.get(int(shapely.get_dimensions(near)), 0)
    return _size(unshown) < min_size or not unshown.intersects(within.buffer(-tolerance_ft))
