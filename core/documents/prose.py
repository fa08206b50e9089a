"""A written document as plain data, which Word or a PDF then lays out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from .listing import Listing

# In characters: a longer word may be broken, and a longer cell gets no more room.
LONGEST_WORD, LONGEST_CELL = 22, 60
PADDING, LINE = 2, 110
# A word of capitals, or in bold, is wider than so many average letters.
WIDE_WORD = 1.25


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


Block: TypeAlias = Heading | Paragraph | Listing | Signature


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
    blocks: tuple[Block, ...]

    @property
    def blanks(self) -> int:
        return sum(isinstance(text, Blank) for block in self.blocks for text in _texts(block))


def _texts(block: Block) -> Iterator[str]:
    if isinstance(block, Paragraph):
        yield from block.pieces
    elif isinstance(block, Listing):
        yield from (cell for row in block.rows for cell in row)


def kind_of(part: object) -> str:
    """For a template to choose by."""
    return type(part).__name__.lower()


def column_shares(table: Listing) -> list[float]:
    """Each column has room for its longest word. The rest goes to those with the most to say."""
    least, wanted = [], []
    for number, cells in enumerate(zip(*table.rows, strict=True)):
        head = table.header[number] if table.header else ""
        word = max(map(len, " ".join([head, *cells]).split(" ")))
        least.append(WIDE_WORD * min(word, LONGEST_WORD) + PADDING)
        wanted.append(max(least[-1], min(max(map(len, cells)), LONGEST_CELL) + PADDING))
    spare, asked = max(LINE - sum(least), 0), sum(wanted) - sum(least)
    granted = min(spare / asked, 1) if asked else 0
    widths = [low + granted * (high - low) for low, high in zip(least, wanted, strict=True)]
    return [width / sum(widths) for width in widths]


HELPERS = {"kind_of": kind_of, "column_shares": column_shares}
