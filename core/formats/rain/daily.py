"""Finds one station's readings in a table."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, time, timedelta

from ... import wording
from ...errors import InputError
from ...model.dates import spelling_of, time_of
from ...model.notes import Notes
from ...model.rain import RainRecord, RainUnit, Reading
from ...text import say
from ..tables import Records, Remarks, Sheet, Wanted, find_table
from ..tables.header import PERCENT, best_header, plain
from ..tables.numbers import read_numbers
from ..text_file import excerpt
from .units import PER_INCH, unit_of

DATES = ("observation date", "obs date", "obs date time", "end date time", "end date", "date time")
DEPTHS = (
    *("prcp", "total precip amt", "precipitation", "precip", "rainfall", "gauge catch", "pcpn"),
    *("daily rain", "daily rainfall", "daily precipitation", "total precip", "total precipitation"),
    *("rain gauge", "gauge", "gage", "gauge reading", "reading", "depth", "amount", "inches"),
    *("in", "mm", "millimetres", "millimeters", "rain inches", "data value", "value"),
)
TIMES = (
    "observation time",
    "obs time",
    "time of observation",
    "time read",
    "reading time",
    "rain ended",
    "end time",
)
NO_DAILY_TOTAL = (
    rf"{PERCENT}|cumul|running|to date|[my]td|season|month|week|/ ?h|per hour|rate\b|intensity|"
    r"duration|y/n|yes|[01]/[01]\b|[01] ?=|flag|forecast|normal|averag|avg|mean|chance|snow"
)
# The headings of the rain in NOAA's and CoCoRaHS's downloads, which hold much else.
AGENCY_DEPTHS = ("prcp", "totalprecipamt", "gaugecatch", "pcpn", "datavalue")
REMARK_HEADINGS = (
    r"year|month|day|weekday|dayof\w+|doy|week|\w*temp\w*|t(max|min|avg)|high|low|wind\w*|"
    r"humidity|[hcg]dd|\w*snow\w*|weather|sky|lat\w*|lon\w*|elev\w*|inspect\w+|"
    r"(cumulative|running|month|week|season|year|[my]td)\w*"
)
COLUMNS = (
    Wanted("date", (*DATES, "day")),
    Wanted("rain", DEPTHS, misleads=NO_DAILY_TOTAL, holds=say("each day's own depth")),
    Wanted(
        "time",
        TIMES,
        False,
        misleads=r"start|beg[ai]n|utc|gmt|\bz\b|hours|hrs|\bmin",
        holds=say("the local time by which the rain had ended"),
    ),
    Wanted("station", ("station number", "station id", "id"), False),
    Wanted("station name", ("name",), False, is_offered=False),
    Wanted("unit", ("units",), False),
    Wanted("start date", is_required=False, is_offered=False),
    # GHCN's flags, its total of several days with their number, and what a row measures.
    Wanted("prcp attributes", ("attributes",), False, is_offered=False),
    *(Wanted(name, (), False, is_offered=False) for name in ("m flag", "q flag", "mdpr", "dapr")),
    Wanted("element", ("datatype",), False, is_offered=False),
)
TRACE = re.compile(r"t|tr\.?|trace|< ?0?[.,]01", re.IGNORECASE)
MISSING = re.compile(r"|m|s|#?n/?a|nan|null|missing|no data|[-*?\u2013\u2014]+", re.IGNORECASE)
STARTS_AS_NUMBER = re.compile(r"[-+<]? ?[.,]?\d")
MISSING_CODES = (99.99, 999.9, 999.99, 9999, 9999.9, 99999)
# After a number: its unit, or A for a total since the last reading.
SUFFIX = re.compile(r'(?<=\d) ?(a|in\.?|inch|inches|"|mm)$', re.IGNORECASE)
MOST_INCHES = 40
MOST_DAYS_IN_TOTAL = 366
STATIONS_NAMED = 5


def rain_in(sheet: Sheet, unit: RainUnit, station: str, notes: Notes) -> RainRecord:
    table = find_table(sheet := _with_totals(_headed(sheet)), COLUMNS, notes, _remarks(sheet))
    records = _of_station(_of_rain(table), station, notes)
    days, times = _days(records), _times(records)
    daily, suffixes = _depths(records, "rain")
    totals, _ = _depths(records, "mdpr")
    depths = [total if depth is None else depth for depth, total in zip(daily, totals, strict=True)]
    per_inch = PER_INCH[unit_of(records, depths, suffixes, unit, notes)]
    starts, counts, flags = records.dates("start date"), records.numbers("dapr"), _flags(records)
    found: dict[tuple[date, date], tuple[float, time | None]] = {}
    previous = min(days) - timedelta(1)
    for index in sorted(range(len(records)), key=days.__getitem__):
        day, (measured, quality) = days[index], flags[index]
        first, depth = starts[index] or day, daily[index]
        if (total := totals[index]) is not None:
            length = min(max(int(counts[index] or 1), 1), MOST_DAYS_IN_TOTAL)
            first, depth = day - timedelta(length - 1), total
        # P is "missing, presumed zero", and any flag of quality is a check that it failed.
        elif measured == "P" or quality:
            continue
        elif measured == "A" or suffixes[index] == "a":
            first = min(previous + timedelta(1), day)
        if depth is None:
            continue
        if not 0 <= (day - first).days <= MOST_DAYS_IN_TOTAL:
            raise records.refusal(index, "date", say("end a total within a year after its start"))
        if depth / per_inch > MOST_INCHES:
            raise records.refusal(index, "rain", say("correct it, or give the right RAIN_UNIT"))
        if found.setdefault((first, day), (depth, times[index])) != (depth, times[index]):
            raise records.refusal(index, "date", say("give that day one total, not two"))
        previous = day
    readings = (Reading(*span, depth / per_inch, at) for span, (depth, at) in found.items())
    return RainRecord(tuple(readings), min(days))


def _remarks(sheet: Sheet) -> Remarks:
    """Neither words nor the answer to a question can be a depth of rain."""
    header = best_header(sheet, COLUMNS)
    place = header.places.get("rain")
    is_download = any(name in header.places for name in ("element", "station")) or (
        place is not None and plain(sheet.rows[header.index][place]) in AGENCY_DEPTHS
    )

    def is_one(heading: str, cells: Sequence[str]) -> bool:
        return is_download or "?" in heading or not any(map(STARTS_AS_NUMBER.match, cells))

    return Remarks(REMARK_HEADINGS, is_one)


def _times(records: Records) -> list[time | None]:
    """Midnight in a date is how programs write a whole day, and so is no time of reading."""
    times = []
    for text, day in zip(records.texts("time"), records.texts("date"), strict=True):
        at = time_of(re.sub(r"^(\d?\d)(\d\d)$", r"\1:\2", text) or day)
        times.append(None if at == time.min else at)
    return times


def _headed(sheet: Sheet) -> Sheet:
    """A gauge's two columns need no headings."""
    top = sheet.rows[0] if sheet.rows else ()
    if len(top) != 2 or not spelling_of(top[0]).is_date:
        return sheet
    rows, numbers = [("date", "rain"), *sheet.rows], [0, *sheet.line_numbers]
    return replace(sheet, rows=rows, line_numbers=numbers)


