"""Reads survey points from a table, with or without a header."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from itertools import islice, pairwise, takewhile
from pathlib import Path

import numpy as np

from ... import wording
from ...errors import InputError
from ...model.grid import Floats, Ints, Mask
from ...model.notes import Notes
from ...progress import Progress
from ...terrain.elevation_units import FEET_PER_UNIT, unit_named_in
from ...terrain.tin import TinSource
from ...terrain.triangulation import MAX_VERTICES
from ...text import message
from ...units import FEET_PER_METRE
from ..files import excerpt
from ..tables.columns import (
    ALL_IGNORABLE,
    BRACKETS,
    MAX_TITLE_ROWS,
    ExpectedColumn,
    HeaderRow,
    account_for_unread,
    best_header,
    cell_at,
    plain_heading,
    warn_of_other_sheets,
)
from ..tables.worksheet import Cells, Worksheet, is_number, read_numbers, read_sheet
from .source_surface import SourceSurface, too_many_points

SAMPLE_ROWS = 500
COMMENT_STARTS = ("#", "//", ";", "!")
WHOLE = re.compile(r"(\d{1,9})(?:[.,]0+)?")
# No ground is so high, in feet, so a larger number is a coordinate.
HIGHEST_GROUND = 30_000
NAMING_WORDS = ("", "point", "pt", "no", "number", "id", "name")
# This is how GIS and CAD programs head an axis.
X, Y, Z = (
    (axis, f"point {axis}", f"position {axis}", f"{axis} coord", f"{axis} coordinate")
    for axis in "xyz"
)

# A local grid may start at 0, but any other puts both coordinates beyond this.
SMALL_COORDINATE = 1000
# A point has a number, three coordinates and perhaps two codes.
MAX_NUMBERS = 6

LARGEST_COORDINATE = 1e9
# Programs write -999, -9999, -99999 or 99999 for no elevation. No ground is so low or so high.
GROUND_ELEVATIONS = (-998, HIGHEST_GROUND)
# An elevation of 0 is real on a datum where a twentieth of the other elevations are this near it.
NEAR_ZERO = 5
MAX_LINES_NAMED = 10
WITH_A_DIGIT = re.compile(r"\d.*")
GRID_KEYWORD = re.compile(r"(?:ncols|nrows)\b", re.IGNORECASE)

HEADINGS = (
    ExpectedColumn("northing", ("north", "grid northing", "n", *Y, "latitude", "lat")),
    ExpectedColumn("easting", ("east", "grid easting", "e", *X, "longitude", "lon", "long")),
    ExpectedColumn(
        "elevation",
        ("elev", "el", "point elevation", *Z, "ortho height", "height", "h", "altitude"),
        is_required=False,
    ),
    ExpectedColumn(
        "point",
        ("point number", "point no", "point id", "point name", "pt", "p", "number", "id", "name"),
        is_required=False,
    ),
    ExpectedColumn(
        "description",
        ("desc", "raw description", "full description", "d", "code", "feature code", "note"),
        is_required=False,
    ),
)


class PointOrder(Enum):
    """The order of a file's columns. The members are in the order of the parameter's options."""

    DETECT = message("Detect")
    PNEZD = message("point, northing, easting, elevation, description")
    PENZD = message("point, easting, northing, elevation, description")
    NEZ = message("northing, easting, elevation")
    ENZ = message("easting, northing, elevation")


@dataclass(frozen=True)
class PointColumns:
    """Where each value stands in the rows of a file of points, counted from 0."""

    east: int
    north: int
    elevation: int
    name: int | None
    description: slice
    is_order_stated: bool
    header_index: int = -1
    elevation_heading: str = ""
    headings: int = 0
    """The number of headings that stand over the columns."""


class NoSurveyError(InputError):
    """The table is not even a faulty survey."""


def read_survey_points(
    path: Path, label: str, order: PointOrder, notes: Notes, progress: Progress
) -> SourceSurface:
    """Returns the points in a text file or a workbook, and warns of lines that are none.

    A header settles the columns, or else `order` does, or else the numbers themselves. A point with
    no name is named for its line.
    """
    workbook = read_sheet(path, label, progress.part(0, 0.5), partial(_require_few, label=label))
    sheet = _sheet_of_points(workbook, notes)
    columns = _find_point_columns(sheet, order, notes)
    indexes = _candidates(sheet, columns)
    rows = [sheet.rows[index] for index in indexes]
    progress.report(0.6)
    # As one column, so that any of the three can settle the decimal mark.
    axes = columns.east, columns.north, columns.elevation
    texts = [cell_at(row, place) for place in axes for row in rows]
    numbers = read_numbers(texts, sheet.separator, lambda at: sheet.where(indexes[at % len(rows)]))
    xyz = numbers.reshape(3, -1).T
    progress.report(0.9)

    if not columns.is_order_stated:
        _require_survey(sheet, rows, xyz[:, :2])
    is_placed = (np.abs(xyz[:, :2]) < LARGEST_COORDINATE).all(axis=1)
    is_placed &= ~_is_shifted(sheet, columns, rows) & (np.array(indexes) > columns.header_index)
    is_point = is_placed & _has_elevation(xyz[:, 2])
    if not is_point.any() and columns.headings and not columns.elevation_heading:
        raise InputError(
            "{file} has places but no elevations, so it is no ground: if they mark something "
            "such as a wetland, add it to QGIS as delimited text, draw the outline through "
            "the points, and give that layer.",
            file=label,
        )
    if not is_point.any():
        raise InputError(
            "{file} has no line with a northing, an easting and an elevation: export the "
            "points as PNEZD, or check the order of the columns.",
            file=label,
        )
    _warn_of_left_out(sheet, np.array(indexes), is_placed, is_point, notes)
    names = [
        cell_at(rows[at], columns.name)
        or message("on line {number}", number=sheet.line_numbers[indexes[at]])
        for at in np.flatnonzero(is_point).tolist()
    ]
    unit = unit_named_in(columns.elevation_heading)
    return SourceSurface(
        path.stem,
        label,
        TinSource.POINTS,
        points=xyz[is_point],
        point_names=names,
        metres_per_z_unit=FEET_PER_UNIT[unit] / FEET_PER_METRE if unit else None,
        is_order_assumed=not columns.is_order_stated,
    )


def may_be_ground(elevations: Floats) -> Mask:
    """Tells elevations from the placeholders that programs write for none."""
    return (elevations > GROUND_ELEVATIONS[0]) & (elevations < GROUND_ELEVATIONS[1])


def _find_point_columns(sheet: Worksheet, order: PointOrder, notes: Notes) -> PointColumns:
    rows = [row for row in _sample(sheet) if sum(map(is_number, row)) >= 2]
    if columns := _by_header(sheet, rows, notes):
        _check_against(order, columns, sheet, notes)
        return columns
    # A sheet's table need not start in its first column.
    start = min((next(at for at, cell in enumerate(row) if cell) for row in rows), default=0)
    rows = [row[start:] for row in rows]
    is_stated = order is not PointOrder.DETECT
    if is_stated:
        _require_fit(order, rows, sheet.label)
    else:
        order = _detect(rows, sheet)
        notes.assume(
            "{file} has no header, so its columns are taken as {order}.",
            file=sheet.label,
            order=order.value,
        )
    letters = order.name
    east, north, elevation = (start + letters.index(letter) for letter in "ENZ")
    name = start if "P" in letters else None
    return PointColumns(east, north, elevation, name, slice(elevation + 1, None), is_stated)


def _sample(sheet: Worksheet) -> Sequence[Cells]:
    return sheet.rows[:: len(sheet.rows) // SAMPLE_ROWS + 1]


def _by_header(sheet: Worksheet, rows: list[Cells], notes: Notes) -> PointColumns | None:
    # A point is no header, though its description be "N E COR".
    top = [row if sum(map(is_number, row)) < 2 else () for row in sheet.rows[:MAX_TITLE_ROWS]]
    header = best_header(replace(sheet, rows=top), HEADINGS)
    if header.missing or not _is_lined_up(sheet, header, rows):
        return _by_words(replace(sheet, rows=top), rows)
    headings, places = sheet.rows[header.index], header.places
    east, north = places["easting"], places["northing"]
    elevation = places.get("elevation", max(east, north) + 1)
    heading = headings[elevation] if "elevation" in places else ""
    if not heading:
        notes.assume(
            "{file} has no column headed 'elevation', so the one after the coordinates is "
            "taken as the elevation.",
            file=sheet.label,
        )
    start = places.get("description", len(headings))
    # The last column takes in the rest of the line, since it may hold the separator.
    description = slice(start, None if start + 1 >= len(headings) else start + 1)
    name = places.get("point", 0 if min(east, north, elevation, start) == 1 else None)
    # A data collector's export has many more columns, such as precisions and times.
    used = {**places, "elevation": elevation} | ({} if name is None else {"point": name})
    cells = [row[: len(headings)] for row in rows]
    account_for_unread(sheet, replace(header, places=used), cells, HEADINGS, ALL_IGNORABLE, notes)
    return PointColumns(
        east, north, elevation, name, description, True, header.index, heading, len(headings)
    )


def _is_lined_up(sheet: Worksheet, header: HeaderRow, rows: list[Cells]) -> bool:
    """Spaces split "Point No" in two, and part a comment's "#" from the first heading."""
    first = min(header.places["easting"], header.places["northing"])
    before = sheet.rows[header.index][:first]
    if sheet.separator != " " or first == _has_names(rows):
        return True
    return not before or not (
        before[0].startswith(COMMENT_STARTS)
        or all(plain_heading(word) in NAMING_WORDS for word in before)
    )


