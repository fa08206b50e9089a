"""What every reader does first with a user's file: checks its size, tells its kind, and decodes it.

For a kind that is not read, it says what to send in its place. The toolbox imports this at
start-up, so it must load no heavy library.
"""

import math
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from ..errors import InputError
from ..text import message

BYTES_PER_MB = 1_000_000
BYTE_ORDER_MARK = "\ufeff"
START_BYTES = 4096
UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
# Windows-1252 leaves five bytes undefined. With Latin-1 beside it, no file is without a match.
WESTERN = ("cp1252", "latin_1")

SHX_HEADER_BYTES, SHX_ENTRY_BYTES = 100, 8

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


def read_start(path: Path, label: str, most_bytes: int, count: int = -1) -> bytes:
    """Returns the first `count` bytes, or all, of a file that is neither empty nor too large."""
    try:
        size = path.stat().st_size
        require_size(size, most_bytes, label)
        with path.open("rb") as file:
            start = file.read(count if count >= 0 else size)
    except OSError as error:
        raise unreadable_file(label, error) from error
    if not start:
        raise empty_file(label)
    return start


def first_bytes(path: Path) -> bytes:
    """Returns enough of a file to tell its kind. It raises `OSError` if it cannot be opened."""
    with path.open("rb") as file:
        return file.read(START_BYTES)


def decode_text(content: bytes) -> str:
    """Returns bytes as text, without the byte order marks that joined files keep."""
    return content.decode(encoding_of(content), "replace").replace(BYTE_ORDER_MARK, "")


def encoding_of(content: bytes, code_pages: Sequence[str] = WESTERN) -> str:
    """Returns the codec that charset_normalizer finds, out of Unicode's and some code pages.

    It raises `UnicodeError` if none fits, which cannot happen with the usual code pages.
    """
    # Imported here, so that the plugin loads without it and can say how to get it.
    from charset_normalizer import from_bytes

    # No text is too odd to be read: a table is mostly digits and signs.
    match = from_bytes(content, cp_isolation=[*UNICODE, *code_pages], threshold=math.inf).best()
    if match is None:
        raise UnicodeError(code_pages)
    return match.encoding


def excerpt(text: str) -> str:
    """Returns a user's text short enough, and plain enough, to quote in a message."""
    shown = " ".join("".join(c if c.isprintable() else " " for c in text[:200]).split())
    return shown if len(shown) <= 60 else shown[:57] + "..."


def require_size(size_bytes: int, most_bytes: int, label: str) -> None:
    """Refuses a file that is over a limit, which the message gives in megabytes."""
    if size_bytes > most_bytes:
        raise InputError(
            "{file} holds more than the limit of {limit:,} MB: export only the part that the "
            "site needs.",
            file=label,
            limit=most_bytes // BYTES_PER_MB,
        )


def require_whole_shapefile(path: Path | None) -> None:
    """Refuses a shapefile that ends in zeros, as a copy does that was stopped on Windows.

    GDAL would read the zeros as features with no shape.
    """
    if path and path.suffix.lower() == ".shp" and _last_record_header(path) == bytes(8):
        raise InputError(
            "The file '{name}' ends in blanks, as a copy does that was stopped partway: "
            "get or export it again.",
            name=path.name,
        )


def damaged_file(label: str) -> InputError:
    """Returns the refusal of a file that breaks off or makes no sense."""
    return InputError("{file} is damaged or incomplete: get or export the file again.", file=label)


def unreadable_dataset(label: str, error: BaseException) -> InputError:
    """Returns the refusal of a raster or a GIS file, with the first line of GDAL's complaint."""
    cause = str(error).partition("\n")[0].rstrip(".")
    return InputError(
        "{dem} cannot be read ({cause}): get or export the file again.", dem=label, cause=cause
    )


def empty_file(label: str) -> InputError:
    """Returns the refusal of a file that holds nothing."""
    return InputError("{file} is empty: save or export it again.", file=label)


def unreadable_file(label: str, error: OSError) -> InputError:
    """Returns the refusal of a file that the system will not open, with its reason."""
    return InputError(
        "{file} cannot be read ({reason}): check that it is there, and that no other program "
        "has it open.",
        file=label,
        reason=error.strerror,
    )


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


def _last_record_header(path: Path) -> bytes:
    """Returns its number and length, of which neither can be 0, or else nothing."""
    index = path.with_suffix(".SHX" if path.suffix.isupper() else ".shx")
    with suppress(OSError), index.open("rb") as entries, path.open("rb") as records:
        if entries.seek(-SHX_ENTRY_BYTES, os.SEEK_END) >= SHX_HEADER_BYTES:
            records.seek(2 * int.from_bytes(entries.read(4), "big"))
            return records.read(8)
    return b""
