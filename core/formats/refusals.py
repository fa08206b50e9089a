"""The refusals that plans and the village's files share. `label` names the file in a sentence."""

import errno
import os
import uuid
from contextlib import suppress
from pathlib import Path

from ..errors import InputError, OutputError
from ..text import say
from .disk_space import disk_full, is_disk_full

IS_WINDOWS = os.name == "nt"


def can_write_in(folder: Path) -> bool:
    """Tries it, since on Windows nothing else tells of a read-only share or an access list."""
    trial = folder / f".erosion-{uuid.uuid4().hex[:8]}.tmp"
    is_refused = _is_refused(trial, "xb")
    with suppress(OSError):
        trial.unlink()
    return not is_refused


def is_read_only(path: Path) -> bool:
    """The mode is asked too, since the system lets an administrator write to anything."""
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
    if is_read_only(path):
        raise OutputError(
            say(
                "{plan} is read-only, so nothing was changed: make it writable, or work on a copy.",
                plan=label,
            )
        )


def unknown_format(label: str, found: str, known: int) -> InputError:
    return InputError(
        say(
            "{plan} has format {found}, and this version of the plugin reads up to format "
            "{known}: update the plugin.",
            plan=label,
            found=found,
            known=known,
        )
    )


def restore_advice() -> str:
    """SQLite would replay what a crash left beside the old file into a backup of the same name."""
    return say("open a backup under another name, and do not copy it over this file")


def unsaved(label: str, cause: str) -> OutputError:
    return OutputError(
        say(
            "{plan} could not be saved ({cause}), and is as it was: close it in other programs, "
            "and try again.",
            plan=label,
            cause=cause,
        )
    )


def failed_save(path: Path, label: str, error: Exception) -> OutputError:
    """Returns the refusal for a transaction that was rolled back."""
    if is_disk_full(path.parent, error):
        return disk_full(
            path.parent, say("'{file}' was not saved, and is as it was", file=path.name)
        )
    return unsaved(label, cause_of(error))


def cause_of(error: Exception) -> str:
    """Without the SQL that GDAL quotes before it."""
    return str(error).rpartition(" failed: ")[2].partition("\n")[0].rstrip(".")
