"""What comes next on a permit: the steps that the ordinance allows, and the visits of 105-11.

Each step says who may take it and what it records. Whether the facts call for one is the official's
to judge, and is never asked here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from ...construction.inspections import visit_periods
from ...model.rules import Clause, Rules
from ...model.settings import Decision
from ...text import message
from ...wording import LabelledEnum
from .history import (
    AppealOutcome,
    PermitEntry,
    PermitState,
    PermitSummary,
    RegisteredSite,
    StepKind,
    StopWorkGround,
    permit_on,
)

# A site with no application in the register had its plan reviewed elsewhere, if at all.
MAY_BE_ISSUED = ("", Decision.APPROVED, Decision.CONDITIONAL)
YEAR = timedelta(366)


@dataclass(frozen=True)
class StepSpec:
    """When one kind of step is allowed, who takes it, and which fields its entry has."""

    is_allowed: Callable[[PermitSummary, RegisteredSite], object]
    who: str = "official"
    """A key of the rule set's [permit_parties]."""
    takes: tuple[str, ...] = ()
    """The fields of an entry, beyond its day, its official and its text."""
    needs: tuple[str, ...] = ()
    can_be_appealed: bool = False


def _while_in_effect(*steps: StepKind) -> Callable[[PermitSummary, RegisteredSite], bool]:
    return lambda permit, site: permit.has(*steps)


def _has_permit(permit: PermitSummary, site: RegisteredSite) -> bool:
    """One that has expired is still to be extended, revoked or terminated."""
    return permit.permit_state in (PermitState.ACTIVE, PermitState.EXPIRED)


def _may_inspect(permit: PermitSummary, site: RegisteredSite) -> bool:
    has_applied = site.review_status or permit.has(StepKind.ISSUE)
    return not permit.is_absent or permit.is_under_enforcement or not has_applied


def _may_grant_variance(permit: PermitSummary, site: RegisteredSite) -> bool:
    outcomes = {entry.outcome for entry in permit.entries} - {None, AppealOutcome.WITHDRAWN}
    return bool(permit.appeals or outcomes)


def _is_unpaid(permit: PermitSummary, site: RegisteredSite) -> bool:
    return permit.costs.owed > 0 and (permit.costs.pay_by or date.min) < permit.day


def appealable_entries(permit: PermitSummary) -> list[PermitEntry]:
    """Returns the orders and decisions so far that can be appealed to the board."""
    return [entry for entry in permit.entries if STEP_SPECS[entry.step].can_be_appealed]


def stop_work_grounds(permit: PermitSummary) -> list[StopWorkGround]:
    """Returns the grounds on which work can be stopped.

    With no permit there is no approved plan to follow, and no condition to meet.
    """
    return [StopWorkGround.UNLAWFUL_WORK] if permit.is_absent else list(StopWorkGround)


