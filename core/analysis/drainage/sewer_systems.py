"""Finds which way each system of storm pipes flows, and what it ends in.

Flow runs from the inlets to the free end, whichever way a line was drawn. A system that cannot
work is kept, with its problems.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.columns import (
    ABANDONED,
    ASSUMED_STATUS,
    INVERT_DOWN_FT,
    INVERT_UP_FT,
    STRUCTURE_KIND,
)
from ...model.evidence import Doubt
from ...model.geometry import merged_lines, parts
from ...model.grounds import Condition
from ...model.plan import Feature, Plan
from ...model.roles import POINT, WATER_KINDS, FeatureKind
from ...text import message
from ...units import INCHES_PER_FOOT
from .sewer_ground import BESIDE_FT, SewerGround, nearest
from .sewer_layout import JOINED_FT, MIN_LOOP_FT, PipeLayout, PipeLink
from .storm_sewer import (
    MIN_DIAMETER_IN,
    OPEN_ENDS,
    REMEDIES,
    SewerEnd,
    SewerEntry,
    SewerFault,
    SewerPipe,
    SewerProblem,
    SewerSystem,
    StormSewer,
    may_be_new,
)

# An end is in daylight if the ground this near it comes down to its crown, or so near its invert.
DAYLIGHT_FT, MAX_SILTED_FT = 10, 3
# A system or a fault that is further from the site is no part of the job.
NEAR_SITE_FT = 300
# Steps up that are lower than this in all are slips in rounding.
STEP_FT = 0.25


def build_storm_sewer(plan: Plan, condition: Condition) -> StormSewer:
    """Returns the sewer before or after the work. It needs no surface, but uses any."""
    if not (drawn := plan.of(FeatureKind.STORM_PIPE)):
        return StormSewer()
    # With one ground there is no before and after, unless a status says so.
    undated = [each for each in drawn if not plan.proposed and each.details.get(ASSUMED_STATUS)]
    there = {each.id: each for each in (*plan.present(condition, FeatureKind.STORM_PIPE), *undated)}
    live = (each for each in there.values() if ABANDONED not in each.details)
    lines = [(each, line) for each in live for line in merged_lines(each.geometry)]
    inlets = plan.present(condition, FeatureKind.INLET)
    layout = PipeLayout(
        lines, [(each, at) for each in inlets for at in parts(each.geometry, POINT)]
    )
    with ExitStack() as files:
        for surface in plan.surfaces:
            files.enter_context(surface.kept_open())
        builder = _SystemBuilder(plan, condition, layout)
        systems = [
            builder.system(links)
            for links in layout.groups()
            if shapely.dwithin([each.line for each in links], plan.site, NEAR_SITE_FT).any()
        ]
    culverts = [each.geometry for each in plan.present(condition, FeatureKind.CULVERT)]
    unpiped = [
        _problem(SewerFault.NO_PIPE, [inlet], place, message("{names} has no pipe"))
        for inlet, place in layout.loose_inlets
        if inlet.only_in is Condition.PROPOSED and not place.dwithin(culverts, BESIDE_FT).any()
    ]
    return StormSewer(tuple(layout.nodes), tuple(systems), tuple(unpiped))


def _problem(
    fault: SewerFault, features: list[Feature], place: Geometry, clause: str
) -> SewerProblem:
    own = tuple({each.id: each for each in features}.values())
    names = wording.listed(each.phrase for each in own)
    return SewerProblem(fault, own, place, Doubt(message(clause, names=names), REMEDIES[fault]))


class _SystemBuilder:
    """Reads the ground and the waters at the ends of the pipes, to tell how each system flows."""

    def __init__(self, plan: Plan, condition: Condition, layout: PipeLayout) -> None:
        self._plan, self._layout = plan, layout
        self._ground = SewerGround(plan, condition)
        self._channels = plan.present(condition, *WATER_KINDS, FeatureKind.DITCH)
        self._culverts = plan.present(condition, FeatureKind.CULVERT)

    def system(self, links: list[PipeLink]) -> SewerSystem:
        """Returns the system that some joined links make."""
        layout = self._layout
        outlet = self._outlet(sorted({node for link in links for node in link.nodes}))
        leaving, closing = layout.tree(outlet)
        pipes = _in_flow_order(leaving, outlet) or (links[0].toward(outlet),)
        entries, problems = list[SewerEntry](), list[SewerProblem]()
        for pipe in pipes if leaving else ():
            place, run = layout.nodes[pipe.up], _run(leaving, pipe.up)
            entries += [SewerEntry(*each, run) for each in layout.inlets.get(pipe.up, ())]
            if self._is_free(pipe.up):
                pond = nearest(self._ground.ponds, place)
                if not pond and self._is_second_outlet(pipe):
                    clause = message("{names} may be a second outlet of its sewer")
                    problems.append(_problem(SewerFault.TWO_OUTLETS, [pipe.feature], place, clause))
                elif pond or self._takes_water(pipe, len(links)):
                    entries.append(SewerEntry(pipe.feature, place, run, pond))
        problems += _loops(leaving, closing)

        ends_in, receiving = self._ending(pipes, entries)
        if not problems:
            problems += self._uphill(pipes, entries, ends_in, receiving)
        if ends_in is SewerEnd.NOWHERE and not problems:
            clause, place = message("{names} ends nowhere"), layout.nodes[outlet]
            problems.append(_problem(SewerFault.DEAD_END, [pipes[-1].feature], place, clause))
        if receiving and ends_in is SewerEnd.POND and not problems:
            problems += self._under_pond(pipes, receiving)
        if receiving and ends_in is SewerEnd.CHANNEL and not problems:
            problems += self._under_channel(pipes, receiving)
        if ends_in is SewerEnd.POND and not (entries or problems):
            problems += self._stubs(pipes)
        own = [e for e in problems if e.is_new or e.place.dwithin(self._plan.site, NEAR_SITE_FT)]
        place = shapely.get_point(pipes[-1].line, -1)
        return SewerSystem(pipes, tuple(entries), place, ends_in, receiving, tuple(own))

    def _is_free(self, node: int) -> bool:
        links = self._layout.links[node]
        return len(links) == 1 and node not in self._layout.inlets and len(set(links[0].nodes)) > 1

    def _outlet(self, nodes: list[int]) -> int:
        """The free end; of several, the lowest. With none, a new pipe may end at an old inlet."""
        layout = self._layout
        free = list(filter(self._is_free, nodes))
        tie_ins = [
            node
            for node in nodes
            if len(layout.links[node]) == 1 and node in layout.inlets
            if all(inlet.only_in is None for inlet, _ in layout.inlets[node])
        ]
        if len(free) == 1 and tie_ins:
            lowest = min(tie_ins, key=self._rank)
            return lowest if self._drains_pond(free[0], lowest) else free[0]
        # Pipes that end side by side are joined there, and so have no free end.
        shared = (node for node in nodes if node not in layout.inlets and self._is_open(node))
        if choices := free or list(shared) or tie_ins:
            return min(choices, key=self._rank) if choices[1:] else choices[0]
        return min([node for node in nodes if node not in layout.inlets] or nodes, key=self._rank)

    def _is_open(self, node: int) -> bool:
        pipe = self._layout.links[node][0].toward(node)
        if nearest([*self._ground.ponds, *self._channels], self._layout.nodes[node]):
            return True
        return pipe.invert_down_ft is not None and not self._is_buried(
            pipe, node, pipe.invert_down_ft
        )

    def _drains_pond(self, free: int, inlet: int) -> bool:
        """Whether a free end in a pond is its outlet, and not the end of its inflow.

        Where the levels allow both, the pipe flows the way that it was drawn.
        """
        place, link = self._layout.nodes[free], self._layout.links[free][0]
        if not nearest(self._ground.ponds, place):
            return False
        rim_ft = self._ground.lowest_ft(self._layout.nodes[inlet])
        if (down_ft := link.toward(free).invert_down_ft) is None:
            return (
                self._ground.level_ft(place) > rim_ft + 2 or self._ground.lowest_ft(place) > rim_ft
            )
        end_ft = self._layout.links[inlet][0].toward(inlet).invert_down_ft
        up_ft = link.toward(link.other(free)).invert_up_ft
        is_buried = (
            self._ground.lowest_ft(place) > down_ft + 1
            and (up_ft or math.inf) < self._ground.lowest_ft(place) + 1
        )
        is_drawn_out = link.nodes[0] == free and (up_ft or math.inf) < self._ground.level_ft(place)
        return (end_ft or math.inf) < down_ft or down_ft > rim_ft or is_buried or is_drawn_out

    def _rank(self, node: int) -> tuple[float, float, float]:
        """Sorts the likeliest outlet first: by its invert, its fit to the ground, its level."""
        pipe = self._layout.links[node][0].toward(node)
        level_ft = np.nan_to_num(self._ground.level_ft(self._layout.nodes[node]), nan=-math.inf)
        stated = pipe.feature.detail(INVERT_DOWN_FT)
        if stated is None:
            return level_ft, 0, level_ft
        # Both ends of one pipe have the same inverts. The right way round, less of it is buried.
        over_ft = self._ground.lowest_ft(self._layout.nodes[node]) - stated
        above_ft = self._ground.lowest_ft(self._layout.nodes[pipe.up]) - (
            pipe.invert_up_ft or math.inf
        )
        misfit_ft = np.nansum(np.maximum([over_ft, above_ft], 0))
        return stated, round(float(misfit_ft), 2), level_ft

    def _is_buried(self, pipe: SewerPipe, node: int, invert_ft: float) -> bool:
        diameter_ft = (pipe.diameter_in or MIN_DIAMETER_IN) / INCHES_PER_FOOT
        crown_ft = invert_ft + min(diameter_ft, MAX_SILTED_FT)
        return self._ground.lowest_ft(self._layout.nodes[node], DAYLIGHT_FT) > crown_ft

    def _takes_water(self, pipe: SewerPipe, count: int) -> bool:
        """Whether a free upper end is open, as at a ditch. A stub for a roof drain is not."""
        if pipe.invert_up_ft is not None:
            return not self._is_buried(pipe, pipe.up, pipe.invert_up_ft)
        if not may_be_new(pipe.feature):
            return bool(nearest(self._channels, self._layout.nodes[pipe.up]))
        has_inlets = any(node in self._layout.inlets for node in (pipe.up, pipe.down))
        is_alone = count == 1 or not (has_inlets or self._layout.links[pipe.down][2:])
        return is_alone or bool(nearest(self._channels, self._layout.nodes[pipe.up]))

    def _is_second_outlet(self, pipe: SewerPipe) -> bool:
        """A new pipe whose free end lies in daylight, below the joint that it would flow to."""
        if not may_be_new(pipe.feature) or self._is_free(pipe.down):
            return False
        end_ft = self._ground.lowest_ft(self._layout.nodes[pipe.up])
        if (down_ft := pipe.feature.detail(INVERT_DOWN_FT)) is not None:
            up_ft = pipe.feature.detail(INVERT_UP_FT) or math.inf
            return bool(end_ft < down_ft + STEP_FT and end_ft < up_ft - 1)
        return pipe.down in self._layout.inlets and (
            end_ft < self._ground.lowest_ft(self._layout.nodes[pipe.down]) - 2
        )

    def _ending(
        self, pipes: tuple[SewerPipe, ...], entries: list[SewerEntry]
    ) -> tuple[SewerEnd, Feature | None]:
        pipe = pipes[-1]
        place, is_new = self._layout.nodes[pipe.down], pipe.feature.only_in is Condition.PROPOSED
        is_on_site = place.intersects(self._plan.site)
        is_new = is_new or (is_on_site and may_be_new(pipe.feature))
        if inlets := self._layout.inlets.get(pipe.down):
            old = [inlet for inlet, _ in inlets if inlet.only_in is None]
            return (SewerEnd.SEWER, old[0]) if old else (SewerEnd.NOWHERE, None)
        sources = {id(each.pond) for each in entries}
        pond = nearest([each for each in self._ground.ponds if id(each) not in sources], place)
        if pond and not self._runs_away(place, pond):
            return SewerEnd.POND, pond
        ground_ft = self._ground.lowest_ft(place, DAYLIGHT_FT)
        if pipe.invert_down_ft is not None:
            is_buried = self._is_buried(pipe, pipe.down, pipe.invert_down_ft)
        else:
            # Off the site, the map of an old sewer may simply stop.
            is_buried = not (is_on_site or may_be_new(pipe.feature))
            is_buried = is_buried or ground_ft > self._lowest_rim_ft(entries) - STEP_FT
            is_buried = is_buried or self._is_buried(pipe, pipe.down, _end_ft(pipes))
        channel = nearest(self._channels, place)
        if channel and not (is_buried and channel.kind is FeatureKind.DITCH and not is_new):
            return SewerEnd.CHANNEL, channel
        if is_new and math.isnan(ground_ft):
            return SewerEnd.OFF_THE_DEM, None
        if not (is_buried or math.isnan(ground_ft)):
            return SewerEnd.DAYLIGHT, None
        if (culvert := nearest(self._culverts, place, JOINED_FT)) or not is_new:
            return SewerEnd.SEWER, culvert
        return SewerEnd.NOWHERE, None

    def _runs_away(self, place: Geometry, pond: Feature) -> bool:
        """Whether an end that stops short of a pond lies below all of it."""
        is_apart = not place.dwithin(pond.geometry, JOINED_FT)
        return (
            is_apart and self._ground.lowest_ft(place) < self._ground.water_ft(pond) - STEP_FT / 2
        )

    def _under_pond(self, pipes: tuple[SewerPipe, ...], pond: Feature) -> Iterator[SewerProblem]:
        if _end_ft(pipes) < self._ground.bottom_ft(pond) - STEP_FT:
            clause = message("{names} ends below the bottom of the pond or trap that it runs to")
            place = self._layout.nodes[pipes[-1].down]
            yield _problem(SewerFault.UNDER_POND, [pipes[-1].feature], place, clause)

    def _under_channel(
        self, pipes: tuple[SewerPipe, ...], channel: Feature
    ) -> Iterator[SewerProblem]:
        last, place = pipes[-1].feature, self._layout.nodes[pipes[-1].down]
        if may_be_new(last) and _end_ft(pipes) < self._ground.bed_ft(channel, place) - STEP_FT:
            clause = message("{names} ends below the bed of the water or ditch that it runs to")
            yield _problem(SewerFault.UNDER_POND, [last], place, clause)

    def _stubs(self, pipes: tuple[SewerPipe, ...]) -> Iterator[SewerProblem]:
        """A new pipe at a pond that nothing feeds, not even a roof, is an outlet to nowhere."""
        heads = [self._layout.nodes[each.up] for each in pipes if self._is_free(each.up)]
        built = self._plan.of(FeatureKind.STRUCTURE)
        roofs = [each for each in built if each.detail(STRUCTURE_KIND) != "paving"]
        if heads and may_be_new(pipes[0].feature) and not any(nearest(roofs, e) for e in heads):
            clause = message("{names} has a buried end that joins no inlet, pipe or building")
            yield _problem(SewerFault.DEAD_END, [pipes[0].feature], heads[0], clause)

    def _lowest_rim_ft(self, entries: list[SewerEntry]) -> float:
        inlets = [each for each in entries if each.structure.kind is FeatureKind.INLET]
        near = [each for each in inlets if each.place.dwithin(self._plan.site, NEAR_SITE_FT)]
        rims_ft = [self._ground.grate_ft(each.place) for each in near]
        return float(np.fmin.reduce(rims_ft, initial=math.inf))

    def _uphill(
        self,
        pipes: tuple[SewerPipe, ...],
        entries: list[SewerEntry],
        ends_in: SewerEnd,
        receiving: Feature | None,
    ) -> Iterator[SewerProblem]:
        rising = {each.feature.id: each.feature for each in pipes if (each.slope or 0) < 0}
        for feature in rising.values():
            clause = message("{names} runs uphill, by its inverts")
            yield _problem(SewerFault.UPHILL, [feature], feature.geometry, clause)
        if rising:
            return
        yield from _steps_up(pipes, self._layout.nodes)
        last, is_graded = pipes[-1], bool(self._plan.proposed)
        if ends_in is not SewerEnd.SEWER and (ends_in in OPEN_ENDS or last.invert_down_ft is None):
            place = self._layout.nodes[last.down]
            end_ft = last.invert_down_ft or self._ground.lowest_ft(place, DAYLIGHT_FT)
            if receiving and ends_in is SewerEnd.POND and is_graded:
                end_ft = np.fmax(end_ft, self._ground.water_ft(receiving))
            if end_ft > self._lowest_rim_ft(entries) + STEP_FT:
                clause = message("{names} runs uphill, to an end above the grate of an inlet")
                yield _problem(SewerFault.UPHILL, [last.feature], last.line, clause)
                return
        for entry in (each for each in entries if each.structure.kind is FeatureKind.INLET):
            first = entry.run[0]
            start_ft = is_graded and may_be_new(first.feature) and first.invert_up_ft
            if start_ft and start_ft > self._ground.grate_ft(entry.place) + STEP_FT:
                clause = message("{names} starts above the grate of its inlet")
                yield _problem(SewerFault.ABOVE_GRATE, [first.feature], entry.place, clause)


def _end_ft(pipes: tuple[SewerPipe, ...]) -> float:
    """The highest that a system's last invert may be: as stated, or the lowest that is above it."""
    stated_ft = (e for pipe in pipes for e in (pipe.invert_up_ft, pipe.invert_down_ft) if e)
    return pipes[-1].invert_down_ft or min(stated_ft, default=math.inf)


