"""Writes files aside, then puts all of them in place or none."""

import itertools
import os
import platform
import re
import shutil
import sqlite3
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from ..crash_recovery import LOCK_WAIT_S, SIDE_FILES, database_uri, recovered
from ..errors import CancelledError, OutputError
from ..save_errors import cause_of, disk_full, is_disk_full, reporting_saved, require_room
from ..text import Text, message

SHAPEFILE_INDEXES = (".qix", ".sbn", ".sbx")
STAGE_NAME = re.compile(r"\.erosion-[0-9a-f]{8}")
# Named after the computer, since a synchronized folder carries files but not their locks.
LOCK_NAME = f"{uuid.uuid5(uuid.NAMESPACE_DNS, platform.node()).hex[:8]}.lock"
# A stage with no lock of this computer's is given up once nothing in it has changed for so long.
ABANDONED_AFTER_S = 3600
# How many other names are tried for a file that is locked.
MAX_OTHER_NAMES = 20


def free_name(path: Path) -> Path:
    """Returns `path` itself, or else the first free one of name_2, name_3 and so on."""
    numbered = (path.with_stem(f"{path.stem}_{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not each.exists())


def with_ending(path: Path, ending: str) -> Path:
    """Adds the ending if it is missing, so that no file of another kind is replaced."""
    return path if path.suffix.lower() == ending else path.with_name(path.name + ending)


def require_writable(folder: Path, parameter: str) -> None:
    """Tries a folder, so that a run fails before its work and not after it."""
    with staged(folder, parameter):
        pass


@contextmanager
def staged(
    folder: Path,
    parameter: str,
    *,
    swaps_databases: bool = False,
    renamed: dict[str, str] | None = None,
) -> Iterator[Path]:
    """Yields an empty folder. If the block succeeds, its files replace those in `folder`.

    With `swaps_databases`, the caller has made sure that none of those is open.

    Windows locks a file that another program has open. That is refused, unless `renamed` is given.
    The new file then takes another name, which is added to `renamed` under the locked one's.
    """
    created = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    # Not `tempfile`: on Windows, files from its folders stay private to their owner.
    stage = folder / f".erosion-{uuid.uuid4().hex[:8]}"
    clear_leftovers(folder)
    try:
        with reporting_saved() as saved, _explained(stage, parameter):
            stage.mkdir(parents=True)
            with _in_use(stage):
                (new := stage / "new").mkdir()
                yield new
                require_room([room_to_place(new, swaps_databases=swaps_databases)])
                _put_in_place(new, folder, stage / "old", swaps_databases, saved, renamed)
    finally:
        shutil.rmtree(stage, ignore_errors=True)
        for path in created:
            with suppress(OSError):
                path.rmdir()


@contextmanager
def _in_use(stage: Path) -> Iterator[None]:
    """SQLite's lock holds between threads and between programs, and ends with its process."""
    with ExitStack() as held:
        try:
            held.enter_context(_locked(stage / LOCK_NAME, "mode=rwc"))
        except sqlite3.Error:
            # Some network drives have no locks.
            (stage / LOCK_NAME).unlink(missing_ok=True)
        yield


@contextmanager
def _locked(path: Path, options: str) -> Iterator[None]:
    with closing(sqlite3.connect(database_uri(path, options), timeout=0, uri=True)) as lock:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def clear_leftovers(folder: Path) -> None:
    """Removes the stages of runs that were killed, and puts back the files that they set aside."""
    for stage in folder.glob(".erosion-*"):
        with suppress(OSError, sqlite3.Error):
            if STAGE_NAME.fullmatch(stage.name) and _is_abandoned(stage):
                for old in stage.glob("old/*"):
                    is_derived = old.name.endswith((*SIDE_FILES, *SHAPEFILE_INDEXES))
                    if not (is_derived or os.path.lexists(folder / old.name)):
                        old.replace(folder / old.name)
                shutil.rmtree(stage)


def _is_abandoned(stage: Path) -> bool:
    """Raises `sqlite3.Error` while a run holds its lock."""
    if any(path.is_symlink() for path in (stage, *stage.iterdir())):
        return False
    # A run makes "new" only once it has the lock.
    had_lock = (stage / "new").exists() and (stage / LOCK_NAME).exists()
    changed = max(path.lstat().st_mtime for path in (stage, *stage.rglob("*")))
    if not had_lock and time.time() - changed < ABANDONED_AFTER_S:
        return False
    for lock in stage.glob("*.lock"):
        with _locked(lock, "mode=rw"):
            pass
    return True


@contextmanager
def _explained(stage: Path, parameter: str) -> Iterator[None]:
    """A full disk shows as all manner of errors, and can be told only while the stage fills it."""
    folder = stage.parent
    try:
        yield
    except Exception as error:
        # Another output's refusal stands. One of a file in the stage would only puzzle the user.
        if isinstance(error, CancelledError | OutputError) and stage.name not in str(error):
            raise
        if is_disk_full(folder, error):
            raise disk_full(folder) from None
        if not isinstance(error, OSError | sqlite3.Error):
            raise
        may_be_open = isinstance(error, PermissionError | sqlite3.Error) and stage.exists()
        remedy = message("choose another")
        if may_be_open:
            remedy = message("close its files in other programs, or choose another")
        raise OutputError(
            "The folder '{folder}' ({parameter}) cannot be written ({cause}): {remedy}.",
            folder=folder,
            parameter=parameter,
            cause=_cause(error),
            remedy=remedy,
        ) from None


def _cause(error: Exception) -> str:
    if error.args and isinstance(error.args[0], Text):
        return error.args[0]
    return getattr(error, "strerror", None) or cause_of(error)


def room_to_place(new: Path, *, swaps_databases: bool = False) -> tuple[Path, int]:
    """Returns a stage's folder, and the bytes that it needs free to take the staged files.

    A database is overwritten, so it needs room for its journal and to grow. The rest are moved.
    """
    folder, size_bytes = new.parent.parent, 0
    for file in () if swaps_databases else new.glob("*.gpkg"):
        if (folder / file.name).is_file():
            old_bytes, new_bytes = (folder / file.name).stat().st_size, file.stat().st_size
            size_bytes += max(old_bytes, new_bytes) + max(0, new_bytes - old_bytes)
    return folder, size_bytes


@contextmanager
def staged_files(paths: Mapping[str, Path]) -> Iterator[dict[str, Path]]:
    """Does as `staged` for files in any folders. It yields where to write each, by parameter."""
    with reporting_saved() as saved, ExitStack() as stack:
        stages: dict[Path, Path] = {}

        def note_saved(folder: Path, failure: object, *_: object) -> None:
            if failure is None:
                saved.extend(f"'{path.name}'" for path in paths.values() if path.parent == folder)

        for parameter, path in paths.items():
            if path.parent not in stages:
                stack.push(partial(note_saved, path.parent))
                stages[path.parent] = stack.enter_context(staged(path.parent, parameter))
        yield {parameter: stages[path.parent] / path.name for parameter, path in paths.items()}
        require_room(map(room_to_place, stages.values()))


def _put_in_place(
    new: Path,
    folder: Path,
    old: Path,
    swaps_databases: bool,
    saved: list[str],
    renamed: dict[str, str] | None,
) -> None:
    old.mkdir()
    names = sorted(path.name for path in new.iterdir())
    databases = [] if swaps_databases else [name for name in names if name.endswith(".gpkg")]
    live = [name for name in databases if _is_database(folder / name)]
    plain = [name for name in names if name not in live]
    indexes = [
        name[:-4] + ending
        for name in plain
        if name.endswith(".shp")
        for ending in SHAPEFILE_INDEXES
    ]
    # What a crash left of an earlier database would be replayed into the new one.
    journals = [name + ending for name in plain if name.endswith(".gpkg") for ending in SIDE_FILES]
    placed = []
    targets = {name: name for name in plain}
    try:
        for name in dict.fromkeys([*plain, *indexes, *journals]):
            if renamed is not None and name in plain and name not in databases:
                targets[name] = _clear_a_name(folder / name, old)
            else:
                _set_aside(folder / name, old)
        for name, target in targets.items():
            placed.append((new / name).replace(folder / target))
        # Last, because this alone cannot be undone once it has committed.
        for name in live:
            _overwrite_database(new / name, folder / name)
            saved.append(f"'{name}'")
    except BaseException:
        for path in placed:
            path.unlink()
        for path in old.iterdir():
            path.replace(folder / path.name)
        raise
    if renamed is not None:
        renamed.update({name: target for name, target in targets.items() if target != name})


def _set_aside(path: Path, old: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError(0, message("'{file}' is a folder", file=path.name))
    with suppress(FileNotFoundError):
        path.replace(old / path.name)


def _clear_a_name(path: Path, old: Path) -> str:
    """Returns the first that is not locked of report.pdf, report (new 1).pdf and so on.

    All that are not locked are set aside, so that no outdated one is left to pass for the newest.
    """
    others = [path.with_stem(f"{path.stem} (new {n})") for n in range(1, MAX_OTHER_NAMES + 1)]
    cleared, errors = [], []
    for each in (path, *others):
        try:
            _set_aside(each, old)
            cleared.append(each.name)
        except PermissionError as error:
            errors.append(error)
    if not cleared:
        raise errors[0]
    return cleared[0]


def renaming_warnings(renamed: Mapping[str, str]) -> list[str]:
    """Returns a sentence for each locked file that `staged` could not replace."""
    return [
        message(
            "'{file}' is open in another program, so it was not replaced and is out of date: "
            "the new one is '{new}'.",
            file=name,
            new=new_name,
        )
        for name, new_name in renamed.items()
    ]


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    recovered(path)
    # Asked of SQLite, since closing the file here would drop the locks that QGIS holds on it.
    try:
        with closing(sqlite3.connect(path, timeout=LOCK_WAIT_S)) as database:
            return bool(database.execute("PRAGMA page_count").fetchone()[0])
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def _overwrite_database(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(target, timeout=0.5)) as live:
        _back_up(source, live, lambda: None)


@contextmanager
def rewritten(path: Path, parameter: str, if_edited: Exception) -> Iterator[Path]:
    """Yields where to write the database that replaces `path`, unless that is edited meanwhile.

    The last look for edits is taken under the lock that the overwrite keeps, so none is lost.
    """
    with (
        closing(sqlite3.connect(path, timeout=LOCK_WAIT_S)) as watcher,
        staged(path.parent, parameter) as stage,
    ):
        version = watcher.execute("PRAGMA data_version").fetchone()

        def require_unedited() -> None:
            if watcher.execute("PRAGMA data_version").fetchone() != version:
                raise if_edited

        yield (new := stage / path.name)
        watcher.execute("BEGIN IMMEDIATE")
        require_unedited()
        if watcher.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            # Here no lock outlasts a transaction, but the watcher can read during the backup.
            watcher.rollback()
            with closing(sqlite3.connect(path, timeout=0.5)) as live:
                _back_up(new, live, require_unedited)
        else:
            watcher.execute("PRAGMA locking_mode = EXCLUSIVE")
            watcher.rollback()
            _back_up(new, watcher, lambda: None)
        new.unlink()


def _back_up(source: Path, live: sqlite3.Connection, once_locked: Callable[[], None]) -> None:
    """Overwrites in one transaction. Swapping the file under an open QGIS would corrupt it."""
    deadline = time.monotonic() + LOCK_WAIT_S

    def after_step(status: int, remaining: int, total: int) -> None:
        if status == sqlite3.SQLITE_OK:
            once_locked()
        elif status != sqlite3.SQLITE_DONE and time.monotonic() > deadline:
            raise sqlite3.OperationalError(message("'{file}' is being edited", file=source.name))

    with closing(sqlite3.connect(source)) as new:
        # All but a page, so that there is a moment with the lock held and nothing committed.
        pages = new.execute("PRAGMA page_count").fetchone()[0] - 1
        new.backup(live, pages=pages, progress=after_step)
    live.execute("PRAGMA wal_checkpoint")
