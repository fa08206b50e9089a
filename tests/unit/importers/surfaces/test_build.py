"""A TIN from points and breaklines: its blunders, its order of coordinates and its edge."""

from pathlib import Path

import numpy as np
import shapely
from pytest import approx
from shapely import box

from erosion_control.core.importers.surfaces.survey_points import PointOrder
from support.ground import BASE_FT
from support.place import ORIGIN
from support.readers import refusal, triangles

L_SHAPE = box(0, 0, 200, 60) | box(0, 0, 50, 200)


def points_file(rows, name="topo.txt"):
    Path(name).write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return name


def survey(shape):
    """PNEZD on a 10 ft lattice over a 2 % plane."""
    x, y = (each.ravel() for each in np.mgrid[0:201:10, 0:201:10])
    return [
        [number, ORIGIN[1] + y, ORIGIN[0] + x, BASE_FT + 0.02 * x, "GS"]
        for number, (x, y) in enumerate(zip(x, y, strict=True), start=1)
        if shapely.intersects_xy(shape, x, y)
    ]


def test_eastings_first_are_told_by_the_crs_and_gaps_at_the_edge_can_be_peeled():
    path = points_file([[name, e, n, z] for name, n, e, z, _ in survey(L_SHAPE)])
    result = triangles(path)
    assert result.warned("easting before")
    assert result.warned("MAX_EDGE_FT")
    assert result.area == approx(L_SHAPE.convex_hull.area)
    peeled = triangles(path, max_edge_ft=15, order=PointOrder.PENZD)
    assert peeled.area == approx(L_SHAPE.area + 10 * 10 / 2)
    assert not peeled.notes.warnings
    assert "raise MAX_EDGE_FT" in refusal(triangles, path, max_edge_ft=1)


def test_a_blunder_is_named_and_left_out_unless_it_is_wanted():
    rows = survey(box(0, 0, 100, 100))
    rows[60][3] += 100
    result = triangles(points_file(rows))
    assert result.warned(f"point {rows[60][0]} ", "100.0 ft", "above")
    assert result.elevations.max() == approx(902)
    kept = triangles("topo.txt", keeps_blunders=True)
    assert kept.warned("kept")
    assert kept.elevations.max() == approx(1001)
