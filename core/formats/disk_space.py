"""Tells a full disk from other failures, and tells the user what was saved before one."""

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

from .. import wording
from ..errors import OutputError
from ..text import joined, say

# With less room than this, a disk counts as full.
MIN_FREE_BYTES = 65_536
# Ample for a letter or a notice, with its copy to edit.
LETTER_BYTES = 1_000_000
FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
FULL_WORDS = re.compile(
    r"disk is full|no space left|not enough space|quota exceeded", re.IGNORECASE
)


class PartlySavedError(OutputError):
    """A run failed after it had saved some of its work, which the message names."""

    def __init__(self, failure: str, saved: list[str]) -> None:
        before = say("Saved before that: {saved}.", saved=wording.listed(saved))
        super().__init__(joined([failure, before]))
        self.failure, self.saved = failure, saved


@contextmanager
def telling_saved(*already: str, otherwise: str = "") -> Iterator[list[str]]:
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
    """Whether `error` says so, or the disk takes no more.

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
    """`outcome` is a clause that says what was not saved."""
    return OutputError(
        say(
            "The disk is full (No space left in '{folder}'), so {outcome}: make room on it, and "
            "try again.",
            folder=folder.absolute(),
            outcome=outcome or say("the new files were not saved, and the old ones are unchanged"),
        )
    )


def refuse_full_temporary_folder(error: BaseException) -> None:
    """For a failure outside any output, where only the working copies are written."""
    if is_disk_full(folder := Path(tempfile.gettempdir()), error):
        raise disk_full(folder, say("the work could not be finished")) from None


def _existing(folder: Path) -> Path:
    return next(each for each in (folder, *folder.absolute().parents) if os.path.isdir(each))  # noqa: PTH112
