"""Reads a schedule of ground cover from a table."""

from datetime import date

from ...model.notes import Notes
from ...model.paperwork import Period
from ...text import message
from .columns import PERCENT, ExpectedColumn, IgnorableColumns, TableRows, find_table
from .worksheet import Worksheet

PRACTICES = (
    *("practices", "sediment control", "sediment controls", "sediment control practice"),
    *("sediment control practices", "sediment practice", "best management practice"),
    *("bmp", "bmps", "control", "controls", "efficiency"),
)
COLUMNS = (
    ExpectedColumn(
        "date",
        ("starts", "start", "start date", "begin date", "begin", "from"),
        misleads=r"\b(end|ends|finish\w*|until|to|through|thru)\b",
        holds=message("the day on which the row begins"),
    ),
    ExpectedColumn(
        "cover",
        ("land cover", "ground cover", "cover type", "cover factor", "c factor", "c", "activity"),
        misleads=rf"{PERCENT}|fraction|share|density",
        holds=message("a cover's name or its factor C, which is 1 for bare ground"),
    ),
    ExpectedColumn("practice", PRACTICES, False),
    ExpectedColumn("ground", is_required=False),
    ExpectedColumn(
        "area",
        ("drainage area", "only for"),
        False,
        misleads=r"\b(acres?|ac|ha|sq|sf|ft|feet)\b",
        holds=message("the name of a drainage area"),
    ),
    ExpectedColumn(
        "end date", ("ends", "end", "finish", "finish date", "until", "to"), False, is_offered=False
    ),
)
REMARKS = IgnorableColumns("activity|task|work|stage|days|duration|weekday")


def read_cover_schedule(sheet: Worksheet, notes: Notes) -> tuple[Period, ...]:
    """Returns a period for each row, which lasts until the next of its drainage area begins."""
    records = find_table(sheet, COLUMNS, notes, REMARKS)
    starts, areas = records.dates("date"), records.texts("area")
    _require_no_gaps(records, starts, areas)
    texts = (_covers(records), _practices(records), records.texts("ground"), areas)
    rows = enumerate(zip(starts, *texts, strict=True))
    return tuple(
        Period(day, cover, practice, ground, area, records.where(index))
        for index, (day, cover, practice, ground, area) in rows
    )


def _covers(records: TableRows) -> list[str]:
    """A spreadsheet hands over 0% and 70% of cover as 0 and 0.7, which would pass for C."""
    covers = records.texts("cover")
    if "cover" in records.heading("cover").lower() and covers[0] and not covers[0].strip("0.,"):
        remedy = message("write 'bare' or 1 for bare ground, since a number here is the factor C")
        raise records.refusal(0, "cover", remedy)
    return covers


def _practices(records: TableRows) -> list[str]:
    """Under a heading in percent, 80 is 80 %, but 0.8 could be either."""
    texts = records.texts("practice")
    if not records.is_in_percent("practice"):
        return texts
    for index, number in enumerate(records.numbers("practice", or_words=True)):
        if number is not None and "%" not in texts[index]:
            if 0 < number <= 1:
                raise records.refusal(index, "practice", message("write the percent, as in 80%"))
            texts[index] += "%"
    return texts


def _require_no_gaps(records: TableRows, starts: list[date | None], areas: list[str]) -> None:
    """A row holds until the next of its area, so an end of its own must agree with that."""
    following: dict[str, date | None] = {}
    for index, end in reversed(list(enumerate(records.dates("end date")))):
        next_start = following.get(areas[index].casefold(), starts[index])
        following[areas[index].casefold()] = starts[index]
        if end and next_start and (next_start - end).days not in (0, 1):
            remedy = message("a row lasts until the next begins, so begin one on that day")
            raise records.refusal(index, "end date", remedy)
