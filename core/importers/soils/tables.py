"""Reads SSURGO's tables into data frames, from text files, a GeoPackage or a geodatabase.

Each frame has the columns of `SSURGO_TABLES`. Numbers are floats, and NaN where they are blank.
The rest is text, and "" where it is blank.
"""

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import pandas as pd

from ... import wording
from ...errors import InputError
from ...text import message
from .. import geopackage_screening
from ..archives import ArchiveMember
from ..files import decode_text, excerpt
from .download import SSURGO_TABLES, SsurgoTable, is_geodatabase, opened_with

# This file lists the columns of the download's own tables.
CATALOGUE = "mstabcol.txt"
# The largest that each number can be. None is under 0.
MAX_VALUES = {"wtdepannmin": 9999, "hzdept_r": 9999, "hydclprs": 100, "comppct_r": 100}
MAX_VALUES |= {"kwfact": 1, "kffact": 1}
# A key that a spreadsheet has written as 281,658 or 281658.0 would join nothing.
KEY = "[0-9A-Za-z:]+"

SoilTables = Mapping[str, pd.DataFrame]


def read_text_tables(files: Mapping[str, ArchiveMember], label: str) -> SoilTables:
    """Reads a download's tables, which have `|` between their fields and no header."""
    catalogue: dict[str, dict[str, int]] = {}
    for _, fields in _lines(files[CATALOGUE], label) if CATALOGUE in files else ():
        with suppress(ValueError):
            name, position, column = (field.strip().lower() for field in fields[:3])
            catalogue.setdefault(name, {})[column] = int(position)
    return {
        name: _text_table(files[usual.file], _as_listed(usual, catalogue.get(name, {})), label)
        for name, usual in SSURGO_TABLES.items()
    }


def read_database_tables(path: Path, label: str) -> SoilTables:
    """Reads the tables of a geodatabase, or of a GeoPackage that has been screened."""
    tables = {}
    for name, layout in SSURGO_TABLES.items():
        read = _geodatabase_table if is_geodatabase(path) else _package_table
        stored = read(path, name, list(layout.positions))
        if missing := [f"{name}.{column}" for column in layout.positions if column not in stored]:
            raise incomplete_survey(label, missing)
        texts = {column: list(map(_as_text, values)) for column, values in stored.items()}
        table = pd.DataFrame(texts, dtype=object)
        for row, column in _impossible_cells(table):
            raise InputError(
                "{file} has a table, {table}, with '{text}' as a {column}: "
                "download it again, and leave its tables as they come.",
                file=label,
                table=name,
                text=excerpt(table.at[row, column]),
                column=column,
            )
        tables[name] = _with_numbers(table)
    return tables


def incomplete_survey(label: str, missing: list[str]) -> InputError:
    """Returns the refusal of a database that lacks some of SSURGO's tables or columns."""
    return InputError(
        "{file} is a soil survey that lacks {names}: export it again with all its "
        "tables, or choose the zip from Web Soil Survey.",
        file=label,
        names=wording.listed(missing),
    )


def _as_listed(usual: SsurgoTable, listed: Mapping[str, int]) -> SsurgoTable:
    """Returns the layout that the catalogue gives, unless that has gaps."""
    is_whole = sorted(listed.values()) == list(range(1, len(listed) + 1))
    if is_whole and usual.positions.keys() <= listed.keys():
        positions = {column: listed[column] for column in usual.positions}
        return SsurgoTable(usual.file, len(listed), positions)
    return usual


def _text_table(file: ArchiveMember, layout: SsurgoTable, label: str) -> pd.DataFrame:
    """pandas would pad a short line without a word, so `csv` splits them."""
    rows, columns = {}, list(layout.positions)
    for line, fields in _lines(file, label):
        # With a field more or less, every position after it would be another column's.
        if len(fields) != layout.width:
            cause = message("{count} fields, not {width}", count=len(fields), width=layout.width)
            raise _damaged_line(file, line, cause, label)
        row = [fields[position - 1].strip() for position in layout.positions.values()]
        # Other tools add a header.
        if list(map(str.lower, row)) != columns:
            rows[line] = row
    table = pd.DataFrame(list(rows.values()), list(rows), columns, dtype=object)
    for line, column in _impossible_cells(table):
        text = excerpt(table.at[line, column])
        cause = message("'{text}' as its {column}", text=text, column=column)
        raise _damaged_line(file, line, cause, label)
    return _with_numbers(table)


def _lines(file: ArchiveMember, label: str) -> Iterator[tuple[int, list[str]]]:
    text = io.StringIO(decode_text(file.read()), newline="")
    reader = csv.reader(text, delimiter="|", skipinitialspace=True)
    try:
        for fields in reader:
            if any(field.strip() for field in fields):
                yield reader.line_num, fields
    except csv.Error:
        cause = message("text that cannot be read")
        raise _damaged_line(file, reader.line_num, cause, label) from None


def _damaged_line(file: ArchiveMember, line: int, cause: str, label: str) -> InputError:
    return InputError(
        "{file} has a table, {table}, whose line {line} has {cause}: "
        "download it again, and leave its tables as they come.",
        file=label,
        table=file.name,
        line=line,
        cause=cause,
    )


def _package_table(path: Path, name: str, wanted: list[str]) -> pd.DataFrame:
    """SQLite reads it, since not every writer registers its tables for GDAL."""
    with geopackage_screening.connected(path) as package:
        held = {row[1].lower() for row in package.execute(f"PRAGMA table_xinfo({name})")}
        columns = [column for column in wanted if column in held]
        query = f"SELECT {', '.join(columns)} FROM {name}"  # nosec B608
        rows = package.execute(query).fetchall() if columns else []
    return pd.DataFrame(rows, columns=columns, dtype=object)


def _geodatabase_table(path: Path, name: str, wanted: list[str]) -> pd.DataFrame:
    with opened_with("OpenFileGDB", str(path)) as geodatabase:
        layer = geodatabase.GetLayerByName(name)
        held = [field.name.lower() for field in layer.schema]
        layer.SetIgnoredFields([column for column in held if column not in wanted])
        columns = [column for column in wanted if column in held]
        rows = [[row.GetField(column) for column in columns] for row in layer]
    return pd.DataFrame(rows, columns=columns, dtype=object)


def _as_text(value: object) -> str:
    """Returns a database's value as the text tables would have it."""
    if isinstance(value, float):
        # A column of single precision holds 0.32 as 0.3199999928.
        return str(int(value)) if value.is_integer() else f"{value:.6g}"
    return "" if value is None else str(value).strip()


def _impossible_cells(table: pd.DataFrame) -> Iterator[tuple[int, str]]:
    """Yields the row and the column of each key or number that no survey could hold."""
    for column, texts in table.items():
        if column.endswith("key"):
            is_possible = texts.str.fullmatch(KEY).astype(bool)
        elif column in MAX_VALUES:
            numbers = pd.to_numeric(texts, errors="coerce")
            is_possible = texts.eq("") | numbers.between(0, MAX_VALUES[column])
        else:
            continue
        yield from ((row, column) for row in table.index[~is_possible])


def _with_numbers(table: pd.DataFrame) -> pd.DataFrame:
    """`astype` rounds as Python does, which `to_numeric` does not promise."""
    numbers = table.filter(list(MAX_VALUES))
    return table.assign(**numbers.mask(numbers.eq(""), "nan").astype(float))
