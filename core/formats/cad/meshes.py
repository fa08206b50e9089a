"""Faces, meshes and splines.

GDAL reads only some meshes, and gives a spline eight points for each control point, which
loses 0.1 % of a round pond. Each function raises ValueError for a record that makes no sense.
"""

from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from .records import Record

Corner = tuple[float, float, float]
Face = list[Corner]

CLOSED, CLOSED_ACROSS, POLYGON_MESH, POLYFACE = 1, 32, 16, 64
FRAME_VERTEX, CORNER_VERTEX = 16, 64
CHORDS_PER_SPAN = 128
MOST_SPLINE_POINTS = 1_000_000
HIGHEST_DEGREE = 25


def corner(values: dict[int, Any], code: int = 10) -> Corner:
    if code not in values or code + 10 not in values:
        raise ValueError(code)
    return values[code], values[code + 10], values.get(code + 20, 0.0)


def face_of(values: dict[int, Any]) -> Face:
    return [corner(values, code) for code in (10, 11, 12, 13) if code < 13 or code in values]


def polyface(vertices: list[Record]) -> list[Face]:
    corners, faces = [], []
    for values in (dict(vertex.pairs) for vertex in vertices):
        if values.get(70, 0) & CORNER_VERTEX:
            corners.append(corner(values))
        else:
            # A negative number only hides the edge.
            faces.append([abs(values[code]) - 1 for code in (71, 72, 73, 74) if values.get(code)])
    return _looked_up(faces, corners)


def polygon_mesh(head: dict[int, Any], vertices: list[Record]) -> list[Face]:
    """A grid of corners. One that was smoothed holds its frame too."""
    every = [dict(vertex.pairs) for vertex in vertices]
    corners = [corner(values) for values in every if not values.get(70, 0) & FRAME_VERTEX]
    codes = (71, 72) if len(corners) == len(every) else (73, 74)
    rows, columns = (head.get(code, 0) for code in codes)
    if min(rows, columns) < 2 or rows * columns != len(corners):
        raise ValueError(rows, columns)
    return [
        [
            corners[(row + down) % rows * columns + (column + across) % columns]
            for down, across in ((0, 0), (0, 1), (1, 1), (1, 0))
        ]
        for row in range(rows if head[70] & CLOSED else rows - 1)
        for column in range(columns if head[70] & CLOSED_ACROSS else columns - 1)
    ]


def mesh(record: Record) -> list[Face]:
    """Before any smoothing. Its list of faces is, for each, a count and then its corners."""
    codes = [code for code, _ in record.pairs]
    start = codes.index(93) + 1
    numbers = [value for _, value in record.pairs[start : start + record.pairs[start - 1][1]]]
    if not all(isinstance(number, int) and number >= 0 for number in numbers):
        raise ValueError(numbers)
    faces, at = [], 0
    while at < len(numbers):
        faces.append(numbers[at + 1 : at + 1 + numbers[at]])
        at += 1 + numbers[at]
    return _looked_up(faces, _corners(record, 10))


def polygons_of(faces: list[Face]) -> list[Geometry]:
    """Each face has three corners or more. They are made at once, which is far quicker."""
    if not faces:
        return []
    corners = np.array([each for face in faces for each in face])
    owners = np.repeat(np.arange(len(faces)), [len(face) for face in faces])
    return list(shapely.polygons(shapely.linearrings(corners, indices=owners)))


def spline(record: Record) -> Geometry:
    from scipy.interpolate import BSpline, CubicSpline

    values, controls = dict(record.pairs), np.array(_corners(record, 10))
    if len(controls):
        degree, knots = values.get(71, 3), np.array(record.every(40))
        weights = np.array(record.every(41) or [1.0] * len(controls))[:, None]
        if not 0 < degree <= HIGHEST_DEGREE or len(knots) != len(controls) + degree + 1:
            raise ValueError(degree)
        curve = BSpline(knots, np.hstack([controls * weights, weights]), degree)
        weighted = curve(_steps(knots[degree:-degree], CHORDS_PER_SPAN if degree > 1 else 1))
        return shapely.linestrings(weighted[:, :3] / weighted[:, 3:])

    # With fit points alone, CAD passes a cubic through them, measured along the chords.
    fits, ends = _corners(record, 11), "natural"
    if values.get(70, 0) & CLOSED and fits:
        fits, ends = fits + fits[:1] * (fits[0] != fits[-1]), "periodic"
    if len(fits) < 2:
        raise ValueError(fits)
    along = np.cumsum([0, *np.linalg.norm(np.diff(fits, axis=0), axis=1)])
    tangents = [
        (1, np.array(corner(values, code))) if code in values else "natural" for code in (12, 13)
    ]
    fitted = CubicSpline(along, fits, bc_type=ends if ends == "periodic" else tangents)
    return shapely.linestrings(fitted(_steps(along, CHORDS_PER_SPAN)))


def _steps(knots: Any, per_span: int) -> Any:
    breaks = np.unique(knots)
    spans = len(breaks) - 1
    count = spans * max(1, min(per_span, MOST_SPLINE_POINTS // max(spans, 1)))
    return np.interp(np.linspace(0, spans, max(count, 1) + 1), np.arange(spans + 1), breaks)


def _corners(record: Record, code: int) -> list[Corner]:
    x = record.every(code)
    z = record.every(code + 20) or [0.0] * len(x)
    return list(zip(x, record.every(code + 10), z, strict=True))


def _looked_up(faces: list[list[int]], corners: list[Corner]) -> list[Face]:
    if any(number >= len(corners) for face in faces for number in face):
        raise ValueError(len(corners))
    return [[corners[number] for number in face] for face in faces]
