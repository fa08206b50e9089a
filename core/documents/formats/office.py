"""Writes a document for a word processor."""

import zipfile
from pathlib import Path

from ..document import printable, template
from ..prose import HELPERS, Document

# Each part of the package, with its template.
PARTS = {
    "[Content_Types].xml": "content_types",
    "_rels/.rels": "package_rels",
    "docProps/core.xml": "core",
    "word/document.xml": "document",
    "word/_rels/document.xml.rels": "document_rels",
    "word/styles.xml": "styles",
    "word/settings.xml": "settings",
    "word/header1.xml": "header",
    "word/footer1.xml": "footer",
}


def write_docx(path: Path, document: Document) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for part, name in PARTS.items():
            xml = template(f"docx/{name}.xml").render(document=document, **HELPERS)
            package.writestr(part, printable(xml))