def _by_words(top: Worksheet, rows: list[Cells]) -> PointColumns | None:
    """Reads a line that gives the order of the columns without standing over them."""
    words = [tuple(re.findall(r"[^\s,;|]+", BRACKETS.sub("", " ".join(row)))) for row in top.rows]
    header = best_header(replace(top, rows=words), HEADINGS)
    if header.missing or abs(header.places["easting"] - header.places["northing"]) != 1:
        return None
    first = int(_has_names(rows))
    is_east_first = header.places["easting"] < header.places["northing"]
    east, north = (first, first + 1) if is_east_first else (first + 1, first)
    name, description = 0 if first else None, slice(first + 3, None)
    return PointColumns(east, north, first + 2, name, description, True, header.index)


def _check_against(
    order: PointOrder, columns: PointColumns, sheet: Worksheet, notes: Notes
) -> None:
    is_north_first = order in (PointOrder.PNEZD, PointOrder.NEZ)
    if order is not PointOrder.DETECT and is_north_first != (columns.north < columns.east):
        notes.warn(
            "{line} is a header that differs from the order chosen ({order}), and the header "
            "was followed.",
            line=sheet.where(columns.header_index),
            order=order.value,
        )


def _detect(rows: list[Cells], sheet: Worksheet) -> PointOrder:
    has_names = _has_names(rows)
    # 481,118.25 or 481118,25 between commas would pass for two numbers.
    is_split = [
        len(list(takewhile(is_number, row[has_names:]))) >= 5 and "." not in row[has_names]
        for row in rows
    ]
    if sheet.separator == "," and _mostly(is_split):
        raise InputError(
            "{file} seems to have commas within its numbers as well as between them: save it "
            "with decimal points and no thousands separators, or add a header.",
            file=sheet.label,
        )
    return PointOrder.PNEZD if has_names else PointOrder.NEZ


