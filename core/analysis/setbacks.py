"""Measures the setbacks of the work from water, and of stockpiles from water, roads and flow.

True distances decide. The zones here are drawn from the same features, for maps and for placing
stockpiles.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import shapely
from shapely import Geometry
from shapely.ops import substring

from ..model.evidence import Doubt, Range
from ..model.geometry import covering_buffer, lines_of, parts, polygon_union, polygons_of
from ..model.plan import Feature, Plan
from ..model.roles import (
    CHANNEL_KINDS,
    LINE,
    SETBACK_KINDS,
    SETBACK_ROLES,
    WATER_KINDS,
    WATER_ROLES,
    FeatureKind,
    Role,
)
from ..progress import Progress
from ..text import message
from ..units import SQFT_PER_ACRE
from .controls.routes import RunoffRoutes
from .distances import (
    CONTROL_KINDS,
    NOTHING_NEAR,
    ChannelBanks,
    Clearance,
    PossibleArea,
    dimension_line,
    features_with_controls,
    half_width_ft,
    nearest_clearance,
    nearest_of,
    shortest_distance,
    site_vicinity,
    widen_down_to,
    widen_for_missing_layers,
    widen_for_possible_areas,
)
from .disturbance import Disturbance
from .drainage.runoff import Runoff

JOINT_FT = 1
# Two pipes that are still together this far from their ends lie on one line.
SAME_RUN_FT = 10
# A drainage way that has no mat yet will get some, about this far to either side.
LINING_FT = 5
WIDER_PILE = Doubt.to_judge(
    message("the proposed surface shows the pile wider than its outline"),
    message("Draw the pile at its toe."),
)
MAX_BERMS_KEPT = 50
ROUTING_CELL = Doubt.to_judge(
    message("a flow path is known only to the nearest cell"),
    message("Move the pile, or divert the flow around it."),
)


@dataclass(frozen=True)
class DivertedFlow:
    """The flow that berms gather, from as much land as makes a channel."""

    cell_ft: float
    """The size of the cells, and so how far a channel may lie from where it was found."""
    channels: list[Geometry]

    @classmethod
    def of(cls, routes: RunoffRoutes) -> "DivertedFlow":
        """Returns it along the berms and below their ends, with one set of controls in service."""
        grid, min_sqft = routes.terrain.grid, routes.plan.settings.channel_acres * SQFT_PER_ACRE
        is_below = routes.concentrated & ~routes.terrain.concentrated & ~routes.on_berm
        cells = np.flatnonzero(is_below & (routes.tributary_sqft >= min_sqft))
        steps = np.stack([grid.centres(cells), grid.centres(routes.receiver[cells])], axis=1)
        # A longer step is through a pipe or a trap.
        steps = steps[np.hypot(*(steps[:, 1] - steps[:, 0]).T) < 1.5 * grid.cell_ft]
        below = shapely.line_merge(shapely.multilinestrings(shapely.linestrings(steps)))
        along = [part for berm in routes.berms for part in _reaches(berm.line, routes, min_sqft)]
        return cls(grid.cell_ft, [*along, *parts(below.simplify(grid.cell_ft / 2), LINE)])


ConcentratedFlow = Runoff | DivertedFlow


def _reaches(berm: Geometry, routes: RunoffRoutes, min_sqft: float) -> Iterator[Geometry]:
    """Each cell of a berm drains at once to the end of its leg, so its load is added up here."""
    terrain = routes.terrain
    cells = np.unique(terrain.cells_along(terrain.stations(berm)))
    ends, which = np.unique(routes.receiver[cells], return_inverse=True)
    kept = terrain.recent.of("stations along berms", MAX_BERMS_KEPT)
    stations_ft = kept.get(berm.wkb, lambda: berm.project(terrain.points(cells)))
    ends_ft = berm.project(terrain.points(ends))[which]
    for end_ft, way in product(np.unique(ends_ft), (1, -1)):
        leg = np.flatnonzero((ends_ft == end_ft) & (way * (end_ft - stations_ft) > 0))
        leg = leg[np.argsort(way * stations_ft[leg])]
        if (loaded := leg[routes.tributary_sqft[cells[leg]].cumsum() >= min_sqft]).size:
            yield substring(berm, stations_ft[loaded[0]], end_ft)


@dataclass(frozen=True)
class StockpileClearances:
    """One stockpile's distances from what it must keep from."""

    stockpile: Feature
    clearances: tuple[Clearance, ...]
    """To the nearest feature of each kind, nearest first."""
    clearance_ft: Range
    """To the nearest of all, which may be in a layer that was not given."""


def stockpile_clearances(
    plan: Plan,
    channels: list[ChannelBanks],
    possible: list[PossibleArea],
    toes: dict[str, Geometry],
    progress: Progress,
) -> list[StockpileClearances]:
    """Returns the distances of each pile from all that it must keep from."""
    by_kind = [features_with_controls(plan, kind) for kind in SETBACK_KINDS]

    def measured(shape: Geometry) -> tuple[tuple[Clearance, ...], Range]:
        each = (nearest_clearance(shape, features, plan, channels) for features in by_kind)
        clearances = tuple(sorted(filter(None, each), key=lambda clearance: clearance.feet))
        nearest_ft = shortest_distance([clearance.distance_ft for clearance in clearances])
        return clearances, widen_for_possible_areas(nearest_ft, shape, possible, SETBACK_KINDS)

    found = []
    for pile in plan.of(FeatureKind.STOCKPILE):
        progress.stop_if_cancelled()
        clearances, clearance_ft = measured(pile.geometry)
        if toe := toes.get(pile.name):
            clearance_ft = widen_down_to(clearance_ft, WIDER_PILE, measured(toe)[1].low)
        clearance_ft = widen_for_missing_layers(clearance_ft, plan, SETBACK_ROLES)
        found.append(StockpileClearances(pile, clearances, clearance_ft))
    return found


