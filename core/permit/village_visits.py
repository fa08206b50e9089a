"""The periods in which the village must inspect a site: 105-11."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from ..model.clauses import Threshold
from ..model.rules import Rules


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
