"""The inspections: each week and after rain, 105-8(e)(6), and the village's, 105-11."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from .. import wording
from ..model.calendar import DAY
from ..model.log import EntryKind
from ..model.rain import Reading
from ..text import joined, say
from .course import NO_START, Course
from .duty import Duty, Origin, Standing, Who, days_allowed, standing, unchecked
from .village_visits import visit_periods

RAIN_GAP = "rain_gap"


def weekly_inspections(course: Course) -> Iterator[Duty]:
    rule, start = course.rules.weekly_inspection, course.start
    if start is None:
        yield unchecked(rule, NO_START)
        return
    week, inspected = _week(course), course.days_of(EntryKind.INSPECTION)
    last, origin = start.day, start.origin
    since = say("The work begins on {when}.", when=start.phrase)
    while last <= course.horizon:
        due = last + week
        # An inspection that is a whole week late is the next week's.
        done = _first_within(inspected, last + DAY, due + week - DAY)
        if course.end and due > course.end and not (done and done <= course.end):
            return
        status = standing(last + DAY, due, done, course.as_of)
        yield Duty(rule, due.isoformat(), rule.title, status, origin, since, last + DAY, due, done)
        if done:
            origin, since = Origin.LOG, say("The one before was on {day}.", day=done.isoformat())
        elif due >= course.as_of:
            since = say("The one before is due on {day}.", day=due.isoformat())
        else:
            since = say("The log has none for the week to {day}.", day=due.isoformat())
        last = done or due


def rain_inspections(course: Course) -> Iterator[Duty]:
    rule, rain = course.rules.rain_inspection, course.rain
    if rain is None:
        yield unchecked(rule, say("No record of daily rain was given."))
        return
    first = course.start.day if course.start else rain.first
    last = min(course.end or course.as_of, course.as_of)
    inspected = course.days_of(EntryKind.INSPECTION)
    # A total of several days takes the place of a day's that ends with it.
    rains = {
        each.last: each
        for each in sorted(rain.readings, key=lambda each: each.inches)
        if first <= each.last <= last and course.rules.rain_depth.holds(each.inches)
    }
    yield from (_after_rain(course, reading, inspected) for reading in rains.values())
    for begins, ends in rain.gaps(first, last):
        days = say("from {first} to {last}", first=begins.isoformat(), last=ends.isoformat())
        basis = say(
            "The record has no reading {days}, so an inspection may have been due.",
            days=days if ends > begins else say("for {day}", day=begins.isoformat()),
        )
        gap = unchecked(rule, basis, say("Gap in the rain record"), begins.isoformat())
        yield replace(gap, kind=RAIN_GAP, origin=Origin.RAIN, arose=begins)


def _after_rain(course: Course, reading: Reading, inspected: list[date]) -> Duty:
    rule, day = course.rules.rain_inspection, reading.last
    inches = course.rules.rain_depth.rounded(reading.inches)
    due = day + days_allowed(rule)
    done = _first_within(inspected, day, due + _week(course) - DAY)
    status = standing(day, due, done, course.as_of)
    basis = say("The record has {inches:.2f} in on {day}.", inches=inches, day=day.isoformat())
    if reading.first < day:
        basis = say(
            "The record has a total of {inches:.2f} in from {first} to {last}, which is taken as "
            "one rain on the last day.",
            inches=inches,
            first=reading.first.isoformat(),
            last=day.isoformat(),
        )
    if course.start is None:
        status = Standing.NOT_CHECKED
        basis = joined([basis, say("It is not known whether the work had begun.")])
    about = day.isoformat()
    return Duty(rule, about, rule.title, status, Origin.RAIN, basis, day, due, done, rain_in=inches)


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
