"""Measures true distances to features, as ranges that hold whatever the inputs leave open.

A distance is to a feature's edge: its pavement or its bank, where it is drawn as a centreline.
Large shapes are indexed, so that not every pair of their edges is tried.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.control_types import Effect
from ..model.evidence import Doubt, Range
from ..model.grid import Bounds, Floats
from ..model.notes import Notes
from ..model.plan import Feature, Plan
from ..model.roles import AREA, SETBACK_KINDS, FeatureKind, Role, missing_layers
from ..text import message
from .channel_banks import ChannelBanks
from .controls.control import ROLL_WIDTH_FT, Control, controls_of

ZONE_MARGIN_FT = 500
# A line of no length is invalid in most formats.
SHORTEST_LINE_FT = 0.004
# A ditch or a pond is one in whichever layer it is drawn.
CONTROL_KINDS = {
    Effect.CHANNEL: FeatureKind.DITCH,
    Effect.CHANNEL_MAT: FeatureKind.DITCH,
    Effect.POND: FeatureKind.STORMWATER_POND,
}
NOTHING_NEAR = Range(math.inf, is_measured=False)

WIDER_CHANNEL = Doubt(
    message("the ground shows a channel wider than the line that is drawn"),
    message("Give the stream or ditch its width_ft from bank to bank, or draw its banks."),
    is_missing_input=False,
)


# For fewer pairs of vertices than this, an index costs more than it saves.
MIN_INDEXED_PAIRS = 20_000


@dataclass(frozen=True)
class PossibleArea:
    """Ground that is of a kind, such as wetland, if a doubt comes true."""

    kind: FeatureKind
    area: Geometry
    doubt: Doubt


@dataclass(frozen=True)
class Clearance:
    """The distance to the nearest of some features, with the dimension line that shows it."""

    to: Feature
    distance_ft: Range
    """It reaches down to the bank, where the ground shows one nearer than what is drawn."""
    line: Geometry

    @property
    def feet(self) -> float:
        """The distance to the feature as it is drawn."""
        return self.distance_ft.base


def features_with_controls(plan: Plan, *kinds: FeatureKind) -> list[Feature]:
    """Returns the features of some kinds, with the channels and ponds among the controls."""
    controls = controls_of(plan) if set(kinds) & set(CONTROL_KINDS.values()) else []
    return plan.of(*kinds) + [
        replace(control.feature, kind=kind, name=control.tag, width_ft=_width_ft(control))
        for control in controls
        if (kind := CONTROL_KINDS.get(control.effect)) and kind in kinds
    ]


def _width_ft(control: Control) -> float | None:
    width_ft = control.feature.width_ft
    return width_ft or ROLL_WIDTH_FT if control.effect is Effect.CHANNEL_MAT else width_ft


def nearest_clearance(
    origin: Geometry, features: list[Feature], plan: Plan, channels: Sequence[ChannelBanks] = ()
) -> Clearance | None:
    """Returns the gap to the nearest feature's edge, or None if there is nothing to measure."""
    if origin.is_empty or not features:
        return None
    half_widths_ft = np.array([half_width_ft(feature, plan) for feature in features])
    index, feet = nearest_of(origin, [f.geometry for f in features], half_widths_ft)
    feet, kinds = max(feet, 0.0), {feature.kind for feature in features}
    # A projection scales the whole way to the centreline, and not the stated width.
    scale_error = plan.crs.scale_error * (1 + float(half_widths_ft[index]) / max(feet, 1))
    distance_ft = replace(plan.crs.drawn_ft(feet), scale_error=scale_error)
    if banks := [channel.area for channel in channels if channel.feature.kind in kinds]:
        distance_ft = distance_ft.widened(WIDER_CHANNEL, down=feet - nearest_of(origin, banks)[1])
    return Clearance(
        features[index], distance_ft, dimension_line(origin, features[index].geometry, feet)
    )


def shortest_distance(distances_ft: Sequence[Range]) -> Range:
    """Returns the range of the shortest of several distances."""
    if not distances_ft:
        return NOTHING_NEAR
    best, lowest, firmest = (
        min(distances_ft, key=end) for end in (lambda d: d.base, lambda d: d.low, lambda d: d.high)
    )
    found = replace(best, widenings=())
    for doubt in lowest.doubts[:1]:
        found = found.widened(doubt, down=best.base - lowest.low)
    for doubt in best.doubts[:1]:
        found = found.widened(doubt, up=firmest.high - best.base)
    return found


def widen_for_missing_layers(distance_ft: Range, plan: Plan, roles: Iterable[Role]) -> Range:
    """Returns a distance as an upper bound, if a layer that it is measured to was not given."""
    for doubt in missing_layers(plan.unknown(roles)):
        distance_ft = distance_ft.widened(doubt, down=math.inf)
    return distance_ft


