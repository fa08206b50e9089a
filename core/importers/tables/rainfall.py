"""Reads rain from tables: a gauge's daily record, and NOAA Atlas 14's design storms.

A record may be NOAA's, CoCoRaHS's or that of a site's own gauge.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time, timedelta
from pathlib import Path
from statistics import median

from ... import wording
from ...errors import InputError
from ...model.dates import date_reading, time_of
from ...model.log import RainReading, RainRecord, RainUnit
from ...model.notes import Notes
from ...model.settings import STORM_YEARS, Rainfall, are_storm_depths
from ...model.working_crs import WorkingCrs
from ...text import message
from ..files import excerpt
from .columns import (
    PERCENT,
    ExpectedColumn,
    IgnorableColumns,
    TableRows,
    best_header,
    find_table,
    plain_heading,
)
from .worksheet import Worksheet, read_numbers, read_sheet

PER_INCH = {RainUnit.INCHES: 1.0, RainUnit.MILLIMETRES: 25.4, RainUnit.TENTHS: 254.0}
# CoCoRaHS exports this column in inches only.
IN_INCHES = "totalprecipamt"
OTHER_UNIT = re.compile(r"(?<![a-z])(cm|centimet\w+|hundredths|ft|feet|m)(?![a-z])")
# Wisconsin's wettest days stay under this. The others bound the median of a record's wet days.
WETTEST_IN, USUAL_IN, MAX_USUAL_IN = 12, 1, 3

DATES = ("observation date", "obs date", "obs date time", "end date time", "end date", "date time")
DEPTHS = (
    *("prcp", "total precip amt", "precipitation", "precip", "rainfall", "gauge catch", "pcpn"),
    *("daily rain", "daily rainfall", "daily precipitation", "total precip", "total precipitation"),
    *("rain gauge", "gauge", "gage", "gauge reading", "reading", "depth", "amount", "inches"),
    *("in", "mm", "millimetres", "millimeters", "rain inches", "data value", "value"),
)
TIMES = (
    *("observation time", "obs time", "time of observation", "time read", "reading time"),
    *("rain ended", "end time"),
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
GAUGE_COLUMNS = (
    ExpectedColumn("date", (*DATES, "day")),
    ExpectedColumn("rain", DEPTHS, misleads=NO_DAILY_TOTAL, holds=message("each day's own depth")),
    ExpectedColumn(
        "time",
        TIMES,
        False,
        misleads=r"start|beg[ai]n|utc|gmt|\bz\b|hours|hrs|\bmin",
        holds=message("the local time by which the rain had ended"),
    ),
    ExpectedColumn("station", ("station number", "station id", "id"), False),
    ExpectedColumn("station name", ("name",), False, is_offered=False),
    ExpectedColumn("unit", ("units",), False),
    ExpectedColumn("start date", is_required=False, is_offered=False),
    # GHCN's flags, its total of several days with their number, and what a row measures.
    ExpectedColumn("prcp attributes", ("attributes",), False, is_offered=False),
    *(
        ExpectedColumn(name, (), False, is_offered=False)
        for name in ("m flag", "q flag", "mdpr", "dapr")
    ),
    ExpectedColumn("element", ("datatype",), False, is_offered=False),
)
TRACE = re.compile(r"t|tr\.?|trace|< ?0?[.,]01", re.IGNORECASE)
MISSING = re.compile(r"|m|s|#?n/?a|nan|null|missing|no data|[-*?\u2013\u2014]+", re.IGNORECASE)
STARTS_AS_NUMBER = re.compile(r"[-+<]? ?[.,]?\d")
MISSING_CODES = (99.99, 999.9, 999.99, 9999, 9999.9, 99999)
# After a number: its unit, or A for a total since the last reading.
SUFFIX = re.compile(r'(?<=\d) ?(a|in\.?|inch|inches|"|mm)$', re.IGNORECASE)
MAX_INCHES = 40
MAX_DAYS_IN_TOTAL = 366
STATIONS_NAMED = 5

ROW_OF_24_HOURS = re.compile(r"24\W*(hr|hour)s?\W*", re.IGNORECASE)
ATLAS_PLACE = re.compile(r"(latitude|longitude)\W*?(-?\d+(?:\.\d+)?)", re.IGNORECASE)
MILES_PER_DEGREE = 69
FAR_MILES = 15


def read_rain_record(sheet: Worksheet, unit: RainUnit, station: str, notes: Notes) -> RainRecord:
    """Returns one station's readings in inches, each with the days that it covers.

    A trace counts as 0. A reading that is missing, or that failed GHCN's checks, is left out.
    """
    table = find_table(sheet := _with_totals(_headed(sheet)), GAUGE_COLUMNS, notes, _remarks(sheet))
    records = _of_station(_of_rain(table), station, notes)
    days, times = _days(records), _times(records)
    daily, suffixes = _depths(records, "rain")
    totals, _ = _depths(records, "mdpr")
    depths = [total if depth is None else depth for depth, total in zip(daily, totals, strict=True)]
    per_inch = PER_INCH[_rain_unit(records, depths, suffixes, unit, notes)]
    starts, counts, flags = records.dates("start date"), records.numbers("dapr"), _flags(records)
    found: dict[tuple[date, date], tuple[float, time | None]] = {}
    previous = min(days) - timedelta(1)
    for index in sorted(range(len(records)), key=days.__getitem__):
        day, (measured, quality) = days[index], flags[index]
        first, depth = starts[index] or day, daily[index]
        if (total := totals[index]) is not None:
            length = min(max(int(counts[index] or 1), 1), MAX_DAYS_IN_TOTAL)
            first, depth = day - timedelta(length - 1), total
        # P is "missing, presumed zero", and any flag of quality is a check that it failed.
        elif measured == "P" or quality:
            continue
        elif measured == "A" or suffixes[index] == "a":
            first = min(previous + timedelta(1), day)
        if depth is None:
            continue
        if not 0 <= (day - first).days <= MAX_DAYS_IN_TOTAL:
            remedy = message("end a total within a year after its start")
            raise records.refusal(index, "date", remedy)
        if depth / per_inch > MAX_INCHES:
            remedy = message("correct it, or give the right {RAIN_UNIT}")
            raise records.refusal(index, "rain", remedy)
        if found.setdefault((first, day), (depth, times[index])) != (depth, times[index]):
            raise records.refusal(index, "date", message("give that day one total, not two"))
        previous = day
    readings = (RainReading(*span, depth / per_inch, at) for span, (depth, at) in found.items())
    return RainRecord(tuple(readings), min(days))


def read_atlas14(path: Path, label: str, working_crs: WorkingCrs, notes: Notes) -> Rainfall:
    """Returns the depths of the 2-, 10- and 100-year storms of 24 hours, in inches.

    They are those of the first table. Any others are the bounds of its confidence interval.
    """
    sheet = read_sheet(path, label)
    row = next(
        (n for n, cells in enumerate(sheet.rows) if ROW_OF_24_HOURS.fullmatch(cells[0])), None
    )
    headers = (n for n in reversed(range(row or 0)) if None not in _storm_columns(sheet.rows[n]))
    if row is None or (header := next(headers, None)) is None:
        raise InputError(
            "{file} has no row '24-hr' under the 2-, 10- and 100-year storms: give the CSV "
            "from NOAA's Precipitation Frequency Data Server.",
            file=label,
        )
    about = " ".join(" ".join(cells) for cells in sheet.rows[:header]).lower()
    depths_in = _storm_depths_in(sheet, row, header, about)
    if not are_storm_depths(depths_in):
        raise InputError(
            "{line} has depths that do not grow from the 2- to the 100-year storm, or are not "
            "inches: download the file again.",
            line=sheet.where(row),
        )
    if "annual max" in about:
        notes.warn(
            "{file} is of the annual-maximum series, whose 2-year depth is lower: design "
            "usually takes the partial-duration series.",
            file=label,
        )
    _note_distance(about, working_crs, label, notes)
    return Rainfall(depths_in, f"NOAA Atlas 14, {path.name}")


def _rain_unit(
    records: TableRows,
    depths: Sequence[float | None],
    suffixes: Sequence[str],
    given: RainUnit,
    notes: Notes,
) -> RainUnit:
    table, heading = records.sheet.label, records.heading("rain")
    words = {heading, *records.texts("unit"), *suffixes}
    stated = {unit for word in words if (unit := _unit_named(word.lower()))}
    if len(stated) > 1 or any(OTHER_UNIT.search(word.lower()) for word in words):
        raise InputError(
            "{table} has more than one unit, or one that is not known: give all its rain in "
            "inches, or all in millimetres.",
            table=table,
        )
    if given is not RainUnit.DETECT:
        if stated - {given}:
            notes.warn(
                "{table} says that it is in {stated}, and was read in {unit}, as {RAIN_UNIT} asks.",
                table=table,
                stated=wording.uncapitalized(stated.pop().value),
                unit=wording.uncapitalized(given.value),
            )
        return given
    wet = [depth for depth in depths if depth]
    if stated or not wet or plain_heading(heading) == IN_INCHES:
        return stated.pop() if stated else RainUnit.INCHES
    unit, is_clear = _unit_from_depths(records, depths, wet)
    text = message(
        "{table} names no unit, and is taken to be in {unit}, since its wettest day has {most}. "
        "If that is wrong, choose the unit ({RAIN_UNIT}).",
        table=table,
        unit=wording.uncapitalized(unit.value),
        most=wording.trimmed(max(wet)),
    )
    (notes.assume if is_clear else notes.warn)(text)
    return unit


def _unit_named(text: str) -> RainUnit | None:
    if re.search(r"(?<![a-z])mm(?![a-z])|millimet|(rain|fall|precip|prcp)mm", text):
        is_tenths = re.search(r"tenth|0[.,]1|1/10|10th", text)
        return RainUnit.TENTHS if is_tenths else RainUnit.MILLIMETRES
    return RainUnit.INCHES if re.search(r'(?<![a-z])in\W*$|inch|"', text) else None


def _unit_from_depths(
    records: TableRows, depths: Sequence[float | None], wet: list[float]
) -> tuple[RainUnit, bool]:
    """Returns the likely unit, and whether the depths leave little doubt of it."""
    has_hundredths = any(not math.isclose(depth, round(depth, 1), abs_tol=1e-4) for depth in wet)
    if has_hundredths and median(wet) <= USUAL_IN:
        if max(wet) > WETTEST_IN:
            # One slip must not turn all the other inches into millimetres, and hide their rain.
            remedy = message("correct it, or choose the unit ({RAIN_UNIT})")
            raise records.refusal(depths.index(max(wet)), "rain", remedy)
        return RainUnit.INCHES, True
    is_ghcn = plain_heading(records.heading("rain")) == "prcp" or "element" in records.header.places
    is_whole = all(map(float.is_integer, wet)) and "." not in "".join(records.texts("rain"))
    if is_ghcn and is_whole and (max(wet) > WETTEST_IN or "station" in records.header.places):
        return RainUnit.TENTHS, False
    if max(wet) > WETTEST_IN or median(wet) > MAX_USUAL_IN:
        return RainUnit.MILLIMETRES, False
    return RainUnit.INCHES, False


def _remarks(sheet: Worksheet) -> IgnorableColumns:
    """Neither words nor the answer to a question can be a depth of rain."""
    header = best_header(sheet, GAUGE_COLUMNS)
    place = header.places.get("rain")
    is_download = any(name in header.places for name in ("element", "station")) or (
        place is not None and plain_heading(sheet.rows[header.index][place]) in AGENCY_DEPTHS
    )

    def is_one(heading: str, cells: Sequence[str]) -> bool:
        return is_download or "?" in heading or not any(map(STARTS_AS_NUMBER.match, cells))

    return IgnorableColumns(REMARK_HEADINGS, is_one)


def _times(records: TableRows) -> list[time | None]:
    """Midnight in a date is how programs write a whole day, and so is no time of reading."""
    times = []
    for text, day in zip(records.texts("time"), records.texts("date"), strict=True):
        at = time_of(re.sub(r"^(\d?\d)(\d\d)$", r"\1:\2", text) or day)
        times.append(None if at == time.min else at)
    return times


def _headed(sheet: Worksheet) -> Worksheet:
    """A gauge's two columns need no headings."""
    top = sheet.rows[0] if sheet.rows else ()
    if len(top) != 2 or not date_reading(top[0]).is_date:
        return sheet
    rows, numbers = [("date", "rain"), *sheet.rows], [0, *sheet.line_numbers]
    return replace(sheet, rows=rows, line_numbers=numbers)


