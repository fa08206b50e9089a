"""Recovers what a program that was killed while saving left behind.

SQLite keeps the old pages of an unfinished save in a `-journal` file. The first connection that may
write puts them back, and until then every connection that only reads fails. A `-wal` file needs no
such help, but like a journal it is replayed into whichever file has its name.
"""

import functools
import re
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing, suppress
from pathlib import Path

from .errors import InputError
from .save_errors import cause_of, is_read_only

LOCK_WAIT_S = 5
SIDE_FILES = ("-journal", "-wal", "-shm")
# A journal ends in these bytes only if it names another file, which SQLite would go on to delete.
JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")

# Copying a database drops this process's locks on it, so no other thread may be rolling it back.
_recovering = threading.Lock()


def recovered(path: Path) -> Path:
    """Returns where to read a database as its last finished save left it.

    That is `path`, with any unfinished save rolled back. If it may not be written, it is a
    read-only copy of the same name, which lasts until QGIS closes.
    """
    if not (path.is_file() and side_file(file := path.resolve(), "-journal").is_file()):
        return path
    try:
        with _recovering:
            if not _has_unfinished_save(file):
                _drop_unused_journal(file)
                return path
            _require_own_journal(file)
            if not is_read_only(file):
                # The journal may be another user's.
                with suppress(sqlite3.OperationalError):
                    _read_once(file, "mode=rw", LOCK_WAIT_S)
            if not _has_unfinished_save(file):
                return path
            return Path(_recovered_copy(file, _stamps(file)).name, file.name)
    except (OSError, sqlite3.Error) as error:
        raise InputError(
            "The last save of '{name}' was cut short, and cannot be undone here ({cause}): "
            "copy the file together with '{name}-journal' to a folder of your own, and open "
            "it there.",
            name=file.name,
            cause=cause_of(error),
        ) from None


def is_open(path: Path) -> bool:
    """Tells whether a program is using a database that is to be replaced, and did not just die."""
    if not path.is_file():
        return side_file(path, "-wal").exists()
    if recovered(path) == path and side_file(path, "-shm").exists():
        # It counts the programs that have a -wal file open, and the last to close removes both.
        with suppress(sqlite3.Error):
            _read_once(path, "mode=rw")
    return any(side_file(path, ending).exists() for ending in ("-journal", "-wal"))


def side_file(path: Path, ending: str) -> Path:
    """Returns one of the `SIDE_FILES` of a database."""
    return path.with_name(path.name + ending)


def database_uri(path: Path, options: str) -> str:
    """Returns the address by which SQLite opens a file with `options`, such as "mode=ro"."""
    # SQLite wants a network share's server in the path.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return f"{address}?{options}"


def _connect(path: Path, options: str, wait_s: float = 0) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(database_uri(path, options), timeout=wait_s, uri=True))


def _read_once(path: Path, options: str, wait_s: float = 0) -> None:
    with _connect(path, options, wait_s) as database:
        database.execute("PRAGMA schema_version")


def _has_unfinished_save(path: Path) -> bool:
    """SQLite tells it from a save that is still going on by the writer's lock."""
    try:
        _read_once(path, "mode=ro")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorname == "SQLITE_READONLY_ROLLBACK"
    return False


def _drop_unused_journal(path: Path) -> None:
    """A save that died before it changed the file leaves one, which makes the file look open."""
    if is_read_only(path) or side_file(path, "-wal").exists():
        return
    with suppress(OSError, sqlite3.Error), _connect(path, "mode=rw") as database:
        database.execute("BEGIN IMMEDIATE")
        side_file(path, "-journal").unlink()


def _require_own_journal(path: Path) -> None:
    """Rolling back another file's journal would ruin this one, so it is tried on a copy first."""
    journal, stamps = side_file(path, "-journal"), _stamps(path)
    with journal.open("rb") as file:
        file.seek(max(0, journal.stat().st_size - len(JOURNAL_MAGIC)))
        is_foreign = journal.is_symlink() or file.read() == JOURNAL_MAGIC
    if not is_foreign and _is_sound(path, "immutable=1"):
        with suppress(OSError), tempfile.TemporaryDirectory() as folder:
            is_foreign = not _is_sound(_copy_with_journal(path, Path(folder)), "mode=rw")
    if is_foreign and stamps == _stamps(path):
        raise InputError(
            "'{name}-journal' does not fit the '{name}' beside it, as when a backup is put "
            "back after a crash, so neither was touched: move '{name}-journal' to another "
            "folder, and try again.",
            name=path.name,
        )


def _is_sound(path: Path, options: str) -> bool:
    try:
        with _connect(path, options) as database:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        # Such as a computed column that calls one of GDAL's functions, which is no damage.
        return isinstance(error, sqlite3.OperationalError)


@functools.cache
def _recovered_copy(path: Path, stamps: object) -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    copy = _copy_with_journal(path, Path(folder.name))
    _read_once(copy, "mode=rw")
    copy.chmod(0o444)
    return folder


def _copy_with_journal(path: Path, folder: Path) -> Path:
    for file in (side_file(path, "-journal"), path):
        shutil.copyfile(file, folder / file.name)
    return folder / path.name


def _stamps(path: Path) -> tuple[tuple[int, int], ...]:
    files = (file.stat() for file in (path, side_file(path, "-journal")) if file.exists())
    return tuple((status.st_size, status.st_mtime_ns) for status in files)
