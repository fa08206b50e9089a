"""The published examples of channels, linings and aprons: each as printed, and as recomputed."""

import numpy as np
from pytest import approx

from erosion_control.core.analysis.hydrology.open_channel import (
    Apron,
    Sections,
    UniformFlow,
    flow_on_sod,
    mat_shear_psf,
    riprap_shear_psf,
    sod_shear_psf,
    supercritical_depth_ft,
)

CHANNEL = Sections.trapezoids(3, 3)


def test_flow_at_a_depth_by_hec_22_example_6_1():
    [cfs] = Sections.trapezoids(2.6, 3).conveyance(np.array([1.6])) * 0.01**0.5 / 0.03
    assert cfs == approx(55.7, rel=0.005)
    assert cfs == approx(55.91, abs=0.005)


def test_depth_and_shear_by_hec_22_example_6_2():
    flow = UniformFlow.of(CHANNEL, 28, 0.01, 0.03)
    found = *flow.depths_ft, *flow.shears_psf
    assert found == approx((1.1, 0.69), abs=0.025)
    assert found == approx((1.120, 0.699), abs=0.001)
    assert CHANNEL.edges_ft(flow.depths_ft)[0] == approx([-4.86, 4.86], abs=0.01)


def test_sod_by_hec_15():
    flow = flow_on_sod(CHANNEL, 17.5, 0.03)
    found = *flow.depths_ft, *flow.n, *flow.shears_psf, *sod_shear_psf(0.068, flow.n)
    assert found == approx((0.70, 0.032, 1.31, 2.7), rel=0.02)
    assert found == approx((0.694, 0.0316, 1.298, 2.66), rel=0.002)


def test_a_mat_that_fails_by_hec_15():
    flow = UniformFlow.of(CHANNEL, 10, 0.03, 0.037)
    found = mat_shear_psf(0.068, 1.25), *flow.depths_ft
    assert found == approx((0.90, 0.57), abs=0.01)
    assert (*found, *flow.shears_psf) == approx((0.898, 0.563, 1.053), abs=0.001)


def test_riprap_by_hec_15():
    assert riprap_shear_psf(6) == approx(2.41, abs=0.005)


def test_an_apron_by_hec_14():
    apron = Apron(85, 5, tailwater_ft=1.6)
    found = apron.d50_in / 12, apron.length_ft, apron.thickness_in / 12, apron.widths_ft[1]
    assert apron.stone_in == 6
    assert found == approx((0.43, 20, 1.65, 28.3), rel=0.005)
    assert found == approx((0.432, 20, 1.65, 28.33), rel=0.001)


def test_a_pipe_carries_half_its_full_flow_at_half_its_depth():
    def half_full_ft(slope):
        return supercritical_depth_ft(
            0.4632 / 0.013 * 2 ** (8 / 3) * slope**0.5 / 2, 2, slope, 0.013
        )

    assert (half_full_ft(0.02), half_full_ft(0.002)) == (approx(1, abs=0.002), None)
    assert Apron(16, 2, 1).d50_in == approx(Apron(16, 1.5).d50_in)
