"""Works out the geometry of a DXF's records.

GDAL's driver draws polylines, arcs, ellipses, hatches and text. It is handed those records alone,
each numbered, so that any that it drops can be reported. Faces, meshes and splines are read here,
since it reads only some meshes, and gives a spline eight points for each control point, which
loses 0.1 % of a round pond. These functions raise `ValueError` for a record that makes no sense.
"""

import uuid
from collections.abc import Generator
from typing import Any

import numpy as np
import shapely
from osgeo import gdal, ogr
from shapely import Geometry

from ...progress import Progress
from .dxf_records import DxfRecord, Pair

Corner = tuple[float, float, float]
Face = list[Corner]

CLOSED, CLOSED_ACROSS, POLYGON_MESH, POLYFACE = 1, 32, 16, 64
FRAME_VERTEX, CORNER_VERTEX = 16, 64
CHORDS_PER_SPAN = 128
MAX_SPLINE_POINTS = 1_000_000
HIGHEST_DEGREE = 25
GDAL_OPTIONS = {
    # Chords of half a degree take 0.0013 % from a circle's area.
    "OGR_ARC_STEPSIZE": "0.5",
    "OGR_ARC_MAX_GAP": "0",
    "DXF_ENCODING": "UTF-8",
    "DXF_CLOSED_LINE_AS_POLYGON": "FALSE",
    "DXF_TRANSLATE_ESCAPE_SEQUENCES": "TRUE",
}
START = "0\nSECTION\n2\nHEADER\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n"
END = "0\nENDSEC\n0\nEOF\n"
HANDLE, ELEVATION, THICKNESS = 5, 38, 39
POLYLINE_3D = 8
PATH_COUNT, PATH_TYPE, HATCH_STYLE, TEXT_BOX = 91, 92, 75, 8


def face_of(values: dict[int, Any]) -> Face:
    """Returns the three or four corners of a 3DFACE."""
    return [_corner(values, code) for code in (10, 11, 12, 13) if code < 13 or code in values]


def polyface_faces(vertices: list[DxfRecord]) -> list[Face]:
    """Returns the faces of a polyface mesh, whose vertices list corners and then faces."""
    corners, faces = [], []
    for values in (dict(vertex.pairs) for vertex in vertices):
        if values.get(70, 0) & CORNER_VERTEX:
            corners.append(_corner(values))
        else:
            # A negative number only hides the edge.
            faces.append([abs(values[code]) - 1 for code in (71, 72, 73, 74) if values.get(code)])
    return _looked_up(faces, corners)


def polygon_mesh_faces(head: dict[int, Any], vertices: list[DxfRecord]) -> list[Face]:
    """Returns the faces of a grid of corners. One that was smoothed holds its frame too."""
    every = [dict(vertex.pairs) for vertex in vertices]
    corners = [_corner(values) for values in every if not values.get(70, 0) & FRAME_VERTEX]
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


def mesh_faces(record: DxfRecord) -> list[Face]:
    """Returns a MESH's faces before any smoothing. Each is listed as a count and its corners."""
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


def face_polygons(faces: list[Face]) -> list[Geometry]:
    """Returns polygons for faces of three corners or more, made at once for speed."""
    if not faces:
        return []
    corners = np.array([each for face in faces for each in face])
    owners = np.repeat(np.arange(len(faces)), [len(face) for face in faces])
    return list(shapely.polygons(shapely.linearrings(corners, indices=owners)))


def spline_line(record: DxfRecord) -> Geometry:
    """Returns a SPLINE as short chords, from its control points or else its fit points."""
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
        (1, np.array(_corner(values, code))) if code in values else "natural" for code in (12, 13)
    ]
    fitted = CubicSpline(along, fits, bc_type=ends if ends == "periodic" else tangents)
    return shapely.linestrings(fitted(_steps(along, CHORDS_PER_SPAN)))


