"""True distances to water, roads and corridors. Zones are drawn from them, but never decide."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.grid import Bounds
from ..model.plan import Feature, Plan
from ..model.roles import SETBACK_KINDS, SETBACK_ROLES, WATER_KINDS, WATER_ROLES, Kind
from ..model.shapes import AREA, areal, surround
from ..progress import Progress
from ..text import say
from .proximity import nearest_of, shortest_line

ZONE_MARGIN_FT = 500
# A line of no length is invalid in most formats.
SHORTEST_LINE_FT = 0.004


@dataclass(frozen=True)
class Gap:
    to: Feature
    feet: float
    line: Geometry


@dataclass(frozen=True)
class StockpileGaps:
    stockpile: Feature
    gaps: tuple[Gap, ...]
    """To the nearest feature of each kind, nearest first."""


def stockpile_gaps(plan: Plan, progress: Progress) -> list[StockpileGaps]:
    by_kind = [plan.of(kind) for kind in SETBACK_KINDS]
    found = []
    for pile in plan.of(Kind.STOCKPILE):
        progress.stop_if_cancelled()
        gaps = [gap for features in by_kind if (gap := nearest(pile.geometry, features, plan))]
        found.append(StockpileGaps(pile, tuple(sorted(gaps, key=lambda gap: gap.feet))))
    return found


def nearest(origin: Geometry, features: list[Feature], plan: Plan) -> Gap | None:
    if origin.is_empty or not features:
        return None
    half_widths_ft = np.array([half_width_ft(feature, plan) for feature in features])
    index, feet = nearest_of(origin, [f.geometry for f in features], half_widths_ft)
    feet = max(feet, 0.0)
    return Gap(features[index], feet, dimension_line(origin, features[index].geometry, feet))


def dimension_line(origin: Geometry, target: Geometry, feet: float) -> Geometry:
    """From `origin` towards `target`, and `feet` long."""
    start, end = shapely.get_coordinates(shortest_line(origin, target))
    length_ft = float(np.hypot(*(end - start)))
    direction = (end - start) / length_ft if length_ft else np.array([1.0, 0.0])
    return shapely.LineString([start, start + direction * max(feet, SHORTEST_LINE_FT)])


def half_width_ft(feature: Feature, plan: Plan) -> float:
    """Returns how far a road's pavement, or a channel's bank, lies from its centreline.

    A stream or a ditch with no `width_ft` is taken to be drawn at its bank.
    """
    if shapely.get_dimensions(feature.geometry) == AREA:
        return 0.0
    if feature.kind is not Kind.ROAD:
        return (feature.width_ft or 0.0) / 2 if feature.kind in SETBACK_KINDS else 0.0
    if feature.width_ft is None:
        plan.notes.assume(
            say(
                "A road line with no width_ft is the centreline of {width} ft of pavement.",
                width=wording.trimmed(plan.settings.road_width_ft),
            )
        )
    return (feature.width_ft or plan.settings.road_width_ft) / 2


def water_zone(plan: Plan, distance_ft: float) -> Geometry | None:
    """None where no water layer is known."""
    if plan.unknown(WATER_ROLES) == list(WATER_ROLES) and not plan.of(*WATER_KINDS):
        return None
    return _zone(plan, WATER_KINDS, distance_ft)


def stockpile_exclusion(plan: Plan, distance_ft: float) -> Geometry | None:
    """None where none of the layers that a pile must keep from is known."""
    if plan.unknown(SETBACK_ROLES) == list(SETBACK_ROLES) and not plan.of(*SETBACK_KINDS):
        return None
    return _zone(plan, SETBACK_KINDS, distance_ft)


def neighbourhood(plan: Plan) -> Bounds:
    return Bounds.of(plan.site, plan.union(Kind.DISTURBANCE, Kind.STOCKPILE)).grown(ZONE_MARGIN_FT)


def _zone(plan: Plan, kinds: Iterable[Kind], distance_ft: float) -> Geometry:
    around = neighbourhood(plan)
    zones = []
    for feature in plan.of(*kinds):
        reach_ft = distance_ft + half_width_ft(feature, plan)
        near = feature.geometry.intersection(around.grown(reach_ft).box())
        if not near.is_empty:
            zones.append(surround([near], reach_ft))
    return areal(shapely.union_all(zones).intersection(around.box()))
