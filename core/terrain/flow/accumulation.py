"""Sums and searches along flow paths, by pointer jumping (Wyllie 1979).

`receiver[cell]` is the flat index of the cell that it drains to, or its own where flow ends.
Each pass doubles the reach of every pointer, so a path of n cells takes log2(n) passes.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from ...model.grid import Floats, Ints, Mask
from ..cells import in_strips

# A step of numpy costs as much as this many cells.
FEW_CELLS = 200
# A thinner wave is quicker to peel together with those of the other strips.
FEW_IN_STRIP = 2000


def path_ends(receiver: Ints, stop: Mask | None = None) -> Ints:
    """Returns the first `stop` cell on each cell's path, itself included, or else its end."""
    end, is_stop = np.empty_like(receiver), None if stop is None else stop.ravel()

    def within(strip: slice) -> Ints:
        """As far as the first cell outside the strip. Returns those."""
        cells, ahead = np.arange(strip.stop - strip.start), receiver[strip] - strip.start
        if is_stop is not None:
            ahead = np.where(is_stop[strip], cells, ahead)
        leaving = np.flatnonzero((ahead < 0) | (ahead >= cells.size))
        last = ahead.copy()
        last[leaving] = leaving
        while not np.array_equal(further := last.take(last), last):
            last = further.take(further)
        np.add(ahead.take(last), strip.start, out=end[strip])
        return ahead[leaving] + strip.start

    entries = np.concatenate([receiver[:0], *in_strips(within, 0, receiver.size)])
    while entries.size:
        ahead = end.take(entries)
        end[entries] = further = end.take(ahead)
        entries = entries[further != ahead]
    in_strips(lambda strip: np.copyto(end[strip], end.take(end[strip])), 0, receiver.size)
    return end


def tributary_cells(receiver: Ints, groups: Sequence[Ints], stop: Mask) -> Iterator[Mask]:
    """Yields, for each group of cells, all those whose paths meet it no later than a `stop`.

    The grid is followed once, to any group. From there the paths run among the groups' own cells.
    """
    if not groups:
        return
    marked = np.unique(np.concatenate(groups))
    place = np.full(receiver.size, nowhere := marked.size)
    place[marked] = np.arange(marked.size)
    first = place.take(path_ends(receiver, stop | (place != nowhere)))
    ahead = np.append(np.where(stop[marked], nowhere, first[receiver[marked]]), nowhere)
    for cells in groups:
        own = np.zeros(ahead.size, dtype=bool)
        own[place[cells]] = True
        yield own[path_ends(ahead, own)].take(first)


def accumulate(receiver: Ints, weights: Floats) -> Floats:
    """Returns, for each cell, the sum of the weights of all the cells that drain through it.

    Cells are peeled off once all their donors are, first within strips and then over the grid.
    """
    total = weights.astype(np.float64).ravel()
    donors = np.bincount(receiver, minlength=receiver.size).astype(np.int32)

    def within(strip: slice) -> Ints:
        ahead, left = receiver[strip] - strip.start, []
        ready: Ints = np.flatnonzero(donors[strip] == 0)
        while ready.size > FEW_IN_STRIP:
            below = ahead.take(ready)
            stays = (below >= 0) & (below < ahead.size)
            left.append(ready[~stays])
            ready = _peel(ready[stays], below[stays], total[strip], donors[strip])
        return np.concatenate([ready, *left]) + strip.start

    ready: Ints = np.concatenate(in_strips(within, 0, receiver.size))
    while ready.size > FEW_CELLS:
        ready = _peel(ready, receiver.take(ready), total, donors)
    is_left = donors > 0
    is_left[ready] = True
    _jump(receiver, np.flatnonzero(is_left), total, place=donors)
    return total


def with_downstream(receiver: Ints, cells: Mask, starts: Ints) -> Mask:
    """Returns the cells, with the starts and all that lies below those."""
    reached, wave = cells.copy(), starts
    while wave.size:
        reached[wave] = True
        wave = receiver[wave]
        wave = wave[~reached[wave]]
    return reached


