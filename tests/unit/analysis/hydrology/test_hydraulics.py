"""Outlets against the worked examples of FHWA HEC-22 and HDS-5: as printed, then recomputed."""

import math

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.analysis.hydrology import hydraulics


def test_an_orifice_follows_example_10_10():
    flow_cfs = hydraulics.orifice_cfs(0.49, 3.3)
    assert (round(flow_cfs, 2), round(flow_cfs, 3)) == (1.59, 1.587)


def test_a_broad_weir():
    assert hydraulics.weir_cfs(10, 0.5) == approx(9.363, abs=0.001)


@pytest.mark.parametrize(
    ("diameter_ft", "slope", "flow_cfs", "depths_ft"),
    [(5, 0.016, 150, (5.66, 5.653)), (2, 0.01, 10, (1.683,)), (2, 0.01, 25, (3.850,))],
)
def test_inlet_control_both_ways(diameter_ft, slope, flow_cfs, depths_ft):
    found_ft = hydraulics.culvert_headwater_ft(diameter_ft, slope, flow_cfs)
    assert found_ft == approx(depths_ft[0], abs=0.01)
    assert found_ft == approx(depths_ft[-1], abs=0.001)
    assert hydraulics.inlet_control_cfs(diameter_ft, slope, found_ft) == approx(flow_cfs)


def test_a_long_flat_barrel_passes_less_than_its_inlet():
    # It runs full to its end, so the 7 ft above its crown are all lost on the way.
    losses = 1.5 + 29 * 0.013**2 * 200 / 0.25 ** (4 / 3)
    full_cfs = math.pi / 4 * math.sqrt(2 * 32.2 * 7 / losses)
    assert hydraulics.culvert_cfs(1, 200, 0, 0.013, 8.0) == approx(full_cfs, rel=0.005)
    assert hydraulics.culvert_cfs(2, 30, 0.01, 0.013, 3.85) == approx(25, rel=0.001)


def test_a_full_pipe_follows_example_9_1():
    flow_cfs = hydraulics.full_pipe_cfs(1.75, 0.015, 0.013)
    assert (flow_cfs, round(flow_cfs, 2)) == (approx(19.3, rel=0.01), 19.41)


def test_no_outlet_passes_less_as_the_water_rises():
    depths_ft = np.linspace(-1, 9, 1001)
    for flows_cfs in (
        hydraulics.orifice_cfs(1, depths_ft),
        hydraulics.culvert_cfs(1.5, 80, 0.002, 0.013, depths_ft),
        hydraulics.culvert_cfs(1.5, 80, 0.08, 0.013, depths_ft),
    ):
        assert not flows_cfs[:100].any()
        assert (np.diff(flows_cfs) >= 0).all()


@pytest.mark.parametrize(("head_ft", "cfs"), [(0.33, 3.41), (0.66, 9.30), (1.31, 13.10)])
def test_the_riser_of_hec_22_example_10_11(head_ft, cfs):
    assert hydraulics.riser_cfs(1.74, head_ft) == approx(cfs, abs=0.005)


def test_a_riser_takes_all_that_its_barrel_passes():
    # The barrel passes 7.1 cfs. By their bores, a 12 in riser takes 3.8 and an 18 in one 8.5.
    assert hydraulics.min_riser_in(12, 3, 1) == 18
