"""Reads survey points from a table, with or without a header."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...errors import InputError
from ...measure.triangulation import MOST_VERTICES
from ...model.grid import Floats
from ...model.notes import Notes
from ...progress import Progress
from ...text import say
from ...units import FEET_PER_METRE
from ...wording import listed
from ..tables import Sheet, read_sheet
from ..tables.header import MOST_TITLE_ROWS
from ..tables.numbers import is_number, read_numbers
from ..tables.records import warn_of_other_sheets
from ..tables.sheet import Cells
from ..text_file import excerpt
from .meshing import too_many_points
from .other_tables import require_survey
from .point_layout import (
    COMMENT_STARTS,
    HIGHEST_GROUND,
    Layout,
    PointOrder,
    holds_points,
    layout_of,
)

__all__ = ["PointOrder", "Points", "read_points"]

LARGEST_COORDINATE = 1e9
# Programs write -999, -9999, -99999 or 99999 for no height. No ground is so low or so high.
GROUND_HEIGHTS = (-998, HIGHEST_GROUND)
# A height of 0 is real on a datum where a twentieth of the other heights are this near it.
NEAR_ZERO = 5
MOST_LINES_NAMED = 10
WITH_A_DIGIT = re.compile(r"\d.*")
GRID_KEYWORD = re.compile(r"(?:ncols|nrows)\b", re.IGNORECASE)
METRES = re.compile(r"[\W_](?:m|meters?|metres?)\W*$", re.IGNORECASE)
FEET = re.compile(r"(?:[\W_]|us)(?:ft|feet|foot)(?:[\W_]?us)?\W*$", re.IGNORECASE)


@dataclass(frozen=True)
class Points:
    xyz: Floats
    """East, north and height, in the file's units."""
    names: list[str]
    """A point without one is named for its line."""
    descriptions: list[str]
    is_order_stated: bool
    """Whether a header or the user said which coordinate is which."""
    metres_per_height_unit: float | None = None
    """If the heading of the heights names their unit."""


def read_points(
    path: Path, label: str, order: PointOrder, notes: Notes, progress: Progress
) -> Points:
    workbook = read_sheet(path, label, progress.part(0, 0.5), partial(_require_few, label=label))
    sheet = _sheet_of_points(workbook, notes)
    layout = layout_of(sheet, order, notes)
    indexes = _candidates(sheet, layout)
    rows = [sheet.rows[index] for index in indexes]
    progress.reach(0.6)
    # As one column, so that any of the three can settle the decimal mark.
    texts = [
        text for at in (layout.east, layout.north, layout.height) for text in _column(rows, at)
    ]
    numbers = read_numbers(texts, sheet.separator, lambda at: sheet.where(indexes[at % len(rows)]))
    xyz = numbers.reshape(3, -1).T
    progress.reach(0.9)

    if not layout.is_order_stated:
        require_survey(sheet, rows, xyz[:, :2])
    is_placed = (np.abs(xyz[:, :2]) < LARGEST_COORDINATE).all(axis=1)
    is_placed &= ~_is_shifted(sheet, layout, rows) & (np.array(indexes) > layout.header_index)
    is_point = is_placed & _has_height(xyz[:, 2])
    if not is_point.any() and layout.headings and not layout.height_heading:
        raise InputError(
            say(
                "{file} has places but no heights, so it is no ground: if they mark something "
                "such as a wetland, add it to QGIS as delimited text, draw the outline through "
                "the points, and give that layer.",
                file=label,
            )
        )
    if not is_point.any():
        raise InputError(
            say(
                "{file} has no line with a northing, an easting and a height: export the points "
                "as PNEZD, or check the order of the columns.",
                file=label,
            )
        )
    _report(sheet, np.array(indexes), is_placed, is_point, notes)
    kept = np.flatnonzero(is_point).tolist()
    rows = [rows[at] for at in kept]
    names = [
        name or say("on line {number}", number=sheet.line_numbers[indexes[at]])
        for name, at in zip(_column(rows, layout.name), kept, strict=True)
    ]
    gap = sheet.separator if sheet.separator.strip() else " "
    descriptions = [gap.join(row[layout.description]).strip(gap) for row in rows]
    unit = _metres_per_unit(layout.height_heading)
    return Points(xyz[is_point], names, descriptions, layout.is_order_stated, unit)


