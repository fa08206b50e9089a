"""Runoff and peak flow, against the NRCS's published results."""

import pytest
from pytest import approx

from erosion_control.core.analysis.hydrology.peak_flow import beyond_limits, peak_cfs, runoff_in

# EFH-2 Users Manual (NRCS, 2021), appendices A and B: acres, CN, Tc, rain, runoff and peak.
NRCS = [
    (90, 78, 1.499, 2.8, 0.99, 32.08),
    (90, 78, 1.499, 3.38, 1.41, 46.82),
    (90, 78, 1.499, 4.26, 2.1, 71),
    (90, 78, 1.499, 5, 2.71, 92.33),
    (90, 78, 1.499, 6.09, 3.66, 124.87),
    (90, 78, 1.499, 7.02, 4.49, 153.19),
    (90, 78, 1.499, 8.03, 5.42, 184.28),
    (37.2, 68, 0.698, 6, 2.62, 57.03),
]


@pytest.mark.parametrize(("acres", "cn", "tc", "rain", "runoff", "peak"), NRCS)
def test_the_nrcs_s_own_peaks(acres, cn, tc, rain, runoff, peak):
    assert runoff_in(rain, cn) == approx(runoff, abs=0.01)
    assert peak_cfs(acres, cn, tc, rain, "NOAA_C") == approx(peak, rel=0.01)


@pytest.mark.parametrize("odd", [{"cn": 35}, {"tc_hours": 0.05}, {"tc_hours": 12}, {"acres": 3000}])
def test_each_of_the_method_s_limits_is_told(odd):
    plain = {"acres": 5, "cn": 80, "tc_hours": 0.3}
    assert [len(list(beyond_limits(**each))) for each in (plain, plain | odd)] == [0, 1]
