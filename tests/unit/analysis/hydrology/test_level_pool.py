"""Storage-indication routing, against Chow, Maidment and Mays's example 8.2.1 and closed forms."""

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.analysis.hydrology.level_pool import Hydrograph, Rating, route_level_pool

STAGES_FT = np.arange(21) / 2
OUTFLOWS_CFS = [0, 3, 8, 17, 30, 43, 60, 78, 97, 117, 137, 156, 173, 190, 205, 218, 231, 242, 253]
POND = Rating(STAGES_FT, 43_560 * STAGES_FT, np.array([*OUTFLOWS_CFS, 264, 275.0]))
STORM = Hydrograph(600, np.r_[0:360:60, 360:-1:-40].astype(float))


def test_the_published_example():
    routed = route_level_pool(STORM, POND)
    rising = [0, 2.4, 17.1, 61.1, 123.2, 182.2, 230.3, 259.3, 270.0]
    falling = [267.4, 254.9, 235.2, 206.9, 168.5, 124.1, 79.8]
    assert routed.outflow.cfs[:16] == approx(rising + falling, abs=0.051)
    assert (routed.outflow.peak_minutes, round(routed.peak_stage_ft, 3)) == (80, 9.773)
    assert not routed.is_above_table


def test_the_published_example_by_the_minute():
    routed = route_level_pool(STORM.at_step(60), POND)
    assert (round(routed.outflow.peak_cfs, 1), routed.outflow.peak_minutes) == (269.7, 83)
    assert routed.peak_stage_ft == approx(9.758, abs=0.001)


def test_a_linear_reservoir_fills_exponentially():
    pool = Rating(np.array([0, 10.0]), np.array([0, 36_000.0]), np.array([0, 20.0]))
    outflow = route_level_pool(Hydrograph(30, np.full(121, 10.0)), pool).outflow
    assert outflow.cfs[:121] == approx(10 * (1 - np.exp(-np.arange(121) / 60)), abs=0.001)


@pytest.mark.parametrize("scale", [0, 1e-6, 1e-3, 0.03, 1])
def test_any_pool_is_stable_and_conserves_the_volume(scale):
    pool = Rating(STAGES_FT, scale * POND.storage_cuft, 2 * POND.outflow_cfs)
    outflow = route_level_pool(STORM, pool).outflow
    assert outflow.volume_cuft == approx(STORM.volume_cuft, rel=0.002)
    assert 0 <= outflow.cfs.min() < outflow.peak_cfs <= STORM.peak_cfs
    assert (np.diff(outflow.cfs[outflow.cfs.argmax() :]) <= 1e-9).all()


def test_a_pool_that_overtops_says_so_and_loses_no_water():
    routed = route_level_pool(STORM, Rating(*(column[:9] for column in vars(POND).values())))
    assert (routed.is_above_table, routed.peak_stage_ft) == (True, 4)
    assert routed.outflow.volume_cuft == approx(STORM.volume_cuft, rel=0.005)


def test_a_pool_with_no_outlet_keeps_the_storm():
    routed = route_level_pool(STORM, Rating(STAGES_FT, 200_000 * STAGES_FT, 0 * STAGES_FT))
    assert routed.outflow.peak_cfs == 0
    assert routed.peak_stage_ft == approx(STORM.volume_cuft / 200_000)