def _require_fit(order: PointOrder, rows: list[Cells], label: str) -> None:
    """Read as a coordinate, a point's number would make a surface of nonsense."""
    if "P" not in order.name and _is_counting(rows) and _has_fourth_number(rows):
        raise InputError(
            "{file} starts each line with a point's number, which does not fit the order "
            "chosen ({order}): choose one that starts with the point.",
            file=label,
            order=order.value,
        )


def _has_names(rows: list[Cells]) -> bool:
    """Tells whether a name or a number comes before the coordinates."""
    firsts = [row[0] for row in rows]
    if _mostly([not is_number(first) for first in firsts]) or _is_counting(rows):
        return True
    # A fourth number may also be a code or an intensity, after coordinates that are whole.
    if not _has_fourth_number(rows):
        return False
    is_large = [_mostly([len(row) > at and _is_large(row[at]) for row in rows]) for at in range(3)]
    if is_large[1] and (is_large[0] or is_large[2]):
        return is_large[2]
    if _is_rising(rows) and len(set(firsts)) == len(firsts):
        return True
    is_whole = _mostly([first.isdecimal() or not is_number(first) for first in firsts])
    is_a_pair = _mostly([len(row) > 2 and row[1].isdecimal() == row[2].isdecimal() for row in rows])
    is_varied = 2 * len(set(firsts)) > len(firsts)
    return is_whole and is_a_pair and is_varied


def _is_large(text: str) -> bool:
    found = re.match(r"-?(\d{1,12})", text)
    return found is not None and int(found[1]) >= HIGHEST_GROUND


def _has_fourth_number(rows: list[Cells]) -> bool:
    return _mostly([len(row) > 3 and is_number(row[3]) for row in rows])


def _is_counting(rows: list[Cells]) -> bool:
    """Tells whether the first column holds whole numbers that rise, and the second decimals."""
    has_decimals = _mostly([not WHOLE.fullmatch(row[1]) for row in rows if len(row) > 1])
    return has_decimals and _is_rising(rows)


