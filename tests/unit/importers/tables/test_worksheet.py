"""Tables as people save them: their separators, headings, dates and numbers."""

import zipfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal

from erosion_control.core.errors import InputError
from erosion_control.core.importers.tables import worksheet as sheet_module
from erosion_control.core.importers.tables.columns import ExpectedColumn, find_table
from erosion_control.core.importers.tables.worksheet import Worksheet, read_sheet
from erosion_control.core.model.dates import read_date
from erosion_control.core.model.notes import Notes

LABEL = "The file 'x.csv' (RAIN)"
COLUMNS = (
    ExpectedColumn("date", ("observation date",)),
    ExpectedColumn("rain", ("prcp", "total precip")),
    ExpectedColumn("cover", is_required=False),
)
PLAIN = "date,rain,cover\n2027-05-01,0.25,bare soil\n2027-05-14,1234.5,más\n"
MAY_1, MAY_14 = date(2027, 5, 1), date(2027, 5, 14)


def table(content, columns=COLUMNS):
    Path("x.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return find_table(read_sheet(Path("x.csv"), LABEL), columns, Notes())


def column(*cells, separator=";"):
    """The same cells under "date" and under "rain"."""
    lines = [f'"{cell}"{separator}"{cell}"' for cell in cells]
    return table("\n".join([f"date{separator}rain", *lines]))


def values(records):
    return records.dates("date"), records.numbers("rain"), records.texts("cover")


def refused(read):
    with pytest.raises(InputError) as caught:
        read()
    return str(caught.value)


@pytest.mark.parametrize(
    "content",
    [
        *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        f"\ufeff{PLAIN}".encode("utf-16-be"),
        *(PLAIN.replace(",", separator) for separator in (";", "\t", "|", " , ", "   ")),
        *(PLAIN.replace("\n", end) for end in ("\r", "\r\n", "\r\r\n", ",,\n,,,,\n")),
        PLAIN.replace(",", ";").replace(".", ","),
        PLAIN.replace("1234.5", '"$1,234.50"').replace("bare soil", '"bare\nsoil"'),
        PLAIN.replace("bare soil", "bare\N{NO-BREAK SPACE}soil"),
        PLAIN.replace("date,rain,cover", "Observation_Date, TotalPrecip [in] ,COVER:"),
        PLAIN.replace("cover\n", "cover\n,(in),\n# a note, in passing\n") + "Total,1234.75,\n",
        PLAIN.replace("soil\n", "soil\nDate,Rain,Cover\n"),
        "Gauge 12; read at 7 am\nRain, by day\n\n" + PLAIN,
        f"```csv\n{PLAIN}```\n",
        "sep=~\n" + PLAIN.replace(",", "~"),
        'date rain (in) cover\n2027-05-01 0.25 "bare soil"\n2027-05-14 1234.5 más',
        "rain;cover;date\n0,25;bare soil;May 1, 2027\n1.234,5;más;May 14, 2027",
    ],
)
def test_every_way_of_saving_gives_the_same_table(content):
    assert values(table(content)) == ([MAY_1, MAY_14], [0.25, 1234.5], ["bare soil", "más"])


def test_records_know_their_lines_and_headings():
    records = table("Title\n\nDate,Rain\n,mm\n\n2027-05-01,\n")
    assert records.where(0) == "Line 6 of the file 'x.csv' (RAIN)"
    assert records.heading("rain") == "Rain (mm)"
    assert values(records) == ([MAY_1], [None], [""])


def test_stray_quotation_marks_swallow_no_rows():
    records = table('date,rain,cover\n2027-05-01,1,"a\n2027-05-02,2,b\n2027-05-03,3,12"\n')
    assert records.numbers("rain") == [1, 2, 3]


@pytest.mark.parametrize(
    "text",
    [
        *("2027-05-14", "2027/5/14", "2027-05-14T23:30:00-05:00", "2027-05-14 07:00 AM"),
        *("5/14/2027", "5/14/27 7:00", "14.5.2027", "14/05/2027", "14 May 2027", "May 14, 2027"),
        *("14-May-27", "14MAY2027", "Friday, May 14th, 2027", "20270514", "46521", "46521.75"),
    ],
)
def test_spellings_of_a_date(text):
    records = column(text)
    assert records.dates("date") == [MAY_14]
    assert records.notes == Notes()


def test_the_whole_column_settles_the_order_of_day_and_month():
    assert column("1/5/2027", "14/5/2027").dates("date") == [MAY_1, MAY_14]
    assert column("5/1/2027", "5/14/2027").dates("date") == [MAY_1, MAY_14]
    message = refused(lambda: column("5/14/2027", "1/5/2027", "14/5/2027").dates("date"))
    assert message.startswith("Line 4 of the file 'x.csv' (RAIN) has '14/5/2027'")


@pytest.mark.parametrize("text", ["5/1/2027", "5/1/27", "1.5.2027"])
def test_an_order_that_nothing_settles_is_stated(text):
    records = column(text)
    assert records.dates("date") == [MAY_1]
    assert all(each in records.notes.assumptions[0] for each in (f"'{text}'", "2027-05-01"))


def test_one_typed_date_is_read_as_in_a_table_unless_it_is_doubtful():
    assert read_date("May 1, 2027") == read_date("5/1/2027, weather permitting") == MAY_1
    for text in ("1.5.2027", "14/5/2027", "46521"):
        with pytest.raises(ValueError, match=text):
            read_date(text)


@pytest.mark.parametrize(
    ("separator", "cells", "numbers"),
    [
        (";", ("1,234", "0,5"), [1.234, 0.5]),
        (";", ("1.234", "0,5"), [1234, 0.5]),
        (";", ("1,234", "1,234,567"), [1234, 1234567]),
        (";", ("0.125", "1.234", "1e-2"), [0.125, 1.234, 0.01]),
        (";", ("1 234,5", "\N{MINUS SIGN}2", "80%"), [1234.5, -2, 0.8]),
        (",", ("1,234", "1.234"), [1234, 1.234]),
        ("\t", ("1.234",), [1.234]),
    ],
)
def test_the_whole_column_settles_the_decimal_mark(separator, cells, numbers):
    assert column(*cells, separator=separator).numbers("rain") == numbers


@given(st.lists(st.integers(-(10**10), 10**10), min_size=1), st.sampled_from([",.", ".,", " ,"]))
def test_numbers_survive_any_locale(cents, marks):
    cells = [f"{each / 100:,.2f}".translate(str.maketrans(",.", marks)) for each in cents]
    assert column(*cells).numbers("rain") == [each / 100 for each in cents]


def test_words_among_numbers_are_left_to_a_caller_that_expects_them():
    assert column("T", "0.5").numbers("rain", or_words=True) == [None, 0.5]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("date;rain\n2027-05-01;2\n2027-05-02;1.234", ("Line 3", "'1.234'", "1.2340 or 1234")),
        ("date\train\n2027-05-01\t1,234", ("Line 2", "'1,234'", "1,2340 or 1234")),
        ("date;rain\n2027-05-01;0.5\n2027-05-02;0,5", ("Line 3", "one decimal mark")),
        ("date,rain\n2027-05-01,0,5", ("Line 2", "more values", "'0,5'")),
        ("date rain snow\n2027-05-01 1 2\n2027-05-02 3", ("Line 3", "fewer values")),
        ("date,rain\n2027-05-01,nan", ("Line 2", "'nan' under 'rain'")),
        ("date,rain\n2027-02-30,1", ("Line 2", "'2027-02-30' under 'date'")),
        ("date,rain (in),rain (mm)\n2027-05-01,1,25", ("'rain (in)' and 'rain (mm)'",)),
        ("date,snow\n2027-05-01,1", ("no column headed 'rain'",)),
        ("date,rain\n", ("no rows",)),
        (" \n,,\n", ("is empty",)),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ("neither text nor a workbook",)),
        (b"PK\x03\x04 cut off", ("damaged",)),
        (b"\xd0\xcf\x11\xe0 cut off", ("CSV or xlsx",)),
    ],
)
def test_what_is_doubtful_is_refused_with_its_cause(content, words):
    message = refused(lambda: values(table(content)))
    assert all(word in message for word in words), message


