"""Splits an ASCII DXF into its records, and refuses a file that is not whole.

GDAL does not tell when a file ends early or a number is garbled, nor what it has passed over.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

from ...errors import InputError
from ...progress import Progress
from ...text import say

MOST_MEGABYTES = 1000
LARGEST_NUMBER = 1e100
REALS = frozenset((*range(10, 60), 210, 220, 230))
INTEGERS = frozenset((*range(60, 80), *range(90, 100)))
WORDS = frozenset((1, 2, 3, 8))
# The codes above it are other programs' extended data.
COMMENT = 999
BYTE_ORDER_MARK = "\xef\xbb\xbf"
UNICODE_ESCAPE = re.compile(r"\\U\+(?!D[89A-F])([0-9A-F]{4})", re.IGNORECASE)
LINES_PER_REPORT = 100_000

Pair = tuple[int, Any]


class DamagedError(Exception):
    """A record makes no sense. Its argument is the line on which the record starts."""


@dataclass(slots=True)
class Record:
    type: str
    line: int
    pairs: list[Pair] = field(default_factory=list)
    """Group codes and their values, which are text until `parse` is called."""

    def parse(self, code_page: str) -> dict[int, Any]:
        """Gives the last value of each code."""
        try:
            self.pairs = [
                (code, _real(text) if code in REALS else _other(code, text, code_page))
                for code, text in self.pairs
            ]
        except ValueError:
            raise DamagedError(self.line) from None
        return dict(self.pairs)

    def every(self, code: int) -> list[Any]:
        return [value for each, value in self.pairs if each == code]


def records_of(path: Path, label: str, progress: Progress) -> Iterator[Record]:
    try:
        _require_ascii_dxf(path, label)
        # Latin-1 keeps every byte, until the header has told how words are encoded.
        with path.open(encoding="latin-1") as file:
            yield from _records(file, path.stat().st_size, label, progress)
    except OSError:
        raise InputError(
            say("{file} cannot be opened: check its path, and that it is a file.", file=label)
        ) from None


def decoded(text: str, code_page: str) -> str:
    """DXF is UTF-8 since 2007, whatever code page it names, and some older writers use it too."""
    if not text.isascii():
        raw = text.encode("latin-1")
        try:
            text = raw.decode("utf-8")
        except UnicodeDecodeError:
            with suppress(LookupError):
                text = raw.decode(code_page, errors="replace")
    return UNICODE_ESCAPE.sub(lambda found: chr(max(int(found[1], 16), 32)), text)


def _require_ascii_dxf(path: Path, label: str) -> None:
    with path.open("rb") as file:
        start = file.read(32)
    if re.match(rb"AC[12][.\d]\d", start):
        raise InputError(
            say("{file} is a DWG, which cannot be read: export it as an ASCII DXF.", file=label)
        )
    if start.startswith(b"AutoCAD Binary DXF"):
        raise InputError(
            say(
                "{file} is a binary DXF, which cannot be read: export it as an ASCII DXF.",
                file=label,
            )
        )
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise InputError(
            say(
                "{file} is larger than {most:,} MB: export only the layers that are needed.",
                file=label,
                most=MOST_MEGABYTES,
            )
        )


def _records(file: TextIO, size: int, label: str, progress: Progress) -> Iterator[Record]:
    line, record = _first_section(file, label), Record("SECTION", 1)
    pairs = record.pairs
    next_report = 0
    for code_text, text in zip(file, file, strict=False):
        line += 2
        try:
            code = int(code_text)
        except ValueError:
            raise DamagedError(line - 1) from None
        if code == 0:
            yield record
            record = Record(text.strip("\x1a\0 \t\n").upper(), line)
            pairs = record.pairs
            if record.type == "EOF":
                return
            if line > next_report:
                next_report += LINES_PER_REPORT
                progress.reach(file.buffer.tell() / size)
        elif code < COMMENT:
            pairs.append((code, text))
    raise InputError(
        say("{file} ends before the drawing does: copy or export it again.", file=label)
    )


def _first_section(file: TextIO, label: str) -> int:
    """Reads past any comments and blank lines before it, and gives its line."""
    lines = enumerate(iter(lambda: file.readline(4096), ""), start=1)
    for _, text in lines:
        if not (code := text.removeprefix(BYTE_ORDER_MARK).strip()):
            continue
        line, value = next(lines, (0, ""))
        if code == "0" and value.strip().upper() == "SECTION":
            return line
        if code != str(COMMENT):
            break
    raise InputError(
        say("{file} is not a DXF drawing: export it from CAD as an ASCII DXF.", file=label)
    )


def _real(text: str) -> float:
    if not abs(number := float(text)) < LARGEST_NUMBER:
        raise ValueError(text)
    return number


def _other(code: int, text: str, code_page: str) -> Any:
    if code in INTEGERS:
        return int(text)
    return decoded(text.rstrip("\n"), code_page) if code in WORDS else text.strip()
