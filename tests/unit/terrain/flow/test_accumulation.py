"""Sums along flow paths, against a walk down from every cell."""

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.terrain.flow import accumulation

# 0 and 1 join at 2, which runs through 3 to the end at 4. Cell 5 is a pit of its own.
FORK = np.array([2, 2, 3, 4, 4, 5])


def random_network(seed, count=300):
    """Each cell drains to a later one, or is an end."""
    rng, cells = np.random.default_rng(seed), np.arange(count)
    return np.minimum(cells + rng.integers(0, 20, count), count - 1), rng.uniform(0, 1, count)


def walked(receiver, weights):
    totals = weights.copy()
    for cell, weight in enumerate(weights):
        while receiver[cell] != cell:
            cell = receiver[cell]
            totals[cell] += weight
    return totals


@pytest.mark.parametrize("seed", range(3))
def test_a_cell_accumulates_all_that_drains_through_it(seed):
    receiver, weights = random_network(seed)
    assert accumulation.accumulate(receiver, weights) == approx(walked(receiver, weights))


@pytest.mark.parametrize("seed", range(3))
def test_a_diverted_network_is_summed_as_a_new_one_would_be(seed):
    before, weights = random_network(seed)
    after = before.copy()
    after[[10, 90, 200]] = 250, 90, 201
    found = accumulation.reaccumulate(before, walked(before, weights), after, weights)
    assert found == approx(walked(after, weights))


def test_a_path_runs_to_its_end_or_to_the_first_stop():
    stop = np.arange(6) == 2
    assert accumulation.path_ends(FORK).tolist() == [4, 4, 4, 4, 4, 5]
    assert accumulation.path_ends(FORK, stop).tolist() == [2, 2, 2, 4, 4, 5]
    assert accumulation.downstream_path(FORK, 0, stop).tolist() == [0, 2]
    assert accumulation.downstream_path(FORK, 3, stop).tolist() == [3, 4]


def test_the_main_donor_brings_the_most():
    totals = walked(FORK, np.array([1.0, 5, 1, 1, 1, 1]))
    assert accumulation.main_donors(FORK, totals).tolist() == [-1, -1, 1, 2, 3, -1]


def test_a_diagonal_step_is_longer():
    """On 3 by 3 cells, the corner drains to the middle, and that to the middle of the last row."""
    receiver, cells = np.array([4, 1, 2, 3, 7, 5, 6, 7, 8]), np.arange(9)
    steps = accumulation.steps_to(receiver, np.isin(cells, (0, 4)), cells == 7, columns=3)
    assert steps[[0, 4, 7]] == approx([1 + 2**0.5, 1, 0])


def test_a_loop_is_found_without_what_drains_into_it():
    assert sorted(accumulation.in_loops(np.array([1, 2, 3, 1, 4]))) == [1, 2, 3]
    assert not accumulation.in_loops(FORK).size
