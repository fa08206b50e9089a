"""Splits an ASCII DXF into its records, and works out the geometry of each.

GDAL's driver draws polylines, arcs, ellipses, hatches and text. It is handed those records alone,
each numbered, so that any that it drops can be reported. Faces, meshes and splines are read here,
since it reads only some meshes, and gives a spline eight points for each control point, which
loses 0.1 % of a round pond. A record whose geometry makes no sense raises `ValueError`.
"""

import re
import uuid
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

import numpy as np
import shapely
from osgeo import gdal, ogr
from scipy.interpolate import BSpline, CubicSpline
from shapely import Geometry

from ...errors import InputError
from ...progress import Progress
from ..files import BYTE_ORDER_MARK, BYTES_PER_MB, damaged_file, encoding_of, first_bytes

MAX_MEGABYTES = 1000
LARGEST_NUMBER = 1e100
REALS = frozenset((*range(10, 60), 210, 220, 230))
INTEGERS = frozenset((*range(60, 80), *range(90, 100)))
WORDS = frozenset((1, 2, 3, 8))
# The codes above it are other programs' extended data.
COMMENT = 999
# Windows-1252 is the usual one, and needs no stating.
STATED_CODE_PAGE = re.compile(
    rb"(?i)\$DWGCODEPAGE\s+3\s+(?:ANSI_(874|93[26]|949|950|125[013-8])|DOS(437|8[56]\d|932))\b"
)
UNICODE_ESCAPE = re.compile(r"\\U\+(?!D[89A-F])([0-9A-F]{4})", re.IGNORECASE)
LINES_PER_REPORT = 100_000

Pair = tuple[int, Any]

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


class DamagedRecordError(Exception):
    """A record makes no sense. Its argument is the line on which the record starts."""


@dataclass(slots=True)
class DxfRecord:
    """One entity, vertex or section of a DXF, with the line on which it starts."""

    type: str
    line: int
    pairs: list[Pair] = field(default_factory=list)
    """Group codes and their values, which are text until `parse` is called."""
    followers: list["DxfRecord"] = field(default_factory=list)
    """Its vertices or attributes."""

    def parse(self) -> dict[int, Any]:
        """Converts the values to their types, and returns the last of each group code."""
        try:
            self.pairs = [(code, _typed(code, text)) for code, text in self.pairs]
        except ValueError:
            raise DamagedRecordError(self.line) from None
        return dict(self.pairs)

    def every(self, code: int) -> list[Any]:
        """Returns all the values of one group code, in their order."""
        return [value for each, value in self.pairs if each == code]


def records_of(path: Path, label: str, progress: Progress) -> Iterator[DxfRecord]:
    """Yields the records of an ASCII DXF, and refuses a file that is not whole.

    GDAL does not tell when a file ends early or a number is garbled, nor what it has passed over.
    """
    try:
        _require_ascii_dxf(path, label)
        with path.open(encoding=_encoding(path), errors="replace") as file:
            yield from _records(file, path.stat().st_size, label, progress)
    except UnicodeError:
        raise damaged_file(label) from None
    except OSError:
        raise InputError(
            "{file} cannot be opened: check its path, and that it is a file.", file=label
        ) from None


def unescaped(text: str) -> str:
    r"""Returns text with each of AutoCAD's escapes, such as \U+00B0, as its character."""
    return UNICODE_ESCAPE.sub(lambda found: chr(max(int(found[1], 16), 32)), text)


def faces_of(record: DxfRecord, values: dict[int, Any]) -> list[Face] | None:
    """Returns the faces of a 3DFACE or of any kind of mesh, and None for any other record."""
    flags = values.get(70, 0) if record.type == "POLYLINE" else 0
    if record.type == "3DFACE":
        codes = (10, 11, 12, 13) if 13 in values else (10, 11, 12)
        faces = [[_corner(values, code) for code in codes]]
    elif record.type == "MESH":
        faces = _mesh_faces(record)
    elif flags & POLYFACE:
        faces = _polyface_faces(record.followers)
    elif flags & POLYGON_MESH:
        faces = _polygon_mesh_faces(values, record.followers)
    else:
        return None
    # A triangle is written with one corner twice.
    return [corners for face in faces if len(corners := list(dict.fromkeys(face))) >= 3]


def face_polygons(faces: list[Face]) -> list[Geometry]:
    """Returns polygons for faces of three corners or more, made at once for speed."""
    if not faces:
        return []
    corners = np.array([each for face in faces for each in face])
    owners = np.repeat(np.arange(len(faces)), [len(face) for face in faces])
    return list(shapely.polygons(shapely.linearrings(corners, indices=owners)))