def _steps_up(pipes: tuple[SewerPipe, ...], nodes: list[Geometry]) -> Iterator[SewerProblem]:
    """Each invert is held to the lowest above it, across any pipes that state none."""
    arriving: dict[int, list[tuple[float, Feature]]] = defaultdict(list)
    for pipe in pipes:
        own = [(e, pipe.feature) for e in (pipe.invert_up_ft, pipe.invert_down_ft) if e]
        above = []
        for low_ft, feature in arriving[pipe.up]:
            if own and own[0][0] > low_ft + STEP_FT:
                clause = message("the sewer steps uphill between {names}")
                yield _problem(SewerFault.UPHILL, [feature, pipe.feature], nodes[pipe.up], clause)
            else:
                above.append((low_ft, feature))
        arriving[pipe.down] += sorted(own + above, key=lambda each: each[0])[:1]


def _loops(leaving: dict[int, SewerPipe], closing: list[PipeLink]) -> Iterator[SewerProblem]:
    """One problem for all of a system's. Pipes that meet at a sharp angle make none."""
    looped: list[PipeLink | SewerPipe] = []
    for link in closing:
        one, other = (set(_run(leaving, node)) for node in link.nodes)
        ring: list[PipeLink | SewerPipe] = [link, *(one ^ other)]
        looped += ring if sum(each.line.length for each in ring) > MIN_LOOP_FT else []
    if looped:
        features = sorted((each.feature for each in looped), key=lambda each: each.phrase)
        place = shapely.union_all([each.line for each in looped])
        clause = message("the sewer makes a loop, through {names}")
        yield _problem(SewerFault.LOOP, features, place, clause)


def _run(leaving: dict[int, SewerPipe], node: int) -> tuple[SewerPipe, ...]:
    pipes = []
    while node in leaving:
        pipes.append(leaving[node])
        node = leaving[node].down
    return tuple(pipes)


def _in_flow_order(leaving: dict[int, SewerPipe], outlet: int) -> tuple[SewerPipe, ...]:
    """Each branch whole, from its top down."""
    feeding = defaultdict(list)
    for pipe in leaving.values():
        feeding[pipe.down].append(pipe)
    upward, waiting = [], list(feeding[outlet])
    while waiting:
        upward.append(pipe := waiting.pop())
        waiting += feeding[pipe.up]
    return tuple(reversed(upward))
