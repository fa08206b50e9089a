"""Which columns of a points file hold what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise, takewhile

from ...errors import InputError
from ...model.notes import Notes
from ...text import say
from ..tables import Sheet, Wanted
from ..tables.header import BRACKETS, MOST_TITLE_ROWS, Header, best_header, plain
from ..tables.numbers import is_number
from ..tables.sheet import Cells
from ..tables.unread import ALL_REMARKS, account_for_unread

SAMPLE_ROWS = 500
COMMENT_STARTS = ("#", "//", ";", "!")
WHOLE = re.compile(r"(\d{1,9})(?:[.,]0+)?")
# No ground is so high, in feet, so a larger number is a coordinate.
HIGHEST_GROUND = 30_000
NAMING_WORDS = ("", "point", "pt", "no", "number", "id", "name")


def _axis(letter: str) -> tuple[str, ...]:
    """As GIS and CAD programs head it."""
    forms = ("{}", "point {}", "position {}", "{} coord", "{} coordinate")
    return tuple(form.format(letter) for form in forms)


HEADINGS = (
    Wanted("northing", ("north", "grid northing", "n", *_axis("y"), "latitude", "lat")),
    Wanted("easting", ("east", "grid easting", "e", *_axis("x"), "longitude", "lon", "long")),
    Wanted(
        "elevation",
        ("elev", "el", "point elevation", *_axis("z"), "ortho height", "height", "h", "altitude"),
        is_required=False,
    ),
    Wanted(
        "point",
        ("point number", "point no", "point id", "point name", "pt", "p", "number", "id", "name"),
        is_required=False,
    ),
    Wanted(
        "description",
        ("desc", "raw description", "full description", "d", "code", "feature code", "note"),
        is_required=False,
    ),
)


class PointOrder(Enum):
    """The members are in the order of the parameter's options."""

    DETECT = say("Detect")
    PNEZD = say("point, northing, easting, height, description")
    PENZD = say("point, easting, northing, height, description")
    NEZ = say("northing, easting, height")
    ENZ = say("easting, northing, height")


@dataclass(frozen=True)
class Layout:
    east: int
    north: int
    height: int
    name: int | None
    description: slice
    is_order_stated: bool
    header_index: int = -1
    height_heading: str = ""
    headings: int = 0
    """How many stand over the columns."""


def holds_points(sheet: Sheet) -> bool:
    return any(sum(map(is_number, row)) >= 3 for row in _sample(sheet))


def layout_of(sheet: Sheet, order: PointOrder, notes: Notes) -> Layout:
    rows = [row for row in _sample(sheet) if sum(map(is_number, row)) >= 2]
    if layout := _by_header(sheet, rows, notes):
        _check_against(order, layout, sheet, notes)
        return layout
    # A sheet's table need not start in its first column.
    start = min((next(at for at, cell in enumerate(row) if cell) for row in rows), default=0)
    rows = [row[start:] for row in rows]
    is_stated = order is not PointOrder.DETECT
    if is_stated:
        _require_fit(order, rows, sheet.label)
    else:
        order = _detect(rows, sheet)
        notes.assume(
            say(
                "{file} has no header, so its columns are taken as {order}.",
                file=sheet.label,
                order=order.value,
            )
        )
    letters = order.name
    east, north, height = (start + letters.index(letter) for letter in "ENZ")
    name = start if "P" in letters else None
    return Layout(east, north, height, name, slice(height + 1, None), is_stated)