def reaccumulate(before: Ints, total: Floats, receiver: Ints, weights: Floats) -> Floats:
    """Returns `accumulate(receiver, weights)`, given the `total` for receivers that differ little.

    Only the cells below a change, by the old paths or the new, are summed again.
    """
    changed = np.flatnonzero(is_changed := before != receiver)
    is_below = with_downstream(receiver, is_changed, np.append(changed, before[changed]))
    cells, place = np.flatnonzero(is_below), np.empty_like(receiver)
    feeders = np.flatnonzero(is_below[receiver] & ~is_below)
    total = total.copy()
    total[cells] = weights[cells]
    np.add.at(total, receiver[feeders], total[feeders])
    _jump(receiver, cells, total, place)
    return total


def _peel(ready: Ints, below: Ints, total: Floats, donors: Ints) -> Ints:
    """Passes on their totals, and returns the cells that are then ready. An end never is."""
    np.add.at(total, below, total.take(ready))
    np.subtract.at(donors, below, np.int32(1))
    freed = below[donors.take(below) == 0]
    # A cell that was freed by two at once keeps the mark of one.
    donors[freed] = marks = -np.arange(freed.size)
    return freed[donors.take(freed) == marks]


def _jump(receiver: Ints, cells: Ints, total: Floats, place: Ints) -> None:
    """The long, thin paths that peeling would take a cell at a time. `place` is scratch."""
    place[cells] = own = np.arange(cells.size)
    ahead, sums = place[receiver[cells]], total[cells]
    ahead[ahead == own] = -1
    flowing = np.flatnonzero(ahead >= 0)
    while flowing.size:
        target = ahead[flowing]
        np.add.at(sums, target, sums[flowing])
        ahead[flowing] = further = ahead[target]
        flowing = flowing[further >= 0]
    total[cells] = sums


def main_donors(receiver: Ints, accumulated: Floats) -> Ints:
    """Returns, for each cell, the one that brings it the most, and -1 where none does."""
    flowing = np.flatnonzero(receiver != np.arange(receiver.size))
    most = np.zeros(receiver.size)
    np.maximum.at(most, receiver[flowing], accumulated[flowing])
    main = flowing[accumulated[flowing] == most[receiver[flowing]]]
    donor = np.full(receiver.size, -1)
    donor[receiver[main]] = main
    return donor


def steps_to(receiver: Ints, among: Mask, stop: Mask, columns: int) -> Floats:
    """Returns the length in cells of the path to a `stop` from each cell `among`; 0 for others."""
    cells = np.flatnonzero(among.ravel() & ~stop.ravel())
    down, across = np.subtract(np.divmod(cells, columns), np.divmod(receiver[cells], columns))
    steps = np.zeros(receiver.size)
    steps[cells] = sums_along(receiver, cells, np.hypot(down, across))
    return steps


def downstream_path(receiver: Ints, cell: int, stop: Mask) -> Ints:
    """Returns the path from a cell to the first `stop`, or else to its end, with both ends."""
    cells, is_stop = [cell], stop.ravel()
    while not is_stop[cell] and receiver[cell] != cell:
        cells.append(cell := int(receiver[cell]))
    return np.array(cells)


def sums_along(receiver: Ints, cells: Ints, values: Floats) -> Floats:
    """Returns, for each of `cells`, the sum of their `values` along its path while on them.

    The cell at which a flow ends adds nothing. `values` may have a row for each of several sums.
    """
    place = np.full(receiver.size, cells.size)
    place[cells] = np.arange(cells.size)
    ahead = np.append(place[receiver[cells]], cells.size)
    total = np.insert(values, cells.size, 0, axis=-1)
    total[..., ahead == np.arange(ahead.size)] = 0
    while not np.array_equal(further := ahead.take(ahead), ahead):
        total += total.take(ahead, axis=-1)
        ahead = further
    return total[..., :-1]


def in_loops(receiver: Ints) -> Ints:
    """Returns the cells whose paths come back to them. A network that was routed has none."""
    ahead = receiver
    for _ in range(receiver.size.bit_length()):
        ahead, before = ahead[ahead], ahead
        if np.array_equal(ahead, before):
            break
    return np.unique(ahead[receiver[ahead] != ahead])
