"""SSURGO's text tables, which have `|` between their fields and no header."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from ...errors import InputError
from ...text import say
from ..archive import Member
from ..text_file import encoding_of, excerpt

Record = Mapping[str, str]
CATALOGUE = "mstabcol.txt"
"""Lists the columns of the download's own tables."""


@dataclass(frozen=True)
class Layout:
    file: str
    width: int
    positions: Mapping[str, int]
    """Of the columns that are read, counted from 1."""


# As of SSURGO 2.3.
LAYOUTS = {
    "mapunit": Layout("mapunit.txt", 24, {"musym": 1, "muname": 2, "mukey": 24}),
    "muaggatt": Layout(
        "muaggatt.txt", 40, {"wtdepannmin": 7, "hydgrpdcd": 18, "hydclprs": 38, "mukey": 40}
    ),
    "component": Layout(
        "comp.txt",
        109,
        {"comppct_r": 2, "compname": 4, "compkind": 5, "majcompflag": 6, "hydgrp": 80}
        | {"mukey": 108, "cokey": 109},
    ),
    "chorizon": Layout(
        "chorizon.txt",
        171,
        {"hzname": 1, "desgnmaster": 3, "hzdept_r": 7, "kwfact": 112, "kffact": 113}
        | {"cokey": 170, "chkey": 171},
    ),
    "chtexturegrp": Layout(
        "chtexgrp.txt", 6, {"texture": 1, "rvindicator": 3, "texdesc": 4, "chkey": 5}
    ),
}
# The largest that each number can be. None is under 0.
MOST = {"wtdepannmin": 9999, "hzdept_r": 9999, "hydclprs": 100, "comppct_r": 100}
MOST |= {"kwfact": 1, "kffact": 1}
# A key that a spreadsheet has written as 281,658 or 281658.0 would join nothing.
KEY = re.compile("[0-9A-Za-z:]+")


class SoilTables:
    def __init__(self, files: Mapping[str, Member], label: str) -> None:
        self._files, self._label = files, label
        self._catalogue: dict[str, dict[str, int]] = {}
        for _, fields in self._lines(CATALOGUE) if CATALOGUE in files else ():
            with suppress(ValueError):
                table, position, column = (field.strip().lower() for field in fields[:3])
                self._catalogue.setdefault(table, {})[column] = int(position)

    def records(self, table: str) -> Iterator[Record]:
        layout = self._layout(table)
        for line, fields in self._lines(layout.file):
            # With a field more or less, every position after it would be another column's.
            if len(fields) != layout.width:
                cause = say("{count} fields, not {width}", count=len(fields), width=layout.width)
                raise self._damaged(layout.file, line, cause)
            record = {name: fields[place - 1].strip() for name, place in layout.positions.items()}
            if all(name == text.lower() for name, text in record.items()):
                continue  # A header, which other tools add.
            for name, text in record.items():
                if not is_possible(name, text):
                    cause = say("'{text}' as its {column}", text=excerpt(text), column=name)
                    raise self._damaged(layout.file, line, cause)
            yield record

    def _layout(self, table: str) -> Layout:
        usual, listed = LAYOUTS[table], self._catalogue.get(table, {})
        is_whole = sorted(listed.values()) == list(range(1, len(listed) + 1))
        if is_whole and usual.positions.keys() <= listed.keys():
            return Layout(usual.file, len(listed), {name: listed[name] for name in usual.positions})
        return usual

    def _lines(self, file: str) -> Iterator[tuple[int, list[str]]]:
        stored = self._files[file].read()
        text = stored.decode(encoding_of(stored), errors="replace")
        reader = csv.reader(io.StringIO(text, newline=""), delimiter="|", skipinitialspace=True)
        try:
            for fields in reader:
                if any(field.strip() for field in fields):
                    yield reader.line_num, fields
        except csv.Error:
            raise self._damaged(file, reader.line_num, say("text that cannot be read")) from None

    def _damaged(self, file: str, line: int, cause: str) -> InputError:
        return InputError(
            say(
                "{file} has a table, {table}, whose line {line} has {cause}: "
                "download it again, and leave its tables as they come.",
                file=self._label,
                table=file,
                line=line,
                cause=cause,
            )
        )


def is_possible(column: str, text: str) -> bool:
    """Whether a key or a number is one that a survey could hold."""
    if column.endswith("key"):
        return bool(KEY.fullmatch(text))
    if not text or column not in MOST:
        return True
    with suppress(ValueError):
        return 0 <= float(text) <= MOST[column]
    return False
