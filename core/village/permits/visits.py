"""Which of the register's sites the village has yet to inspect: 105-11."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from ...construction.inspections import visit_periods
from ...model.rules import Rules
from ...text import message
from .history import PermitState, PermitSummary, RegisteredSite, StepKind, permit_on

YEAR = timedelta(366)


class VisitStatus(StrEnum):
    """Whether a site needs a visit from the village, from the most pressing to the least."""

    OVERDUE = "overdue"
    DUE = "due"
    VISITED = "visited"
    LAPSED = "lapsed"
    NO_PERMIT = "no_permit"


VISIT_STATUS_TITLES = {
    VisitStatus.OVERDUE: message("Visit overdue"),
    VisitStatus.DUE: message("Visit due"),
    VisitStatus.VISITED: message("Visits up to date"),
    VisitStatus.LAPSED: message("Permit expired or revoked"),
    VisitStatus.NO_PERMIT: message("Enforcement, with no permit"),
}


@dataclass(frozen=True)
class VisitsDue:
    """The visits that the village owes one site on one day."""

    site: RegisteredSite
    permit: PermitSummary
    status: VisitStatus | None
    """None where there is nothing to watch."""
    last: date | None
    owed: int = 0
    """In the present period."""
    missed: int = 0
    """In the periods that have ended."""
    due: date | None = None


def visits_on(site: RegisteredSite, day: date, rules: Rules) -> VisitsDue:
    """Returns the visits that a site is owed, and has missed, as of a day.

    The period in which the permit is issued counts whole, so that any error is an early visit.
    """
    permit = permit_on(site, day)
    days = [entry.day for entry in permit.entries if entry.step is StepKind.INSPECTION]
    last = max(days, default=None)
    if permit.permit_state in (PermitState.NO_PERMIT, PermitState.TERMINATED):
        return VisitsDue(
            site, permit, VisitStatus.NO_PERMIT if permit.is_under_enforcement else None, last
        )
    issued = permit.in_effect[StepKind.ISSUE].day
    periods = visit_periods(issued, day + YEAR, (each for each in days if each >= issued), rules)
    revocation = permit.in_effect.get(StepKind.REVOCATION)
    held_until = min(permit.expires or date.max, revocation.day if revocation else date.max)
    short_of_visits = [period for period in periods if period.lacking and period.last <= held_until]
    ended = [period for period in short_of_visits if period.last < day]
    missed = sum(period.lacking for period in ended)
    if permit.permit_state is not PermitState.ACTIVE:
        return VisitsDue(site, permit, VisitStatus.LAPSED, last, missed=missed)
    present = next(period for period in periods if period.last >= day)
    # A missed period cannot be made up, but it stops being urgent once someone has been there.
    if late := [period for period in ended if last is None or last <= period.last]:
        return VisitsDue(
            site, permit, VisitStatus.OVERDUE, last, present.lacking, missed, late[0].last
        )
    coming = (p for p in periods if p.lacking and p.last >= day and p.first <= held_until)
    due = next((min(period.last, held_until) for period in coming), None)
    status = VisitStatus.DUE if present.lacking else VisitStatus.VISITED
    return VisitsDue(site, permit, status, last, present.lacking, missed, due)