def dxf_text(number: int, record: DxfRecord, vertices: list[DxfRecord]) -> str:
    """Returns a record as DXF for `draw_with_gdal`, with `number` as its handle."""
    # With a thickness, GDAL makes a circle into a cylinder.
    pairs = [pair for pair in record.pairs if pair[0] not in (HANDLE, THICKNESS)]
    if record.type == "HATCH":
        pairs = _without_text_boxes(pairs)
    if record.type == "LWPOLYLINE":
        pairs.sort(key=lambda pair: pair[0] != ELEVATION)
    pairs = [(0, record.type), (HANDLE, number), *pairs]
    if record.type == "POLYLINE":
        # A flat polyline keeps its elevation in its head, where GDAL does not look.
        head = dict(record.pairs)
        elevation = 0 if head.get(70, 0) & POLYLINE_3D else head.get(30) or head.get(ELEVATION)
        for vertex in vertices:
            pairs += [(0, "VERTEX"), *vertex.pairs, *([(30, elevation)] if elevation else [])]
        pairs.append((0, "SEQEND"))
    return "".join(f"{code}\n{value}\n" for code, value in pairs)


def draw_with_gdal(
    texts: list[str], progress: Progress
) -> Generator[tuple[int, Geometry, str], None, None]:
    """Yields the number, geometry and text of each record that GDAL can make something of."""
    name = f"/vsimem/{uuid.uuid4().hex}.dxf"
    with (
        gdal.ExceptionMgr(useExceptions=False),
        ogr.ExceptionMgr(useExceptions=False),
        gdal.quiet_errors(),
        gdal.config_options(GDAL_OPTIONS, thread_local=True),
    ):
        gdal.FileFromMemBuffer(name, "".join((START, *texts, END)).encode())
        try:
            with gdal.OpenEx(name, gdal.OF_VECTOR, allowed_drivers=["DXF"]) as dataset:
                for count, feature in enumerate(dataset.GetLayer(0)):
                    if count % 1000 == 0:
                        progress.report(count / len(texts))
                    if found := _read_feature(feature):
                        yield found
        finally:
            gdal.Unlink(name)


def _corner(values: dict[int, Any], code: int = 10) -> Corner:
    if code not in values or code + 10 not in values:
        raise ValueError(code)
    return values[code], values[code + 10], values.get(code + 20, 0.0)


def _steps(knots: Any, per_span: int) -> Any:
    breaks = np.unique(knots)
    spans = len(breaks) - 1
    count = spans * max(1, min(per_span, MAX_SPLINE_POINTS // max(spans, 1)))
    return np.interp(np.linspace(0, spans, max(count, 1) + 1), np.arange(spans + 1), breaks)


def _corners(record: DxfRecord, code: int) -> list[Corner]:
    x = record.every(code)
    z = record.every(code + 20) or [0.0] * len(x)
    return list(zip(x, record.every(code + 10), z, strict=True))


def _looked_up(faces: list[list[int]], corners: list[Corner]) -> list[Face]:
    if any(number >= len(corners) for face in faces for number in face):
        raise ValueError(len(corners))
    return [[corners[number] for number in face] for face in faces]


def _read_feature(feature: ogr.Feature) -> tuple[int, Geometry, str] | None:
    shape, number = feature.GetGeometryRef(), feature.GetField("EntityHandle")
    if shape is None or not number:
        return None
    shape.Set3D(True)
    shape.CloseRings()
    geometry = shapely.from_wkb(bytes(shape.ExportToIsoWkb()), on_invalid="ignore")
    text = feature.GetFieldAsBinary("Text") or b""
    return None if geometry is None else (int(number), geometry, text.decode(errors="replace"))


def _without_text_boxes(pairs: list[Pair]) -> list[Pair]:
    """A hatch leaves a gap around each label in it, which is no hole in the ground."""
    is_dropped, marks = False, []
    for code, value in pairs:
        if code in (PATH_TYPE, HATCH_STYLE):
            is_dropped = code == PATH_TYPE and bool(value & TEXT_BOX)
        marks.append(is_dropped)
    kept = [pair for pair, is_dropped in zip(pairs, marks, strict=True) if not is_dropped]
    count = sum(code == PATH_TYPE for code, _ in kept)
    return [(code, count if code == PATH_COUNT else value) for code, value in kept]
