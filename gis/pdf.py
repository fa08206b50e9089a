"""Prints rich text to a PDF of letter pages. Unlike a layout, this works in a background task."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QMarginsF, QObject, QRectF, Qt, QUrl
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
    QTextFrame,
)

from ..core import about
from ..core.text import say
from .symbols import font

DPI = 96
MARGIN_IN = 0.6
# A taller table may break across pages; a shorter one moves whole to the next.
TALLEST_UNBROKEN_PX = 330
# A heading, and so much text below it, stay with what comes next.
TALLEST_INTRODUCTION_PX = 70
BREAK_BEFORE = QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore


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
        _unwatched(document.documentLayout()).setPaintDevice(paper)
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
    document.setPageSize(page.size())
    _keep_together(document, page.height())
    # Lays it all out again. After a partial layout, Qt leaves text off the last page.
    document.setPageSize(page.size())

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


def _unwatched(made_by_qt: QObject) -> Any:
    """PyQt hears of such an object's deletion on the main thread, later. By then another task may
    have a new object at the same address, which PyQt would then treat as deleted."""
    with suppress(TypeError):
        made_by_qt.destroyed.disconnect()
    return made_by_qt


def _size_headings_by_their_style(document: QTextDocument) -> None:
    """Qt scales a heading by its level, whatever size the style sheet gives it."""
    for item in list(_top_level(document)):
        if isinstance(item, QTextBlock) and item.blockFormat().headingLevel():
            cursor = QTextCursor(item)
            end = item.position() + item.length() - 1
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            lettering = cursor.charFormat()
            lettering.clearProperty(QTextFormat.Property.FontSizeAdjustment)
            cursor.setCharFormat(lettering)


def _keep_together(document: QTextDocument, page_px: float) -> None:
    """Qt would break a page inside a table's row, or between a table and what introduces it."""
    heading, is_under_heading, layout = None, False, _unwatched(document.documentLayout())
    for item in list(_top_level(document)):
        is_table = isinstance(item, QTextFrame)
        if not is_table and not item.text():
            continue
        if not is_table and item.blockFormat().headingLevel():
            # Under another heading, it is that one which would be left behind.
            heading = heading if is_under_heading else item
            is_under_heading = True
            continue
        is_under_heading = False
        box = layout.frameBoundingRect(item) if is_table else layout.blockBoundingRect(item)
        top_px = box.top() if heading is None else layout.blockBoundingRect(heading).top()
        needed_px = box.height() if box.height() < TALLEST_UNBROKEN_PX or not is_table else 70
        if (top_px + 2) // page_px != (box.top() + needed_px - 2) // page_px:
            _break_before(item if heading is None else heading)
            heading = None
        if is_table or box.bottom() - top_px > TALLEST_INTRODUCTION_PX:
            heading = None


def _top_level(document: QTextDocument) -> Iterator[QTextBlock | QTextFrame]:
    position = _unwatched(document.rootFrame()).begin()
    while not position.atEnd():
        frame = position.currentFrame()
        yield position.currentBlock() if frame is None else _unwatched(frame)
        position += 1


def _break_before(item: QTextBlock | QTextFrame) -> None:
    if isinstance(item, QTextFrame):
        frame_format = item.frameFormat()
        frame_format.setPageBreakPolicy(BREAK_BEFORE)
        item.setFrameFormat(frame_format)
    else:
        block_format = item.blockFormat()
        block_format.setPageBreakPolicy(BREAK_BEFORE)
        QTextCursor(item).setBlockFormat(block_format)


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
