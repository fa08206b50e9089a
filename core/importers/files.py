"""What every reader does first with a user's file: checks its size, and decodes its text."""

import math
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import InputError

BYTES_PER_MB = 1_000_000
BYTE_ORDER_MARK = "\ufeff"
START_BYTES = 4096
UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
# Windows-1252 leaves five bytes undefined. With Latin-1 beside it, no file is without a match.
WESTERN = ("cp1252", "latin_1")

SHX_HEADER_BYTES, SHX_ENTRY_BYTES = 100, 8


def read_start(path: Path, label: str, most_bytes: int, count: int = -1) -> bytes:
    """Returns the first `count` bytes, or all, of a file that is neither empty nor too large."""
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


def first_bytes(path: Path) -> bytes:
    """Returns enough of a file to tell its kind. It raises `OSError` if it cannot be opened."""
    with path.open("rb") as file:
        return file.read(START_BYTES)


def decode_text(content: bytes) -> str:
    """Returns bytes as text, without the byte order marks that joined files keep."""
    return content.decode(encoding_of(content), "replace").replace(BYTE_ORDER_MARK, "")


def encoding_of(content: bytes, code_pages: Sequence[str] = WESTERN) -> str:
    """Returns the codec that charset_normalizer finds, out of Unicode's and some code pages.

    It raises `UnicodeError` if none fits, which cannot happen with the usual code pages.
    """
    # Imported here, so that the plugin loads without it and can say how to get it.
    from charset_normalizer import from_bytes

    # No text is too odd to be read: a table is mostly digits and signs.
    match = from_bytes(content, cp_isolation=[*UNICODE, *code_pages], threshold=math.inf).best()
    if match is None:
        raise UnicodeError(code_pages)
    return match.encoding


def excerpt(text: str) -> str:
    """Returns a user's text short enough, and plain enough, to quote in a message."""
    shown = " ".join("".join(c if c.isprintable() else " " for c in text[:200]).split())
    return shown if len(shown) <= 60 else shown[:57] + "..."


def require_size(size_bytes: int, most_bytes: int, label: str) -> None:
    """Refuses a file that is over a limit, which the message gives in megabytes."""
    if size_bytes > most_bytes:
        raise InputError(
            "{file} holds more than the limit of {limit:,} MB: export only the part that the "
            "site needs.",
            file=label,
            limit=most_bytes // BYTES_PER_MB,
        )


def require_whole_shapefile(path: Path | None) -> None:
    """Refuses a shapefile that ends in zeros, as a copy does that was stopped on Windows.

    GDAL would read the zeros as features with no shape.
    """
    if path and path.suffix.lower() == ".shp" and _last_record_header(path) == bytes(8):
        raise InputError(
            "The file '{name}' ends in blanks, as a copy does that was stopped partway: "
            "get or export it again.",
            name=path.name,
        )


def damaged_file(label: str) -> InputError:
    """Returns the refusal of a file that breaks off or makes no sense."""
    return InputError("{file} is damaged or incomplete: get or export the file again.", file=label)


def empty_file(label: str) -> InputError:
    """Returns the refusal of a file that holds nothing."""
    return InputError("{file} is empty: save or export it again.", file=label)


def unreadable_file(label: str, error: OSError) -> InputError:
    """Returns the refusal of a file that the system will not open, with its reason."""
    return InputError(
        "{file} cannot be read ({reason}): check that it is there, and that no other program "
        "has it open.",
        file=label,
        reason=error.strerror,
    )


def _last_record_header(path: Path) -> bytes:
    """Returns its number and length, of which neither can be 0, or else nothing."""
    index = path.with_suffix(".SHX" if path.suffix.isupper() else ".shx")
    with suppress(OSError), index.open("rb") as entries, path.open("rb") as records:
        if entries.seek(-SHX_ENTRY_BYTES, os.SEEK_END) >= SHX_HEADER_BYTES:
            records.seek(2 * int.from_bytes(entries.read(4), "big"))
            return records.read(8)
    return b""
