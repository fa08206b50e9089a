"""One reader finds the unit in a column's heading, a raster's band and a CRS's axis."""

import pytest

from erosion_control.core.model.settings import ElevationUnit
from erosion_control.core.terrain.elevation_units import unit_named_in


@pytest.mark.parametrize("text", ["FT", "US survey foot", "Foot_US", "Elev (ftUS)", "Z_usft"])
def test_feet(text):
    assert unit_named_in(text) is ElevationUnit.FEET


@pytest.mark.parametrize("text", ["m", "metre", "Elev (m NAVD88)", "Z, from ft to meters"])
def test_metres(text):
    assert unit_named_in(text) is ElevationUnit.METRES


@pytest.mark.parametrize("text", ["", "Elevation (M.S.L.)", "Z (mm)", "left"])
def test_neither(text):
    assert unit_named_in(text) is None
