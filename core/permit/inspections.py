"""The inspections: each week and after rain, 105-8(e)(6), and the village's, 105-11."""

from bisect import bisect_left
from calendar import SATURDAY
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from .. import wording
from ..model.calendar import DAY
from ..model.log import Entry, EntryKind
from ..model.rain import Reading, each_day
from ..text import joined, say
from .course import NO_START, Course
from .duty import HOUR, Duty, Origin, Standing, Who, days_allowed, standing, unchecked
from .village_visits import visit_periods

RAIN_GAP = "rain_gap"
WEEK = timedelta(7)
# A day of rain ends at about 7 am where a gauge is read by hand, and else at midnight. So an
# inspection before this hour came before its end either way.
EARLIEST_READING = time(7)


def weekly_inspections(course: Course) -> Iterator[Duty]:
    """Each falls due a week after the last, and is late once a calendar week has had none."""
    rule, start = course.rules.weekly_inspection, course.start
    if start is None:
        yield unchecked(rule, NO_START)
        return
    week, inspected = _week(course), course.days_of(EntryKind.INSPECTION)
    last, arose, origin = start.day, start.day + DAY, start.origin
    since = say("The work begins on {when}.", when=start.phrase)
    while last <= course.horizon:
        due = last + week
        # With no inspection at the start, the week in which the work began has none already.
        is_by_calendar = week == WEEK and (last > start.day or last in inspected)
        latest = due + timedelta((SATURDAY - due.weekday()) % 7) if is_by_calendar else due
        # An inspection that is a whole week late is the next week's.
        done = _first_within(inspected, last + DAY, due + week - DAY)
        if course.end and due > course.end and not (done and done <= course.end):
            return
        status = standing(arose, latest, done, course.as_of)
        if latest > due:
            grace = say("It is in time until the week ends, on {day}.", day=latest.isoformat())
            since = joined([since, grace])
        yield Duty(rule, due.isoformat(), rule.title, status, origin, since, arose, due, done)
        if done:
            origin, since = Origin.LOG, say("The one before was on {day}.", day=done.isoformat())
        elif latest >= course.as_of:
            since = say("The one before is due on {day}.", day=due.isoformat())
        else:
            since = say("The log has none for the week to {day}.", day=latest.isoformat())
        last, arose = done or due, (done or latest) + DAY


def rain_inspections(course: Course) -> Iterator[Duty]:
    rule, rain = course.rules.rain_inspection, course.rain
    if rain is None:
        yield unchecked(rule, say("No record of daily rain was given."))
        return
    first = course.start.day if course.start else rain.first
    last = min(course.end or course.as_of, course.as_of)
    # A total of several days takes the place of a day's that ends with it.
    rains = {
        each.last: each
        for each in sorted(rain.readings, key=lambda each: each.inches)
        if first <= each.last <= last and course.rules.rain_depth.holds(each.inches)
    }
    yield from (_after_rain(course, reading) for reading in rains.values())
    for begins, ends in rain.gaps(first, last):
        days = say("from {first} to {last}", first=begins.isoformat(), last=ends.isoformat())
        basis = say(
            "The record has no reading {days}, so an inspection may have been due.",
            days=days if ends > begins else say("for {day}", day=begins.isoformat()),
        )
        gap = unchecked(rule, basis, say("Gap in the rain record"), begins.isoformat())
        yield replace(gap, kind=RAIN_GAP, origin=Origin.RAIN, arose=begins)


def _after_rain(course: Course, reading: Reading) -> Duty:
    """Only an inspection that is known to follow the rain counts."""
    rule, day = course.rules.rain_inspection, reading.last
    inches = course.rules.rain_depth.rounded(reading.inches)
    due, inspections = day + days_allowed(rule), course.of(EntryKind.INSPECTION)
    after = (
        each for each in inspections if each.day < due + _week(course) and _follows(each, reading)
    )
    first = next(after, None)
    done = first.day if first else None
    status, basis = standing(day, due, done, course.as_of), [_rain_words(reading, inches)]
    if first and first.at and reading.read_at:
        waited = datetime.combine(first.day, first.at) - datetime.combine(day, reading.read_at)
        status = Standing.DONE if waited / HOUR <= rule.limit else Standing.DONE_LATE
        basis.append(say("The inspection came {hours:.1f} hours later.", hours=waited / HOUR))
    same_day = [each for each in inspections if each.day == day and not _follows(each, reading)]
    if same_day and status is not Standing.DONE:
        basis.append(say("Nothing shows that the inspection on that day followed the rain."))
        ended = reading.read_at or EARLIEST_READING
        if status is not Standing.DUE and any(not e.at or e.at >= ended for e in same_day):
            status = Standing.NOT_CHECKED
            basis.append(say("Its time, and a column 'time' in the record of rain, would show it."))
    inspected = course.days_of(EntryKind.INSPECTION)
    earlier = each_day(reading.first, day - DAY)
    if status is Standing.DONE and not all(
        _first_within(inspected, each + DAY, each + days_allowed(rule)) for each in earlier
    ):
        status = Standing.NOT_CHECKED
        basis.append(say("If it fell sooner, the inspection was late: give each day's rain."))
    if course.start is None:
        status = Standing.NOT_CHECKED
        basis.append(say("It is not known whether the work had begun."))
    about, words = day.isoformat(), joined(basis)
    return Duty(rule, about, rule.title, status, Origin.RAIN, words, day, due, done, rain_in=inches)


def _follows(inspection: Entry, reading: Reading) -> bool:
    if inspection.day == reading.last and inspection.at and reading.read_at:
        return inspection.at >= reading.read_at
    return inspection.day > reading.last


def _rain_words(reading: Reading, inches: float) -> str:
    last = reading.last.isoformat() + (f" {reading.read_at:%H:%M}" if reading.read_at else "")
    if reading.first == reading.last:
        return say("The record has {inches:.2f} in on {day}.", inches=inches, day=last)
    return say(
        "The record has a total of {inches:.2f} in from {first} to {last}, which is taken as "
        "one rain on the last day.",
        inches=inches,
        first=reading.first.isoformat(),
        last=last,
    )


def village_inspections(course: Course) -> Iterator[Duty]:
    # A permit that is only expected, or is logged late, is held by the time that work begins.
    held = min(filter(None, (course.issued, course.start)), key=lambda d: d.day, default=None)
    if held is None:
        why = say("Nothing says when the permit was issued: log it.")
        yield replace(unchecked(course.rules.season_visits, why), who=Who.VILLAGE)
        return
    end = course.terminated or course.planned_end
    visits = [day for day in course.days_of(EntryKind.VILLAGE_INSPECTION) if day >= held.day]
    last = end or max(course.horizon, course.as_of)
    for period in visit_periods(held.day, last, visits, course.rules):
        arose = max(period.first, held.day)
        basis = say(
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
            if not done and end and end < min(period.last, course.as_of + DAY):
                continue
            what = period.rule.title
            if period.needed > 1:
                what = wording.aside(what, say("{one} of {all}", one=number, all=period.needed))
            status = standing(arose, period.last, done, course.as_of)
            about = f"{period.first:%Y-%m}/{number}"
            dates = (arose, period.last, done)
            yield Duty(period.rule, about, what, status, held.origin, basis, *dates, Who.VILLAGE)


def _week(course: Course) -> timedelta:
    return max(days_allowed(course.rules.weekly_inspection), DAY)


def _first_within(days: list[date], first: date, last: date) -> date | None:
    place = bisect_left(days, first)
    return days[place] if place < len(days) and days[place] <= last else None