def _sample(sheet: Sheet) -> Sequence[Cells]:
    return sheet.rows[:: len(sheet.rows) // SAMPLE_ROWS + 1]


def _by_header(sheet: Sheet, rows: list[Cells], notes: Notes) -> Layout | None:
    # A point is no header, though its description be "N E COR".
    top = [row if sum(map(is_number, row)) < 2 else () for row in sheet.rows[:MOST_TITLE_ROWS]]
    header = best_header(replace(sheet, rows=top), HEADINGS)
    if header.missing or not _is_lined_up(sheet, header, rows):
        return _by_words(replace(sheet, rows=top), rows)
    headings, places = sheet.rows[header.index], header.places
    east, north = places["easting"], places["northing"]
    height = places.get("elevation", max(east, north) + 1)
    heading = headings[height] if "elevation" in places else ""
    if not heading:
        notes.assume(
            say(
                "{file} has no column headed 'elevation', so the one after the coordinates is "
                "taken as the height.",
                file=sheet.label,
            )
        )
    start = places.get("description", len(headings))
    # The last column takes in the rest of the line, since it may hold the separator.
    description = slice(start, None if start + 1 >= len(headings) else start + 1)
    name = places.get("point", 0 if min(east, north, height, start) == 1 else None)
    # A data collector's export has many more columns, such as precisions and times.
    used = {**places, "elevation": height} | ({} if name is None else {"point": name})
    cells = [row[: len(headings)] for row in rows]
    account_for_unread(sheet, replace(header, places=used), cells, HEADINGS, ALL_REMARKS, notes)
    return Layout(
        east, north, height, name, description, True, header.index, heading, len(headings)
    )


def _is_lined_up(sheet: Sheet, header: Header, rows: list[Cells]) -> bool:
    """Spaces split "Point No" in two, and part a comment's "#" from the first heading."""
    first = min(header.places["easting"], header.places["northing"])
    before = sheet.rows[header.index][:first]
    if sheet.separator != " " or first == _has_names(rows):
        return True
    return not before or not (
        before[0].startswith(COMMENT_STARTS) or all(plain(word) in NAMING_WORDS for word in before)
    )


def _by_words(top: Sheet, rows: list[Cells]) -> Layout | None:
    """From a line that gives the order of the columns without standing over them."""
    words = [tuple(re.findall(r"[^\s,;|]+", BRACKETS.sub("", " ".join(row)))) for row in top.rows]
    header = best_header(replace(top, rows=words), HEADINGS)
    if header.missing or abs(header.places["easting"] - header.places["northing"]) != 1:
        return None
    first = int(_has_names(rows))
    is_east_first = header.places["easting"] < header.places["northing"]
    east, north = (first, first + 1) if is_east_first else (first + 1, first)
    name, description = 0 if first else None, slice(first + 3, None)
    return Layout(east, north, first + 2, name, description, True, header.index)


def _check_against(order: PointOrder, layout: Layout, sheet: Sheet, notes: Notes) -> None:
    is_north_first = order in (PointOrder.PNEZD, PointOrder.NEZ)
    if order is not PointOrder.DETECT and is_north_first != (layout.north < layout.east):
        notes.warn(
            say(
                "{line} is a header that differs from the order chosen ({order}), and the header "
                "was followed.",
                line=sheet.where(layout.header_index),
                order=order.value,
            )
        )


def _detect(rows: list[Cells], sheet: Sheet) -> PointOrder:
    has_names = _has_names(rows)
    # 481,118.25 or 481118,25 between commas would pass for two numbers.
    is_split = [
        len(list(takewhile(is_number, row[has_names:]))) >= 5 and "." not in row[has_names]
        for row in rows
    ]
    if sheet.separator == "," and _mostly(is_split):
        raise InputError(
            say(
                "{file} seems to have commas within its numbers as well as between them: save it "
                "with decimal points and no thousands separators, or add a header.",
                file=sheet.label,
            )
        )
    return PointOrder.PNEZD if has_names else PointOrder.NEZ


def _require_fit(order: PointOrder, rows: list[Cells], label: str) -> None:
    """Read as a coordinate, a point's number would make a surface of nonsense."""
    if "P" not in order.name and _is_counting(rows) and _has_fourth_number(rows):
        raise InputError(
            say(
                "{file} starts each line with a point's number, which does not fit the order "
                "chosen ({order}): choose one that starts with the point.",
                file=label,
                order=order.value,
            )
        )


def _has_names(rows: list[Cells]) -> bool:
    """Whether a name or a number comes before the coordinates."""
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
    """Whether the first column holds whole numbers that rise, and the second has decimals."""
    has_decimals = _mostly([not WHOLE.fullmatch(row[1]) for row in rows if len(row) > 1])
    return has_decimals and _is_rising(rows)


def _is_rising(rows: list[Cells]) -> bool:
    firsts = [int(found[1]) if (found := WHOLE.fullmatch(row[0])) else 0 for row in rows]
    return _mostly([0 < earlier < later for earlier, later in pairwise(firsts)])


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
