"""What is due under a permit, as a table and as an iCalendar file (RFC 5545).

QGIS ships no library for the second.
"""

import re
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from .. import about
from ..construction.duties import DUTY_PARTY_TITLES, DUTY_STATUS_TITLES, Duty, DutyParty, DutyStatus
from ..construction.obligations import Obligations
from ..model.plan import Plan
from ..model.result_table import ResultTable
from ..model.roles import FeatureKind
from ..text import message

COLUMNS = {
    **dict.fromkeys(("key", "kind", "clause", "who", "what"), str),
    **dict.fromkeys(("arose", "due", "done", "status", "source", "basis"), str),
    "rain_in": float,
}
AHEAD = (DutyStatus.DUE, DutyStatus.UPCOMING)
ROUGH_PLACE_FT = 1000

LINE_OCTETS = 75
ALARM_HOUR = 8
ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def duty_table(found: Obligations) -> ResultTable:
    """Returns a row for each duty, with when it arose, is due and was done."""
    rows = (
        (
            *(duty.key, duty.name, duty.rule.clause, duty.who.value, str(duty.what)),
            *(day and day.isoformat() for day in (duty.arose, duty.due, duty.done)),
            *(duty.status.value, duty.origin.value, str(duty.basis), duty.rain_in),
        )
        for duty in found.duties
    )
    return ResultTable.plain("obligations", message("What is due"), COLUMNS, rows)


def duty_calendar(found: Obligations) -> bytes:
    """Returns the duties as an iCalendar file, with alarms for those that the holder still owes.

    What is done stays in it, so that importing it again silences the alarm.
    """
    plan, as_of = found.record.plan, found.record.as_of
    name, site = plan.answers.project_name, _site_id(plan)
    # By their places in the series, so that an early inspection moves the later events.
    weekly = (duty for duty in found.duties if duty.rule is found.record.rules.weekly_inspection)
    ids = {key: f"week/{n}" for n, key in enumerate(sorted(duty.key for duty in weekly))}
    events = (
        CalendarEvent(
            str(uuid.uuid5(site, ids.get(duty.key, duty.key))),
            duty.due or duty.done or duty.arose or as_of,
            f"{_summary(duty)} ({name})",
            f"{duty.basis}\n{duty.rule.clause}. {DUTY_PARTY_TITLES[duty.who]}. "
            f"{DUTY_STATUS_TITLES[duty.status]} as of {as_of}.",
            _alarms(found, duty),
        )
        for duty in found.duties
        if duty.arose or duty.status is not DutyStatus.UPCOMING
    )
    return calendar_file(f"Erosion control: {name}", events, as_of.toordinal())


def _summary(duty: Duty) -> str:
    return duty.what if duty.status in AHEAD else f"{DUTY_STATUS_TITLES[duty.status]}: {duty.what}"


def _alarms(found: Obligations, duty: Duty) -> tuple[date, ...]:
    if not (duty.status in AHEAD and duty.due and duty.who is DutyParty.HOLDER):
        return ()
    is_notice = duty.rule is found.record.rules.start_notice
    return (duty.arose if is_notice and duty.arose else duty.due - timedelta(1), duty.due)


def _site_id(plan: Plan) -> uuid.UUID:
    """Adds the site's rough place to its id, since two sites of one name have the same id."""
    middle = plan.site.centroid
    place = f"{round(middle.x / ROUGH_PLACE_FT)},{round(middle.y / ROUGH_PLACE_FT)}"
    first = min(feature.id for feature in plan.of(FeatureKind.SITE))
    return uuid.uuid5(uuid.NAMESPACE_URL, f"erosion-control:{first}:{place}")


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
