"""Points and breaklines to triangles, by conforming Delaunay triangulation.

A segment that the triangles cut across is split until they follow it. It is split on concentric
shells (Ruppert 1995, "A Delaunay refinement algorithm for quality 2-dimensional mesh generation"),
so that two lines which meet at a sharp angle do not go on splitting each other.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import Delaunay, QhullError

from ..model.grid import Floats, Ints, Mask
from ..progress import Progress
from .noding import Network, cross, groups_of, network_of, pair_keys

MOST_VERTICES = 1_000_000
MOST_ROUNDS = 24
SAME_PLACE_FT = 0.002
# A line whose ends are this near was meant to close.
CLOSING_FT = 0.1
THINNEST_FT = 1e-6
# An edge on the outside bridges a gap if it is this many times the usual triangle's longest.
BRIDGE_RATIO = 5
# Each edge of a triangle, in the order of scipy's neighbours: opposite each corner.
EDGES = [[1, 2], [2, 0], [0, 1]]


class NoAreaError(Exception):
    """The data lies along one straight line, or at one place."""


@dataclass(frozen=True)
class Triangulation:
    corners: Floats
    """By triangle, corner and axis."""
    clashes: Floats
    """Each place that was given a height twice: x, y, and how far apart the two are."""
    unfollowed: Floats
    """The middle of each piece of line that the triangles still cut across."""
    is_enclosed: bool
    """Whether it ends at closed lines, and not at the convex hull."""
    bridges: Mask
    """The triangles that span a gap at the edge."""
    bridge_ft: float
    """The length from which an edge counts as spanning one."""


def triangulate(
    points: Floats,
    lines: Sequence[Floats],
    progress: Progress,
    max_edge_ft: float | None = None,
) -> Triangulation:
    """Rows are x and y in feet, and height. Raises NoAreaError, or `noding.TangleError`.

    `max_edge_ft` peels longer edges off the outside, as far as a line.
    """
    # Qhull squares the coordinates, which would use up their digits.
    origin = np.append(np.median(np.concatenate([*lines, points])[:, :2], axis=0).round(), 0)
    closed = [_closed(line - origin) for line in lines]
    network = network_of(points - origin, closed, SAME_PLACE_FT, progress.part(0, 0.2))
    mesh, vertices, segments, is_missing = _conforming(network, progress.part(0.2, 1))

    corners, edges = vertices[mesh.simplices], mesh.simplices[:, EDGES]
    sides_ft = vertices[edges[..., 1], :2] - vertices[edges[..., 0], :2]
    lengths_ft = np.hypot(sides_ft[..., 0], sides_ft[..., 1])
    longest_ft = lengths_ft.max(axis=1)
    has_area = np.abs(cross(sides_ft[:, 0], sides_ft[:, 1])) > THINNEST_FT * longest_ft
    if not has_area.any():
        raise NoAreaError
    is_open = ~np.isin(pair_keys(edges), pair_keys(segments))
    is_within = ~_reached_from_outside(mesh, is_open)
    is_enclosed = bool(np.isin(mesh.simplices, mesh.simplices[is_within]).all())
    bridge_ft = max_edge_ft or BRIDGE_RATIO * float(np.median(longest_ft))
    bridges = _reached_from_outside(mesh, is_open & (lengths_ft > bridge_ft))
    is_kept = has_area & (is_within if is_enclosed else ~bridges if max_edge_ft else True)
    return Triangulation(
        corners[is_kept] + origin,
        network.clashes + origin,
        vertices[segments[is_missing]].mean(axis=1) + origin,
        is_enclosed,
        bridges[is_kept],
        bridge_ft,
    )


def _closed(line: Floats) -> Floats:
    is_ajar = len(line) > 3 and 0 < np.hypot(*(line[0] - line[-1])[:2]) <= CLOSING_FT
    return np.concatenate([line, line[:1]]) if is_ajar else line


def _conforming(network: Network, progress: Progress) -> tuple[Delaunay, Floats, Ints, Mask]:
    """The mesh, its vertices, the pieces of the lines, and which of those it lacks."""
    vertices, segments, given = network.vertices, network.segments, len(network.vertices)
    for round_number in range(1, MOST_ROUNDS + 1):
        progress.reach(1 - 0.7 ** (round_number - 1))
        try:
            mesh = Delaunay(vertices[:, :2])
        except QhullError:
            raise NoAreaError from None
        is_missing = ~np.isin(pair_keys(segments), pair_keys(mesh.simplices[:, EDGES]))
        steps = vertices[segments[:, 1]] - vertices[segments[:, 0]]
        is_long = np.hypot(steps[:, 0], steps[:, 1]) > 4 * SAME_PLACE_FT
        to_split = is_missing & is_long
        is_spent = round_number == MOST_ROUNDS or len(vertices) > given + MOST_VERTICES
        if is_spent or not to_split.any():
            break
        # A given vertex has a lower index than any that was added.
        near, far = np.sort(segments[to_split], axis=1).T
        added = np.arange(near.size) + len(vertices)
        vertices = np.concatenate([vertices, _cuts(vertices[near], vertices[far], near < given)])
        halves = np.column_stack([near, added]), np.column_stack([added, far])
        segments = np.concatenate([segments[~to_split], *halves])
    return mesh, vertices, segments, is_missing & is_long


def _cuts(near: Floats, far: Floats, is_from_given: Mask) -> Floats:
    """At a power of two from a given vertex; otherwise in the middle."""
    lengths = np.hypot(*(far - near)[:, :2].T)
    shells = 2 ** np.round(np.log2(lengths / 2)) / lengths
    return near + np.where(is_from_given, shells, 0.5)[:, None] * (far - near)


def _reached_from_outside(mesh: Delaunay, is_passable: Mask) -> Mask:
    """The triangles that can be walked to, across passable edges only."""
    outside = len(mesh.simplices)
    beyond = np.where(mesh.neighbors < 0, outside, mesh.neighbors)
    links = np.column_stack([np.nonzero(is_passable)[0], beyond[is_passable]])
    groups = groups_of(outside + 1, links)
    return groups[:-1] == groups[outside]