def _with_totals(sheet: Sheet) -> Sheet:
    """Lines up CoCoRaHS's multi-day export, where it is pasted below its daily one.

    Without its own headings, its StartDate and EndDateTime fall under the date and the time.
    """
    daily = best_header(sheet, COLUMNS)
    if daily.missing or "start date" in daily.places:
        return sheet
    headings, places = sheet.rows[daily.index], daily.places
    if plain(headings[places["date"]]) != "observationdate":
        return sheet
    own, rows = places, [*sheet.rows[: daily.index], ("StartDate", *headings)]
    for row in sheet.rows[daily.index + 1 :]:
        if plain(row[0]) in ("startdate", "observationdate"):
            own = best_header(replace(sheet, rows=[row]), COLUMNS).places
            rows.append(rows[daily.index])
            continue
        cells = {name: row[place] for name, place in own.items() if place < len(row)}
        if spelling_of(cells.get("time", "")).is_date:
            cells |= {"start date": cells.get("date", ""), "date": cells["time"], "time": ""}
        lined_up = dict(enumerate(row)) if own == places else {}
        lined_up |= {place: cells.get(name, "") for name, place in places.items()}
        in_order = (lined_up.get(place, "") for place in range(max(lined_up) + 1))
        rows.append((cells.get("start date", ""), *in_order))
    return replace(sheet, rows=rows)


