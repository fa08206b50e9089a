"""The share of each cell that a shape covers, against the exact overlay."""

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import Point, affinity, box

from erosion_control.core.model.grid import Grid
from erosion_control.core.terrain.cells import cells_in, coverage

GRID = Grid((-20, 20), (2, 0), (0, -2), (20, 20))
TURNED = Grid((-4, 28), (1.6, -1.2), (-1.2, -1.6), (20, 20))


@pytest.mark.parametrize("grid", [GRID, TURNED], ids=["north up", "turned"])
@pytest.mark.parametrize(
    "area",
    [
        affinity.rotate(box(-9, -5, 9, 5), 25),
        Point(0, 0).buffer(12) - Point(3, 0).buffer(5),
        box(-90, -90, 0.7, 90),
        box(-9, 0.2, 9, 0.7),
    ],
    ids=["turned", "with a hole", "beyond the grid", "thinner than a cell"],
)
def test_each_cell_s_share_is_that_of_its_overlay(grid, area):
    row, column = np.indices(grid.shape)
    cells = grid.to_plan(shapely.box(column, row, column + 1, row + 1))
    shares = shapely.area(shapely.intersection(cells, area)) / grid.cell_sqft
    assert coverage(area, grid) == approx(shares, abs=1e-6)


@pytest.mark.parametrize(("east_ft", "columns"), [(4.9, 2), (5.1, 3)])
def test_a_cell_is_in_an_area_from_half_of_it(east_ft, columns):
    assert cells_in(box(0, 0, east_ft, 8), GRID).sum() == 4 * columns
