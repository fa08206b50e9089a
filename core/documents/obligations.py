"""What is due under a permit, as a table and as an iCalendar file (RFC 5545).

QGIS ships no library for the second.
"""

import re
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from .. import about
from ..construction.duties import Duty, DutyParty, DutyStatus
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
    """Returns the duties as all-day events, with alarms for those that the holder still owes.

    What is done stays in it, so that importing it again silences the alarm. A calendar replaces
    an event that it has by one with the same id and a later sequence number.
    """
    plan, stamp = found.record.plan, f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    # By their places in the series, so that an early inspection moves the later events.
    weekly = (duty for duty in found.duties if duty.rule is found.record.rules.weekly_inspection)
    ids = {key: f"week/{n}" for n, key in enumerate(sorted(duty.key for duty in weekly))}
    site, name = _site_id(plan), _text(f"Erosion control: {plan.answers.project_name}")
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", f"PRODID:-//{about.NAME}//{about.version()}//EN"]
    lines += ["CALSCALE:GREGORIAN", f"X-WR-CALNAME:{name}"]
    for duty in found.duties:
        if duty.arose or duty.status is not DutyStatus.UPCOMING:
            uid = uuid.uuid5(site, ids.get(duty.key, duty.key))
            lines += ["BEGIN:VEVENT", f"UID:{uid}", f"DTSTAMP:{stamp}"]
            lines += [*_event(found, duty), "END:VEVENT"]
    return b"".join(map(_folded, [*lines, "END:VCALENDAR"]))


def _event(found: Obligations, duty: Duty) -> Iterator[str]:
    record, status, is_ahead = found.record, duty.status.label, duty.status in AHEAD
    day = duty.due or duty.done or duty.arose or record.as_of
    what = duty.what if is_ahead else f"{status}: {duty.what}"
    summary = _text(f"{what} ({record.plan.answers.project_name})")
    standing = f"{duty.rule.clause}. {duty.who.label}. {status} as of {record.as_of}."
    yield f"SEQUENCE:{record.as_of.toordinal()}"
    yield f"DTSTART;VALUE=DATE:{day:%Y%m%d}"
    yield f"DTEND;VALUE=DATE:{day + timedelta(1):%Y%m%d}"
    yield f"SUMMARY:{summary}"
    yield "DESCRIPTION:" + _text(f"{duty.basis}\n{standing}")
    yield "TRANSP:TRANSPARENT"
    if is_ahead and duty.due and duty.who is DutyParty.HOLDER:
        is_notice = duty.rule is record.rules.start_notice
        for morning in (duty.arose if is_notice and duty.arose else day - timedelta(1), day):
            hours = (morning - day).days * 24 + ALARM_HOUR
            yield from ("BEGIN:VALARM", "ACTION:DISPLAY", f"DESCRIPTION:{summary}")
            yield from (f"TRIGGER:{'-' if hours < 0 else ''}PT{abs(hours)}H", "END:VALARM")


def _site_id(plan: Plan) -> uuid.UUID:
    """Adds the site's rough place to its id, since two sites of one name have the same id."""
    middle = plan.site.centroid
    place = f"{round(middle.x / ROUGH_PLACE_FT)},{round(middle.y / ROUGH_PLACE_FT)}"
    first = min(feature.id for feature in plan.of(FeatureKind.SITE))
    return uuid.uuid5(uuid.NAMESPACE_URL, f"erosion-control:{first}:{place}")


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
