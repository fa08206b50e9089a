"""Finds the design flow along each swale, ditch and berm, in every stage that changes it.

It is worked out by TR-55 where the most land drains through, and again at the worst station if that
drains much less. Between them it goes by area.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ...model.columns import SIDE_SLOPE, WIDTH_FT
from ...model.control_types import CHANNEL_LININGS, CONVEYANCES, Effect
from ...model.evidence import Doubt
from ...model.geometry import polygons_of, union_of
from ...model.grid import Ints
from ...model.grounds import Condition
from ...model.roles import FeatureKind
from ...model.rules import Rules
from ...model.settings import STORM_YEARS
from ...recent import Recent
from ...text import message
from ..drainage.channels import SAME_CHANNEL_FT
from ..hydrology.stage_flows import DesignFlow
from ..staging.stages import Stage
from .channel_flow import Channel, ChannelFlow
from .channel_sections import (
    Reach,
    ReachLoad,
    berm_reach,
    intercepted_load,
    is_only_a_valley,
    routed_load,
    shows_a_channel,
    stated_reach,
    surface_reach,
)
from .control import Control, covered_area
from .control_analysis import ControlAnalysis
from .lining_classes import DrawnLining, LiningClasses
from .linings_and_ditch_checks import ASIDE_FT, DrainageWay, StatedSection, open_lines
from .routed_terrain import Berm, RoutedTerrain
from .routes import RunoffRoutes

# DNR standard 1066: the steepest that a berm's side may be, as run per rise.
BERM_SIDE_SLOPE = 2
# A station that less land drains through carries a trickle.
MIN_LOAD_SQFT = 100
# The worst station gets a flow of its own if it drains under this share of the most land, and is
# loaded to over this share of what it can stand.
OWN_FLOW_SHARE, NEAR_LIMIT_SHARE = 0.7, 0.5
# A lining is drawn by hand, and may stop so far short of the water's edge.
SHORT_OF_EDGE_FT = 1.5
# For choosing between linings that overlap, sod ranks as this shear, in lb per sq ft.
SOD_RANK_PSF = 1
MAX_REACHES_KEPT = 30


def storm_years(rules: Rules, control: Control | None = None) -> int:
    """Returns the design storm of a berm or a swale, or else of a permanent structure."""
    is_temporary = control and (control.effect is Effect.DIVERSION or control.date_out)
    years = (rules.diversion_storm if is_temporary else rules.channel_storm).limit
    return next((each for each in STORM_YEARS if each >= years), STORM_YEARS[-1])


class ChannelCapacity:
    """The channels of one set of controls, each in every stage that brings it different land."""

    def __init__(
        self,
        controls: ControlAnalysis,
        ways: Sequence[DrainageWay] = (),
        built: Sequence[Geometry] = (),
    ) -> None:
        """`built` are the centrelines of the channels that the grading builds between banks."""
        self.controls, self.ways, self._built = controls, ways, built
        self._storms: dict[tuple[object, ...], DesignFlow] = {}
        self._paving: dict[Condition, Geometry] = {}
        self.classes = LiningClasses(controls.rules.factors)

    def under(self, controls: ControlAnalysis) -> "ChannelCapacity":
        """Returns the same drainage ways with more controls, to try a layout."""
        return ChannelCapacity(controls, self.ways, self._built)

    @cached_property
    def groups(self) -> list[list[RunoffRoutes]]:
        """The routes of all the stages, grouped where the water goes the same way."""
        groups: dict[int, list[RunoffRoutes]] = {}
        if self.controls.terrains:
            for routes in dict.fromkeys([*self.controls.routes, self.controls.final_routes]):
                groups.setdefault(id(routes.same_flow), []).append(routes)
        return list(groups.values())

    def design_flow(
        self, group: list[RunoffRoutes], cells: Ints, years: int
    ) -> tuple[DesignFlow, RunoffRoutes]:
        """Returns the flow at some cells, on those routes of a group whose cover sheds the most.

        Paving adds about twice as much to the runoff of grass as bare soil does. Groups that bring
        the same land, with the same cover and through the same traps, share one calculation.
        """
        first, terrain = group[0], group[0].terrain
        is_above = first.above(cells) if self.groups[1:] or group[1:] else first.mask_of()
        above, is_built = np.flatnonzero(is_above), terrain.shared_mask(self._built_on(terrain))

        def shed(routes: RunoffRoutes) -> int:
            is_open = terrain.shared_mask(routes.open_ground)[above]
            return int(is_open.sum() + 2 * (is_built[above] & ~is_open).sum())

        routes = max(group, key=shed)
        traps = (id(trap) for trap, own in first.traps if is_above[own].any())
        land = above.size, round(first.tributary_sqft[cells].sum()), shed(routes), *traps
        if (key := (terrain.condition, cells.tobytes(), years, *land)) not in self._storms:
            self._storms[key] = self.controls.flows(routes).inflow(cells, years)
        return self._storms[key], routes

    def _built_on(self, terrain: RoutedTerrain) -> Geometry:
        if (condition := terrain.condition) not in self._paving:
            built = self.controls.plan.present(condition, FeatureKind.STRUCTURE, FeatureKind.ROAD)
            self._paving[condition] = union_of(polygons_of(each.geometry) for each in built)
        return self._paving[condition]

    def stages_of(self, group: Iterable[RunoffRoutes]) -> tuple[Stage, ...]:
        """Returns the stages of a group of routes."""
        return tuple(stage for routes in group for stage in self.controls.stages_of(routes))

    def linings_with(self, control: Control | None) -> list[Control]:
        """Returns the mat, stone and seeding that serve a berm or a swale, or the finished work."""
        controls, drawn = self.controls, self.controls.of(*CHANNEL_LININGS, Effect.SEEDING)
        if control and (control.effect is Effect.DIVERSION or control.date_out):
            return [each for each in drawn if controls.staging.stays_with(each, control)]
        return [each for each in drawn if each in controls.final_controls]

    @cached_property
    def diversions(self) -> list[ChannelFlow]:
        """The flow along the berms, and along the swales that divert what the surface does not."""
        channels: dict[tuple[object, ...], Channel | None] = {}
        found = []
        for group in self.groups:
            for berm in group[0].berms:
                if (key := (group[0].terrain, berm.line, berm.height_ft)) not in channels:
                    channels[key] = self._diversion(berm, group[0])
                if channel := channels[key]:
                    found.append(self._flow(channel, group, routed_load(channel.reach, group[0])))
        return [each for each in found if each]

    @cached_property
    def flows(self) -> list[ChannelFlow]:
        """The flow in every channel that any runoff reaches, and in those that overtopped."""
        overtopped = dict.fromkeys(self.controls.overtopped.values())
        graded = (flow for way in self.ways for flow in self._in_way(way))
        return [*overtopped, *self.diversions, *graded]

    def of(self, subject: Control | DrainageWay) -> list[ChannelFlow]:
        """Returns the flows of one berm, swale or ditch."""
        feature = subject.feature if isinstance(subject, Control) or subject.control else None
        return [
            flow
            for flow in self.flows
            if flow.channel.way is subject
            or any(c.feature is feature for c in flow.channel.controls)
        ]

    @cached_property
    def doubts(self) -> list[Doubt]:
        """A doubt for each berm or swale that the routes follow, and that may overtop."""
        return [
            Doubt(
                message("{tag} may overtop", tag=tag),
                flow.fill.doubts[0].remedy,
                flow.fill.doubts[0].is_missing_input,
                tag,
            )
            for flow in self.diversions
            if flow.fill.base > 1 and not flow.overtops
            for tag in [flow.channel.name]
        ]

    def _diversion(self, berm: Berm, routes: RunoffRoutes) -> Channel | None:
        first, terrain = berm.controls[0], routes.terrain
        if banks := [each for each in berm.controls if each.effect is Effect.DIVERSION]:
            side_slope = min(each.feature.detail(SIDE_SLOPE) or BERM_SIDE_SLOPE for each in banks)
            reach = _kept(berm_reach, terrain, berm.line, berm.height_ft, side_slope)
        else:
            sections = (StatedSection.of(each.feature) for each in berm.controls)
            reach = _kept(
                stated_reach, terrain, berm.line, min(sections, key=lambda e: e.area_sqft)
            )
        return self._channel(first.tag, berm.controls, None, reach, True) if reach else None

    def _in_way(self, way: DrainageWay) -> Iterator[ChannelFlow]:
        """On the finished ground's sections, with the land of each stage that is graded."""
        if not self.groups:
            return
        controls, swale, terrain = self.controls, way.control, self.controls.terrains.final
        groups = [each for each in self.groups if each[0].terrain.condition is terrain.condition]
        if swale:
            groups = [each for each in groups if not self._diverts(swale, each[0])]
            groups = [g for g in groups if any(_same(swale, e) for e in g[0].controls)] or (
                [] if (terrain, id(swale.feature)) in controls.overtopped else groups[-1:]
            )
        for line in open_lines(way, controls.plan, controls.all) if groups else ():
            reach, section = _kept(surface_reach, terrain, line), way.stated_section
            is_graded = reach is not None and shows_a_channel(reach)
            if reach and way.is_new and way.feature and way.feature.detail(WIDTH_FT):
                is_graded = is_graded and not is_only_a_valley(reach, section)
            if is_drawn := reach is not None and way.is_new and not is_graded:
                reach = _kept(stated_reach, terrain, line, section)
            if reach is None:
                continue
            middle = line.interpolate(0.5, normalized=True)
            is_built = (
                way.feature or shapely.dwithin(middle, self._built, SAME_CHANNEL_FT / 2).any()
            )
            has_banks = is_drawn or bool(is_graded and is_built)
            channel = self._channel(way.name, (swale,) if swale else (), way, reach, has_banks)
            for group in groups:
                load = routed_load(reach, group[0])
                if is_drawn:
                    load = intercepted_load(reach, group[0], section.depth_ft)
                if flow := self._flow(channel, group, load):
                    yield flow

    @staticmethod
    def _diverts(swale: Control, routes: RunoffRoutes) -> bool:
        return any(_same(each, swale) for berm in routes.berms for each in berm.controls)

    def _channel(
        self,
        name: str,
        own: tuple[Control, ...],
        way: DrainageWay | None,
        reach: Reach,
        has_banks: bool,
    ) -> Channel:
        plan, owner = self.controls.plan, own[0] if own else None
        slack_ft = max(SHORT_OF_EDGE_FT, self.controls.terrains.final.grid.cell_ft / 2)
        slack_ft = ASIDE_FT if way and not way.feature else slack_ft
        near, armor = shapely.multipoints(reach.xy).envelope.buffer(50), self.classes.armor
        linings = [
            (drawn, covered_area(each))
            for each in self.linings_with(owner)
            if each.geometry.intersects(near) and (drawn := self.classes.drawn(each))
        ]
        linings.append((DrawnLining("", armor, armor), polygons_of(plan.union(FeatureKind.ARMOR))))
        linings.sort(key=lambda e: SOD_RANK_PSF if e[0].weakest.is_sod else e[0].weakest.shear_psf)
        laid = tuple((drawn, ground.buffer(slack_ft)) for drawn, ground in linings if ground)
        years = max(storm_years(self.controls.rules, each) for each in own or [None])
        return Channel(name, own, way, reach, years, has_banks, laid, self.classes)

    def _flow(
        self, channel: Channel, group: list[RunoffRoutes], load: ReachLoad
    ) -> ChannelFlow | None:
        in_trap = group[0].in_trap[group[0].terrain.grid.cells_at(channel.reach.xy)]
        signed_sqft = load.signed_sqft * (~in_trap & (np.abs(load.signed_sqft) >= MIN_LOAD_SQFT))
        if not (lands_sqft := np.abs(signed_sqft)).any():
            return None
        most = int(lands_sqft.argmax())

        def at(*stations: int) -> ChannelFlow:
            found = [
                self.design_flow(group, load.cells_through(e), channel.years) for e in stations
            ]
            storms = tuple(
                zip(lands_sqft[list(stations)].tolist(), (e for e, _ in found), strict=True)
            )
            routes, stages = found[0][1], self.stages_of(group)
            when = self.controls.when(routes)
            return ChannelFlow(channel, routes, stages, when, signed_sqft, storms)

        found = at(most)
        share, worst = max(
            zip((found.fill.base, found.stress.base), found.worst_stations, strict=True)
        )
        is_apart = 0 < lands_sqft[worst] < OWN_FLOW_SHARE * lands_sqft[most]
        return at(most, worst) if is_apart and share > NEAR_LIMIT_SHARE else found


def _kept(
    measure: Callable[..., Reach | None], terrain: RoutedTerrain, line: Geometry, *terms: Hashable
) -> Reach | None:
    """A reach's sections are slow to rate, and most layouts have the same."""
    kept: Recent[Reach | None] = terrain.recent.of("reaches", MAX_REACHES_KEPT)
    return kept.get((measure, line.wkb, *terms), lambda: measure(terrain, line, *terms))


def _same(one: Control, other: Control) -> bool:
    return one.feature is other.feature


def without_overtopped(controls: ControlAnalysis) -> ControlAnalysis:
    """Returns the analysis in which a berm or a swale diverts nothing on ground where it overtops.

    What it then lets through may overtop another below it.
    """
    while controls.of(*CONVEYANCES):
        failed = sorted(
            (flow for flow in ChannelCapacity(controls).diversions if flow.overtops),
            key=lambda flow: flow.fill.base,
        )
        found = {(f.routes.terrain, id(c.feature)): f for f in failed for c in f.channel.controls}
        if not found:
            break
        controls = controls.without(found)
    return controls
