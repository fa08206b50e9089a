"""Contours and outlines of arrays."""

import numpy as np
import shapely
from pytest import approx
from shapely import Point

from erosion_control.core.model.grid import ElevationGrid, Grid
from erosion_control.core.terrain.contours import area_polygons, contours, feather_edge, outline

GRID = Grid((-40, 40), (1, 0), (0, -1), (80, 80))
X, Y = GRID.centres(np.arange(80 * 80)).T.reshape(2, 80, 80)
RADIUS_FT = np.hypot(X, Y)


def test_a_cone_s_contours_are_circles_at_each_multiple_of_the_interval():
    cone = ElevationGrid(GRID, np.maximum(907 - RADIUS_FT / 4, 899))
    lines = contours(cone, 2)
    assert sorted({elevation_ft for elevation_ft, _ in lines}) == [900, 902, 904, 906]
    for elevation_ft, line in lines:
        radii_ft = np.hypot(*shapely.get_coordinates(line).T)
        assert radii_ft == approx(4 * (907 - elevation_ft), abs=0.1)


def test_an_outline_falls_between_the_cells():
    ring = outline(np.clip(0.5 + (5.2 - np.abs(RADIUS_FT - 20)) / 4, 0, 1), GRID)
    assert ring.area == approx(np.pi * (25.2**2 - 14.8**2), rel=0.01)


def test_a_fill_s_toe_is_where_its_depth_runs_out():
    toe = feather_edge(np.where(RADIUS_FT < 24, 6 - RADIUS_FT / 4, np.nan), GRID)
    assert toe.area == approx(np.pi * 24**2, rel=0.01)


def test_areas_tile_the_site_between_them():
    site = Point(0, 0).buffer(30)
    areas = area_polygons(np.where(RADIUS_FT < 30, 1 + (Y > 0.4 * X), 0), GRID, site)
    assert {label: area.area for label, area in areas.items()} == approx(
        {1: site.area / 2, 2: site.area / 2}, rel=0.01
    )
    assert shapely.union_all(list(areas.values())).symmetric_difference(site).area < 0.01
