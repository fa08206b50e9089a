"""The outlets of pipes, channels and berms: the apron that each needs, and the stone it has."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ...model.columns import (
    DEPTH_IN,
    DIAMETER_IN,
    INVERT_DOWN_FT,
    INVERT_UP_FT,
    SIZE_IN,
    WIDTH_FT,
)
from ...model.control_types import BASINS, PROTECTED_WITHIN_FT, TRAPS, Effect
from ...model.evidence import Doubt, Range
from ...model.geometry import parts, polygons_of, union_of
from ...model.grid import Floats, Ints
from ...model.grounds import Condition
from ...model.plan import Feature
from ...model.roles import LINE, POINT, FeatureKind
from ...units import INCHES_PER_FOOT
from ..drainage.network import RoutedPipe
from ..hydrology.hydraulics import (
    CONCRETE_GROOVE,
    CONCRETE_SQUARE_EDGE,
    UNSUBMERGED_TO,
    circle_sqft,
    culvert_headwater_ft,
    inlet_control_cfs,
)
from ..hydrology.open_channel import Apron, supercritical_depth_ft
from ..hydrology.stage_flows import DesignFlow
from ..staging.stages import Stage
from .channel_capacity import ChannelCapacity, storm_years
from .channel_flow import ChannelFlow
from .control import Control, covered_area
from .inlets_and_outlets import DiversionOutflow
from .lining_classes import DrawnLining
from .linings_and_ditch_checks import dry_site
from .routed_terrain import RoutedTerrain, water_area
from .routes import RunoffRoutes, pipe_end_near

STANDARD_PIPES_IN = (12, 15, 18, 21, 24, 30, 36, 42, 48, 54, 60)
BESIDE_POND_FT = 25
# An apron may start so far from its outlet, and turn so far to follow a ditch.
APRON_GAPS_FT, APRON_TURNS_DEG = (0, 1, 2, 3), (0, -15, 15, -30, 30, -45, 45)
# It may lie so far aside of a pipe's end. The end of a channel or a berm is known less closely.
PIPE_ASIDE_FT, CHANNEL_ASIDE_FT = 1, 4
# Stone is drawn by hand.
APRON_SLACK_FT = 0.25
# Stone finer than HEC-14's least class is laid so many D50s thick, and no thinner than this.
FINE_STONE_LAYERS, MIN_LAYER_IN = 3.5, 12
# A pool is a wet pond's if it is this deep. An invert this little above it is at the water.
WET_POND_FT, AT_THE_WATER_FT, NEAR_THE_WATER_FT = 2, 0.1, 10
# The surface shows a fill over a culvert if it rises this much above the invert.
MIN_FILL_FT = 0.5
# With this many times the land of its inlets, other runoff passes a pipe's outlet too.
OTHER_LAND_TIMES = 1.1


class OutletKind(Enum):
    """What lets the water go."""

    PIPE = auto()
    CHANNEL = auto()
    BERM = auto()


@dataclass(frozen=True)
class Headwater:
    """The water above a new culvert's invert under inlet control, with the best kind of inlet."""

    place: Geometry
    depth_ft: Range
    fill_ft: float
    """The height of the ground over the culvert, above that invert."""


@dataclass(frozen=True)
class UnsizedCulvert:
    """A new culvert that states no size, under a fill so high above its invert."""

    place: Geometry
    fill_ft: float
    needed_in: int | None
    """The least standard pipe that fits under the fill and is not overtopped, if any."""