def test_a_table_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(sheet_module, "MAX_LINES", 2)
    assert "limit of 2 lines" in refused(lambda: table(PLAIN))


def test_rows_in_memory():
    rows = [("Date", "Rain"), (None, None), (MAY_1, 1e-05), ("5/14/2027", float("nan"))]
    records = find_table(Worksheet.from_rows(rows, "The layer 'Gauge' (RAIN)"), COLUMNS, Notes())
    assert values(records) == ([MAY_1, MAY_14], [0.00001, None], ["", ""])
    assert records.where(0) == "Row 3 of the layer 'Gauge' (RAIN)"


def workbook(settings="", **sheets):
    """An xlsx file of rows by their numbers. A date is a count of days in a date's style."""

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        if isinstance(value, date):
            return f'<c r="{place}" s="1"><v>{(value - date(1899, 12, 30)).days}</v></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    names = links = ""
    with zipfile.ZipFile("x.xlsx", "w") as archive:
        for number, (name, rows) in enumerate(sheets.items(), start=1):
            names += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
            links += f'<Relationship Id="r{number}" Type="/worksheet" Target="{number}.xml"/>'
            text = ""
            for row, cells in rows.items():
                places = (f"{letter}{row}" for letter in "BCD")
                text += f'<row r="{row}">{"".join(map(cell, places, cells))}</row>'
            text = f"<worksheet><sheetData>{text}</sheetData></worksheet>"
            archive.writestr(f"xl/{number}.xml", text)
        kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"
        archive.writestr("[Content_Types].xml", f'<Types><Override ContentType="{kind}"/></Types>')
        archive.writestr(
            "xl/workbook.xml", f"<workbook>{settings}<sheets>{names}</sheets></workbook>"
        )
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
        archive.writestr("xl/styles.xml", f"<styleSheet>{styles}</styleSheet>")
    return Path("x.xlsx").read_bytes()


