"""Reads a schedule of cover from a table."""

from ..model.notes import Notes
from ..model.periods import Period
from .tables import Sheet, Wanted, find_table

COLUMNS = (
    Wanted("date", ("starts", "start", "start date", "begin date", "begin", "from")),
    Wanted("cover", ("activity", "land cover", "c factor", "c")),
    Wanted("practice", ("sediment control practice", "bmp", "control", "efficiency"), False),
    Wanted("ground", is_required=False),
    Wanted("area", ("drainage area", "only for"), is_required=False),
)


def periods_in(sheet: Sheet, notes: Notes) -> tuple[Period, ...]:
    records = find_table(sheet, COLUMNS, notes)
    texts = (records.texts(column.name) for column in COLUMNS[1:])
    rows = zip(records.dates("date"), *texts, strict=True)
    return tuple(
        Period(day, cover, practice, ground, area, records.where(index))
        for index, (day, cover, practice, ground, area) in enumerate(rows)
    )
