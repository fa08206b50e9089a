"""Writes a document for a word processor, as Office Open XML (ECMA-376) or OpenDocument 1.2.

Each format is a zip of XML parts, which the templates in `docx/` and `odt/` fill from the same
`RichText`. QGIS ships no library for the first, and Qt's writer of the second leaves out the
paper, the footer and the styles.
"""

import zipfile
from collections.abc import Mapping
from pathlib import Path

from ..document import Document, PictureLink, printable, template
from .rich_text import RichText

# Windows and macOS both have it, and Linux has a twin of the same widths.
FONT = "Arial"
ODT_MEDIA_TYPE = "application/vnd.oasis.opendocument.text"
PICTURE_FOLDERS = {".docx": "word/media", ".odt": "Pictures"}
# By extension, each part of the package with its template.
PARTS = {
    ".docx": {
        "[Content_Types].xml": "docx/content_types.xml",
        "_rels/.rels": "docx/package_rels.xml",
        "docProps/core.xml": "docx/core.xml",
        "word/document.xml": "docx/document.xml",
        "word/_rels/document.xml.rels": "docx/document_rels.xml",
        "word/styles.xml": "docx/styles.xml",
        "word/settings.xml": "docx/settings.xml",
        "word/footer1.xml": "docx/footer.xml",
    },
    ".odt": {
        "content.xml": "odt/content.xml",
        "styles.xml": "odt/styles.xml",
        "meta.xml": "odt/meta.xml",
        "META-INF/manifest.xml": "odt/manifest.xml",
    },
}


def write_office_file(
    document: Document, path: Path, links: Mapping[str, PictureLink], files: Mapping[str, bytes]
) -> None:
    """Writes a `.docx` or an `.odt`, as the path's extension says.

    `links` name a PNG file for each of the document's pictures, and `files` hold them.
    """
    extension = path.suffix.lower()
    text = RichText(document.html(links, for_print=True))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        if extension == ".odt":
            # OpenDocument wants it first, and not compressed.
            package.writestr("mimetype", ODT_MEDIA_TYPE, zipfile.ZIP_STORED)
        for part, name in PARTS[extension].items():
            xml = template(name).render(document=document, text=text, files=files, font=FONT)
            package.writestr(part, printable(xml))
        for name, picture in files.items():
            package.writestr(f"{PICTURE_FOLDERS[extension]}/{name}", picture, zipfile.ZIP_STORED)