def _only(records: Records, name: str, text: str) -> Records:
    rows = zip(records.indexes, records.texts(name), strict=True)
    return replace(records, indexes=[at for at, each in rows if each.upper() == text.upper()])


def _of_rain(records: Records) -> Records:
    if "element" not in records.header.places:
        return records
    if not (kept := _only(records, "element", "PRCP")):
        raise records.refusal(0, "element", say("export the precipitation, PRCP"))
    return kept


def _of_station(records: Records, wanted: str, notes: Notes) -> Records:
    # A column that is headed just "name" or "id" may hold the observers, or the rows' numbers.
    column = next((name for name in ("station", "station name") if _is_station(records, name)), "")
    names = dict(zip(records.texts(column), records.texts("station name"), strict=True))
    names.pop("", None)
    if not names and wanted:
        notes.warn(
            say("{table} names no station: STATION was not used.", table=records.sheet.label)
        )
    if not names or (len(names) == 1 and not wanted):
        return records
    word = wanted.casefold()
    fits = [key for key, name in names.items() if word in (key.casefold(), name.casefold())]
    fits = fits or [key for key, name in names.items() if word in f"{key} {name}".casefold()]
    if wanted and len(fits) == 1:
        return _only(records, column, fits[0])
    titles = [excerpt(key if name in ("", key) else f"{key} {name}") for key, name in names.items()]
    if len(titles) > STATIONS_NAMED:
        titles[STATIONS_NAMED:] = [say("{count} more", count=len(titles) - STATIONS_NAMED)]
    raise InputError(
        say(
            "{table} has the rain of {stations}: name one of them as the station (STATION).",
            table=records.sheet.label,
            stations=wording.listed(titles),
        )
    )


def _is_station(records: Records, name: str) -> bool:
    is_ghcn_id = any(re.fullmatch(r"[A-Z]{2}\w{9}", text) for text in records.texts(name)[:1])
    return "station" in records.heading(name).lower() or (name == "station" and is_ghcn_id)


def _days(records: Records) -> list[date]:
    days = records.dates("date")
    if None in days:
        raise records.refusal(days.index(None), "rain", say("give the row its date"))
    return [day for day in days if day]


def _depths(records: Records, name: str) -> tuple[list[float | None], list[str]]:
    """In the table's own unit, and None where it is missing; and what follows each number."""
    cells = records.texts(name)
    suffixes = [found[1].lower() if (found := SUFFIX.search(cell)) else "" for cell in cells]
    texts = ["0" if TRACE.fullmatch(cell) else SUFFIX.sub("", cell) for cell in cells]
    numbers = read_numbers(texts, records.sheet.separator, records.where).tolist()

    def checked() -> Iterator[float | None]:
        for index, (text, number) in enumerate(zip(texts, numbers, strict=True)):
            if math.isnan(number) and not MISSING.fullmatch(text):
                remedy = say("write a depth, T for a trace, or nothing if it is not known")
                raise records.refusal(index, name, remedy)
            yield number if number >= 0 and number not in MISSING_CODES else None

    return list(checked()), suffixes


def _flags(records: Records) -> list[tuple[str, str]]:
    """GHCN's flags of measurement and of quality."""
    columns = (records.texts(name) for name in ("prcp attributes", "m flag", "q flag"))
    flags = []
    for together, measured, quality in zip(*columns, strict=True):
        first, second, *_ = (*map(str.strip, together.split(",")), "")
        flags.append((measured or first, quality or second))
    return flags