def _require_few(text: str, label: str) -> None:
    """Lines that hold a digit, less any titles. The points themselves are counted later."""
    most = MOST_VERTICES + MOST_TITLE_ROWS
    if text.count("\n") > most and next(islice(WITH_A_DIGIT.finditer(text), most, None), None):
        raise too_many_points(label)


def _sheet_of_points(workbook: Sheet, notes: Notes) -> Sheet:
    if GRID_KEYWORD.match(workbook.rows[0][0]):
        raise InputError(
            say(
                "{file} is an ESRI ASCII grid, which is a raster already: give it as the DEM, "
                "without importing it.",
                file=workbook.label,
            )
        )
    sheets = [sheet for sheet in (workbook, *workbook.others) if holds_points(sheet)]
    if len(sheets) > 1:
        warn_of_other_sheets(sheets[0], notes)
    return sheets[0] if sheets else workbook


def _candidates(sheet: Sheet, layout: Layout) -> list[int]:
    """All rows but titles, headers and comments."""
    header = sheet.rows[layout.header_index] if layout.header_index >= 0 else None
    return [
        index
        for index, row in enumerate(sheet.rows)
        if (index > layout.header_index or sum(map(is_number, row)) >= 3)
        and row != header
        and not row[0].startswith(COMMENT_STARTS)
    ]


def _column(rows: list[Cells], place: int | None) -> list[str]:
    return [row[place] if place is not None and place < len(row) else "" for row in rows]


def _is_shifted(sheet: Sheet, layout: Layout, rows: list[Cells]) -> NDArray[np.bool_]:
    """A comma within a value makes a row too long, which only a description may do."""
    is_shifted = np.zeros(len(rows), dtype=bool)
    if sheet.separator == "," and (width := layout.headings):
        is_description_last = layout.description.start == width - 1
        for index in (index for index, row in enumerate(rows) if any(row[width:])):
            is_shifted[index] = not is_description_last or _is_split_number(rows[index], layout)
    return is_shifted


def _is_split_number(row: Cells, layout: Layout) -> bool:
    """The description would then start with what should have been the height."""
    has_whole = any(row[place].isdecimal() for place in (layout.east, layout.north, layout.height))
    return has_whole and is_number(row[layout.description][0])


def _has_height(heights: Floats) -> NDArray[np.bool_]:
    is_real = (heights > GROUND_HEIGHTS[0]) & (heights < GROUND_HEIGHTS[1]) & (heights != 0)
    if is_real.any() and np.quantile(np.abs(heights[is_real]), 0.05) <= NEAR_ZERO:
        return is_real | (heights == 0)
    return is_real


def _report(
    sheet: Sheet,
    indexes: NDArray[np.intp],
    is_placed: NDArray[np.bool_],
    is_point: NDArray[np.bool_],
    notes: Notes,
) -> None:
    if (others := indexes[~is_placed]).size:
        notes.warn(
            say(
                "{file} has lines that are no points, which were left out: {lines}. The first "
                "reads '{text}'.",
                file=sheet.label,
                lines=_lines(sheet, others),
                text=excerpt((sheet.separator or " ").join(sheet.rows[others[0]])),
            )
        )
    if (flat := indexes[is_placed & ~is_point]).size:
        notes.warn(
            say(
                "{file} has points with no height, or with a placeholder such as 0 or -99999, "
                "which were left out: {lines}.",
                file=sheet.label,
                lines=_lines(sheet, flat),
            )
        )


def _lines(sheet: Sheet, indexes: Iterable[int]) -> str:
    numbers = [sheet.line_numbers[index] for index in indexes]
    if len(numbers) == 1:
        return say("line {number}", number=numbers[0])
    named = [str(number) for number in numbers[:MOST_LINES_NAMED]]
    if len(numbers) > len(named):
        named.append(say("{count:,} more", count=len(numbers) - len(named)))
    return say("lines {numbers}", numbers=listed(named))


def _metres_per_unit(heading: str) -> float | None:
    if METRES.search(heading):
        return 1.0
    return 1 / FEET_PER_METRE if FEET.search(heading) else None
