"""A surface from a drawing's faces, 3D lines or contours, less those that are mistyped."""

import re

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.model.settings import ElevationUnit
from support import drawings as cad
from support.drawings import at
from support.ground import Pad, meshed, plane
from support.place import ORIGIN
from support.readers import refusal, triangles

PAD = Pad(turn_deg=20)
AT_ORIGIN = np.array([*ORIGIN, 0])
PLANE = meshed(plane(10), [0, 100], [0, 50]) + AT_ORIGIN
DANE_METRES = "EPSG:7540"


def test_existing_and_proposed_contours_are_never_mixed_and_zeros_are_dropped():
    path = cad.dxf(
        *cad.contours_of(PAD, (900, 901, 902), ("C-TOPO-MAJR-N", "C-TOPO-MINR-N")),
        *cad.contours_of(Pad(), (900, 901, 902), ("C-TOPO-MAJR-E", "C-TOPO-MINR-E")),
        cad.polyline("C-TOPO-MINR-N", cad.at((0, 0), (300, 0))),
    )
    assert "'C-TOPO-MAJR-E, C-TOPO-MINR-E' (3 contours) or" in refusal(triangles, path)
    result = triangles(path, surface="c-topo-minr-n,C-TOPO-MAJR-N")
    assert result.warned("1 line", "elevation 0")
    assert result.area == approx(PAD.toe.area)


def test_faults_in_a_drawing_are_named():
    crossing = [cad.line("A", *cad.at((0, 50, 900), (100, 50, 900)))]
    assert "along one line" in refusal(triangles, cad.dxf(*crossing))
    crossing.append(cad.line("A", *cad.at((50, 0, 902), (50, 100, 904))))
    assert triangles(cad.dxf(*crossing)).warned("1 place", "3.0 ft", "816990.0, 481168.0")
    flat = cad.polyline("LOD", cad.at(*cad.corners(100)))
    assert "only 1 line at elevation 0" in refusal(triangles, cad.dxf(flat))

    wall = cad.face("A", *cad.at((0, 0, 900), (100, 0, 900), (100, 0, 903)))
    faces = [cad.face("A", *face) for face in PLANE]
    assert not triangles(cad.dxf(*faces, wall)).notes.warnings
    above = cad.face("A", *cad.at(*((x, y, 910) for x, y in cad.corners(40))))
    (warning,) = triangles(cad.dxf(*faces, above)).notes.warnings
    area = re.search(r"overlap on about ([\d,]+)", warning)[1]
    assert int(area.replace(",", "")) == approx(1600, rel=0.01)


@pytest.mark.parametrize(
    ("crs", "east", "elevation", "unit"),
    [
        (DANE_METRES, 249_000, 900, ElevationUnit.FEET),
        (DANE_METRES, 249_000, 270, ElevationUnit.METRES),
        ("EPSG:27700", 4e5, 900, ElevationUnit.METRES),
    ],
)
def test_elevations_with_a_metric_crs_take_the_unit_that_fits(crs, east, elevation, unit):
    face = cad.face("A", *((east + x, 146_600 + y, elevation) for x, y in cad.corners(30)))
    result = triangles(cad.dxf(face), crs=crs)
    assert result.tin.unit is unit
    assert result.assumed("elevations in")


def contour_lines(levels):
    return [at((0, 20 * n, z), (200, 20 * n + 7, z)) for n, z in enumerate(levels)]


def contours(levels, *more):
    lines = contour_lines(levels)
    return cad.dxf(*(cad.polyline("EX-CONT", each, elevation=each[0][2]) for each in lines), *more)


@pytest.mark.parametrize(
    ("levels", "wrong"),
    [
        ([902, 903, 904, 950, 906, 907, 908], 950),
        ([902, 903, 904, 895, 906, 907, 908], 895),
        ([902, 903, 904, 905, 950, 907], 950),
        ([902, 903, 904, 905, 906, 970], 970),
        ([902, 903, 904, 914, 915, 916], None),
        ([902, 903, 904, 905, 915], None),
        ([902, 903, 904, 914, 904, 903], None),
        ([902, 903, 904, 954, 955, 956], None),
    ],
)
def test_a_mistyped_contour_is_left_out_and_a_bank_stays(levels, wrong):
    result = triangles(contours(levels))
    assert set(result.elevations.ravel()) == set(levels) - {wrong}
    assert result.warned("blunder", f"{wrong} contour" if wrong else "") == bool(wrong)


@pytest.mark.parametrize(
    ("levels", "wrong"),
    [
        ([902, 903, 904, 950, 951, 907, 908], {950, 951}),
        ([902, 903, 904, 914, 915, 907, 908], set()),
        ([901, 902, 903, 950, 905, 906, 951, 908, 909], {950, 951}),
    ],
)
def test_mistyped_contours_in_a_row_are_left_out_and_a_berm_stays(levels, wrong):
    result = triangles(contours(levels))
    assert set(result.elevations.ravel()) == set(levels) - wrong
    assert result.warned("950 contour", "951 contour") == bool(wrong)
    assert result.warned("1 foot")


def test_a_contour_in_the_legend_is_no_part_of_the_ground():
    sample = cad.polyline("EX-CONT", at((500, 50), (540, 50)), elevation=903)
    result = triangles(contours([902, 903, 904], sample, cad.text("0", *at((500, 70)), "LEGEND")))
    assert result.area == approx(200 * 40)
    assert result.assumed("5 entities", "read: 3;")
