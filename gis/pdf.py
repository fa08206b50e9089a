"""Prints rich text to a PDF of letter pages. Unlike a layout, this works in a background task."""

from collections.abc import Mapping
from pathlib import Path

from qgis.PyQt.QtCore import QMarginsF, QRectF, Qt, QUrl
from qgis.PyQt.QtGui import (
    QColor,
    QImage,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from ..core import about
from ..core.text import say
from .page_breaks import paginate, top_level, unwatched
from .symbols import font

DPI = 96
MARGIN_IN = 0.6


def text_area(margin_in: float) -> QRectF:
    margin_px = margin_in * DPI
    return QRectF(margin_px, margin_px, 8.5 * DPI - 2 * margin_px, 11 * DPI - 2 * margin_px)


def rich_text(
    html: str, images: Mapping[str, QImage], paper: QPdfWriter | None = None
) -> QTextDocument:
    """`images` are keyed by their `src` in the HTML."""
    document = QTextDocument()
    document.setDefaultFont(font())
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    for url, image in images.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(url), image)
    document.setHtml(html)
    _size_headings_by_their_style(document)
    # Last, since a document that has a layout does it again after each change.
    if paper is not None:
        unwatched(document.documentLayout()).setPaintDevice(paper)
    return document


def write_pdf(
    path: Path,
    html: str,
    images: Mapping[str, QImage],
    title: str,
    footer: str,
    margin_in: float = MARGIN_IN,
) -> None:
    writer = QPdfWriter(str(path))
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(DPI)
    writer.setTitle(title)
    writer.setCreator(about.NAME)

    document, page = rich_text(html, images, writer), text_area(margin_in)
    paginate(document, page.size())

    painter = QPainter()
    if not painter.begin(writer):
        raise OSError(say("'{file}' cannot be created", file=path.name))
    try:
        count = document.pageCount()
        for number in range(count):
            if number:
                writer.newPage()
            _print_page(painter, document, number, page)
            _print_footer(painter, page, footer, f"Page {number + 1} of {count}")
    finally:
        painter.end()
    require_whole(path)


def require_whole(path: Path) -> None:
    """Qt does not report a full disk."""
    if b"%%EOF" not in path.read_bytes()[-32:]:
        raise OSError(say("'{file}' was cut short", file=path.name))


def _size_headings_by_their_style(document: QTextDocument) -> None:
    """Qt scales a heading by its level, whatever size the style sheet gives it."""
    for item in list(top_level(document)):
        if isinstance(item, QTextBlock) and item.blockFormat().headingLevel():
            cursor = QTextCursor(item)
            end = item.position() + item.length() - 1
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            lettering = cursor.charFormat()
            lettering.clearProperty(QTextFormat.Property.FontSizeAdjustment)
            cursor.setCharFormat(lettering)


def _print_page(painter: QPainter, document: QTextDocument, number: int, page: QRectF) -> None:
    top_px = number * page.height()
    painter.save()
    painter.translate(page.left(), page.top() - top_px)
    document.drawContents(painter, QRectF(0, top_px, page.width() + 1, page.height()))
    painter.restore()


def _print_footer(painter: QPainter, page: QRectF, left: str, right: str) -> None:
    lettering = font()
    lettering.setPointSizeF(7.5)
    painter.setFont(lettering)
    painter.setPen(QColor("#55616d"))
    box = QRectF(page.left(), page.bottom() + 8, page.width(), 20)
    fitted = painter.fontMetrics().elidedText(
        left, Qt.TextElideMode.ElideMiddle, int(box.width()) - 100
    )
    painter.drawText(box, Qt.AlignmentFlag.AlignLeft, fitted)
    painter.drawText(box, Qt.AlignmentFlag.AlignRight, right)
