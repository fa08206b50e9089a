"""Points and 3D lines as one network, in which lines meet only at their vertices."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ..model.grid import Floats, Ints
from ..progress import Progress

SEGMENTS_AT_A_TIME = 1_000
MOST_CROSSINGS = 200_000


class TangleError(Exception):
    """The lines cross more than MOST_CROSSINGS times."""


@dataclass(frozen=True)
class Network:
    vertices: Floats
    segments: Ints
    """Pairs of vertices, each pair once."""
    clashes: Floats
    """Each place that was given a height twice: x, y, and how far apart the two are."""


def network_of(
    points: Floats, lines: Sequence[Floats], tolerance: float, progress: Progress
) -> Network:
    """Of two heights at one place the first counts, and the lines come before the points."""
    given = np.concatenate([*lines, points])
    ends = np.cumsum([len(line) for line in lines], dtype=np.intp)
    starts = np.setdiff1d(np.arange(ends[-1] if ends.size else 0), ends - 1)
    network = _merged(given, np.column_stack([starts, starts + 1]), tolerance)
    if not len(network.segments):
        return network
    crossings = _crossings(network, progress)
    crossed = _merged(np.concatenate([network.vertices, crossings]), network.segments, tolerance)
    noded = _split_at_vertices(crossed, tolerance)
    return Network(noded.vertices, noded.segments, np.concatenate([network.clashes, noded.clashes]))


def groups_of(count: int, links: Ints) -> Ints:
    """A label for each of `count` things, which is the same for those that pairs link."""
    graph = coo_array((np.ones(len(links), bool), tuple(links.T)), shape=(count, count))
    return connected_components(graph, directed=False)[1]


def pair_keys(pairs: Ints) -> Ints:
    """One number for each pair of indexes, in whichever order they come."""
    one, other = pairs[..., 0].astype(np.int64), pairs[..., 1].astype(np.int64)
    return np.minimum(one, other) << 32 | np.maximum(one, other)


def cross(one: Floats, other: Floats) -> Floats:
    return one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]


def _merged(given: Floats, segments: Ints, tolerance: float) -> Network:
    # Exact repeats go first, since a pile of them would make a vast number of close pairs.
    cells = np.round(given[:, :2] / (tolerance / 2))
    _, firsts, in_cell = np.unique(cells[:, 0] + 1j * cells[:, 1], True, True)
    close = KDTree(given[firsts, :2]).query_pairs(tolerance, output_type="ndarray")
    _, kept, merged = np.unique(groups_of(len(firsts), close)[in_cell], True, True)
    gaps = np.abs(given[:, 2] - given[kept[merged], 2])
    clashes = np.column_stack([given[:, :2], gaps])[gaps > 0]
    return Network(given[kept], _distinct(merged[segments]), clashes)


def _distinct(segments: Ints) -> Ints:
    segments = segments[segments[:, 0] != segments[:, 1]]
    return segments[np.sort(np.unique(pair_keys(segments), return_index=True)[1])]


def _crossings(network: Network, progress: Progress) -> Floats:
    """At the height of the earlier segment."""
    ends = network.vertices[network.segments]
    start, step = ends[:, 0], ends[:, 1] - ends[:, 0]
    shapes = shapely.linestrings(ends[..., :2])
    tree, found, count = shapely.STRtree(shapes), [], 0
    for first in range(0, len(shapes), SEGMENTS_AT_A_TIME):
        progress.reach(first / len(shapes))
        one, other = tree.query(shapes[first : first + SEGMENTS_AT_A_TIME])
        one += first
        turn = cross(step[one], step[other])
        is_candidate = (one < other) & (turn != 0)
        one, other, turn = one[is_candidate], other[is_candidate], turn[is_candidate]
        apart = start[other] - start[one]
        along, along_other = cross(apart, step[other]) / turn, cross(apart, step[one]) / turn
        is_inner = np.maximum(np.abs(along - 0.5), np.abs(along_other - 0.5)) < 0.5 - 1e-9
        found.append((start[one] + along[:, None] * step[one])[is_inner])
        if (count := count + len(found[-1])) > MOST_CROSSINGS:
            raise TangleError
    return np.concatenate(found)


def _split_at_vertices(network: Network, tolerance: float) -> Network:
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
    return Network(vertices, _distinct(pieces[np.diff(segment[order]) == 0]), clashes)
