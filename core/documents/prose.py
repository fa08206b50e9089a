"""Paragraphs, headings and tables of text, as plain data for a template or a sheet to lay out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from .. import wording

# In characters: a longer word may be broken, and a longer cell gets no more room.
LONGEST_WORD, LONGEST_CELL = 22, 60
PADDING, LINE_CHARACTERS = 2, 110
# A word of capitals, or in bold, is wider than so many average letters.
WIDE_WORD = 1.25


@dataclass(frozen=True)
class TextTable:
    title: str
    header: Sequence[str] = ()
    """One that starts with ">" is of a column of numbers."""
    rows: Sequence[Sequence[str]] = ()
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    """Paragraphs above the table, and notes below it."""
    totals: Sequence[int] = ()
    """The indexes of the rows that stand out."""
    picture: str = ""

    def without_blank_columns(self) -> "TextTable":
        kept = [n for n in range(len(self.header)) if any(row[n] for row in self.rows)]
        header, *rows = ([row[n] for n in kept] for row in (self.header, *self.rows))
        return replace(self, header=header, rows=rows)


def number_text(value: float | None, digits: int = 0) -> str:
    return "–" if value is None else wording.number(value, digits)


def flow_text(cfs: float | None) -> str:
    return number_text(cfs, 2 if cfs is not None and round(cfs, 2) < 1 else 1)


class Blank(str):
    """What the author has yet to write. Joining it to other text would lose its mark."""


class Strong(str):
    pass


class Fault(str):
    pass


def blank(what: str) -> Blank:
    return Blank(f"[{what}]")


@dataclass(frozen=True)
class Heading:
    level: int
    number: str
    text: str
    clause: str = ""


@dataclass(frozen=True)
class Paragraph:
    pieces: tuple[str, ...]
    """A space goes between them."""
    is_note: bool = False


@dataclass(frozen=True)
class Signature:
    """Lines to sign on, beside room for a seal."""

    statement: str
    lines: tuple[str, ...]
    seal: str = ""


ProseBlock: TypeAlias = Heading | Paragraph | TextTable | Signature


def paragraph(*pieces: str | None) -> Paragraph:
    return Paragraph(tuple(filter(None, pieces)))


def note(*pieces: str) -> Paragraph:
    return Paragraph(pieces, is_note=True)


@dataclass(frozen=True)
class Document:
    title: str
    subject: str
    subtitle: str
    footer: str
    blocks: tuple[ProseBlock, ...]

    @property
    def blanks(self) -> int:
        return sum(isinstance(text, Blank) for block in self.blocks for text in _texts(block))


def _texts(block: ProseBlock) -> Iterator[str]:
    if isinstance(block, Paragraph):
        yield from block.pieces
    elif isinstance(block, TextTable):
        yield from (cell for row in block.rows for cell in row)


def kind_of(part: object) -> str:
    """For a template to choose by."""
    return type(part).__name__.lower()


def column_shares(table: TextTable) -> list[float]:
    """Each column has room for its longest word. The rest goes to those with the most to say."""
    least, wanted = [], []
    for number, cells in enumerate(zip(*table.rows, strict=True)):
        head = table.header[number] if table.header else ""
        word = max(map(len, " ".join([head, *cells]).split(" ")))
        least.append(WIDE_WORD * min(word, LONGEST_WORD) + PADDING)
        wanted.append(max(least[-1], min(max(map(len, cells)), LONGEST_CELL) + PADDING))
    spare, asked = max(LINE_CHARACTERS - sum(least), 0), sum(wanted) - sum(least)
    granted = min(spare / asked, 1) if asked else 0
    widths = [low + granted * (high - low) for low, high in zip(least, wanted, strict=True)]
    return [width / sum(widths) for width in widths]


HELPERS = {"kind_of": kind_of, "column_shares": column_shares}
