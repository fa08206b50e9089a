"""Cuts storm pipes at their joints. An inlet or an end within 5 ft of a pipe is joined to it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet
from shapely import Geometry
from shapely.ops import substring

from ...model.columns import (
    INVERT_DOWN_FT,
    INVERT_UP_FT,
)
from ...model.plan import Feature
from .storm_sewer import SewerPipe

JOINED_FT = 5
MIN_LOOP_FT = 30


@dataclass(frozen=True, eq=False)
class PipeLink:
    """A stretch of pipe between two nodes, as it was drawn."""

    feature: Feature
    line: Geometry
    nodes: tuple[int, int]
    shares: tuple[float, float]
    """How far along its pipe each end is, from 0 to 1."""

    def other(self, node: int) -> int:
        """Returns the node at its other end."""
        return self.nodes[node == self.nodes[0]]

    def toward(self, node: int) -> SewerPipe:
        """Returns it as it is if it flows to one of its nodes."""
        line, shares = self.line, self.shares
        if node == self.nodes[0]:
            line, shares = line.reverse(), (1 - shares[1], 1 - shares[0])
        up_ft, down_ft = self.feature.detail(INVERT_UP_FT), self.feature.detail(INVERT_DOWN_FT)

        def invert_ft(share: float) -> float | None:
            if up_ft is None or down_ft is None:
                return {0.0: up_ft, 1.0: down_ft}.get(share)
            return float(up_ft + share * (down_ft - up_ft))

        inverts_ft = map(invert_ft, shares)
        return SewerPipe(self.feature, line, self.other(node), node, *inverts_ft)


class PipeLayout:
    """The pipes cut at their joints, with the inlets at each joint."""

    def __init__(
        self, lines: list[tuple[Feature, Geometry]], inlets: list[tuple[Feature, Geometry]]
    ) -> None:
        shapes = [line for _, line in lines]
        points = [shapely.get_point(line, end) for line in shapes for end in (0, -1)]
        ends = len(points)
        points += [place for _, place in inlets]
        joints, stops = DisjointSet(range(len(points))), defaultdict(list)
        near = shapely.STRtree(shapes).query(points, "dwithin", JOINED_FT).T if shapes else []
        for point, number in ((p, n) for p, n in near if p >= ends or p // 2 != n):
            stops[number].append((shapes[number].project(points[point]), int(point)))
        cuts = [_cuts(n, line.length, stops[n], joints) for n, line in enumerate(shapes)]

        firsts = [min(members) for members in joints.subsets() if min(members) < ends]
        node_of = {joints[first]: node for node, first in enumerate(firsts)}
        self.nodes = [points[first] for first in firsts]
        self.inlets: dict[int, list[tuple[Feature, Geometry]]] = {}
        self.links: dict[int, list[PipeLink]] = defaultdict(list)

        def node_at(point: int) -> int:
            if joints[point] not in node_of:
                node_of[joints[point]] = len(self.nodes)
                self.nodes.append(points[point])
            return node_of[joints[point]]

        for (feature, line), own in zip(lines, cuts, strict=True):
            for (from_ft, one), (to_ft, other) in pairwise(own):
                nodes, shares = (
                    (node_at(one), node_at(other)),
                    np.divide((from_ft, to_ft), line.length),
                )
                if nodes[0] != nodes[1] or to_ft - from_ft > MIN_LOOP_FT:
                    link = PipeLink(feature, substring(line, from_ft, to_ft), nodes, tuple(shares))
                    for node in set(nodes):
                        self.links[node].append(link)
        self.loose_inlets = []
        for point, inlet in enumerate(inlets, start=ends):
            if joints[point] in node_of:
                self.inlets.setdefault(node_of[joints[point]], []).append(inlet)
            else:
                self.loose_inlets.append(inlet)

    def groups(self) -> Iterator[list[PipeLink]]:
        """Yields the links of each system."""
        joined = DisjointSet(self.links)
        for node, links in self.links.items():
            for link in links:
                joined.merge(node, link.other(node))
        for nodes in joined.subsets():
            yield list(dict.fromkeys(link for node in sorted(nodes) for link in self.links[node]))

    def tree(self, outlet: int) -> tuple[dict[int, SewerPipe], list[PipeLink]]:
        """Returns the pipe by which each node drains toward an outlet, and any that close loops."""
        leaving, closing, reached, used = dict[int, SewerPipe](), [], [outlet], set()
        for node in reached:
            for link in (each for each in self.links[node] if each not in used):
                used.add(link)
                if (above := link.other(node)) == outlet or above in leaving:
                    closing.append(link)
                else:
                    leaving[above] = link.toward(node)
                    reached.append(above)
        return leaving, closing


def _cuts(
    number: int, length_ft: float, stops: list[tuple[float, int]], joints: DisjointSet
) -> list[tuple[float, int]]:
    """The stations at which a line is cut, each with a point of its joint. It joins close ones."""
    first, last = 2 * number, 2 * number + 1
    cuts = [(0.0, first)]
    for station_ft, point in sorted(stops):
        if length_ft - station_ft <= min(JOINED_FT, station_ft):
            joints.merge(last, point)
        elif station_ft - cuts[-1][0] <= JOINED_FT:
            joints.merge(cuts[-1][1], point)
        else:
            cuts.append((station_ft, point))
    return [*cuts, (length_ft, last)]
