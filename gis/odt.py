"""Saves rich text as an OpenDocument file, which Word and LibreOffice edit."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

from qgis.PyQt.QtGui import QImage, QTextDocumentWriter

from ..core.text import say
from .pdf import rich_text


def write_odt(path: Path, html: str, images: Mapping[str, QImage]) -> None:
    writer = QTextDocumentWriter(str(path), b"odf")
    is_written = writer.write(rich_text(html, images))
    del writer
    # Qt does not report a full disk.
    if not (is_written and zipfile.is_zipfile(path)):
        raise OSError(say("'{file}' was cut short", file=path.name))
