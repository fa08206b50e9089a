"""Sums and searches along flow paths, by pointer jumping (Wyllie 1979).

`receiver[cell]` is the flat index of the cell that it drains to, or its own where flow ends.
Each pass doubles the reach of every pointer, so a path of n cells takes log2(n) passes.
"""

import numpy as np

from ...model.grid import Floats, Ints, Mask


def follow(receiver: Ints, stop: Mask | None = None) -> Ints:
    """The first `stop` cell on each cell's path, itself included; failing that, the path's end."""
    end = receiver if stop is None else np.where(stop.ravel(), np.arange(receiver.size), receiver)
    while not np.array_equal(further := end[end], end):
        end = further
    return end


def accumulate(receiver: Ints, weights: Floats) -> Floats:
    """For each cell, the sum of the weights of all the cells that drain through it."""
    total = weights.astype(np.float64).ravel()
    ahead = np.where(receiver == np.arange(receiver.size), -1, receiver)
    flowing = np.flatnonzero(ahead >= 0)
    while flowing.size:
        target = ahead[flowing]
        total += np.bincount(target, total[flowing], minlength=total.size)
        ahead[flowing] = further = ahead[target]
        flowing = flowing[further >= 0]
    return total


def main_donors(receiver: Ints, accumulated: Floats) -> Ints:
    """For each cell, the one that brings it the most; -1 where none does."""
    flowing = np.flatnonzero(receiver != np.arange(receiver.size))
    most = np.zeros(receiver.size)
    np.maximum.at(most, receiver[flowing], accumulated[flowing])
    main = flowing[accumulated[flowing] == most[receiver[flowing]]]
    donor = np.full(receiver.size, -1)
    donor[receiver[main]] = main
    return donor


def steps_to(receiver: Ints, among: Mask, stop: Mask, columns: int) -> Floats:
    """For each of the cells `among`, the length in cells of its path to a `stop`; 0 for others."""
    cells = np.flatnonzero(among.ravel() & ~stop.ravel())
    place = np.full(receiver.size, cells.size)
    place[cells] = np.arange(cells.size)
    (rows, across), (next_rows, next_across) = (
        np.divmod(c, columns) for c in (cells, receiver[cells])
    )
    total = np.append(np.hypot(rows - next_rows, across - next_across), 0)
    ahead = np.append(place[receiver[cells]], cells.size)
    while not np.array_equal(further := ahead[ahead], ahead):
        total += total[ahead]
        ahead = further
    return total[place]


def downstream(receiver: Ints, cell: int, stop: Mask) -> Ints:
    """The path from a cell to the first `stop`, or else to its end, with both."""
    cells, is_stop = [cell], stop.ravel()
    while not is_stop[cell] and receiver[cell] != cell:
        cells.append(cell := int(receiver[cell]))
    return np.array(cells)


def sums_to(receiver: Ints, stop: Mask, values: Floats) -> Floats:
    """For each cell, the sum of `values` along its path, up to a `stop` and without it."""
    ahead = np.where(stop, np.arange(receiver.size), receiver)
    total = np.where(ahead == np.arange(receiver.size), 0, values)
    while not np.array_equal(further := ahead[ahead], ahead):
        total = total + total[..., ahead]
        ahead = further
    return total


def in_loops(receiver: Ints) -> Ints:
    """The cells whose paths come back to them. A network that was routed has none."""
    ahead = receiver
    for _ in range(receiver.size.bit_length()):
        ahead, before = ahead[ahead], ahead
        if np.array_equal(ahead, before):
            break
    return np.unique(ahead[receiver[ahead] != ahead])