@dataclass(frozen=True, eq=False)
class Outlet:
    """One place where concentrated flow is let go, with its design flow in its worst stage."""

    name: str
    kind: OutletKind
    place: Geometry
    heading: Floats
    """The unit vector of its flow."""
    storm: DesignFlow
    cfs: Range
    """The storm's peak, or that part of it which comes out here."""
    when: str
    stages: tuple[Stage, ...] = ()
    control: Control | None = None
    diameter_in: float | None = None
    slope: float = 0.0
    pipe_n: float = 0.0
    pool_ft: float | None = None
    """The water of the wet pond that it is under, if it is. It then needs no apron."""
    headwater: Headwater | None = None
    unsized: UnsizedCulvert | None = None
    may_need_none: tuple[Doubt, ...] = ()
    """Why its flow may be too gentle to need an apron."""
    size_doubts: tuple[Doubt, ...] = ()

    def apron_for(self, cfs: float) -> Apron:
        """Returns the apron for a flow. With no size, it is that of the least pipe for the flow."""
        diameter_ft = (self.diameter_in or least_pipe_in(cfs)) / INCHES_PER_FOOT
        depth_ft = None
        if self.kind is OutletKind.PIPE:
            depth_ft = supercritical_depth_ft(cfs, diameter_ft, self.slope, self.pipe_n)
        return Apron(cfs, diameter_ft, depth_ft)

    @cached_property
    def apron(self) -> Apron:
        """The apron that it needs: for the most that its flow may be, if that has an end."""
        return self.apron_for(self.cfs.high if math.isfinite(self.cfs.high) else self.cfs.base)

    def outlines(self, apron: Apron, inset_ft: float = 0) -> Geometry:
        """Returns each way in which an apron may lie, first that straight out from the outlet."""
        near_ft, far_ft = (each / 2 - inset_ft for each in apron.widths_ft)
        end_ft = apron.length_ft - inset_ft
        # Complex numbers: along the flow, and to its left.
        corners = np.array([inset_ft, end_ft, end_ft, inset_ft]) + 1j * np.array(
            [-near_ft, -far_ft, far_ft, near_ft]
        )
        aside_ft = PIPE_ASIDE_FT if self.kind is OutletKind.PIPE else CHANNEL_ASIDE_FT
        asides_ft = sorted(np.arange(-aside_ft, aside_ft + 0.1), key=abs)
        starts = np.add.outer(APRON_GAPS_FT, 1j * np.array(asides_ft)).reshape(-1, 1, 1)
        turned = np.exp(1j * np.radians(APRON_TURNS_DEG))[:, None] * corners
        points = (starts + turned).reshape(-1, 4) * complex(*self.heading)
        xy = np.stack([points.real, points.imag], axis=-1) + shapely.get_coordinates(self.place)
        return shapely.polygons(xy)


@dataclass(frozen=True, eq=False)
class DrawnStone:
    """Stone, mat or armor by an outlet."""

    ground: Geometry
    """Empty if it has no size."""
    lining: DrawnLining
    thickness_in: float | None = None

    def is_coarse_enough(self, apron: Apron, *, at_best: bool = False) -> bool:
        """Returns whether its stone is, taking the best or the worst that it may be."""
        stone_in = (self.lining.strongest if at_best else self.lining.weakest).stone_in
        return stone_in is None or stone_in >= round(apron.d50_in, 1)

    def is_thick_enough(self, apron: Apron) -> bool:
        """Returns whether its layer is. One of no stated depth is laid as the finding says."""
        least_in = min(apron.thickness_in, max(FINE_STONE_LAYERS * apron.d50_in, MIN_LAYER_IN))
        return self.thickness_in is None or self.thickness_in >= round(least_in, 1)


def least_pipe_in(cfs: float) -> int:
    """Returns the smallest standard pipe whose inlet a flow does not submerge, by HDS-5."""

    def carries(size_in: int) -> bool:
        size_ft = size_in / INCHES_PER_FOOT
        return cfs <= UNSUBMERGED_TO * circle_sqft(size_ft) * math.sqrt(size_ft)

    return next(filter(carries, STANDARD_PIPES_IN), STANDARD_PIPES_IN[-1])


def least_culvert_in(cfs: float, slope: float, fill_ft: float) -> int | None:
    """Returns the smallest standard pipe that keeps its crown and its headwater under a fill.

    That is under inlet control, with a square edge (HDS-5). It is None if no pipe does.
    """

    def holds(size_in: int) -> bool:
        size_ft = size_in / INCHES_PER_FOOT
        water_ft = culvert_headwater_ft(size_ft, slope, cfs, CONCRETE_SQUARE_EDGE)
        return max(size_ft, water_ft) <= fill_ft

    return next(filter(holds, STANDARD_PIPES_IN), None)


