"""Turns points and breaklines into triangles, by conforming Delaunay triangulation.

The lines are first noded, so that they meet only at their vertices. A segment that the triangles
cut across is then split until they follow it. It is split on concentric shells (Ruppert 1995, "A
Delaunay refinement algorithm for quality 2-dimensional mesh generation"), so that two lines which
meet at a sharp angle do not go on splitting each other.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import Delaunay, KDTree, QhullError

from ..model.grid import Floats, Ints, Mask
from ..progress import Progress

SEGMENTS_AT_A_TIME = 1_000
MAX_CROSSINGS = 200_000
MAX_VERTICES = 1_000_000
MAX_ROUNDS = 24
SAME_PLACE_FT = 0.002
# A line whose ends are this near was meant to close.
CLOSING_FT = 0.1
THINNEST_FT = 1e-6
# An edge on the outside bridges a gap if it is this many times the usual triangle's longest.
BRIDGE_RATIO = 5
# Each edge of a triangle, in the order of scipy's neighbours: opposite each corner.
EDGES = [[1, 2], [2, 0], [0, 1]]


class TooManyCrossingsError(Exception):
    """The lines cross more than `MAX_CROSSINGS` times."""


class NoAreaError(Exception):
    """The data lies along one straight line, or at one place."""


@dataclass(frozen=True)
class NodedLines:
    """Points and 3D lines as one network, in which lines meet only at their vertices."""

    vertices: Floats
    segments: Ints
    """Pairs of vertices, each pair once."""
    clashes: Floats
    """Each place that was given an elevation twice: x, y, and how far apart the two are."""


@dataclass(frozen=True)
class Triangulation:
    """The triangles of a surface, with what was doubtful in making them."""

    corners: Floats
    """By triangle, corner and axis."""
    clashes: Floats
    """Each place that was given an elevation twice: x, y, and how far apart the two are."""
    unfollowed: Floats
    """The middle of each piece of line that the triangles still cut across."""
    is_enclosed: bool
    """Whether it ends at closed lines, and not at the convex hull."""
    bridges: Mask
    """The triangles that span a gap at the edge."""
    bridge_ft: float
    """The length from which an edge counts as spanning one."""


def triangulate(
    points: Floats, lines: Sequence[Floats], progress: Progress, max_edge_ft: float | None = None
) -> Triangulation:
    """Returns the triangles through points and along lines, whose rows are x, y and elevation.

    x and y are in feet. `max_edge_ft` peels longer edges off the outside, as far as a line. It
    raises NoAreaError or TooManyCrossingsError.
    """
    # Qhull squares the coordinates, which would use up their digits.
    origin = np.append(np.median(np.concatenate([*lines, points])[:, :2], axis=0).round(), 0)
    closed = [_closed(line - origin) for line in lines]
    network = node_lines(points - origin, closed, SAME_PLACE_FT, progress.part(0, 0.2))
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


def _conforming(network: NodedLines, progress: Progress) -> tuple[Delaunay, Floats, Ints, Mask]:
    """The mesh, its vertices, the pieces of the lines, and which of those it lacks."""
    vertices, segments, given = network.vertices, network.segments, len(network.vertices)
    for round_number in range(1, MAX_ROUNDS + 1):
        progress.report(1 - 0.7 ** (round_number - 1))
        try:
            mesh = Delaunay(vertices[:, :2])
        except QhullError:
            raise NoAreaError from None
        is_missing = ~np.isin(pair_keys(segments), pair_keys(mesh.simplices[:, EDGES]))
        steps = vertices[segments[:, 1]] - vertices[segments[:, 0]]
        is_long = np.hypot(steps[:, 0], steps[:, 1]) > 4 * SAME_PLACE_FT
        to_split = is_missing & is_long
        is_spent = round_number == MAX_ROUNDS or len(vertices) > given + MAX_VERTICES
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
    groups = connected_groups(outside + 1, links)
    return groups[:-1] == groups[outside]


def node_lines(
    points: Floats, lines: Sequence[Floats], tolerance: float, progress: Progress
) -> NodedLines:
    """Returns the points and lines with a vertex at each crossing, and none repeated.

    Of two elevations at one place the first counts, and the lines come before the points.
    """
    given = np.concatenate([*lines, points])
    ends = np.cumsum([len(line) for line in lines], dtype=np.intp)
    starts = np.setdiff1d(np.arange(ends[-1] if ends.size else 0), ends - 1)
    network = _merged(given, np.column_stack([starts, starts + 1]), tolerance)
    if not len(network.segments):
        return network
    crossings = _crossings(network, progress)
    crossed = _merged(np.concatenate([network.vertices, crossings]), network.segments, tolerance)
    noded = _split_at_vertices(crossed, tolerance)
    return replace(noded, clashes=np.concatenate([network.clashes, noded.clashes]))


def connected_groups(count: int, links: Ints) -> Ints:
    """Returns a label for each of `count` things, which is the same for those that pairs link."""
    graph = coo_array((np.ones(len(links), bool), tuple(links.T)), shape=(count, count))
    return connected_components(graph, directed=False)[1]


def pair_keys(pairs: Ints) -> Ints:
    """Returns one number for each pair of indexes, in whichever order they come."""
    one, other = pairs[..., 0].astype(np.int64), pairs[..., 1].astype(np.int64)
    return np.minimum(one, other) << 32 | np.maximum(one, other)


def cross(one: Floats, other: Floats) -> Floats:
    """Returns the cross product of vectors in plan, which numpy gives only in three dimensions."""
    return one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]


def _merged(given: Floats, segments: Ints, tolerance: float) -> NodedLines:
    # Exact repeats go first, since a pile of them would make a vast number of close pairs.
    cells = np.round(given[:, :2] / (tolerance / 2))
    _, firsts, in_cell = np.unique(cells[:, 0] + 1j * cells[:, 1], True, True)
    close = KDTree(given[firsts, :2]).query_pairs(tolerance, output_type="ndarray")
    _, kept, merged = np.unique(connected_groups(len(firsts), close)[in_cell], True, True)
    gaps = np.abs(given[:, 2] - given[kept[merged], 2])
    clashes = np.column_stack([given[:, :2], gaps])[gaps > 0]
    return NodedLines(given[kept], _distinct(merged[segments]), clashes)


def _distinct(segments: Ints) -> Ints:
    segments = segments[segments[:, 0] != segments[:, 1]]
    return segments[np.sort(np.unique(pair_keys(segments), return_index=True)[1])]


def _crossings(network: NodedLines, progress: Progress) -> Floats:
    """At the elevation of the earlier segment."""
    ends = network.vertices[network.segments]
    start, step = ends[:, 0], ends[:, 1] - ends[:, 0]
    shapes = shapely.linestrings(ends[..., :2])
    tree, found, count = shapely.STRtree(shapes), [], 0
    for first in range(0, len(shapes), SEGMENTS_AT_A_TIME):
        progress.report(first / len(shapes))
        one, other = tree.query(shapes[first : first + SEGMENTS_AT_A_TIME])
        one += first
        turn = cross(step[one], step[other])
        is_candidate = (one < other) & (turn != 0)
        one, other, turn = one[is_candidate], other[is_candidate], turn[is_candidate]
        apart = start[other] - start[one]
        along, along_other = cross(apart, step[other]) / turn, cross(apart, step[one]) / turn
        is_inner = np.maximum(np.abs(along - 0.5), np.abs(along_other - 0.5)) < 0.5 - 1e-9
        found.append((start[one] + along[:, None] * step[one])[is_inner])
        if (count := count + len(found[-1])) > MAX_CROSSINGS:
            raise TooManyCrossingsError
    return np.concatenate(found)


def _split_at_vertices(network: NodedLines, tolerance: float) -> NodedLines:
    """A segment is led through each vertex that lies on it."""
    vertices, segments = network.vertices, network.segments
    tree = shapely.STRtree(shapely.linestrings(vertices[segments][..., :2]))
    vertex, segment = tree.query(shapely.points(vertices[:, :2]), "dwithin", tolerance)
    start = vertices[segments[segment, 0]]
    step, offset = vertices[segments[segment, 1]] - start, vertices[vertex] - start
    along = (offset * step)[:, :2].sum(axis=1) / (step * step)[:, :2].sum(axis=1)
    gaps = np.abs(offset[:, 2] - along * step[:, 2])
    is_on = (along >= 0) & (along <= 1)
    order = np.flatnonzero(is_on)[np.lexsort((along[is_on], segment[is_on]))]
    pieces = np.column_stack([vertex[order[:-1]], vertex[order[1:]]])
    clashes = np.column_stack([vertices[vertex, :2], gaps])[is_on & (gaps > 0)]
    return NodedLines(vertices, _distinct(pieces[np.diff(segment[order]) == 0]), clashes)
