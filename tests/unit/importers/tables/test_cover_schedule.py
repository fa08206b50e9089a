"""No filled column of a schedule of cover is passed over in silence, or taken for another."""

from pathlib import Path

import pytest

from erosion_control.core.importers.tables.cover_schedule import read_cover_schedule
from erosion_control.core.importers.tables.worksheet import read_sheet
from erosion_control.core.model.notes import Notes
from support.readers import label_of, refusal


def season(headings, first, second, last="end"):
    days = ("date", "2027-05-01", "2027-08-01", "2027-09-30")
    lines = map(",".join, zip(days, (headings, first, second, last), strict=True))
    Path("cover.csv").write_text("\n".join(lines))
    return read_sheet(Path("cover.csv"), label_of("cover.csv", "SCHEDULE"))


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (("cover (%)", "0%", "70%"), "'cover (%)'"),
        (("% Cover", "0", "70"), "'% Cover'"),
        (("cover", "0", "0.7"), "'0' under 'cover'"),
        (("cover,slope", "bare,12", "sod,12"), "'slope'"),
        (("cover,silt fence?", "bare,yes", "sod,no"), "'silt fence?'"),
        (("cover,,notes", "bare,silt fence,", "sod,,"), "number 3"),
        (("cover,c factor", "bare,1", "sod,0.5"), "'cover' and 'c factor'"),
        (("cover,practice,efficiency", "bare,trap,0.2", "sod"), "'practice' and 'efficiency'"),
        (("cover,efficiency (%)", "bare,1", "sod"), "'1' under 'efficiency (%)'"),
        (("cover,area (acres)", "bare,2", "sod,2", "end,2"), "'area (acres)'"),
        (("cover,end date", "bare,2027-07-31", "sod,2027-09-01"), "'2027-09-01' under 'end date'"),
    ],
)
def test_a_schedule_s_column_that_cannot_be_used_is_refused_by_name(rows, words):
    assert words in refusal(read_cover_schedule, season(*rows), Notes())
