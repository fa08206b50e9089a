"""Which of the register's sites the village has yet to inspect: 105-11."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from ..model.rules import Rules
from ..text import say
from .history import Site, Step
from .standing import Standing, State, standing_on
from .village_visits import visit_periods

YEAR = timedelta(366)


class Need(StrEnum):
    OVERDUE = "overdue"
    DUE = "due"
    VISITED = "visited"
    LAPSED = "lapsed"
    NO_PERMIT = "no_permit"


NEED_WORDS = {
    Need.OVERDUE: say("Visit overdue"),
    Need.DUE: say("Visit due"),
    Need.VISITED: say("Visits up to date"),
    Need.LAPSED: say("Permit expired or revoked"),
    Need.NO_PERMIT: say("Enforcement, with no permit"),
}


@dataclass(frozen=True)
class Visits:
    site: Site
    standing: Standing
    need: Need | None
    """None where there is nothing to watch."""
    last: date | None
    owed: int = 0
    """In the present period."""
    missed: int = 0
    """In the periods that have ended."""
    due: date | None = None


def visits_on(site: Site, day: date, rules: Rules) -> Visits:
    """The period in which the permit is issued counts whole, so that an error is an early visit."""
    now = standing_on(site, day)
    days = [entry.day for entry in now.entries if entry.step is Step.INSPECTION]
    last = max(days, default=None)
    if now.permit in (State.NO_PERMIT, State.TERMINATED):
        return Visits(site, now, Need.NO_PERMIT if now.is_under_enforcement else None, last)
    issued = now.in_effect[Step.ISSUE].day
    periods = visit_periods(issued, day + YEAR, (each for each in days if each >= issued), rules)
    revocation = now.in_effect.get(Step.REVOCATION)
    held_until = min(now.expires or date.max, revocation.day if revocation else date.max)
    short = [period for period in periods if period.lacking and period.last <= held_until]
    ended = [period for period in short if period.last < day]
    missed = sum(period.lacking for period in ended)
    if now.permit is not State.ACTIVE:
        return Visits(site, now, Need.LAPSED, last, missed=missed)
    present = next(period for period in periods if period.last >= day)
    # A missed period cannot be made up, but it stops being urgent once someone has been there.
    if late := [period for period in ended if last is None or last <= period.last]:
        return Visits(site, now, Need.OVERDUE, last, present.lacking, missed, late[0].last)
    coming = (p for p in periods if p.lacking and p.last >= day and p.first <= held_until)
    due = next((min(period.last, held_until) for period in coming), None)
    need = Need.DUE if present.lacking else Need.VISITED
    return Visits(site, now, need, last, present.lacking, missed, due)
