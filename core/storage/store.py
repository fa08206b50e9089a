"""The one way in which the plan, the review file and the register are opened and changed.

Each is a GeoPackage that a `Store` declares. Any of them may be a stranger's, so it is screened
before GDAL opens it. Reading never changes it, and a change happens whole or not at all.

A file states its format, and each table and column states the format that brought it (`since`).
The present format is the highest of those. So a file that lacks something newer than itself gains
it, and one that lacks anything else has lost it, and is refused.
"""

import json
import os
import sqlite3
import tempfile
import uuid
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr, osr

from .. import about, wording
from ..crash_recovery import LOCK_WAIT_S, recovered
from ..errors import InputError, OutputError
from ..importers import geopackage_screening as screening
from ..model.columns import Column
from ..model.dates import read_date
from ..save_errors import (
    cause_of,
    failed_save,
    refuse_full_temporary_folder,
    refuse_read_only,
    unsaved,
)
from ..terrain.gdal_support import gdal_errors, transaction
from ..text import message
from .geopackage import (
    TableSpec,
    add_styles,
    create_table,
    has_column,
    names_from,
    new_geopackage,
    open_alone,
    put_values,
    read_values,
    texts_of,
    without_aux_xml,
)
from .migration import add_what_is_newer
from .staging import clear_leftovers, rewritten, staged

KEY_AND_VALUE = (Column("key", message("Key")), Column("value", message("Value")))
# A file with this table is an applicant's, whatever else it holds.
PLAN_INFO = "plan_info"
EXTRA_TABLES = "extra_tables"
# Changes nothing, but waits for any other writer, so that what is then read stays true.
TAKE_THE_LOCK = "UPDATE gpkg_contents SET last_change = last_change WHERE 0"
# Generous figures for one save: how much of a file it rewrites, and how much it adds or makes.
MAX_CHANGE_BYTES, GROWTH_BYTES = 2_000_000, 300_000
# SQLite would replay what a crash left beside the old file into a backup of the same name.
RESTORE_ADVICE = message("open a backup under another name, and do not copy it over this file")


class _LostTableError(InputError):
    """A file lacks a table or a column that its format has."""


def by_name(*tables: TableSpec) -> dict[str, TableSpec]:
    """Returns the tables as a `Store` takes them."""
    return {table.name: table for table in tables}


