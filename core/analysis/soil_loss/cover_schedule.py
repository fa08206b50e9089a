"""Spans of time with their cover and practices, and the typed schedule of cover read as such."""

import difflib
import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise

from ... import wording
from ...errors import InputError
from ...model.columns import Column
from ...model.control_types import TRAPS, Effect, types_with
from ...model.factors import Factor, Factors
from ...model.paperwork import COVER, END, GROUND, PRACTICE, GradingState, Period
from ...model.settings import Methods
from ...text import joined, message
from ..staging.construction_schedule import MAX_JOB_YEARS

NO_PRACTICE = ("", "no practice", "n/a", "na", "-")
# Seed takes about this long to hold the soil, and it does not grow in winter.
GROWING_DAYS = 60
LAST_FALL_SEEDING, FIRST_SPRING_COVER = (9, 15), (5, 15)
# Practices that work alike. What one lets through, a second of its kind lets through too.
PRACTICE_KINDS = {
    **{each.practice: "barrier" for each in types_with(Effect.BARRIER)},
    "straw_bales": "barrier",
    **{each.practice: "pool" for each in types_with(*TRAPS)},
}


@dataclass(frozen=True)
class CoverSpan:
    """Some days with one cover, and one series of practices that the runoff passes."""

    start: date
    end: date
    cover: Factor
    practices: tuple[Factor, ...]
    ground: GradingState | None
    """None for the worse of both."""
    shares: Mapping[str, float] = field(default_factory=dict)
    """By its key, the share of the sediment that comes to a practice, if some bypasses it."""

    @cached_property
    def efficiency(self) -> float:
        """The share of the sediment that its practices remove together, from 0 to 1."""
        return efficiency_of(self.practices, self.shares)

    @property
    def cover_word(self) -> str:
        """Its cover, as tables name it."""
        return factor_label(self.cover)

    @property
    def practice_word(self) -> str:
        """Its practices as tables name them, or the word for none."""
        return joined(map(factor_label, self.practices), " + ") or PRACTICE.label_of("")

    @property
    def practice_key(self) -> str:
        """Its practices as a schedule of cover spells them."""
        return " + ".join(each.key for each in self.practices)


def in_series(practices: Iterable[Factor]) -> tuple[Factor, ...]:
    """Returns the practices that count, which are the best of each kind, from the weakest."""
    ranked = sorted(practices, key=lambda each: each["efficiency"])
    best = {PRACTICE_KINDS.get(each.key, each.key): each for each in ranked}
    return tuple(sorted(best.values(), key=lambda each: each["efficiency"]))


def efficiency_of(practices: Sequence[Factor], shares: Mapping[str, float]) -> float:
    """Returns the share that practices in series remove: each works on what the last let by.

    What bypasses one is taken to bypass all that get less, which is the worst case.
    """
    passed = 0.0
    for low, high in pairwise(sorted({0.0, 1.0, *shares.values()})):
        met = (each for each in practices if shares.get(each.key, 1) >= high)
        passed += (high - low) * math.prod(1 - each["efficiency"] for each in met)
    return round(1 - passed, 12)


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
        cover = _factor(period, period.cover, COVER, methods, factors)
        practices = (
            _factor(period, text.strip(), PRACTICE, methods, factors)
            for text in period.practice.split("+")
            if (PRACTICE.read(text) or "").lower() not in NO_PRACTICE
        )
        spans.append(CoverSpan(start, end, cover, in_series(practices), _ground(period)))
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


def _factor(
    period: Period, text: str, column: Column, methods: Methods, factors: Factors
) -> Factor:
    """A row's cover or one of its practices, which is typed as a name or as a number."""
    table, name = ("covers", "c") if column is COVER else ("practices", "efficiency")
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
            return methods.stated(table, f"{share:g}", "Given in the schedule", **{name: share})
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


def established_by(seeded: date) -> date:
    """Returns the day from which seed that is sown on that day holds the soil."""
    grown = seeded + timedelta(GROWING_DAYS)
    if (seeded.month, seeded.day) > LAST_FALL_SEEDING:
        return date(seeded.year + 1, *FIRST_SPRING_COVER)
    return max(grown, date(seeded.year, *FIRST_SPRING_COVER))
