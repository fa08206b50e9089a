"""True distances to water, roads and corridors. Zones are drawn from them, but never decide."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING, Protocol

import numpy as np
import shapely
from shapely import Geometry
from shapely.ops import substring

from .. import wording
from ..model.evidence import Doubt, Range
from ..model.grid import Bounds
from ..model.plan import Feature, Plan
from ..model.roles import (
    CHANNEL_KINDS,
    SETBACK_KINDS,
    SETBACK_ROLES,
    WATER_KINDS,
    WATER_ROLES,
    Kind,
    Role,
    missing_layers,
)
from ..model.shapes import AREA, LINE, areal, lineal, parts, surround
from ..progress import Progress
from ..text import say
from ..units import SQFT_PER_ACRE
from .banks import Channel
from .controls import ROLL_WIDTH_FT, Control, controls_of
from .proximity import nearest_of, shortest_line

if TYPE_CHECKING:
    from .protection.routes import Routes

ZONE_MARGIN_FT = 500
# A line of no length is invalid in most formats.
SHORTEST_LINE_FT = 0.004
JOINT_FT = 1
# A ditch or a pond is one in whichever layer it is drawn.
CONTROL_KINDS = {"swale": Kind.DITCH, "channel_mat": Kind.DITCH, "stormwater": Kind.STORMWATER_POND}
# A drainage way that has no mat yet will get some, about this far to either side.
LINING_FT = 5
NOTHING_NEAR = Range(math.inf, is_measured=False)

BANK = Doubt(
    say("the ground shows a channel wider than the line that is drawn"),
    say("Give the stream or ditch its width_ft from bank to bank, or draw its banks."),
    is_missing_input=False,
)
WIDER_PILE = Doubt(
    say("the proposed surface shows the pile wider than its outline"),
    say("Draw the pile at its toe."),
    is_missing_input=False,
)
ROUTING_CELL = Doubt(
    say("a flow path is known only to the nearest cell"),
    say("Move the pile, or divert the flow around it."),
    is_missing_input=False,
)


class Routed(Protocol):
    """The concentrated flow over one ground, as `Runoff` has it."""

    @property
    def cell_ft(self) -> float: ...

    @property
    def channels(self) -> list[Geometry]: ...


@dataclass(frozen=True)
class GatheredFlow:
    """The flow that berms gather, from as much land as makes a channel."""

    cell_ft: float
    channels: list[Geometry]

    @classmethod
    def of(cls, routes: "Routes") -> "GatheredFlow":
        """Returns it along the berms and below their ends, with one set of controls in service."""
        grid, min_sqft = routes.terrain.grid, routes.plan.settings.channel_acres * SQFT_PER_ACRE
        is_below = routes.concentrated & ~routes.terrain.concentrated & ~routes.on_berm
        cells = np.flatnonzero(is_below & (routes.drained_sqft >= min_sqft))
        steps = np.stack([grid.centres(cells), grid.centres(routes.receiver[cells])], axis=1)
        # A longer step is through a pipe or a trap.
        steps = steps[np.hypot(*(steps[:, 1] - steps[:, 0]).T) < 1.5 * grid.cell_ft]
        below = shapely.line_merge(shapely.multilinestrings(shapely.linestrings(steps)))
        along = [part for berm in routes.berms for part in _reaches(berm.line, routes, min_sqft)]
        return cls(grid.cell_ft, [*along, *parts(below.simplify(grid.cell_ft / 2), LINE)])


def _reaches(berm: Geometry, routes: "Routes", min_sqft: float) -> Iterator[Geometry]:
    """Each cell of a berm drains at once to the end of its leg, so its load is added up here."""
    terrain = routes.terrain
    cells = np.unique(terrain.cells_along(terrain.stations(berm)))
    stations_ft, ends_ft = (
        berm.project(shapely.points(terrain.grid.centres(each)))
        for each in (cells, routes.receiver[cells])
    )
    for end_ft, way in product(np.unique(ends_ft), (1, -1)):
        leg = np.flatnonzero((ends_ft == end_ft) & (way * (end_ft - stations_ft) > 0))
        leg = leg[np.argsort(way * stations_ft[leg])]
        if (loaded := leg[routes.drained_sqft[cells[leg]].cumsum() >= min_sqft]).size:
            yield substring(berm, stations_ft[loaded[0]], end_ft)


@dataclass(frozen=True)
class PossibleArea:
    """Ground that is of a kind, such as wetland, if a doubt comes true."""

    kind: Kind
    area: Geometry
    doubt: Doubt


@dataclass(frozen=True)
class Gap:
    to: Feature
    distance_ft: Range
    """It reaches down to the bank, where the ground shows one nearer than what is drawn."""
    line: Geometry

    @property
    def feet(self) -> float:
        return self.distance_ft.base


@dataclass(frozen=True)
class StockpileGaps:
    stockpile: Feature
    gaps: tuple[Gap, ...]
    """To the nearest feature of each kind, nearest first."""
    clearance_ft: Range
    """To the nearest of all, which may be in a layer that was not given."""


def stockpile_gaps(
    plan: Plan,
    channels: list[Channel],
    possible: list[PossibleArea],
    toes: dict[str, Geometry],
    progress: Progress,
) -> list[StockpileGaps]:
    """Returns the distances of each pile from all that it must keep from."""
    by_kind = [features_of(plan, kind) for kind in SETBACK_KINDS]
    found = []
    for pile in plan.of(Kind.STOCKPILE):
        progress.stop_if_cancelled()
        each = (nearest(pile.geometry, features, plan, channels) for features in by_kind)
        gaps = tuple(sorted(filter(None, each), key=lambda gap: gap.feet))
        clearance_ft = least([gap.distance_ft for gap in gaps])
        clearance_ft = or_possibly(clearance_ft, pile.geometry, possible, SETBACK_KINDS)
        if toe := toes.get(pile.name):
            from_toe = (nearest(toe, features, plan, channels) for features in by_kind)
            toe_ft = least([gap.distance_ft for gap in from_toe if gap])
            toe_ft = or_possibly(toe_ft, toe, possible, SETBACK_KINDS)
            clearance_ft = or_as_near_as(clearance_ft, WIDER_PILE, toe_ft.low)
        found.append(StockpileGaps(pile, gaps, or_nearer(clearance_ft, plan, SETBACK_ROLES)))
    return found


def flow_gap(
    pile: Geometry, plan: Plan, runoffs: Sequence[Routed], channels: list[Channel]
) -> tuple[Range, Geometry | None]:
    """Returns a pile's distance from concentrated flow, drawn or routed, and the line to it."""
    # Any water that is drawn as a line is a channel.
    lines = [
        replace(each, geometry=line)
        for each in plan.of(Kind.LAKE, Kind.POND)
        if (line := lineal(each.geometry))
    ]
    drawn = nearest(pile, features_of(plan, *CHANNEL_KINDS) + lines, plan, channels)
    gaps = [(drawn.distance_ft, drawn.line)] if drawn else []
    if mouths := _mouths(plan):
        index, feet = nearest_of(pile, mouths)
        gaps.append((plan.frame.drawn_ft(feet), dimension_line(pile, mouths[index], feet)))
    for runoff in runoffs:
        if paths := runoff.channels:
            index, feet = nearest_of(pile, paths)
            routed_ft = Range(feet).widened(ROUTING_CELL, down=runoff.cell_ft, up=runoff.cell_ft)
            gaps.append((routed_ft, dimension_line(pile, paths[index], feet)))
    _, line = min(gaps, key=lambda gap: gap[0].base, default=(None, None))
    return least([distance_ft for distance_ft, _ in gaps]), line


