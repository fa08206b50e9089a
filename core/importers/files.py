"""What every reader does first with a user's file: checks its size, and decodes its text."""

import os
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..text import message

BYTES_PER_MB = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


HEADER_BYTES, INDEX_ENTRY_BYTES = 100, 8


def read_start(path: Path, label: str, most_bytes: int, count: int = -1) -> bytes:
    """The first `count` bytes, or all, of a file that is neither empty nor over the limit."""
    try:
        size = path.stat().st_size
        require_size(size, most_bytes, label)
        with path.open("rb") as file:
            start = file.read(count if count >= 0 else size)
    except OSError as error:
        raise unreadable_file(label, error) from error
    if not start:
        raise empty_file(label)
    return start


def require_size(size_bytes: int, most_bytes: int, label: str) -> None:
    if size_bytes > most_bytes:
        raise InputError(
            message(
                "{file} holds more than the limit of {limit:,} MB: export only the part that the "
                "site needs.",
                file=label,
                limit=most_bytes // BYTES_PER_MB,
            )
        )


def empty_file(label: str) -> InputError:
    return InputError(message("{file} is empty: save or export it again.", file=label))


def unreadable_file(label: str, error: OSError) -> InputError:
    return InputError(
        message(
            "{file} cannot be read ({reason}): check that it is there, and that no other program "
            "has it open.",
            file=label,
            reason=error.strerror,
        )
    )


def encoding_of(content: bytes) -> str:
    """Returns the codec for text in Unicode or Windows-1252.

    Decode with `errors="replace"`, since the bytes may be no text at all.
    """
    # Imported here, so that the plugin loads without it and can say how to get it.
    from charset_normalizer import from_bytes

    # No text is too odd to be read: a table is mostly digits and signs.
    match = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0).best()
    # "utf_8_sig" is UTF-8 that drops a byte order mark.
    return match.encoding if match and match.encoding != "utf_8" else "utf_8_sig"


def excerpt(text: str) -> str:
    """Short enough, and plain enough, to quote in a message."""
    shown = " ".join("".join(c if c.isprintable() else " " for c in text[:200]).split())
    return shown if len(shown) <= 60 else shown[:57] + "..."


def require_whole_shapefile(path: Path | None) -> None:
    """A copy that was stopped on Windows ends in zeros, which read as features with no shape."""
    if path and path.suffix.lower() == ".shp" and _last_record_header(path) == bytes(8):
        raise InputError(
            message(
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