def is_above_its_fill(culvert: Feature, terrain: RoutedTerrain) -> bool:
    """Returns whether a stated invert is clear of the ground at both ends, with no fill over it."""
    lines = parts(culvert.geometry, LINE)
    inverts_ft = [each for each in map(culvert.detail, (INVERT_UP_FT, INVERT_DOWN_FT)) if each]
    if not (lines and inverts_ft):
        return False
    ends_ft = terrain.elevations_ft(shapely.get_coordinates(lines)[[0, -1]])
    is_raised = bool(max(inverts_ft) > ends_ft.max() + MIN_FILL_FT)
    return is_raised and max(inverts_ft) > _highest_over_ft(culvert, terrain) - MIN_FILL_FT


class Aprons:
    """The outlets that need protection under one set of controls, and what is drawn at them."""

    def __init__(self, capacity: ChannelCapacity) -> None:
        self._capacity, self._controls = capacity, capacity.controls
        self._plan, self._rules = capacity.controls.plan, capacity.controls.rules

    @cached_property
    def outlets(self) -> list[Outlet]:
        """Those of pipes that are new, in the work or fed by it, and those of swales and berms."""
        if not self._capacity.groups:
            return []
        ends = list(self._of_swales())
        return [*self._of_pipes(), *ends, *self._of_berms(union_of(each.place for each in ends))]

    def stones_at(self, outlet: Outlet) -> list[DrawnStone]:
        """Returns what is drawn by an outlet. Channel mat serves only at the end of a berm."""
        classes, found = self._capacity.classes, []
        reach_ft = max(PROTECTED_WITHIN_FT, outlet.apron.length_ft + APRON_GAPS_FT[-1])
        effects = (Effect.STONE, *[Effect.CHANNEL_MAT] * (outlet.kind is OutletKind.BERM))
        for each in self._capacity.linings_with(outlet.control):
            is_near = each.effect in effects and each.geometry.dwithin(outlet.place, reach_ft)
            if is_near and (drawn := classes.drawn(each)):
                thickness_in = each.feature.detail(DEPTH_IN) if drawn.weakest.stone_in else None
                found.append(DrawnStone(_ground_of(each, outlet), drawn, thickness_in))
        armor = DrawnLining("", classes.armor, classes.armor)
        shapes = (each.geometry for each in self._plan.of(FeatureKind.ARMOR))
        near = (each for each in shapes if each.dwithin(outlet.place, reach_ft))
        return [*found, *(DrawnStone(polygons_of(each), armor) for each in near)]

    def covers(
        self, outlet: Outlet, apron: Apron, stones: list[DrawnStone], *, on_site_only: bool = False
    ) -> bool:
        """Returns whether some stones cover an apron, but for any of it that lies in water."""
        outlines = outlet.outlines(apron, APRON_SLACK_FT)
        if not (stone := union_of(each.ground for each in stones)):
            return False
        around = outlet.place.buffer(3 * apron.length_ft + PROTECTED_WITHIN_FT)
        spared = around - self._dry if on_site_only else around & self._water
        whole = union_of([stone, spared]).buffer(APRON_SLACK_FT / 2)
        shapely.prepare(whole)
        # An apron is not turned into the water for the sake of needing no stone.
        is_laid = shapely.dwithin(
            shapely.get_point(shapely.boundary(outlines), 0), stone, 3 * apron.diameter_ft
        )
        return bool((shapely.covers(whole, outlines) & is_laid).any())

    def is_protected(self, outlet: Outlet, apron: Apron, *, at_best: bool = False) -> bool:
        """Returns whether stone that is coarse and thick enough covers an apron."""
        return self.covers(outlet, apron, self.sound_stones(outlet, apron, at_best=at_best))

    def sound_stones(self, outlet: Outlet, apron: Apron, *, at_best: bool) -> list[DrawnStone]:
        """Returns the stones by an outlet that are coarse and thick enough for an apron."""
        return [
            each
            for each in self.stones_at(outlet)
            if each.is_coarse_enough(apron, at_best=at_best) and each.is_thick_enough(apron)
        ]

    @cached_property
    def _dry(self) -> Geometry:
        return dry_site(self._plan)

    @cached_property
    def _water(self) -> Geometry:
        return water_area(self._plan, 0.5)

    def _of_pipes(self) -> Iterator[Outlet]:
        controls, routes = self._controls, self._controls.final_routes
        fed = {int(cell) for load in controls.inlet_loads for cell in load.opening.cells}
        named = {load.opening.structure.id for load in controls.inlet_loads}
        for key, legs in _by_outlet(routes.terrain).items():
            pipe = legs[0].culvert
            place = pipe_end_near(pipe, routes.terrain, legs[0].outlet_cell)
            if legs[0].run:
                place = shapely.get_point(legs[0].run[-1].line, -1)
            is_fed = key in named or any(each.inlet_cell in fed for each in legs)
            if pipe.only_in is Condition.PROPOSED or is_fed or controls.work.intersects(place):
                yield self._of_pipe(legs, place)

    def _of_pipe(self, legs: list[RoutedPipe], place: Geometry) -> Outlet:
        controls, pipe, terrain = self._controls, legs[0].culvert, self._controls.terrains.final
        trials = [
            (*self._pipe_flow(group, own), group)
            for group in self._capacity.groups
            if group[0].terrain.condition is terrain.condition
            if (own := _by_outlet(group[0].terrain).get(pipe.id))
        ]
        storm, routes, _ = max(trials, key=lambda each: each[0].peak_cfs.base)
        ends = np.array([legs[0].inlet_cell, legs[0].outlet_cell])
        stated_ft = pipe.detail(INVERT_UP_FT), pipe.detail(INVERT_DOWN_FT)
        if last := next(reversed(legs[0].run), None):
            stated_ft = last.invert_up_ft, last.invert_down_ft
        up_ft, down_ft = (
            float(ground_ft if own_ft is None else own_ft)
            for own_ft, ground_ft in zip(stated_ft, terrain.ground_ft[ends], strict=True)
        )
        is_culvert = pipe.kind is FeatureKind.CULVERT and len(legs) == 1
        length_ft = (last.line if last else pipe.geometry).length
        slope = max(up_ft - down_ft, 0) / max(length_ft, 1) * (is_culvert or None not in stated_ft)
        size_in, cfs, headwater = (
            pipe.detail(SIZE_IN) or pipe.detail(DIAMETER_IN),
            storm.peak_cfs,
            None,
        )
        fill_ft = _highest_over_ft(pipe, terrain) - up_ft if is_culvert else 0
        if size_in and fill_ft >= MIN_FILL_FT:
            size_ft = size_in / INCHES_PER_FOOT
            if pipe.only_in is Condition.PROPOSED:
                depth_ft = cfs.mapped(
                    lambda each: culvert_headwater_ft(size_ft, slope, each, CONCRETE_GROOVE)
                )
                head = pipe_end_near(pipe, terrain, legs[0].inlet_cell)
                headwater = Headwater(head, depth_ft, fill_ft)
            # The rest goes over the fill.
            most_cfs = float(
                inlet_control_cfs(size_ft, slope, max(fill_ft, size_ft), CONCRETE_GROOVE)
            )
            cfs = _at_most(cfs, most_cfs)
        unsized = None
        if not size_in and fill_ft >= MIN_FILL_FT and pipe.only_in is Condition.PROPOSED:
            head = pipe_end_near(pipe, terrain, legs[0].inlet_cell)
            unsized = UnsizedCulvert(head, fill_ft, least_culvert_in(cfs.base, slope, fill_ft))
        back = place.buffer(5).boundary.intersection(pipe.geometry) or pipe.geometry
        return Outlet(
            name=pipe.phrase,
            kind=OutletKind.PIPE,
            place=place,
            heading=_heading(back.centroid, place),
            storm=storm,
            cfs=cfs,
            when=controls.when(routes),
            diameter_in=size_in or None,
            slope=slope,
            pipe_n=self._rules.factors["linings"]["pipe"]["n"],
            pool_ft=self._pool_over_ft(place, down_ft),
            headwater=headwater,
            unsized=unsized,
            size_doubts=tuple(pipe.unread_doubts(SIZE_IN, DIAMETER_IN)),
        )

    def _pipe_flow(
        self, group: list[RunoffRoutes], legs: list[RoutedPipe]
    ) -> tuple[DesignFlow, RunoffRoutes]:
        """A pond that a pipe drains is routed only for the cell of the pipe's outlet."""
        heads: Ints = np.unique([each.inlet_cell for each in legs])
        end, years = np.array([legs[0].outlet_cell]), storm_years(self._rules)
        tributary_sqft, inlets = group[0].tributary_sqft, group[0].terrain.inlets
        places = [end]
        if all(
            cell in inlets and inlets[cell].is_grate and not inlets[cell].entry.pond
            for cell in heads.tolist()
        ):
            places = [heads]
        elif tributary_sqft[end[0]] > OTHER_LAND_TIMES * tributary_sqft[heads].sum():
            places.append(heads)
        trials = (self._capacity.design_flow(group, cells, years) for cells in places)
        return min(trials, key=lambda each: each[0].peak_cfs.base)

    def _pool_over_ft(self, place: Geometry, invert_ft: float) -> float | None:
        routes = self._controls.final_routes
        near = routes.terrain.flow_cells[routes.terrain.cells_near(place, NEAR_THE_WATER_FT)]
        for pond in self._controls.flows(routes).permanent_ponds:
            level_ft = pond.outlets.lowest_ft
            if level_ft is not None and pond.is_wet and np.isin(near, pond.cells).any():
                bottom_ft = float(routes.terrain.flow.network.ground_ft.take(pond.cells).min())
                if level_ft >= max(bottom_ft + WET_POND_FT, invert_ft - AT_THE_WATER_FT):
                    return level_ft
        return None

    def _of_swales(self) -> Iterator[Outlet]:
        """At a pond, and on open ground where the flow would tear out seed and mulch."""
        controls, plan, capacity = self._controls, self._plan, self._capacity
        ponds = [each.geometry for each in controls.of(*BASINS)]
        ponds += [each.geometry for each in plan.of(FeatureKind.STORMWATER_POND)]
        for way in (each for each in capacity.ways if each.control):
            lines = parts(shapely.line_merge(way.lines), LINE)
            for end in (each for line in lines for each in (line, line.reverse())):
                tip = shapely.get_point(end, 0)
                if not (arriving := [e for flow in capacity.of(way) for e in _arriving(flow, tip)]):
                    continue
                flow, at = max(arriving, key=lambda each: each[0].cfs[each[1]])
                mulch, cfs, doubts = capacity.classes.seed_and_mulch, flow.peak_cfs(at), []
                if not shapely.dwithin(tip, ponds, BESIDE_POND_FT).any():
                    others = [each.lines for each in capacity.ways if each is not way]
                    if flow.stresses(mulch)[at] <= 1 or not self._is_open_ground(tip, others):
                        continue
                    doubts = cfs.doubts if flow.stresses(mulch, is_least=True)[at] <= 1 else []
                bed_ft = float(flow.channel.reach.bed_ft[at])
                yield Outlet(
                    name=way.name,
                    kind=OutletKind.CHANNEL,
                    place=tip,
                    heading=_heading(end.interpolate(5), tip),
                    storm=flow.station(at).storm,
                    cfs=cfs,
                    when=flow.when,
                    control=way.control,
                    pool_ft=self._pool_over_ft(tip, bed_ft),
                    may_need_none=tuple(doubts),
                )

    def _is_open_ground(self, tip: Geometry, ways: list[Geometry]) -> bool:
        """Whether nothing takes the flow on from there, on the site."""
        kinds = FeatureKind.CULVERT, FeatureKind.STORM_PIPE, FeatureKind.INLET, FeatureKind.DITCH
        taken = [each.geometry for each in self._plan.present(Condition.PROPOSED, *kinds)]
        taken += [each.geometry for each in self._controls.of(*TRAPS, Effect.DIVERSION)]
        is_taken = shapely.dwithin(tip, [*taken, *ways, self._water], PROTECTED_WITHIN_FT).any()
        return bool(self._dry.intersects(tip) and not is_taken)

    def _of_berms(self, listed: Geometry) -> Iterator[Outlet]:
        """One for each place that is not yet `listed`, though the grounds move it a little."""
        controls, places = self._controls, list[list[DiversionOutflow]]()
        for outflow in controls.diversion_outflows:
            if not (outflow.overtops or listed.dwithin(outflow.place, 2 * CHANNEL_ASIDE_FT)):
                alike = (e for e in places if e[0].place.dwithin(outflow.place, CHANNEL_ASIDE_FT))
                if (own := next(alike, None)) is None:
                    places.append(own := [])
                own.append(outflow)
        for own in places:
            trials, years = [], storm_years(self._rules, berm := own[0].berm)
            for group in self._capacity.groups:
                for outflow in [each for each in own if each.routes in group][:1]:
                    cell = group[0].terrain.grid.cells_at(shapely.get_coordinates(outflow.place))
                    trials.append((*self._capacity.design_flow(group, cell, years), outflow))
            storm, routes, outflow = max(trials, key=lambda each: each[0].peak_cfs.base)
            yield Outlet(
                name=berm.tag,
                kind=OutletKind.BERM,
                place=outflow.place,
                heading=_heading(outflow.place, outflow.below.centroid),
                storm=storm,
                cfs=storm.peak_cfs,
                when=controls.when(routes),
                stages=self._capacity.stages_of(each.routes for each in own),
                control=berm,
            )


