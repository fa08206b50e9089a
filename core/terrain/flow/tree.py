"""Answers many questions about one flow network, each at the cost of the land that it concerns.

The cells are listed so that each is followed by all that drain through it (a preorder tour). The
land above a cell is then one run of that list, and runs either nest or lie apart.
"""

import numpy as np

from ...model.grid import Ints, Mask
from .accumulation import accumulate, path_ends, sums_along

# With more stops than this share of the cells, following every path is quicker.
MAX_STOPS_SHARE = 0.08


class FlowTree:
    """The paths of a grid's cells. They are cut at `stop`, which most questions will share."""

    def __init__(self, receiver: Ints, stop: Mask | None = None) -> None:
        own = np.arange(receiver.size)
        self._receiver = receiver = receiver if stop is None else np.where(stop, own, receiver)
        self._is_root = receiver == own
        self._counts = counts = accumulate(receiver, np.ones(own.size)).astype(np.int32)
        roots, cells = np.flatnonzero(self._is_root), np.flatnonzero(~self._is_root)
        by_receiver = cells[np.argsort(receiver[cells], kind="stable")]
        before = np.cumsum(counts[by_receiver]) - counts[by_receiver]
        is_first = np.diff(receiver[by_receiver], prepend=-1) > 0
        # Each cell comes after its receiver, and after the runs of that one's earlier donors.
        after = np.zeros(own.size)
        after[roots] = np.cumsum(counts[roots]) - counts[roots]
        after[by_receiver] = 1 + before - np.maximum.accumulate(before * is_first)
        ahead = receiver[cells]
        steps = after[cells] + after[ahead] * self._is_root[ahead]
        after[cells] = sums_along(receiver, cells, steps)
        self._places, self._tour = after.astype(np.int32), np.empty_like(own)
        self._tour[self._places] = own
        self._roots = np.repeat(roots, counts[roots]).take(self._places)

    def path_ends(self, receiver: Ints, stop: Mask) -> Ints:
        """Returns `accumulation.path_ends`. It is quick if few receivers differ from its own."""
        halts = np.flatnonzero((stop | (receiver != self._receiver)) & ~(stop & self._is_root))
        if halts.size > MAX_STOPS_SHARE * stop.size:
            return path_ends(receiver, stop)
        ends = self._roots.copy()
        if not halts.size:
            return ends
        starts = np.sort(self._places[halts]).astype(np.intp)
        halts = self._tour[starts]
        edges, firsts = _innermost(starts, starts + self._counts[halts])
        if (turns := np.flatnonzero(~stop[halts])).size:
            below = receiver[halts[turns]]
            # Beyond either end of the edges, this is the last of `firsts`, which is none.
            met = firsts[edges.searchsorted(self._places[below], "right") - 1]
            onward = np.arange(halts.size)
            onward[turns] = np.where(met < 0, turns, met)
            halts[turns] = np.where(met < 0, self._roots[below], halts[turns])
            halts = halts[path_ends(onward)]
        lengths, is_met = np.diff(edges), firsts[:-1] >= 0
        above = self._tour[edges[0] : edges[-1]][np.repeat(is_met, lengths)]
        ends[above] = np.repeat(halts[firsts[:-1][is_met]], lengths[is_met])
        return ends


def _innermost(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """The edges of some nested runs in order, and the innermost run after each; -1 for none."""
    edges = np.concatenate([stops, starts])
    order = np.argsort(edges, kind="stable")
    opens = order >= starts.size
    depths = np.cumsum(2 * opens - 1)
    # After any edge, the innermost run is the last that was opened at that depth.
    by_depth = np.argsort(depths.astype(np.min_scalar_type(depths.max())), kind="stable")
    last = np.maximum.accumulate(np.arange(order.size) * opens[by_depth])
    firsts = np.empty_like(order)
    firsts[by_depth] = order[by_depth[last]] - starts.size
    return edges[order], np.where(depths > 0, firsts, -1)
