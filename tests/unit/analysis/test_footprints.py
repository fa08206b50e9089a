"""The ground that a trench takes."""

import pytest
from pytest import approx

from erosion_control.core.analysis.footprints import trench_width_ft


@pytest.mark.parametrize(("diameter_in", "width_in"), [(9.05, 25.05), (30, 49.5)])
def test_the_width_of_a_trench_by_astm_d2321(diameter_in, width_in):
    assert 12 * trench_width_ft(diameter_in / 12) == approx(width_in)
