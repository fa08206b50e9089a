"""Splits text into cells, by the separator that makes most sense of it.

`csv.Sniffer` is misled by title rows and by decimal commas, so each separator is tried, and judged
by the numbers and dates that it leaves whole.
"""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from ...errors import InputError
from ...model.dates import spelling_of
from ...progress import Progress
from ...text import say
from .numbers import is_number
from .sheet import Cells, Sheet, require_few

SPACES, WIDE_SPACES = " ", "  "
# Of two that do equally well, the earlier is the less likely to be part of a cell.
SEPARATORS = ("\t", ";", "|", ",", WIDE_SPACES, SPACES)
SAMPLE_LINES = 100
LONGEST_LINE = 100_000
MOST_LINES_IN_A_CELL = 20
LINES_AT_A_TIME = 50_000
STATED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
WIDE_GAP = re.compile(r"\s{2,}|\t|(?<=\d) (?=-?\d+[.,]\d)")
WORD = re.compile(r'"([^"]*)"(?!\S)|(\S+(?: [(\[][^\s()\[\]]*[)\]](?!\S))?)')


def read_delimited(text: str, label: str, progress: Progress) -> Sheet:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    require_few(text.count("\n"), 0, label)
    lines = text.split("\n")
    if max(map(len, lines)) > LONGEST_LINE:
        raise InputError(
            say(
                "{file} has a line of over {limit:,} characters, so it is no table: save it as CSV "
                "or xlsx.",
                file=label,
                limit=LONGEST_LINE,
            )
        )
    if stated := STATED_SEPARATOR.fullmatch(lines[0]):
        lines[0] = ""
    separator = stated[1] if stated and stated[1] != '"' else _best_separator(lines)
    return Sheet.from_lines(_records(lines, separator, progress), label, separator[0])


def _best_separator(lines: list[str]) -> str:
    filled = [line for line in lines if line and not line.isspace()]
    sample = [line[:1000] for line in filled[:: len(filled) // SAMPLE_LINES + 1]]
    scores = {each: float(sum(_score(line, each) for line in sample)) for each in SEPARATORS}
    # Spaces also part what tabs do, and find numbers in descriptions, so they must win clearly.
    scores[SPACES] *= 0.8
    scores[WIDE_SPACES] *= 0.8
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def _score(line: str, separator: str) -> int:
    cells = _split(line, separator)
    if len(cells) < 2 or line.startswith("# "):
        return 0
    # A date counts for its three numbers, which another separator might leave apart.
    values = [1 if is_number(cell) else 3 * spelling_of(cell).is_date for cell in cells]
    longest_run = max(sum(run) for _, run in groupby(values, bool))
    # Any sentence has spaces, and may have a number in it.
    return 0 if separator == SPACES and longest_run < 2 else 1 + longest_run


def _records(lines: list[str], separator: str, progress: Progress) -> Iterator[tuple[int, Cells]]:
    next_index = 0
    for index, line in enumerate(lines):
        if index % LINES_AT_A_TIME == 0:
            progress.reach(index / len(lines))
        if index < next_index or not line:
            continue
        if line.count('"') % 2 and separator not in (SPACES, WIDE_SPACES):
            whole = _wrapped_record(lines[index : index + MOST_LINES_IN_A_CELL], separator)
            line, next_index = " ".join(whole), index + len(whole)
        yield index + 1, _split(line, separator)


def _wrapped_record(lines: list[str], separator: str) -> list[str]:
    """The lines of a record with line breaks in a quoted cell, or else just the first.

    A stray quotation mark must not swallow the rows below it, so a cell runs on only over words.
    """
    with suppress(csv.Error):
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        next(reader)
        record = lines[: reader.line_num]
        if not any(_score(line.partition('"')[0], separator) > 1 for line in record[1:]):
            return record
    return lines[:1]


def _split(line: str, separator: str) -> Cells:
    if separator in (SPACES, WIDE_SPACES):
        return _split_at_spaces(line.strip(), separator)
    cells = line.split(separator)
    if '"' in line:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return tuple(map(str.strip, cells))


def _split_at_spaces(line: str, separator: str) -> Cells:
    if separator == WIDE_SPACES:
        return tuple(cell.strip('" ') for cell in WIDE_GAP.split(line))
    if '"' in line or "(" in line or "[" in line:
        # A unit in brackets stays with its heading.
        return tuple(quoted.strip() or bare for quoted, bare in WORD.findall(line))
    return tuple(line.split())
