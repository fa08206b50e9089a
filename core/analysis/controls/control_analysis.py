"""What one plan's controls do to its runoff. Each measurement is made once, on first use."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from shapely import Geometry

from ...model.control_types import CONVEYANCES, LININGS, PONDS, Effect
from ...model.geometry import polygons_of, union_of
from ...model.grounds import Condition, PerGround
from ...model.plan import Feature, Plan
from ...model.roles import FeatureKind
from ...model.rules import Rules
from ...recent import Shelves
from ...text import message
from ..drainage.discharges import Discharge
from ..hydrology.stage_flows import StageFlows
from ..staging.interim_grounds import InterimGround, SiteShape
from ..staging.stages import Stage, Staging
from . import fences, inlets_and_outlets
from .channel_flow import ChannelFlow
from .control import Control, controls_of, covered_area, working_units
from .inlets_and_outlets import DiversionOutflow, diversion_outflows
from .routed_terrain import RoutedTerrain
from .routes import RunoffRoutes
from .trap_outlets import with_outflow
from .trap_pools import TrapPools, new_ponds
from .traps import TrapLoad
from .uncontrolled_runoff import RunOn, UncontrolledRunoff, find_uncontrolled_runoff, run_on

Found = TypeVar("Found")

# These do nothing to the runoff that is followed.
PASSIVE = (Effect.SEEDING, Effect.TRACKING_PAD, Effect.NONE)

GROUND_PHRASES = {
    Condition.EXISTING: message("before grading"),
    Condition.PROPOSED: message("after grading"),
}


@dataclass(frozen=True)
class _FlowSource:
    """Gives any routes their flows. The routes keep it, so it keeps no routes and no analysis."""

    work: Geometry
    is_scheduled: bool
    recent: Shelves

    def of(self, routes: RunoffRoutes) -> StageFlows:
        """Returns the flows, which routes with the same flow and open ground share."""
        if (key := (StageFlows, routes.open_ground)) not in routes.same_flow:
            terrain, bare = routes.terrain, routes.open_ground
            if terrain.condition is Condition.PROPOSED and not self.is_scheduled:
                built = routes.plan.present(
                    terrain.condition, FeatureKind.STRUCTURE, FeatureKind.ROAD
                )
                bare -= union_of(polygons_of(each.geometry) for each in built)
            routes.same_flow[key] = StageFlows(routes, self.work, bare, self.recent)
        flows: StageFlows = routes.same_flow[key]
        return flows

    def with_outflow(self, routes: RunoffRoutes, load: TrapLoad) -> TrapLoad:
        """Returns a basin's load with its routed outflow."""
        return with_outflow(load, lambda years: self.of(routes).inflow(load.cells, years))


