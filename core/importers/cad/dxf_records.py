"""Splits an ASCII DXF into its records, and refuses a file that is not whole."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

from ...errors import InputError
from ...progress import Progress
from ..files import BYTE_ORDER_MARK, BYTES_PER_MB, WESTERN, damaged_file, encoding_of, first_bytes

MAX_MEGABYTES = 1000
LARGEST_NUMBER = 1e100
REALS = frozenset((*range(10, 60), 210, 220, 230))
INTEGERS = frozenset((*range(60, 80), *range(90, 100)))
WORDS = frozenset((1, 2, 3, 8))
# The codes above it are other programs' extended data.
COMMENT = 999
# Windows-1252 is the usual one, and needs no stating.
STATED_CODE_PAGE = re.compile(
    rb"(?i)\$DWGCODEPAGE\s+3\s+(?:ANSI_(874|93[26]|949|950|125[013-8])|DOS(437|8[56]\d|932))\b"
)
UNICODE_ESCAPE = re.compile(r"\\U\+(?!D[89A-F])([0-9A-F]{4})", re.IGNORECASE)
LINES_PER_REPORT = 100_000

Pair = tuple[int, Any]


class DamagedRecordError(Exception):
    """A record makes no sense. Its argument is the line on which the record starts."""


@dataclass(slots=True)
class DxfRecord:
    """One entity, vertex or section of a DXF, with the line on which it starts."""

    type: str
    line: int
    pairs: list[Pair] = field(default_factory=list)
    """Group codes and their values, which are text until `parse` is called."""

    def parse(self) -> dict[int, Any]:
        """Converts the values to their types, and returns the last of each group code."""
        try:
            self.pairs = [
                (code, _real(text) if code in REALS else _other(code, text))
                for code, text in self.pairs
            ]
        except ValueError:
            raise DamagedRecordError(self.line) from None
        return dict(self.pairs)

    def every(self, code: int) -> list[Any]:
        """Returns all the values of one group code, in their order."""
        return [value for each, value in self.pairs if each == code]


def records_of(path: Path, label: str, progress: Progress) -> Iterator[DxfRecord]:
    """Yields the records of an ASCII DXF, and refuses a file that is not whole.

    GDAL does not tell when a file ends early or a number is garbled, nor what it has passed over.
    """
    try:
        _require_ascii_dxf(path, label)
        with path.open(encoding=_encoding(path), errors="replace") as file:
            yield from _records(file, path.stat().st_size, label, progress)
    except UnicodeError:
        raise damaged_file(label) from None
    except OSError:
        raise InputError(
            "{file} cannot be opened: check its path, and that it is a file.", file=label
        ) from None


def unescaped(text: str) -> str:
    r"""Returns text with each of AutoCAD's escapes, such as \U+00B0, as its character."""
    return UNICODE_ESCAPE.sub(lambda found: chr(max(int(found[1], 16), 32)), text)


def _encoding(path: Path) -> str:
    """DXF is UTF-8 since 2007, whatever code page it names, and some older writers use it too."""
    with path.open("rb") as file:
        stated = STATED_CODE_PAGE.search(file.read(BYTES_PER_MB))
        file.seek(0)
        pieces = iter(lambda: file.read(BYTES_PER_MB) + file.readline(BYTES_PER_MB), b"")
        sample = next((piece for piece in pieces if not piece.isascii()), b"")
    return encoding_of(sample, [f"cp{int(stated[1] or stated[2])}"] if stated else WESTERN)


def _require_ascii_dxf(path: Path, label: str) -> None:
    start = first_bytes(path)
    if re.match(rb"AC[12][.\d]\d", start):
        raise InputError(
            "{file} is a DWG, which cannot be read: export it as an ASCII DXF.", file=label
        )
    if start.startswith(b"AutoCAD Binary DXF"):
        raise InputError(
            "{file} is a binary DXF, which cannot be read: export it as an ASCII DXF.", file=label
        )
    if path.stat().st_size > MAX_MEGABYTES * BYTES_PER_MB:
        raise InputError(
            "{file} is larger than {most:,} MB: export only the layers that are needed.",
            file=label,
            most=MAX_MEGABYTES,
        )


def _records(file: TextIO, size: int, label: str, progress: Progress) -> Iterator[DxfRecord]:
    line, record = _first_section(file, label), DxfRecord("SECTION", 1)
    pairs = record.pairs
    next_report = 0
    for code_text, text in zip(file, file, strict=False):
        line += 2
        try:
            code = int(code_text)
        except ValueError:
            raise DamagedRecordError(line - 1) from None
        if code == 0:
            yield record
            record = DxfRecord(text.strip("\x1a\0 \t\n").upper(), line)
            pairs = record.pairs
            if record.type == "EOF":
                return
            if line > next_report:
                next_report += LINES_PER_REPORT
                progress.report(file.buffer.tell() / size)
        elif code < COMMENT:
            pairs.append((code, text))
    raise InputError("{file} ends before the drawing does: copy or export it again.", file=label)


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
    raise InputError("{file} is not a DXF drawing: export it from CAD as an ASCII DXF.", file=label)


def _real(text: str) -> float:
    if not abs(number := float(text)) < LARGEST_NUMBER:
        raise ValueError(text)
    return number


def _other(code: int, text: str) -> Any:
    if code in INTEGERS:
        return int(text)
    return unescaped(text.rstrip("\n")) if code in WORDS else text.strip()
