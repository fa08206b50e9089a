"""Tells a full disk or a read-only file from other failures, and words the refusals.

`label` names the file at the start of a sentence.
"""

import errno
import os
import re
import shutil
import tempfile
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from . import wording
from .errors import OutputError
from .text import joined, message

# With less room than this, a disk counts as full.
MIN_FREE_BYTES = 65_536
# Ample for a letter or a notice, with its copy to edit.
LETTER_BYTES = 1_000_000
FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
FULL_WORDS = re.compile(
    r"disk is full|no space left|not enough space|quota exceeded", re.IGNORECASE
)
IS_WINDOWS = os.name == "nt"


class PartlySavedError(OutputError):
    """A run failed after it had saved some of its work, which the message names."""

    def __init__(self, failure: str, saved: list[str]) -> None:
        before = message("Saved before that: {saved}.", saved=wording.listed(saved))
        super().__init__(joined([failure, before]))
        self.failure, self.saved = failure, saved


@contextmanager
def reporting_saved(*already: str, otherwise: str = "") -> Iterator[list[str]]:
    """Yields a list, to which the block adds each thing that it saves. A failure names them.

    If there are none, it ends in the sentence `otherwise`.
    """
    saved = list(already)
    try:
        yield saved
    except PartlySavedError as error:
        raise PartlySavedError(error.failure, [*saved, *error.saved]) from None
    except OutputError as error:
        if saved:
            raise PartlySavedError(error.message, saved) from None
        raise OutputError(joined([error.message, otherwise])) from None


def is_disk_full(folder: Path, error: BaseException | None = None) -> bool:
    """Tells whether `error` says so, or the disk takes no more.

    Both are asked, since SQLite frees the room as it fails, and GDAL and Qt often blame something
    else. A trial write sees a quota too, which the disk's free space does not show.
    """
    if getattr(error, "errno", None) in FULL_ERRNOS or FULL_WORDS.search(str(error)):
        return True
    # Not `tempfile`, which on Windows keeps trying names in a folder that it may not write.
    trial = _existing(folder) / f".erosion-{uuid.uuid4().hex[:8]}.tmp"
    try:
        trial.write_bytes(os.urandom(MIN_FREE_BYTES))
    except OSError as failure:
        return failure.errno in FULL_ERRNOS
    finally:
        with suppress(OSError):
            trial.unlink()
    return False


def require_room(needs: Iterable[tuple[Path, int]]) -> None:
    """Refuses before the first of several saves unless each folder's disk has its bytes free.

    A full disk is refused even for no bytes, since Qt and some of GDAL's drivers fill one, and
    leave their file cut short, without a word.
    """
    by_disk = Counter[int]()
    for folder, size_bytes in needs:
        disk = (there := _existing(folder)).stat().st_dev
        by_disk[disk] += size_bytes
        total_bytes, _, free_bytes = shutil.disk_usage(there)
        # Some network drives give no size at all.
        is_short = total_bytes and free_bytes < by_disk[disk] + MIN_FREE_BYTES
        if is_short or is_disk_full(there):
            raise disk_full(folder)


def disk_full(folder: Path, outcome: str = "") -> OutputError:
    """Returns the refusal for a full disk. `outcome` is a clause that says what was not saved."""
    return OutputError(
        "The disk is full (No space left in '{folder}'), so {outcome}: make room on it, and "
        "try again.",
        folder=folder.absolute(),
        outcome=outcome or message("the new files were not saved, and the old ones are unchanged"),
    )


def refuse_full_temporary_folder(error: BaseException) -> None:
    """Blames a full disk, if it is one, for a failure in which only working copies were written."""
    if is_disk_full(folder := Path(tempfile.gettempdir()), error):
        raise disk_full(folder, message("the work could not be finished")) from None


def _existing(folder: Path) -> Path:
    return next(each for each in (folder, *folder.absolute().parents) if os.path.isdir(each))  # noqa: PTH112


def can_write_in(folder: Path) -> bool:
    """Tries a write, since on Windows nothing else tells of a read-only share or an access list."""
    trial = folder / f".erosion-{uuid.uuid4().hex[:8]}.tmp"
    is_refused = _is_refused(trial, "xb")
    with suppress(OSError):
        trial.unlink()
    return not is_refused


def is_read_only(path: Path) -> bool:
    """Tells whether a file may not be changed. Its mode binds even an administrator here."""
    # Windows marks folders such as Documents read-only, and means nothing by it.
    marked = (path,) if IS_WINDOWS else (path, path.parent)
    if not (can_write_in(path.parent) and all(each.stat().st_mode & 0o222 for each in marked)):
        return True
    # On other systems, closing the file would drop the locks that QGIS holds on it.
    return IS_WINDOWS and _is_refused(path, "r+b")


def _is_refused(path: Path, mode: str) -> bool:
    """A full disk is no refusal: the save itself reports that."""
    try:
        path.open(mode).close()
    except OSError as error:
        return isinstance(error, PermissionError) or error.errno == errno.EROFS
    return False


def refuse_read_only(path: Path, label: str) -> None:
    """Raises `OutputError` if the file or its folder may not be written."""
    if is_read_only(path):
        raise OutputError(
            "{plan} is read-only, so nothing was changed: make it writable, or work on a copy.",
            plan=label,
        )


def unsaved(label: str, cause: str) -> OutputError:
    """Returns the refusal for a change that left the file as it was."""
    return OutputError(
        "{plan} could not be saved ({cause}), and is as it was: close it in other programs, "
        "and try again.",
        plan=label,
        cause=cause,
    )


def failed_save(path: Path, label: str, error: Exception) -> OutputError:
    """Returns the refusal for a transaction that was rolled back."""
    if is_disk_full(path.parent, error):
        return disk_full(
            path.parent, message("'{file}' was not saved, and is as it was", file=path.name)
        )
    return unsaved(label, cause_of(error))


def cause_of(error: Exception) -> str:
    """Returns the gist of an error, without the SQL that GDAL quotes before it."""
    return str(error).rpartition(" failed: ")[2].partition("\n")[0].rstrip(".")
