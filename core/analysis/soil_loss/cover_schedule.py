"""The schedule of cover: its typed rows as spans of time with their factors, and a first draft."""

import difflib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from ... import wording
from ...errors import InputError
from ...model.columns import Column
from ...model.factors import Factor, Factors
from ...model.paperwork import COVER, END, GROUND, PRACTICE, GradingState, Period, Task
from ...model.settings import Methods
from ...text import message
from ..construction_schedule import MAX_JOB_YEARS

NO_PRACTICE = ("", "no practice", "n/a", "na", "-")
# Seed takes about this long to hold the soil, and it does not grow in winter.
GROWING_DAYS = 60
LAST_FALL_SEEDING, FIRST_SPRING_COVER = (9, 15), (5, 15)


@dataclass(frozen=True)
class CoverSpan:
    """The days from one row of the schedule to the next, with their cover and practice."""

    start: date
    end: date
    cover: Factor
    practice: Factor | None
    ground: GradingState | None
    """None for the worse of both."""

    @property
    def efficiency(self) -> float:
        """The share of the sediment that its practice removes, from 0 to 1."""
        return self.practice["efficiency"] if self.practice else 0.0

    @property
    def cover_word(self) -> str:
        """Its cover, as tables name it."""
        return factor_label(self.cover)

    @property
    def practice_word(self) -> str:
        """Its practice as tables name it, or the word for none."""
        return factor_label(self.practice) if self.practice else PRACTICE.label_of("")


def factor_label(factor: Factor) -> str:
    """Returns the name of a cover or a practice, or its key in words if it has none."""
    column = COVER if factor.table == "covers" else PRACTICE
    return column.choices.get(factor.key) or wording.capitalized(factor.key.replace("_", " "))


def spans_by_area(
    periods: Sequence[Period], methods: Methods, factors: Factors
) -> dict[str, tuple[CoverSpan, ...]]:
    """Returns each area's spans under its `area_key`. Under "" are those of all other areas.

    Raises InputError for a row that cannot be used.
    """
    grouped: dict[str, list[Period]] = {}
    for number, period in enumerate(periods, start=1):
        place = period.place or message("Row {number} of the soil-loss schedule", number=number)
        grouped.setdefault(area_key(period.area), []).append(replace(period, place=place))
    return {area: _spans(rows, methods, factors) for area, rows in grouped.items()}


def area_key(name: str) -> str:
    """Returns an area's name in a form in which case and spacing do not matter."""
    return " ".join(name.casefold().split())


def _spans(periods: list[Period], methods: Methods, factors: Factors) -> tuple[CoverSpan, ...]:
    dated = [(_start(period), period) for period in periods]
    spans = []
    for (start, period), (end, following) in pairwise(dated):
        if COVER.read(period.cover) == END:
            raise InputError(
                "{row} ends the job, but more rows follow: keep 'end' for the last row.",
                row=period.place,
            )
        if end <= start:
            raise InputError(
                "{row} is dated {date}, which is not after the row before it ({before}): "
                "put the dates in order.",
                row=following.place,
                date=end.isoformat(),
                before=start.isoformat(),
            )
        cover, practice = _factor(period, COVER, methods, factors), None
        if (PRACTICE.read(period.practice) or "").lower() not in NO_PRACTICE:
            practice = _factor(period, PRACTICE, methods, factors)
        spans.append(CoverSpan(start, end, cover, practice, _ground(period)))
    _require_end(spans, periods[-1])
    return tuple(spans)


def _require_end(spans: list[CoverSpan], last: Period) -> None:
    row = last.place
    if COVER.read(last.cover) != END:
        raise InputError(
            "{row} is the last, and its cover is not 'end': add a row with the date on which "
            "the ground is stable, and the cover 'end'.",
            row=row,
        )
    if not spans:
        raise InputError("{row} ends a job that has not begun: add a row before it.", row=row)
    if spans[-1].end.year - spans[0].start.year > MAX_JOB_YEARS:
        raise InputError(
            "{row} ends the job over {most} years after it began: check the years.",
            row=row,
            most=MAX_JOB_YEARS,
        )


def _start(period: Period) -> date:
    if period.start is None:
        raise InputError("{row} has no date: write one as 2027-04-30.", row=period.place)
    return period.start


def _ground(period: Period) -> GradingState | None:
    if (word := GROUND.read(period.ground) or "") not in GROUND.choices:
        raise InputError(
            "{row} has the ground '{text}': write stripped or graded, or leave it blank.",
            row=period.place,
            text=period.ground,
        )
    return GradingState[word.upper()] if word else None


def _factor(period: Period, column: Column, methods: Methods, factors: Factors) -> Factor:
    """A row's cover or its practice, which is typed as a name or as a number."""
    text = period.cover if column is COVER else period.practice
    table, field = ("covers", "c") if column is COVER else ("practices", "efficiency")
    if column is COVER and "%" in text:
        raise InputError(
            "{row} has '{text}' under 'cover', where a share of the ground cannot be used: "
            "write the cover's name, or its factor C, which is 1 for bare ground.",
            row=period.place,
            text=text,
        )
    with suppress(ValueError):
        number = float(text.strip().removesuffix("%").replace(",", "."))
        if 0 <= (share := number / 100 if "%" in text else number) <= 1:
            return methods.stated(table, f"{share:g}", "Given in the schedule", **{field: share})
    known = {"_".join(key.lower().split()): each for key, each in factors[table].items()}
    word = "_".join(str(column.read(text) or "").lower().split())
    if word in known:
        return methods.vouched(known[word])
    alike = sorted(known, key=lambda key: -difflib.SequenceMatcher(None, key, word).ratio())
    raise InputError(
        "{row} has the {column} '{text}', which is not known: write a number from 0 to 1, or "
        "one of {names}.",
        row=period.place,
        column=wording.uncapitalized(column.label),
        text=text,
        names=", ".join(alike),
    )


def default_cover_schedule(tasks: Sequence[Task]) -> list[Period]:
    """Returns a first schedule of cover from the construction schedule, to be corrected.

    It has no practice, since only the designer knows which one treats every slope.
    """

    def days(activities: tuple[str, ...], side: str) -> list[date]:
        return [day for t in tasks if t.activity in activities and (day := getattr(t, side))]

    opened = days(("clearing", "rough_grading"), "start")
    seeded = days(("stabilization",), "end")
    if not (opened and seeded) or max(seeded) <= min(opened):
        raise InputError(
            "The construction schedule has no dates for clearing, or for stabilization after "
            "it: fill those in first."
        )
    start, covered = min(opened), max(seeded)
    shapes = {start: "stripped"}
    if (begun := days(("rough_grading",), "start")) and (done := days(("rough_grading",), "end")):
        shapes |= {min(begun): "", max(done): "graded"}
    else:
        shapes[start] = ""
    bare = [Period(day, "bare", "", shapes[day]) for day in sorted(shapes) if day < covered]
    sown = Period(covered, "seed_and_mulch", "", "graded")
    return [*bare, sown, Period(established_by(covered), END)]


def established_by(seeded: date) -> date:
    """Returns the day from which seed that is sown on that day holds the soil."""
    grown = seeded + timedelta(GROWING_DAYS)
    if (seeded.month, seeded.day) > LAST_FALL_SEEDING:
        return date(seeded.year + 1, *FIRST_SPRING_COVER)
    return max(grown, date(seeded.year, *FIRST_SPRING_COVER))