def flow_clearance(
    pile: Geometry, plan: Plan, runoffs: Sequence[ConcentratedFlow], channels: list[ChannelBanks]
) -> tuple[Range, Geometry | None]:
    """Returns a pile's distance from concentrated flow, drawn or routed, and the line to it."""
    ditches = features_with_controls(plan, *CHANNEL_KINDS)
    # Any water that is drawn as a line is a channel.
    for each in plan.of(FeatureKind.LAKE, FeatureKind.POND):
        if line := lines_of(each.geometry):
            ditches.append(replace(each, geometry=line))
    drawn = nearest_clearance(pile, ditches, plan, channels)
    clearances = [(drawn.distance_ft, drawn.line)] if drawn else []
    if mouths := _mouths(plan):
        index, feet = nearest_of(pile, mouths)
        clearances.append((plan.crs.drawn_ft(feet), dimension_line(pile, mouths[index], feet)))
    for runoff in runoffs:
        if paths := runoff.channels:
            index, feet = nearest_of(pile, paths)
            routed_ft = Range(feet).widened(ROUTING_CELL, down=runoff.cell_ft, up=runoff.cell_ft)
            clearances.append((routed_ft, dimension_line(pile, paths[index], feet)))
    _, line = min(clearances, key=lambda clearance: clearance[0].base, default=(None, None))
    return shortest_distance([distance_ft for distance_ft, _ in clearances]), line


def _mouths(plan: Plan) -> list[Geometry]:
    """The inlets and the open ends of culverts, at which any flow is concentrated."""
    around = site_vicinity(plan).box()
    inlets = [f.geometry for f in plan.of(FeatureKind.INLET) if f.geometry.intersects(around)]
    drawn = (each.geometry for each in plan.of(FeatureKind.CULVERT, FeatureKind.PIPE))
    lines = parts(shapely.GeometryCollection([e for e in drawn if e.intersects(around)]), LINE)
    runs = (run for line in lines for run in (line, line.reverse()))
    return inlets + [shapely.get_point(run, 0) for run in runs if _starts_open(run, lines)]


def _starts_open(run: Geometry, pipes: list[Geometry]) -> bool:
    """An end is underground where it meets another pipe, but not one that it replaces."""
    met = shapely.dwithin(shapely.get_point(run, 0), pipes, JOINT_FT)
    return bool(shapely.dwithin(run.interpolate(SAME_RUN_FT), pipes, 2 * JOINT_FT)[met].all())


def setback_zone(
    plan: Plan, kinds: Sequence[FeatureKind], roles: Sequence[Role], distance_ft: float
) -> Geometry | None:
    """Returns the ground near some kinds of feature, or None if none of their layers is known."""
    if plan.unknown(roles) == list(roles) and not plan.of(*kinds):
        return None
    around, zones = site_vicinity(plan), []
    for feature in plan.of(*kinds):
        reach_ft = distance_ft + half_width_ft(feature, plan)
        if near := feature.geometry & around.grown(reach_ft).box():
            zones.append(covering_buffer([near], reach_ft))
    return polygons_of(shapely.union_all(zones) & around.box())


def water_distance_ft(
    plan: Plan, disturbance: Disturbance, banks: list[ChannelBanks], possible: list[PossibleArea]
) -> Range:
    """Returns the distance of the work from water, down to that of wherever either may be."""
    waters = plan.of(*WATER_KINDS)

    def distance_ft(ground: Geometry) -> Range:
        clearance = nearest_clearance(ground, waters, plan, banks)
        found = clearance.distance_ft if clearance else NOTHING_NEAR
        return widen_for_possible_areas(found, ground, possible, WATER_KINDS)

    roles = () if disturbance.max_extent.is_empty else WATER_ROLES
    return widen_for_missing_layers(disturbance.distance_ft(distance_ft), plan, roles)


def near_flow_zone(
    plan: Plan,
    runoffs: Sequence[ConcentratedFlow],
    channels: list[Geometry],
    work: Geometry,
    distance_ft: float,
) -> Geometry:
    """Returns the ground near routed flow, a bank, a pipe's mouth, or a new channel or pond."""
    zones = [covering_buffer(r.channels, distance_ft + max(r.cell_ft, LINING_FT)) for r in runoffs]
    zones.append(covering_buffer(_mouths(plan), distance_ft))
    for each in features_with_controls(plan, *CONTROL_KINDS.values()):
        is_line = each.kind is FeatureKind.DITCH and not each.geometry.area
        half_ft = max(half_width_ft(each, plan), LINING_FT * is_line)
        if each.role is Role.CONTROLS:
            zones.append(covering_buffer([each.geometry], distance_ft + half_ft))
        elif is_line and (disturbed := each.geometry & work):
            zones.append(covering_buffer([disturbed], distance_ft + half_ft))
    return polygon_union([*zones, covering_buffer(channels, distance_ft)])
