"""The inspections: each week and after rain, 105-8(e)(6), and the village's, 105-11.

The periods in which the village must inspect a site: 105-11.

Repairs of the controls, 105-8(e)(6), and of damage off the site, 105-8(e)(5).
"""

from bisect import bisect_left
from calendar import SATURDAY
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from math import ceil

from .. import wording
from ..model.dates import DAY
from ..model.log import BmpCondition, Deficiency, EntryKind, ErosionLogEntry, deficiencies_in
from ..model.rain import RainReading, each_day
from ..model.rules import Rules, Threshold
from ..text import joined, message
from .duties import (
    HOUR,
    DateSource,
    Duty,
    DutyParty,
    DutyStatus,
    days_allowed,
    duty_status,
    unchecked_duty,
)
from .record import NO_START, TAKEN_OUT_EARLY, ConstructionRecord

RAIN_GAP = "rain_gap"
WEEK = timedelta(7)
# A day of rain ends at about 7 am where a gauge is read by hand, and else at midnight. So an
# inspection before this hour came before its end either way.
EARLIEST_READING = time(7)


def weekly_inspections(record: ConstructionRecord) -> Iterator[Duty]:
    """Each falls due a week after the last, and is late once a calendar week has had none."""
    rule, start = record.rules.weekly_inspection, record.start
    if start is None:
        yield unchecked_duty(rule, NO_START)
        return
    week, inspected = _week(record), record.days_of(EntryKind.INSPECTION)
    last, arose, origin = start.day, start.day + DAY, start.origin
    since = message("The work begins on {when}.", when=start.phrase)
    while last <= record.listed_until:
        due = last + week
        # With no inspection at the start, the week in which the work began has none already.
        is_by_calendar = week == WEEK and (last > start.day or last in inspected)
        latest = due + timedelta((SATURDAY - due.weekday()) % 7) if is_by_calendar else due
        # An inspection that is a whole week late is the next week's.
        done = _first_within(inspected, last + DAY, due + week - DAY)
        if record.end and due > record.end and not (done and done <= record.end):
            return
        status = duty_status(arose, latest, done, record.as_of)
        if latest > due:
            grace = message("It is in time until the week ends, on {day}.", day=latest.isoformat())
            since = joined([since, grace])
        yield Duty(rule, due.isoformat(), rule.title, status, origin, since, arose, due, done)
        if done:
            origin, since = (
                DateSource.LOG,
                message("The one before was on {day}.", day=done.isoformat()),
            )
        elif latest >= record.as_of:
            since = message("The one before is due on {day}.", day=due.isoformat())
        else:
            since = message("The log has none for the week to {day}.", day=latest.isoformat())
        last, arose = done or due, (done or latest) + DAY


def rain_inspections(record: ConstructionRecord) -> Iterator[Duty]:
    rule, rain = record.rules.rain_inspection, record.rain
    if rain is None:
        yield unchecked_duty(rule, message("No record of daily rain was given."))
        return
    first = record.start.day if record.start else rain.first
    last = min(record.end or record.as_of, record.as_of)
    # A total of several days takes the place of a day's that ends with it.
    rains = {
        each.last: each
        for each in sorted(rain.readings, key=lambda each: each.inches)
        if first <= each.last <= last and record.rules.rain_depth.holds(each.inches)
    }
    yield from (_after_rain(record, reading) for reading in rains.values())
    for begins, ends in rain.gaps(first, last):
        days = message("from {first} to {last}", first=begins.isoformat(), last=ends.isoformat())
        basis = message(
            "The record has no reading {days}, so an inspection may have been due.",
            days=days if ends > begins else message("for {day}", day=begins.isoformat()),
        )
        gap = unchecked_duty(rule, basis, message("Gap in the rain record"), begins.isoformat())
        yield replace(gap, kind=RAIN_GAP, origin=DateSource.RAIN, arose=begins)


