"""Long sites at any bearing are measured on every cell, without reading all of their box."""

import math

import numpy as np
import pytest
import shapely
from qgis.core import QgsCoordinateReferenceSystem

from erosion_control.core.formats import dem as dem_format
from erosion_control.core.formats.dem_file import DemFile
from erosion_control.core.model.answers import HeightUnit
from erosion_control.core.model.frame import choose_frame
from erosion_control.core.model.grid import Grid
from erosion_control.core.model.notes import Notes
from erosion_control.core.model.tin import MadeFrom
from erosion_control.core.model.tin_surface import TinSurface
from erosion_control.core.progress import Progress
from support.ground import meshed, plane
from support.inputs import DANE, ORIGIN, dem, placed


def raster_surface(path):
    wkt, notes = QgsCoordinateReferenceSystem(DANE).toWkt(), Notes()
    file = DemFile(path, "The DEM", (), notes, Progress())
    source = dem_format.DemSource("The DEM", file, wkt, np.array, np.array, HeightUnit.FEET, "")
    frame = choose_frame(wkt, *ORIGIN, "The site")
    return dem_format.RasterSurface(source, placed(shapely.box(-9, -9, 9, 9)), frame, notes)


@pytest.mark.parametrize("turn_deg", [30, 45, 110])
def test_a_long_turned_grid_is_sampled_without_reading_its_box(turn_deg):
    ground = plane(3, 70)
    along = np.array([math.cos(math.radians(turn_deg)), math.sin(math.radians(turn_deg))])
    across = np.array([along[1], -along[0]])
    grid = Grid(tuple(ORIGIN - 800 * along), tuple(2 * along), tuple(2 * across), (30, 800))
    true_ft = ground(*(grid.centres(np.arange(30 * 800)) - ORIGIN).T).reshape(grid.shape)

    raster = raster_surface(dem(ground, 850))
    assert raster.sample(grid) == pytest.approx(true_ft, abs=1e-3)
    read = raster.windows_read[1:]
    assert {window.step for window in read} == {1}
    assert sum(math.prod(window.shape) for window in read) < 0.55 * grid.footprint.envelope.area

    lines = np.arange(-900, 901, 100)
    corners_ft = meshed(ground, lines, lines) + np.append(ORIGIN, 0)
    triangles = TinSurface("The TIN", corners_ft, MadeFrom.FACES)
    assert triangles.sample(grid) == pytest.approx(true_ft, abs=1e-6)