UNTIL, AMOUNT = ("until",), ("amount",)
STEP_SPECS = {
    StepKind.ISSUE: StepSpec(
        lambda permit, site: (
            permit.permit_state is PermitState.NO_PERMIT and site.review_status in MAY_BE_ISSUED
        ),
        takes=UNTIL,
        can_be_appealed=True,
    ),
    StepKind.INSPECTION: StepSpec(_may_inspect),
    StepKind.AMENDMENT_REQUIRED: StepSpec(_has_permit, takes=UNTIL, can_be_appealed=True),
    StepKind.AMENDMENT: StepSpec(
        lambda permit, site: (
            _has_permit(permit, site) or permit.permit_state is PermitState.REVOKED
        ),
        can_be_appealed=True,
    ),
    StepKind.EXTENSION: StepSpec(_has_permit, takes=UNTIL, needs=UNTIL, can_be_appealed=True),
    StepKind.NOTICE_TO_CEASE: StepSpec(
        lambda permit, site: permit.permit_state is PermitState.NO_PERMIT,
        "official_or_designee",
        can_be_appealed=True,
    ),
    StepKind.STOP_WORK: StepSpec(
        lambda permit, site: not permit.has(StepKind.STOP_WORK),
        takes=("ground",),
        needs=("ground",),
        can_be_appealed=True,
    ),
    StepKind.STOP_WORK_RETRACTED: StepSpec(
        _while_in_effect(StepKind.STOP_WORK), "official_or_board", can_be_appealed=True
    ),
    StepKind.REVOCATION: StepSpec(_has_permit, can_be_appealed=True),
    StepKind.REVOCATION_RETRACTED: StepSpec(
        _while_in_effect(StepKind.REVOCATION), "official_or_board", can_be_appealed=True
    ),
    StepKind.NOTICE_OF_INTENT: StepSpec(
        _while_in_effect(StepKind.STOP_WORK), takes=UNTIL, can_be_appealed=True
    ),
    StepKind.WORK_DONE: StepSpec(
        _while_in_effect(StepKind.NOTICE_OF_INTENT), "official_or_designee", AMOUNT, AMOUNT
    ),
    StepKind.BILL: StepSpec(
        lambda permit, site: permit.costs.unbilled,
        "village",
        ("until", "interest_percent"),
        can_be_appealed=True,
    ),
    StepKind.PAYMENT: StepSpec(
        lambda permit, site: permit.costs.owed, "responsible_party", AMOUNT, AMOUNT
    ),
    StepKind.TAX_ROLL: StepSpec(_is_unpaid, "clerk", AMOUNT),
    StepKind.CEASE_AND_DESIST: StepSpec(
        _while_in_effect(StepKind.STOP_WORK, StepKind.NOTICE_TO_CEASE)
    ),
    StepKind.INJUNCTION: StepSpec(lambda permit, site: True, "village"),
    StepKind.COURT_ORDER: StepSpec(
        _while_in_effect(StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION), "court"
    ),
    StepKind.REFERRAL_CLOSED: StepSpec(
        _while_in_effect(StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION), "attorney"
    ),
    StepKind.APPEAL: StepSpec(
        lambda permit, site: appealable_entries(permit) or site.decided, "aggrieved", ("about",)
    ),
    StepKind.APPEAL_OUTCOME: StepSpec(
        lambda permit, site: permit.appeals, "board_of_appeals", ("about", "outcome"), ("outcome",)
    ),
    StepKind.VARIANCE: StepSpec(_may_grant_variance, "board_of_appeals"),
    StepKind.TERMINATION_REQUEST: StepSpec(
        lambda permit, site: (
            _has_permit(permit, site) and not permit.has(StepKind.TERMINATION_REQUEST)
        ),
        "responsible_party",
    ),
    StepKind.TERMINATION_DECLINED: StepSpec(
        _while_in_effect(StepKind.TERMINATION_REQUEST), can_be_appealed=True
    ),
    StepKind.TERMINATION: StepSpec(
        lambda permit, site: _has_permit(permit, site) and permit.has(StepKind.TERMINATION_REQUEST),
        can_be_appealed=True,
    ),
}


@dataclass(frozen=True)
class NextStep:
    """A step, with its clause and the title of whoever may take it."""

    step: StepKind
    rule: Clause
    who: str

    @property
    def sentence(self) -> str:
        """The step, its clause and who takes it, in one sentence."""
        step, clause = self.rule.title, self.rule.clause
        return message("{step}, {clause}: by {who}.", step=step, clause=clause, who=self.who)


def describe_step(step: StepKind, rules: Rules) -> NextStep:
    """Returns a step in the words of the rule set."""
    who = rules.permit_parties[STEP_SPECS[step].who].title
    return NextStep(step, rules.permit_steps[step], who)


def next_steps(permit: PermitSummary, site: RegisteredSite, rules: Rules) -> list[NextStep]:
    """Returns the steps that the ordinance allows, in the order of `StepKind`."""
    allowed = (step for step in StepKind if STEP_SPECS[step].is_allowed(permit, site))
    return [describe_step(step, rules) for step in allowed]


class VisitStatus(LabelledEnum):
    """Whether a site needs a visit from the village, from the most pressing to the least."""

    OVERDUE = "overdue", message("Visit overdue")
    DUE = "due", message("Visit due")
    VISITED = "visited", message("Visits up to date")
    LAPSED = "lapsed", message("Permit expired or revoked")
    NO_PERMIT = "no_permit", message("Enforcement, with no permit")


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
    if permit.is_absent:
        watched = VisitStatus.NO_PERMIT if permit.is_under_enforcement else None
        return VisitsDue(site, permit, watched, last)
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
    coming = (p for p in periods if p.lacking and p.last >= day and p.first <= held_until)
    due = next((min(period.last, held_until) for period in coming), None)
    status = VisitStatus.DUE if present.lacking else VisitStatus.VISITED
    # A missed period cannot be made up, but it stops being urgent once someone has been there.
    if late := [period for period in ended if last is None or last <= period.last]:
        status, due = VisitStatus.OVERDUE, late[0].last
    return VisitsDue(site, permit, status, last, present.lacking, missed, due)
