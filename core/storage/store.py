"""A GeoPackage of the village's own, which changes by transaction and carries a format version."""

import os
import sqlite3
import tempfile
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from osgeo import gdal, ogr, osr

from .. import about
from ..crash_recovery import recovered
from ..errors import InputError
from ..importers.geopackage_screening import connected, is_in_wal_mode, snapshot
from ..save_errors import (
    cause_of,
    failed_save,
    is_read_only,
    refuse_read_only,
    restore_advice,
    unknown_format,
)
from ..terrain.gdal_support import gdal_errors, transaction
from ..text import message
from .geopackage import add_styles
from .plan_file.schema import INFO as PLAN_INFO
from .records import crs_wkt_of, put_values, read_values
from .staging import clear_leftovers, staged

FIELD_TYPES = {str: ogr.OFTString, int: ogr.OFTInteger, float: ogr.OFTReal, date: ogr.OFTDate}
KEY_AND_VALUE: dict[str, type] = {"key": str, "value": str}
# Changes nothing, but waits for any other writer, so that what is then read stays true.
TAKE_THE_LOCK = "UPDATE gpkg_contents SET last_change = last_change WHERE 0"
# Generous figures for one save: how much of a file it rewrites, and how much it adds or makes.
MAX_CHANGE_BYTES, GROWTH_BYTES = 2_000_000, 300_000