def _with_totals(sheet: Worksheet) -> Worksheet:
    """Lines up CoCoRaHS's multi-day export, where it is pasted below its daily one.

    Without its own headings, its StartDate and EndDateTime fall under the date and the time.
    """
    daily = best_header(sheet, GAUGE_COLUMNS)
    if daily.missing or "start date" in daily.places:
        return sheet
    headings, places = sheet.rows[daily.index], daily.places
    if plain_heading(headings[places["date"]]) != "observationdate":
        return sheet
    own, rows = places, [*sheet.rows[: daily.index], ("StartDate", *headings)]
    for row in sheet.rows[daily.index + 1 :]:
        if plain_heading(row[0]) in ("startdate", "observationdate"):
            own = best_header(replace(sheet, rows=[row]), GAUGE_COLUMNS).places
            rows.append(rows[daily.index])
            continue
        cells = {name: row[place] for name, place in own.items() if place < len(row)}
        if date_reading(cells.get("time", "")).is_date:
            cells |= {"start date": cells.get("date", ""), "date": cells["time"], "time": ""}
        lined_up = dict(enumerate(row)) if own == places else {}
        lined_up |= {place: cells.get(name, "") for name, place in places.items()}
        in_order = (lined_up.get(place, "") for place in range(max(lined_up) + 1))
        rows.append((cells.get("start date", ""), *in_order))
    return replace(sheet, rows=rows)


