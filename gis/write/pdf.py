"""Prints rich text to a PDF of letter pages. Unlike a layout, this works in a background task."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from qgis.PyQt.QtCore import QMarginsF, QObject, QRectF, QSizeF, Qt, QUrl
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

from ...core import about
from ...core.documents.document import PAGE_HEIGHT_IN, PAGE_WIDTH_IN, PX_PER_IN, Document
from ...core.text import message
from ..styles.symbols import font

# A taller table may break across pages; a shorter one moves whole to the next.
TALLEST_UNBROKEN_PX = 330
# A heading, and so much text below it, stay with what comes next.
TALLEST_INTRODUCTION_PX = 70
BREAK_BEFORE = QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore
# What follows a break keeps its top margin, which the plan of the pages does not know.
SPARE_PX = 16
_TextItem: TypeAlias = QTextBlock | QTextFrame


def write_pdf(path: Path, document: Document, html: str, images: Mapping[str, QImage]) -> None:
    """Prints the document's `html`, with its footer and a number on each page.

    `images` are keyed by their `src` in the HTML.
    """
    writer = QPdfWriter(str(path))
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(PX_PER_IN)
    writer.setTitle(document.title)
    writer.setCreator(about.NAME)

    margin_px = document.margin_in * PX_PER_IN
    page = QRectF(0, 0, PAGE_WIDTH_IN * PX_PER_IN, PAGE_HEIGHT_IN * PX_PER_IN)
    page.adjust(margin_px, margin_px, -margin_px, -margin_px)
    text = _rich_text(html, images, writer)
    _paginate(text, page.size())

    painter = QPainter()
    if not painter.begin(writer):
        raise OSError(message("'{file}' cannot be created", file=path.name))
    try:
        count = text.pageCount()
        for number in range(count):
            if number:
                writer.newPage()
            _print_page(painter, text, number, page)
            _print_footer(painter, page, document.footer, f"Page {number + 1} of {count}")
    finally:
        painter.end()
    require_whole(path)


def require_whole(path: Path) -> None:
    """Refuses a PDF that was cut short, since Qt does not report a full disk."""
    if b"%%EOF" not in path.read_bytes()[-32:]:
        raise OSError(message("'{file}' was cut short", file=path.name))


def _rich_text(html: str, images: Mapping[str, QImage], paper: QPdfWriter) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(font())
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    for url, image in images.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(url), image)
    document.setHtml(html)
    _size_headings_by_their_style(document)
    # Last, since a document that has a layout does it again after each change.
    _unwatched(document.documentLayout()).setPaintDevice(paper)
    return document


def _size_headings_by_their_style(document: QTextDocument) -> None:
    """Undoes Qt's scaling of a heading by its level, whatever size the style sheet gives it."""
    for item in list(_top_level(document)):
        if isinstance(item, QTextBlock) and item.blockFormat().headingLevel():
            for run in item.textFormats():
                cursor = QTextCursor(document)
                cursor.setPosition(start := item.position() + run.start)
                cursor.setPosition(start + run.length, QTextCursor.MoveMode.KeepAnchor)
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


class _TextPiece(NamedTuple):
    """A paragraph or a table, as it lies on one endless page."""

    item: _TextItem
    lead: _TextItem
    """The heading that goes with it, or else itself."""
    top_px: float
    """Of the lead."""
    unbroken_px: float
    """How far down it must stay on the lead's page."""
    bottom_px: float
    forced_px: float | None
    """Where a break that the text asks for comes before it."""


def _paginate(document: QTextDocument, page: QSizeF) -> None:
    """Breaks the pages between tables, since Qt would break inside a row or just under a heading.

    Each break makes Qt lay out all that follows, so they are planned, and put in together.
    """
    document.setTextWidth(page.width())
    pieces, leads, page_top_px = list(_pieces(document)), list[_TextItem](), 0.0
    room_px = page.height() - SPARE_PX
    for piece in pieces:
        if piece.forced_px is not None:
            page_top_px = piece.forced_px
        if piece.unbroken_px > page_top_px + room_px and piece.top_px > page_top_px:
            leads.append(piece.lead)
            page_top_px = piece.top_px
        if piece.bottom_px > page_top_px + room_px:
            # Qt breaks it, and only Qt knows where it then ends.
            if leads or document.pageSize() != page:
                _break_pages(document, leads, page)
            page_top_px = piece.bottom_px - _box(document, piece.item).bottom() % page.height()
    _break_pages(document, leads, page)


def _pieces(document: QTextDocument) -> Iterator[_TextPiece]:
    heading, is_under_heading, forced_px = None, False, None
    for item in _top_level(document):
        is_table = isinstance(item, QTextFrame)
        if not is_table and not item.text():
            continue
        box, style = _box(document, item), item.frameFormat() if is_table else item.blockFormat()
        if style.pageBreakPolicy() & BREAK_BEFORE:
            forced_px = box.top()
        if not is_table and style.headingLevel():
            # Under another heading, it is that one which would be left behind.
            heading, is_under_heading = heading if is_under_heading else item, True
            continue
        lead = item if heading is None else heading
        top_px = _box(document, lead).top()
        is_tall = is_table and box.height() >= TALLEST_UNBROKEN_PX
        unbroken_px = box.top() + TALLEST_INTRODUCTION_PX if is_tall else box.bottom()
        yield _TextPiece(item, lead, top_px, unbroken_px, box.bottom(), forced_px)
        is_under_heading, forced_px = False, None
        if is_table or box.bottom() - top_px > TALLEST_INTRODUCTION_PX:
            heading = None


def _box(document: QTextDocument, item: _TextItem) -> QRectF:
    layout = _unwatched(document.documentLayout())
    is_table = isinstance(item, QTextFrame)
    return layout.frameBoundingRect(item) if is_table else layout.blockBoundingRect(item)


def _break_pages(document: QTextDocument, leads: list[_TextItem], page: QSizeF) -> None:
    """Puts a page break before each of the `leads`, and empties that list."""
    (edit := QTextCursor(document)).beginEditBlock()
    while leads:
        _break_before(leads.pop())
    edit.endEditBlock()
    # Lays it all out again. After a partial layout, Qt leaves text off the last page.
    document.setPageSize(page)


def _break_before(item: _TextItem) -> None:
    if isinstance(item, QTextFrame):
        frame_format = item.frameFormat()
        frame_format.setPageBreakPolicy(BREAK_BEFORE)
        item.setFrameFormat(frame_format)
    else:
        block_format = item.blockFormat()
        block_format.setPageBreakPolicy(BREAK_BEFORE)
        QTextCursor(item).setBlockFormat(block_format)


def _top_level(document: QTextDocument) -> Iterator[_TextItem]:
    """Yields the document's paragraphs and tables, but not what is inside the tables."""
    position = _unwatched(document.rootFrame()).begin()
    while not position.atEnd():
        frame = position.currentFrame()
        yield position.currentBlock() if frame is None else _unwatched(frame)
        position += 1


def _unwatched(made_by_qt: QObject) -> Any:
    """Stops PyQt from watching for the deletion of an object that Qt made.

    PyQt hears of it on the main thread, later. By then another task may have a new object at the
    same address, which PyQt would then treat as deleted.
    """
    with suppress(TypeError):
        made_by_qt.destroyed.disconnect()
    return made_by_qt
