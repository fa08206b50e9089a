"""Reads the values that make an entry of the log."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, time
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QTime

from ..core.checks.log_entries import bmps_tagged, no_such_entry
from ..core.errors import InputError
from ..core.model.log import Bmp, Entry, EntryKind, Log, Observation, State, time_given
from ..core.model.paperwork import ACTIVITIES
from ..core.text import say
from .values import Values

CHOICES: dict[str, list[str]] = {"KIND": list(EntryKind), "ACTIVITY": list(ACTIVITIES)}


@dataclass(frozen=True)
class Request:
    plan: Path
    given: Mapping[str, Any]
    """By the names of an entry's fields. A correction keeps whatever is not here."""
    tags: Mapping[State, Sequence[str]]
    photos: Sequence[Path]
    corrects: str
    reason: str
    is_withdrawal: bool

    def entry(self, log: Log, bmps: Sequence[Bmp], today: date) -> Entry:
        base = Entry("", EntryKind.INSPECTION, today)
        if self.corrects or self.is_withdrawal:
            numbered = {str(log.number(entry)): entry for entry in log.entries}
            if (earlier := log.find(self.corrects) or numbered.get(self.corrects)) is None:
                raise no_such_entry(self.corrects)
            if self.is_withdrawal:
                return earlier.withdrawal(self.reason)
            base = log.correction(earlier)
        entry = replace(base, reason=self.reason, **self.given)
        known = [*bmps, *log.dropped(bmps)]
        remarks = {(seen.uid, seen.state): seen.remark for seen in base.observations}
        observations = dict.fromkeys(
            Observation(bmp.uid, bmp.tag, state, remarks.get((bmp.uid, state), ""))
            for state, tags in self.tags.items()
            for tag in tags
            for bmp in bmps_tagged(tag, _having(tag, bmps) or known, state.name)
        )
        return replace(entry, observations=tuple(observations) or base.observations)


def _having(tag: str, bmps: Sequence[Bmp]) -> list[Bmp]:
    """A tag may have passed from a dropped control to one that is still in the plan."""
    return [bmp for bmp in bmps if bmp.tag.casefold() == tag.casefold()]


def with_places(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """A script may give an option's stored word, which QGIS knows only by its place."""
    return dict(parameters) | {
        name: words.index(word)
        for name, words in CHOICES.items()
        if isinstance(word := parameters.get(name), str) and word in words
    }


class LogValues(Values):
    def request(self) -> Request:
        given = {
            "kind": self._word("KIND"),
            "day": self.day("DATE"),
            "at": self._time("TIME"),
            "person": self.text("PERSON"),
            "phase": self.text("PHASE"),
            "activity": self._word("ACTIVITY"),
            "text": self.text("TEXT"),
            "off_site_damage": self.text("DAMAGE"),
            "until": self.day("UNTIL"),
            "percent": self.within("PERCENT", 0, 100),
        }
        request = Request(
            self.plan_path("PLAN"),
            {name: value for name, value in given.items() if value not in (None, "")},
            {state: self._items(state.name, r"[,;\n]") for state in State},
            [Path(name) for name in self._items("PHOTOS", r"\n")],
            self.text("CORRECTS"),
            self.text("REASON"),
            self.flag("WITHDRAW"),
        )
        if request.reason and not request.corrects:
            raise InputError(
                say("REASON is given, but no entry to correct: give CORRECTS, or leave it out.")
            )
        return request

    def _word(self, name: str) -> str | None:
        if (value := self._value(name)) is None:
            return None
        words = CHOICES[name]
        return words[words.index(value) if value in words else self.choice(name)]

    def _time(self, name: str) -> time | None:
        if (value := self._value(name)) is None:
            return None
        return time_given(value.toString("HH:mm") if isinstance(value, QTime) else str(value))

    def _items(self, name: str, separator: str) -> list[str]:
        value = self._value(name) or []
        items = value if isinstance(value, list | tuple) else re.split(separator, str(value))
        return [text for item in items if (text := str(item).strip())]
