"""Writes all-day events as iCalendar (RFC 5545), for which QGIS ships no library."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from ... import about

LINE_OCTETS = 75
ALARM_HOUR = 8
ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


@dataclass(frozen=True)
class CalendarEvent:
    """An all-day event. Its `uid` must stay the same from one export to the next."""

    uid: str
    day: date
    summary: str
    description: str
    alarms: tuple[date, ...] = ()
    """The mornings on which to remind."""


def calendar_file(name: str, events: Iterable[CalendarEvent], sequence: int) -> bytes:
    """Returns the bytes of an `.ics` file.

    A calendar replaces an event that it has by one with the same id and a later `sequence`.
    """
    stamp = f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        f"PRODID:-//{about.NAME}//{about.version()}//EN",
        "CALSCALE:GREGORIAN",
        f"X-WR-CALNAME:{_text(name)}",
        *(line for event in events for line in _event(event, stamp, sequence)),
        "END:VCALENDAR",
    ]
    return b"".join(map(_folded, lines))


def _event(event: CalendarEvent, stamp: str, sequence: int) -> Iterator[str]:
    yield from ("BEGIN:VEVENT", f"UID:{event.uid}", f"DTSTAMP:{stamp}", f"SEQUENCE:{sequence}")
    yield f"DTSTART;VALUE=DATE:{event.day:%Y%m%d}"
    yield f"DTEND;VALUE=DATE:{event.day + timedelta(1):%Y%m%d}"
    yield f"SUMMARY:{_text(event.summary)}"
    yield f"DESCRIPTION:{_text(event.description)}"
    yield "TRANSP:TRANSPARENT"
    for morning in event.alarms:
        hours = (morning - event.day).days * 24 + ALARM_HOUR
        yield from ("BEGIN:VALARM", "ACTION:DISPLAY", f"DESCRIPTION:{_text(event.summary)}")
        yield from (f"TRIGGER:{'-' if hours < 0 else ''}PT{abs(hours)}H", "END:VALARM")
    yield "END:VEVENT"


def _text(words: str) -> str:
    return CONTROL_CHARACTERS.sub("", "\n".join(words.splitlines())).translate(ESCAPES)


def _folded(line: str) -> bytes:
    """Breaks a line at 75 octets, but never within a character."""
    parts = [b""]
    for character in line:
        octets = character.encode(errors="replace")
        if len(parts[-1]) + len(octets) > LINE_OCTETS:
            parts.append(b" ")
        parts[-1] += octets
    return b"\r\n".join([*parts, b""])
