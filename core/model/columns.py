"""A column of a plan's table, and how to read into it what people type."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from ..text import message
from .dates import read_date

NUMBER = re.compile(r"(\d+(?:[.,]\d*)?|\.\d+)\s*([a-z.]+|'|\")?", re.IGNORECASE)
# In 0,125 and in 1234,567 the comma can only be a decimal one.
THOUSANDS = re.compile(r"^[1-9]\d{0,2}(?:,\d{3})+(?!\d)")
UNIT_WORDS = {"ft": ("ft", "feet", "foot", "'"), "in": ("in", "inch", "inches", '"')}


@dataclass(frozen=True)
class Column:
    """One column of a table: its stored name, its label on a form, and the values that it takes."""

    name: str
    label: str
    kind: type = str
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each stored value with its label. Any other text is kept as typed."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Words that stand for a choice, such as "wattle"."""
    default: str = ""
    also_named: tuple[str, ...] = ()
    """What the column may be called in a user's own layer."""
    decimals: int = 1
    """How many a form shows of a number."""
    since: int = field(default=1, compare=False)
    """The format of the file that brought it, if that came later than its table."""

    def read(self, text: str) -> Any:
        """Returns the value that a text stands for, or None for a blank.

        It raises ValueError for what should be a number or a date and is not.
        """
        if not (text := text.strip()):
            return None
        if self.kind is float:
            return self._number(text)
        return read_date(text) if self.kind is date else self._choice(text)

    @property
    def how_to_write(self) -> str:
        """Returns the advice that ends a message about a value that could not be read."""
        if self.kind is date:
            return message("write a date as 2027-04-30")
        if not self.name.endswith(("_ft", "_in")):
            return message("write a plain number")
        is_feet = self.name.endswith("_ft")
        return message("write a number of feet") if is_feet else message("write a number of inches")

    def label_of(self, value: str) -> str:
        """Returns the words for a stored choice. Any other text comes back as it was typed."""
        return self.choices.get(value, value)

    def _choice(self, text: str) -> str:
        known = {_words(key): key for key in self.choices}
        known |= {_words(label): key for key, label in self.choices.items()}
        known |= {_words(word): key for word, key in self.synonyms.items()}
        return known.get(_words(text), known.get(_words(text).removesuffix("s"), text))

    def _number(self, text: str) -> float:
        found = NUMBER.fullmatch(THOUSANDS.sub(lambda whole: whole[0].replace(",", ""), text))
        units = UNIT_WORDS.get(self.name.rpartition("_")[2], ())
        if found and (not found[2] or found[2].lower().rstrip(".") in units):
            number = float(found[1].replace(",", "."))
            if math.isfinite(number):
                return number
        raise ValueError(text)


def _words(text: str) -> str:
    return " ".join(re.findall("[a-z0-9]+", text.lower()))