def _only(records: TableRows, name: str, text: str) -> TableRows:
    rows = zip(records.indexes, records.texts(name), strict=True)
    return replace(records, indexes=[at for at, each in rows if each.upper() == text.upper()])


def _of_rain(records: TableRows) -> TableRows:
    if "element" not in records.header.places:
        return records
    if not (kept := _only(records, "element", "PRCP")):
        raise records.refusal(0, "element", message("export the precipitation, PRCP"))
    return kept


def _of_station(records: TableRows, wanted: str, notes: Notes) -> TableRows:
    # A column that is headed just "name" or "id" may hold the observers, or the rows' numbers.
    column = next((name for name in ("station", "station name") if _is_station(records, name)), "")
    names = dict(zip(records.texts(column), records.texts("station name"), strict=True))
    names.pop("", None)
    if not names and wanted:
        notes.warn("{table} names no station: {STATION} was not used.", table=records.sheet.label)
    if not names or (len(names) == 1 and not wanted):
        return records
    word = wanted.casefold()
    fits = [key for key, name in names.items() if word in (key.casefold(), name.casefold())]
    fits = fits or [key for key, name in names.items() if word in f"{key} {name}".casefold()]
    if wanted and len(fits) == 1:
        return _only(records, column, fits[0])
    titles = [excerpt(key if name in ("", key) else f"{key} {name}") for key, name in names.items()]
    raise InputError(
        "{table} has the rain of {stations}: name one of them as the station ({STATION}).",
        table=records.sheet.label,
        stations=wording.listed(wording.first_few(titles, STATIONS_NAMED)),
    )


