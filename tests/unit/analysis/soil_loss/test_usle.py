"""The slope factor of the soil loss equation, against its published table."""

import pytest
from pytest import approx

from erosion_control.core.analysis.soil_loss.usle import UsleSlope, slope_factor
from erosion_control.core.model.settings import LsMethod
from support import rusle_table


@pytest.mark.parametrize(("percent", "cells"), rusle_table.ROWS.items(), ids=rusle_table.ROWS)
def test_ls_is_that_of_the_rusle_table(percent, cells):
    printed = [int(cell) / 100 for cell in cells.split()]
    assert slope_factor(percent, rusle_table.LENGTHS_FT, LsMethod.RUSLE) == approx(
        printed, abs=0.005
    )


def test_ls_is_one_on_the_unit_plot():
    assert UsleSlope(9, 72.6, 1, LsMethod.AH537).ls == approx(1, abs=0.001)