class ControlAnalysis:
    """The controls, tried on each ground, in each set that is in service together.

    `all` holds them as they work on the ground, however they were cut into features. `work` is the
    ground that the job leaves bare. `terrains` are the plan's own grounds, and `interims` those
    that its schedule puts between them.
    """

    def __init__(
        self,
        plan: Plan,
        terrains: PerGround[RoutedTerrain],
        work: Geometry,
        rules: Rules,
        outfalls: Sequence[Discharge],
        interims: Mapping[InterimGround, RoutedTerrain],
        recent: Shelves,
    ) -> None:
        self.recent = recent
        """It is shared with every plan that differs only in its controls."""
        self._outfalls, self._interims = outfalls, interims
        self.plan, self.terrains, self.work, self.rules = plan, terrains, work, rules
        self.all = working_units(controls_of(plan))
        self._mapped_ponds = new_ponds(plan, self.all)
        self.overtopped: dict[tuple[RoutedTerrain, int], ChannelFlow] = {}
        """By ground and the `id` of its feature, each berm or swale that diverts nothing there."""
        self._routes: dict[tuple[Any, ...], RunoffRoutes] = {}
        self._during: dict[Stage, list[RunoffRoutes]] = {}
        self._same_flow: dict[tuple[Any, ...], dict[Any, Any]] = {}
        self._same_controls: dict[tuple[Any, ...], dict[Any, Any]] = {}
        self._linings: dict[tuple[Any, ...], Geometry] = {}
        self._measured: dict[tuple[Any, ...], Any] = {}

    def with_controls(self, *groups: Iterable[Feature]) -> "ControlAnalysis":
        """Returns the analysis with more controls on the same terrains, to try a layout."""
        if not (features := [feature for group in groups for feature in group]):
            return self
        plan = replace(self.plan, features=(*self.plan.features, *features))
        return self._of_plan(plan)

    def without(
        self, overtopped: Mapping[tuple[RoutedTerrain, int], ChannelFlow]
    ) -> "ControlAnalysis":
        """Returns the analysis of the same controls and stages, with more of them `overtopped`."""
        other = self._of_plan(self.plan)
        other.all, other.staging, other._pools = self.all, self.staging, self._pools
        # These go by the controls that work, so those on which none overtops still hold.
        other._linings, other._same_flow = self._linings, self._same_flow
        other.overtopped = {**self.overtopped, **overtopped}
        return other

    def _of_plan(self, plan: Plan) -> "ControlAnalysis":
        other = ControlAnalysis(
            plan, self.terrains, self.work, self.rules, self._outfalls, self._interims, self.recent
        )
        other.overtopped = self.overtopped
        return other

    def of(self, *effects: Effect) -> list[Control]:
        """Returns the controls that have any of those effects, whatever their dates."""
        return [control for control in self.all if control.effect in effects]

    @property
    def ponds(self) -> list[Control]:
        """The permanent ponds that the job builds, in whichever layer they are drawn."""
        return [*self.of(Effect.POND), *self._mapped_ponds]

    @cached_property
    def staging(self) -> Staging:
        """The stages of the job, which say when each control is in service."""
        return Staging(self.plan, [*self.all, *self._mapped_ponds], self.work)

    @cached_property
    def final_controls(self) -> list[Control]:
        """The controls that serve the finished work, by their dates."""
        return list(filter(self.staging.serves_finished_work, self.all))

    @cached_property
    def routes(self) -> list[RunoffRoutes]:
        """The runoff of each ground, with each set of controls that it has while it is open."""
        return list(self._stages_by_routes)

    def when(self, routes: RunoffRoutes) -> str:
        """Returns the ground of one of `routes`, as it ends a sentence: "before grading"."""
        interim = self._interim_of(routes.terrain)
        return interim.name if interim else GROUND_PHRASES[routes.terrain.condition]

    def stages_of(self, routes: RunoffRoutes) -> list[Stage]:
        """Returns the stages in which the runoff of open ground may take some routes, in order."""
        return self._stages_by_routes.get(routes, [])

    def routes_during(self, stage: Stage) -> list[RunoffRoutes]:
        """Returns the runoff of each ground that the site may have in a stage, with its controls.

        Once no ground is open, the soil whose cover is still growing stands in for open ground.
        """
        if stage not in self._during:
            grounds: dict[RoutedTerrain, Geometry] = {}
            for shape, area in stage.grounds.items():
                for terrain in self._terrains_of(shape):
                    known = grounds.get(terrain, area)
                    grounds[terrain] = area if known == area else polygons_of(known | area)
            found = [self._routes_with(e, stage.controls, area) for e, area in grounds.items()]
            self._during[stage] = found
        return self._during[stage]

    def routes_in(self, stage: Stage, terrain: RoutedTerrain) -> RunoffRoutes:
        """Returns the runoff of a ground with a stage's controls, even one that it cannot have."""
        if own := [each for each in self.routes_during(stage) if each.terrain is terrain]:
            return own[0]
        any_open = next(iter(stage.grounds.values())) or self.work
        open_ground = stage.open_ground.get(terrain.condition) or any_open
        return self._routes_with(terrain, stage.controls, open_ground)

    def flows(self, routes: RunoffRoutes) -> StageFlows:
        """Returns the design flows on some routes, whose open ground counts as newly graded.

        With no schedule to say when, the new buildings and paving stand on the graded ground.
        """
        return self._flows.of(routes)

    @property
    def all_terrains(self) -> list[RoutedTerrain]:
        """The plan's own grounds, with those of the stages between, in the order of the work."""
        own = list(self.terrains)
        return [*own[:-1], *self._interims.values(), *own[-1:]]

    def _terrains_of(self, shape: SiteShape) -> list[RoutedTerrain]:
        """With no surface of one condition, the grounds of the other stand in for it."""
        if isinstance(shape, InterimGround):
            if shape in self._interims:
                return [self._interims[shape]]
            shape = Condition.PROPOSED
        return [each for each in self.terrains if each.condition is shape] or list(self.terrains)

    def _lined(self, condition: Condition, linings: list[Control]) -> Geometry:
        if (key := (condition, *map(id, linings))) not in self._linings:
            armor = [self.plan.union(FeatureKind.ARMOR)] * (condition is Condition.PROPOSED)
            self._linings[key] = union_of([*map(covered_area, linings), *map(polygons_of, armor)])
        return self._linings[key]

    def _interim_of(self, terrain: RoutedTerrain) -> InterimGround | None:
        return next((shape for shape, each in self._interims.items() if each is terrain), None)

    @cached_property
    def final_routes(self) -> RunoffRoutes:
        """The final ground, with the controls that serve it."""
        return self._routes_with(self.terrains.final, self.final_controls, self.work)

    def measured(self, routes: RunoffRoutes, measure: Callable[[RunoffRoutes], Found]) -> Found:
        """Returns one measurement of one of the routes, which several checks may ask for."""
        # By name, since a bound method would make a cycle, and keep all the grids in memory.
        if (key := (routes, measure.__qualname__)) not in self._measured:
            self._measured[key] = measure(routes)
        return self._measured[key]

    @cached_property
    def uncontrolled_runoff(self) -> list[UncontrolledRunoff]:
        """The runoff from disturbed ground that passes no control, on each of `routes`."""
        pads, outfalls = self.of(Effect.TRACKING_PAD), self._outfalls
        return [leak for e in self.routes for leak in find_uncontrolled_runoff(e, outfalls, pads)]

    @cached_property
    def fence_crossings(self) -> list[fences.FenceCrossing]:
        """The concentrated flow that meets a fence, on each of `routes`."""
        return self._on_each(fences.fence_crossings)

    @cached_property
    def fence_slopes(self) -> list[fences.FenceSlope]:
        """The worst bare slope above each fence, on each of `routes`."""
        return [each for e in self.routes for each in self.measured(e, fences.fence_loads).slopes]

    def fence_descents(self, terrain: RoutedTerrain) -> list[fences.FenceDescent]:
        """Returns the falling stretches of all the fences, on one ground."""
        if (key := (terrain, fences.fence_descents)) not in self._measured:
            self._measured[key] = fences.fence_descents(terrain, self.of(Effect.BARRIER))
        return list(self._measured[key])

    @cached_property
    def inlet_loads(self) -> list[inlets_and_outlets.InletLoad]:
        """The disturbed ground that drains to each inlet and culvert, on each of `routes`."""
        return self._on_each(inlets_and_outlets.inlet_loads)

    @cached_property
    def run_ons(self) -> list[RunOn]:
        """The off-site runoff that reaches disturbed ground, one for each of `routes`."""
        return [run_on(routes) for routes in self.routes]

    @cached_property
    def diversion_outflows(self) -> list[DiversionOutflow]:
        """The places where a berm releases concentrated flow, on each of `routes`."""
        return self._on_each(diversion_outflows)

    def _on_each(self, measure: Callable[[RunoffRoutes], list[Found]]) -> list[Found]:
        return [each for routes in self.routes for each in self.measured(routes, measure)]

    @cached_property
    def _pools(self) -> TrapPools:
        return TrapPools(self.plan, self.rules, self.terrains, [*self.all, *self._mapped_ponds])

    @cached_property
    def _flows(self) -> _FlowSource:
        return _FlowSource(self.work, self.staging.is_scheduled, self.recent)

    @cached_property
    def _stages_by_routes(self) -> dict[RunoffRoutes, list[Stage]]:
        stages: dict[RunoffRoutes, list[Stage]] = {}
        for stage in (each for each in self.staging.stages if each.open_ground):
            for routes in self.routes_during(stage):
                stages.setdefault(routes, []).append(stage)
        order = self.all_terrains
        return dict(sorted(stages.items(), key=lambda each: order.index(each[0].terrain)))

    def _routes_with(
        self, terrain: RoutedTerrain, controls: Iterable[Control], open_ground: Geometry
    ) -> RunoffRoutes:
        """Before the grading there are no linings, nor any permanent work that has no date."""
        interim = self._interim_of(terrain)
        is_graded = bool(interim) or terrain is self.terrains.final
        there = [
            each
            for each in controls
            if each.effect not in PASSIVE and (terrain, id(each.feature)) not in self.overtopped
            if is_graded or each.effect not in LININGS
            if each.date_in
            or not each.type.is_permanent
            or each.effect in LININGS
            or (is_graded and not (interim and interim.lacks(each.geometry)))
        ]
        if (key := (terrain, open_ground, *map(id, there))) not in self._routes:
            diverting = (id(each) for each in there if each.effect in (*PONDS, *CONVEYANCES))
            catching = (id(each) for each in there if each.effect not in LININGS)
            self._routes[key] = RunoffRoutes(
                self.plan,
                self.rules,
                terrain,
                there,
                open_ground,
                self._lined(terrain.condition, [e for e in there if e.effect in LININGS]),
                self._pools,
                self._flows.with_outflow,
                same_flow=self._same_flow.setdefault((terrain, *diverting), {}),
                same_controls=self._same_controls.setdefault((terrain, *catching), {}),
            )
        return self._routes[key]
