"""Finds the damage to a shapefile that GDAL does not."""

import os
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..text import say

HEADER_BYTES, INDEX_ENTRY_BYTES = 100, 8


def require_whole(path: Path | None) -> None:
    """A copy that was stopped on Windows ends in zeros, which read as features with no shape."""
    if path and path.suffix.lower() == ".shp" and _last_record_header(path) == bytes(8):
        raise InputError(
            say(
                "The file '{name}' ends in blanks, as a copy does that was stopped partway: "
                "get or export it again.",
                name=path.name,
            )
        )


def _last_record_header(path: Path) -> bytes:
    """Its number and its length, of which neither can be 0. Empty if there is none to read."""
    index = path.with_suffix(".SHX" if path.suffix.isupper() else ".shx")
    with suppress(OSError), index.open("rb") as entries, path.open("rb") as records:
        if entries.seek(-INDEX_ENTRY_BYTES, os.SEEK_END) >= HEADER_BYTES:
            records.seek(2 * int.from_bytes(entries.read(4), "big"))
            return records.read(8)
    return b""