def _is_rising(rows: list[Cells]) -> bool:
    firsts = [int(found[1]) if (found := WHOLE.fullmatch(row[0])) else 0 for row in rows]
    return _mostly([0 < earlier < later for earlier, later in pairwise(firsts)])


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _require_survey(sheet: Worksheet, rows: list[Cells], xy: Floats) -> None:
    """Refuses prose, and other tables such as rainfall. `xy` is NaN where a row gave none."""
    is_placed = np.isfinite(xy).all(axis=1)
    if 2 * is_placed.sum() < len(rows):
        raise NoSurveyError(
            "{file} is no survey, since most of its lines are not points, such as '{text}': "
            "if it holds some, head their columns 'northing', 'easting' and 'elevation'.",
            file=sheet.label,
            text=_quoted(sheet, rows[is_placed.argmin()]),
        )
    if not rows or np.median(np.abs(xy[is_placed]).min(axis=1)) >= SMALL_COORDINATE:
        return
    first = rows[is_placed.argmax()]
    before = sheet.rows[: sheet.rows.index(first)]
    header = before[-1] if before and _is_header(before[-1], first) else None
    if header or sum(map(is_number, first)) > MAX_NUMBERS:
        raise NoSurveyError(
            "{file} is no survey, since its columns are of other things, as in '{text}': "
            "if it holds points, head their columns 'northing', 'easting' and 'elevation'.",
            file=sheet.label,
            text=_quoted(sheet, header or first),
        )


def _is_header(row: Cells, below: Cells) -> bool:
    is_words = all(row) and not any(map(is_number, row))
    return is_words and len(row) == len(below) and not row[0].startswith(COMMENT_STARTS)


def _quoted(sheet: Worksheet, row: Cells) -> str:
    return excerpt((sheet.separator or " ").join(row))


def _require_few(text: str, label: str) -> None:
    """Lines that hold a digit, less any titles. The points themselves are counted later."""
    most = MAX_VERTICES + MAX_TITLE_ROWS
    if text.count("\n") > most and next(islice(WITH_A_DIGIT.finditer(text), most, None), None):
        raise too_many_points(label)


def _sheet_of_points(workbook: Worksheet, notes: Notes) -> Worksheet:
    if GRID_KEYWORD.match(workbook.rows[0][0]):
        raise InputError(
            "{file} is an ESRI ASCII grid, which is a raster already: give it as the DEM, "
            "without importing it.",
            file=workbook.label,
        )
    sheets = [
        sheet
        for sheet in (workbook, *workbook.others)
        if any(sum(map(is_number, row)) >= 3 for row in _sample(sheet))
    ]
    if len(sheets) > 1:
        warn_of_other_sheets(sheets[0], notes)
    return sheets[0] if sheets else workbook


def _candidates(sheet: Worksheet, columns: PointColumns) -> list[int]:
    """Returns the indexes of all rows but titles, headers and comments."""
    header = sheet.rows[columns.header_index] if columns.header_index >= 0 else None
    return [
        index
        for index, row in enumerate(sheet.rows)
        if (index > columns.header_index or sum(map(is_number, row)) >= 3)
        and row != header
        and not row[0].startswith(COMMENT_STARTS)
    ]


def _is_shifted(sheet: Worksheet, columns: PointColumns, rows: list[Cells]) -> Mask:
    """A comma within a value makes a row too long, which only a description may do."""
    is_shifted = np.zeros(len(rows), dtype=bool)
    if sheet.separator == "," and (width := columns.headings):
        is_description_last = columns.description.start == width - 1
        for index in (index for index, row in enumerate(rows) if any(row[width:])):
            is_shifted[index] = not is_description_last or _is_split_number(rows[index], columns)
    return is_shifted


def _is_split_number(row: Cells, columns: PointColumns) -> bool:
    """The description would then start with what should have been the elevation."""
    has_whole = any(row[at].isdecimal() for at in (columns.east, columns.north, columns.elevation))
    return has_whole and is_number(row[columns.description][0])


def _has_elevation(elevations: Floats) -> Mask:
    is_real = may_be_ground(elevations) & (elevations != 0)
    if is_real.any() and np.quantile(np.abs(elevations[is_real]), 0.05) <= NEAR_ZERO:
        return is_real | (elevations == 0)
    return is_real


def _warn_of_left_out(
    sheet: Worksheet, indexes: Ints, is_placed: Mask, is_point: Mask, notes: Notes
) -> None:
    if (others := indexes[~is_placed]).size:
        notes.warn(
            "{file} has lines that are no points, which were left out: {lines}. The first "
            "reads '{text}'.",
            file=sheet.label,
            lines=_lines(sheet, others),
            text=_quoted(sheet, sheet.rows[others[0]]),
        )
    if (flat := indexes[is_placed & ~is_point]).size:
        notes.warn(
            "{file} has points with no elevation, or with a placeholder such as 0 or -99999, "
            "which were left out: {lines}.",
            file=sheet.label,
            lines=_lines(sheet, flat),
        )


def _lines(sheet: Worksheet, indexes: Iterable[int]) -> str:
    numbers = [sheet.line_numbers[index] for index in indexes]
    if len(numbers) == 1:
        return message("line {number}", number=numbers[0])
    named = wording.first_few(map(str, numbers), MAX_LINES_NAMED)
    return message("lines {numbers}", numbers=wording.listed(named))