@dataclass(frozen=True, kw_only=True)
class Store:
    """One kind of the plugin's own files: its tables, and the words for it in a message."""

    parameter: str
    """The input of the toolbox that names such a file."""
    noun: str
    wrong_file: str
    """It ends the sentence that refuses a file of another kind, after "is"."""
    replacement: str = message("choose another")
    """What to do about a damaged file, short of opening a backup."""
    tables: Mapping[str, TableSpec]
    info_table: str
    """Its keys and values hold the format, the file's id and the plugin's version."""
    id_key: str = "id"
    crs_table: str
    """All tables with shapes are in the CRS of this one."""
    other_tables: tuple[str, ...] = ()
    """Tables that are read, but made in some other way. They are screened too."""
    renames_own_tables: bool = False
    """Whether a user's table that has a new one's name becomes own_NAME, or stops the change."""

    @property
    def format(self) -> int:
        """Returns the format that this version writes: that of the newest table or column."""
        tables = self.tables.values()
        return max(max([table.since, *(each.since for each in table.columns)]) for table in tables)

    def label(self, path: Path) -> str:
        """Returns the words that name a file at the start of a sentence."""
        return message(
            "The {noun} '{name}' ({parameter})",
            noun=self.noun,
            name=path.name,
            parameter=self.parameter,
        )

    # Making a file.

    @contextmanager
    def creating(self, path: Path, crs_wkt: str) -> Iterator[gdal.Dataset]:
        """Yields a new file with empty tables. `path` is one that nothing else has open."""
        with new_geopackage(path) as file:
            crs = osr.SpatialReference(crs_wkt)
            for table in self.tables.values():
                if not table.is_optional:
                    create_table(file, table, crs)
            info = {"format": str(self.format), self.id_key: uuid.uuid4().hex}
            info |= {EXTRA_TABLES: "[]"} if self._has_extra_tables else {}
            put_values(file, self.info_table, info | {"plugin_version": about.version()})
            yield file

    def create(self, path: Path, crs_wkt: str, styles_qml: Callable[[], Mapping[str, str]]) -> None:
        """Makes an empty file with styles for its tables, unless the name is taken."""
        if os.path.lexists(path):
            return
        with staged(path.parent, self.parameter) as stage:
            with self.creating(stage / path.name, crs_wkt) as file:
                add_styles(file, styles_qml())
            if os.path.lexists(path):
                # Another window has made it meanwhile.
                (stage / path.name).unlink()

    # Reading it.

    def is_one(self, path: Path) -> bool:
        """Tells whether a file is of this kind. It reads only the names of the tables."""
        with suppress(OSError, sqlite3.Error, InputError), screening.connected(path) as file:
            names = file.execute("SELECT lower(name) FROM sqlite_master").fetchall()
            return self._is_own_kind(lambda table: (table,) in names)
        return False

    def is_current(self, path: Path) -> bool:
        """Tells whether a file is of the present format, so that an edit would not migrate it."""
        with self._untouched(path) as source, self._whole(source) as file:
            return self._format_of(file, path) == self.format

    @contextmanager
    def reading(self, path: Path) -> Iterator[gdal.Dataset]:
        """Yields the file in the present format. One that is older is migrated in a copy."""
        try:
            with self._untouched(path) as source:
                with self._whole(source) as file:
                    if self._format_of(file, path) == self.format:
                        yield file
                        return
                with self._copied(source) as copy:
                    self._screen(copy)
                    with self._whole(copy, gdal.OF_UPDATE) as file:
                        self._migrate(file, path, may_rename=True)
                    with self._whole(copy) as file:
                        yield file
        except (OSError, sqlite3.Error) as error:
            raise self._unreadable(path, error) from None

    def take_copy(self, path: Path, target: Path) -> None:
        """Writes a copy to send: one file, with nothing left in it of what was deleted."""
        with self.reading(path):
            pass
        try:
            with self._copied(path) as copy:
                copy_database(copy, target)
        except (OSError, sqlite3.Error) as error:
            refuse_full_temporary_folder(error)
            raise OutputError(
                "{plan} could not be copied ({cause}): close it in other programs, and try again.",
                plan=self.label(path),
                cause=cause_of(error),
            ) from None

    def values_of(
        self, path: Path, row: ogr.Feature, needed: Collection[str], **readers: Callable[[str], Any]
    ) -> dict[str, Any]:
        """Returns a row that may have been typed in, or refuses it by the column that is unusable.

        A column is read by its entry in `readers`, or else by its type. A blank is left out, unless
        the column is plain text. Those that are `needed` may not be blank.
        """
        table, texts, values = row.GetDefnRef().GetName().lower(), texts_of(row), {}
        for column in self.tables[table].columns:
            text = texts[column.name].strip()
            read = readers.get(column.name, read_date if column.kind is date else column.kind)
            try:
                if not text and column.name in needed:
                    raise ValueError(text)
                if text or read is str:
                    values[column.name] = read(text)
            except ValueError:
                raise InputError(
                    "{file} has no usable '{column}' in row {row} of its table '{table}': fill it "
                    "in, or delete the row.",
                    file=self.label(path),
                    column=column.name,
                    row=row.GetFID(),
                    table=table,
                ) from None
        return values

    # Changing it.

    def require_editable(self, path: Path) -> None:
        """Refuses a file that is read-only, unsafe, of another kind or not whole."""
        if path.is_file():
            refuse_read_only(path, self.label(path))
        with self._saving(path):
            self._screen(source := recovered(path))
            with self._whole(source):
                pass

    def room_to_save(self, path: Path) -> tuple[Path, int]:
        """Returns the folder, and the bytes that it should have free for a change to the file."""
        journal_bytes = min(path.stat().st_size, MAX_CHANGE_BYTES) if path.is_file() else 0
        return path.parent, journal_bytes + GROWTH_BYTES

    @contextmanager
    def editing(self, path: Path) -> Iterator[gdal.Dataset]:
        """Yields the file in one transaction, which is safe while QGIS has it open.

        It waits for any other writer. An older file is migrated as part of the same change.
        """
        self.require_editable(path)
        with self.editing_own_copy(path) as file:
            yield file

    @contextmanager
    def editing_own_copy(self, path: Path) -> Iterator[gdal.Dataset]:
        """Does as `editing` for a file that was just made, or copied from one that was screened."""
        with self._saving(path), self._whole(path, gdal.OF_UPDATE) as file:
            self._migrate(file, path, may_rename=self.renames_own_tables)
            yield file

    @contextmanager
    def rewriting(self, path: Path) -> Iterator[Path]:
        """Yields a copy that replaces the file, unless that is edited meanwhile.

        It is for rasters, which GDAL cannot write inside a transaction.
        """
        self.require_editable(path)
        if_edited = unsaved(self.label(path), message("it was edited meanwhile"))
        with rewritten(path, self.parameter, if_edited) as copy:
            copy_database(path, copy)
            yield copy

    # The tables of an open file.

    def crs_of(self, file: gdal.Dataset) -> osr.SpatialReference:
        """Returns the CRS of all of the file's shapes."""
        return file.GetLayerByName(self.crs_table).GetSpatialRef()

    def extra_tables(self, file: gdal.Dataset) -> list[str]:
        """Returns the tables that the file has and not every file has, such as its rasters."""
        if not self._has_extra_tables:
            return []
        try:
            return [str(name) for name in json.loads(self._info(file)[EXTRA_TABLES])]
        except (KeyError, TypeError, ValueError):
            raise OSError(f"'{self.info_table}' is damaged") from None

    def set_extra_tables(self, file: gdal.Dataset, names: Iterable[str]) -> None:
        """Lists those tables in the file, so that the loss of one will be noticed."""
        put_values(file, self.info_table, {EXTRA_TABLES: json.dumps(sorted(set(names)))})

    def held_tables(self, file: gdal.Dataset) -> list[TableSpec]:
        """Returns the declared tables, without the optional ones that the file does not have."""
        extra = self.extra_tables(file)
        return [t for t in self.tables.values() if not t.is_optional or t.name in extra]

    def add_optional_table(self, file: gdal.Dataset, name: str) -> None:
        """Makes a table that the file has not needed until now."""
        create_table(file, self.tables[name], self.crs_of(file))
        self.set_extra_tables(file, [*self.extra_tables(file), name])

    @property
    def _has_extra_tables(self) -> bool:
        return any(table.is_optional for table in self.tables.values())

    def _info(self, file: gdal.Dataset) -> dict[str, str]:
        return read_values(file, self.info_table)

    # Opening.

    @contextmanager
    def _untouched(self, path: Path) -> Iterator[Path]:
        """Yields where to read the file, screened, with nothing written to it or beside it."""
        clear_leftovers(path.parent)
        source = recovered(path)
        with ExitStack() as stack:
            if source.is_file() and screening.is_in_wal_mode(source.resolve()):
                source = stack.enter_context(self._copied(source))
            self._screen(source)
            yield source

    @contextmanager
    def _copied(self, path: Path) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as folder:
            with self._as_a_database(path):
                screening.snapshot(path.resolve(), copy := Path(folder, path.name))
            yield copy

    def _screen(self, path: Path) -> None:
        if not path.is_file():
            raise InputError("{plan} does not exist: check its path.", plan=self.label(path))
        # By this ending, GDAL would open a file inside it, and not the one that was screened.
        if path.resolve().name.lower().endswith(".zip"):
            raise self._of_another_kind(path)
        with self._as_a_database(path):
            screening.screen(path.resolve(), self.label(path), [*self.tables, *self.other_tables])

    @contextmanager
    def _whole(self, path: Path, mode: int = gdal.OF_READONLY) -> Iterator[gdal.Dataset]:
        """Yields a screened file that has all of its own format. To update, it is locked first."""
        with ExitStack() as stack:
            try:
                file = stack.enter_context(self._opened_and_checked(path, mode))
            except _LostTableError:
                # GDAL lists the tables as it opens a file, and another window may migrate it then.
                file = stack.enter_context(self._opened_and_checked(path, mode))
            yield file

    @contextmanager
    def _opened_and_checked(self, path: Path, mode: int) -> Iterator[gdal.Dataset]:
        with gdal_errors(), without_aux_xml():
            try:
                file = open_alone(path.resolve(), gdal.OF_VECTOR | mode)
            except OSError as error:
                if "locked" in str(error):
                    raise
                raise self._of_another_kind(path) from None
            with transaction(file) if mode == gdal.OF_UPDATE else file:
                if mode == gdal.OF_UPDATE:
                    file.ExecuteSQL(TAKE_THE_LOCK)
                self._require_whole(file, path)
                yield file

    # The format.

    def _is_own_kind(self, has_table: Callable[[str], object]) -> bool:
        is_posing = self.info_table != PLAN_INFO and has_table(PLAN_INFO)
        return bool(has_table(self.info_table) and not is_posing)

    def _format_of(self, file: gdal.Dataset, path: Path) -> int:
        is_ours = self._is_own_kind(lambda table: file.GetLayerByName(table) is not None) and all(
            has_column(file.GetLayerByName(self.info_table), column) for column in KEY_AND_VALUE
        )
        found = self._info(file).get("format", "") if is_ours else ""
        if not found.isdecimal() or not int(found):
            raise self._of_another_kind(path)
        if int(found) > self.format:
            raise InputError(
                "{plan} has format {found}, and this version of the plugin reads up to format "
                "{known}: update the plugin.",
                plan=self.label(path),
                found=found,
                known=self.format,
            )
        return int(found)

    def _require_whole(self, file: gdal.Dataset, path: Path) -> None:
        found = self._format_of(file, path)
        tables = [table for table in self.held_tables(file) if table.since <= found]
        listed = names_from(file, "SELECT lower(table_name) FROM gpkg_contents")
        names = dict.fromkeys([*(table.name for table in tables), *self.extra_tables(file)])
        if lost := [name for name in names if name not in listed]:
            raise self._lost(path, lost)
        layers = {table.name: file.GetLayerByName(table.name) for table in tables}
        if lost := [name for name, layer in layers.items() if layer is None]:
            raise self._lost(path, lost)
        common_crs = self.crs_of(file)
        for table in tables:
            for column in table.columns:
                if column.since <= found and not has_column(layers[table.name], column):
                    raise self._lost(path, [f"{table.name}.{column.name}"])
            crs = layers[table.name].GetSpatialRef()
            is_in_common_crs = crs and common_crs and crs.IsSame(common_crs)
            if table.geometry_type != "None" and not is_in_common_crs:
                raise InputError(
                    "{file} has its layer '{name}' in another CRS than its site: {replace}, or "
                    "else {restore}.",
                    file=self.label(path),
                    name=table.name,
                    replace=self.replacement,
                    restore=RESTORE_ADVICE,
                )

    def _migrate(self, file: gdal.Dataset, path: Path, *, may_rename: bool) -> None:
        found = self._format_of(file, path)
        if found != self.format:
            tables, crs = self.held_tables(file), self.crs_of(file)
            add_what_is_newer(file, self.label(path), tables, found, crs, may_rename=may_rename)
            info = {"format": str(self.format), "plugin_version": about.version()}
            put_values(file, self.info_table, info)

    # Refusals.

    @contextmanager
    def _as_a_database(self, path: Path) -> Iterator[None]:
        """Refuses what SQLite cannot read. A lock or a full disk says nothing of what a file is."""
        try:
            yield
        except sqlite3.OperationalError as error:
            raise OSError(str(error)) from None
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            raise self._of_another_kind(path) from None

    @contextmanager
    def _saving(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise failed_save(path, self.label(path), error) from None

    def _of_another_kind(self, path: Path) -> InputError:
        return InputError(
            "The file '{name}' ({parameter}) is {wrong}.",
            name=path.name,
            parameter=self.parameter,
            wrong=self.wrong_file,
        )

    def _lost(self, path: Path, names: list[str]) -> InputError:
        return _LostTableError(
            "{file} has lost {names}: {replace}, or else {restore}.",
            file=self.label(path),
            names=wording.quoted(names),
            replace=self.replacement,
            restore=RESTORE_ADVICE,
        )

    def _unreadable(self, path: Path, error: Exception) -> InputError:
        if "locked" in str(error):
            return InputError(
                "{plan} cannot be read (it is locked): close it in other programs, and try again.",
                plan=self.label(path),
            )
        refuse_full_temporary_folder(error)
        return InputError(
            "{plan} cannot be read ({cause}): {restore}.",
            plan=self.label(path),
            cause=cause_of(error),
            restore=RESTORE_ADVICE,
        )


def copy_database(path: Path, target: Path) -> None:
    """Copies through SQLite. A plain copy would lose what QGIS has committed but not folded in."""
    with closing(sqlite3.connect(recovered(path), timeout=LOCK_WAIT_S)) as source:
        source.execute("VACUUM INTO ?", (str(target),))
