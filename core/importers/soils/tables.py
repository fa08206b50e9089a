"""Reads SSURGO's tables from text files, a GeoPackage or a geodatabase."""

import csv
import io
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ... import wording
from ...errors import InputError
from ...text import message
from ..archives import ArchiveMember
from ..files import encoding_of, excerpt

Record = Mapping[str, str]
CATALOGUE = "mstabcol.txt"
"""Lists the columns of the download's own tables."""


MAP = "mupolygon"
# With the map come the survey's outline, spot symbols and raster, which are no part of a plan.
SURVEY_LAYERS = re.compile(
    rf"{MAP}|sapolygon|(mu|feat)(line|point)|(mapunit|mu)raster\w*", re.IGNORECASE
)


@dataclass(frozen=True)
class SsurgoTable:
    file: str
    width: int
    positions: Mapping[str, int]
    """Of the columns that are read, counted from 1."""


# As of SSURGO 2.3.
LAYOUTS = {
    "mapunit": SsurgoTable("mapunit.txt", 24, {"musym": 1, "muname": 2, "mukey": 24}),
    "muaggatt": SsurgoTable(
        "muaggatt.txt", 40, {"wtdepannmin": 7, "hydgrpdcd": 18, "hydclprs": 38, "mukey": 40}
    ),
    "component": SsurgoTable(
        "comp.txt",
        109,
        {"comppct_r": 2, "compname": 4, "compkind": 5, "majcompflag": 6, "hydgrp": 80}
        | {"mukey": 108, "cokey": 109},
    ),
    "chorizon": SsurgoTable(
        "chorizon.txt",
        171,
        {"hzname": 1, "desgnmaster": 3, "hzdept_r": 7, "kwfact": 112, "kffact": 113}
        | {"cokey": 170, "chkey": 171},
    ),
    "chtexturegrp": SsurgoTable(
        "chtexgrp.txt", 6, {"texture": 1, "rvindicator": 3, "texdesc": 4, "chkey": 5}
    ),
}
# The largest that each number can be. None is under 0.
MOST = {"wtdepannmin": 9999, "hzdept_r": 9999, "hydclprs": 100, "comppct_r": 100}
MOST |= {"kwfact": 1, "kffact": 1}
# A key that a spreadsheet has written as 281,658 or 281658.0 would join nothing.
KEY = re.compile("[0-9A-Za-z:]+")


class SoilTables:
    def __init__(self, files: Mapping[str, ArchiveMember], label: str) -> None:
        self._files, self._label = files, label
        self._catalogue: dict[str, dict[str, int]] = {}
        for _, fields in self._lines(CATALOGUE) if CATALOGUE in files else ():
            with suppress(ValueError):
                table, position, column = (field.strip().lower() for field in fields[:3])
                self._catalogue.setdefault(table, {})[column] = int(position)

    def records(self, table: str) -> Iterator[Record]:
        layout = self._layout(table)
        for line, fields in self._lines(layout.file):
            # With a field more or less, every position after it would be another column's.
            if len(fields) != layout.width:
                cause = message(
                    "{count} fields, not {width}", count=len(fields), width=layout.width
                )
                raise self._damaged(layout.file, line, cause)
            record = {name: fields[place - 1].strip() for name, place in layout.positions.items()}
            if all(name == text.lower() for name, text in record.items()):
                continue  # A header, which other tools add.
            for name, text in record.items():
                if not is_possible(name, text):
                    cause = message("'{text}' as its {column}", text=excerpt(text), column=name)
                    raise self._damaged(layout.file, line, cause)
            yield record

    def _layout(self, table: str) -> SsurgoTable:
        usual, listed = LAYOUTS[table], self._catalogue.get(table, {})
        is_whole = sorted(listed.values()) == list(range(1, len(listed) + 1))
        if is_whole and usual.positions.keys() <= listed.keys():
            return SsurgoTable(
                usual.file, len(listed), {name: listed[name] for name in usual.positions}
            )
        return usual

    def _lines(self, file: str) -> Iterator[tuple[int, list[str]]]:
        stored = self._files[file].read()
        text = stored.decode(encoding_of(stored), errors="replace")
        reader = csv.reader(io.StringIO(text, newline=""), delimiter="|", skipinitialspace=True)
        try:
            for fields in reader:
                if any(field.strip() for field in fields):
                    yield reader.line_num, fields
        except csv.Error:
            raise self._damaged(
                file, reader.line_num, message("text that cannot be read")
            ) from None

    def _damaged(self, file: str, line: int, cause: str) -> InputError:
        return InputError(
            message(
                "{file} has a table, {table}, whose line {line} has {cause}: "
                "download it again, and leave its tables as they come.",
                file=self._label,
                table=file,
                line=line,
                cause=cause,
            )
        )


