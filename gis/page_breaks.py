"""Breaks pages between tables. Qt would break inside a row, or just under a heading."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from qgis.PyQt.QtCore import QObject, QRectF, QSizeF
from qgis.PyQt.QtGui import QTextBlock, QTextCursor, QTextDocument, QTextFormat, QTextFrame

# A taller table may break across pages; a shorter one moves whole to the next.
TALLEST_UNBROKEN_PX = 330
# A heading, and so much text below it, stay with what comes next.
TALLEST_INTRODUCTION_PX = 70
BREAK_BEFORE = QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore
# What follows a break keeps its top margin, which the plan of the pages does not know.
SPARE_PX = 16
Item: TypeAlias = QTextBlock | QTextFrame


class Piece(NamedTuple):
    """A paragraph or a table, as it lies on one endless page."""

    item: Item
    lead: Item
    """The heading that goes with it, or else itself."""
    top_px: float
    """Of the lead."""
    unbroken_px: float
    """How far down it must stay on the lead's page."""
    bottom_px: float
    forced_px: float | None
    """Where a break that the text asks for comes before it."""


def paginate(document: QTextDocument, page: QSizeF) -> None:
    """Each break makes Qt lay out all that follows, so they are planned, and put in together."""
    document.setTextWidth(page.width())
    pieces, leads, page_top_px = list(_pieces(document)), list[Item](), 0.0
    for piece in pieces:
        if piece.forced_px is not None:
            page_top_px = piece.forced_px
        if (
            piece.unbroken_px > page_top_px + page.height() - SPARE_PX
            and piece.top_px > page_top_px
        ):
            leads.append(piece.lead)
            page_top_px = piece.top_px
        if piece.bottom_px > page_top_px + page.height() - SPARE_PX:
            # Qt breaks it, and only Qt knows where it then ends.
            if leads or document.pageSize() != page:
                _break_pages(document, leads, page)
            page_top_px = piece.bottom_px - _box(document, piece.item).bottom() % page.height()
    _break_pages(document, leads, page)


def _pieces(document: QTextDocument) -> Iterator[Piece]:
    heading, is_under_heading, forced_px = None, False, None
    for item in top_level(document):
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
        top_px, is_tall = (
            _box(document, lead).top(),
            is_table and box.height() >= TALLEST_UNBROKEN_PX,
        )
        unbroken_px = box.top() + TALLEST_INTRODUCTION_PX if is_tall else box.bottom()
        yield Piece(item, lead, top_px, unbroken_px, box.bottom(), forced_px)
        is_under_heading, forced_px = False, None
        if is_table or box.bottom() - top_px > TALLEST_INTRODUCTION_PX:
            heading = None


def _box(document: QTextDocument, item: Item) -> QRectF:
    layout = unwatched(document.documentLayout())
    is_table = isinstance(item, QTextFrame)
    return layout.frameBoundingRect(item) if is_table else layout.blockBoundingRect(item)


def _break_pages(document: QTextDocument, leads: list[Item], page: QSizeF) -> None:
    """Empties `leads`."""
    (edit := QTextCursor(document)).beginEditBlock()
    while leads:
        _break_before(leads.pop())
    edit.endEditBlock()
    # Lays it all out again. After a partial layout, Qt leaves text off the last page.
    document.setPageSize(page)


def _break_before(item: Item) -> None:
    if isinstance(item, QTextFrame):
        frame_format = item.frameFormat()
        frame_format.setPageBreakPolicy(BREAK_BEFORE)
        item.setFrameFormat(frame_format)
    else:
        block_format = item.blockFormat()
        block_format.setPageBreakPolicy(BREAK_BEFORE)
        QTextCursor(item).setBlockFormat(block_format)


def top_level(document: QTextDocument) -> Iterator[Item]:
    position = unwatched(document.rootFrame()).begin()
    while not position.atEnd():
        frame = position.currentFrame()
        yield position.currentBlock() if frame is None else unwatched(frame)
        position += 1


def unwatched(made_by_qt: QObject) -> Any:
    """PyQt hears of such an object's deletion on the main thread, later. By then another task may
    have a new object at the same address, which PyQt would then treat as deleted."""
    with suppress(TypeError):
        made_by_qt.destroyed.disconnect()
    return made_by_qt
