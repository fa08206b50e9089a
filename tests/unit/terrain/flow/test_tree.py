"""The tree's answers are those of walking down from each cell."""

import numpy as np
import pytest

from erosion_control.core.terrain.flow.tree import FlowTree


def walked(receiver, stop, cell):
    while not stop[cell] and receiver[cell] != cell:
        cell = receiver[cell]
    return cell


@pytest.mark.parametrize("seed", range(12))
def test_the_ends_of_paths_with_other_stops_and_other_receivers(seed):
    rng, count = np.random.default_rng(seed), 500
    # Water only ever runs to a cell of lower rank, so there are no loops.
    cell_of, ranks = rng.permutation(count), np.arange(count)
    receiver = np.empty(count, dtype=np.intp)
    receiver[cell_of] = cell_of[(ranks - rng.geometric(0.2, count)).clip(0)]
    cut = rng.random(count) < 0.01 * (seed % 3)
    tree = FlowTree(receiver, cut)
    for share in (0, 0.01, 0.04, 0.5):
        turned, other = rng.choice(count, seed), receiver.copy()
        other[cell_of[turned]] = cell_of[rng.integers(0, turned + 1)]
        stop = (rng.random(count) < share) | (cut & bool(seed % 2))
        assert tree.path_ends(other, stop).tolist() == [walked(other, stop, e) for e in ranks]
