"""Opens a table's file as what it is, whatever its extension."""

from collections.abc import Callable
from pathlib import Path

from ...errors import InputError
from ...progress import Progress
from ...text import say
from ..text_file import empty, encoding_of, read_start
from .delimited import read_delimited
from .sheet import MOST_BYTES, Sheet
from .workbook import is_workbook, read_workbook


def read_sheet(
    path: Path,
    label: str,
    progress: Progress | None = None,
    screen: Callable[[str], None] = lambda text: None,
) -> Sheet:
    """Of a workbook, the first sheet that is not empty, which holds the others.

    `screen` may refuse a text file before it is split, which is the slow part.
    """
    progress = progress or Progress()
    content = read_start(path, label, MOST_BYTES)
    if is_workbook(content):
        sheet = read_workbook(content, label, progress)
    else:
        screen(text := _text(content, label))
        sheet = read_delimited(text, label, progress)
    if not sheet.rows:
        raise empty(label)
    return sheet


def _text(content: bytes, label: str) -> str:
    # Joined files keep their byte order marks, and DOS ended a file with a mark of its own.
    text = content.decode(encoding_of(content), "replace").replace("\ufeff", "").rstrip("\x1a\0")
    if "\0" in text:
        raise InputError(
            say("{file} is neither text nor a workbook: save it as CSV or xlsx.", file=label)
        )
    return text
