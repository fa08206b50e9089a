"""Reads the 24-hour depths from NOAA Atlas 14's precipitation frequency estimates."""

import math
import re
from pathlib import Path

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...model.settings import STORM_YEARS, Rainfall, are_storm_depths
from ...model.working_crs import WorkingCrs
from .values import read_numbers
from .worksheet import Worksheet, read_sheet

DAY = re.compile(r"24\W*(hr|hour)s?\W*", re.IGNORECASE)
PLACE = re.compile(r"(latitude|longitude)\W*?(-?\d+(?:\.\d+)?)", re.IGNORECASE)
MM_PER_INCH = 25.4
MILES_PER_DEGREE = 69
FAR_MILES = 15


def read_atlas14(path: Path, label: str, working_crs: WorkingCrs, notes: Notes) -> Rainfall:
    """Returns the depths of the 2-, 10- and 100-year storms of 24 hours, in inches.

    They are those of the first table. Any others are the bounds of its confidence interval.
    """
    sheet = read_sheet(path, label)
    row = next((n for n, cells in enumerate(sheet.rows) if DAY.fullmatch(cells[0])), None)
    headers = (n for n in reversed(range(row or 0)) if None not in _places(sheet.rows[n]))
    if row is None or (header := next(headers, None)) is None:
        raise InputError(
            "{file} has no row '24-hr' under the 2-, 10- and 100-year storms: give the CSV "
            "from NOAA's Precipitation Frequency Data Server.",
            file=label,
        )
    about = " ".join(" ".join(cells) for cells in sheet.rows[:header]).lower()
    depths_in = _depths_in(sheet, row, header, about)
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


def _places(cells: tuple[str, ...]) -> list[int | None]:
    """Returns where the storms' columns are. One series heads them 2, and the other '1/2."""
    years = [re.sub(r"^'?1/|\W*(yr|year)s?$|\.0+$", "", cell.lower()) for cell in cells]
    return [years.index(str(each)) if str(each) in years else None for each in STORM_YEARS]


def _depths_in(sheet: Worksheet, row: int, header: int, about: str) -> tuple[float, ...]:
    cells = sheet.rows[row]
    texts = [cells[at] if at and at < len(cells) else "" for at in _places(sheet.rows[header])]
    values = read_numbers(texts, sheet.separator, lambda index: sheet.where(row))
    values *= 24 if re.search(r"intensity|/h(ou)?r", about) else 1
    values /= MM_PER_INCH if re.search(r"millimet|\bmm\b", about) else 1
    return tuple(values.round(2).tolist())


def _note_distance(about: str, working_crs: WorkingCrs, label: str, notes: Notes) -> None:
    place = {name: float(degrees) for name, degrees in PLACE.findall(about)}
    if len(place) == 2:
        east = (place["longitude"] - working_crs.longitude_deg) * math.cos(
            math.radians(place["latitude"])
        )
        miles = MILES_PER_DEGREE * math.hypot(east, place["latitude"] - working_crs.latitude_deg)
        if miles > FAR_MILES:
            notes.warn(
                "{file} is for a point {miles} miles from the site: download it for the site.",
                file=label,
                miles=wording.number(miles),
            )
