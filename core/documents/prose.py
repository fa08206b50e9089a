"""Paragraphs, headings and tables of text, as plain data for a template or a sheet to lay out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from .. import wording

# In characters: a longer word may be broken, and a longer cell gets no more room.
LONGEST_WORD, LONGEST_CELL = 22, 60
PADDING, LINE_CHARACTERS = 2, 110
# A word of capitals, or in bold, is wider than so many average letters.
WIDE_WORD = 1.25


class Blank(str):
    """A highlighted prompt for the author. Joining it to other text would lose its mark."""


class Strong(str):
    """Text that is printed in bold."""


class Alert(str):
    """Text that is printed in bold red, since it says that something is not met."""


@dataclass(frozen=True)
class Heading:
    """A heading of level 1 or 2, with the clause of the ordinance that its section answers."""

    text: str
    level: int = 1
    number: str = ""
    clause: str = ""


@dataclass(frozen=True)
class Paragraph:
    """Pieces of text that are printed with a space between them, each keeping its own mark."""

    pieces: tuple[str, ...]
    style: Literal["", "quiet", "item", "point"] = ""
    """Its CSS class: small print, an indented paragraph, or a bullet point."""


@dataclass(frozen=True)
class TextTable:
    """A table whose cells are already worded, with the text that goes around it."""

    title: str
    header: Sequence[str] = ()
    """A heading that starts with ">" has its column set to the right, as figures are."""
    rows: Sequence[Sequence[str]] = ()
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    """Paragraphs above the table, and notes below it."""
    totals: Sequence[int] = ()
    """The indexes of the rows that stand out."""
    picture: str = ""
    """The name of one of the document's pictures, which goes below the notes."""

    def without(self, *headings: str) -> "TextTable":
        """Returns the table without the columns under those headings."""
        kept = [n for n, heading in enumerate(self.header) if heading not in headings]
        header, *rows = ([row[n] for n in kept] for row in (self.header, *self.rows))
        return replace(self, header=header, rows=rows)

    def without_blank_columns(self) -> "TextTable":
        """Returns the table without the columns that are empty in every row."""
        columns = zip(self.header, *self.rows, strict=True)
        return self.without(*(heading for heading, *cells in columns if not any(cells)))


@dataclass(frozen=True)
class Signature:
    """A statement over lines to sign on, beside room for a seal."""

    statement: str
    lines: tuple[str, ...]
    seal: str = ""


ProseBlock: TypeAlias = Heading | Paragraph | TextTable | Signature


def blank(what: str) -> Blank:
    """Returns a prompt in square brackets, which show on paper that is printed in black."""
    return Blank(f"[{what}]")


def paragraph(*pieces: str | None) -> Paragraph:
    """Returns a paragraph of the pieces that are not empty."""
    return Paragraph(tuple(filter(None, pieces)))


def note(*pieces: str) -> Paragraph:
    """Returns a paragraph in small print."""
    return Paragraph(pieces, "quiet")


def blanks_in(blocks: Iterable[ProseBlock]) -> tuple[str, ...]:
    """Returns every `Blank` in the paragraphs and tables, in reading order."""
    texts: list[str] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            texts += block.pieces
        elif isinstance(block, TextTable):
            texts += (cell for row in block.rows for cell in row)
    return tuple(text for text in texts if isinstance(text, Blank))


def number_text(value: float | None, digits: int = 0) -> str:
    """Returns a figure for a table's cell, or a dash if it is unknown."""
    return "–" if value is None else wording.number(value, digits)


def flow_text(cfs: float | None) -> str:
    """Returns a flow to a tenth of a cfs, or to a hundredth if it is under 1 cfs."""
    return number_text(cfs, 2 if cfs is not None and round(cfs, 2) < 1 else 1)


def column_shares(table: TextTable) -> list[float]:
    """Returns each column's share of the table's width.

    Each has room for its longest word. The rest goes to those with the most to say.
    """
    needed, wanted = [], []
    for number, cells in enumerate(zip(*table.rows, strict=True)):
        head = table.header[number] if table.header else ""
        word = max(map(len, " ".join([head, *cells]).split(" ")))
        needed.append(WIDE_WORD * min(word, LONGEST_WORD) + PADDING)
        wanted.append(max(needed[-1], min(max(map(len, cells)), LONGEST_CELL) + PADDING))
    spare, asked = max(LINE_CHARACTERS - sum(needed), 0), sum(wanted) - sum(needed)
    granted = min(spare / asked, 1) if asked else 0
    widths = [low + granted * (high - low) for low, high in zip(needed, wanted, strict=True)]
    return [width / sum(widths) for width in widths]
