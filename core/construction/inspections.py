"""The inspections that a permit asks for, and the repairs that they call for.

The permit holder inspects weekly and after rain, under 105-8(e)(6), and repairs controls and damage
off the site, under (e)(5) and (6). The village inspects under 105-11.
"""

from bisect import bisect_left
from calendar import SATURDAY
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from math import ceil

from .. import wording
from ..model.dates import DAY
from ..model.log import (
    BmpCondition,
    Deficiency,
    EntryKind,
    ErosionLogEntry,
    RainReading,
    deficiencies_in,
    each_day,
)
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
from .record import NO_PERMIT_DATE, NO_START, REMOVED_EARLY, ConstructionRecord

RAIN_GAP = "rain_gap"
WEEK = timedelta(7)
# A day of rain ends at about 7 am where a gauge is read by hand, and else at midnight. So an
# inspection before this hour came before its end either way.
EARLIEST_READING = time(7)


def weekly_inspections(record: ConstructionRecord) -> Iterator[Duty]:
    """Yields the weekly inspections, from the start of work to the end of the job.

    Each falls due a week after the last, and is late once a calendar week has had none.
    """
    rule, start = record.rules.weekly_inspection, record.start
    if start is None:
        yield unchecked_duty(rule, NO_START)
        return
    week, inspected = _inspection_interval(record), record.days_of(EntryKind.INSPECTION)
    previous, arose, origin = start.day, start.day + DAY, start.origin
    basis = message("The work begins on {when}.", when=start.phrase)
    while previous <= record.listed_until:
        due = previous + week
        # With no inspection at the start, the week in which the work began has none already.
        is_by_calendar = week == WEEK and (previous > start.day or previous in inspected)
        last_in_time = due + timedelta((SATURDAY - due.weekday()) % 7) if is_by_calendar else due
        # An inspection that is a whole week late is the next week's.
        done = _first_within(inspected, previous + DAY, due + week - DAY)
        if record.end and due > record.end and not (done and done <= record.end):
            return
        status = duty_status(arose, last_in_time, done, record.as_of)
        if last_in_time > due:
            grace = message("It is in time until the week ends, on {day}.", day=last_in_time)
            basis = joined([basis, grace])
        yield Duty(rule, status, origin, basis, arose, due, done, about=due.isoformat())
        if done:
            origin, basis = DateSource.LOG, message("The one before was on {day}.", day=done)
        elif last_in_time >= record.as_of:
            basis = message("The one before is due on {day}.", day=due)
        else:
            basis = message("The log has none for the week to {day}.", day=last_in_time)
        previous, arose = done or due, (done or last_in_time) + DAY


def _inspection_interval(record: ConstructionRecord) -> timedelta:
    return max(days_allowed(record.rules.weekly_inspection), DAY)


def _first_within(days: list[date], first: date, last: date) -> date | None:
    index = bisect_left(days, first)
    return days[index] if index < len(days) and days[index] <= last else None


def rain_inspections(record: ConstructionRecord) -> Iterator[Duty]:
    """Yields an inspection for each rain that is deep enough, and each gap in the rain record."""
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
        days = message("from {first} to {last}", first=begins, last=ends)
        basis = message(
            "The record has no reading {days}, so an inspection may have been due.",
            days=days if ends > begins else message("for {day}", day=begins),
        )
        gap = unchecked_duty(rule, basis, title=message("Gap in the rain record"), kind=RAIN_GAP)
        yield replace(gap, about=begins.isoformat(), origin=DateSource.RAIN, arose=begins)


def _after_rain(record: ConstructionRecord, reading: RainReading) -> Duty:
    """Only an inspection that is known to follow the rain counts."""
    rule, day = record.rules.rain_inspection, reading.last
    inches = record.rules.rain_depth.rounded(reading.inches)
    due, inspections = day + days_allowed(rule), record.of(EntryKind.INSPECTION)
    too_late = due + _inspection_interval(record)
    first = next((e for e in inspections if e.day < too_late and _follows(e, reading)), None)
    done = first.day if first else None
    status, basis = duty_status(day, due, done, record.as_of), [_describe_rain(reading, inches)]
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
    duty = Duty(rule, status, DateSource.RAIN, joined(basis), day, due, done)
    return replace(duty, about=day.isoformat(), rain_in=inches)


def _follows(inspection: ErosionLogEntry, reading: RainReading) -> bool:
    if inspection.day == reading.last and inspection.at and reading.read_at:
        return inspection.at >= reading.read_at
    return inspection.day > reading.last