def _mouths(plan: Plan) -> list[Geometry]:
    """The inlets and the open ends of culverts, at which any flow is concentrated."""
    around = neighbourhood(plan).box()
    inlets, pipes = (
        [each.geometry for each in plan.of(kind) if each.geometry.intersects(around)]
        for kind in (Kind.INLET, Kind.CULVERT)
    )
    lines = parts(shapely.GeometryCollection(pipes), LINE)
    ends = [shapely.get_point(line, at) for line in lines for at in (0, -1)]
    # An end that meets another pipe is underground.
    return inlets + [end for end in ends if shapely.dwithin(end, lines, JOINT_FT).sum() == 1]


def features_of(plan: Plan, *kinds: Kind) -> list[Feature]:
    """Returns the features of some kinds, with the channels and ponds among the controls."""
    controls = controls_of(plan) if set(kinds) & set(CONTROL_KINDS.values()) else []
    return plan.of(*kinds) + [
        replace(control.feature, kind=kind, name=control.tag, width_ft=_width_ft(control))
        for control in controls
        if (kind := CONTROL_KINDS.get(control.type_key)) and kind in kinds
    ]


def _width_ft(control: Control) -> float | None:
    width_ft = control.feature.width_ft
    return width_ft or ROLL_WIDTH_FT if control.type_key == "channel_mat" else width_ft


