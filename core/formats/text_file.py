"""What every reader of a user's text file does first."""

import codecs
from pathlib import Path

from ..errors import InputError
from ..text import say

BYTES_PER_MB = 1_000_000


def read_start(path: Path, label: str, most_bytes: int, count: int = -1) -> bytes:
    """The first `count` bytes, or all, of a file that is neither empty nor over the limit."""
    try:
        size = path.stat().st_size
        require_size(size, most_bytes, label)
        with path.open("rb") as file:
            start = file.read(count if count >= 0 else size)
    except OSError as error:
        raise unreadable(label, error) from error
    if not start:
        raise empty(label)
    return start


def require_size(size_bytes: int, most_bytes: int, label: str) -> None:
    if size_bytes > most_bytes:
        raise InputError(
            say(
                "{file} holds more than the limit of {limit:,} MB: export only the part that the "
                "site needs.",
                file=label,
                limit=most_bytes // BYTES_PER_MB,
            )
        )


def empty(label: str) -> InputError:
    return InputError(say("{file} is empty: save or export it again.", file=label))


def unreadable(label: str, error: OSError) -> InputError:
    return InputError(
        say(
            "{file} cannot be read ({reason}): check that it is there, and that no other program "
            "has it open.",
            file=label,
            reason=error.strerror,
        )
    )


def encoding_of(start: bytes) -> str:
    """One of those that Windows and spreadsheets save in."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-le" if start[0] else "utf-16-be"
    try:
        # Incrementally, since `start` may end within a character.
        codecs.getincrementaldecoder("utf-8")().decode(start)
    except UnicodeDecodeError:
        return "utf-8-sig" if start.startswith(codecs.BOM_UTF8) else "cp1252"
    return "utf-8-sig"


def excerpt(text: str) -> str:
    """Short enough, and plain enough, to quote in a message."""
    shown = " ".join("".join(c if c.isprintable() else " " for c in text[:200]).split())
    return shown if len(shown) <= 60 else shown[:57] + "..."