@dataclass(frozen=True)
class Store:
    parameter: str
    noun: str
    info_table: str
    tables: Mapping[str, Mapping[str, type]]
    shapes: Mapping[str, int] = field(default_factory=dict)
    added_in: Mapping[str, int] = field(default_factory=dict)
    """The format that brought each table, if not the first."""

    @property
    def format(self) -> int:
        return max(self.added_in.values(), default=1)

    def rows(self, file: gdal.Dataset, table: str) -> list[ogr.Feature]:
        """None of a table that the file's format does not have yet."""
        is_there = self.added_in.get(table, 1) <= self._format_of(file)
        layer = file.GetLayerByName(table) if is_there else None
        return [] if layer is None else list(layer)

    def label(self, path: Path) -> str:
        return message(
            "The {noun} '{name}' ({parameter})",
            noun=self.noun,
            name=path.name,
            parameter=self.parameter,
        )

    def unusable(self, path: Path, table: str, row: ogr.Feature, column: str) -> InputError:
        return InputError(
            message(
                "{file} has no usable '{column}' in row {row} of its table '{table}': fill it in, "
                "or delete the row.",
                file=self.label(path),
                column=column,
                row=row.GetFID(),
                table=table,
            )
        )

    def is_one(self, path: Path) -> bool:
        """Safe on a stranger's file: it reads only the names of the tables."""
        with suppress(OSError, sqlite3.Error, InputError), connected(path) as file:
            tables = {name for (name,) in file.execute("SELECT lower(name) FROM sqlite_master")}
            return self.info_table in tables and PLAN_INFO not in tables
        return False

    def create(self, path: Path, crs_wkt: str, styles_qml: Callable[[], Mapping[str, str]]) -> None:
        """Unless it is there."""
        if os.path.lexists(path):
            return
        with staged(path.parent, self.parameter) as stage, gdal_errors():
            made = gdal.GetDriverByName("GPKG").Create(str(stage / path.name), 0, 0, 0, 0)
            with transaction(made):
                for name, columns in {self.info_table: KEY_AND_VALUE, **self.tables}.items():
                    self._add_table(made, name, columns, crs_wkt)
                info = {"format": str(self.format), "id": uuid.uuid4().hex}
                put_values(made, self.info_table, info | {"plugin_version": about.version()})
                add_styles(made, styles_qml())
            if os.path.lexists(path):
                # Another window has made it meanwhile.
                (stage / path.name).unlink()

    @contextmanager
    def reading(self, path: Path) -> Iterator[gdal.Dataset]:
        try:
            with gdal_errors(), _readable(path) as source, self._opened_whole(source) as file:
                yield file
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                message(
                    "{file} cannot be read ({cause}): choose another, or else {restore}.",
                    restore=restore_advice(),
                    file=self.label(path),
                    cause=cause_of(error),
                )
            ) from None

    @contextmanager
    def editing(self, path: Path) -> Iterator[gdal.Dataset]:
        """A file of an older format is first brought up to this one."""
        self.require_editable(path)
        try:
            self._migrate(path)
            with _locked(path) as file:
                yield file
        except OSError as error:
            raise failed_save(path, self.label(path), error) from None

    def room_to_save(self, path: Path) -> tuple[Path, int]:
        """Returns the folder, and the bytes that it should have free for a change to the file."""
        journal_bytes = min(path.stat().st_size, MAX_CHANGE_BYTES) if path.is_file() else 0
        return path.parent, journal_bytes + GROWTH_BYTES

    def require_editable(self, path: Path) -> None:
        with self.reading(path):
            pass
        refuse_read_only(path, self.label(path))

    def _add_table(
        self, file: gdal.Dataset, name: str, columns: Mapping[str, type], crs_wkt: str
    ) -> None:
        crs = osr.SpatialReference(crs_wkt) if name in self.shapes else None
        layer = file.CreateLayer(name, crs, self.shapes.get(name, ogr.wkbNone))
        for column, kind in columns.items():
            layer.CreateField(ogr.FieldDefn(column, FIELD_TYPES[kind]))
        # Or GDAL would make it on closing, after the transaction.
        layer.SyncToDisk()

    def _format_of(self, file: gdal.Dataset) -> int:
        return int(read_values(file, self.info_table)["format"])

    def _migrate(self, path: Path) -> None:
        """It only adds tables. It commits alone, since another window may be doing the same."""
        with self.reading(path) as file:
            if self._format_of(file) == self.format:
                return
        with _locked(path) as file:
            found = self._format_of(file)
            names = [name for name, since in self.added_in.items() if since > found]
            # GDAL does not list a table that was made in plain SQL.
            with file.ExecuteSQL("SELECT lower(name) FROM sqlite_master") as listed:
                taken = {row.GetField(0) for row in listed}
            for name in names:
                if name in taken:
                    raise InputError(
                        message(
                            "{file} has a table '{table}' of your own, and the plugin now needs "
                            "that name: rename yours.",
                            file=self.label(path),
                            table=name,
                        )
                    )
            crs_wkt = crs_wkt_of(file.GetLayerByName(next(iter(self.shapes))))
            for name in names:
                self._add_table(file, name, self.tables[name], crs_wkt)
            info = {"format": str(self.format), "plugin_version": about.version()}
            put_values(file, self.info_table, info)

    def _opened_whole(self, path: Path) -> gdal.Dataset:
        """GDAL lists the tables as it opens a file, and another window may migrate it just then."""
        try:
            return self._opened_and_checked(path)
        except OSError:
            return self._opened_and_checked(path)

    def _opened_and_checked(self, path: Path) -> gdal.Dataset:
        with ExitStack() as stack:
            file = stack.enter_context(_opened(path))
            self._require_whole(file, path)
            stack.pop_all()
        return file

    def _require_whole(self, file: gdal.Dataset, path: Path) -> None:
        # A plan is an applicant's file, whatever else it holds.
        if file.GetLayerByName(self.info_table) is None or file.GetLayerByName(PLAN_INFO):
            raise InputError(
                message(
                    "The file '{name}' ({parameter}) is not a {noun} of the village's: choose "
                    "one, or a name that is free.",
                    name=path.name,
                    parameter=self.parameter,
                    noun=self.noun,
                )
            )
        found = read_values(file, self.info_table).get("format", "")
        if found not in map(str, range(1, self.format + 1)):
            raise unknown_format(self.label(path), found, self.format)
        for name, columns in self.tables.items():
            if self.added_in.get(name, 1) > int(found):
                continue
            layer = file.GetLayerByName(name)
            if layer is None or any(layer.FindFieldIndex(each, 0) < 0 for each in columns):
                raise OSError(f"'{name}' or one of its columns is missing")


@contextmanager
def _readable(path: Path) -> Iterator[Path]:
    """GDAL reads a file in WAL mode only where it may write, so a read-only one is copied."""
    clear_leftovers(path.parent)
    path = recovered(path)
    if not (path.is_file() and is_read_only(path) and is_in_wal_mode(path.resolve())):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        snapshot(path.resolve(), copy := Path(folder, path.name))
        yield copy


def _opened(path: Path, mode: int = gdal.OF_READONLY) -> gdal.Dataset:
    return gdal.OpenEx(str(path), gdal.OF_VECTOR | mode, allowed_drivers=["GPKG"])


@contextmanager
def _locked(path: Path) -> Iterator[gdal.Dataset]:
    with gdal_errors(), transaction(_opened(path, gdal.OF_UPDATE)) as file:
        file.ExecuteSQL(TAKE_THE_LOCK)
        yield file
