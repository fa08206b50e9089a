"""A section of a document as plain text, which a page or a sheet then lays out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .. import wording


@dataclass(frozen=True)
class Listing:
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

    def without_blank_columns(self) -> "Listing":
        kept = [n for n in range(len(self.header)) if any(row[n] for row in self.rows)]
        header, *rows = ([row[n] for n in kept] for row in (self.header, *self.rows))
        return replace(self, header=header, rows=rows)


def figure(value: float | None, digits: int = 0) -> str:
    return "–" if value is None else wording.number(value, digits)


def flow(cfs: float | None) -> str:
    return figure(cfs, 2 if cfs is not None and round(cfs, 2) < 1 else 1)