def _after_rain(record: ConstructionRecord, reading: RainReading) -> Duty:
    """Only an inspection that is known to follow the rain counts."""
    rule, day = record.rules.rain_inspection, reading.last
    inches = record.rules.rain_depth.rounded(reading.inches)
    due, inspections = day + days_allowed(rule), record.of(EntryKind.INSPECTION)
    after = (
        each for each in inspections if each.day < due + _week(record) and _follows(each, reading)
    )
    first = next(after, None)
    done = first.day if first else None
    status, basis = duty_status(day, due, done, record.as_of), [_rain_words(reading, inches)]
    if first and first.at and reading.read_at:
        waited = datetime.combine(first.day, first.at) - datetime.combine(day, reading.read_at)
        status = DutyStatus.DONE if waited / HOUR <= rule.limit else DutyStatus.DONE_LATE
        basis.append(message("The inspection came {hours:.1f} hours later.", hours=waited / HOUR))
    same_day = [each for each in inspections if each.day == day and not _follows(each, reading)]
    if same_day and status is not DutyStatus.DONE:
        basis.append(message("Nothing shows that the inspection on that day followed the rain."))
        ended = reading.read_at or EARLIEST_READING
        if status is not DutyStatus.DUE and any(not e.at or e.at >= ended for e in same_day):
            status = DutyStatus.NOT_CHECKED
            basis.append(
                message("Its time, and a column 'time' in the record of rain, would show it.")
            )
    inspected = record.days_of(EntryKind.INSPECTION)
    earlier = each_day(reading.first, day - DAY)
    if status is DutyStatus.DONE and not all(
        _first_within(inspected, each + DAY, each + days_allowed(rule)) for each in earlier
    ):
        status = DutyStatus.NOT_CHECKED
        basis.append(message("If it fell sooner, the inspection was late: give each day's rain."))
    if record.start is None:
        status = DutyStatus.NOT_CHECKED
        basis.append(message("It is not known whether the work had begun."))
    about, words = day.isoformat(), joined(basis)
    return Duty(
        rule, about, rule.title, status, DateSource.RAIN, words, day, due, done, rain_in=inches
    )


def _follows(inspection: ErosionLogEntry, reading: RainReading) -> bool:
    if inspection.day == reading.last and inspection.at and reading.read_at:
        return inspection.at >= reading.read_at
    return inspection.day > reading.last


def _rain_words(reading: RainReading, inches: float) -> str:
    last = reading.last.isoformat() + (f" {reading.read_at:%H:%M}" if reading.read_at else "")
    if reading.first == reading.last:
        return message("The record has {inches:.2f} in on {day}.", inches=inches, day=last)
    return message(
        "The record has a total of {inches:.2f} in from {first} to {last}, which is taken as "
        "one rain on the last day.",
        inches=inches,
        first=reading.first.isoformat(),
        last=last,
    )


def village_inspections(record: ConstructionRecord) -> Iterator[Duty]:
    # A permit that is only expected, or is logged late, is held by the time that work begins.
    held = min(filter(None, (record.issued, record.start)), key=lambda d: d.day, default=None)
    if held is None:
        why = message("Nothing says when the permit was issued: log it.")
        yield replace(unchecked_duty(record.rules.season_visits, why), who=DutyParty.VILLAGE)
        return
    end = record.terminated or record.planned_end
    visits = [day for day in record.days_of(EntryKind.VILLAGE_INSPECTION) if day >= held.day]
    last = end or max(record.listed_until, record.as_of)
    for period in visit_periods(held.day, last, visits, record.rules):
        arose = max(period.first, held.day)
        basis = message(
            "The log has {count} of {needed} from {first} to {last}. The permit is held from "
            "{when}.",
            count=len(period.visits),
            needed=period.needed,
            first=period.first.isoformat(),
            last=period.last.isoformat(),
            when=held.phrase,
        )
        for number in range(1, min(period.needed, (period.last - period.first).days + 1) + 1):
            done = period.visits[number - 1] if number <= len(period.visits) else None
            # A period that outlasts the permit asks for no more once the permit has ended.
            if not done and end and end < min(period.last, record.as_of + DAY):
                continue
            what = period.rule.title
            if period.needed > 1:
                what = wording.with_remark(
                    what, message("{one} of {all}", one=number, all=period.needed)
                )
            status = duty_status(arose, period.last, done, record.as_of)
            about = f"{period.first:%Y-%m}/{number}"
            dates = (arose, period.last, done)
            yield Duty(
                period.rule, about, what, status, held.origin, basis, *dates, DutyParty.VILLAGE
            )


