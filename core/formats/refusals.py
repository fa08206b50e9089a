"""The refusals that plans and the village's files share. `label` names the file in a sentence."""

import os
from pathlib import Path

from ..errors import InputError, OutputError
from ..text import say
from .disk_space import disk_full, is_disk_full


def is_read_only(path: Path) -> bool:
    """The mode is asked too, since the system lets an administrator write to anything."""
    is_permitted = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    # Windows marks folders such as Documents read-only, and means nothing by it.
    marked = (path,) if os.name == "nt" else (path, path.parent)
    return not (is_permitted and all(each.stat().st_mode & 0o222 for each in marked))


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