def _describe_rain(reading: RainReading, inches: float) -> str:
    last = reading.last.isoformat() + (f" {reading.read_at:%H:%M}" if reading.read_at else "")
    if reading.first == reading.last:
        return message("The record has {inches:.2f} in on {day}.", inches=inches, day=last)
    return message(
        "The record has a total of {inches:.2f} in from {first} to {last}, which is taken as "
        "one rain on the last day.",
        inches=inches,
        first=reading.first,
        last=last,
    )


def repairs(record: ConstructionRecord) -> Iterator[Duty]:
    """Yields a repair for each deficiency in the log, whether it is open or closed."""
    return (_repair(record, deficiency) for deficiency in deficiencies_in(record.entries))


def _repair(record: ConstructionRecord, deficiency: Deficiency) -> Duty:
    found, ended, observation = deficiency.found, deficiency.ended, deficiency.seen
    rule = record.rules.repair if observation else record.rules.off_site_repair
    day, due = found.day.isoformat(), found.day + days_allowed(rule)
    basis = [message("Found to need repair on {day}.", day=day)]
    if deficiency.words:
        basis = [message("Logged on {day}: “{words}”", day=day, words=deficiency.words)]
    if ended and ended.kind is not EntryKind.REPAIR:
        basis.append(message("No repair is logged, but it was later seen sound or gone."))
    until = deficiency.extension.until if deficiency.extension else None
    done = ended.day if ended else None
    status = duty_status(found.day, max(due, until or due), done, record.as_of)
    if until and until >= due:
        due = until
        basis.append(message("The village allowed until {day}.", day=due))
    elif ended and ended.at and found.at:
        taken = datetime.combine(ended.day, ended.at) - datetime.combine(found.day, found.at)
        status = DutyStatus.DONE if taken / HOUR <= rule.limit else DutyStatus.DONE_LATE
        basis.append(message("It took {hours:.1f} hours.", hours=taken / HOUR))
    is_taken_out = deficiency.end is not None and deficiency.end.state is BmpCondition.REMOVED
    duty = Duty(rule, status, DateSource.LOG, joined(basis), found.day, due, done, about=day)
    if observation is None:
        return duty
    title = message("Repair {control}", control=observation.tag)
    duty = replace(duty, about=f"{observation.uid}/{day}", title=title)
    is_too_soon = done and is_taken_out and record.is_needed(observation.uid, done)
    return duty.left_unchecked(REMOVED_EARLY) if status is DutyStatus.DONE and is_too_soon else duty


def village_inspections(record: ConstructionRecord) -> Iterator[Duty]:
    """Yields each visit that the village owes the site while the permit is held."""
    # A permit that is only expected, or is logged late, is held by the time that work begins.
    held = min(filter(None, (record.issued, record.start)), key=lambda d: d.day, default=None)
    if held is None:
        yield unchecked_duty(record.rules.season_visits, NO_PERMIT_DATE, who=DutyParty.VILLAGE)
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
            first=period.first,
            last=period.last,
            when=held.phrase,
        )
        for number in range(1, min(period.needed, (period.last - period.first).days + 1) + 1):
            done = period.visits[number - 1] if number <= len(period.visits) else None
            # A period that outlasts the permit asks for no more once the permit has ended.
            if not done and end and end < min(period.last, record.as_of + DAY):
                continue
            title = period.rule.title
            if period.needed > 1:
                which = message("{one} of {all}", one=number, all=period.needed)
                title = wording.with_remark(title, which)
            status = duty_status(arose, period.last, done, record.as_of)
            about = f"{period.first:%Y-%m}/{number}"
            duty = Duty(period.rule, status, held.origin, basis, arose, period.last, done)
            yield replace(duty, about=about, title=title, who=DutyParty.VILLAGE)


@dataclass(frozen=True)
class VisitPeriod:
    """A period in which the village must visit: a month of the season, or a whole winter.

    Its first and last days both belong to it.
    """

    first: date
    last: date
    rule: Threshold
    visits: tuple[date, ...]
    """In order. Two on one day are one."""

    @property
    def needed(self) -> int:
        """The number of visits that the rule asks for in this period."""
        return ceil(self.rule.limit)

    @property
    def lacking(self) -> int:
        """The number of visits that are still to be made, or were missed."""
        return max(self.needed - len(self.visits), 0)


def visit_periods(
    first: date, last: date, visits: Iterable[date], rules: Rules
) -> list[VisitPeriod]:
    """Returns in order each period that has a day from `first` to `last`, with its visits.

    The periods are whole, so they may begin before `first` and end after `last`.
    """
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