def widen_down_to(distance_ft: Range, doubt: Doubt, low_ft: float) -> Range:
    """Returns a distance that reaches down to another, even where nothing else is near."""
    if math.isfinite(distance_ft.base):
        return distance_ft.widened(doubt, down=distance_ft.low - low_ft)
    return Range.unknown(doubt, low=low_ft) if math.isfinite(low_ft) else distance_ft


def widen_for_possible_areas(
    distance_ft: Range,
    origin: Geometry,
    possible: list[PossibleArea],
    kinds: Collection[FeatureKind],
) -> Range:
    """Returns a distance that reaches down to that of any ground that may be of the kinds."""
    for each in possible:
        if each.kind in kinds and not origin.is_empty:
            distance_ft = widen_down_to(distance_ft, each.doubt, nearest_of(origin, [each.area])[1])
    return distance_ft


def dimension_line(origin: Geometry, target: Geometry, feet: float) -> Geometry:
    """Returns a line of a given length, from the origin along its shortest way to the target."""
    start, end = shapely.get_coordinates(shortest_line(origin, target))
    length_ft = float(np.hypot(*(end - start)))
    direction = (end - start) / length_ft if length_ft else np.array([1.0, 0.0])
    return shapely.LineString([start, start + direction * max(feet, SHORTEST_LINE_FT)])


def half_width_ft(feature: Feature, plan: Plan) -> float:
    """Returns how far a road's pavement, or a channel's bank, lies from its centreline.

    A stream or a ditch with no `width_ft` is taken to be drawn at its bank.
    """
    if shapely.get_dimensions(feature.geometry) == AREA or feature.is_road_edge:
        return 0.0
    if feature.kind is not FeatureKind.ROAD:
        return (feature.width_ft or 0.0) / 2 if feature.kind in SETBACK_KINDS else 0.0
    return (feature.width_ft or plan.settings.road_width_ft) / 2


def note_road_width(plan: Plan, notes: Notes, roads: Iterable[Feature] | None = None) -> None:
    """Notes the width that `half_width_ft` assumes, if a road (or one of `roads`) has none."""
    if any(
        road.width_ft is None and not road.is_road_edge and not road.geometry.area
        for road in (plan.of(FeatureKind.ROAD) if roads is None else roads)
    ):
        notes.assume(
            "A road line with no width_ft is the centreline of {width} ft of pavement.",
            width=wording.trimmed(plan.settings.road_width_ft),
        )


def feature_outline(feature: Feature, plan: Plan) -> Geometry:
    """Returns a feature as it is drawn, or widened from its centreline to its pavement or banks."""
    half_ft = half_width_ft(feature, plan)
    return feature.geometry.buffer(half_ft, cap_style="flat") if half_ft else feature.geometry


def site_vicinity(plan: Plan) -> Bounds:
    """Returns the bounds within which features may bear on the site, its limits or its piles."""
    return Bounds.of(plan.site, plan.union(FeatureKind.DISTURBANCE, FeatureKind.STOCKPILE)).grown(
        ZONE_MARGIN_FT
    )


def prepared(shape: Geometry) -> Geometry:
    """Returns a copy of a shape with a spatial index, since threads may not share one."""
    own = shapely.transform(shape, lambda xy: xy)
    shapely.prepare(own)
    return own


def shortest_line(origin: Geometry, target: Geometry) -> Geometry:
    """Returns shapely's shortest line, which uses an index only from a prepared line."""
    pairs = shapely.get_num_coordinates([origin, target]).prod(dtype=float)
    if pairs >= MIN_INDEXED_PAIRS and not origin.intersects(target):
        origin = prepared(origin.boundary if origin.geom_type.endswith("Polygon") else origin)
    return shapely.shortest_line(origin, target)


def nearest_of(
    origin: Geometry, shapes: Sequence[Geometry], half_widths_ft: Floats | None = None
) -> tuple[int, float]:
    """Returns the index of the nearest shape, and its distance in feet less its half-width.

    Of shapes that are equally near, it takes the first.
    """
    less_ft = np.zeros(len(shapes)) if half_widths_ft is None else half_widths_ft
    min_distances_ft = shapely.distance(origin.envelope, shapely.envelope(shapes)) - less_ft
    best_ft, best = np.inf, 0
    for index in np.argsort(min_distances_ft).tolist():
        if not min_distances_ft[index] <= best_ft + 1e-6:
            break
        feet = _distance_ft(origin, shapes[index]) - float(less_ft[index])
        best_ft, best = min((best_ft, best), (feet, index))
    return best, best_ft


def _distance_ft(origin: Geometry, target: Geometry) -> float:
    if shapely.get_num_coordinates([origin, target]).prod(dtype=float) < MIN_INDEXED_PAIRS:
        return float(origin.distance(target))
    return 0.0 if origin.intersects(target) else float(shortest_line(origin, target).length)