def is_possible(column: str, text: str) -> bool:
    """Whether a key or a number is one that a survey could hold."""
    if column.endswith("key"):
        return bool(KEY.fullmatch(text))
    if not text or column not in MOST:
        return True
    with suppress(ValueError):
        return 0 <= float(text) <= MOST[column]
    return False


def is_geodatabase(path: Path) -> bool:
    """Tells whether it is the folder of a file geodatabase."""
    return path.suffix.lower() == ".gdb" and path.is_dir()


def tables_in(path: Path) -> dict[str, str]:
    """Returns the tables of a GeoPackage or a geodatabase by their names in lower case."""
    from .. import geopackage_screening

    if is_geodatabase(path):
        with suppress(OSError), _geodatabase(path) as dataset:
            layers = map(dataset.GetLayer, range(dataset.GetLayerCount()))
            return {layer.GetName().lower(): layer.GetName() for layer in layers}
    if path.suffix.lower() == ".gpkg" and path.is_file():
        with suppress(OSError, sqlite3.Error), geopackage_screening.connected(path) as package:
            query = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
            return {name.lower(): name for (name,) in package.execute(query)}
    return {}


def is_soil_package(path: Path) -> bool:
    """Whether it has the soil map and all the tables that are read."""
    return tables_in(path).keys() >= {MAP, *LAYOUTS}


def other_layers(path: Path) -> set[str]:
    """Returns the layers and rasters that someone has put into a survey's GeoPackage."""
    from .. import geopackage_screening

    with suppress(sqlite3.Error), geopackage_screening.connected(path) as package:
        query = "SELECT table_name FROM gpkg_contents WHERE data_type != 'attributes'"
        return {name for (name,) in package.execute(query) if not SURVEY_LAYERS.fullmatch(name)}
    return set()


@contextmanager
def copied_tables(geodatabase: Path) -> Iterator[sqlite3.Connection]:
    """Gives a database in memory that has the columns that are read of a geodatabase's tables."""
    with closing(sqlite3.connect(":memory:")) as copy:
        with _geodatabase(geodatabase) as dataset:
            for table, layout in LAYOUTS.items():
                if (layer := dataset.GetLayerByName(table)) is None:
                    continue
                held = [field.name for field in layer.schema]
                columns = [name for name in held if name.lower() in layout.positions] or held[:1]
                layer.SetIgnoredFields([name for name in held if name not in columns])
                names = ", ".join(n if n.lower() in layout.positions else "other" for n in columns)
                copy.execute(f"CREATE TABLE {table} ({names})")
                copy.executemany(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})",  # nosec B608
                    ([row.GetField(name) for name in columns] for row in layer),
                )
        yield copy


@contextmanager
def _geodatabase(path: Path) -> Iterator[Any]:
    from osgeo import gdal

    from ...terrain.gdal_support import gdal_errors

    with (
        gdal_errors(),
        gdal.quiet_errors(),
        gdal.OpenEx(str(path), gdal.OF_VECTOR, allowed_drivers=["OpenFileGDB"]) as dataset,
    ):
        yield dataset


class PackageTables:
    """The survey's tables, read by SQLite, since not every writer registers them for GDAL."""

    def __init__(self, package: sqlite3.Connection, tables: dict[str, str], label: str) -> None:
        self._package, self._label = package, label
        if missing := [table for table in (MAP, *LAYOUTS) if table not in tables]:
            raise self._lacks(wording.listed(missing))

    def records(self, table: str) -> Iterator[Record]:
        """Yields the columns that are read, as the text tables would have them."""
        columns = list(LAYOUTS[table].positions)
        held = {row[1].lower() for row in self._package.execute(f"PRAGMA table_xinfo({table})")}
        if missing := [f"{table}.{column}" for column in columns if column not in held]:
            raise self._lacks(wording.listed(missing))
        for row in self._package.execute(f"SELECT {', '.join(columns)} FROM {table}"):  # nosec B608
            record = dict(zip(columns, map(_text, row), strict=True))
            for column, text in record.items():
                if not is_possible(column, text):
                    raise InputError(
                        message(
                            "{file} has a table, {table}, with '{text}' as a {column}: "
                            "download it again, and leave its tables as they come.",
                            file=self._label,
                            table=table,
                            text=excerpt(text),
                            column=column,
                        )
                    )
            yield record

    def _lacks(self, names: str) -> InputError:
        return InputError(
            message(
                "{file} is a soil survey that lacks {names}: export it again with all its "
                "tables, or choose the zip from Web Soil Survey.",
                file=self._label,
                names=names,
            )
        )


def _text(value: object) -> str:
    if isinstance(value, float):
        # A column of single precision holds 0.32 as 0.3199999928.
        return str(int(value)) if value.is_integer() else f"{value:.6g}"
    return "" if value is None else str(value).strip()