def test_a_workbook_is_read_from_the_sheet_that_holds_the_table():
    rows = {2: ["Gauge 12"], 4: ["Date", "Rain"], 5: [MAY_1, 1.234], 8: [MAY_14, 2]}
    records = table(workbook(Cover={1: ["Read me"]}, Daily=rows))
    assert values(records) == ([MAY_1, MAY_14], [1.234, 2], ["", ""])
    assert records.where(1) == "Row 8 of the sheet 'Daily' in the file 'x.csv' (RAIN)"
    assert records.notes == Notes()
    assert "only 'A'" in table(workbook(A=rows, B=rows)).notes.warnings[0]


def test_dates_counted_from_1904_are_not_read_four_years_early():
    rows = {1: ["Date", "Rain"], 2: [date(2023, 4, 30), 1], 3: ["2027/05/14", 1]}
    content = workbook('<workbookPr date1904="1"/>', A=rows)
    assert table(content).dates("date") == [MAY_1, MAY_14]


def test_a_damaged_sheet_is_not_read_up_to_the_damage():
    content = workbook(A={1: ["Date", "Rain"], 2: [MAY_1, 1], 3: [MAY_14, "<"]})
    assert "damaged" in refused(lambda: table(content))


def test_an_open_document_spreadsheet():
    Path("plain.csv").write_text(PLAIN, encoding="utf-8")
    with gdal.OpenEx("plain.csv", open_options=["AUTODETECT_TYPE=YES"]) as source:
        gdal.VectorTranslate("x.ods", source).Close()
    assert values(table(Path("x.ods").read_bytes())) == values(table(PLAIN))


def test_a_workbook_that_unpacks_past_the_limit_is_not_opened():
    content = bytearray(workbook(A={1: ["Date"]}))
    size_at = content.index(b"PK\x01\x02") + 24
    content[size_at : size_at + 4] = (2 * 10**9).to_bytes(4, "little")
    assert "limit of 200 MB" in refused(lambda: table(bytes(content)))


def test_real_rain_files(data):
    atlas = (data / "rain" / "atlas14_ann_arbor.csv").read_bytes()
    rows = table(atlas, [ExpectedColumn("by duration for ARI"), ExpectedColumn("2")])
    # The estimates come first, and then the two bounds of their confidence interval.
    assert rows.texts("by duration for ARI").count("24-hr:") == 3
    assert (
        rows.numbers("2", or_words=True)[rows.texts("by duration for ARI").index("24-hr:")] == 2.35
    )

    daily = (data / "rain" / "milwaukee_daily.csv").read_bytes()
    days = table(daily).dates("date")
    assert (days[0], len(days)) == (date(2023, 1, 1), len(daily.splitlines()) - 1)
