"""Triangles through points and along breaklines."""

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from erosion_control.core.model.grid import Grid
from erosion_control.core.progress import Progress
from erosion_control.core.terrain.tin import elevations_on, plan_areas
from erosion_control.core.terrain.triangulation import NoAreaError, node_lines, triangulate
from support.place import ORIGIN

NO_POINTS = np.empty((0, 3))


def test_the_triangles_follow_a_breakline_that_delaunay_s_would_cross():
    banks = np.array([(0, 5, 900), (0, -5, 900)], float)
    ditch = np.array([(-50, 0, 897), (50, 0, 897)], float)
    corners = triangulate(banks, [ditch], Progress()).corners
    along_the_ditch = Grid((-45, 5), (10, 0), (0, -10), (1, 9))
    assert elevations_on(corners, along_the_ditch) == approx(897)
    assert plan_areas(corners).sum() == approx(100 * 10 / 2)


def test_lines_that_cross_at_two_elevations_clash_there():
    lines = [np.array(line, float) for line in ([(0, 2, 5), (9, 2, 5)], [(4, 0, 7), (4, 9, 7)])]
    noded = node_lines(NO_POINTS, lines, 0.002, Progress())
    assert (len(noded.vertices), len(noded.segments)) == (5, 4)
    assert noded.clashes == approx(np.array([(4, 2, 2)]))


def test_points_in_one_line_make_no_surface():
    with pytest.raises(NoAreaError):
        triangulate(np.array([(n, 2 * n, 900) for n in range(5)], float), [], Progress())


@given(st.integers(0, 10**6), st.integers(0, 3))
def test_triangles_follow_every_line_and_tile_the_hull(seed, count):
    random = np.random.default_rng(seed)
    # On whole feet, lines often overlap, touch and share circles.
    xy = random.integers(0, 12, (count + 3, 4, 2)) * 10.0 + ORIGIN
    lines = list(np.dstack([xy, xy @ (0.1, 0.2)]))
    mesh = triangulate(np.empty((0, 3)), lines, Progress())
    faces = shapely.polygons(mesh.corners[..., :2])
    edges = shapely.union_all(shapely.boundary(faces)).buffer(0.01, quad_segs=1)
    assert all(edges.covers(shapely.linestrings(xy)))
    assert shapely.area(faces).sum() == approx(shapely.union_all(faces).area)
    assert mesh.is_enclosed or shapely.area(faces).sum() == approx(
        shapely.multipoints(xy.reshape(-1, 2)).convex_hull.area
    )
    assert mesh.corners[..., 2] == approx(mesh.corners[..., :2] @ (0.1, 0.2), abs=0.001)