def _is_station(records: TableRows, name: str) -> bool:
    is_ghcn_id = any(re.fullmatch(r"[A-Z]{2}\w{9}", text) for text in records.texts(name)[:1])
    return "station" in records.heading(name).lower() or (name == "station" and is_ghcn_id)


def _days(records: TableRows) -> list[date]:
    days = records.dates("date")
    if None in days:
        raise records.refusal(days.index(None), "rain", message("give the row its date"))
    return [day for day in days if day]


def _depths(records: TableRows, name: str) -> tuple[list[float | None], list[str]]:
    """Returns depths in the table's own unit, or None if missing, and what follows each number."""
    cells = records.texts(name)
    suffixes = [found[1].lower() if (found := SUFFIX.search(cell)) else "" for cell in cells]
    texts = ["0" if TRACE.fullmatch(cell) else SUFFIX.sub("", cell) for cell in cells]
    numbers = read_numbers(texts, records.sheet.separator, records.where).tolist()
    for index, (text, number) in enumerate(zip(texts, numbers, strict=True)):
        if math.isnan(number) and not MISSING.fullmatch(text):
            remedy = message("write a depth, T for a trace, or nothing if it is not known")
            raise records.refusal(index, name, remedy)
    return [n if n >= 0 and n not in MISSING_CODES else None for n in numbers], suffixes


def _flags(records: TableRows) -> list[tuple[str, str]]:
    """Returns GHCN's flags of measurement and of quality."""
    columns = (records.texts(name) for name in ("prcp attributes", "m flag", "q flag"))
    flags = []
    for together, measured, quality in zip(*columns, strict=True):
        first, second, *_ = (*map(str.strip, together.split(",")), "")
        flags.append((measured or first, quality or second))
    return flags


def _storm_columns(cells: tuple[str, ...]) -> list[int | None]:
    """Returns where the storms' columns are. One series heads them 2, and the other '1/2."""
    years = [re.sub(r"^'?1/|\W*(yr|year)s?$|\.0+$", "", cell.lower()) for cell in cells]
    return [years.index(str(each)) if str(each) in years else None for each in STORM_YEARS]


def _storm_depths_in(sheet: Worksheet, row: int, header: int, about: str) -> tuple[float, ...]:
    cells = sheet.rows[row]
    texts = [
        cells[at] if at and at < len(cells) else "" for at in _storm_columns(sheet.rows[header])
    ]
    values = read_numbers(texts, sheet.separator, lambda index: sheet.where(row))
    values *= 24 if re.search(r"intensity|/h(ou)?r", about) else 1
    values /= PER_INCH[RainUnit.MILLIMETRES] if re.search(r"millimet|\bmm\b", about) else 1
    return tuple(values.round(2).tolist())


def _note_distance(about: str, working_crs: WorkingCrs, label: str, notes: Notes) -> None:
    place = {name: float(degrees) for name, degrees in ATLAS_PLACE.findall(about)}
    if len(place) == 2:
        north_deg = place["latitude"] - working_crs.latitude_deg
        east_deg = place["longitude"] - working_crs.longitude_deg
        east_deg *= math.cos(math.radians(place["latitude"]))
        miles = MILES_PER_DEGREE * math.hypot(east_deg, north_deg)
        if miles > FAR_MILES:
            notes.warn(
                "{file} is for a point {miles} miles from the site: download it for the site.",
                file=label,
                miles=wording.number(miles),
            )
