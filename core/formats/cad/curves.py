"""Has GDAL's DXF driver draw polylines, arcs, ellipses, hatches and text.

It is handed those records alone, each numbered, so that any that it drops can be reported.
"""

import uuid
from collections.abc import Generator

import shapely
from osgeo import gdal, ogr
from shapely import Geometry

from ...progress import Progress
from .records import Pair, Record

OPTIONS = {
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


def dxf_text(number: int, record: Record, vertices: list[Record]) -> str:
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


def drawn(texts: list[str], progress: Progress) -> Generator[tuple[int, Geometry, str], None, None]:
    """The number, geometry and text of each record that GDAL can make something of."""
    name = f"/vsimem/{uuid.uuid4().hex}.dxf"
    with (
        gdal.ExceptionMgr(useExceptions=False),
        ogr.ExceptionMgr(useExceptions=False),
        gdal.quiet_errors(),
        gdal.config_options(OPTIONS, thread_local=True),
    ):
        gdal.FileFromMemBuffer(name, "".join((START, *texts, END)).encode())
        try:
            with gdal.OpenEx(name, gdal.OF_VECTOR, allowed_drivers=["DXF"]) as dataset:
                for count, feature in enumerate(dataset.GetLayer(0)):
                    if count % 1000 == 0:
                        progress.reach(count / len(texts))
                    if found := _read(feature):
                        yield found
        finally:
            gdal.Unlink(name)


def _read(feature: ogr.Feature) -> tuple[int, Geometry, str] | None:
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