def spline_line(record: DxfRecord) -> Geometry:
    """Returns a SPLINE as short chords, from its control points or else its fit points."""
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


def dxf_text(number: int, record: DxfRecord) -> str:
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
        for vertex in record.followers:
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


def _encoding(path: Path) -> str:
    """DXF is UTF-8 since 2007, whatever code page it names, and some older writers use it too."""
    with path.open("rb") as file:
        stated = STATED_CODE_PAGE.search(file.read(BYTES_PER_MB))
        file.seek(0)
        pieces = iter(lambda: file.read(BYTES_PER_MB) + file.readline(BYTES_PER_MB), b"")
        sample = next((piece for piece in pieces if not piece.isascii()), b"")
    if not stated:
        return encoding_of(sample)
    # The library may prefer a code page of two bytes, such as Japan's, to sound UTF-8.
    with suppress(UnicodeError):
        sample.decode()
        return "utf_8"
    return encoding_of(sample, [f"cp{int(stated[1] or stated[2])}"])


def _require_ascii_dxf(path: Path, label: str) -> None:
    start = first_bytes(path)
    if re.match(rb"AC[12][.\d]\d", start):
        raise InputError(
            "{file} is a DWG, which cannot be read: export it as an ASCII DXF.", file=label
        )
    if start.startswith(b"AutoCAD Binary DXF"):
        raise InputError(
            "{file} is a binary DXF, which cannot be read: export it as an ASCII DXF.", file=label
        )
    if path.stat().st_size > MAX_MEGABYTES * BYTES_PER_MB:
        raise InputError(
            "{file} is larger than {most:,} MB: export only the layers that are needed.",
            file=label,
            most=MAX_MEGABYTES,
        )


def _records(file: TextIO, size: int, label: str, progress: Progress) -> Iterator[DxfRecord]:
    line, record = _first_section(file, label), DxfRecord("SECTION", 1)
    pairs = record.pairs
    next_report = 0
    for code_text, text in zip(file, file, strict=False):
        line += 2
        try:
            code = int(code_text)
        except ValueError:
            raise DamagedRecordError(line - 1) from None
        if code == 0:
            following = DxfRecord(text.strip("\x1a\0 \t\n").upper(), line)
            pairs = following.pairs
            if following.type in ("VERTEX", "ATTRIB"):
                record.followers.append(following)
            elif following.type != "SEQEND":
                yield record
                record = following
            if record.type == "EOF":
                return
            if line > next_report:
                next_report += LINES_PER_REPORT
                progress.report(file.buffer.tell() / size)
        elif code < COMMENT:
            pairs.append((code, text))
    raise InputError("{file} ends before the drawing does: copy or export it again.", file=label)


def _first_section(file: TextIO, label: str) -> int:
    """Reads past any comments and blank lines before it, and gives its line."""
    lines = enumerate(iter(lambda: file.readline(4096), ""), start=1)
    for _, text in lines:
        if not (code := text.removeprefix(BYTE_ORDER_MARK).strip()):
            continue
        line, value = next(lines, (0, ""))
        if code == "0" and value.strip().upper() == "SECTION":
            return line
        if code != str(COMMENT):
            break
    raise InputError("{file} is not a DXF drawing: export it from CAD as an ASCII DXF.", file=label)


def _typed(code: int, text: str) -> Any:
    if code in REALS:
        if not abs(number := float(text)) < LARGEST_NUMBER:
            raise ValueError(text)
        return number
    if code in INTEGERS:
        return int(text)
    return unescaped(text.rstrip("\n")) if code in WORDS else text.strip()


def _polyface_faces(vertices: list[DxfRecord]) -> list[Face]:
    """Returns the faces of a polyface mesh, whose vertices list corners and then faces."""
    corners, faces = [], []
    for values in (dict(vertex.pairs) for vertex in vertices):
        if values.get(70, 0) & CORNER_VERTEX:
            corners.append(_corner(values))
        else:
            # A negative number only hides the edge.
            faces.append([abs(values[code]) - 1 for code in (71, 72, 73, 74) if values.get(code)])
    return _looked_up(faces, corners)


def _polygon_mesh_faces(head: dict[int, Any], vertices: list[DxfRecord]) -> list[Face]:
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


def _mesh_faces(record: DxfRecord) -> list[Face]:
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
    is_dropped, kept = False, []
    for code, value in pairs:
        if code in (PATH_TYPE, HATCH_STYLE):
            is_dropped = code == PATH_TYPE and bool(value & TEXT_BOX)
        if not is_dropped:
            kept.append((code, value))
    count = sum(code == PATH_TYPE for code, _ in kept)
    return [(code, count if code == PATH_COUNT else value) for code, value in kept]
