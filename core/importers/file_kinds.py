"""Tells what kind of file a user gave, and what to send in place of one that is not read."""

import re
from enum import Enum, auto
from pathlib import Path

from ..errors import InputError
from ..text import message
from .files import decode_text, first_bytes

DXF_START = re.compile(r"AC[12][.\d]\d|AutoCAD Binary DXF|\s*(999[ \t]*\r?\n.*\n\s*)*0\s+SECTION")
LAYER_STARTS = (b"SQLite format 3", b"\0\0\x27\x0a", b"fgb\x03")
TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")

LAS_SIGNATURE = b"LASF"
LAS_ENDINGS = (".las", ".laz")

FROM_CAD = message("export it as an ASCII DXF, and its surfaces as LandXML")
FROM_DESIGNER = message("ask the designer for the drawing as DXF, and for its surfaces as LandXML")
# The endings, how the file starts, what it is, and the way out. Either sign is enough.
UNREAD_KINDS = (
    (".dwg .dwt", rb"AC10\d\d\0", message("a DWG"), FROM_CAD),
    (".pdf", rb"%PDF-", message("a PDF"), FROM_DESIGNER),
    (".dwf .dwfx", rb"\(DWF V", message("a DWF plot"), FROM_DESIGNER),
    (".rvt .ifc .skp .nwd .nwc", b"", message("a building model"), FROM_CAD),
    (
        ".tin .ttm .dtm .tn3 .tp3 .vce .crd .crdb",
        b"",
        message("a design program's own file"),
        FROM_CAD,
    ),
    (
        ".7z .rar .tar .gz .tgz .bz2 .xz",
        rb"7z\xbc\xaf|Rar!\x1a",
        message("an archive other than a zip"),
        message("unpack it, and choose the folder"),
    ),
    (
        ".doc .docx .odt .rtf .ppt .pptx .msg .eml",
        b"",
        message("a document"),
        message("give the drawings, surfaces and layers themselves"),
    ),
    (
        ".jpg .jpeg .png .gif .bmp .heic .sid .ecw .jp2",
        rb"\xff\xd8\xff|\x89PNG",
        message("a picture"),
        message("if it is a map, add it to the project, and save it as a GeoTIFF"),
    ),
    (
        ".qgs .qgz .qlr .mxd .aprx .lyr .lyrx .lpk .lpkx .mpk .mpkx .ppkx .wor",
        b"",
        message("a map project or a layer's settings"),
        message("give the data that it shows, as a GeoPackage or shapefiles"),
    ),
    (
        ".mdb .accdb",
        b"",
        message("an Access database"),
        message("export it as a file geodatabase or a GeoPackage"),
    ),
    (
        ".vrt",
        rb"\s*(<\?xml[^>]*>\s*)?<(OGRVRTDataSource|VRTDataset)",
        message("a VRT that points to other files"),
        message("give those files, or add it to the project if you trust it"),
    ),
)
MICROSOFT_CONTAINER = b"\xd0\xcf\x11\xe0"


class FileKind(Enum):
    """The kinds of file from which a surface may come, each with its own reader."""

    LANDXML = auto()
    DRAWING = auto()
    POINTS = auto()
    LAYER = auto()
    """A GIS layer, which QGIS reads."""
    RASTER = auto()
    POINT_CLOUD = auto()


BY_ENDING = {
    **dict.fromkeys(LAS_ENDINGS, FileKind.POINT_CLOUD),
    **dict.fromkeys((".xml", ".landxml"), FileKind.LANDXML),
    **dict.fromkeys((".dxf", ".dwg"), FileKind.DRAWING),
    **dict.fromkeys(
        (".shp", ".dbf", ".gpkg", ".gdb", ".geojson", ".json", ".gml", ".kml", ".kmz", ".zip"),
        FileKind.LAYER,
    ),
}


class UnreadKindError(InputError):
    """The file may be sound, but is of no kind that is read. It does not stop other files."""


def file_kind(path: Path) -> FileKind:
    """Tells a file's kind by how it starts, or else by its ending."""
    start = _signature(path)
    if start.startswith(LAS_SIGNATURE):
        return FileKind.POINT_CLOUD
    text = decode_text(start)
    by_ending = BY_ENDING.get(path.suffix.lower())
    if start.startswith(LAYER_STARTS) or re.match(r'\s*\{\s*"', text):
        return FileKind.LAYER
    if start.startswith(TIFF_STARTS):
        return FileKind.RASTER
    if DXF_START.match(text):
        return FileKind.DRAWING
    if re.match(r"\s*<[?!A-Za-z]", text) and ("LandXML" in text or by_ending is not FileKind.LAYER):
        return FileKind.LANDXML
    return by_ending or FileKind.POINTS


def is_text_file(path: Path) -> bool:
    """Tells whether a file starts as text does, in any encoding that is read."""
    return "\0" not in decode_text(first_bytes(path))


def refuse_unread_kind(path: Path, label: str) -> None:
    """Raises `UnreadKindError` if the file is of a known kind that is not read."""
    start, ending = _signature(path), path.suffix.lower()
    if ending == ".dgn" and start.startswith(MICROSOFT_CONTAINER):
        raise unread_kind(label, message("a MicroStation V8 drawing (DGN)"), FROM_CAD)
    for endings, signature, kind, remedy in UNREAD_KINDS:
        if (start and ending in endings.split()) or (signature and re.match(signature, start)):
            raise unread_kind(label, kind, remedy)


def unread_kind(label: str, kind: str, remedy: str) -> UnreadKindError:
    """Returns the refusal of a file that is `kind`, such as "a PDF"."""
    return UnreadKindError(
        "{file} is {kind}, which cannot be read: {remedy}.", file=label, kind=kind, remedy=remedy
    )


def _signature(path: Path) -> bytes:
    """Returns nothing for a file that cannot be opened, whose reader will then say why."""
    try:
        return first_bytes(path)
    except OSError:
        return b""