def _week(record: ConstructionRecord) -> timedelta:
    return max(days_allowed(record.rules.weekly_inspection), DAY)


def _first_within(days: list[date], first: date, last: date) -> date | None:
    place = bisect_left(days, first)
    return days[place] if place < len(days) and days[place] <= last else None


@dataclass(frozen=True)
class VisitPeriod:
    """A whole month of the season, or a whole winter. Both days belong to it."""

    first: date
    last: date
    rule: Threshold
    visits: tuple[date, ...]
    """In order. Two on one day are one."""

    @property
    def needed(self) -> int:
        return ceil(self.rule.limit)

    @property
    def lacking(self) -> int:
        return max(self.needed - len(self.visits), 0)


def visit_periods(
    first: date, last: date, visits: Iterable[date], rules: Rules
) -> list[VisitPeriod]:
    """Each that has a day from `first` to `last`, in order. It may begin before or end after."""
    days = sorted(set(visits))
    periods = []
    month = first.year * 12 + first.month - 1
    while first <= last and _first_day(month) <= last:
        begins, ends = _months_with(month, rules)
        start, end = _first_day(begins), _first_day(ends + 1) - timedelta(1)
        rule = rules.season_visits if _is_in_season(month, rules) else rules.winter_visits
        made = tuple(day for day in days if start <= day <= end)
        periods.append(VisitPeriod(start, end, rule, made))
        month = ends + 1
    return periods


def _months_with(month: int, rules: Rules) -> tuple[int, int]:
    """The first and the last of its period. Months are counted from January of the year 0."""
    if _is_in_season(month, rules):
        return month, month
    season = [each for each in range(month - 12, month + 13) if _is_in_season(each, rules)]
    if not season:
        return month - month % 12, month - month % 12 + 11
    return max(m for m in season if m < month) + 1, min(m for m in season if m > month) - 1


def _is_in_season(month: int, rules: Rules) -> bool:
    return rules.season_start.holds(month % 12 + 1) and rules.season_end.holds(month % 12 + 1)


def _first_day(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def repairs(record: ConstructionRecord) -> Iterator[Duty]:
    return (_repair(record, fault) for fault in deficiencies_in(record.entries))


def _repair(record: ConstructionRecord, fault: Deficiency) -> Duty:
    found, ended, seen = fault.found, fault.ended, fault.seen
    rule = record.rules.repair if seen else record.rules.off_site_repair
    day, due = found.day.isoformat(), found.day + days_allowed(rule)
    basis = [message("Found to need repair on {day}.", day=day)]
    if fault.words:
        basis = [message("Logged on {day}: “{words}”", day=day, words=fault.words)]
    if ended and ended.kind is not EntryKind.REPAIR:
        basis.append(message("No repair is logged, but it was later seen sound or gone."))
    until, done = fault.extension.until if fault.extension else None, ended.day if ended else None
    status = duty_status(found.day, max(due, until or due), done, record.as_of)
    if until and until >= due:
        due = until
        basis.append(message("The village allowed until {day}.", day=due.isoformat()))
    elif ended and ended.at and found.at:
        taken = datetime.combine(ended.day, ended.at) - datetime.combine(found.day, found.at)
        status = DutyStatus.DONE if taken / HOUR <= rule.limit else DutyStatus.DONE_LATE
        basis.append(message("It took {hours:.1f} hours.", hours=taken / HOUR))
    is_taken_out = fault.end is not None and fault.end.state is BmpCondition.REMOVED
    if (
        status is DutyStatus.DONE
        and seen
        and done
        and is_taken_out
        and record.is_needed(seen.uid, done)
    ):
        status = DutyStatus.NOT_CHECKED
        basis.append(TAKEN_OUT_EARLY)
    about = f"{seen.uid}/{day}" if seen else day
    what = message("Repair {control}", control=seen.tag) if seen else rule.title
    return Duty(rule, about, what, status, DateSource.LOG, joined(basis), found.day, due, done)
