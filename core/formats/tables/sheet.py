"""A table's cells as text, before anything is known of their meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeAlias

import numpy as np

from ...errors import InputError
from ...model.dates import DAY_ZERO
from ...text import say
from ...wording import uncapitalized

MOST_BYTES = 200_000_000
MOST_LINES = 2_500_000
MOST_CELLS = 20_000_000

Cells: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    """The lines that are not empty. No cell has space around it."""

    label: str
    """As in "The file 'x.csv' (SCHEDULE)"."""
    line_numbers: Sequence[int]
    rows: Sequence[Cells]
    separator: str = ""
    """A space stands for any run of them. Empty unless the cells came from text."""
    others: tuple["Sheet", ...] = ()
    """The later sheets of a workbook."""
    name: str = ""
    """Of a sheet in a workbook."""
    day_zero: date = DAY_ZERO
    """From which a date that is a plain number counts."""

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[Any]], label: str) -> "Sheet":
        """For a layer, give its fields' names first. Values are plain Python ones, or None."""
        lines = (tuple(map(_as_text, row)) for row in rows)
        return cls.from_lines(enumerate(lines, start=1), label)

    @classmethod
    def from_lines(
        cls, lines: Iterable[tuple[int, Cells]], label: str, separator: str = ""
    ) -> "Sheet":
        numbers, rows, cells = [], [], 0
        for number, row in lines:
            cells += len(row)
            require_few(number, cells, label)
            if any(row):
                numbers.append(number)
                rows.append(row)
        return cls(label, numbers, rows, separator)

    def where(self, index: int) -> str:
        """As in "Line 7 of the file 'x.csv' (SCHEDULE)"."""
        number, table = self.line_numbers[index], uncapitalized(self.label)
        if self.separator:
            return say("Line {number} of {table}", number=number, table=table)
        if not self.name:
            return say("Row {number} of {table}", number=number, table=table)
        return say(
            "Row {number} of the sheet '{name}' in {table}",
            number=number,
            name=self.name,
            table=table,
        )


def require_few(lines: int, cells: int, label: str) -> None:
    if lines > MOST_LINES or cells > MOST_CELLS:
        raise InputError(
            say(
                "{table} has more than the limit of {lines:,} lines or {cells:,} cells: keep only "
                "the part that the site needs.",
                table=label,
                lines=MOST_LINES,
                cells=MOST_CELLS,
            )
        )


def _as_text(value: Any) -> str:
    if isinstance(value, float):
        return "" if np.isnan(value) else np.format_float_positional(value, trim="-")
    return "" if value is None else str(value).strip()
