"""Tells a survey from other tables of numbers, such as rainfall, and from prose."""

import numpy as np

from ...errors import InputError
from ...model.grid import Floats
from ...text import say
from ..tables import Sheet
from ..tables.numbers import is_number
from ..tables.sheet import Cells
from ..text_file import excerpt
from .point_layout import COMMENT_STARTS

# A local grid may start at 0, but any other puts both coordinates beyond this.
SMALL_COORDINATE = 1000
# A point has a number, three coordinates and perhaps two codes.
MOST_NUMBERS = 6


class NoSurveyError(InputError):
    """The table is not even a faulty survey."""


def require_survey(sheet: Sheet, rows: list[Cells], xy: Floats) -> None:
    """For a table whose columns nobody has named. `xy` is NaN where a row gave none."""
    is_placed = np.isfinite(xy).all(axis=1)
    if 2 * is_placed.sum() < len(rows):
        raise NoSurveyError(
            say(
                "{file} is no survey, since most of its lines are not points, such as '{text}': "
                "if it holds some, head their columns 'northing', 'easting' and 'elevation'.",
                file=sheet.label,
                text=_quoted(sheet, rows[is_placed.argmin()]),
            )
        )
    if not rows or np.median(np.abs(xy[is_placed]).min(axis=1)) >= SMALL_COORDINATE:
        return
    first = rows[is_placed.argmax()]
    before = sheet.rows[: sheet.rows.index(first)]
    header = before[-1] if before and _is_header(before[-1], first) else None
    if header or sum(map(is_number, first)) > MOST_NUMBERS:
        raise NoSurveyError(
            say(
                "{file} is no survey, since its columns are of other things, as in '{text}': "
                "if it holds points, head their columns 'northing', 'easting' and 'elevation'.",
                file=sheet.label,
                text=_quoted(sheet, header or first),
            )
        )


def _is_header(row: Cells, below: Cells) -> bool:
    is_words = all(row) and not any(map(is_number, row))
    return is_words and len(row) == len(below) and not row[0].startswith(COMMENT_STARTS)


def _quoted(sheet: Sheet, row: Cells) -> str:
    return excerpt((sheet.separator or " ").join(row))
