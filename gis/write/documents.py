"""Writes a document as PDF, DOCX, ODT or HTML, by the extension of its file."""

import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from qgis.PyQt.QtCore import QBuffer
from qgis.PyQt.QtGui import QImage, QTextDocumentWriter

from ...core.text import message
from .pdf import rich_text

# Windows and macOS both have it, and Linux has a twin of the same widths.
FONT = "Arial"
STYLES = """<?xml version="1.0" encoding="UTF-8"?>
<office:document-styles office:version="1.2"
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
 xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0">
 <office:styles>
  <style:default-style style:family="paragraph">
   <style:text-properties fo:font-family="{font}" fo:font-size="10pt"
    fo:language="en" fo:country="US"/>
  </style:default-style>
 </office:styles>
 <office:automatic-styles>
  <style:page-layout style:name="Letter">
   <style:page-layout-properties fo:page-width="8.5in" fo:page-height="11in"
    style:print-orientation="portrait" fo:margin-top="{margin}in" fo:margin-bottom="{margin}in"
    fo:margin-left="{margin}in" fo:margin-right="{margin}in"/>
  </style:page-layout>
 </office:automatic-styles>
 <office:master-styles>
  <style:master-page style:name="Standard" style:page-layout-name="Letter"/>
 </office:master-styles>
</office:document-styles>
"""
MANIFEST_END = b"</manifest:manifest>"
STYLES_ENTRY = (
    b'<manifest:file-entry manifest:media-type="text/xml" manifest:full-path="styles.xml"/>'
)


def write_odt(path: Path, html: str, images: Mapping[str, QImage], margin_in: float) -> None:
    """Writes it on US Letter. Qt alone names no paper, and a font, "Sans", that only Linux has."""
    buffer = QBuffer()
    writer = QTextDocumentWriter(buffer, b"odf")
    if not writer.write(rich_text(html, images)):
        raise OSError(message("'{file}' cannot be created", file=path.name))
    with zipfile.ZipFile(io.BytesIO(bytes(buffer.data()))) as written:
        parts = {name: written.read(name) for name in written.namelist()}
    font = f'fo:font-family="{FONT}"'.encode()
    parts["content.xml"] = re.sub(rb'fo:font-family="[^"]*"', font, parts["content.xml"])
    parts["styles.xml"] = STYLES.format(font=FONT, margin=margin_in).encode()
    manifest = parts["META-INF/manifest.xml"]
    parts["META-INF/manifest.xml"] = manifest.replace(MANIFEST_END, STYLES_ENTRY + MANIFEST_END)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        # OpenDocument wants it first, and not compressed.
        archive.writestr("mimetype", parts.pop("mimetype"), zipfile.ZIP_STORED)
        for name, content in parts.items():
            archive.writestr(name, content)
