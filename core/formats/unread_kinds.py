"""Names a file of a kind that no importer reads, and says what to send in its place."""

import re
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..text import say

START_BYTES = 1024
FROM_CAD = say("export it as an ASCII DXF, and its surfaces as LandXML")
FROM_DESIGNER = say("ask the designer for the drawing as DXF, and for its surfaces as LandXML")
# The endings, how the file starts, what it is, and the way out. Either sign is enough.
KINDS = (
    (".dwg .dwt", rb"AC10\d\d\0", say("a DWG"), FROM_CAD),
    (".pdf", rb"%PDF-", say("a PDF"), FROM_DESIGNER),
    (".dwf .dwfx", rb"\(DWF V", say("a DWF plot"), FROM_DESIGNER),
    (".rvt .ifc .skp .nwd .nwc", b"", say("a building model"), FROM_CAD),
    (".tin .ttm .dtm .tn3 .tp3 .vce .crd .crdb", b"", say("a design program's own file"), FROM_CAD),
    (
        ".7z .rar .tar .gz .tgz .bz2 .xz",
        rb"7z\xbc\xaf|Rar!\x1a",
        say("an archive other than a zip"),
        say("unpack it, and choose the folder"),
    ),
    (
        ".doc .docx .odt .rtf .ppt .pptx .msg .eml",
        b"",
        say("a document"),
        say("give the drawings, surfaces and layers themselves"),
    ),
    (
        ".jpg .jpeg .png .gif .bmp .heic .sid .ecw .jp2",
        rb"\xff\xd8\xff|\x89PNG",
        say("a picture"),
        say("if it is a map, add it to the project, and save it as a GeoTIFF"),
    ),
    (
        ".qgs .qgz .qlr .mxd .aprx .lyr .lyrx .lpk .lpkx .mpk .mpkx .ppkx .wor",
        b"",
        say("a map project or a layer's settings"),
        say("give the data that it shows, as a GeoPackage or shapefiles"),
    ),
    (
        ".mdb .accdb",
        b"",
        say("an Access database"),
        say("export it as a file geodatabase or a GeoPackage"),
    ),
    (
        ".vrt",
        rb"\s*(<\?xml[^>]*>\s*)?<(OGRVRTDataSource|VRTDataset)",
        say("a VRT that points to other files"),
        say("give those files, or add it to the project if you trust it"),
    ),
)
MICROSOFT_CONTAINER = b"\xd0\xcf\x11\xe0"


class UnreadKindError(InputError):
    """The file may be sound, but is of no kind that is read. It does not stop other files."""


def refuse_unread_kind(path: Path, label: str) -> None:
    """Raises `UnreadKindError` if the file is of a known kind that is not read."""
    start, ending = b"", path.suffix.lower()
    with suppress(OSError), path.open("rb") as file:
        start = file.read(START_BYTES)
    if ending == ".dgn" and start.startswith(MICROSOFT_CONTAINER):
        raise unread_kind(label, say("a MicroStation V8 drawing (DGN)"), FROM_CAD)
    for endings, signature, kind, remedy in KINDS:
        if (start and ending in endings.split()) or (signature and re.match(signature, start)):
            raise unread_kind(label, kind, remedy)


def unread_kind(label: str, kind: str, remedy: str) -> UnreadKindError:
    """Returns the refusal of a file that is `kind`, such as "a PDF"."""
    return UnreadKindError(
        say(
            "{file} is {kind}, which cannot be read: {remedy}.",
            file=label,
            kind=kind,
            remedy=remedy,
        )
    )