def _by_outlet(terrain: RoutedTerrain) -> dict[str, list[RoutedPipe]]:
    found: dict[str, list[RoutedPipe]] = {}
    for pipe in terrain.pipes:
        found.setdefault(pipe.culvert.id, []).append(pipe)
    return found


def _arriving(flow: ChannelFlow, tip: Geometry) -> Iterator[tuple[ChannelFlow, int]]:
    """The station of the most flow toward a tip, among the last few before it."""
    apart_ft = np.hypot(*(flow.channel.reach.xy - shapely.get_coordinates(tip)).T)
    is_toward = np.gradient(apart_ft) * flow.signed_sqft < 0
    if (near := np.flatnonzero(is_toward & (apart_ft <= apart_ft.min() + 10))).size:
        yield from [(flow, int(near[flow.cfs[near].argmax()]))] * bool(apart_ft.min() <= 100)


def _at_most(cfs: Range, most_cfs: float) -> Range:
    return cfs.mapped(lambda each: min(each, most_cfs)) if cfs.high > most_cfs else cfs


def _highest_over_ft(pipe: Feature, terrain: RoutedTerrain) -> float:
    xy = np.concatenate([terrain.stations(line) for line in parts(pipe.geometry, LINE)])
    return float(np.nan_to_num(terrain.elevations_ft(xy), nan=-np.inf).max())


def _heading(start: Geometry, end: Geometry) -> Floats:
    step = np.diff(shapely.get_coordinates([start, end]), axis=0)[0]
    return np.asarray(step / np.hypot(*step) if step.any() else (0.0, -1.0))


def _ground_of(stone: Control, outlet: Outlet) -> Geometry:
    """Stone that is drawn as a point lies below the outlet, and is as large as it says."""
    length_ft, width_ft = stone.length_ft, stone.feature.detail(WIDTH_FT)
    if stone.dimension != POINT:
        has_size = stone.area_sqft or stone.effect is Effect.CHANNEL_MAT
        return covered_area(stone) if has_size else shapely.Polygon()
    if not (length_ft and width_ft):
        return shapely.Polygon()
    start = shapely.get_coordinates(outlet.place)[0]
    axis = shapely.LineString([start, start + length_ft * outlet.heading])
    laid = axis.buffer(width_ft / 2, cap_style="flat")
    return laid if laid.dwithin(stone.geometry, APRON_GAPS_FT[-1]) else covered_area(stone)