def nearest(
    origin: Geometry, features: list[Feature], plan: Plan, channels: Sequence[Channel] = ()
) -> Gap | None:
    """Returns the gap to the nearest feature's edge, or None if there is nothing to measure."""
    if origin.is_empty or not features:
        return None
    half_widths_ft = np.array([half_width_ft(feature, plan) for feature in features])
    index, feet = nearest_of(origin, [f.geometry for f in features], half_widths_ft)
    feet, kinds = max(feet, 0.0), {feature.kind for feature in features}
    # A projection scales the whole way to the centreline, and not the stated width.
    scale_error = plan.frame.scale_error * (1 + float(half_widths_ft[index]) / max(feet, 1))
    distance_ft = replace(plan.frame.drawn_ft(feet), scale_error=scale_error)
    if banks := [channel.area for channel in channels if channel.feature.kind in kinds]:
        distance_ft = distance_ft.widened(BANK, down=feet - nearest_of(origin, banks)[1])
    return Gap(features[index], distance_ft, dimension_line(origin, features[index].geometry, feet))


def least(distances_ft: Sequence[Range]) -> Range:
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


def or_nearer(distance_ft: Range, plan: Plan, roles: Iterable[Role]) -> Range:
    """Returns a distance as an upper bound, if a layer that it is measured to was not given."""
    for doubt in missing_layers(plan.unknown(roles)):
        distance_ft = distance_ft.widened(doubt, down=math.inf)
    return distance_ft


def or_as_near_as(distance_ft: Range, doubt: Doubt, low_ft: float) -> Range:
    """Returns a distance that reaches down to another, even where nothing else is near."""
    if math.isfinite(distance_ft.base):
        return distance_ft.widened(doubt, down=distance_ft.low - low_ft)
    return Range.unknown(doubt, low=low_ft) if math.isfinite(low_ft) else distance_ft


def or_possibly(
    distance_ft: Range, origin: Geometry, possible: list[PossibleArea], kinds: Collection[Kind]
) -> Range:
    """Returns a distance that reaches down to that of any ground that may be of the kinds."""
    for each in possible:
        if each.kind in kinds and not origin.is_empty:
            distance_ft = or_as_near_as(distance_ft, each.doubt, nearest_of(origin, [each.area])[1])
    return distance_ft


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
    if shapely.get_dimensions(feature.geometry) == AREA or feature.is_road_edge:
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


def outline(feature: Feature, plan: Plan) -> Geometry:
    """Returns a feature as it is drawn, or widened from its centreline to its pavement or banks."""
    half_ft = half_width_ft(feature, plan)
    return feature.geometry.buffer(half_ft, cap_style="flat") if half_ft else feature.geometry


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


def beside_flow(
    plan: Plan,
    runoffs: Sequence[Routed],
    channels: list[Geometry],
    work: Geometry,
    distance_ft: float,
) -> Geometry:
    """Returns the ground near routed flow, a bank, a pipe's mouth, or a new channel or pond."""
    zones = [
        surround(each.channels, distance_ft + max(each.cell_ft, LINING_FT)) for each in runoffs
    ]
    zones.append(surround(_mouths(plan), distance_ft))
    for each in features_of(plan, *CONTROL_KINDS.values()):
        is_line = each.kind is Kind.DITCH and not each.geometry.area
        half_ft = max(half_width_ft(each, plan), LINING_FT * is_line)
        if each.role is Role.CONTROLS:
            zones.append(surround([each.geometry], distance_ft + half_ft))
        elif is_line and (disturbed := each.geometry & work):
            zones.append(surround([disturbed], distance_ft + half_ft))
    return areal(shapely.union_all([*zones, surround(channels, distance_ft)]))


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
