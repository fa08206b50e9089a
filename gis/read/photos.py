"""Makes a camera's photos small enough to keep in a plan, and reads them back."""

import uuid
from pathlib import Path

from qgis.PyQt.QtCore import QBuffer, QIODevice, QSize, Qt
from qgis.PyQt.QtGui import QColor, QImage, QImageReader, QPainter

from ...core.errors import InputError
from ...core.model.log import Photo

LONGEST_SIDE_PX = 1280
JPEG_QUALITY = 75
MAX_MEGAPIXELS = 250
FORMATS = (b"jpeg", b"png", b"tiff", b"webp", b"bmp")


def load_photo(path: Path) -> tuple[Photo, bytes]:
    """Reads a photo as a small JPEG, turned upright, and with no tags left: so no GPS position."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    image = _shrunk(reader, LONGEST_SIDE_PX) if bytes(reader.format()) in FORMATS else None
    if image is None:
        raise InputError(
            "The file '{name}' ({PHOTOS}) cannot be read as a photo: "
            "give a JPEG or a PNG of up to {most} megapixels.",
            name=path.name,
            most=MAX_MEGAPIXELS,
        )
    # On white, since JPEG would show what is transparent as black.
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(QColor("white"))
    painter = QPainter(flat)
    painter.drawImage(flat.rect(), image)
    painter.end()
    jpeg = QBuffer()
    jpeg.open(QIODevice.OpenModeFlag.WriteOnly)
    flat.save(jpeg, "JPEG", JPEG_QUALITY)
    return Photo(uuid.uuid4().hex, path.name), bytes(jpeg.data())


def decode_photo(jpeg: bytes, longest_px: int) -> QImage | None:
    """Returns None if the photo is damaged. A plan may be a stranger's, so only JPEG is read."""
    held = QBuffer()
    held.setData(jpeg)
    reader = QImageReader(held, b"jpeg")
    reader.setAutoDetectImageFormat(False)
    return _shrunk(reader, longest_px)


def _shrunk(reader: QImageReader, longest_px: int) -> QImage | None:
    size = reader.size()
    if size.isEmpty() or size.width() * size.height() > MAX_MEGAPIXELS * 1e6:
        return None
    if max(size.width(), size.height()) > longest_px:
        fitted = size.scaled(longest_px, longest_px, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    image = reader.read()
    return None if image.isNull() else image
