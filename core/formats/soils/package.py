"""A soil survey in one GeoPackage or geodatabase, under SSURGO's own names. Light to import."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from ... import wording
from ...errors import InputError
from ...text import say
from ..text_file import excerpt
from .tables import LAYOUTS, Record, is_possible

MAP = "mupolygon"
# With the map come the survey's outline, spot symbols and raster, which are no part of a plan.
SURVEY_LAYERS = re.compile(
    rf"{MAP}|sapolygon|(mu|feat)(line|point)|(mapunit|mu)raster\w*", re.IGNORECASE
)


def is_geodatabase(path: Path) -> bool:
    """Tells whether it is the folder of a file geodatabase."""
    return path.suffix.lower() == ".gdb" and path.is_dir()


def tables_in(path: Path) -> dict[str, str]:
    """Returns the tables of a GeoPackage or a geodatabase by their names in lower case."""
    from ..plan_file import screening

    if is_geodatabase(path):
        with suppress(OSError), _geodatabase(path) as dataset:
            layers = map(dataset.GetLayer, range(dataset.GetLayerCount()))
            return {layer.GetName().lower(): layer.GetName() for layer in layers}
    if path.suffix.lower() == ".gpkg" and path.is_file():
        with suppress(OSError, sqlite3.Error), screening.connected(path) as package:
            query = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
            return {name.lower(): name for (name,) in package.execute(query)}
    return {}


def is_soil_package(path: Path) -> bool:
    """Whether it has the soil map and all the tables that are read."""
    return tables_in(path).keys() >= {MAP, *LAYOUTS}


def other_layers(path: Path) -> set[str]:
    """Returns the layers and rasters that someone has put into a survey's GeoPackage."""
    from ..plan_file import screening

    with suppress(sqlite3.Error), screening.connected(path) as package:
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

    from ..gdal_support import gdal_errors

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
                        say(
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
            say(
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
